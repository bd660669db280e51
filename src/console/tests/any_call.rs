use super::console;
use crate::console::{
    Block, BufferCall, BufferId, Call, CharInfo, Handlers, Platform, ProgramMemory, Registers,
    Speed, Stop, Until,
};
use crate::properties::console::assert_sound;
use crate::properties::{Dice, for_all};

/// Every address holds its own low byte.
struct Ramp;

impl ProgramMemory for Ramp {
    fn read(&mut self, _: u16, offset: u16) -> Option<u8> {
        Some(offset as u8)
    }

    fn write(&mut self, _: u16, _: u16, _: u8) {}
}

fn any_input(dice: &mut Dice) -> String {
    let line = |at: usize| {
        let key = dice.pick(&["a", "Enter", "Ctrl+z", "Alt+1", "é", "Up"]);
        let switch = dice.pick(&[key, "Shift", "LeftButton", "MiddleButton"]);
        let act = match dice.below(5) {
            0 => format!("Hold {switch}"),
            1 => format!("Release {switch}"),
            2 => format!("Click {} {}", dice.number() as u16, dice.number() as u16),
            _ => key.to_owned(),
        };
        format!("{} {act};", 7 * at)
    };
    (0..200).map(line).collect()
}

#[test]
fn no_interrupt_port_address_or_rectangle_breaks_the_console() {
    for_all(60, |dice| {
        let mut con = console(dice.pick(&[Platform::Dos, Platform::Windows]), &any_input(dice));
        con.set_speed(Speed::default());
        for _ in 0..300 {
            let [a, b, c, d] = [(); 4].map(|()| dice.number());
            let number = dice.pick(&[0x09, 0x10, 0x10, 0x16, 0x1A, 0x21, 0x33, 0x33]);
            let low = dice.number() as u8 % 0x31;
            let ax = u16::from_be_bytes([if number == 0x33 { 0 } else { dice.byte() % 0x1B }, low]);
            let [bx, cx, dx] = [a, b % 300, c].map(|register| register as u16);
            let mut registers = Registers { ax, bx, cx, dx, ..Registers::default() };
            let (size, corner) = ((dice.number(), dice.number()), (dice.number(), dice.number()));
            let block = Block { size, corner, area: [a, b, c, d], wide: dice.one_in(2) };
            let mut cells = [CharInfo { character: d as u32, attribute: 7 }; 500];
            let address = dice.pick(&[0x400, 0xA_0000, 0xB_8000, 0xB_FFF0]) + u32::from(a as u8);
            let port = dice.pick(&[0x40, 0x42, 0x43, 0x60, 0x61, 0x3DA]);
            let [timer, keyboard, enabled] = [(); 3].map(|()| dice.one_in(2));
            let on_screen = |call| Call::Buffer(BufferId(0), call);
            let mut memory = Ramp;
            // Only a wait can fail, and the call below shows that too.
            let _ = con.peek(address);
            con.poke(address, b as u8);
            let outcome = con.call(match dice.below(16) {
                0 | 1 => Call::InPort(port),
                2 | 3 => Call::OutPort(port, b as u8),
                4 => Call::SetHandlers(Handlers { timer, keyboard, enabled }),
                5 => {
                    Call::Await(dice.pick(&[Until::Key, Until::Line, Until::Time(a as u16 as u64)]))
                }
                6 => on_screen(BufferCall::WriteBlock(block, &cells)),
                7 => on_screen(BufferCall::ReadBlock(block, &mut cells)),
                8 => on_screen(BufferCall::SetSize(size)),
                9 => Call::Sound(a as u32),
                _ => Call::Interrupt(number, &mut registers, &mut memory),
            });
            assert!(matches!(outcome, Ok(_) | Err(Stop::WaitingForKey | Stop::IdleLimit)));
            assert_sound(con.screen());
        }
    });
}
