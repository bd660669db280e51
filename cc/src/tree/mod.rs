//! The checked program. Every conversion is explicit, and C++ has been reduced to C with a few
//! extras for building and destroying objects.

mod expr;
mod ids;
mod stmt;

pub(crate) use expr::{Binding, Bits, CALL_WEIGHT, Element, Expr, Fix, Intrinsic, Node, Overloads};
pub(crate) use ids::{FunctionId, GlobalId, LocalId};
pub(crate) use stmt::{Handler, LabelId, Loop, Stmt, Switch, Try};

use crate::ids::indexes;
use crate::names::Symbol;
use crate::runtime_types::{RuntimeType, TableOwner};
use crate::source::Span;
use crate::types::{Type, Types};

indexes!(FunctionId: Function);
indexes!(GlobalId: Global);
indexes!(LocalId: Local);

/// The order in which the objects of an array are visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Backwards,
    Forwards,
}

/// How a function is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameForm {
    /// As in `Base::draw`, which is never a virtual call.
    Qualified,
    Plain,
}

#[derive(Debug)]
pub(crate) struct Local {
    /// [`Symbol::NONE`] for one that the compiler made.
    pub(crate) name: Symbol,
    /// A reference is a pointer here.
    pub(crate) ty: Type,
    pub(crate) span: Span,
    /// It was declared as what it points to: a reference, or a variable-length array.
    pub(crate) is_indirect: bool,
    pub(crate) is_addressed: bool,
    /// What an attribute asks for. Its type may need more.
    pub(crate) alignment: u32,
    /// It is declared `register`.
    pub(crate) wants_register: bool,
    /// Some way through the function may read it before it is set.
    pub(crate) may_be_unset: bool,
    /// It is a pointer that is dereferenced where nothing can have set it.
    pub(crate) is_followed_unset: bool,
}

#[derive(Debug)]
pub(crate) struct Body {
    pub(crate) locals: Vec<Local>,
    /// Each with the type that callers pass, which in an old-style definition may be wider. The
    /// address for a struct result and `this` come first.
    pub(crate) parameters: Vec<(LocalId, Type)>,
    pub(crate) this: Option<LocalId>,
    pub(crate) statement: Stmt,
    /// Nowhere, if the compiler wrote the function.
    pub(crate) closing_brace: Span,
    pub(crate) label_count: u32,
    /// Something reads the frame itself, so locals must really be in it.
    pub(crate) exposes_frame: bool,
}

/// What joins the declarations of one function or variable in different units.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LinkName {
    pub(crate) full_name: String,
    /// A key for its namespace or class, and for the parameters of a function. In C it is 0.
    pub(crate) overload: u64,
    pub(crate) is_library: bool,
}

#[derive(Debug)]
pub(crate) struct Function {
    /// With its class.
    pub(crate) full_name: String,
    /// `None` if it is private to its unit.
    pub(crate) link_name: Option<LinkName>,
    /// The library's function, which is meant if no unit defines this one.
    pub(crate) fallback: Option<FunctionId>,
    /// Without `this`.
    pub(crate) ty: Type,
    pub(crate) span: Span,
    pub(crate) is_library: bool,
    /// Several units may define it.
    pub(crate) is_inline: bool,
    pub(crate) is_interrupt: bool,
    /// An exception that would leave it ends the program.
    pub(crate) is_noexcept: bool,
    pub(crate) used_at: Option<Span>,
    pub(crate) body: Option<Body>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) enum Storage {
    /// It is declared `extern`.
    #[default]
    Elsewhere,
    /// It has no initialiser, in C. Turbo C laid such variables out at falling addresses.
    Tentative,
    Zeroed,
    Initialized,
    Literal,
}

#[derive(Debug)]
pub(crate) struct Global {
    pub(crate) full_name: String,
    pub(crate) link_name: Option<LinkName>,
    pub(crate) ty: Type,
    pub(crate) span: Span,
    pub(crate) is_library: bool,
    pub(crate) storage: Storage,
    pub(crate) is_thread_local: bool,
    /// What an attribute asks for. Its type may need more.
    pub(crate) alignment: u32,
    /// The bytes of an array with no size that ends it, which its type leaves out.
    pub(crate) extra_size: u32,
    pub(crate) used_at: Option<Span>,
    /// The text of a literal.
    pub(crate) bytes: Vec<u8>,
    /// The constant part of its initialiser, which is done before anything else.
    pub(crate) setup: Vec<Expr>,
    /// The function that runs the rest of its initialiser.
    pub(crate) constructor: Option<FunctionId>,
    pub(crate) destructor: Option<FunctionId>,
    /// The function whose `static` it is. Such a variable is destroyed before the others.
    pub(crate) owner: Option<FunctionId>,
}

/// All units of a program, before they are linked.
pub(crate) struct Module {
    pub(crate) types: Types,
    pub(crate) functions: Vec<Function>,
    pub(crate) globals: Vec<Global>,
    /// The functions of `#pragma startup`, with their priorities.
    pub(crate) at_startup: Vec<(u32, FunctionId)>,
    pub(crate) at_exit: Vec<(u32, FunctionId)>,
    /// Each table of virtual functions, its class, and where an object of that points to it.
    pub(crate) virtual_tables: Vec<(GlobalId, Type, u32)>,
    pub(crate) runtime_types: Vec<RuntimeType>,
    pub(crate) table_owners: Vec<(GlobalId, TableOwner)>,
}

impl Global {
    pub(crate) fn new(full_name: String, ty: Type, span: Span, is_library: bool) -> Self {
        Self {
            full_name,
            link_name: None,
            ty,
            span,
            is_library,
            storage: Storage::default(),
            is_thread_local: false,
            alignment: 1,
            extra_size: 0,
            used_at: None,
            bytes: Vec::new(),
            setup: Vec::new(),
            constructor: None,
            destructor: None,
            owner: None,
        }
    }
}

impl Function {
    pub(crate) fn new(full_name: String, ty: Type, span: Span, is_library: bool) -> Self {
        Self {
            full_name,
            link_name: None,
            fallback: None,
            ty,
            span,
            is_library,
            is_inline: false,
            is_interrupt: false,
            is_noexcept: false,
            used_at: None,
            body: None,
        }
    }
}
