//! What a name means as an operand, and what to say when it means nothing.

use crate::address::REGISTER_NAMES;
use crate::catalogue::{self, Usage, Wanted};
use crate::front::Front;
use crate::front::items::Linkage;
use crate::front::scope::{Entity, Entry, ScopeKind};
use crate::model::Model;
use crate::names::Symbol;
use crate::preprocess::is_implied;
use crate::report::closest;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, Intrinsic, NameForm, Node, Overloads};
use crate::types::{RecordId, Signature, Type};

const KEYWORDS: [&str; 18] = [
    "int", "char", "float", "double", "long", "short", "void", "unsigned", "struct", "typedef",
    "return", "while", "switch", "break", "continue", "else", "class", "sizeof",
];

/// Windows starts each of its names with a capital, and has few of one word.
fn is_windows_style(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
        && name.len() > 3
        && name.matches(char::is_uppercase).count() > 1
}

impl Front<'_, '_> {
    pub(in crate::front) fn error(&mut self, span: Span, message: impl Into<String>) -> Expr {
        self.report.error(span, message);
        Expr::error(span)
    }

    pub(in crate::front) fn declare_built_ins(&mut self) {
        let span = Span::default();
        let truth = if self.unit.is_cplusplus { Type::BOOL } else { Type::INT };
        let null = if self.unit.is_cplusplus {
            self.types.null_pointer()
        } else {
            self.types.pointer_to(Type::VOID)
        };
        let built_ins = [
            ("__size_t", Entity::Type(self.types.size_type())),
            ("__ptrdiff_t", Entity::Type(self.types.difference_type())),
            ("__wchar_t", Entity::Type(self.types.wide_char(self.unit.is_cplusplus))),
            ("wchar_t", Entity::Type(self.types.wide_char(self.unit.is_cplusplus))),
            ("char8_t", Entity::Type(Type::CHAR)),
            ("char16_t", Entity::Type(Type::WORD)),
            ("char32_t", Entity::Type(Type::UNSIGNED)),
            ("bool", Entity::Type(Type::BOOL)),
            ("false", Entity::Constant(0, truth)),
            ("true", Entity::Constant(1, truth)),
            ("nullptr", Entity::Constant(0, null)),
            ("__setjmp", Entity::Intrinsic(Intrinsic::SetJump)),
            ("__longjmp", Entity::Intrinsic(Intrinsic::LongJump)),
            ("__alloca", Entity::Intrinsic(Intrinsic::Allocate)),
            ("__raise", Entity::Intrinsic(Intrinsic::Throw)),
            ("__construct", Entity::Intrinsic(Intrinsic::Construct)),
            ("__construct_thread", Entity::Intrinsic(Intrinsic::ConstructThread)),
            ("__destruct_thread", Entity::Intrinsic(Intrinsic::DestructThread)),
            ("__main", Entity::Intrinsic(Intrinsic::Main)),
            ("__destruct", Entity::Intrinsic(Intrinsic::Destruct)),
        ];
        for (name, entity) in built_ins {
            let name = self.symbol(name);
            self.bind(self.unit.library_scope, name, entity, span);
        }
        if self.unit.is_cplusplus {
            let std = self.symbol("std");
            self.bind(self.unit.library_scope, std, Entity::Namespace(self.unit.std_scope), span);
        }
        let halves = ["AL", "AH", "BL", "BH", "CL", "CH", "DL", "DH"];
        for name in REGISTER_NAMES.into_iter().chain(halves) {
            let entity = pseudo_register(name, span)
                .map_or(Entity::Unknown, |place| self.placeholder_variable(place));
            let name = self.symbol(&format!("_{name}"));
            self.bind(self.unit.library_scope, name, entity, span);
        }
    }

    /// Makes a name stand for a place that is no variable: a pseudo-register, or a parameter in a
    /// prototype.
    pub(in crate::front) fn placeholder_variable(&self, place: Expr) -> Entity {
        Entity::Variable { place, is_reference: false, function: None }
    }

