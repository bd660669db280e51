//! Stands in for the C library until the built-in compiler makes programs.

use std::path::PathBuf;

use turbosnake_cc::{Diagnostic, Event, Fault, Machine, Program};

use crate::{Console, Stop};

pub(super) const HEADERS: turbosnake_cc::Library =
    turbosnake_cc::Library { headers: &[], has_native: |_| false };

#[expect(dead_code)]
pub(super) struct Settings {
    pub(super) arguments: Vec<String>,
    pub(super) folder: PathBuf,
    pub(super) sandbox: bool,
    pub(super) sources: Vec<PathBuf>,
}

#[expect(dead_code)]
pub(super) enum End {
    Exit(i32),
    Crash(String),
    Stop(Stop),
}

pub(super) struct Library;

impl Library {
    pub(super) fn new(_: &Program, _: Settings) -> Self {
        Self
    }

    pub(super) fn call(&mut self, _: usize, _: &mut Machine, _: &mut Console) -> Result<(), End> {
        Ok(())
    }

    pub(super) fn run(&mut self, _: &mut Machine, _: &mut Console, _: u32) -> Result<Event, End> {
        Err(End::Crash("the built-in machine has no C library".into()))
    }

    pub(super) fn report(&mut self, _: &Fault, _: &mut Console) {}

    pub(super) fn take_warnings(&mut self) -> Vec<Diagnostic> {
        Vec::new()
    }
}
