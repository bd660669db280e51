//! The debugger's keys.

use crate::dos::console::{Key, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Forwards,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    StepInto(Way),
    StepOver(Way),
    ToCursor(Way),
    /// To the next breakpoint. While the program runs, either way stops it.
    Run(Way),
    Breakpoint,
    UserScreen,
    Restart,
    Evaluate,
    Watch,
    Help,
}

const PLAIN: Modifiers = Modifiers { shift: false, ctrl: false, alt: false };
const SHIFT: Modifiers = Modifiers { shift: true, ..PLAIN };
const CTRL: Modifiers = Modifiers { ctrl: true, ..PLAIN };
const ALT: Modifiers = Modifiers { alt: true, ..PLAIN };

/// Desktops take some of Turbo C's chords for themselves, so each has a plain key too.
const KEYS: [(Modifiers, &str, Command); 20] = [
    (PLAIN, "F7", Command::StepInto(Way::Forwards)),
    (PLAIN, "F6", Command::StepInto(Way::Back)),
    (PLAIN, "F8", Command::StepOver(Way::Forwards)),
    (PLAIN, "F5", Command::StepOver(Way::Back)),
    (PLAIN, "F4", Command::ToCursor(Way::Forwards)),
    (SHIFT, "F4", Command::ToCursor(Way::Back)),
    (CTRL, "F9", Command::Run(Way::Forwards)),
    (PLAIN, "F9", Command::Run(Way::Forwards)),
    (SHIFT, "F9", Command::Run(Way::Back)),
    (CTRL, "F8", Command::Breakpoint),
    (PLAIN, "F2", Command::Breakpoint),
    (ALT, "F5", Command::UserScreen),
    (PLAIN, "F3", Command::UserScreen),
    (CTRL, "F2", Command::Restart),
    (SHIFT, "F2", Command::Restart),
    (CTRL, "F4", Command::Evaluate),
    (SHIFT, "F10", Command::Evaluate),
    (CTRL, "F7", Command::Watch),
    (PLAIN, "F10", Command::Watch),
    (PLAIN, "F1", Command::Help),
];

impl Command {
    pub(super) fn of(key: Key) -> Option<Self> {
        let is_it = |&&(held, name, _): &&(_, &str, _)| Key::named(name, held) == Some(Some(key));
        KEYS.iter().find(is_it).map(|&(.., command)| command)
    }
}

/// For the window's title.
pub(crate) const HINT: &str = "F7 and F8 step, F6 and F5 go back, F9 runs, F1 has all the keys";

/// Each row of the help: its keys, and what they do. A row with no keys is a heading.
pub(super) const HELP: [(&str, &str); 24] = [
    ("", "Forwards and back"),
    ("F7, F6", "one statement, into the functions that it calls"),
    ("F8, F5", "one statement, over its calls"),
    ("F4, Shift+F4", "to the line of the cursor"),
    ("F9, Shift+F9", "to a breakpoint; F9, or Ctrl+F9, stops at a mistake too"),
    ("End, Home", "to the furthest statement so far; to the first"),
    ("Enter", "on a variable: back to the statement that last changed it"),
    ("", ""),
    ("", "Looking"),
    ("Tab, or a click", "chooses a pane: source, variables, calls or screen"),
    ("Arrows, PgUp, PgDn", "move in the pane; in the source, ← and → change the file"),
    ("F2, Ctrl+F8", "sets or clears a breakpoint at the cursor"),
    ("F10, Ctrl+F7", "watches an expression, or removes a watch"),
    ("Shift+F10, Ctrl+F4", "works out an expression once"),
    ("F3, Alt+F5", "shows the program's whole screen"),
    ("", ""),
    ("", "The program"),
    ("Any other key", "goes to it while it runs, or while its screen is chosen"),
    ("F9, Ctrl+C", "stop it while it runs"),
    ("Shift+F2, Ctrl+F2", "reads the source again, and starts a new run"),
    ("Esc", "leaves the debugger"),
    ("", ""),
    ("", "In the variables"),
    ("?", "has not been given a value. What has just changed is on brown."),
];
