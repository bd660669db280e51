//! The recording of the latest run. Every run is recorded, since nobody knows beforehand which one
//! they will want to keep.

use std::cell::RefCell;
use std::io::Cursor;
use std::rc::Rc;

use crate::dos::console::{Input, InputKind, Observer, Wait};
use crate::dos::screen::Screen;
use crate::host::recording::InputLog;
use crate::{Console, Stop};

thread_local! {
    static LATEST: RefCell<Option<Latest>> = RefCell::default();
}

enum Latest {
    Live(Rc<RefCell<Tape>>),
    Replayed(String),
}

struct Tape {
    log: InputLog<Cursor<Vec<u8>>>,
    /// The run's clock, as last seen.
    now: u64,
}

/// Records the run that is about to begin on `con`.
pub(super) fn begin(fields: &[(&str, String)], con: &mut Console) {
    let log = InputLog::new(Cursor::default(), fields, con.seed());
    let tape = Rc::new(RefCell::new(Tape { log, now: 0 }));
    con.observe(tape.clone());
    LATEST.set(Some(Latest::Live(tape)));
}

pub(super) fn end(con: &Console) {
    LATEST.with_borrow(|latest| {
        if let Some(Latest::Live(tape)) = latest {
            tape.borrow_mut().now = con.elapsed_ms();
        }
    });
}

/// For a run that is itself a replay.
pub(super) fn keep(recording: String) {
    LATEST.set(Some(Latest::Replayed(recording)));
}

/// The recording, as far as the run has come.
pub(super) fn text() -> Option<String> {
    LATEST.with_borrow(|latest| match latest.as_ref()? {
        Latest::Replayed(text) => Some(text.clone()),
        Latest::Live(tape) => {
            let Tape { log, now } = &mut *tape.borrow_mut();
            let mut bytes = Vec::new();
            log.write(&mut bytes, *now).ok()?;
            String::from_utf8(bytes).ok()
        }
    })
}

impl Observer for Tape {
    fn frame(&mut self, _: &Screen, now: u64, _: Wait) -> Result<(), Stop> {
        self.now = now;
        Ok(())
    }

    fn input(&mut self, input: Input, now: u64) -> Result<(), Stop> {
        self.now = now;
        Ok(self.log.input(input, now)?)
    }

    fn interested_in(&mut self, kind: InputKind) {
        self.log.interested_in(kind);
    }

    fn follows_printing(&self) -> bool {
        false
    }
}
