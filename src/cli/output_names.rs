//! Which names an output may take.

use std::path::Path;

use super::report::{Exit, refused};
use crate::Error;
use crate::disk::is_stream;
use crate::disk::{Disk, FileSystem, Kind};
use crate::turbo_c::sources::{is_header, is_source};

/// Refuses a name that is a source's or another format's, since it was most likely meant as an input
/// and would be overwritten. `extensions` are the output's own, with the usual one first.
pub(super) fn check_extension(option: &str, path: &Path, extensions: &[&str]) -> Result<(), Exit> {
    if is_stream(path) || is_device(path) {
        return Ok(());
    }
    // A link is written through.
    let real = Disk::default().real_path(path).unwrap_or_else(|_| path.to_owned());
    for name in [path, &real] {
        let extension = name.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let owner = if is_source(name) || is_header(name) {
            "a C or C++ source"
        } else if !extensions.contains(&&*extension) && is_known_format(&extension) {
            "another kind of file"
        } else {
            continue;
        };
        let usual = extensions.first().unwrap_or(&"");
        let advice =
            if extension == *usual { "choose another".into() } else { format!("name it .{usual}") };
        let cause = format!("this is the name of {owner}; for {option}, {advice}");
        return Err(refused(Error::new(cause).in_file(name)));
    }
    Ok(())
}

fn is_known_format(extension: &str) -> bool {
    // These say nothing of what is in a file, though the crate lists some of them.
    const NEUTRAL: [&str; 5] = ["dat", "out", "part", "temp", "tmp"];
    const NOT_LISTED: [&str; 5] = ["bgi", "in", "keys", "prj", "rec"];
    NOT_LISTED.contains(&extension)
        || !NEUTRAL.contains(&extension) && !mime_guess::from_ext(extension).is_empty()
}

fn is_device(path: &Path) -> bool {
    Disk::default().metadata(path).is_ok_and(|found| found.kind == Kind::Other)
}

/// Refuses an output that would replace an input or another output.
pub(super) fn refuse_overlap(
    inputs: &[impl AsRef<Path>],
    outputs: &[impl AsRef<Path>],
) -> Result<(), Exit> {
    let place = |path: &Path| Disk::default().real_path(path).ok();
    let mut taken: Vec<_> = inputs.iter().map(|path| (place(path.as_ref()), "an input")).collect();
    for path in outputs.iter().map(AsRef::as_ref).filter(|path| !is_device(path)) {
        let place = place(path);
        if let Some((_, role)) = taken.iter().find(|(other, _)| other.is_some() && *other == place)
        {
            let cause = format!("it is {role} as well; choose another name");
            return Err(refused(Error::new(cause).in_file(path)));
        }
        taken.push((place, "another output"));
    }
    Ok(())
}
