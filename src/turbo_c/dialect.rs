//! Edits that turn Borland's and Microsoft's dialects into what gcc and clang accept.

use super::draft::Draft;
use super::embedded::is_among;
use super::outline::{Function, Names, QUALIFIERS, TYPE_WORDS};
use super::translation::OWN_SUFFIX;
use crate::program::sources::lex::{Kind, Token};

/// Ends the message about something that cannot run here.
pub(super) const UNSUPPORTED: &str = "not supported";

/// A directive or a token that stops the build, if the preprocessor does not skip it.
pub(super) fn refusal(subject: &str) -> String {
    format!("_Pragma(\"GCC error \\\"{subject} {UNSUPPORTED}\\\"\")")
}

/// Whether a program may reach video memory.
pub(super) fn uses_memory<'a>(mut code: impl Iterator<Item = Token<'a>>) -> bool {
    code.any(|token| {
        is_among(token.text, "MK_FP movedata peek peekb poke pokeb")
            || number(token.text).is_some_and(is_video_address)
    })
}

fn number(text: &str) -> Option<u32> {
    let digits = text.trim_end_matches(['l', 'L', 'u', 'U']);
    match digits.strip_prefix("0x").or_else(|| digits.strip_prefix("0X")) {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => digits.parse().ok(),
    }
}

fn is_video_address(address: u32) -> bool {
    matches!(address, 0xA000_0000..=0xA000_FFFF | 0xB000_0000..=0xB000_FFFF | 0xB800_0000..=0xB800_7FFF)
}

/// The edits that hold for code and for the bodies of macros alike.
pub(super) fn translate_keywords(draft: &mut Draft<'_>, uses_memory: bool) {
    let has_own_exit = draft
        .all()
        .any(|at| (draft.text(at), draft.text(at + 1), draft.text(at + 3)) == ("exit", "(", "{"));
    for at in draft.all() {
        let (before, next) = (draft.back(at, 1), draft.text(at + 1));
        let follows_type = draft.is(at.wrapping_sub(1), Kind::Word) || matches!(before, "*" | "}");
        let is_modifier = (follows_type || matches!(before, "(" | "" | ";" | ","))
            && (matches!(next, "*" | "") || draft.is(at + 1, Kind::Word))
            && !is_among(before, "define return ifdef");
        let is_statement = is_among(before, "; { } ) : else") && !has_own_exit;
        match draft.text(at).trim_start_matches('_') {
            "far" | "near" | "huge" | "cdecl" | "pascal" if is_modifier => {
                draft.replace(at, "");
                if uses_memory && next == "*" {
                    narrow_pointee(draft, at);
                }
            }
            "interrupt" if is_modifier || (before == "void" && next == "(") => {
                draft.replace(at, refusal("interrupt handlers are"));
            }
            "asm" if matches!(next, "{" | "(") || draft.is(at + 1, Kind::Word) => {
                draft.replace(at, refusal("inline assembly is"));
            }
            "setvect" | "getvect" | "dos_setvect" | "dos_getvect" if next == "(" => {
                draft.replace(at, refusal("interrupt handlers are"));
            }
            "exit" if (next, draft.text(at + 2)) == ("(", ")") && is_statement => {
                draft.replace(at + 1, "(0");
            }
            "main" if before == "void" && next == "(" => draft.replace(at - 1, "int"),
            "long" if next == "float" => {
                draft.replace(at, "");
                draft.replace(at + 1, "double");
            }
            "delete" if next == "[" && is_statement => {
                // The count in `delete [9] cells` is ignored. In C, `delete` may be an array.
                let close = draft.partner(at + 1).filter(|close| draft.is(close + 1, Kind::Word));
                (at + 2..close.unwrap_or(0)).for_each(|count| draft.replace(count, ""));
            }
            ":" if next == "}" => draft.wrap(at, at, "", ";"),
            text => {
                let is_cast =
                    [3, 2, 1].map(|distance| draft.back(at, distance)) == ["far", "*", ")"];
                let is_address =
                    |&address: &u32| is_video_address(address) || (is_cast && address > 0);
                if let Some(address) = number(text).filter(is_address) {
                    let linear = (address >> 16) * 16 + (address & 0xFFFF);
                    draft.replace(at, format!("((long)ts_memory + {linear})"));
                }
            }
        }
    }
}

/// Lets the parent run a loop such as `while (!kbhit());` by itself. The Console gets the same
/// calls, without a message for each.
pub(super) fn hand_over_spins(draft: &mut Draft<'_>, names: &Names<'_>) {
    const CONDITIONS: &str = "!kbhit() !_kbhit() !bioskey(1) kbhit()==0 _kbhit()==0 bioskey(1)==0";
    // The `while` of a `do` with no braces cannot be told from a loop of its own.
    if draft.all().any(|at| draft.text(at) == "do" && draft.text(at + 1) != "{") {
        return;
    }
    for at in draft.all() {
        let Some(close) = draft.partner(at + 1).filter(|_| draft.text(at) == "while") else {
            continue;
        };
        let ends_do = draft.back(at, 1) == "}"
            && draft.partner(at - 1).is_some_and(|open| draft.back(open, 1) == "do");
        let is_empty =
            matches!((draft.text(close + 1), draft.text(close + 2)), (";", _) | ("{", "}"));
        let condition: String = (at + 2..close).map(|at| draft.text(at)).collect();
        let callee = at + 2 + usize::from(condition.starts_with('!'));
        let name = draft.text(callee);
        let is_own = names.functions.contains(name) || names.macros.contains(name);
        if is_empty && !ends_do && !is_own && is_among(&condition, CONDITIONS) {
            draft.replace(callee, format!("ts_spin_on_{}", name.trim_start_matches('_')));
        }
    }
}

