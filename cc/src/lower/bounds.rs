//! The instructions that carry a pointer's bounds along with it, and check them. They change nothing
//! that the program can see.

use super::call::CROWDED;
use super::emitter::{Emitter, EntryPoint};
use super::origins::Origin;
use crate::bytecode::{MAX_TARGETS, Op, Reg, ZERO};
use crate::tree::{Expr, FunctionId, LocalId, Node};

/// The library's functions that put a string where their first argument points.
const TEXT_WRITERS: [&str; 4] = ["gets", "strcpy", "strcat", "sprintf"];
/// The others that write there.
const OTHER_WRITERS: [&str; 11] = [
    "fgets",
    "strncpy",
    "strncat",
    "stpcpy",
    "snprintf",
    "vsprintf",
    "vsnprintf",
    "memset",
    "memcpy",
    "memmove",
    "fread",
];

impl<'a> Emitter<'a, '_> {
    fn bounds_register(&self, local: LocalId) -> Option<Reg> {
        match &self.inlining {
            Some(inlining) => inlining.variables[local.0 as usize].bounds,
            None => self.frame.homes.get(local.0 as usize)?.bounds,
        }
    }

    /// Where a pointer's bounds are to be found, if it has any.
    pub(super) fn origin(&self, pointer: &'a Expr) -> Option<Origin<'a>> {
        match self.plan.tracer().origin(pointer).filter(|_| self.is_users)? {
            Origin::Variable(local) if self.bounds_register(local).is_none() => None,
            origin => Some(origin),
        }
    }

    /// The bounds in a register. That may be a variable's own, so it must not be written to.
    pub(super) fn bounds(&mut self, origin: Option<Origin<'a>>, wanted: Option<Reg>) -> Reg {
        let from = match origin {
            Some(Origin::Array(array)) => {
                let (base, offset) = self.address(array).fixed();
                let to = self.result(self.top, wanted);
                let size = self.size(array.ty);
                let element = self.types.element(array.ty).map_or(0, |ty| self.size(ty));
                // A warning finds the array's name by this instruction's span.
                let span = self.span;
                self.emit_at(Op::Bounds { to, base, offset, size, element }, array.span);
                self.span = span;
                return to;
            }
            Some(Origin::Variable(local)) => self.bounds_register(local).unwrap_or(ZERO),
            None => ZERO,
        };
        self.deliver(from, self.top, wanted)
    }

    /// Gives a variable the bounds of the value that has just been stored in it.
    pub(super) fn pass_bounds(&mut self, target: &'a Expr, value: &'a Expr) {
        let Node::Local(local) = target.node else { return };
        let Some(to) = self.bounds_register(local) else { return };
        let mark = self.top;
        if let Some(size) = self.plan.tracer().allocated_size(value) {
            let start = self.operand(target);
            let size = self.operand(size);
            let row = self.types.pointee(value.ty).and_then(|array| self.types.element(array));
            let element = row.map_or(0, |ty| self.size(ty));
            let name = self.locals[local.0 as usize].span;
            self.emit_at(Op::VariableBounds { to, start, size, element }, name);
        } else {
            self.bounds(self.origin(value), Some(to));
        }
        self.top = mark;
    }

    pub(super) fn forget_bounds(&mut self, local: LocalId) {
        if let Some(bounds) = self.bounds_register(local) {
            self.copy(bounds, ZERO);
        }
    }

    /// Warns unless `pointer` leads into the array that it came from.
    pub(super) fn check_bounds(&mut self, pointer: Reg, origin: Option<Origin<'a>>) {
        if origin.is_some() {
            let mark = self.top;
            let bounds = self.bounds(origin, None);
            self.emit(Op::CheckBounds { pointer, bounds });
            self.top = mark;
        }
    }

    /// Whether an argument is passed as a reference or as `this`, and so must lead to an object.
    pub(super) fn needs_object(&self, function: Option<FunctionId>, index: usize) -> bool {
        let Some(function) = function else { return false };
        let Some(body) = &self.plan.module.functions[function].body else { return false };
        let parameter = self.plan.tracer().parameters(function).get(index);
        parameter.is_some_and(|&(id, _)| body.this == Some(id) || body.locals[id].is_indirect)
    }

    /// Passes the bounds for arguments that have been pushed, if each lies where its parameter does.
    pub(super) fn pass_pushed_bounds(
        &mut self,
        function: FunctionId,
        arguments: &'a [Expr],
        window: Reg,
    ) -> EntryPoint {
        let parameters = self.plan.tracer().parameters(function);
        let size = |ty| self.types.stack_size(ty);
        let mut pairs = arguments.iter().zip(parameters);
        let line_up = arguments.len() >= parameters.len()
            && pairs.all(|(argument, &(_, passed))| size(argument.ty) == size(passed));
        if !line_up || self.top >= CROWDED {
            return EntryPoint::Plain;
        }
        let homes = &self.plan.frames[self.routine(function)].homes;
        for (argument, (parameter, _)) in arguments.iter().zip(parameters) {
            if let Some(bounds) = homes[parameter.0 as usize].bounds {
                self.bounds(self.origin(argument), Some(window + bounds));
            }
        }
        EntryPoint::WithBounds
    }

    /// Tells the machine the arrays that a call of the library is about to write to.
    pub(super) fn name_targets(&mut self, function: FunctionId, arguments: &'a [Expr]) {
        let function = &self.plan.module.functions[function];
        let full_name = &*function.full_name;
        let targets = match full_name {
            _ if function.body.is_some() => None,
            "scanf" | "cscanf" => arguments.get(1..),
            "fscanf" | "sscanf" => arguments.get(2..),
            _ if TEXT_WRITERS.contains(&full_name) || OTHER_WRITERS.contains(&full_name) => {
                arguments.get(..1)
            }
            _ => None,
        };
        let Some(targets) = targets.filter(|all| all.len() <= MAX_TARGETS) else { return };
        // The front end has a better message for a string that outgrows an array of the caller's.
        let is_array = |target: &Expr| match &target.unconverted().node {
            Node::AddressOf(place) => self.types.element(place.ty).is_some(),
            _ => false,
        };
        if !OTHER_WRITERS.contains(&full_name) && targets.iter().all(is_array) {
            return;
        }
        // A target with no bounds may lie just past another, so then none can be checked.
        let origins: Option<Vec<_>> = targets.iter().map(|target| self.origin(target)).collect();
        for (position, origin) in (0..).zip(origins.unwrap_or_default()) {
            let mark = self.top;
            let bounds = self.bounds(Some(origin), None);
            self.emit(Op::Target { position, bounds });
            self.top = mark;
        }
    }
}
