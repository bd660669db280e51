use super::dos;
use crate::dos::console::{Console, Handlers, Irq, STEPS_PER_MS, Stop, Until};

const TIMER: Handlers = Handlers { timer: true, keyboard: false, ctrl_c: false, enabled: true };
const KEYBOARD: Handlers = Handlers { timer: false, keyboard: true, ..TIMER };

/// Waits as a C library does, and returns what `handler` made of each interrupt.
fn during<T>(con: &mut Console, until: Until, handler: impl Fn(&mut Console) -> T) -> Vec<T> {
    let mut results = Vec::new();
    while con.await_irq(until).unwrap().is_some() {
        results.push(handler(con));
    }
    results
}

#[test]
fn a_timer_handler_runs_at_each_tick_of_a_delay_which_keeps_its_length() {
    let mut con = dos("");
    con.wait_for(1000);
    con.set_handlers(TIMER);
    let ticks =
        during(&mut con, Until::Time(1200), |con| (con.elapsed_ms(), con.peek(0x46C).unwrap()));
    assert_eq!((ticks, con.elapsed_ms()), (vec![(1044, 19), (1099, 20), (1154, 21)], 1200));
}

#[test]
fn the_timer_can_be_made_faster() {
    let mut con = dos("");
    con.set_handlers(TIMER);
    let [low, high] = 11_931_u16.to_le_bytes();
    for (port, value) in [(0x43, 0x36), (0x40, low), (0x40, high)] {
        con.out_port(port, value);
    }
    assert_eq!(during(&mut con, Until::Time(1000), |_| ()).len(), 100);
}

#[test]
fn steps_take_time_only_with_a_handler_and_one_tick_waits_for_enable() {
    let mut con = dos("");
    con.run_steps(500 * STEPS_PER_MS).unwrap();
    con.set_handlers(Handlers { enabled: false, ..TIMER });
    con.run_steps(500 * STEPS_PER_MS).unwrap();
    assert_eq!((con.elapsed_ms(), con.take_irq()), (500, None));
    con.set_handlers(TIMER);
    assert_eq!([con.take_irq(), con.take_irq()], [Some(Irq::Timer), None]);
}

#[test]
fn a_line_is_typed_while_the_timer_ticks() {
    let mut con = dos("100 a; 200 b; 300 Enter");
    con.set_handlers(TIMER);
    assert_eq!(during(&mut con, Until::Line, |con| con.shown()), ["", "a", "a", "ab", "ab"]);
    assert_eq!((con.getchar(), con.elapsed_ms()), (Ok(b'a'), 300));
    assert_eq!(con.await_irq(Until::Key), Err(Stop::WaitingForKey));
}

#[test]
fn a_keyboard_handler_gets_presses_and_releases_and_may_keep_them_from_the_bios() {
    let keys = "10 Hold Shift; 20 Ctrl+Left; 50 Hold a; 60 Release Shift; 300 Release A";
    for chains in [false, true] {
        let mut con = dos(keys);
        con.set_handlers(KEYBOARD);
        let codes = during(&mut con, Until::Time(400), |con| {
            let code = con.in_port(0x60).unwrap();
            if chains {
                con.int86(0x09, [0; 4]);
            }
            (con.elapsed_ms(), code)
        });
        assert_eq!(
            codes,
            [(10, 0x2A), (20, 0x4B), (50, 0x1E), (60, 0xAA), (120, 0xCB), (300, 0x9E)]
        );
        assert_eq!(con.bioskey(1), Ok(if chains { 0x7300 } else { 0 }));
    }
}

#[test]
fn port_60h_can_be_polled_with_the_key_buffer_full() {
    let mut con = dos("0 \"twenty keys, unread.\"; 1000 Esc");
    let mut time_of = |code| {
        while con.in_port(0x60).unwrap() != code {}
        con.elapsed_ms()
    };
    assert_eq!([time_of(0x01), time_of(0x81)], [1000, 1100]);
}
