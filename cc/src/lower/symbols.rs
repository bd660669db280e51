//! The parts of a debugger's tables that do not depend on the code: files, types, functions and
//! globals. The emitter adds the statements and locals.

use rustc_hash::FxHashMap;

use super::data::Data;
use crate::link::Linked;
use crate::names::{Names, Symbol};
use crate::source::{SourceMap, Span};
use crate::symbols::{Field, Function, Home, Shape, Symbols, TypeInfo, Variable};
use crate::tree::{FunctionId, Module, Storage};
use crate::types::{Int, Kind, Type, Types};

/// [`Symbols`] while they are being made.
pub(super) struct SymbolTables<'a> {
    pub(super) symbols: Symbols,
    pub(super) names: &'a Names,
    /// The place of each of the user's functions in the table of them.
    pub(super) functions: FxHashMap<FunctionId, usize>,
    pub(super) sources: &'a SourceMap,
}

impl<'a> SymbolTables<'a> {
    pub(super) fn new(module: &Module, names: &'a Names, sources: &'a SourceMap) -> Self {
        let types = module.types.all().map(|ty| describe(ty, &module.types, names)).collect();
        let files = sources.users_files().map(|file| file.source.clone()).collect();
        let symbols = Symbols { files, types, ..Symbols::default() };
        let mut tables = Self { symbols, names, functions: FxHashMap::default(), sources };
        for (id, function) in (0..).map(FunctionId).zip(&module.functions) {
            let Some(body) = &function.body else { continue };
            let (Some((file, first)), Some((last_file, last))) =
                (tables.line_of(function.span), tables.line_of(body.closing_brace))
            else {
                continue;
            };
            tables.functions.insert(id, tables.symbols.functions.len());
            tables.symbols.functions.push(Function {
                name: function.full_name.clone(),
                file: last_file,
                lines: if file == last_file { first.min(last) } else { last }..=last,
                parameters: 0,
                code: 0..0,
                locals: Vec::new(),
                statics: Vec::new(),
                set_flags: 0,
            });
        }
        tables
    }

    /// The file and the line, if the user wrote it.
    pub(super) fn line_of(&self, span: Span) -> Option<(usize, usize)> {
        let file = self.sources.file(span)?;
        let index = self.sources.users_files().position(|own| own.start == file.start)?;
        Some((index, file.line_at(span.start)))
    }

    pub(super) fn add_globals(&mut self, module: &Module, linked: &Linked, data: &Data) {
        let place =
            |&(table, class, at): &(_, Type, u32)| (data.offset(table), class.id(), at as usize);
        // A table that nothing uses has no place.
        self.symbols.virtual_tables =
            module.virtual_tables.iter().map(place).filter(|table| table.0 > 0).collect();
        let mut ids = linked.globals.clone();
        ids.sort_by_key(|&id| module.globals[id].span.start);
        for id in ids {
            let global = &module.globals[id];
            // What the compiler makes has a name of several words.
            let is_named = !global.full_name.contains(' ') && global.storage != Storage::Literal;
            if global.is_library || !is_named {
                continue;
            }
            let variable = Variable {
                name: global.full_name.clone(),
                ty: global.ty.id(),
                home: Home::Data(data.offset(id)),
                is_indirect: false,
                sizes: Vec::new(),
                older: None,
            };
            match global.owner.map(|owner| self.functions.get(&owner)) {
                None => self.symbols.globals.push(variable),
                Some(Some(&owner)) => self.symbols.functions[owner].statics.push(variable),
                Some(None) => {}
            }
        }
    }
}

fn describe(ty: Type, types: &Types, names: &Names) -> TypeInfo {
    let shape = match (types.kind(ty), types.scalar(ty)) {
        (Kind::Int(Int::Bool), _) => Shape::Truth,
        (Kind::Int(Int::Char | Int::UChar), Some(kind)) => Shape::Character(kind),
        (Kind::Int(_), Some(kind)) => Shape::Integer(kind),
        (Kind::Enum(..), Some(kind)) => {
            let constants = types.enumerators.get(&ty).into_iter().flatten();
            let named = |&(value, name): &(i64, Symbol)| (value, names[name].to_owned());
            Shape::Enum(kind, constants.map(named).collect())
        }
        (Kind::Float(kind), _) => Shape::Float(kind),
        (Kind::Pointer(to, _) | Kind::Reference(to, _), Some(kind)) => {
            Shape::Pointer(kind, to.id())
        }
        (Kind::Array(element, _) | Kind::VariableArray(element, _), _) => {
            Shape::Array(element.id())
        }
        (Kind::Function(_), _) => Shape::Function,
        (Kind::Record(id), _) => {
            let fields = types.records[id].parts.iter().map(|part| Field {
                name: names[part.name].to_owned(),
                ty: part.ty.id(),
                offset: part.offset as usize,
                bits: part.bits,
                is_internal: part.is_internal,
            });
            let fields: Vec<Field> = fields.collect();
            if fields.is_empty() { Shape::Opaque } else { Shape::Record(fields) }
        }
        _ => Shape::Opaque,
    };
    TypeInfo {
        name: types.describe(ty, names),
        size: types.size(ty).unwrap_or(0) as usize,
        shape,
        table_pointer: types
            .record(ty)
            .and_then(|id| types.records[id].table_pointer)
            .map(|at| at as usize),
    }
}
