//! Where a function's variables live.
//!
//! Each has the slot in the frame that Turbo C gave it, since sloppy programs worked because of
//! that layout. A scalar lives in a register instead if nothing can reach its slot.

use rustc_hash::FxHashSet;

use crate::bytecode::{FIRST_FREE, Reg};
use crate::limits::STACK_ALIGNMENT;
use crate::model::Scalar;
use crate::names::Symbol;
use crate::tree::{Body, Expr, Function, Local, LocalId, Node, Stmt};
use crate::types::{Type, Types};

/// The registers that variables may take. The rest are for temporaries.
const VARIABLE_REGISTERS: usize = 120;
const MAX_REGISTER_PARAMETERS: usize = 24;
/// Turbo C gave SI and DI to the two most used variables, if they were used this much.
const REGISTER_SCORE: u32 = 3;
/// Variables of up to this size lie above all larger ones.
const SMALL_VARIABLE: u32 = 10;
/// What an `interrupt` function saves of the pseudo-registers. Its parameters are those copies.
pub(super) const SAVED_REGISTERS: u32 = 24;
/// In the 32-bit models an array may be overrun by this much, as it often could be on DOS.
const ARRAY_SLACK: i64 = 64;

#[derive(Clone, Copy, Default)]
pub(super) struct Home {
    /// From the frame pointer. 0 if it has no slot.
    pub(super) offset: i32,
    pub(super) register: Option<Reg>,
    /// For a pointer, the register that holds the bounds of the array that it came from.
    pub(super) bounds: Option<Reg>,
}

#[derive(Default)]
pub(super) struct FrameLayout {
    pub(super) homes: Vec<Home>,
    pub(super) size: u32,
    /// The first register that no variable has.
    pub(super) first_temporary: usize,
    /// A caller may pass its arguments in registers, and enter past the code that loads them.
    pub(super) takes_registers: bool,
    pub(super) argument_size: u32,
    /// A variable needs more alignment than arguments leave the stack with.
    pub(super) needs_alignment: bool,
}

fn fits_register(ty: Type, types: &Types) -> bool {
    types.scalar(ty).is_some_and(|kind| kind != Scalar::F80)
}

/// How often each variable is mentioned, counted as Turbo C did to choose its register variables.
fn scores(body: &Body) -> Vec<u32> {
    let mut scores = vec![0; body.locals.len()];
    for (parameter, _) in &body.parameters {
        scores[parameter.0 as usize] += 1;
    }
    body.statement.walk_exprs(&mut |expr| {
        let counted: &Expr = match &expr.node {
            Node::Temporary(local, ..) => return scores[local.0 as usize] += 1,
            Node::Update { place, .. } | Node::Deref(place) => place,
            Node::Index(pointer, index, _) if index.as_constant().is_some() => pointer,
            _ => expr,
        };
        if let Node::Local(local) = counted.node {
            scores[local.0 as usize] += 1;
        }
    });
    scores
}

/// In the 32-bit models.
fn alignment_of(local: &Local, types: &Types) -> u32 {
    types.variable_alignment(local.ty, local.alignment).min(STACK_ALIGNMENT)
}

struct Planner<'a> {
    types: &'a Types,
    body: &'a Body,
    /// Whether each variable takes room in the frame.
    has_slot: Vec<bool>,
    homes: Vec<Home>,
    depth: i64,
    deepest: i64,
}

impl Planner<'_> {
    fn place(&mut self, id: LocalId) {
        if !std::mem::take(&mut self.has_slot[id.0 as usize]) {
            return;
        }
        let local = &self.body.locals[id];
        let is_16_bit = self.types.model.is_16_bit();
        let size = i64::from(self.types.size(local.ty).unwrap_or(0));
        let is_scalar = self.types.scalar(local.ty).is_some();
        let alignment = if is_16_bit {
            1 + u32::from(size > 1 || !is_scalar)
        } else {
            alignment_of(local, self.types)
        };
        let slack =
            if !is_16_bit && self.types.element(local.ty).is_some() { ARRAY_SLACK } else { 0 };
        self.depth = ((self.depth + size + slack) as u64)
            .next_multiple_of(alignment.into())
            .min(1 << 30) as i64;
        self.deepest = self.deepest.max(self.depth);
        self.homes[id.0 as usize].offset = -self.depth as i32;
    }

    fn place_all(&mut self, statement: &Stmt, max: u32) {
        match statement {
            Stmt::Declare(local) if self.types.size(self.body.locals[*local].ty) <= Some(max) => {
                self.place(*local)
            }
            Stmt::Block { statements, frees_slots } => {
                let depth = self.depth;
                for inner in statements.iter() {
                    self.place_all(inner, max);
                }
                if *frees_slots {
                    self.depth = depth;
                }
            }
            Stmt::If(_, branches) => {
                for branch in branches.iter() {
                    self.place_all(branch, max);
                }
            }
            Stmt::Loop(looped) => self.place_all(&looped.body, max),
            Stmt::Switch(switch) => self.place_all(&switch.body, max),
            Stmt::Try(block) => {
                for inner in block.blocks() {
                    self.place_all(inner, max);
                }
            }
            _ => {}
        }
    }
}

