//! Each distinct spelling of a token, stored once.

use std::rc::Rc;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Symbol(u32);

impl Symbol {
    /// The empty text, for what has no name.
    pub(crate) const NONE: Self = Self(0);

    /// Symbols are numbered from 0, in the order in which they were first met.
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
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

    /// The texts from the symbol with this index on.
    pub(crate) fn since(&self, index: usize) -> impl Iterator<Item = &str> {
        self.texts[index..].iter().map(|text| &**text)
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

/// A bit for each symbol.
#[derive(Clone, Default)]
pub(crate) struct SymbolSet(Vec<u64>);

impl SymbolSet {
    fn place(symbol: Symbol) -> (usize, u64) {
        (symbol.0 as usize / 64, 1 << (symbol.0 % 64))
    }

    pub(crate) fn contains(&self, symbol: Symbol) -> bool {
        let (index, bit) = Self::place(symbol);
        self.0.get(index).is_some_and(|word| word & bit != 0)
    }

    /// Returns whether it is new.
    pub(crate) fn insert(&mut self, symbol: Symbol) -> bool {
        let (index, bit) = Self::place(symbol);
        if index >= self.0.len() {
            self.0.resize(index + 1, 0);
        }
        let is_new = self.0[index] & bit == 0;
        self.0[index] |= bit;
        is_new
    }

    pub(crate) fn remove(&mut self, symbol: Symbol) {
        let (index, bit) = Self::place(symbol);
        if let Some(word) = self.0.get_mut(index) {
            *word &= !bit;
        }
    }
}

impl Extend<Symbol> for SymbolSet {
    fn extend<T: IntoIterator<Item = Symbol>>(&mut self, symbols: T) {
        for symbol in symbols {
            self.insert(symbol);
        }
    }
}
