//! Notices when another program changes the open file.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::files;
use crate::ui::Reply;

const INTERVAL: Duration = Duration::from_millis(200);

/// When a file was changed, and its length. `None` while there is no such file.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watch {
    path: PathBuf,
    /// Of the version that the interface has.
    known: Stamp,
    last_seen: Stamp,
    last_look: Instant,
}

impl Watch {
    pub fn new(path: PathBuf) -> Self {
        let known = stamp(&path);
        Self { path, known, last_seen: known, last_look: Instant::now() }
    }

    /// What this program has just written is no news.
    pub fn wrote(&mut self, path: &Path) {
        if path.canonicalize().ok() == self.path.canonicalize().ok() {
            self.known = stamp(path);
        }
    }

    pub fn poll(&mut self) -> Option<Reply> {
        if self.last_look.elapsed() < INTERVAL { None } else { self.look() }
    }

    /// Editors empty or remove a file as they save it, so a change counts once it is seen twice.
    pub fn look(&mut self) -> Option<Reply> {
        self.last_look = Instant::now();
        let now = stamp(&self.path);
        let at_rest = std::mem::replace(&mut self.last_seen, now) == now;
        (at_rest && now.is_some() && now != self.known).then(|| {
            self.known = now;
            files::read(&self.path).map_or_else(Reply::Notice, Reply::Changed)
        })
    }
}

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
