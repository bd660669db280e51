//! Carries out each [`Request`].

use super::TimeKind;
use super::calendar::Date;
use super::call::{Reply, Request, Text};
use super::warning::Warning;
use crate::dos::console::{Console, Note, Platform, Stop};
use crate::dos::screen::{Cell, Glyph, Rect, Screen};

/// The host is attended to after each piece of this length, so that a long text can be stopped.
const PIECE: usize = 4096;
const ESC: u8 = 0x1B;

impl Console {
    /// Makes a call for a C program.
    pub(crate) fn call(&mut self, call: Request<'_>) -> Result<Reply, Stop> {
        let date = |date: Option<Date>| Ok(date.map_or(Reply::Refused, Reply::Date));
        match call {
            Request::Print(text) => self.on_current_page(|con| con.paced_print(text))?,
            Request::ConioPrint(bytes) => self.print_in_pieces(bytes, Self::cprintf_bytes)?,
            Request::ConioFlags { wscroll, directvideo } => {
                self.wscroll = wscroll;
                self.directvideo = directvideo;
            }
            Request::GotoXy(x, y) => self.gotoxy_or_warn(x, y),
            Request::WhereX => return number(self.wherex()),
            Request::WhereY => return number(self.wherey()),
            Request::Window([left, top, right, bottom]) => self.window(left, top, right, bottom),
            Request::ClrScr => self.paced_clrscr()?,
            Request::ClrEol => self.clreol(),
            Request::InsLine => self.insline(),
            Request::DelLine => self.delline(),
            Request::TextAttr(attribute) => self.textattr(attribute),
            Request::TextColor(color) => self.textcolor(color),
            Request::TextBackground(color) => self.textbackground(color),
            Request::HighVideo => self.highvideo(),
            Request::LowVideo => self.lowvideo(),
            Request::NormVideo => self.normvideo(),
            Request::TextMode(mode) => self.textmode(mode),
            Request::SetCursorType(shape) => self.setcursortype(shape),
            Request::GetTextInfo => return Ok(Reply::Bytes(self.text_info())),
            Request::GetText([left, top, right, bottom]) => {
                let pairs = self.gettext(left, top, right, bottom);
                return Ok(pairs.map_or(Reply::Refused, Reply::Bytes));
            }
            Request::PutText([left, top, right, bottom], pairs) => {
                return number(self.puttext(left, top, right, bottom, pairs));
            }
            Request::MoveText([left, top, right, bottom], (x, y)) => {
                return number(self.movetext(left, top, right, bottom, x, y));
            }

            Request::KbHit => return number(self.kbhit_number()?),
            Request::GetCh => return number(self.getch()?),
            Request::GetChE => return number(self.getche()?),
            Request::UngetCh(byte) => {
                return number(if self.ungetch(byte) { byte.into() } else { -1 });
            }
            Request::BiosKey(command) => return number(self.bioskey(command & 0x0F)?),
            Request::GetChar => {
                return number(self.on_current_page(Self::getchar_or_end)?.map_or(-1, i32::from));
            }
            Request::DiscardLine => self.discard_line(),
            Request::CGets(longest) => return self.cgets(longest).map(Reply::Bytes),

            Request::Delay(ms) => self.delay(ms)?,
            Request::Milliseconds => return number(self.poll_clock()? as i64),
            Request::Clock => return number(self.clock()? as i64),
            Request::Time => return number(self.calendar_time()?),
            Request::Now { kind } => return date(self.now(kind)?),
            Request::DateAt { time, kind } => return date(self.zone(kind).date_at(time, 0)),
            Request::MakeDate { year_month_day, hour_minute_second, summer } => {
                return date(self.zone(TimeKind::Local).make_date(
                    year_month_day,
                    hour_minute_second,
                    summer,
                ));
            }
            Request::SRand(seed) => self.srand(seed),
            Request::Rand => return number(self.rand()),
            Request::Random(limit) => return number(self.random(limit)),

            Request::System(command) => return number(!self.system(&self.string_of(command))?),
            Request::Interrupt(number, registers, memory) => {
                if !self.interrupt(number, registers, memory)? {
                    return Ok(Reply::Refused);
                }
            }
            Request::InPort(port) => return number(self.in_port(port)?),
            Request::OutPort(port, value) => self.out_port(port, value),
            Request::SetHandlers(handlers) => self.set_handlers(handlers),
            Request::Await(until) => {
                return Ok(self.await_irq(until)?.map_or(Reply::Done, Reply::Irq));
            }

            Request::Graphics(call) => return self.graphics_call(call),

            Request::Sound(hertz) => self.sound(hertz),
            Request::NoSound => self.nosound(),
            Request::Beep { hertz, ms } => self.play(&[Note { hertz: hertz as f32, ms: Some(ms) }]),

            Request::Buffer(buffer, call) => return self.call_on_buffer(buffer, call),
            Request::CreateBuffer => {
                let buffer = self.create_console_screen_buffer();
                return buffer.map_or(Ok(Reply::Refused), |buffer| number(buffer.0 as i64));
            }
            Request::ShowBuffer(buffer) => {
                return number(self.set_console_active_screen_buffer(buffer));
            }
            Request::SetTitle(title) => self.set_title(&self.string_of(title)),
            Request::KeyState(key) => return number(self.key_state(key)?),
            Request::ReadEvents(most) => return self.read_events(most).map(Reply::Events),
            Request::PeekEvents(most) => {
                return Ok(Reply::Events(self.peek_events()?.take(most).collect()));
            }
            Request::CountEvents => return number(self.peek_events()?.len() as i64),
            Request::DiscardEvents => self.discard_keys()?,
            Request::InputMode => return number(self.emulation.events.mode),
            Request::SetInputMode(mode) => self.emulation.events.mode = mode,
            Request::PlacePointer(point) => self.move_pointer(point),
            Request::SendKey { virtual_key, down } => {
                if !self.send_key(virtual_key, down) {
                    return Ok(Reply::Refused);
                }
            }
            Request::PointerPosition => {
                let (x, y) = self.poll_pointer()?;
                return Ok(Reply::Point(x.into(), y.into()));
            }
        }
        Ok(Reply::Done)
    }

