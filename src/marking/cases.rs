//! The teacher's folder of cases: `NAME.in` is typed, and `NAME.out` is expected.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::class::{listing, natural_order};
use super::expected::Expected;
use crate::program::sources::decode_text;
use crate::{Error, files};

pub(crate) struct Case {
    pub(crate) name: String,
    pub(super) input: String,
    pub(super) expected: Expected,
    /// The text of `NAME.out`.
    pub(super) output: String,
    pub(crate) paths: Vec<PathBuf>,
}

impl Case {
    pub(crate) fn read_all(folder: &Path, exact: bool) -> Result<Vec<Self>, Error> {
        let mut pairs: BTreeMap<String, [Option<PathBuf>; 2]> = BTreeMap::new();
        for path in listing(folder).map_err(|cause| Error::cannot_read(folder, cause))? {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            // Notepad adds .txt, and Explorer hides it.
            let (stem, side) = match name.strip_suffix(".txt").unwrap_or(&name).rsplit_once('.') {
                Some((stem, "in")) => (stem, 0),
                Some((stem, "out")) => (stem, 1),
                _ => continue,
            };
            if let Some(twin) = pairs.entry(stem.into()).or_default()[side].replace(path.clone()) {
                let cause = format!("{} is for the same case; remove one", twin.display());
                return Err(Error::new(cause).in_file(&path));
            }
        }
        let cases = pairs.into_values().filter_map(|pair| match pair {
            [input, Some(output)] => Some(Self::read(input, output, exact)),
            [Some(input), None] => Some(Err(Error::new("it has no .out file").in_file(&input))),
            [None, None] => None,
        });
        let mut cases = cases.collect::<Result<Vec<_>, _>>()?;
        if cases.is_empty() {
            let cause = "it has no case: a case is two files, such as 1.in and 1.out";
            return Err(Error::new(cause).in_file(folder));
        }
        cases.sort_by_cached_key(|case| natural_order(&case.name));
        Ok(cases)
    }

    fn read(input: Option<PathBuf>, output: PathBuf, exact: bool) -> Result<Self, Error> {
        let text = |path: &PathBuf| files::read_bytes(path).map(|bytes| decode_text(&bytes));
        let name = output.file_name().unwrap_or_default().to_string_lossy();
        let name = name[..name.to_ascii_lowercase().rfind(".out").unwrap_or(name.len())].to_owned();
        let expected = text(&output)?;
        Ok(Self {
            name,
            input: input.as_ref().map(text).transpose()?.unwrap_or_default(),
            expected: Expected::new(&expected, exact).map_err(|error| error.in_file(&output))?,
            output: expected,
            paths: input.into_iter().chain([output]).collect(),
        })
    }
}
