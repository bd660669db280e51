//! Names with their qualifiers, such as `Stack<int>::push` or `operator+`.

use crate::catalogue::Usage;
use crate::front::cursor::Peeked;
use crate::front::items::Role;
use crate::front::scope::{Entity, Entry, ScopeId};
use crate::front::templates::TemplateKind;
use crate::front::{Failed, Front, Parsed};
use crate::names::Symbol;
use crate::report::closest;
use crate::source::Span;
use crate::token::TokenKind;
use crate::types::{Kind, RecordId, Type};
use crate::word::word;

#[derive(Default)]
pub(super) struct Path {
    /// The class that qualifies it.
    pub(super) class: Option<RecordId>,
    /// Or else the namespace, or the scope of an enum's constants.
    pub(super) namespace: Option<ScopeId>,
    /// Or else, in a pattern, a type that depends on the template's parameters.
    pub(super) dependent: Option<Type>,
    pub(super) name: Symbol,
    pub(super) span: Span,
    pub(super) role: Role,
    pub(super) entry: Option<Entry>,
}

impl Path {
    pub(super) fn as_type(&self) -> Option<Type> {
        match self.entry {
            Some(Entry { entity: Entity::Type(ty), .. }) if self.role == Role::Plain => Some(ty),
            _ => None,
        }
    }

    pub(super) fn is_qualified(&self) -> bool {
        self.class.is_some() || self.namespace.is_some()
    }
}

/// What a path is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    Use,
    /// A member of an object of this class.
    Member(RecordId),
    /// What a declarator declares.
    Declaration,
    /// A template that is specialised, so any arguments after its name are left unread.
    Template,
}

impl Front<'_, '_> {
    pub(super) fn at_path(&self) -> bool {
        self.peek().kind == TokenKind::Name
            || self.at(word!("operator"))
            || (self.at(word!("::")) && self.unit.is_cplusplus)
    }

    /// `within` is the class of the object that it is a member of.
    pub(super) fn path(&mut self, within: Option<RecordId>) -> Parsed<Path> {
        self.read_path(within.map_or(Reading::Use, Reading::Member))
    }

    /// `path: ["::" | decltype "::"] (name [template-arguments] "::")* last-name`
    ///
    /// It stops before a `::*`.
    pub(super) fn read_path(&mut self, reading: Reading) -> Parsed<Path> {
        let first = self.cursor.position;
        let mut path = Path { span: self.peek().span, ..Path::default() };
        if self.eat(word!("::")) {
            path.namespace = Some(self.root_scope());
        }
        loop {
            if self.at(word!("decltype")) {
                let ty = self.nested(Self::declared_type_of)?;
                path.entry = Some(Entry::public(Entity::Type(ty), path.span));
            } else {
                self.path_step(&mut path, reading)?;
            }
            path.span = self.since(path.span);
            if !self.at_qualifying_colons() {
                return Ok(path);
            }
            self.bump();
            if path.as_type().is_some_and(|ty| self.types.is_dependent(ty)) {
                return self.dependent_path(path, first);
            }
            self.enter_qualifier(&mut path)?;
        }
    }

    fn at_qualifying_colons(&self) -> bool {
        self.unit.is_cplusplus && self.at(word!("::")) && self.ahead(1).kind != word!("*")
    }

    /// Reads one name of a path, with any template arguments, and looks it up.
    fn path_step(&mut self, path: &mut Path, reading: Reading) -> Parsed<()> {
        let within = if let Reading::Member(class) = reading { Some(class) } else { None };
        if path.is_qualified() || within.is_some() {
            self.eat(word!("template"));
        }
        let class = path.class.or(within.filter(|_| path.namespace.is_none()));
        let (name, role) = self.last_name(class)?;
        let member = class.and_then(|class| self.member_entry(class, name, path.span));
        let may_qualify = matches!(self.peek().kind, word!("::") | word!("<"));
        path.entry = match path.namespace {
            Some(namespace) => {
                let found = self.qualified_entries(namespace, name).into_iter().cloned().collect();
                self.joined(found, name, path.span)
            }
            None if member.is_some() || path.class.is_some() => member,
            None if within.is_none() => self.unqualified(name, reading),
            // As in `object.Base::draw()`.
            None => self.lookup(name).cloned().filter(|entry| {
                may_qualify && (self.at(word!("::")) || self.template_named(entry).is_some())
            }),
        };
        if let Some(entry) = &mut path.entry {
            self.apply_arguments(entry, reading)?;
        }
        let is_own = path.class.is_some_and(|class| self.tables.classes[class].name == name);
        let is_constructor = is_own && role == Role::Plain && !self.at(word!("::"));
        path.role = if is_constructor { Role::Constructor } else { role };
        path.name = name;
        Ok(())
    }

