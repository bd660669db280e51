//! Joining the units: which definition each name means, and which of them the program can reach.

mod mismatches;

use rustc_hash::FxHashMap;

use crate::limits;
use crate::names::Names;
use crate::options::Library;
use crate::report::Report;
use crate::source::Span;
use crate::tree::{Expr, Function, FunctionId, Global, GlobalId, LinkName, Module, Node, Storage};

pub(crate) struct Linked {
    /// The definition behind each declaration.
    definitions: Vec<FunctionId>,
    homes: Vec<GlobalId>,
    /// What can be reached, each once. A function with no body is the library's native one.
    pub(crate) functions: Vec<FunctionId>,
    pub(crate) globals: Vec<GlobalId>,
    pub(crate) start: FunctionId,
    pub(crate) main: FunctionId,
    /// What runs before `main` and after it, in order.
    pub(crate) constructors: Vec<FunctionId>,
    pub(crate) destructors: Vec<FunctionId>,
}

impl Linked {
    pub(crate) fn function(&self, declared: FunctionId) -> FunctionId {
        self.definitions[declared.0 as usize]
    }

    pub(crate) fn global(&self, declared: GlobalId) -> GlobalId {
        self.homes[declared.0 as usize]
    }
}

fn function_definitions(module: &Module, library: Library, report: &mut Report) -> Vec<FunctionId> {
    let mut by_name: FxHashMap<&LinkName, FunctionId> = FxHashMap::default();
    // C and C++ files call one another, mostly with no `extern "C"`.
    let mut by_title: FxHashMap<&str, (FunctionId, &LinkName)> = FxHashMap::default();
    for (id, function) in (0..).map(FunctionId).zip(&module.functions) {
        let Some(name) = function.link_name.as_ref().filter(|_| function.body.is_some()) else {
            continue;
        };
        let first = &module.functions[*by_name.entry(name).or_insert(id)];
        if !std::ptr::eq(first, function)
            && !first.is_inline
            && !function.is_inline
            && !name.is_library
        {
            report
                .error(function.span, format!("`{}` is defined in two files", name.full_name))
                .note(first.span, "this is the other");
        }
        if !name.is_library {
            by_title.entry(&name.full_name).or_insert((id, name));
        }
    }
    let definition_of = |function: &Function| {
        let name = function.link_name.as_ref()?;
        let is_meant = |(_, other): &&(FunctionId, &LinkName)| {
            if name.is_library {
                // The library leaves some functions to the program, such as `matherr`.
                return !(library.has_native)(&name.full_name);
            }
            name.overload == 0 || other.overload == 0
        };
        by_name
            .get(name)
            .or_else(|| by_title.get(&*name.full_name).filter(is_meant).map(|(id, _)| id))
            .copied()
    };
    let resolve = |(id, function): (FunctionId, &Function)| {
        let fallback = function.fallback;
        let in_library = || definition_of(&module.functions[fallback?]).or(fallback);
        definition_of(function).or_else(in_library).unwrap_or(id)
    };
    (0..).map(FunctionId).zip(&module.functions).map(resolve).collect()
}

fn global_definitions(module: &Module, report: &mut Report) -> Vec<GlobalId> {
    let mut by_name: FxHashMap<(&str, u64, bool), GlobalId> = FxHashMap::default();
    for (id, global) in (0..).map(GlobalId).zip(&module.globals) {
        let Some(name) = global.link_name.as_ref().filter(|_| global.storage != Storage::Elsewhere)
        else {
            continue;
        };
        let chosen = by_name.entry((&name.full_name, name.overload, name.is_library)).or_insert(id);
        let first = &module.globals[*chosen];
        match (&first.storage, &global.storage) {
            _ if *chosen == id || name.is_library => {}
            // One definition in a header that several files include is no conflict.
            (Storage::Initialized, Storage::Initialized) if first.span != global.span => {
                report
                    .error(
                        global.span,
                        format!("`{}` is given a value in two files", name.full_name),
                    )
                    .note(first.span, "this is the other");
            }
            (Storage::Initialized, _) => {}
            (_, Storage::Initialized) => *chosen = id,
            _ if module.types.size(global.ty) > module.types.size(first.ty) => *chosen = id,
            _ => {}
        }
    }
    let resolve = |(id, global): (GlobalId, &Global)| {
        let Some(name) = &global.link_name else { return id };
        by_name
            .get(&(&*name.full_name, name.overload, name.is_library))
            .or(by_name.get(&(&*name.full_name, name.overload, true)))
            .copied()
            .unwrap_or(id)
    };
    (0..).map(GlobalId).zip(&module.globals).map(resolve).collect()
}

