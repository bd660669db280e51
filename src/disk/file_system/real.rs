//! The computer's own files.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{self, Component, Path, PathBuf, Prefix};
use std::sync::{Arc, LazyLock};
use std::time::{SystemTime, UNIX_EPOCH};

use cap_std::ambient_authority;
use cap_std::fs::{Dir, OpenOptions};
use directories::UserDirs;

use super::{FileSystem, Kind, Metadata, OpenFile, Opening};
use crate::Error;
use crate::disk::WholeFile;

/// By default it reaches all that the user can.
#[derive(Debug, Default)]
pub(crate) struct Disk {
    /// If it is confined, the only folders that it reaches.
    folders: Option<Vec<Folder>>,
}

#[derive(Debug)]
struct Folder {
    path: PathBuf,
    /// `None` on a network share of Windows, where cap-std drops the `\\` of the path and so can
    /// neither list nor remove files. Only the check of the real path guards such a folder.
    handle: Option<Dir>,
}

enum Route<'a> {
    Direct,
    /// Through a folder's handle, which no link and no `..` can leave.
    Below(&'a Dir, &'a Path),
}

impl Disk {
    pub(crate) fn shared() -> Arc<dyn FileSystem> {
        Arc::new(Self::default())
    }

    fn route<'a>(&'a self, path: &'a Path) -> io::Result<Route<'a>> {
        let Some(folders) = &self.folders else { return Ok(Route::Direct) };
        for folder in folders {
            let Ok(rest) = path.strip_prefix(&folder.path) else { continue };
            match &folder.handle {
                Some(handle) => return Ok(Route::Below(handle, or_here(rest))),
                None if self.real_path(path)?.starts_with(&folder.path) => {
                    return Ok(Route::Direct);
                }
                None => {}
            }
        }
        Err(io::ErrorKind::NotFound.into())
    }
}

impl FileSystem for Disk {
    fn open(&self, path: &Path, opening: Opening) -> io::Result<Box<dyn OpenFile>> {
        let mut options = OpenOptions::new();
        options.read(opening.read).write(opening.write);
        options.create(opening.create).truncate(opening.truncate);
        let file = match self.route(path)? {
            Route::Direct => {
                cap_std::fs::File::open_ambient_with(path, &options, ambient_authority())
            }
            Route::Below(folder, rest) => folder.open_with(rest, &options),
        };
        Ok(Box::new(file?.into_std()))
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        match self.route(path)? {
            Route::Direct => fs::metadata(or_here(path)).map(Metadata::from),
            Route::Below(folder, rest) => folder.metadata(rest).map(Metadata::from),
        }
    }

    fn entries(&self, path: &Path) -> io::Result<Vec<OsString>> {
        match self.route(path)? {
            Route::Direct => {
                fs::read_dir(or_here(path))?.map(|entry| Ok(entry?.file_name())).collect()
            }
            Route::Below(folder, rest) => {
                folder.read_dir(rest)?.map(|entry| Ok(entry?.file_name())).collect()
            }
        }
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        let path = path::absolute(or_here(path))?;
        for start in path.ancestors() {
            match fs::canonicalize(start) {
                Ok(mut real) => {
                    real.extend(path.components().skip(start.components().count()));
                    return Ok(real);
                }
                Err(cause) if start.is_symlink() => return Err(cause),
                Err(_) => {}
            }
        }
        // Some virtual drives of Windows cannot tell the real path of anything.
        Ok(path)
    }

    fn create_folders(&self, path: &Path) -> io::Result<()> {
        match self.route(path)? {
            Route::Direct => fs::create_dir_all(path),
            Route::Below(folder, rest) => folder.create_dir_all(rest),
        }
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        match self.route(path)? {
            Route::Direct => fs::remove_file(path),
            Route::Below(folder, rest) => folder.remove_file(rest),
        }
    }

    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        match self.route(path)? {
            Route::Direct => fs::remove_dir(path),
            Route::Below(folder, rest) => folder.remove_dir(rest),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        match (self.route(from)?, self.route(to)?) {
            (Route::Direct, Route::Direct) => fs::rename(from, to),
            (Route::Below(old, from), Route::Below(new, to)) => old.rename(from, new, to),
            _ => Err(io::ErrorKind::CrossesDevices.into()),
        }
    }

