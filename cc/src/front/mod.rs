//! The front end: the tokens of each unit to a checked tree, for C and C++ alike.
//!
//! C cannot be parsed without knowing which names are types, so this is one pass with two halves.
//! `parse` follows the grammar, and hands each construct to `check`, which gives it its meaning.
//! The bodies of member functions, templates and the library's functions are skipped where they
//! stand, and parsed at the end of the unit if they are needed.

mod check;
mod model;
mod parse;
mod scope;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::catalogue::Wanted;
use crate::model::Model;
use crate::names::Symbol;
use crate::preprocess::{Dialect, Unit};
use crate::records::RawRecord;
use crate::report::Report;
use crate::source::Span;
use crate::survey::{Definition, Survey};
use crate::tree::{Binding, Function, FunctionId, Global, GlobalId, Module};
use crate::types::{Part, RecordId, Type, Types};
use crate::workspace::Workspace;
use model::{Class, Context, Declaration, Field, Template};
use scope::{Scope, ScopeId, ScopeKind};

/// A syntax error that has been reported already.
struct Failed;

type Parsed<T> = Result<T, Failed>;

/// What a unit needs of headers that it does not include.
#[derive(Default)]
pub(crate) struct Needs {
    /// The names that it uses and does not declare.
    pub(crate) wanted: Vec<(Wanted, Span)>,
    /// The names that it does declare.
    pub(crate) declared: FxHashSet<Symbol>,
}

pub(crate) struct Front<'a, 'w> {
    workspace: &'a mut Workspace<'w>,
    report: &'a mut Report,
    survey: &'a Survey,
    model: Model,

    types: Types,
    functions: Vec<Function>,
    globals: Vec<Global>,
    /// What only the front end needs to know of each function and record.
    declarations: Vec<Declaration>,
    classes: Vec<Class>,
    templates: Vec<Template>,
    scopes: Vec<Scope>,
    /// The values of C++ constants.
    constants: FxHashMap<GlobalId, i64>,
    /// The global arrays that were defined with no size, and got one element for it, each with the
    /// type that it was given.
    open_arrays: FxHashMap<GlobalId, Type>,
    hooks: [Vec<(u32, FunctionId)>; 2],
    bindings: u32,
    tokens_parsed: usize,
    instances: usize,
    pub(crate) raw_records: Vec<RawRecord>,

    // This field and those below are about the unit that is being read.
    unit: Unit,
    is_cplusplus: bool,
    /// The index of the next token.
    at: usize,
    depth: usize,
    /// A `>` ends the arguments of a template here.
    in_template_arguments: bool,
    half_closed: Option<usize>,
    in_extern_c: bool,
    /// True inside `sizeof`, whose operand is checked but never run.
    is_unevaluated: bool,
    /// The library's names lie in a scope outside the program's, so the program's hide them.
    library_scope: ScopeId,
    file_scope: ScopeId,
    scope: ScopeId,
    context: Context,
    /// Functions that are needed, and may have no body yet.
    needed: Vec<FunctionId>,
    /// Where the unit defines each function. It is worked out only when one is called before it is
    /// declared.
    definitions: Option<FxHashMap<Symbol, Definition>>,
    /// The library's functions that the unit calls without their header.
    forgotten: FxHashSet<Symbol>,
    library_names: Option<Vec<Symbol>>,
    /// The globals that only `extern` declarations inside functions have named so far.
    block_externs: FxHashMap<Symbol, GlobalId>,
    /// The functions outside classes, by scope, name, and the first of the user's classes that they take.
    by_class: FxHashMap<(ScopeId, Symbol, Option<RecordId>), Vec<FunctionId>>,
    needs: Needs,
}

impl<'a, 'w> Front<'a, 'w> {
    pub(crate) fn new(
        workspace: &'a mut Workspace<'w>,
        report: &'a mut Report,
        survey: &'a Survey,
        model: Model,
    ) -> Self {
        let (functions, globals, declarations, classes, templates, scopes, constants, hooks) =
            Default::default();
        let (unit, context, needed, definitions, forgotten, library_names, by_class, needs) =
            Default::default();
        Self {
            workspace,
            report,
            survey,
            model,
            types: Types::new(model),
            functions,
            globals,
            declarations,
            classes,
            templates,
            scopes,
            constants,
            open_arrays: FxHashMap::default(),
            hooks,
            bindings: 0,
            tokens_parsed: 0,
            instances: 0,
            raw_records: Vec::new(),
            unit,
            is_cplusplus: false,
            at: 0,
            depth: 0,
            in_template_arguments: false,
            half_closed: None,
            in_extern_c: false,
            is_unevaluated: false,
            library_scope: ScopeId(0),
            file_scope: ScopeId(0),
            scope: ScopeId(0),
            context,
            needed,
            definitions,
            forgotten,
            library_names,
            block_externs: FxHashMap::default(),
            by_class,
            needs,
        }
    }

