//! Placeholder for the C bridge, with the interface that `cli` calls. Replace it whole.
use crate::{Console, Error, Stop, console::Platform};
use std::{path::PathBuf, time::Duration};
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Encoding {
    Gbk,
}
pub(crate) struct SourceFile {
    pub(crate) name: String,
}
pub(crate) struct Sources;
impl Sources {
    pub(crate) fn read(_: &[PathBuf], _: Option<Encoding>) -> Result<Self, Error> {
        Err(Error::new("not built yet"))
    }
    pub(crate) fn files(&self) -> &[SourceFile] {
        &[]
    }
    pub(crate) fn hash(&self) -> String {
        String::new()
    }
    pub(crate) fn platform(&self) -> Platform {
        Platform::Dos
    }
}
#[derive(Debug, thiserror::Error)]
#[error("not built yet")]
pub(crate) enum Failure {
    NoCompiler(String),
    Build(String),
    Crash(String),
    Timeout,
    Stopped(Stop),
}
pub(crate) struct Program;
impl Program {
    pub(crate) fn run(&self, _: &mut Console, _: Option<Duration>) -> Result<(), Failure> {
        Err(Failure::Timeout)
    }
}
pub(crate) fn build(_: &Sources, _: bool) -> Result<Program, Failure> {
    Err(Failure::Build(String::new()))
}
