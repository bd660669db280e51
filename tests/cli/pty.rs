//! A program in a real pseudo-terminal, with an emulator to read its screen.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::OFlags;
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{grantpt, ptsname, unlockpt};
use rustix::termios::{Winsize, tcgetattr, tcsetwinsize};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    child: Child,
    /// `None` after a hang-up.
    master: Option<File>,
    slave: File,
    modes_before: String,
    emulator: vt100::Parser,
    /// All that the program has written.
    pub output: Vec<u8>,
}

impl Pty {
    pub fn spawn(command: &mut Command, (columns, rows): (u16, u16)) -> Self {
        let open = |path: &OsStr| {
            let flags = OFlags::NOCTTY.bits() as i32;
            File::options().read(true).write(true).custom_flags(flags).open(path).unwrap()
        };
        let master = open("/dev/ptmx".as_ref());
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let slave = open(OsStr::from_bytes(ptsname(&master, Vec::new()).unwrap().as_bytes()));
        set_size(&slave, (columns, rows));
        let modes_before = modes(&slave);
        let end = || slave.try_clone().unwrap();
        command.env("TERM", "xterm").stdin(end()).stdout(end()).stderr(end());
        let (child, emulator) = (command.spawn().unwrap(), vt100::Parser::new(rows, columns, 0));
        Self { child, master: Some(master), slave, modes_before, emulator, output: Vec::new() }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// A line for every row, with trailing spaces trimmed.
    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1);
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    pub fn send(&mut self, keys: &str) {
        self.master.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        self.emulator.screen_mut().set_size(rows, columns);
        set_size(&self.slave, (columns, rows));
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// The program has another controlling terminal, or none, so it gets no SIGHUP.
    pub fn hang_up(&mut self) {
        self.master = None;
    }

    /// Takes what the program writes within a moment, and returns whether there was anything.
    fn read(&mut self) -> bool {
        let mut waiting: Vec<_> =
            self.master.iter().map(|fd| PollFd::new(fd, PollFlags::IN)).collect();
        let moment = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
        if poll(&mut waiting, Some(&moment)) != Ok(1) {
            return false;
        }
        let mut buffer = [0; 1 << 16];
        let length = self.master.as_ref().unwrap().read(&mut buffer).unwrap();
        self.emulator.process(&buffer[..length]);
        self.output.extend(&buffer[..length]);
        true
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "still waiting for {what}:\n{}", self.text());
            self.read();
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |pty| pty.text().contains(text));
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        self.wait_until("the end", |pty| pty.child.try_wait().unwrap().is_some());
        if self.master.is_some() {
            while self.read() {}
            let screen = self.screen();
            assert!(!screen.alternate_screen() && !screen.hide_cursor());
            assert_eq!([screen.fgcolor(), screen.bgcolor()], [vt100::Color::Default; 2]);
            assert_eq!(modes(&self.slave), self.modes_before);
            let output = String::from_utf8_lossy(&self.output);
            for (change, undo) in [("?7l", "?7h"), ("?1004h", "?1004l"), ("22;0t", "23;0t")] {
                assert_eq!(output.matches(change).count(), output.matches(undo).count(), "{undo}");
            }
        }
        self.child.wait().unwrap()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn set_size(terminal: &File, (ws_col, ws_row): (u16, u16)) {
    tcsetwinsize(terminal, Winsize { ws_col, ws_row, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
}

fn modes(terminal: &File) -> String {
    format!("{:?}", tcgetattr(terminal).unwrap())
}
