//! Standard input as a Unix terminal gives it, once `termios.h` or `stty` has changed its settings.

use super::events::{ENABLE_ECHO_INPUT, ENABLE_LINE_INPUT};
use super::warning::Warning;
use crate::dos::console::{Console, Key, Platform};

/// What follows the Esc of a key that has no character, as in xterm.
#[rustfmt::skip]
const SEQUENCES: [(Key, &str); 21] = [
    (Key::UP, "[A"), (Key::DOWN, "[B"), (Key::RIGHT, "[C"), (Key::LEFT, "[D"),
    (Key::HOME, "[H"), (Key::END, "[F"), (Key::INSERT, "[2~"), (Key::DELETE, "[3~"),
    (Key::PAGE_UP, "[5~"), (Key::PAGE_DOWN, "[6~"), (Key::SHIFT_TAB, "[Z"),
    (Key::F1, "OP"), (Key::F2, "OQ"), (Key::F3, "OR"), (Key::F4, "OS"), (Key::F5, "[15~"),
    (Key::F6, "[17~"), (Key::F7, "[18~"), (Key::F8, "[19~"), (Key::F9, "[20~"), (Key::F10, "[21~"),
];

/// Each is a number, which for most is 0 or 1.
#[derive(Clone, Copy)]
pub(crate) enum TerminalSetting {
    ReadsLines,
    Echoes,
    EnterIsNewline,
    /// `VMIN` and `VTIME`: if the first is 0, a read gives up after that many tenths of a second.
    LeastRead,
    ReadTenths,
    /// `O_NONBLOCK`
    NeverWaits,
}

#[derive(Clone)]
pub(super) struct UnixTerminal {
    enter_is_newline: bool,
    least_read: u8,
    read_tenths: u8,
    never_waits: bool,
    /// The program has changed a setting.
    is_used: bool,
}

impl Default for UnixTerminal {
    fn default() -> Self {
        Self {
            enter_is_newline: true,
            least_read: 1,
            read_tenths: 0,
            never_waits: false,
            is_used: false,
        }
    }
}

impl Console {
    pub(crate) fn terminal_setting(&self, setting: TerminalSetting) -> u8 {
        let terminal = &self.emulation.terminal;
        match setting {
            TerminalSetting::ReadsLines => self.reads_lines().into(),
            TerminalSetting::Echoes => (self.emulation.events.mode & ENABLE_ECHO_INPUT != 0).into(),
            TerminalSetting::EnterIsNewline => terminal.enter_is_newline.into(),
            TerminalSetting::LeastRead => terminal.least_read,
            TerminalSetting::ReadTenths => terminal.read_tenths,
            TerminalSetting::NeverWaits => terminal.never_waits.into(),
        }
    }

    pub(crate) fn set_terminal(&mut self, setting: TerminalSetting, value: u8) {
        let terminal = &mut self.emulation.terminal;
        let mode = &mut self.emulation.events.mode;
        let mut set_bit = |bit: u32| *mode = if value == 0 { *mode & !bit } else { *mode | bit };
        terminal.is_used = true;
        match setting {
            TerminalSetting::ReadsLines => set_bit(ENABLE_LINE_INPUT),
            TerminalSetting::Echoes => set_bit(ENABLE_ECHO_INPUT),
            TerminalSetting::EnterIsNewline => terminal.enter_is_newline = value != 0,
            TerminalSetting::LeastRead => terminal.least_read = value,
            TerminalSetting::ReadTenths => terminal.read_tenths = value,
            TerminalSetting::NeverWaits => terminal.never_waits = value != 0,
        }
    }

    pub(super) fn stty(&mut self, arguments: &str) {
        use TerminalSetting::{Echoes, EnterIsNewline, LeastRead, ReadTenths, ReadsLines};
        let arguments = arguments.split('<').next().unwrap_or(arguments);
        let mut words = arguments.split_whitespace();
        while let Some(word) = words.next() {
            let mut number = || words.next().and_then(|number| number.parse().ok()).unwrap_or(0);
            let changes: &[(TerminalSetting, u8)] = match word {
                "raw" | "-cooked" => {
                    &[(ReadsLines, 0), (EnterIsNewline, 0), (LeastRead, 1), (ReadTenths, 0)]
                }
                "-raw" | "cooked" => &[(ReadsLines, 1), (EnterIsNewline, 1)],
                "sane" => &[(ReadsLines, 1), (EnterIsNewline, 1), (Echoes, 1), (LeastRead, 1)],
                "cbreak" | "-icanon" => &[(ReadsLines, 0)],
                "-cbreak" | "icanon" => &[(ReadsLines, 1)],
                "echo" | "-echo" => &[(Echoes, (word == "echo").into())],
                "icrnl" | "-icrnl" => &[(EnterIsNewline, (word == "icrnl").into())],
                "min" => &[(LeastRead, number())],
                "time" => &[(ReadTenths, number())],
                "-F" | "/dev/tty" | "isig" | "opost" | "ixon" | "-ixon" => &[],
                _ => {
                    self.warn_once(Warning::Command(format!("stty {word}")));
                    &[]
                }
            };
            for &(setting, value) in changes {
                self.set_terminal(setting, value);
            }
        }
    }

    /// For how many milliseconds a read of standard input waits, unless that is for ever.
    pub(crate) fn read_patience(&self) -> Option<u64> {
        let terminal = &self.emulation.terminal;
        if terminal.never_waits {
            return Some(0);
        }
        (!self.reads_lines() && terminal.least_read == 0)
            .then(|| 100 * u64::from(terminal.read_tenths))
    }

    /// How many bytes standard input has ready.
    pub(crate) fn typed_bytes(&self) -> usize {
        let keys = self.keyboard.waiting.iter().filter(|_| !self.reads_lines());
        self.line.unread.len() + keys.map(|&key| self.unedited(key).1.len()).sum::<usize>()
    }

    /// What a key shows and sends while lines are not edited. On Windows, Enter reads as `\r`.
    pub(super) fn unedited(&self, mut key: Key) -> (Option<char>, Vec<u8>) {
        const DELETE: u8 = 0x7F;
        let terminal = &self.emulation.terminal;
        let is_unix = terminal.is_used || self.platform != Platform::Windows;
        match key.ch {
            '\0' => {
                let sequence = SEQUENCES.iter().find(|&&(known, _)| is_unix && known == key);
                let text = sequence.map(|(_, rest)| format!("\x1B{rest}"));
                return (None, text.unwrap_or_default().into_bytes());
            }
            '\x08' if is_unix => return (None, vec![DELETE]),
            '\x1B' if is_unix => return (None, vec![0x1B]),
            '\r' if is_unix && terminal.enter_is_newline => key.ch = '\n',
            _ => {}
        }
        let (shown, bytes) = self.code_page().typed_by(key);
        (Some(shown), bytes)
    }
}
