//! Placeholder for the menu, with the interface that `cli` calls. Replace it whole.
use crate::games::{GameName, arcade::Setup};
use crate::{Console, Error, Stop, scores::Scores};
#[derive(Default)]
pub(crate) struct State {}
pub(crate) enum Choice {
    Arcade(Setup),
    Ring { level: usize },
    Linked { english: bool },
    Canvas,
    Stamp,
    Oled,
    Compare(GameName),
    Quit,
}
pub(crate) fn show(
    _: &mut Console,
    _: &mut State,
    _: &Scores,
    _: Option<&str>,
) -> Result<Choice, Stop> {
    Err(Error::new("not built yet").into())
}
