//! Keeps unsaved work against a crash.
//!
//! Drafts have numbered slots. A window holds the lock of its slot, and the system lets go of it
//! when the process ends, so a draft in an unlocked slot has lost its window.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{files, shelf::lock_file};
use crate::ui::Draft;
use crate::words::Message;

/// A drag changes the draft every frame, and each write waits for the disk.
const INTERVAL: Duration = Duration::from_secs(1);

pub struct Drafts {
    folder: PathBuf,
    slot: Option<Slot>,
    unwritten: Option<Draft>,
    next_write: Instant,
    failing: bool,
}

struct Slot {
    file: PathBuf,
    _lock: File,
}

impl Drafts {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, slot: None, unwritten: None, next_write: Instant::now(), failing: false }
    }

    /// Takes over one draft that has lost its window. Any others wait for later starts.
    pub fn recover(&mut self) -> Option<Draft> {
        fs::read_dir(&self.folder).ok()?.find_map(|entry| {
            let name = entry.ok()?.file_name();
            let slot = self.claim(name.to_str()?.strip_suffix(".json")?.parse().ok()?).ok()??;
            let draft = serde_json::from_slice(&fs::read(&slot.file).ok()?).ok()?;
            self.slot = Some(slot);
            Some(draft)
        })
    }

    pub fn keep(&mut self, draft: Option<Draft>) {
        if draft.is_none()
            && let Some(slot) = self.slot.take()
        {
            // At worst, work that was saved is offered once more.
            fs::remove_file(slot.file).ok();
        }
        self.unwritten = draft;
    }

    /// Writes what is due. Only the first failure in a row is reported.
    pub fn poll(&mut self) -> Option<Message> {
        let draft = self.unwritten.take_if(|_| Instant::now() >= self.next_write)?;
        self.next_write = Instant::now() + INTERVAL;
        let error = self.write(draft).err();
        let was_failing = std::mem::replace(&mut self.failing, error.is_some());
        error.filter(|_| !was_failing).map(|e| files::failure("draft-not-kept", &self.folder, &e))
    }

    fn write(&mut self, mut draft: Draft) -> io::Result<()> {
        draft.path.take_if(|path| path.to_str().is_none());
        let mut number = 0;
        loop {
            if let Some(slot) = &self.slot {
                return files::write(&slot.file, &serde_json::to_vec(&draft)?);
            }
            number += 1;
            self.slot = self.claim(number)?.filter(|slot| !slot.file.exists());
        }
    }

    /// `None` if a live window has the slot.
    fn claim(&self, number: u32) -> io::Result<Option<Slot>> {
        let lock = lock_file(&self.folder, &format!("{number}.lock"))?;
        let taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!taken).then(|| Slot { file: self.folder.join(format!("{number}.json")), _lock: lock }))
    }
}

impl Drop for Drafts {
    fn drop(&mut self) {
        if let Some(draft) = self.unwritten.take() {
            self.write(draft).ok();
        }
    }
}
