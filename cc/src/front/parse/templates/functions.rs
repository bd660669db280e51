//! Function templates. Each is an overload whose type is a pattern; its instances are not overloads.

use crate::front::items::{
    Bookmark, Declaration, Declarator, FunctionBody, Implicit, Linkage, Pending, Role, Specifiers,
    StorageClass,
};
use crate::front::origin::Subject;
use crate::front::parse::declarator::Naming;
use crate::front::scope::ScopeId;
use crate::front::templates::{Heading, Instance, TemplateKind};
use crate::front::{Failed, Front, Parsed};
use crate::source::Span;
use crate::tree::{FunctionId, LinkName, NameForm, Overloads};
use crate::types::{RecordId, Type, key_of};
use crate::word::word;

/// A function's declaration up to its body.
struct Header {
    specifiers: Specifiers,
    declarator: Declarator,
    body: Bookmark,
}

impl Front<'_, '_> {
    fn function_header(&mut self, heading: &Heading, scope: ScopeId) -> Parsed<Header> {
        self.revisit(Bookmark { scope, ..heading.start }, |this| {
            let specifiers = this.specifiers()?;
            let declarator = this.declarator(&specifiers, Naming::Member)?;
            if !this.types.is_function(declarator.ty) {
                return this.fail(declarator.span, "this template should be a function");
            }
            Ok(Header { specifiers, declarator, body: this.bookmark() })
        })
    }

    /// After its heading. In `scope` its parameters are placeholders.
    pub(super) fn function_template(&mut self, heading: Heading, scope: ScopeId) -> Parsed<()> {
        let Header { specifiers, declarator, body } =
            self.in_pattern(scope, |this| this.function_header(&heading, scope))?;
        self.cursor.position = body.position;
        if self.at_name("requires") {
            self.report.lacks(self.peek().span, "the concepts of C++20");
        }
        let is_deleted = self.at_default_or_delete();
        let has_body = self.in_scope(body.scope, |this| this.skip_declaration(false))?;
        let mut class = declarator.class.or(self.open_class());
        if specifiers.is_friend
            && let Some(host) = self.open_class()
        {
            self.tables.classes[host].friends.push(declarator.name);
            if !has_body {
                return Ok(());
            }
            class = None;
        }
        let home = match class {
            Some(class) => self.tables.classes[class].scope,
            None => self.in_scope(body.scope, |this| this.top_scope()),
        };
        let key = self.in_scope(scope, |this| this.parameters_key(&heading));
        let key = key_of((key, self.tables.scopes[home].key, declarator.name));
        let function = match self.same_template(home, class, &declarator, key) {
            Some(function) => function,
            None if declarator.class.is_some() && self.open_class().is_none() => {
                let name = self.text(declarator.span);
                let message =
                    format!("the class declares no template `{name}` with these parameters");
                self.report.error(declarator.span, message);
                return Ok(());
            }
            None => self.in_scope(home, |this| {
                this.new_function_template(class, &specifiers, &declarator, heading.clone(), key)
            }),
        };
        self.refuse_volatile_overload(function, &declarator);
        if is_deleted {
            self.delete_function(function);
        }
        let Some(template) = self.tables.declarations[function].template else { return Ok(()) };
        let template = &mut self.tables.templates[template];
        if has_body && template.definition.replace(heading).is_some() && !specifiers.is_friend {
            let first = template.span;
            let message = format!("`{}` is defined twice", self.name(declarator.name));
            self.report.error(declarator.span, message).note(first, "it was first defined here");
        }
        Ok(())
    }

    /// The template that a declaration repeats.
    fn same_template(
        &mut self,
        home: ScopeId,
        class: Option<RecordId>,
        declarator: &Declarator,
        key: u64,
    ) -> Option<FunctionId> {
        let mut peers = match class.filter(|_| declarator.role == Role::Constructor) {
            Some(class) => self.tables.classes[class].constructors.clone(),
            None => self.tables.functions_in(home, declarator.name),
        };
        self.tokens_parsed += peers.len();
        peers.retain(|&peer| {
            self.is_template(peer) && self.tables.declarations[peer].class == class
        });
        let exact = peers.iter().copied().find(|&peer| {
            let template = self.tables.declarations[peer].template;
            self.tables.functions[peer].ty == declarator.ty
                && template.is_some_and(|own| self.tables.templates[own].key == key)
        });
        // Outside its class, a member may have to spell a type in another way.
        let signature = self.types.signature(declarator.ty).filter(|_| declarator.class.is_some());
        exact.or_else(|| {
            let signature = signature?;
            peers.into_iter().find(|&peer| {
                let own = self.types.signature(self.tables.functions[peer].ty);
                own.is_some_and(|own| own.takes_the_same(&signature))
            })
        })
    }

