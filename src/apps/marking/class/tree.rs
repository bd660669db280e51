//! The files of a class, from a folder or a zip. A zip inside either becomes a folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::names::{has_extension, is_hidden, stem};
use crate::Error;
use crate::turbo_c::sources::guess_characters;

const MAX_LEVELS: usize = 16;
const MAX_NESTED_ZIPS: usize = 3;
/// For one student.
const MAX_FILES: usize = 10_000;
const MAX_STUDENT_MEBIBYTES: u64 = 256;
const MAX_CLASS_FILES: usize = 200_000;
const MAX_CLASS_MEBIBYTES: u64 = 2048;

pub(super) type Folder = BTreeMap<String, Node>;

pub(super) enum Node {
    Folder(Folder),
    OnDisk(PathBuf),
    Unpacked(Vec<u8>),
    /// With the cause.
    Unreadable(String),
}

/// How much more may be read.
struct Room {
    files: usize,
    bytes: u64,
    /// The limits as they were, for the message.
    limits: (usize, u64),
}

impl Room {
    fn new(files: usize, mebibytes: u64) -> Self {
        Self { files, bytes: mebibytes << 20, limits: (files, mebibytes) }
    }

    fn take(&mut self, files: usize, bytes: u64) -> io::Result<()> {
        let (max_files, max_mebibytes) = self.limits;
        let too_many = || io::Error::other(format!("it has more than {max_files} files"));
        let too_large = || io::Error::other(format!("it unpacks to more than {max_mebibytes} MiB"));
        self.files = self.files.checked_sub(files).ok_or_else(too_many)?;
        self.bytes = self.bytes.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }
}

/// Reads the class at `path`, without the files and folders whose real paths are in `skipped`.
pub(super) fn read(path: &Path, skipped: &[PathBuf]) -> Result<Folder, Error> {
    let refused = |cause: io::Error| Error::cannot_read(path, cause);
    let mut room = Room::new(MAX_CLASS_FILES, MAX_CLASS_MEBIBYTES);
    let mut class = Folder::new();
    if path.is_dir() {
        for (name, path) in listing(path, skipped).map_err(refused)? {
            let mut room = Room::new(MAX_FILES, MAX_STUDENT_MEBIBYTES);
            // The teacher's own links are followed.
            let node = read_node(&fs::canonicalize(&path).unwrap_or(path), skipped, 0, &mut room);
            class
                .extend(node.unwrap_or_else(|cause| Some(unreadable(&cause))).map(|it| (name, it)));
        }
    } else {
        let file = BufReader::new(File::open(path).map_err(refused)?);
        class = without_wrappers(unzip(file, &mut room).map_err(refused)?);
    }
    open_zips(&mut class, &mut |zip| {
        let mut own = Room::new(MAX_FILES, MAX_STUDENT_MEBIBYTES);
        let node = open_zip(zip, 1, &mut own);
        if matches!(node, Node::Folder(_)) {
            room.take(0, (MAX_STUDENT_MEBIBYTES << 20) - own.bytes)?;
        }
        Ok(node)
    })
    .map_err(refused)?;
    Ok(class)
}

fn unreadable(cause: &io::Error) -> Node {
    Node::Unreadable(cause.to_string())
}

fn listing(folder: &Path, skipped: &[PathBuf]) -> io::Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(fs::canonicalize(folder)?)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !is_hidden(&name) && !skipped.contains(&entry.path()) {
            found.push((name, entry.path()));
        }
    }
    Ok(found)
}

/// `None` for a device, and for a link, which could lead anywhere.
fn read_node(
    path: &Path,
    skipped: &[PathBuf],
    level: usize,
    room: &mut Room,
) -> io::Result<Option<Node>> {
    let kind = fs::symlink_metadata(path)?.file_type();
    room.take(1, 0)?;
    if kind.is_file() {
        // A file that the teacher cannot read must not look like a student's mistake later.
        File::open(path)?;
        return Ok(Some(Node::OnDisk(path.to_owned())));
    } else if !kind.is_dir() {
        return Ok(None);
    } else if level > MAX_LEVELS {
        return Err(too_deep());
    }
    let mut folder = Folder::new();
    for (name, path) in listing(path, skipped)? {
        folder.extend(read_node(&path, skipped, level + 1, room)?.map(|node| (name, node)));
    }
    Ok(Some(Node::Folder(folder)))
}

