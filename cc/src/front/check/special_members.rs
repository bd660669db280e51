//! What constructors, destructors and assignment do for the parts of their object.

use super::undoing::{commit, undo};
use crate::fold::Binary;
use crate::front::Front;
use crate::front::items::{Extent, Implicit, Initializer, Parameter, Role};
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Direction, Expr, FunctionId, Node, Stmt};
use crate::types::{RecordId, Ref, Type};
use crate::word::word;

/// One of the list after a constructor's `:`.
pub(in crate::front) struct MemberInitializer {
    pub(in crate::front) name: Symbol,
    /// If the name is a type's.
    pub(in crate::front) ty: Option<Type>,
    pub(in crate::front) value: Initializer,
    pub(in crate::front) span: Span,
}

/// Where the parts of an object get their values.
enum PartSource {
    List(Vec<MemberInitializer>),
    CopyOf(Expr),
}

impl Front<'_, '_> {
    pub(in crate::front) fn build_implicit_member(
        &mut self,
        function: FunctionId,
        member: Implicit,
    ) {
        let Some(signature) = self.types.signature(self.tables.functions[function].ty) else {
            return;
        };
        // A comparison may be a friend.
        let first = signature.parameters.first().map(|&ty| self.types.referent(ty).unwrap_or(ty));
        let class = self.tables.declarations[function].class;
        let Some(class) = class.or(first.and_then(|ty| self.types.record(ty))) else { return };
        let span = self.tables.functions[function].span;
        let parameter = |&ty| Parameter {
            name: Symbol::NONE,
            span,
            ty,
            wants_register: false,
            is_to_volatile: false,
            default: None,
            start: 0,
        };
        let parameters: Vec<Parameter> = signature.parameters.iter().map(parameter).collect();
        let body = |this: &mut Self, out: &mut Vec<Stmt>| {
            let mut arguments = this.passed_on(&signature.parameters, span);
            match member {
                Implicit::Construct | Implicit::Destruct => {
                    this.begin_special_member(function, Vec::new(), out)
                }
                Implicit::Compare(word) => {
                    if arguments.len() == 1 {
                        arguments.insert(0, this.own_place(span));
                    }
                    this.compare_parts(word, &arguments, out);
                }
                Implicit::Inherit(base) => {
                    let ty = Some(this.tables.classes[base].ty);
                    let value = Initializer::Arguments(arguments, span);
                    this.begin_special_member(
                        function,
                        vec![MemberInitializer { name: Symbol::NONE, ty, value, span }],
                        out,
                    );
                }
                Implicit::Copy | Implicit::Move | Implicit::Assign | Implicit::MoveAssign => {
                    let mut source = arguments.pop().unwrap_or(Expr::error(span));
                    // Turbo C++ always copied the parts of a plain object.
                    if this.is_turbo() || this.needs_plain_source(class, member) {
                        source.ty = source.ty.plain();
                    }
                    if matches!(member, Implicit::Copy | Implicit::Move) {
                        this.construct_parts(class, PartSource::CopyOf(source), span, out);
                    } else {
                        this.assign_parts(class, &source, out);
                    }
                }
            }
            Ok(())
        };
        let _ = self.in_scope(self.tables.classes[class].scope, |this| {
            this.build_function(function, &parameters, body)
        });
    }

    /// The parameters of the function that is being built, as arguments for another.
    fn passed_on(&mut self, types: &[Type], span: Span) -> Vec<Expr> {
        let first = self.context.parameters.len().saturating_sub(types.len());
        let mut arguments = Vec::new();
        for (&ty, (local, _)) in types.iter().zip(self.context.parameters[first..].to_vec()) {
            let mut place = self.local(local, span);
            if self.context.locals[local].is_indirect {
                place = self.deref(place, span);
            }
            place.is_expiring = self.types.reference_kind(ty) != Some(Ref::Lvalue);
            arguments.push(place);
        }
        arguments
    }

    /// What comes before the statements of a constructor or a destructor.
    pub(in crate::front) fn begin_special_member(
        &mut self,
        function: FunctionId,
        initializers: Vec<MemberInitializer>,
        out: &mut Vec<Stmt>,
    ) {
        let span = self.tables.functions[function].span;
        match (self.tables.declarations[function].role, self.tables.declarations[function].class) {
            (Role::Constructor, Some(class)) => {
                self.construct_parts(class, PartSource::List(initializers), span, out)
            }
            (Role::Destructor, Some(class)) => self.defer_destruction(class, span, out),
            _ => {}
        }
    }

    fn own_place(&mut self, span: Span) -> Expr {
        let this = self.this_expression(span);
        self.deref(this, span)
    }

    /// The virtual bases of the object that is being built or destroyed. Only a complete object
    /// handles them.
    fn virtual_parts(&mut self, class: RecordId, object: &Expr) -> Vec<(RecordId, Expr)> {
        let part = |&(base, offset): &(RecordId, u32)| {
            (base, self.part_of(object.clone(), offset, self.tables.classes[base].ty))
        };
        self.tables.classes[class].virtual_bases.iter().map(part).collect()
    }

