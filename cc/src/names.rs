//! Each distinct spelling of a token, stored once.

use std::rc::Rc;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Symbol(u32);

impl Symbol {
    /// The empty text, for what has no name.
    pub(crate) const NONE: Self = Self(0);
}

pub(crate) struct Names {
    texts: Vec<Rc<str>>,
    symbols: FxHashMap<Rc<str>, Symbol>,
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Self { texts: Vec::new(), symbols: FxHashMap::default() };
        names.intern("");
        names
    }
}

impl Names {
    pub(crate) fn find(&self, text: &str) -> Option<Symbol> {
        self.symbols.get(text).copied()
    }

    pub(crate) fn intern(&mut self, text: &str) -> Symbol {
        if let Some(&symbol) = self.symbols.get(text) {
            return symbol;
        }
        let symbol = Symbol(self.texts.len() as u32);
        let text = Rc::<str>::from(text);
        self.texts.push(text.clone());
        self.symbols.insert(text, symbol);
        symbol
    }
}

impl std::ops::Index<Symbol> for Names {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        &self.texts[symbol.0 as usize]
    }
}
