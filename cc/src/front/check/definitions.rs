//! Giving a declared variable or a compound literal its initialiser and its destructor.

use super::variables::NewVariable;
use crate::front::items::{Declarator, Initializer, Specifiers, StorageClass};
use crate::front::scope::{Entity, ScopeId};
use crate::front::{Front, Parsed};
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Expr, Global, GlobalId, Local, LocalId, Node, Stmt, Storage};
use crate::types::{Kind, Type};

/// The name of the global that holds one.
const COMPOUND_LITERAL: &str = "a compound literal";

impl Front<'_, '_> {
    /// Reads an initialiser before its variable is declared. Outside a function it comes with the
    /// temporaries that it has made, for the function that will run it.
    pub(in crate::front) fn read_ahead(
        &mut self,
        specifiers: &Specifiers,
        read: impl FnOnce(&mut Self) -> Parsed<Initializer>,
    ) -> Parsed<(Initializer, Vec<Local>)> {
        if self.context.function.is_some() {
            let is_static = specifiers.storage == StorageClass::Static;
            let initializer = if is_static { self.read_static(read) } else { read(self) };
            return Ok((initializer?, Vec::new()));
        }
        let outer = std::mem::take(&mut self.context);
        let is_own = specifiers.storage == StorageClass::Static && self.open_class().is_none();
        self.context.shared_key =
            (specifiers.is_inline && !is_own).then_some(self.tables.scopes[self.scope].key);
        let initializer = self.read_static(read);
        let locals = std::mem::replace(&mut self.context, outer).locals;
        Ok((initializer?, locals))
    }

    /// Defines a variable with what [`read_ahead`](Self::read_ahead) gave.
    pub(super) fn define_read_ahead(
        &mut self,
        variable: NewVariable,
        initializer: Initializer,
        locals: Vec<Local>,
        out: &mut Vec<Stmt>,
    ) {
        // An error has been reported, and there is nothing to skip.
        let _ = self.define_variable(variable, out, |this| {
            this.context.locals.extend(locals);
            Ok(initializer)
        });
    }

    /// Declares and defines a variable, which may be `auto`, and gives it as an operand.
    pub(in crate::front) fn variable_read_ahead(
        &mut self,
        specifiers: &Specifiers,
        mut declarator: Declarator,
        mut initializer: Initializer,
        locals: Vec<Local>,
        out: &mut Vec<Stmt>,
    ) -> Expr {
        let span = declarator.span;
        if self.has_auto(declarator.ty) {
            declarator.ty = self.variable_type(declarator.ty, &mut initializer, span);
        }
        let mut specifiers = *specifiers;
        if declarator.name == Symbol::NONE && self.context.function.is_none() {
            specifiers.storage = StorageClass::Static;
        }
        let Some(variable) = self.declare_variable(&specifiers, declarator, true, out) else {
            return Expr::error(span);
        };
        let place = variable.place.clone();
        let is_reference = self.types.referent(variable.ty).is_some();
        self.define_read_ahead(variable, initializer, locals, out);
        if is_reference { self.deref(place, span) } else { place }
    }

    /// The same for a local that the compiler gives a value.
    pub(in crate::front) fn given_variable(
        &mut self,
        specifiers: &Specifiers,
        declarator: Declarator,
        initializer: Initializer,
        out: &mut Vec<Stmt>,
    ) -> Expr {
        self.variable_read_ahead(specifiers, declarator, initializer, Vec::new(), out)
    }

    /// Reads a variable's initialiser, and does what it says.
    pub(in crate::front) fn define_variable(
        &mut self,
        variable: NewVariable,
        out: &mut Vec<Stmt>,
        read: impl FnOnce(&mut Self) -> Parsed<Initializer>,
    ) -> Parsed<()> {
        let span = variable.place.span;
        let Node::Global(global) = variable.place.node else {
            let initializer = read(self)?;
            self.define_local(variable, initializer, out);
            return Ok(());
        };
        if self.tables.globals[global].owner.is_some() {
            let initializer = self.read_static(read)?;
            let steps = self.initialize_global(global, &variable, initializer)?;
            if !steps.is_empty() || self.has_destructor(variable.ty) {
                out.push(self.build_once(global, steps, span)?);
            }
            return Ok(());
        }
        let full_name = format!("the start of {}", self.tables.globals[global].full_name);
        let mut is_needed = false;
        let constructor = self.hidden_function(full_name, span, |this, out| {
            let initializer = this.read_static(read)?;
            out.extend(this.initialize_global(global, &variable, initializer)?);
            out.extend(this.arrange_destruction(
                global,
                Expr::constant(1, Type::INT, span),
                span,
            )?);
            is_needed = !out.is_empty();
            Ok(())
        })?;
        self.tables.globals[global].constructor = is_needed.then_some(constructor);
        Ok(())
    }

