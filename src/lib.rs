//! A DOS text console with Turbo C's calls, for small games and for pictures of them.
//!
//! A program is a plain function that takes a [`Console`]. The same function runs in a window, in a
//! terminal or, for tests and pictures, on a [`KeyScript`] with a clock that jumps.
//!
//! ```
//! use turbosnake::{Console, Key, Stop, color};
//!
//! /// Moves a face to the right, a step every 100 ms, until Esc is pressed.
//! fn walk(con: &mut Console) -> Result<(), Stop> {
//!     for x in 1..=80 {
//!         con.clrscr();
//!         con.write_at(x, 1, color::YELLOW, '☺');
//!         if con.read_key_within(100)? == Some(Key::ESC) {
//!             break;
//!         }
//!     }
//!     Ok(())
//! }
//!
//! // For a person to play it: `Console::windowed("Walk")`.
//! let mut con = Console::headless("250 Esc".parse()?, 1);
//! walk(&mut con)?;
//! assert!(con.screen().text().starts_with("  ☺\n"));
//! # Ok::<(), Stop>(())
//! ```
//!
//! The screen is shown whenever the program waits. Every call that can wait returns [`Stop`] when
//! the window is closed or the script has run out, and `?` carries it out. Columns and rows count
//! from 1, column first, and times are milliseconds.
//!
//! # Where to look
//!
//! | to | see |
//! |---|---|
//! | get a console | [`ConsoleBuilder`] |
//! | draw | [`write_at`](Console::write_at), [`color`] and [`resize`](Console::resize); [`bgi`] for pixels |
//! | port a Turbo C program | [`gotoxy`](Console::gotoxy), [`printf!`], [`cprintf!`], [`bioskey`](Console::bioskey), [`delay`](Console::delay) and their kin |
//! | read the keyboard | [`Key`], [`read_key_within`](Console::read_key_within), [`read_line`](Console::read_line) |
//! | read the mouse | [`read_event`](Console::read_event), [`mouse`](Console::mouse) |
//! | make sounds | [`play_tune`](Console::play_tune), [`sound`](Console::sound) |
//! | read the screen | [`Screen::cell_at`], [`Screen::text`] |
//! | make pictures | [`Screen::save`], [`Screen::to_png`], [`record_gif`](Console::record_gif) |
//! | record and replay | [`record`](Console::record), [`Recording`] |
//! | test | [`Console::headless`], [`golden`] |
//!
//! `examples/mini_arcade` is a whole game.
//!
//! # Cargo features
//!
//! All of these are on by default. With none, everything works headless.
//!
//! | feature | adds |
//! |---|---|
//! | `window` | `Console::windowed` and `ConsoleBuilder::window`, with sound |
//! | `terminal` | `ConsoleBuilder::terminal`, with sound |
//! | `apps` | the games, the C compiler and the apps, which have no public API |
//! | `cli` | the `turbosnake` command, with all of the above. A library user can do without it. |

#![cfg_attr(
    not(feature = "cli"),
    allow(
        dead_code,
        unused_imports,
        reason = "the full build uses it, and finds what is really dead"
    )
)]

#[cfg(feature = "apps")]
mod apps;
#[cfg(feature = "cli")]
mod cli;
mod disk;
mod dos;
mod error;
#[cfg(feature = "apps")]
mod games;
pub mod golden;
mod host;
mod order;
#[cfg(all(test, feature = "apps"))]
mod testing;
#[cfg(feature = "apps")]
mod tui;
#[cfg(feature = "apps")]
mod turbo_c;
#[cfg(feature = "web")]
mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use dos::bgi;
pub use dos::console::{BorlandRand, Button, Console, Event, Key, Mouse, Stop};
pub use dos::render::Renderer;
pub use dos::screen::{Cell, CursorShape, Screen, color};
pub use error::{Error, ErrorKind};
pub use host::{ConsoleBuilder, KeyScript, Recording};

/// For the benchmarks only. Any release may change or remove it.
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::apps::debugger::rehearsal::Rehearsal;
    pub use crate::apps::editor::bench::BenchEditor;
    pub use crate::dos::console::fill_vesa_screen;
    pub use crate::dos::render::Tube;
    pub use crate::games::arcade::bench_board::BenchBoard;
}
