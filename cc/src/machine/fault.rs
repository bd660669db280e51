//! The errors that end a running program.

use std::fmt;

/// Why the machine cannot go on. It prints as a cause for the program's author.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// An integer was divided by zero, or the lowest one by -1.
    Divide,
    /// In a 16-bit model, a floating-point number was divided by zero.
    FloatDivide,
    /// In a 16-bit model, a floating-point number grew too large for its type.
    FloatOverflow,
    /// In a 16-bit model, 0.0 was divided by 0.0, or what is not a number was worked with.
    FloatDomain,
    /// The stack is full.
    StackOverflow,
    /// In a 32-bit model, a null pointer was followed.
    NullPointer,
    /// A pointer led out of the program's memory.
    WildPointer,
    /// A call or a `longjmp` led to no code.
    WildJump,
    /// `dynamic_cast` or `typeid` was given what is not an object.
    BrokenObject,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Divide => "division by zero, or a quotient too large for its type",
            Self::FloatDivide => "floating-point division by zero",
            Self::FloatOverflow => "floating-point overflow: the number is too large for its type",
            Self::FloatDomain => "floating-point work on what is not a number, such as 0.0 / 0.0 or `sqrt(-1)`",
            Self::StackOverflow => {
                "stack overflow: the recursion is endless or too deep, or the local arrays are too large"
            }
            Self::NullPointer => "a null pointer is used: it points to nothing",
            Self::WildPointer => "a wild pointer is used: it points outside the program's memory",
            Self::WildJump => "a call through a null or wild pointer, which leads to no function",
            Self::BrokenObject => {
                "this object's class cannot be told: it has been deleted or overwritten, or was never built"
            }
        })
    }
}

impl std::error::Error for Fault {}
