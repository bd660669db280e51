//! The signals of `signal.h` that a crash sends. Ctrl+C comes as an interrupt does.

use turbosnake_cc::{Fault, Machine};

use super::call::{Call, Native, Then};
use super::end::End;
use super::process::{ABNORMAL, crash};
use super::state::Signals;
use crate::Console;

/// The numbers of `signal.h`, by which [`Signals::entries`] goes.
const SIGFPE: i32 = 8;
const SIGSEGV: i32 = 11;
const SIGABRT: i32 = 22;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__catch" => |c| {
            let number = c.int();
            let entry = c.pointer();
            if entry.is_null() {
                c.state.signals.entries.remove(&number);
            } else {
                c.state.signals.entries.insert(number, entry.bits());
            }
            Ok(0)
        },
        "__mask_floats" => |c| {
            c.state.signals.masks_floats = c.int() != 0;
            Ok(0)
        },
        "abort" => |c| match c.state.signals.entries.remove(&SIGABRT) {
            Some(entry) => {
                c.state.signals.fault = None;
                c.then = Then::Enter(entry);
                Ok(0)
            }
            None => abort(c),
        },
        // A handler that returns has mended nothing.
        "__crash_after_all" => |c| match c.state.signals.fault {
            Some(fault) => Err(fault.into()),
            None => abort(c),
        },
        _ => return None,
    })
}

impl Signals {
    /// DOSBox's 8087 never traps. Graphical programs were written there, and many count on that.
    pub(super) fn traps_floats(&self, con: &Console) -> bool {
        !self.masks_floats && (!con.is_graphic() || self.entries.contains_key(&SIGFPE))
    }
}

fn abort(c: &mut Call<'_>) -> Result<u64, End> {
    crash(c, ABNORMAL.as_bytes(), "the program called `abort`".into())
}

/// Makes the program call its handler for this fault. False if it has none.
pub(super) fn catch(fault: Fault, signals: &mut Signals, machine: &mut Machine) -> bool {
    let number = match fault {
        Fault::Divide | Fault::FloatDivide | Fault::FloatOverflow | Fault::FloatDomain => SIGFPE,
        Fault::NullPointer | Fault::WildPointer | Fault::BrokenObject => SIGSEGV,
        Fault::StackOverflow | Fault::WildJump => return false,
    };
    signals.fault = Some(fault);
    signals.entries.get(&number).is_some_and(|&entry| machine.interrupt(entry).is_ok())
}
