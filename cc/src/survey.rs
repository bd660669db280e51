//! A first look at a program's text, to tell which compiler it was written for.

mod habits;

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::includes::Includes;
use crate::model::Model;
use crate::names::{Names, Symbol, SymbolSet};
use crate::token::{Token, TokenKind};
use crate::word::word;
use crate::workspace::{Lexed, Workspace, lines};
use habits::Habits;

const BORLAND_HEADERS: [&str; 7] =
    ["dos.h", "bios.h", "alloc.h", "graphics.h", "dir.h", "mem.h", "values.h"];
const OLD_STREAM_HEADERS: [&str; 9] = [
    "iostream.h",
    "fstream.h",
    "iomanip.h",
    "strstream.h",
    "strstrea.h",
    "constream.h",
    "constrea.h",
    "stdiostr.h",
    "stream.h",
];
const BORLAND_CALLS: [&str; 32] = [
    "clrscr",
    "clreol",
    "gotoxy",
    "wherex",
    "wherey",
    "textcolor",
    "textbackground",
    "textattr",
    "textmode",
    "highvideo",
    "lowvideo",
    "normvideo",
    "window",
    "insline",
    "delline",
    "gettext",
    "puttext",
    "movetext",
    "gettextinfo",
    "_setcursortype",
    "bioskey",
    "biostime",
    "delay",
    "sound",
    "nosound",
    "randomize",
    "int86",
    "geninterrupt",
    "farmalloc",
    "coreleft",
    "MK_FP",
    "initgraph",
];
/// The other names that can be a mark of Turbo C.
const MARKS: [&str; 8] = ["far", "huge", "interrupt", "asm", "_AX", "_AH", "_AL", "_DS"];
const WINBGIM_CALLS: [&str; 6] =
    ["initwindow", "swapbuffers", "ismouseclick", "mousex", "getmaxwidth", "COLOR"];

#[derive(Default)]
pub(crate) struct Survey {
    /// It has a *mark* of Turbo C: a keyword, a header or a call that only Borland's compilers had.
    pub(crate) has_mark: bool,
    pub(crate) has_windows: bool,
    /// It is to be built with `UNICODE` defined.
    pub(crate) is_unicode: bool,
    pub(crate) has_conio: bool,
    /// It includes a header that only C++ has, whatever its files are called.
    pub(crate) has_cplusplus_header: bool,
    /// It includes a header of standard C++.
    pub(crate) has_standard_header: bool,
    /// It has a call of WinBGIm, the `graphics.h` of 32-bit Windows.
    pub(crate) has_winbgim: bool,
    /// It has several sources, and keeps parts of the screen. Those soon fill a heap of 64K.
    is_large: bool,
    /// The functions that the program defines.
    pub(crate) defined: FxHashSet<Symbol>,
    /// The names in it that follow a `.` or a `->`, and all others.
    members: SymbolSet,
    names: SymbolSet,
    /// What its `#pragma option` asks for.
    pub(crate) asked_model: Option<Model>,
    habits: Habits,
}

pub(crate) fn is_cplusplus_header(name: &str) -> bool {
    !name.contains('.')
        || OLD_STREAM_HEADERS.contains(&name)
        || matches!(name, "new.h" | "stdc++.h")
}

impl Survey {
    pub(crate) fn of(units: &[Rc<Lexed>], workspace: &mut Workspace<'_>) -> Self {
        let mut survey = Self::default();
        let includes = Includes::of(units.to_vec(), workspace);
        for include in &includes.directives {
            survey.habits.note_header(&include.header, &include.from.name);
            if !include.is_own {
                survey.note_library_header(&include.header);
                survey.has_windows |= workspace.library.is_for_windows(&include.header);
            }
        }
        let mut signs = SymbolSet::default();
        signs.extend(
            MARKS.into_iter().chain(habits::signs()).filter_map(|it| workspace.names.find(it)),
        );
        let mut called = SymbolSet::default();
        let mut code = Vec::new();
        let mut own_names = FxHashSet::default();
        for file in &includes.files {
            code.clear();
            for line in lines(&file.tokens) {
                survey.note_words(line, &signs, &mut called, workspace);
                match line {
                    [hash, directive, rest @ ..] if hash.kind == word!("#") => {
                        survey.habits.note_tokens(line, &signs, &workspace.names);
                        match &workspace.names[directive.symbol] {
                            "define" => own_names.extend(rest.first().map(|name| name.symbol)),
                            "pragma" => survey.note_pragma(rest, &workspace.names),
                            _ => {}
                        }
                    }
                    _ => code.extend_from_slice(line),
                }
            }
            if code.iter().any(|token| token.kind == word!("<=>")) {
                survey.names.insert(workspace.names.intern("<=>"));
            }
            survey.defined.extend(definitions(&code).map(|found| code[found.name].symbol));
            survey.habits.note_tokens(&code, &signs, &workspace.names);
        }
        own_names.extend(&survey.defined);
        for &name in &own_names {
            survey.habits.note_definition(&workspace.names[name]);
        }
        let calls_any = |library: &[&str]| {
            let mut known = library.iter().filter_map(|name| workspace.names.find(name));
            known.any(|name| called.contains(name) && !own_names.contains(&name))
        };
        survey.has_mark |= calls_any(&BORLAND_CALLS);
        survey.has_winbgim = calls_any(&WINBGIM_CALLS);
        survey.is_large = units.len() > 1 && calls_any(&["getimage"]);
        survey
    }

