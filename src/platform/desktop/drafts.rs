//! Keeps unsaved work against a crash.
//!
//! Drafts have numbered slots. A window holds the lock of its slot, and the system lets go of it
//! when the process ends, so a draft in an unlocked slot has lost its window.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{files, storage::lock_file};
use crate::platform::cause;
use crate::ui::{Draft, Reply};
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

    /// Takes over one draft that has lost its window. Any others wait for later starts, except
    /// those that cannot be opened, which are moved out of their slots and reported.
    pub fn recover(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let number = name.to_str().and_then(|name| name.strip_suffix(".json")?.parse().ok());
            let Some(slot) = number.and_then(|number| self.claim(number).ok()?) else { continue };
            let json = match fs::read(&slot.file) {
                // Its window has given it up since the folder was listed.
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                json => json.map_err(|error| cause(&error)),
            };
            match json.and_then(|json| Draft::from_json(&json)) {
                Ok(draft) => {
                    self.slot = Some(slot);
                    replies.push(Reply::Recovered(draft));
                    break;
                }
                Err(cause) => {
                    let place = files::set_aside(&slot.file, "draft").unwrap_or(slot.file);
                    let place = place.display().to_string();
                    let news = message!("draft-unreadable", cause = cause, place = place);
                    replies.push(Reply::Notice(news));
                }
            }
        }
        replies
    }

    /// What is all in its file can be opened from there, and needs no draft.
    pub fn keep(&mut self, draft: Option<Draft>) {
        let draft = draft.filter(Draft::is_unsaved);
        if draft.is_none()
            && let Some(slot) = self.slot.take()
        {
            // At worst, work that was saved is offered once more.
            fs::remove_file(slot.file).ok();
        }
        self.unwritten = draft;
    }

    /// Writes what is due, again and again until it works. Only the first failure is reported.
    pub fn poll(&mut self, now: Instant) -> Option<Message> {
        let draft = self.unwritten.take_if(|_| now >= self.next_write)?;
        self.next_write = now + INTERVAL;
        let error = self.write(draft.clone()).err();
        self.unwritten = error.is_some().then_some(draft);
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
