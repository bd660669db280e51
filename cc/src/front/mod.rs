//! The front end: the tokens of each unit to a checked tree, for C and C++ alike.
//!
//! C cannot be parsed without knowing which names are types, so this is one pass with two halves.
//! `parse` follows the grammar, and hands each construct to `check`, which gives it its meaning.
//! The bodies of member functions, templates and the library's functions are skipped where they
//! stand, and parsed at the end of the unit if they are needed.

mod check;
mod cursor;
mod items;
mod namespaces;
mod origin;
mod parse;
mod scope;
mod tables;
mod templates;
mod unit;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::literal::Number;
use crate::model::Model;
use crate::names::Symbol;
use crate::preprocess::{Dialect, Preprocessed};
use crate::records::RawRecord;
use crate::report::Report;
use crate::source::Span;
use crate::survey::Survey;
use crate::tree::{Binding, Module};
use crate::types::{Part, Type, Types};
use crate::workspace::Workspace;
use cursor::Cursor;
use items::{Context, Field};
use scope::{ScopeId, ScopeKind};
use tables::Tables;
pub(crate) use unit::Needs;
use unit::Unit;

/// A syntax error that has been reported already.
struct Failed;

type Parsed<T> = Result<T, Failed>;

/// It reads a [`Unit`] at a time through the [`Cursor`], and adds what it finds to the [`Tables`].
pub(crate) struct Front<'a, 'w> {
    workspace: &'a mut Workspace<'w>,
    report: &'a mut Report,
    survey: &'a Survey,
    model: Model,

    types: Types,
    tables: Tables,
    unit: Unit,
    cursor: Cursor,
    /// The scope that the cursor is in.
    scope: ScopeId,
    /// The function that the cursor is in.
    context: Context,

    /// What the attempt has used of [`limits::PARSED_TOKENS`](crate::limits::PARSED_TOKENS).
    tokens_parsed: usize,
    /// Worked out only when a name is misspelt.
    library_names: Option<Vec<Symbol>>,
    /// The values of the numbers that have been met.
    numbers: FxHashMap<Symbol, Number>,
}

impl<'a, 'w> Front<'a, 'w> {
    pub(crate) fn new(
        workspace: &'a mut Workspace<'w>,
        report: &'a mut Report,
        survey: &'a Survey,
        model: Model,
    ) -> Self {
        Self {
            workspace,
            report,
            survey,
            model,
            types: Types::new(model),
            tables: Tables::default(),
            unit: Unit::default(),
            cursor: Cursor::default(),
            scope: ScopeId::default(),
            context: Context::default(),
            tokens_parsed: 0,
            library_names: None,
            numbers: FxHashMap::default(),
        }
    }

    /// Reads one unit. `forgotten` names what it uses without including the header.
    pub(crate) fn read(
        &mut self,
        mut source: Preprocessed,
        dialect: Dialect,
        forgotten: FxHashSet<Symbol>,
    ) -> Needs {
        let library_scope = self.tables.new_scope(None, ScopeKind::File);
        let file_scope = self.tables.new_scope(Some(library_scope), ScopeKind::File);
        let std = self.symbol("std");
        let std_scope = self.tables.new_scope(Some(file_scope), ScopeKind::Namespace(std));
        self.tables.scopes[library_scope].is_library = true;
        self.cursor = Cursor::new(std::mem::take(&mut source.tokens));
        self.unit = Unit {
            needs: Needs { wanted: Vec::new(), declared: std::mem::take(&mut source.declared) },
            source,
            is_cplusplus: dialect.is_cplusplus,
            library_scope,
            file_scope,
            std_scope,
            forgotten,
            ..Unit::default()
        };
        self.scope = library_scope;
        self.declare_built_ins();
        self.translation_unit();
        self.scope = file_scope;
        self.register_entry_points();
        self.finish_needed_functions();
        // The next unit can use this memory. Only a class of C++ may still be asked for a member.
        for scope in &mut self.tables.scopes[library_scope.0 as usize..] {
            let is_struct = matches!(scope.kind, ScopeKind::Class(_)) && !dialect.is_cplusplus;
            if is_struct || scope.kind.is_namespace() {
                scope.names = FxHashMap::default();
            }
        }
        std::mem::take(&mut self.unit.needs)
    }

    pub(crate) fn tokens_parsed(&self) -> usize {
        self.tokens_parsed
    }

    pub(crate) fn take_raw_records(&mut self) -> Vec<RawRecord> {
        std::mem::take(&mut self.tables.raw_records)
    }

    pub(crate) fn into_module(mut self) -> Module {
        self.warn_of_missing_results();
        if self.workspace.for_stepping {
            self.list_parts();
        }
        let virtual_tables = self.tables.virtual_tables();
        let table_owners = self.table_owners();
        self.mark_noexcept_functions();
        let Tables { functions, globals, at_startup, at_exit, runtime_types, .. } = self.tables;
        Module {
            types: self.types,
            functions,
            globals,
            at_startup,
            at_exit,
            virtual_tables,
            runtime_types: runtime_types.all,
            table_owners,
        }
    }

    /// Tells each record of its bases and fields.
    fn list_parts(&mut self) {
        for (index, class) in self.tables.classes.iter().enumerate() {
            let plain = class.bases.iter().filter(|base| !base.is_virtual);
            let bases = plain
                .map(|base| (base.record, base.offset))
                .chain(class.virtual_bases.iter().copied());
            let bases = bases.map(|(base, offset)| Part {
                name: Symbol::NONE,
                ty: self.tables.classes[base].ty,
                offset,
                bits: None,
                is_internal: false,
            });
            let is_shown = |field: &&Field| field.name != Symbol::NONE || field.bits.is_none();
            let fields = class.fields.iter().filter(is_shown).map(|field| Part {
                name: field.name,
                ty: field.ty,
                offset: field.offset,
                bits: field.bits.map(|bits| (bits.shift, bits.width)),
                is_internal: !self.is_users(field.span) && self.name(field.name).starts_with('_'),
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
        self.tables.bindings += 1;
        Binding(self.tables.bindings)
    }
}