    /// Puts a parameter of a prototype in scope, for `decltype` and for the sizes of arrays.
    pub(in crate::front) fn declare_placeholder(&mut self, name: Symbol, ty: Type, span: Span) {
        let held = self.types.stored(ty);
        let nothing = Expr::new(Node::Nothing, held, span);
        let place = match self.types.referent(ty) {
            Some(_) => self.deref(nothing, span),
            None => self.part_of(nothing, 0, ty),
        };
        self.bind_new(self.scope, name, self.placeholder_variable(place), span);
    }

    pub(in crate::front) fn want(&mut self, name: Symbol, span: Span, usage: Usage) {
        self.unit.needs.wanted.push((Wanted { name, usage }, span));
    }

    pub(in crate::front) fn refuse_if_lacking(&mut self, name: Symbol, span: Span) -> bool {
        let Some(what) = self.unit.source.lacking.get(&name).cloned() else { return false };
        self.report.lacks(span, &format!("`{}` ({what})", self.name(name)));
        true
    }

    /// The name in scope or in the library that `name` is most likely a misspelling of.
    pub(in crate::front) fn suggestion(&mut self, name: Symbol, usage: Usage) -> Option<String> {
        // The next attempt will have its header, so the long search would be for nothing.
        let (wanted, read) = (Wanted { name, usage }, &self.unit.source.headers);
        if catalogue::header_of(wanted, self.unit.is_cplusplus, read, self.workspace).is_some() {
            return None;
        }
        let in_scope = self.scope_chain().flat_map(|(_, scope)| &scope.names);
        let known = in_scope
            .filter(|(_, entry)| !matches!(entry.entity, Entity::Unknown))
            .map(|(&name, _)| name);
        let nearby: Vec<Symbol> =
            known.chain(self.unit.source.other_names.iter().copied()).collect();
        let texts = nearby.iter().map(|&name| self.name(name)).chain(KEYWORDS);
        if let Some(meant) = closest(self.name(name), texts) {
            return Some(meant.to_owned());
        }
        if self.header_of_function(name).is_some() {
            return None;
        }
        let read = &self.unit.source.headers;
        let library =
            self.library_names.get_or_insert_with(|| catalogue::all_names(read, self.workspace));
        let names = &self.workspace.names;
        closest(&names[name], library.iter().map(|&name| &names[name])).map(str::to_owned)
    }

