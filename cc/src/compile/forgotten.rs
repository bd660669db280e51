//! The headers that a unit needs and does not include.

use rustc_hash::FxHashSet;

use super::MainFile;
use crate::catalogue::{self, Usage, Wanted};
use crate::model::Model;
use crate::names::{Symbol, SymbolSet};
use crate::report::Report;
use crate::source::Span;
use crate::survey::Survey;
use crate::token::{Token, TokenKind};
use crate::word::word;
use crate::workspace::Workspace;

/// The compiler itself declares these, though headers do too.
const BUILT_IN: [&str; 4] = ["bool", "true", "false", "wchar_t"];

/// More names than this are not looked for in the library.
const MAX_WANTED: usize = 2000;

/// A name of the library that a unit uses without its header.
pub(super) struct Forgotten {
    pub(super) name: Symbol,
    span: Span,
    pub(super) header: &'static str,
    is_function: bool,
}

/// The names that the program's own code seems to use and not to declare. It is only a guess, from
/// the tokens next to each.
fn seemingly_undeclared(tokens: &[Token]) -> Vec<Wanted> {
    // Each has a set for what is called, and one for what is only named.
    let mut declared: [SymbolSet; 2] = Default::default();
    let mut used: [SymbolSet; 2] = Default::default();
    let mut wanted = Vec::new();
    let mut braces = 0;
    let mut parentheses = 0;
    for four in tokens.windows(4) {
        let (previous, token, next) = (four[1].kind, four[2], four[3].kind);
        match token.kind {
            word!("{") => braces += 1,
            word!("}") => braces -= 1,
            word!("(") => parentheses += 1,
            word!(")") => parentheses -= 1,
            TokenKind::Name => {
                let usage = if next == word!("(") { Usage::Called } else { Usage::Named };
                let declares = match previous {
                    word!(".") | word!("->") | word!("::") => continue,
                    _ if matches!(next, word!("{") | word!(":")) => true,
                    // Only an object needs the type's size.
                    word!("struct") | word!("union") => {
                        if next != TokenKind::Name || four[0].kind == word!("extern") {
                            continue;
                        }
                        false
                    }
                    _ if token.is_library => true,
                    _ if next == TokenKind::Name => false,
                    _ if braces == 0 && parentheses == 0 => true,
                    word!("return") | word!("else") | word!("case") | word!("do") => false,
                    word!("*") | word!("&") => usage == Usage::Named,
                    word!(",") | word!("{") | word!("}") => {
                        usage == Usage::Named && parentheses == 0
                    }
                    _ => previous == TokenKind::Name || previous.is_keyword(),
                };
                if declares {
                    declared[usage as usize].insert(token.symbol);
                } else if !token.is_library && used[usage as usize].insert(token.symbol) {
                    wanted.push(Wanted { name: token.symbol, usage });
                }
            }
            _ => {}
        }
    }
    // A function may be named with no call, as in `qsort(..., strcmp)`.
    let is_declared = |Wanted { name, usage }| {
        declared[usage as usize].contains(name) || declared[Usage::Called as usize].contains(name)
    };
    wanted.retain(|&wanted| !is_declared(wanted));
    wanted
}

impl MainFile {
    /// Whether reading these tokens of it is likely to show that it needs another header.
    pub(super) fn seems_to_lack_header(
        &self,
        tokens: &[Token],
        survey: &Survey,
        workspace: &mut Workspace<'_>,
    ) -> bool {
        let is_in_library = |wanted: Wanted| {
            !survey.defined.contains(&wanted.name)
                && !BUILT_IN.contains(&&workspace.names[wanted.name])
                && catalogue::header_of(wanted, self.is_cplusplus, &self.headers, workspace)
                    .is_some()
        };
        let has_assembly = tokens.iter().any(|token| token.kind == word!("asm"));
        (has_assembly && self.forgotten.is_empty())
            || seemingly_undeclared(tokens).into_iter().take(MAX_WANTED).any(is_in_library)
    }

    /// Picks a header to add for each undeclared name, and returns how many it found.
    pub(super) fn find_headers(&mut self, workspace: &mut Workspace<'_>) -> usize {
        let mut count = 0;
        let mut seen = FxHashSet::default();
        let tried: Vec<&str> = self.forgotten.iter().map(|forgotten| forgotten.header).collect();
        for &(wanted, span) in
            self.needs.wanted.iter().take(MAX_WANTED).filter(|(wanted, _)| seen.insert(wanted.name))
        {
            let Wanted { name, .. } = wanted;
            // A header that the unit includes may come after the use. Adding it at the top is tried
            // only if the name was never declared.
            let is_missing = !self.needs.declared.contains(name);
            let mut find = |read: &[&'static str]| {
                catalogue::header_of(wanted, self.is_cplusplus, read, workspace)
            };
            if let Some((header, is_function)) =
                find(&self.headers).or_else(|| find(&tried).filter(|_| is_missing))
            {
                // A header has been tried for it, and the program declares it too: another would not help.
                let is_repeat = self.forgotten.iter().any(|known| known.name == name);
                if is_repeat && !is_missing {
                    continue;
                }
                self.forgotten.retain(|known| known.name != name);
                self.forgotten.push(Forgotten { name, span, header, is_function });
                count += 1;
            }
        }
        count
    }

    /// The header to tell the user to include. One that starts with `_` is internal, so a public
    /// one that includes it is named instead. `None` if the unit includes such a one already.
    fn header_to_advise(
        &self,
        header: &'static str,
        workspace: &Workspace<'_>,
    ) -> Option<&'static str> {
        if !header.starts_with('_') {
            return Some(header);
        }
        let mention = format!("<{header}>");
        let public = workspace.headers().filter(|(_, text)| text.contains(&mention));
        let public: Vec<_> =
            public.map(|(name, _)| name).filter(|name| !name.starts_with('_')).collect();
        let was_forgotten = |name| self.forgotten.iter().any(|forgotten| forgotten.header == name);
        let is_included =
            public.iter().any(|&name| self.headers.contains(&name) && !was_forgotten(name));
        public.first().copied().filter(|_| !is_included)
    }

    /// Turbo C needed no header for most functions in C, so those get no warning.
    pub(super) fn warn_of_forgotten_headers(
        &self,
        model: Model,
        workspace: &Workspace<'_>,
        report: &mut Report,
    ) {
        let mut named = Vec::new();
        for &Forgotten { name, span, header, is_function } in &self.forgotten {
            let Some(header) = self.header_to_advise(header, workspace) else { continue };
            let was_right =
                is_function && !self.is_cplusplus && model.is_16_bit() && header != "math.h";
            if !was_right && !self.needs.declared.contains(name) && !named.contains(&header) {
                named.push(header);
                let message = format!("`{}` is used without its header", &workspace.names[name]);
                report.warning(span, message).help(format!("add `#include <{header}>` at the top"));
                if let Some(file) = workspace.sources.file(span) {
                    let top = Span { start: file.start, end: file.start };
                    report.suggest(top, "", &format!("#include <{header}>\n"));
                }
            }
        }
    }
}
