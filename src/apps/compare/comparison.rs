//! A port and a built C program, with their sources paired.

use std::rc::Rc;
use std::time::Duration;

use turbosnake_cc::{Diagnostic, Machine};

use super::listing::{LineId, Listing};
use super::pairs::{self, Pair};
use super::port::Port;
use super::side::Side::{self, C, Rust};
use super::trace::{Ending, ProgramState, Trace};
use super::{c_data, comments, notes, plans};
use crate::apps::debugger::Timeline;
use crate::dos::console::{Platform, Speed};
use crate::games::GameName;
use crate::host::{HeadlessHost, Shutdown};
use crate::turbo_c::run::{self, Encoding, Executable, Failure, Permissions, Sources, Target};
use crate::{Console, Error, KeyScript, Stop};

/// After this, canvas's published C indexes with variables that it never set.
const CANVAS_DEFINED_MS: u64 = 1450;

/// How long a player's game goes on after they have left it.
const UNSTEERED_MS: u64 = 30_000;

/// Of a deeper recursion, only the innermost calls are lit.
const MAX_STACK_DEPTH: usize = 32;

/// What both sides run with.
pub(crate) struct Conditions {
    pub(crate) seed: u32,
    pub(crate) timeout: Duration,
    pub(crate) permissions: Permissions,
    /// The C must keep its snake in a linked list.
    pub(crate) wants_list: bool,
    pub(crate) shutdown: Shutdown,
}

pub(crate) struct Comparison {
    pub(super) port: Port,
    pub(super) conditions: Conditions,
    /// Whether the C is this project's.
    pub(super) is_edition: bool,
    /// The time at which a player left the game for the stepper.
    pub(super) opens_at_ms: Option<u64>,
    pub(super) program: Executable,
    pub(super) listings: Rc<[Listing; 2]>,
    pub(super) pairs: Vec<Pair>,
}

impl Comparison {
    /// Builds the user's `own_c`, or else this project's edition.
    pub(crate) fn new(
        port: Port,
        own_c: Option<Sources>,
        conditions: Conditions,
    ) -> Result<Self, Failure> {
        let is_edition = own_c.is_none();
        let mut sources = own_c.unwrap_or_else(|| port.edition());
        let target = Target { for_stepping: true, ..Target::default() };
        let program = run::build(&mut sources, target)?.executable;
        let rust = Listing::of_rust(port.path, port.source);
        let listings = [c_listing(&program, &rust), rust];
        let pairs = pairs::pair_up(&listings);
        Ok(Self {
            port,
            conditions,
            is_edition,
            opens_at_ms: None,
            program,
            listings: Rc::new(listings),
            pairs,
        })
    }

    /// The built-in scripts, by name.
    pub(crate) fn scripts(&self) -> impl Iterator<Item = (&'static str, KeyScript)> {
        plans::scripts(&self.port.game, self.conditions.seed)
    }

    /// Runs both sides on `keys`.
    pub(super) fn traces(&self, keys: &KeyScript) -> Result<[Trace; 2], Stop> {
        let rust = self.trace(Rust, self.port.game.platform(), keys, |con| {
            let ending = match self.port.game.play(con) {
                Ok(()) => Ending::Returned,
                Err(stop) => Ending::of(stop)?,
            };
            Ok((ending, Vec::new()))
        })?;
        if let Some(failure) = rust.failure() {
            return Err(Error::new(&failure.message).into());
        }
        Ok([self.trace(C, self.program.platform(), keys, |con| self.run_c(con))?, rust])
    }

    fn run_c(&self, con: &mut Console) -> Result<(Ending, Vec<Diagnostic>), Stop> {
        let mut report = |machine: &Machine, con: &mut Console| {
            let nodes = if self.conditions.wants_list { c_data::count_nodes(machine) } else { 0 };
            let stack = self.stack_of(machine);
            con.remark(&ProgramState { stack, position: machine.position(), nodes });
            Ok(())
        };
        // They are about the calls themselves, which the port makes too.
        con.mute_warnings();
        let outcome = self.program.run(con, &self.c_conditions(), &mut report);
        let ending = match outcome.ending {
            Ok(()) => Ending::Returned,
            Err(Failure::Stopped(stop)) => Ending::of(stop)?,
            Err(Failure::Crash(message) | Failure::Timeout(message)) => Ending::Failed(message),
            Err(failure) => Ending::of(Error::new(failure.summary()).into())?,
        };
        Ok((ending, outcome.warnings))
    }

