//! Where a program's Console comes from.

use crate::Console;
use crate::apps::compare::stepper;
use crate::dos::console::Platform;
use crate::games::{Game, GameName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunMode {
    /// In real time, with a person at the keyboard.
    Live,
    Headless,
}

/// What ending a program leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterExit {
    Quit,
    GoBack,
}

impl AfterExit {
    /// For a key bar.
    pub(crate) fn action(self) -> &'static str {
        match self {
            Self::Quit => "Quit",
            Self::GoBack => "Back",
        }
    }
}

/// What the display's title says of a program.
#[derive(Clone, Default)]
pub(crate) struct Title {
    pub(crate) name: String,
    keys: String,
    /// The keys that end the program.
    exit: Option<&'static str>,
}

impl Title {
    pub(crate) fn new(name: &str, keys: &str) -> Self {
        Self { name: name.to_owned(), keys: keys.to_owned(), exit: None }
    }

    pub(crate) fn left_with(self, keys: &'static str) -> Self {
        Self { exit: Some(keys), ..self }
    }

    pub(crate) fn of_game(game: &Game) -> Self {
        let about = game.name().about();
        Self::new(about.name, game.keys()).left_with(about.exit)
    }

    pub(crate) fn of_replay(name: &str) -> Self {
        Self::new(name, "Replay").left_with("Esc")
    }

    pub(crate) fn of_comparison(game: GameName) -> Self {
        Self::new(&format!("compare {}", game.about().name), stepper::KEYS).left_with("Esc")
    }

    /// Whether the whole text of a display's title is that of a comparison.
    #[cfg(feature = "web")]
    pub(crate) fn is_of_comparison(text: &str) -> bool {
        GameName::ALL.into_iter().any(|game| text.starts_with(&Self::of_comparison(game).heading()))
    }

    pub(super) fn heading(&self) -> String {
        format!("turbosnake {}", self.name).trim_end().to_owned()
    }

    /// The keys, with where those that end the program lead.
    pub(super) fn hint(&self, after_exit: AfterExit) -> String {
        let Some(exit) = self.exit else { return self.keys.clone() };
        let separator = if self.keys.is_empty() { "" } else { ", " };
        let effect = match after_exit {
            AfterExit::Quit => "quits",
            AfterExit::GoBack => "goes back",
        };
        format!("{}{separator}{exit} {effect}", self.keys)
    }
}

/// Gives one program after another its Console, on one display or one script.
pub(crate) trait Consoles {
    fn open(&self, title: &Title, platform: Platform) -> Console;

    /// Takes a Console back when its program has ended.
    fn retire(&mut self, con: Console);

    fn mode(&self) -> RunMode;

    fn after_exit(&self) -> AfterExit;

    /// Whether the display is, or will be, a terminal.
    fn is_in_terminal(&self) -> bool;

    /// Runs `program` on a Console of its own.
    fn with_console<T>(
        &mut self,
        title: &Title,
        platform: Platform,
        program: impl FnOnce(&mut Console, &mut Self) -> T,
    ) -> T
    where
        Self: Sized,
    {
        let mut con = self.open(title, platform);
        let result = program(&mut con, self);
        self.retire(con);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_says_where_the_way_out_leads() {
        let title = Title::new("quits.c", "Space pauses").left_with("Esc");
        assert_eq!(title.hint(AfterExit::Quit), "Space pauses, Esc quits");
        assert_eq!(title.hint(AfterExit::GoBack), "Space pauses, Esc goes back");
        assert_eq!(Title::default().left_with("Ctrl+C").hint(AfterExit::Quit), "Ctrl+C quits");
    }

    #[test]
    fn a_programs_own_words_are_left_alone() {
        let news = "menu.c:4: `main` quits with no value";
        assert_eq!(Title::new("menu.c", news).hint(AfterExit::GoBack), news);
    }
}
