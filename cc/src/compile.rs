//! Runs every stage from sources to a program. It starts again when it finds that the program
//! forgot a header, or needs another model.

mod forgotten;
mod mistakes;

use std::rc::Rc;

use crate::front::{Front, Needs};
use crate::limits;
use crate::link::link;
use crate::lower::lower;
use crate::model::Model;
use crate::options::{Build, Files, Options};
use crate::preprocess::{Dialect, Preprocessed, Preprocessor, Shared};
use crate::program::Program;
use crate::report::Report;
use crate::source::{Source, Span, extension};
use crate::survey::Survey;
use crate::tree::Module;
use crate::workspace::{Lexed, Workspace};
use forgotten::Forgotten;

/// How many times it starts again with more headers before it reports the errors.
const MAX_SEARCHES: usize = 6;

/// With this many tokens, dropping the tree takes longer than starting a thread for it.
const LARGE_PROGRAM: usize = 50_000;

/// The file that a unit starts from, and what the attempts have learnt of it.
struct MainFile {
    file: Rc<Lexed>,
    prelude: Option<Rc<Lexed>>,
    is_cplusplus: bool,
    forgotten: Vec<Forgotten>,
    /// How often it has been read alone, to find those.
    trials: usize,
    /// What the last attempt found.
    needs: Needs,
    headers: Vec<&'static str>,
}

/// What the last attempt gave.
struct Outcome {
    program: Option<Program>,
    model: Model,
    report: Report,
}

/// Compiles and links the units of one program. It may need [`COMPILER_STACK`](crate::COMPILER_STACK).
pub fn compile(units: &[Source], files: &mut dyn Files, options: &Options) -> Build {
    let mut workspace = Workspace::new(files, options.library);
    workspace.for_stepping = options.for_stepping;
    let prelude = options.settings.prelude().map(|source| workspace.own(source)).transpose();
    let lexed: Result<Vec<_>, _> = units.iter().map(|unit| workspace.own(unit.clone())).collect();
    let Outcome { program, model, report } = match (lexed, prelude) {
        (Ok(files), Ok(prelude)) => build(files, prelude.as_ref(), &mut workspace, options),
        (Err(cause), _) | (_, Err(cause)) => {
            let mut report = Report::default();
            report.error(Span::default(), cause);
            Outcome { program: None, model: options.model.unwrap_or(Model::Unix), report }
        }
    };
    let lacks_feature = report.lacks_feature;
    let diagnostics = report.into_diagnostics(&workspace.sources);
    let program = program.map(|program| Program { sources: workspace.sources, ..program });
    Build { program, model, diagnostics, lacks_feature }
}

fn build(
    files: Vec<Rc<Lexed>>,
    prelude: Option<&Rc<Lexed>>,
    workspace: &mut Workspace<'_>,
    options: &Options,
) -> Outcome {
    let settings = &options.settings;
    let mut survey = Survey::of(&files, workspace);
    survey.has_mark |= settings.is_turbo;
    let unit = |file: Rc<Lexed>| {
        let extension = extension(&file.name);
        let is_cplusplus = settings.is_cplusplus
            || survey.has_cplusplus_header
            || matches!(&*extension, "cpp" | "cc" | "cxx" | "c++");
        MainFile {
            file,
            prelude: prelude.cloned(),
            is_cplusplus,
            forgotten: Vec::new(),
            trials: 0,
            needs: Needs::default(),
            headers: Vec::new(),
        }
    };
    let mut units: Vec<MainFile> = files.into_iter().map(unit).collect();
    let chosen = options.model.or(survey.asked_model.filter(|_| settings.model.is_none()));
    let mut model = chosen.or(settings.model).unwrap_or(survey.likely_model());
    let mut searches = 0;
    loop {
        let mut report = Report::default();
        let program = attempt(&mut units, workspace, &survey, model, &mut report);
        let mut found: usize = units.iter_mut().map(|unit| unit.find_headers(workspace)).sum();
        // A name that `##` made may need a part of the library.
        for &(wanted, span) in units.iter().flat_map(|unit| &unit.needs.wanted) {
            let is_missed = report.has_errors() && workspace.sources.is_users(span);
            found += usize::from(is_missed && survey.add_name(wanted.name));
        }
        let wider = match model {
            Model::Small if settings.model.is_some() => report.too_large.then_some(Model::Large),
            _ if settings.model.is_some() => None,
            Model::Small | Model::Large if report.modern.is_some() => Some(Model::Flat),
            Model::Small if report.too_large || report.needs_far_pointers => Some(Model::Large),
            Model::Large if report.too_large => Some(Model::Flat),
            _ => None,
        };
        if found > 0 && searches < MAX_SEARCHES {
            searches += 1;
        } else if chosen.is_none()
            && let Some(wider) = wider
        {
            model = wider;
        } else if report.has_errors() && needs_unicode(&mut units, workspace, &mut survey, model) {
            continue;
        } else if report.has_errors()
            && let Some(mistake) = mistakes::find(workspace)
        {
            return Outcome { program: None, model, report: mistake };
        } else {
            if model.is_16_bit()
                && let Some((span, feature)) = report.modern.take()
            {
                report.warning(span, format!("Turbo C++ 3.0 did not have {feature}"));
            }
            for unit in &units {
                unit.warn_of_forgotten_headers(model, workspace, &mut report);
            }
            return Outcome { program, model, report };
        }
    }
}

