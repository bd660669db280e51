//! What only the pages show of a program: its sources and its runs.

mod listing;
mod transcript;

use base64::prelude::{BASE64_STANDARD, Engine};
use listing::Listings;
pub(super) use listing::shortened;
pub(super) use transcript::Style;
use transcript::{Stretch, transcript};

use super::trial::{Build, Trial};
use super::verdict::Finding;
use crate::turbo_c::sources::digest;

#[derive(Default)]
pub(super) struct Details {
    pub(super) listings: Listings,
    /// Empty if it was not run.
    pub(super) runs: Vec<Shown>,
}

/// One run.
pub(super) struct Shown {
    pub(super) transcript: Vec<Stretch>,
    /// A PNG file in base64.
    pub(super) screen: Option<String>,
    pub(super) is_drawing: bool,
    /// The same for runs of a case that look the same once the input is typed.
    pub(super) digest: String,
}

impl Details {
    pub(super) fn new(build: &Build, trials: &[Trial], findings: &[Finding]) -> Self {
        let errors = build.executable.as_ref().err().map(|failure| failure.messages());
        let of_runs = trials.iter().flat_map(|trial| &trial.messages);
        let messages = errors.unwrap_or_default().iter().chain(of_runs).chain(&build.warnings);
        Self {
            listings: Listings::new(&build.sources, messages),
            runs: trials.iter().zip(findings).map(|(trial, it)| Shown::new(trial, it)).collect(),
        }
    }
}

impl Shown {
    pub(super) fn new(trial: &Trial, finding: &Finding) -> Self {
        Self {
            transcript: transcript(&trial.printout, finding),
            screen: trial.screen.as_ref().map(|png| BASE64_STANDARD.encode(png)),
            is_drawing: trial.drawing.is_some(),
            digest: digest([trial.printout.reply(), trial.drawing.as_deref().unwrap_or_default()]),
        }
    }
}
