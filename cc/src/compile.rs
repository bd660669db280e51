//! Runs every stage from sources to a program. It starts again when it finds that the program
//! forgot a header, or needs another model.

mod mistakes;

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::catalogue::{self, Wanted};
use crate::front::{Front, Needs};
use crate::link::link;
use crate::lower::lower;
use crate::model::Model;
use crate::names::Symbol;
use crate::options::{Build, Files, Options};
use crate::preprocess::{Dialect, Preprocessor};
use crate::program::Program;
use crate::report::Report;
use crate::source::{Source, Span, extension};
use crate::survey::Survey;
use crate::workspace::{Lexed, Workspace};

/// How many times it starts again with more headers before it reports the errors.
const MAX_SEARCHES: usize = 6;

/// A name of the library that a unit uses without its header.
struct Forgotten {
    name: Symbol,
    span: Span,
    header: &'static str,
    is_function: bool,
}

/// The file that a unit starts from, and what the attempts have learnt of it.
struct MainFile {
    file: Rc<Lexed>,
    prelude: Option<Rc<Lexed>>,
    is_cplusplus: bool,
    forgotten: Vec<Forgotten>,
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
        let found: usize = units.iter_mut().map(|unit| unit.find_headers(workspace)).sum();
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
    let is_spelt =
        |name| workspace.names.find(name).is_some_and(|name| survey.spelt.contains(&(name, false)));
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
    let mut work = 0;
    let preprocess = |unit: &mut MainFile| {
        let dialect = Dialect { model, is_cplusplus: unit.is_cplusplus };
        let mut added: Vec<_> = unit.forgotten.iter().map(|forgotten| forgotten.header).collect();
        added.sort_unstable();
        added.dedup();
        let tokens = Preprocessor::new(workspace, report, survey, dialect, &mut work).run(
            &unit.file,
            unit.prelude.as_ref(),
            &added,
            &unit.needs.declared,
        );
        unit.headers = tokens.headers.clone();
        (tokens, dialect)
    };
    let preprocessed: Vec<_> = units.iter_mut().map(preprocess).collect();
    let mut front = Front::new(workspace, report, survey, model);
    for (unit, (tokens, dialect)) in units.iter_mut().zip(preprocessed) {
        let forgotten: FxHashSet<Symbol> =
            unit.forgotten.iter().map(|forgotten| forgotten.name).collect();
        unit.needs = front.read(
            tokens,
            dialect,
            forgotten.difference(&unit.needs.declared).copied().collect(),
        );
    }
    let raw_records = front.take_raw_records();
    let module = front.into_module();
    if report.has_errors() {
        return None;
    }
    let end = units
        .first()
        .and_then(|unit| unit.file.tokens.last())
        .map_or(Span::default(), |last| last.span);
    let linked = link(&module, workspace.library, survey.has_windows, end, report)?;
    let is_cplusplus = units.iter().any(|unit| unit.is_cplusplus);
    let headers = units.iter().flat_map(|unit| unit.headers.clone()).collect();
    Some(Program {
        is_cplusplus,
        headers,
        raw_records,
        ..lower(&module, &linked, workspace, report)?
    })
}

impl MainFile {
    /// Picks a header to add for each undeclared name, and returns how many it found.
    fn find_headers(&mut self, workspace: &mut Workspace<'_>) -> usize {
        let mut count = 0;
        let mut seen = FxHashSet::default();
        let tried: Vec<&str> = self.forgotten.iter().map(|forgotten| forgotten.header).collect();
        for &(wanted, span) in
            self.needs.wanted.iter().take(2000).filter(|(wanted, _)| seen.insert(wanted.name))
        {
            let Wanted { name, .. } = wanted;
            // A header that the unit includes may come after the use. Adding it at the top is tried
            // only if the name was never declared.
            let is_missing = !self.needs.declared.contains(&name);
            let mut find = |read: &[&'static str]| {
                catalogue::header_of(wanted, self.is_cplusplus, read, workspace)
            };
            if let Some((header, is_function)) =
                find(&self.headers).or_else(|| find(&tried).filter(|_| is_missing))
            {
                // A header has been tried for it, and the program declares it too: another would not help.
                let is_repeat = self.forgotten.iter().any(|known| known.name == name);
                if is_repeat && !is_missing {
                    continue;
                }
                self.forgotten.retain(|known| known.name != name);
                self.forgotten.push(Forgotten { name, span, header, is_function });
                count += 1;
            }
        }
        count
    }

    /// The header to tell the user to include. One that starts with `_` is internal, so a public
    /// one that includes it is named instead. `None` if the unit includes such a one already.
    fn header_to_advise(
        &self,
        header: &'static str,
        workspace: &Workspace<'_>,
    ) -> Option<&'static str> {
        if !header.starts_with('_') {
            return Some(header);
        }
        let mention = format!("<{header}>");
        let public = workspace.headers().filter(|(_, text)| text.contains(&mention));
        let public: Vec<_> =
            public.map(|(name, _)| name).filter(|name| !name.starts_with('_')).collect();
        let was_forgotten = |name| self.forgotten.iter().any(|forgotten| forgotten.header == name);
        let is_included =
            public.iter().any(|&name| self.headers.contains(&name) && !was_forgotten(name));
        public.first().copied().filter(|_| !is_included)
    }

    /// Turbo C needed no header for most functions in C, so those get no warning.
    fn warn_of_forgotten_headers(
        &self,
        model: Model,
        workspace: &Workspace<'_>,
        report: &mut Report,
    ) {
        let mut named = Vec::new();
        for &Forgotten { name, span, header, is_function } in &self.forgotten {
            let Some(header) = self.header_to_advise(header, workspace) else { continue };
            let was_right =
                is_function && !self.is_cplusplus && model.is_16_bit() && header != "math.h";
            if !was_right && !self.needs.declared.contains(&name) && !named.contains(&header) {
                named.push(header);
                let message = format!("`{}` is used without its header", &workspace.names[name]);
                report.warning(span, message).help(format!("add `#include <{header}>` at the top"));
                if let Some(file) = workspace.sources.file(span) {
                    let top = Span { start: file.start, end: file.start };
                    report.suggest(top, "", &format!("#include <{header}>\n"));
                }
            }
        }
    }
}