    fn direct_parts(&mut self, class: RecordId, object: &Expr) -> Vec<(RecordId, Expr)> {
        let bases =
            self.tables.classes[class].bases.clone().into_iter().filter(|base| !base.is_virtual);
        bases.map(|base| (base.record, self.follow(object.clone(), &[base]))).collect()
    }

    fn if_whole(&mut self, steps: Vec<Expr>, span: Span) -> Option<Expr> {
        let test = self.local(self.context.is_whole?, span);
        let [then, otherwise] = [Expr::sequence(steps, span), Expr::nothing(span)].map(Box::new);
        Some(Expr::new(Node::Conditional(test.into(), then, otherwise), Type::VOID, span))
    }

    fn construct_parts(
        &mut self,
        class: RecordId,
        mut origin: PartSource,
        span: Span,
        out: &mut Vec<Stmt>,
    ) {
        let object = self.own_place(span);
        if let PartSource::List(list) = &mut origin
            && list.first().is_some_and(|first| first.ty == Some(self.tables.classes[class].ty))
        {
            let delegation = list.remove(0);
            if let Some(other) = list.first() {
                self.report.error(
                    other.span,
                    "a constructor that calls another can initialise nothing else",
                );
            }
            let extent = if self.context.is_whole.is_some() { Extent::Whole } else { Extent::Base };
            out.push(Stmt::Expr(self.construct_as_written(object.clone(), delegation, extent)));
            let destroy = self.call_destructor(object, extent);
            return self.undo_in_constructor(Some(destroy), out);
        }
        let mut steps = Vec::new();
        for part in self.subobjects(class) {
            for base in self.tables.classes[part.record]
                .bases
                .clone()
                .into_iter()
                .filter(|base| base.is_virtual)
            {
                let target = self.part_of(
                    object.clone(),
                    self.virtual_base_offset(class, base.record),
                    self.tables.classes[base.record].ty,
                );
                let address = self.address_of(target);
                steps.push(self.initialize_scalar(
                    self.part_of(object.clone(), part.offset + base.offset, address.ty),
                    address,
                ));
            }
        }
        for (base, place) in self.virtual_parts(class, &object) {
            steps.push(self.construct_base(base, place.clone(), &mut origin, span));
            steps.push(undo(self.call_destructor(place, Extent::Base)));
        }
        commit(&mut steps, 0);
        out.extend(self.if_whole(steps, span).map(Stmt::Expr));
        let destroy = self.destroy_virtual_parts(class, &object, span);
        self.undo_in_constructor(destroy, out);
        for (base, place) in self.direct_parts(class, &object) {
            out.push(Stmt::Expr(self.construct_base(base, place.clone(), &mut origin, span)));
            let destroy = self.call_destructor(place, Extent::Base);
            self.undo_in_constructor(Some(destroy), out);
        }
        out.extend(self.set_tables(class, &object).into_iter().map(Stmt::Expr));
        for index in 0..self.tables.classes[class].fields.len() {
            let steps = self.construct_field(class, index, &object, &mut origin);
            out.extend(steps.into_iter().map(Stmt::Expr));
            if !self.tables.classes[class].is_union {
                let field = self.field_of(object.clone(), class, index);
                out.extend(self.undo_building(&field).map(Stmt::Initialize));
            }
        }
        if let PartSource::List(left) = origin
            && let Some(first) = left.first()
        {
            let message = format!(
                "`{}` is neither a member nor a direct base of `{}`",
                self.name(first.name),
                self.types.records[class].full_name
            );
            self.report.error(first.span, message);
        }
    }

    fn construct_as_written(
        &mut self,
        object: Expr,
        written: MemberInitializer,
        extent: Extent,
    ) -> Expr {
        match written.value {
            Initializer::List(items, span) => {
                let list = self.braces(items, span);
                self.construct_from_list(object, list, extent)
            }
            Initializer::Arguments(arguments, _) => {
                self.construct_or_zero(object, arguments, extent, written.span)
            }
            _ => self.construct(object, Vec::new(), extent, written.span),
        }
    }

    fn construct_base(
        &mut self,
        base: RecordId,
        place: Expr,
        origin: &mut PartSource,
        span: Span,
    ) -> Expr {
        let arguments = match origin {
            PartSource::CopyOf(source) => vec![self.base_of(source.clone(), base)],
            PartSource::List(list) => {
                let names_it = |written: &MemberInitializer| {
                    written.ty.map_or(
                        written.name == Symbol::NONE
                            || written.name == self.tables.classes[base].name,
                        |ty| ty.plain() == place.ty,
                    )
                };
                match list.iter().position(names_it).map(|index| list.remove(index)) {
                    Some(written) => {
                        return self.construct_as_written(place, written, Extent::Base);
                    }
                    None => Vec::new(),
                }
            }
        };
        self.construct(place, arguments, Extent::Base, span)
    }

