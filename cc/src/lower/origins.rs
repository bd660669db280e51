//! Which pointer variables may hold the address of a named array.
//!
//! Each of those gets a second register for that array's [`Bounds`](crate::bounds::Bounds), which
//! assignments and calls pass on. Other pointers, such as those of a linked list, cost nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::fold::Binary;
use crate::link::Linked;
use crate::tree::{Body, Expr, FunctionId, Intrinsic, LocalId, Module, Node, Storage};
use crate::types::{Kind, Type};

/// The most variables of one function that get bounds.
const MAX_TRACKED: usize = 16;

/// What a pointer was worked out from.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    /// An array that is a variable, or a member of one.
    Array(&'a Expr),
    Variable(LocalId),
}

#[derive(Clone, Copy)]
pub(super) struct OriginFinder<'a> {
    pub(super) module: &'a Module,
    pub(super) linked: &'a Linked,
}

type Variable = (FunctionId, LocalId);

impl<'a> OriginFinder<'a> {
    fn is_plain_pointer(self, ty: Type) -> bool {
        self.module.types.reach(ty) == Some(self.module.types.usual_reach())
    }

    pub(super) fn origin(self, pointer: &'a Expr) -> Option<Origin<'a>> {
        let types = &self.module.types;
        if !self.is_plain_pointer(pointer.ty) {
            return None;
        }
        match &pointer.node {
            &Node::Local(local) => Some(Origin::Variable(local)),
            Node::AddressOf(place) => self.origin_of_place(place),
            Node::Binary(Binary::Add | Binary::Sub, start, _) => self.origin(start),
            // Arithmetic on a far pointer, which ends by joining a segment and an offset.
            Node::Let(_, start, joined) if matches!(joined.node, Node::Binary(Binary::Or, ..)) => {
                self.origin(start)
            }
            Node::Update { place, .. } | Node::Assign(place, _) => self.origin(place),
            Node::Convert(inner) => {
                // A cast may lead from a member back to the struct around it.
                let record = |ty| types.record(types.pointee(ty)?);
                let is_inward =
                    record(pointer.ty).is_none_or(|outer| Some(outer) == record(inner.ty));
                self.origin(inner).filter(|_| is_inward)
            }
            _ => None,
        }
    }

    /// Of nested arrays it gives the outermost, since programs walk all rows with one pointer.
    fn origin_of_place(self, place: &'a Expr) -> Option<Origin<'a>> {
        let outer = match &place.node {
            Node::Member(whole, _) => self.origin_of_place(whole),
            Node::Index(array, ..) if self.module.types.element(array.ty).is_some() => {
                self.origin_of_place(array)
            }
            Node::Index(pointer, ..) | Node::Deref(pointer) => self.origin(pointer),
            _ => None,
        };
        if outer.is_none() && self.is_named_array(place) {
            Some(Origin::Array(place))
        } else {
            outer
        }
    }

    fn is_named_array(self, place: &Expr) -> bool {
        let mut root = place;
        while let Node::Member(whole, _) = &root.node {
            root = whole;
        }
        let is_named = match root.node {
            Node::Local(_) => true,
            Node::Global(global) => {
                // Another unit may define it with another size.
                let defined = &self.module.globals[self.linked.global(global)];
                let size = |ty| self.module.types.size(ty);
                defined.storage != Storage::Literal && size(defined.ty) == size(root.ty)
            }
            _ => false,
        };
        is_named && matches!(self.module.types.kind(place.ty), Kind::Array(_, Some(1..)))
    }

    /// Whether this gives a variable-length array its room. The result is the size.
    pub(super) fn allocated_size(self, value: &'a Expr) -> Option<&'a Expr> {
        let types = &self.module.types;
        match (&value.node, types.kind(types.pointee(value.ty)?)) {
            (Node::Intrinsic(Intrinsic::Allocate, arguments), Kind::VariableArray(..)) => {
                arguments.first()
            }
            _ => None,
        }
    }

    fn users_body(self, function: FunctionId) -> Option<&'a Body> {
        let function = &self.module.functions[function];
        function.body.as_ref().filter(|_| !function.is_library)
    }

    /// The parameters that a call's arguments go to. The address for a struct result is not one.
    pub(super) fn parameters(self, function: FunctionId) -> &'a [(LocalId, Type)] {
        let types = &self.module.types;
        let function = &self.module.functions[function];
        let result =
            types.signature(function.ty).and_then(|signature| types.record(signature.result));
        let all = function.body.as_ref().map_or(&[][..], |body| &body.parameters);
        all.get(usize::from(result.is_some())..).unwrap_or_default()
    }

    /// The pointers of a function that only its own assignments can change. A parameter is left out
    /// if it is never moved, indexed or passed on.
    fn candidates(self, body: &Body) -> impl Iterator<Item = LocalId> {
        let mut other_uses = vec![0_i32; body.locals.len()];
        body.statement.walk_exprs(&mut |expr| match &expr.node {
            Node::Local(local) => other_uses[local.0 as usize] += 1,
            Node::Deref(pointer) => {
                if let Node::Local(local) = pointer.node {
                    other_uses[local.0 as usize] -= 1;
                }
            }
            _ => {}
        });
        (0..body.locals.len() as u32).map(LocalId).filter(move |&id| {
            let local = &body.locals[id];
            let is_parameter = body.parameters.last().is_some_and(|&(last, _)| id <= last);
            let stays =
                local.is_indirect || body.this == Some(id) || other_uses[id.0 as usize] == 0;
            self.is_plain_pointer(local.ty) && !local.is_addressed && !(is_parameter && stays)
        })
    }

    /// Calls `flow` with each value that a function puts in a variable or passes to a parameter.
    fn for_each_flow(
        self,
        function: FunctionId,
        body: &'a Body,
        mut flow: impl FnMut(&'a Expr, Variable),
    ) {
        body.statement.walk_exprs(&mut |expr| match &expr.node {
            Node::Assign(place, value) | Node::Initialize(place, value) => {
                if let Node::Local(local) = place.node {
                    flow(value, (function, local));
                }
            }
            Node::Call(callee, arguments) => {
                let Node::Function(callee) = callee.node else { return };
                let callee = self.linked.function(callee);
                for (argument, &(parameter, _)) in arguments.iter().zip(self.parameters(callee)) {
                    flow(argument, (callee, parameter));
                }
            }
            _ => {}
        });
    }

    /// The variables of each function that get bounds, in order.
    pub(super) fn tracked(self) -> FxHashMap<FunctionId, Vec<LocalId>> {
        let mut candidates = FxHashSet::default();
        let mut copies: FxHashMap<Variable, Vec<Variable>> = FxHashMap::default();
        let mut reached = Vec::new();
        for &function in &self.linked.functions {
            let Some(body) = self.users_body(function) else { continue };
            candidates.extend(self.candidates(body).map(|local| (function, local)));
            self.for_each_flow(function, body, |value, to| match self.origin(value) {
                Some(Origin::Variable(from)) => {
                    copies.entry((function, from)).or_default().push(to)
                }
                Some(Origin::Array(_)) => reached.push(to),
                None => reached.extend(self.allocated_size(value).map(|_| to)),
            });
        }
        let mut tracked: FxHashMap<FunctionId, Vec<LocalId>> = FxHashMap::default();
        while let Some(variable @ (function, local)) = reached.pop() {
            if candidates.remove(&variable) {
                tracked.entry(function).or_default().push(local);
                reached.extend(copies.remove(&variable).unwrap_or_default());
            }
        }
        for locals in tracked.values_mut() {
            locals.sort();
            locals.truncate(MAX_TRACKED);
        }
        tracked
    }
}
