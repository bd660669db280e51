//! `turbosnake` with no command: the menu, and what it starts in the same window.

use super::args::View;
use super::seat::Seat;
use super::{Exit, compare, shutdown_on_signals};
use crate::Stop;
use crate::games::Game;
use crate::menu::{self, Choice};
use crate::scores::Store;

pub(super) fn open(view: View) -> Result<(), Exit> {
    let mut seat = Seat::new(view, shutdown_on_signals());
    let last = menu_loop(&mut seat);
    seat.leave(last)
}

fn menu_loop(seat: &mut Seat) -> Result<(), Stop> {
    let mut state = menu::State::default();
    let mut told = None;
    loop {
        let (scores, notice) = Store::in_data_dir().load();
        // A file that is left alone gives the same notice each time.
        let notice = notice.filter(|notice| told.replace(notice.clone()).as_ref() != Some(notice));
        let notice = seat.troubles.pop().or(notice);
        let mut con = seat.console("", "Arrows choose, Enter plays, Esc quits");
        let outcome = match menu::show(&mut con, &mut state, &scores, notice.as_deref())? {
            Choice::Play(game) => play(seat, &game),
            Choice::Compare(game) => compare::from_menu(seat, game),
            Choice::Quit => return Ok(()),
        };
        match outcome {
            Ok(()) | Err(Stop::Interrupted) => {}
            Err(Stop::Failed(error)) => seat.troubles.push(error.to_string()),
            Err(stop) => return Err(stop),
        }
    }
}

fn play(seat: &mut Seat, game: &Game) -> Result<(), Stop> {
    let mut host = seat.host(game.name().about().name, game.keys());
    host.freezes_on_blur = game.is_contest();
    let mut con = host.into_console(game.platform(), None);
    seat.play(game, &mut con)?;
    seat.hold(con.screen(), "Ended, press any key for the menu")
}
