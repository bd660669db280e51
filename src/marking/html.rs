//! The class as one page that needs no other file and has no script.
//!
//! All of a user's text enters the page through [`escape`], as an element's text.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use turbosnake_cc::Diagnostic;

use super::trial::Trial;
use super::{Case, Grade};
use crate::capture::cropped_png;
use crate::screen::Screen;

/// The page shows at most this much of a transcript: its start and its end.
const SHOWN_BYTES: usize = 6000;
const MOST_MESSAGES: usize = 30;

/// The page being written. Each program's details go to a temporary file, because the summary above
/// them can only be written last.
pub(crate) struct Page {
    spool: File,
    /// Where each entry's details are in the spool.
    parts: Vec<Range<u64>>,
}

impl Page {
    pub(crate) fn new(entries: usize) -> io::Result<Self> {
        Ok(Self { spool: tempfile::tempfile()?, parts: vec![0..0; entries] })
    }

    pub(crate) fn add(&mut self, index: usize, details: &str) -> io::Result<()> {
        let start = self.spool.stream_position()?;
        self.parts[index] = start..start + details.len() as u64;
        self.spool.write_all(details.as_bytes())
    }

    pub(crate) fn write(
        mut self,
        class: &str,
        cases: &[Case],
        grades: &[Grade],
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (class, style) = (escape(class), include_str!("page.css"));
        let perfect = grades.iter().filter(|grade| grade.cause.is_none()).count();
        writeln!(
            out,
            "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n\
             <meta name=viewport content='width=device-width, initial-scale=1'>\n\
             <meta http-equiv=Content-Security-Policy \
             content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n\
             <title>Marks: {class}</title>\n<style>\n{style}</style>\n<h1 id=top>Marks: {class}</h1>\n\
             <p>{perfect} of {} programs passed every case.</p>\n{}",
            grades.len(),
            summary(cases, grades),
        )?;
        for (index, part) in self.parts.iter().enumerate() {
            writeln!(out, "<section id=p{index}>")?;
            self.spool.seek(SeekFrom::Start(part.start))?;
            io::copy(&mut (&self.spool).take(part.end - part.start), out)?;
            writeln!(out, "</section>")?;
        }
        writeln!(out, "</html>")
    }
}

fn escape(text: &str) -> String {
    let text = text.replace(|ch: char| ch.is_control() && !ch.is_whitespace(), "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The CSS class and the symbol of a verdict. The symbol is for readers who cannot tell the colours
/// apart.
fn verdict(passed: bool) -> (&'static str, char) {
    if passed { ("pass", '✓') } else { ("fail", '✗') }
}

fn summary(cases: &[Case], grades: &[Grade]) -> String {
    let mut html = String::from("<ul class=cases>\n");
    for (index, case) in cases.iter().enumerate() {
        let passed = grades.iter().filter(|grade| grade.passes[index]).count();
        html += &format!("<li>Case {}: <b>{passed}</b> passed\n", escape(&case.name));
    }
    html += "</ul>\n<table>\n<tr><th>Program<th>Passed<th>Cases<th>First failure\n";
    for (index, grade) in grades.iter().enumerate() {
        let marks = cases.iter().zip(&grade.passes).map(|(case, &passed)| {
            let (class, sign) = verdict(passed);
            format!("<i class={class} title=\"{}\">{sign}</i>", escape(&case.name))
        });
        html += &format!(
            "<tr><td><a href=#p{index}>{}</a><td>{}/{}<td>{}<td>{}\n",
            escape(&grade.entry.label()),
            grade.passed(),
            cases.len(),
            marks.collect::<String>(),
            escape(grade.cause.as_deref().unwrap_or_default()),
        );
    }
    html + "</table>\n<p>In a transcript, <kbd>this</kbd> was typed, <mark>this</mark> was \
            expected, and <del>this</del> failed the case.</p>"
}

/// One program's part of the page. `cases` is made by [`case`].
pub(super) fn details(grade: &Grade, messages: &[Diagnostic], cases: &str) -> String {
    let mut html = format!(
        "<h2><span>{}</span> <b class={}>{}/{}</b> <a href=#top>Class</a></h2>\n",
        escape(&grade.entry.label()),
        verdict(grade.cause.is_none()).0,
        grade.passed(),
        grade.passes.len()
    );
    if let Some(cause) = grade.cause.as_ref().filter(|_| cases.is_empty() && messages.is_empty()) {
        html += &format!("<p>{}</p>\n", escape(cause));
    }
    for message in messages.iter().take(MOST_MESSAGES) {
        let text = escape(&grade.entry.shorten_paths(&message.to_string()));
        let (heading, rest) = text.split_once('\n').unwrap_or((&text, ""));
        html += &format!("<div class=message><p>{heading}</p><pre>{rest}</pre></div>\n");
    }
    html + cases
}

pub(super) fn case(case: &Case, trial: &Trial, cause: Option<&str>, is_open: bool) -> String {
    let (class, sign) = verdict(cause.is_none());
    format!(
        "<details{}><summary><i class={class}>{sign}</i> Case {}: {}</summary>\n<div class=run>\
         <div><h3>Transcript</h3><pre>\n{}</pre><h3>Expected</h3><pre>\n{}</pre></div>\
         <div><h3>Last screen</h3>{}</div></div></details>\n",
        if is_open { " open" } else { "" },
        escape(&case.name),
        escape(cause.unwrap_or("passed")),
        transcript(trial),
        escape(&case.output.chars().take(SHOWN_BYTES).collect::<String>()),
        picture(&trial.screen),
    )
}

fn transcript(trial: &Trial) -> String {
    let printout = trial.printout.borrow();
    let (text, mut echoes) = (printout.printed(), printout.echoes().iter().peekable());
    let (mut matches, offence) =
        (trial.comparison.matches.iter().peekable(), &trial.comparison.offence);
    let left_out = SHOWN_BYTES * 2 / 3..text.len().saturating_sub(SHOWN_BYTES / 3);
    let mut pieces: Vec<(&str, String)> = Vec::new();
    let mut push = |tag: &'static str, text: &str| match pieces.last_mut() {
        Some((last, piece)) if *last == tag => {
            piece.push_str(if tag == "small" { "" } else { text })
        }
        _ => pieces.push((tag, text.to_owned())),
    };
    for (at, ch) in text.char_indices().chain([(text.len(), '\n')]) {
        let echo = echoes.next_if(|(position, _)| *position <= at);
        while matches.next_if(|span| span.end <= at).is_some() {}
        if left_out.contains(&at) {
            push("small", "\n(the middle is left out)\n");
            continue;
        }
        echo.into_iter().for_each(|(_, typed)| push("kbd", typed));
        let tag = match matches.peek() {
            _ if offence.as_ref().is_some_and(|span| span.contains(&at)) => "del",
            Some(span) if span.contains(&at) => "mark",
            _ => "",
        };
        push(tag, ch.encode_utf8(&mut [0; 4]));
    }
    let element = |(tag, text): &(&str, String)| match *tag {
        "" => escape(text),
        _ => format!("<{tag}>{}</{tag}>", escape(text)),
    };
    pieces.iter().map(element).collect::<String>().trim_end().to_owned()
}

fn picture(screen: &Screen) -> String {
    match cropped_png(screen) {
        Some(png) => {
            let data = BASE64_STANDARD.encode(png);
            format!("<img alt='The last screen' src='data:image/png;base64,{data}'>")
        }
        None => format!("<pre>\n{}</pre>", escape(screen.text().trim_end())),
    }
}
