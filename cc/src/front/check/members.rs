//! Reaching a member of an object: through bases, and past `private` only where that is allowed.

use crate::fold::Binary;
use crate::front::Front;
use crate::front::items::{Base, Role};
use crate::front::scope::{Access, Entity, Entry};
use crate::model::Model;
use crate::names::Symbol;
use crate::report::closest;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, NameForm, Node};
use crate::types::{Kind, RecordId, Type};
use crate::word::word;

impl Front<'_, '_> {
    pub(in crate::front) fn member_entry(
        &mut self,
        class: RecordId,
        name: Symbol,
        span: Span,
    ) -> Option<Entry> {
        self.define_class(class);
        let found = self.tables.members_named(class, name);
        let entry = found.first().copied().or_else(|| self.tables.base_named(class, name)).cloned();
        if let [first, second, ..] = found[..] {
            let full_name = |entry: &Entry| {
                entry.owner.map_or("", |owner| &self.types.records[owner].full_name)
            };
            let first = full_name(first);
            let second = full_name(second);
            let name = self.name(name);
            let message = format!(
                "both `{first}` and `{second}` have a `{name}`; say which, as in `{first}::{name}`"
            );
            self.report.error(span, message);
        }
        entry
    }

    pub(in crate::front) fn missing_member(
        &mut self,
        class: RecordId,
        name: Symbol,
        span: Span,
    ) -> Expr {
        if !self.tables.classes[class].is_begun
            && !self.require_complete(self.tables.classes[class].ty, span)
        {
            return Expr::error(span);
        }
        if self.name(name) == "operator()"
            && self.tables.closures.contains_key(&class)
            && !self.report.in_trial()
        {
            self.report.lacks(span, "`operator()` by name for a lambda with `auto` parameters");
        }
        let is_standard = !self.is_users(self.types.records[class].span);
        if is_standard && !self.report.in_trial() && self.refuse_if_lacking(name, span) {
            return Expr::error(span);
        }
        let members = self.tables.scopes[self.tables.classes[class].scope]
            .names
            .keys()
            .map(|&member| self.name(member));
        let written = self.name(name).to_owned();
        let meant = closest(&written, members).map(str::to_owned);
        let mut message =
            format!("`{}` has no member `{written}`", self.types.records[class].full_name);
        let Some(meant) = meant else { return self.error(span, message) };
        message += &format!("; did you mean `{meant}`?");
        let error = self.error(span, message);
        self.report.suggest(span, &written, &meant);
        error
    }

    fn base_paths(&self, derived: RecordId, base: RecordId) -> Vec<Vec<Base>> {
        if derived == base {
            return vec![Vec::new()];
        }
        let through = |direct: &Base| {
            let direct = *direct;
            self.base_paths(direct.record, base)
                .into_iter()
                .map(move |rest| std::iter::once(direct).chain(rest).collect())
        };
        self.tables.classes[derived].bases.iter().flat_map(through).collect()
    }

    /// The chain of bases that leads from a class to one of its bases. It is empty if there is
    /// none.
    pub(in crate::front) fn base_path(
        &mut self,
        derived: RecordId,
        base: RecordId,
        span: Span,
    ) -> Vec<Base> {
        let paths = self.base_paths(derived, base);
        // Ways that pass through the same virtual base lead to the same object.
        let end = |path: &Vec<Base>| {
            let start = path.iter().rposition(|step| step.is_virtual);
            (
                start.is_some(),
                path[start.unwrap_or(0)..].iter().map(|step| step.record).collect::<Vec<_>>(),
            )
        };
        if paths.iter().any(|path| end(path) != end(&paths[0])) {
            let derived = &self.types.records[derived].full_name;
            let base = &self.types.records[base].full_name;
            self.report
                .error(
                    span,
                    format!("`{derived}` has `{base}` as a base twice, so this could mean either"),
                )
                .help(format!(
                    "inherit it as `virtual public {base}`, or name the class in between"
                ));
        }
        paths.into_iter().next().unwrap_or_default()
    }

