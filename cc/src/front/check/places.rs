//! Places, which are expressions that name memory: reading them, taking their addresses, and making
//! temporary ones.

use crate::fold::Binary;
use crate::front::Front;
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Binding, Expr, Fix, Global, GlobalId, Local, LocalId, Node, Storage};
use crate::types::{Kind, Reach, Type};

/// Whether C++ lets it be assigned to, as it does `++i` or `(a < b ? a : b)`.
pub(super) fn is_lvalue(expr: &Expr) -> bool {
    match &expr.node {
        Node::Assign(place, _) | Node::Update { fix: Fix::Prefix | Fix::Infix, place, .. } => {
            !matches!(place.node, Node::BitField(..))
        }
        Node::Conditional(_, then, otherwise) => [then, otherwise]
            .iter()
            .all(|branch| branch.ty.plain() == expr.ty.plain() && is_lvalue(branch)),
        Node::Sequence(all) => all.last().is_some_and(is_lvalue),
        _ => expr.is_place(),
    }
}

/// Whether a place is a temporary, such as a struct that a call returns, or a member of one.
pub(super) fn is_temporary(place: &Expr) -> bool {
    match &place.node {
        Node::Member(whole, _) | Node::BitField(whole, ..) => is_temporary(whole),
        node => matches!(node, Node::Temporary(..)),
    }
}

impl Expr {
    /// Whether a `&&` reference takes it: it is a mere value, a temporary, or has been moved.
    pub(in crate::front) fn is_rvalue(&self) -> bool {
        match &self.node {
            _ if self.is_expiring => true,
            Node::Overloads(_) => false,
            Node::Temporary(..) => true,
            Node::Member(whole, _) => whole.is_place() && whole.is_rvalue(),
            Node::Sequence(all) => all.last().is_none_or(Self::is_rvalue),
            _ => !is_lvalue(self),
        }
    }
}

/// A scalar that no longer stands for the place that it was read from.
pub(super) fn as_value(expr: Expr) -> Expr {
    let ty = expr.ty.plain();
    let span = expr.span;
    if is_lvalue(&expr) { Expr::new(Node::Convert(expr.into()), ty, span) } else { expr }
}

/// Whether a place is a variable or a member of one.
pub(super) fn is_variable(place: &Expr) -> bool {
    match &place.node {
        Node::Member(whole, _) => is_variable(whole),
        node => matches!(node, Node::Local(_) | Node::Global(_)),
    }
}

impl Front<'_, '_> {
    pub(in crate::front) fn new_local(&mut self, name: Symbol, ty: Type, span: Span) -> LocalId {
        let local = Local {
            name,
            ty: self.types.stored(ty),
            span,
            is_indirect: self.types.referent(ty).is_some(),
            is_addressed: false,
            alignment: 1,
            wants_register: false,
            may_be_unset: false,
            is_followed_unset: false,
        };
        let is_reference = local.is_indirect;
        let local = LocalId::push(&mut self.context.locals, local);
        if is_reference {
            self.context.declared_types.insert(local, ty);
        }
        local
    }

    pub(in crate::front) fn local(&self, local: LocalId, span: Span) -> Expr {
        Expr::new(Node::Local(local), self.context.locals[local].ty, span)
    }

    /// A variable of the program that has no name.
    pub(in crate::front) fn hidden_global(
        &mut self,
        full_name: &str,
        ty: Type,
        span: Span,
        storage: Storage,
    ) -> (GlobalId, Expr) {
        let is_library = storage != Storage::Literal || !self.is_users(span);
        let global = GlobalId::push(
            &mut self.tables.globals,
            Global { storage, ..Global::new(full_name.to_owned(), ty, span, is_library) },
        );
        (global, Expr::new(Node::Global(global), ty, span))
    }

    pub(in crate::front) fn string_literal(
        &mut self,
        bytes: Vec<u8>,
        element: Type,
        span: Span,
    ) -> Expr {
        let length = bytes.len() as u64 / u64::from(self.types.size(element).unwrap_or(1)) + 1;
        let ty = self.sized_array(element, length, span);
        let (global, place) = self.hidden_global("a string", ty, span, Storage::Literal);
        self.tables.globals[global].bytes = bytes;
        place
    }

