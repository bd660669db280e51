//! The terminal host, in a real pseudo-terminal.

use std::env;
use std::process::Command;

use rustix::process::Signal;
use vt100::Color::Idx;

use crate::pty::Pty;
use crate::support::Sandbox;

const CTRL_C: &str = "\x03";
const F1: &str = "\x1BOP";
const F2: &str = "\x1BOQ";
const USUAL: (u16, u16) = (80, 24);

fn start(sandbox: &Sandbox, arguments: &str, size: (u16, u16)) -> Pty {
    Pty::spawn(sandbox.command(arguments).env_remove("COLORTERM"), size)
}

/// The ring game, waiting for Enter.
fn ring(sandbox: &Sandbox, options: &str, size: (u16, u16)) -> Pty {
    let mut pty = start(sandbox, &format!("play ring --terminal --seed 1 {options}"), size);
    pty.wait_for("--->");
    pty
}

#[test]
fn a_game_is_playable_in_80_by_24_and_its_recording_replays() {
    let sandbox = Sandbox::new();
    let mut pty = ring(&sandbox, "--record game.rec --screenshot live.txt", USUAL);
    pty.send("\r\x1B[B");
    pty.wait_for("V");
    pty.send(CTRL_C);
    assert!(pty.finish().success());
    assert_eq!(pty.text().trim(), "");
    assert_eq!(sandbox.ok("replay game.rec --headless").stdout, sandbox.text("live.txt"));
}

#[test]
fn ctrl_c_goes_to_a_programs_handler_and_two_at_once_stop_it() {
    let sandbox = Sandbox::new();
    let program = r#"#include <signal.h>
        #include <stdio.h>
        void say(int signal) { puts("caught"); }
        int main() { signal(SIGINT, say); puts("ready"); for (;;) continue; }"#;
    sandbox.write("a.c", program);
    let mut pty = start(&sandbox, "run a.c --terminal --record a.rec", (80, 26));
    pty.wait_for("ready");
    pty.send(CTRL_C);
    pty.wait_for("caught");
    pty.wait_until("the shell's screen", |pty| {
        pty.send(&CTRL_C.repeat(2));
        !pty.screen().alternate_screen()
    });
    pty.finish();
    assert!(sandbox.ok("replay a.rec --c a.c --headless").stdout.contains("caught"));
}

#[test]
fn the_terminal_is_the_default_when_no_window_can_open() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "play ring", (80, 26));
    pty.wait_for("Enter starts");
    // With the Space, the first line also answers the last `getchar`.
    pty.send(" \r\x1B[D");
    pty.wait_for("press any key to close");
    // Keys that come too soon are taken to be meant for the game, and so is a held one.
    pty.wait_until("the shell's screen", |pty| {
        pty.send("xy");
        !pty.screen().alternate_screen()
    });
    assert!(pty.finish().success());
}

#[test]
fn with_no_row_to_spare_the_keys_and_news_still_show() {
    let sandbox = Sandbox::new();
    let mut pty = ring(&sandbox, "", USUAL);
    pty.send(F1);
    pty.wait_for("Enter starts");
    pty.send("\x1B[24~");
    pty.wait_for("Saved turbosnake-001.png");
    pty.send(" \r\x1B[D");
    pty.wait_for("press any key to close");
}

#[test]
fn the_guide_and_its_keys_are_in_no_file_and_f2_leads_to_the_comparison_and_back() {
    let sandbox = Sandbox::new();
    let mut pty = ring(&sandbox, "--record game.rec --screenshot live.txt", (132, 44));
    pty.wait_for("Press Enter to start");
    pty.send(F1);
    pty.wait_until("the port's own screen", |pty| pty.text().starts_with("--->"));
    pty.send(F1);
    pty.send("\r\x1B[A");
    pty.wait_for("the original has no walls");
    pty.send(F2);
    pty.wait_for("Compare ring");
    pty.send("\x1B");
    pty.wait_for("Press any key when you are ready");
    pty.send(CTRL_C);
    assert!(pty.finish().success());
    let recording = sandbox.text("game.rec");
    assert_eq!(recording.lines().filter(|line| !line.starts_with('#')).count(), 2, "{recording}");
    assert_eq!(sandbox.ok("replay game.rec --headless").stdout, sandbox.text("live.txt"));
}

