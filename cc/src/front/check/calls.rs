//! Calls.

use super::overload::Given;
use crate::front::Front;
use crate::front::items::{Extent, Role};
use crate::front::origin::Subject;
use crate::model::Model;
use crate::source::Span;
use crate::tree::{Expr, Function, FunctionId, Intrinsic, NameForm, Node};
use crate::types::{Kind, Ref, Signature, Type};
use crate::word::word;

impl Front<'_, '_> {
    pub(in crate::front) fn call(
        &mut self,
        mut callee: Expr,
        mut arguments: Vec<Expr>,
        span: Span,
    ) -> Expr {
        if callee.ty.is_error() || arguments.iter().any(|argument| argument.ty.is_error()) {
            return Expr::error(span);
        }
        let is_function = self.types.is_function(callee.ty);
        match &mut callee.node {
            Node::Intrinsic(intrinsic, _) if callee.ty.is_void() => {
                return self.intrinsic(*intrinsic, arguments, span);
            }
            Node::Overloads(overloads) => {
                self.prefer_wide_form(&mut overloads.functions, &arguments);
                let object = overloads.object.as_ref();
                let template_arguments = &overloads.template_arguments[..];
                let given = Given { object, template_arguments, ..Given::plain(&arguments) };
                return match self.choose(&overloads.functions, given, span) {
                    Some(function) => self.call_function(
                        self.math_form(function, overloads.form, &arguments).unwrap_or(function),
                        overloads.object.take(),
                        arguments,
                        overloads.form,
                        span,
                    ),
                    None => Expr::error(span),
                };
            }
            // `object.*pointer` for a member function arrives as this pair: the object's address,
            // and the pointer.
            Node::Sequence(pair) if is_function && pair.len() == 2 => {
                let object = pair[0].take();
                let pointer = pair[1].take();
                return self.call_member_pointer(object, pointer, callee.ty, arguments, span);
            }
            _ => {}
        }
        if let Some(function) = self.generic_instance(callee.ty, &arguments) {
            // Its body may call this function back, and must then wait for this one's result.
            if self.context.auto_result.is_none() {
                self.finish_function(function);
            }
            return self.call_function(function, Some(callee), arguments, NameForm::Plain, span);
        }

        if self.types.record(callee.ty).is_some() {
            arguments.insert(0, callee);
            arguments = match self.overloaded(word!("("), arguments, span) {
                Ok(call) => return call,
                Err(operands) => operands,
            };
            callee = arguments.remove(0);
            // Checking the call against its function says what is wrong.
            if let Some(function) = self.plain_lambda(callee.ty) {
                return self.call_function(
                    function,
                    Some(callee),
                    arguments,
                    NameForm::Plain,
                    span,
                );
            }
        }
        let pointer = self.scalar_value(callee, None);
        let Some(signature) =
            self.types.pointee(pointer.ty).and_then(|function| self.types.signature(function))
        else {
            let text = format!(
                "`{}` is `{}`, not a function",
                self.text(pointer.span),
                self.describe(pointer.ty)
            );
            let is_number = self.types.is_arithmetic(pointer.ty);
            let message = self.report.error(pointer.span, text);
            if is_number {
                message.help("to multiply, write `*` before the `(`");
            }
            return Expr::error(span);
        };
        let arguments = self.passed(None, &signature, arguments, span);
        let call = self.call_node(pointer, arguments, signature.result, span);
        self.result_of(call, signature.result)
    }

    /// Standard C++ overloads the functions of `math.h`, so that `sqrt` of a `long double` is
    /// `sqrtl`, and of a `float` is `sqrtf`.
    fn math_form(
        &self,
        function: FunctionId,
        form: NameForm,
        arguments: &[Expr],
    ) -> Option<FunctionId> {
        let Function { full_name, ty, is_library, .. } = &self.tables.functions[function];
        if !(self.unit.is_cplusplus && !self.model.is_16_bit() && *is_library) {
            return None;
        }
        let has = |ty| arguments.iter().any(|argument| argument.ty.plain() == ty);
        let takes_floats = || {
            let parameters = &self.types.signature(*ty)?.parameters;
            let is_met = |(&parameter, argument): (&Type, &Expr)| {
                parameter != Type::DOUBLE || argument.ty.plain() == Type::FLOAT
            };
            Some(parameters.contains(&Type::DOUBLE) && parameters.iter().zip(arguments).all(is_met))
        };
        // <cmath> has its overloads only in `std`.
        let sees_overloads = || {
            self.unit.uses_std
                || form == NameForm::Qualified
                || !self.unit.source.headers.contains(&"cmath")
        };
        let suffix = if has(Type::LONG_DOUBLE) {
            'l'
        } else if has(Type::FLOAT) && !self.is_turbo() && takes_floats()? && sees_overloads() {
            'f'
        } else {
            return None;
        };
        let name = self.workspace.names.find(&format!("{full_name}{suffix}"))?;
        self.free_functions(name).into_iter().find(|&form| self.tables.functions[form].is_library)
    }

