//! A port and a built C program, with their sources paired.

use std::rc::Rc;
use std::time::Duration;

use turbosnake_cc::Machine;

use super::listing::{Language, Listing};
use super::pairs::{self, Pair};
use super::port::Port;
use super::sides::{C, RUST};
use super::trace::{Ending, Trace};
use super::{comments, notes, plans};
use crate::console::{Platform, Speed};
use crate::games::GameName;
use crate::host::{HeadlessHost, Shutdown};
use crate::probe::Calls;
use crate::program::{self, Encoding, Executable, Failure, Sources, Target};
use crate::{Console, Error, KeyScript, Stop};

/// After this, canvas's C indexes with variables that it never set.
const CANVAS_DEFINED_MS: u64 = 1450;

/// Of a deeper recursion, only the innermost calls are lit.
const DEEPEST_STACK: usize = 32;

/// What both sides run with.
pub(crate) struct Conditions {
    pub(crate) seed: u32,
    pub(crate) timeout: Duration,
    pub(crate) shutdown: Shutdown,
}

pub(crate) struct Comparison {
    pub(super) port: Port,
    pub(super) conditions: Conditions,
    /// Whether the C is this project's.
    pub(super) is_edition: bool,
    pub(super) program: Executable,
    pub(super) listings: Rc<[Listing; 2]>,
    pub(super) pairs: Vec<Pair>,
}

impl Comparison {
    /// Builds the C.
    pub(crate) fn new(
        port: Port,
        sources: &Sources,
        is_edition: bool,
        conditions: Conditions,
    ) -> Result<Self, Failure> {
        let mut sources = sources.clone();
        let program = program::build(&mut sources, Target::default(), &conditions.shutdown)?;
        let program = program.executable;
        let texts = sources.files().iter().map(|file| match sources.legacy_encoding() {
            Some(Encoding::Cp437) => comments::in_their_own_language(&file.text),
            _ => file.text.to_string(),
        });
        let texts: Vec<_> = texts.collect();
        let c_files = sources.files().iter().zip(&texts).map(|(file, text)| (&*file.name, &**text));
        let listings = [
            Listing::new(Language::C, c_files),
            Listing::new(Language::Rust, [(port.path, port.source)]),
        ];
        let pairs = pairs::pair_up(&listings);
        Ok(Self { port, conditions, is_edition, program, listings: Rc::new(listings), pairs })
    }

    /// The built-in scripts, by name.
    pub(crate) fn scripts(&self) -> impl Iterator<Item = (&'static str, KeyScript)> {
        plans::scripts(&self.port.game, self.conditions.seed)
    }

    /// Runs both sides on `keys`.
    pub(super) fn traces(&self, keys: &KeyScript) -> Result<[Trace; 2], Stop> {
        let rust = self.trace(RUST, self.port.game.platform(), keys, |con| {
            self.port.game.play(con).map(|()| Ending::Returned)
        })?;
        if let Some(Ending::Failed(cause)) = rust.ending() {
            return Err(Error::new(cause).into());
        }
        Ok([self.trace(C, self.program.platform(), keys, |con| self.run_c(con))?, rust])
    }

    fn run_c(&self, con: &mut Console) -> Result<Ending, Stop> {
        let mut report_calls = |machine: &Machine, con: &mut Console| {
            let index_of = |name| self.program.sources().index_of(name);
            let places: Vec<_> = machine.calls().take(DEEPEST_STACK).map(|call| call.1).collect();
            let lines = places.iter().rev().filter_map(|it| Some((index_of(&it.file)?, it.line)));
            con.remark(&Calls(lines.collect()));
            Ok(())
        };
        // They are about the calls themselves, which the port makes too.
        con.mute_warnings();
        let timeout = Some(self.conditions.timeout);
        let conditions = program::Conditions { timeout, speed: Speed::Max, ..Default::default() };
        match self.program.run(con, &conditions, &mut report_calls).ending {
            Ok(()) => Ok(Ending::Returned),
            Err(Failure::Stopped(stop)) => Err(stop),
            Err(failure) => Ok(Ending::Failed(failure.summary())),
        }
    }

    fn trace(
        &self,
        side: usize,
        platform: Platform,
        keys: &KeyScript,
        program: impl FnOnce(&mut Console) -> Result<Ending, Stop>,
    ) -> Result<Trace, Stop> {
        let Conditions { seed, shutdown, .. } = &self.conditions;
        let host =
            HeadlessHost { script: keys.clone(), patient: false, shutdown: shutdown.clone() };
        let mut con = host.into_console(platform, *seed);
        if self.port.game.name() == GameName::Canvas {
            con.stop_at(CANVAS_DEFINED_MS);
        }
        Trace::record(con, Rc::clone(&self.listings), side, program)
    }

    /// The heading over one side of a pair.
    pub(super) fn heading(&self, pair: &Pair, side: usize) -> String {
        let first = pair.rows.iter().find_map(|row| row[side]).unwrap_or(0);
        let file = self.listings[side].file_name(first);
        match side {
            RUST => format!("{file}, the code that runs"),
            _ if self.is_edition => format!("{file}, this project's edition"),
            _ => file.to_owned(),
        }
    }

    pub(super) fn data_heading(&self) -> String {
        format!("{}, from the running Rust port", self.port.structure)
    }

    /// What changed from the C to the Rust, and why.
    pub(super) fn note(&self, pair: &Pair) -> Option<&'static str> {
        let paired = !pair.lacks(C) && !pair.lacks(RUST);
        notes::on_ring(&pair.name).filter(|_| paired && self.port.game.name() == GameName::Ring)
    }
}
