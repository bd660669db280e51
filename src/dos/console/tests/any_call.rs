use proptest::collection::vec;
use proptest::prelude::*;

use super::console;
use crate::dos::console::{Block, CharInfo, Handlers, ProgramMemory, Registers, Speed, Until};
use crate::testing::console::{
    Step, any_call, any_platform, any_start, assert_sound, step, waited,
};
use crate::testing::for_all;
use crate::testing::values::{number, numbers, one_of};

#[test]
fn the_cursor_stays_on_screen_and_wide_halves_stay_paired() {
    for_all(200, (any_start(), vec(any_call(), 0..400)), |(start, calls)| {
        let mut con = start.console();
        for call in calls {
            call.take(&mut con);
            assert_sound(con.screen());
        }
        let text = con.screen().text();
        assert!(!text.contains(|ch: char| ch.is_control() && ch != '\n'), "{text:?}");
    });
}

/// Every address holds its own low byte.
struct Ramp;

impl ProgramMemory for Ramp {
    fn read(&mut self, _: u16, offset: u16) -> Option<u8> {
        Some(offset as u8)
    }

    fn write(&mut self, _: u16, _: u16, _: u8) {}
}

/// A key script with keys, held keys and clicks.
fn any_input() -> impl Strategy<Value = String> {
    let key = one_of(&["a", "Enter", "Ctrl+z", "Alt+1", "é", "Up"]);
    let switch =
        prop_oneof![1 => key.clone(), 3 => one_of(&["Shift", "LeftButton", "MiddleButton"])];
    let act = prop_oneof![
        2 => key.prop_map(str::to_owned),
        2 => (one_of(&["Hold", "Release"]), switch).prop_map(|(verb, it)| format!("{verb} {it}")),
        1 => numbers().prop_map(|[x, y]| format!("Click {} {}", x as u16, y as u16)),
    ];
    let line = |(at, act)| format!("{} {act};", 7 * at);
    vec(act, 0..400)
        .prop_map(move |acts| acts.into_iter().enumerate().map(line).collect::<String>())
}

fn any_interrupt() -> BoxedStrategy<Step> {
    let vectors = one_of(&[0x09, 0x10, 0x10, 0x16, 0x1A, 0x21, 0x33, 0x33]);
    step!(con, vector in vectors, ah in 0..0x34_u8, n in numbers::<4>() => {
        let ax = u16::from_be_bytes([if vector == 0x33 { 0 } else { ah }, n[0] as u8 % 0x31]);
        let [bx, cx, dx] = [n[1], n[2] % 300, n[3]].map(|register| register as u16);
        let mut registers = Registers { ax, bx, cx, dx, ..Registers::default() };
        waited(con.interrupt(vector, &mut registers, &mut Ramp))
    })
}

fn any_use_of_hardware() -> impl Strategy<Value = Step> {
    let port = one_of(&[0x40, 0x42, 0x43, 0x60, 0x61, 0x3DA]);
    let address = (one_of(&[0x400, 0xA_0000, 0xB_8000, 0xB_FFF0]), 0..256_u32)
        .prop_map(|(base, offset)| base + offset);
    let handlers = any::<[bool; 4]>().prop_map(|[timer, keyboard, ctrl_c, enabled]| Handlers {
        timer,
        keyboard,
        ctrl_c,
        enabled,
    });
    let time = number().prop_map(|ms| Until::Time(u64::from(ms as u16)));
    let until = prop_oneof![Just(Until::Key), Just(Until::Line), time];
    prop_oneof![
        4 => step!(con, at in address.clone() => waited(con.peek(at))),
        4 => step!(con, at in address, byte in any::<u8>() => con.poke(at, byte)),
        2 => step!(con, at in port.clone() => waited(con.in_port(at))),
        2 => step!(con, at in port, n in number() => con.out_port(at, n as u8)),
        1 => step!(con, new in handlers => con.set_handlers(new)),
        1 => step!(con, end in until => waited(con.await_irq(end))),
        1 => step!(con, hertz in number() => con.sound(hertz as u32)),
    ]
}

fn any_buffer_call() -> impl Strategy<Value = Step> {
    let blocks = (numbers(), numbers(), any::<bool>())
        .prop_map(|([a, b, c, d], area, wide)| Block { size: (a, b), corner: (c, d), area, wide });
    fn cells(character: i32) -> [CharInfo; 500] {
        [CharInfo { character: character as u32, attribute: 7 }; 500]
    }
    prop_oneof![
        step!(con, block in blocks.clone(), ch in number() =>
            con.write_block(block, &cells(ch))),
        step!(con, block in blocks => con.read_block(block, &mut cells(0))),
        step!(con, x in number(), y in number() => con.set_buffer_size((x, y))),
    ]
    .boxed()
}

#[test]
fn no_interrupt_port_address_or_rectangle_breaks_the_console() {
    let call =
        prop_oneof![6 => any_interrupt(), 15 => any_use_of_hardware(), 3 => any_buffer_call()];
    for_all(60, (any_platform(), any_input(), vec(call, 0..900)), |(platform, input, calls)| {
        let mut con = console(platform, &input);
        con.set_speed(Speed::default());
        for call in calls {
            call.take(&mut con);
            assert_sound(con.screen());
        }
    });
}
