//! Labels, `return`, and expressions whose value is thrown away.

use super::convert::Purpose;
use super::places::{is_lvalue, is_variable};
use crate::front::Front;
use crate::front::items::Label;
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Expr, Fix, LabelId, Node, Stmt};
use crate::types::{Kind, Type};

/// Moves `++` and `--` out of an expression, to get Turbo C's order: it did the prefix ones before
/// all else, and the postfix ones after. It left those inside a call, or in a part that may be
/// skipped.
fn hoist(expr: &mut Expr, before: &mut Vec<Expr>, after: &mut Vec<Expr>) {
    match &mut expr.node {
        _ if !expr.has_effects => return,
        Node::Update { fix: fix @ (Fix::Prefix | Fix::Postfix), place, .. }
            if is_variable(place) =>
        {
            let steps = if *fix == Fix::Prefix { before } else { after };
            let read = (**place).clone();
            return steps.push(std::mem::replace(expr, read));
        }
        Node::Sequence(all) => {
            let Some((last, others)) = all.split_last_mut() else { return };
            for other in others.iter_mut() {
                *other = sequenced(other.take());
            }
            let mut own = Vec::new();
            hoist(last, &mut own, after);
            all.splice(all.len() - 1..all.len() - 1, own);
        }
        Node::Call(..)
        | Node::Intrinsic(..)
        | Node::And(..)
        | Node::Or(..)
        | Node::Conditional(..)
        | Node::Let(..)
        | Node::Build(..)
        | Node::Temporary(..)
        | Node::Repeat { .. } => return,
        _ => expr.for_each_child_mut(|child| hoist(child, before, after)),
    }
    let Expr { node, ty, span, .. } = expr.take();
    *expr = Expr::new(node, ty, span);
}

fn sequenced(mut expr: Expr) -> Expr {
    let mut steps = Vec::new();
    let mut after = Vec::new();
    let span = expr.span;
    if matches!(&expr.node, Node::Update { fix: Fix::Prefix | Fix::Postfix, place, .. } if is_variable(place))
    {
        return expr;
    }
    hoist(&mut expr, &mut steps, &mut after);
    if steps.is_empty() && after.is_empty() {
        return expr;
    }
    steps.push(expr);
    steps.extend(after);
    Expr::sequence(steps, span)
}

impl Front<'_, '_> {
    /// An expression whose value nothing uses.
    pub(in crate::front) fn discarded(&mut self, expr: Expr) -> Expr {
        match &expr.node {
            Node::Overloads(_) => {
                self.warn_of_uncalled(&expr);
                return Expr::nothing(expr.span);
            }
            Node::Call(callee, _) => {
                if let Node::Function(function) = callee.node {
                    self.tables.declarations[function].result_uses -= 1;
                }
            }
            _ => {}
        }
        if self.types.record(expr.ty).is_some() && !self.unit.is_cplusplus {
            self.require_complete(expr.ty, expr.span);
        }
        if self.types.record(expr.ty).is_some() && !is_lvalue(&expr) {
            self.materialize(expr)
        } else {
            expr
        }
    }

    pub(in crate::front) fn statement_expression(&mut self, expr: Expr) -> Expr {
        self.warn_of_idle_comparison(&expr);
        let expr = self.discarded(expr);
        if self.model.is_16_bit() && !self.in_library() { sequenced(expr) } else { expr }
    }

    fn new_label(&mut self) -> LabelId {
        self.context.label_count += 1;
        LabelId(self.context.label_count - 1)
    }

    pub(in crate::front) fn label(&mut self, name: Symbol, span: Span) -> LabelId {
        if let Some(label) = self.context.labels.get(&name) {
            return label.id;
        }
        let id = self.new_label();
        self.context.labels.insert(name, Label { id, is_defined: false, span });
        id
    }

    pub(in crate::front) fn define_label(&mut self, name: Symbol, span: Span) -> Stmt {
        self.warn_of_skipped_initializer(name);
        let id = self.label(name, span);
        if let Some(old) = self
            .context
            .labels
            .insert(name, Label { id, is_defined: true, span })
            .filter(|old| old.is_defined)
        {
            self.report
                .error(span, format!("the label `{}` is defined twice", self.name(name)))
                .note(old.span, "it was first defined here");
        }
        let text = self.name(name);
        let is_case = text.strip_prefix("case").is_some_and(|number| number.parse::<u32>().is_ok());
        if !self.context.switches.is_empty()
            && (is_case || crate::report::closest(text, ["default"].into_iter()).is_some())
        {
            let meant =
                if is_case { text.replacen("case", "case ", 1) } else { "default".to_owned() };
            self.report.warning(span, format!("`{text}` is only a label, which the `switch` never goes to; did you mean `{meant}`?"));
        }
        Stmt::Label(id)
    }

