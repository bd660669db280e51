//! Files: reading text, writing a file whole, the data folder, and one trait for the rest.

#[cfg(feature = "apps")]
pub(crate) mod data_dir;
mod drafts;
#[cfg(feature = "apps")]
mod file_system;
pub(crate) mod text;
mod whole_file;

#[cfg(feature = "apps")]
pub(crate) use file_system::{
    Disk, FileSystem, Kind, Metadata, Names, OpenFile, Opening, Purpose, RamDisk, short_name,
};
pub(crate) use whole_file::WholeFile;
#[cfg(feature = "apps")]
pub(crate) use whole_file::is_stream;
