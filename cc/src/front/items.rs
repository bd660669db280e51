//! What the front end knows of functions, classes and templates, beyond what later stages need.

use rustc_hash::FxHashMap;

use super::origin::Origin;
use super::scope::{Access, ScopeId};
use super::templates::{Heading, Instance, Pack};
use crate::ids::indexes;
use crate::names::Symbol;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::{Bits, Expr, FunctionId, GlobalId, LabelId, Local, LocalId};
use crate::types::{Reach, RecordId, TemplateId, Type};

indexes!(FunctionId: Declaration);
indexes!(RecordId: Class);

/// Whether a declaration is a definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FunctionBody {
    Present,
    Absent,
}

/// Whether other units can name a function or a global.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Linkage {
    Internal,
    External,
}

/// What a constructor or a destructor is called for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    /// A complete object, with its virtual bases.
    Whole,
    /// A base of another object.
    Base,
}

/// Tokens that are parsed later, or more than once.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    pub(super) position: usize,
    pub(super) scope: ScopeId,
}

#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum StorageClass {
    #[default]
    None,
    Typedef,
    Extern,
    Static,
    Register,
    Auto,
}

/// Borland's extra keywords, such as `far` and `interrupt`. They may stand among the specifiers or
/// in a declarator.
#[derive(Clone, Copy, Default)]
pub(super) struct BorlandKeywords {
    /// `near`, `far` or `huge`, which applies to the next `*`.
    pub(super) reach: Option<Reach>,
    pub(super) is_pascal: bool,
    pub(super) is_interrupt: bool,
}

/// How bit-fields share their bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BitFieldRules {
    Turbo,
    Gcc,
    Microsoft,
}

/// What `__attribute__` and its kin say. A declaration takes out those that it obeys, and refuses
/// the rest.
#[derive(Clone, Copy, Default)]
pub(super) struct Attributes {
    /// Of the last one.
    pub(super) span: Span,
    pub(super) is_packed: bool,
    pub(super) alignment: Option<u32>,
    pub(super) bit_field_rules: Option<BitFieldRules>,
    /// The priority of `constructor`.
    pub(super) at_startup: Option<u16>,
    /// The priority of `destructor`.
    pub(super) at_exit: Option<u16>,
    pub(super) cleanup: Option<FunctionId>,
}

/// The words after a function's parameters that are no part of its type.
#[derive(Clone, Copy, Default)]
pub(super) struct FunctionMarks {
    /// `None` if nothing is said of exceptions.
    pub(super) is_noexcept: Option<bool>,
    pub(super) is_override: bool,
    pub(super) is_final: bool,
}

/// What stands before the declarators.
#[derive(Clone, Copy, Default)]
pub(super) struct Specifiers {
    /// `None` if no type is named, which mostly means `int`.
    pub(super) ty: Option<Type>,
    pub(super) storage: StorageClass,
    pub(super) is_const: bool,
    pub(super) is_constexpr: bool,
    pub(super) is_thread_local: bool,
    pub(super) is_inline: bool,
    pub(super) is_virtual: bool,
    pub(super) is_friend: bool,
    pub(super) is_explicit: bool,
    pub(super) is_mutable: bool,
    pub(super) modifiers: BorlandKeywords,
    pub(super) attributes: Attributes,
    /// It defines a type, and the `;` after that is missing.
    pub(super) has_ended: bool,
}

#[derive(Clone)]
pub(super) struct Parameter {
    pub(super) name: Symbol,
    pub(super) span: Span,
    pub(super) ty: Type,
    pub(super) wants_register: bool,
    /// What it points or refers to is `volatile`, which its type does not show.
    pub(super) is_to_volatile: bool,
    pub(super) default: Option<Bookmark>,
    /// Its first token.
    pub(super) start: usize,
}

