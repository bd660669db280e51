//! One side's source: coloured lines, and functions.

use std::collections::HashMap;
use std::ops::Range;

use turbosnake_cc::lex::{self, Kind, Token};

use crate::tui::highlight::{C_KEYWORDS, highlight};
use crate::tui::source_view::untabbed;
use crate::tui::styled_text::{Style, Text};

/// For a function whose indentation was lost.
const INDENT: usize = 4;
const MAX_INDENT: usize = 40;

const RUST_KEYWORDS: &str = "as bool break char const continue crate else enum false fn for i32 if \
    impl in let loop match mod mut pub return self Self static struct true type u8 u16 u32 use \
    usize while";

/// An index of [`Listing::lines`], which runs through all files.
pub(super) type LineId = usize;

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

/// A function, or a macro of the C that stands for one.
pub(super) struct Function {
    pub(super) name: String,
    /// The name that pairs it: a Rust function's `#[doc(alias)]`, or else its own.
    pub(super) c_name: String,
    /// With the comments and attributes above it.
    pub(super) lines: Range<LineId>,
    pub(super) header: LineId,
    /// Its console calls are reported at its caller's line, as those of a macro are, or of a
    /// function with `#[track_caller]`.
    pub(super) reports_caller: bool,
    /// Each line that names another function, and which one that is.
    pub(super) calls: Vec<(LineId, usize)>,
}

struct File {
    name: String,
    lines: Range<LineId>,
}

/// Where a function or a macro is defined, by the numbers of its lines.
struct Definition<'a> {
    name: &'a str,
    first: usize,
    last: usize,
}

#[derive(Default)]
pub(super) struct Listing {
    files: Vec<File>,
    pub(super) lines: Vec<Line>,
    /// The C's are in the compiler's order, and its macros follow.
    pub(super) functions: Vec<Function>,
}

impl Listing {
    /// Takes each file's name and text, and the functions that the compiler found in them. A macro
    /// counts as a function if `port` has one of its name.
    pub(super) fn of_c(
        files: &[(&str, String)],
        functions: &[turbosnake_cc::symbols::Function],
        port: &Self,
    ) -> Self {
        let mut listing = Self::default();
        for (name, text) in files {
            listing.add_file(C_KEYWORDS, name, text);
        }
        for function in functions {
            let (&first, &last) = (function.lines.start(), function.lines.end());
            listing.add_function(function.file, &Definition { name: &function.name, first, last });
        }
        for (file, (_, text)) in files.iter().enumerate() {
            for definition in lex::tokens(text).filter_map(macro_with_parameters) {
                if port.has_function(definition.name) && !listing.has_function(definition.name) {
                    listing.add_function(file, &definition).reports_caller = true;
                }
            }
        }
        listing.find_calls();
        listing
    }

    pub(super) fn of_rust(path: &str, text: &str) -> Self {
        let mut listing = Self::default();
        listing.add_file(RUST_KEYWORDS, path, text);
        for definition in free_functions(text) {
            listing.add_function(0, &definition);
        }
        listing.find_calls();
        listing
    }

    pub(super) fn line_at(&self, file_name: &str, number: usize) -> Option<LineId> {
        self.line_id(self.files.iter().position(|file| file.name == file_name)?, number)
    }

    pub(super) fn line_id(&self, file: usize, number: usize) -> Option<LineId> {
        self.files.get(file)?.lines.clone().nth(number.checked_sub(1)?)
    }

    pub(super) fn file_name(&self, line: LineId) -> &str {
        &self.files[self.lines[line].file].name
    }

    /// As a compiler would write it.
    pub(super) fn place(&self, line: LineId) -> String {
        format!("{}:{}", self.file_name(line), self.lines[line].number)
    }

    fn has_function(&self, c_name: &str) -> bool {
        self.functions.iter().any(|function| plain_name(&function.c_name) == plain_name(c_name))
    }

    fn add_file(&mut self, keywords: &str, name: &str, source: &str) {
        let file = self.files.len();
        let first = self.lines.len();
        let mut open_braces = 0usize;
        for (text, number) in highlight(source, keywords).into_iter().zip(1..) {
            let words = words_of(&text);
            let mut depth = open_braces;
            for word in &words {
                match &**word {
                    "{" => open_braces += 1,
                    "}" => open_braces = open_braces.saturating_sub(1),
                    _ => {}
                }
                depth = depth.min(open_braces);
            }
            let text = untabbed(&text);
            self.lines.push(Line { file, number, text, words, function: None, depth });
        }
        self.files.push(File { name: name.to_owned(), lines: first..self.lines.len() });
    }