    fn unqualified(&mut self, name: Symbol, reading: Reading) -> Option<Entry> {
        let entry = self.lookup(name)?;
        if self.is_in_a_namespace(name) && reading == Reading::Use {
            let all = self.visible_entries(name);
            if all.len() > 1 && std::ptr::eq(all[0], entry) {
                let all = all.into_iter().cloned().collect();
                return self.joined(all, name, self.previous().span);
            }
        }
        Some(entry.clone())
    }

    /// If a name is that of a template, makes it stand for the instance whose arguments are next.
    /// Those of a function are left for the call.
    fn apply_arguments(&mut self, entry: &mut Entry, reading: Reading) -> Parsed<()> {
        if !self.at(word!("<")) {
            if let Entity::Template(template) = entry.entity
                && let Some(base) = self.base_made_from(template)
            {
                entry.entity = Entity::Type(base);
            }
            return Ok(());
        }
        if let Some(template) = self.template_named(entry) {
            let is_left = match reading {
                Reading::Declaration => {
                    self.tables.templates[template].kind == TemplateKind::Variable
                }
                Reading::Template => {
                    let end = self.after_arguments(self.cursor.position);
                    self.kind_at(end) != word!("::")
                }
                _ => false,
            };
            if !is_left {
                self.refuse_missing_heading()?;
                entry.entity = self.template_id(template)?;
            }
        } else if let Entity::Type(head) = entry.entity
            && matches!(self.types.kind(head), Kind::Parameter(_))
        {
            let arguments = self.template_arguments()?;
            entry.entity = Entity::Type(self.types.dependent(head, arguments));
        }
        Ok(())
    }

    /// At a `<`, refuses a definition such as `Stack<T>::pop` that lacks its `template <class T>`.
    fn refuse_missing_heading(&mut self) -> Parsed<()> {
        let first = self.ahead(1);
        let is_outermost = self.tables.scopes[self.scope].kind.is_namespace() && !self.in_library();
        if !is_outermost || first.kind != TokenKind::Name || self.lookup(first.symbol).is_some() {
            return Ok(());
        }
        let end = self.after_arguments(self.cursor.position);
        if self.kind_at(end) != word!("::") || self.ahead(2).kind == word!("<") {
            return Ok(());
        }
        let name = self.name(first.symbol);
        let message = format!(
            "`{name}` has not been declared; write `template <class {name}>` before this definition"
        );
        self.want(first.symbol, first.span, Usage::Named);
        self.fail(first.span, message)
    }

    /// After a `::`, makes what the path has named so far its qualifier.
    fn enter_qualifier(&mut self, path: &mut Path) -> Parsed<()> {
        let Path { name, span, .. } = *path;
        let entity = path.entry.as_ref().map(|entry| &entry.entity);
        let namespace = match entity {
            Some(&Entity::Namespace(namespace)) => Some(namespace),
            Some(Entity::Type(_)) => None,
            _ => self.lookup_namespace(name).filter(|_| !path.is_qualified()),
        };
        if namespace.is_some() {
            self.modern(span, &format!("`{}::`", self.name(name)));
            path.class = None;
            path.namespace = namespace;
            return Ok(());
        }
        let ty = path.as_type().or_else(|| self.lookup_tag(name));
        match ty.map(|ty| self.types.kind(ty)) {
            Some(Kind::Record(class)) => {
                path.class = Some(class);
                path.namespace = None;
            }
            Some(Kind::Enum(..)) => {
                self.modern(span, "an enum's name before `::`");
                path.class = None;
                path.namespace =
                    ty.and_then(|ty| self.tables.enum_scopes.get(&ty.plain()).copied());
            }
            Some(Kind::Error) => return Err(Failed),
            None if path.entry.is_none() => {
                self.missing_name(path);
                return Err(Failed);
            }
            None if matches!(entity, Some(Entity::Unknown)) => return Err(Failed),
            None if matches!(entity, Some(Entity::Template(_))) => {
                let name = self.name(name);
                let message =
                    format!("`{name}` is a template: write its arguments, as in `{name}<T>::`");
                return self.fail(span, message);
            }
            _ => {
                let name = ty.map_or(self.name(name).to_owned(), |ty| self.describe(ty));
                return self.fail(span, format!("`{name}` is not a class"));
            }
        }
        Ok(())
    }