    /// A header that the unit does not include, and that has a function of this name.
    fn header_of_function(&mut self, name: Symbol) -> Option<&'static str> {
        let (wanted, read) = (Wanted { name, usage: Usage::Called }, &self.unit.source.headers);
        let (header, is_function) =
            catalogue::header_of(wanted, self.unit.is_cplusplus, read, self.workspace)?;
        (is_function && !header.starts_with('_')).then_some(header)
    }

    /// The first `enum class` that has a constant of this name.
    fn enum_with(&self, name: Symbol) -> Option<Type> {
        let all = self.tables.enum_scopes.iter();
        let having = all.filter(|&(_, &scope)| self.tables.scopes[scope].names.contains_key(&name));
        having.min_by_key(|&(_, scope)| scope.0).map(|(&ty, _)| ty)
    }

    /// Reports a name that is not declared, once for each function.
    pub(in crate::front) fn unknown_name(&mut self, name: Symbol, span: Span, usage: Usage) {
        if self.report.in_trial() {
            // A call may be what the trial is about, but the name of a type only lacks its header.
            if usage == Usage::Named {
                self.want(name, span, usage);
            }
            self.report.fail_trial();
            return;
        }
        self.want(name, span, usage);
        if self.refuse_if_lacking(name, span) || self.report.has_given_up {
            return;
        }
        let text = self.name(name).to_owned();
        let mut replacement = None;
        let in_enum = self.enum_with(name).map(|ty| format!("{}::{text}", self.describe(ty)));
        let advice = match self.suggestion(name, usage) {
            _ if in_enum.is_some() => {
                format!(
                    "it is in an `enum class`, so write `{}`",
                    replacement.insert(in_enum.unwrap_or_default())
                )
            }
            _ if self.lookup_tag(name).is_some() => {
                format!("in C, write `{}`", replacement.insert(format!("struct {text}")))
            }
            _ if text == "class" && !self.unit.is_cplusplus => {
                "for C++, end the file's name in .cpp".to_owned()
            }
            _ if text == "string" => {
                "Turbo C had no such type: use an array, as in `char name[30];`".to_owned()
            }
            Some(meant) => format!("did you mean `{}`?", replacement.insert(meant)),
            None if self.survey.has_windows && is_windows_style(&text) => {
                "if it is a name of Windows, turbosnake lacks it, and if it is yours, declare it \
                 above this line"
                    .to_owned()
            }
            None if usage == Usage::Called => {
                "write the function, or a prototype for it, above this line".to_owned()
            }
            None => "declare it before this line, with its type".to_owned(),
        };
        let header = self.header_of_function(name).filter(|_| replacement.is_none());
        let message = self.report.error(span, format!("`{text}` has not been declared; {advice}"));
        if let Some(header) = header {
            message.help(format!("if the library's function is meant, add `#include <{header}>`"));
        }
        if let Some(replacement) = replacement {
            self.report.suggest(span, &text, &replacement);
        }
        let blocks = self.scope_chain().filter(|(_, scope)| scope.kind == ScopeKind::Block);
        let scope = blocks.last().map_or(self.top_scope(), |(id, _)| id);
        self.tables.scopes[scope].names.insert(name, Entry::public(Entity::Unknown, span));
    }

    pub(in crate::front) fn unknown_type(&mut self, name: Symbol, span: Span) -> Type {
        if self.lookup(name).is_none() {
            self.unknown_name(name, span, Usage::Named);
        } else if !matches!(self.lookup(name).map(|entry| &entry.entity), Some(Entity::Unknown)) {
            self.report.error(span, format!("`{}` is not a type", self.name(name)));
        }
        self.lookup_tag(name).unwrap_or(Type::ERROR)
    }

    pub(in crate::front) fn undeclared_operand(
        &mut self,
        name: Symbol,
        span: Span,
        usage: Usage,
    ) -> Expr {
        if matches!(self.name(name), "__func__" | "__FUNCTION__") {
            let full_name = self
                .context
                .function
                .map_or("", |function| &self.tables.functions[function].full_name);
            return self.string_literal(full_name.into(), Type::CHAR, span);
        }
        let is_own = self.survey.defined.contains(&name) && !self.in_library();
        if is_own && let Some(function) = self.declare_early(name) {
            let message = format!("`{}` is used before it is declared", self.name(name));
            self.report
                .warning(span, message)
                .help("put its prototype above the first function that uses it");
            return self.overloads(vec![function], None, NameForm::Plain, span);
        }
        if usage == Usage::Named
            || self.unit.is_cplusplus
            || self.unit.source.lacking.contains_key(&name)
        {
            self.unknown_name(name, span, usage);
            return Expr::error(span);
        }
        // Old C takes an undeclared function to return `int`.
        let ty = self
            .types
            .function(Signature { is_prototype: false, ..Signature::new(Type::INT, Vec::new()) });
        let function = self.in_scope(self.top_scope(), |this| {
            this.new_free_function(name, ty, span, Linkage::External)
        });
        self.tables.declarations[function].is_implicit = true;
        self.add_overload(self.top_scope(), function);
        self.unit.needs.declared.remove(name);
        self.overloads(vec![function], None, NameForm::Plain, span)
    }

    pub(in crate::front) fn overloads(
        &mut self,
        functions: Vec<FunctionId>,
        object: Option<Expr>,
        form: NameForm,
        span: Span,
    ) -> Expr {
        let ty = functions.first().map_or(Type::ERROR, |&first| self.tables.functions[first].ty);
        let overloads = Overloads { functions, object, form, template_arguments: Vec::new() };
        Expr::new(Node::Overloads(Box::new(overloads)), ty, span)
    }

    /// A name as an operand. `class` is the one that qualifies it.
    pub(in crate::front) fn use_entry(
        &mut self,
        entry: Entry,
        class: Option<RecordId>,
        name: Symbol,
        span: Span,
    ) -> Expr {
        let is_member = matches!(entry.entity, Entity::Field(_) | Entity::Functions(_))
            && entry.owner.is_some();
        if is_member && let Some(object) = self.own_object(class.or(entry.owner), span) {
            let class_of_object = self.types.record(object.ty);
            // Looking it up again in the object's class finds out whether it is ambiguous between
            // two bases.
            let entry = match (class, class_of_object) {
                (None, Some(own)) => self.member_entry(own, name, span).unwrap_or(entry),
                _ => entry,
            };
            return self.select_member(object, class, entry, name, span);
        }
        if !matches!(entry.entity, Entity::Functions(_)) {
            self.check_access(class.or(entry.lister), &entry, name, span);
        }
        match entry.entity {
            Entity::Variable { place, is_reference, function }
                if function != self.context.function
                    && function.is_some()
                    && self.unit.is_unevaluated =>
            {
                let ty = if is_reference {
                    self.types.pointee(place.ty).unwrap_or(place.ty)
                } else {
                    place.ty
                };
                self.part_of(Expr::nothing(span), 0, ty)
            }
            Entity::Variable { function, .. }
                if function.is_some() && function != self.context.function =>
            {
                self.refuse_outer_local(name, span)
            }
            Entity::Variable { place, is_reference, .. } => {
                let place = self.use_variable(place, span);
                if is_reference { self.deref(place, span) } else { place }
            }
            Entity::Functions(mut functions) => {
                if entry.owner.is_none() {
                    self.adjust_free_overloads(&mut functions, name, entry.span);
                }
                let form = if class.is_some() { NameForm::Qualified } else { NameForm::Plain };
                self.overloads(functions, None, form, span)
            }
            Entity::Constant(value, ty) => {
                if entry.span == Span::default() {
                    self.modern(span, &format!("`{}`", self.name(name)));
                }
                Expr::constant(value, ty, span)
            }
            Entity::Intrinsic(intrinsic) => {
                Expr::new(Node::Intrinsic(intrinsic, Vec::new()), Type::VOID, span)
            }
            Entity::Field(_) if self.context.is_lambda => self.error(
                span,
                format!("`{}` is a member, so the lambda must capture `this`", self.name(name)),
            ),
            Entity::Field(_) => self.error(
                span,
                format!("`{}` belongs to an object, and there is none here", self.name(name)),
            ),
            Entity::Template(template) => {
                self.refuse_bare_template(template, span);
                Expr::error(span)
            }
            Entity::Pack(_) => self.error(
                span,
                format!("`{}` is a pack, so it needs `...` after it", self.name(name)),
            ),
            Entity::Namespace(_) => self.error(
                span,
                format!(
                    "`{0}` is a namespace: name something in it, as in `{0}::name`",
                    self.name(name)
                ),
            ),
            Entity::Type(_) => self.error(
                span,
                format!("`{}` is a type, and a value is needed here", self.name(name)),
            ),
            Entity::Unknown => Expr::error(span),
        }
    }

    fn use_variable(&mut self, mut place: Expr, span: Span) -> Expr {
        place.span = span;
        if let Node::Global(global) = place.node {
            place.ty = self.tables.globals[global].ty;
            if let Some(class) = self.types.record(place.ty) {
                self.define_class(class);
            }
        }
        if let Node::Global(global) = place.root(&self.types).node {
            self.tables.globals[global].used_at.get_or_insert(span);
        }
        place
    }

    /// Drops the overloads that are not visible yet, and adds the library's to the user's.
    fn adjust_free_overloads(
        &mut self,
        functions: &mut Vec<FunctionId>,
        name: Symbol,
        declared_at: Span,
    ) {
        if !self.in_template() {
            self.drop_later_overloads(functions);
        }
        if self.unit.is_cplusplus && self.is_users(declared_at) && !self.in_library() {
            let mut library =
                self.in_scope(self.unit.library_scope, |this| this.free_functions(name));
            // Only the C library is visible without `using`.
            let sees_std = self.unit.uses_std
                || self.unit.names_from_std.contains(&name)
                || !self.survey.has_standard_header;
            library.retain(|&other| {
                !functions.contains(&other) && (sees_std || !self.is_template(other))
            });
            functions.extend(library);
        }
    }

    /// A default argument, or a member's body in its class, is read late here. It must not see the
    /// overloads that follow it, though Turbo C++ let it.
    pub(in crate::front) fn drop_later_overloads(&self, functions: &mut Vec<FunctionId>) {
        let is_earlier = |&function: &FunctionId| {
            self.tables.declarations[function].visible_from <= self.cursor.position
        };
        if functions.len() > 1 && !self.is_turbo() && functions.iter().any(is_earlier) {
            functions.retain(is_earlier);
        }
    }

    /// In a template, g++ finds a later overload only through the type of an argument.
    pub(in crate::front) fn drop_unseen_overloads(&self, functions: &mut Vec<FunctionId>) {
        if self.model == Model::Unix && self.in_template() && !self.in_library() {
            self.drop_later_overloads(functions);
        }
    }

    /// `*this`, if it is an object of this class.
    fn own_object(&mut self, class: Option<RecordId>, span: Span) -> Option<Expr> {
        let class = class?;
        let this = self.context.this.map(|this| self.local(this, span)).filter(|this| {
            let own = self.types.pointee(this.ty).and_then(|object| self.types.record(object));
            own.is_some_and(|own| self.tables.derives_from(own, class))
        });
        let this = match this {
            Some(this) => this,
            // As in `sizeof(Point::x)`, or after the `->` of a member function.
            None if self.unit.is_unevaluated => {
                Expr::constant(0, self.types.pointer_to(self.tables.classes[class].ty), span)
            }
            None => return None,
        };
        Some(self.deref(this, span))
    }

    pub(in crate::front) fn this_expression(&mut self, span: Span) -> Expr {
        match self.context.this {
            Some(this) => self.local(this, span),
            None if self.context.is_lambda => {
                self.error(span, "the lambda has not captured `this`")
            }
            // As after the `->` of a member function.
            None if self.unit.is_unevaluated && self.enclosing_classes().next().is_some() => {
                let class = self.enclosing_classes().next();
                self.own_object(class, span)
                    .map_or(Expr::error(span), |object| self.address_of(object))
            }
            None => self.error(span, "`this` only exists in a member function that is not static"),
        }
    }

    /// A function of the library that the compiler itself calls.
    pub(in crate::front) fn call_library(
        &mut self,
        name: &str,
        arguments: Vec<Expr>,
        span: Span,
    ) -> Expr {
        debug_assert!(is_implied(name), "`preprocess::unused` must keep `{name}`");
        let name = self.symbol(name);
        let functions = self.in_scope(self.unit.library_scope, |this| this.free_functions(name));
        if functions.is_empty() {
            self.want(name, Span::default(), Usage::Called);
            return self.error(
                span,
                format!("the library has no `{}`, which this needs", self.name(name)),
            );
        }
        let callee = self.overloads(functions, None, NameForm::Plain, span);
        self.call(callee, arguments, span)
    }
}

/// `_AX` or one of its kin, by its name in capitals without the underscore.
pub(in crate::front) fn pseudo_register(name: &str, span: Span) -> Option<Expr> {
    let offset = |name: &str| {
        REGISTER_NAMES.iter().position(|&known| known == name).map(|index| 2 * index as u8)
    };
    let (offset, ty) = match name.as_bytes() {
        &[letter, half @ (b'L' | b'H')] => {
            (offset(&format!("{}X", char::from(letter)))? + u8::from(half == b'H'), Type::BYTE)
        }
        _ => (offset(name)?, Type::WORD),
    };
    Some(Expr::new(Node::Register(offset), ty, span))
}