    pub(in crate::front) fn follow(&mut self, object: Expr, path: &[Base]) -> Expr {
        path.iter().fold(object, |object, base| {
            let ty = self.types.qualified(self.tables.classes[base.record].ty, object.ty.is_const);
            let span = object.span;
            if !base.is_virtual {
                return self.part_of(object, base.offset, ty);
            }
            let pointer = self.types.pointer_to(ty);
            let pointer = self.part_of(object, base.offset, pointer);
            self.deref(pointer, span)
        })
    }

    /// The part of an object that is one of its bases.
    pub(in crate::front) fn base_of(&mut self, object: Expr, base: RecordId) -> Expr {
        let Some(class) = self.types.record(object.ty).filter(|&class| class != base) else {
            return object;
        };
        let path = self.base_path(class, base, object.span);
        self.follow(object, &path)
    }

    /// Whether the code being read is a member or a friend of `class`.
    fn is_insider(&self, class: RecordId) -> bool {
        let friends = &self.tables.classes[class].friends;
        let is_friend = self
            .context
            .function
            .is_some_and(|function| friends.contains(&self.tables.declarations[function].name));
        is_friend
            || self
                .enclosing_classes()
                .any(|own| own == class || friends.contains(&self.tables.classes[own].name))
    }

    fn allows(&self, access: Access, class: RecordId, path: &[RecordId]) -> bool {
        let is_heir = || {
            self.enclosing_classes().any(|own| self.tables.derives_from(own, class))
                || path.iter().any(|&heir| self.is_insider(heir))
        };
        access == Access::Public
            || self.is_insider(class)
            || (access == Access::Protected && is_heir())
    }

    /// Checks that a member may be accessed through the bases on the way to it. `named_in` is the
    /// class of the object, or the one that qualifies the name.
    fn check_way(
        &mut self,
        named_in: Option<RecordId>,
        owner: RecordId,
        access: Access,
        name: impl Fn(&Self) -> &str,
        spans: [Span; 2],
    ) {
        // The library may ask whether a member of the user's is accessible.
        let is_trusted = self.in_library() && !(self.report.in_trial() && self.is_users(spans[1]));
        if !self.unit.is_cplusplus || is_trusted || self.is_insider(owner) {
            return;
        }
        let start = named_in.unwrap_or(owner);
        let name = name(self);
        let mut refusal = None;
        for path in self.base_paths(start, owner) {
            let classes: Vec<RecordId> =
                std::iter::once(start).chain(path.iter().map(|base| base.record)).collect();
            let barrier = (0..path.len())
                .find(|&step| !self.allows(path[step].access, classes[step], &classes[..step]));
            let full_name = |class: RecordId| &self.types.records[class].full_name;
            refusal = Some(match barrier {
                _ if !self.allows(access, owner, &classes) => {
                    let word = if access == Access::Private { "private" } else { "protected" };
                    (
                        format!("`{name}` is {word} in `{}`", full_name(owner)),
                        "move it under `public:`, or reach it through a member function".to_owned(),
                    )
                }
                Some(step) => {
                    let derived = full_name(classes[step]);
                    let base = full_name(classes[step + 1]);
                    (
                        format!(
                            "`{name}` is hidden here, since `{derived}` does not inherit `{base}` publicly"
                        ),
                        format!("write `{derived} : public {base}`"),
                    )
                }
                None => return,
            });
        }
        if let Some((message, advice)) = refusal {
            self.report.error(spans[0], message).note(spans[1], advice);
        }
    }

    pub(in crate::front) fn check_access(
        &mut self,
        named_in: Option<RecordId>,
        entry: &Entry,
        name: Symbol,
        span: Span,
    ) {
        if let Some(lister) = entry.lister.filter(|_| self.unit.is_cplusplus) {
            self.check_way(
                named_in,
                lister,
                entry.access,
                |this| this.name(name),
                [span, entry.span],
            );
        }
    }

