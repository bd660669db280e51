//! A file's bytes as the page's editor holds them: Unicode, with `\n` line ends.

use crate::apps::editor::text::{FileFormat, Line, split_lines};
use crate::disk::text::check_is_text;
use crate::turbo_c::sources::Encoding;

fn read(bytes: &[u8]) -> (FileFormat, Vec<Line>) {
    FileFormat::read(bytes, Encoding::of_written(bytes))
}

pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    let text = Vec::from_iter(read(bytes).1.iter().map(|line| &*line.text)).join("\n");
    check_is_text(&text).is_ok().then_some(text)
}

pub(super) fn encode(text: &str, original: &[u8]) -> Vec<u8> {
    let (format, old_lines) = read(original);
    let mut lines = split_lines(text);
    if let [first, _, ..] = &old_lines[..] {
        lines.iter_mut().filter(|line| !line.end.is_empty()).for_each(|line| line.end = first.end);
    }
    format.write(&lines).or_else(|_| format.widened().write(&lines)).unwrap_or_default()
}
