//! minifb's key and character callbacks as PC keys that go down and come up.
//!
//! A press that types something is reported twice, as a key and as a character, in an order that
//! depends on the system. Text is taken from the character, which knows the layout and Caps Lock.
//! All else is taken from the key.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key as Native};

use super::key_meanings::{Meaning, PUNCTUATION, meaning, modifier};
use crate::dos::console::{Input, Key, Modifiers, Press};
use crate::host::backend::{Client, REPEAT_PACE, UserAction};
use crate::host::script::is_typable;

/// On Wayland we must repeat a held key ourselves. This delay is longer than that of the systems
/// that do repeat, so that theirs comes first.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
const REPEAT_INTERVAL: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Report {
    Down(Native),
    Up(Native),
    Char(char),
}

impl Report {
    fn of(key: Native, down: bool) -> Self {
        if down { Self::Down(key) } else { Self::Up(key) }
    }
}

#[derive(Default)]
struct Unread {
    list: Vec<Report>,
    /// The left and the right Alt, as last reported.
    #[cfg(windows)]
    alt_keys: [bool; 2],
}

#[derive(Clone, Default)]
struct Reports(Arc<Mutex<Unread>>);

impl Reports {
    fn lock(&self) -> MutexGuard<'_, Unread> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&self, report: Option<Report>) {
        let mut unread = self.lock();
        // On Windows minifb never reports Alt, so its state is asked for before each other key.
        #[cfg(windows)]
        for (side, down) in super::desktop::windows::alt_keys().into_iter().enumerate() {
            if std::mem::replace(&mut unread.alt_keys[side], down) != down {
                unread.list.push(Report::of([Native::LeftAlt, Native::RightAlt][side], down));
            }
        }
        unread.list.extend(report);
    }
}

impl InputCallback for Reports {
    fn add_char(&mut self, code: u32) {
        self.add(char::from_u32(code).map(Report::Char));
    }

