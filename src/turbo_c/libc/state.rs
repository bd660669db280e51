//! What the library remembers between calls.

use std::collections::{BTreeMap, HashSet, VecDeque};

use pure_rust_locales::Locale;
use turbosnake_cc::{Diagnostic, Fault, Model};

use super::files::Files;
use super::heap::Heap;
use super::numbers::Notation;
use super::pointer::Pointer;
use super::quarantine::Quarantine;
use super::threads::Threads;
use crate::Console;
use crate::disk::Metadata;

/// The addresses of the variables in `_start.h`, which the program and the library share.
#[derive(Clone, Default)]
pub(super) struct Variables {
    pub(super) streams: Pointer,
    pub(super) errno: Pointer,
    pub(super) file_mode: Pointer,
    pub(super) wscroll: Pointer,
    pub(super) directvideo: Pointer,
    /// `_doserrno`, if the program has it.
    pub(super) dos_error: Option<Pointer>,
    /// `__math_error`, and the handlers that pass it to `matherr` and to `_matherrl`.
    pub(super) math_error: Pointer,
    pub(super) math_handlers: [Option<u64>; 2],
}

#[derive(Clone, Default)]
pub(super) struct Heaps {
    /// `malloc`'s, and the small model's far one. Each is made when it is first used.
    pub(super) heaps: [Option<Heap>; 2],
    pub(super) quarantine: Quarantine,
    /// How far a shortcut may let `malloc`'s grow, if one may be taken.
    pub(super) end_at_hand: Option<usize>,
}

impl Heaps {
    /// About how many bytes a clone takes.
    pub(super) fn size(&self) -> usize {
        self.heaps.iter().flatten().map(Heap::size).sum::<usize>() + self.quarantine.size()
    }
}

#[derive(Clone, Default)]
pub(super) struct Interrupts {
    /// The program's own handlers, by number.
    pub(super) vectors: BTreeMap<u8, u64>,
    /// The library's function that calls the program's handler for the mouse.
    pub(super) mouse_entry: Option<u64>,
    pub(super) disabled: bool,
    /// While a timer or keyboard handler runs: the machine's call depth before it began.
    pub(super) depth_outside: Option<usize>,
    /// How many of the machine's steps have been turned into time so far.
    pub(super) steps_counted: u64,
    /// The time at which a `delay` ends, if a handler has interrupted it.
    pub(super) delay_ends: Option<u64>,
}

#[derive(Clone, Default)]
pub(super) struct Signals {
    /// For each signal that a crash sends, the function that calls the program's handler.
    pub(super) entries: BTreeMap<i32, u64>,
    /// What sent the last one, unless `abort` did.
    pub(super) fault: Option<Fault>,
    /// `_control87` has masked the errors of the 8087.
    pub(super) masks_floats: bool,
}

/// The `constream`s, by address.
#[derive(Clone, Default)]
pub(super) struct Windows {
    /// The one whose window and colours conio is using now.
    pub(super) active: Option<usize>,
    /// The `struct text_info` of the others.
    pub(super) settings: BTreeMap<usize, Vec<u8>>,
}

/// What `setlocale` has chosen.
#[derive(Clone)]
pub(super) struct Locales {
    pub(super) order: Locale,
    pub(super) letters: Locale,
    pub(super) money: Locale,
    pub(super) numbers: Locale,
    pub(super) time: Locale,
    /// That of `numbers`, kept here since every `%f` needs it.
    pub(super) decimal_point: u8,
    /// What `setlocale` returns for each category.
    pub(super) names: [String; 6],
}

impl Default for Locales {
    fn default() -> Self {
        Self {
            order: Locale::POSIX,
            letters: Locale::POSIX,
            money: Locale::POSIX,
            numbers: Locale::POSIX,
            time: Locale::POSIX,
            decimal_point: b'.',
            names: std::array::from_fn(|_| "C".into()),
        }
    }
}

/// What `findfirst` has found, for `findnext`.
#[derive(Clone)]
pub(super) struct Search {
    pub(super) number: u32,
    pub(super) found: std::vec::IntoIter<(String, Metadata)>,
}

#[derive(Clone)]
pub(super) struct State {
    pub(super) arguments: Vec<String>,
    /// The program includes `iostream.h`.
    pub(super) has_old_streams: bool,
    /// What Borland's `cout` has been given, and has not shown yet.
    pub(super) held_output: Vec<u8>,
    pub(super) windows: Windows,
    /// What `SetConsoleCursorInfo` was last given, as a percentage of a cell.
    pub(super) cursor_size: Option<u64>,
    pub(super) variables: Variables,
    pub(super) files: Files,
    pub(super) searches: VecDeque<Search>,
    /// How many names `tmpnam` has tried.
    pub(super) temporary_names: u64,
    /// How many reads in a row have taken nothing.
    pub(super) stuck_reads: u32,
    pub(super) heaps: Heaps,
    pub(super) interrupts: Interrupts,
    pub(super) threads: Threads,
    pub(super) exit_handlers: Vec<u64>,
    pub(super) signals: Signals,
    pub(super) locales: Locales,
    /// Where `strtok` goes on.
    pub(super) next_token: Pointer,
    /// Time that `usleep` and its kin still owe, below a millisecond.
    pub(super) owed_microseconds: u64,
    /// Room for the format and the text of a call, kept so that the next need not allocate.
    pub(super) pattern: Vec<u8>,
    pub(super) scratch: Vec<u8>,
    pub(super) warnings: Vec<Diagnostic>,
    pub(super) warned_lines: HashSet<(String, usize)>,
}

impl State {
    /// Whether an interrupt handler or another thread may take over at any call.
    #[inline]
    pub(super) fn may_switch_at_calls(&self, con: &Console) -> bool {
        con.has_handlers() || self.threads.is_active
    }

    /// How `scanf` and `strtod` read floats.
    pub(super) fn notation(&self, model: Model) -> Notation {
        Notation { point: self.locales.decimal_point, is_c99: !model.is_16_bit() }
    }

    pub(super) fn new(arguments: Vec<String>, files: Files, has_old_streams: bool) -> Self {
        Self {
            arguments,
            has_old_streams,
            held_output: Vec::new(),
            windows: Windows::default(),
            cursor_size: None,
            variables: Variables::default(),
            files,
            searches: VecDeque::new(),
            temporary_names: 0,
            stuck_reads: 0,
            heaps: Heaps::default(),
            interrupts: Interrupts::default(),
            threads: Threads::default(),
            exit_handlers: Vec::new(),
            signals: Signals::default(),
            locales: Locales::default(),
            next_token: Pointer::default(),
            owed_microseconds: 0,
            pattern: Vec::new(),
            scratch: Vec::new(),
            warnings: Vec::new(),
            warned_lines: HashSet::new(),
        }
    }
}