    fn c_conditions(&self) -> run::Conditions {
        let timeout = Some(self.conditions.timeout);
        let permissions = self.conditions.permissions.clone();
        run::Conditions { timeout, permissions, speed: Speed::Max, ..Default::default() }
    }

    /// A run of the C that has not started.
    pub(super) fn timeline(&self) -> Timeline {
        Timeline::new(&self.program, &self.c_conditions(), self.conditions.seed, None)
    }

    /// The line that each of the C's running calls is on, from `main` inwards.
    pub(super) fn stack_of(&self, machine: &Machine) -> Vec<LineId> {
        let statements = &machine.program().symbols().statements;
        let running =
            machine.frames().take(MAX_STACK_DEPTH).map(|frame| statements[frame.statement]);
        let lines = running
            .filter_map(|statement| self.listings[C].line_id(statement.file, statement.line));
        let mut stack = Vec::from_iter(lines);
        stack.reverse();
        stack
    }

    fn trace(
        &self,
        side: Side,
        platform: Platform,
        keys: &KeyScript,
        program: impl FnOnce(&mut Console) -> Result<(Ending, Vec<Diagnostic>), Stop>,
    ) -> Result<Trace, Stop> {
        let Conditions { seed, shutdown, .. } = &self.conditions;
        let host =
            HeadlessHost { script: keys.clone(), patient: false, shutdown: shutdown.clone() };
        let mut con = host.into_console(platform, *seed);
        if self.port.game.name() == GameName::Canvas {
            con.stop_at(CANVAS_DEFINED_MS);
        } else if let Some(opening) = self.opens_at_ms {
            con.stop_at(opening.max(keys.last_time().unwrap_or(0)) + UNSTEERED_MS);
        }
        Trace::record(con, Rc::clone(&self.listings), side, program)
    }

    /// The pair whose function on one `side` has a line.
    pub(super) fn pair_with(&self, side: Side, line: LineId) -> Option<usize> {
        let function = self.listings[side].lines[line].function?;
        self.pairs.iter().position(|pair| pair.functions[side] == Some(function))
    }

    /// The heading over one side of a pair.
    pub(super) fn heading(&self, pair: &Pair, side: Side) -> String {
        let first = pair.rows.iter().find_map(|row| row[side]).unwrap_or(0);
        let file = self.listings[side].file_name(first);
        match side {
            Rust => format!("{file}, the code that runs"),
            C if self.is_edition => format!("{file}, this project's edition"),
            C => file.to_owned(),
        }
    }

    pub(super) fn data_heading(&self) -> String {
        format!("{}, from the running Rust port", self.port.structure)
    }

    /// The C's variable that walks the slots of the ring in a function.
    pub(super) fn slot_index(&self, pair: &Pair) -> Option<&'static str> {
        match (self.port.game.name(), &*pair.name) {
            (GameName::Ring, "isPartOfSnake" | "getFood") => Some("i"),
            _ => None,
        }
    }

    /// What changed from the C to the Rust, and why.
    pub(super) fn note(&self, pair: &Pair) -> Option<&'static str> {
        if pair.lacks(C) || pair.lacks(Rust) {
            return None;
        }
        notes::on(self.port.game.name(), &pair.name)
    }
}

fn c_listing(program: &Executable, port: &Listing) -> Listing {
    let sources = program.sources();
    let symbols = program.program().symbols();
    let files = symbols.files.iter().map(|file| (&*file.name, &*file.text));
    let readable = files.map(|(name, text)| match sources.legacy_encoding() {
        Some(Encoding::Cp437) => (name, comments::decode_chinese(text)),
        _ => (name, text.to_owned()),
    });
    Listing::of_c(&Vec::from_iter(readable), &symbols.functions, port)
}
