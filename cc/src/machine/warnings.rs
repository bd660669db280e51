//! Saying where a running program is, and what it did wrong.

use super::memory::Trespass;
use super::{Fault, Guard, Machine};
use crate::bounds::Bounds;
use crate::diagnostic::{Diagnostic, Note, Place, Severity};
use crate::source::Span;

/// The most calls that a message lists.
const MAX_CALLS: usize = 8;

const CHECK_SIZE: &str = "check the index, and the size given to `malloc` or `new`";

#[derive(Clone, Copy)]
pub(super) enum Mistake {
    Overflow {
        bits: u8,
    },
    /// An error of the 8087 that does not trap.
    Float(Fault),
    Index {
        index: i64,
        length: u32,
    },
    /// A pointer led to `linear`, outside the array that it came from.
    Overrun {
        bounds: Bounds,
        linear: usize,
    },
    LongText {
        room: usize,
    },
    Write(Guard),
    Read(Guard),
}

/// Where a running function has got to.
#[derive(Clone, Copy, PartialEq)]
struct Site {
    /// For a call that was inlined, its first instruction.
    pc: usize,
    span: Span,
    /// The function, if it was inlined.
    routine: Option<usize>,
}

impl Machine {
    /// The instruction at `pc` and the inlined calls that led to it, where the user wrote them.
    fn users_sites(&self, pc: usize) -> impl Iterator<Item = Site> {
        let mut calls = self.program.inlined_calls_at(pc);
        let mut next = self.program.spans.get(pc).map(|&span| (pc, span));
        let sites = std::iter::from_fn(move || {
            let (pc, span) = next?;
            let within = calls.next();
            next = within.map(|call| (call.code.start, call.span));
            Some(Site { pc, span, routine: within.map(|call| call.routine) })
        });
        sites.filter(|site| self.program.sources.is_users(site.span))
    }

    /// The instruction that is running, and those that called it.
    fn running_instructions(&self) -> impl DoubleEndedIterator<Item = usize> {
        let callers = self.calls.callers.iter().rev().map(|caller| caller.pc as usize);
        let pcs = callers.map(|after| after.saturating_sub(1));
        std::iter::once(self.running_instruction()).chain(pcs)
    }

    fn users_calls(&self) -> impl Iterator<Item = Site> {
        self.running_instructions().flat_map(|pc| self.users_sites(pc))
    }

    fn function_at(&self, site: Site) -> Option<&str> {
        let routine = match site.routine {
            Some(routine) => self.program.routines.get(routine),
            None => self.program.routine_at(site.pc),
        };
        Some(&routine?.name)
    }

    /// A number for the call that the program is making to the library. It tells apart both the
    /// user's calls, and the statements of `main` that lead to them.
    pub fn call_site(&self) -> u64 {
        let innermost = self.users_calls().next();
        let outermost =
            self.running_instructions().rev().find_map(|pc| self.users_sites(pc).last());
        // All copies of an inlined function are one place to the user.
        let number = |site: Option<Site>| match site {
            Some(Site { routine: Some(_), span, .. }) => u64::from(!span.end),
            site => site.map_or(0, |site| site.pc as u64),
        };
        number(outermost) << 32 | number(innermost)
    }

    /// The line of the innermost call in a [`call_site`](Self::call_site).
    pub fn place_of_site(&self, site: u64) -> Option<Place> {
        let site = self.users_sites(site as u32 as usize).next()?;
        self.program.sources.place(site.span)
    }

    pub(super) fn running_instruction(&self) -> usize {
        if self.calls.jumped { self.calls.pc } else { self.calls.pc.saturating_sub(1) }
    }

    /// The places of the line that is running and of the calls that led there, innermost first,
    /// each with the name of its function. The library's own lines are left out.
    pub fn calls(&self) -> impl Iterator<Item = (&str, Place)> {
        self.users_calls().filter_map(|site| {
            Some((self.function_at(site)?, self.program.sources.place(site.span)?))
        })
    }

    /// An error at the line that is running, with the calls that led there.
    pub fn explain(&self, message: String) -> Diagnostic {
        let sources = &self.program.sources;
        let mut calls = self.users_calls();
        let place = calls.next().and_then(|site| sources.place(site.span));
        let mut runs: Vec<(Site, usize)> = Vec::new();
        for site in calls {
            match runs.last_mut() {
                Some((last, times)) if *last == site => *times += 1,
                _ => runs.push((site, 1)),
            }
        }
        let left_out = runs.len().saturating_sub(MAX_CALLS);
        if left_out > 0 {
            runs.drain(MAX_CALLS / 2..MAX_CALLS / 2 + left_out);
        }
        let describe = |(site, times): (Site, usize)| {
            let place = sources.place(site.span)?;
            let function = self.function_at(site)?;
            let times = if times > 1 { format!(" ({times} times)") } else { String::new() };
            Some(format!("called from {}:{}, in `{function}`{times}", place.file, place.line))
        };
        let mut lines: Vec<String> = runs.into_iter().filter_map(describe).collect();
        if left_out > 0 {
            lines.insert(lines.len().min(MAX_CALLS / 2), format!("and {left_out} more calls"));
        }
        let notes = lines.into_iter().map(|message| Note { message, place: None }).collect();
        Diagnostic { severity: Severity::Error, message, place, notes, fix: None }
    }

