//! Makes each call say which line it is on, for `compare`.

use std::collections::BTreeSet;
use std::ops::Range;

use super::draft::Draft;
use super::embedded::{self, is_among};
use super::outline::{Names, QUALIFIERS, TYPE_WORDS};
use crate::program::sources::lex::{self, Kind};

const MARK: &str = "(ts_mark(__FILE__, __LINE__), ";

/// The console's functions that are not in conio.h, dos.h or windows.h.
const STANDARD_CALLS: &str = "Sleep _getch _getche _kbhit _putch clock fflush fprintf fputs getchar \
    gets gettext printf putchar puts rand random randomize scanf scanf_s sleep srand system time \
    usleep wprintf WriteConsoleA WriteConsoleOutputCharacterA WriteConsoleOutputCharacterW";

/// The functions whose calls are marked.
pub(super) fn callees<'a>(names: &Names<'a>) -> BTreeSet<&'a str> {
    let mut callees: BTreeSet<&str> = STANDARD_CALLS.split_ascii_whitespace().collect();
    for (path, text) in embedded::FILES {
        if is_among(path, "include/conio.h include/dos.h include/windows.h") {
            let code: Vec<_> = lex::all_code(text).collect();
            let calls =
                code.windows(2).filter(|pair| pair[0].kind == Kind::Word && pair[1].text == "(");
            callees.extend(calls.map(|pair| pair[0].text));
        }
    }
    callees.extend(&names.functions);
    callees.retain(|name| {
        !names.macros.contains(name)
            && !names.tags.contains(name)
            && !is_among(name, TYPE_WORDS)
            && !is_among(name, "sizeof MK_FP FP_SEG FP_OFF")
    });
    callees
}

/// Marks the calls in the body of a function or a macro.
pub(super) fn mark_calls(draft: &mut Draft<'_>, body: Range<usize>, callees: &BTreeSet<&str>) {
    for at in body.clone() {
        let name = draft.text(at);
        let last = match draft.text(at + 1) {
            "(" if callees.contains(name) => draft.partner(at + 1),
            "<<" | ">>" if matches!(name, "cout" | "cin") => Some(at),
            _ => None,
        };
        if let Some(last) = last
            && let Some(first) = start_of_callee(draft, at).filter(|&first| first >= body.start)
            && !is_declared(draft, body.start..first)
        {
            draft.wrap(first, last, MARK, ")");
        }
    }
}

/// Where an expression such as `game.snakes[0].draw` starts, if it is that simple.
fn start_of_callee(draft: &Draft<'_>, mut name: usize) -> Option<usize> {
    while matches!(draft.back(name, 1), "." | "->" | "::") {
        name = name.checked_sub(2)?;
        while draft.text(name) == "]" {
            name = draft.partner(name)?.checked_sub(1)?;
        }
        if !draft.is(name, Kind::Word) || is_among(draft.text(name), "return else do") {
            return None;
        }
    }
    Some(name)
}

/// Whether the name that follows `before` is being declared, as in `void draw(), *find();`.
fn is_declared(draft: &Draft<'_>, before: Range<usize>) -> bool {
    let is_type = |at| draft.is(at, Kind::Word) && !is_among(draft.text(at), "return else do");
    let Some(last) = before.clone().last() else { return false };
    match draft.text(last) {
        "##" | "#" | "~" => true,
        "*" | "&" | "," => {
            let statement =
                before.rev().take_while(|&at| !matches!(draft.text(at), ";" | "{" | "}"));
            let first = statement.last().unwrap_or(last);
            let opener = draft.text(first);
            let starts_with_type = is_type(first)
                && (is_among(opener, TYPE_WORDS)
                    || is_among(opener, QUALIFIERS)
                    || draft.is(first + 1, Kind::Word)
                    || draft.text(first + 1) == "*");
            starts_with_type && !(first..last).any(|at| draft.text(at) == "=")
        }
        _ => is_type(last),
    }
}

#[cfg(test)]
mod tests {
    use super::MARK;
    use crate::program::Sources;
    use crate::turbo_c::translation::{OWN_SUFFIX, Translation};

    /// The marked copy, with `«` for the start of a mark.
    fn marked(text: &str) -> String {
        let sources = Sources::embedded("main.c", text);
        let copy = Translation::new(&sources, true).copies().remove(0);
        copy.replace(MARK, "«").replace(OWN_SUFFIX, "").trim_end().to_owned()
    }

    #[test]
    fn calls_are_marked_and_declarations_are_not() {
        assert_eq!(
            marked("int f(); int f() { void a(), *f(); int n = 2 * f(); return abs(f()); }"),
            "int f(); int f() { void a(), *f(); int n = 2 * «f()); return abs(«f())); }"
        );
        assert_eq!(
            marked("#define KEY(k) (kbhit() && getch() == k)\nmain() { if (KEY(1)) clrscr(); }"),
            "#define KEY(k) («kbhit()) && «getch()) == k) \nmain() { if (KEY(1)) «clrscr()); }"
        );
        assert_eq!(
            marked("struct S { void go() {} }; main() { S s[1]; s[0].go(); std::cout << 1; }"),
            "struct S { void go() {} }; main() { S s[1]; «s[0].go()); «std::cout) << 1; }"
        );
    }
}
