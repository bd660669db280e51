//! The state of one function's lowering: its code, labels and registers.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::data::Data;
use super::frame::FrameLayout;
use super::inlinable::Inlinable;
use super::inline::Inlining;
use super::origins::OriginFinder;
use super::symbols::SymbolTables;
use super::unwinding::{Surroundings, Unplaced};
use crate::bytecode::{FIRST_FREE, LongDoubleOp, Op, Reg, ZERO};
use crate::limits;
use crate::link::Linked;
use crate::model::{Model, Scalar};
use crate::program::InlinedCall;
use crate::runtime_types::RuntimeTypeId;
use crate::source::Span;
use crate::tree::{Binding, Expr, FunctionId, Global, GlobalId, Local, LocalId, Module};
use crate::types::{Type, Types};
use crate::unwinding::{RegionId, Unwinding};

/// What is known of the whole program before any code is made.
pub(super) struct Plan<'a> {
    pub(super) module: &'a Module,
    pub(super) linked: &'a Linked,
    pub(super) data: &'a Data,
    pub(super) routines: FxHashMap<FunctionId, usize>,
    /// By routine.
    pub(super) frames: Vec<FrameLayout>,
    /// Some frame needs alignment, so every call must keep the stack aligned.
    pub(super) aligns_frames: bool,
    pub(super) natives: Vec<FunctionId>,
    /// Each jump and call must be made as the source has it, since the clock or a debugger counts
    /// them.
    pub(super) keeps_steps: bool,
    /// The program has a `try`. With none, an exception ends it at once, and destroys nothing.
    pub(super) unwinds: bool,
    pub(super) inlinable: FxHashMap<FunctionId, Inlinable<'a>>,
}

impl<'a> Plan<'a> {
    pub(super) fn thread_locals(&self) -> impl DoubleEndedIterator<Item = (GlobalId, &Global)> {
        let globals = self.linked.globals.iter().map(|&id| (id, &self.module.globals[id]));
        globals.filter(|(_, global)| global.is_thread_local)
    }

    pub(super) fn tracer(&self) -> OriginFinder<'a> {
        OriginFinder { module: self.module, linked: self.linked }
    }
}

/// The ways into a function, in the order of its code. Each skips work that the caller has done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EntryPoint {
    /// With its arguments on the stack.
    Plain,
    /// The same, and with the bounds of its pointers in registers.
    WithBounds,
    /// With both in registers.
    InRegisters,
}

/// The address of each [`EntryPoint`].
pub(super) type Entries = [u32; 3];

#[derive(Default)]
pub(super) struct Code<'a> {
    pub(super) ops: Vec<Op>,
    pub(super) spans: Vec<Span>,
    /// Each direct call, its routine, and where it enters that.
    pub(super) calls: Vec<(usize, usize, EntryPoint)>,
    pub(super) inlined_calls: Vec<InlinedCall>,
    pub(super) unwinding: Unwinding,
    /// By routine, with the room that inlined calls take.
    pub(super) frame_sizes: Vec<u32>,
    /// An expression that ran out of registers.
    pub(super) too_complex: Option<Span>,
    pub(super) spare_blocks_used: usize,
    /// If the program is compiled for stepping.
    pub(super) tables: Option<SymbolTables<'a>>,
}

/// Until the function is done, a jump holds this in place of an address.
pub(super) type Label = u32;

/// What must be done on the way out of a block or an expression.
#[derive(Clone, Copy)]
pub(super) enum Action<'a> {
    Evaluate(&'a Expr),
    /// Gives back the stack of a variable-length array.
    Release(Reg),
    RestoreRegisters,
    /// Like `Evaluate`, but only for an exception.
    Undo(&'a Expr),
    /// An exception of this type, or of any, goes to the label.
    Catch(Option<RuntimeTypeId>, Label),
    /// An exception ends the program.
    Terminate,
}

#[derive(Clone)]
pub(super) struct Cleanup<'a> {
    pub(super) action: Action<'a>,
    /// The labels within its block, numbered in the order of the source. A `goto` to one of them
    /// does not run it.
    pub(super) labels: Range<u32>,
    pub(super) surroundings: Surroundings,
    /// The innermost region that holds while it is pending, once a call has needed that.
    pub(super) region: Option<RegionId>,
}

