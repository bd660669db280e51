//! What the lints of a whole function's body share.

use crate::front::Front;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, GlobalId, LocalId, Node, Stmt};

/// Each read of a file goes through the list of the types that the program reads.
const MAX_RECORDS: usize = 32;

/// A warning, held until the body has been looked through.
pub(super) struct Finding {
    pub(super) span: Span,
    pub(super) message: String,
    pub(super) help: String,
}

pub(super) struct Call<'a> {
    /// With its class. `None` for a function of the program's own.
    pub(super) library_name: Option<&'a str>,
    /// A member function's object is the first.
    pub(super) arguments: &'a [Expr],
    pub(super) span: Span,
}

impl Call<'_> {
    pub(super) fn is_one_of(&self, names: &[&str]) -> bool {
        self.library_name.is_some_and(|name| names.contains(&name))
    }

    pub(super) fn prints(&self) -> bool {
        self.is_one_of(&["printf", "puts", "putchar", "cprintf", "cputs", "outtextxy", "outtext"])
            || self.is_one_of(&["ostream::operator<<", "operator<<"])
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Variable {
    Local(LocalId),
    Global(GlobalId),
}

/// Each variable that an expression names.
pub(super) fn variables(expr: &Expr) -> Vec<Variable> {
    let mut found = Vec::new();
    expr.walk(&mut |part| match part.node {
        Node::Local(local) => found.push(Variable::Local(local)),
        Node::Global(global) => found.push(Variable::Global(global)),
        _ => {}
    });
    found
}

/// The statements that do something, with blocks opened.
pub(super) fn flattened(statement: &Stmt) -> Vec<&Stmt> {
    match statement {
        Stmt::Block { statements, .. } => statements.iter().flat_map(flattened).collect(),
        Stmt::Mark(_) | Stmt::Declare(_) | Stmt::Defer(_) => Vec::new(),
        _ => vec![statement],
    }
}

impl Front<'_, '_> {
    pub(in crate::front) fn lint_body(&mut self, function: FunctionId, body: &Stmt) {
        if self.in_library() || self.report.has_errors() {
            return;
        }
        let calls = self.calls_under(body);
        let reads_words =
            calls.iter().any(|call| call.is_one_of(&["scanf", "istream::operator>>"]));
        let records: Vec<_> = calls.iter().filter_map(|call| self.record_read_by(call)).collect();
        let mut findings = if reads_words { self.leftover_line_ends(body) } else { Vec::new() };
        body.walk(&mut |statement| match statement {
            Stmt::Loop(looped) => findings.extend(self.unchecked_read(looped)),
            Stmt::Switch(switch) => findings.extend(self.missing_break(switch)),
            _ => {}
        });
        findings.extend(self.missing_object(function, body));
        for Finding { span, message, help } in findings {
            self.report.warning(span, message).help(help);
        }
        for record in records {
            if self.tables.raw_records.len() < MAX_RECORDS
                && !self.tables.raw_records.contains(&record)
            {
                self.tables.raw_records.push(record);
            }
        }
    }

    /// A function that can end with no `return`, though its caller will destroy the result.
    fn missing_object(&self, function: FunctionId, body: &Stmt) -> Option<Finding> {
        let own = &self.tables.functions[function];
        let result =
            Some(self.types.signature(own.ty)?.result).filter(|&ty| self.has_destructor(ty))?;
        let mut has_return = false;
        body.walk(&mut |statement| has_return |= matches!(statement, Stmt::Return(_)));
        (has_return && self.reaches_end(body)).then(|| Finding {
            span: own.span,
            message: format!(
                "`{}` can reach its end without returning a `{}`",
                own.full_name,
                self.describe(result)
            ),
            help: "add a `return` for the case where no condition holds".to_owned(),
        })
    }

    /// False too where that is hard to tell, as after a loop or a `switch`.
    fn reaches_end(&self, statement: &Stmt) -> bool {
        let all = flattened(statement);
        !all.iter().any(|own| own.ends_in_return())
            && match all.last() {
                None => true,
                Some(Stmt::If(_, branches)) => {
                    branches.iter().any(|branch| self.reaches_end(branch))
                }
                Some(last @ Stmt::Expr(_)) => !self.may_leave(last),
                Some(_) => false,
            }
    }

    pub(super) fn as_call<'a>(&'a self, expr: &'a Expr) -> Option<Call<'a>> {
        let Node::Call(callee, arguments) = &expr.node else { return None };
        let library_name = match callee.node {
            Node::Function(id) if self.tables.functions[id].is_library => {
                Some(&*self.tables.functions[id].full_name)
            }
            _ => None,
        };
        Some(Call { library_name, arguments, span: expr.span })
    }

    /// The calls in an expression, each after those in its arguments.
    pub(super) fn calls_in<'a>(&'a self, expr: &'a Expr) -> Vec<Call<'a>> {
        let mut calls = Vec::new();
        expr.for_each_child(|child| calls.append(&mut self.calls_in(child)));
        calls.extend(self.as_call(expr));
        calls
    }

    pub(super) fn calls_under<'a>(&'a self, statement: &'a Stmt) -> Vec<Call<'a>> {
        let mut calls = Vec::new();
        statement.walk_exprs(&mut |expr| calls.extend(self.as_call(expr)));
        calls
    }

    /// Whether it has a jump, or a call that ends the program.
    pub(super) fn may_leave(&self, statement: &Stmt) -> bool {
        let mut jumps = false;
        statement.walk(&mut |inner| {
            jumps |= matches!(inner, Stmt::Break | Stmt::Continue | Stmt::Goto(_))
                || inner.ends_in_return();
        });
        let ends = |call: &Call<'_>| call.is_one_of(&["exit", "_exit", "abort"]);
        jumps || self.calls_under(statement).iter().any(ends)
    }
}
