//! Placeholder for the high scores, with the interface that `cli` calls. Replace it whole.
use crate::Error;
#[derive(Clone)]
pub(crate) struct Score;
pub(crate) struct Scores;
impl Scores {
    pub(crate) fn table(&self, _: &str) -> Vec<Score> {
        Vec::new()
    }
}
pub(crate) struct Store;
impl Store {
    pub(crate) fn in_data_dir() -> Self {
        Self
    }
    pub(crate) fn load(&self) -> (Scores, Option<String>) {
        (Scores, None)
    }
    pub(crate) fn add(&self, _: &str, _: Score) -> Result<(), Error> {
        Err(Error::new("not built yet"))
    }
}
