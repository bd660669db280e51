//! Telling keywords from names, which depends on the dialect and on what follows.

use rustc_hash::FxHashSet;

use crate::model::Model;
use crate::names::{Names, SymbolSet};
use crate::report::Report;
use crate::token::{Token, TokenKind};
use crate::word::{Word, word};

/// The language that a unit is read as.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    pub(crate) model: Model,
    pub(crate) is_cplusplus: bool,
}

/// Turbo C looked at this many characters of a name.
const SIGNIFICANT: usize = 32;

/// What [`Candidate`] knows besides the keywords, without underscores around.
const OTHER_WORDS: &str = "stdcall fastcall loadds saveregs forceinline alignof Thread_local thread \
    Noreturn and or not xor bitand bitor compl not_eq and_eq or_eq xor_eq consteval constinit \
    static_assert Cdecl CType FAR FARFUNC export";

/// What the text of a name says of it.
#[derive(Clone, Copy)]
enum Spelling {
    Plain,
    Keyword(Word),
    CplusplusKeyword(Word),
    /// It may be a keyword in some places, or be too long.
    Doubtful,
}

/// That of each symbol, so that few names are looked at more than once.
pub(super) struct Spellings {
    by_symbol: Vec<Spelling>,
    other_words: FxHashSet<&'static str>,
}

impl Default for Spellings {
    fn default() -> Self {
        Self { by_symbol: Vec::new(), other_words: OTHER_WORDS.split(' ').collect() }
    }
}

/// A name that may be a keyword. Many programs have a variable called `far` or `try`, so such a
/// word is a keyword only where a name would make no sense.
struct Candidate<'a> {
    text: &'a str,
    previous: TokenKind,
    next: TokenKind,
    /// `(*` follows, as in `void far (*handler)()`.
    is_before_pointer: bool,
    /// It has been used as a name before.
    is_variable: bool,
    dialect: Dialect,
}

impl Candidate<'_> {
    fn is_before_name(&self) -> bool {
        self.next == TokenKind::Name
    }

    fn is_after_type(&self) -> bool {
        match self.previous {
            word!("return") | word!("else") | word!("case") | word!("do") => false,
            previous => previous == TokenKind::Name || previous.is_keyword(),
        }
    }

    /// A keyword of Turbo C, with any underscores, or another compiler's name for one.
    fn old_keyword(&self) -> Option<TokenKind> {
        let Self { text, previous, next, is_before_pointer, is_variable, dialect } = *self;
        let is_16_bit = dialect.model.is_16_bit();
        let modifies = self.is_before_name()
            || (self.is_after_type()
                && (is_before_pointer || matches!(next, word!("*") | word!("&"))));
        let may_end_type = match previous {
            word!(",") | word!("(") | word!("}") => true,
            word!("*") | word!(">") => is_16_bit,
            _ => false,
        };
        let bare = text.trim_matches('_');
        let is_reserved = text.starts_with('_');
        let is_gcc = text.starts_with("__");
        let is_keyword = match bare {
            "far" | "near" | "huge" => {
                modifies
                    || (!is_variable && may_end_type && (is_before_pointer || next == word!("*")))
            }
            "interrupt" => self.is_before_name() || (self.is_after_type() && next == word!("(")),
            "pascal" | "cdecl" => modifies || (next == word!("(") && (is_reserved || is_16_bit)),
            "asm" => self.is_before_name() || matches!(next, word!("{") | word!("(")),
            "restrict" => is_reserved,
            "const" | "volatile" | "signed" | "typeof" => is_gcc,
            "stdcall" | "fastcall" | "loadds" | "saveregs" if is_reserved => {
                return Some(word!("cdecl"));
            }
            // Borland's headers define these, and they change nothing in a program for DOS.
            "Cdecl" | "CType" | "FAR" | "FARFUNC" | "export" if is_reserved && modifies => {
                return Some(word!("cdecl"));
            }
            "inline" | "forceinline" if is_reserved => return Some(word!("inline")),
            "alignof" if is_gcc => return Some(word!("_Alignof")),
            _ => false,
        };
        if is_keyword {
            Word::contextual_keyword(bare).or(Word::c_keyword(bare)).map(TokenKind::Word)
        } else {
            None
        }
    }

    /// A keyword that Turbo C++ 3.0 did not have.
    fn modern_keyword(&self) -> Option<TokenKind> {
        let Self { text, previous, next, is_variable, dialect, .. } = *self;
        let is_keyword = match text {
            "inline" if self.is_before_name() => return Some(word!("inline")),
            "thread_local" | "_Thread_local" | "__thread" if self.is_before_name() => {
                return Some(word!("thread_local"));
            }
            "_Noreturn" => return Some(word!("inline")),
            "restrict" => {
                // In C++ and in Turbo C, `int *restrict;` declares a variable.
                let is_declared =
                    (dialect.is_cplusplus || dialect.model.is_16_bit()) && !self.is_before_name();
                let is_qualifier = matches!(
                    previous,
                    word!("*") | word!("[") | word!("const") | word!("volatile") | word!("static")
                );
                is_qualifier && !is_variable && !is_declared
            }
            "typeof" => next == word!("(") && !dialect.model.is_16_bit(),
            _ if !dialect.is_cplusplus => false,
            "and" | "or" | "not" if !is_variable => return self.operator(),
            "xor" | "bitand" | "bitor" | "compl" | "not_eq" | "and_eq" | "or_eq" | "xor_eq"
                if !is_variable && !dialect.model.is_16_bit() =>
            {
                return self.operator();
            }
            "consteval" if self.is_before_name() => return Some(word!("constexpr")),
            // It only asks for a check, and `inline` changes nothing for a variable.
            "constinit" if self.is_before_name() => return Some(word!("inline")),
            "alignof" if next == word!("(") => return Some(word!("_Alignof")),
            "static_assert" if next == word!("(") => return Some(word!("_Static_assert")),
            "explicit" | "mutable" | "constexpr" => self.is_before_name(),
            "using" => self.is_before_name() || next == word!("::"),
            "typename" => {
                let starts_parameter = matches!(previous, word!("<") | word!(",") | word!(">"))
                    && !is_variable
                    && !dialect.model.is_16_bit();
                self.is_before_name() || next == word!("::") || starts_parameter
            }
            "namespace" => {
                previous == word!("using") || self.is_before_name() || self.starts_block()
            }
            "try" if next == word!(":") => previous == word!(")"),
            "try" => {
                next == word!("{")
                    && !matches!(
                        previous,
                        word!("struct") | word!("class") | word!("union") | word!("enum")
                    )
            }
            "decltype" => next == word!("("),
            "throw" => matches!(
                next,
                TokenKind::Name | TokenKind::Number | TokenKind::Text | TokenKind::Char
            ),
            "static_cast" | "const_cast" | "reinterpret_cast" | "dynamic_cast" => {
                next == word!("<")
            }
            _ => false,
        };
        if is_keyword { Word::contextual_keyword(text).map(TokenKind::Word) } else { None }
    }

    fn starts_block(&self) -> bool {
        let starts_statement = matches!(
            self.previous,
            word!(";") | word!("{") | word!("}") | word!(":") | TokenKind::End
        );
        starts_statement && self.next == word!("{")
    }

    /// `and`, `or`, `not` and their kin.
    fn operator(&self) -> Option<TokenKind> {
        let Self { previous, next, .. } = *self;
        let ends_operand = !previous.is_word()
            || matches!(
                previous,
                word!(")") | word!("]") | word!("++") | word!("--") | word!("this")
            );
        let starts_primary = !next.is_word() || next == word!("(");
        let starts_operand = starts_primary
            || matches!(
                next,
                word!("!")
                    | word!("*")
                    | word!("-")
                    | word!("~")
                    | word!("&")
                    | word!("++")
                    | word!("--")
                    | word!("::")
            );
        let is_prefix = !self.is_after_type()
            && (starts_primary || (starts_operand && !self.dialect.model.is_16_bit()));
        match self.text {
            "not" => is_prefix.then_some(word!("!")),
            "compl" => is_prefix.then_some(word!("~")),
            _ if !ends_operand || !starts_operand => None,
            "and" => Some(word!("&&")),
            "or" => Some(word!("||")),
            "xor" => Some(word!("^")),
            "bitand" => Some(word!("&")),
            "bitor" => Some(word!("|")),
            "not_eq" => Some(word!("!=")),
            "and_eq" => Some(word!("&=")),
            "or_eq" => Some(word!("|=")),
            _ => Some(word!("^=")),
        }
    }
}

