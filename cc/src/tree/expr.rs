//! Expressions.

use super::{Direction, FunctionId, GlobalId, LocalId, NameForm};
use crate::fold::{Binary, Comparison};
use crate::long_double::LongDouble;
use crate::model::{bits, float};
use crate::names::Symbol;
use crate::source::Span;
use crate::types::{Type, Types};

/// Names a value that an enclosing expression has worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Binding(pub(crate) u32);

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub(crate) node: Node,
    pub(crate) ty: Type,
    pub(crate) span: Span,
    /// A rough measure of its complexity. Of two operands, Turbo C evaluated the heavier first.
    pub(crate) weight: u8,
    /// The height of the tree.
    pub(crate) height: u16,
    pub(crate) has_effects: bool,
    pub(crate) is_parenthesized: bool,
    /// It is a place that may be moved from, as `std::move(x)` is.
    pub(crate) is_expiring: bool,
}

pub(crate) const CALL_WEIGHT: u8 = 3;

type Child = Box<Expr>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits {
    pub(crate) shift: u8,
    pub(crate) width: u8,
}

/// Functions of one name, before a call or a conversion picks one. The front end leaves none.
#[derive(Clone, Debug)]
pub(crate) struct Overloads {
    pub(crate) functions: Vec<FunctionId>,
    pub(crate) object: Option<Expr>,
    /// It was named with its class, so the call is not virtual.
    pub(crate) form: NameForm,
    pub(crate) template_arguments: Vec<Type>,
}

