//! Python, through the one that the user has installed.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use super::engine::not_started;
use super::group::{Group, without_window};
use crate::grade::call::Breakdown;

const HARNESS: &str = include_str!("../../../assets/runners/harness.py");

pub fn command(source: &str, folder: Option<&Path>, group: &Group) -> Result<Command, Breakdown> {
    let python = interpreter().ok_or(Breakdown::NoRuntime(message!("runner-no-python")))?;
    let mut command = Command::new(python);
    command.args(["-B", "-X", "utf8"]).current_dir(folder.unwrap_or(group.folder()));
    // The same order in sets each time, and so the same mark.
    command.env("PYTHONHASHSEED", "0");
    for (name, text) in [("shadowgap_harness.py", HARNESS), ("your_code.py", source)] {
        let path = group.folder().join(name);
        std::fs::write(&path, text).map_err(not_started)?;
        command.arg(path);
    }
    Ok(command)
}

/// A failure is not remembered, so that the user can install Python and try again.
fn interpreter() -> Option<&'static Path> {
    static FOUND: OnceLock<PathBuf> = OnceLock::new();
    if FOUND.get().is_none() {
        let names = if cfg!(windows) { ["python", "py"] } else { ["python3", "python"] };
        // A program started from the Finder has none of these on its path.
        let usual = ["/opt/homebrew/bin/python3", "/usr/local/bin/python3"];
        let mut candidates: Vec<PathBuf> =
            names.into_iter().chain(usual).flat_map(which::which_all).flatten().collect();
        // Apple's stand-in opens a dialog, so it is the last resort.
        candidates.sort_by_key(|path| cfg!(target_os = "macos") && path.starts_with("/usr/bin"));
        let _ = FOUND.set(candidates.into_iter().find_map(|path| executable(&path))?);
    }
    FOUND.get().map(PathBuf::as_path)
}

/// Only running it tells a real Python from Python 2, or from the stand-ins that Windows and macOS
/// come with. It also gives the program behind a launcher, which starts sooner.
fn executable(candidate: &Path) -> Option<PathBuf> {
    const PROBE: &str = "import sys; sys.version_info >= (3, 8) and print(sys.executable)";
    let mut probe = Command::new(candidate);
    let output = without_window(probe.args(["-I", "-X", "utf8", "-c", PROBE])).output().ok()?;
    Some(PathBuf::from(String::from_utf8(output.stdout).ok()?.trim()))
        .filter(|path| path.is_absolute())
}
