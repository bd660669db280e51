//! The C and C++ library.
//!
//! The headers in `include/` declare it, and hold what must run on the machine, such as `qsort`.
//! Every other function is a *native*, with the program's memory on one side and the Console's
//! calls on the other. Each module of natives has a `find`, from a C name to a Rust function.

mod call;
mod conio;
mod conversions;
mod ctype;
mod decimal;
mod dos;
mod end;
mod error;
mod exceptions;
mod files;
mod folders;
mod format;
mod graphics;
mod handles;
mod headers;
mod heap;
mod interrupts;
mod io;
mod locale;
mod malloc;
mod math;
mod numbers;
mod oled;
mod pointer;
mod printf;
mod process;
mod quarantine;
mod reader;
mod records;
mod scanf;
mod shell;
mod shortcuts;
mod signals;
mod sorting;
mod standard;
mod state;
mod stdio;
mod streams;
mod strftime;
mod string;
mod terminal;
mod threads;
mod time;
mod wide;
mod windows;

use std::ops::Range;
use std::rc::Rc;

use call::{Call, Form, Native, Then};
pub(crate) use end::End;
use files::{Drive, Files};
pub(crate) use files::{Grant, Journal, Layout};
use shortcuts::Shortcuts;
use state::State;
use turbosnake_cc::{
    Devices, Diagnostic, Event, Fault, Machine, Memory, Model, PlainCall, Program,
};

use crate::dos::console::Text;
use crate::{Console, Stop};

/// What the compiler needs to know of the library. As a constant, its text would be in the program
/// once for each use.
pub(crate) static HEADERS: turbosnake_cc::Library =
    turbosnake_cc::Library { headers: headers::TABLE, has_native: |name| resolve(name).is_some() };

const FINDERS: &[fn(&str) -> Option<Native>] = &[
    printf::find,
    scanf::find,
    stdio::find,
    conio::find,
    process::find,
    shell::find,
    signals::find,
    exceptions::find,
    string::find,
    sorting::find,
    ctype::find,
    locale::find,
    conversions::find,
    malloc::find,
    math::find,
    time::find,
    terminal::find,
    threads::find,
    streams::find,
    standard::find,
    io::find,
    folders::find,
    dos::find,
    graphics::find,
    interrupts::find,
    oled::find,
    wide::find,
    windows::find,
];

/// These never wait or read input, so a run need not stop for them.
const COMPUTING: &[fn(&str) -> Option<Native>] = &[
    string::find,
    sorting::find,
    ctype::find,
    conversions::find,
    malloc::find,
    math::find,
    standard::find,
    printf::find_for_arrays,
    scanf::find_for_arrays,
];

/// A call that takes no shortcut counts as this many steps, since it takes about as long.
const STEPS_PER_CALL: u64 = 200;

/// Finds the native for a C name, which may be a variant of another, such as `_fstrcpy` or `sinf`.
fn resolve(name: &str) -> Option<(Native, Form)> {
    let find = |name: &str| FINDERS.iter().find_map(|find| find(name));
    let forms = [
        (find(name), Form::Plain),
        // Microsoft's spelling.
        (name.strip_prefix('_').and_then(find), Form::Plain),
        (name.strip_prefix("_f").and_then(string::find), Form::Far),
        (name.strip_suffix('f').and_then(math::find), Form::Float),
        (name.strip_suffix('l').and_then(math::find), Form::LongDouble),
    ];
    forms.into_iter().find_map(|(native, form)| Some((native?, form)))
}

/// A program's surroundings.
#[derive(Clone)]
pub(crate) struct Settings {
    /// `argv`, with the program's name first.
    pub(crate) arguments: Vec<String>,
    pub(crate) grant: Grant,
    pub(crate) journal: Journal,
}

/// The library during one run. Dropping it closes the program's files.
#[derive(Clone)]
pub(crate) struct Library {
    model: Model,
    /// In the order of [`Program::natives`].
    natives: Vec<(String, Native, Form)>,
    shortcuts: Rc<Shortcuts>,
    /// For each, whether it is among the [`COMPUTING`] ones.
    only_computes: Vec<bool>,
    calls: u64,
    state: State,
    /// If the machine paused within its budget, the count of steps at which that ends.
    paused_budget_end: Option<u64>,
}

