//! Files: reading text, writing a file whole, the data folder, and one trait for the rest.

#[cfg(feature = "apps")]
pub(crate) mod data_dir;
#[cfg(any(feature = "web", target_family = "wasm"))]
pub(crate) mod downloads;
#[cfg(not(target_family = "wasm"))]
mod drafts;
#[cfg(feature = "apps")]
mod file_system;
pub(crate) mod text;
#[cfg(not(target_family = "wasm"))]
mod whole_file;

#[cfg(target_family = "wasm")]
pub(crate) use downloads::WholeFile;
#[cfg(feature = "apps")]
pub(crate) use file_system::{
    Disk, FileSystem, Kind, Metadata, Names, OpenFile, Opening, Purpose, RamDisk, short_name,
};
#[cfg(not(target_family = "wasm"))]
pub(crate) use whole_file::WholeFile;
#[cfg(all(feature = "apps", not(target_family = "wasm")))]
pub(crate) use whole_file::is_stream;
