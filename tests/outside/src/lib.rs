//! A text screen of someone else's, kept by a golden image.

use turbosnake::{Console, Stop, color, cprintf};

/// Asks for a letter and draws a box around it.
pub fn greet(con: &mut Console) -> Result<(), Stop> {
    con.textbackground(color::BLUE);
    con.clrscr();
    let letter = char::from(con.getch()?);
    con.textcolor(color::YELLOW);
    cprintf!(con, "╔═══╗\r\n║ {letter} ║\r\n╚═══╝");
    Ok(())
}

#[test]
fn the_greeting_looks_as_it_did() {
    let mut con = Console::headless("100 Q".parse().unwrap(), 1);
    greet(&mut con).unwrap();
    turbosnake::golden::assert_matches(con.screen(), "golden/greeting.png");
}
