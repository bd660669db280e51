//! What the compiler is given besides the sources, and what it gives back.

use crate::diagnostic::Diagnostic;
use crate::model::Model;
use crate::program::Program;
use crate::settings::Settings;
use crate::source::Source;

/// Gives the compiler a program's own headers, and its code page.
pub trait Files {
    /// The program's own header for `#include "name"` or `<name>`, as seen from the file `from`.
    /// An error is shown as the message.
    fn include(&mut self, name: &str, quoted: bool, from: &str) -> Result<Option<Source>, String>;

    /// Appends a character of a narrow literal, in the program's code page.
    fn encode(&self, ch: char, bytes: &mut Vec<u8>);

    /// Drops the tree of a large program. That takes a while, so a caller with threads may do it on
    /// another. It may need [`COMPILER_STACK`](crate::COMPILER_STACK).
    fn discard(&self, _tree: Box<dyn Send>) {}
}

/// The C library.
#[derive(Clone, Copy, Debug)]
pub struct Library {
    /// Each header's name in lower case, and its text. `_start.h` is read before every unit.
    pub headers: &'static [(&'static str, &'static str)],
    /// Whether the caller can answer [`Event::Native`](crate::Event) for a function of this name.
    pub has_native: fn(&str) -> bool,
}

/// How to compile.
#[derive(Clone, Debug)]
pub struct Options {
    /// `None` chooses the model that the program was written for.
    pub model: Option<Model>,
    /// The headers and functions that programs can use.
    pub library: Library,
    /// Adds what a debugger needs: the program's [`Symbols`](crate::Symbols), and instructions
    /// that count its statements. It then runs more slowly, and does exactly the same.
    pub for_stepping: bool,
    /// What a project file and `-D` say.
    pub settings: Settings,
}

/// The result of compiling.
#[derive(Debug)]
pub struct Build {
    /// `None` if there was an error.
    pub program: Option<Program>,
    /// The model that was asked for or chosen, also if there was an error.
    pub model: Model,
    /// Errors and warnings, in the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    /// The program uses something that turbosnake does not have, so it may have no mistake.
    pub lacks_feature: bool,
}

impl Library {
    /// Whether a header is `windows.h`, or one that stands for it.
    pub fn is_for_windows(&self, header: &str) -> bool {
        let stands_for_it = |&(name, text): &(&str, &str)| {
            name == header && text.ends_with("#include <windows.h>\n")
        };
        header == "windows.h" || self.headers.iter().any(stands_for_it)
    }
}
