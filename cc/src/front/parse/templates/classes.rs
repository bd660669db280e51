//! The instances of class templates. One is defined only when its members or its size are needed.

use crate::front::items::{Bookmark, FunctionBody};
use crate::front::origin::Subject;
use crate::front::parse::declarator::Naming;
use crate::front::scope::{Entity, Entry, ScopeId, ScopeKind};
use crate::front::templates::{Heading, Instance, OuterMember, Specialization, TemplateKind};
use crate::front::{Front, Parsed};
use crate::source::Span;
use crate::token::TokenKind;
use crate::types::{RecordId, TemplateId, Type};
use crate::word::word;

impl Front<'_, '_> {
    /// A new class that is not defined yet. Its name shows the first `shown` arguments.
    pub(super) fn class_instance(
        &mut self,
        template: TemplateId,
        arguments: Vec<Type>,
        shown: usize,
    ) -> Type {
        let (mut full_name, key) = self.instance_name(template, &arguments, shown);
        let own = &self.tables.templates[template];
        // The iterators of the library's containers go by the names that programs have for them.
        if matches!(self.name(own.name), "__index_iterator" | "__link_iterator") {
            let is_const = arguments.iter().any(|argument| argument.is_const);
            full_name = if is_const { "const_iterator" } else { "iterator" }.to_owned();
        }
        let class = self.new_class(own.name, full_name, own.span, own.heading.start.scope, false);
        self.set_class_key(class, key);
        self.tables.classes[class].instance_of = Some(Instance { template, arguments });
        self.tables.classes[class].ty
    }

    /// The instance that a class is, or is nested in.
    pub(in crate::front) fn enclosing_instance(&self, class: RecordId) -> Option<RecordId> {
        let scopes = &self.tables.scopes;
        let mut chain =
            std::iter::successors(Some(self.tables.classes[class].scope), |&id| scopes[id].parent);
        chain.find_map(|id| match scopes[id].kind {
            ScopeKind::Class(own) if self.tables.classes[own].instance_of.is_some() => Some(own),
            _ => None,
        })
    }

    /// Inside a class, a base that is an instance can be named without its arguments.
    pub(in crate::front::parse) fn base_made_from(&self, template: TemplateId) -> Option<Type> {
        let mut pending: Vec<RecordId> = self.enclosing_classes().collect();
        while let Some(class) = pending.pop() {
            if self.template_of(class) == Some(template) {
                return Some(self.tables.classes[class].ty);
            }
            pending.extend(self.tables.classes[class].bases.iter().map(|base| base.record));
        }
        None
    }

    /// The type that the name of a template is with no arguments, before the token `next`. Unless
    /// it is itself an argument, an initialiser must then show them.
    pub(in crate::front::parse) fn bare_template(
        &mut self,
        template: TemplateId,
        next: TokenKind,
    ) -> Option<Type> {
        let kind = self.tables.templates[template].kind;
        let is_type = matches!(kind, TemplateKind::Class | TemplateKind::Alias)
            && matches!(
                next,
                TokenKind::Name | word!(",") | word!(">") | word!(">>") | word!("*") | word!("&")
            );
        self.base_made_from(template)
            .or_else(|| is_type.then(|| self.template_as_argument(template)))
    }

    /// Defines the class that a type is, or points or refers to, if that has been put off.
    pub(in crate::front) fn define_type(&mut self, ty: Type) {
        let target = self.types.pointee(ty).or(self.types.referent(ty)).unwrap_or(ty);
        if let Some(class) = self.types.record(target) {
            self.define_class(class);
        }
    }

    pub(in crate::front) fn define_class(&mut self, class: RecordId) {
        if self.tables.classes[class].is_begun || !self.unit.is_cplusplus {
            return;
        }
        let Some(outer) = self.enclosing_instance(class) else { return };
        let span = self.previous().span;
        let origin = self.origin_of(Subject::Class(outer), span);
        self.define_apart(Some(origin), |this| {
            if let Some((mark, keyword)) = this.tables.classes[class].postponed.take() {
                // An error has been reported, and there is nothing to skip.
                let _ = this.revisit(mark, |this| this.record_body(class, keyword));
            } else if outer == class {
                this.define_instance(class, span);
            } else {
                this.read_outer_members(outer, |member| member.is_class);
            }
        });
    }

