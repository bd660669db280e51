//! The runs of opcodes that are done in one go.
//!
//! A line stands for several: its start, followed by any one of its ends. The first that matches is
//! taken, so longer ones come first. Each makes the program larger and its build longer, so one
//! belongs here only if profiles of several programs show it.

use crate::model::Model;

/// The models that have a run.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    Dos,
    Wide,
    All,
}

impl Scope {
    pub(super) const fn has(self, model: Model) -> bool {
        match self {
            Self::Dos => matches!(model, Model::Small | Model::Large),
            Self::Wide => matches!(model, Model::Flat | Model::Unix),
            Self::All => true,
        }
    }
}

macro_rules! with_fusions {
    ($then:ident) => {
        $then!({
            Dos {
                [Element, LoadIndexedF32, Element] then LoadIndexedF32;
                [Element] then LoadIndexedF32;
                [AddFloat, StoreIndexedF32] then LapInt;
                [LoadOther, AddLong] then StoreOther;
                [LoadU16] then Branch | Sum | LoadWithinI8;
                [Push16, Push16] then Native | CallPointer;
                [Push16] then Native;
            }
            Wide {
                // The library's containers and iterators.
                [LoadU32, BranchUnsigned, Load64, Element] then Jump;
                [LoadU32, Load64, LoadU32] then Branch;
                [LoadU32, Load64] then Branch;
                [LoadU32] then BranchUnsigned;
                [Element] then Jump | Sum;
                [Load64, Load64] then LoadInt;
                [Load64] then Branch | Jump | LoadInt | LoadU32 | Store64 | Push64;
                [Store64] then Load64 | Return;
                [Branch] then Load64;
                [Sum] then BranchUnsigned | Load64 | Store64;

                [AddLong] then LapLong;
                [Rem] then AddLong;
                [MoveTwo] then Branch;
                [LoadInt, SubInt] then Return;
                [FindBounds, Target] then Native;
                [Push64, Push64] then Native | CallPointer | Push64;
                [Push64] then Push64 | Load64;
            }
            All {
                // Arrays of arrays, and of structs.
                [Element, LoadIndexedInt, Element] then LoadIndexedInt;
                [Element, LoadIndexedI8] then Branch | AddInt;
                [Element, Element] then Copy16;
                [Element] then LoadIndexedInt | StoreIndexedInt | StoreIndexed8;

                // Tests of elements.
                [LoadIndexedInt, LoadIndexedInt] then Branch;
                [LoadWithinInt, LoadWithinInt] then Branch;
                [LoadIndexedInt] then Branch | Search | AddInt | SubInt | StoreIndexedInt;
                [LoadWithinInt] then Branch | Search | AddInt;
                [LoadIndexedI8] then Branch | Search;
                [LoadWithinI8] then Branch;

                // The ends of loops.
                [MulInt, AddInt] then LapInt;
                [StoreIndexed8, AddInt, Sum] then Branch;
                [StoreIndexed8] then LapInt | AddInt;
                [StoreIndexedInt] then LapInt | AddInt;
                [StoreWithinInt] then LapInt;
                [Branch] then Branch | Return;

                // Variables in memory, and members.
                [LoadInt, LoadInt] then Branch;
                [LoadInt, AddInt] then StoreInt | Element;
                [LoadInt] then Branch | AddInt | LoadInt;
                [StoreInt] then StoreInt | Sum;
                [LoadU8, LoadU8, SubInt] then Branch;
                [LoadU32] then Branch | Sum | LoadU32;
                [Load64, Load64] then MulFloat;
                [Load64] then Load64;
                [Store64] then Sum;

                // Arithmetic.
                [AddInt, AddInt] then Branch;
                [AddInt] then Branch | AddInt | Rem | Call | Element | LoadIndexedInt
                    | LoadIndexedI8 | StoreIndexedInt;
                [SubInt] then Branch;
                [MulInt] then Branch | AddInt;
                [AddLong] then Branch | Return | LapInt;
                [MulUnsigned] then Sum;
                [Rem] then Branch;
                [And] then Branch;
                [Wrap] then Branch;
                [Sum] then Branch | Sum | Wrap | Call | Return | Jump | AddInt | LoadInt | StoreInt;
                [MulFloat, MulFloat] then AddFloat | SubFloat;
                [MulFloat] then AddFloat;
                [AddFloat] then Sum | MulFloat | DivFloat;

                // Calls.
                [MoveTwo, Sum, AddInt] then Call;
                [MoveTwo] then Call;
                [Push64] then Native;
            }
        });
    };
}
pub(super) use with_fusions;
