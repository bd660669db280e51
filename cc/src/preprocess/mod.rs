//! The preprocessor: the tokens of files to the tokens of one unit.
//!
//! Tokens come from a stack of open files, except that those of `pending` go first. A macro is
//! expanded by pushing its body there, above a marker that lets the macro be used again.

mod attributes;
mod condition;
mod directives;
mod keywords;
mod macros;
mod outline;
mod pragmas;
mod predefined;
mod stray;
mod strings;
mod unused;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::limits;
use crate::token::{Token, TokenKind};
use crate::word::word;

use crate::names::{Symbol, SymbolSet};
use crate::report::Report;
use crate::source::Span;
use crate::survey::Survey;
use crate::workspace::{Lexed, Workspace, line_at};

pub(crate) use keywords::Dialect;
use keywords::Spellings;
use macros::Macro;
use pragmas::Hook;
pub(crate) use pragmas::LayoutOptions;
pub(crate) use unused::is_implied;

/// About how many tokens the headers of a program have.
const USUAL_HEADERS: usize = 16_000;

/// The names that [`Preprocessor::read`] acts on.
const OPERATORS: &str =
    "__attribute__ __attribute __declspec _declspec _Alignas alignas __int128 _Pragma";

/// What the units of one attempt share.
#[derive(Default)]
pub(crate) struct Shared {
    /// What has been used of [`limits::TOKENS`].
    pub(crate) work: usize,
    /// Room for all tokens of a unit. Few of them are kept.
    buffer: Vec<Token>,
    spellings: Spellings,
    /// Whether the program needs each part of the library, by its quoted name.
    needed_parts: FxHashMap<Symbol, bool>,
    checked: unused::Checked,
}

/// The tokens of a unit, and what its directives said.
#[derive(Default)]
pub(crate) struct Preprocessed {
    /// The last is a [`TokenKind::End`].
    pub(crate) tokens: Vec<Token>,
    pub(crate) hooks: Vec<Hook>,
    /// Names that the library knows and does not have, each with what it is.
    pub(crate) lacking: FxHashMap<Symbol, String>,
    /// The options that hold from a token on.
    layouts: Vec<(usize, LayoutOptions)>,
    pub(crate) headers: Vec<&'static str>,
    /// The names that the parser will not see: macros, and the functions that were left out.
    pub(crate) other_names: Vec<Symbol>,
    /// What the program's own prototypes that were left out would have declared.
    pub(crate) declared: SymbolSet,
    /// The user has written `volatile`.
    pub(crate) has_volatile: bool,
}

impl Preprocessed {
    /// The options that hold at the token with this index.
    pub(crate) fn layout_at(&self, index: usize) -> LayoutOptions {
        let earlier = &self.layouts[..self.layouts.partition_point(|&(from, _)| from <= index)];
        earlier.last().map(|&(_, options)| options).unwrap_or_default()
    }
}

struct OpenFile {
    file: Rc<Lexed>,
    at: usize,
    /// The `#include` that the user wrote and that led here.
    included_at: Span,
    conditions: Vec<directives::Condition>,
    /// What `#line` adds to `__LINE__`.
    line_shift: i64,
    /// The string that `#line` gives for `__FILE__`.
    given_name: Option<Symbol>,
}

pub(crate) struct Preprocessor<'a, 'w> {
    workspace: &'a mut Workspace<'w>,
    report: &'a mut Report,
    survey: &'a Survey,
    dialect: Dialect,
    shared: &'a mut Shared,
    files: Vec<OpenFile>,
    /// Tokens to be read before any more of the file. The next one is last.
    pending: Vec<Token>,
    /// The program's macros, which do not apply inside the library's headers. `None` is an `#undef`
    /// of one of the library's.
    own_macros: FxHashMap<Symbol, Option<Rc<Macro>>>,
    library_macros: FxHashMap<Symbol, Rc<Macro>>,
    /// The [`OPERATORS`], and every name that is or was a macro.
    watched: SymbolSet,
    /// What `#pragma push_macro` and `#pragma pack(push)` have saved.
    saved_macros: FxHashMap<Symbol, Vec<Option<Rc<Macro>>>>,
    saved_packings: Vec<(Option<Symbol>, Option<u32>)>,
    /// The next value of `__COUNTER__`.
    counter: u32,
    expanding: SymbolSet,
    argument_depth: usize,
    /// The line of an `#if` is being expanded.
    is_in_condition: bool,
    /// The files that said `#pragma once`, by where they start.
    read_once: FxHashSet<u32>,
    /// A token outside ASCII has been refused. It may stand for any sign, so parsing would only add
    /// false errors.
    has_foreign_sign: bool,
    unit: Preprocessed,
}

