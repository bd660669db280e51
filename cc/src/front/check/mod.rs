//! What each construct means: its type, its conversions, and the tree that it becomes.
//!
//! A check that fails reports why and gives an expression of the error type. Every other check
//! accepts that without a message, so one mistake gives one error.
//!
//! A *place* is an expression that names memory, which C calls an lvalue.

mod allocation;
mod arguments;
mod arithmetic;
mod attributes;
mod bits;
mod bodies;
mod calls;
mod choice;
mod classes;
mod closures;
mod comparisons;
mod compatible;
mod constants;
mod convert;
mod deduced;
mod definitions;
mod delays;
mod elision;
mod evaluator;
mod exceptions;
mod flow;
mod formats;
mod functions;
mod implicit_members;
mod initialize;
mod layers;
mod layout;
mod lifetimes;
mod lints;
mod lists;
mod mangle;
mod members;
mod names;
mod objects;
mod operators;
mod overload;
mod places;
mod pointers;
mod ranges;
mod ranking;
mod references;
mod runtime_types;
mod special_members;
mod statements;
mod statics;
mod strictness;
mod templates;
mod type_names;
mod undoing;
mod user_conversions;
mod variable_arrays;
mod variables;
mod virtuals;
mod wide_forms;

pub(super) use allocation::Allocation;
pub(super) use layers::Layer;
pub(super) use names::pseudo_register;
pub(super) use runtime_types::DescribedTypes;
pub(super) use special_members::MemberInitializer;
pub(super) use strictness::Tolerated;