/// Finds every function and global that the program can reach from its start.
struct Search<'a> {
    module: &'a Module,
    linked: Linked,
    seen_functions: Vec<bool>,
    seen_globals: Vec<bool>,
    library: Library,
    is_for_windows: bool,
    report: &'a mut Report,
}

impl Search<'_> {
    fn reach_function(&mut self, declared: FunctionId, span: Span) {
        let id = self.linked.function(declared);
        if std::mem::replace(&mut self.seen_functions[id.0 as usize], true) {
            return;
        }
        self.linked.functions.push(id);
        let function = &self.module.functions[id];
        if function.body.is_none()
            && !(function.is_library && (self.library.has_native)(&function.full_name))
        {
            let message = self
                .report
                .error(span, format!("`{}` is used, but it is never defined", function.full_name));
            // C takes a call as the declaration of a function that has none.
            let is_undeclared = function.span.start == span.start;
            if function.is_inline || function.full_name.contains(">::") {
                message.note(function.span, "the body of a template or an inline function must be in each file that uses it, so put it in the header")
            } else if is_undeclared
                && self.is_for_windows
                && function.full_name.starts_with(char::is_uppercase)
            {
                message.help("if it is a call of Windows, turbosnake lacks it; if it is yours, write its body, or name the file that has it too")
            } else if is_undeclared {
                message.help("check its spelling, write its body, or name the file that has it too")
            } else {
                message.note(
                    function.span,
                    "this declares it: write a body to match, or name the file that has one too",
                )
            };
        }
    }

    fn reach_global(&mut self, declared: GlobalId, span: Span) {
        let id = self.linked.global(declared);
        if std::mem::replace(&mut self.seen_globals[id.0 as usize], true) {
            return;
        }
        self.linked.globals.push(id);
        let global = &self.module.globals[id];
        if global.storage == Storage::Elsewhere {
            let advice = if global.full_name.contains("::") {
                format!(
                    "a static member needs a line outside its class, as in `int {};`",
                    global.full_name
                )
            } else {
                "one file must declare it without `extern`".to_owned()
            };
            self.report
                .error(span, format!("`{}` is used, but it is never defined", global.full_name))
                .help(advice);
        }
    }

    fn reach(&mut self, expr: &Expr) {
        match expr.node {
            Node::Function(function) => self.reach_function(function, expr.span),
            Node::Global(global) => self.reach_global(global, expr.span),
            _ => {}
        }
    }

    fn finish(&mut self) {
        let module = self.module;
        let mut functions = 0;
        let mut globals = 0;
        loop {
            if let Some(&function) = self.linked.functions.get(functions) {
                functions += 1;
                if let Some(body) = &module.functions[function].body {
                    body.statement.walk_exprs(&mut |expr| self.reach(expr));
                }
            } else if let Some(&global) = self.linked.globals.get(globals) {
                globals += 1;
                let global = &module.globals[global];
                for step in &global.setup {
                    step.walk(&mut |expr| self.reach(expr));
                }
                for &function in global.constructor.iter().chain(&global.destructor) {
                    self.reach_function(function, global.span);
                }
            } else {
                return;
            }
        }
    }
}

