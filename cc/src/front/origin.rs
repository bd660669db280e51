//! Reading a template away from the code that needs it, and tracing its errors back to that code.

use super::items::Role;
use super::{Front, Parsed};
use crate::limits;
use crate::report::Trial;
use crate::source::Span;
use crate::tree::FunctionId;
use crate::types::{RecordId, TemplateId};

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Function(FunctionId),
    Class(RecordId),
    Template(TemplateId),
}

/// The last place in the user's own code on the way to what is being read.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    span: Span,
    /// What is used there.
    subject: Subject,
    /// How many templates have needed one another since code that is in none.
    depth: usize,
}

impl Front<'_, '_> {
    /// The origin of something that is used at `span`.
    pub(super) fn origin_of(&self, subject: Subject, span: Span) -> Origin {
        let depth = self.unit.origin.filter(|_| self.in_template()).map_or(0, |own| own.depth + 1);
        match self.unit.origin {
            Some(origin) if !self.is_users(span) => Origin { depth, ..origin },
            _ => Origin { span, subject, depth },
        }
    }

    /// Does work that has nothing to do with the function or the expression that is being read.
    /// Its errors count as those of any trial that is running.
    pub(super) fn apart<T>(
        &mut self,
        origin: Option<Origin>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if let Some(origin) = origin.filter(|origin| origin.depth > limits::TEMPLATE_DEPTH) {
            self.refuse_endless_templates(origin.span);
        }
        let context = std::mem::take(&mut self.context);
        let mode = std::mem::take(&mut self.unit.mode);
        let was_unevaluated = std::mem::take(&mut self.unit.is_unevaluated);
        let outer = std::mem::replace(&mut self.unit.origin, origin);
        let first = self.report.count();
        let result = work(self);
        if let Some(origin) = origin.filter(|_| self.report.count() > first) {
            self.trace_errors(first, origin);
        }
        self.unit.origin = outer;
        self.unit.is_unevaluated = was_unevaluated;
        self.unit.mode = mode;
        self.context = context;
        result
    }

    /// The same for a definition, whose errors are real even during a trial.
    pub(super) fn define_apart(&mut self, origin: Option<Origin>, work: impl FnOnce(&mut Self)) {
        if !self.report.has_given_up {
            let trial = std::mem::take(&mut self.report.trial);
            self.apart(origin, work);
            self.report.trial = trial;
        }
    }

    /// Applies a rule that may fail, and then reports nothing. This is C++'s SFINAE.
    pub(super) fn trial<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        if self.report.has_given_up {
            return None;
        }
        let outer = std::mem::replace(&mut self.report.trial, Trial::Running);
        let result = rule(self).ok().filter(|_| !self.report.has_given_up);
        if std::mem::replace(&mut self.report.trial, outer) == Trial::Failed {
            self.report.has_given_up = false;
        }
        result
    }

    pub(super) fn is_deep_in_templates(&self) -> bool {
        self.unit.origin.is_some_and(|origin| origin.depth > 20)
    }

    pub(super) fn refuse_endless_templates(&mut self, span: Span) {
        self.report
            .give_up(span, "templates need one another too deeply here: is a last case missing?");
    }

    fn trace_errors(&mut self, first: usize, origin: Origin) {
        let (subject, is_instance) = self.subject_name(origin.subject);
        let sources = &self.workspace.sources;
        for error in self.report.untraced_errors(first) {
            if sources.is_users(error.span()) {
                if is_instance && sources.line(error.span()) != sources.line(origin.span) {
                    error.note(origin.span, format!("it is in `{subject}`, which is used here"));
                }
            } else if sources.is_users(origin.span) {
                error.blame(origin.span, &subject);
            }
        }
    }

    /// With whether it comes from a template.
    fn subject_name(&self, subject: Subject) -> (String, bool) {
        match subject {
            Subject::Template(template) => {
                (self.name(self.tables.templates[template].name).to_owned(), true)
            }
            Subject::Class(class) => (self.types.records[class].full_name.clone(), true),
            Subject::Function(function) => self.function_subject(function),
        }
    }

    fn function_subject(&self, id: FunctionId) -> (String, bool) {
        let function = &self.tables.functions[id];
        let declaration = &self.tables.declarations[id];
        let in_instance = declaration.class.and_then(|own| self.enclosing_instance(own)).is_some();
        let name = match &declaration.instance_of {
            _ if function.is_library => self.public_name(id),
            Some(instance) => {
                let list = self.types.describe_list(&instance.arguments, &self.workspace.names);
                format!("{}<{list}>", function.full_name)
            }
            None => function.full_name.clone(),
        };
        (name, in_instance || declaration.instance_of.is_some())
    }

    /// A function of the library, without any inner class that it happens to be a member of.
    pub(super) fn public_name(&self, id: FunctionId) -> String {
        let declaration = &self.tables.declarations[id];
        let full_name = &self.tables.functions[id].full_name;
        let name = self.name(declaration.name);
        match declaration.class.map(|class| &self.types.records[class].full_name) {
            Some(class) if class.starts_with("__") => name.to_owned(),
            Some(class) if declaration.role == Role::Constructor => class.clone(),
            _ => full_name.clone(),
        }
    }
}
