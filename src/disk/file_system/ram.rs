//! Files that are kept in memory.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Bound;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use super::{FileSystem, Kind, Metadata, OpenFile, Opening};
use crate::Error;

/// It starts empty, and has no links.
#[derive(Debug, Default)]
pub(crate) struct RamDisk {
    /// By real path. The root has no entry.
    nodes: Arc<Mutex<Nodes>>,
    /// If it is confined, the only folders that it reaches.
    folders: Option<Vec<PathBuf>>,
    /// Where a relative path starts, below the root.
    working_folder: &'static str,
}

type Nodes = BTreeMap<PathBuf, Node>;

#[derive(Debug)]
enum Node {
    Folder,
    File(Arc<Mutex<FileData>>),
}

#[derive(Clone, Debug, Default)]
struct FileData {
    content: Content,
    is_read_only: bool,
    /// The date that a program has given it.
    modified: Option<SystemTime>,
}

#[derive(Clone, Debug)]
enum Content {
    /// Copies of the disk share them until one writes.
    Bytes(Arc<Vec<u8>>),
    /// It is read from this real file, until it is first changed.
    Borrowed { original: PathBuf, length: u64 },
}

impl RamDisk {
    /// Adds a file, and the folders above it.
    pub(crate) fn add(&self, path: &Path, content: Vec<u8>) -> io::Result<()> {
        self.insert(path, Content::Bytes(Arc::new(content)))
    }

    /// Adds what looks like a copy of a real file, and costs nothing until it is changed. The
    /// original is only ever read.
    pub(crate) fn add_from_disk(&self, path: &Path, original: &Path) -> io::Result<()> {
        let length = fs::metadata(original)?.len();
        self.insert(path, Content::Borrowed { original: original.to_owned(), length })
    }

    /// A copy that changes apart from this one.
    pub(crate) fn fork(&self) -> Self {
        let copy = |(path, node): (&PathBuf, &Node)| match node {
            Node::Folder => (path.clone(), Node::Folder),
            Node::File(data) => (path.clone(), Node::file(lock(data).clone())),
        };
        let nodes = lock(&self.nodes).iter().map(copy).collect();
        Self { nodes: Arc::new(Mutex::new(nodes)), folders: self.folders.clone(), ..*self }
    }

    /// The one that stands for a web page's disk. The program that is open lies in its working
    /// folder, and the player's files in its root.
    #[cfg(any(feature = "web", target_family = "wasm"))]
    pub(crate) fn of_page() -> Arc<Self> {
        static DISK: std::sync::LazyLock<Arc<RamDisk>> = std::sync::LazyLock::new(|| {
            Arc::new(RamDisk { working_folder: "program", ..RamDisk::default() })
        });
        Arc::clone(&DISK)
    }

    /// As [`add`](Self::add), with the very bytes that [`contents`](Self::contents) will give.
    #[cfg(feature = "web")]
    pub(crate) fn add_shared(&self, path: &Path, content: Arc<Vec<u8>>) -> io::Result<()> {
        self.insert(path, Content::Bytes(content))
    }

    /// Each file's bytes, and `None` for each folder. While the bytes are held, a change to the file
    /// gives it new ones.
    #[cfg(feature = "web")]
    pub(crate) fn contents(&self) -> BTreeMap<PathBuf, Option<Arc<Vec<u8>>>> {
        let entry = |(path, node): (&PathBuf, &Node)| match node {
            Node::Folder => Some((path.clone(), None)),
            Node::File(data) => match &lock(data).content {
                Content::Bytes(bytes) => Some((path.clone(), Some(Arc::clone(bytes)))),
                Content::Borrowed { .. } => None,
            },
        };
        lock(&self.nodes).iter().filter_map(entry).collect()
    }

    /// An empty file that has no name, and goes when it is closed.
    pub(crate) fn unnamed_file() -> Box<dyn OpenFile> {
        let opening = Opening { read: true, ..Opening::WRITE };
        Box::new(RamFile { data: Arc::default(), opening, position: 0 })
    }

    fn insert(&self, path: &Path, content: Content) -> io::Result<()> {
        let path = self.key(path)?;
        self.create_folders(path.parent().ok_or(ErrorKind::IsADirectory)?)?;
        let mut nodes = lock(&self.nodes);
        if is_folder(&nodes, &path) {
            return Err(ErrorKind::IsADirectory.into());
        }
        nodes.insert(path, Node::file(FileData { content, ..FileData::default() }));
        Ok(())
    }

