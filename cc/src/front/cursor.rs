//! A unit's tokens, and the place in them that the parser has reached.

use rustc_hash::FxHashMap;

use super::scope::ScopeId;
use crate::token::Token;
use crate::types::Type;

/// A path that has been read ahead.
#[derive(Clone, Copy)]
pub(super) struct Peeked {
    /// The type that it names, if any.
    pub(super) ty: Option<Type>,
    pub(super) end: usize,
    pub(super) half_closed: Option<usize>,
}

#[derive(Default)]
pub(super) struct Cursor {
    /// The last is the end of the unit.
    pub(super) tokens: Vec<Token>,
    /// The index of the next token.
    pub(super) position: usize,
    /// How many rules are open.
    pub(super) depth: usize,
    /// A `>` ends the arguments of a template here.
    pub(super) in_template_arguments: bool,
    /// The index of a `>>` whose first half has been taken.
    pub(super) half_closed: Option<usize>,
    /// By their first token, their scope, and the current element of any pack.
    pub(super) peeked: FxHashMap<(usize, ScopeId, Option<usize>), Peeked>,
}

/// Where a cursor was before a [`jump`](Cursor::jump).
pub(super) struct Saved {
    position: usize,
    in_template_arguments: bool,
    half_closed: Option<usize>,
}

impl Cursor {
    pub(super) fn new(tokens: Vec<Token>) -> Self {
        Self { tokens, ..Self::default() }
    }

    pub(super) fn end(&self) -> Token {
        self.tokens.last().copied().unwrap_or_default()
    }

    /// The next token is at distance 0.
    pub(super) fn ahead(&self, distance: usize) -> Token {
        self.tokens.get(self.position + distance).copied().unwrap_or_else(|| self.end())
    }

    /// The last token taken is at distance 1.
    pub(super) fn behind(&self, distance: usize) -> Token {
        let index = self.position.saturating_sub(distance);
        self.tokens.get(index).copied().unwrap_or_else(|| self.end())
    }

    /// The tokens taken from the index `start` on.
    pub(super) fn since(&self, start: usize) -> &[Token] {
        self.tokens.get(start..self.position).unwrap_or_default()
    }

    pub(super) fn jump(&mut self, position: usize) -> Saved {
        Saved {
            position: std::mem::replace(&mut self.position, position),
            in_template_arguments: std::mem::take(&mut self.in_template_arguments),
            half_closed: self.half_closed.take(),
        }
    }

    pub(super) fn restore(&mut self, saved: Saved) {
        self.position = saved.position;
        self.in_template_arguments = saved.in_template_arguments;
        self.half_closed = saved.half_closed;
    }
}
