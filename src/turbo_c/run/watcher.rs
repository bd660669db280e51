//! Notices that a source or a header has been saved.
//!
//! It reads the sources again and again, and so does not care whether an editor writes a file in
//! place, replaces it or deletes it first. That also finds a header that was missing.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use super::relay::{self, HostWrapper};
use crate::dos::console::{Host, Wait};
use crate::dos::screen::Screen;
use crate::turbo_c::sources::{Reading, Sources};
use crate::{Console, Stop};

const INTERVAL_MS: u64 = 100;
/// The wait between two looks is at least this many times as long as a look takes, so large sources
/// cost little CPU.
const REST_PER_LOOK: u32 = 20;

/// The sources' hash and when each was written. `None` while one cannot be read.
type Stamp = Option<(String, Vec<Option<SystemTime>>)>;

pub(crate) struct Watcher {
    paths: Vec<PathBuf>,
    reading: Reading,
    /// The stamp of the sources that are running.
    known: Stamp,
    last_seen: Stamp,
    due: Instant,
    has_fired: bool,
}

impl Watcher {
    /// Reports any save from now on.
    pub(crate) fn new(paths: &[PathBuf], reading: &Reading) -> Rc<RefCell<Self>> {
        let known = stamp(paths, reading);
        let paths = paths.to_vec();
        let reading = reading.clone();
        let last_seen = known.clone();
        let due = Instant::now();
        Rc::new(RefCell::new(Self { paths, reading, known, last_seen, due, has_fired: false }))
    }

    /// Makes the program on `con` stop with [`Stop::Interrupted`] at a save.
    pub(crate) fn interrupt(watcher: &Rc<RefCell<Self>>, con: &mut Console) {
        relay::insert(watcher, con);
    }

    /// Whether a save has been made, and is complete.
    pub(crate) fn has_seen_a_save(&mut self) -> bool {
        let start = Instant::now();
        if !self.has_fired && start >= self.due {
            let found = stamp(&self.paths, &self.reading);
            self.has_fired = found.is_some() && found != self.known && found == self.last_seen;
            self.last_seen = found;
            let rest = Duration::from_millis(INTERVAL_MS).max(start.elapsed() * REST_PER_LOOK);
            self.due = start + rest;
        }
        self.has_fired
    }

    fn check(&mut self) -> Result<(), Stop> {
        if self.has_seen_a_save() { Err(Stop::Interrupted) } else { Ok(()) }
    }
}

fn stamp(paths: &[PathBuf], reading: &Reading) -> Stamp {
    let sources = Sources::read(paths, reading).ok()?;
    let files = sources.file_system()?;
    let written = |path| files.metadata(path).ok().map(|found| found.modified);
    Some((sources.hash(), sources.inputs().map(written).collect()))
}

impl HostWrapper for Watcher {
    fn wait(
        &mut self,
        host: &mut dyn Host,
        screen: &Screen,
        now: u64,
        deadline: u64,
        why: Wait,
    ) -> Result<u64, Stop> {
        self.check()?;
        host.wait(screen, now, deadline.min(now + INTERVAL_MS), why)
    }

    fn pump(&mut self, host: &mut dyn Host, screen: &Screen) -> Result<(), Stop> {
        self.check()?;
        host.pump(screen)
    }
}
