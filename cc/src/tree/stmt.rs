//! Statements.

use super::{Expr, LocalId};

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
}

#[derive(Debug)]
pub(crate) struct Switch {
    pub(crate) value: Expr,
    pub(crate) cases: Vec<(i64, LabelId)>,
    pub(crate) default: Option<LabelId>,
    pub(crate) body: Stmt,
}

#[derive(Debug)]
pub(crate) enum Stmt {
    Expr(Expr),
    /// Gives a local its slot.
    Declare(LocalId),
    /// Like `Expr`, but its temporaries live to the end of the block.
    Initialize(Expr),
    /// Is worked out on every way out of the block.
    Defer(Expr),
    /// Where `frees_slots`, a later block may use the room of its locals.
    Block {
        statements: Vec<Stmt>,
        frees_slots: bool,
    },
    If(Expr, Box<[Stmt; 2]>),
    Loop(Box<Loop>),
    Switch(Box<Switch>),
    Case(LabelId),
    Label(LabelId),
    Goto(LabelId),
    Break,
    Continue,
    Return(Expr),
}

impl Stmt {
    pub(crate) const EMPTY: Self = Self::Block { statements: Vec::new(), frees_slots: false };

    /// Visits this and every statement in it.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Block { statements, .. } => statements.iter().for_each(|inner| inner.walk(visit)),
            Self::If(_, branches) => branches.iter().for_each(|inner| inner.walk(visit)),
            Self::Loop(it) => it.body.walk(visit),
            Self::Switch(it) => it.body.walk(visit),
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
            Self::Loop(it) => [&it.test, &it.step].into_iter().for_each(|expr| expr.walk(visit)),
            Self::Switch(it) => it.value.walk(visit),
            _ => {}
        });
    }
}
