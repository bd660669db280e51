//! The notes on `oled`.

use crate::apps::compare::pairs::DECLARATIONS;

pub(super) const NOTES: &[(&str, &str)] = &[
    (
        "Convert_StructMap",
        "C paints while it walks the list. Rust will not let paint change the game while an \
         iterator is reading it, so the port first collects the places.",
    ),
    (
        "Update_Map",
        "The driver's C takes a pointer and a count that must agree. Rust passes a slice, which \
         knows its length. &Game says that drawing changes nothing in the game.",
    ),
    (
        "Clear_Map",
        "Both blank the whole field, and draw it again later in the same step, which flickers on \
         the real display. C's 2 and 6 do not say whether page 6 is included. The range 2..=6 \
         does.",
    ),
    (
        "Sanke_Init",
        "C resets its globals one by one, and the published C misses some: it leaks the list and \
         keeps the old food. Rust builds a new Game, which must name every field, and the old \
         list frees itself.",
    ),
    (
        "Snake_Add",
        "malloc may return NULL, and leaves the fields unset. Box::new takes a whole node. take() \
         moves the old head out of the game and into the new node, so that it never has two \
         owners.",
    ),
    (
        "Key_Down_Move",
        "A C enum is an int, so it can index a table, which must be kept in the same order. \
         Rust's match names each direction, and does not compile if one is missing.",
    ),
    (
        "Snake_Offset",
        "A pointer to a pointer becomes &mut Option<Box<Node>>. Writing None there frees all that \
         follows, which C must do by hand. Both cut one node late, and keep the old tail as a \
         spare.",
    ),
    (
        "step_from",
        "The edges wrap. Cells count from 1, so going up or left needs a test, and going down or \
         right a remainder. Rust's match gives the new place as its value, so nothing needs to be \
         changed in place.",
    ),
    (
        "random_place",
        "The published C calls rand twice in one list of arguments, and C lets the compiler \
         choose which comes first. Rust always goes from left to right. Here x is first, in both.",
    ),
    (
        "Check_Rand",
        "The retry's answer is thrown away, so food can lie under the body. Neither language \
         minds a dropped result, unless a Rust function is marked #[must_use]. The port keeps the \
         fault.",
    ),
    (
        "Check_Snake",
        "C's loop must count the nodes itself, to stop before the spare one. In Rust, places() \
         does that in one place for every caller. Tuples compare with ==, and C's structs do not.",
    ),
    (
        "Snake_EatFool",
        "A meal adds a head one cell past the food, and cuts nothing. The port mends the name's \
         spelling, and #[doc(alias)] keeps the old one, by which this tool pairs the two.",
    ),
    (
        "Snake_RunStep",
        "The step's count is the seed, and starts again after 255. C lets an unsigned number wrap \
         in silence. Rust takes that for a mistake unless it is asked for, so the port says \
         wrapping_add.",
    ),
    (
        "Game_Stop",
        "The article calls this function and does not show it, so both sides are this project's. \
         C's text is a pointer that ends at a zero byte. A &str carries its length.",
    ),
    (
        "main",
        "The article has no main, so both are this project's. C gets an arrow as two bytes, and \
         the port gets one Key. Assigning a new game frees the old one's list.",
    ),
    (
        DECLARATIONS,
        "The globals become the fields of Game. A pointer that may be NULL and owns its target \
         becomes Option<Box<Node>>. An array passed in C is just a pointer; a Rust Picture keeps \
         its size.",
    ),
];
