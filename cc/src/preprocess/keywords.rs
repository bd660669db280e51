//! Telling keywords from names, which depends on the dialect and on what follows.

use rustc_hash::FxHashSet;

use crate::model::Model;
use crate::names::Names;
use crate::report::Report;
use crate::token::{Kind, Token};

/// The language that a unit is read as.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    pub(crate) model: Model,
    pub(crate) is_cplusplus: bool,
}

/// Turbo C looked at this many characters of a name.
const SIGNIFICANT: usize = 32;

macro_rules! one_of {
    ($text:expr; $($word:literal)*) => {
        match $text { $($word => Some($word),)* _ => None }
    };
}

fn keyword(text: &str, is_cplusplus: bool) -> Option<&'static str> {
    let common = one_of!(text; "auto" "break" "case" "char" "const" "continue" "default" "do"
        "double" "else" "enum" "extern" "float" "for" "goto" "if" "int" "long" "register" "return"
        "short" "signed" "sizeof" "static" "struct" "switch" "typedef" "union" "unsigned" "void"
        "volatile" "while" "_Bool" "__int64" "_Generic" "_Static_assert" "_Alignof");
    match common {
        None if is_cplusplus => one_of!(text; "class" "delete" "friend" "inline" "new" "operator"
            "private" "protected" "public" "template" "this" "virtual"),
        _ => common,
    }
}

/// Recognises a word that is a keyword only where a name would make no sense, since many programs
/// have a variable called `far` or `try`. `is_variable` says that it has been used as a name
/// before. The result's flag says that Turbo C++ 3.0 did not have the keyword.
fn contextual(
    text: &str,
    [previous, next]: [Token; 2],
    is_variable: bool,
    Dialect { model, is_cplusplus }: Dialect,
) -> Option<(&'static str, bool)> {
    let before_word = next.kind == Kind::Name;
    let starts = matches!(previous.word, ";" | "{" | "}" | ":" | "") && previous.kind != Kind::Name;
    let after_type = previous.kind == Kind::Name || previous.word.starts_with(char::is_alphabetic);
    let after_type = after_type && !matches!(previous.word, "return" | "else" | "case");
    let modifies = before_word || (after_type && matches!(next.word, "*" | "&"));
    let may_end_type = matches!(previous.word, "," | "(" | "}")
        || (model.is_16_bit() && matches!(previous.word, "*" | ">"));
    let bare = text.trim_matches('_');
    let is_reserved = text.starts_with('_');
    let old = match bare {
        "far" | "near" | "huge"
            if modifies || (!is_variable && may_end_type && next.word == "*") =>
        {
            one_of!(bare; "far" "near" "huge")
        }
        "interrupt" if before_word || (after_type && next.word == "(") => Some("interrupt"),
        "pascal" | "cdecl"
            if modifies || (next.word == "(" && (is_reserved || model.is_16_bit())) =>
        {
            one_of!(bare; "pascal" "cdecl")
        }
        "stdcall" | "fastcall" | "restrict" | "loadds" | "saveregs" if is_reserved => Some("cdecl"),
        "inline" | "forceinline" if is_reserved => Some("inline"),
        "const" | "volatile" | "signed" | "typeof" if text.starts_with("__") => {
            one_of!(bare; "const" "volatile" "signed" "typeof")
        }
        "alignof" if text.starts_with("__") => Some("_Alignof"),
        "asm" if before_word || matches!(next.word, "{" | "(") => Some("asm"),
        _ => None,
    };
    let ends_operand = previous.kind != Kind::Word || matches!(previous.word, ")" | "]");
    let starts_operand = next.kind != Kind::Word || matches!(next.word, "(" | "!" | "*" | "-");
    // In C++ and in Turbo C, `int *restrict;` declares a variable.
    let starts_name = (is_cplusplus || model.is_16_bit()) && !before_word;
    let is_qualifier = matches!(previous.word, "*" | "[" | "const" | "volatile" | "static");
    let modern = match text {
        "inline" if before_word => Some("inline"),
        "restrict" if is_qualifier && !is_variable && !starts_name => Some("cdecl"),
        "typeof" if next.word == "(" && !model.is_16_bit() => Some("typeof"),
        "_Noreturn" => Some("inline"),
        _ if !is_cplusplus => None,
        "using" | "explicit" | "mutable" | "constexpr" if before_word => {
            one_of!(text; "using" "explicit" "mutable" "constexpr")
        }
        "and" | "or" if !is_variable && ends_operand && starts_operand => {
            Some(if text == "and" { "&&" } else { "||" })
        }
        "not" if !is_variable && !after_type && (next.kind != Kind::Word || next.word == "(") => {
            Some("!")
        }
        "alignof" if next.word == "(" => Some("_Alignof"),
        "static_assert" if next.word == "(" => Some("_Static_assert"),
        "typename" if before_word => Some("typename"),
        "namespace" if before_word || (starts && next.word == "{") => Some("namespace"),
        "try" if starts && next.word == "{" => Some("try"),
        "throw" if before_word || matches!(next.kind, Kind::Number | Kind::Text | Kind::Char) => {
            Some("throw")
        }
        "static_cast" | "const_cast" | "reinterpret_cast" | "dynamic_cast" if next.word == "<" => {
            one_of!(text; "static_cast" "const_cast" "reinterpret_cast" "dynamic_cast")
        }
        _ => None,
    };
    old.map(|word| (word, false)).or(modern.map(|word| (word, true)))
}

/// Turns the names that are keywords into words.
pub(super) fn mark(tokens: &mut [Token], dialect: Dialect, names: &mut Names, report: &mut Report) {
    let (mut previous, mut plain) = (Token::default(), FxHashSet::default());
    for index in 0..tokens.len() {
        let next = tokens.get(index + 1).copied().unwrap_or_default();
        let token = &mut tokens[index];
        if token.kind == Kind::Name {
            let text = &names[token.symbol];
            let found = keyword(text, dialect.is_cplusplus).map(|word| (word, false));
            match found.or_else(|| {
                contextual(text, [previous, next], plain.contains(&token.symbol), dialect)
            }) {
                Some((word, is_modern)) => {
                    (token.kind, token.word) = (Kind::Word, word);
                    if is_modern && !token.is_library {
                        report.note_modern(token.span, &format!("`{text}`"));
                    }
                }
                None if text.len() > SIGNIFICANT
                    && dialect.model.is_16_bit()
                    && !dialect.is_cplusplus =>
                {
                    let short = text[..SIGNIFICANT].to_owned();
                    token.symbol = names.intern(&short);
                }
                None => _ = plain.insert(token.symbol),
            }
        }
        previous = *token;
    }
}
