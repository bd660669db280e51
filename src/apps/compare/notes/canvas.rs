//! The notes on `canvas`.

use crate::apps::compare::pairs::DECLARATIONS;

pub(super) const NOTES: &[(&str, &str)] = &[
    (
        "gotoxy",
        "Windows has no gotoxy, so the C makes its own, which counts from 0 and not from 1 as \
         Turbo C's does. #[track_caller] lets this tool light the caller's line.",
    ),
    (
        "moveSnakeByDirection",
        "Once the head is on the border, the scan finds no 2. The published C then indexes with \
         variables that it never set. Rust does not compile that: they are Options, and None must \
         be dealt with.",
    ),
    (
        "startup",
        "C's globals start as zeros without a word; Rust asks for Default. A row is a value of \
         its own there, so fill sets a whole one, and the loop over the rows needs no index that \
         could be wrong.",
    ),
    (
        "show",
        "Both print all 600 cells for each picture, though only three have changed. Rust walks \
         the rows and cells themselves, with no indexes. A match cannot fall through, so it needs \
         no break.",
    ),
    (
        "updateWithoutInput",
        "In C, nothing here shows what is changed, as the grid is a global. The port must be lent \
         the game as &mut Game, and it lends it on.",
    ),
    (
        "updateWithInput",
        "It is empty in both: the article is one part of a series, and steering came later. The \
         port keeps it, so that the loop in main reads the same.",
    ),
    (
        "main",
        "The C never ends; Ctrl+C kills it. The port's loop ends at the ? after show, when its \
         wait reports that the window has closed. The globals have become one local, game.",
    ),
    (
        DECLARATIONS,
        "The two globals become the fields of Game: Rust allows a global that changes only behind \
         a lock or in unsafe code. Each #define becomes a const with a type, so a size cannot \
         pass for a cell.",
    ),
];
