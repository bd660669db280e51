//! The notes on `stamp`.

use crate::apps::compare::pairs::DECLARATIONS;

pub(super) const NOTES: &[(&str, &str)] = &[
    (
        "map_cz",
        "memset is told a length, and believes it. fill takes it from the row. The published C++ \
         declares this function as int and returns nothing, which is undefined. Rust would not \
         compile that.",
    ),
    (
        "map_output",
        "Both draw out of sight and then swap, so nothing flickers. C passes a pointer and a \
         count that must agree; Rust passes the row, which knows its length. The closure draws on \
         the hidden buffer.",
    ),
    (
        "apple_xy",
        "Seeding on every call makes x the same for a whole second, and the port keeps that. rand \
         gives a signed number and an index is a usize, so Rust writes the conversion out.",
    ),
    (
        "zt",
        "C's ?: becomes an if, which gives a value in Rust. 'q' is an int in C; in Rust b'q' is a \
         byte, and 'q' would be a Unicode char. Each ? lets a closed window end the pause.",
    ),
    (
        "main",
        "The walls keep the head off the edge, so no index can leave the grid. C relies on that; \
         Rust checks each one anyway. A match must say what other keys do, where a switch passes \
         over them.",
    ),
    (
        DECLARATIONS,
        "The globals become the fields of Game, and their first values move to Default. A HANDLE \
         could be any pointer, but a BufferId can only name a screen buffer. A char of the map \
         becomes a u8.",
    ),
];
