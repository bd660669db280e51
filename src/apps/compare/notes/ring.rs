//! The notes on `ring`.

use crate::apps::compare::pairs::DECLARATIONS;

pub(super) const NOTES: &[(&str, &str)] = &[
    (
        "moveOnceOnDirect",
        "The pointer becomes &mut Snake, a borrow: it is never null, and nothing else can touch \
         the snake while it lasts. The direction is an enum, so it cannot index past the table of \
         steps.",
    ),
    (
        "isPartOfSnake",
        "C answers with an int, where anything but 0 is true. Rust has bool, and an if takes \
         nothing else. &Snake lends the snake for reading, with no copy. Both walk the whole \
         body: this is the slow part of a move.",
    ),
    (
        "getFood",
        "With the snake above or below the field, the cell's index is outside the array. The \
         published C writes there anyway, over other variables. Rust checks every index and would \
         stop, so the port tests first.",
    ),
    (
        "addSnakeLength",
        "C's indexes are signed: tail - i may be negative, and so would its remainder be. Rust's \
         usize cannot go below 0 at all. Both add a lap of 50 first. Nothing is drawn: the copies \
         all lie on the tail's cell.",
    ),
    (
        "getDirectByKeyName",
        "C says \"no direction\" with -1, which a careless caller could use as an index. Rust \
         says None, and the caller cannot get at a direction without checking for it.",
    ),
    (
        "deletePoint",
        "In C the screen is a global that any function may write. Here only a function that is \
         lent &mut Console can draw. #[track_caller] lets this tool light the caller's line.",
    ),
    (
        "moveSnake",
        "bioskey(1) is a key's code, and C lets that int stand for true; Rust needs != 0. A call \
         that waits ends in ?, which returns early if the window is closed. DOS simply killed the \
         program on Ctrl+C.",
    ),
    (
        "showFoodPoint",
        "Both pass the point by value. C copies any struct without being asked. Rust copies Point \
         because it derives Copy; other types would move to the callee.",
    ),
    (
        "showHeadPoint",
        "C's printf trusts %c to match its argument. printf! is a macro, so the compiler checks \
         the format. An enum is no number, so it takes \"as usize\" to index with it.",
    ),
    (
        "showBodyPoint",
        "The same trick in both: up and down are even, left and right are odd, so % 2 picks the \
         stroke. A Rust char is any Unicode character; the console maps it to CP437.",
    ),
    (
        "initSnake",
        "One int serves C as an index and as a column. Rust keeps usize and i32 apart, so the \
         conversion is written out. The range 0..length replaces the three parts of C's for.",
    ),
    (
        "main",
        "C hands out the snake's address with &. Rust writes &mut, and checks that the snake \
         outlives the borrow. Rust lets nothing be read before it is set, so Default fills every \
         field.",
    ),
    (
        DECLARATIONS,
        "A #define is text that is pasted in; a const has a type. The directions become an enum, \
         and the int flag a bool. Rust needs no prototypes, as a function may be used above its \
         definition.",
    ),
];