    fn add_function(&mut self, file: usize, definition: &Definition<'_>) -> &mut Function {
        let header = self.line_id(file, definition.first).unwrap_or(0);
        let last = self.line_id(file, definition.last).unwrap_or(0).max(header);
        let leads_in = |line: &&Line| {
            line.file == file && line.function.is_none() && line.is_attribute_or_comment()
        };
        let start = header - self.lines[..header].iter().rev().take_while(leads_in).count();

        let mut c_name = definition.name.to_owned();
        let mut reports_caller = false;
        for line in &self.lines[start..header] {
            match &line.words[..] {
                [doc, alias, name] if doc == "doc" && alias == "alias" => c_name.clone_from(name),
                [attribute] if attribute == "track_caller" => reports_caller = true,
                _ => {}
            }
        }

        let index = self.functions.len();
        let lines = &mut self.lines[start..=last];
        // Web pages often strip a listing's indentation.
        let is_flat = lines.iter().all(|line| line.text.indent() == 0);
        for line in lines {
            line.function = Some(index);
            if is_flat {
                let blanks = (INDENT * line.depth).min(MAX_INDENT);
                line.text.0.splice(..0, std::iter::repeat_n((' ', Style::Plain), blanks));
            }
        }
        self.functions.push(Function {
            name: definition.name.to_owned(),
            c_name,
            lines: start..last + 1,
            header,
            reports_caller,
            calls: Vec::new(),
        });
        &mut self.functions[index]
    }

    fn find_calls(&mut self) {
        let by_name: HashMap<_, _> =
            self.functions.iter().map(|function| function.name.clone()).zip(0..).collect();
        for (index, function) in self.functions.iter_mut().enumerate() {
            for line in function.header..function.lines.end {
                let named = self.lines[line].words.iter().filter_map(|word| by_name.get(word));
                let callees = named.filter(|&&callee| callee != index);
                function.calls.extend(callees.map(|&callee| (line, callee)));
            }
        }
    }
}

impl Line {
    fn is_attribute_or_comment(&self) -> bool {
        let start = self.text.0.get(self.text.indent());
        let is_comment = self.words.is_empty() && matches!(start, Some((_, Style::Comment)));
        is_comment || self.text.spans().any(|(_, text)| text.starts_with("#["))
    }
}

/// The functions of a Rust file that lie outside all braces. C's lexer serves, as the ports have
/// no lifetime or raw string.
fn free_functions(text: &str) -> Vec<Definition<'_>> {
    let mut found = Vec::new();
    let mut open_braces = 0usize;
    let mut name = None;
    let mut tokens = lex::tokens(text).filter(Token::is_code);
    while let Some(token) = tokens.next() {
        match token.text {
            "fn" if open_braces == 0 && name.is_none() => name = tokens.next(),
            "{" => open_braces += 1,
            "}" => {
                open_braces = open_braces.saturating_sub(1);
                if open_braces == 0
                    && let Some(name) = name.take()
                {
                    found.push(Definition { name: name.text, first: name.line, last: token.line });
                }
            }
            _ => {}
        }
    }
    found
}

fn macro_with_parameters(token: Token<'_>) -> Option<Definition<'_>> {
    if token.kind != Kind::Directive {
        return None;
    }
    let mut inside = token.inside();
    let directive = inside.find(Token::is_code)?;
    let name = inside.find(Token::is_code)?;
    // After a blank, a parenthesis is a part of the macro's value.
    if directive.text != "define" || inside.next()?.text != "(" {
        return None;
    }
    let last = token.line + token.text.trim_end().matches('\n').count();
    Some(Definition { name: name.text, first: token.line, last })
}

fn words_of(line: &Text) -> Vec<String> {
    let is_number = |text: &str| text.starts_with(|ch: char| ch.is_ascii_digit());
    let code = line.spans().filter(|(style, text)| match style {
        Style::Literal => is_number(text),
        style => *style != Style::Comment,
    });
    let code =
        String::from_iter(code.map(|(_, text)| text + " ")).replace('{', " { ").replace('}', " } ");
    let words = code.split(|ch: char| !ch.is_alphanumeric() && !"_{}".contains(ch));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// `name` with neither case nor underscores, so that `showHead` equals `show_head`.
pub(super) fn plain_name(name: &str) -> String {
    name.chars().filter(|&ch| ch != '_').flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn functions_of(listing: &Listing) -> Vec<String> {
        let describe = |Function { c_name, lines, calls, .. }: &Function| {
            format!("{c_name} {}-{} {calls:?}", lines.start + 1, lines.end)
        };
        listing.functions.iter().map(describe).collect()
    }

    #[test]
    fn a_rust_function_goes_by_its_alias_however_it_is_laid_out() {
        let source = "impl A {\nfn method() {}\n}\n/// Text.\n#[doc(alias = \"doIt\")]\n  \
            pub fn do_it(\n) -> char { if a {\n}\n'}' }\nfn main() { do_it() }";
        let found = functions_of(&Listing::of_rust("a", source));
        assert_eq!(found, ["doIt 4-9 []", "main 10-10 [(9, 0)]"]);
    }

    #[test]
    fn a_macro_is_a_function_if_it_has_parameters_and_the_port_has_its_name() {
        let port = Listing::of_rust("a", "fn key_press() {}\nfn pause() {}");
        let source = "#define PAUSE (1)\n#define MAX(a, b) a\n/* Text. */\n\
            # define KEY_PRESS(key) \\\n  (key & 1)\nint i;";
        let listing = Listing::of_c(&[("a.c", source.to_owned())], &[], &port);
        assert_eq!(functions_of(&listing), ["KEY_PRESS 3-5 []"]);
    }
}
