//! Edits that turn Borland's and Microsoft's dialects into what gcc and clang accept.

use super::draft::Draft;
use super::embedded::is_among;
use super::lex::{Kind, Token};
use super::outline::{Function, Names, QUALIFIERS, TYPE_WORDS};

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
    matches!(address, 0xB000_0000..=0xB000_FFFF | 0xB800_0000..=0xB800_7FFF)
}

/// The edits that hold for code and for the bodies of macros alike.
pub(super) fn translate_keywords(draft: &mut Draft<'_>, uses_memory: bool) {
    for at in draft.all() {
        let (before, next) = (draft.back(at, 1), draft.text(at + 1));
        let follows_type = draft.is(at.wrapping_sub(1), Kind::Word) || matches!(before, "*" | "}");
        let is_modifier = (follows_type || matches!(before, "(" | "" | ";"))
            && (next == "*" || draft.is(at + 1, Kind::Word))
            && !is_among(before, "define return");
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
            "main" if before == "void" && next == "(" => draft.replace(at - 1, "int"),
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

/// Gives `int far *` and `long far *` the step that they had on DOS.
fn narrow_pointee(draft: &mut Draft<'_>, far: usize) {
    let end = far - usize::from(draft.back(far, 1) == "(");
    let words = (0..end).rev().take_while(|&at| is_among(draft.text(at), TYPE_WORDS));
    let words: Vec<usize> = words.collect();
    let has = |word| words.iter().any(|&at| draft.text(at) == word);
    if words.is_empty() || ["char", "short", "void", "float", "double"].into_iter().any(has) {
        return;
    }
    let sign = if has("unsigned") { "unsigned" } else { "signed" };
    let size = if has("long") { "int" } else { "short" };
    words.iter().for_each(|&at| draft.replace(at, ""));
    draft.replace(words[0], format!("{sign} {size}"));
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
        let is_keyword = is_among(draft.text(name), "operator static_assert");
        if !has_type && !is_constructor && !is_keyword && is_plain_name(draft, name) {
            draft.wrap(first, first, "int ", "");
        }
    }
    for at in draft.all() {
        let is_qualifier = |at| is_among(draft.text(at), "const extern register static");
        let first = (0..at).rev().take_while(|&before| is_qualifier(before)).last();
        if first.is_some_and(|first| matches!(draft.back(first, 1), "" | ";" | "{" | "}" | ":"))
            && matches!(draft.text(at + 1), "=" | ";" | "," | "[")
            && is_plain_name(draft, at)
        {
            draft.wrap(at, at, "int ", "");
        }
    }
}
