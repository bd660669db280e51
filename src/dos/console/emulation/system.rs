//! The shell commands that console programs rely on. None reaches a real shell.

use std::iter;

use super::warning::Warning;
use crate::dos::console::output::Channel;
use crate::dos::console::{Console, Platform, ReadKind, Stop};
use crate::dos::screen::{Cell, MAX_SIZE, Screen};

impl Console {
    /// C's `system`, for the commands that act on the console, which `&` may join. Any other prints
    /// "Bad command or file name" and returns false.
    #[track_caller]
    pub(crate) fn system(&mut self, commands: &str) -> Result<bool, Stop> {
        let mut known = true;
        for command in commands.split('&').map(str::trim).filter(|command| !command.is_empty()) {
            let (command, silent) = match command.split_once('>') {
                Some((command, _redirection)) => (command, true),
                None => (command, false),
            };
            let command = command.trim_start_matches('@');
            let (name, rest) = command.split_once([' ', '\t', ':', ';']).unwrap_or((command, ""));
            let name = name.to_ascii_lowercase();
            let rest = rest.trim();
            match (name.as_str(), rest) {
                ("cls" | "clear" | "reset", _) | ("tput", "clear" | "reset") => self.cls()?,
                ("mode", _) => self.mode(&rest.to_ascii_lowercase()),
                ("color", _) => self.color(rest),
                ("title", _) => self.set_title(rest),
                ("stty", _) => self.stty(rest),
                ("sleep" | "timeout", _) => self.sleep(rest)?,
                // The code page is settled from the sources, this command included.
                ("chcp" | "rem" | "exit", _) => {}
                ("pause", _) if silent => {}
                ("pause", _) => self.show_pause_prompt(),
                // A Unix shell's pause, with the prompt of its option `-p`.
                ("read", _) => self.say(rest.split(['"', '\'']).nth(1).unwrap_or("")),
                _ => {
                    self.warn_once(Warning::Command(command.trim().into()));
                    self.say(if silent { "" } else { "Bad command or file name\n" });
                    known = false;
                }
            }
            self.trace("system", format_args!("{command:?}"));
            if name == "pause" || name == "read" {
                self.begin_reading(ReadKind::Pause);
                self.next_key()?;
                self.say(if silent { "" } else { "\n" });
            }
        }
        Ok(known)
    }

    /// `sleep 0.5`, or `timeout /t 5 /nobreak`.
    fn sleep(&mut self, arguments: &str) -> Result<(), Stop> {
        let mut words = arguments.split_whitespace();
        let seconds = words.find_map(|word| word.trim_end_matches('s').parse::<f64>().ok());
        self.delay((seconds.unwrap_or(0.0) * 1000.0).round() as u32)
    }

    pub(crate) fn show_pause_prompt(&mut self) {
        let is_chinese = self.is_chinese() && !self.emulation.english_prompts;
        self.say(if is_chinese {
            "请按任意键继续. . . "
        } else {
            "Press any key to continue . . . "
        })
    }

    /// Makes `pause` speak English on a Chinese console, whose symbols stay two cells wide.
    pub(crate) fn set_english_prompts(&mut self, english: bool) {
        self.emulation.english_prompts = english;
    }

    fn say(&mut self, text: &str) {
        for ch in text.chars() {
            self.write_char(Channel::Stdout, ch);
        }
    }

    fn cls(&mut self) -> Result<(), Stop> {
        self.charge_erase()?;
        self.make_room(0, 0);
        let attribute = match self.platform {
            Platform::Dos => self.blank_attribute(),
            Platform::Windows => self.attribute,
        };
        self.blank(self.screen.area(), attribute);
        self.screen.move_cursor(0, 0);
        // DOS clears the screen by setting its mode, which loads the built-in font.
        self.screen.font.characters = None;
        self.observers.each(|observer| observer.cleared());
        Ok(())
    }

    /// `mode con cols=100 lines=30`, `mode 100,30` or `mode co80`.
    fn mode(&mut self, arguments: &str) {
        let (mut columns, mut rows) = (None, None);
        let mut words = arguments.split([' ', '\t', '=', ',', ':']).filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            let number =
                |word: &str| word.trim_start_matches(char::is_alphabetic).parse::<usize>().ok();
            match word {
                "cols" => columns = words.next().and_then(number),
                "lines" => rows = words.next().and_then(number),
                "cp" | "rate" => return,
                _ if columns.is_none() => columns = number(word),
                _ => rows = rows.or(number(word)),
            }
        }
        if columns.is_none() && rows.is_none() {
            return;
        }
        let size = self.screen.size();
        let size = (columns.unwrap_or(size.0), rows.unwrap_or(size.1));
        let (most_columns, most_rows) = MAX_SIZE;
        if Screen::can_be(size) {
            self.emulation.buffers.full_size = size;
            self.resize(size);
        } else {
            self.say(&format!(
                "The screen can be set to 2-{most_columns} columns and 1-{most_rows} lines\n"
            ));
        }
    }

    /// `color 1E` recolours the whole screen. As on Windows, the same colour for text and
    /// background is refused.
    fn color(&mut self, digits: &str) {
        let attribute = match digits {
            "" => Some(Cell::NORMAL),
            _ => u8::from_str_radix(digits, 16).ok(),
        };
        if let Some(attribute) = attribute.filter(|attribute| attribute >> 4 != attribute & 15) {
            self.attribute = attribute;
            self.write_console_output_attribute(iter::repeat(attribute), 0, 0);
        }
    }
}
