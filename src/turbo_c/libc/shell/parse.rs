//! A command line, as the shells of DOS, Windows and Unix agree on it.

/// When a command runs, given how the one before it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum When {
    #[default]
    Always,
    AfterSuccess,
    AfterFailure,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Output {
    #[default]
    Screen,
    Replace(String),
    Append(String),
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Command {
    pub(super) when: When,
    /// Without its redirections.
    pub(super) text: String,
    pub(super) output: Output,
    pub(super) hides_errors: bool,
}

/// `;` ends a command only on Unix.
pub(super) fn commands(mut line: &str, is_unix: bool) -> Vec<Command> {
    let mut all = Vec::new();
    let mut command = Command::default();
    while let Some(first) = line.chars().next() {
        let separator = match line.as_bytes() {
            [b'&', b'&', ..] => Some((When::AfterSuccess, 2)),
            [b'|', b'|', ..] => Some((When::AfterFailure, 2)),
            [b'&' | b'\n', ..] => Some((When::Always, 1)),
            [b';', ..] if is_unix => Some((When::Always, 1)),
            _ => None,
        };
        if let Some((when, length)) = separator {
            all.push(std::mem::replace(&mut command, Command { when, ..Command::default() }));
            line = &line[length..];
        } else if first == '>' {
            line = redirect(&line[1..], &mut command);
        } else {
            let is_quote = first == '"' || (first == '\'' && is_unix);
            let closing = if is_quote { line[1..].find(first) } else { None };
            let (taken, rest) = line.split_at(closing.map_or(first.len_utf8(), |at| at + 2));
            command.text.push_str(taken);
            line = rest;
        }
    }
    all.push(command);
    all.retain(|command| !command.text.trim().is_empty());
    all
}

/// Takes what follows a `>`, and returns the rest of the line.
fn redirect<'a>(line: &'a str, command: &mut Command) -> &'a str {
    let handle = [" 1", " 2"].into_iter().find(|handle| command.text.ends_with(handle));
    command.text.truncate(command.text.len() - handle.map_or(0, str::len));
    let appends = line.starts_with('>');
    let line = line.trim_start_matches(['>', ' ']);
    let (target, rest) = match line.strip_prefix('&') {
        Some(handle) => handle.split_at_checked(1).unwrap_or((handle, "")),
        None => first_word(line),
    };
    match handle {
        Some(" 2") => command.hides_errors = true,
        _ if line.starts_with('&') => {}
        _ if appends => command.output = Output::Append(target.into()),
        _ => command.output = Output::Replace(target.into()),
    }
    rest
}

/// The first word without its quotes, and the rest.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    match text.chars().next() {
        Some(quote @ ('"' | '\'')) => text[1..].split_once(quote).unwrap_or((&text[1..], "")),
        _ => text.split_at(text.find([' ', '\t', '&', ';', '>']).unwrap_or(text.len())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn separators_and_redirections_are_taken_out_unless_they_are_quoted() {
        let [first, second] = &commands(">> \"a b\" echo \"x&y\" 2>&1||cls>nul", false)[..] else {
            panic!("not two commands")
        };
        assert_eq!((first.text.trim(), first.hides_errors), ("echo \"x&y\"", true));
        assert_eq!(first.output, Output::Append("a b".into()));
        assert_eq!((second.when, &*second.text), (When::AfterFailure, "cls"));
        assert_eq!([false, true].map(|is_unix| commands("a; b", is_unix).len()), [1, 2]);
    }
}
