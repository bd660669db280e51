//! Types. Each is stored once, so that two are the same if their numbers are.

mod describe;
mod patterns;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ids::ids;
use crate::model::{Model, Scalar};
use crate::names::Symbol;
use crate::source::Span;
use crate::symbols::TypeId;

use patterns::Facts;
pub(crate) use patterns::key_of;

ids!(RecordId: Record, SignatureId: Rc<Signature>, ListId: Rc<[Type]>, TemplateId);

/// The default is [`Type::ERROR`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Type {
    id: u32,
    pub(crate) is_const: bool,
}

/// In order of rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(clippy::enum_variant_names, reason = "`int` is one of the integer types")]
pub(crate) enum Int {
    Bool,
    Char,
    SChar,
    UChar,
    Short,
    UShort,
    /// C++'s `wchar_t`. In C that is only another name for an integer type.
    WChar,
    Int,
    UInt,
    Long,
    ULong,
    LongLong,
    ULongLong,
}

const INTS: [(Int, &str); 13] = [
    (Int::Bool, "bool"),
    (Int::Char, "char"),
    (Int::SChar, "signed char"),
    (Int::UChar, "unsigned char"),
    (Int::Short, "short"),
    (Int::UShort, "unsigned short"),
    (Int::WChar, "wchar_t"),
    (Int::Int, "int"),
    (Int::UInt, "unsigned"),
    (Int::Long, "long"),
    (Int::ULong, "unsigned long"),
    (Int::LongLong, "long long"),
    (Int::ULongLong, "unsigned long long"),
];

impl Int {
    pub(crate) fn scalar(self, model: Model) -> Scalar {
        let size = match self {
            Self::Bool | Self::Char | Self::SChar | Self::UChar => 1,
            Self::Short | Self::UShort => 2,
            Self::WChar => return Scalar::integer(model.wchar_size(), model == Model::Unix),
            Self::Int | Self::UInt => model.int_size(),
            Self::Long | Self::ULong => model.long_size(),
            Self::LongLong | Self::ULongLong => 8,
        };
        Scalar::integer(size, self != Self::Bool && self != self.unsigned())
    }

    pub(crate) fn unsigned(self) -> Self {
        match self {
            Self::Char | Self::SChar => Self::UChar,
            Self::Short => Self::UShort,
            Self::Int => Self::UInt,
            Self::Long => Self::ULong,
            Self::LongLong => Self::ULongLong,
            _ => self,
        }
    }
}

/// What a pointer holds. In the 32-bit models every pointer is near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Reach {
    Near,
    Far,
    Huge,
}

