//! A compiled program.

use std::ops::Range;

use crate::bytecode::Op;
use crate::machine::Quick;
use crate::model::Model;
use crate::records::RawRecord;
use crate::runtime_types::RuntimeTypes;
use crate::source::{SourceMap, Span};
use crate::symbols::Symbols;
use crate::unwinding::Unwinding;

#[derive(Debug)]
pub(crate) struct Routine {
    pub(crate) name: String,
    /// The first instruction, which expects the arguments on the stack.
    pub(crate) entry: u32,
    /// The size of its locals.
    pub(crate) frame: u32,
    /// An exception that would leave it ends the program.
    pub(crate) is_noexcept: bool,
}

/// A call whose function's code stands in its place.
#[derive(Debug)]
pub(crate) struct InlinedCall {
    pub(crate) code: Range<usize>,
    pub(crate) routine: usize,
    pub(crate) span: Span,
    /// The inlined call that it is within.
    pub(crate) outer: Option<usize>,
}

/// What [`compile`](crate::compile) makes and a [`Machine`](crate::Machine) runs.
#[derive(Debug)]
pub struct Program {
    pub(crate) model: Model,
    pub(crate) code: Vec<Op>,
    /// The same instructions, as the machine's inner loop reads them.
    pub(crate) quick: Vec<Quick>,
    /// In the order in which their code starts.
    pub(crate) inlined_calls: Vec<InlinedCall>,
    /// The source of each instruction.
    pub(crate) spans: Vec<Span>,
    /// In the order of their code, and of their pointers. The program starts in the first.
    pub(crate) routines: Vec<Routine>,
    pub(crate) natives: Vec<String>,
    pub(crate) unwinding: Unwinding,
    pub(crate) runtime_types: RuntimeTypes,
    /// The bytes that the data starts with, by their offset in it. The rest is zero.
    pub(crate) data: Vec<(usize, Vec<u8>)>,
    pub(crate) data_size: usize,
    /// The addresses of the variables that each thread has for itself.
    pub(crate) thread_locals: Vec<Range<usize>>,
    pub(crate) sources: SourceMap,
    pub(crate) is_cplusplus: bool,
    pub(crate) headers: Vec<&'static str>,
    pub(crate) raw_records: Vec<RawRecord>,
    pub(crate) symbols: Symbols,
    pub(crate) is_for_stepping: bool,
}

impl Program {
    /// The model that it was built for.
    pub fn model(&self) -> Model {
        self.model
    }

    /// The library's functions that it calls, in the order of [`Event::Native`](crate::Event).
    pub fn natives(&self) -> &[String] {
        &self.natives
    }

    /// Whether any of its files is C++.
    pub fn is_cplusplus(&self) -> bool {
        self.is_cplusplus
    }

    /// Whether it reads the library's header of this lower-case name.
    pub fn includes(&self, header: &str) -> bool {
        self.headers.contains(&header)
    }

    /// The types that it reads from files as raw bytes, and whose size depends on the model.
    pub fn raw_records(&self) -> &[RawRecord] {
        &self.raw_records
    }

    /// Empty unless it was compiled [for stepping](crate::Options::for_stepping).
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// The instructions of the routine that has the one at `pc`.
    pub(crate) fn code_around(&self, pc: usize) -> Range<usize> {
        let next = self.routines.partition_point(|routine| routine.entry as usize <= pc);
        let start = self.routine_at(pc).map_or(0, |routine| routine.entry as usize);
        start..self.routines.get(next).map_or(self.spans.len(), |routine| routine.entry as usize)
    }

    /// The inlined calls that the instruction at `pc` is within, innermost first.
    pub(crate) fn inlined_calls_at(&self, pc: usize) -> impl Iterator<Item = &InlinedCall> {
        let calls = &self.inlined_calls;
        let last_begun = calls[..calls.partition_point(|call| call.code.start <= pc)].last();
        std::iter::successors(last_begun, |call| calls.get(call.outer?))
            .filter(move |call| call.code.contains(&pc))
    }

    pub(crate) fn routine_at(&self, pc: usize) -> Option<&Routine> {
        self.routines[..self.routines.partition_point(|routine| routine.entry as usize <= pc)]
            .last()
    }
}