    /// At the body of a class in an instance: passes over it, if it can wait until it is needed.
    /// So a node can hold a `T` that is still being defined.
    pub(in crate::front::parse) fn postpone_class(
        &mut self,
        class: RecordId,
        keyword: TokenKind,
    ) -> bool {
        let in_instance = self.open_class().and_then(|own| self.enclosing_instance(own)).is_some();
        let own = &self.tables.classes[class];
        if !in_instance || self.is_turbo() || own.is_begun || own.postponed.is_some() {
            return false;
        }
        let mark = self.bookmark();
        let open = self.scan(mark.position, &[word!("{")]).position;
        let end = self.after_brackets(open);
        if self.kind_at(open) != word!("{") || self.kind_at(end) != word!(";") {
            return false;
        }
        self.cursor.position = end;
        self.tables.classes[class].postponed = Some((mark, keyword));
        true
    }

    fn define_instance(&mut self, class: RecordId, span: Span) {
        let Some(Instance { template, arguments }) = self.tables.classes[class].instance_of.clone()
        else {
            return;
        };
        let Some((heading, scope, pattern)) = self.definition_for(template, &arguments, span)
        else {
            return;
        };
        if self.tables.classes[class].is_begun {
            return;
        }
        let keyword = self.kind_at(heading.start.position);
        self.place_instance(class, scope, keyword);
        self.tables.classes[class].made_from = Some(pattern);
        self.unit.unread_instances.push(class);
        let after_name = self.in_scope(scope, |this| this.after_class_name(heading.start.position));
        let mark = Bookmark { position: after_name, scope };
        // An error has been reported, and there is nothing to skip.
        let _ = self.revisit(mark, |this| this.record_body(class, keyword));
    }

    fn after_class_name(&mut self, keyword: usize) -> usize {
        let end = self.scan(keyword, &[word!("{"), word!(":")]).position;
        let is_final = end > keyword + 2
            && self.plain_name_at(end - 1).is_some_and(|name| self.name(name) == "final");
        end - usize::from(is_final)
    }

    /// Puts an instance inside `scope`, where its template's name stands for it.
    pub(in crate::front::parse) fn place_instance(
        &mut self,
        class: RecordId,
        scope: ScopeId,
        keyword: TokenKind,
    ) {
        let span = self.types.records[class].span;
        let class = &mut self.tables.classes[class];
        class.is_union = keyword == word!("union");
        let around = &mut self.tables.scopes[scope];
        around.names.insert(class.name, Entry::public(Entity::Type(class.ty), span));
        around.tags.insert(class.name, class.ty);
        let is_library = around.is_library;
        self.tables.scopes[class.scope].parent = Some(scope);
        self.tables.scopes[class.scope].is_library = is_library;
    }

    /// The definition that suits some arguments best, with the scope that binds its parameters, and
    /// its pattern. That is empty unless it is a specialisation.
    pub(super) fn definition_for(
        &mut self,
        template: TemplateId,
        arguments: &[Type],
        span: Span,
    ) -> Option<(Heading, ScopeId, Vec<Type>)> {
        let mut suited = Vec::new();
        for own in self.tables.templates[template].specializations.clone() {
            if let Some(scope) = self.match_specialization(template, &own, arguments, span) {
                suited.push((own, scope));
            }
        }
        if suited.is_empty() {
            let heading = self.tables.templates[template].definition.clone()?;
            let found = self.distribute(&heading.parameters, arguments)?;
            let none = self.types.pack(Vec::new());
            let arguments: Vec<Type> = found.iter().map(|own| own.unwrap_or(none)).collect();
            let scope = self.scope_for(&heading, &arguments);
            return Some((heading, scope, Vec::new()));
        }
        let is_best = |this: &mut Self, index: usize| {
            let mut others = suited.iter().enumerate().filter(|&(other, _)| other != index);
            others.all(|(_, (other, _))| this.is_narrower(&suited[index].0, other))
        };
        let best = (0..suited.len()).find(|&index| is_best(self, index));
        if best.is_none() {
            let (name, _) = self.instance_name(template, arguments, arguments.len());
            let [a, b] = [0, 1].map(|own| self.cursor.tokens[suited[own].0.arguments_at].span);
            self.report
                .error(span, format!("two specialisations suit `{name}` equally well"))
                .note(a, "this is one")
                .note(b, "this is the other");
        }
        let (best, scope) = suited.swap_remove(best.unwrap_or(0));
        best.is_defined.then_some((best.heading, scope, best.pattern))
    }

