//! The work on files that the interface asks for. None of it needs a window.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};

use super::{drafts::Drafts, files, watch::Watch};
use crate::ui::{Purpose, Reply};
use crate::words::Message;

pub struct Errands {
    pub replies: Vec<Reply>,
    pub watch: Option<Watch>,
    pub drafts: Drafts,
    dialog_open: bool,
    threads: (Sender<Done>, Receiver<Done>),
}

/// What a thread that waited for the user comes back with.
pub enum Done {
    PickedToRead(PathBuf),
    PickedToWrite(PathBuf, Vec<u8>, Purpose),
    NothingPicked,
    Failed(Message),
}

impl Errands {
    pub fn new(folder: &Path) -> Self {
        let mut drafts = Drafts::new(folder.join("drafts"));
        let replies = drafts.recover().map(Reply::Recovered).into_iter().collect();
        Self { replies, watch: None, drafts, dialog_open: false, threads: channel() }
    }

    pub fn read(&mut self, path: &Path) {
        self.replies.push(files::read(path).map_or_else(Reply::Notice, Reply::Opened));
    }

    pub fn write(&mut self, path: &Path, bytes: &[u8], purpose: Purpose) {
        let reply = match crate::platform::save(path, bytes) {
            Ok(()) => {
                if let Some(watch) = &mut self.watch {
                    watch.wrote(path);
                }
                Reply::Written { path: files::absolute(path), purpose }
            }
            Err(why) => Reply::WriteFailed { purpose, why },
        };
        self.replies.push(reply);
    }

    /// Shows a dialog from another thread, so that the window goes on being drawn.
    pub fn ask(&mut self, dialog: impl FnOnce() -> Option<Done> + Send + 'static) {
        if !std::mem::replace(&mut self.dialog_open, true) {
            let sender = self.threads.0.clone();
            std::thread::spawn(move || sender.send(dialog().unwrap_or(Done::NothingPicked)).ok());
        }
    }

    pub fn open_in_editor(&self, path: PathBuf) {
        let sender = self.threads.0.clone();
        std::thread::spawn(move || {
            files::open_in_editor(&path).err().and_then(|why| sender.send(Done::Failed(why)).ok())
        });
    }

    /// Cheap enough to ask every frame.
    pub fn have_news(&mut self) -> bool {
        while let Ok(done) = self.threads.1.try_recv() {
            self.dialog_open &= matches!(done, Done::Failed(_));
            match done {
                Done::PickedToRead(path) => self.read(&path),
                Done::PickedToWrite(path, bytes, purpose) => self.write(&path, &bytes, purpose),
                Done::NothingPicked => self.replies.push(Reply::NothingPicked),
                Done::Failed(why) => self.replies.push(Reply::Notice(why)),
            }
        }
        self.replies.extend(self.watch.as_mut().and_then(Watch::poll));
        self.replies.extend(self.drafts.poll().map(Reply::Notice));
        !self.replies.is_empty()
    }
}