    /// Returns whether it is new.
    pub(crate) fn add_name(&mut self, name: Symbol) -> bool {
        self.names.insert(name)
    }

    /// Whether the program has this name. A member is asked for as `.name`.
    pub(crate) fn spells(&self, name: &str, names: &Names) -> bool {
        let (spelt, name) = match name.strip_prefix('.') {
            Some(member) => (&self.members, member),
            None => (&self.names, name),
        };
        names.find(name).is_some_and(|name| spelt.contains(name))
    }

    /// Whether the program is Turbo C's, though it may have needed a wider model.
    pub(crate) fn is_turbo(&self, model: Model) -> bool {
        model.is_16_bit() || (model == Model::Flat && self.has_mark)
    }

    /// The model to try first. Wrongly taking 32 bits is mostly harmless, and wrongly taking 16 is
    /// not.
    pub(crate) fn likely_model(&self) -> Model {
        let is_marked = self.has_mark || (self.has_conio && self.habits.are_a_mark());
        let is_newer = self.has_windows || self.has_standard_header || self.has_winbgim;
        if is_marked && !is_newer {
            if self.is_large { Model::Large } else { Model::Small }
        } else if is_marked || self.has_windows || self.has_conio {
            Model::Flat
        } else {
            Model::Unix
        }
    }

    /// Each of Borland's six models gets the one with the same size of pointer to data.
    fn note_pragma(&mut self, line: &[Token], names: &Names) {
        if line.first().is_none_or(|name| name.text(names) != "option") {
            return;
        }
        for pair in line.windows(2).filter(|pair| pair[0].kind == word!("-")) {
            match pair[1].text(names) {
                "mt" | "ms" | "mm" => self.asked_model = Some(Model::Small),
                "mc" | "ml" | "mh" => self.asked_model = Some(Model::Large),
                _ => {}
            }
        }
    }

    fn note_library_header(&mut self, name: &str) {
        self.has_mark |= BORLAND_HEADERS.contains(&name) || OLD_STREAM_HEADERS.contains(&name);
        self.has_conio |= name == "conio.h";
        self.has_cplusplus_header |= is_cplusplus_header(name);
        self.has_standard_header |= !name.contains('.') || name == "stdc++.h";
    }

    /// `signs` holds the [`MARKS`].
    fn note_words(
        &mut self,
        line: &[Token],
        signs: &SymbolSet,
        called: &mut SymbolSet,
        workspace: &Workspace<'_>,
    ) {
        for (index, token) in
            line.iter().enumerate().filter(|(_, token)| token.kind == TokenKind::Name)
        {
            let next = line.get(index + 1).copied().unwrap_or_default();
            let previous = line[..index].last().copied().unwrap_or_default();
            let is_member = matches!(previous.kind, word!(".") | word!("->"));
            let spelt = if is_member { &mut self.members } else { &mut self.names };
            spelt.insert(token.symbol);
            if next.kind == word!("(") && !is_member && previous.kind != word!("::") {
                called.insert(token.symbol);
            }
            if !signs.contains(token.symbol) {
                continue;
            }
            let declares = next.kind == TokenKind::Name || next.kind == word!("*");
            self.has_mark |= match &workspace.names[token.symbol] {
                "far" | "huge" | "interrupt" => {
                    (previous.kind == TokenKind::Name || previous.kind == word!("}")) && declares
                }
                "asm" => {
                    next.kind != word!("(") && !workspace.names[next.symbol].contains("volatile")
                }
                "_AX" | "_AH" | "_AL" | "_DS" => true,
                _ => false,
            };
        }
    }
}

/// A function's definition, by the indexes of tokens.
#[derive(Clone, Copy)]
pub(crate) struct Definition {
    pub(crate) start: usize,
    pub(crate) name: usize,
}

/// Finds the functions that are defined outside all braces, without knowing any type.
pub(crate) fn definitions(code: &[Token]) -> impl Iterator<Item = Definition> {
    let mut braces = 0usize;
    let mut parentheses = 0usize;
    let mut start = 0;
    let mut name = None;
    code.iter().enumerate().filter_map(move |(index, token)| {
        match token.kind {
            word!("{") => braces += 1,
            word!("}") => {
                braces = braces.saturating_sub(1);
                parentheses = 0;
                start = index + 1;
            }
            _ if braces > 0 => {}
            word!(";") => {
                parentheses = 0;
                start = index + 1;
            }
            word!("(") => {
                if parentheses == 0 {
                    let is_member = index >= 2 && code[index - 2].kind == word!("::");
                    name = index
                        .checked_sub(1)
                        .filter(|&at| code[at].kind == TokenKind::Name && !is_member);
                }
                parentheses += 1;
            }
            word!(")") => {
                parentheses = parentheses.saturating_sub(1);
                let next = code.get(index + 1).copied().unwrap_or_default();
                // An old-style definition goes on with the types of its parameters.
                let is_word = next.kind == TokenKind::Name
                    || (next.kind.is_keyword() && next.kind != word!("__attribute__"));
                if parentheses == 0 && (next.kind == word!("{") || is_word) {
                    return name.take().map(|name| Definition { start, name });
                }
            }
            _ => {}
        }
        None
    })
}
