//! Golden-image tests: compare a screen with a committed PNG, pixel for pixel.
//!
//! ```no_run
//! use turbosnake::{Console, KeyScript, golden};
//!
//! let mut con = Console::headless(KeyScript::default(), 1);
//! con.printf("Hello");
//! golden::assert_matches(con.screen(), "tests/golden/hello.png");
//! ```
//!
//! A mismatch writes `hello.new.png` and `hello.diff.png` beside the golden and names the cells
//! that differ or, in a graphics mode, the region. A missing golden fails too. Look at the new
//! picture, then run the test with `UPDATE_GOLDEN=1` to accept it.

use std::path::Path;
use std::{env, fs};

use crate::disk::WholeFile;
use crate::dos::screen::{CELL_HEIGHT, CELL_WIDTH, Rect};
use crate::host::export::png;
use crate::host::export::sheet::Sheet;
use crate::{Error, ErrorKind, Renderer, Screen};

const ACCEPT_VARIABLE: &str = "UPDATE_GOLDEN";
const CELLS_NAMED: usize = 20;

/// Checks that `screen` looks exactly like the PNG at `golden`.
///
/// # Panics
///
/// If [`check`] fails.
#[track_caller]
pub fn assert_matches(screen: &Screen, golden: impl AsRef<Path>) {
    if let Err(mismatch) = check(screen, golden) {
        panic!("{mismatch}");
    }
}

/// Like [`assert_matches`], but returns the mismatch, so that one test can gather several.
pub fn check(screen: &Screen, golden: impl AsRef<Path>) -> Result<(), Error> {
    let mut picture = Renderer::new();
    picture.draw(screen);
    check_picture(&picture, golden.as_ref())
}

pub(crate) fn check_picture(picture: &Renderer, golden: &Path) -> Result<(), Error> {
    let accept = match env::var_os(ACCEPT_VARIABLE) {
        None => false,
        Some(value) if value.is_empty() || value == "0" => false,
        Some(value) if value == "1" => true,
        Some(value) => {
            return Err(Error::new(format!("{ACCEPT_VARIABLE} must be 1 or 0, not {value:?}")));
        }
    };
    compare(picture, golden, accept)
}

fn compare(picture: &Renderer, golden: &Path, accept: bool) -> Result<(), Error> {
    let (new_path, diff_path) =
        (golden.with_extension("new.png"), golden.with_extension("diff.png"));
    for stale in [&new_path, &diff_path] {
        // Usually there is none.
        let _ = fs::remove_file(stale);
    }
    let actual = Sheet { size: picture.size(), pixels: picture.pixels().to_vec() };
    let expected = png::load(golden);
    if expected.as_ref().is_ok_and(|expected| *expected == actual) {
        return Ok(());
    }
    if let Some(folder) = golden.parent() {
        fs::create_dir_all(folder).map_err(|cause| Error::cannot_write(folder, cause))?;
    }
    if accept {
        return save(&actual, golden);
    }
    save(&actual, &new_path)?;
    let problem = match expected {
        Err(cause) => format!("the golden image is missing or unreadable: {cause}"),
        Ok(expected) => {
            save_difference(&expected, &actual, &diff_path)?;
            let described = describe(&expected, &actual, picture.shows_text());
            format!("{described}\n  difference:  {}", diff_path.display())
        }
    };
    let new_path = new_path.display();
    let advice = format!("Look at it, then run the test with {ACCEPT_VARIABLE}=1 to accept it.");
    let message = format!("{problem}\n  new picture: {new_path}\n{advice}");
    Err(Error::of_kind(ErrorKind::Mismatch, message).in_file(golden))
}

fn save(picture: &Sheet, path: &Path) -> Result<(), Error> {
    let view = png::View::whole(&picture.pixels, picture.size, 1);
    png::Encoder::for_one().save(view, WholeFile::create(path)?)
}

/// For each pixel of `actual`: its position, and whether `expected` has the same there.
fn agreement(
    expected: &Sheet,
    actual: &Sheet,
) -> impl Iterator<Item = ((usize, usize), bool)> + Clone {
    actual.pixels.iter().enumerate().map(|(index, pixel)| {
        let ((x, y), width) = ((index % actual.size.0, index / actual.size.0), expected.size.0);
        ((x, y), x < width && expected.pixels.get(y * width + x) == Some(pixel))
    })
}

fn describe(expected: &Sheet, actual: &Sheet, is_text: bool) -> String {
    let ((width, height), (golden_width, golden_height)) = (actual.size, expected.size);
    if (width, height) != (golden_width, golden_height) {
        return format!(
            "the picture is {width}x{height}, and the golden {golden_width}x{golden_height}"
        );
    }
    let wrong = agreement(expected, actual).filter(|(_, agrees)| !agrees).map(|(at, _)| at);
    if !is_text {
        let around = wrong.clone().fold(None, |all, (x, y)| Some(Rect::new(x, y, 1, 1).union(all)));
        let Rect { left, top, right, bottom } = around.unwrap_or(Rect::new(0, 0, 1, 1));
        let (count, right, bottom) = (wrong.count(), right - 1, bottom - 1);
        return format!("pixels that differ: {count}, from ({left},{top}) to ({right},{bottom})");
    }
    let mut cells: Vec<_> = wrong.map(|(x, y)| (y / CELL_HEIGHT + 1, x / CELL_WIDTH + 1)).collect();
    cells.sort_unstable();
    cells.dedup();
    let named: Vec<_> =
        cells.iter().take(CELLS_NAMED).map(|(row, column)| format!("({column},{row})")).collect();
    let more = if cells.len() > CELLS_NAMED { " ..." } else { "" };
    format!("cells that differ: {}, at (column,row) {}{more}", cells.len(), named.join(" "))
}

/// The new picture dimmed, with the pixels that differ in magenta.
fn save_difference(expected: &Sheet, actual: &Sheet, path: &Path) -> Result<(), Error> {
    let marked =
        |((_, agrees), pixel): (_, u32)| if agrees { pixel >> 2 & 0x3F_3F3F } else { 0xFF_00FF };
    let pixels = agreement(expected, actual).zip(actual.pixels.iter().copied()).map(marked);
    save(&Sheet { size: actual.size, pixels: pixels.collect() }, path)
}

#[cfg(test)]
mod tests;