    fn set_writable(&self, path: &Path, is_writable: bool) -> io::Result<()> {
        let mut permissions = fs::metadata(path)?.permissions();
        #[cfg(unix)]
        {
            // `set_readonly(false)` would let every user write it.
            use std::os::unix::fs::PermissionsExt;
            let mode = permissions.mode();
            permissions.set_mode(if is_writable { mode | 0o200 } else { mode & !0o222 });
        }
        #[cfg(not(unix))]
        permissions.set_readonly(!is_writable);
        match self.route(path)? {
            Route::Direct => fs::set_permissions(path, permissions),
            Route::Below(folder, rest) => {
                folder.set_permissions(rest, cap_std::fs::Permissions::from_std(permissions))
            }
        }
    }

    fn replace(&self, path: &Path, content: &[u8]) -> Result<(), Error> {
        let failed = |cause| Error::cannot_write(path, cause);
        if self.folders.is_some() {
            return Err(failed(io::Error::from(io::ErrorKind::Unsupported)));
        }
        let mut file = WholeFile::create(path)?;
        file.write_all(content).map_err(failed)?;
        file.commit_durably()
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        // The crate opens both, which would wait for ever on a pipe.
        self.is_file(a) && self.is_file(b) && same_file::is_same_file(a, b).unwrap_or(false)
    }

    fn is_personal(&self, folder: &Path) -> bool {
        static PERSONAL: LazyLock<Vec<PathBuf>> = LazyLock::new(personal_folders);
        folder.parent().is_none() || PERSONAL.iter().any(|personal| personal.starts_with(folder))
    }

    fn confined_to(&self, folders: &[PathBuf]) -> Arc<dyn FileSystem> {
        let open = |path: &PathBuf| {
            let handle = match self.route(path).ok()? {
                _ if is_on_a_share(path) => None,
                Route::Direct => Some(Dir::open_ambient_dir(path, ambient_authority()).ok()?),
                Route::Below(folder, rest) => Some(folder.open_dir(rest).ok()?),
            };
            Some(Folder { path: path.clone(), handle })
        };
        Arc::new(Self { folders: Some(folders.iter().filter_map(open).collect()) })
    }
}

/// The parent of a bare name is the empty path, which the system does not take.
fn or_here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

fn is_on_a_share(path: &Path) -> bool {
    let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
    matches!(prefix.kind(), Prefix::UNC(..) | Prefix::VerbatimUNC(..))
}

/// Home, Desktop, Documents and Downloads, by their real paths.
fn personal_folders() -> Vec<PathBuf> {
    let Some(user) = UserDirs::new() else { return Vec::new() };
    let mut folders = vec![user.home_dir().to_owned()];
    // The desktop may name none of them, or others in the user's language.
    folders.extend(["Desktop", "Documents", "Downloads"].map(|name| user.home_dir().join(name)));
    let named = [user.desktop_dir(), user.document_dir(), user.download_dir()];
    folders.extend(named.into_iter().flatten().map(Path::to_owned));
    folders.iter().filter_map(|folder| Disk::default().real_path(folder).ok()).collect()
}

impl OpenFile for File {
    fn metadata(&self) -> io::Result<Metadata> {
        File::metadata(self).map(Metadata::from)
    }

    fn set_length(&mut self, length: u64) -> io::Result<()> {
        self.set_len(length)
    }

    fn set_modified(&mut self, time: SystemTime) -> io::Result<()> {
        File::set_modified(self, time)
    }

    fn duplicate(&self) -> io::Result<Box<dyn OpenFile>> {
        Ok(Box::new(self.try_clone()?))
    }

    fn try_lock(&self) -> Result<(), TryLockError> {
        File::try_lock(self)
    }
}

impl From<fs::Metadata> for Metadata {
    fn from(found: fs::Metadata) -> Self {
        cap_std::fs::Metadata::from_just_metadata(found).into()
    }
}

impl From<cap_std::fs::Metadata> for Metadata {
    fn from(found: cap_std::fs::Metadata) -> Self {
        let kind = if found.is_file() {
            Kind::File
        } else if found.is_dir() {
            Kind::Folder
        } else {
            Kind::Other
        };
        Self {
            kind,
            length: found.len(),
            modified: found.modified().map_or(UNIX_EPOCH, |time| time.into_std()),
            is_read_only: found.permissions().readonly(),
            is_hidden: is_hidden(&found),
        }
    }
}

#[cfg(windows)]
fn is_hidden(found: &cap_std::fs::Metadata) -> bool {
    const FILE_ATTRIBUTE_HIDDEN: u32 = 2;
    cap_std::fs::MetadataExt::file_attributes(found) & FILE_ATTRIBUTE_HIDDEN != 0
}

#[cfg(not(windows))]
fn is_hidden(_: &cap_std::fs::Metadata) -> bool {
    false
}