    /// The bytes of the literal that an expression is or points to.
    pub(in crate::front) fn literal_bytes(&self, expr: &Expr) -> Option<&[u8]> {
        match &expr.unconverted().node {
            Node::AddressOf(array) => self.literal_bytes(array),
            &Node::Global(global) if self.tables.globals[global].storage == Storage::Literal => {
                Some(&self.tables.globals[global].bytes)
            }
            _ => None,
        }
    }

    /// An operand as a value: an array or a function becomes a pointer, and a constant its number.
    pub(in crate::front) fn value(&mut self, expr: Expr) -> Expr {
        let known = match expr.node {
            Node::Overloads(_) => return self.function_address(expr, None),
            Node::Braces(_) => {
                return self
                    .error(expr.span, "a list in `{ }` needs a type here, as in `Point{1, 2}`");
            }
            Node::Local(local) if expr.ty.is_const => self.context.constants.get(&local),
            Node::Global(global) if expr.ty.is_const => self.tables.constants.get(&global),
            _ => None,
        };
        if let Some(&value) = known {
            return Expr::constant(value, expr.ty.plain(), expr.span);
        }
        match self.types.kind(expr.ty) {
            Kind::Array(element, _) | Kind::VariableArray(element, _) => {
                let pointer = self.address_of(expr);
                let reach = self.types.reach(pointer.ty).unwrap_or(Reach::Near);
                Expr { ty: self.types.intern(Kind::Pointer(element, reach)), ..pointer }
            }
            Kind::Function(_) => self.address_of(expr),
            _ => {
                self.define_type(expr.ty);
                expr
            }
        }
    }

    /// The type that [`value`](Self::value) would give.
    pub(in crate::front) fn value_type(&mut self, expr: &Expr) -> Type {
        match self.types.kind(expr.ty) {
            Kind::Array(element, _) | Kind::VariableArray(element, _) => {
                self.types.intern(Kind::Pointer(element, self.reach_of(expr)))
            }
            Kind::Function(_) => self.types.pointer_to(expr.ty),
            _ => expr.ty.plain(),
        }
    }

    fn reach_of(&self, place: &Expr) -> Reach {
        match &place.root(&self.types).node {
            Node::Deref(pointer) | Node::Index(pointer, ..) => self.types.reach(pointer.ty),
            _ => None,
        }
        .unwrap_or(self.types.usual_reach())
    }

    /// What a pointer points to.
    pub(in crate::front) fn deref(&mut self, pointer: Expr, span: Span) -> Expr {
        // A parameter of a prototype points to nothing, and needs no definition of its class.
        if !matches!(pointer.node, Node::Nothing) {
            self.define_type(pointer.ty);
        }
        let pointer = self.within_reach(pointer);
        match self.types.pointee(pointer.ty) {
            Some(ty) => Expr::new(Node::Deref(pointer.into()), ty, span),
            None => Expr::error(span),
        }
    }

    /// In the large model, widens a near pointer to a far one, since the machine can follow only
    /// those.
    pub(in crate::front) fn within_reach(&mut self, pointer: Expr) -> Expr {
        match self.types.kind(pointer.ty) {
            Kind::Pointer(pointee, reach) if reach < self.types.usual_reach() => {
                let far = self.types.pointer_to(pointee);
                self.converted(pointer, far)
            }
            _ => pointer,
        }
    }

    /// `offset` bytes into a place.
    pub(in crate::front) fn part_of(&self, whole: Expr, offset: u32, ty: Type) -> Expr {
        let span = whole.span;
        match whole.node {
            Node::Member(outer, start) => Expr::new(Node::Member(outer, start + offset), ty, span),
            _ => Expr::new(Node::Member(whole.into(), offset), ty, span),
        }
    }

    /// The address of a part of what a constant points to. This is how `offsetof` is written.
    fn constant_address(&self, place: &Expr) -> Option<i64> {
        match &place.node {
            Node::Deref(pointer) => pointer.as_constant(),
            Node::Member(whole, offset) => {
                Some(self.constant_address(whole)?.wrapping_add((*offset).into()))
            }
            Node::Index(array, index, _)
                if matches!(array.node, Node::Member(..))
                    && self.types.element(array.ty).is_some() =>
            {
                let offset = index.as_constant()?.wrapping_mul(self.types.size(place.ty)?.into());
                Some(self.constant_address(array)?.wrapping_add(offset))
            }
            _ => None,
        }
    }

