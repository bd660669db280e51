//! Parameters that are `auto`, of functions and of lambdas. Each `auto` is rewritten as the name of
//! a template parameter that is invented for it.

use crate::front::check::Layer;
use crate::front::items::{Bookmark, ParameterList, Role};
use crate::front::scope::{ScopeId, ScopeKind};
use crate::front::templates::{Heading, ParameterKind, TemplateParameter};
use crate::front::{Failed, Front, Parsed};
use crate::token::TokenKind;
use crate::tree::{Expr, FunctionId};
use crate::types::{RecordId, Type};
use crate::word::word;

const INVENTED: &str = "auto#";

impl Front<'_, '_> {
    /// The tokens of a member of a class template are rewritten only the first time.
    fn is_auto_at(&self, index: usize) -> bool {
        let token = self.cursor.tokens[index];
        match token.kind {
            word!("auto") => !self.kind_at(index + 1).is_basic_type(),
            TokenKind::Name => self.name(token.symbol).starts_with(INVENTED),
            _ => false,
        }
    }

    /// Adds a parameter for each `auto` in the list that opens at the index `open`.
    pub(super) fn invent_parameters(&mut self, heading: &mut Heading, scope: ScopeId, open: usize) {
        let mut parameters = heading.parameters.to_vec();
        let mut end = open;
        while matches!(self.kind_at(end), word!("(") | word!(",")) {
            let start = end + 1;
            end = self.in_scope(scope, |this| this.scan(start, &[word!(",")])).position;
            let index = start + usize::from(self.kind_at(start) == word!("const"));
            if index >= end || !self.is_auto_at(index) {
                continue;
            }
            let name = self.symbol(&format!("{INVENTED}{index}"));
            let is_pack = (index..end).any(|own| self.kind_at(own) == word!("..."));
            let token = &mut self.cursor.tokens[index];
            token.kind = TokenKind::Name;
            token.symbol = name;
            let kind = ParameterKind::Type;
            let parameter =
                TemplateParameter { name, span: token.span, kind, is_pack, default: None };
            let placeholder = self.placeholder(&parameter, parameters.len());
            self.bind_argument(scope, &parameter, placeholder);
            parameters.push(parameter);
        }
        heading.parameters = parameters.into();
    }

    /// A heading with no parameters yet, for what is next.
    pub(super) fn empty_heading(&mut self) -> (Heading, ScopeId) {
        let scope = self.tables.new_scope(Some(self.scope), ScopeKind::Template);
        (Heading { parameters: [].into(), start: self.bookmark() }, scope)
    }

    /// Takes the next declaration if it is a function with an `auto` parameter.
    pub(in crate::front::parse) fn function_with_auto(&mut self) -> Parsed<bool> {
        if !self.unit.is_cplusplus || self.in_library() || self.is_turbo() {
            return Ok(false);
        }
        let header = (self.cursor.position..).take_while(|&index| {
            !matches!(self.kind_at(index), word!(";") | word!("{") | TokenKind::End)
        });
        let mut inside = header.skip_while(|&index| self.kind_at(index) != word!("("));
        if !inside.any(|index| self.is_auto_at(index)) {
            return Ok(false);
        }
        let (mut heading, scope) = self.empty_heading();
        let open = self.outline().end;
        self.invent_parameters(&mut heading, scope, open);
        if heading.parameters.is_empty() {
            return Ok(false);
        }
        self.modern(self.peek().span, "`auto` as a type");
        self.function_template(heading, scope).map(|()| true)
    }

    /// `["<" template-parameters ">"] ["(" parameters ")"]` of a lambda. If it is generic, the
    /// parameters are patterns, and it has a heading.
    pub(in crate::front::parse) fn lambda_parameters(
        &mut self,
    ) -> Parsed<(ParameterList, Option<Heading>)> {
        let (mut heading, scope) =
            if self.at(word!("<")) { self.parameter_heading()? } else { self.empty_heading() };
        if !self.at(word!("(")) {
            return Ok((ParameterList::default(), None));
        }
        self.invent_parameters(&mut heading, scope, self.cursor.position);
        if heading.parameters.is_empty() {
            return Ok((self.listed_parameters()?, None));
        }
        Ok((self.in_pattern(scope, Self::listed_parameters)?, Some(heading)))
    }

    fn listed_parameters(&mut self) -> Parsed<ParameterList> {
        self.bump();
        match self.parameter_list()? {
            Layer::Function(_, list) => Ok(list),
            _ => Err(Failed),
        }
    }

    /// If a class is that of a generic lambda with no captures, lets it become the function pointer `wanted`.
    pub(in crate::front) fn offer_pointer(&mut self, class: RecordId, wanted: Type) {
        let is_generic = self.tables.closures.get(&class).is_some_and(|own| own.generic.is_some());
        let signature =
            self.types.pointee(wanted).and_then(|function| self.types.signature(function));
        let Some(signature) =
            signature.filter(|_| is_generic && self.tables.classes[class].fields.is_empty())
        else {
            return;
        };
        let span = self.types.records[class].span;
        let mut arguments = Vec::new();
        for &parameter in &signature.parameters {
            let nothing = Expr { ty: self.types.stored(parameter), ..Expr::nothing(span) };
            arguments.push(self.result_of(nothing, parameter));
        }
        let Some(function) = self.generic_instance(self.tables.classes[class].ty, &arguments)
        else {
            return;
        };
        let role = Role::Conversion(self.types.pointer_to(self.tables.functions[function].ty));
        let methods = &self.tables.classes[class].methods;
        if methods.iter().all(|&method| self.tables.declarations[method].role != role) {
            self.add_pointer_conversion(class, function);
        }
    }

    /// If `ty` is a generic lambda, its function for these arguments.
    pub(in crate::front) fn generic_instance(
        &mut self,
        ty: Type,
        arguments: &[Expr],
    ) -> Option<FunctionId> {
        let class = self.types.record(ty)?;
        let (heading, patterns) = self.tables.closures.get(&class)?.generic.clone()?;
        let has_pack = patterns.iter().any(|&own| self.types.repeated(own).is_some());
        if arguments.len() > patterns.len() && !has_pack {
            return None;
        }
        let found = self.deduce_from_call(&heading, &patterns, &[], arguments)?;
        let instances = &self.tables.closures[&class].instances;
        if let Some(&(_, known)) = instances.iter().find(|(known, _)| *known == found) {
            return Some(known);
        }
        let span = self.types.records[class].span;
        let (scope, list) = self.trial(|this| {
            let (scope, _) = this.complete_arguments(&heading, &found, span)?;
            let list =
                this.revisit(Bookmark { scope, ..heading.start }, Self::listed_parameters)?;
            if let Some(position) = this.tables.closures[&class].result {
                this.bind_packs(scope, &list.packs);
                this.revisit(Bookmark { position, scope }, |this| {
                    this.trailing_result(&list.parameters)
                })?;
            }
            Ok((scope, list))
        })?;
        self.count_instance(span);
        let mut function = None;
        self.define_apart(None, |this| {
            function = this.closure_function(class, list, scope, found).ok()
        });
        function
    }
}
