//! Which constructors, assignments and destructor a class gets without writing them, and which of
//! them cannot be used.

use rustc_hash::FxHashSet;

use crate::fold::Comparison;
use crate::front::Front;
use crate::front::items::{Class, Deletion, Implicit, Pending, Role};
use crate::front::scope::Access;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::FunctionId;
use crate::types::{RecordId, Ref, Signature, Type};
use crate::word::{Word, word};

impl Front<'_, '_> {
    /// The parameter of a member that can be called with just an object of its own class.
    pub(super) fn copied_parameter(&self, function: FunctionId) -> Option<Type> {
        let class = self.tables.declarations[function].class?;
        let first =
            *self.types.signature(self.tables.functions[function].ty)?.parameters.first()?;
        let is_own =
            self.types.referent(first).unwrap_or(first).plain() == self.tables.classes[class].ty;
        let is_instance =
            self.tables.declarations[function].instance_of.is_some() || self.is_template(function);
        (is_own && !is_instance && self.takes_count(function, 1)).then_some(first)
    }

    fn is_assignment(&self, function: FunctionId) -> bool {
        self.name(self.tables.declarations[function].name) == "operator="
    }

    /// Which of the members that the compiler can write this is.
    fn special_kind(&self, function: FunctionId) -> Option<Implicit> {
        let moves = || {
            let parameter = self.copied_parameter(function)?;
            Some(self.types.reference_kind(parameter) == Some(Ref::Rvalue))
        };
        match self.tables.declarations[function].role {
            Role::Destructor => Some(Implicit::Destruct),
            Role::Constructor if self.takes_count(function, 0) => Some(Implicit::Construct),
            Role::Constructor => Some(if moves()? { Implicit::Move } else { Implicit::Copy }),
            Role::Method if self.is_assignment(function) => {
                Some(if moves()? { Implicit::MoveAssign } else { Implicit::Assign })
            }
            _ => None,
        }
    }

    fn special_members(&self, class: RecordId, kind: Implicit) -> impl Iterator<Item = FunctionId> {
        let class = &self.tables.classes[class];
        let is_constructor = matches!(kind, Implicit::Construct | Implicit::Copy | Implicit::Move);
        let functions = if is_constructor { &class.constructors } else { &class.methods };
        functions.iter().copied().filter(move |&function| self.special_kind(function) == Some(kind))
    }

    fn has_special(&self, class: RecordId, kind: Implicit) -> bool {
        self.special_members(class, kind).next().is_some()
    }

    /// A base or a member that a copy or a move of this kind could not handle.
    fn obstacle(&self, parts: &[RecordId], kind: Implicit) -> Option<Deletion> {
        let copy = match kind {
            Implicit::Copy | Implicit::Move => Implicit::Copy,
            Implicit::Assign | Implicit::MoveAssign => Implicit::Assign,
            _ => return None,
        };
        let refuses = |&part: &RecordId| {
            let used =
                self.special_members(part, kind).chain(self.special_members(part, copy)).next();
            used.is_some_and(|used| self.tables.declarations[used].deletion.is_some())
        };
        parts.iter().copied().find(refuses).map(Deletion::Part)
    }

