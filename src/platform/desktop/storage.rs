//! The files that hold settings, progress and code.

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

    pub fn progress(&self) -> JsonFile {
        JsonFile { folder: self.0.clone(), stem: "progress" }
    }

    pub fn code(&self) -> JsonFile {
        JsonFile { folder: self.0.clone(), stem: "code" }
    }
}

pub struct JsonFile {
    folder: PathBuf,
    stem: &'static str,
}

impl JsonFile {
    pub fn path(&self) -> PathBuf {
        self.folder.join(self.stem).with_extension("json")
    }
}

impl Storage for JsonFile {
    fn name(&self) -> String {
        self.path().display().to_string()
    }

    fn lock(&self) -> io::Result<impl Sized + use<>> {
        let lock = lock_file(&self.folder, &format!("{}.lock", self.stem))?;
        // Some network drives have no locks. Saving there unguarded loses less than not saving.
        lock.lock().ok();
        Ok(lock)
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    fn write(&self, text: &str) -> io::Result<()> {
        files::write(&self.path(), text.as_bytes())
    }

    fn set_aside(&self) -> io::Result<String> {
        Ok(files::set_aside(&self.path(), self.stem)?.display().to_string())
    }
}

/// An empty file to lock. What it guards cannot be locked itself, as each write replaces it.
pub fn lock_file(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    File::options().create(true).truncate(false).write(true).open(folder.join(name))
}
