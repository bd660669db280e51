//! A built program, and how its Console is set up.

use std::sync::Arc;

use turbosnake_cc::{Model, Program};

use super::conditions::Conditions;
use super::machine::{self, Outcome};
use super::runtime::BeforeCall;
use crate::Console;
use crate::dos::console::{CodePage, Edition, Platform, Processor, Zone};
use crate::turbo_c::sources::Sources;

pub(crate) struct Executable {
    program: Arc<Program>,
    sources: Sources,
    code_page: CodePage,
    platform: Platform,
    is_chinese: bool,
}

impl Executable {
    pub(super) fn new(program: Arc<Program>, sources: Sources, code_page: CodePage) -> Self {
        let platform = sources.platform();
        let is_chinese = sources.is_chinese();
        Self { program, sources, code_page, platform, is_chinese }
    }

    pub(crate) fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub(crate) fn model(&self) -> Model {
        self.program.model()
    }

    pub(crate) fn platform(&self) -> Platform {
        self.platform
    }

    pub(crate) fn sources(&self) -> &Sources {
        &self.sources
    }

    /// The time zone of a run that must be the same on every computer.
    pub(crate) fn fixed_zone(&self) -> Zone {
        if self.is_16_bit() { Zone::turbo_c() } else { Zone::utc() }
    }

    /// Runs it on `con`, which must be new and of its platform.
    pub(crate) fn run(
        &self,
        con: &mut Console,
        conditions: &Conditions,
        before_call: BeforeCall<'_>,
    ) -> Outcome {
        self.set_up(con, conditions);
        machine::run(&self.program, &self.sources, con, conditions, before_call)
    }

    fn is_16_bit(&self) -> bool {
        self.model().is_16_bit()
    }

    pub(crate) fn set_up(&self, con: &mut Console, conditions: &Conditions) {
        con.set_code_page(self.code_page);
        con.set_english_prompts(!self.is_chinese);
        con.set_speed(conditions.speed);
        con.set_processor(if self.is_16_bit() { Processor::Bits16 } else { Processor::Bits32 });
        if !self.is_16_bit() {
            con.act_as_terminal();
        }
        con.set_zone(conditions.zone.clone().unwrap_or_else(|| self.fixed_zone()));
        let is_cplusplus = self.program.is_cplusplus();
        con.set_edition(if is_cplusplus { Edition::TurboCpp3 } else { Edition::TurboC2 });
        if let Some(rows) = conditions.rows {
            con.resize((con.screen().size().0, rows));
        }
    }
}