impl Library {
    pub(crate) fn new(program: &Program, settings: Settings) -> Self {
        let missing: Native = |c| Err(End::Crash(format!("the library has no `{}`", c.name)));
        let natives = program.natives().iter().map(|name| {
            let (native, form) = resolve(name).unwrap_or((missing, Form::Plain));
            (name.clone(), native, form)
        });
        let Settings { arguments, grant, journal } = settings;
        let model = program.model();
        let files = Files::new(model, Drive::new(&grant, model.is_16_bit()), journal);
        let state = State::new(arguments, files, program.includes("iostream.h"));
        let computes = |name: &String| COMPUTING.iter().any(|find| find(name).is_some());
        Self {
            model,
            natives: natives.collect(),
            shortcuts: Rc::new(Shortcuts::new(program)),
            only_computes: program.natives().iter().map(computes).collect(),
            calls: 0,
            state,
            paused_budget_end: None,
        }
    }

    /// The work of the calls so far, in steps of the machine.
    pub(crate) fn work(&self) -> u64 {
        self.calls * STEPS_PER_CALL
    }

    pub(crate) fn may_have_changed_files(&self) -> bool {
        self.state.files.may_have_changed()
    }

    pub(crate) fn close_files(&mut self) {
        self.state.files.streams.clear();
    }

    /// The addresses that the program was given of the block of the heap that holds `linear`.
    pub(crate) fn heap_block(&self, linear: usize, memory: &Memory) -> Option<Range<usize>> {
        let block = malloc::block_around(linear, &self.state.heaps, memory);
        block.filter(|block| !self.state.threads.is_stack(block))
    }

