//! The compiler's lexer.

pub(crate) use turbosnake_cc::lex::*;