#[derive(Clone, Default)]
pub(super) struct ParameterList {
    /// With the elements of any pack.
    pub(super) parameters: Vec<Parameter>,
    pub(super) packs: Vec<(Symbol, Pack)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Role {
    /// Any function with no `this`.
    #[default]
    Plain,
    Method,
    Constructor,
    Destructor,
    Conversion(Type),
}

#[derive(Clone)]
pub(super) struct Declarator {
    pub(super) name: Symbol,
    pub(super) span: Span,
    /// The class that qualifies the name.
    pub(super) class: Option<RecordId>,
    /// Those after the name of a function template, as in `larger<int>`.
    pub(super) template_arguments: Option<Vec<Type>>,
    /// What the name alone shows it to be, so never `Method`.
    pub(super) role: Role,
    pub(super) ty: Type,
    /// The function's parameters, if it declares a function.
    pub(super) parameters: Vec<Parameter>,
    pub(super) packs: Vec<(Symbol, Pack)>,
    pub(super) modifiers: BorlandKeywords,
    pub(super) attributes: Attributes,
    /// Sets the sizes of variable-length arrays.
    pub(super) sizes: Vec<(LocalId, Expr)>,
    pub(super) marks: FunctionMarks,
}

impl Declarator {
    pub(super) fn plain(name: Symbol, ty: Type, span: Span) -> Self {
        Self {
            name,
            span,
            class: None,
            template_arguments: None,
            packs: Vec::new(),
            role: Role::Plain,
            ty,
            parameters: Vec::new(),
            modifiers: BorlandKeywords::default(),
            attributes: Attributes::default(),
            sizes: Vec::new(),
            marks: FunctionMarks::default(),
        }
    }
}

#[derive(Clone)]
pub(super) enum Designator {
    Field(Symbol, Span),
    Index(i64, Span),
}

#[derive(Clone)]
pub(super) struct Item {
    /// The innermost first.
    pub(super) designators: Vec<Designator>,
    pub(super) value: Initializer,
}

#[derive(Clone)]
pub(super) enum Initializer {
    Default,
    Value(Expr),
    List(Vec<Item>, Span),
    /// In parentheses.
    Arguments(Vec<Expr>, Span),
}

impl Initializer {
    pub(super) fn has_effects(&self) -> bool {
        match self {
            Self::Default => false,
            Self::Value(value) => value.has_effects,
            Self::List(items, _) => items.iter().any(|item| item.value.has_effects()),
            Self::Arguments(arguments, _) => arguments.iter().any(|argument| argument.has_effects),
        }
    }
}

/// A member function that the compiler generates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Implicit {
    Construct,
    Copy,
    Move,
    Assign,
    MoveAssign,
    Destruct,
    /// A constructor that passes its arguments to this base, after `using Base::Base;`.
    Inherit(RecordId),
    /// `==` or `<=>`, which compares the parts in order.
    Compare(TokenKind),
}

/// Why a function cannot be used.
#[derive(Clone, Copy)]
pub(super) enum Deletion {
    /// It is written `= delete`.
    Written,
    /// It would copy, and its class declares a way to move.
    Moves,
    /// It would copy a base or a member of this class, which cannot be copied.
    Part(RecordId),
}

/// What stands for `this` among the fields of a lambda.
pub(super) const THIS_CAPTURE: &str = "this";

pub(super) struct Capture {
    pub(super) name: Symbol,
    /// Of its field, which may be a reference.
    pub(super) ty: Type,
    pub(super) value: Expr,
}

/// A lambda, apart from its class.
#[derive(Default)]
pub(super) struct Closure {
    pub(super) is_mutable: bool,
    /// The index of the token after its `->`.
    pub(super) result: Option<usize>,
    /// The index of its `{`.
    pub(super) body: usize,
    /// If it is a template, its heading and the patterns of its parameters.
    pub(super) generic: Option<(Heading, Vec<Type>)>,
    /// Each `operator()`, with the template arguments that were deduced for it.
    pub(super) instances: Vec<(Vec<Option<Type>>, FunctionId)>,
}

/// A function's body that has been skipped, to be read if it is needed.
pub(super) enum Pending {
    Source(Bookmark, Vec<Parameter>),
    Implicit(Implicit),
}

