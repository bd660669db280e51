//! `#pragma`. As in every compiler, one that is not known has no effect.

use super::Preprocessor;
use crate::names::Symbol;
use crate::parts;
use crate::preprocess::macros::Escaping;
use crate::source::Span;
use crate::token::{self, Token, TokenKind};

/// Pragmas of gcc and Visual C++ that change what a program does, and are not obeyed here.
const REFUSED: [&str; 5] =
    ["weak", "redefine_extname", "scalar_storage_order", "ms_struct", "init_seg"];

/// A `#pragma startup` or `#pragma exit`.
pub(crate) struct Hook {
    pub(crate) at_exit: bool,
    pub(crate) function: Token,
    pub(crate) priority: u32,
}

/// What pragmas have said about the layout of types.
#[derive(Clone, Copy, Default)]
pub(crate) struct LayoutOptions {
    /// The largest alignment that `#pragma pack` allows.
    pub(crate) packing: Option<u32>,
    /// Turbo C's `-a`.
    pub(crate) aligns_words: bool,
    /// Turbo C's `-b-`.
    pub(crate) has_short_enums: bool,
}

impl Preprocessor<'_, '_> {
    /// `line` is what follows `#pragma`.
    pub(super) fn pragma(&mut self, line: &[Token], span: Span) {
        let Some((name, rest)) = line.split_first() else { return };
        let Some(file) = self.files.last().map(|open| open.file.clone()) else { return };
        match (&self.workspace.names[name.symbol], rest) {
            ("once", _) => _ = self.read_once.insert(file.start),
            (word @ ("startup" | "exit"), &[function, ..]) if function.kind == TokenKind::Name => {
                let priority = rest.get(1).and_then(|token| self.decimal(token)).unwrap_or(100);
                self.unit.hooks.push(Hook { at_exit: word == "exit", function, priority });
            }
            ("pack", _) => self.pack(rest, span),
            ("option", _) if self.is_turbo() => self.turbo_options(rest, span),
            ("push_macro", &[_, name, _]) if name.kind == TokenKind::Text => self.push_macro(name),
            ("pop_macro", &[_, name, _]) if name.kind == TokenKind::Text => self.pop_macro(name),
            ("modern", _) if name.is_library => {
                self.report
                    .note_modern(self.users_span(span), &format!("the header <{}>", file.name));
            }
            ("offer", &[part]) if name.is_library => self.offer(part, span),
            ("lacks", [names @ .., what]) if name.is_library => {
                let what = self.workspace.names[what.symbol].trim_matches('"');
                self.unit.lacking.extend(names.iter().map(|name| (name.symbol, what.to_owned())));
            }
            (word, _) if REFUSED.contains(&word) => {
                self.report.lacks(span, &format!("`#pragma {word}`"));
            }
            _ => {}
        }
    }

    /// Includes a part of the library, if the program spells a name that it provides.
    fn offer(&mut self, part: Token, span: Span) {
        let name = self.workspace.names[part.symbol].trim_matches('"');
        let is_spelt = |provided| self.survey.spells(provided, &self.workspace.names);
        let is_needed = || parts::provided(self.workspace.header_text(name)).any(is_spelt);
        if *self.shared.needed_parts.entry(part.symbol).or_insert_with(is_needed) {
            self.include(&[part], span);
        }
    }

    /// After `_Pragma`: `"(" TEXT ")"`
    pub(super) fn pragma_operator(&mut self, span: Span) {
        let operand = self.parenthesized(span);
        let [Token { kind: TokenKind::Text, symbol, is_library, .. }] = operand[..] else {
            self.report.error(span, "`_Pragma` needs a string, as in `_Pragma(\"pack(1)\")`");
            return;
        };
        let text = self.unquoted(symbol).replace("\\\"", "\"");
        let mut line = token::tokens(&text, 0, is_library, &mut self.workspace.names);
        for token in &mut line {
            token.span = span;
        }
        self.pragma(&line, span);
    }

    fn unquoted(&self, text: Symbol) -> String {
        let literal = self.workspace.names[text].strip_suffix('"');
        literal
            .and_then(|literal| literal.split_once('"'))
            .map_or("", |(_, inside)| inside)
            .to_owned()
    }

    fn layout_options(&self) -> LayoutOptions {
        self.unit.layout_at(self.unit.tokens.len())
    }

    fn set_layout_options(&mut self, options: LayoutOptions) {
        self.unit.layouts.push((self.unit.tokens.len(), options));
    }

    /// `"(" [("push" | "pop") ["," NAME]] [[","] NUMBER] ")"`
    fn pack(&mut self, arguments: &[Token], span: Span) {
        let arguments = self.expand_all(arguments);
        let mut names = arguments
            .iter()
            .filter(|token| token.kind == TokenKind::Name)
            .map(|token| token.symbol);
        let action = names.next();
        let label = names.next();
        let number = arguments.iter().find(|token| token.kind == TokenKind::Number);
        let size = number.and_then(|number| self.decimal(number));
        if number.is_some() && !matches!(size, Some(0 | 1 | 2 | 4 | 8 | 16)) {
            self.report.warning(span, "this has no effect: `#pragma pack` takes 1, 2, 4, 8 or 16");
            return;
        }
        let mut options = self.layout_options();
        match action.map(|action| &self.workspace.names[action]) {
            None => options.packing = None,
            Some("push") => self.saved_packings.push((label, options.packing)),
            Some("pop") => {
                let is_meant = |&(own, _): &(Option<Symbol>, _)| label.is_none() || own == label;
                if let Some(index) = self.saved_packings.iter().rposition(is_meant) {
                    options.packing = self.saved_packings[index].1;
                    self.saved_packings.truncate(index);
                }
                self.spend(label.map_or(0, |_| self.saved_packings.len()), span);
            }
            Some(_) => return,
        }
        if let Some(size) = size {
            options.packing = (size > 0).then_some(size);
        }
        self.set_layout_options(options);
    }

    /// The switches of Turbo C's command line. Most choose only warnings or optimisations.
    fn turbo_options(&mut self, switches: &[Token], span: Span) {
        let mut options = self.layout_options();
        for switch in self.spell(switches, Escaping::None).split_whitespace() {
            match switch {
                "-a" | "-a2" => options.aligns_words = true,
                "-a-" | "-a." | "-a1" => options.aligns_words = false,
                "-b-" => options.has_short_enums = true,
                "-b" | "-b." => options.has_short_enums = false,
                "-K" | "-p" => self.report.lacks(span, &format!("`#pragma option {switch}`")),
                _ => {}
            }
        }
        self.set_layout_options(options);
    }

    fn push_macro(&mut self, quoted: Token) {
        let name = self.workspace.names.intern(&self.unquoted(quoted.symbol));
        let definition = self.definition_of(name).cloned();
        self.saved_macros.entry(name).or_default().push(definition);
    }

    fn pop_macro(&mut self, quoted: Token) {
        let name = self.workspace.names.intern(&self.unquoted(quoted.symbol));
        if let Some(definition) = self.saved_macros.get_mut(&name).and_then(Vec::pop) {
            self.own_macros.insert(name, definition);
        }
    }
}
