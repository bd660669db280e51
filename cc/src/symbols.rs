//! What a debugger needs to know of a program: its functions, statements, variables and types.

use std::ops::{Range, RangeInclusive};

use crate::bytecode::Reg;
use crate::model::Scalar;
use crate::source::Source;

/// The tables of a program that was compiled [for stepping](crate::Options::for_stepping). They
/// describe only what the user wrote.
#[derive(Debug, Default)]
pub struct Symbols {
    /// The program's own sources and headers.
    pub files: Vec<Source>,
    /// Every function with a body, also those that nothing calls.
    pub functions: Vec<Function>,
    /// In the order of their code.
    pub statements: Vec<Statement>,
    pub(crate) globals: Vec<Variable>,
    pub(crate) types: Vec<TypeInfo>,
    /// For each table of virtual functions: its offset in the data, its class, and where an object
    /// of that points to it.
    pub(crate) virtual_tables: Vec<(usize, TypeId, usize)>,
}

/// A function that the user defined.
#[derive(Debug)]
pub struct Function {
    /// With its class.
    pub name: String,
    /// Its place in [`Symbols::files`].
    pub file: usize,
    /// From the line of its name to that of its `}`.
    pub lines: RangeInclusive<usize>,
    /// How many of the [locals](crate::Machine::locals) of a call are parameters.
    pub parameters: usize,
    /// Its instructions. There are none if the program cannot reach it.
    pub(crate) code: Range<usize>,
    /// The parameters and then the locals, in the order of the source.
    pub(crate) locals: Vec<Variable>,
    pub(crate) statics: Vec<Variable>,
    /// The first of two registers whose bits say which registers' variables have been set.
    pub(crate) set_flags: Reg,
}

/// A place at which the machine can pause.
#[derive(Clone, Copy, Debug)]
pub struct Statement {
    /// Its place in [`Symbols::functions`].
    pub function: usize,
    /// Its place in [`Symbols::files`].
    pub file: usize,
    /// Counts from 1.
    pub line: usize,
    /// How many bytes of the line stand before it.
    pub offset: usize,
    /// False for a function's heading, which only gives a line to the code that enters it.
    pub can_pause: bool,
    pub(crate) pc: usize,
    /// The last declared of the function's locals that are in scope here.
    pub(crate) newest_local: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Home {
    /// From the start of the data.
    Data(usize),
    /// From the frame pointer.
    Frame(i32),
    Register(Reg),
}

#[derive(Debug)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) ty: TypeId,
    pub(crate) home: Home,
    /// It holds the address of its value, as a reference or a variable-length array does.
    pub(crate) is_indirect: bool,
    /// The hidden variables with the size of a variable-length array, and then of its elements as
    /// far as those are such arrays too.
    pub(crate) sizes: Vec<Home>,
    /// The local that was the newest in scope before this one.
    pub(crate) older: Option<usize>,
}

/// Names a type for [`Symbols::type_of`]. Two types are the same if their ids are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeId(pub(crate) u32);

/// A type, without its `const`.
#[derive(Debug)]
pub struct TypeInfo {
    /// As C would write it.
    pub name: String,
    /// 0 if it is not known.
    pub size: usize,
    /// What it is made of.
    pub shape: Shape,
    /// Where a class has its pointer to a table of virtual functions.
    pub(crate) table_pointer: Option<usize>,
}

/// How the bytes of a type are to be understood.
#[derive(Debug)]
pub enum Shape {
    /// Nothing can be shown of it.
    Opaque,
    /// `bool`
    Truth,
    /// `char` and `unsigned char`
    Character(Scalar),
    /// Any other integer.
    Integer(Scalar),
    /// An enum, with the values and names of its constants.
    Enum(Scalar, Vec<(i64, String)>),
    /// `float`, `double` or `long double`
    Float(Scalar),
    /// A pointer to this type.
    Pointer(Scalar, TypeId),
    /// An array of this type.
    Array(TypeId),
    /// A struct, union or class.
    Record(Vec<Field>),
    /// A function, which only a pointer can lead to.
    Function,
}

/// A part of a struct, union or class.
#[derive(Debug)]
pub struct Field {
    /// Empty for a base class or an anonymous union, whose fields count as the record's own.
    pub name: String,
    /// Its type.
    pub ty: TypeId,
    /// The library keeps it for itself.
    pub is_internal: bool,
    pub(crate) offset: usize,
    /// The shift and the width of a bit-field.
    pub(crate) bits: Option<(u8, u8)>,
}

impl Shape {
    pub(crate) fn scalar(&self) -> Option<Scalar> {
        match *self {
            Self::Truth => Some(Scalar::U8),
            Self::Character(kind)
            | Self::Integer(kind)
            | Self::Enum(kind, _)
            | Self::Float(kind)
            | Self::Pointer(kind, _) => Some(kind),
            Self::Opaque | Self::Array(_) | Self::Record(_) | Self::Function => None,
        }
    }
}

impl Symbols {
    /// The type that an id of this program names.
    pub fn type_of(&self, id: TypeId) -> &TypeInfo {
        &self.types[id.0 as usize]
    }

    /// Every type of the program.
    pub fn type_ids(&self) -> impl Iterator<Item = TypeId> {
        (0..self.types.len() as u32).map(TypeId)
    }

    /// The statement that the instruction at `pc` is a part of, unless it is the library's.
    pub(crate) fn statement_at(&self, pc: usize) -> Option<usize> {
        let index =
            self.statements.partition_point(|statement| statement.pc <= pc).checked_sub(1)?;
        self.functions[self.statements[index].function].code.contains(&pc).then_some(index)
    }
}