    /// Checks that a pointer to a class is converted only to a base that is not hidden here.
    pub(super) fn check_base_access(&mut self, from: Type, to: Type, span: Span) {
        let [from, to] = [from, to].map(|ty| self.types.record(self.types.pointee(ty)?));
        if let Some((derived, base)) = from.zip(to).filter(|(derived, base)| derived != base) {
            let spans = [span, self.types.records[derived].span];
            self.check_way(
                Some(derived),
                base,
                Access::Public,
                |this| &this.types.records[base].full_name,
                spans,
            );
        }
    }

    pub(in crate::front) fn check_function_access(
        &mut self,
        named_in: Option<RecordId>,
        function: FunctionId,
        span: Span,
    ) {
        self.refuse_deleted(function, span);
        let declaration = &self.tables.declarations[function];
        let Some(owner) = declaration.class else { return };
        let relisted = named_in
            .and_then(|class| self.tables.members_named(class, declaration.name).first().copied());
        let (owner, access) = match relisted {
            Some(entry) if entry.lister != entry.owner => {
                (entry.lister.unwrap_or(owner), entry.access)
            }
            // The class has added overloads since its `using`, and the entry has their access.
            Some(&Entry {
                entity: Entity::Functions(ref all),
                lister: Some(lister),
                access,
                ..
            }) if lister != owner && all.contains(&function) => {
                (lister, if access == Access::Public { access } else { declaration.access })
            }
            _ => (owner, declaration.access),
        };
        if access != Access::Public || named_in.is_some_and(|class| class != owner) {
            self.check_way(
                named_in,
                owner,
                access,
                |this| &this.tables.functions[function].full_name,
                [span, self.tables.functions[function].span],
            );
        }
    }

    /// What stands before a `.` or a `->`, as an object in memory.
    pub(in crate::front) fn object_before_member(
        &mut self,
        mut operand: Expr,
        is_arrow: bool,
        span: Span,
    ) -> Expr {
        let text = self.text(operand.span);
        for _ in 0..if is_arrow { 16 } else { 0 } {
            match self.overloaded(word!("->"), vec![operand], span) {
                Ok(pointer) => operand = pointer,
                Err(mut operands) => {
                    operand = operands[0].take();
                    break;
                }
            }
        }
        let whole = operand.span;
        let operand = self.value(operand);
        let is_object = self.types.record(operand.ty).is_some();
        let is_pointer = self
            .types
            .pointee(operand.ty)
            .is_some_and(|pointee| self.types.record(pointee).is_some());
        match (is_arrow, is_object, is_pointer) {
            (false, true, _) => {}
            (true, _, true) => {}
            (true, true, _) => {
                self.report
                    .error(span, format!("`{text}` is not a pointer, so write `.` and not `->`"));
                self.report.suggest(span, "->", ".");
            }
            (false, _, true) => _ = self.report.error(
                span,
                format!(
                    "`{text}` is a pointer or an array, so write `->` or an index before the member"
                ),
            ),
            _ if operand.ty.is_error() => return operand,
            _ if matches!(operand.node, Node::Function(_)) => {
                return self.error(
                    whole,
                    format!(
                        "`{text}` is a function; to declare an object, leave out the empty `()`"
                    ),
                );
            }
            _ => {
                return self.error(
                    whole,
                    format!("`{text}` is `{}`, which has no members", self.describe(operand.ty)),
                );
            }
        }
        if !is_object {
            return self.deref(operand, whole);
        }
        // In gcc's C, `(a = b)` and `(a ? b : c)` are copies.
        let is_copy = self.model == Model::Unix && !self.unit.is_cplusplus && !operand.is_place();
        if is_copy { self.materialize(operand) } else { self.as_place(operand) }
    }