    pub(in crate::front) fn mark_used(&mut self, function: FunctionId, span: Span) {
        if !self.unit.is_unevaluated && self.tables.functions[function].used_at.is_none() {
            self.tables.functions[function].used_at = Some(span);
            self.tables.declarations[function].origin =
                Some(self.origin_of(Subject::Function(function), span));
            self.unit.needed.push(function);
        }
    }

    /// A pointer to a function, even one that needs an object.
    pub(in crate::front) fn function_pointer(&mut self, function: FunctionId, span: Span) -> Expr {
        self.require_result(function, span);
        self.mark_used(function, span);
        let function = self.own_version(function).unwrap_or(function);
        Expr::new(
            Node::Function(function),
            self.types.pointer_to(self.tables.functions[function].ty),
            span,
        )
    }

    /// A function's name as a value. Of several, `wanted` picks one.
    pub(in crate::front) fn function_address(&mut self, expr: Expr, wanted: Option<Type>) -> Expr {
        let Node::Overloads(overloads) = &expr.node else { return expr };
        let pointee = wanted.and_then(|wanted| match self.types.kind(wanted) {
            Kind::Pointer(function, _) | Kind::MemberPointer(_, function) => Some(function),
            _ => None,
        });
        let exact =
            pointee.and_then(|pointee| self.function_of_type(overloads, pointee, expr.span));
        let first = overloads
            .functions
            .iter()
            .copied()
            .find(|&function| self.tables.declarations[function].template.is_none());
        let sole = if exact.is_none() { self.sole_function(overloads, expr.span) } else { None };
        match exact.or(sole).or(first) {
            Some(function) if self.tables.declarations[function].role == Role::Plain => {
                self.function_pointer(function, expr.span)
            }
            Some(function) if overloads.form == NameForm::Qualified => {
                self.member_function_pointer(function, expr.span)
            }
            Some(_) if pointee.is_some() => {
                let name = self.text(expr.span);
                self.report
                    .error(
                        expr.span,
                        format!("`{name}` needs an object, so it cannot be passed alone"),
                    )
                    .help("make it `static`, or pass a lambda that calls it");
                Expr::error(expr.span)
            }
            _ => self.error(
                expr.span,
                format!("`{0}` is a function: to call it, write `{0}()`", self.text(expr.span)),
            ),
        }
    }

    pub(in crate::front) fn call_node(
        &mut self,
        callee: Expr,
        mut arguments: Vec<Expr>,
        result: Type,
        span: Span,
    ) -> Expr {
        arguments.shrink_to_fit();
        let ty = self.types.stored(result);
        if arguments.iter().any(|argument| argument.ty.is_error())
            || !(ty.is_void() || self.require_complete(ty, span))
        {
            return Expr::error(span);
        }
        Expr::new(Node::Call(callee.into(), arguments), ty, span)
    }

    /// A call's value. For a function that returns a reference, that is the place that it refers
    /// to.
    pub(in crate::front) fn result_of(&mut self, call: Expr, result: Type) -> Expr {
        let span = call.span;
        match self.types.reference_kind(result) {
            Some(kind) => Expr { is_expiring: kind == Ref::Rvalue, ..self.deref(call, span) },
            None => call,
        }
    }

    /// Whether it is the library's `move` or `forward`, which is only a cast.
    fn is_cast_function(&self, function: FunctionId, signature: &Signature) -> bool {
        let is_reference = |ty| self.types.referent(ty).is_some();
        self.tables.functions[function].is_library
            && matches!(self.name(self.tables.declarations[function].name), "move" | "forward")
            && matches!(signature.parameters[..], [only] if is_reference(only))
            && is_reference(signature.result)
    }

    /// As in g++, the caller makes and destroys an argument that has a destructor. In Turbo C++ the
    /// callee destroyed it.
    pub(super) fn passes_by_address(&self, ty: Type) -> bool {
        self.types.record(ty).is_some() && self.has_destructor(ty) && !self.is_turbo()
    }

    /// The signature that Turbo C assumed for a library function whose header was not included.
    fn assumed_signature(
        &self,
        function: FunctionId,
        declared: &Signature,
        count: usize,
    ) -> Option<Signature> {
        if self.unit.is_cplusplus
            || self.in_library()
            || !self.unit.forgotten.contains(&self.tables.declarations[function].name)
        {
            return None;
        }
        let is_word = |ty: &Type| {
            self.types.is_integer(*ty) || self.types.size(*ty).is_none_or(|size| size == 2)
        };
        let survived = self.model == Model::Small
            && declared.parameters.iter().chain([&declared.result]).all(is_word);
        let result = if survived && self.types.size(declared.result) > Some(2) {
            Type::INT
        } else {
            declared.result
        };
        (survived || !self.takes_count(function, count))
            .then(|| Signature { is_prototype: false, ..Signature::new(result, Vec::new()) })
    }