    fn new_function_template(
        &mut self,
        class: Option<RecordId>,
        specifiers: &Specifiers,
        declarator: &Declarator,
        heading: Heading,
        key: u64,
    ) -> FunctionId {
        let Declarator { name, ty, span, .. } = *declarator;
        let start = heading.start.position;
        let template = self.new_template(name, span, TemplateKind::Function, heading);
        self.tables.templates[template].key = key;
        self.tables.templates[template].function_type = ty;
        let function = match class {
            Some(class) => {
                let role = self.member_role(specifiers, declarator);
                self.add_method(class, name, role, ty, span)
            }
            None => {
                let is_static = specifiers.storage == StorageClass::Static;
                let linkage = if is_static { Linkage::Internal } else { Linkage::External };
                let function = self.new_free_function(name, ty, span, linkage);
                self.add_overload(self.scope, function);
                function
            }
        };
        let declaration = &mut self.tables.declarations[function];
        declaration.template = Some(template);
        declaration.is_virtual = false;
        declaration.is_explicit = specifiers.is_explicit;
        declaration.defaults = declarator.parameters.iter().map(|own| own.default).collect();
        // Its own body can call it.
        declaration.visible_from = start.min(declaration.visible_from);
        function
    }

    /// The instance of `overload` for the arguments that have been `found`. `None` if its heading
    /// makes no sense with them.
    pub(in crate::front) fn function_instance(
        &mut self,
        overload: FunctionId,
        found: Vec<Option<Type>>,
        span: Span,
    ) -> Option<FunctionId> {
        let template = self.tables.declarations[overload].template?;
        let key = (overload, found);
        let own = &mut self.tables.templates[template];
        if let Some(&known) = own.functions.get(&key) {
            return known;
        }
        own.functions.insert(key.clone(), None);
        let heading = own.heading.clone();
        let origin = self.origin_of(Subject::Function(overload), span);
        let made = self.apart(Some(origin), |this| {
            this.trial(|this| {
                let (scope, arguments) = this.complete_arguments(&heading, &key.1, span)?;
                Ok((arguments, this.function_header(&heading, scope)?))
            })
        });
        // A failure is not remembered, since it may be due to a class that is not complete yet.
        self.tables.templates[template].functions.remove(&key);
        let (arguments, header) = made?;
        let full_key = (overload, arguments.iter().copied().map(Some).collect());
        let known = self.tables.templates[template].functions.get(&full_key).copied().flatten();
        let function = match known {
            Some(known) => known,
            None if self.is_useless(overload, header.declarator.ty) => return None,
            None => {
                self.count_instance(span);
                let instance = Instance { template, arguments };
                self.in_scope(heading.start.scope, |this| {
                    this.new_instance_of(overload, instance, header)
                })
            }
        };
        let functions = &mut self.tables.templates[template].functions;
        functions.extend([(key, Some(function)), (full_key, Some(function))]);
        Some(function)
    }

    /// Whether an instance would have an error in its type, or would copy its class by value.
    fn is_useless(&self, overload: FunctionId, ty: Type) -> bool {
        let Some(signature) = self.types.signature(ty) else { return true };
        let declaration = &self.tables.declarations[overload];
        let own = declaration.class.filter(|_| declaration.role == Role::Constructor);
        signature.result.is_error()
            || own.is_some_and(|own| signature.parameters == [self.tables.classes[own].ty])
    }