    fn match_specialization(
        &mut self,
        template: TemplateId,
        specialization: &Specialization,
        arguments: &[Type],
        span: Span,
    ) -> Option<ScopeId> {
        let Specialization { heading, pattern, arguments_at, .. } = specialization;
        let found = self.deduce_exactly(heading, pattern, arguments)?;
        // What could not be deduced must come out the same once the rest is known.
        let (scope, again) = self.trial(|this| {
            let (scope, _) = this.complete_arguments(heading, &found, span)?;
            let again =
                this.in_scope(scope, |this| this.specialized_arguments(template, *arguments_at));
            Ok((scope, again?))
        })?;
        (again == arguments).then_some(scope)
    }

    /// Reads, for each instance, the members that are defined outside their class.
    pub(in crate::front::parse) fn read_template_members(&mut self) {
        while !self.unit.unread_instances.is_empty() {
            for class in std::mem::take(&mut self.unit.unread_instances) {
                self.read_outer_members(class, |_| true);
            }
        }
    }

    pub(super) fn read_outer_members(
        &mut self,
        class: RecordId,
        is_wanted: fn(&OuterMember) -> bool,
    ) {
        let own = &self.tables.classes[class];
        let (Some(instance), Some(pattern)) = (own.instance_of.clone(), own.made_from.clone())
        else {
            return;
        };
        for index in 0..self.tables.templates[instance.template].members.len() {
            let template = &self.tables.templates[instance.template];
            let member = template.members[index].clone();
            let special = template.specializations.iter().find(|own| own.pattern == member.pattern);
            let belongs = special.map_or(pattern.is_empty(), |own| own.pattern == pattern);
            if !belongs || !is_wanted(&member) || !self.unit.read_members.insert((class, index)) {
                continue;
            }
            let origin = self.unit.origin;
            self.define_apart(origin, |this| {
                // An error has been reported, and there is nothing to skip.
                let _ = this.read_outer_member(&member, &instance.arguments);
            });
        }
    }

    fn read_outer_member(&mut self, member: &OuterMember, arguments: &[Type]) -> Parsed<()> {
        let OuterMember { heading, pattern, is_class } = member;
        let span = self.cursor.tokens[heading.start.position].span;
        let Some(found) = self.deduce_exactly(heading, pattern, arguments) else { return Ok(()) };
        let (scope, _) = self.complete_arguments(heading, &found, span)?;
        self.revisit(Bookmark { scope, ..heading.start }, |this| {
            if this.at(word!("template")) {
                return this.template_declaration();
            }
            if *is_class {
                return this.declaration(&mut Vec::new());
            }
            let specifiers = this.specifiers()?;
            let declarator = this.declarator(&specifiers, Naming::Variable)?;
            if this.is_member_defined(&declarator) {
                // The program has given this instance a member of its own.
                Ok(())
            } else if !this.types.is_function(declarator.ty) {
                this.variable(&specifiers, declarator, &mut Vec::new())
            } else if this.at(word!(";")) {
                Ok(())
            } else {
                let function =
                    this.declare_function(&specifiers, &declarator, FunctionBody::Present);
                if this.at_default_or_delete() {
                    this.default_or_delete(function);
                    return Ok(());
                }
                this.function_body(function, declarator.parameters)
            }
        })
    }

    /// For `template class Stack<int>;`.
    pub(super) fn need_all_members(&mut self, class: RecordId, span: Span) {
        if !self.require_complete(self.tables.classes[class].ty, span) {
            return;
        }
        let own = &self.tables.classes[class];
        for function in [own.constructors.clone(), own.methods.clone()].concat() {
            let declaration = &self.tables.declarations[function];
            if !declaration.is_implicit && declaration.template.is_none() {
                self.mark_used(function, span);
            }
        }
        let scope = &self.tables.scopes[self.tables.classes[class].scope];
        let mut inner: Vec<RecordId> =
            scope.tags.values().filter_map(|&ty| self.types.record(ty)).collect();
        inner.sort_unstable();
        for inner in inner {
            self.define_class(inner);
            if self.tables.classes[inner].is_begun {
                self.need_all_members(inner, span);
            }
        }
    }
}