    /// Whether there are any to take.
    #[inline]
    pub fn has_warnings(&self) -> bool {
        !self.warnings.is_empty()
    }

    /// The warnings since this was last called. Each line gives one at most.
    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.warnings)
    }

    #[inline]
    pub(super) fn warn_of_trespass(&mut self) {
        let Some(trespass) = self.memory.trespass.take() else { return };
        self.warn(match trespass {
            Trespass::Write(guard) => Mistake::Write(guard),
            Trespass::Read(guard) => Mistake::Read(guard),
            Trespass::Overrun(bounds) => Mistake::Overrun { bounds, linear: bounds.range().end },
        });
    }

    pub(super) fn warn(&mut self, mistake: Mistake) {
        let running = self.running_instruction();
        if self.warned_instructions.contains(&running) {
            return;
        }
        let Some(Site { pc, span, .. }) = self.users_calls().next() else { return };
        // Inside the library's own C, only a bad pointer is reported, at the user's call. Its
        // arithmetic is not.
        let is_users = self.program.spans.get(running) == Some(&span)
            || matches!(mistake, Mistake::Write(_) | Mistake::Read(Guard::Freed));
        if !is_users || !self.warned_instructions.insert(pc) {
            return;
        }
        let sources = &self.program.sources;
        let Some(place) = sources.place(span) else { return };
        if !self.warned_lines.insert((place.file.clone(), place.line)) {
            return;
        }
        let (message, advice) = self.describe(mistake, sources.text(span));
        let notes = vec![Note { message: advice, place: None }];
        self.warnings.push(Diagnostic {
            severity: Severity::Warning,
            message,
            place: Some(place),
            notes,
            fix: None,
        });
    }

    fn describe_overrun(&self, bounds: Bounds, linear: usize) -> (String, String) {
        let range = bounds.range();
        let array = self.array_with(bounds);
        let name = array.map_or("", |(span, _)| self.program.sources.text(span));
        let Some((_, Some(element))) = array else {
            let message = format!("a pointer leads outside the array `{name}`");
            return (message, "check the indexes, and the limits of the loops".to_owned());
        };
        let index = (linear as i64 - range.start as i64).div_euclid(element.into());
        let last = (range.len() / element as usize).saturating_sub(1);
        (
            format!("a pointer leads outside the array `{name}`, to index {index}"),
            format!("its indexes go from 0 to {last}"),
        )
    }

    /// The cause, and what to do about it. `text` is the source of the instruction.
    fn describe(&self, mistake: Mistake, text: &str) -> (String, String) {
        let (message, advice) = match mistake {
            Mistake::Overrun { bounds, linear } => return self.describe_overrun(bounds, linear),
            Mistake::Index { index, length } => {
                let message = format!("index {index} is outside the array `{text}`");
                return (message, format!("its indexes go from 0 to {}", length.saturating_sub(1)));
            }
            Mistake::LongText { room } => {
                let message = format!("the string runs outside the array `{text}`");
                return (
                    message,
                    format!("it has room for {} characters and the closing zero", room - 1),
                );
            }
            Mistake::Float(fault) => {
                let effect = "the program goes on, with an infinity or what is not a number";
                return (fault.to_string(), effect.to_owned());
            }
            Mistake::Overflow { bits } => {
                let max = i64::MAX >> (64 - bits);
                let remedy = match bits {
                    16 => "use `long`, or run with `--model flat` for a 32-bit `int`",
                    _ => "use a wider type, such as `double`",
                };
                let message = format!("signed overflow: the result does not fit in {bits} bits");
                return (
                    message,
                    format!("it wraps round beyond {} and {max}; {remedy}", -max - 1),
                );
            }
            Mistake::Read(Guard::Freed) => (
                "a read through a pointer to memory that has been freed",
                "take what you need from a block before `free` or `delete`",
            ),
            Mistake::Read(Guard::BetweenBlocks) => {
                ("a read outside a block of allocated memory", CHECK_SIZE)
            }
            Mistake::Read(_) => (
                "a read through a null pointer",
                "test the pointer first: DOS gives whatever lies at address 0",
            ),
            Mistake::Write(Guard::Freed) => (
                "a write through a pointer to memory that has been freed",
                "after `free` or `delete`, the block may belong to something else",
            ),
            Mistake::Write(Guard::BetweenBlocks) => {
                ("a write outside a block of allocated memory", CHECK_SIZE)
            }
            Mistake::Write(_) => (
                "a write through a null pointer",
                "make the pointer point to a variable or to allocated memory first",
            ),
        };
        (message.to_owned(), advice.to_owned())
    }
}