    /// The address of anything. What is not in memory is put in a temporary.
    pub(in crate::front) fn address_of(&mut self, mut expr: Expr) -> Expr {
        let span = expr.span;
        let reach = self.reach_of(&expr);
        let ty = self.types.intern(Kind::Pointer(expr.ty, reach));
        if expr.ty.is_error() {
            return expr;
        }
        if !is_lvalue(&expr) || matches!(expr.node, Node::BitField(..)) {
            let temporary = self.materialize(expr);
            return Expr::new(Node::AddressOf(temporary.into()), ty, span);
        }
        if let Node::Local(local) = expr.root(&self.types).node
            && !self.unit.is_unevaluated
        {
            self.context.locals[local].is_addressed = true;
        }
        if !matches!(expr.node, Node::Deref(_))
            && let Some(address) = self.constant_address(&expr)
        {
            return Expr::constant(address, ty, span);
        }
        match &mut expr.node {
            Node::Deref(pointer) => return Expr { ty, span, is_expiring: false, ..pointer.take() },
            // `&a[n]` may point just past the end of the array, so its bound is one more.
            Node::Index(_, _, Some(length)) => *length += 1,
            Node::Conditional(test, then, otherwise) => {
                let [then, otherwise] =
                    [then, otherwise].map(|branch| self.address_of(branch.take()).into());
                return Expr::new(Node::Conditional(test.take().into(), then, otherwise), ty, span);
            }
            Node::Sequence(all) => {
                let last = all.pop().map(|last| self.address_of(last));
                all.extend(last);
                return Expr::sequence(std::mem::take(all), span);
            }
            Node::Assign(place, _) | Node::Update { place, .. } => {
                let address = self.address_of(place.take());
                let (binding, bound) = self.bound(address.ty, span);
                **place = self.deref(bound.clone(), span);
                let body = Expr::sequence(vec![expr, bound], span);
                return self.let_in(binding, address, body);
            }
            _ => {}
        }
        Expr::new(Node::AddressOf(expr.into()), ty, span)
    }

    /// The expression as a place. A mere value is stored in a temporary first.
    pub(in crate::front) fn as_place(&mut self, expr: Expr) -> Expr {
        if expr.is_place() || expr.ty.is_error() {
            expr
        } else if is_lvalue(&expr) {
            let span = expr.span;
            let address = self.address_of(expr);
            self.deref(address, span)
        } else {
            self.materialize(expr)
        }
    }

    pub(in crate::front) fn materialize(&mut self, value: Expr) -> Expr {
        let ty = value.ty;
        let span = value.span;
        if !self.require_complete(ty, span) {
            return Expr::error(span);
        }
        let local = self.new_local(Symbol::NONE, ty, span);
        self.context.locals[local].is_addressed = true;
        let cleanup = self.destroy(self.local(local, span));
        Expr::new(Node::Temporary(local, value.into(), cleanup.map(Box::new)), ty, span)
    }

    /// A new [`Binding`], which names a value that is computed once, and the expression that reads
    /// it.
    pub(in crate::front) fn bound(&mut self, ty: Type, span: Span) -> (Binding, Expr) {
        let binding = self.binding();
        (binding, Expr::new(Node::Bound(binding), ty, span))
    }

    pub(in crate::front) fn let_in(&self, binding: Binding, value: Expr, body: Expr) -> Expr {
        let ty = body.ty;
        let span = body.span;
        Expr::new(Node::Let(binding, value.into(), body.into()), ty, span)
    }

    /// Works out `value` once, for a `body` that uses it several times and is not a place.
    pub(in crate::front) fn with_value(
        &mut self,
        value: Expr,
        body: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Expr {
        if matches!(value.node, Node::Constant(_) | Node::Bound(_)) {
            return body(self, value);
        }
        let (binding, bound) = self.bound(value.ty, value.span);
        let body = body(self, bound);
        self.let_in(binding, value, body)
    }

    /// A pointer moved by a number of bytes, as a pointer to `pointee`.
    pub(in crate::front) fn moved(&mut self, pointer: Expr, bytes: i64, pointee: Type) -> Expr {
        let reach = self.types.reach(pointer.ty).unwrap_or(Reach::Near);
        let ty = self.types.intern(Kind::Pointer(pointee, reach));
        let bytes = Expr::constant(bytes, Type::LONG, pointer.span);
        self.raw(Binary::Add, pointer, bytes, ty)
    }
}
