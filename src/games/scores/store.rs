//! The high-score file, and beside it a folder with the recording of each score.

use std::path::PathBuf;

use super::{Entry, Scores, TABLE_SIZE};
use crate::Error;
use crate::disk::data_dir::Saved;

impl Saved<Scores> {
    /// Adds a score to the file. An error's message says whether the score was saved: a damaged
    /// file is reported as an error too, although the score is saved in it.
    pub(crate) fn add(
        &self,
        board: &str,
        entry: impl Into<Entry>,
        recording: Option<&str>,
    ) -> Result<(), Error> {
        let change = |scores: &mut Scores| {
            let pushed_out = scores.recording_name(board, TABLE_SIZE - 1);
            let rank = scores.add(board, entry)?;
            Some((scores.recording_name(board, rank)?, pushed_out))
        };
        let mut recorded = Ok(());
        let then = |names: Option<(String, Option<String>)>| {
            if let Some((name, pushed_out)) = names {
                recorded = self.replace_recording(pushed_out, &name, recording);
            }
        };
        let unsaved = |cause| Error::new(format!("The score was not saved. {cause}"));
        if let Some(damage) = self.update(change, then).map_err(unsaved)? {
            return Err(damage);
        }
        recorded.map_err(|cause| Error::new(format!("The score has no recording. {cause}")))
    }

    /// Where the recording of a table's score is, if it has one.
    pub(crate) fn recording(&self, scores: &Scores, board: &str, rank: usize) -> Option<PathBuf> {
        let path = self.recordings().ok()?.join(scores.recording_name(board, rank)?);
        self.file_system.is_file(&path).then_some(path)
    }

    fn recordings(&self) -> Result<PathBuf, Error> {
        Ok(self.path()?.with_file_name("recordings"))
    }

    fn replace_recording(
        &self,
        old: Option<String>,
        new: &str,
        recording: Option<&str>,
    ) -> Result<(), Error> {
        let folder = self.recordings()?;
        // A score that was deleted by hand may have left its recording under the new name.
        for name in old.as_deref().into_iter().chain([new]) {
            let _ = self.file_system.remove_file(&folder.join(name));
        }
        let Some(recording) = recording else { return Ok(()) };
        let made = self.file_system.create_folders(&folder);
        made.map_err(|cause| Error::cannot_write(&folder, cause))?;
        self.file_system.replace(&folder.join(new), recording.as_bytes())
    }
}

#[cfg(test)]
mod tests;
