//! Choosing among functions of one name, by what each argument's conversion costs.

use super::ranking::{Candidate, Cost, ELLIPSIS, LAX, PROMOTION, Passing, STANDARD, USER};
use crate::catalogue::Usage;
use crate::front::Front;
use crate::front::items::Role;
use crate::front::scope::Entity;
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Expr, FunctionId, Node, Overloads};
use crate::types::{Int, Kind, RecordId, Ref, Type};

/// The arguments of a call.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub(super) object: Option<&'a Expr>,
    pub(super) arguments: &'a [Expr],
    pub(super) template_arguments: &'a [Type],
    /// False while the arguments are tried against a converting constructor, since C++ allows only
    /// one user conversion.
    pub(super) allows_user_conversions: bool,
}

impl<'a> Given<'a> {
    pub(super) fn plain(arguments: &'a [Expr]) -> Self {
        Self { object: None, arguments, template_arguments: &[], allows_user_conversions: true }
    }
}

impl Front<'_, '_> {
    fn base_cost(&self, derived: RecordId, base: RecordId) -> Option<u32> {
        if derived == base {
            return Some(0);
        }
        let through = self.tables.classes[derived]
            .bases
            .iter()
            .filter_map(|direct| self.base_cost(direct.record, base));
        through.min().map(|cost| cost.max(STANDARD) + 4)
    }

    fn class_cost(&self, from: Type, to: Type) -> Option<u32> {
        self.base_cost(self.types.record(from)?, self.types.record(to)?)
    }

    /// `None` if `argument` cannot become a `parameter`.
    pub(super) fn cost(
        &mut self,
        argument: &Expr,
        parameter: Type,
        allows_user: bool,
    ) -> Option<Cost> {
        self.define_type(argument.ty);
        let Kind::Reference(referent, kind) = self.types.kind(parameter) else {
            return self.value_cost(argument, parameter, allows_user).map(Cost::by_value);
        };
        let is_const = self.types.innermost(referent).is_const;
        let is_turbo = self.is_turbo();
        // Only Turbo C++ freely bound a plain reference to a temporary.
        let to_temporary = |in_turbo| match (is_const || kind == Ref::Rvalue, is_turbo) {
            (true, _) => 0,
            (false, true) => in_turbo,
            (false, false) => LAX,
        };
        let is_same = self.types.made_const(argument.ty) == self.types.made_const(referent);
        let to_base = if is_same { Some(0) } else { self.class_cost(argument.ty, referent) };
        let amount = match to_base {
            Some(_)
                if kind == Ref::Rvalue
                    && !argument.is_rvalue()
                    && !self.types.is_function(referent) =>
            {
                return None;
            }
            Some(amount) if self.types.innermost(argument.ty).is_const && !is_const => amount + LAX,
            Some(amount) if !argument.is_rvalue() => amount,
            Some(amount) => amount + to_temporary(2),
            None => {
                let amount = self.value_cost(argument, referent.plain(), allows_user)?;
                let is_direct = self.reference_conversion(argument, referent).is_some();
                amount + if is_direct { 0 } else { to_temporary(500) }
            }
        };
        let passing =
            if kind == Ref::Rvalue { Passing::Moving } else { Passing::reference(is_const) };
        Some(Cost { amount, passing })
    }

    pub(in crate::front) fn converts(&mut self, argument: &Expr, parameter: Type) -> bool {
        self.cost(argument, parameter, true).is_some()
    }

    /// The type of an argument that is passed by value. Since Turbo C++, a string has become `const`.
    pub(super) fn argument_type(&mut self, argument: &Expr) -> Type {
        match self.types.element(argument.ty) {
            Some(letter) if !self.is_turbo() && self.literal_bytes(argument).is_some() => {
                self.types.pointer_to(letter.constant())
            }
            _ => self.value_type(argument),
        }
    }

