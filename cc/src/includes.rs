//! Following every `#include` of a program, whatever the conditions around it, since those depend
//! on the model and the headers decide that.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::names::{Names, Symbol};
use crate::options::{Files, Library};
use crate::source::Source;
use crate::token::Token;
use crate::word::word;
use crate::workspace::{HeaderName, Lexed, Workspace, lines};

pub(crate) struct Include {
    /// In lower case, without folders.
    pub(crate) header: String,
    pub(crate) from: Rc<Lexed>,
    /// The program has a header of this name, which is used in place of the library's.
    pub(crate) is_own: bool,
}

pub(crate) struct Includes {
    /// The files that were given, and then the program's own headers.
    pub(crate) files: Vec<Rc<Lexed>>,
    pub(crate) directives: Vec<Include>,
}

/// Asks `files` for every header that `sources` may include. Returns the names of those that are
/// not the program's own, in lower case and without folders.
pub fn library_includes(sources: &[Source], files: &mut dyn Files) -> Vec<String> {
    let mut workspace = Workspace::new(files, Library { headers: &[], has_native: |_| false });
    workspace.reads_only_directives = true;
    // A file past the limit of size is reported when it is compiled.
    let lexed = sources.iter().filter_map(|source| workspace.own(source.clone()).ok()).collect();
    let includes = Includes::of(lexed, &mut workspace);
    includes
        .directives
        .into_iter()
        .filter(|include| !include.is_own)
        .map(|include| include.header)
        .collect()
}

impl Includes {
    pub(crate) fn of(mut files: Vec<Rc<Lexed>>, workspace: &mut Workspace<'_>) -> Self {
        let mut seen: FxHashSet<String> = files.iter().map(|file| file.name.clone()).collect();
        let mut macros = HeaderMacros::default();
        for file in &files {
            macros.learn(file, &workspace.names);
        }
        let mut directives = Vec::new();
        let mut next = 0;
        while let Some(from) = files.get(next).cloned() {
            next += 1;
            for line in lines(&from.tokens) {
                let operand = operand(line, "include", &workspace.names);
                let Some(header) = macros.resolve(operand, &workspace.names) else { continue };
                // A header that cannot be read is reported later, unless an `#if` skips it.
                let own = workspace.own_header(&header, &from).ok().flatten();
                directives.push(Include {
                    header: header.file_name(),
                    from: from.clone(),
                    is_own: own.is_some(),
                });
                if let Some(own) = own
                    && seen.insert(own.name.clone())
                {
                    macros.learn(&own, &workspace.names);
                    files.push(own);
                }
            }
        }
        Self { files, directives }
    }
}

/// The macros that stand for a header's name, as in `#define RULES "rules.h"`.
#[derive(Default)]
struct HeaderMacros(FxHashMap<Symbol, HeaderName>);

impl HeaderMacros {
    fn learn(&mut self, file: &Lexed, names: &Names) {
        for line in lines(&file.tokens) {
            if let [name, body @ ..] = operand(line, "define", names)
                && let Some(header) = self.resolve(body, names)
            {
                self.0.insert(name.symbol, header);
            }
        }
    }

    fn resolve(&self, operand: &[Token], names: &Names) -> Option<HeaderName> {
        match operand {
            [name] if self.0.contains_key(&name.symbol) => self.0.get(&name.symbol).cloned(),
            _ => HeaderName::parse(operand, names),
        }
    }
}

/// What follows the name of the directive. Empty if `line` is not that directive.
fn operand<'a>(line: &'a [Token], directive: &str, names: &Names) -> &'a [Token] {
    match line {
        [hash, name, rest @ ..] if hash.kind == word!("#") && name.text(names) == directive => rest,
        _ => &[],
    }
}
