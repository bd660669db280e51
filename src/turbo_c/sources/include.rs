//! `#include` directives, and finding the file that one names as DOS would have.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use turbosnake_cc::lex::{self, Kind, Token};

use crate::disk::FileSystem;
use crate::turbo_c::libc;

/// Whether the library has a header of this lower-case name. A copy of one beside a program is used
/// only if it is included in quotes.
pub(crate) fn is_standard_header(name: &str) -> bool {
    let mut known = libc::HEADERS.headers.iter().filter_map(|(path, _)| path.rsplit('/').next());
    name.contains('.') && !name.starts_with('_') && known.any(|known| known == name)
}

#[derive(Clone, Debug)]
pub(crate) struct Include {
    /// In lower case, with `/` between folders.
    pub(crate) name: String,
    pub(crate) as_written: String,
    quoted: bool,
}

impl Include {
    pub(crate) fn new(name: &str, quoted: bool) -> Self {
        let as_written = name.trim().replace("\\\\", "/").replace('\\', "/");
        Self { name: as_written.to_lowercase(), as_written, quoted }
    }

    /// From `"name"` or `<name>`.
    fn from_operand(text: &str) -> Option<Self> {
        let (name, _) = text.strip_prefix(['"', '<'])?.split_once(['"', '>'])?;
        Some(Self::new(name, text.starts_with('"')))
    }

    /// The name without a drive and folders, as in `C:\TC\INCLUDE\CONIO.H`.
    pub(crate) fn file_name(&self) -> &str {
        self.name.rsplit(['/', ':']).next().unwrap_or_default()
    }

    pub(super) fn find_from(&self, files: &dyn FileSystem, folder: &Path) -> Option<PathBuf> {
        let is_full_path = self.name.contains(':');
        // On Windows, a full path may well lead to the real Turbo C's header.
        if (!self.quoted || is_full_path) && is_standard_header(self.file_name()) {
            return None;
        }
        let found = files.find_in_any_case(folder, &self.as_written).or_else(|| {
            files.find_in_any_case(folder, self.file_name()).filter(|_| self.quoted || is_full_path)
        });
        // `#include <string>` must not find an executable called `string` beside the source.
        found.filter(|path| files.is_file(path) && (self.quoted || path.extension().is_some()))
    }
}

/// The macros that stand for a header's name, as in `#define RULES "rules.h"`.
#[derive(Clone, Debug, Default)]
pub(super) struct HeaderMacros(HashMap<String, Include>);

impl HeaderMacros {
    pub(super) fn learn(&mut self, text: &str) {
        for definition in lex::tokens(text).filter_map(|token| operand(token, "define")) {
            let (name, value) = definition.split_once([' ', '\t']).unwrap_or_default();
            self.0.extend(self.resolve(value.trim()).map(|header| (name.to_owned(), header)));
        }
    }

    /// What a token includes, if it is such a directive.
    pub(super) fn include(&self, token: Token<'_>) -> Option<Include> {
        self.resolve(operand(token, "include")?)
    }

    fn resolve(&self, operand: &str) -> Option<Include> {
        Include::from_operand(operand).or_else(|| self.0.get(operand).cloned())
    }
}

/// What follows the name of a directive.
fn operand<'a>(token: Token<'a>, directive: &str) -> Option<&'a str> {
    let text = token.text.strip_prefix('#').filter(|_| token.kind == Kind::Directive)?;
    Some(text.trim_start().strip_prefix(directive)?.trim())
}