    fn key(&self, path: &Path) -> io::Result<PathBuf> {
        let path = self.real_path(path)?;
        match &self.folders {
            Some(folders) if !folders.iter().any(|folder| path.starts_with(folder)) => {
                Err(ErrorKind::NotFound.into())
            }
            _ => Ok(path),
        }
    }
}

impl FileSystem for RamDisk {
    fn open(&self, path: &Path, opening: Opening) -> io::Result<Box<dyn OpenFile>> {
        let path = self.key(path)?;
        let mut nodes = lock(&self.nodes);
        if opening.create && path.parent().is_some_and(|folder| is_folder(&nodes, folder)) {
            nodes.entry(path.clone()).or_insert_with(|| Node::file(FileData::default()));
        }
        let data = file_at(&nodes, &path)?;
        if opening.write && lock(&data).is_read_only {
            return Err(ErrorKind::PermissionDenied.into());
        }
        if opening.truncate {
            lock(&data).content = Content::default();
        }
        Ok(Box::new(RamFile { data, opening, position: 0 }))
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let path = self.key(path)?;
        let nodes = lock(&self.nodes);
        if is_folder(&nodes, &path) {
            return Ok(Metadata { kind: Kind::Folder, ..FileData::default().metadata() });
        }
        file_at(&nodes, &path).map(|data| lock(&data).metadata())
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let folder = self.key(folder)?;
        let nodes = lock(&self.nodes);
        if !is_folder(&nodes, &folder) {
            return Err(ErrorKind::NotFound.into());
        }
        let children = below(&nodes, &folder).filter(|path| path.parent() == Some(&folder));
        Ok(children.filter_map(|path| path.file_name()).map(Into::into).collect())
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        let mut real = PathBuf::from(&Component::RootDir);
        let start = if path.has_root() { "" } else { self.working_folder };
        for part in Path::new(start).components().chain(path.components()) {
            match part {
                Component::Normal(name) => real.push(name),
                Component::ParentDir => _ = real.pop(),
                _ => {}
            }
        }
        Ok(real)
    }

