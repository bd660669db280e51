//! Building a type from the parts of a declarator.

use crate::catalogue::Usage;
use crate::fold::Binary;
use crate::front::Front;
use crate::front::items::{Declarator, Parameter, ParameterList};
use crate::front::scope::ScopeKind;
use crate::limits;
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Expr, LocalId, Node};
use crate::types::{Int, Kind, Reach, Ref, Signature, Type};

pub(in crate::front) enum Layer {
    Const,
    Pointer(Option<Reach>),
    Reference(Ref),
    /// With its class.
    MemberPointer(Type),
    Array(Option<Expr>),
    /// In a pattern, with what stands for its length.
    DependentArray(Type),
    /// A function's parameter list. The signature's parameters are filled in later, and its result is
    /// `auto` unless one follows a `->`.
    Function(Signature, ParameterList),
}

impl Front<'_, '_> {
    pub(in crate::front) fn wrap(&mut self, declarator: &mut Declarator, mut layer: Layer) {
        // A function that returns a pointer to another has that one's list as an earlier layer.
        if let Layer::Function(_, list) = &layer {
            declarator.parameters = list.parameters.clone();
            declarator.packs = list.packs.clone();
        }
        if let Layer::Array(Some(length)) = &mut layer {
            *length = self.folded(length.take());
            let is_variable = length.as_constant().is_none()
                || matches!(self.types.kind(declarator.ty), Kind::VariableArray(..));
            let in_function = self.context.function.is_some() && self.open_class().is_none();
            if is_variable && self.types.is_integer(length.ty) {
                if self.tables.scopes[self.scope].kind == ScopeKind::Prototype {
                    return self.wrap_parameter(declarator, length.span);
                }
                if in_function {
                    return self.wrap_variable_array(declarator, length.take());
                }
            }
        }
        declarator.ty = self.layered(declarator.ty, layer, declarator.span);
    }

    /// As in `void f(int n, int cells[n][n])`. The sizes are known only inside the function.
    fn wrap_parameter(&mut self, declarator: &mut Declarator, span: Span) {
        self.modern(span, "an array whose size is a variable");
        if self.types.depth(declarator.ty) <= limits::TYPE_DEPTH {
            declarator.ty = self.types.intern(Kind::VariableArray(declarator.ty, None));
        }
    }

    fn wrap_variable_array(&mut self, declarator: &mut Declarator, length: Expr) {
        let span = length.span;
        let size_type = self.types.size_type();
        self.modern(span, "an array whose size is a variable");
        let length = self.converted(length, size_type);
        let each = self.size_expression(declarator.ty, span);
        let local = self.new_local(Symbol::NONE, size_type, span);
        declarator.sizes.push((local, self.raw(Binary::Mul, length, each, size_type)));
        declarator.ty = self.types.intern(Kind::VariableArray(declarator.ty, Some(local.0)));
    }

    pub(in crate::front) fn layered(&mut self, ty: Type, layer: Layer, span: Span) -> Type {
        if self.types.depth(ty) > limits::TYPE_DEPTH {
            return self
                .error(span, format!("this type is nested over {} deep", limits::TYPE_DEPTH))
                .ty;
        }
        let is_reference = self.types.referent(ty).is_some();
        match layer {
            Layer::Function(signature, list) => {
                self.function_type(ty, signature, &list.parameters, span)
            }
            _ if ty.is_error() => ty,
            Layer::Const => self.types.made_const(ty),
            Layer::Reference(kind) if is_reference => self.types.reference_to(ty, kind),
            _ if is_reference => {
                self.error(span, "there are no pointers to references, nor arrays of them").ty
            }
            Layer::Reference(_) if ty.is_void() => {
                self.error(span, "there are no references to `void`").ty
            }
            Layer::Reference(kind) => self.types.reference_to(ty, kind),
            Layer::Pointer(None) => self.types.pointer_to(ty),
            Layer::Pointer(Some(reach)) if self.model.is_16_bit() => {
                self.types.intern(Kind::Pointer(ty, reach))
            }
            Layer::Pointer(Some(_)) => {
                // A `far` pointer in a 32-bit model mostly points to video memory, so what it
                // points to keeps its 16-bit size.
                let narrow = match self.types.kind(ty) {
                    Kind::Int(Int::Int) => Type::int(Int::Short),
                    Kind::Int(Int::UInt) => Type::WORD,
                    Kind::Int(Int::Long) => Type::INT,
                    Kind::Int(Int::ULong) => Type::UNSIGNED,
                    _ => ty,
                };
                self.types.pointer_to(narrow)
            }
            Layer::MemberPointer(class) => self.types.intern(match self.types.record(class) {
                Some(class) => Kind::MemberPointer(class, ty),
                None => Kind::DependentMember(class, ty),
            }),
            Layer::DependentArray(length) => self.types.intern(Kind::DependentArray(ty, length)),
            Layer::Array(length) => self.array_type(ty, length, span),
        }
    }

