//! One side's source: coloured lines, functions, and which function calls which.
//!
//! The ports use little of Rust's syntax that C lacks, so the C lexer reads both.

use std::collections::HashMap;
use std::ops::Range;

use crate::panes::{Text, Tone};
use crate::program::sources::lex::{self, Kind, Token};

const TAB_WIDTH: usize = 4;

const C_KEYWORDS: &str = "auto bool break case char class const continue default do double else \
    enum extern false far float for goto if int long namespace register return short signed \
    sizeof static struct switch true typedef union unsigned using void volatile while";
const RUST_KEYWORDS: &str = "as bool break char const continue crate else enum false fn for i32 if \
    impl in let loop match mod mut pub return self Self static struct true type u8 u16 u32 use \
    usize while";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Rust,
}

/// An index of [`Listing::lines`], which runs through all files.
pub(super) type LineId = usize;

#[derive(Default)]
pub(super) struct Line {
    file: usize,
    pub(super) number: usize,
    pub(super) text: Text,
    /// Its names, numbers and braces.
    pub(super) words: Vec<String>,
    /// The function that it belongs to.
    pub(super) function: Option<usize>,
    /// How many braces enclose it.
    depth: usize,
}

pub(super) struct Function {
    pub(super) name: String,
    /// The name that pairs it: a Rust function's `#[doc(alias)]`, or else its own.
    pub(super) c_name: String,
    /// With the comments and attributes above it.
    pub(super) lines: Range<LineId>,
    pub(super) header: LineId,
    /// Each call of another function of the listing: where, and which.
    pub(super) calls: Vec<(LineId, usize)>,
}

#[derive(Default)]
pub(super) struct Listing {
    files: Vec<(String, Range<LineId>)>,
    pub(super) lines: Vec<Line>,
    pub(super) functions: Vec<Function>,
}

impl Listing {
    /// Reads each file's name and text.
    pub(super) fn new<'a>(
        language: Language,
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Self {
        let mut listing = Self::default();
        for (name, text) in files {
            let (first, tokens) = (listing.lines.len(), Vec::from_iter(lex::tokens(text)));
            listing.add_lines(language, &tokens);
            listing.files.push((name.to_owned(), first..listing.lines.len()));
            listing.add_functions(language, &tokens, first);
        }
        listing.find_calls();
        listing
    }

    pub(super) fn line_id(&self, file: usize, number: usize) -> Option<LineId> {
        self.files.get(file)?.1.clone().nth(number.checked_sub(1)?)
    }

    pub(super) fn file_name(&self, line: LineId) -> &str {
        &self.files[self.lines[line].file].0
    }

    /// As a compiler would write it.
    pub(super) fn place(&self, line: LineId) -> String {
        format!("{}:{}", self.file_name(line), self.lines[line].number)
    }

