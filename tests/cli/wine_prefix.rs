//! A Wine with its own server, registry and user, which shares the rest with `WINEPREFIX`.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

pub struct WinePrefix(TempDir);

impl WinePrefix {
    pub fn new() -> Self {
        let shared = PathBuf::from(env::var_os("WINEPREFIX").expect("see .ci/wine/run"));
        let prefix = Self(TempDir::new().unwrap());
        let own = |name: &str| prefix.path().join(name);
        for name in ["system.reg", "user.reg", "userdef.reg", ".update-timestamp"] {
            fs::copy(shared.join(name), own(name)).unwrap();
        }
        let user = fs::read_dir(shared.join("drive_c/users")).unwrap().flatten();
        for name in user.map(|entry| entry.file_name()).filter(|name| name != "Public") {
            fs::create_dir_all(own("drive_c/users").join(name).join("AppData/Roaming")).unwrap();
        }
        symlink(shared.join("drive_c/windows"), own("drive_c/windows")).unwrap();
        prefix
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// `%APPDATA%`.
    pub fn app_data(&self) -> PathBuf {
        let users = fs::read_dir(self.path().join("drive_c/users")).unwrap().flatten();
        let mut folders = users.map(|user| user.path().join("AppData/Roaming"));
        folders.find(|folder| folder.exists()).unwrap()
    }
}

impl Drop for WinePrefix {
    fn drop(&mut self) {
        for option in ["--kill", "--wait"] {
            let _ = Command::new("wineserver").arg(option).env("WINEPREFIX", self.path()).status();
        }
    }
}