/// Where `break` or `continue` goes, and how many cleanups are pending there.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub(super) label: Label,
    pub(super) cleanups: usize,
}

pub(super) struct Emitter<'a, 'c> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) types: &'a Types,
    pub(super) model: Model,
    pub(super) routine: usize,
    pub(super) frame: &'a FrameLayout,
    /// The bytes of the frame that are in use.
    pub(super) frame_used: u32,
    /// The call whose function is being lowered in its place.
    pub(super) inlining: Option<Inlining<'a>>,
    pub(super) locals: &'a [Local],
    /// The function is not the library's.
    pub(super) is_users: bool,
    pub(super) code: &'c mut Code<'a>,
    first_op: usize,
    /// The function's own labels come first.
    addresses: Vec<u32>,
    /// The address of the last label. A jump comes here, so no earlier instruction may be merged
    /// with a later one.
    last_label: usize,
    /// The first free register.
    pub(super) top: usize,
    /// The bytes that are on the stack for calls that have yet to be made.
    pub(super) pushed: u32,
    pub(super) bindings: Vec<(Binding, Reg)>,
    /// Constants that a loop keeps in registers.
    pub(super) constants: Vec<(i64, Reg)>,
    pub(super) cleanups: Vec<Cleanup<'a>>,
    pub(super) unplaced: Vec<Unplaced<'a>>,
    /// Whether any temporary of the function needs destroying.
    pub(super) destroys_temporaries: bool,
    pub(super) break_to: Option<Exit>,
    pub(super) continue_to: Option<Exit>,
    /// Each `goto` label's place in the order of the source, and how many have been passed.
    pub(super) label_order: FxHashMap<Label, u32>,
    pub(super) labels_passed: u32,
    /// The pointer to where a struct result goes.
    pub(super) result_address: Option<LocalId>,
    /// In a function that may end with no `return`: the register that imitates AX, which Turbo C's
    /// caller took for the result, and the result's kind.
    pub(super) last_value: Option<(Reg, Scalar)>,
    /// The source of the next instruction.
    pub(super) span: Span,
    /// This function's place in the tables, if its statements are being marked.
    pub(super) marked_function: Option<usize>,
    /// The last declared of its locals that are in scope, by its place in the tables.
    pub(super) newest_local: Option<usize>,
}

impl<'a, 'c> Emitter<'a, 'c> {
    pub(super) fn new(plan: &'a Plan<'a>, code: &'c mut Code<'a>, routine: usize) -> Self {
        let types = &plan.module.types;
        let frame = &plan.frames[routine];
        let first_op = code.ops.len();
        Self {
            plan,
            types,
            model: types.model,
            routine,
            frame,
            frame_used: frame.size,
            inlining: None,
            locals: &[],
            is_users: false,
            code,
            first_op,
            addresses: Vec::new(),
            last_label: first_op,
            top: frame.first_temporary.max(FIRST_FREE.into()),
            pushed: 0,
            bindings: Vec::new(),
            constants: Vec::new(),
            cleanups: Vec::new(),
            unplaced: Vec::new(),
            destroys_temporaries: false,
            break_to: None,
            continue_to: None,
            label_order: FxHashMap::default(),
            labels_passed: 0,
            result_address: None,
            last_value: None,
            span: Span::default(),
            marked_function: None,
            newest_local: None,
        }
    }

    pub(super) fn emit(&mut self, op: Op) {
        self.code.ops.push(op);
        self.code.spans.push(self.span);
    }

    pub(super) fn emit_at(&mut self, op: Op, span: Span) {
        self.span = span;
        self.emit(op);
    }

    pub(super) fn is_full(&self) -> bool {
        self.code.ops.len() > limits::CODE_SIZE
    }

    pub(super) fn new_label(&mut self) -> Label {
        self.addresses.push(u32::MAX);
        self.addresses.len() as Label - 1
    }

    /// Returns its address.
    pub(super) fn mark_here(&mut self) -> u32 {
        self.last_label = self.code.ops.len();
        self.last_label as u32
    }

    pub(super) fn put_label(&mut self, label: Label) {
        self.addresses[label as usize] = self.mark_here();
    }

    pub(super) fn address_of_label(&self, label: Label) -> u32 {
        self.addresses[label as usize]
    }

