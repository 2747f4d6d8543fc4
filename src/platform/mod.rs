//! The window, its loop, and everything outside it that the interface asks for.

#[cfg(target_arch = "wasm32")]
mod browser;
mod code_store;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
mod icon;
mod input;
mod keys;
mod screen;
mod store;
#[cfg(test)]
mod tests;
mod window;

#[cfg(target_arch = "wasm32")]
use browser as system;
#[cfg(not(target_arch = "wasm32"))]
use desktop as system;

#[cfg(not(target_arch = "wasm32"))]
pub use headless::Headless;

use crate::ui::Launch;
use crate::words::Message;

/// Opens the window. On the desktop, returns when it has closed.
pub fn run(launch: Launch) -> Result<(), Message> {
    system::run(launch)
}

/// Writes each file whole. None is replaced until all are ready, so a failure leaves the old ones.
#[cfg(not(target_arch = "wasm32"))]
pub fn save(path: &std::path::Path, contents: &crate::ui::Contents) -> Result<(), Message> {
    use desktop::files;
    let failure = |path: &std::path::Path, error| files::failure("file-not-saved", path, &error);
    let mut ready = Vec::new();
    for (path, bytes) in contents.files(path) {
        ready.push((files::prepare(&path, bytes).map_err(|error| failure(&path, error))?, path));
    }
    ready
        .into_iter()
        .try_for_each(|(file, path)| file.commit().map_err(|error| failure(&path, error)))
}

/// Why reading or writing failed, in the user's language where the cause is a common one.
pub fn cause(error: &std::io::Error) -> Message {
    use std::io::ErrorKind::*;
    match error.kind() {
        NotFound | NotADirectory => message!("cause-not-found"),
        PermissionDenied | ReadOnlyFilesystem => message!("cause-not-allowed"),
        StorageFull | QuotaExceeded => message!("cause-no-room"),
        IsADirectory => message!("cause-not-a-file"),
        _ => message!("cause-other", detail = error.to_string()),
    }
}
