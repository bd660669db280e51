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
    let found = bytes.len();
    let expected = 2 * screen.cells().len();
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
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::{decode, encode};
    use crate::testing::for_all;
    use crate::testing::values::one_of;

    #[test]
    fn a_dump_is_refused_or_survives_a_round_trip() {
        let lengths = one_of(&[0, 1, 2000, 3999, 4000, 4000, 4000, 4001, 8000]);
        let dumps = lengths.prop_flat_map(|length: usize| vec(any::<u8>(), length));
        for_all(200, dumps, |bytes| match decode(&bytes) {
            Ok(screen) => assert_eq!(encode(&screen), Ok(bytes)),
            Err(_) => assert_ne!(bytes.len(), 4000),
        });
    }
}