    /// Declares the members that a class needs and does not have.
    pub(in crate::front) fn declare_implicit_members(&mut self, id: RecordId) {
        use Implicit::{Assign, Construct, Copy, Destruct, Move, MoveAssign};
        if !self.unit.is_cplusplus {
            return;
        }
        let parts = self.part_classes(id);
        self.delete_impossible_defaults(id, &parts);
        let class = &self.tables.classes[id];
        let any_part = |test: &dyn Fn(&Class) -> bool| {
            parts.iter().any(|&part| test(&self.tables.classes[part]))
        };
        let has = |kind| self.has_special(id, kind);
        let has_pointers = class.bases.iter().any(|base| base.is_virtual)
            || class.methods.iter().any(|&method| self.tables.declarations[method].is_virtual);
        let has_move = has(Move) || has(MoveAssign);
        let is_written = |function: FunctionId| !self.tables.declarations[function].is_implicit;
        let has_own_copy =
            self.special_members(id, Copy).chain(self.special_members(id, Move)).any(is_written);
        let copies_plainly = !has_own_copy
            && (has(Copy) || !has_move)
            && !has_pointers
            && !any_part(&|part| !part.copies_plainly);
        let assigns_plainly = !class.methods.iter().any(|&method| self.is_assignment(method))
            && !has_move
            && !has_pointers
            && !any_part(&|part| !part.assigns_plainly);
        let builds = has_pointers
            || has_move
            || !class.inherits_from.is_empty()
            || any_part(&|part| !part.constructors.is_empty())
            || class.fields.iter().any(|field| field.default.is_some());
        // Where no part moves, the copy does the same.
        let gets_move = |kind| {
            !has_move
                && ![Copy, Assign, Destruct].into_iter().any(has)
                && parts.iter().any(|&part| self.has_special(part, kind))
                && self.obstacle(&parts, kind).is_none()
        };
        let needed = [
            (Construct, builds && class.constructors.is_empty()),
            (Copy, !has(Copy) && (builds || !class.constructors.is_empty())),
            (Move, gets_move(Move)),
            (Assign, !has(Assign) && !assigns_plainly),
            (MoveAssign, gets_move(MoveAssign)),
            (Destruct, class.destructor.is_none() && any_part(&|part| part.destructor.is_some())),
        ];
        self.tables.classes[id].copies_plainly = copies_plainly;
        self.tables.classes[id].assigns_plainly = assigns_plainly;
        self.tables.scopes[self.tables.classes[id].scope].access = Access::Public;
        for (member, _) in needed.into_iter().filter(|&(_, is_needed)| is_needed) {
            let function = self.declare_implicit(id, member);
            self.tables.declarations[function].deletion = match member {
                Copy | Assign if has_move => Some(Deletion::Moves),
                _ => self.obstacle(&parts, member),
            };
        }
        for base in self.tables.classes[id].inherits_from.clone() {
            self.declare_inherited(id, base);
        }
    }

