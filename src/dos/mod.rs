//! The emulated PC: its screen, the renderer, `graphics.h` and the Console.

pub mod bgi;
pub(crate) mod console;
pub(crate) mod render;
pub(crate) mod screen;