#[test]
fn esc_then_enter_leads_from_ring_to_the_menu_before_and_during_a_game() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "--terminal", USUAL);
    pty.wait_for("Canvas");
    pty.send("\x1B[B");
    for (keys, answer) in [("\x1B", "Press Enter to leave"), ("\r\x1B", "ended with Esc")] {
        pty.send("\r");
        pty.wait_for("Press Enter to start");
        pty.send(keys);
        pty.wait_for(answer);
        pty.send("\r");
        pty.wait_for("Canvas");
    }
}

#[test]
fn stamp_waits_until_the_player_is_ready() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "play stamp --terminal --record game.rec", USUAL);
    pty.wait_for("Press any key when you are ready");
    pty.wait_for("OOO");
    pty.send("x");
    pty.wait_for("hit the wall");
    pty.send("\x1B");
    assert!(pty.finish().success());
    assert!(sandbox.text("game.rec").lines().all(|line| line.starts_with('#')));
}

#[test]
fn a_signal_restores_the_terminal_and_completes_the_files() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let sandbox = Sandbox::new();
        let mut pty = ring(&sandbox, "--screenshot last.txt", USUAL);
        pty.signal(signal);
        assert!(pty.finish().success(), "{signal:?}");
        assert!(sandbox.text("last.txt").contains("--->"));
    }
}

#[test]
fn a_hang_up_ends_the_program_even_without_a_signal() {
    let sandbox = Sandbox::new();
    let mut pty = ring(&sandbox, "--screenshot last.txt", USUAL);
    pty.hang_up();
    assert!(pty.finish().success());
    assert!(sandbox.text("last.txt").contains("--->"));
}

#[test]
fn half_an_escape_sequence_does_not_stop_the_game() {
    let sandbox = Sandbox::new();
    let mut pty = ring(&sandbox, "--level 5 --until 500", USUAL);
    pty.send("\r");
    pty.wait_for("·--->");
    pty.send("\x1B[1;");
    assert!(pty.finish().success());
}

#[test]
fn every_key_reaches_the_program_as_a_pc_key() {
    let keys = [
        ("a", "a"),
        ("Z", "Z"),
        ("!", "!"),
        (" ", "Space"),
        ("ц", "ц"),
        ("\r", "Enter"),
        ("\n", "Enter"),
        ("\t", "Tab"),
        ("\x1B[Z", "Shift+Tab"),
        ("\x7F", "Backspace"),
        ("\x08", "Backspace"),
        ("\x1B[A", "Up"),
        ("\x1BOB", "Down"),
        ("\x1B[C", "Right"),
        ("\x1B[1;5D", "Ctrl+Left"),
        ("\x1B[H", "Home"),
        ("\x1B[4~", "End"),
        ("\x1B[5~", "PgUp"),
        ("\x1B[6~", "PgDn"),
        ("\x1B[2~", "Ins"),
        ("\x1B[3~", "Del"),
        ("\x1BOR", "F3"),
        ("\x1B[21;2~", "Shift+F10"),
        ("\x1A", "Ctrl+z"),
        ("\x1C", "Ctrl+\\"),
        ("\x1Bx", "Alt+x"),
    ];
    let sandbox = Sandbox::new();
    // This game runs for ever, and its key buffer never fills.
    let mut pty = start(&sandbox, "play oled --terminal --record keys.rec", USUAL);
    pty.wait_for("Length 1");
    pty.send(&keys.map(|(bytes, _)| bytes).concat());
    pty.send("\x1B[24~");
    pty.wait_until("F12's picture", |pty| String::from_utf8_lossy(&pty.output).contains("Saved"));
    pty.send(CTRL_C);
    assert!(pty.finish().success());
    let recording = sandbox.text("keys.rec");
    let presses = recording.lines().filter(|line| !line.starts_with('#'));
    let names: Vec<_> = presses.map(|line| line.split_once(' ').unwrap().1).collect();
    assert_eq!(names, keys.map(|(_, name)| name));
    assert!(sandbox.names(".").iter().any(|name| name.ends_with(".png")));
}

#[test]
fn two_cell_symbols_keep_their_columns() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "play linked --terminal", (100, 30));
    pty.wait_for("欢迎来到贪吃蛇小游戏");
    pty.send("  ");
    let wall = ["□"; 29].join(" ");
    pty.wait_until("the top wall", |pty| pty.text().starts_with(&wall));
    pty.wait_for("● ● ● ● ●");
}

#[test]
fn the_oled_is_drawn_in_braille_and_in_blocks_when_they_fit() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "play oled --terminal", USUAL);
    pty.wait_until("braille", |pty| pty.text().contains(|ch| ('⠁'..='⣿').contains(&ch)));
    pty.resize((128, 32));
    pty.wait_for("█");
}

