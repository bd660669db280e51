//! The grammar. Each rule is a method, with its syntax above it.
//!
//! A rule that fails has reported why, and the nearest list of statements or declarations skips to
//! the start of its next item.

mod allocation;
mod assembly;
mod attributes;

mod condition;
mod declaration;
mod declarator;
mod empty_loop;
mod enumeration;
mod exceptions;
mod expression;
mod extensions;
mod function;
mod function_tail;
mod lambda;
mod name;
mod namespace;
mod primary;
mod range_for;
mod record;
mod specifiers;
mod statement;
mod templates;
mod tokens;
