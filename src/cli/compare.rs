//! `turbosnake compare`.
use super::{Exit, args::CompareOptions, failed, seat::Seat};
use crate::{Error, Stop, games::GameName};
pub(super) fn run(_: &CompareOptions) -> Result<(), Exit> {
    Err(failed("not built yet"))
}
pub(super) fn from_menu(_: &Seat, _: GameName) -> Result<(), Stop> {
    Err(Error::new("not built yet").into())
}