#[test]
fn a_terminal_that_is_too_small_is_told_the_size_needed() {
    for (game, size, needed) in
        [("ring", (80, 23), "80x24"), ("ring", (79, 50), "80x24"), ("linked", USUAL, "100x30")]
    {
        let sandbox = Sandbox::new();
        let mut pty = start(&sandbox, &format!("play {game} --terminal"), size);
        assert_eq!(pty.finish().code(), Some(1));
        let message = String::from_utf8_lossy(&pty.output);
        assert!(message.contains("too small") && message.contains(needed), "{message}");
        assert!(!message.contains('\x1B'), "{message:?}");
    }
}

#[test]
fn shrinking_the_terminal_suspends_the_game_behind_a_notice() {
    let sandbox = Sandbox::new();
    let mut pty = ring(&sandbox, "--record game.rec", USUAL);
    pty.resize((40, 10));
    pty.wait_for("needs 80x24");
    // F12's picture shows that the Enter before it has been read.
    pty.send("\r\x1B[24~");
    pty.wait_until("F12's picture", |pty| String::from_utf8_lossy(&pty.output).contains("Saved"));
    pty.resize((100, 40));
    pty.wait_for("--->");
    assert!(!pty.text().contains("needs"));
    pty.resize((20, 5));
    pty.send(CTRL_C);
    assert!(pty.finish().success());
    assert!(!sandbox.text("game.rec").contains("Enter"));
}

#[test]
fn output_that_is_not_a_terminal_is_refused() {
    let outcome = Sandbox::new().fails("play ring --terminal", 1, "not a terminal");
    assert_eq!(outcome.stdout, "");
}

#[test]
fn the_menu_starts_a_game_and_comes_back() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "--terminal", USUAL);
    pty.wait_for("Canvas");
    pty.send("\r");
    pty.wait_until("the game", |pty| {
        !pty.text().contains("Canvas") && pty.text().contains("Score")
    });
    pty.send(CTRL_C);
    pty.wait_for("Canvas");
    pty.send(CTRL_C);
    assert!(pty.finish().success());
}

#[test]
fn a_c_program_shows_its_colours_and_its_last_row() {
    let sandbox = Sandbox::new();
    let source = r#"#include <conio.h>
        int main(void) {
            gotoxy(1, 25);
            textattr(YELLOW | BLUE << 4);
            cprintf("\xC9\xCD\x1B[2J");
            cprintf(" key %d", getch());
            getch();
            abort();
        }"#;
    sandbox.write("a.c", source);
    let mut pty = start(&sandbox, "run a.c --terminal", USUAL);
    pty.wait_for("╔═←[2J");
    pty.send("\x1B");
    pty.wait_for("key 27");
    let cell = pty.screen().cell(23, 0).unwrap();
    assert_eq!((cell.contents(), cell.fgcolor(), cell.bgcolor()), ("╔", Idx(11), Idx(4)));
    pty.wait_until("the crash", |pty| {
        pty.send("xy");
        !pty.screen().alternate_screen()
    });
    assert_eq!(pty.finish().code(), Some(1));
    assert!(pty.text().contains("a.c:8: error"), "{}", pty.text());
}

#[test]
fn compare_steps_in_a_terminal_that_is_large_enough() {
    let sandbox = Sandbox::new();
    let mut pty = start(&sandbox, "compare ring --terminal", (132, 43));
    pty.wait_for("Esc Leave");
    let status = |pty: &Pty| pty.text().lines().next().map(str::to_owned);
    let before = status(&pty);
    pty.send("\x1B[18~");
    pty.wait_until("the next call", |pty| status(pty) != before);
    pty.send("\x1B");
    assert!(pty.finish().success());
}

/// The test runs itself again in a pseudo-terminal, and there it panics.
#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    const INSIDE: &str = "PANIC_IN_A_TERMINAL";
    if env::var_os(INSIDE).is_some() {
        let mut con = turbosnake::Console::builder().terminal();
        con.delay(1).unwrap();
        panic!("first line\nsecond line");
    }
    let name = std::thread::current().name().unwrap().to_owned();
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", &name, "--nocapture"]).env(INSIDE, "1").env("RUST_BACKTRACE", "0");
    let mut pty = Pty::spawn(&mut command, (200, 50));
    assert!(!pty.finish().success());
    assert!(String::from_utf8_lossy(&pty.output).contains("\x1B[?1049h"));
    assert!(pty.text().contains("\nfirst line\nsecond line\n"), "{}", pty.text());
}