    /// Reports a path that names nothing.
    pub(super) fn missing_name(&mut self, path: &Path) {
        let Path { name, span, .. } = *path;
        if let Some(class) = path.class {
            self.missing_member(class, name, span);
            return;
        }
        let Some(namespace) = path.namespace.filter(|&own| !self.holds_library(own)) else {
            return self.unknown_name(name, span, Usage::Named);
        };
        self.want(name, span, Usage::Named);
        let written = self.name(name).to_owned();
        let names = self.tables.scopes[namespace].names.keys().map(|&own| self.name(own));
        let meant = closest(&written, names).map(str::to_owned);
        let text = self.text(span);
        let qualifier = text.rsplit_once("::").map_or("", |(qualifier, _)| qualifier.trim());
        let advice = meant.as_ref().map_or(String::new(), |own| format!("; did you mean `{own}`?"));
        self.report.error(span, format!("`{qualifier}` has no `{written}`{advice}"));
        if let Some(meant) = meant {
            self.report.suggest(span, &written, &meant);
        }
    }

    /// Whether the library's names are found in a namespace.
    pub(super) fn holds_library(&self, namespace: ScopeId) -> bool {
        [self.unit.file_scope, self.unit.library_scope, self.unit.std_scope].contains(&namespace)
    }

    /// Passes over the rest of a path such as `T::value_type`, which only an instance can look up.
    fn dependent_path(&mut self, mut path: Path, first: usize) -> Parsed<Path> {
        path.dependent = path.as_type();
        loop {
            let is_template = self.eat(word!("template"));
            self.eat(word!("~"));
            if self.at(word!("operator")) {
                break;
            }
            path.name = self.expect_name("a name")?.symbol;
            if self.at(word!("<")) && (is_template || self.opens_arguments(self.cursor.position)) {
                self.skip_template_arguments()?;
            }
            if !self.at_qualifying_colons() {
                break;
            }
            self.bump();
        }
        let ty = self.opaque(first..self.cursor.position);
        path.entry = Some(Entry::public(Entity::Type(ty), path.span));
        Ok(path)
    }

    /// `last-name: NAME | "~" NAME | "operator" (operator | type)`
    fn last_name(&mut self, class: Option<RecordId>) -> Parsed<(Symbol, Role)> {
        if self.unit.is_cplusplus && self.eat(word!("~")) {
            self.destructor_name(class.or(self.open_class()))?;
            return Ok((self.symbol("~"), Role::Destructor));
        }
        if !self.eat(word!("operator")) {
            return Ok((self.expect_name("a name")?.symbol, Role::Plain));
        }
        if self.peek().kind == TokenKind::Text {
            let quotes = self.bump().span;
            self.modern(quotes, "operators for literals");
            let suffix = self.expect_name("the suffix of the literals")?.symbol;
            return Ok((self.symbol(&format!("operator\"\"{}", self.name(suffix))), Role::Plain));
        }
        let word = self.peek().kind;
        let is_symbol = word.is_word()
            && !word.is_keyword()
            && !matches!(word, word!(";") | word!("{") | word!("}") | word!(":") | word!("::"));
        if !is_symbol && word != word!("new") && word != word!("delete") {
            let ty = self.conversion_type()?;
            let name = format!("operator {}", self.describe(ty));
            return Ok((self.symbol(&name), Role::Conversion(ty)));
        }
        self.bump();
        let rest = match word {
            word!("(") => self.expect(word!(")")).map(|()| ")")?,
            word!("[") => self.expect(word!("]")).map(|()| "]")?,
            word!("new") | word!("delete") if self.eat(word!("[")) => {
                self.expect(word!("]")).map(|()| "[]")?
            }
            _ => "",
        };
        let space = if is_symbol { "" } else { " " };
        Ok((self.symbol(&format!("operator{space}{word}{rest}")), Role::Plain))
    }