/// Turbo C let a prototype name a struct that is defined only later.
pub(super) fn declare_tags_early(draft: &mut Draft<'_>, functions: &[Function], names: &Names<'_>) {
    for &Function { start, name, .. } in functions.iter().filter(|found| found.body.is_none()) {
        for at in name + 2..draft.partner(name + 1).unwrap_or(0) {
            let (keyword, tag) = (draft.text(at), draft.text(at + 1));
            if is_among(keyword, "struct union") && names.tags.contains(tag) {
                draft.wrap(start, start, &format!("{keyword} {tag}{OWN_SUFFIX}; "), "");
            }
        }
    }
}

/// The names of variables and functions that later became keywords, as in `int true = 1;`.
pub(super) fn keywords_used_as_names<'a>(draft: &Draft<'a>) -> impl Iterator<Item = &'a str> {
    const NEWER: &str = "bool catch explicit export false inline mutable namespace restrict throw \
        true try typeof using";
    let is_declared = |&at: &usize| {
        is_among(draft.back(at, 1), TYPE_WORDS) && is_among(draft.text(at + 1), "= ; , [ (")
    };
    draft.all().filter(is_declared).map(|at| draft.text(at)).filter(|name| is_among(name, NEWER))
}

/// Gives `int far *` and `long far *` the step that they had on DOS.
fn narrow_pointee(draft: &mut Draft<'_>, far: usize) {
    let end = far - usize::from(draft.back(far, 1) == "(");
    let type_before = |end: usize| {
        (0..end).rev().take_while(|&at| is_among(draft.text(at), TYPE_WORDS)).collect::<Vec<_>>()
    };
    let mut written = type_before(end);
    let mut meant = written.clone();
    if written.is_empty() {
        let alias = draft.back(end, 1);
        let typedef = (0..end).find(|&at| draft.text(at) == alias && draft.text(at + 1) == ";");
        (written, meant) = (Vec::from_iter(end.checked_sub(1)), type_before(typedef.unwrap_or(0)));
    }
    let has = |word| meant.iter().any(|&at| draft.text(at) == word);
    if meant.is_empty() || ["char", "short", "void", "float", "double"].into_iter().any(has) {
        return;
    }
    let sign = if has("unsigned") { "unsigned" } else { "signed" };
    let size = if has("long") { "int" } else { "short" };
    written.iter().for_each(|&at| draft.replace(at, ""));
    draft.replace(written[0], format!("{sign} {size}"));
}

/// Writes out the `int` that Turbo C++ assumed, as in `main()` and `const rows = 25;`.
pub(super) fn add_implicit_ints(draft: &mut Draft<'_>, functions: &[Function], names: &Names<'_>) {
    let is_plain_name = |draft: &Draft<'_>, at| {
        let text = draft.text(at);
        draft.is(at, Kind::Word) && !is_among(text, TYPE_WORDS) && !names.macros.contains(text)
    };
    for &Function { start, name, class, .. } in functions {
        let owner = if draft.back(name, 1) == "::" { name.checked_sub(2) } else { class };
        let first = if draft.back(name, 1) == "::" { name.saturating_sub(2) } else { name };
        let is_constructor = owner.is_some_and(|owner| draft.text(owner) == draft.text(name));
        let has_type = (start..first).any(|at| !is_among(draft.text(at), QUALIFIERS));
        let is_conversion = draft.text(name) == "operator" && draft.is(name + 1, Kind::Word);
        let needs_none = is_constructor || is_conversion || draft.text(name) == "static_assert";
        if !has_type && !needs_none && is_plain_name(draft, name) {
            draft.wrap(first, first, "int ", "");
        }
    }
    let after_functions: Vec<usize> =
        functions.iter().filter_map(|function| Some(function.body.as_ref()?.end + 1)).collect();
    let bare_globals: Vec<usize> = (draft.outermost(draft.all()))
        .filter(|at| matches!(draft.back(*at, 1), "" | ";") || after_functions.contains(at))
        .collect();
    for at in draft.all() {
        let is_qualifier = |at| is_among(draft.text(at), "const extern register static volatile");
        let starts_declaration = |first| {
            matches!(draft.back(first, 1), "" | ";" | "{" | "}" | ":")
                || draft.back(first, 2) == "for"
        };
        let qualifiers = (0..at).rev().take_while(|&before| is_qualifier(before));
        if matches!(draft.text(at + 1), "=" | ";" | "," | "[")
            && (qualifiers.last().is_some_and(starts_declaration) || bare_globals.contains(&at))
            && is_plain_name(draft, at)
        {
            match draft.back(at, 1) {
                qualifier if is_among(qualifier, QUALIFIERS) => {
                    draft.replace(at - 1, format!("{qualifier} int"))
                }
                _ => draft.wrap(at, at, "int ", ""),
            }
        }
    }
}