#[derive(Default)]
pub(super) struct Declaration {
    pub(super) name: Symbol,
    pub(super) class: Option<RecordId>,
    pub(super) role: Role,
    pub(super) access: Access,
    pub(super) is_virtual: bool,
    pub(super) is_pure: bool,
    pub(super) is_explicit: bool,
    pub(super) is_constexpr: bool,
    pub(super) is_noexcept: Option<bool>,
    pub(super) is_final: bool,
    pub(super) deletion: Option<Deletion>,
    pub(super) is_pascal: bool,
    pub(super) is_implicit: bool,
    pub(super) is_defined: bool,
    /// For an overload outside classes, the index of the token from which calls can see it.
    pub(super) visible_from: usize,
    pub(super) defaults: Vec<Option<Bookmark>>,
    /// [`Parameter::is_to_volatile`] for each parameter, once it has been declared.
    pub(super) to_volatile: Vec<bool>,
    pub(super) pending: Option<Pending>,
    /// If this is a template and not a function, that template.
    pub(super) template: Option<TemplateId>,

    pub(super) instance_of: Option<Instance>,
    /// It follows `template <>`, so the template does not define it.
    pub(super) is_specialized: bool,
    pub(super) is_friend: bool,
    /// The packs among the parameters of its definition.
    pub(super) packs: Vec<(Symbol, Pack)>,
    /// What led to its first use.
    pub(super) origin: Option<Origin>,
    /// How many calls use its result.
    pub(super) result_uses: i32,
    /// It is declared to return a value, but has no `return` with one.
    pub(super) never_returns_value: bool,
    /// Its result's type is written, and is not just the `int` that old C assumed.
    pub(super) names_result: bool,
}

#[derive(Clone)]
pub(super) struct Field {
    pub(super) name: Symbol,
    pub(super) ty: Type,
    pub(super) span: Span,
    pub(super) width: Option<u8>,
    pub(super) attributes: Attributes,
    pub(super) is_mutable: bool,
    pub(super) default: Option<Bookmark>,
    pub(super) offset: u32,
    pub(super) bits: Option<Bits>,
}