    fn new_instance_of(
        &mut self,
        overload: FunctionId,
        instance: Instance,
        header: Header,
    ) -> FunctionId {
        let Header { specifiers, declarator, .. } = header;
        let original = &self.tables.functions[overload];
        let template_key =
            key_of((self.tables.templates[instance.template].key, self.types.key(original.ty)));
        let key = instance
            .arguments
            .iter()
            .fold(template_key, |key, &ty| key_of((key, self.types.key(ty))));
        let link_name = original
            .link_name
            .as_ref()
            .map(|name| LinkName { overload: key_of((name.overload, key)) | 1, ..name.clone() });
        let full_name = original.full_name.clone();
        let original = &self.tables.declarations[overload];
        let inherited = match original.pending {
            Some(Pending::Implicit(member @ Implicit::Inherit(_))) => Some(member),
            _ => None,
        };
        let declaration = Declaration {
            name: original.name,
            class: original.class,
            role: if declarator.role == Role::Plain { original.role } else { declarator.role },
            access: original.access,
            is_explicit: original.is_explicit,
            is_constexpr: specifiers.is_constexpr,
            is_noexcept: declarator.marks.is_noexcept,
            is_defined: inherited.is_some(),
            deletion: original.deletion,
            defaults: declarator.parameters.iter().map(|parameter| parameter.default).collect(),
            pending: inherited.map(Pending::Implicit),
            instance_of: Some(instance),
            names_result: specifiers.ty.is_some(),
            ..Declaration::default()
        };
        let function = self.new_function(
            full_name,
            declarator.ty,
            declarator.span,
            Linkage::Internal,
            declaration,
        );
        self.tables.functions[function].link_name = link_name;
        self.tables.functions[function].is_inline = true;
        function
    }

    /// Finds the body of a function that a template can define.
    pub(in crate::front::parse) fn define_from_template(&mut self, function: FunctionId) {
        let class = self.tables.declarations[function].class;
        if let Some(outer) = class.and_then(|class| self.enclosing_instance(class)) {
            self.read_outer_members(outer, |_| true);
        }
        let Some(Instance { template, arguments }) = self.template_behind(function) else { return };
        let Some(heading) = self.tables.templates[template].definition.clone() else { return };
        let scope = self.scope_for(&heading, &arguments);
        let Ok(Header { declarator, body, .. }) = self.function_header(&heading, scope) else {
            return;
        };
        self.tables.functions[function].is_inline = true;
        self.tables.functions[function].span = declarator.span;
        let declaration = &mut self.tables.declarations[function];
        declaration.is_defined = true;
        declaration.packs = declarator.packs;
        declaration.pending = Some(Pending::Source(body, declarator.parameters));
    }

    /// Reads a declaration that names an instance of a function template, or a member of an
    /// instance. The scope of its class stays current.
    pub(super) fn named_instance(&mut self) -> Parsed<(FunctionId, Specifiers, Declarator)> {
        let specifiers = self.specifiers()?;
        let declarator = self.declarator(&specifiers, Naming::Member)?;
        let mut functions = match declarator.class.or(self.open_class()) {
            Some(class) => self.members_like(class, &declarator),
            None => self.free_functions(declarator.name),
        };
        if declarator.class.is_none() || declarator.template_arguments.is_some() {
            functions.retain(|&function| self.is_template(function));
        }
        let template_arguments = declarator.template_arguments.clone().unwrap_or_default();
        let overloads =
            Overloads { functions, object: None, form: NameForm::Plain, template_arguments };
        let Some(function) = self.function_of_type(&overloads, declarator.ty, declarator.span)
        else {
            let message =
                format!("no template of `{}` suits this declaration", self.name(declarator.name));
            self.report.error(declarator.span, message);
            return Err(Failed);
        };
        Ok((function, specifiers, declarator))
    }

    /// After `template <>`: a function that stands in for one instance.
    pub(super) fn function_specialization(&mut self) -> Parsed<()> {
        self.in_scope(self.scope, |this| {
            let (function, specifiers, declarator) = this.named_instance()?;
            if !this.at(word!("{")) && !this.at(word!(":")) {
                // Its body is further down, or in another unit.
                this.tables.declarations[function].is_specialized = true;
                this.tables.declarations[function].pending = None;
                return this.skip_declaration(false).map(|_| ());
            }
            let declaration = &mut this.tables.declarations[function];
            if declaration.pending.take().is_some() || declaration.is_specialized {
                declaration.is_defined = false;
            }
            declaration.is_specialized = true;
            this.redeclare(function, &specifiers, &declarator, FunctionBody::Present);
            this.unit.needed.push(function);
            this.function_body(function, declarator.parameters)
        })
    }
}