    pub(super) fn resolve_labels(&mut self) {
        for target in self.code.ops[self.first_op..].iter_mut().filter_map(Op::target_mut) {
            *target = self.addresses[*target as usize];
        }
        if !self.plan.keeps_steps {
            self.shorten_jumps();
            self.return_early();
        }
    }

    /// A jump to a jump goes straight to where that leads.
    fn shorten_jumps(&mut self) {
        let ops = &mut self.code.ops;
        for pc in (self.first_op..ops.len()).rev() {
            let Some(&mut target) = ops[pc].target_mut() else { continue };
            if let Some(&Op::Jump { target: further }) = ops.get(target as usize)
                && let Some(target) = ops[pc].target_mut()
            {
                *target = further;
            }
        }
    }

    /// A jump to a return becomes that return, unless it is in a table.
    fn return_early(&mut self) {
        let ops = &mut self.code.ops;
        let mut pc = self.first_op;
        while let Some(&op) = ops.get(pc) {
            if let Op::JumpTable { count, .. } = op {
                pc += count as usize + 1;
            } else if let Op::Jump { target } = op
                && let Some(&end @ Op::Return { .. }) = ops.get(target as usize)
            {
                ops[pc] = end;
            }
            pc += 1;
        }
    }

    /// The first free register, which stays free.
    pub(super) fn next_register(&mut self) -> Reg {
        Reg::try_from(self.top).unwrap_or_else(|_| {
            self.code.too_complex.get_or_insert(self.span);
            Reg::MAX
        })
    }

    pub(super) fn temporary(&mut self) -> Reg {
        let register = self.next_register();
        self.top += 1;
        register
    }

    /// Frees the temporaries from `mark` on, and gives the register for a result.
    pub(super) fn result(&mut self, mark: usize, wanted: Option<Reg>) -> Reg {
        self.top = mark;
        wanted.unwrap_or_else(|| self.temporary())
    }

    /// Makes the value in `from` an expression's result. It is moved only if it is in a temporary,
    /// or another register is `wanted`.
    pub(super) fn deliver(&mut self, from: Reg, mark: usize, wanted: Option<Reg>) -> Reg {
        if wanted.is_none() && usize::from(from) < mark {
            self.top = mark;
            return from;
        }
        let to = self.result(mark, wanted);
        self.copy(to, from);
        to
    }

    pub(super) fn copy(&mut self, to: Reg, from: Reg) {
        if to == from {
            return;
        }
        if let Some(last) = self.last_op()
            && let Op::Move { to: first, from: source } = *last
        {
            *last = Op::MoveTwo { to: [first, to], from: [source, from] };
        } else {
            self.emit(Op::Move { to, from });
        }
    }

    /// As [`copy`](Self::copy), for a value that may be a `long double`.
    pub(super) fn copy_value(&mut self, kind: Scalar, to: Reg, from: Reg) {
        if kind == Scalar::F80 && to != from {
            self.emit(Op::LongDouble(LongDoubleOp::Move { to, from }));
        } else {
            self.copy(to, from);
        }
    }

    /// The last instruction, if the next may be merged with it.
    pub(super) fn last_op(&mut self) -> Option<&mut Op> {
        self.code.ops[self.last_label..].last_mut()
    }

    /// The register that holds a constant already.
    pub(super) fn kept(&self, value: i64) -> Option<Reg> {
        if value == 0 {
            return Some(ZERO);
        }

        self.constants.iter().find(|&&(known, _)| known == value).map(|&(_, register)| register)
    }

    pub(super) fn constant(&mut self, value: i64, wanted: Option<Reg>) -> Reg {
        self.kept(value).filter(|_| wanted.is_none()).unwrap_or_else(|| {
            let to = self.result(self.top, wanted);
            self.emit(Op::Const { to, value });
            to
        })
    }

    pub(super) fn kind(&self, ty: Type) -> Scalar {
        self.types.scalar(ty).unwrap_or(Scalar::I64)
    }

    pub(super) fn size(&self, ty: Type) -> u32 {
        self.types.size(ty).unwrap_or(0)
    }

    pub(super) fn pointer_kind(&self) -> Scalar {
        Scalar::unsigned(self.model.pointer_size())
    }
}