    fn read_static(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<Initializer>,
    ) -> Parsed<Initializer> {
        let outer = std::mem::replace(&mut self.context.is_in_static_initializer, true);
        let initializer = read(self);
        self.context.is_in_static_initializer = outer;
        initializer
    }

    /// The value of a C++ constant that these steps initialise. They are given that value too.
    fn constant_value(&mut self, ty: Type, steps: &mut [Expr]) -> Option<i64> {
        match steps {
            [Expr { node: Node::Initialize(_, value), .. }]
                if self.unit.is_cplusplus && ty.is_const && self.types.is_arithmetic(ty) =>
            {
                **value = self.folded(value.take());
                value.as_constant()
            }
            _ => None,
        }
    }

    /// Stores the constant steps of a global's initialiser for the linker, and returns those that
    /// must run at start-up.
    fn initialize_global(
        &mut self,
        global: GlobalId,
        variable: &NewVariable,
        initializer: Initializer,
    ) -> Parsed<Vec<Stmt>> {
        let (ty, mut steps) = self.initialization(variable.place.clone(), variable.ty, initializer);
        let is_reference = self.types.referent(ty).is_some() || self.listed_type(ty).is_some();
        let (mut home, mut ending) = (None, None);
        let lasting = |this: &mut Self, local: LocalId| {
            let Local { ty, span, .. } = this.context.locals[local];
            home.insert(this.hidden_global("a lasting temporary", ty, span, Storage::Zeroed))
                .1
                .clone()
        };
        if let Some(extended) = steps
            .first_mut()
            .filter(|_| is_reference)
            .and_then(|step| self.extend_temporary(step, lasting))
            && let Some((temporary, home)) = home
        {
            let span = home.span;
            steps.insert(0, self.initialize_scalar(home, extended.value));
            if self.has_standard_lifetime(global) {
                // It is the program's, as the reference is.
                self.tables.globals[temporary].is_library = false;
                let is_built = Expr::constant(1, Type::INT, span);
                ending = self.arrange_destruction(temporary, is_built, span)?;
            }
        }
        self.tables.globals[global].ty = self.types.stored(ty);
        if let Some(value) = self.constant_value(ty, &mut steps) {
            self.tables.constants.insert(global, value);
        }
        let rest = self.set_up(global, steps);
        Ok(rest.into_iter().map(Stmt::Expr).chain(ending).collect())
    }

    /// Gives the linker the constant `steps` of a global, and returns the others.
    fn set_up(&mut self, global: GlobalId, mut steps: Vec<Expr>) -> Vec<Expr> {
        let is_clear = |step: &Expr| matches!(step.node, Node::Clear(_));
        // A global starts as zeros. A later clearing undoes earlier steps, so all must keep their order.
        let leading = steps.iter().take_while(|step| is_clear(step)).count();
        steps.drain(..leading);
        let needs_order = !self.unit.is_cplusplus && steps.iter().any(is_clear);
        steps.retain(|step| needs_order || !is_clear(step));
        if !self.unit.is_cplusplus
            && let Some(first) = steps.iter().find(|step| !self.counts_as_constant(step))
            && !first.ty.is_error()
        {
            self.report.warning(
                first.span,
                "in C, the first value of a global or static variable must be a constant",
            );
        }
        let (setup, rest) =
            steps.into_iter().partition(|step| !needs_order && self.is_static(step));
        self.tables.globals[global].setup = setup;
        rest
    }

    /// Whether the program's compiler took it for a constant, though it may be worked out at start-up
    /// here. gcc can read a literal or a `const` variable.
    fn counts_as_constant(&self, expr: &Expr) -> bool {
        match &expr.node {
            _ if self.is_static(expr) => true,
            Node::Clear(_) => true,
            Node::Initialize(_, a) | Node::Convert(a) | Node::Member(a, _) => {
                self.counts_as_constant(a)
            }
            Node::Binary(_, a, b) | Node::Index(a, b, _) => {
                self.counts_as_constant(a) && self.counts_as_constant(b)
            }
            &Node::Global(global) => {
                let Global { full_name, ty, storage, .. } = &self.tables.globals[global];
                let is_fixed = *storage == Storage::Literal || self.types.innermost(*ty).is_const;
                full_name == COMPOUND_LITERAL || (is_fixed && !self.is_turbo())
            }
            _ => false,
        }
    }

