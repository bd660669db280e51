//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::drafts;
use crate::Error;

/// Whether a path may lead to a file that the shell has redirected to, which must be appended to and
/// not replaced.
pub(crate) fn is_stream(path: &Path) -> bool {
    let streams = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    streams.iter().any(|stream| path.starts_with(stream))
}

/// A file that takes its name only on [`commit`](Self::commit). Dropped, it leaves nothing behind.
pub(crate) struct WholeFile {
    path: PathBuf,
    writer: BufWriter<File>,
    /// The temporary file, and the path that it will be renamed to. `None` for a device or a pipe,
    /// which is written directly.
    rename: Option<(TempPath, PathBuf)>,
    /// An empty file that holds a numbered name, so that another running turbosnake does not take
    /// it.
    reservation: Option<TempPath>,
}

impl WholeFile {
    pub(crate) fn create(path: &Path) -> Result<Self, Error> {
        Self::open(path).map_err(|cause| Error::cannot_write(path, cause))
    }

    /// The first of `turbosnake-001.EXTENSION` and so on that the working directory lacks.
    #[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
    pub(crate) fn create_numbered(extension: &str) -> Result<Self, Error> {
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("turbosnake-{number:03}.{extension}");
            let reserved = (tempfile::Builder::new().prefix(&name).rand_bytes(0))
                .make_in(".", |path| File::create_new(path));
            match reserved {
                Ok(reserved) => {
                    let reservation = Some(reserved.into_temp_path());
                    return Ok(Self { reservation, ..Self::create(Path::new(&name))? });
                }
                Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {}
                Err(cause) => return Err(Error::cannot_write(Path::new(&name), cause)),
            }
        }
    }

    fn open(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.is_some() {
            let is_stream = is_stream(path);
            // Opening it checks that the user may write it. Renaming would replace even a read-only
            // file.
            let file = File::options().write(true).append(is_stream).open(path)?;
            if is_stream || !file.metadata()?.is_file() {
                let writer = BufWriter::new(file);
                return Ok(Self { path: path.to_owned(), writer, rename: None, reservation: None });
            }
        } else if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let target = fs::canonicalize(path).or_else(|_| real_path_of_new(path))?;
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let (file, draft) = drafts::create_in(folder)?.into_parts();
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        let writer = BufWriter::new(file);
        Ok(Self { path: path.to_owned(), writer, rename: Some((draft, target)), reservation: None })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Like [`commit`](Self::commit), and the content also survives a power cut.
    pub(crate) fn commit_durably(mut self) -> Result<(), Error> {
        self.writer
            .flush()
            .and_then(|()| self.writer.get_ref().sync_all())
            .map_err(|cause| Error::cannot_write(&self.path, cause))?;
        self.commit()
    }

    pub(crate) fn commit(self) -> Result<(), Error> {
        let failed = |cause| Error::cannot_write(&self.path, cause);
        // The draft stays open, and so locked, until it has its name.
        let _file = self.writer.into_inner().map_err(|error| failed(error.into_error()))?;
        if let Some((draft, target)) = self.rename {
            draft.persist(target).map_err(|error| failed(error.error))?;
        }
        if let Some(mut reservation) = self.reservation {
            reservation.disable_cleanup(true);
        }
        Ok(())
    }

    /// Writes `bytes` and commits.
    pub(crate) fn finish_with(mut self, bytes: &[u8]) -> Result<(), Error> {
        self.write_all(bytes).map_err(|cause| Error::cannot_write(&self.path, cause))?;
        self.commit()
    }
}

/// On Windows only a real path may be longer than 260 characters when the draft takes its name.
fn real_path_of_new(path: &Path) -> io::Result<PathBuf> {
    let full = std::path::absolute(path)?;
    let (folder, name) = full.parent().zip(full.file_name()).ok_or(io::ErrorKind::IsADirectory)?;
    Ok(fs::canonicalize(folder)?.join(name))
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_file_may_have_a_long_path() {
        let top = tempfile::tempdir().unwrap();
        let folder = top.path().join("a".repeat(150)).join("b".repeat(150));
        fs::create_dir_all(&folder).unwrap();
        let path = folder.join("out.txt");
        WholeFile::create(&path).unwrap().finish_with(b"new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    }

    #[test]
    fn an_abandoned_file_leaves_the_old_one_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.txt");
        fs::write(&path, "old").unwrap();
        let mut file = WholeFile::create(&path).unwrap();
        file.write_all(b"new").unwrap();
        drop(file);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
