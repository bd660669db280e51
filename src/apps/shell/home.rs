//! The menu's loop, and what it starts in the same display.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::browse;
use super::c_program::{Launch, Origin};
use super::choice::choose_program;
use super::consoles::{AfterExit, Consoles, RunMode, Title};
use super::edit::{self, Editing};
use super::guided::{self, GuidedPort, Start};
use super::headless::HeadlessSession;
use super::user_session::UserSession;
use crate::apps::compare;
use crate::apps::menu::{self, Choice, Menu};
use crate::apps::open_dialog::{self, OpenDialog, Pick, Purpose};
use crate::apps::settings::Settings;
use crate::disk::data_dir::Saved;
use crate::disk::{Disk, text};
use crate::dos::console::Platform;
use crate::dos::render::Look;
use crate::games::guide::Player;
use crate::games::scores::Scores;
use crate::games::{Game, GameName};
use crate::host::recording::Recording;
use crate::turbo_c::project;
use crate::turbo_c::run::Sources;
use crate::{Error, Stop};

/// Esc closes a page of the menu, or else the menu itself.
const KEYS: &str = "Arrows choose, Enter plays, Esc closes";

/// What the menu's loop does one way for a person, and another way for a script.
pub(crate) trait Home: Consoles + menu::Home {
    /// Gets ready to show the menu. Returns what the user must be told first.
    fn enter_menu(&mut self, menu: &mut Menu) -> Option<String>;

    /// From now until the next `enter_menu`, a program's end leads back to the menu.
    fn leave_menu(&mut self);

    /// Whether the display has carried out this choice in its own way.
    fn hand_over(&self, _choice: &Choice) -> bool {
        false
    }

    fn play_game(&mut self, game: &Game) -> Result<(), Stop>;

    /// Plays the recording of a high score.
    fn replay(&mut self, recording: &Path) -> Result<(), Stop>;

    /// Opens the editor, with a new file if `origin` has none.
    fn edit(&mut self, origin: &Origin) -> Result<(), Stop>;

    /// Runs, debugs or edits a C program. A break ends the menu's loop.
    fn start(&mut self, origin: Origin, purpose: Purpose) -> Result<ControlFlow<()>, Stop>;

    /// Keeps an error for the next `enter_menu`, or else returns it.
    fn put_off(&mut self, error: Error) -> Result<(), Error>;
}

/// Shows the menu until the user quits.
pub(crate) fn run(home: &mut impl Home) -> Result<(), Stop> {
    let mut menu = Menu::new(Settings::default());
    loop {
        let notice = home.enter_menu(&mut menu);
        let choice = home.with_console(&Title::new("", KEYS), Platform::Dos, |con, home| {
            menu::show(con, &mut menu, home, notice.as_deref())
        })?;
        home.leave_menu();
        match carry_out(home, choice) {
            Ok(ControlFlow::Break(())) => return Ok(()),
            Ok(ControlFlow::Continue(())) | Err(Stop::Interrupted) => {}
            Err(Stop::Failed(error)) => home.put_off(error)?,
            Err(stop) => return Err(stop),
        }
    }
}

fn carry_out(home: &mut impl Home, choice: Choice) -> Result<ControlFlow<()>, Stop> {
    match choice {
        _ if home.hand_over(&choice) => {}
        Choice::Play(game) => home.play_game(&game)?,
        Choice::Watch(recording) => home.replay(&recording)?,
        Choice::Compare(game) => {
            let title = Title::of_comparison(game);
            home.with_console(&title, Platform::Dos, |con, _| compare::open(con, game))?;
        }
        Choice::WriteProgram => home.edit(&Origin::Files(Vec::new()))?,
        Choice::RunProgram => return open_programs(home),
        Choice::Quit => return Ok(ControlFlow::Break(())),
    }
    Ok(ControlFlow::Continue(()))
}

/// Shows the file dialog, again after each program that it starts.
fn open_programs(home: &mut impl Home) -> Result<ControlFlow<()>, Stop> {
    let mut dialog = OpenDialog::new(Disk::shared(), Path::new("."));
    let title = Title::new("", open_dialog::KEYS);
    loop {
        let (pick, purpose) =
            home.with_console(&title, Platform::Dos, |con, _| open_dialog::show(con, &mut dialog))?;
        let origin = match pick {
            Pick::Files(mut files) => {
                let programs = project::choices(&*Disk::shared(), &files);
                if !programs.is_empty() {
                    let Some(chosen) = choose_program(home, &files[0], &programs)? else {
                        continue;
                    };
                    files.push(chosen);
                }
                Origin::Files(files)
            }
            Pick::Example(example) => {
                Origin::Given(Box::new(Sources::embedded(example.name, example.text)))
            }
            Pick::Back => return Ok(ControlFlow::Continue(())),
        };
        match home.start(origin, purpose) {
            Ok(ControlFlow::Continue(())) | Err(Stop::Interrupted) => {}
            last => return last,
        }
    }
}