    pub(in crate::front) fn call_function(
        &mut self,
        function: FunctionId,
        object: Option<Expr>,
        arguments: Vec<Expr>,
        form: NameForm,
        span: Span,
    ) -> Expr {
        self.require_result(function, span);
        let Some(declared) = self.types.signature(self.tables.functions[function].ty) else {
            return Expr::error(span);
        };
        let assumed = self.assumed_signature(function, &declared, arguments.len());
        let signature = assumed.as_ref().unwrap_or(&declared);
        self.check_function_access(
            object.as_ref().and_then(|object| self.types.record(object.ty)),
            function,
            span,
        );
        self.check_format(function, &arguments, span);
        self.note_far_arguments(function, signature, &arguments);
        let filled = self.arrays_filled(function, &arguments);
        let mut arguments = self.passed(Some(function), signature, arguments, span);
        self.tables.declarations[function].result_uses += 1;
        if self.is_cast_function(function, signature) {
            let address = arguments.remove(0);
            return self.result_of(Expr { span, ..address }, signature.result);
        }

        let declaration = &self.tables.declarations[function];
        let role = declaration.role;
        let is_virtual = declaration.is_virtual && form == NameForm::Plain;
        let is_pascal = declaration.is_pascal;
        let call = match (declaration.class.filter(|_| role != Role::Plain), object) {
            (None, _) if is_pascal => {
                self.call_left_to_right(function, arguments, signature.result, span)
            }
            (None, object) => {
                let callee = self.function_pointer(function, span);
                let call = self.call_node(callee, arguments, signature.result, span);
                match object.filter(|object| object.has_effects) {
                    Some(object) => Expr::sequence(vec![self.discarded(object), call], span),
                    None => call,
                }
            }
            (Some(_), None) => {
                let message = format!(
                    "`{}` needs an object, as in `object.{}()`",
                    self.tables.functions[function].full_name,
                    self.name(self.tables.declarations[function].name)
                );
                return self.error(span, message);
            }
            (Some(class), Some(object)) => {
                if object.ty.is_const && !signature.is_const && role != Role::Destructor {
                    self.refuse_change_of_constant(function, &object, span);
                }
                let object = self.as_place(object);
                let object = self.base_of(object, class);
                let pointer = self.address_of(object);
                let near = self.types.pointer_to(self.tables.classes[class].ty);
                let pointer = self.converted(pointer, near);
                if role == Role::Destructor {
                    arguments.extend(self.whole_flag(class, Extent::Whole, span));
                }
                let comes_first =
                    pointer.has_effects && self.precedes_arguments(function, &arguments);
                let call = |this: &mut Self, pointer| {
                    if is_virtual {
                        return this.call_virtual(
                            function,
                            pointer,
                            arguments,
                            signature.result,
                            span,
                        );
                    }
                    arguments.insert(0, pointer);
                    let callee = this.function_pointer(function, span);
                    this.call_node(callee, arguments, signature.result, span)
                };
                if comes_first { self.with_value(pointer, call) } else { call(self, pointer) }
            }
        };
        let call = self.with_text_checks(call, filled);
        self.result_of(call, signature.result)
    }

    /// For the call of a member function that is not `const` on an `object` that is. Turbo C++ only warned.
    fn refuse_change_of_constant(&mut self, function: FunctionId, object: &Expr, span: Span) {
        let is_library = self.tables.functions[function].is_library;
        let name = if is_library {
            self.public_name(function)
        } else {
            self.tables.functions[function].full_name.clone()
        };
        let text = format!("`{name}` may change its object, which is `const` here");
        let advice = if self.is_copied_capture(object) {
            "the lambda has only a copy: capture it with `&`, or write `mutable`"
        } else if !is_library {
            "if it changes nothing, write `const` after its parameters"
        } else if name.ends_with("[]") {
            "`[]` would add a missing key; `at` or `find` only looks"
        } else {
            "to change it, leave out the `const` where it is declared"
        };
        if self.is_strict_at(span) {
            self.report.error(span, text).help(advice);
        } else {
            self.report.warning(span, text).help(advice);
        }
    }

    pub(in crate::front) fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        arguments: Vec<Expr>,
        span: Span,
    ) -> Expr {
        let pointer = self.types.pointer_to(Type::VOID);
        let (result, parameters) = match intrinsic {
            Intrinsic::MoreArguments | Intrinsic::FramePointer => (pointer, Vec::new()),
            Intrinsic::SetJump => (Type::INT, vec![pointer]),
            Intrinsic::LongJump => (Type::VOID, vec![pointer, Type::INT]),
            Intrinsic::Allocate => (pointer, vec![self.types.size_type()]),
            Intrinsic::CheckText => (Type::VOID, vec![pointer, Type::LONG]),
            Intrinsic::Idle => (Type::VOID, vec![Type::LONG]),
            Intrinsic::Main => (Type::INT, vec![Type::INT, pointer, pointer]),
            Intrinsic::Throw => {
                (Type::INT, vec![pointer, self.types.pointer_to(Type::VOID.constant())])
            }
            _ => (Type::VOID, Vec::new()),
        };
        self.context.exposes_frame |=
            matches!(intrinsic, Intrinsic::SetJump | Intrinsic::FramePointer);
        let arguments = self.passed(None, &Signature::new(result, parameters), arguments, span);
        if arguments.iter().any(|argument| argument.ty.is_error()) {
            Expr::error(span)
        } else {
            Expr::new(Node::Intrinsic(intrinsic, arguments), result, span)
        }
    }
}
