//! A terminal as the backend. No other module knows crossterm.

mod keyboard;
mod layout;
mod paint;
mod picture;
#[cfg(all(test, unix, feature = "apps"))]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use std::{env, panic};

use crossterm::cursor::{SetCursorStyle, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

use super::backend::{Backend, Banner, Client, UserAction, Viewing};
use crate::dos::screen::Screen;
use crate::{Error, ErrorKind, Stop};
use keyboard::Keyboard;
use layout::Layout;
use paint::{Painter, Palette};
use picture::Size;

const SAVE_TITLE: &str = "\x1B[22;0t";
const RESTORE_TITLE: &str = "\x1B[23;0t";

struct TerminalBackend {
    keyboard: Keyboard,
    layout: Layout,
    painter: Painter,
    title: String,
    /// Its text, and whether it is urgent.
    banner: (String, bool),
    new_banner: bool,
    _takeover: RawScreen,
}

/// Takes over the terminal, to show screens of the size of `screen`.
pub(crate) fn open(screen: &Screen, title: &str, _: Viewing) -> Result<Box<dyn Backend>, Stop> {
    if !io::stdout().is_terminal() {
        return Err(failed("standard output is not a terminal").into());
    }
    if env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Err(failed("with TERM=dumb it cannot move its cursor").into());
    }
    if let Some(shortage) = layout::shortage(screen, size().map_err(failed)?) {
        return Err(Error::of_kind(ErrorKind::Display, shortage).into());
    }
    let exact = env::var("COLORTERM").is_ok_and(|depth| depth == "truecolor" || depth == "24bit");
    Ok(Box::new(TerminalBackend {
        _takeover: RawScreen::begin().map_err(failed)?,
        keyboard: Keyboard::listen().map_err(failed)?,
        layout: Layout::default(),
        painter: Painter::new(if exact { Palette::Vga } else { Palette::Ansi }),
        title: title.to_owned(),
        banner: Default::default(),
        new_banner: false,
    }))
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::of_kind(ErrorKind::Display, format_args!("cannot use the terminal: {cause}"))
}

fn size() -> io::Result<Size> {
    // crossterm measures the controlling terminal, which need not be the one that is drawn on.
    #[cfg(unix)]
    let size =
        rustix::termios::tcgetwinsize(io::stdout()).map(|size| (size.ws_col, size.ws_row))?;
    #[cfg(not(unix))]
    let size = terminal::size()?;
    Ok(match size {
        // A serial line does not know its size.
        (0, _) | (_, 0) => (80, 24),
        (columns, rows) => (columns.into(), rows.into()),
    })
}

fn has_hung_up() -> bool {
    !io::stdout().is_terminal()
}

impl TerminalBackend {
    fn draw(&mut self, screen: &Screen) -> io::Result<bool> {
        if self.keyboard.take_resized() {
            self.layout.forget();
            self.painter.forget();
        }
        let size = size()?;
        if std::mem::take(&mut self.new_banner) {
            self.layout.forget();
        }
        let Some(mut view) = self.layout.update(screen, size, &self.title) else {
            return Ok(false);
        };
        view.overlay(Banner { text: &self.banner.0, urgent: self.banner.1 });
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.painter.paint(view)?)?;
        stdout.flush()?;
        Ok(true)
    }
}

impl Backend for TerminalBackend {
    fn present(&mut self, screen: &Screen) -> Result<bool, Error> {
        // A failed write is ignored: the terminal has hung up, and `poll` will report that.
        self.draw(screen)
            .or_else(|cause| if has_hung_up() { Ok(false) } else { Err(failed(cause)) })
    }

    fn poll(&mut self, timeout: Duration) -> Result<Vec<UserAction>, Error> {
        let events = self.keyboard.poll(timeout);
        if has_hung_up() { Ok(vec![UserAction::Close]) } else { events.map_err(failed) }
    }

    fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.title);
    }

    fn set_banner(&mut self, Banner { text, urgent }: Banner<'_>) {
        if (&*self.banner.0, self.banner.1) != (text, urgent) {
            self.banner = (text.to_owned(), urgent);
            self.new_banner = true;
        }
    }

    fn serve(&mut self, client: Client) {
        if std::mem::replace(&mut self.keyboard.client, client) != client {
            RawScreen::report_for(client);
        }
    }

    fn room(&self) -> Option<(usize, usize)> {
        size().ok()
    }

    fn shows_pixels(&self) -> bool {
        false
    }

    /// An editor need not wait: it follows the size, and its user may want to save and quit.
    fn is_too_small(&self) -> bool {
        self.layout.is_too_small() && self.keyboard.client == Client::Program
    }
}

/// Raw mode and the alternate screen, until this is dropped or the program panics.
struct RawScreen;

impl RawScreen {
    fn begin() -> io::Result<Self> {
        // A panic's message is printed before anything is dropped. It would vanish with the
        // alternate screen, so that is left first.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            Self::end();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        let takeover = Self;
        // With no wrapping, writing the last cell cannot scroll.
        execute!(
            io::stdout(),
            Print(SAVE_TITLE),
            EnterAlternateScreen,
            DisableLineWrap,
            EnableFocusChange
        )?;
        Ok(takeover)
    }

    /// Only an editor gets the mouse and pasted text. It works without them, so errors are ignored.
    fn report_for(client: Client) {
        let _ = match client {
            Client::Editor => execute!(io::stdout(), EnableMouseCapture, EnableBracketedPaste),
            Client::Program => execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste),
        };
    }

    /// A terminal that refuses this is gone, so errors are ignored.
    fn end() {
        if terminal::is_raw_mode_enabled().unwrap_or(true) {
            Self::report_for(Client::Program);
            let _ = execute!(
                io::stdout(),
                DisableFocusChange,
                EnableLineWrap,
                ResetColor,
                SetCursorStyle::DefaultUserShape,
                LeaveAlternateScreen,
                Show,
                Print(RESTORE_TITLE)
            );
            let _ = terminal::disable_raw_mode();
        }
    }
}

impl Drop for RawScreen {
    fn drop(&mut self) {
        Self::end();
    }
}
