//! Namespaces, and every form of `using`.

use crate::catalogue::Usage;
use crate::front::items::{Declarator, Role};
use crate::front::namespaces::merge;
use crate::front::scope::{Entity, Entry, ScopeId};
use crate::front::{Failed, Front, Parsed};
use crate::limits;
use crate::names::Symbol;
use crate::report::closest;
use crate::token::TokenKind;
use crate::word::word;

impl Front<'_, '_> {
    /// `["inline"] "namespace" [NAME ("::" NAME)*] "{" declaration* "}"`, or an alias
    pub(super) fn namespace(&mut self) -> Parsed<()> {
        if self.ahead(2).kind == word!("=") {
            return self.namespace_alias();
        }
        let is_inline = self.eat(word!("inline"));
        let span = self.bump().span;
        let mut namespace = self.scope;
        loop {
            let is_named = !self.at(word!("{"));
            let (name, span) = if is_named {
                let name = self.expect_name("the name of the namespace")?;
                (name.symbol, name.span)
            } else {
                (Symbol::NONE, span)
            };
            namespace = self.in_scope(namespace, |this| {
                let inner = this.open_namespace(name, span);
                if is_inline || !is_named {
                    this.use_namespace(inner);
                }
                inner
            });
            if !self.eat(word!("::")) {
                break;
            }
            if self.in_scope(namespace, |this| this.scope_chain().count()) > limits::NESTING {
                return self.too_deep(span);
            }
        }
        let outer = self.unit.namespace.replace(namespace);
        let result = self.in_scope(namespace, Self::declaration_group);
        self.unit.namespace = outer;
        result
    }

    /// `"namespace" NAME "=" path ";"`
    pub(super) fn namespace_alias(&mut self) -> Parsed<()> {
        let start = self.bump().span;
        if self.ahead(1).kind != word!("=") {
            return self.fail(start, "a namespace cannot be defined inside a function");
        }
        let name = self.expect_name("the name of the namespace")?;
        self.bump();
        if let Some(namespace) = self.namespace_name()? {
            self.bind(self.scope, name.symbol, Entity::Namespace(namespace), name.span);
        }
        self.semicolon()
    }

    /// `None` for one of the library's that the unit has no use for, and so has not read.
    fn namespace_name(&mut self) -> Parsed<Option<ScopeId>> {
        let path = self.path(None)?;
        match path.entry.map(|entry| entry.entity) {
            Some(Entity::Namespace(namespace)) => return Ok(Some(namespace)),
            _ if path.namespace == Some(self.unit.std_scope) => return Ok(None),
            _ => {}
        }
        if let Some(namespace) = self.lookup_namespace(path.name) {
            return Ok(Some(namespace));
        }
        self.want(path.name, path.span, Usage::Named);
        let name = self.name(path.name).to_owned();
        let is_std = closest(&name, ["std"].into_iter()).is_some();
        let advice = if is_std { "; did you mean `std`?" } else { "" };
        self.report.error(path.span, format!("there is no namespace `{name}`{advice}"));
        Err(Failed)
    }

    /// `"using" ("namespace" path | NAME "=" type | path ("," path)*) ";"`
    pub(super) fn using(&mut self) -> Parsed<()> {
        self.bump();
        if self.eat(word!("namespace")) {
            if let Some(namespace) = self.namespace_name()? {
                self.use_namespace(namespace);
            }
        } else if self.eat(word!("enum")) {
            let ty = self.type_path()?;
            if let Some(&scope) = self.tables.enum_scopes.get(&ty.plain()) {
                for (name, entry) in self.tables.scopes[scope].names.clone() {
                    self.bring_into_scope(name, entry);
                }
            }
        } else if self.peek().kind == TokenKind::Name && self.ahead(1).kind == word!("=") {
            let name = self.bump();
            self.bump();
            let ty = self.required_type_name()?;
            self.declare_typedef(&Declarator::plain(name.symbol, ty, name.span));
        } else {
            loop {
                self.expanded(&[], &mut |this, _| this.using_declaration())?;
                if !self.eat(word!(",")) {
                    break;
                }
            }
        }
        self.semicolon()
    }

    fn using_declaration(&mut self) -> Parsed<()> {
        self.eat(word!("typename"));
        let path = self.path(None)?;
        if let Some(class) = self.open_class() {
            let repeats_name = self.cursor.behind(3).symbol == path.name;
            match path.class.filter(|_| path.role == Role::Constructor || repeats_name) {
                Some(base) => self.tables.classes[class].inherits_from.push(base),
                None => self.relist_member(class, path.name, path.entry, path.span),
            }
            return Ok(());
        }
        if path.namespace.is_none() && path.class.is_none() {
            return self.fail(
                path.span,
                "`using` is written as in `using namespace std;` or `using std::cout;`",
            );
        }
        if path.namespace == Some(self.unit.std_scope) {
            self.unit.names_from_std.insert(path.name);
            if path.entry.is_none() {
                self.want(path.name, path.span, Usage::Called);
            }
            // The library is visible from there already, with whatever later headers add to it.
            if self.scope == self.unit.file_scope || path.entry.is_none() {
                return Ok(());
            }
        }
        match path.entry {
            Some(entry) => self.bring_into_scope(path.name, entry),
            None => self.missing_name(&path),
        }
        Ok(())
    }

    fn bring_into_scope(&mut self, name: Symbol, entry: Entry) {
        let scope = &mut self.tables.scopes[self.scope];
        match (scope.names.get_mut(&name), entry.entity) {
            (Some(Entry { entity: Entity::Functions(own), .. }), Entity::Functions(more)) => {
                merge(own, more);
            }
            (Some(own), _) if own.span == entry.span => {}
            (_, entity) => self.bind_new(self.scope, name, entity, entry.span),
        }
    }
}
