//! The library as its users meet it.

#[cfg(all(feature = "displays", target_os = "linux"))]
mod displays;
mod example;
mod files;
mod input;
mod screen;

use turbosnake::Console;

/// `keys` is a script with `;` between its lines.
fn scripted(keys: &str) -> Console {
    Console::headless(keys.replace(';', "\n").parse().unwrap(), 1)
}
