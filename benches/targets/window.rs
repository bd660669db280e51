//! The program in an X11 window: beside DOSBox, and beside real time.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use turbosnake::{BorlandRand, Console};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt, EventMask, KeyPressEvent};

use crate::Amount::{Kibibytes, ShareOfCore, Time};
use crate::Target::AtMostOneIn;
use crate::process::{Running, TURBOSNAKE, command, run};
use crate::{Amount, Outcome, best_of, compare, print_row, project};

/// It draws, then waits for Enter.
const RING: &str = "play ring --scale 1";
const SPINNER: &str = "#include <conio.h>\nint main(void) { while (!kbhit()); return 0; }\n";

pub fn measure() -> Outcome {
    if env::var_os("DISPLAY").is_none() || env::var_os("WAYLAND_DISPLAY").is_some() {
        return Err("run it under xvfb-run, with WAYLAND_DISPLAY unset".into());
    }
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let mut start_and_exit = || Ok(run(&mut turbosnake(&format!("{RING} --until 1"), folder))?.0);
    project::write(&folder.join("project"))?;
    let mut first_screen =
        || Ok(run(&mut turbosnake("run project --scale 1 --until 1", folder))?.0);
    let [ours, project, theirs] =
        best_of(10, [&mut start_and_exit, &mut first_screen, &mut || dosbox_start(folder)])?;
    let beside = ("DOSBox to its first command", Time(theirs));
    compare("start, first picture and exit", Time(ours), beside, AtMostOneIn(60.0));
    compare("the same for a project of 13,000 lines", Time(project), beside, AtMostOneIn(10.0));

    let (memory, share) = at_rest(&mut turbosnake(RING, folder))?;
    let (their_memory, their_share) = at_rest(&mut dosbox(folder))?;
    compare("memory, waiting for a key", memory, ("DOSBox", their_memory), AtMostOneIn(5.0));
    compare("CPU, waiting for a key", share, ("DOSBox", their_share), AtMostOneIn(5.0));

    fs::write(folder.join("spin.c"), SPINNER)?;
    // This builds it, so that the compiler is not measured.
    run(&mut turbosnake("run spin.c --headless --until 1", folder))?;
    let (_, share) = at_rest(&mut turbosnake("run spin.c --scale 1", folder))?;
    let beside = ("all", ShareOfCore(1.0));
    compare("CPU, a C program spinning on `kbhit()`", share, beside, AtMostOneIn(10.0));

    pacing(folder)?;
    key_latency()
}

fn turbosnake(arguments: &str, folder: &Path) -> Command {
    command(TURBOSNAKE, arguments, folder)
}

fn dosbox(folder: &Path) -> Command {
    let mut dosbox = command("dosbox", "", folder);
    dosbox.env("SDL_AUDIODRIVER", "dummy");
    dosbox
}

/// The time until DOSBox has run a command that makes a file.
fn dosbox_start(folder: &Path) -> Outcome<Duration> {
    let (start, mark) = (Instant::now(), folder.join("MARK"));
    let mut dosbox =
        Running::start(dosbox(folder).args(["-c", "mount c .", "-c", "rem > c:\\mark"]))?;
    while fs::remove_file(&mark).is_err() {
        dosbox.check()?;
        if start.elapsed() > Duration::from_secs(30) {
            return Err("DOSBox ran no command".into());
        }
        thread::sleep(Duration::from_millis(1));
    }
    Ok(start.elapsed())
}

/// The memory and the processor share of a program that has settled.
fn at_rest(command: &mut Command) -> Outcome<(Amount, Amount)> {
    let mut program = Running::start(command)?;
    thread::sleep(Duration::from_secs(3));
    let (before, start) = (program.processor_time()?, Instant::now());
    thread::sleep(Duration::from_secs(5));
    let share = (program.processor_time()? - before).div_duration_f64(start.elapsed());
    Ok((Kibibytes(program.resident_kibibytes()?), ShareOfCore(share)))
}

fn pacing(folder: &Path) -> Outcome {
    fs::write(folder.join("enter.keys"), "0 Enter")?;
    let arguments = format!("{RING} --level 5 --keys enter.keys --until 30000");
    let (taken, _) = run(&mut turbosnake(&arguments, folder))?;
    let error = 100.0 * (taken.as_secs_f64() / 30.0 - 1.0);
    let (what, result) = ("300 steps of 100 ms, with start and exit", format!("{error:+.2}%"));
    print_row([what, &format!("{taken:.3?}"), "30s", &result, "within 0.2%"], error.abs() <= 0.2);
    Ok(())
}

/// From sending a key to this process's own window until `getch` returns it.
fn key_latency() -> Outcome {
    const KEYS: usize = 200;
    let title = format!("latency {}", std::process::id());
    let mut con = Console::windowed(&title);
    con.delay(200)?;
    let typist = thread::spawn(move || type_into(&title, KEYS));
    con.stop_at(60_000);
    let read: Result<Vec<_>, _> = (0..KEYS).map(|_| con.getch().map(|_| Instant::now())).collect();
    let sent = typist.join().map_err(|_| "the typist panicked")??;
    let mut delays: Vec<_> = read?.into_iter().zip(sent).map(|(read, sent)| read - sent).collect();
    delays.sort_unstable();
    let (median, what) = (delays[KEYS / 2], "the median key, from sending to reading");
    let met = median <= Duration::from_millis(3);
    print_row([what, &format!("{median:.2?}"), "", "", "within 3ms"], met);
    Ok(())
}

/// Taps Enter at uneven intervals, and returns when each tap was sent.
fn type_into(title: &str, taps: usize) -> Outcome<Vec<Instant>> {
    const ENTER_KEYCODE: u8 = 36;
    let (server, screen) = x11rb::connect(None)?;
    let has_title = |&window: &u32| {
        let name = server.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 64);
        name.is_ok_and(|name| name.reply().is_ok_and(|name| name.value == title.as_bytes()))
    };
    let windows = server.query_tree(server.setup().roots[screen].root)?.reply()?.children;
    let window = windows.into_iter().find(has_title).ok_or("no window; run it under xvfb-run")?;
    let mut generator = BorlandRand::new(1);
    let tap = |_| {
        thread::sleep(Duration::from_micros(20_000 + generator.rand() as u64));
        let sent = Instant::now();
        for response_type in [xproto::KEY_PRESS_EVENT, xproto::KEY_RELEASE_EVENT] {
            let key = KeyPressEvent {
                response_type,
                detail: ENTER_KEYCODE,
                event: window,
                ..<_>::default()
            };
            server.send_event(false, window, EventMask::NO_EVENT, key)?;
        }
        // A reply shows that the server has them, which closing the connection would not.
        server.get_input_focus()?.reply()?;
        Ok(sent)
    };
    (0..taps).map(tap).collect()
}