fn too_deep() -> io::Error {
    io::Error::other(format!("it has more than {MAX_LEVELS} levels of folders"))
}

fn unzip(file: impl Read + Seek, room: &mut Room) -> io::Result<Folder> {
    let mut zip =
        ZipArchive::new(file).map_err(|_| io::Error::other("it is not a zip, or is damaged"))?;
    let size = zip.decompressed_size().map_or(0, |size| size.try_into().unwrap_or(u64::MAX));
    room.take(zip.len(), size)?;
    // The sizes may be false, so what comes out is counted.
    room.bytes += size;
    let mut root = Folder::new();
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).map_err(io::Error::other)?;
        let name = guess_characters(entry.name_raw());
        let parts =
            Vec::from_iter(name.split(['/', '\\']).filter(|part| !["", "."].contains(part)));
        let has_drive = parts.first().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
        if name.starts_with(['/', '\\']) || has_drive || parts.contains(&"..") {
            return Err(io::Error::other(format!("{name:?} would unpack outside its folder")));
        } else if parts.len() > MAX_LEVELS {
            return Err(too_deep());
        } else if parts.iter().any(|part| is_hidden(part)) || entry.is_symlink() {
            continue;
        }
        let Some((last, folders)) = parts.split_last() else { continue };
        let mut folder = &mut root;
        for &part in folders {
            folder = subfolder(folder, part)?;
        }
        if name.ends_with(['/', '\\']) {
            subfolder(folder, last)?;
        } else {
            let mut bytes = Vec::new();
            entry.by_ref().take(room.bytes + 1).read_to_end(&mut bytes)?;
            room.take(0, bytes.len() as u64)?;
            folder.insert((*last).to_owned(), Node::Unpacked(bytes));
        }
    }
    Ok(root)
}

fn subfolder<'a>(folder: &'a mut Folder, name: &str) -> io::Result<&'a mut Folder> {
    match folder.entry(name.to_owned()).or_insert_with(|| Node::Folder(Folder::new())) {
        Node::Folder(inner) => Ok(inner),
        _ => Err(io::Error::other(format!("{name:?} is both a file and a folder"))),
    }
}

/// Enters the one folder that a class's zip may have around its students.
fn without_wrappers(mut class: Folder) -> Folder {
    let mut is_outermost = true;
    while class.len() == 1
        && let Some((name, Node::Folder(inner))) = class.iter_mut().next()
        && super::names::moodle_name(name).is_none()
        && (is_outermost || inner.values().any(|node| matches!(node, Node::Folder(_))))
    {
        class = std::mem::take(inner);
        is_outermost = false;
    }
    class
}

/// Replaces each zip by what `open` makes of it. One that has been unpacked beside itself is dropped.
fn open_zips(
    folder: &mut Folder,
    open: &mut dyn FnMut(&Node) -> io::Result<Node>,
) -> io::Result<()> {
    let zips = Vec::from_iter(folder.keys().filter(|name| has_extension(name, &["zip"])).cloned());
    for node in folder.values_mut() {
        if let Node::Folder(inner) = node {
            open_zips(inner, open)?;
        }
    }
    for name in zips {
        let is_folder = |name: &str| matches!(folder.get(name), Some(Node::Folder(_)));
        if is_folder(&name) {
            continue;
        } else if is_folder(stem(&name)) {
            folder.remove(&name);
            continue;
        }
        let opened = open(&folder[&name])?;
        folder.insert(name, opened);
    }
    Ok(())
}

fn open_zip(zip: &Node, depth: usize, room: &mut Room) -> Node {
    let opened = match zip {
        _ if depth > MAX_NESTED_ZIPS => Err(io::Error::other("it is inside too many others")),
        Node::OnDisk(path) => File::open(path).and_then(|file| unzip(BufReader::new(file), room)),
        Node::Unpacked(bytes) => unzip(Cursor::new(bytes), room),
        Node::Unreadable(cause) => Err(io::Error::other(cause.clone())),
        Node::Folder(_) => Err(io::ErrorKind::IsADirectory.into()),
    };
    let opened = opened.and_then(|mut folder| {
        open_zips(&mut folder, &mut |inner| Ok(open_zip(inner, depth + 1, room)))?;
        Ok(Node::Folder(folder))
    });
    opened.unwrap_or_else(|cause| unreadable(&cause))
}
