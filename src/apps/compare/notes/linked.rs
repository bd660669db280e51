//! The notes on `linked`.

use crate::apps::compare::pairs::DECLARATIONS;

pub(super) const NOTES: &[(&str, &str)] = &[
    (
        "SetPos",
        "C asks Windows for a handle to the one global console, and packs x and y into a COORD. \
         In Rust the console is lent as &mut Console, so a signature shows whether a function can \
         draw.",
    ),
    (
        "WelcomeToGame",
        "The C has its words in the code. The port takes them from a table, so that --english \
         needs no second copy. A pause ends in ?, which returns early if the window is closed.",
    ),
    (
        "CreateMap",
        "A wall is a wide character, two columns across. C needs wprintf, an L before the string, \
         and a locale. Rust's strings are always Unicode. The loops with no use for i count with \
         _.",
    ),
    (
        "InitSnake",
        "malloc may return NULL, and leaves the fields unset. Box::new takes a whole node, and \
         ends the program if memory runs out. take() moves the old head out, so that no node ever \
         has two owners.",
    ),
    (
        "CreateFood",
        "Both try random cells until one is free. Rust's loop is an expression, and break gives \
         it its value. The published C never ends on a full board, so the port counts the nodes \
         first.",
    ),
    (
        "gamestart",
        "C hides the cursor by filling in a struct whose FALSE is just 0. The port names the \
         shape with an enum. &mut Snake is the C's pointer, but it cannot be null, and no one \
         else can use it meanwhile.",
    ),
    (
        "PrintHelpInfo",
        "The same calls in the same order. The port gets &Texts, a shared borrow: it may read the \
         table of words, and the compiler sees to it that it changes nothing.",
    ),
    (
        "KEY_PRESS",
        "A macro is text that is pasted in, with no types. Rust uses a function, which costs no \
         more. The C tests the low bit of a number, which means \"pressed since I last asked\". \
         The port gets a bool.",
    ),
    (
        "Pause",
        "Rust has no do-while, so this is a loop with a return. Both look at the key five times a \
         second. Each wait ends in ?, or else closing the window during a pause would leave the \
         loop running.",
    ),
    (
        "NextIsFood",
        "C follows the food's pointer on trust, and would crash if it were NULL. In Rust it is an \
         Option, and there is no way to the node but through map or a test. With no food the \
         answer is false.",
    ),
    (
        "EatFood",
        "The food's node becomes the head, so the new node is not needed. C must remember to free \
         it. In Rust it was moved into this function: drop only says aloud what its end would do \
         anyway.",
    ),
    (
        "NoFood",
        "Both walk to the node before the tail. C must unlink the tail, read it and free it, in \
         that order. Rust's take() unlinks it and owns it, and it is freed after its last use. It \
         cannot be read later.",
    ),
    (
        "KillByWall",
        "C trusts that the list has a head. Rust must say what happens with none, and let-else \
         does that in a line. One pattern then stands for the four comparisons.",
    ),
    (
        "KillBySelf",
        "The C's loop over next pointers becomes an iterator: skip the head, and ask whether any \
         node matches. It is the same walk of the whole body, on every move.",
    ),
    (
        "SnakeMove",
        "A switch may forget a case or a break. A match must cover every direction, and gives a \
         value. Passing the Box hands the node over: unlike the C's pointer, next cannot be used \
         after the call.",
    ),
    (
        "GameRun",
        "The chain of keys is kept as it is, so a step obeys only the first that was pressed. In \
         C the direction and the status are ints in disguise. Rust's enums cannot be mixed up \
         with each other.",
    ),
    (
        "GameEnd",
        "C frees the nodes in a loop, and must read next before each free. In Rust, setting the \
         head to None frees them all. The published C forgets the last food, which Rust frees by \
         itself.",
    ),
    (
        "test01",
        "C clears the struct with { 0 }, which happens to make its pointers NULL. Rust's Default \
         gives each field its own empty value. Both read two characters, so a longer answer \
         spills into the next game.",
    ),
    (
        "main",
        "C must set a locale before it can print wide characters. Its rand keeps a hidden global. \
         The port's generator and clock belong to the Console, which is what lets a game be \
         replayed.",
    ),
    (
        DECLARATIONS,
        "A pointer that may be NULL and owns its target becomes Option<Box<Node>>, which is the \
         same size. Drop frees a list in a loop, since Rust's own way would recurse once for each \
         node.",
    ),
];