/// Visual C++ makes `TCHAR` wide by a project's setting. This turns that on, if the program builds
/// with it.
fn needs_unicode(
    units: &mut [MainFile],
    workspace: &mut Workspace<'_>,
    survey: &mut Survey,
    model: Model,
) -> bool {
    const GENERIC_NAMES: [&str; 6] = ["TCHAR", "_TCHAR", "LPTSTR", "LPCTSTR", "TEXT", "_T"];
    let is_spelt = |name| survey.spells(name, &workspace.names);
    if survey.is_unicode || model.is_16_bit() || !GENERIC_NAMES.into_iter().any(is_spelt) {
        return false;
    }
    survey.is_unicode = true;
    survey.is_unicode = attempt(units, workspace, survey, model, &mut Report::default()).is_some();
    survey.is_unicode
}

fn attempt(
    units: &mut [MainFile],
    workspace: &mut Workspace<'_>,
    survey: &Survey,
    model: Model,
    report: &mut Report,
) -> Option<Program> {
    let preprocessed = preprocess_all(units, workspace, survey, model, report);
    let mut front = Front::new(workspace, report, survey, model);
    for (unit, source) in units.iter_mut().zip(preprocessed) {
        unit.read(source, &mut front, model);
    }
    let raw_records = front.take_raw_records();
    let is_large = front.tokens_parsed() > LARGE_PROGRAM;
    let module = front.into_module();
    let program = program_of(&module, units, workspace, survey, report);
    // After a failure, the next attempt needs the memory.
    if is_large && program.is_some() {
        workspace.files.discard(Box::new((module.functions, module.globals)));
    }
    Some(Program { raw_records, ..program? })
}

/// A unit that seems to lack a header is first read alone, to find it. That costs far less than
/// another attempt at all units.
fn preprocess_all(
    units: &mut [MainFile],
    workspace: &mut Workspace<'_>,
    survey: &Survey,
    model: Model,
    report: &mut Report,
) -> Vec<Preprocessed> {
    let mut shared = Shared::default();
    let has_several = units.len() > 1;
    let mut trial_work = 0;
    let preprocess = |unit: &mut MainFile| loop {
        let (report_before, work_before) = (report.clone(), shared.work);
        let source = unit.preprocess(workspace, report, survey, model, &mut shared);
        let may_try = has_several
            && unit.trials < MAX_SEARCHES
            && trial_work < limits::TOKENS
            && !report.has_given_up;
        if !may_try || !unit.seems_to_lack_header(&source.tokens, survey, workspace) {
            return source;
        }
        let mut ignored = Report::default();
        let mut front = Front::new(workspace, &mut ignored, survey, model);
        unit.read(source, &mut front, model);
        trial_work += front.tokens_parsed() + shared.work - work_before;
        unit.trials = if unit.find_headers(workspace) > 0 { unit.trials + 1 } else { MAX_SEARCHES };
        (*report, shared.work) = (report_before, work_before);
    };
    units.iter_mut().map(preprocess).collect()
}

fn program_of(
    module: &Module,
    units: &[MainFile],
    workspace: &mut Workspace<'_>,
    survey: &Survey,
    report: &mut Report,
) -> Option<Program> {
    if report.has_errors() {
        return None;
    }
    let last = units.first().and_then(|unit| unit.file.tokens.last());
    let end = last.map_or(Span::default(), |last| last.span);
    let linked =
        link(module, workspace.library, &workspace.names, survey.has_windows, end, report)?;
    let is_cplusplus = units.iter().any(|unit| unit.is_cplusplus);
    let headers = units.iter().flat_map(|unit| unit.headers.clone()).collect();
    Some(Program { is_cplusplus, headers, ..lower(module, &linked, workspace, report)? })
}

impl MainFile {
    fn dialect(&self, model: Model) -> Dialect {
        Dialect { model, is_cplusplus: self.is_cplusplus }
    }

    fn preprocess(
        &mut self,
        workspace: &mut Workspace<'_>,
        report: &mut Report,
        survey: &Survey,
        model: Model,
        shared: &mut Shared,
    ) -> Preprocessed {
        let mut added: Vec<_> = self.forgotten.iter().map(|forgotten| forgotten.header).collect();
        added.sort_unstable();
        added.dedup();
        let preprocessor =
            Preprocessor::new(workspace, report, survey, self.dialect(model), shared);
        let source =
            preprocessor.run(&self.file, self.prelude.as_ref(), &added, &self.needs.declared);
        self.headers = source.headers.clone();
        source
    }

    fn read(&mut self, source: Preprocessed, front: &mut Front<'_, '_>, model: Model) {
        let forgotten = self.forgotten.iter().map(|forgotten| forgotten.name);
        let undeclared = forgotten.filter(|&name| !self.needs.declared.contains(name)).collect();
        self.needs = front.read(source, self.dialect(model), undeclared);
    }
}
