//! What is known of templates.
//!
//! A template is kept as tokens, and parsed again for each set of arguments, in a scope where its
//! parameters stand for them. To deduce those arguments, its heading is also parsed once as a
//! *pattern*, with [placeholders](crate::types::Kind::Parameter) for the parameters.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::items::Bookmark;
use super::scope::Entity;
use crate::ids::indexes;
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, GlobalId, Node};
use crate::types::{TemplateId, Type};

indexes!(TemplateId: Template);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ParameterKind {
    Type,
    /// With the index of the first token of its type.
    Value(usize),
    Template,
}

#[derive(Clone, Copy)]
pub(super) struct TemplateParameter {
    pub(super) name: Symbol,
    pub(super) span: Span,
    pub(super) kind: ParameterKind,
    pub(super) is_pack: bool,
    /// The index of the token after its `=`.
    pub(super) default: Option<usize>,
}

/// One `template <...>`, and the declaration after it.
#[derive(Clone)]
pub(super) struct Heading {
    pub(super) parameters: Rc<[TemplateParameter]>,
    /// Its scope is the one around the template.
    pub(super) start: Bookmark,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TemplateKind {
    Class,
    Function,
    Alias,
    Variable,
}

/// The definition of a class or a variable for some of the arguments.
#[derive(Clone)]
pub(super) struct Specialization {
    pub(super) heading: Heading,
    pub(super) pattern: Vec<Type>,
    /// The index of the `<` after its name.
    pub(super) arguments_at: usize,
    pub(super) is_defined: bool,
}

/// A member of a class template that is defined outside it.
#[derive(Clone)]
pub(super) struct OuterMember {
    pub(super) heading: Heading,
    /// The arguments of its class, as in the `Stack<T>` of `Stack<T>::pop`.
    pub(super) pattern: Vec<Type>,
    pub(super) is_class: bool,
}

/// A way to tell a class's arguments from those of its constructor.
#[derive(Clone)]
pub(super) struct Guide {
    pub(super) heading: Heading,
    /// A function's type. Its result is the class.
    pub(super) pattern: Type,
    /// How many arguments it needs.
    pub(super) required: usize,
    /// If it is written out, the index of the token after its `->`.
    pub(super) result: Option<usize>,
}

pub(super) struct Template {
    pub(super) name: Symbol,
    pub(super) span: Span,
    pub(super) kind: TemplateKind,
    /// The declaration that has the defaults.
    pub(super) heading: Heading,
    pub(super) definition: Option<Heading>,
    /// For a function, its pattern.
    pub(super) function_type: Type,
    /// The same in every unit. For a function it covers the parameters, which tell overloads apart.
    pub(super) key: u64,
    pub(super) specializations: Vec<Specialization>,
    pub(super) members: Vec<OuterMember>,
    pub(super) guides: Vec<Guide>,
    /// What its name stands for with these arguments, both as they were written and in full.
    pub(super) instances: FxHashMap<Vec<Type>, Entity>,
    /// The instances of a function, by its overload and the arguments that were deduced. An
    /// inherited constructor is another overload of one template. `None` while it is being made.
    pub(super) functions: FxHashMap<(FunctionId, Vec<Option<Type>>), Option<FunctionId>>,
}

/// A template with its arguments.
#[derive(Clone)]
pub(super) struct Instance {
    pub(super) template: TemplateId,
    /// For a function, there is one for each parameter. For a class, a pack is spread out.
    pub(super) arguments: Vec<Type>,
}

/// What a pointer that is the argument of a template points to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Function(FunctionId),
    Global(GlobalId),
    /// A field or a virtual function, by the number that stands for it.
    Member(i64),
}

impl Target {
    pub(super) fn of(pointer: &Expr, is_to_member: bool) -> Option<Self> {
        match &pointer.unconverted().node {
            &Node::Function(function) => Some(Self::Function(function)),
            &Node::Constant(number) if is_to_member && number != 0 => Some(Self::Member(number)),
            Node::AddressOf(place) => match place.node {
                Node::Global(global) => Some(Self::Global(global)),
                _ => None,
            },
            _ => None,
        }
    }
}

/// A parameter pack, of a template or of a function.
#[derive(Clone)]
pub(super) struct Pack {
    /// Each element is declared under a name that no program can spell.
    pub(super) elements: Rc<[Symbol]>,
    /// In a pattern, the last element stands for any number.
    pub(super) is_open: bool,
    pub(super) holds_types: bool,
}
