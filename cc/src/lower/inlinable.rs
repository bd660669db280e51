//! Which functions are small and plain enough to stand in the place of their calls.

use rustc_hash::FxHashMap;

use super::emitter::Plan;
use super::frame::FrameLayout;
use super::function::may_return_nothing;
use crate::model::Scalar;
use crate::names::Symbol;
use crate::tree::{Body, Expr, FunctionId, LocalId, Node, Stmt};

/// The most nodes of such a function, with those that it inlines itself.
const MAX_SIZE: usize = 160;
const MAX_LOCALS: usize = 16;
/// Of its variables and parameters, in bytes.
const MAX_FRAME: u32 = 256;
/// A round settles the functions whose callees are settled. Recursive ones never are.
const ROUNDS: usize = 8;

/// The library's functions that warn of a mistake or make more room, by how their names start.
/// They seldom run, and would crowd out what does.
const RARE: [&str; 6] =
    ["__missing_", "__outside", "__none", "__is_still_valid", "__grow", "__start_watching"];

pub(super) struct Inlinable<'a> {
    pub(super) body: &'a Body,
    pub(super) routine: usize,
    /// For each local, whether the function assigns to it.
    pub(super) is_changed: Vec<bool>,
    /// If its only `return` is its last statement: those before it, and its value.
    pub(super) straight: Option<(&'a [Stmt], &'a Expr)>,
    size: usize,
    /// Once it is inlined, it makes no call.
    is_leaf: bool,
    callees: Vec<FunctionId>,
    /// Those of them that stay calls, to keep it small enough.
    pub(super) kept_calls: Vec<FunctionId>,
}

/// The variable that an expression itself assigns to.
fn changed_local(expr: &Expr) -> Option<LocalId> {
    let (Node::Assign(place, _)
    | Node::Initialize(place, _)
    | Node::Clear(place)
    | Node::Update { place, .. }) = &expr.node
    else {
        return None;
    };
    if let Node::Local(local) = place.node { Some(local) } else { None }
}

pub(super) fn changes_locals(expr: &Expr) -> bool {
    let mut changes = false;
    if expr.has_effects {
        expr.walk(&mut |part| changes |= changed_local(part).is_some());
    }
    changes
}

/// It leaves nothing to clean up, and has no label that a second copy would repeat.
fn is_plain_statement(statement: &Stmt) -> bool {
    matches!(
        statement,
        Stmt::Mark(_)
            | Stmt::Expr(_)
            | Stmt::Declare(_)
            | Stmt::Initialize(_)
            | Stmt::Block { .. }
            | Stmt::If(..)
            | Stmt::Loop(_)
            | Stmt::Break
            | Stmt::Continue
            | Stmt::Return(_)
    )
}

/// It leaves nothing to clean up, and does not depend on having a frame of its own.
fn is_plain_node(node: &Node) -> bool {
    matches!(
        node,
        Node::Nothing
            | Node::Constant(_)
            | Node::Extended(_)
            | Node::Bound(_)
            | Node::Function(_)
            | Node::Local(_)
            | Node::Global(_)
            | Node::Deref(_)
            | Node::Member(..)
            | Node::BitField(..)
            | Node::Index(..)
            | Node::Temporary(_, _, None)
            | Node::AddressOf(_)
            | Node::Convert(_)
            | Node::Binary(..)
            | Node::Compare(..)
            | Node::Not(_)
            | Node::And(..)
            | Node::Or(..)
            | Node::Conditional(..)
            | Node::Sequence(_)
            | Node::Assign(..)
            | Node::Initialize(..)
            | Node::Clear(_)
            | Node::Update { .. }
            | Node::Call(..)
            | Node::Let(..)
            | Node::Build(..)
    )
}

/// Sloppy programs depend on where their variables lie, and on what was there before. So those
/// of the user's that are in the frame stay there, and Turbo C's frames never change.
fn has_movable_variables(
    plan: &Plan<'_>,
    id: FunctionId,
    body: &Body,
    frame: &FrameLayout,
) -> bool {
    let types = &plan.module.types;
    let is_library = plan.module.functions[id].is_library;
    let is_movable = |index: usize| {
        let local = &body.locals[index];
        let home = frame.homes[index];
        if home.register.is_some() {
            return is_library || !local.may_be_unset;
        }
        let is_sloppy = !is_library && local.name != Symbol::NONE && index >= body.parameters.len();
        home.offset == 0 || !(types.model.is_16_bit() || is_sloppy)
    };
    let is_as_passed = |&(local, passed): &(LocalId, _)| {
        types.scalar(passed) == types.scalar(body.locals[local].ty)
    };
    body.locals.len() <= MAX_LOCALS
        && frame.size.saturating_add(frame.argument_size) <= MAX_FRAME
        && !frame.needs_alignment
        && !body.exposes_frame
        && body.locals.iter().all(|local| types.scalar(local.ty) != Some(Scalar::F80))
        && body.parameters.iter().all(is_as_passed)
        && (0..body.locals.len()).all(is_movable)
}

