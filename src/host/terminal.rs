//! A terminal as the display.

use super::display::Display;
use crate::Error;
use crate::screen::Screen;

/// Takes over the terminal, to show screens of the size of `screen`.
pub(crate) fn open(_screen: &Screen) -> Result<Box<dyn Display>, Error> {
    Err(Error::new("drawing in a terminal is not built yet"))
}