    /// Resets the window and the colours. Only a change of size blanks the screen.
    pub(crate) fn textmode(&mut self, mode: i32) {
        const LASTMODE: i32 = -1;
        const C4350: i32 = 64;
        self.leave_graphics();
        let size = match mode {
            LASTMODE => self.screen.size(),
            0 | 1 => (40, 25),
            C4350 => (80, 50),
            _ => Screen::DOS_SIZE,
        };
        self.normvideo();
        if size != self.screen.size() {
            self.forget_text_pages();
            self.resize(size);
        }
        if mode != LASTMODE {
            self.emulation.bios_mode.is_gray = matches!(mode, 0 | 2);
        }
        self.window = self.screen.area();
    }

    fn paced_clrscr(&mut self) -> Result<(), Stop> {
        if self.window == self.screen.area() {
            self.charge_erase()?;
        }
        self.clrscr();
        Ok(())
    }

    fn paced_print(&mut self, text: Text<'_>) -> Result<(), Stop> {
        const ERASE_ALL: &[u8] = b"\x1B[2J";
        if let Text::Bytes(bytes) = text
            && memchr::memchr(ESC, bytes).is_some()
            && memchr::memmem::find(bytes, ERASE_ALL).is_some()
        {
            self.charge_erase()?;
        }
        match text {
            Text::Bytes(bytes) => self.print_in_pieces(bytes, Self::printf_bytes),
            Text::Wide(mut text) => {
                while let Some((end, _)) = text.char_indices().nth(PIECE) {
                    self.printf(&text[..end]);
                    self.pump()?;
                    text = &text[end..];
                }
                self.printf(text);
                Ok(())
            }
        }
    }

    #[inline]
    fn print_in_pieces(
        &mut self,
        mut bytes: &[u8],
        print: impl Fn(&mut Self, &[u8]),
    ) -> Result<(), Stop> {
        while bytes.len() > PIECE {
            // An Esc starts a sequence only if more follows in its piece.
            let (piece, rest) = bytes.split_at(PIECE - usize::from(bytes[PIECE - 1] == ESC));
            print(self, piece);
            self.pump()?;
            bytes = rest;
        }
        print(self, bytes);
        Ok(())
    }

    pub(super) fn print(&mut self, text: Text<'_>) {
        match text {
            Text::Bytes(bytes) => self.printf_bytes(bytes),
            Text::Wide(text) => self.printf(text),
        }
    }

    pub(super) fn glyphs_of(&self, text: Text<'_>) -> Vec<Glyph> {
        match text {
            Text::Bytes(bytes) => self.glyphs_of_bytes(bytes),
            Text::Wide(text) => text.chars().map(|ch| self.glyph_of(ch)).collect(),
        }
    }

    pub(in crate::dos::console) fn string_of(&self, text: Text<'_>) -> String {
        self.glyphs_of(text).into_iter().filter_map(|glyph| Cell::new(glyph, 0).char()).collect()
    }

    /// What `kbhit` returns to C. Turbo C passes on DOS's own answer, in which "yes" is FF.
    fn kbhit_number(&mut self) -> Result<i32, Stop> {
        let from_dos = self.platform == Platform::Dos && !self.sees_ungot_character();
        let hit = i32::from(self.kbhit()?);
        Ok(if from_dos { -hit } else { hit })
    }

    fn gotoxy_or_warn(&mut self, x: i32, y: i32) {
        let plain = self.window == self.screen.area() && self.screen.size() == Screen::DOS_SIZE;
        if plain && (1..=80).contains(&x) && (26..=50).contains(&y) {
            self.warn_once(Warning::BelowTheScreen { x, y });
        }
        self.gotoxy(x, y);
    }

    fn text_info(&self) -> Vec<u8> {
        let window = self.window;
        let Rect { right: columns, bottom: rows, .. } = self.conio_area();
        let mode = match (columns, rows) {
            (41.., 50) => 64,
            _ => self.text_mode(columns),
        };
        let corners = [window.left + 1, window.top + 1, window.right, window.bottom];
        let rest = [self.attribute, Cell::NORMAL, mode, rows as u8, columns as u8];
        let cursor = [self.wherex() as u8, self.wherey() as u8];
        corners.map(|edge| edge as u8).into_iter().chain(rest).chain(cursor).collect()
    }
}

fn number(number: impl Into<i64>) -> Result<Reply, Stop> {
    Ok(Reply::of(number))
}
