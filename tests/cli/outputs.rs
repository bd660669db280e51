//! Screenshots, frames and GIFs, and what happens when they cannot be written.

use std::fs::{self, File};

use image::RgbImage;
use image::imageops::{FilterType, resize};

use crate::support::{Outcome, Sandbox};

const WIN: &str = "play ring --headless --keys ring-win.keys";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy("examples/ring-win.keys");
    sandbox
}

fn size(sandbox: &Sandbox, name: &str) -> u64 {
    fs::metadata(sandbox.path(name)).unwrap().len()
}

#[test]
fn one_run_saves_every_format_and_they_agree() {
    let sandbox = sandbox();
    let printed = sandbox.ok(WIN).stdout;
    let saved =
        sandbox.ok(&format!("{WIN} --screenshot a.PNG --screenshot a.txt --screenshot a.bin"));
    assert_eq!(saved.stdout, "");
    assert!(printed.contains("isAlive:1, snakeLength:52"), "{printed}");
    assert_eq!(sandbox.text("a.txt"), printed);
    sandbox.ok("render a.bin -o b.txt");
    assert_eq!(sandbox.text("b.txt"), printed);
    assert!(size(&sandbox, "a.PNG") < 10_000);

    sandbox.ok(&format!("{WIN} --scale 3 --screenshot large.png"));
    let zoomed = resize(&sandbox.picture("a.PNG"), 2160, 1200, FilterType::Nearest);
    assert!(sandbox.picture("large.png") == zoomed);
}

#[test]
fn a_gif_shows_the_frames_with_their_real_timing() {
    let sandbox = sandbox();
    sandbox.ok(&format!("{WIN} --until 2000 --scale 2 --frames all --gif a.gif"));
    let frames = sandbox.names("all");
    assert_eq!(frames, Vec::from_iter((1..=7).map(|number| format!("frame-{number:06}.png"))));

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(File::open(sandbox.path("a.gif")).unwrap()).unwrap();
    let (mut canvas, mut delays) = (RgbImage::new(1440, 800), Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(u32::from);
        for (at, pixel) in (0..).zip(frame.buffer.chunks(4)).filter(|(_, pixel)| pixel[3] > 0) {
            canvas[(left + at % width, top + at / width)].0.copy_from_slice(&pixel[..3]);
        }
        assert!(canvas == sandbox.picture(&format!("all/{}", frames[delays.len()])));
        delays.push(frame.delay);
    }
    assert_eq!(delays, [50, 30, 30, 30, 30, 30, 100]);
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
}

#[test]
fn a_gif_of_a_hundred_moves_is_small() {
    let sandbox = sandbox();
    sandbox.ok("play arcade --autopilot --steady --headless --until 20000 --gif a.gif");
    assert!((10_000..150_000).contains(&size(&sandbox, "a.gif")));
}

#[test]
fn a_shorter_run_leaves_no_frames_of_a_longer_one_and_keeps_other_files() {
    let sandbox = sandbox();
    sandbox.ok(&format!("{WIN} --until 2000 --frames all --screenshot all/last.txt"));
    fs::remove_file(sandbox.path("all/frame-000004.png")).unwrap();
    sandbox.ok(&format!("{WIN} --look crt --screenshot all/frame-000008.png"));
    for name in ["all/frame-000003.png", "all/frame-20240101.png"] {
        RgbImage::new(720, 400).save(sandbox.path(name)).unwrap();
    }
    sandbox.fails(&format!("{WIN} --until 500 --frames all"), 0, "frame-000003.png: this stays");
    let frames = ["000001", "000002", "000003", "20240101"].map(|it| format!("frame-{it}.png"));
    assert_eq!(sandbox.names("all"), [&frames[..], &["last.txt".into()]].concat());
}

#[test]
fn no_output_takes_the_name_of_a_source_or_of_another_format() {
    let sandbox = sandbox();
    for name in ["mine.c", "B.C", "U.CPP", "a.h", "Q1.c.txt", "x.mp4", "essay.docx"] {
        sandbox.write(name, "kept");
        for command in [
            "compare ring --html",
            "play ring --headless --gif",
            "play ring --headless --wav",
            "play ring --headless --record",
            "play ring --headless --screenshot",
            "--headless --gif",
        ] {
            sandbox.fails(&format!("{command} {name}"), 2, name);
        }
        assert_eq!(sandbox.text(name), "kept");
    }
    sandbox.fails(&format!("{WIN} --gif new.webm"), 2, "name it .gif");
    sandbox.ok(&format!("{WIN} --until 9 --gif a.tmp --record session.1 --wav sound"));
}

#[test]
#[cfg(unix)]
fn links_are_judged_by_where_they_lead() {
    let sandbox = sandbox();
    sandbox.write("B.C", "kept");
    std::os::unix::fs::symlink("B.C", sandbox.path("a.gif")).unwrap();
    std::os::unix::fs::symlink("/dev/null", sandbox.path("null.c")).unwrap();
    sandbox.fails(&format!("{WIN} --gif a.gif"), 2, "B.C: this is the name of a C or C++ source");
    sandbox.ok(&format!("{WIN} --gif null.c"));
}

