//! Notices when a file changes.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const INTERVAL: Duration = Duration::from_millis(200);

/// When a file was changed, and its length. `None` while there is no such file.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watch {
    pub path: PathBuf,
    /// The file may have changed before the watch began, so its first state is news too.
    reported: Option<Stamp>,
    last_seen: Stamp,
    last_look: Instant,
}

impl Watch {
    pub fn new(path: PathBuf) -> Self {
        Self { reported: None, last_seen: stamp(&path), last_look: Instant::now(), path }
    }

    /// Says whether the file should be read again.
    pub fn poll(&mut self) -> bool {
        self.last_look.elapsed() >= INTERVAL && self.look()
    }

    /// Editors empty or remove a file as they save it, so a change counts once it is seen twice.
    pub fn look(&mut self) -> bool {
        self.last_look = Instant::now();
        let now = stamp(&self.path);
        let at_rest = std::mem::replace(&mut self.last_seen, now) == now;
        at_rest && self.reported.replace(now) != Some(now)
    }
}

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