/// One value of a list in braces.
#[derive(Clone, Debug)]
pub(crate) struct Element {
    /// The `x` of `.x = 1`.
    pub(crate) member: Option<Symbol>,
    pub(crate) value: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fix {
    Prefix,
    Postfix,
    /// A compound assignment.
    Infix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intrinsic {
    /// The start of the extra arguments.
    MoreArguments,
    FramePointer,
    SetJump,
    LongJump,
    Allocate,
    /// Lets as much time pass as this many laps of an empty loop.
    Idle,
    /// Warns unless the string at a pointer ends within a number of bytes.
    CheckText,
    /// These three call what the linker has found: all constructors, `main`, and all destructors.
    Construct,
    Main,
    Destruct,
    /// The constructors and the destructors of the `thread_local` variables alone.
    ConstructThread,
    DestructThread,
    /// A `throw` expression. Its operand is all the steps of it.
    Throwing,
    // Each of these is the `ObjectOp` of its name.
    Throw,
    Caught,
    Catch,
    TypeOf,
    Cast,
}

#[derive(Clone, Debug)]
pub(crate) enum Node {
    /// No value. It is also what an expression with an error becomes.
    Nothing,
    /// An integer, a pointer or the bits of an `f64`.
    Constant(i64),
    /// A floating constant that no `f64` holds exactly. Turbo C kept 80 bits of every result, so
    /// its type may also be a narrower one than `long double`.
    Extended(LongDouble),
    Bound(Binding),
    Function(FunctionId),
    Overloads(Box<Overloads>),
    /// A list in braces, before it is converted to a type. The front end leaves none.
    Braces(Vec<Element>),

    // Places, which name memory. Where one is used as a value, it is read.
    Local(LocalId),
    Global(GlobalId),
    /// This many bytes into the pseudo-registers.
    Register(u8),
    Deref(Child),
    Member(Child, u32),
    BitField(Child, u32, Bits),
    /// An element of an array or of what a pointer points to. An index at or past the length, if
    /// there is one, is warned of.
    Index(Child, Child, Option<u32>),
    /// Builds a value in a local, which the second child destroys when the statement is over.
    Temporary(LocalId, Child, Option<Child>),

    AddressOf(Child),
    /// From one scalar type to another, or to `void`.
    Convert(Child),
    /// Computed in the arithmetic of the expression's own type. For a pointer that is unsigned, and
    /// counts bytes.
    Binary(Binary, Child, Child),
    Compare(Comparison, Child, Child),
    Not(Child),
    And(Child, Child),
    Or(Child, Child),
    Conditional(Child, Child, Child),
    /// Its value is the last one's.
    Sequence(Vec<Expr>),
    Assign(Child, Child),
    /// Builds a value in a place that holds nothing yet.
    Initialize(Child, Child),
    Clear(Child),
    /// Works out `operand`, then stores `result` in `place`. In `result`, `old` is bound to what
    /// the place held, and the binding after it to the operand.
    Update {
        fix: Fix,
        old: Binding,
        place: Child,
        operand: Child,
        result: Child,
    },
    /// The callee is a [`Node::Function`] or a pointer. A member function's object is the first
    /// argument.
    Call(Child, Vec<Expr>),
    Intrinsic(Intrinsic, Vec<Expr>),
    /// Binds the first child's value while the second is worked out.
    Let(Binding, Child, Child),
    /// An object, which the child builds at the address that is bound.
    Build(Binding, Child),
    /// From here on an exception evaluates the child, which undoes the step before. That lasts as
    /// long as a temporary would, or until a `Commit`.
    Undo(Child),
    /// Cancels this many of the latest `Undo`s.
    Commit(usize),
    /// Works out `body` with a pointer to each of `count` elements bound.
    Repeat {
        element: Binding,
        first: Child,
        count: Child,
        direction: Direction,
        body: Child,
    },
}

/// Lists a node's children, whether it is borrowed mutably or not.
macro_rules! children {
    ($node:expr, $visit:ident) => {
        match $node {
            Node::Deref(a)
            | Node::Member(a, _)
            | Node::BitField(a, ..)
            | Node::AddressOf(a)
            | Node::Convert(a)
            | Node::Not(a)
            | Node::Clear(a)
            | Node::Build(_, a)
            | Node::Undo(a)
            | Node::Temporary(_, a, None) => $visit(a),
            Node::Index(a, b, _)
            | Node::Binary(_, a, b)
            | Node::Compare(_, a, b)
            | Node::And(a, b)
            | Node::Or(a, b)
            | Node::Let(_, a, b)
            | Node::Temporary(_, a, Some(b))
            | Node::Assign(b, a)
            | Node::Initialize(b, a) => {
                $visit(a);
                $visit(b);
            }
            Node::Conditional(a, b, c)
            | Node::Update { operand: a, place: b, result: c, .. }
            | Node::Repeat { first: a, count: b, body: c, .. } => {
                $visit(a);
                $visit(b);
                $visit(c);
            }
            Node::Call(callee, arguments) => {
                arguments.into_iter().rev().for_each(&mut $visit);
                $visit(callee);
            }
            Node::Sequence(all) | Node::Intrinsic(_, all) => all.into_iter().for_each($visit),
            Node::Nothing
            | Node::Constant(_)
            | Node::Extended(_)
            | Node::Bound(_)
            | Node::Commit(_)
            | Node::Function(_)
            | Node::Overloads(_)
            | Node::Braces(_)
            | Node::Local(_)
            | Node::Global(_)
            | Node::Register(_) => {}
        }
    };
}

impl Expr {
    pub(crate) fn new(node: Node, ty: Type, span: Span) -> Self {
        let mut heaviest = 0;
        let mut height = 0;
        let mut has_effects = false;
        let mut measure = |child: &Self| {
            heaviest = child.weight.max(heaviest);
            height = child.height.max(height);
            has_effects |= child.has_effects;
        };
        children!(&node, measure);
        let (weight, acts) = match &node {
            Node::Binary(_, a, b) | Node::Compare(_, a, b) | Node::And(a, b) | Node::Or(a, b) => {
                (heaviest.saturating_add((a.weight == b.weight).into()).max(2), false)
            }
            Node::Update { fix: Fix::Prefix | Fix::Postfix, place, .. } => {
                (place.weight.max(1), true)
            }
            Node::Update { .. } | Node::Assign(..) | Node::Initialize(..) | Node::Clear(_) => {
                (heaviest.max(2), true)
            }
            Node::Call(..) | Node::Intrinsic(..) | Node::Temporary(..) => (CALL_WEIGHT, true),
            Node::Deref(_) | Node::Index(..) | Node::Not(_) => (heaviest.max(1), false),
            _ => (heaviest, false),
        };
        Self {
            node,
            ty,
            span,
            weight,
            height: height.saturating_add(1),
            has_effects: has_effects || acts,
            is_parenthesized: false,
            is_expiring: false,
        }
    }

    pub(crate) fn constant(value: i64, ty: Type, span: Span) -> Self {
        Self { node: Node::Constant(value), height: 1, ..Self::leaf(ty, span) }
    }

    pub(crate) fn float(value: LongDouble, ty: Type, span: Span) -> Self {
        let nearest = value.to_f64();
        if LongDouble::from(nearest) == value {
            Self::constant(bits(nearest), ty, span)
        } else {
            Self::new(Node::Extended(value), ty, span)
        }
    }

    pub(crate) fn nothing(span: Span) -> Self {
        Self::leaf(Type::VOID, span)
    }

    pub(crate) fn error(span: Span) -> Self {
        Self::leaf(Type::ERROR, span)
    }

    fn leaf(ty: Type, span: Span) -> Self {
        Self {
            node: Node::Nothing,
            ty,
            span,
            weight: 0,
            height: 0,
            has_effects: false,
            is_parenthesized: false,
            is_expiring: false,
        }
    }

    /// Steps that give no value. It is an error if one of them is.
    pub(crate) fn steps(all: Vec<Self>, span: Span) -> Self {
        if all.iter().any(|step| step.ty.is_error()) {
            return Self::error(span);
        }
        Self::new(Node::Sequence(all), Type::VOID, span)
    }

    pub(crate) fn sequence(mut all: Vec<Self>, span: Span) -> Self {
        match all.len() {
            0 | 1 => all.pop().unwrap_or(Self::nothing(span)),
            length => {
                let ty = all[length - 1].ty;
                Self::new(Node::Sequence(all), ty, span)
            }
        }
    }

    pub(crate) fn take(&mut self) -> Self {
        std::mem::replace(self, Self::nothing(self.span))
    }

    pub(crate) fn as_constant(&self) -> Option<i64> {
        match self.node {
            Node::Constant(value) => Some(value),
            Node::Extended(value) if self.ty.plain() != Type::LONG_DOUBLE => {
                Some(bits(value.to_f64()))
            }
            _ => None,
        }
    }

    /// The whole value of a constant, whose type must be a floating one.
    pub(crate) fn as_float(&self) -> Option<LongDouble> {
        match self.node {
            Node::Constant(value) => Some(float(value).into()),
            Node::Extended(value) => Some(value),
            _ => None,
        }
    }

    pub(crate) fn is_place(&self) -> bool {
        matches!(
            self.node,
            Node::Local(_)
                | Node::Global(_)
                | Node::Register(_)
                | Node::Deref(_)
                | Node::Member(..)
                | Node::BitField(..)
                | Node::Index(..)
                | Node::Temporary(..)
        )
    }

    pub(crate) fn is_throw(&self) -> bool {
        matches!(self.node, Node::Intrinsic(Intrinsic::Throwing, _))
    }

    /// Without the conversions around it.
    pub(crate) fn unconverted(&self) -> &Self {
        if let Node::Convert(inner) = &self.node { inner.unconverted() } else { self }
    }

    /// The variable, temporary or dereference that a place is a part of.
    pub(crate) fn root(&self, types: &Types) -> &Self {
        match &self.node {
            Node::Member(whole, _) | Node::BitField(whole, ..) => whole.root(types),
            Node::Index(array, ..) if types.element(array.ty).is_some() => array.root(types),
            _ => self,
        }
    }

    /// Roughly in the order in which they are worked out.
    pub(crate) fn for_each_child<'a>(&'a self, mut visit: impl FnMut(&'a Self)) {
        children!(&self.node, visit);
    }

    pub(crate) fn for_each_child_mut(&mut self, mut visit: impl FnMut(&mut Self)) {
        children!(&mut self.node, visit);
    }

    /// Visits this and all below it.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.for_each_child(|child| child.walk(visit));
    }
}