    /// `= default` gives a deleted function if a part cannot do the same.
    fn delete_impossible_defaults(&mut self, class: RecordId, parts: &[RecordId]) {
        for kind in [Implicit::Copy, Implicit::Move, Implicit::Assign, Implicit::MoveAssign] {
            let defaulted = self
                .special_members(class, kind)
                .find(|&function| self.tables.declarations[function].is_implicit);
            if let Some(function) = defaulted {
                self.tables.declarations[function].deletion = self.obstacle(parts, kind);
            }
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

    /// Whether the copy constructor, or the assignment, can only take what is not `const`.
    pub(super) fn needs_plain_source(&self, id: RecordId, member: Implicit) -> bool {
        let mut pending = vec![id];
        let mut seen = FxHashSet::default();
        while let Some(id) = pending.pop() {
            let parameters: Vec<Type> = self
                .special_members(id, member)
                .filter(|&function| !self.tables.declarations[function].is_implicit)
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

    fn declare_implicit(&mut self, class: RecordId, member: Implicit) -> FunctionId {
        let Class { ty, name, .. } = self.tables.classes[class];
        let parameters = match member {
            Implicit::Copy | Implicit::Assign => {
                vec![self.types.reference_to(ty.constant(), Ref::Lvalue)]
            }
            Implicit::Move | Implicit::MoveAssign => vec![self.types.reference_to(ty, Ref::Rvalue)],
            _ => Vec::new(),
        };
        let (name, role, result) = match member {
            Implicit::Assign | Implicit::MoveAssign => {
                (self.symbol("operator="), Role::Method, self.types.reference_to(ty, Ref::Lvalue))
            }
            Implicit::Destruct => (self.symbol("~"), Role::Destructor, Type::VOID),
            _ => (name, Role::Constructor, Type::VOID),
        };
        let ty = self.types.function(Signature::new(result, parameters));
        let function = self.add_method(class, name, role, ty, self.types.records[class].span);
        self.tables.declarations[function].is_implicit = true;
        self.generate(function, member);
        function
    }

    fn generate(&mut self, function: FunctionId, member: Implicit) {
        self.tables.functions[function].is_inline = true;
        let declaration = &mut self.tables.declarations[function];
        declaration.is_defined = true;
        declaration.pending = Some(Pending::Implicit(member));
    }

    fn declare_inherited(&mut self, class: RecordId, base: RecordId) {
        for original in self.tables.classes[base].constructors.clone() {
            let ty = self.tables.functions[original].ty;
            let own = self.tables.classes[class].constructors.clone();
            if self.copied_parameter(original).is_some()
                || (!self.is_template(original) && self.same_function(&own, ty).is_some())
            {
                continue;
            }
            let name = self.tables.classes[class].name;
            let function =
                self.add_method(class, name, Role::Constructor, ty, self.types.records[class].span);
            self.generate(function, Implicit::Inherit(base));
            self.tables.declarations[function].template =
                self.tables.declarations[original].template;
            self.tables.declarations[function].defaults =
                self.tables.declarations[original].defaults.clone();
            self.tables.declarations[function].is_explicit =
                self.tables.declarations[original].is_explicit;
        }
    }

    pub(in crate::front) fn delete_function(&mut self, function: FunctionId) {
        self.tables.declarations[function].deletion = Some(Deletion::Written);
    }

    /// `= default`
    pub(in crate::front) fn default_function(&mut self, function: FunctionId, span: Span) {
        let name = self.name(self.tables.declarations[function].name);
        match name.strip_prefix("operator").and_then(Word::punctuator).map(TokenKind::Word) {
            Some(word @ (word!("==") | word!("<=>"))) => {
                return self.generate(function, Implicit::Compare(word));
            }
            Some(word) if Comparison::from_word(word).is_some() => {
                return self
                    .report
                    .lacks(span, "`= default` for comparisons other than `==` and `<=>`");
            }
            _ => {}
        }
        let Some(member) = self.special_kind(function) else {
            let message = "only a constructor with no parameters, a copy, a move, a destructor or a comparison can be `= default`";
            self.report.error(span, message);
            return;
        };
        self.generate(function, member);
        if self.open_class().is_some_and(|class| self.types.records[class].layout.is_none()) {
            self.tables.declarations[function].is_implicit = true;
        } else {
            // Other units may use it.
            self.unit.needed.push(function);
        }
    }

    pub(in crate::front) fn never_throws(&self, function: FunctionId) -> bool {
        let declaration = &self.tables.declarations[function];
        let is_move =
            || matches!(self.special_kind(function), Some(Implicit::Move | Implicit::MoveAssign));
        declaration.promises_no_exception() || (declaration.is_implicit && is_move())
    }

    pub(super) fn refuse_deleted(&mut self, function: FunctionId, span: Span) {
        let Some(deletion) = self.tables.declarations[function].deletion else { return };
        let kind = self.special_kind(function);
        let class = self.tables.declarations[function].class;
        let (
            Some(class),
            Some(Implicit::Copy | Implicit::Assign | Implicit::Move | Implicit::MoveAssign),
        ) = (class, kind)
        else {
            let message = format!("`{}` is deleted, so it cannot be used", self.heading(function));
            self.report
                .error(span, message)
                .note(self.tables.functions[function].span, "this deletes it");
            return;
        };
        let cause = match deletion {
            Deletion::Written => String::new(),
            Deletion::Moves => ", since it declares a move and no copy".to_owned(),
            Deletion::Part(part) => {
                format!(", since the `{}` in it cannot", self.types.records[part].full_name)
            }
        };
        let moves = self
            .special_members(class, Implicit::Move)
            .any(|own| self.tables.declarations[own].deletion.is_none());
        let advice = if moves {
            "use a reference to it, or give it away with `std::move`"
        } else {
            "use a reference or a pointer to it"
        };
        let name = &self.types.records[class].full_name;
        self.report.error(span, format!("a `{name}` cannot be copied{cause}")).help(advice);
    }
}
