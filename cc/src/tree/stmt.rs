//! Statements.

use super::{Expr, LocalId};
use crate::runtime_types::RuntimeTypeId;
use crate::source::Span;

/// A label or a `case`, numbered within its function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LabelId(pub(crate) u32);

#[derive(Debug)]
pub(crate) struct Loop {
    pub(crate) test: Expr,
    pub(crate) step: Expr,
    pub(crate) body: Stmt,
    /// False for `do`.
    pub(crate) tests_first: bool,
    /// The keyword before its test, where a debugger pauses after each lap.
    pub(crate) keyword: Span,
}

#[derive(Debug)]
pub(crate) struct Switch {
    pub(crate) value: Expr,
    pub(crate) cases: Vec<(i64, LabelId)>,
    pub(crate) default: Option<LabelId>,
    pub(crate) body: Stmt,
}

#[derive(Debug)]
pub(crate) struct Try {
    pub(crate) body: Stmt,
    pub(crate) handlers: Vec<Handler>,
}

#[derive(Debug)]
pub(crate) struct Handler {
    /// `None` for `catch (...)`.
    pub(crate) ty: Option<RuntimeTypeId>,
    pub(crate) keyword: Span,
    pub(crate) body: Stmt,
}

impl Try {
    /// Its own block, and then those of its handlers.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = &Stmt> {
        std::iter::once(&self.body).chain(self.handlers.iter().map(|handler| &handler.body))
    }
}

#[derive(Debug)]
pub(crate) enum Stmt {
    /// A debugger can pause here, before the statement that starts at this place.
    Mark(Span),
    Expr(Expr),
    /// Gives a local its slot.
    Declare(LocalId),
    /// Like `Expr`, but its temporaries live to the end of the block.
    Initialize(Expr),
    /// An expression that is evaluated on every way out of the block, such as a destructor's call.
    Defer(Expr),
    /// Where `frees_slots`, a later block may use the room of its locals.
    Block {
        statements: Vec<Stmt>,
        frees_slots: bool,
    },
    If(Expr, Box<[Stmt; 2]>),
    Loop(Box<Loop>),
    Switch(Box<Switch>),
    Try(Box<Try>),
    Case(LabelId),
    Label(LabelId),
    Goto(LabelId),
    Break,
    Continue,
    Return(Expr),
}

impl Stmt {
    pub(crate) const EMPTY: Self = Self::Block { statements: Vec::new(), frees_slots: false };

    pub(crate) fn ends_in_return(&self) -> bool {
        match self {
            Self::Return(_) => true,
            Self::Expr(expr) => expr.is_throw(),
            Self::Try(block) => block.blocks().all(Self::ends_in_return),
            Self::Block { statements, .. } => statements.last().is_some_and(Self::ends_in_return),
            Self::If(_, branches) => branches.iter().all(Self::ends_in_return),
            _ => false,
        }
    }

    /// Visits this and every statement in it.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Block { statements, .. } => {
                for inner in statements.iter() {
                    inner.walk(visit);
                }
            }
            Self::If(_, branches) => {
                for inner in branches.iter() {
                    inner.walk(visit);
                }
            }
            Self::Loop(looped) => looped.body.walk(visit),
            Self::Switch(switch) => switch.body.walk(visit),
            Self::Try(block) => {
                for inner in block.blocks() {
                    inner.walk(visit);
                }
            }
            _ => {}
        }
    }

    /// Visits every expression in it, and all below those.
    pub(crate) fn walk_exprs<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        self.walk(&mut |statement| match statement {
            Self::Expr(expr)
            | Self::Initialize(expr)
            | Self::Defer(expr)
            | Self::If(expr, _)
            | Self::Return(expr) => expr.walk(visit),
            Self::Loop(looped) => {
                for expr in [&looped.test, &looped.step] {
                    expr.walk(visit);
                }
            }
            Self::Switch(switch) => switch.value.walk(visit),
            _ => {}
        });
    }
}