impl Field {
    pub(super) fn plain(name: Symbol, ty: Type, span: Span) -> Self {
        Self {
            name,
            ty,
            span,
            width: None,
            attributes: Attributes::default(),
            is_mutable: false,
            default: None,
            offset: 0,
            bits: None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Base {
    pub(super) record: RecordId,
    pub(super) is_virtual: bool,
    /// It is named with a parameter of the template.
    pub(super) is_dependent: bool,
    pub(super) access: Access,
    /// The offset of the base, or for a virtual base of the pointer to it.
    pub(super) offset: u32,
}

/// What g++ makes of a class. Unlike this compiler, it puts the table pointer first, and lets a
/// derived class use the padding at the end of a base.
#[derive(Clone, Copy)]
pub(super) struct GccSize {
    pub(super) whole: u32,
    /// What it takes as a base.
    pub(super) as_base: u32,
    /// False if it has a virtual base or a field whose size differs, which is not worked out.
    pub(super) is_exact: bool,
}

#[derive(Default)]
pub(super) struct Class {
    pub(super) name: Symbol,
    pub(super) ty: Type,
    pub(super) scope: ScopeId,
    pub(super) is_union: bool,
    pub(super) is_final: bool,
    /// The bases whose constructors it inherits.
    pub(super) inherits_from: Vec<RecordId>,
    /// Its `{` has been read.
    pub(super) is_begun: bool,
    pub(super) instance_of: Option<Instance>,
    /// For an instance that a template has defined, the pattern of that specialisation, if any.
    pub(super) made_from: Option<Vec<Type>>,
    /// Its body and its keyword, if it is nested in an instance and has not been needed yet.
    pub(super) postponed: Option<(Bookmark, TokenKind)>,
    pub(super) fields: Vec<Field>,
    pub(super) bases: Vec<Base>,
    /// How many inheritance paths lead from it to any base.
    pub(super) base_paths: usize,
    /// Its virtual bases, direct or not, in the order of construction, with their offsets in a
    /// complete object.
    pub(super) virtual_bases: Vec<(RecordId, u32)>,
    /// Its size without the virtual bases.
    pub(super) own_size: u32,
    /// How g++ lays it out. Only in the `unix` model.
    pub(super) gcc_size: Option<GccSize>,
    /// Where the pointer to its table of virtual functions lies.
    pub(super) table_pointer: Option<u32>,
    pub(super) slots: Vec<FunctionId>,
    /// For a complete object: the path to each base that has its own table pointer, and that base's
    /// table.
    pub(super) tables: Option<Vec<(Vec<Base>, GlobalId)>>,
    /// A pure virtual function that it does not override.
    pub(super) missing_override: Option<FunctionId>,
    pub(super) methods: Vec<FunctionId>,
    pub(super) constructors: Vec<FunctionId>,
    pub(super) destructor: Option<FunctionId>,
    /// Whether its copy constructor, and its assignment, only copy bytes.
    pub(super) copies_plainly: bool,
    pub(super) assigns_plainly: bool,
    /// Classes and functions, by name.
    pub(super) friends: Vec<Symbol>,
}

impl Class {
    pub(super) fn new(name: Symbol, ty: Type, scope: ScopeId, is_union: bool) -> Self {
        Self {
            name,
            ty,
            scope,
            is_union,
            copies_plainly: true,
            assigns_plainly: true,
            ..Self::default()
        }
    }
}

pub(super) struct Label {
    pub(super) id: LabelId,
    pub(super) is_defined: bool,
    pub(super) span: Span,
}

pub(super) struct Cases {
    pub(super) ty: Type,
    pub(super) labels: FxHashMap<i64, LabelId>,
    pub(super) default: Option<LabelId>,
}

/// What the `return` statements of a function have named so far.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Returned {
    #[default]
    Nothing,
    Only(LocalId),
    Various,
}

/// The function whose body is being read.
#[derive(Default)]
pub(super) struct Context {
    pub(super) function: Option<FunctionId>,
    pub(super) locals: Vec<Local>,
    pub(super) parameters: Vec<(LocalId, Type)>,
    pub(super) this: Option<LocalId>,
    /// In a class with virtual bases, the hidden flag that says whether the object is complete, and
    /// not a base of another.
    pub(super) is_whole: Option<LocalId>,
    /// The values of its C++ constants.
    pub(super) constants: FxHashMap<LocalId, i64>,
    /// What initialises each of its `constexpr` objects and arrays.
    pub(super) constexpr_steps: FxHashMap<LocalId, Vec<Expr>>,
    /// How the locals that are pointers here, such as references, were declared.
    pub(super) declared_types: FxHashMap<LocalId, Type>,
    /// Its result as it is written, if that is deduced.
    pub(super) auto_result: Option<Type>,
    /// The local for the address of the result, should that be deduced to be an object.
    pub(super) spare_result: Option<LocalId>,
    pub(super) is_lambda: bool,
    /// How many locals it had when the innermost `try` block began. A handler may still use those.
    pub(super) locals_before_try: usize,
    /// What tells it from others in every unit alike, if several may define it.
    pub(super) shared_key: Option<u64>,
    /// How many types and statics it has declared.
    pub(super) local_names: u32,
    pub(super) labels: FxHashMap<Symbol, Label>,
    pub(super) label_count: u32,
    pub(super) switches: Vec<Cases>,
    pub(super) loops: usize,
    pub(super) exposes_frame: bool,
    pub(super) returns_value: bool,
    pub(super) returned: Returned,
    /// The initialiser of a global or static variable is being read.
    pub(super) is_in_static_initializer: bool,
    /// The scope and the name of the last local that has an initialiser.
    pub(super) last_initialized: Option<(ScopeId, Span)>,
    /// The last division of two constants that left a remainder.
    pub(super) inexact_constant: Option<Span>,
    /// The `{` of the innermost block.
    pub(super) open_brace: Span,
    /// Of the whole body, once that has been read.
    pub(super) closing_brace: Span,
    /// The first `{` whose `}` is indented less than it, which hints that one is missing.
    pub(super) suspect_brace: Option<Span>,
}