/// Whether an overrun could reach each variable's slot: from an array or an address anywhere below
/// it, or from an array just above.
fn exposed_slots(body: &Body, homes: &[Home], types: &Types) -> Vec<bool> {
    let slots = || body.locals.iter().zip(homes);
    let is_source = |local: &Local| {
        local.name != Symbol::NONE && (local.is_addressed || types.scalar(local.ty).is_none())
    };
    let lowest = slots()
        .filter(|(local, _)| is_source(local))
        .map(|(_, home)| home.offset)
        .min()
        .unwrap_or(0);
    let arrays: FxHashSet<i32> = slots()
        .filter(|(local, _)| types.element(local.ty).is_some())
        .map(|(_, home)| home.offset)
        .collect();
    let is_exposed = |(local, home): (&Local, &Home)| {
        let end = home.offset + types.size(local.ty).unwrap_or(0) as i32;
        home.offset < 0 && (home.offset > lowest || arrays.contains(&end))
    };
    slots().map(is_exposed).collect()
}

impl FrameLayout {
    /// The `tracked` pointers get a register for their bounds.
    pub(super) fn plan(
        function: &Function,
        body: &Body,
        tracked: &[LocalId],
        types: &Types,
    ) -> Self {
        let model = types.model;
        let count = body.locals.len();
        let scores = scores(body);
        let is_parameter =
            |index: usize| body.parameters.last().is_some_and(|(last, _)| index <= last.0 as usize);
        let is_free = |index: usize| {
            let local = &body.locals[index];
            fits_register(local.ty, types)
                && !local.is_addressed
                && !(function.is_interrupt && is_parameter(index))
        };
        let is_faithful = model.is_16_bit() && !function.is_library;
        let suits_si = |&index: &usize| {
            let local = &body.locals[index];
            is_faithful
                && is_free(index)
                && types.size(local.ty) == Some(2)
                && (local.wants_register || scores[index] >= REGISTER_SCORE)
        };
        let mut in_si_or_di: Vec<usize> = (0..count).filter(suits_si).collect();
        in_si_or_di.sort_by_key(|&index| {
            (!body.locals[index].wants_register, std::cmp::Reverse(scores[index]))
        });
        in_si_or_di.truncate(2);

        let has_slot = (0..count)
            .map(|index| !is_parameter(index) && scores[index] > 0 && !in_si_or_di.contains(&index))
            .collect();
        let depth = if function.is_interrupt { SAVED_REGISTERS.into() } else { 0 };
        let homes = vec![Home::default(); count];
        let mut planner = Planner { types, body, has_slot, homes, depth, deepest: depth };
        for max in [SMALL_VARIABLE, u32::MAX] {
            planner.place_all(&body.statement, max);
            planner.depth = planner.deepest;
        }
        // The locals that are still unplaced are temporaries.
        for index in 0..count as u32 {
            planner.place(LocalId(index));
        }
        let Planner { mut homes, deepest, .. } = planner;
        let is_exposed = exposed_slots(body, &homes, types);

        let argument_size = place_arguments(function, body, types, &mut homes);
        let takes_registers = takes_registers(function, body, types);

        // Bounds come straight after any arguments, since a caller passes those of the parameters.
        let arguments = if takes_registers { body.parameters.len() } else { 0 };
        for (register, local) in (FIRST_FREE + arguments as Reg..).zip(tracked) {
            homes[local.0 as usize].bounds = Some(register);
        }
        let mut next = usize::from(FIRST_FREE) + arguments + tracked.len();
        for index in 0..count {
            let is_reachable = body.exposes_frame || (is_faithful && is_exposed[index]);
            let lives_in_register = in_si_or_di.contains(&index)
                || (is_free(index)
                    && scores[index] > 0
                    && !is_reachable
                    && next < VARIABLE_REGISTERS);
            if lives_in_register && index < arguments {
                homes[index].register = Some(FIRST_FREE + index as Reg);
            } else if lives_in_register {
                homes[index].register = Some(next as Reg);
                next += 1;
            }
        }
        let needs_alignment = !model.is_16_bit()
            && body
                .locals
                .iter()
                .any(|local| alignment_of(local, types) > model.stack_word() as u32);
        let unit = if model.is_16_bit() { 2 } else { STACK_ALIGNMENT };
        let size = (deepest as u32).next_multiple_of(unit) + 2 * in_si_or_di.len() as u32;
        Self { homes, size, first_temporary: next, takes_registers, argument_size, needs_alignment }
    }
}

/// Gives each parameter its offset, and returns the room that they take.
fn place_arguments(function: &Function, body: &Body, types: &Types, homes: &mut [Home]) -> u32 {
    let mut argument_size = 0u32;
    for (index, &(parameter, passed)) in (0..).zip(&body.parameters) {
        let offset = if function.is_interrupt {
            2 * index - SAVED_REGISTERS as i32
        } else {
            (types.model.linkage_size() + argument_size) as i32
        };
        homes[parameter.0 as usize].offset = offset;
        argument_size = (argument_size + types.stack_size(passed)).min(1 << 30);
    }
    argument_size
}

fn takes_registers(function: &Function, body: &Body, types: &Types) -> bool {
    !function.is_interrupt
        && body.parameters.len() <= MAX_REGISTER_PARAMETERS
        // The pointer to a result of a deduced type is numbered after the other parameters.
        && body.parameters.is_sorted_by_key(|&(local, _)| local)
        && types.signature(function.ty).is_some_and(|signature| !signature.is_variadic)
        && body.parameters.iter().all(|&(local, passed)| {
            fits_register(passed, types) && fits_register(body.locals[local].ty, types)
        })
}