    fn create_folders(&self, path: &Path) -> io::Result<()> {
        let path = self.key(path)?;
        let mut nodes = lock(&self.nodes);
        let missing =
            Vec::from_iter(path.ancestors().take_while(|folder| !is_folder(&nodes, folder)));
        if missing.last().is_some_and(|&highest| nodes.contains_key(highest)) {
            return Err(ErrorKind::NotADirectory.into());
        }
        nodes.extend(missing.into_iter().map(|folder| (folder.to_owned(), Node::Folder)));
        Ok(())
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        let path = self.key(path)?;
        let mut nodes = lock(&self.nodes);
        file_at(&nodes, &path)?;
        nodes.remove(&path);
        Ok(())
    }

    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        let path = self.key(path)?;
        let mut nodes = lock(&self.nodes);
        if !is_folder(&nodes, &path) {
            return Err(ErrorKind::NotFound.into());
        }
        if below(&nodes, &path).next().is_some() {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        nodes.remove(&path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let from = self.key(from)?;
        let to = self.key(to)?;
        let mut nodes = lock(&self.nodes);
        if !nodes.contains_key(&from)
            || !to.parent().is_some_and(|folder| is_folder(&nodes, folder))
        {
            return Err(ErrorKind::NotFound.into());
        }
        if from == to {
            return Ok(());
        }
        let is_in_the_way = is_folder(&nodes, &to)
            || is_folder(&nodes, &from) && (nodes.contains_key(&to) || to.starts_with(&from));
        if is_in_the_way {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let moved = Vec::from_iter(below(&nodes, &from).chain([&from]).cloned());
        for old in moved {
            let mut new = to.clone();
            new.extend(old.components().skip(from.components().count()));
            if let Some(node) = nodes.remove(&old) {
                nodes.insert(new, node);
            }
        }
        Ok(())
    }

    fn set_writable(&self, path: &Path, is_writable: bool) -> io::Result<()> {
        let data = file_at(&lock(&self.nodes), &self.key(path)?)?;
        lock(&data).is_read_only = !is_writable;
        Ok(())
    }

    fn replace(&self, path: &Path, content: &[u8]) -> Result<(), Error> {
        self.add(path, content.to_vec()).map_err(|cause| Error::cannot_write(path, cause))
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        self.is_file(a) && self.key(a).ok() == self.key(b).ok()
    }

    fn is_personal(&self, _: &Path) -> bool {
        false
    }

    fn confined_to(&self, folders: &[PathBuf]) -> Arc<dyn FileSystem> {
        let folders = folders.iter().filter_map(|folder| self.key(folder).ok()).collect();
        Arc::new(Self { nodes: Arc::clone(&self.nodes), folders: Some(folders), ..*self })
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_folder(nodes: &Nodes, path: &Path) -> bool {
    path.parent().is_none() || matches!(nodes.get(path), Some(Node::Folder))
}

fn file_at(nodes: &Nodes, path: &Path) -> io::Result<Arc<Mutex<FileData>>> {
    match nodes.get(path) {
        Some(Node::File(data)) => Ok(Arc::clone(data)),
        _ if is_folder(nodes, path) => Err(ErrorKind::IsADirectory.into()),
        _ => Err(ErrorKind::NotFound.into()),
    }
}

/// All that a folder holds, at any depth. Paths sort by their parts, so these follow it directly.
fn below<'a>(nodes: &'a Nodes, folder: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
    let after = nodes.range::<Path, _>((Bound::Excluded(folder), Bound::Unbounded));
    after.map(|(path, _)| path).take_while(move |path| path.starts_with(folder))
}

impl Node {
    fn file(data: FileData) -> Self {
        Self::File(Arc::new(Mutex::new(data)))
    }
}

impl FileData {
    fn metadata(&self) -> Metadata {
        let length = match &self.content {
            Content::Bytes(bytes) => bytes.len() as u64,
            Content::Borrowed { length, .. } => *length,
        };
        let is_read_only = self.is_read_only;
        let modified = self.modified.unwrap_or(UNIX_EPOCH);
        Metadata { kind: Kind::File, length, modified, is_read_only, is_hidden: false }
    }
}

impl Default for Content {
    fn default() -> Self {
        Self::Bytes(Arc::default())
    }
}

struct RamFile {
    data: Arc<Mutex<FileData>>,
    opening: Opening,
    position: u64,
}

impl RamFile {
    fn change<T>(&self, change: impl FnOnce(&mut Vec<u8>) -> io::Result<T>) -> io::Result<T> {
        if !self.opening.write {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let content = &mut lock(&self.data).content;
        match content {
            Content::Bytes(bytes) => change(Arc::make_mut(bytes)),
            Content::Borrowed { original, .. } => {
                let mut bytes = fs::read(original)?;
                let result = change(&mut bytes);
                *content = Content::Bytes(Arc::new(bytes));
                result
            }
        }
    }
}

impl Read for RamFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        fn read_at(mut from: impl Read + Seek, at: u64, buffer: &mut [u8]) -> io::Result<usize> {
            from.seek(SeekFrom::Start(at))?;
            from.read(buffer)
        }
        let count = match &lock(&self.data).content {
            _ if !self.opening.read => return Err(ErrorKind::PermissionDenied.into()),
            Content::Bytes(bytes) => read_at(Cursor::new(&**bytes), self.position, buffer)?,
            Content::Borrowed { original, .. } => {
                read_at(File::open(original)?, self.position, buffer)?
            }
        };
        self.position += count as u64;
        Ok(count)
    }
}

impl Write for RamFile {
    fn write(&mut self, new: &[u8]) -> io::Result<usize> {
        let count = self.change(|bytes| {
            let mut cursor = Cursor::new(bytes);
            cursor.set_position(self.position);
            cursor.write(new)
        })?;
        self.position += count as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for RamFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => self.metadata()?.length.checked_add_signed(offset),
        };
        self.position = position.ok_or(ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

impl OpenFile for RamFile {
    fn metadata(&self) -> io::Result<Metadata> {
        Ok(lock(&self.data).metadata())
    }

    fn set_length(&mut self, length: u64) -> io::Result<()> {
        let length = usize::try_from(length).map_err(|_| ErrorKind::FileTooLarge)?;
        self.change(|bytes| {
            bytes.resize(length, 0);
            Ok(())
        })
    }

    fn set_modified(&mut self, time: SystemTime) -> io::Result<()> {
        lock(&self.data).modified = Some(time);
        Ok(())
    }

    fn duplicate(&self) -> io::Result<Box<dyn OpenFile>> {
        Ok(Box::new(Self { data: Arc::clone(&self.data), ..*self }))
    }

    /// No other process can reach it.
    fn try_lock(&self) -> Result<(), TryLockError> {
        Ok(())
    }
}
