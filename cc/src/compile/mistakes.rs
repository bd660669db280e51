//! Mistakes that throw the parser off, so that its errors point to the wrong place. They are looked
//! for once a program has failed to build.

use crate::names::Names;
use crate::report::Report;
use crate::token::{Token, TokenKind};
use crate::word::word;
use crate::workspace::{Workspace, lines};

/// A report of the first such mistake, to show in place of the errors that it caused.
pub(super) fn find(workspace: &Workspace<'_>) -> Option<Report> {
    let names = &workspace.names;
    let mut report = Report::default();
    for file in workspace.own_files() {
        if let Some(number) = line_number(&file.tokens, names) {
            report
                .error(number.span, "the line numbers of a listing have been pasted with the code")
                .help("delete the numbers, or copy the code again without them");
        } else if let Some((entity, sign)) = html_entity(&file.tokens, names) {
            report
                .error(entity.span, format!("this is how a web page's HTML writes `{sign}`"))
                .help("replace each `&lt;` with `<`, `&gt;` with `>`, `&quot;` with `\"` and `&amp;` with `&`");
        } else if let Some(semicolon) = semicolon_after_header(&file.tokens, names) {
            report
                .error(semicolon.span, "this `;` cuts the function off from its body")
                .help("remove the `;`: only a prototype has one");
        } else {
            continue;
        }
        return Some(report);
    }
    None
}

/// The first of two numbers that start lines and count up, where a statement should start.
fn line_number(tokens: &[Token], names: &Names) -> Option<Token> {
    let mut last: Option<(Token, u32)> = None;
    let mut was_directive = false;
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.starts_line) {
        let after_statement = index.checked_sub(1).is_none_or(|at| {
            was_directive
                || matches!(tokens[at].kind, word!(";") | word!("{") | word!("}") | word!(")"))
        });
        was_directive = token.kind == word!("#");
        let digits = token.text(names).split(|ch: char| !ch.is_ascii_digit()).next();
        let number = digits.and_then(|digits| digits.parse::<u32>().ok());
        let is_in_list =
            tokens.get(index + 1).is_some_and(|next| matches!(next.kind, word!(",") | word!("}")));
        match (number.filter(|_| !is_in_list), last) {
            // Empty lines may have lost their numbers.
            (Some(number), Some((first, before)))
                if (1..=3).contains(&number.wrapping_sub(before)) =>
            {
                return Some(first);
            }
            (Some(number), _) if after_statement => last = Some((*token, number)),
            _ => {}
        }
    }
    None
}

fn html_entity(tokens: &[Token], names: &Names) -> Option<(Token, char)> {
    tokens.windows(4).find_map(|four| {
        let [before, ampersand, name, end] = [0, 1, 2, 3].map(|at| four[at].text(names));
        let sign = match (before, ampersand, name, end) {
            ("include", "&", "lt", ";") => '<',
            ("include" | "(", "&", "quot", ";") => '"',
            _ => return None,
        };
        Some((four[1], sign))
    })
}

/// The `;` of `void show(); { ... }`, outside all functions.
fn semicolon_after_header(tokens: &[Token], names: &Names) -> Option<Token> {
    let mut code: Vec<Token> = Vec::new();
    for line in lines(tokens).filter(|line| line[0].kind != word!("#")) {
        code.extend(line.iter().filter(|token| token.text(names) != "const"));
    }
    let mut depth_in_function = 0usize;
    // The index of the `;` after the last header.
    let mut stray: Option<usize> = None;
    let mut start = 0;
    for (index, token) in code.iter().enumerate() {
        let previous = index.checked_sub(1).map_or(TokenKind::End, |at| code[at].kind);
        match token.kind {
            word!("{") if depth_in_function > 0 => depth_in_function += 1,
            word!("}") if depth_in_function > 0 => depth_in_function -= 1,
            _ if depth_in_function > 0 => {}
            word!("{") if previous == word!(";") => match stray {
                Some(at) if at + 1 == index || is_old_style(&code[..at]) => return Some(code[at]),
                _ => depth_in_function = 1,
            },
            word!("{") if code[start..index].iter().any(|token| token.kind == word!(")")) => {
                depth_in_function = 1
            }
            word!(";") if previous == word!(")") => {
                stray = is_header(&code[start..index], names).then_some(index);
            }
            _ => {}
        }
        if matches!(token.kind, word!(";") | word!("{") | word!("}")) {
            start = index + 1;
        }
        if matches!(token.kind, word!("{") | word!("}")) {
            stray = None;
        }
    }
    None
}

/// Whether it is more than a call or a loop, which a `}` too many may have left outside.
fn is_header(tokens: &[Token], names: &Names) -> bool {
    let Some(open) = tokens.iter().position(|token| token.kind == word!("(")) else { return false };
    let has_literal = tokens.iter().any(|token| token.kind == TokenKind::Text);
    let name = open.checked_sub(1).map_or("", |at| tokens[at].text(names));
    !has_literal && !matches!(name, "" | "if" | "for" | "while" | "switch")
}

/// Whether a header ends as `add(a, b)` does, so that the types of its parameters may follow.
fn is_old_style(code: &[Token]) -> bool {
    matches!(code, [.., before, name, _] if name.kind == TokenKind::Name && matches!(before.kind, word!("(") | word!(",")))
}
