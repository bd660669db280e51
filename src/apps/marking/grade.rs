//! One program's result.

use super::class::Entry;
use super::details::Details;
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
