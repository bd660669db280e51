//! The runs of opcodes that are done in one go.
//!
//! A line stands for several: its start, followed by any one of its ends. The first that matches is
//! taken, so longer ones come first. Each makes the program larger and its build longer, so one
//! belongs here only if profiles of several programs show it.

macro_rules! with_fusions {
    ($then:ident) => {
        $then!({
            // The library's containers and iterators.
            [LoadU32, BranchUnsigned, Load64, Element] then Jump;
            [LoadU32, Load64, LoadU32] then Branch;
            [LoadU32, Load64] then Branch;
            [Load64, Element] then Jump;

            // Arrays of arrays.
            [Element, LoadIndexedInt, Element] then LoadIndexedInt;
            [Element, LoadIndexedInt] then Branch | AddInt;
            [Element, LoadIndexedI8] then Branch | AddInt;
            [Element, Element] then Copy16;
            [Element] then LoadIndexedInt | LoadIndexedI8 | LoadIndexed64 | LoadIndexedF32
                | StoreIndexedInt | StoreIndexed8 | Element | LoadInt | Sum | Jump | Call;

            // Tests of elements.
            [LoadIndexedInt, LoadIndexedInt] then Branch;
            [LoadWithinInt, LoadWithinInt] then Branch;
            [LoadIndexedI8, Branch] then LapInt;
            [LoadIndexedInt] then Branch | AddInt | SubInt | StoreIndexedInt;
            [LoadWithinInt] then Branch | AddInt | StoreWithinInt;
            [LoadIndexedI8] then Branch;
            [LoadWithinI8] then Branch | Sum;

            // The ends of loops.
            [MulInt, AddInt] then LapInt;
            [StoreIndexed8] then LapInt | AddInt;
            [StoreIndexedInt] then LapInt | AddInt;
            [StoreWithinInt] then LapInt;
            [Branch] then Jump | LapInt | Branch | Return | Sum | AddInt | LoadInt | Load64;

            // Variables in memory, and members.
            [LoadInt, LoadInt] then Branch | SubInt;
            [LoadInt, AddInt] then StoreInt | Element | LoadIndexedInt;
            [LoadInt] then Branch | AddInt | LoadInt | StoreInt | Element | LoadIndexedInt;
            [StoreInt] then LoadInt | StoreInt | Sum;
            [LoadOther, AddLong] then StoreOther;
            [LoadU8, LoadU8, SubInt] then Branch;
            [LoadU16] then Branch | Sum | LoadInt | LoadWithinI8;
            [LoadU32] then Branch | BranchUnsigned | Sum | LoadU32;
            [Load64, Load64] then MulFloat | Branch;
            [Load64] then Branch | Sum | Load64 | LoadInt | LoadU32 | Store64 | MulFloat
                | BranchUnsigned | Push64 | Jump;
            [Store64] then Load64 | Sum;

            // Arithmetic.
            [AddInt, AddInt] then Branch;
            [AddInt] then Branch | AddInt | SubInt | LapInt | Sum | Call | Return | Element
                | LoadIndexedInt | LoadIndexedI8 | LoadWithinInt | StoreIndexedInt | StoreInt;
            [SubInt] then Branch | Return;
            [MulInt] then AddInt;
            [AddLong] then Branch | Return | LapInt;
            [MulUnsigned] then Sum;
            [Rem] then Branch;
            [And] then Branch;
            [Wrap] then Branch;
            [Sum] then Branch | Sum | Call | Return | Jump | LapInt | AddInt | MulInt | LoadInt
                | Load64 | StoreInt | Store64 | Push16 | Push64;
            [MulFloat, MulFloat] then AddFloat | SubFloat;
            [MulFloat] then AddFloat | SubFloat | MulFloat;
            [AddFloat] then Sum | LapInt | MulFloat | DivFloat | JumpLeFloat | JumpLtFloat | Store64;
            [SubFloat] then AddFloat | MulFloat;

            // Calls.
            [MoveTwo, Sum, AddInt] then Call;
            [MoveTwo] then Call | Sum | MoveTwo;
            [Push64, Push64] then Native | CallPointer;
            [Push16, Push16] then Native | CallPointer;
            [Push64] then Native | Push64;
            [Push16] then Native | Push16;
        });
    };
}
pub(super) use with_fusions;
