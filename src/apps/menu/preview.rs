//! All that moves by itself in the menu: the mascot, and a picture of the chosen game.

use super::clip::Clip;
use super::logo;
use super::state::{Item, Menu, Target};
use crate::apps::settings::Mode;
use crate::dos::screen::Rect;
use crate::games::arcade::{DEMO_SIZE, Demo, FIELD_SIZE, Setup, draw_map};
use crate::games::scores::Scores;
use crate::games::{Game, GameName};
use crate::tui::targets::{Action, Targets};
use crate::{Console, Stop};

/// The time of one step of the arcade's preview. An idle menu wakes up only this often.
pub(super) const TICK_MS: u64 = 140;
/// Where the picture begins, and how wide it is.
pub(super) const STAGE: Rect = Rect::new(37, 6, FIELD_SIZE.0, 0);
const CLIP_ROWS: usize = 10;

/// The game that the preview shows.
#[derive(Clone, PartialEq, Eq)]
enum Subject {
    Field(Setup),
    Maze(Setup),
    Port(Game),
}

enum Picture {
    Demo(Box<Demo>),
    Map(Setup),
    Clip(Clip),
}

impl Subject {
    fn of(state: &Menu) -> Self {
        let Setup { field, players, opponents, start, .. } = state.arcade();
        let setup = Setup { field, players, opponents, start, ..Setup::default() };
        let port = |name| Self::Port(state.game(name, &Scores::default()));
        match (state.entry().item, state.settings.mode) {
            (Item::Game(GameName::Arcade), Mode::Campaign | Mode::Practice | Mode::Daily) => {
                Self::Maze(setup)
            }
            (Item::Game(GameName::Arcade), _) => Self::Field(setup),
            (Item::Game(name), _) => port(name),
            (Item::Compare, _) => port(state.compared),
            _ => Self::Field(Setup::default()),
        }
    }
}

/// The part of the screen that the picture for `state` takes.
pub(super) fn stage(state: &Menu) -> Rect {
    let rows = match Subject::of(state) {
        Subject::Field(_) => DEMO_SIZE.1,
        Subject::Maze(_) => FIELD_SIZE.1 / 2,
        Subject::Port(_) => CLIP_ROWS,
    };
    Rect { bottom: STAGE.top + rows, ..STAGE }
}

pub(super) struct Preview {
    subject: Subject,
    picture: Picture,
    stage: Rect,
    ticks: usize,
    due: u64,
}

impl Preview {
    pub(super) fn new(con: &Console, state: &Menu) -> Self {
        let subject = Subject::of(state);
        let stage = stage(state);
        let picture = match &subject {
            Subject::Field(setup) => Picture::Demo(Box::new(Demo::new(setup, con.seed()))),
            Subject::Maze(setup) => Picture::Map(setup.clone()),
            Subject::Port(game) => Picture::Clip(Clip::new(game, (stage.width(), stage.height()))),
        };
        Self { subject, picture, stage, ticks: 0, due: con.elapsed_ms() + TICK_MS }
    }

    /// Starts again if the options now describe another game.
    pub(super) fn follow(&mut self, con: &Console, state: &Menu) {
        if self.subject != Subject::of(state) {
            *self = Self::new(con, state);
        }
    }

    pub(super) fn draw(&self, con: &mut Console) {
        logo::draw_mascot(con, self.ticks);
        match &self.picture {
            Picture::Demo(demo) => demo.draw(con, self.stage),
            Picture::Map(setup) => draw_map(con, self.stage, setup),
            Picture::Clip(clip) => clip.draw(con, self.ticks, self.stage),
        }
    }

    pub(super) fn run_until_input(
        &mut self,
        con: &mut Console,
        targets: &Targets<Target>,
    ) -> Result<Action<Target>, Stop> {
        loop {
            if let Some(action) = targets.read_before(con, Some(self.due))? {
                return Ok(action);
            }
            self.ticks += 1;
            self.due = con.elapsed_ms() + TICK_MS;
            match &mut self.picture {
                Picture::Demo(demo) => demo.step(),
                Picture::Map(_) => {}
                Picture::Clip(clip) => self.due = con.elapsed_ms() + clip.length_of(self.ticks),
            }
            self.draw(con);
        }
    }
}