    fn add_lines(&mut self, language: Language, tokens: &[Token<'_>]) {
        let keywords = if language == Language::C { C_KEYWORDS } else { RUST_KEYWORDS };
        let (file, mut depth) = (self.files.len(), 0usize);
        let mut line = Line { file, number: 1, ..Line::default() };
        for token in tokens {
            let tone = match token.kind {
                Kind::Comment => Tone::Comment,
                Kind::Directive => Tone::Directive,
                Kind::Number | Kind::Text => Tone::Literal,
                Kind::Word if keywords.split(' ').any(|word| word == token.text) => Tone::Keyword,
                Kind::Word | Kind::Punct | Kind::Space => Tone::Plain,
            };
            match token.text {
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            line.depth = line.depth.min(depth);
            for (index, piece) in token.text.split('\n').enumerate() {
                if index > 0 {
                    let next = Line { file, number: line.number + 1, depth, ..Line::default() };
                    self.lines.push(std::mem::replace(&mut line, next));
                }
                line.append(token.kind, tone, piece);
            }
        }
        self.lines.push(line);
    }

    fn add_functions(&mut self, language: Language, tokens: &[Token<'_>], first: LineId) {
        let id = |token: &Token<'_>| first + token.line - 1;
        let code: Vec<_> = tokens
            .iter()
            .filter(|token| !matches!(token.kind, Kind::Space | Kind::Comment))
            .collect();
        let (mut braces, mut brackets) = (0usize, 0usize);
        // The last name that could be a function's, and whether its body has begun.
        let (mut name, mut in_body) = (None, false);
        for (index, &token) in code.iter().enumerate() {
            let before = index.checked_sub(1).map_or("", |index| code[index].text);
            let after = code.get(index + 1).map_or("", |token| token.text);
            match (token.kind, token.text) {
                (Kind::Directive, text) if braces == 0 => {
                    if let Some(name) = macro_with_arguments(text) {
                        self.add_function(name, id(token), id(token) + text.lines().count() - 1);
                    }
                }
                (Kind::Punct, "(") => brackets += 1,
                (Kind::Punct, ")") => brackets = brackets.saturating_sub(1),
                (Kind::Punct, "{") => {
                    // A semicolon ends the parameters of a function in the style before ANSI.
                    let follows_header = matches!(before, ")" | ";" | "const");
                    in_body |= braces == 0 && (language == Language::Rust || follows_header);
                    braces += 1;
                }
                (Kind::Punct, "}") if braces == 1 => {
                    if let Some(name) = name.take().filter(|_| in_body) {
                        let name: &Token<'_> = name;
                        self.add_function(name.text, id(name), id(token));
                    }
                    (braces, in_body) = (0, false);
                }
                (Kind::Punct, "}") => braces = braces.saturating_sub(1),
                (Kind::Word, _) if braces + brackets == 0 && after == "(" => {
                    name =
                        if language == Language::C || before == "fn" { Some(token) } else { name };
                }
                _ => {}
            }
        }
    }

    fn add_function(&mut self, name: &str, header: LineId, last: LineId) {
        let leads_in = |line: &&Line| {
            let start = line.text.0.get(line.text.indent());
            let attribute = line.text.spans().any(|(_, text)| text.starts_with("#["));
            line.file == self.lines[header].file
                && line.function.is_none()
                && (attribute
                    || (line.words.is_empty() && matches!(start, Some((_, Tone::Comment)))))
        };
        let start = header - self.lines[..header].iter().rev().take_while(leads_in).count();
        let alias = self.lines[start..header].iter().find_map(|line| match &line.words[..] {
            [doc, alias, name] if doc == "doc" && alias == "alias" => Some(name.clone()),
            _ => None,
        });
        let lines = &mut self.lines[start..=last];
        // Web pages often strip a listing's indentation.
        let flat = lines.iter().all(|line| line.text.indent() == 0);
        for line in lines {
            line.function = Some(self.functions.len());
            if flat {
                let blanks = (TAB_WIDTH * line.depth).min(40);
                line.text.0.splice(..0, std::iter::repeat_n((' ', Tone::Plain), blanks));
            }
        }
        self.functions.push(Function {
            name: name.to_owned(),
            c_name: alias.unwrap_or_else(|| name.to_owned()),
            lines: start..last + 1,
            header,
            calls: Vec::new(),
        });
    }

    fn find_calls(&mut self) {
        let by_name: HashMap<_, _> =
            self.functions.iter().map(|function| function.name.clone()).zip(0..).collect();
        for (index, function) in self.functions.iter_mut().enumerate() {
            for line in function.header..function.lines.end {
                let callees = self.lines[line].words.iter().filter_map(|word| by_name.get(word));
                function
                    .calls
                    .extend(callees.filter(|&&callee| callee != index).map(|&to| (line, to)));
            }
        }
    }
}

impl Line {
    fn append(&mut self, kind: Kind, tone: Tone, piece: &str) {
        for ch in piece.chars() {
            match ch {
                '\t' => {
                    self.text.push(tone, &" ".repeat(TAB_WIDTH - self.text.0.len() % TAB_WIDTH))
                }
                '\r' => {}
                _ if ch.is_control() => self.text.0.push(('?', tone)),
                _ => self.text.0.push((ch, tone)),
            }
        }
        match kind {
            Kind::Word | Kind::Number | Kind::Directive => {
                let words = piece.split(|ch: char| !ch.is_alphanumeric() && ch != '_');
                self.words.extend(words.filter(|word| !word.is_empty()).map(str::to_owned));
            }
            Kind::Punct if matches!(piece, "{" | "}") => self.words.push(piece.to_owned()),
            _ => {}
        }
    }
}

/// The name in `#define NAME(...)`.
fn macro_with_arguments(directive: &str) -> Option<&str> {
    let rest = directive.trim_start().strip_prefix('#')?.trim_start().strip_prefix("define")?;
    let (name, _) = rest.trim_start().split_once('(')?;
    (!name.is_empty() && !name.contains(char::is_whitespace)).then_some(name)
}

/// `name` with neither case nor underscores, so that `showHead` equals `show_head`.
pub(super) fn plain_name(name: &str) -> String {
    name.chars().filter(|&ch| ch != '_').flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests;
