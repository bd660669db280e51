//! Source files, and places in them.

use std::sync::Arc;

use crate::diagnostic::Place;

/// A file's decoded text, with `\n` line ends.
#[derive(Clone, Debug)]
pub struct Source {
    /// As messages and `__FILE__` show it.
    pub name: String,
    /// The whole text.
    pub text: Arc<str>,
}

/// A file's name without its folders, and without the `.txt` that Notepad adds to `A.C`.
pub(crate) fn plain_name(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    match name.rsplit_once('.') {
        Some((rest, last)) if last.eq_ignore_ascii_case("txt") => rest,
        _ => name,
    }
}

/// The extension that says what a source is, in lower case: `cpp` for `A.CPP` and `a.cpp.txt`.
pub fn extension(path: &str) -> String {
    plain_name(path).rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}

/// A range of bytes in a [`SourceMap`], which lays all files end to end. The default span is in no
/// file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    /// From the start of this to the end of `last`, if that follows it.
    pub(crate) fn to(self, last: Self) -> Self {
        Self { start: self.start, end: self.end.max(last.end) }
    }

    pub(crate) fn just_after(self) -> Self {
        Self { start: self.end, end: self.end }
    }
}

#[derive(Debug)]
pub(crate) struct File {
    pub(crate) source: Source,
    pub(crate) is_library: bool,
    pub(crate) start: u32,
    /// Where each line starts in the text.
    lines: Vec<u32>,
}

impl File {
    /// How many bytes of its line stand before a position.
    pub(crate) fn offset_in_line(&self, position: u32) -> usize {
        (position - self.start - self.lines[self.line_at(position) - 1]) as usize
    }
    /// Counts from 1.
    pub(crate) fn line_at(&self, position: u32) -> usize {
        self.lines.partition_point(|&start| start <= position - self.start)
    }
}

#[derive(Debug, Default)]
pub(crate) struct SourceMap {
    files: Vec<File>,
}

impl SourceMap {
    /// Returns the position of the file's first byte.
    pub(crate) fn add(&mut self, source: Source, is_library: bool) -> u32 {
        let start = self.files.last().map_or(0, |last| last.start + last.source.text.len() as u32);
        let ends = source.text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let lines = std::iter::once(0).chain(ends).collect();
        // The gap keeps the end of one file apart from the start of the next.
        self.files.push(File { source, is_library, start: start + 1, lines });
        start + 1
    }

    pub(crate) fn users_files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| !file.is_library)
    }

    pub(crate) fn file(&self, span: Span) -> Option<&File> {
        self.files[..self.files.partition_point(|file| file.start <= span.start)].last()
    }

    /// Whether the user wrote it, and not the library or the compiler.
    pub(crate) fn is_users(&self, span: Span) -> bool {
        self.file(span).is_some_and(|file| !file.is_library)
    }

    pub(crate) fn line(&self, span: Span) -> usize {
        self.file(span).map_or(0, |file| file.line_at(span.start))
    }

    /// How far a token that starts its line is indented, with a tab as four spaces.
    pub(crate) fn indent(&self, span: Span) -> usize {
        let Some(file) = self.file(span) else { return 0 };
        let before =
            file.source.text.as_bytes().iter().take((span.start - file.start) as usize).rev();
        let blanks = before.take_while(|byte| matches!(byte, b' ' | b'\t'));
        blanks.map(|&byte| if byte == b'\t' { 4 } else { 1 }).sum()
    }

    /// The text, as far as its first line goes.
    pub(crate) fn text(&self, span: Span) -> &str {
        let Some(file) = self.file(span) else { return "" };
        let rest = file.source.text.get((span.start - file.start) as usize..).unwrap_or_default();
        let text = rest.get(..(span.end - span.start) as usize).unwrap_or(rest);
        text.lines().next().unwrap_or_default()
    }

    pub(crate) fn place(&self, span: Span) -> Option<Place> {
        let file = self.file(span)?;
        let line = file.line_at(span.start);
        let start = file.lines[line - 1];
        let source_line = file.source.text[start as usize..].lines().next().unwrap_or_default();
        let before = source_line.get(..(span.start - file.start - start) as usize);
        Some(Place {
            file: file.source.name.clone(),
            line,
            column: before.unwrap_or(source_line).chars().count() + 1,
            width: self.text(span).chars().count().max(1),
            source_line: source_line.to_owned(),
        })
    }
}