    pub(in crate::front) fn refuse_undefined_labels(&mut self) {
        for (&name, label) in self.context.labels.iter().filter(|(_, label)| !label.is_defined) {
            self.report.error(
                label.span,
                format!("this function has no label `{}`", &self.workspace.names[name]),
            );
        }
    }

    pub(in crate::front) fn switch_value(&mut self, value: Expr) -> Expr {
        let value = self.scalar_value(value, Some(Type::INT));
        match self.types.kind(value.ty) {
            Kind::Int(_) | Kind::Enum(..) | Kind::Error => self.promoted(value),
            _ => self.error(
                value.span,
                format!(
                    "a `switch` needs a whole number or a character, but this is `{}`",
                    self.describe(value.ty)
                ),
            ),
        }
    }

    /// `None` is `default`.
    pub(in crate::front) fn define_case(&mut self, value: Option<i64>, span: Span) -> Option<Stmt> {
        let id = self.new_label();
        let Some(cases) = self.context.switches.last_mut() else {
            self.report.error(span, "this `case` or `default` is not inside a `switch`");
            return None;
        };
        let kind = self.types.scalar(cases.ty);
        let repeated = match value {
            Some(value) => cases.labels.insert(kind.map_or(value, |kind| kind.wrap(value)), id),
            None => cases.default.replace(id),
        };
        if repeated.is_some() {
            self.report.error(span, "this `switch` has this case already");
        }
        Some(Stmt::Case(id))
    }

    pub(in crate::front) fn return_statement(&mut self, value: Option<Expr>, span: Span) -> Stmt {
        self.deduce_from_return(value.as_ref(), span);
        let signature = self
            .context
            .function
            .and_then(|function| self.types.signature(self.tables.functions[function].ty));
        let result = signature.map_or(Type::ERROR, |signature| signature.result.plain());
        let Some(value) = value else {
            // Before C had `void`, a function with no result was written with no type.
            let function = self.context.function;
            let names_result =
                function.is_some_and(|function| self.tables.declarations[function].names_result);
            if !result.is_void() && (names_result || self.unit.is_cplusplus) && !result.is_error() {
                let message =
                    format!("this `return` needs a value of type `{}`", self.describe(result));
                self.report
                    .warning(span, message)
                    .help("give it one, or make the function `void` if it has no result");
            }
            return Stmt::Return(Expr::nothing(span));
        };
        self.context.returns_value = true;
        if result.is_void() {
            if !value.ty.is_void() && !value.ty.is_error() {
                self.report.warning(span, "the function is `void`, so this value is thrown away");
            }
            return Stmt::Return(self.cast(value, Type::VOID, span));
        }
        self.note_returned(&value, result);
        self.warn_of_escaping_capture(&value);
        let is_expiring = value.is_expiring
            || (self.is_own_object(&value) && self.types.referent(result).is_none());
        let value = self.convert(Expr { is_expiring, ..value }, result, Purpose::Result);
        self.warn_of_escaping_local(&value);
        if let Node::AddressOf(place) = &value.unconverted().node
            && self.types.referent(result).is_some()
            && matches!(place.node, Node::Temporary(..))
        {
            let message = "this refers to a temporary, which is gone once the function returns";
            self.report.warning(value.span, message).help("leave the `&` out of the result");
        }
        Stmt::Return(value)
    }

    /// Whether it is an object that ends with the function, so that a `return` may move it.
    fn is_own_object(&self, value: &Expr) -> bool {
        let is_by_value = |local| {
            self.context.parameters.iter().any(|&(own, _)| own == local)
                && self
                    .context
                    .declared_types
                    .get(&local)
                    .is_some_and(|&ty| self.types.record(ty).is_some())
        };
        match &value.node {
            _ if self.types.record(value.ty).is_none() || self.is_turbo() => false,
            Node::Local(_) => true,
            Node::Deref(pointer) => {
                matches!(pointer.node, Node::Local(local) if is_by_value(local))
            }
            _ => false,
        }
    }
}
