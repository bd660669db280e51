//! Counted loops that do nothing, which old games used to let time pass.

use super::places::is_variable;
use crate::fold::{Binary, Comparison};
use crate::front::Front;
use crate::model::{Scalar, bits, float};
use crate::source::Span;
use crate::tree::{Expr, Intrinsic, Loop, Node, Stmt};
use crate::types::Type;

/// The most laps that are skipped at once. It fits a `long`.
const MAX_SKIPPED: f64 = 1e9;

fn is_same_variable(a: &Expr, b: &Expr) -> bool {
    match (&a.node, &b.node) {
        (Node::Local(a), Node::Local(b)) => a == b,
        (Node::Global(a), Node::Global(b)) => a == b,
        (Node::Member(a, x), Node::Member(b, y)) => x == y && is_same_variable(a, b),
        _ => false,
    }
}

fn mentions(expr: &Expr, variable: &Expr) -> bool {
    let mut found = false;
    expr.walk(&mut |part| found |= is_same_variable(part, variable));
    found
}

/// Collects a loop body's statements, with nested blocks flattened. False if there are too many for
/// a delay loop.
fn flatten<'a>(statement: &'a Stmt, all: &mut Vec<&'a Stmt>) -> bool {
    match statement {
        Stmt::Block { statements, .. } => {
            return statements.iter().all(|inner| flatten(inner, all));
        }
        Stmt::Declare(_) | Stmt::Mark(_) => {}
        _ => all.push(statement),
    }
    all.len() <= 16
}

fn is_delay(statement: &Stmt) -> bool {
    let Stmt::Loop(inner) = statement else { return false };
    let Stmt::Block { statements, .. } = &inner.body else { return false };
    let Some(Stmt::Expr(first)) = statements.first() else { return false };
    let mut idles = false;
    first.walk(&mut |part| idles |= matches!(part.node, Node::Intrinsic(Intrinsic::Idle, _)));
    idles
}

/// Removes an expression's source positions, so that the machine never warns about it.
fn silence(expr: &mut Expr) {
    expr.span = Span::default();
    expr.for_each_child_mut(silence);
}

impl Front<'_, '_> {
    /// The variable that an expression steps by a constant, and that step.
    fn counting<'a>(&self, expr: &'a Expr) -> Option<(&'a Expr, f64)> {
        let (place, sum) = match &expr.unconverted().node {
            Node::Update { place, result, operand, .. } if operand.ty.is_void() => (place, result),
            Node::Assign(place, sum) => (place, sum),
            _ => return None,
        };
        let Node::Binary(op @ (Binary::Add | Binary::Sub), old, step) = &sum.unconverted().node
        else {
            return None;
        };
        let is_old = matches!(old.unconverted().node, Node::Bound(_))
            || is_same_variable(old.unconverted(), place);
        let step = float(self.types.scalar(step.ty)?.convert(step.as_constant()?, Scalar::F64));
        let counts =
            is_old && is_variable(place) && self.types.is_arithmetic(place.ty) && step != 0.0;
        counts.then_some((&**place, if *op == Binary::Add { step } else { -step }))
    }

    /// If a loop does nothing but count: its counter, the step, and the limit.
    fn counter_of<'a>(&self, looped: &'a Loop) -> Option<(&'a Expr, f64, Option<&'a Expr>)> {
        let (tested, limit) = match &looped.test.node {
            Node::Compare(Comparison::Eq, ..) => return None,
            Node::Compare(_, a, b) => (a.unconverted(), Some(&**b)),
            _ => (looped.test.unconverted(), None),
        };
        let mut body = Vec::new();
        if !flatten(&looped.body, &mut body) {
            return None;
        }
        let has_inner_delay = body.iter().any(|statement| is_delay(statement));
        let mut steps: Vec<&Expr> =
            [tested, &looped.step].into_iter().filter(|expr| expr.has_effects).collect();
        for statement in body.into_iter().filter(|statement| !is_delay(statement)) {
            let (Stmt::Expr(expr) | Stmt::Initialize(expr)) = statement else { return None };
            // Assignments that start the counter of a nested delay loop are allowed.
            let is_start = matches!(&expr.node, Node::Assign(place, value) | Node::Initialize(place, value) if is_variable(place) && !value.has_effects);
            if !(has_inner_delay && is_start) || self.counting(expr).is_some() {
                steps.push(expr);
            }
        }
        let [step] = steps[..] else { return None };
        let (counter, step) = self.counting(step)?;
        let is_tested = tested.has_effects || is_same_variable(tested, counter);
        let is_fixed = limit.is_none_or(|limit| {
            !limit.has_effects && !mentions(limit, counter) && self.types.is_arithmetic(limit.ty)
        });
        (is_tested && is_fixed).then_some((counter, step, limit.filter(|_| !has_inner_delay)))
    }

    pub(in crate::front) fn finish_loop(&mut self, mut looped: Loop) -> Stmt {
        let found = self.counter_of(&looped).filter(|_| !self.in_library());
        if let Some((counter, step, limit)) = found {
            let counter = counter.clone();
            let limit = limit.cloned();
            let span = looped.test.span;
            let one_lap =
                self.intrinsic(Intrinsic::Idle, vec![Expr::constant(1, Type::LONG, span)], span);
            let idle = match limit {
                Some(limit) => {
                    Expr::sequence(vec![one_lap, self.skip_ahead(counter, step, limit)], span)
                }
                None => one_lap,
            };
            silence(&mut looped.test);
            silence(&mut looped.step);
            looped.body =
                Stmt::Block { statements: vec![Stmt::Expr(idle), looped.body], frees_slots: false };
        }
        Stmt::Loop(Box::new(looped))
    }

    /// Moves the counter to just before its limit in one step, since real delay loops have up to a
    /// billion laps.
    fn skip_ahead(&mut self, counter: Expr, step: f64, limit: Expr) -> Expr {
        let span = counter.span;
        let ty = Type::DOUBLE;
        let number = |value| Expr::constant(bits(value), ty, span);
        let now = self.converted(counter.clone(), ty);
        let limit = self.converted(limit, ty);
        let distance = self.raw(Binary::Sub, limit, now.clone(), ty);
        let laps = self.raw(Binary::Div, distance, number(step), ty);
        let laps = self.raw(Binary::Sub, laps, number(2.0), ty);
        self.with_value(laps, |this, laps| {
            let either = |test: Expr, a: Expr, b: Expr| {
                Expr::new(Node::Conditional(test.into(), a.clone().into(), b.into()), a.ty, span)
            };
            let is_few = this.compared(Comparison::Lt, laps.clone(), number(MAX_SKIPPED));
            let whole =
                this.converted(either(is_few, laps.clone(), number(MAX_SKIPPED)), Type::LONG);
            let skip = this.with_value(whole, |this, whole| {
                let laps = this.converted(whole.clone(), ty);
                let distance = this.raw(Binary::Mul, laps, number(step), ty);
                let later = this.raw(Binary::Add, now, distance, ty);
                let later = this.converted(later, counter.ty);
                let assign =
                    Expr::new(Node::Assign(counter.clone().into(), later.into()), counter.ty, span);
                Expr::sequence(
                    vec![assign, this.intrinsic(Intrinsic::Idle, vec![whole], span)],
                    span,
                )
            });
            either(this.compared(Comparison::Ge, laps, number(1.0)), skip, Expr::nothing(span))
        })
    }
}