fn last_return(statement: &Stmt) -> Option<(&[Stmt], &Expr)> {
    let Stmt::Block { statements, .. } = statement else { return None };
    match statements.split_last()? {
        (Stmt::Return(value), before) => Some((before, value)),
        (block, before) if before.iter().all(|other| matches!(other, Stmt::Mark(_))) => {
            last_return(block)
        }
        _ => None,
    }
}

/// The function by itself, before its callees are looked at.
fn candidate<'a>(plan: &Plan<'a>, id: FunctionId, routine: usize) -> Option<Inlinable<'a>> {
    let types = &plan.module.types;
    let function = &plan.module.functions[id];
    let body = function.body.as_ref()?;
    let signature = types.signature(function.ty)?;
    let result = types.scalar(signature.result);
    let name = function.full_name.rsplit("::").next().unwrap_or_default();
    if signature.is_variadic
        || (function.is_library && RARE.iter().any(|rare| name.starts_with(rare)))
        || id == plan.linked.main
        || result == Some(Scalar::F80)
        || (result.is_some() && may_return_nothing(&body.statement))
        || !has_movable_variables(plan, id, body, &plan.frames[routine])
    {
        return None;
    }
    let mut is_plain = true;
    let mut returns = 0;
    body.statement.walk(&mut |statement| {
        is_plain &= is_plain_statement(statement);
        returns += usize::from(matches!(statement, Stmt::Return(_)));
    });
    let mut found = Inlinable {
        body,
        routine,
        is_changed: vec![false; body.locals.len()],
        straight: last_return(&body.statement).filter(|_| returns == 1),
        size: 0,
        is_leaf: true,
        callees: Vec::new(),
        kept_calls: Vec::new(),
    };
    body.statement.walk_exprs(&mut |expr| {
        found.size += 1;
        let does_nothing = !plan.unwinds && matches!(expr.node, Node::Undo(_) | Node::Commit(_));
        is_plain &= does_nothing || is_plain_node(&expr.node);
        if let Some(local) = changed_local(expr) {
            found.is_changed[local.0 as usize] = true;
        }
        if let Node::Call(callee, _) = &expr.node {
            match callee.node {
                Node::Function(callee) => found.callees.push(plan.linked.function(callee)),
                _ => found.is_leaf = false,
            }
        }
    });
    (is_plain && found.size <= MAX_SIZE).then_some(found)
}

pub(super) fn find<'a>(plan: &Plan<'a>) -> FxHashMap<FunctionId, Inlinable<'a>> {
    let functions = &plan.linked.functions;
    let mut unsettled: FxHashMap<FunctionId, Inlinable<'a>> = (1..)
        .zip(functions)
        .filter_map(|(routine, &id)| Some((id, candidate(plan, id, routine)?)))
        .collect();
    let mut settled: FxHashMap<FunctionId, Inlinable<'a>> = FxHashMap::default();
    // Callees mostly come after their callers.
    for &id in (0..ROUNDS).flat_map(|_| functions.iter().rev()) {
        let waits = |found: &Inlinable| found.callees.iter().any(|id| unsettled.contains_key(id));
        if unsettled.get(&id).is_none_or(waits) {
            continue;
        }
        let Some(mut found) = unsettled.remove(&id) else { continue };
        let function = &plan.module.functions[id];
        let is_native = |&id: &FunctionId| plan.module.functions[id].body.is_none();
        let wraps_natives =
            function.is_library && found.is_leaf && found.callees.iter().all(is_native);
        let inlines_all = found.take_in_callees(&settled);
        // A call from an inlined function moves the frames below it, though a native has none.
        // Around a call of the user's there is little to gain.
        let may_call = !plan.module.types.model.is_16_bit() && (function.is_library || inlines_all);
        if found.is_leaf || may_call || wraps_natives {
            settled.insert(id, found);
        }
    }
    settled
}

impl Inlinable<'_> {
    /// Adds those of its callees that fit to its size, the smallest first. True if that is all.
    fn take_in_callees(&mut self, settled: &FxHashMap<FunctionId, Self>) -> bool {
        let mut callees = self.callees.clone();
        callees.sort_by_key(|id| (settled.get(id).map(|callee| callee.size), *id));
        let mut inlines_all = self.is_leaf;
        for calls in callees.chunk_by(|a, b| a == b) {
            let fits = |callee: &&Self| self.size + calls.len() * callee.size <= MAX_SIZE;
            if let Some(callee) = settled.get(&calls[0]).filter(fits) {
                self.size += calls.len() * callee.size;
                self.is_leaf &= callee.is_leaf;
            } else {
                self.kept_calls.push(calls[0]);
                self.is_leaf = false;
                inlines_all = false;
            }
        }
        inlines_all
    }
}
