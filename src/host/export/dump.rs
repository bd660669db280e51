//! Screen dumps: character and attribute bytes, row by row, as in video memory.

use crate::Error;
use crate::dos::screen::Screen;

pub(crate) fn cannot_hold(what: &str) -> Error {
    Error::new(format!("a .bin dump cannot hold {what}; use .png or .txt"))
}

pub(crate) fn encode(screen: &Screen) -> Result<Vec<u8>, Error> {
    if screen.pixels.is_some() {
        return Err(cannot_hold("a bitmap"));
    }
    let mut bytes = Vec::new();
    for &cell in screen.cells() {
        let Some(byte) = screen.byte_of(cell) else {
            return Err(cannot_hold("wide characters, or others outside its code page"));
        };
        bytes.extend([byte, cell.attribute()]);
    }
    Ok(bytes)
}

/// An 80×25 dump as a screen with no cursor.
pub(crate) fn decode(bytes: &[u8]) -> Result<Screen, Error> {
    use crate::dos::screen::{Cell, CursorShape, Glyph};

    let mut screen = Screen::new(Screen::DOS_SIZE);
    let (found, expected) = (bytes.len(), 2 * screen.cells().len());
    if found != expected {
        return Err(Error::new(format!(
            "it has {found} bytes, but an 80x25 dump has {expected}: a character and an attribute for each cell"
        )));
    }
    let cells = bytes.chunks_exact(2).map(|pair| Cell::new(Glyph::Byte(pair[0]), pair[1]));
    screen.paste(screen.area(), cells);
    screen.cursor_shape = CursorShape::Hidden;
    Ok(screen)
}

#[cfg(all(test, feature = "apps"))]
mod tests;
