//! A program's own interrupt handlers, and when they run.

use turbosnake_cc::Machine;

use super::call::{Call, Native, Then};
use super::end::End;
use super::pointer::Pointer;
use super::state::Interrupts;
use crate::Console;
use crate::dos::console::{Handlers, Irq, ReadKind, Registers, Until};

const TIMER: u8 = 0x08;
const KEYBOARD: u8 = 0x09;
/// The interrupt for programs that want timer ticks. The BIOS's own timer handler calls it.
const TICK: u8 = 0x1C;
/// DOS's interrupt for it. `signal` and its kin use it in every model.
const CTRL_C: u8 = 0x23;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__handler_of" => |c| {
            let number = c.byte();
            Ok(c.state.interrupts.vectors.get(&number).copied().unwrap_or(0))
        },
        "__set_handler" => |c| set_handler(c.byte(), c.far_pointer().bits(), c).map(|()| 0),
        "__take_mouse_event" => take_mouse_event,
        "disable" => |c| set_enabled(c, false),
        "enable" => |c| set_enabled(c, true),
        _ => return None,
    })
}

/// Puts the mouse's next event in the registers, and returns the function that wants it.
fn take_mouse_event(c: &mut Call<'_>) -> Result<u64, End> {
    let Some(call) = c.con.take_mouse_call() else { return Ok(0) };
    let Registers { ax, bx, cx, dx, si, di, .. } = call.registers;
    let others = c.machine.registers();
    c.machine.set_registers(turbosnake_cc::Registers { ax, bx, cx, dx, si, di, ..others });
    Ok(Pointer::at(call.segment.into(), call.offset.into(), c.memory()).bits())
}

/// A null `handler` stands for the BIOS's own.
pub(super) fn set_handler(number: u8, handler: u64, c: &mut Call<'_>) -> Result<(), End> {
    match handler {
        0 => c.state.interrupts.vectors.remove(&number),
        _ => c.state.interrupts.vectors.insert(number, handler),
    };
    report_handlers(&c.state.interrupts, c.con);
    Ok(())
}

fn set_enabled(c: &mut Call<'_>, enabled: bool) -> Result<u64, End> {
    // Inside a handler, `enable` and `disable` do nothing: handlers never nest here, and returning
    // restores the flag.
    if c.state.interrupts.depth_outside.is_none() {
        c.state.interrupts.disabled = !enabled;
    }
    report_handlers(&c.state.interrupts, c.con);
    Ok(0)
}

pub(super) fn report_handlers(interrupts: &Interrupts, con: &mut Console) {
    let is_handled = |irq| handler_of(interrupts, irq).is_some();
    con.set_handlers(Handlers {
        timer: is_handled(Irq::Timer),
        keyboard: is_handled(Irq::Keyboard),
        ctrl_c: is_handled(Irq::CtrlC),
        enabled: !interrupts.disabled,
    });
}

fn handler_of(interrupts: &Interrupts, irq: Irq) -> Option<u64> {
    let vector = |number| interrupts.vectors.get(&number).copied();
    match irq {
        Irq::Timer => vector(TIMER).or(vector(TICK)),
        Irq::Keyboard => vector(KEYBOARD),
        Irq::CtrlC => vector(CTRL_C),
        Irq::Mouse => interrupts.mouse_entry,
    }
}

/// Waits `until` something. True if a handler or another thread must run first: then the native
/// must return at once, and is called again later.
pub(super) fn must_wait(c: &mut Call<'_>, until: Until) -> Result<bool, End> {
    if c.can_switch() {
        let reading = match until {
            Until::Line => ReadKind::Line,
            Until::Key if c.machine.result_is_unused() => ReadKind::Pause,
            _ => ReadKind::Key,
        };
        return c.waits_for_input(until, reading, None);
    }
    while c.con.has_handlers() && c.state.interrupts.depth_outside.is_none() {
        let Some(irq) = c.con.await_irq(until)? else { break };
        if let Some(handler) = handler_of(&c.state.interrupts, irq) {
            c.state.interrupts.depth_outside = Some(c.machine.depth());
            c.then = Then::EnterAndRepeat(handler);
            return Ok(true);
        }
    }
    Ok(false)
}

/// Notes that a handler has returned, if it has.
pub(super) fn notice_return(interrupts: &mut Interrupts, machine: &Machine) {
    interrupts.depth_outside.take_if(|depth| machine.depth() <= *depth);
}

/// Makes the program call the handler that is due, unless it is in one.
pub(super) fn enter_due(
    interrupts: &mut Interrupts,
    machine: &mut Machine,
    con: &mut Console,
) -> Result<(), End> {
    take_due(interrupts, con).map_or(Ok(()), |handler| enter(handler, interrupts, machine))
}

pub(super) fn take_due(interrupts: &Interrupts, con: &mut Console) -> Option<u64> {
    if interrupts.depth_outside.is_some() {
        return None;
    }
    handler_of(interrupts, con.take_irq()?)
}

pub(super) fn enter(
    handler: u64,
    interrupts: &mut Interrupts,
    machine: &mut Machine,
) -> Result<(), End> {
    interrupts.depth_outside = Some(machine.depth());
    Ok(machine.interrupt(handler)?)
}
