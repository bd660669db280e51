//! What constructors, destructors and assignment do for the parts of their object.

use rustc_hash::FxHashSet;

use crate::fold::Binary;
use crate::front::Front;
use crate::front::items::{Class, Extent, Implicit, Initializer, Parameter, Pending, Role};
use crate::front::scope::Access;
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Direction, Expr, FunctionId, Node, Stmt};
use crate::types::{Kind, RecordId, Signature, Type};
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
    /// Declares the members that a class needs and does not have.
    pub(in crate::front) fn declare_implicit_members(&mut self, id: RecordId) {
        if !self.unit.is_cplusplus {
            return;
        }
        let class = &self.tables.classes[id];
        let parts = self.part_classes(id);
        let any_part = |test: &dyn Fn(&Class) -> bool| {
            parts.iter().any(|&part| test(&self.tables.classes[part]))
        };
        let has_pointers = class.bases.iter().any(|base| base.is_virtual)
            || class.methods.iter().any(|&method| self.tables.declarations[method].is_virtual);
        let takes_own = |&function: &FunctionId| self.copied_parameter(function).is_some();
        let assignment = self.workspace.names.find("operator=");
        let has_copy = class.constructors.iter().any(takes_own);
        let assignments = || {
            class
                .methods
                .iter()
                .filter(|&&method| Some(self.tables.declarations[method].name) == assignment)
        };
        let has_assignment = assignments().any(takes_own);
        let has_any_assignment = assignments().next().is_some();
        let copies_plainly = !has_copy && !has_pointers && !any_part(&|part| !part.copies_plainly);
        let assigns_plainly =
            !has_any_assignment && !has_pointers && !any_part(&|part| !part.assigns_plainly);
        let builds = has_pointers
            || any_part(&|part| !part.constructors.is_empty())
            || class.fields.iter().any(|field| field.default.is_some());
        let needed = [
            (Implicit::Construct, builds && class.constructors.is_empty()),
            (Implicit::Copy, !has_copy && (builds || !class.constructors.is_empty())),
            (Implicit::Assign, !has_assignment && !assigns_plainly),
            (
                Implicit::Destruct,
                class.destructor.is_none() && any_part(&|part| part.destructor.is_some()),
            ),
        ];
        self.tables.classes[id].copies_plainly = copies_plainly;
        self.tables.classes[id].assigns_plainly = assigns_plainly;
        self.tables.scopes[self.tables.classes[id].scope].access = Access::Public;
        for (member, _) in needed.into_iter().filter(|&(_, is_needed)| is_needed) {
            self.declare_implicit(id, member);
        }
    }

    /// The classes of the bases and fields that its special members handle.
    fn part_classes(&self, id: RecordId) -> Vec<RecordId> {
        let class = &self.tables.classes[id];
        if class.is_union {
            return Vec::new();
        }
        let fields = class
            .fields
            .iter()
            .filter_map(|field| self.types.record(self.types.innermost(field.ty)));
        class.bases.iter().map(|base| base.record).chain(fields).collect()
    }

    /// The parameter of a member that can be called with just an object of its own class.
    fn copied_parameter(&self, function: FunctionId) -> Option<Type> {
        let class = self.tables.declarations[function].class?;
        let first =
            *self.types.signature(self.tables.functions[function].ty)?.parameters.first()?;
        let is_own =
            self.types.referent(first).unwrap_or(first).plain() == self.tables.classes[class].ty;
        (is_own && self.takes_count(function, 1)).then_some(first)
    }

    /// Whether the copy constructor, or the assignment, can only take what is not `const`.
    fn needs_plain_source(&self, id: RecordId, member: Implicit) -> bool {
        let mut pending = vec![id];
        let mut seen = FxHashSet::default();
        while let Some(id) = pending.pop() {
            let class = &self.tables.classes[id];
            let mut functions = class.constructors.clone();
            if member == Implicit::Assign {
                functions.clone_from(&class.methods);
                functions.retain(|&method| {
                    self.name(self.tables.declarations[method].name) == "operator="
                });
            }
            functions.retain(|&function| !self.tables.declarations[function].is_implicit);
            let parameters: Vec<Type> = functions
                .into_iter()
                .filter_map(|function| self.copied_parameter(function))
                .collect();
            let is_plain =
                |&ty: &Type| self.types.referent(ty).is_some_and(|source| !source.is_const);
            if parameters.is_empty() {
                pending.extend(self.part_classes(id).into_iter().filter(|&part| seen.insert(part)));
            } else if parameters.iter().all(is_plain) {
                return true;
            }
        }
        false
    }

    fn declare_implicit(&mut self, class: RecordId, member: Implicit) {
        let ty = self.tables.classes[class].ty;
        let own_name = self.tables.classes[class].name;
        let [reference, source] =
            [ty, ty.constant()].map(|ty| self.types.intern(Kind::Reference(ty)));
        let (name, role, signature) = match member {
            Implicit::Construct => {
                (own_name, Role::Constructor, Signature::new(Type::VOID, Vec::new()))
            }
            Implicit::Copy => {
                (own_name, Role::Constructor, Signature::new(Type::VOID, vec![source]))
            }
            Implicit::Assign => {
                (self.symbol("operator="), Role::Method, Signature::new(reference, vec![source]))
            }
            Implicit::Destruct => {
                (self.symbol("~"), Role::Destructor, Signature::new(Type::VOID, Vec::new()))
            }
        };
        let ty = self.types.function(signature);
        let function = self.add_method(class, name, role, ty, self.types.records[class].span);
        self.tables.functions[function].is_inline = true;
        let declaration = &mut self.tables.declarations[function];
        declaration.is_implicit = true;
        declaration.is_defined = true;
        declaration.pending = Some(Pending::Implicit(member));
    }

    pub(in crate::front) fn build_implicit_member(
        &mut self,
        function: FunctionId,
        member: Implicit,
    ) {
        let Some((class, signature)) = self.tables.declarations[function]
            .class
            .zip(self.types.signature(self.tables.functions[function].ty))
        else {
            return;
        };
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
            let last = this.context.parameters.last().map(|&(local, _)| this.local(local, span));
            // Turbo C++ always copied the parts of a plain object.
            let is_const = !this.is_turbo() && !this.needs_plain_source(class, member);
            let source = Expr {
                ty: this.types.qualified(this.tables.classes[class].ty, is_const),
                ..this.deref(last.unwrap_or(Expr::error(span)), span)
            };
            match member {
                Implicit::Copy => {
                    this.construct_parts(class, PartSource::CopyOf(source), span, out)
                }
                Implicit::Assign => this.assign_parts(class, &source, out),
                Implicit::Construct | Implicit::Destruct => {
                    this.begin_special_member(function, Vec::new(), out)
                }
            }
            Ok(())
        };
        let _ = self.in_scope(self.tables.classes[class].scope, |this| {
            this.build_function(function, &parameters, body)
        });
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
            steps.push(self.construct_base(base, place, &mut origin, span));
        }
        out.extend(self.if_whole(steps, span).map(Stmt::Expr));
        for (base, place) in self.direct_parts(class, &object) {
            out.push(Stmt::Expr(self.construct_base(base, place, &mut origin, span)));
        }
        out.extend(self.set_tables(class, &object).into_iter().map(Stmt::Expr));
        for index in 0..self.tables.classes[class].fields.len() {
            let steps = self.construct_field(class, index, &object, &mut origin);
            out.extend(steps.into_iter().map(Stmt::Expr));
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

    fn construct_base(
        &mut self,
        base: RecordId,
        place: Expr,
        origin: &mut PartSource,
        span: Span,
    ) -> Expr {
        let (arguments, span) = match origin {
            PartSource::CopyOf(source) => (vec![self.base_of(source.clone(), base)], span),
            PartSource::List(list) => {
                let names_it = |written: &MemberInitializer| {
                    written.ty.map_or(
                        written.name == Symbol::NONE
                            || written.name == self.tables.classes[base].name,
                        |ty| ty.plain() == place.ty,
                    )
                };
                match list.iter().position(names_it).map(|index| list.remove(index)) {
                    Some(MemberInitializer {
                        value: Initializer::Arguments(arguments, _),
                        span,
                        ..
                    }) => (arguments, span),
                    _ => (Vec::new(), span),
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
        let source_type = self.types.innermost(source.ty);
        let start = self.address_of(place.clone());
        let source = self.address_of(source);
        self.for_each_object(place, Direction::Forwards, |this, object| {
            let address = this.address_of(object.clone());
            let ty = address.ty;
            let offset = this.raw(Binary::Sub, address, start, ty);
            let source = this.raw(Binary::Add, source, offset, ty);
            let source = Expr { ty: source_type, ..this.deref(source, span) };
            if member == Implicit::Copy {
                this.construct(object, vec![source], Extent::Whole, span)
            } else {
                this.infix(word!("="), object, source)
            }
        })
    }

    fn assign_parts(&mut self, class: RecordId, source: &Expr, out: &mut Vec<Stmt>) {
        let span = source.span;
        let object = self.own_place(source.span);
        for base in self.tables.classes[class].bases.clone() {
            let [to, from] = [&object, source].map(|whole| self.follow(whole.clone(), &[base]));
            if self.tables.classes[base.record].own_size > 0 {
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

    /// Schedules the destruction of the members and bases for the end of a destructor. What is
    /// deferred last runs first.
    fn defer_destruction(&mut self, class: RecordId, span: Span, out: &mut Vec<Stmt>) {
        let object = self.own_place(span);
        out.extend(self.set_tables(class, &object).into_iter().map(Stmt::Expr));
        let steps = self
            .virtual_parts(class, &object)
            .into_iter()
            .rev()
            .map(|(_, place)| self.call_destructor(place, Extent::Base))
            .collect();
        out.extend(self.if_whole(steps, span).map(Stmt::Defer));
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
