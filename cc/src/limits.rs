//! Limits on a source, so that none can make the compiler slow or exhaust its memory. Each is far
//! above what real programs need.

/// The text of all files together, in bytes.
pub(crate) const SOURCE_SIZE: usize = 16 << 20;
/// Tokens read and made by the preprocessor, for one attempt at a program.
pub(crate) const TOKENS: usize = 6_000_000;
/// Headers that include headers.
pub(crate) const INCLUDE_DEPTH: usize = 64;
/// Macro calls in the arguments of macro calls.
pub(crate) const MACRO_DEPTH: usize = 200;
/// Statements, expressions and declarations inside one another. A chain of `else if`, or of
/// operators, counts too. A browser's stack is small, and cannot be enlarged.
pub(crate) const NESTING: usize = if cfg!(target_family = "wasm") { 400 } else { 1000 };
/// Pointers to arrays of pointers, and so on.
pub(crate) const TYPE_DEPTH: u16 = 100;
/// The alignment that an attribute can ask for, in bytes.
pub(crate) const ALIGNMENT: u32 = 4096;
/// The same for a local variable in the 32-bit models.
pub(crate) const STACK_ALIGNMENT: u32 = 16;
/// The values in a range such as `case 1 ... 9`.
pub(crate) const RANGE: i64 = 1 << 16;
/// The base classes in one object.
pub(crate) const BASES: usize = 200;
/// Instances of templates.
pub(crate) const INSTANCES: usize = 30_000;
/// Templates that need templates.
pub(crate) const TEMPLATE_DEPTH: usize = 900;
/// The elements of a parameter pack.
pub(crate) const PACK_LENGTH: usize = 1024;
/// Tokens parsed, counting those of a template or a default argument each time.
pub(crate) const PARSED_TOKENS: usize = 2 * TOKENS;
/// The operations that go into one constant, such as the call of a `constexpr` function.
pub(crate) const CONSTANT_STEPS: usize = 5_000_000;
/// Functions that a program can reach. Their pointers must fit in 15 bits.
pub(crate) const FUNCTIONS: usize = 32_000;
/// Instructions.
pub(crate) const CODE_SIZE: usize = 4_000_000;
/// The compiler gives up after this many errors.
pub(crate) const ERRORS: usize = 25;

/// The native stack that [`compile`](crate::compile) may need for the deepest nesting that it
/// accepts, in bytes.
pub const COMPILER_STACK: usize = 64 << 20;
