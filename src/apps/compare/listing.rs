//! One side's source: coloured lines, and functions.

use std::collections::HashMap;
use std::ops::Range;

use crate::tui::highlight::{C_KEYWORDS, highlight};
use crate::tui::source_view::untabbed;
use crate::tui::styled_text::{Style, Text};

/// For a function whose indentation was lost.
const INDENT: usize = 4;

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

pub(super) struct Function {
    pub(super) name: String,
    /// The name that pairs it: a Rust function's `#[doc(alias)]`, or else its own.
    pub(super) c_name: String,
    /// With the comments and attributes above it.
    pub(super) lines: Range<LineId>,
    pub(super) header: LineId,
    /// Each of a port's calls of its other functions: where, and which.
    pub(super) calls: Vec<(LineId, usize)>,
}

#[derive(Default)]
pub(super) struct Listing {
    files: Vec<(String, Range<LineId>)>,
    pub(super) lines: Vec<Line>,
    pub(super) functions: Vec<Function>,
}

impl Listing {
    /// Takes each file's name and text, and the functions that the compiler found in them.
    pub(super) fn of_c<'a>(
        files: impl Iterator<Item = (&'a str, String)>,
        functions: &[turbosnake_cc::symbols::Function],
    ) -> Self {
        let mut listing = Self::default();
        files.for_each(|(name, text)| listing.add_file(C_KEYWORDS, name, &text));
        for function in functions {
            let line = |number| listing.line_id(function.file, number).unwrap_or(0);
            let (header, last) = (line(*function.lines.start()), line(*function.lines.end()));
            listing.add_function(&function.name, header, last.max(header));
        }
        listing
    }

    /// rustfmt starts and ends each of a port's free functions in the first column.
    pub(super) fn of_rust(path: &str, text: &str) -> Self {
        let mut listing = Self::default();
        listing.add_file(RUST_KEYWORDS, path, text);
        let mut open = None;
        for (id, line) in text.lines().enumerate().filter(|(_, line)| !line.starts_with(' ')) {
            if let Some(rest) = line.trim_start_matches("pub(crate) ").strip_prefix("fn ") {
                open = rest.split(['(', '<']).next().map(|name| (name, id));
            }
            if let Some((name, header)) = open.take_if(|_| line.ends_with('}')) {
                listing.add_function(name, header, id);
            }
        }
        listing.find_calls();
        listing
    }

    pub(super) fn line_at(&self, file: &str, number: usize) -> Option<LineId> {
        self.line_id(self.files.iter().position(|(name, _)| name == file)?, number)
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

    fn add_file(&mut self, keywords: &str, name: &str, source: &str) {
        let (file, first, mut depth) = (self.files.len(), self.lines.len(), 0usize);
        for (text, number) in highlight(source, keywords).into_iter().zip(1..) {
            let (words, mut least) = (words_of(&text), depth);
            for word in &words {
                depth = (depth + usize::from(word == "{")).saturating_sub(usize::from(word == "}"));
                least = least.min(depth);
            }
            let text = untabbed(&text);
            self.lines.push(Line { file, number, text, words, function: None, depth: least });
        }
        self.files.push((name.to_owned(), first..self.lines.len()));
    }

    fn add_function(&mut self, name: &str, header: LineId, last: LineId) {
        let leads_in = |line: &&Line| {
            let start = line.text.0.get(line.text.indent());
            let attribute = line.text.spans().any(|(_, text)| text.starts_with("#["));
            line.file == self.lines[header].file
                && line.function.is_none()
                && (attribute
                    || (line.words.is_empty() && matches!(start, Some((_, Style::Comment)))))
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
                let blanks = (INDENT * line.depth).min(40);
                line.text.0.splice(..0, std::iter::repeat_n((' ', Style::Plain), blanks));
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
mod tests;
