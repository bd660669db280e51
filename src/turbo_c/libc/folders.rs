//! `dir.h`.

use turbosnake_cc::Model;

use super::call::{Call, Native};
use super::end::End;
use super::error::Errno;
use super::files::Drive;
use super::io::{modified, on_path};
use super::numbers::Sign;
use super::pointer::Pointer;
use super::state::Search;
use super::{malloc, wide};
use crate::disk::Metadata;
use crate::dos::console::TimeKind;

const FA_RDONLY: u8 = 1;
const FA_DIREC: u8 = 16;
const FA_ARCH: u8 = 32;
/// A program never closes a `findfirst` search, so only this many of the latest are kept.
const MAX_SEARCHES: usize = 64;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "mkdir" => {
            |c| on_path(c.path()?, c, |files, path| files.on_disk(|disk| disk.make_folder(path)))
        }
        "rmdir" => {
            |c| on_path(c.path()?, c, |files, path| files.on_disk(|disk| disk.remove_folder(path)))
        }
        "chdir" => {
            |c| on_path(c.path()?, c, |files, path| files.on_disk(|disk| disk.change_folder(path)))
        }
        "getcwd" => getcwd,
        "findfirst" => findfirst,
        "findnext" => |c| find_next(c.pointer(), c),
        "fnsplit" => fnsplit,
        _ => return None,
    })
}

fn getcwd(c: &mut Call<'_>) -> Result<u64, End> {
    let mut to = c.pointer();
    let size = c.unsigned() as usize;
    let as_dos = c.model != Model::Unix;
    let folder = c.state.files.on_disk(|disk| Ok(disk.current_folder(as_dos))).unwrap_or_default();
    let path = wide::encode(c, &folder);
    if to.is_null() {
        to = malloc::allocate(c, size.max(path.len() + 1))?;
    } else if path.len() >= size {
        return c.or_errno(Err(Errno::Range), 0);
    }
    if to.is_null() { Ok(0) } else { c.write_string(to, &path).map(|()| to.bits()) }
}

fn findfirst(c: &mut Call<'_>) -> Result<u64, End> {
    let pattern = c.path()?;
    let block = c.pointer();
    let attributes = c.byte();
    let with_dots =
        |disk: &mut Drive| Ok([disk.find_dots(&pattern)?, disk.find(&pattern)?].concat());
    let mut found = c.state.files.on_disk(with_dots).unwrap_or_default();
    found.retain(|(_, file)| !file.is_folder() || attributes & FA_DIREC != 0);
    let searches = &mut c.state.searches;
    let number = searches.back().map_or(1, |last| last.number.wrapping_add(1));
    if searches.len() == MAX_SEARCHES {
        let finished = searches.iter().position(|search| search.found.len() == 0);
        searches.remove(finished.unwrap_or(0));
    }
    searches.push_back(Search { number, found: found.into_iter() });
    c.store(block, 4, number.into())?;
    find_next(block, c)
}

/// The search's number is kept in the reserved bytes of the program's `struct ffblk`.
fn find_next(block: Pointer, c: &mut Call<'_>) -> Result<u64, End> {
    let number = c.load(block, 4, Sign::Unsigned)? as u32;
    let search = c.state.searches.iter_mut().find(|search| search.number == number);
    match search.and_then(|search| search.found.next()) {
        Some((name, file)) => describe(c, block, &name, &file).map(|()| 0),
        None => c.status::<()>(Err(Errno::NotFound)),
    }
}

/// Fills a `struct ffblk`.
fn describe(c: &mut Call<'_>, block: Pointer, name: &str, file: &Metadata) -> Result<(), End> {
    let kind = if file.is_folder() { FA_DIREC } else { FA_ARCH };
    c.write(block.plus(21), &[kind | (u8::from(file.is_read_only) * FA_RDONLY)])?;
    if let Some(at) = c.con.zone(TimeKind::Local).date_at(modified(file), 0) {
        let [hour, minute, second, month, day] =
            [at.hour, at.minute, at.second, at.month, at.day].map(u64::from);
        c.store(block.plus(22), 2, hour << 11 | minute << 5 | (second / 2))?;
        c.store(block.plus(24), 2, ((at.year - 1980).max(0) as u64) << 9 | month << 5 | day)?;
    }
    let long = c.model.long_size();
    let longest = if c.model.is_16_bit() { 12 } else { 255 };
    let size = block.plus(26_usize.next_multiple_of(c.model.stack_word()));
    c.store(size, long, if file.is_folder() { 0 } else { file.length })?;
    let name = wide::encode(c, name);
    c.write_string(size.plus(long), &name[..name.len().min(longest)])
}

fn fnsplit(c: &mut Call<'_>) -> Result<u64, End> {
    let at = c.pointer();
    let path = c.string(at)?;
    let (drive, rest) = path.split_at(if path.get(1) == Some(&b':') { 2 } else { 0 });
    let (folder, file) =
        rest.split_at(rest.iter().rposition(|b| b"\\/".contains(b)).map_or(0, |at| at + 1));
    let (name, extension) =
        file.split_at(file.iter().rposition(|&b| b == b'.').unwrap_or(file.len()));
    let mut parts = u64::from(file.iter().any(|byte| b"*?".contains(byte)));
    for (part, longest, flag) in [(drive, 2, 16), (folder, 65, 8), (name, 8, 4), (extension, 4, 2)]
    {
        let to = c.pointer();
        if !to.is_null() {
            c.write_string(to, &part[..part.len().min(longest)])?;
        }
        parts |= if part.is_empty() { 0 } else { flag };
    }
    Ok(parts)
}