    fn value_cost(&mut self, argument: &Expr, parameter: Type, allows_user: bool) -> Option<u32> {
        if let Some(class) = self.types.record(parameter) {
            self.define_class(class);
        }
        if let Node::Braces(elements) = &argument.node {
            return self.list_cost(elements, parameter);
        }
        if let Node::Overloads(overloads) = &argument.node
            && self.types.record(parameter).is_none()
        {
            let wanted = match self.types.kind(parameter) {
                Kind::Pointer(function, _) | Kind::MemberPointer(_, function) => function,
                _ => parameter,
            };
            return self.function_of_type(overloads, wanted, argument.span).map(|_| 0);
        }
        let from = self.argument_type(argument);
        if let Some(cost) = self.standard_cost(from, parameter, self.is_null(argument)) {
            // A string may still lose its `const`, as a second choice.
            let is_string = from != self.value_type(argument);
            return Some(if is_string && cost >= LAX { cost - LAX + 1 } else { cost });
        }
        if !allows_user {
            return None;
        }
        let by_constructor = self
            .types
            .record(parameter)
            .and_then(|class| self.converting_constructor(argument, class));
        let cost = by_constructor
            .map(|_| 0)
            .or_else(|| Some(self.conversion_function(argument, Some(parameter))?.1));
        cost.map(|cost| USER + cost)
    }

    pub(super) fn standard_cost(&self, from: Type, to: Type, is_null: bool) -> Option<u32> {
        let from = from.plain();
        let to = to.plain();
        Some(match (self.types.kind(from), self.types.kind(to)) {
            _ if from == to || from.is_error() || to.is_error() => 0,
            (Kind::Record(_), Kind::Record(_)) => self.class_cost(from, to)?,
            (Kind::Pointer(x, _), Kind::Pointer(y, _)) if is_null && x.is_void() && y.is_void() => {
                1
            }
            (_, Kind::Pointer(..) | Kind::MemberPointer(..)) if is_null => STANDARD + 200,
            _ if self.mixes_scoped_enum(from, to) => return None,
            (Kind::Int(_) | Kind::Enum(..), Kind::Enum(..)) => LAX,
            _ if self.types.is_arithmetic(from) && self.types.is_arithmetic(to) => {
                let promoted =
                    if from == Type::FLOAT { Type::DOUBLE } else { self.promoted_type(from) };
                if promoted == to { PROMOTION } else { STANDARD }
            }
            (Kind::Pointer(..) | Kind::MemberPointer(..), Kind::Int(Int::Bool)) => STANDARD + 900,
            (Kind::MemberPointer(base, x), Kind::MemberPointer(derived, y)) if x == y => {
                self.base_cost(derived, base)?
            }
            (Kind::Pointer(x, x_reach), Kind::Pointer(y, y_reach)) => {
                let pointee = if x.plain() == y.plain() {
                    0
                } else if y.is_void() {
                    if self.types.is_function(x) { LAX + 900 } else { STANDARD + 850 }
                } else if self.are_alike(x, y) {
                    STANDARD
                } else {
                    self.class_cost(x, y)?
                };
                let constness = if x.is_const && !y.is_const {
                    LAX
                } else {
                    u32::from(x.is_const != y.is_const)
                };
                pointee
                    + constness
                    + if x_reach > y_reach { LAX } else { 2 * u32::from(x_reach != y_reach) }
            }
            _ => return None,
        })
    }

    /// Whether a function can be called with this many arguments.
    pub(in crate::front) fn takes_count(&self, function: FunctionId, count: usize) -> bool {
        let Some(signature) = self.types.signature(self.tables.functions[function].ty) else {
            return false;
        };
        let has_default =
            || self.tables.declarations[function].defaults.get(count).is_some_and(Option::is_some);
        let is_pack = |ty: &Type| self.types.repeated(*ty).is_some();
        if let Some(first) = signature.parameters.iter().position(is_pack) {
            return count >= first || has_default();
        }
        match count.cmp(&signature.parameters.len()) {
            std::cmp::Ordering::Less => has_default(),
            std::cmp::Ordering::Equal => true,
            std::cmp::Ordering::Greater => signature.is_variadic,
        }
    }

