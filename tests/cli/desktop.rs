//! An X server of a test's own, with xdotool at its keyboard.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use image::imageops::crop_imm;
use image::{Rgb, RgbImage};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::support::{Outcome, Sandbox, windows_build};
use crate::wine_prefix::WinePrefix;

/// Is killed when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Asks until there is an answer. The bound only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = answer() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "never came: {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

pub struct Desktop {
    pub sandbox: Sandbox,
    program: Option<Process>,
    /// Wine keeps to one display, so each desktop has a Wine of its own.
    pub wine: Option<WinePrefix>,
    /// The whole screen, until a window has been found.
    window: u32,
    connection: RustConnection,
    display: String,
    server: Option<Process>,
}

impl Desktop {
    pub fn new() -> Self {
        let arguments = "-displayfd 1 -screen 0 1920x1080x24 -noreset -nolisten tcp".split(' ');
        let server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("these tests need Xvfb"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        Self {
            sandbox: Sandbox::new(),
            program: None,
            wine: windows_build().map(|_| WinePrefix::new()),
            window: connection.setup().roots[0].root,
            connection,
            display,
            server: Some(server),
        }
    }

    /// Starts turbosnake and gives its window the keyboard.
    pub fn start(&mut self, arguments: &str) {
        self.spawn(&mut self.sandbox.command(arguments));
        self.find("turbosnake");
    }

    /// Starts `command` here, as the program whose end can be awaited.
    pub fn spawn(&mut self, command: &mut Command) {
        self.program = Some(Process(self.aim(command).spawn().unwrap()));
    }

    /// Makes `command` use this desktop.
    pub fn aim<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.envs(self.wine.as_ref().map(|wine| ("WINEPREFIX", wine.path())));
        command.env("DISPLAY", &self.display).env_remove("XDG_CURRENT_DESKTOP")
    }

    pub fn kill_server(&mut self) {
        self.server = None;
    }

    /// Where the player's scores and settings are.
    pub fn data_folder(&self) -> PathBuf {
        match &self.wine {
            Some(wine) => wine.app_data().join("turbosnake/data"),
            None => self.sandbox.data.path().join("turbosnake"),
        }
    }

    pub fn tool(&self, program: &str, arguments: &str) -> Outcome {
        let arguments = arguments.replace("WINDOW", &self.window.to_string());
        let mut command = self.sandbox.program(program);
        Outcome::of(self.aim(&mut command).args(arguments.split(' ')))
    }

    /// Runs xdotool. `WINDOW` stands for the window's number.
    #[track_caller]
    pub fn xdotool(&self, arguments: &str) {
        let outcome = self.tool("xdotool", arguments);
        assert_eq!(outcome.code, Some(0), "{outcome:?}");
    }

    /// Waits for a window whose title matches, focuses it, and returns its number. A dot in the
    /// pattern stands for a blank.
    #[track_caller]
    pub fn find(&mut self, pattern: &str) -> u32 {
        self.window = eventually(pattern, || {
            let found = self.tool("xdotool", &format!("search --onlyvisible --name {pattern}"));
            found.stdout.trim().parse().ok()
        });
        self.xdotool("windowfocus --sync WINDOW");
        self.window
    }

    pub fn picture(&self) -> Option<RgbImage> {
        let size = self.connection.get_geometry(self.window).ok()?.reply().ok()?;
        let (format, all_planes) = (ImageFormat::Z_PIXMAP, u32::MAX);
        let asked = self.connection.get_image(
            format,
            self.window,
            0,
            0,
            size.width,
            size.height,
            all_planes,
        );
        let (bytes, width) = (asked.ok()?.reply().ok()?.data, u32::from(size.width));
        Some(RgbImage::from_fn(width, size.height.into(), |x, y| {
            let at = 4 * (y * width + x) as usize;
            Rgb([bytes[at + 2], bytes[at + 1], bytes[at]])
        }))
    }

    /// The middle of the window, on the screen.
    pub fn centre(&self) -> (i16, i16) {
        let at = self.connection.get_geometry(self.window).unwrap().reply().unwrap();
        (at.x + at.width as i16 / 2, at.y + at.height as i16 / 2)
    }

    /// Waits until the window has exactly these pixels. With a blinking cursor, that can take a moment.
    #[track_caller]
    pub fn shows(&self, expected: &RgbImage) {
        eventually("the expected picture", || self.picture().filter(|picture| picture == expected));
    }

    /// Waits until the program has taken in all input so far. It answers F12 with a file, and keys
    /// arrive in order.
    #[track_caller]
    pub fn catch_up(&self) {
        let pictures = || {
            self.sandbox.names(".").iter().filter(|name| name.starts_with("turbosnake-")).count()
        };
        let before = pictures();
        self.xdotool("key F12");
        eventually("F12's picture", || (pictures() > before).then_some(()));
    }

    /// Holds the left button until something is drawn in this part of the window: its left, top,
    /// width and height.
    #[track_caller]
    pub fn click_until_drawn(&self, [left, top, width, height]: [u32; 4]) {
        self.xdotool("mousedown 1");
        eventually("the click's mark", || {
            let part = crop_imm(&self.picture()?, left, top, width, height).to_image();
            part.pixels().any(|pixel| *pixel != part[(0, 0)]).then_some(())
        });
        // A shorter press is stretched, and would then overlap the next key.
        thread::sleep(Duration::from_millis(50));
        self.xdotool("mouseup 1");
    }

    /// Does what a window manager does for the close button.
    pub fn close(&self) {
        let atom = |name: &str| {
            self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
        };
        let data = [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let event = ClientMessageEvent::new(32, self.window, atom("WM_PROTOCOLS"), data);
        self.connection
            .send_event(false, self.window, EventMask::NO_EVENT, event)
            .unwrap()
            .check()
            .unwrap();
    }

    /// Presses `key` until the program has ended, or just waits with none. Returns the exit code.
    #[track_caller]
    pub fn exit_code(&mut self, key: Option<&str>) -> Option<i32> {
        let mut program = self.program.take().unwrap();
        let status = eventually("the end of the program", || {
            key.inspect(|key| self.xdotool(&format!("key {key}")));
            program.0.try_wait().unwrap()
        });
        status.code()
    }

    /// The keys of a recording, without their times.
    pub fn recorded_keys(&self, name: &str) -> String {
        let text = self.sandbox.text(name);
        let keys = text.lines().filter(|line| !line.starts_with('#'));
        keys.filter_map(|line| line.split(' ').nth(1)).collect::<Vec<_>>().join(" ")
    }
}
