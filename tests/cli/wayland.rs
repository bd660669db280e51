//! A window under Weston, which draws no title bars. Weston itself is a window on an X server,
//! where xdotool types and pictures are taken.

use std::fs::File;
use std::process::Stdio;

use image::imageops::crop_imm;
use image::{Rgb, RgbImage};

use crate::desktop::{Desktop, Process, eventually};
use crate::support::repository;

const CAPTION_COLOR: Rgb<u8> = Rgb([0x30; 3]);
const CAPTION_HEIGHT: u32 = 36;

struct Weston {
    compositor: Option<Process>,
    desktop: Desktop,
}

impl Weston {
    fn running(arguments: &str, prepare: impl FnOnce(&Desktop)) -> Self {
        let mut desktop = Desktop::new();
        let runtime = desktop.sandbox.data.path().to_owned();
        let mut weston = desktop.sandbox.program("weston");
        weston.args(["--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=weston"]);
        weston.args(["--width=1920", "--height=1080"]).env("XDG_RUNTIME_DIR", &runtime);
        let compositor = desktop.aim(&mut weston).stderr(Stdio::null()).spawn();
        let compositor = Some(Process(compositor.expect("these tests need Weston")));
        eventually("Weston's socket", || runtime.join("weston").exists().then_some(()));
        // Weston draws the pointer into its picture.
        desktop.xdotool("mousemove 1919 1079");
        prepare(&desktop);
        let mut program = desktop.sandbox.command(arguments);
        program.env("WAYLAND_DISPLAY", "weston").env("XDG_RUNTIME_DIR", &runtime);
        desktop.spawn(program.stdout(File::create(desktop.sandbox.path("stdout")).unwrap()));
        Self { compositor, desktop }
    }

    /// The left edge, the top and the width of the caption on Weston's screen.
    fn caption_on(screen: &RgbImage) -> Option<(u32, u32, u32)> {
        screen.enumerate_rows().find_map(|(top, row)| {
            let row: Vec<_> = row.collect();
            let mut runs = row.split(|it| *it.2 != CAPTION_COLOR);
            runs.find(|run| run.len() >= 300).map(|run| (run[0].0, top, run.len() as u32))
        })
    }

    /// Waits until the window shows the picture `name`, and returns the caption above it.
    #[track_caller]
    fn shows(&self, name: &str, caption_is_right: impl Fn(&RgbImage) -> bool) -> RgbImage {
        let expected = self.desktop.sandbox.picture(name);
        eventually(name, || {
            let screen = self.desktop.picture()?;
            let (left, top, width) = Self::caption_on(&screen)?;
            let rows = |top, height| crop_imm(&screen, left, top, width, height).to_image();
            let is_shown = rows(top + CAPTION_HEIGHT, expected.height()) == expected;
            Some(rows(top, CAPTION_HEIGHT)).filter(|caption| is_shown && caption_is_right(caption))
        })
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and Weston"]
fn the_window_fits_the_screen_and_shows_news_that_stay_out_of_its_pictures() {
    let mut weston = Weston::running("play ring --seed 1 --record a.rec", |desktop| {
        desktop.sandbox.ok("play ring --headless --scale 2 --screenshot double.png");
        desktop.sandbox.ok("play ring --headless --screenshot single.png");
        let guide = image::open(repository("tests/golden/guide-ring-start.png")).unwrap();
        let guide = guide.resize_exact(1440, 800, image::imageops::FilterType::Nearest);
        guide.save(desktop.sandbox.path("guide.png")).unwrap();
    });
    weston.shows("guide.png", |_| true);
    weston.desktop.xdotool("key F1 F10 ctrl+F8 ctrl+F9 alt+F5 91 F12 Pause");
    let paused = image::open(repository("tests/golden/caption-paused.png")).unwrap().into_rgb8();
    weston.shows("double.png", |caption| *caption == paused);
    assert_eq!(weston.desktop.exit_code(Some("ctrl+c")), Some(0));
    let sandbox = &weston.desktop.sandbox;
    assert_eq!(weston.desktop.recorded_keys("a.rec"), "F10 Ctrl+F8 Ctrl+F9 Alt+F5 Del");
    assert!(sandbox.picture("turbosnake-001.png") == sandbox.picture("single.png"));
    assert_eq!(sandbox.text("stdout"), "");
}

#[test]
#[ignore = "needs Xvfb, xdotool and Weston"]
fn a_program_changes_the_screens_size_is_maximised_and_outlives_the_compositor() {
    let source = "#include <conio.h>
        main() { cputs(\"25\"); getch(); textmode(C4350); cputs(\"50\"); getch(); }";
    let mut weston = Weston::running("run a.c --scale 1 --screenshot last.txt", |desktop| {
        desktop.sandbox.write("a.c", source);
        desktop.sandbox.write("a.keys", "10 a");
        desktop.sandbox.ok("run a.c --headless --screenshot 25.png");
        desktop.sandbox.ok("run a.c --headless --keys a.keys --screenshot 50.png");
    });
    weston.shows("25.png", |_| true);
    weston.desktop.xdotool("key a");
    weston.shows("50.png", |_| true);
    weston.desktop.xdotool("key super+shift+m");
    eventually("a window as wide as the screen", || {
        Weston::caption_on(&weston.desktop.picture()?).filter(|&(.., width)| width == 1920)
    });
    weston.compositor = None;
    assert_eq!(weston.desktop.exit_code(None), Some(0));
    assert_eq!(weston.desktop.sandbox.text("last.txt").trim_end(), "50");
}