    fn construct_field(
        &mut self,
        class: RecordId,
        index: usize,
        object: &Expr,
        origin: &mut PartSource,
    ) -> Vec<Expr> {
        let field = self.tables.classes[class].fields[index].clone();
        let place = self.field_of(object.clone(), class, index);
        let list = match origin {
            PartSource::List(list) => list,
            PartSource::CopyOf(source) => {
                let source = self.field_of(source.clone(), class, index);
                return vec![self.copy_field(place, source, Implicit::Copy)];
            }
        };
        let written = list
            .iter()
            .position(|written| written.name == field.name && written.name != Symbol::NONE)
            .map(|index| list.remove(index).value);
        let default =
            || field.default.and_then(|mark| self.revisit(mark, Self::optional_initializer).ok());
        match written.or_else(default) {
            None if self.tables.classes[class].is_union => Vec::new(),
            initializer => {
                self.initialization(place, field.ty, initializer.unwrap_or(Initializer::Default)).1
            }
        }
    }

    pub(super) fn copy_array(&mut self, place: Expr, source: Expr) -> Expr {
        self.copy_field(place, source, Implicit::Copy)
    }

    /// Copies a field: by construction or by assignment, as `member` does.
    fn copy_field(&mut self, place: Expr, source: Expr, member: Implicit) -> Expr {
        let span = place.span;
        let class = self
            .types
            .record(self.types.innermost(place.ty))
            .map(|class| &self.tables.classes[class]);
        if class.is_none_or(|class| {
            if member == Implicit::Copy { class.copies_plainly } else { class.assigns_plainly }
        }) {
            return self.initialize_scalar(place, source);
        }
        let copy = |this: &mut Self, object, source| {
            if member == Implicit::Copy {
                this.construct(object, vec![source], Extent::Whole, span)
            } else {
                this.infix(word!("="), object, source)
            }
        };
        if self.types.element(place.ty).is_none() {
            return copy(self, place, source);
        }
        let source_type = self.types.innermost(source.ty);
        let is_expiring = source.is_rvalue();
        let start = self.address_of(place.clone());
        let source = self.address_of(source);
        let copy_one = |this: &mut Self, object: Expr| {
            let address = this.address_of(object.clone());
            let ty = address.ty;
            let offset = this.raw(Binary::Sub, address, start, ty);
            let source = this.raw(Binary::Add, source, offset, ty);
            let source = Expr { ty: source_type, is_expiring, ..this.deref(source, span) };
            copy(this, object, source)
        };
        if member == Implicit::Copy {
            self.build_objects(place, copy_one)
        } else {
            self.for_each_object(place, Direction::Forwards, copy_one)
        }
    }

    fn assign_parts(&mut self, class: RecordId, source: &Expr, out: &mut Vec<Stmt>) {
        let span = source.span;
        let object = self.own_place(source.span);
        for base in self.tables.classes[class].bases.clone() {
            let [to, from] = [&object, source].map(|whole| self.follow(whole.clone(), &[base]));
            if self.tables.classes[base.record].own_size > 0
                || !self.tables.classes[base.record].assigns_plainly
            {
                let step = self.copy_field(to, from, Implicit::Assign);
                out.push(Stmt::Expr(self.discarded(step)));
            }
        }
        for index in 0..self.tables.classes[class].fields.len() {
            let [to, from] =
                [&object, source].map(|whole| self.field_of(whole.clone(), class, index));
            let step = self.copy_field(to, from, Implicit::Assign);
            out.push(Stmt::Expr(self.discarded(step)));
        }
        out.push(self.return_statement(Some(object), span));
    }

    fn destroy_virtual_parts(
        &mut self,
        class: RecordId,
        object: &Expr,
        span: Span,
    ) -> Option<Expr> {
        let parts = self.virtual_parts(class, object).into_iter().rev();
        let steps = parts.map(|(_, place)| self.call_destructor(place, Extent::Base)).collect();
        self.if_whole(steps, span)
    }

    /// Schedules the destruction of the members and bases for the end of a destructor. What is
    /// deferred last runs first.
    fn defer_destruction(&mut self, class: RecordId, span: Span, out: &mut Vec<Stmt>) {
        let object = self.own_place(span);
        out.extend(self.set_tables(class, &object).into_iter().map(Stmt::Expr));
        out.extend(self.destroy_virtual_parts(class, &object, span).map(Stmt::Defer));
        for (_, place) in self.direct_parts(class, &object) {
            out.push(Stmt::Defer(self.call_destructor(place, Extent::Base)));
        }
        for index in 0..if self.tables.classes[class].is_union {
            0
        } else {
            self.tables.classes[class].fields.len()
        } {
            let field = self.field_of(object.clone(), class, index);
            out.extend(self.destroy(field).map(Stmt::Defer));
        }
    }
}
