//! The teacher's folder of cases: `NAME.in` is typed, and `NAME.out` is expected.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::class::names::{is_hidden, natural_order};
use crate::Error;
use crate::disk::text;
use crate::order::Order;
use crate::turbo_c::sources::plain_text;

pub(crate) struct Case {
    pub(super) name: String,
    pub(super) input: String,
    /// The text of `NAME.out`.
    pub(super) output: Option<String>,
    /// `NAME.in` and then `NAME.out`, as far as there are such.
    pub(crate) paths: Vec<PathBuf>,
}

impl Case {
    /// The one case of a program that reads nothing.
    pub(crate) fn without_input() -> Self {
        Self { name: "1".into(), input: String::new(), output: None, paths: Vec::new() }
    }

    pub(crate) fn read_all(folder: &Path) -> Result<Vec<Self>, Error> {
        let unreadable = |cause| Error::cannot_read(folder, cause);
        let mut pairs: BTreeMap<String, [Option<PathBuf>; 2]> = BTreeMap::new();
        for entry in fs::read_dir(folder).map_err(unreadable)? {
            let path = entry.map_err(unreadable)?.path();
            let Some((stem, side)) = name_and_side(&path) else { continue };
            let pair = pairs.entry(stem.to_lowercase()).or_default();
            if let Some(twin) = pair[side].replace(path.clone()) {
                let cause = format!("{} is for the same case; remove one", twin.display());
                return Err(Error::new(cause).in_file(&path));
            }
        }
        let mut cases = pairs.into_values().map(Self::read).collect::<Result<Vec<_>, _>>()?;
        if cases.is_empty() {
            let cause = "it has no case: a case is two files, such as 1.in and 1.out";
            return Err(Error::new(cause).in_file(folder));
        }
        cases.order_by(|case| natural_order(&case.name));
        Ok(cases)
    }

    fn read([input, output]: [Option<PathBuf>; 2]) -> Result<Self, Error> {
        let text = |path: &Option<PathBuf>| {
            path.as_deref()
                .map(|path| {
                    plain_text(&text::read_bytes(path)?).map_err(|error| error.in_file(path))
                })
                .transpose()
        };
        let name = output.as_deref().or(input.as_deref()).and_then(name_and_side);
        Ok(Self {
            name: name.map(|(name, _)| name).unwrap_or_default(),
            input: text(&input)?.unwrap_or_default(),
            output: text(&output)?,
            paths: input.into_iter().chain(output).collect(),
        })
    }

    /// An error in its last file.
    pub(super) fn error(&self, cause: &str) -> Error {
        self.paths.last().into_iter().fold(Error::new(cause), |error, path| error.in_file(path))
    }
}

/// The name of a file's case, with 0 for its input and 1 for its output.
fn name_and_side(path: &Path) -> Option<(String, usize)> {
    let name = path.file_name()?.to_string_lossy();
    let lower = name.to_ascii_lowercase();
    // Notepad adds .txt, and Explorer hides it.
    let (stem, extension) = lower.strip_suffix(".txt").unwrap_or(&lower).rsplit_once('.')?;
    let side = ["in", "out"].iter().position(|&known| known == extension)?;
    (!is_hidden(&name)).then(|| (name[..stem.len()].to_owned(), side))
}
