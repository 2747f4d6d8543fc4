//! Keeps students' code in a place that other windows write to as well.

use std::io;

use super::store::Storage;
use crate::lesson::{Unreadable, Workbook};
use crate::ui::{CodeReply, Reply};

pub struct CodeStore<S> {
    storage: S,
    /// What the interface held when the storage was last brought up to date with it.
    known: Workbook,
    unwritten: Option<Workbook>,
    failing: bool,
    replies: Vec<Reply>,
}

impl<S: Storage> CodeStore<S> {
    pub fn open(storage: S) -> Self {
        let (known, unwritten, failing, replies) = Default::default();
        let mut store = Self { storage, known, unwritten, failing, replies };
        // A place that cannot be locked, being read-only, can still be read.
        let _lock = store.storage.lock();
        match store.read() {
            Ok(kept) => store.follow(kept),
            Err(error) => store.fail("code-not-read", &error),
        }
        store
    }

    /// It is written by the next `sync`.
    pub fn keep(&mut self, workbook: Workbook) {
        self.unwritten = Some(workbook);
    }

    pub fn has_unwritten(&self) -> bool {
        self.unwritten.is_some()
    }

    /// Writes this window's changes and takes in those of others. After a failure, the next call
    /// tries again. The interface must be given the replies before its next frame.
    pub fn sync(&mut self) {
        match self.merge() {
            Ok(kept) => {
                self.failing = false;
                self.known = self.unwritten.take().unwrap_or_else(|| self.known.clone());
                self.follow(kept);
            }
            Err(_) if self.failing || !self.has_unwritten() => {}
            Err(error) => self.fail("code-not-saved", &error),
        }
    }

    pub fn take_replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.replies)
    }

    fn merge(&mut self) -> io::Result<Workbook> {
        let _lock = self.storage.lock()?;
        let mut kept = self.read()?;
        if let Some(workbook) = &self.unwritten {
            kept.apply(&self.known, workbook);
            self.storage.write(&kept.to_json())?;
        }
        Ok(kept)
    }

    fn follow(&mut self, kept: Workbook) {
        if kept != self.known {
            self.known = kept.clone();
            self.replies.push(Reply::Code(CodeReply::Kept(kept)));
        }
    }

    /// With nothing readable in storage, what this window knows takes its place.
    fn read(&mut self) -> io::Result<Workbook> {
        let id = match self.storage.read()?.map(|json| Workbook::from_json(&json)) {
            Some(Ok(workbook)) => return Ok(workbook),
            None => return Ok(self.known.clone()),
            Some(Err(Unreadable::Damaged)) => "code-damaged",
            Some(Err(Unreadable::Newer)) => "code-newer",
        };
        self.replies.push(Reply::Notice(message!(id, place = self.storage.set_aside()?)));
        Ok(self.known.clone())
    }

    fn fail(&mut self, id: &'static str, error: &io::Error) {
        self.failing = true;
        let notice = message!(id, place = self.storage.name(), cause = super::cause(error));
        self.replies.push(Reply::Notice(notice));
    }
}