    /// Reads one unit. `forgotten` names what it uses without including the header.
    pub(crate) fn read(
        &mut self,
        unit: Unit,
        dialect: Dialect,
        forgotten: FxHashSet<Symbol>,
    ) -> Needs {
        (self.unit, self.is_cplusplus, self.forgotten) = (unit, dialect.is_cplusplus, forgotten);
        (self.at, self.definitions) = (0, None);
        self.block_externs.clear();
        self.templates.iter_mut().for_each(Template::retire);
        self.library_scope = self.new_scope(None, ScopeKind::File);
        self.file_scope = self.new_scope(Some(self.library_scope), ScopeKind::File);
        self.scope = self.library_scope;
        self.declare_built_ins();
        self.translation_unit();
        self.scope = self.file_scope;
        self.register_entry_points();
        self.finish_needed_functions();
        std::mem::take(&mut self.needs)
    }

    pub(crate) fn into_module(mut self) -> Module {
        self.warn_of_missing_results();
        if self.workspace.for_stepping {
            self.list_parts();
        }
        let virtual_tables = self.virtual_tables();
        let Self { types, functions, globals, hooks: [at_startup, at_exit], .. } = self;
        Module { types, functions, globals, at_startup, at_exit, virtual_tables }
    }

    /// Those that serve a virtual base are left out, since its place is not fixed.
    fn virtual_tables(&self) -> Vec<(GlobalId, Type, u32)> {
        let mut found = Vec::new();
        for class in &self.classes {
            for (path, table) in class
                .tables
                .iter()
                .flatten()
                .filter(|(path, _)| path.iter().all(|base| !base.is_virtual))
            {
                let served = path.last().map_or(class, |base| &self.classes[base.record]);
                let start: u32 = path.iter().map(|base| base.offset).sum();
                found.push((*table, class.ty, start + served.table_pointer.unwrap_or(0)));
            }
        }
        found
    }

    /// Tells each record of its bases and fields. The library's private ones are left out.
    fn list_parts(&mut self) {
        for (index, class) in self.classes.iter().enumerate() {
            let plain = class.bases.iter().filter(|base| !base.is_virtual);
            let bases = plain
                .map(|base| (base.record, base.offset))
                .chain(class.virtual_bases.iter().copied());
            let bases = bases.map(|(base, offset)| Part {
                name: Symbol::NONE,
                ty: self.classes[base].ty,
                offset,
                bits: None,
            });
            let is_shown = |field: &&Field| match self.name(field.name) {
                "" => field.bits.is_none(),
                name => self.is_users(field.span) || !name.starts_with('_'),
            };
            let fields = class.fields.iter().filter(is_shown).map(|field| Part {
                name: field.name,
                ty: field.ty,
                offset: field.offset,
                bits: field.bits.map(|bits| (bits.shift, bits.width)),
            });
            self.types.records[index].parts = bases.chain(fields).collect();
            self.types.records[index].table_pointer = class.table_pointer;
        }
    }

    fn name(&self, symbol: Symbol) -> &str {
        &self.workspace.names[symbol]
    }

    fn symbol(&mut self, text: &str) -> Symbol {
        self.workspace.names.intern(text)
    }

    fn describe(&self, ty: Type) -> String {
        self.types.describe(ty, &self.workspace.names)
    }

    fn text(&self, span: Span) -> String {
        self.workspace.sources.text(span).chars().take(60).collect()
    }

    fn is_users(&self, span: Span) -> bool {
        self.workspace.sources.is_users(span)
    }

    /// Notes that the user wrote something that Turbo C++ 3.0 did not have.
    fn modern(&mut self, span: Span, feature: &str) {
        if self.is_users(span) {
            self.report.note_modern(span, feature);
        }
    }

    fn binding(&mut self) -> Binding {
        self.bindings += 1;
        Binding(self.bindings)
    }
}
