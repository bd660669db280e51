//! `--input`: plain text that is typed as the program asks for it.
//!
//! Each key takes a millisecond of the clock and arrives as any other would, so a recording of such
//! a run is an ordinary one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::relay::{self, HostWrapper};
use crate::dos::console::{Host, Input, Key, Observer, Pausing, ReadKind, Wait};
use crate::dos::screen::Screen;
use crate::{Console, Stop};

/// A program that has polled for a key for this long is taken to be waiting for one.
const POLLING_MS: u64 = 1000;
/// After this many "press any key" pauses with no real read between, the program is taken to be in
/// an endless loop.
const MAX_PAUSES: u32 = 10_000;
/// Ctrl+Z and Enter.
const END_OF_FILE: [Key; 2] = [Key { scan: 0x2C, ch: '\x1A' }, Key::ENTER];

/// The keys that type `text`. Its last line is ended if it was not.
pub(crate) fn keys_of(text: &str) -> Vec<Key> {
    let ending = (!text.is_empty() && !text.ends_with('\n')).then_some('\n');
    let key = |ch| if ch == '\n' { Key::ENTER } else { Key::typing(ch) };
    text.chars().chain(ending).map(key).collect()
}

/// What happens once the text has been typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Afterwards {
    /// Pauses are still answered, and the next read of a line gets the end of the file.
    EndOfFile,
    /// The host's own keys take over.
    Keyboard,
}

#[derive(Clone)]
pub(crate) struct Typist {
    text: VecDeque<Key>,
    afterwards: Afterwards,
    /// The program is in a call whose value it throws away.
    result_is_unused: bool,
    /// The read that began last.
    reading: ReadKind,
    /// The next wait is also one for that read.
    reads_meanwhile: bool,
    /// Typed, but not yet taken by the Console.
    due: Option<Key>,
    end_of_file: VecDeque<Key>,
    /// The last two keys, from the text or the host.
    last_keys: Option<[Key; 2]>,
    /// How many pauses there have been since the last real read.
    pauses: u32,
    has_polled: bool,
    polling_since: Option<u64>,
    /// Typed for a program that was polling, and not yet read.
    offered: Option<Key>,
    /// Every key that answered a read, from the text or the host.
    answers: Vec<Key>,
    /// The screen at the last pause, if nothing has been printed since.
    paused: Option<Screen>,
}

impl Typist {
    pub(crate) fn seat(con: &mut Console, text: Vec<Key>, then: Afterwards) -> Rc<RefCell<Self>> {
        con.put_off_idle_limit(text.len() as u64);
        Self::new(text, then).attach(con)
    }

    pub(crate) fn new(text: Vec<Key>, then: Afterwards) -> Self {
        Self {
            text: text.into(),
            afterwards: then,
            result_is_unused: false,
            reading: ReadKind::Key,
            reads_meanwhile: false,
            due: None,
            end_of_file: END_OF_FILE.into(),
            last_keys: None,
            pauses: 0,
            has_polled: false,
            polling_since: None,
            offered: None,
            answers: Vec::new(),
            paused: None,
        }
    }

    /// About how many bytes a clone takes.
    pub(crate) fn size(&self) -> usize {
        (self.text.len() + self.answers.len()) * size_of::<Key>()
            + self.paused.as_ref().map_or(0, Screen::bytes)
    }

    pub(crate) fn attach(self, con: &mut Console) -> Rc<RefCell<Self>> {
        // The text stands for a file, whose lines no keyboard buffer limits.
        con.allow_lines_of(usize::MAX);
        let typist = Rc::new(RefCell::new(self));
        con.observe(typist.clone());
        relay::insert(&typist, con);
        typist
    }

    /// To be called before each call that the machine makes to the library.
    pub(crate) fn before_call(&mut self, con: &mut Console) {
        // After Ctrl+Z, DOS would give every later read the end of the file too, and a menu would
        // loop for ever. So that state is cleared.
        if self.last_keys.take_if(|keys| *keys == END_OF_FILE).is_some() {
            con.discard_line();
        }
    }

    pub(crate) fn answers(&self) -> &[Key] {
        &self.answers
    }

    /// Whether the program has read past the end of the text.
    pub(crate) fn has_run_out(&self) -> bool {
        self.end_of_file.is_empty()
    }

    /// The screen to show for the run. It is `now`, unless all that the program did after its last
    /// pause was to clear the screen.
    pub(crate) fn last_screen<'a>(&'a self, now: &'a Screen) -> &'a Screen {
        let has_drawing = now.pixels.as_ref().is_some_and(|pixels| pixels.is_drawn_on());
        self.paused.as_ref().filter(|_| !has_drawing).unwrap_or(now)
    }

    fn next_key(&mut self, now: u64, why: Wait) -> Option<Key> {
        if !std::mem::take(&mut self.reads_meanwhile) && why != Wait::Key {
            let since = *self.polling_since.get_or_insert(now);
            let has_polled = std::mem::take(&mut self.has_polled);
            if !has_polled {
                self.polling_since = None;
            }
            if !has_polled || now - since < POLLING_MS || self.offered.is_some() {
                return None;
            }
            self.offered = self.answer();
            return self.offered;
        }
        match (self.reading, self.afterwards) {
            (_, Afterwards::Keyboard) if self.text.is_empty() => None,
            (ReadKind::Pause, _) if self.pauses == MAX_PAUSES => None,
            (ReadKind::Pause, _) => {
                self.pauses += 1;
                Some(Key::ENTER)
            }
            (ReadKind::Line, _) => self.answer().or_else(|| self.end_of_file.pop_front()),
            _ => self.answer(),
        }
    }

    fn answer(&mut self) -> Option<Key> {
        self.pauses = 0;
        self.text.pop_front().inspect(|&key| self.answers.push(key))
    }
}

impl Observer for Typist {
    fn reading(&mut self, what: ReadKind, screen: &Screen) {
        if what == ReadKind::Peek {
            self.has_polled = true;
            return;
        }
        self.reading = if self.result_is_unused { ReadKind::Pause } else { what };
        self.polling_since = None;
        let offered = self.offered.take();
        if self.reading == ReadKind::Pause {
            self.paused = Some(screen.clone());
            if let Some(key) = offered {
                self.answers.pop();
                self.text.push_front(key);
            }
        }
    }

    fn reading_meanwhile(&mut self) {
        self.reads_meanwhile = true;
    }

    fn pausing(&mut self, pausing: Pausing) {
        self.result_is_unused = pausing == Pausing::Begins;
    }

    fn wrote(&mut self, ch: char, _: (usize, usize), _: (usize, usize), _: bool) {
        if !ch.is_whitespace() {
            self.paused = None;
        }
    }
}

impl HostWrapper for Typist {
    fn wait(
        &mut self,
        host: &mut dyn Host,
        screen: &Screen,
        now: u64,
        deadline: u64,
        why: Wait,
    ) -> Result<u64, Stop> {
        self.due = self.next_key(now, why);
        match self.due {
            Some(_) => host.wait(screen, now, now + 1, Wait::Delay(1)),
            None => host.wait(screen, now, deadline, why),
        }
    }

    fn take_input(&mut self, host: &mut dyn Host, now: u64) -> Option<Input> {
        let typed = self.due.take();
        let input = typed.map(Input::tap).or_else(|| host.take_input(now))?;
        if let Some(key) = input.typed() {
            self.last_keys = Some([self.last_keys.map_or(key, |keys| keys[1]), key]);
            if typed.is_none() && self.reading != ReadKind::Pause {
                self.answers.push(key);
            }
        }
        Some(input)
    }
}