    fn set_key_state(&mut self, key: Native, down: bool) {
        self.add(Some(Report::of(key, down)));
        // minifb drops it there, and only it tells which letter the layout has on the key.
        #[cfg(target_os = "macos")]
        self.add(super::desktop::macos::control_character().map(Report::Char));
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum System {
    /// AltGr is Ctrl and Alt, and only a character that follows tells it from them. minifb keeps
    /// Alt+F4 from the desktop.
    Windows,
    /// Cmd+Q is ours to handle, and Option types signs such as `@`.
    MacOs,
    #[default]
    Other,
}

#[derive(Default)]
pub(super) struct Keyboard {
    pub(super) client: Client,
    reports: Reports,
    /// The keys that are down, each with what the program was told that it is.
    down: Vec<(Native, Key)>,
    /// The last key pressed, while it is down, and whether it has begun to repeat.
    held: Option<(Native, bool)>,
    /// What the held key gave, and when it is next due.
    next_repeat: Option<(Key, Instant)>,
    system_repeats: bool,
    last_char: Option<(char, Instant)>,
    system: System,
    /// The left and the right Cmd of macOS, which a PC lacks.
    command_keys: [bool; 2],
}

impl Keyboard {
    pub(super) fn new() -> Self {
        let system = match std::env::consts::OS {
            "windows" => System::Windows,
            "macos" => System::MacOs,
            _ => System::Other,
        };
        Self { system, ..Self::default() }
    }

    pub(super) fn callback(&self) -> impl InputCallback + Send + use<> {
        self.reports.clone()
    }

    pub(super) fn is_quiet(&self) -> bool {
        self.reports.lock().list.is_empty()
    }

    /// A key that is released in another window is never reported.
    pub(super) fn release_all(&mut self) {
        self.reports.lock().list.extend(self.down.iter().map(|&(native, _)| Report::Up(native)));
        self.held = None;
        self.next_repeat = None;
        self.command_keys = [false; 2];
    }

    pub(super) fn take_events(&mut self, now: Instant) -> Vec<UserAction> {
        // Checks Alt again, since it may have gone down or up with no other key.
        self.reports.add(None);
        let reports = std::mem::take(&mut self.reports.lock().list);
        let mut events = Vec::new();
        for (index, &report) in reports.iter().enumerate() {
            let neighbours = &reports[index.saturating_sub(1)..reports.len().min(index + 2)];
            let event = match report {
                Report::Down(key @ (Native::LeftSuper | Native::RightSuper))
                | Report::Up(key @ (Native::LeftSuper | Native::RightSuper)) => {
                    let is_down = report == Report::Down(key) && self.system == System::MacOs;
                    self.command_keys[usize::from(key == Native::RightSuper)] = is_down;
                    None
                }
                Report::Down(_) | Report::Char(_) if self.command_keys.contains(&true) => {
                    (report == Report::Char('q')).then_some(UserAction::Close)
                }
                Report::Down(native) => self.key_down(native, neighbours),
                Report::Char(ch) => self.typed(ch, neighbours, now),
                Report::Up(native) => self.key_up(native),
            };
            // Ctrl+C can come as a key and as a character.
            if event != Some(UserAction::Interrupt) || events.last() != Some(&UserAction::Interrupt)
            {
                events.extend(event);
            }
        }
        self.repeat_if_the_system_does_not(&mut events, now);
        if self.client == Client::Editor {
            for event in events.iter_mut().filter(|event| **event == UserAction::Interrupt) {
                *event = UserAction::Input(Input::tap(Key::CTRL_C));
            }
        }
        events
    }

    fn repeat_if_the_system_does_not(&mut self, events: &mut Vec<UserAction>, now: Instant) {
        match (events.iter().rev().find_map(|event| event.new_key()), &mut self.next_repeat) {
            _ if self.system_repeats || self.held.is_none() => self.next_repeat = None,
            (Some(key), next) => *next = Some((key, now + REPEAT_DELAY)),
            (None, Some((key, due))) if *due <= now => {
                *due = now + REPEAT_INTERVAL;
                events.push(UserAction::Input(Input::Tap(Press { key: *key, repeat: true })));
            }
            _ => {}
        }
    }

    fn is_down(&self, key: Key) -> bool {
        self.down.iter().any(|&(_, down)| down == key)
    }

    fn modifiers(&self) -> Modifiers {
        let [shift, ctrl, alt] = [Key::SHIFT, Key::CTRL, Key::ALT].map(|key| self.is_down(key));
        Modifiers { shift, ctrl, alt }
    }

    /// Whether the keys that are held may have typed `ch`, as AltGr or Option, and made no chord.
    fn may_be_shifted_by_alt(&self, ch: char) -> bool {
        let held = self.modifiers();
        match self.system {
            System::Windows => held.ctrl && held.alt,
            // Option gives every letter some symbol, and Alt+X must still be a chord.
            System::MacOs => held.alt && !held.ctrl && ch.is_ascii_punctuation(),
            System::Other => false,
        }
    }

    /// On Windows and macOS minifb's keys are places on a US keyboard. In a chord, the `character`
    /// that comes with one tells which letter the layout has there.
    fn meaning_in_layout(&self, native: Native, character: Option<char>) -> Option<Meaning> {
        let held = self.modifiers();
        let letter = match character {
            Some(ch @ '\x01'..='\x1A') if held.ctrl => Some(char::from(ch as u8 | 0x60)),
            Some(ch) if ch.is_ascii_alphabetic() && held.alt => Some(ch.to_ascii_lowercase()),
            _ => None,
        };
        match (meaning(native), letter) {
            (None | Some(Meaning::Text(_)), Some(letter)) if self.system != System::Other => {
                Some(Meaning::Text(letter))
            }
            (meaning, _) => meaning,
        }
    }

    /// With no `native` key there will be no release, so the press is a tap.
    fn press(&mut self, key: Key, native: Option<Native>, repeat: bool) -> UserAction {
        UserAction::Input(match native {
            Some(native) if !repeat => {
                self.down.retain(|&(down, _)| down != native);
                self.down.push((native, key));
                Input::Hold(key)
            }
            _ => Input::Tap(Press { key, repeat }),
        })
    }

    fn key_up(&mut self, native: Native) -> Option<UserAction> {
        self.held.take_if(|(held, _)| *held == native);
        let index = self.down.iter().position(|&(down, _)| down == native)?;
        let (_, key) = self.down.remove(index);
        // The other Shift may still be down.
        (!self.is_down(key)).then_some(UserAction::Input(Input::Release(key)))
    }

    fn key_down(&mut self, native: Native, neighbours: &[Report]) -> Option<UserAction> {
        if let Some(modifier) = modifier(native) {
            let was_down = self.is_down(modifier);
            let pressed = self.press(modifier, Some(native), false);
            return if was_down { None } else { Some(pressed) };
        }
        let repeat = self.held.is_some_and(|(held, _)| held == native);
        self.system_repeats |= repeat;
        self.held = Some((native, repeat));
        self.next_repeat = None;
        let held = self.modifiers();
        let character = match neighbours.last() {
            Some(&Report::Char(ch)) => Some(ch),
            _ => None,
        };
        let types = character.is_some_and(|ch| is_typable(ch) && self.may_be_shifted_by_alt(ch));
        let key = match (native, self.meaning_in_layout(native, character)?) {
            (_, Meaning::Text(_)) if types => None,
            (Native::F4, _) if held.alt && !held.ctrl && self.system == System::Windows => {
                return Some(UserAction::Close);
            }
            (_, Meaning::Text('c')) | (Native::Pause, _) if held.ctrl => {
                return (!repeat).then_some(UserAction::Interrupt);
            }
            (_, Meaning::Host(UserAction::Screenshot)) if held.shift && !repeat => {
                return Some(UserAction::ToggleGif);
            }
            (_, Meaning::Host(event)) => return (!repeat).then_some(event),
            // With Num Lock on, the character stands for the press.
            (_, Meaning::Keypad(chars, _))
                if chars.chars().any(|ch| neighbours.contains(&Report::Char(ch))) =>
            {
                None
            }
            (_, Meaning::Named(name) | Meaning::Keypad(_, name)) => match Key::named(name, held)? {
                None if self.client == Client::Editor => Key::named(name, Modifiers::default())?,
                key => key,
            },
            (_, Meaning::Text(ch)) if held.ctrl || held.alt => Key::chord(ch, held),
            (_, Meaning::Text(_)) => None,
        };
        key.map(|key| self.press(key, Some(native), repeat))
    }

    fn typed(&mut self, ch: char, neighbours: &[Report], now: Instant) -> Option<UserAction> {
        let last = self.last_char.replace((ch, now));
        let native = neighbours.iter().find_map(|&report| match report {
            Report::Down(native) if self.awaits_character(native) => Some(native),
            _ => None,
        });
        let repeat = match self.held {
            _ if native.is_some() => false,
            Some((_, repeating)) => repeating,
            None => last.is_some_and(|(last, at)| last == ch && REPEAT_PACE.contains(&(now - at))),
        };
        let key = Key::typing(ch);
        let held = self.modifiers();
        let chord = (held.ctrl || held.alt) && !self.may_be_shifted_by_alt(ch);
        if ch == Key::CTRL_C.ch || (chord && held.ctrl && key.physical() == Some('c')) {
            return (!repeat).then_some(UserAction::Interrupt);
        }
        // Some Russian layouts report no key, only its letter.
        let has_key = neighbours.iter().any(|report| matches!(report, Report::Down(_)));
        if self.client == Client::Editor
            && chord
            && ch.is_alphabetic()
            && !ch.is_ascii()
            && !has_key
        {
            return Key::chord(ch, held).map(|key| self.press(key, None, repeat));
        }
        // macOS reports arrows as private characters.
        let private = ('\u{E000}'..='\u{F8FF}').contains(&ch);
        let is_text = is_typable(ch) && ch != ' ' && !chord && !private;
        if is_text { Some(self.press(key, native, repeat)) } else { None }
    }

    /// Whether `native` is a key that types, and has not yet typed anything since it went down.
    fn awaits_character(&self, native: Native) -> bool {
        let types = match meaning(native) {
            Some(meaning) => matches!(meaning, Meaning::Text(_) | Meaning::Keypad(..)),
            None => PUNCTUATION.contains(&native),
        };
        types && self.down.iter().all(|&(down, _)| down != native)
    }
}

#[cfg(test)]
mod tests {
    use super::Report::{Char, Down, Up};
    use super::*;

    fn spell(events: Vec<UserAction>) -> String {
        let words = events.into_iter().filter_map(|event| match event {
            UserAction::Input(Input::Tap(Press { key, repeat: true })) => Some(format!("({key})")),
            UserAction::Input(input) => input.typed().map(|key| key.to_string()),
            other => Some(format!("{other:?}")),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    fn pressed(system: System, reports: &[Report]) -> String {
        let mut keyboard = Keyboard { system, ..Keyboard::default() };
        keyboard.reports.lock().list = reports.to_vec();
        spell(keyboard.take_events(Instant::now()))
    }

    /// All that the program is told of `reports`, and then of losing the focus.
    fn told(mut keyboard: Keyboard, reports: &[Report]) -> String {
        keyboard.reports.lock().list = reports.to_vec();
        let mut events = keyboard.take_events(Instant::now());
        keyboard.release_all();
        events.extend(keyboard.take_events(Instant::now()));
        let words = events.into_iter().map(|event| match event {
            UserAction::Input(input) => {
                input.to_string().replace("Hold ", "+").replace("Release ", "-")
            }
            other => format!("{other:?}"),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_key_is_released_as_what_it_typed() {
        let a = Native::A;
        let d = Native::D;
        let shift = Native::LeftShift;
        let cases: &[(&[Report], &str)] = &[
            (&[Down(a), Char('a'), Down(d), Char('d'), Up(a)], "+a +d -a -d"),
            (&[Char('a'), Down(a), Char('d'), Down(d), Up(d)], "+a +d -d -a"),
            (&[Down(shift), Down(a), Char('A'), Up(shift), Up(a)], "+Shift +A -Shift -A"),
            (&[Down(a), Char('a'), Down(a), Char('a'), Up(a)], "+a a -a"),
            (&[Down(Native::Comma), Char(','), Down(Native::CapsLock), Char('ц')], "+, ц -,"),
            // macOS lets go of the right one when the left one goes down.
            (
                &[Down(shift), Up(Native::RightShift), Down(Native::F1)],
                "+Shift +Shift+F1 -Shift -Shift+F1",
            ),
        ];
        for (reports, expected) in cases {
            assert_eq!(told(Keyboard::default(), reports), *expected, "{reports:?}");
        }
    }

    #[test]
    fn on_windows_alt_gr_types_and_alt_makes_chords() {
        let ctrl = Down(Native::LeftCtrl);
        let alt = Down(Native::LeftAlt);
        let alt_gr = Down(Native::RightAlt);
        let cases: &[(&[Report], &str)] = &[
            (&[ctrl, alt_gr, Down(Native::C), Char('ć')], "ć"),
            (&[ctrl, alt_gr, Down(Native::Q), Char('@')], "@"),
            (&[ctrl, alt, Down(Native::Q), Char('@')], "@"),
            (&[ctrl, Down(Native::C), Char('\x03')], "Interrupt"),
            (&[ctrl, Down(Native::C), Char('с')], "Interrupt"),
            (&[alt, Down(Native::X), Char('x'), Down(Native::F5)], "Alt+x Alt+F5"),
            (&[alt, Down(Native::F4)], "Close"),
        ];
        for (reports, expected) in cases {
            assert_eq!(pressed(System::Windows, reports), *expected, "{reports:?}");
        }
    }

    #[test]
    fn a_chord_has_the_letter_of_the_layout() {
        let ctrl = Down(Native::LeftCtrl);
        let cases: &[(&[Report], &str)] = &[
            (&[ctrl, Down(Native::Y), Char('\x1A')], "Ctrl+z"),
            (&[ctrl, Down(Native::Comma), Char('\x17')], "Ctrl+w"),
            (&[ctrl, Down(Native::C), Char('\x10')], "Ctrl+p"),
            (&[ctrl, Down(Native::Enter), Char('\n')], "Ctrl+Enter"),
            (&[Down(Native::LeftAlt), Down(Native::Q), Char('a')], "Alt+a"),
        ];
        for system in [System::Windows, System::MacOs] {
            for (reports, expected) in cases {
                assert_eq!(pressed(system, reports), *expected, "{reports:?}");
            }
        }
    }

    #[test]
    fn on_macos_option_types_signs_and_makes_chords() {
        let option = Down(Native::LeftAlt);
        let reports = [option, Down(Native::L), Char('@'), Down(Native::X), Char('≈')];
        assert_eq!(pressed(System::MacOs, &reports), "@ Alt+x");
    }

    #[test]
    fn on_macos_cmd_q_closes_and_other_commands_type_nothing() {
        let cmd = Native::LeftSuper;
        let q = Native::Q;
        let reports =
            [Down(cmd), Up(Native::RightSuper), Down(Native::A), Char('a'), Down(q), Char('q')];
        assert_eq!(pressed(System::MacOs, &reports), "Close");
        assert_eq!(pressed(System::MacOs, &[Down(cmd), Up(cmd), Down(q), Char('q')]), "q");
    }

    #[test]
    fn each_systems_reports_give_one_press() {
        let ctrl = Down(Native::LeftCtrl);
        let alt = Down(Native::LeftAlt);
        let cases: &[(&[Report], &str)] = &[
            (&[Down(Native::A), Char('A'), Up(Native::A)], "A"),
            (&[Char('a'), Down(Native::A)], "a"),
            (&[Down(Native::Enter), Char('\r'), Down(Native::Space), Char(' ')], "Enter Space"),
            (&[Down(Native::A), Char('a'), Down(Native::A), Char('a')], "a (a)"),
            (&[Down(Native::Up), Up(Native::Up), Down(Native::Up), Down(Native::Up)], "Up Up (Up)"),
            (&[ctrl, Down(Native::C), Char('\x03')], "Interrupt"),
            (&[ctrl, Char('c'), Down(Native::C)], "Interrupt"),
            (&[ctrl, Char('\x03')], "Interrupt"),
            (&[ctrl, Down(Native::Z), Char('\x1A'), Down(Native::F10)], "Ctrl+z Ctrl+F10"),
            (&[alt, Down(Native::Key1), Up(Native::LeftAlt), Down(Native::F1)], "Alt+1 F1"),
            (&[Down(Native::NumPad8), Char('8'), Down(Native::NumPad4)], "8 Left"),
            (
                &[
                    Down(Native::NumPadDot),
                    Up(Native::NumPadDot),
                    Down(Native::NumPadDot),
                    Char(','),
                ],
                "Del ,",
            ),
            (&[Char('ц')], "ц"),
            (&[Down(Native::Left), Char('\u{F702}'), Down(Native::F13)], "Left"),
            (&[Down(Native::LeftShift), Down(Native::F12), Down(Native::F12)], "ToggleGif"),
        ];
        for (reports, expected) in cases {
            assert_eq!(pressed(System::Other, reports), *expected, "{reports:?}");
        }
    }

    #[test]
    fn a_held_key_repeats_where_the_system_does_not() {
        let mut keyboard = Keyboard::default();
        let start = Instant::now();
        let mut at = |ms, reports: &[Report]| {
            keyboard.reports.lock().list = reports.to_vec();
            spell(keyboard.take_events(start + Duration::from_millis(ms)))
        };
        assert_eq!(at(0, &[Char('w'), Down(Native::W)]), "w");
        assert_eq!(
            [at(600, &[]), at(700, &[]), at(710, &[]), at(740, &[])],
            ["", "(w)", "", "(w)"]
        );
        assert_eq!([at(800, &[Up(Native::W)]), at(2000, &[])], ["", ""]);
    }
}
