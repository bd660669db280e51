//! Placeholder for the arcade game, with the interface that `cli` calls. Replace it whole.
use crate::scores::Score;
use crate::{Console, Error, Stop};
pub(crate) const RULES_VERSION: u32 = 1;
#[derive(Clone)]
pub(crate) struct Maze;
impl std::str::FromStr for Maze {
    type Err = Error;
    fn from_str(_: &str) -> Result<Self, Error> {
        Err(Error::new("not built yet"))
    }
}
#[derive(Clone, Default)]
pub(crate) enum Field {
    #[default]
    Walls,
    Wrap,
    Mazes,
    Custom(Maze),
}
#[derive(Clone, Default)]
pub(crate) struct Setup {
    pub(crate) level: usize,
    pub(crate) field: Field,
    pub(crate) steady: bool,
    pub(crate) players: usize,
    pub(crate) autopilot: bool,
    pub(crate) table: Vec<Score>,
}
impl Setup {
    pub(crate) fn to_fields(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }
    pub(crate) fn from_fields(_: &[(usize, &str, &str)]) -> Result<Self, Error> {
        Err(Error::new("not built yet"))
    }
    pub(crate) fn board(&self) -> Option<String> {
        None
    }
}
pub(crate) fn play(_: &mut Console, _: &Setup, _: &mut dyn FnMut(Score)) -> Result<(), Stop> {
    Err(Error::new("not built yet").into())
}
