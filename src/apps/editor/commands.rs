//! All that the editor can be told to do: its menus, and the keys that stand for their items.

use crate::dos::console::Key;
use crate::tui::gesture::{Chord, letter};
use crate::tui::label::Label;
use crate::tui::menu_bar::{Item, Menu, MenuBar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    New,
    Open,
    Save,
    SaveAs,
    SaveAll,
    LabRecord,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Indent,
    Unindent,
    Fix,
    Find,
    Replace,
    SearchAgain,
    GoToLine,
    PreviousMessage,
    NextMessage,
    Run,
    GoToCursor,
    TraceInto,
    StepOver,
    Arguments,
    Compile,
    Evaluate,
    AddWatch,
    RemoveWatches,
    ToggleBreakpoint,
    RemoveBreakpoints,
    AddToProject,
    RemoveFromProject,
    CloseProject,
    Model,
    TabSize,
    Zoom,
    NextFile,
    Close,
    Messages,
    Output,
    UserScreen,
    ListFiles,
    Contents,
    Index,
    Topic,
}

const fn key(key: Key) -> Chord {
    Chord::plain(key)
}

const fn ctrl(ch: char) -> Chord {
    key(letter(ch)).ctrl()
}

const fn alt(ch: char) -> Chord {
    key(letter(ch)).alt()
}

const fn item(
    label: &'static str,
    command: Command,
    chords: &'static [Chord],
    help: &'static str,
) -> Item<Command> {
    Item { label: Label(label), command, chords, help }
}