impl Spellings {
    fn of(&self, text: &str) -> Spelling {
        let bare = text.trim_matches('_');
        let groups = [Word::c_keyword, Word::cplusplus_keyword, Word::contextual_keyword];
        if let Some(word) = Word::c_keyword(text) {
            Spelling::Keyword(word)
        } else if let Some(word) = Word::cplusplus_keyword(text) {
            Spelling::CplusplusKeyword(word)
        } else if text.len() > SIGNIFICANT
            || groups.iter().any(|keyword| keyword(bare).is_some())
            || self.other_words.contains(bare)
        {
            Spelling::Doubtful
        } else {
            Spelling::Plain
        }
    }

    /// Turns the names that are keywords into words.
    pub(super) fn mark(
        &mut self,
        tokens: &mut [Token],
        dialect: Dialect,
        names: &mut Names,
        report: &mut Report,
    ) {
        for text in names.since(self.by_symbol.len()) {
            self.by_symbol.push(self.of(text));
        }
        let mut variables = SymbolSet::default();
        for index in 0..tokens.len() {
            let token = &mut tokens[index];
            if token.kind != TokenKind::Name {
                continue;
            }
            match self.by_symbol[token.symbol.index()] {
                Spelling::Plain => {}
                Spelling::Keyword(word) => token.kind = TokenKind::Word(word),
                Spelling::CplusplusKeyword(word) if dialect.is_cplusplus => {
                    token.kind = TokenKind::Word(word)
                }
                _ => mark_doubtful(tokens, index, &mut variables, dialect, names, report),
            }
        }
    }
}

/// `variables` are the doubtful words that have been used as names.
fn mark_doubtful(
    tokens: &mut [Token],
    index: usize,
    variables: &mut SymbolSet,
    dialect: Dialect,
    names: &mut Names,
    report: &mut Report,
) {
    let previous = tokens[..index].last().map_or(TokenKind::End, |token| token.kind);
    let ahead = |by: usize| tokens.get(index + by).map_or(TokenKind::End, |token| token.kind);
    let next = ahead(1);
    let is_before_pointer = next == word!("(") && ahead(2) == word!("*");
    let token = &mut tokens[index];
    let text = &names[token.symbol];
    let is_variable = variables.contains(token.symbol);
    let candidate = Candidate { text, previous, next, is_before_pointer, is_variable, dialect };
    if let Some(kind) = candidate.old_keyword() {
        token.kind = kind;
    } else if let Some(kind) = candidate.modern_keyword() {
        token.kind = kind;
        if !token.is_library {
            report.note_modern(token.span, &format!("`{text}`"));
        }
    } else if text.len() > SIGNIFICANT && dialect.model.is_16_bit() && !dialect.is_cplusplus {
        let short = text[..SIGNIFICANT].to_owned();
        token.symbol = names.intern(&short);
    } else {
        variables.insert(token.symbol);
    }
}
