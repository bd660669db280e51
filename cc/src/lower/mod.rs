//! The linked tree to the machine's instructions.

mod bounds;
mod branch;
mod call;
mod data;
mod emitter;
mod frame;
mod function;
mod inlinable;
mod inline;
mod marks;
mod origins;
mod place;
mod statement;
mod symbols;
mod unwinding;
mod value;

use rustc_hash::FxHashMap;

use crate::address;
use crate::bytecode::Op;
use crate::limits;
use crate::link::Linked;
use crate::machine::translate;
use crate::model::Model;
use crate::program::{Program, Routine};
use crate::report::Report;
use crate::source::SourceMap;
use crate::tree::{Expr, Function, FunctionId, Global, GlobalId, Module, Stmt};
use crate::workspace::Workspace;
use data::Data;
use emitter::{Code, Emitter, Entries, Plan};
use frame::FrameLayout;
use origins::OriginFinder;
use symbols::SymbolTables;

/// The program's sources and headers are left for the caller to fill in.
pub(crate) fn lower(
    module: &Module,
    linked: &Linked,
    workspace: &Workspace<'_>,
    report: &mut Report,
) -> Option<Program> {
    let body = |id: FunctionId| module.functions[id].body.as_ref();
    let locals = linked.functions.iter().filter_map(|&id| body(id)).flat_map(|body| &body.locals);
    let mut data = Data::lay_out(
        module,
        linked,
        locals.filter(|local| local.is_followed_unset).count(),
        report,
    );
    let mut setup: Vec<&Expr> =
        linked.globals.iter().flat_map(|&global| &module.globals[global].setup).collect();
    if !report.has_errors() {
        setup.retain(|step| !data.absorb(step, module, linked));
    }

    let plan = plan(module, linked, &data, workspace);

    let frame_sizes = plan.frames.iter().map(|frame| frame.size).collect();
    let mut code = Code { frame_sizes, ..Code::default() };
    if workspace.for_stepping {
        code.tables
            .insert(SymbolTables::new(module, &workspace.names, &workspace.sources))
            .add_globals(module, linked, &data);
    }
    let entries = emit(&plan, &setup, &mut code, report)?;
    code.ops.push(Op::Nowhere);

    let functions = linked.functions.iter().map(|&id| Some(&module.functions[id]));
    let routine = |(index, function): (usize, Option<&Function>)| Routine {
        name: function.map_or("start", |function| &function.full_name).to_owned(),
        entry: entries[index][0],
        frame: code.frame_sizes[index],
        is_noexcept: function.is_some_and(|function| function.is_noexcept),
    };
    let routines = std::iter::once(None).chain(functions).enumerate().map(routine).collect();
    let room = |(id, global): (GlobalId, &Global)| {
        let start = address::data_start(module.types.model) + data.offset(id);
        start..start + module.types.size(global.ty).unwrap_or(0) as usize
    };
    let thread_locals = plan.thread_locals().map(room).collect();
    let runtime_types = data.runtime_types(module, linked);
    let natives = plan.natives.iter().map(|&id| module.functions[id].full_name.clone()).collect();
    let model = module.types.model;
    let Code { ops, spans, inlined_calls, unwinding, tables, .. } = code;
    let symbols = tables.map(|tables| tables.symbols).unwrap_or_default();
    let Data { image, size, .. } = data;
    let program = Program {
        model,
        quick: translate(&ops, model, workspace.for_stepping),
        code: ops,
        inlined_calls,
        spans,
        routines,
        natives,
        unwinding,
        runtime_types,
        thread_locals,
        data: image,
        data_size: size,
        sources: SourceMap::default(),
        is_cplusplus: false,
        headers: Vec::new(),
        raw_records: Vec::new(),
        symbols,
        is_for_stepping: workspace.for_stepping,
    };
    (!report.has_errors()).then_some(program)
}

fn plan<'a>(
    module: &'a Module,
    linked: &'a Linked,
    data: &'a Data,
    workspace: &Workspace<'_>,
) -> Plan<'a> {
    // Routine 0 sets the globals up and starts the program.
    let routines: FxHashMap<FunctionId, usize> =
        linked.functions.iter().copied().zip(1..).collect();
    let tracked = OriginFinder { module, linked }.tracked();
    let plan_frame = |&id: &FunctionId| {
        module.functions[id].body.as_ref().map_or_else(FrameLayout::default, |body| {
            let tracked = tracked.get(&id).map_or(&[][..], Vec::as_slice);
            FrameLayout::plan(&module.functions[id], body, tracked, &module.types)
        })
    };
    let frames: Vec<FrameLayout> = std::iter::once(FrameLayout::default())
        .chain(linked.functions.iter().map(plan_frame))
        .collect();
    let natives: Vec<FunctionId> = linked
        .functions
        .iter()
        .copied()
        .filter(|&id| module.functions[id].body.is_none())
        .collect();
    let aligns_frames = frames.iter().any(|frame| frame.needs_alignment);
    let keeps_steps = workspace.for_stepping || counts_steps(module, linked);
    let mut plan = Plan {
        module,
        linked,
        data,
        routines,
        frames,
        aligns_frames,
        natives,
        keeps_steps,
        unwinds: has_handlers(module, linked),
        inlinable: FxHashMap::default(),
    };
    if !keeps_steps {
        plan.inlinable = inlinable::find(&plan);
    }
    plan
}

/// The `try` in `terminate` does not count: it only finds the words for its message.
fn has_handlers(module: &Module, linked: &Linked) -> bool {
    let mut has_try = false;
    for function in linked.functions.iter().map(|&id| &module.functions[id]) {
        let is_terminate = function.is_library && function.full_name == "terminate";
        if let Some(body) = function.body.as_ref().filter(|_| !is_terminate) {
            body.statement.walk(&mut |statement| has_try |= matches!(statement, Stmt::Try(_)));
        }
    }
    has_try
}

/// While a program has an interrupt handler or a second thread, its jumps and calls move the clock.
fn counts_steps(module: &Module, linked: &Linked) -> bool {
    let mut functions = linked.functions.iter().map(|&id| &module.functions[id]);
    functions.any(|function| {
        function.is_interrupt || matches!(&*function.full_name, "__set_handler" | "__start_thread")
    })
}

/// Emits every routine, and returns where each can be entered. `None` if the code is too long.
fn emit<'a>(
    plan: &'a Plan<'a>,
    setup: &[&'a Expr],
    code: &mut Code<'a>,
    report: &mut Report,
) -> Option<Vec<Entries>> {
    let Plan { module, linked, .. } = *plan;
    let mut entries = vec![Emitter::new(plan, code, 0).start(setup)];
    for (index, &id) in (1..).zip(&linked.functions) {
        let function = &module.functions[id];
        if plan.frames[index].size > address::max_data(Model::Small) as u32
            && module.types.model.is_16_bit()
        {
            report.too_large = true;
            report.error(
                function.span,
                format!(
                    "the local variables of `{}` do not fit a stack of 64K",
                    function.full_name
                ),
            );
        }
        entries.push(Emitter::new(plan, code, index).function(id));
        if let Some(span) = code.too_complex.take() {
            report.error(
                span,
                "this expression is too complicated: split it into several statements",
            );
        }
        if code.ops.len() > limits::CODE_SIZE {
            report.error(
                function.span,
                format!("the program takes over {} instructions", limits::CODE_SIZE),
            );
            return None;
        }
    }
    for &(at, routine, way) in &code.calls {
        if let Op::Call { entry, frame, .. } = &mut code.ops[at] {
            *frame = code.frame_sizes[routine];
            *entry = entries[routine][way as usize];
        }
    }

    Some(entries)
}