/// The functions of `#pragma startup` or `exit` by rising priority, the later line first on a tie.
fn by_priority(hooks: &[(u32, FunctionId)]) -> Vec<FunctionId> {
    let mut hooks: Vec<_> = hooks.iter().rev().copied().collect();
    hooks.sort_by_key(|&(priority, _)| priority);
    hooks.into_iter().map(|(_, function)| function).collect()
}

/// `end` is where the message goes if there is no `main`.
pub(crate) fn link(
    module: &Module,
    library: Library,
    names: &Names,
    is_for_windows: bool,
    end: Span,
    report: &mut Report,
) -> Option<Linked> {
    let definitions = function_definitions(module, library, report);
    let homes = global_definitions(module, report);
    let defined = || {
        (0..).map(FunctionId).zip(&module.functions).filter(|(_, function)| function.body.is_some())
    };
    let named = |full_name: &str| {
        defined().find(|(_, function)| function.full_name == full_name).map(|(id, _)| id)
    };
    let (Some(start), Some(main)) = (named("__start"), named("main")) else {
        let own = defined().filter(|(_, function)| !function.is_library);
        let full_names = own.map(|(_, function)| &*function.full_name);
        match crate::report::closest("main", full_names)
            .and_then(named)
            .map(|meant| &module.functions[meant])
        {
            Some(meant) => report.error(
                meant.span,
                format!("the program has no `main`; is `{}` meant to be it?", meant.full_name),
            ),
            None => report.error(end, "the program has no `main`, which is where it would start"),
        };
        return None;
    };
    let linked = Linked {
        definitions,
        homes,
        functions: Vec::new(),
        globals: Vec::new(),
        start,
        main,
        constructors: Vec::new(),
        destructors: Vec::new(),
    };
    let seen_functions = vec![false; module.functions.len()];
    let seen_globals = vec![false; module.globals.len()];
    let mut search =
        Search { module, linked, seen_functions, seen_globals, library, is_for_windows, report };
    let at_startup = by_priority(&module.at_startup);
    let at_exit = by_priority(&module.at_exit);
    for &function in [start, main].iter().chain(&at_startup).chain(&at_exit) {
        search.reach_function(function, end);
    }
    // Even unused variables of the user's are kept, since leaving one out would move the others in
    // memory.
    for (id, global) in (0..).map(GlobalId).zip(&module.globals) {
        if !global.is_library && !matches!(global.storage, Storage::Elsewhere | Storage::Literal) {
            search.reach_global(id, global.span);
        }
    }
    search.finish();
    // `typeid` finds a class's name through its table of virtual functions.
    for &(table, owner) in &module.table_owners {
        if search.seen_globals[search.linked.global(table).0 as usize] {
            search.reach_global(module.runtime_types[owner.ty].tag, end);
        }
    }

    let mut linked = search.linked;
    mismatches::warn(module, &linked, names, report);
    linked.globals.sort_by_key(|&id| (!module.globals[id].is_library, id));
    let globals = || linked.globals.iter().map(|&id| &module.globals[id]);
    // A variable is built in the order of its definition, which is that of its constructor.
    let mut constructors = Vec::from_iter(
        globals().filter_map(|global| Some((!global.is_library, global.constructor?))),
    );
    constructors.sort_unstable();
    linked.constructors = constructors.into_iter().map(|(_, id)| id).chain(at_startup).collect();
    let (local, other): (Vec<_>, Vec<_>) =
        globals().rev().partition(|global| global.owner.is_some());
    let destructors = local.into_iter().chain(other).filter_map(|global| global.destructor);
    linked.destructors = destructors.chain(at_exit.into_iter().rev()).collect();
    if linked.functions.len() > limits::FUNCTIONS {
        report.error(end, format!("the program has over {} functions", limits::FUNCTIONS));
    }
    (!report.has_errors()).then_some(linked)
}