    fn function_type(
        &mut self,
        result: Type,
        mut signature: Signature,
        parameters: &[Parameter],
        span: Span,
    ) -> Type {
        let result = if signature.result == Type::AUTO { result } else { signature.result };
        // Only an object can be a `const` result, and Turbo C++ dropped that too.
        let keeps_const =
            self.unit.is_cplusplus && !self.is_turbo() && self.types.record(result).is_some();
        signature.result = if keeps_const { result } else { result.plain() };
        if self.types.element(result).is_some() || self.types.is_function(result) {
            signature.result = self
                .error(span, "a function cannot return an array or a function; return a pointer")
                .ty;
        }
        if signature.is_prototype {
            signature.parameters =
                parameters.iter().map(|parameter| parameter.ty.plain()).collect();
        }
        self.types.function(signature)
    }

    fn array_type(&mut self, element: Type, length: Option<Expr>, span: Span) -> Type {
        if matches!(self.types.kind(element), Kind::Array(_, None)) {
            return self
                .error(
                    span,
                    "only the first size of an array may be left out, as in `int cells[][10]`",
                )
                .ty;
        }
        if !self.types.is_dependent(element) && !self.require_complete(element, span) {
            return Type::ERROR;
        }
        let Some(length) = length else { return self.types.intern(Kind::Array(element, None)) };
        let span = length.span;
        let length = self.folded(length);
        let count = match length.as_constant().filter(|_| self.types.is_integer(length.ty)) {
            _ if length.ty.is_error() => return Type::ERROR,
            Some(count @ 0..) => count,
            // Mostly a product such as `200 * 200` has wrapped in 16 bits.
            Some(_) => {
                self.report.too_large |= self.model.is_16_bit();
                return self.error(span, "the size of an array cannot be negative").ty;
            }
            None => {
                self.refuse_as_constant(
                    &length,
                    "the size of this array must be a whole-number constant",
                );
                return Type::ERROR;
            }
        };
        self.sized_array(element, count as u64, span)
    }

    pub(in crate::front) fn sized_array(&mut self, element: Type, count: u64, span: Span) -> Type {
        let size = count.saturating_mul(self.types.size(element).unwrap_or(1).max(1).into());
        if self.refuse_size(size, span) {
            Type::ERROR
        } else {
            self.types.intern(Kind::Array(element, Some(count as u32)))
        }
    }

    /// Whether an object of `size` bytes is too large for the model.
    pub(in crate::front) fn refuse_size(&mut self, size: u64, span: Span) -> bool {
        let max = if self.model.is_16_bit() {
            0xFFFF
        } else {
            crate::address::max_data(self.model) as u64
        };
        if size > max {
            self.report.too_large = true;
            self.report.error(
                span,
                format!("this takes {size} bytes, and the most in this model is {max}"),
            );
        }
        size > max
    }

    /// A parameter that is declared as an array or a function is a pointer.
    pub(in crate::front) fn parameter_type(&mut self, ty: Type, span: Span) -> Type {
        match self.types.kind(ty) {
            Kind::Array(element, _)
            | Kind::VariableArray(element, _)
            | Kind::DependentArray(element, _) => self.types.pointer_to(element),
            Kind::Function(_) => self.types.pointer_to(ty),
            Kind::Void => self.error(span, "a parameter cannot be `void`").ty,
            _ => ty,
        }
    }

    pub(in crate::front) fn require_complete(&mut self, ty: Type, span: Span) -> bool {
        if let Some(class) = self.types.record(ty) {
            self.define_class(class);
        }
        if self.types.size(ty).is_some() || matches!(self.types.kind(ty), Kind::VariableArray(..)) {
            return true;
        }
        let message = match self.types.kind(ty) {
            Kind::Error => return false,
            Kind::Template(template, _) => {
                return !self.refuse_bare_template(template, span).is_error();
            }
            Kind::Record(class) if self.tables.classes[class].is_begun => {
                format!("`{}` cannot hold itself; use a pointer to it", self.describe(ty))
            }
            Kind::Record(class) => {
                self.want(self.tables.classes[class].name, span, Usage::Named);
                format!(
                    "`{}` has not been defined, so its size and members are not known",
                    self.describe(ty)
                )
            }
            Kind::Array(..) => "this array needs a size".to_owned(),
            Kind::Auto => "`auto` needs a value to take its type from".to_owned(),
            _ => format!("`{}` has no size", self.describe(ty)),
        };
        self.report.error(span, message);
        false
    }

    pub(in crate::front) fn size_expression(&mut self, ty: Type, span: Span) -> Expr {
        let ty = self.types.referent(ty).unwrap_or(ty);
        let size_type = self.types.size_type();
        match self.types.kind(ty) {
            Kind::VariableArray(_, Some(local)) if (local as usize) < self.context.locals.len() => {
                Expr::new(Node::Local(LocalId(local)), size_type, span)
            }
            Kind::Void | Kind::Function(_) => Expr::constant(1, size_type, span),
            _ if self.require_complete(ty, span) => {
                Expr::constant(self.types.size(ty).unwrap_or(0).into(), size_type, span)
            }
            _ => Expr::error(span),
        }
    }
}