#[rustfmt::skip]
pub(super) const MENUS: MenuBar<Command> = MenuBar(&[
    Menu { title: Label("&File"), groups: &[
        &[
            item("&New", Command::New, &[ctrl('n')], "Start a new file"),
            item("&Open...", Command::Open, &[key(Key::F3), ctrl('o')], "Open a file, or name a new one"),
            item("&Save", Command::Save, &[key(Key::F2), ctrl('s')], "Save this file"),
            item("Save &as...", Command::SaveAs, &[], "Save this file under another name"),
            item("Save a&ll", Command::SaveAll, &[], "Save each file that has changed"),
        ],
        &[item("Lab &record...", Command::LabRecord, &[], "Write the source and its last run as a page to print")],
        &[item("&Quit", Command::Quit, &[alt('x')], "Leave the editor")],
    ] },
    Menu { title: Label("&Edit"), groups: &[
        &[
            item("&Undo", Command::Undo, &[ctrl('z'), key(Key::BACKSPACE).alt()], "Take back the last change"),
            item("&Redo", Command::Redo, &[ctrl('y'), ctrl('z').shift(), key(Key::BACKSPACE).alt().shift()], "Make again a change that was undone"),
        ],
        &[
            item("Cu&t", Command::Cut, &[ctrl('x'), key(Key::DELETE).shift()], "Move the selection, or this line, to the clipboard"),
            item("&Copy", Command::Copy, &[ctrl('c'), key(Key::INSERT).ctrl()], "Copy the selection, or this line, to the clipboard"),
            item("&Paste", Command::Paste, &[ctrl('v'), key(Key::INSERT).shift()], "Insert the text on the clipboard"),
            item("Select &all", Command::SelectAll, &[ctrl('a')], "Select the whole text"),
        ],
        &[
            item("&Indent", Command::Indent, &[], "Move the selected lines to the right, as Tab does"),
            item("U&nindent", Command::Unindent, &[key(Key::TAB).shift()], "Move the selected lines to the left"),
            item("Apply &fix", Command::Fix, &[ctrl('e')], "Make the change that a message suggests"),
        ],
    ] },
    Menu { title: Label("&Search"), groups: &[
        &[
            item("&Find...", Command::Find, &[ctrl('f')], "Search for text"),
            item("&Replace...", Command::Replace, &[ctrl('r'), ctrl('h')], "Search for text, and replace it"),
            item("&Search again", Command::SearchAgain, &[ctrl('l')], "Find the same text further on"),
        ],
        &[
            item("&Go to line number...", Command::GoToLine, &[ctrl('g')], "Move the cursor to a line"),
            item("&Previous error", Command::PreviousMessage, &[key(Key::F7).alt()], "Go to the place of the previous message"),
            item("&Next error", Command::NextMessage, &[key(Key::F8).alt()], "Go to the place of the next message"),
        ],
    ] },
    Menu { title: Label("&Run"), groups: &[
        &[
            item("&Run", Command::Run, &[key(Key::F9).ctrl()], "Run the program, saved or not. Ctrl+C stops it"),
            item("&Go to cursor", Command::GoToCursor, &[key(Key::F4)], "Run to this line, and debug from there"),
            item("&Trace into", Command::TraceInto, &[key(Key::F7)], "Debug the program from its first statement"),
            item("&Step over", Command::StepOver, &[key(Key::F8)], "Debug the program from its first statement"),
        ],
        &[item("&Arguments...", Command::Arguments, &[], "Set the words that main gets in argv")],
    ] },
    Menu { title: Label("&Compile"), groups: &[
        &[item("&Compile", Command::Compile, &[key(Key::F9).alt(), key(Key::F9)], "Check the whole program, and list its messages")],
    ] },
    Menu { title: Label("&Debug"), groups: &[
        &[
            item("&Evaluate...", Command::Evaluate, &[key(Key::F4).ctrl()], "Run to this line, and show the value of an expression"),
            item("Add &watch...", Command::AddWatch, &[key(Key::F7).ctrl()], "Show an expression at each step of the debugger"),
            item("&Remove all watches", Command::RemoveWatches, &[], "Forget the expressions that are watched"),
        ],
        &[
            item("&Toggle breakpoint", Command::ToggleBreakpoint, &[key(Key::F8).ctrl()], "Make a run stop at this line, or no longer"),
            item("Remove all &breakpoints", Command::RemoveBreakpoints, &[], "Let the program run to its end"),
        ],
    ] },
    Menu { title: Label("&Project"), groups: &[
        &[
            item("&Add this file", Command::AddToProject, &[], "Make this file a part of a program of several"),
            item("&Remove this file", Command::RemoveFromProject, &[], "Leave this file out of that program"),
            item("&Close project", Command::CloseProject, &[], "Run each file by itself again"),
        ],
    ] },
    Menu { title: Label("&Options"), groups: &[
        &[
            item("&Model...", Command::Model, &[], "Choose the sizes of int and of pointers"),
            item("&Tab size...", Command::TabSize, &[], "Choose how wide a tab is shown in this file"),
        ],
    ] },
    Menu { title: Label("&Window"), groups: &[
        &[
            item("&Zoom", Command::Zoom, &[key(Key::F5)], "Hide the Message window, or show it again"),
            item("&Next", Command::NextFile, &[key(Key::F6), key(Key::TAB).ctrl()], "Go to the next open file"),
            item("&Close", Command::Close, &[key(Key::F3).alt(), ctrl('w')], "Close this file"),
        ],
        &[
            item("&Message", Command::Messages, &[], "Go to the errors and warnings"),
            item("&Output", Command::Output, &[], "Show all that the last run printed, to scroll and copy"),
            item("&User screen", Command::UserScreen, &[key(Key::F5).alt()], "Show the screen of the last run"),
        ],
        &[item("&List all...", Command::ListFiles, &[alt('0')], "Choose among the open files")],
    ] },
    Menu { title: Label("&Help"), groups: &[
        &[
            item("&Contents", Command::Contents, &[key(Key::F1)], "How to write, run and debug a program here"),
            item("&Index...", Command::Index, &[key(Key::F1).shift()], "List the functions of the library"),
            item("&Topic search", Command::Topic, &[key(Key::F1).ctrl()], "Explain the function at the cursor, with an example"),
        ],
    ] },
]);

impl Command {
    /// The chord that its menu names.
    pub(super) fn chord(self) -> Option<Chord> {
        MENUS.items().find(|item| item.command == self)?.chords.first().copied()
    }

    pub(super) fn changes_text(self) -> bool {
        use Command::*;
        matches!(self, Undo | Redo | Cut | Paste | Indent | Unindent | Replace)
    }
}