#[test]
#[cfg(unix)]
fn an_export_removes_the_draft_of_a_killed_one_but_not_of_a_running_one() {
    let sandbox = sandbox();
    sandbox.write("loop.c", "main() { fclose(fopen(\"started\", \"w\")); for (;;); }");
    sandbox.write(".turbosnake-notes.txt", "kept");
    let mut command = sandbox.command("run loop.c --headless --timeout 600 --gif a.gif");
    let mut child = command.spawn().unwrap();
    while !sandbox.path("started").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let hidden_after_an_export = || {
        sandbox.ok(&format!("{WIN} --screenshot a.txt"));
        sandbox.names(".").iter().filter(|name| name.starts_with('.')).count()
    };
    let while_running = hidden_after_an_export();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!((while_running, hidden_after_an_export()), (2, 1));
}

#[test]
fn an_output_that_cannot_be_written_is_reported_before_the_game_starts() {
    let sandbox = sandbox();
    for (option, name) in
        [("screenshot", "a.png"), ("gif", "a.gif"), ("record", "a"), ("frames", "a")]
    {
        let arguments = format!("{WIN} --screenshot fine.png --{option} ring-win.keys/{name}");
        let refused =
            sandbox.fails(&arguments, 1, &format!("ring-win.keys/{name}: cannot write it"));
        assert_eq!(refused.stderr.lines().count(), 1, "it ran: {refused:?}");
    }
    assert_eq!(sandbox.names("."), ["ring-win.keys"]);
}

#[test]
#[cfg(unix)]
fn a_disk_that_fills_up_leaves_the_old_file_and_still_gets_the_small_ones() {
    let sandbox = sandbox();
    sandbox.write("a.gif", "old");
    let limited =
        format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" {WIN} --gif a.gif --screenshot a.txt");
    let outcome = Outcome::of(sandbox.program("sh").args(["-c", &limited, crate::support::BINARY]));
    assert_eq!(outcome.code, Some(1));
    assert!(outcome.stderr.contains("a.gif: cannot write it"), "{outcome:?}");
    assert_eq!(sandbox.text("a.gif"), "old");
    assert_eq!(sandbox.names("."), ["a.gif", "a.txt", "ring-win.keys"]);
}

#[test]
fn a_closed_pipe_is_an_error_and_no_panic() {
    for arguments in [WIN, "list", "licenses", "compare --print-c"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome = Outcome::of(sandbox().command(arguments).stdout(writer));
        assert_eq!(outcome.code, Some(1), "{arguments}");
        assert!(outcome.stderr.contains("cannot write to standard output"), "{outcome:?}");
    }
}

#[test]
#[cfg(unix)]
fn writing_to_standard_output_adds_to_the_shells_file() {
    let sandbox = sandbox();
    sandbox.write("log", "before\n");
    let log = File::options().append(true).open(sandbox.path("log")).unwrap();
    let outcome = Outcome::of(sandbox.command(&format!("{WIN} --record /dev/stdout")).stdout(log));
    assert_eq!(outcome.code, Some(0));
    assert!(sandbox.text("log").starts_with("before\n#: turbosnake-recording"));
}

#[cfg(unix)]
mod progress {
    use rustix::process::Signal;

    use super::*;
    use crate::pty::Pty;

    /// Every step is a new frame, and it never ends.
    const COUNTER: &str = "#include <dos.h>\n#include <stdio.h>\n\
        int main(void) { long n; for (n = 0; ; n++) { printf(\"%ld \", n); delay(20); } }";

    #[test]
    fn a_long_export_shows_how_far_it_is_and_then_erases_that() {
        let sandbox = Sandbox::new();
        sandbox.write("a.c", COUNTER);
        sandbox.write("late.keys", "500000000 x");
        sandbox.ok("run a.c --headless --until 20 --record short.rec");
        sandbox.write("a.rec", sandbox.text("short.rec").replace("end 20", "end 400000000"));
        for (command, expected) in [
            ("run a.c --keys late.keys", "s of the run so far"),
            ("run a.c --until 300000000", "░ "),
            ("replay a.rec --c a.c", " of 400000 s"),
        ] {
            let mut command = sandbox.command(&format!("{command} --headless --gif a.gif"));
            let mut pty = Pty::spawn(&mut command, (80, 24));
            pty.wait_for(expected);
            pty.signal(Signal::INT);
            assert!(pty.finish().success());
            assert!(pty.text().starts_with("interrupted at "), "{}", pty.text());
            assert!(!pty.text().contains("Exporting"), "{}", pty.text());
        }
    }

    #[test]
    fn a_long_sound_shows_a_bar_while_it_is_saved() {
        let sandbox = Sandbox::new();
        sandbox
            .write("a.c", "#include <dos.h>\nint main(void) { sound(20); for (;;) delay(9000); }");
        let mut command = sandbox.command("run a.c --headless --until 7000000 --wav /dev/null");
        Pty::spawn(&mut command, (80, 24)).wait_for("Saving the sound");
    }
}
