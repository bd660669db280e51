//! The words on a game's screen, to show beside a field that leaves no room for them.

use std::ops::Range;

use crate::dos::screen::Screen;

/// Fewer blanks than this, as in a padded number, do not end a phrase.
const GAP: usize = 3;

pub(super) struct Phrase {
    pub(super) row: usize,
    pub(super) columns: Range<usize>,
    pub(super) text: String,
}

/// From the top down.
pub(super) fn on(screen: &Screen) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> = Vec::new();
    for row in 0..screen.size().1 {
        let mut is_open = false;
        for (column, cell) in screen.row(row).iter().enumerate() {
            // The right half of a wide character has none of its own.
            let ch = cell.char();
            if ch.is_some_and(is_game_piece) {
                is_open = false;
            } else if ch != Some(' ') {
                match phrases.last_mut() {
                    Some(phrase) if is_open && column < phrase.columns.end + GAP => {
                        phrase.text += &" ".repeat(column - phrase.columns.end);
                        phrase.text.extend(ch);
                        phrase.columns.end = column + 1;
                    }
                    _ if ch.is_some() => {
                        let text = String::from_iter(ch);
                        phrases.push(Phrase { row, columns: column..column + 1, text });
                        is_open = true;
                    }
                    _ => {}
                }
            }
        }
    }
    phrases
}

/// Squares, discs and stars.
fn is_game_piece(ch: char) -> bool {
    ('■'..='☆').contains(&ch)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dos::console::Platform;
    use crate::host::HeadlessHost;
    use crate::printf;

    #[test]
    fn a_gap_or_a_piece_of_the_game_ends_a_phrase() {
        let mut con = HeadlessHost::default().into_console(Platform::Windows, 1);
        printf!(con, "□  ●游戏结束★ Over □\nWorth:  2   Next");
        let describe = |Phrase { row, columns, text }| format!("{row} {columns:?} {text}");
        let found = Vec::from_iter(on(con.screen()).into_iter().map(describe));
        assert_eq!(
            found,
            ["0 6..14 游戏结束", "0 17..21 Over", "1 0..9 Worth:  2", "1 12..16 Next"]
        );
    }
}
