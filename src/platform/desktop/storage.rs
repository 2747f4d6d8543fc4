//! The file that holds settings and progress.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files;
use crate::platform::store::Storage;

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn usual() -> Self {
        let chosen = std::env::var_os("SHADOWGAP_HOME").filter(|folder| !folder.is_empty());
        let usual = || directories::ProjectDirs::from("", "", "Shadowgap");
        let folder = chosen.map(PathBuf::from).or_else(|| Some(usual()?.data_dir().to_owned()));
        Self(folder.unwrap_or_else(|| PathBuf::from(".shadowgap")))
    }

    pub fn file(&self) -> PathBuf {
        self.0.join("progress.json")
    }
}

impl Storage for Folder {
    fn name(&self) -> String {
        self.file().display().to_string()
    }

    fn lock(&self) -> io::Result<impl Sized + use<>> {
        let lock = lock_file(&self.0, "progress.lock")?;
        // Some network drives have no locks. Saving there unguarded loses less than not saving.
        lock.lock().ok();
        Ok(lock)
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.file()) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    fn write(&self, text: &str) -> io::Result<()> {
        files::write(&self.file(), text.as_bytes())
    }

    fn set_aside(&self) -> io::Result<String> {
        Ok(files::set_aside(&self.file(), "progress")?.display().to_string())
    }
}

/// An empty file to lock. What it guards cannot be locked itself, as each write replaces it.
pub fn lock_file(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    File::options().create(true).truncate(false).write(true).open(folder.join(name))
}