    /// Whether an expression needs nothing but the addresses that the linker gives out.
    fn is_static(&self, expr: &Expr) -> bool {
        let is_fixed = |place: &Expr| {
            let mut is_constant = true;
            place.walk(&mut |part| {
                is_constant &= matches!(
                    part.node,
                    Node::Global(_)
                        | Node::Member(..)
                        | Node::BitField(..)
                        | Node::Index(..)
                        | Node::Constant(_)
                ) && (part.as_constant().is_some()
                    || std::ptr::eq(part, place)
                    || self.types.scalar(part.ty).is_none())
            });
            is_constant
        };
        match &expr.node {
            Node::Constant(_) | Node::Extended(_) | Node::Function(_) | Node::Bound(_) => true,
            Node::Initialize(place, value) => {
                is_fixed(place) && (self.is_static(value) || self.literal_bytes(value).is_some())
            }
            Node::AddressOf(place) => is_fixed(place),
            Node::Convert(a) => self.is_static(a),
            Node::Binary(_, a, b) | Node::Let(_, a, b) => self.is_static(a) && self.is_static(b),
            _ => false,
        }
    }

    fn define_local(
        &mut self,
        variable: NewVariable,
        initializer: Initializer,
        out: &mut Vec<Stmt>,
    ) {
        let is_list = matches!(initializer, Initializer::List(..));
        let is_variable_array = matches!(self.types.kind(variable.ty), Kind::VariableArray(..));
        let (ty, mut steps) = match initializer {
            Initializer::List(..) | Initializer::Value(_) if is_variable_array => {
                (variable.ty, self.fill_variable_array(variable.place.clone(), initializer))
            }
            _ => self.initialization(variable.place.clone(), variable.ty, initializer),
        };
        let mut place = variable.place;
        let span = place.span;

        if !steps.is_empty() {
            self.context.last_initialized = Some((variable.scope, place.span));
        }
        if let Node::Local(local) = place.node {
            if let Some(value) = self.constant_value(ty, &mut steps) {
                self.context.constants.insert(local, value);
            }
            if variable.is_constexpr {
                self.context.constexpr_steps.insert(local, steps.clone());
            }
            if ty != variable.ty {
                place.ty = ty;
                self.complete_local(local, &place, variable.scope, variable.name);
            }
        }
        let varies = |step: &Expr| matches!(&step.node, Node::Initialize(_, value) if !self.is_static(value) && self.literal_bytes(value).is_none());
        if is_list
            && !self.unit.is_cplusplus
            && self.types.scalar(ty).is_none()
            && steps.iter().any(varies)
        {
            self.modern(place.span, "variables in the initialiser of an array or a struct in C");
        }
        // Turbo C++ kept the temporaries of any initialiser to the end of the block.
        let keeps_temporaries = self.model.is_16_bit();
        for mut step in steps {
            if self.keeps_alive(ty, &step)
                && let Some(kept) =
                    self.extend_temporary(&mut step, |this, local| this.local(local, span))
            {
                out.push(Stmt::Expr(
                    self.initialize_scalar(self.local(kept.local, span), kept.value),
                ));
                out.extend(kept.cleanup.map(Stmt::Defer));
            }
            out.push(if keeps_temporaries { Stmt::Initialize(step) } else { Stmt::Expr(step) });
        }
        out.extend(self.destroy(place).map(Stmt::Defer));
    }

    /// Gives an array the length of its initialiser.
    fn complete_local(&mut self, local: LocalId, place: &Expr, scope: ScopeId, name: Symbol) {
        self.context.locals[local].ty = place.ty;
        self.bind(
            scope,
            name,
            Entity::Variable {
                place: place.clone(),
                is_reference: false,
                function: self.context.function,
            },
            place.span,
        );
    }

    /// In the initialiser of a global or static variable it lasts for the whole run, and elsewhere
    /// to the end of its block.
    pub(in crate::front) fn compound_literal(
        &mut self,
        ty: Type,
        list: Initializer,
        span: Span,
    ) -> Expr {
        let mut place = if self.context.is_in_static_initializer {
            self.hidden_global(COMPOUND_LITERAL, ty, span, Storage::Initialized).1
        } else {
            let local = self.new_local(Symbol::NONE, ty, span);
            self.context.locals[local].is_addressed = true;
            self.local(local, span)
        };
        let (ty, mut steps) = self.initialization(place.clone(), ty, list);
        place.ty = ty;
        match place.node {
            Node::Global(global) => {
                self.tables.globals[global].ty = ty;
                steps = self.set_up(global, steps);
            }
            Node::Local(local) => self.context.locals[local].ty = ty,
            _ => {}
        }
        if !self.require_complete(ty, span) {
            return Expr::error(span);
        }
        if steps.is_empty() {
            return place;
        }
        steps.push(self.address_of(place));
        self.deref(Expr::sequence(steps, span), span)
    }
}