impl<'a, 'w> Preprocessor<'a, 'w> {
    pub(crate) fn new(
        workspace: &'a mut Workspace<'w>,
        report: &'a mut Report,
        survey: &'a Survey,
        dialect: Dialect,
        shared: &'a mut Shared,
    ) -> Self {
        let mut watched = SymbolSet::default();
        watched.extend(OPERATORS.split(' ').map(|name| workspace.names.intern(name)));
        Self {
            workspace,
            report,
            survey,
            dialect,
            shared,
            watched,
            files: Vec::new(),
            pending: Vec::new(),
            own_macros: FxHashMap::default(),
            library_macros: FxHashMap::default(),
            saved_macros: FxHashMap::default(),
            saved_packings: Vec::new(),
            counter: 0,
            expanding: SymbolSet::default(),
            argument_depth: 0,
            is_in_condition: false,
            read_once: FxHashSet::default(),
            has_foreign_sign: false,
            unit: Preprocessed::default(),
        }
    }

    /// Reads the `prelude`, `_start.h`, the headers that the program `forgot`, and then `file`.
    /// Macros of the forgotten headers do not replace names that the program has `declared` itself.
    pub(crate) fn run(
        mut self,
        file: &Rc<Lexed>,
        prelude: Option<&Rc<Lexed>>,
        forgot: &[&'static str],
        declared: &SymbolSet,
    ) -> Preprocessed {
        self.predefine();
        self.unit.tokens = std::mem::take(&mut self.shared.buffer);
        self.unit.tokens.reserve(file.tokens.len() + USUAL_HEADERS);
        if let Some(prelude) = prelude {
            self.read(prelude.clone());
        }
        for header in std::iter::once(&"_start.h").chain(forgot) {
            if let Some(header) = self.workspace.header(header) {
                self.read(header);
            }
        }
        for (&name, definition) in &self.library_macros {
            // In C, a variable called `min` gets along with the macro `min(a, b)`.
            let gets_along = !self.dialect.is_cplusplus
                && matches!(**definition, Macro::Function { .. })
                && !self.survey.defined.contains(&name);
            if declared.contains(name) && !gets_along {
                self.own_macros.insert(name, None);
            }
        }
        self.read(file.clone());

        self.report.has_given_up |= self.has_foreign_sign;
        strings::check(&self.unit.tokens, &self.workspace.names, self.report);

        let mut all = std::mem::take(&mut self.unit.tokens);
        let end = file.tokens.last().map_or(Span::default(), |last| last.span);
        all.push(Token { span: end, starts_line: true, ..Token::default() });
        let names = &mut self.workspace.names;
        self.shared.spellings.mark(&mut all, self.dialect, names, self.report);
        let tokens = self.without_unused(&all, file.start);
        all.clear();
        self.shared.buffer = all;

        let mut unit = self.unit;
        unit.other_names.extend(self.own_macros.keys().chain(self.library_macros.keys()));
        unit.has_volatile =
            tokens.iter().any(|token| token.kind == word!("volatile") && !token.is_library);
        Preprocessed { tokens, ..unit }
    }

    fn read(&mut self, file: Rc<Lexed>) {
        if self.read_once.contains(&file.start) {
            return;
        }
        self.open(file, Span::default());
        loop {
            self.copy_plain_tokens();
            let Some(token) = self.next_expanded() else { return };
            match (token.kind, &self.workspace.names[token.symbol]) {
                (TokenKind::Broken, _) => self.refuse(token),
                (TokenKind::Name, "__attribute__" | "__attribute" | "__declspec" | "_declspec") => {
                    self.attributes(token)
                }
                (TokenKind::Name, "_Alignas") => self.alignment_specifier(token),
                (TokenKind::Name, "alignas") if self.dialect.is_cplusplus => {
                    self.alignment_specifier(token)
                }
                (word!("["), _) if self.is_after_bracket() => {
                    self.skip_bracketed_attributes(token.span)
                }
                (TokenKind::Name, "__int128") => self.wide_integer(token),
                (TokenKind::Name, "_Pragma") => self.pragma_operator(token.span),
                _ => self.unit.tokens.push(token),
            }
        }
    }

    /// Takes the file's tokens up to the next that may need any work.
    fn copy_plain_tokens(&mut self) {
        let Some(open) = self.files.last_mut() else { return };
        if !self.pending.is_empty() || !open.is_active() || self.report.has_given_up {
            return;
        }
        let is_plain = |token: &&Token| match token.kind {
            _ if token.continues_comment => false,
            TokenKind::Name => !self.watched.contains(token.symbol),
            kind => !matches!(kind, TokenKind::Broken | word!("#") | word!("[")),
        };
        let rest = &open.file.tokens[open.at..];
        let plain = &rest[..rest.iter().take_while(is_plain).count()];
        self.unit.tokens.extend_from_slice(plain);
        open.at += plain.len();
        if let Some(&Token { span, .. }) = plain.last() {
            let count = plain.len();
            self.spend(count, span);
        }
    }

    /// `__int128` is a class of the library, so `unsigned` before it must choose another.
    fn wide_integer(&mut self, mut token: Token) {
        let names = &mut self.workspace.names;
        if self.unit.tokens.pop_if(|last| last.text(names) == "unsigned").is_some() {
            token.symbol = names.intern("__uint128_t");
        }
        self.unit.tokens.push(token);
    }

    fn open(&mut self, file: Rc<Lexed>, included_at: Span) {
        if let Some(header) = file.header.filter(|header| !self.unit.headers.contains(header)) {
            self.unit.headers.push(header);
        }
        self.files.push(OpenFile {
            file,
            at: 0,
            included_at,
            conditions: Vec::new(),
            line_shift: 0,
            given_name: None,
        });
    }

    fn refuse(&mut self, token: Token) {
        let text = &self.workspace.names[token.symbol];
        stray::refuse(token, text, self.report);
        self.has_foreign_sign |= !text.is_ascii();
        // The bad token is kept, so that the parser drops the statement without a second message.
        self.unit.tokens.push(token);
    }

    /// Counts tokens against the limit, and returns false once it is passed.
    fn spend(&mut self, tokens: usize, span: Span) -> bool {
        self.shared.work += tokens;
        if self.shared.work > limits::TOKENS {
            self.refuse_length(span);
        }
        !self.report.has_given_up
    }

    #[cold]
    fn refuse_length(&mut self, span: Span) {
        let max = limits::TOKENS;
        let message = format!("with its headers and macros, the program has over {max} tokens");
        self.report.give_up(self.users_span(span), message);
    }

    /// `span`, or the `#include` that led to it if it is in the library.
    fn users_span(&self, span: Span) -> Span {
        match self.files.last() {
            Some(open) if !self.workspace.sources.is_users(span) => open.included_at,
            _ => span,
        }
    }

    /// The next token that no directive takes, before macros are expanded.
    fn next_raw(&mut self) -> Option<Token> {
        while !self.report.has_given_up {
            if let Some(token) = self.pending.pop() {
                match token.kind {
                    TokenKind::EndOfMacro => self.expanding.remove(token.symbol),
                    _ => return Some(token),
                }
                continue;
            }
            let open = self.files.last_mut()?;
            let Some(&token) = open.file.tokens.get(open.at) else {
                if let Some(condition) = self.files.pop()?.conditions.pop() {
                    self.report.give_up(condition.span, "this `#if` has no `#endif`");
                }
                continue;
            };
            if token.continues_comment && !self.survey.is_turbo(self.dialect.model) {
                open.at += 1;
                if token.starts_line && open.is_active() {
                    self.report
                        .warning(
                            token.span,
                            "this line is a part of the comment above, which ends in `\\`",
                        )
                        .help("remove the `\\`, or put something after it");
                }
                self.spend(1, token.span);
                continue;
            }
            if token.starts_line && token.kind == word!("#") {
                let file = open.file.clone();
                let line = line_at(&file.tokens, open.at);
                open.at += line.len();
                self.spend(line.len(), token.span);
                self.directive(&line[1..], token.span.to(line[line.len() - 1].span));
                continue;
            }
            open.at += 1;
            if open.is_active() {
                return self.spend(1, token.span).then_some(token);
            }
            let rest = open.file.tokens[open.at..].iter();
            let skipped = rest.take_while(|next| next.kind != word!("#")).count();
            open.at += skipped;
            self.spend(1 + skipped, token.span);
        }
        None
    }
}