    fn candidate(
        &mut self,
        function: FunctionId,
        given: Given<'_>,
        span: Span,
    ) -> Option<Candidate> {
        if !self.takes_count(function, given.arguments.len()) {
            return None;
        }
        let function = self.instance_for_call(function, given, span)?;
        let signature = self.types.signature(self.tables.functions[function].ty)?;
        let mut costs = Vec::with_capacity(given.arguments.len() + 1);
        if let Some(object) = given.object {
            let amount = if object.ty.is_const && !signature.is_const { LAX } else { 0 };
            costs.push(match signature.qualifier {
                _ if self.tables.declarations[function].role == Role::Plain => Cost::by_value(0),
                Some(Ref::Rvalue) if !object.is_rvalue() => return None,
                Some(Ref::Rvalue) => Cost { amount, passing: Passing::Moving },
                Some(Ref::Lvalue) if object.is_rvalue() && !signature.is_const => return None,
                _ => Cost { amount, passing: Passing::reference(signature.is_const) },
            });
        }
        for (index, argument) in given.arguments.iter().enumerate() {
            costs.push(match signature.parameters.get(index) {
                Some(&parameter) => {
                    self.cost(argument, parameter, given.allows_user_conversions)?
                }
                None => Cost::by_value(ELLIPSIS),
            });
        }
        Some(Candidate { function, costs })
    }

    pub(super) fn candidates(
        &mut self,
        functions: &[FunctionId],
        given: Given<'_>,
        span: Span,
    ) -> Vec<Candidate> {
        self.tokens_parsed += functions.len();
        let mut found: Vec<Candidate> = functions
            .iter()
            .filter_map(|&function| self.candidate(function, given, span))
            .collect();
        found.retain(|candidate| !(self.report.in_trial() && candidate.is_lax()));
        found
    }

    fn decide(&mut self, candidates: &[Candidate], span: Span) -> Option<FunctionId> {
        let (best, rival) = self.best(candidates)?;
        if let Some(rival) = rival {
            let [first, second] = [best, rival].map(|function| self.heading(function));
            if first == second {
                self.report
                    .error(span, format!("two templates suit this call of `{first}` equally well"))
                    .note(self.tables.functions[best].span, "this is one")
                    .note(self.tables.functions[rival].span, "this is the other");
            } else {
                let message = format!("this call suits both `{first}` and `{second}`");
                self.report.error(span, message).help("cast an argument to say which is meant");
            }
        }
        Some(best)
    }

    /// Picks the function for a call. If none suits, it reports why.
    pub(super) fn choose(
        &mut self,
        functions: &[FunctionId],
        given: Given<'_>,
        span: Span,
    ) -> Option<FunctionId> {
        if let Some(&first) =
            functions.first().filter(|_| self.unit.is_cplusplus && given.object.is_none())
            && !self.report.in_trial()
            && !functions.iter().any(|&function| self.takes_count(function, given.arguments.len()))
        {
            // The program may overload a function of a header that it forgot.
            self.want(self.tables.declarations[first].name, span, Usage::Called);
        }
        if let [only] = *functions
            && !self.is_template(only)
            && !self.report.in_trial()
        {
            return Some(only);
        }
        let mut candidates = self.candidates(functions, given, span);
        // The program's own `gotoxy(short, short)` is chosen even if the library's suits better.
        let is_own = |candidate: &Candidate| {
            !self.tables.functions[candidate.function].is_library && candidate.is_direct()
        };
        if !self.in_library()
            && candidates.iter().any(|candidate| {
                is_own(candidate)
                    && Some(candidate.function) != self.context.function
                    && self.tables.declarations[candidate.function].instance_of.is_none()
            })
        {
            candidates.retain(|&Candidate { function, .. }| {
                !self.tables.functions[function].is_library
                    || self.tables.declarations[function].instance_of.is_some()
            });
        }
        if let Some(best) = self.decide(&candidates, span) {
            return Some(best);
        }
        if self.report.in_trial() {
            self.report.fail_trial();
            return None;
        }
        // None suits. Checking the call against the one with this many parameters gives the
        // clearest error, and may even accept it.
        let is_real = |function: &&FunctionId| {
            !self.is_template(**function) && !self.tables.declarations[**function].is_implicit
        };
        let mut by_count = functions
            .iter()
            .filter(is_real)
            .filter(|&&function| self.takes_count(function, given.arguments.len()));
        if let (Some(&only), None) = (by_count.next(), by_count.next())
            && !(self.tables.functions[only].is_library
                && self.heading(only).contains("__")
                && self.is_users(span))
        {
            return Some(only);
        }
        self.refuse_call(functions, given.arguments, span);
        None
    }

