//! Following a function's statements to find the variables that are read before they are set.

use crate::front::Front;
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Body, Expr, Local, LocalId, Node, Stmt};

#[derive(Clone, Default)]
struct State {
    /// On some path to here it has been set, or its address has been taken.
    may_be_set: bool,
    /// The region in which it was set on every path: its depth and number. This holds until that
    /// region ends or a label comes.
    surely_set: Option<(usize, u32)>,
    /// Its first read with no assignment before it. If that read is conditional and inside a loop,
    /// a later assignment may still run first, and this has the loop's number.
    early_read: Option<(Span, Option<u32>)>,
    is_followed: bool,
    may_be_unset: bool,
}

struct Tracer {
    states: Vec<State>,
    /// The numbers of the regions around the current point. A region is code that may be skipped,
    /// such as a branch or a loop's body.
    regions: Vec<u32>,
    /// The outermost loop: its region's number and depth.
    outer_loop: Option<(u32, usize)>,
    /// Each region, and each label, takes the next number.
    counter: u32,
    last_label: u32,
    has_goto_label: bool,
}

impl Tracer {
    fn region(&mut self, inside: impl FnOnce(&mut Self)) {
        self.counter += 1;
        self.regions.push(self.counter);
        inside(self);
        self.regions.pop();
    }

    fn set(&mut self, local: LocalId) {
        let is_sure = self.is_surely_set(local);
        let (state, outer_loop) = (&mut self.states[local.0 as usize], self.outer_loop);
        if state.early_read.is_some_and(|(_, excuse)| {
            excuse.is_some_and(|it| it == 0 || Some(it) == outer_loop.map(|(number, _)| number))
        }) {
            state.early_read = None;
        }
        state.may_be_set = true;
        if !is_sure {
            self.counter += 1;
            state.surely_set = Some((self.regions.len(), self.counter));
        }
    }

    fn is_surely_set(&self, local: LocalId) -> bool {
        self.states[local.0 as usize].surely_set.is_some_and(|(depth, when)| {
            when > self.last_label
                && (depth == 0 || self.regions.get(depth - 1).is_some_and(|&region| region < when))
        })
    }

    fn read(&mut self, local: LocalId, span: Span, is_followed: bool) {
        let is_sure = self.is_surely_set(local);
        // An assignment further down may run before this read, in a loop. After a `goto` label, the
        // whole function may be one.
        let excuse = match self.outer_loop {
            _ if self.has_goto_label => Some(0),
            Some((number, depth)) if self.regions.len() > depth => Some(number),
            _ => None,
        };
        let state = &mut self.states[local.0 as usize];
        state.may_be_unset |= !is_sure;
        if !state.may_be_set && state.early_read.is_none() {
            (state.early_read, state.is_followed) = (Some((span, excuse)), is_followed);
        }
    }

    fn expr(&mut self, expr: &Expr, is_followed: bool) {
        match &expr.node {
            Node::Local(local) => self.read(*local, expr.span, is_followed),
            Node::Assign(place, value) | Node::Initialize(place, value) => {
                self.expr(value, false);
                self.target(place);
            }
            Node::AddressOf(place) | Node::Clear(place) => self.target(place),
            Node::Convert(inner) if expr.ty.is_void() && matches!(inner.node, Node::Local(_)) => {}
            Node::And(first, rest) | Node::Or(first, rest) => {
                self.expr(first, false);
                self.region(|this| this.expr(rest, false));
            }
            Node::Conditional(test, then, otherwise) => {
                self.expr(test, false);
                [then, otherwise]
                    .into_iter()
                    .for_each(|branch| self.region(|this| this.expr(branch, is_followed)));
            }
            Node::Deref(_) | Node::Index(..) | Node::Call(..) => {
                expr.for_each_child(|child| self.expr(child, true))
            }
            Node::Convert(_) | Node::Binary(..) => {
                expr.for_each_child(|child| self.expr(child, is_followed))
            }
            _ => expr.for_each_child(|child| self.expr(child, false)),
        }
    }

    fn target(&mut self, place: &Expr) {
        match place.node {
            Node::Local(local) => self.set(local),
            _ => self.expr(place, false),
        }
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Expr(expr) | Stmt::Initialize(expr) | Stmt::Return(expr) => {
                self.expr(expr, false)
            }
            Stmt::Block { statements, .. } => {
                statements.iter().for_each(|inner| self.statement(inner))
            }
            Stmt::If(test, branches) => {
                self.expr(test, false);
                branches.iter().for_each(|branch| self.region(|this| this.statement(branch)));
            }
            Stmt::Switch(it) => {
                self.expr(&it.value, false);
                self.region(|this| this.statement(&it.body));
            }
            Stmt::Loop(it) => {
                if it.tests_first {
                    self.expr(&it.test, false);
                }
                self.region(|this| {
                    let outer = this.outer_loop;
                    this.outer_loop = outer.or(Some((this.counter, this.regions.len())));
                    this.region(|this| {
                        this.outer_loop = outer
                            .or(this.outer_loop.map(|(number, _)| (number, this.regions.len())));
                        this.statement(&it.body);
                    });
                    this.expr(&it.step, false);
                    if !it.tests_first {
                        this.expr(&it.test, false);
                    }
                    this.outer_loop = outer;
                });
            }
            Stmt::Case(_) | Stmt::Label(_) => {
                self.last_label = self.counter;
                self.has_goto_label |= matches!(statement, Stmt::Label(_));
            }
            Stmt::Mark(_)
            | Stmt::Declare(_)
            | Stmt::Defer(_)
            | Stmt::Goto(_)
            | Stmt::Break
            | Stmt::Continue => {}
        }
    }
}

impl Front<'_, '_> {
    pub(in crate::front) fn trace_unset_variables(&mut self, body: &mut Body) {
        let states = vec![State::default(); body.locals.len()];
        let mut tracer = Tracer {
            states,
            regions: Vec::new(),
            outer_loop: None,
            counter: 0,
            last_label: 0,
            has_goto_label: false,
        };
        body.parameters.iter().for_each(|&(parameter, _)| tracer.set(parameter));
        tracer.statement(&body.statement);
        for (local, state) in body.locals.iter_mut().zip(tracer.states) {
            let Local { name, ty, span: declared, .. } = *local;
            local.may_be_unset = state.may_be_unset;
            let is_traced = self.types.scalar(ty).is_some()
                && name != Symbol::NONE
                && !self.report.has_errors();
            let Some((span, _)) = state.early_read.filter(|_| is_traced) else { continue };
            let is_pointer = self.types.pointee(ty).is_some();
            local.is_followed_unset = is_pointer && state.is_followed;
            let advice = if is_pointer {
                "make it point to an array or to allocated memory first"
            } else {
                "give it a first value here, such as `= 0`"
            };
            let message = format!("`{}` is used before it is given a value", self.name(name));
            self.report
                .warning(if span == Span::default() { declared } else { span }, message)
                .note(declared, advice);
        }
    }
}