    /// The same for every block in use, from the lowest up.
    pub(crate) fn heap_blocks<'a>(
        &'a self,
        memory: &'a Memory,
    ) -> impl Iterator<Item = Range<usize>> + 'a {
        malloc::blocks(&self.state.heaps, memory)
            .filter(|block| !self.state.threads.is_stack(block))
    }

    /// About how many bytes a clone takes.
    pub(crate) fn size(&self) -> usize {
        const SMALL_PARTS: usize = 16 << 10;
        const PER_FILE: usize = 8 << 10;
        SMALL_PARTS
            + self.state.threads.size()
            + PER_FILE
                * self.state.files.streams.len().saturating_sub(self.state.files.standard_count())
            + self.state.heaps.size()
    }

    /// Runs the machine for at most `budget` steps, with video memory and interrupts attached.
    #[inline]
    pub(crate) fn run(
        &mut self,
        machine: &mut Machine,
        con: &mut Console,
        budget: u32,
    ) -> Result<Event, End> {
        // Interrupts come between budgets, so a pause must not start a new one.
        let mut end = match self.paused_budget_end.take() {
            Some(end) => end,
            None => self.start_budget(machine, con, budget)?,
        };
        loop {
            let (state, shortcuts) = (&mut self.state, &*self.shortcuts);
            let offered = shortcuts.offered(state.may_switch_at_calls(con));
            let mut pc = Computer { con, state, shortcuts, stop: None };
            let event = machine.run(&mut pc, offered, end.saturating_sub(machine.steps()) as u32);
            if let Some(stop) = pc.stop {
                return Err(stop.into());
            }
            let event = match event {
                Event::Fault(fault) if signals::catch(fault, &mut self.state.signals, machine) => {
                    continue;
                }
                Event::Native(native)
                    if self.only_computes[native] && !self.state.may_switch_at_calls(con) =>
                {
                    self.call(native, machine, con)?;
                    end = end.saturating_sub(STEPS_PER_CALL);
                    if self.state.warnings.is_empty() && !machine.has_warnings() {
                        continue;
                    }
                    Event::Warned
                }
                event => event,
            };
            self.paused_budget_end = matches!(event, Event::Paused | Event::Warned).then_some(end);
            return Ok(event);
        }
    }

    /// Chooses the thread, enters any interrupt handler that is due, and returns the count of steps to run to.
    #[inline]
    fn start_budget(
        &mut self,
        machine: &mut Machine,
        con: &mut Console,
        mut budget: u32,
    ) -> Result<u64, End> {
        interrupts::notice_return(&mut self.state.interrupts, machine);
        machine.set_float_traps(self.state.signals.traps_floats(con));
        if self.state.threads.is_active {
            budget = self.schedule(machine, con)?.min(budget.into()) as u32;
        }
        if con.has_handlers() && budget > 0 {
            con.run_steps(machine.steps() - self.state.interrupts.steps_counted)?;
            interrupts::enter_due(&mut self.state.interrupts, machine, con)?;
            budget = budget.min(con.steps_per_ms() as u32);
        }
        self.state.interrupts.steps_counted = machine.steps();
        Ok(machine.steps() + u64::from(budget))
    }

    #[inline(never)]
    fn schedule(&mut self, machine: &mut Machine, con: &mut Console) -> Result<u64, End> {
        let Self { state, model, .. } = self;
        let form = Form::Plain;
        threads::schedule(&mut Call {
            machine,
            con,
            state,
            model: *model,
            name: "",
            form,
            next: 0,
            then: Then::Return,
        })
    }

    /// Answers [`Event::Native`].
    #[inline(always)]
    pub(crate) fn call(
        &mut self,
        native: usize,
        machine: &mut Machine,
        con: &mut Console,
    ) -> Result<(), End> {
        let &(ref name, native, form) = self.natives.get(native).ok_or(Fault::WildJump)?;
        let model = self.model;
        let state = &mut self.state;
        let next = machine.arguments();
        interrupts::notice_return(&mut state.interrupts, machine);
        let mut call = Call { machine, con, state, model, name, form, next, then: Then::Return };
        let result = native(&mut call);
        while let Some(notice) = call.state.files.take_notice() {
            call.tell(notice);
        }
        let result = result?;
        self.calls += 1;
        match call.then {
            Then::Return => machine.finish_native(result),
            Then::Repeat => machine.repeat_native(),
            Then::Enter(handler) => {
                machine.finish_native(result);
                machine.interrupt(handler)?;
            }
            Then::EnterAndRepeat(handler) => {
                machine.repeat_native();
                machine.interrupt(handler)?;
            }
        }
        Ok(())
    }

    /// Prints what DOS would have printed for this fault.
    pub(crate) fn report(&mut self, fault: &Fault, con: &mut Console) {
        let float = |cause| format!("Floating point error: {cause}.\n{}", process::ABNORMAL);
        let text = match fault {
            _ if !self.model.is_16_bit() => return,
            Fault::Divide => "Divide error\n".to_owned(),
            Fault::FloatDivide => float("Divide by 0"),
            Fault::FloatOverflow => float("Overflow"),
            Fault::FloatDomain => float("Domain"),
            _ => return,
        };
        // The run is over anyway, so a `Stop` from printing does not matter.
        let _ = con.print_output(Text::Bytes(text.as_bytes()));
    }

    /// The warnings since this was last called. Each line gives one at most.
    pub(crate) fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.state.warnings)
    }
}

/// What the machine reaches while it runs.
struct Computer<'a> {
    con: &'a mut Console,
    state: &'a mut State,
    shortcuts: &'a Shortcuts,
    stop: Option<Stop>,
}

impl Devices for Computer<'_> {
    fn read(&mut self, linear: u32) -> Option<u8> {
        self.con.peek(linear).map_err(|stop| self.stop = Some(stop)).ok()
    }

    fn write(&mut self, linear: u32, byte: u8) -> Option<()> {
        self.con.poke(linear, byte);
        Some(())
    }

    fn shortcut(&mut self, native: usize, call: &mut PlainCall<'_>) -> Option<u64> {
        self.shortcuts.take(native, call, self.state, self.con)
    }
}

#[cfg(test)]
mod tests;