    /// After a `~`: the name of the class, or any other name for its type.
    pub(super) fn destructor_name(&mut self, class: Option<RecordId>) -> Parsed<()> {
        let name = self.expect_name("the name of the class")?;
        if self.at(word!("<")) {
            self.skip_template_arguments()?;
        }
        let Some(class) = class.map(|class| &self.tables.classes[class]) else { return Ok(()) };
        let entity = self.lookup(name.symbol).map(|entry| &entry.entity);
        let is_alias = matches!(entity, Some(Entity::Type(ty)) if ty.plain() == class.ty);
        if class.name != name.symbol && !is_alias {
            let message = format!("the destructor must be called `~{}`", self.name(class.name));
            self.report.error(name.span, message);
        }
        Ok(())
    }

    /// The type that the next path names, and how many tokens that takes.
    pub(super) fn peek_type_name(&mut self) -> Option<(Type, usize)> {
        let is_decltype = self.at(word!("decltype"));
        if !(self.at_path() || is_decltype)
            || self.at(word!("operator"))
            || matches!(self.ahead(1).kind, word!("new") | word!("delete"))
        {
            return None;
        }
        let is_long = is_decltype
            || self.at(word!("::"))
            || (self.unit.is_cplusplus && matches!(self.ahead(1).kind, word!("::") | word!("<")));
        if !is_long {
            let name = self.peek().symbol;
            return match self.lookup(name)?.entity {
                Entity::Type(ty) => Some((ty, 1)),
                Entity::Pack(ref pack) if pack.holds_types => Some((Type::ERROR, 1)),
                Entity::Template(template) => {
                    Some((self.bare_template(template, self.ahead(1).kind)?, 1))
                }
                _ => None,
            };
        }
        // Without this, each level of nested arguments would double the time.
        let start = self.cursor.position;
        let key = (start, self.scope, self.unit.mode.pack_index);
        let peeked = match self.cursor.peeked.get(&key) {
            Some(&known) => known,
            None => {
                let peeked = self.read_type_name();
                self.cursor.position = start;
                let peeked = peeked.ok().filter(|_| !self.report.has_given_up)?;
                self.cursor.peeked.insert(key, peeked);
                peeked
            }
        };
        self.cursor.half_closed = peeked.half_closed;
        Some((peeked.ty?, peeked.end - start))
    }

    fn read_type_name(&mut self) -> Parsed<Peeked> {
        let path = self.path(None)?;
        let ty = match path.entry {
            _ if self.at(word!("::")) => None,
            Some(Entry { entity: Entity::Template(template), .. }) => {
                self.bare_template(template, self.peek().kind)
            }
            _ => path.as_type(),
        };
        Ok(Peeked { ty, end: self.cursor.position, half_closed: self.cursor.half_closed })
    }

    /// A type, where nothing else can stand.
    pub(super) fn required_type_name(&mut self) -> Parsed<Type> {
        if self.at_type() {
            return self.type_name();
        }
        if !self.at_path() {
            return self.expected("a type");
        }
        self.type_path()
    }

    /// A path that must name a type.
    pub(super) fn type_path(&mut self) -> Parsed<Type> {
        if let Some((ty, length)) = self.peek_type_name() {
            self.cursor.position += length;
            return Ok(ty);
        }
        let path = self.path(None)?;
        self.refuse_as_type(&path);
        Err(Failed)
    }

    /// Where a type should be, refuses a name such as `vector<int>` or `game::Player` that is not declared.
    pub(super) fn refuse_unknown_path(&mut self) -> Parsed<()> {
        let is_long = matches!(self.ahead(1).kind, word!("<") | word!("::"));
        if !self.unit.is_cplusplus || self.peek().kind != TokenKind::Name || !is_long {
            return Ok(());
        }
        let start = self.cursor.position;
        let path = self.path(None)?;
        let is_type =
            matches!(self.peek().kind, TokenKind::Name | word!("<") | word!("*") | word!("&"));
        let is_unknown =
            path.entry.as_ref().is_none_or(|own| matches!(own.entity, Entity::Unknown));
        if is_unknown && is_type && path.role == Role::Plain {
            self.refuse_as_type(&path);
            return Err(Failed);
        }
        self.cursor.position = start;
        Ok(())
    }

    pub(super) fn refuse_as_type(&mut self, path: &Path) {
        match &path.entry {
            None => self.missing_name(path),
            Some(Entry { entity: Entity::Unknown, .. }) => {}
            Some(_) => {
                self.report.error(path.span, format!("`{}` is not a type", self.name(path.name)));
            }
        }
    }
}