    /// A field as it is stored: one that is a reference is still a pointer here.
    pub(in crate::front) fn field_of(
        &mut self,
        object: Expr,
        class: RecordId,
        index: usize,
    ) -> Expr {
        let field = &self.tables.classes[class].fields[index];
        let ty = field.ty;
        let offset = field.offset;
        let bits = field.bits;
        let is_const = object.ty.is_const && !field.is_mutable;
        let ty = self.types.stored(ty);
        let span = object.span;
        let ty = self.types.qualified(ty, is_const);
        match bits {
            Some(bits) => Expr::new(Node::BitField(object.into(), offset, bits), ty, span),
            None => self.part_of(object, offset, ty),
        }
    }

    pub(in crate::front) fn select_member(
        &mut self,
        object: Expr,
        qualifier: Option<RecordId>,
        entry: Entry,
        name: Symbol,
        span: Span,
    ) -> Expr {
        let class = self.types.record(object.ty);
        if class
            .zip(qualifier.or(entry.owner))
            .is_none_or(|(class, owner)| !self.tables.derives_from(class, owner))
        {
            return self.error(
                span,
                format!("`{}` is not a member of `{}`", self.name(name), self.describe(object.ty)),
            );
        }
        let object = match qualifier {
            Some(qualifier) => self.base_of(object, qualifier),
            None => object,
        };
        match &entry.entity {
            Entity::Functions(functions) => self.overloads(
                functions.clone(),
                Some(object),
                if qualifier.is_some() { NameForm::Qualified } else { NameForm::Plain },
                span,
            ),
            Entity::Field(path) => {
                self.check_access(class, &entry, name, span);
                let mut place = self.base_of(object, path[0].0);
                for &(class, index) in path {
                    place = self.field_of(place, class, index);
                    if self.types.referent(self.tables.classes[class].fields[index].ty).is_some() {
                        place = self.deref(place, span);
                    }
                }
                Expr { span, ..place }
            }
            _ => {
                let member = self.use_entry(entry, class, name, span);
                if !object.has_effects || member.ty.is_error() {
                    return member;
                }
                // The member is static, but what leads to it is still worked out.
                let address = self.address_of(object);
                Expr::sequence(vec![address, member], span)
            }
        }
    }

    /// `&Class::member`, unless it is static. A pointer to a field holds its offset plus 1, so that
    /// 0 can be null.
    pub(in crate::front) fn member_pointer(&mut self, entry: &Entry, span: Span) -> Option<Expr> {
        match &entry.entity {
            Entity::Field(path) => {
                let fields =
                    || path.iter().map(|&(class, index)| &self.tables.classes[class].fields[index]);
                let offset = fields().map(|field| i64::from(field.offset)).sum::<i64>();
                let ty = fields().next_back()?.ty;
                Some(Expr::constant(
                    offset + 1,
                    self.types.intern(Kind::MemberPointer(entry.owner?, ty)),
                    span,
                ))
            }
            Entity::Functions(functions)
                if functions
                    .iter()
                    .any(|&function| self.tables.declarations[function].role != Role::Plain) =>
            {
                Some(self.overloads(functions.clone(), None, NameForm::Qualified, span))
            }
            _ => None,
        }
    }

    /// `.*` or `->*`.
    pub(in crate::front) fn select_by_pointer(
        &mut self,
        operand: Expr,
        pointer: Expr,
        is_arrow: bool,
    ) -> Expr {
        let span = operand.span.to(pointer.span);
        let object = self.object_before_member(operand, is_arrow, span);
        let pointer = self.value(pointer);
        let Kind::MemberPointer(class, member) = self.types.kind(pointer.ty) else {
            return self.error(pointer.span, "this is not a pointer to a member");
        };
        let object = self.base_of(object, class);
        let address = self.address_of(object);
        if self.types.is_function(member) {
            return Expr::new(Node::Sequence(vec![address, pointer]), member, span);
        }
        let before = self.moved(address, -1, member);
        let ty: Type = before.ty;
        let address = self.raw(Binary::Add, before, pointer, ty);
        self.deref(address, span)
    }
}
