use super::*;
use crate::host::Shutdown;
use crate::turbo_c::run::{self, Compiler, Target};

#[test]
fn the_chosen_message_lights_its_place_in_the_source() {
    let source = "#include <conio.h>\n\nvoid main()\n{\n\tclrscrn();\n\tcputs(\"蛇\", lives);\n}\n";
    let mut sources = Sources::embedded("SNAKE.C", source);
    let target = Target { compiler: Some(Compiler::Builtin), ..Target::default() };
    let failure = run::build(&mut sources, target, &Shutdown::default()).err().unwrap();
    let mut con = Console::headless("10 Down\n20 Up\n30 x".parse().unwrap(), 1);
    let messages = Vec::from_iter(failure.messages());
    let key = show(&mut con, &messages, &sources, &[("Esc", "Close")]);
    assert_eq!(key, Ok(Key::typing('x')));
    let text = con.screen().text();
    assert!(text.contains("    5     clrscrn();") && text.contains("Error SNAKE.C:5: "), "{text}");
    let marked = con.screen().cells().iter().filter(|cell| cell.attribute() == on(YELLOW, RED));
    assert_eq!(String::from_iter(marked.filter_map(|cell| cell.char())), "clrscrn()");
}