    fn refuse_call(&mut self, functions: &[FunctionId], arguments: &[Expr], span: Span) {
        let Some(&first) = functions.first() else { return };
        let types: Vec<Type> =
            arguments.iter().map(|argument| self.argument_type(argument).plain()).collect();
        let list = types.iter().map(|&ty| self.describe(ty)).collect::<Vec<_>>().join(", ");
        let name = self.name(self.tables.declarations[first].name);
        let text = match (self.tables.declarations[first].role, arguments) {
            (Role::Constructor, []) => {
                format!("`{name}` has no constructor that takes no arguments")
            }
            (Role::Constructor, _) => format!("`{name}` has no constructor that takes ({list})"),
            _ => format!("there is no `{name}` that takes ({list})"),
        };
        let written =
            functions.iter().filter(|&&function| !self.tables.declarations[function].is_implicit);
        let known: Vec<String> = written
            .take(4)
            .map(|&function| format!("there is `{}`", self.heading(function)))
            .collect();
        let needs_one_type =
            functions.iter().any(|&function| self.needs_one_type(function, &types));
        let advice = needs_one_type
            .then(|| format!("give them one type, or choose it, as in `{name}<double>(...)`"));
        let message = self.report.error(span, text);
        for line in known.into_iter().filter(|line| !line.contains("__")).chain(advice) {
            message.help(line);
        }
    }

    /// A function's name and parameters.
    pub(in crate::front) fn heading(&self, function: FunctionId) -> String {
        let parameters = self
            .types
            .signature(self.tables.functions[function].ty)
            .map(|signature| signature.parameters.clone())
            .unwrap_or_default();
        let list: Vec<String> = parameters.into_iter().map(|ty| self.describe(ty)).collect();
        format!("{}({})", self.public_name(function), list.join(", "))
    }

    /// The member of the first operand or the free function that suits the operands best.
    pub(in crate::front) fn choose_operator(
        &mut self,
        name: Symbol,
        operands: &[Expr],
        span: Span,
    ) -> Option<FunctionId> {
        let members = self
            .types
            .record(operands[0].ty)
            .and_then(|class| self.member_entry(class, name, span));
        let members = match members.map(|entry| entry.entity) {
            Some(Entity::Functions(functions)) => functions,
            _ => Vec::new(),
        };
        let mut candidates = self.candidates(
            &members,
            Given { object: operands.first(), ..Given::plain(&operands[1..]) },
            span,
        );
        let has_object = operands.iter().any(|operand| self.types.record(operand.ty).is_some());
        let given = Given { allows_user_conversions: has_object, ..Given::plain(operands) };
        let functions = self.operators_for(name, operands);
        let mut free = self.candidates(&functions, given, span);
        // An operator on two enums is the built-in one, unless a function takes exactly those
        // types.
        free.retain(|candidate| has_object || candidate.is_direct());
        candidates.extend(free);
        self.decide(&candidates, span)
    }

    /// The one of some functions that has this type.
    pub(in crate::front) fn function_of_type(
        &mut self,
        overloads: &Overloads,
        wanted: Type,
        span: Span,
    ) -> Option<FunctionId> {
        let Overloads { functions, template_arguments, .. } = overloads;
        let signature = self.types.signature(wanted)?;
        let mut found = None;
        for &function in functions {
            let Some(function) =
                self.instance_of_type(function, Some(wanted), template_arguments, span)
            else {
                continue;
            };
            let suits = self
                .types
                .signature(self.tables.functions[function].ty)
                .is_some_and(|other| other.takes_the_same(&signature));
            if suits
                && found.is_none_or(|found| {
                    self.goes_before(function, found, signature.parameters.len())
                })
            {
                found = Some(function);
            }
        }
        found
    }
}