/// The kind of a reference: `&` or `&&`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ref {
    Lvalue,
    Rvalue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// The type of something whose error has been reported already.
    Error,
    Void,
    Int(Int),
    Float(Scalar),
    /// With its name and the position of its declaration.
    Enum(Symbol, u32),
    Pointer(Type, Reach),
    Reference(Type, Ref),
    Array(Type, Option<u32>),
    /// A C99 array, whose size in bytes is in this local variable. In a prototype it has none.
    VariableArray(Type, Option<u32>),
    Function(SignatureId),
    Record(RecordId),
    MemberPointer(RecordId, Type),
    /// `auto`, until a value replaces it.
    Auto,
    DecltypeAuto,
    /// Of a list in braces, until it is converted.
    Braces,
    /// What `nullptr` points to.
    Null,
    // These are only the arguments of templates.
    /// A constant, with its type.
    Value(i64, Type),
    /// With its name. It is also the type of `pair both(1, 2)`, until the values replace it.
    Template(TemplateId, Symbol),
    Pack(ListId),

    // These are only parts of patterns.
    /// A placeholder for the template's parameter with this index.
    Parameter(usize),
    /// A class template, or a placeholder for one, with its arguments.
    Dependent(Type, ListId),
    /// An array's element and length.
    DependentArray(Type, Type),
    /// The class and the member of a pointer to a member.
    DependentMember(Type, Type),
    /// Any number of this, as in `T...`.
    Expansion(Type),
    /// Something such as `T::type` or `N + 1`, by a key of its spelling.
    Opaque(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Signature {
    pub(crate) result: Type,
    pub(crate) parameters: Vec<Type>,
    pub(crate) is_variadic: bool,
    /// Otherwise it is C's `f()`, which says nothing of the parameters.
    pub(crate) is_prototype: bool,
    /// For a member function, whether it is `const`.
    pub(crate) is_const: bool,
    /// For a member function, the `&` or `&&` after its parameters.
    pub(crate) qualifier: Option<Ref>,
}

impl Signature {
    pub(crate) fn new(result: Type, parameters: Vec<Type>) -> Self {
        Self {
            result,
            parameters,
            is_variadic: false,
            is_prototype: true,
            is_const: false,
            qualifier: None,
        }
    }

    /// Whether two functions of one name are the same function, or one overrides the other.
    pub(crate) fn takes_the_same(&self, other: &Self) -> bool {
        self.parameters == other.parameters
            && self.qualifier == other.qualifier
            && (self.is_variadic, self.is_const) == (other.is_variadic, other.is_const)
    }
}

/// What every stage needs to know of a struct, union or class.
pub(crate) struct Record {
    /// With the arguments of its template.
    pub(crate) full_name: String,
    pub(crate) span: Span,
    /// The size and the alignment, once it is complete.
    pub(crate) layout: Option<(u32, u32)>,
    /// It holds nothing, so as a base it shares its byte with what follows.
    pub(crate) is_empty: bool,
    /// Its bases and fields, for a debugger.
    pub(crate) parts: Vec<Part>,
    /// Where its pointer to a table of virtual functions lies, for the same.
    pub(crate) table_pointer: Option<u32>,
}

/// The integers behind an enum.
#[derive(Clone, Copy)]
pub(crate) struct EnumTypes {
    pub(crate) stored: Int,
    /// What it becomes in arithmetic.
    pub(crate) promoted: Int,
}

pub(crate) struct Part {
    /// [`Symbol::NONE`] for a base.
    pub(crate) name: Symbol,
    pub(crate) ty: Type,
    pub(crate) offset: u32,
    /// The shift and the width of a bit-field.
    pub(crate) bits: Option<(u8, u8)>,
    /// The library keeps it for itself.
    pub(crate) is_internal: bool,
}

impl Type {
    pub(crate) const ERROR: Self = Self::basic(0);
    pub(crate) const VOID: Self = Self::basic(1);
    pub(crate) const FLOAT: Self = Self::basic(2);
    pub(crate) const DOUBLE: Self = Self::basic(3);
    pub(crate) const LONG_DOUBLE: Self = Self::basic(4);
    pub(crate) const BOOL: Self = Self::int(Int::Bool);
    pub(crate) const CHAR: Self = Self::int(Int::Char);
    pub(crate) const BYTE: Self = Self::int(Int::UChar);
    pub(crate) const WORD: Self = Self::int(Int::UShort);
    pub(crate) const INT: Self = Self::int(Int::Int);
    pub(crate) const UNSIGNED: Self = Self::int(Int::UInt);
    pub(crate) const LONG: Self = Self::int(Int::Long);
    pub(crate) const ULONG: Self = Self::int(Int::ULong);

    pub(crate) const AUTO: Self = Self::basic(5 + INTS.len() as u32);
    pub(crate) const DECLTYPE_AUTO: Self = Self::basic(Self::AUTO.id + 1);
    pub(crate) const BRACES: Self = Self::basic(Self::AUTO.id + 2);

    const fn basic(id: u32) -> Self {
        Self { id, is_const: false }
    }

    pub(crate) const fn int(int: Int) -> Self {
        Self::basic(5 + int as u32)
    }

    pub(crate) fn id(self) -> TypeId {
        TypeId(self.id)
    }

    pub(crate) fn plain(self) -> Self {
        Self::basic(self.id)
    }

    /// The `const` form of this type. For an array use [`Types::made_const`].
    pub(crate) fn constant(self) -> Self {
        Self { is_const: true, ..self }
    }

    pub(crate) fn is_error(self) -> bool {
        self.plain() == Self::ERROR
    }

    pub(crate) fn is_void(self) -> bool {
        self.plain() == Self::VOID
    }
}

pub(crate) struct Types {
    pub(crate) model: Model,
    kinds: Vec<(Kind, Facts)>,
    /// The scalar of each of the `kinds` but for an enum, whose constants decide it later.
    scalars: Vec<Option<Scalar>>,
    lists: Vec<Rc<[Type]>>,
    by_list: FxHashMap<Rc<[Type]>, ListId>,
    by_kind: FxHashMap<Kind, Type>,
    signatures: Vec<Rc<Signature>>,
    by_signature: FxHashMap<Rc<Signature>, SignatureId>,
    pub(crate) records: Vec<Record>,
    /// For each enum that has been defined.
    pub(crate) enums: FxHashMap<Type, EnumTypes>,
    /// Those that are declared `enum class`.
    pub(crate) scoped_enums: FxHashSet<Type>,
    /// The constants of each enum, for a debugger.
    pub(crate) enumerators: FxHashMap<Type, Vec<(i64, Symbol)>>,
}

impl Types {
    pub(crate) fn new(model: Model) -> Self {
        let mut types = Self {
            model,
            kinds: Vec::new(),
            scalars: Vec::new(),
            lists: Vec::new(),
            by_list: FxHashMap::default(),
            by_kind: FxHashMap::default(),
            signatures: Vec::new(),
            by_signature: FxHashMap::default(),
            records: Vec::new(),
            enums: FxHashMap::default(),
            scoped_enums: FxHashSet::default(),
            enumerators: FxHashMap::default(),
        };
        let floats = [Scalar::F32, Scalar::F64, Scalar::F80].map(Kind::Float);
        for kind in [Kind::Error, Kind::Void]
            .into_iter()
            .chain(floats)
            .chain(INTS.map(|(int, _)| Kind::Int(int)))
            .chain([Kind::Auto, Kind::DecltypeAuto, Kind::Braces])
        {
            types.intern(kind);
        }
        types
    }

    pub(crate) fn intern(&mut self, kind: Kind) -> Type {
        if let Some(&known) = self.by_kind.get(&kind) {
            return known;
        }

        let ty = Type::basic(self.kinds.len() as u32);
        self.kinds.push((kind, self.facts_of(kind)));
        self.scalars.push(self.scalar_of(kind));
        self.by_kind.insert(kind, ty);
        ty
    }

    pub(crate) fn intern_signature(&mut self, signature: Signature) -> SignatureId {
        let signatures = &mut self.signatures;
        let entry = self.by_signature.entry(Rc::new(signature));
        *entry.or_insert_with_key(|signature| SignatureId::push(signatures, signature.clone()))
    }

    pub(crate) fn kind(&self, ty: Type) -> Kind {
        self.kinds[ty.id as usize].0
    }

    /// In the order of their ids.
    pub(crate) fn all(&self) -> impl Iterator<Item = Type> {
        (0..self.kinds.len() as u32).map(Type::basic)
    }

    pub(crate) fn depth(&self, ty: Type) -> u16 {
        self.kinds[ty.id as usize].1.depth
    }

    pub(crate) fn function(&mut self, signature: Signature) -> Type {
        let id = self.intern_signature(signature);
        self.intern(Kind::Function(id))
    }

    /// Of a function type.
    pub(crate) fn signature(&self, ty: Type) -> Option<Rc<Signature>> {
        match self.kind(ty) {
            Kind::Function(id) => Some(self.signatures[id].clone()),
            _ => None,
        }
    }

    /// Whether a pointer that is declared neither `near` nor `far` is one or the other.
    pub(crate) fn usual_reach(&self) -> Reach {
        if self.model == Model::Large { Reach::Far } else { Reach::Near }
    }

    pub(crate) fn pointer_to(&mut self, ty: Type) -> Type {
        self.intern(Kind::Pointer(ty, self.usual_reach()))
    }

    /// For an array, it is the elements that become `const`.
    pub(crate) fn made_const(&mut self, ty: Type) -> Type {
        match self.kind(ty) {
            Kind::Array(element, length) => {
                let element = self.made_const(element);
                self.intern(Kind::Array(element, length))
            }
            Kind::Reference(..) | Kind::Function(_) => ty,
            _ => ty.constant(),
        }
    }

    pub(crate) fn qualified(&mut self, ty: Type, is_const: bool) -> Type {
        if is_const { self.made_const(ty) } else { ty }
    }

    /// What a variable of type `ty` really holds: a reference is a pointer.
    pub(crate) fn stored(&mut self, ty: Type) -> Type {
        self.referent(ty).map_or(ty, |referent| self.pointer_to(referent))
    }

    pub(crate) fn pointee(&self, ty: Type) -> Option<Type> {
        if let Kind::Pointer(pointee, _) = self.kind(ty) { Some(pointee) } else { None }
    }

    pub(crate) fn reach(&self, ty: Type) -> Option<Reach> {
        if let Kind::Pointer(_, reach) = self.kind(ty) { Some(reach) } else { None }
    }

    pub(crate) fn referent(&self, ty: Type) -> Option<Type> {
        if let Kind::Reference(referent, _) = self.kind(ty) { Some(referent) } else { None }
    }

    pub(crate) fn reference_kind(&self, ty: Type) -> Option<Ref> {
        if let Kind::Reference(_, kind) = self.kind(ty) { Some(kind) } else { None }
    }

    /// A reference to a reference collapses, to `&` unless both are `&&`.
    pub(crate) fn reference_to(&mut self, ty: Type, kind: Ref) -> Type {
        match self.kind(ty) {
            Kind::Error | Kind::Reference(_, Ref::Lvalue) => ty,
            Kind::Reference(referent, Ref::Rvalue) => self.intern(Kind::Reference(referent, kind)),
            _ => self.intern(Kind::Reference(ty, kind)),
        }
    }

    /// The type of `nullptr`.
    pub(crate) fn null_pointer(&mut self) -> Type {
        let null = self.intern(Kind::Null);
        self.pointer_to(null)
    }

    pub(crate) fn is_null_pointer(&self, ty: Type) -> bool {
        self.pointee(ty).is_some_and(|pointee| self.kind(pointee) == Kind::Null)
    }

    pub(crate) fn is_scoped_enum(&self, ty: Type) -> bool {
        self.scoped_enums.contains(&ty.plain())
    }

    pub(crate) fn element(&self, ty: Type) -> Option<Type> {
        match self.kind(ty) {
            Kind::Array(element, _) | Kind::VariableArray(element, _) => Some(element),
            _ => None,
        }
    }

    /// What an array of any number of dimensions holds, or else `ty` itself.
    pub(crate) fn innermost(&self, ty: Type) -> Type {
        self.element(ty).map_or(ty, |element| self.innermost(element))
    }

    pub(crate) fn record(&self, ty: Type) -> Option<RecordId> {
        if let Kind::Record(id) = self.kind(ty) { Some(id) } else { None }
    }

    /// An enum that has only been named counts as `int`.
    pub(crate) fn enum_types(&self, ty: Type) -> EnumTypes {
        let plain = EnumTypes { stored: Int::Int, promoted: Int::Int };
        self.enums.get(&ty.plain()).copied().unwrap_or(plain)
    }

    pub(crate) fn is_integer(&self, ty: Type) -> bool {
        matches!(self.kind(ty), Kind::Int(_) | Kind::Enum(..))
    }

    pub(crate) fn is_float(&self, ty: Type) -> bool {
        matches!(self.kind(ty), Kind::Float(_))
    }

    pub(crate) fn is_arithmetic(&self, ty: Type) -> bool {
        self.is_integer(ty) || self.is_float(ty)
    }

    pub(crate) fn is_function(&self, ty: Type) -> bool {
        matches!(self.kind(ty), Kind::Function(_))
    }

    /// The type of `sizeof`.
    pub(crate) fn size_type(&self) -> Type {
        if self.model == Model::Unix { Type::ULONG } else { Type::UNSIGNED }
    }

    pub(crate) fn difference_type(&self) -> Type {
        if self.model == Model::Unix { Type::LONG } else { Type::INT }
    }

    pub(crate) fn wide_char(&self, is_cplusplus: bool) -> Type {
        match self.model.wchar_size() {
            1 => Type::CHAR,
            _ if is_cplusplus => Type::int(Int::WChar),
            2 => Type::WORD,
            _ => Type::INT,
        }
    }

    /// How a value of this type is held in a register, if it is.
    pub(crate) fn scalar(&self, ty: Type) -> Option<Scalar> {
        self.scalars[ty.id as usize].or_else(|| self.enum_scalar(ty))
    }

    fn enum_scalar(&self, ty: Type) -> Option<Scalar> {
        matches!(self.kind(ty), Kind::Enum(..))
            .then(|| self.enum_types(ty).stored.scalar(self.model))
    }

    fn scalar_of(&self, kind: Kind) -> Option<Scalar> {
        let unsigned = |size| Some(Scalar::unsigned(size));
        match kind {
            Kind::Int(int) => Some(int.scalar(self.model)),
            Kind::Float(kind) => Some(kind),
            Kind::Pointer(_, Reach::Near) if self.model.is_16_bit() => unsigned(2),
            Kind::Pointer(_, Reach::Far | Reach::Huge) | Kind::MemberPointer(..) => unsigned(4),
            Kind::Pointer(..) | Kind::Reference(..) => unsigned(self.model.pointer_size()),
            _ => None,
        }
    }

    /// `None` if it is incomplete, or known only as the program runs.
    pub(crate) fn size(&self, ty: Type) -> Option<u32> {
        match self.kind(ty) {
            Kind::Array(element, length) => self.size(element)?.checked_mul(length?),
            Kind::Record(id) => self.records[id].layout.map(|(size, _)| size),
            Kind::Float(Scalar::F80) => Some(self.model.long_double_size() as u32),
            Kind::MemberPointer(_, member)
                if self.is_function(member) && self.model.is_16_bit() =>
            {
                Some(6)
            }
            Kind::MemberPointer(_, member) if self.model == Model::Unix => {
                Some(if self.is_function(member) { 16 } else { 8 })
            }
            _ => self.scalar(ty).map(|kind| kind.size() as u32),
        }
    }

    /// The bytes that copying or clearing a value may write.
    pub(crate) fn written_size(&self, ty: Type) -> u32 {
        let is_empty = self.record(ty).is_some_and(|id| self.records[id].is_empty);
        self.size(ty).filter(|_| !is_empty).unwrap_or(0)
    }

    pub(crate) fn alignment(&self, ty: Type) -> u32 {
        match self.kind(self.innermost(ty)) {
            _ if self.model.is_16_bit() => 1,
            Kind::Record(id) => self.records[id].layout.map_or(1, |(_, alignment)| alignment),
            Kind::Float(Scalar::F80) if self.model == Model::Flat => 4,
            Kind::MemberPointer(..) => self.model.pointer_size() as u32,
            _ => self.size(self.innermost(ty)).unwrap_or(1),
        }
    }

    /// The alignment of a variable, for which an attribute has `asked`.
    pub(crate) fn variable_alignment(&self, ty: Type, asked: u32) -> u32 {
        // Linux aligns every array that could fill a vector register.
        let is_wide =
            self.model == Model::Unix && self.element(ty).is_some() && self.size(ty) >= Some(16);
        self.alignment(ty).max(asked).max(if is_wide { 16 } else { 1 })
    }

    /// The room that an argument takes on the stack.
    pub(crate) fn stack_size(&self, ty: Type) -> u32 {
        self.size(ty).unwrap_or(0).next_multiple_of(self.model.stack_word() as u32)
    }
}
