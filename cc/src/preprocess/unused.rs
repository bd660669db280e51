//! Leaving out the declarations that a unit has no use for. They are most of its tokens: a source
//! includes hundreds of functions, and calls a few.
//!
//! A function of the library goes if nothing that stays spells its name. So does a prototype of the
//! program's own, once an earlier unit has had it checked.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHasher};

use super::outline::{self, Item};
use super::{Preprocessed, Preprocessor};
use crate::names::{Names, Symbol, SymbolSet};
use crate::token::{Token, TokenKind};
use crate::word::word;

/// The functions of the library that the compiler calls by itself.
const IMPLIED: &str = "__start __pure_virtual __new __new_or_null __delete __out_of_memory \
    __new_thrown __free_thrown __throw __rethrow __set_handled __end_catch __type_info \
    __checked_cast __three_way __lock_static __unlock_static __destroy_at_exit get";

const IMPLIED_BY_ASSEMBLY: [&str; 7] =
    ["geninterrupt", "inport", "inportb", "outport", "outportb", "disable", "enable"];

/// For the hash of each of the program's own prototypes, the unit that keeps it.
pub(super) type Checked = FxHashMap<u64, u32>;

/// A declaration that stays only if its name is spelt.
struct Optional {
    range: Range<usize>,
    name: Symbol,
    /// A call of `sqrt` may go to `sqrtf` or `sqrtl`, and one of `DeleteFile` to `DeleteFileW`.
    stem: Symbol,
    is_library: bool,
}

impl Optional {
    fn is_in(&self, spelt: &SymbolSet) -> bool {
        spelt.contains(self.name) || spelt.contains(self.stem)
    }
}

fn is_for_assembly(function: &str) -> bool {
    function.starts_with("__asm_") || IMPLIED_BY_ASSEMBLY.contains(&function)
}

/// Whether a function of the library stays for the compiler's own calls.
pub(crate) fn is_implied(function: &str) -> bool {
    IMPLIED.split(' ').any(|known| known == function) || is_for_assembly(function)
}

fn names_in(tokens: &[Token]) -> impl Iterator<Item = Symbol> {
    tokens.iter().filter(|token| token.kind == TokenKind::Name).map(|token| token.symbol)
}

fn stem_of(name: Symbol, names: &Names) -> Symbol {
    names[name].strip_suffix(['f', 'l', 'W']).and_then(|stem| names.find(stem)).unwrap_or(name)
}

impl Preprocessor<'_, '_> {
    /// The tokens without the unused declarations. `unit` tells this unit from the others.
    pub(super) fn without_unused(&mut self, tokens: &[Token], unit: u32) -> Vec<Token> {
        let (mut unused, mut spelt) = self.optional_declarations(tokens, unit);
        // A function mostly calls those above it, so this seldom takes more than two rounds.
        let mut count = usize::MAX;
        unused.reverse();
        while unused.len() < count {
            count = unused.len();
            unused.retain(|optional| {
                let is_used = optional.is_in(&spelt);
                if is_used {
                    spelt.extend(names_in(&tokens[optional.range.clone()]));
                }
                !is_used
            });
        }
        unused.reverse();
        self.unit.leave_out(&unused, tokens)
    }

    /// With the names that all other declarations spell.
    fn optional_declarations(&mut self, tokens: &[Token], unit: u32) -> (Vec<Optional>, SymbolSet) {
        let names = &self.workspace.names;
        let is_cplusplus = self.dialect.is_cplusplus;
        let mut optionals = Vec::new();
        let mut spelt = SymbolSet::default();
        spelt.extend(IMPLIED.split(' ').filter_map(|name| names.find(name)));
        spelt.extend(self.unit.hooks.iter().map(|hook| hook.function.symbol));
        // Those that have been declared so far.
        let mut functions = SymbolSet::default();
        let mut types = SymbolSet::default();
        for Item { range, function } in outline::items(tokens) {
            let item = &tokens[range.clone()];
            let Some(at) = function else {
                types.extend(outline::type_names(item, is_cplusplus));
                spelt.extend(names_in(item));
                continue;
            };
            let name = item[at].symbol;
            let is_library = item[0].is_library && !self.workspace.sources.is_users(item[0].span);
            let is_first = functions.insert(name);
            if is_library {
                optionals.push(Optional { range, name, stem: stem_of(name, names), is_library });
            } else if is_first
                && is_plain_prototype(item, &types)
                && *self.shared.checked.entry(hash(item, is_cplusplus)).or_insert(unit) != unit
            {
                optionals.push(Optional { range, name, stem: name, is_library });
            } else {
                spelt.extend(names_in(item));
            }
        }
        if tokens.iter().any(|token| token.kind == word!("asm")) {
            let all = optionals.iter().map(|optional| optional.name);
            spelt.extend(all.filter(|&name| is_for_assembly(&names[name])));
        }
        (optionals, spelt)
    }
}

impl Preprocessed {
    /// Copies the tokens between the declarations, which are in order.
    fn leave_out(&mut self, unused: &[Optional], tokens: &[Token]) -> Vec<Token> {
        let removed: usize = unused.iter().map(|optional| optional.range.len()).sum();
        let mut kept = Vec::with_capacity(tokens.len() - removed);
        let mut layouts = self.layouts.iter_mut().map(|(from, _)| from).peekable();
        let mut next = 0;
        for &Optional { ref range, name, is_library, .. } in unused {
            while let Some(from) = layouts.next_if(|from| **from < range.end) {
                *from = kept.len() + range.start.min(*from) - next;
            }
            kept.extend_from_slice(&tokens[next..range.start]);
            next = range.end;
            self.other_names.push(name);
            if !is_library {
                self.declared.extend(declared_by(&tokens[range.clone()]));
            }
        }
        for from in layouts {
            *from -= removed;
        }
        kept.extend_from_slice(&tokens[next..]);
        kept
    }
}

fn hash(item: &[Token], is_cplusplus: bool) -> u64 {
    let mut hasher = FxHasher::default();
    (item[0].span, is_cplusplus).hash(&mut hasher);
    for token in item {
        (token.kind, token.symbol).hash(&mut hasher);
    }
    hasher.finish()
}

/// Whether the middle one of three tokens of a prototype is the name of its function or of a
/// parameter.
fn is_declared(three: &[Token]) -> bool {
    three[1].kind == TokenKind::Name
        && matches!(three[2].kind, word!("(") | word!(")") | word!(",") | word!("["))
        && !matches!(three[0].kind, word!("(") | word!(",") | word!("const"))
        && !outline::starts_tag(three[0].kind)
}

fn declared_by(prototype: &[Token]) -> impl Iterator<Item = Symbol> {
    prototype.windows(3).filter(|three| is_declared(three)).map(|three| three[1].symbol)
}

/// Whether a function's declaration is a prototype that is right in every unit if it is in one: it
/// has no expressions, and names no other `types` than these.
fn is_plain_prototype(item: &[Token], types: &SymbolSet) -> bool {
    let is_plain = |three: &[Token]| match three[1].kind {
        TokenKind::Name => {
            is_declared(three)
                || outline::starts_tag(three[0].kind)
                || types.contains(three[1].symbol)
        }
        word!("[") => matches!(three[2].kind, word!("]") | TokenKind::Number),
        TokenKind::Number => three[0].kind == word!("[") && three[2].kind == word!("]"),
        word!("(") | word!(")") | word!("]") | word!(",") | word!("...") => true,
        kind => outline::is_in_type(kind),
    };
    item[item.len() - 1].kind == word!(";")
        && (item[0].kind != TokenKind::Name || types.contains(item[0].symbol))
        && item.windows(3).all(is_plain)
}
