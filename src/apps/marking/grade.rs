//! One program's result.

use super::cases::Case;
use super::class::Entry;
use super::details::Details;
use super::rule::consensus::{self, Consensus};
use super::verdict::{Finding, Verdict};

/// What the reports keep of a program.
pub(crate) struct Grade {
    pub(crate) entry: Entry,
    /// One for each case.
    pub(super) findings: Vec<Finding>,
    /// For each case, the reason with the case's name, unless no case was run.
    pub(super) causes: Vec<String>,
    /// The first warning of any run, such as an overrun.
    pub(crate) warning: Option<String>,
    pub(super) details: Details,
}

impl Grade {
    /// For a program that cannot be run.
    pub(super) fn for_all(
        entry: &Entry,
        finding: &Finding,
        cases: usize,
        details: Details,
    ) -> Self {
        Self {
            entry: entry.clone(),
            findings: vec![finding.clone(); cases],
            causes: vec![finding.reason.clone(); cases],
            warning: None,
            details,
        }
    }

    /// Whether the rest of the class may yet put a case in doubt.
    pub(super) fn awaits_class(&self) -> bool {
        self.findings.iter().any(awaits_class)
    }

    /// `class` has an entry for each case.
    pub(super) fn compare_with(&mut self, class: &[Consensus], cases: &[Case]) {
        for (index, finding) in self.findings.iter_mut().enumerate() {
            if awaits_class(finding)
                && let Some(doubt) = class[index].doubt(&finding.namings)
            {
                self.causes[index] = cause(&cases[index], &doubt);
                *finding = doubt;
            }
        }
    }

    /// Drops what only the comparison with the class needs, since every grade is kept to the end.
    pub(super) fn settled(mut self) -> Box<Self> {
        for finding in &mut self.findings {
            finding.namings = Vec::new();
        }
        Box::new(self)
    }

    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.findings.iter().filter(|finding| finding.verdict == verdict).count()
    }

    pub(crate) fn total(&self) -> usize {
        self.findings.len()
    }

    /// The worst of its cases' verdicts.
    pub(crate) fn verdict(&self) -> Verdict {
        self.findings.iter().map(|finding| finding.verdict).max().unwrap_or_default()
    }

    /// The cause of the first case that failed, or else of the first to check.
    pub(crate) fn cause(&self) -> &str {
        let worst = self.verdict();
        let first = self.findings.iter().position(|finding| finding.verdict == worst);
        first.map_or("", |case| &self.causes[case])
    }
}

fn awaits_class(finding: &Finding) -> bool {
    finding.verdict == Verdict::Passed && consensus::is_open(&finding.namings)
}

pub(super) fn cause(case: &Case, finding: &Finding) -> String {
    match finding.verdict {
        Verdict::Passed => String::new(),
        _ => format!("case {}: {}", case.name, finding.reason),
    }
}