impl Home for UserSession {
    fn enter_menu(&mut self, menu: &mut Menu) -> Option<String> {
        self.after_exit = AfterExit::Quit;
        self.load_scores();
        // A campaign may have come further.
        menu.settings = self.settings().clone();
        let mut notices = std::mem::take(&mut self.troubles);
        notices.dedup();
        if notices.is_empty() { None } else { Some(notices.join("\n\n")) }
    }

    fn leave_menu(&mut self) {
        self.after_exit = AfterExit::GoBack;
    }

    fn hand_over(&self, choice: &Choice) -> bool {
        self.display.takes_over(choice)
    }

    fn play_game(&mut self, game: &Game) -> Result<(), Stop> {
        let mut host = self.host(&Title::of_game(game));
        host.freezes_on_blur = game.is_contest();
        let mut con = host.into_console(game.platform(), None);
        let hint = "Ended, press any key for the menu";
        let start = Start::by_hand(game);
        let mut port =
            game.is_port().then(|| GuidedPort::attach(self, &mut con, game, Player::Person, start));
        self.display.game_begins(game, &mut con);
        let ending = match &mut port {
            Some(port) => port.play(&mut con),
            None => self.play(game, &mut con),
        };
        self.display.game_ends(&con);
        ending?;
        match port {
            Some(port) => port.hold(con.screen(), hint),
            None => self.hold(con.screen(), hint),
        }
    }

    fn replay(&mut self, path: &Path) -> Result<(), Stop> {
        let (game, recording) = text::load(path, read_arcade_recording)?;
        let mut host = self.host(&Title::of_replay(game.name().about().name));
        host.script = recording.keys;
        host.replaying = true;
        let mut con = host.into_console(game.platform(), Some(recording.seed));
        con.stop_at(recording.end);
        match game.play(&mut con) {
            Ok(()) | Err(Stop::Until) => {
                self.hold(con.screen(), "Ended, press any key for the scores")
            }
            Err(stop) => Err(stop),
        }
    }

    fn edit(&mut self, origin: &Origin) -> Result<(), Stop> {
        edit::start(self, origin, Launch::default(), &[])
    }

    fn start(&mut self, origin: Origin, purpose: Purpose) -> Result<ControlFlow<()>, Stop> {
        browse::start(self, origin, purpose)?;
        Ok(ControlFlow::Continue(()))
    }

    fn put_off(&mut self, error: Error) -> Result<(), Error> {
        self.troubles.push(error.to_string());
        Ok(())
    }
}

fn read_arcade_recording(text: &str) -> Result<(Game, Recording), Error> {
    let mut recording: Recording = text.parse()?;
    recording.header.require("program", |name| {
        if name.eq_ignore_ascii_case("arcade") {
            Ok(())
        } else {
            Err("this is not a recording of the arcade game".into())
        }
    })?;
    Ok((Game::recorded(GameName::Arcade, &mut recording.header)?, recording))
}

impl menu::Home for UserSession {
    fn scores(&self) -> &Scores {
        &self.scores
    }

    fn recording(&self, board: &str, rank: usize) -> Option<PathBuf> {
        Saved::in_data_dir().recording(&self.scores, board, rank)
    }

    fn look(&self) -> Look {
        self.frontend.borrow().viewing().look
    }

    fn adopt(&mut self, settings: &Settings) {
        self.change_settings(|old| *old = settings.clone());
    }
}

/// The menu as a new player finds it. It reads none of the player's files and saves nothing, so a
/// script always gives the same picture.
impl Home for HeadlessSession {
    fn enter_menu(&mut self, _: &mut Menu) -> Option<String> {
        None
    }

    fn leave_menu(&mut self) {}

    fn play_game(&mut self, game: &Game) -> Result<(), Stop> {
        if game.is_port() {
            return guided::play_unseen(self, game);
        }
        self.with_console(&Title::of_game(game), game.platform(), |con, _| {
            game.play(con)?;
            // As in a window, the last screen stays until a key.
            if !game.is_contest() {
                con.read_key()?;
            }
            Ok(())
        })
    }

    /// A new player has no recordings.
    fn replay(&mut self, _: &Path) -> Result<(), Stop> {
        Ok(())
    }

    fn edit(&mut self, origin: &Origin) -> Result<(), Stop> {
        let mut editing = Editing::new(Launch::default(), RunMode::Headless);
        editing.open(origin)?;
        editing.run(self)
    }

    /// `run` and `debug` export a program themselves.
    fn start(&mut self, origin: Origin, purpose: Purpose) -> Result<ControlFlow<()>, Stop> {
        if purpose != Purpose::Edit {
            return Ok(ControlFlow::Break(()));
        }
        self.edit(&origin).map(ControlFlow::Continue)
    }

    fn put_off(&mut self, error: Error) -> Result<(), Error> {
        Err(error)
    }
}

impl menu::Home for HeadlessSession {
    fn scores(&self) -> &Scores {
        &self.scores
    }

    fn recording(&self, _: &str, _: usize) -> Option<PathBuf> {
        None
    }

    fn look(&self) -> Look {
        self.look
    }

    fn adopt(&mut self, _: &Settings) {}
}
