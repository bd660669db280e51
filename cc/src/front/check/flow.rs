//! Following a function's statements to find the variables that are read before they are set.

use crate::front::Front;
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Body, Expr, Local, LocalId, Node, Stmt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ValueUse {
    /// It leads to memory, as a pointer or an index.
    Followed,
    Plain,
}

/// What may bring the program back to a read after a later assignment.
#[derive(Clone, Copy)]
enum Repetition {
    Never,
    /// The read is conditional, and inside the loop with this number.
    Loop(u32),
    /// A label comes before it.
    Goto,
}

#[derive(Clone, Default)]
struct LocalState {
    /// On some path to here it has been set, or its address has been taken.
    may_be_set: bool,
    /// The region in which it was set on every path: its depth and number. This holds until that
    /// region ends or a label comes.
    surely_set: Option<(usize, u32)>,
    /// Its first read with no assignment before it.
    early_read: Option<(Span, Repetition)>,
    is_followed: bool,
    may_be_unset: bool,
}

struct UnsetFinder {
    states: Vec<LocalState>,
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

impl UnsetFinder {
    fn region(&mut self, inside: impl FnOnce(&mut Self)) {
        self.counter += 1;
        self.regions.push(self.counter);
        inside(self);
        self.regions.pop();
    }

    fn set(&mut self, local: LocalId) {
        let is_sure = self.is_surely_set(local);
        let state = &mut self.states[local.0 as usize];
        let may_come_first = match state.early_read {
            Some((_, Repetition::Goto)) => true,
            Some((_, Repetition::Loop(number))) => {
                self.outer_loop.is_some_and(|(open, _)| open == number)
            }
            _ => false,
        };
        if may_come_first {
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

    fn read(&mut self, local: LocalId, span: Span, usage: ValueUse) {
        let is_sure = self.is_surely_set(local);
        let repetition = match self.outer_loop {
            _ if self.has_goto_label => Repetition::Goto,
            Some((number, depth)) if self.regions.len() > depth => Repetition::Loop(number),
            _ => Repetition::Never,
        };
        let state = &mut self.states[local.0 as usize];
        state.may_be_unset |= !is_sure;
        if !state.may_be_set && state.early_read.is_none() {
            state.early_read = Some((span, repetition));
            state.is_followed = usage == ValueUse::Followed;
        }
    }

    fn expr(&mut self, expr: &Expr, usage: ValueUse) {
        match &expr.node {
            Node::Local(local) => self.read(*local, expr.span, usage),
            Node::Assign(place, value) | Node::Initialize(place, value) => {
                self.expr(value, ValueUse::Plain);
                self.target(place);
            }
            Node::AddressOf(place) | Node::Clear(place) => self.target(place),
            Node::Convert(inner) if expr.ty.is_void() && matches!(inner.node, Node::Local(_)) => {}
            Node::And(first, rest) | Node::Or(first, rest) => {
                self.expr(first, ValueUse::Plain);
                self.region(|this| this.expr(rest, ValueUse::Plain));
            }
            Node::Conditional(test, then, otherwise) => {
                self.expr(test, ValueUse::Plain);
                for branch in [then, otherwise] {
                    self.region(|this| this.expr(branch, usage));
                }
            }
            Node::Deref(_) | Node::Index(..) | Node::Call(..) => {
                expr.for_each_child(|child| self.expr(child, ValueUse::Followed))
            }
            Node::Convert(_) | Node::Binary(..) => {
                expr.for_each_child(|child| self.expr(child, usage))
            }
            _ => expr.for_each_child(|child| self.expr(child, ValueUse::Plain)),
        }
    }

    fn target(&mut self, place: &Expr) {
        match place.node {
            Node::Local(local) => self.set(local),
            _ => self.expr(place, ValueUse::Plain),
        }
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Expr(expr) | Stmt::Initialize(expr) | Stmt::Return(expr) => {
                self.expr(expr, ValueUse::Plain)
            }
            Stmt::Block { statements, .. } => {
                for inner in statements.iter() {
                    self.statement(inner);
                }
            }
            Stmt::If(test, branches) => {
                self.expr(test, ValueUse::Plain);
                for branch in branches.iter() {
                    self.region(|this| this.statement(branch));
                }
            }
            Stmt::Switch(switch) => {
                self.expr(&switch.value, ValueUse::Plain);
                self.region(|this| this.statement(&switch.body));
            }
            Stmt::Try(block) => {
                for inner in block.blocks() {
                    self.region(|this| this.statement(inner));
                }
            }
            Stmt::Loop(looped) => {
                if looped.tests_first {
                    self.expr(&looped.test, ValueUse::Plain);
                }
                self.region(|this| {
                    let outer = this.outer_loop;
                    this.outer_loop = outer.or(Some((this.counter, this.regions.len())));
                    this.region(|this| {
                        this.outer_loop = outer
                            .or(this.outer_loop.map(|(number, _)| (number, this.regions.len())));
                        this.statement(&looped.body);
                    });
                    this.expr(&looped.step, ValueUse::Plain);
                    if !looped.tests_first {
                        this.expr(&looped.test, ValueUse::Plain);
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
        let states = vec![LocalState::default(); body.locals.len()];
        let mut tracer = UnsetFinder {
            states,
            regions: Vec::new(),
            outer_loop: None,
            counter: 0,
            last_label: 0,
            has_goto_label: false,
        };
        for &(parameter, _) in &body.parameters {
            tracer.set(parameter);
        }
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
