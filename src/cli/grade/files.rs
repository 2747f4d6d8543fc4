//! The programs among the files and folders that the command is given.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

use crate::taught::CodeLanguage;

/// In a folder these are programs too. Without `--run`, each gets a row that asks for it.
const OTHER_ENDINGS: &[&str] =
    &["c", "cc", "cpp", "gd", "go", "java", "kt", "lua", "rs", "swift", "ts"];
/// What tools leave in a project.
const NOT_HANDED_IN: &[&str] = &["__MACOSX", "__pycache__", "node_modules", "obj", "venv"];

#[derive(Default)]
pub struct Found {
    pub programs: Vec<PathBuf>,
    pub skipped: Vec<PathBuf>,
}

pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// `None` for a language that needs `--run`.
pub fn language_of(path: &Path) -> Option<CodeLanguage> {
    match ending(path).as_str() {
        "py" => Some(CodeLanguage::Python),
        "cs" => Some(CodeLanguage::CSharp),
        "js" | "mjs" | "cjs" => Some(CodeLanguage::JavaScript),
        _ => None,
    }
}

/// What cannot be read counts as a program, so that it gets a row that says so.
pub fn find(paths: &[&PathBuf]) -> Found {
    let mut found = Found::default();
    for path in paths {
        if !path.is_dir() {
            found.programs.push(path.to_path_buf());
            continue;
        }
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_handed_in) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() || entry.depth() == 0 => {}
                Ok(entry) if is_program(entry.path()) => found.programs.push(entry.into_path()),
                Ok(entry) => found.skipped.push(entry.into_path()),
                Err(error) => found.programs.extend(error.path().map(Path::to_path_buf)),
            }
        }
    }
    found
}

/// Differs once a program is saved, added or removed.
pub fn stamps(paths: &[&PathBuf]) -> Vec<(PathBuf, Option<(SystemTime, u64)>)> {
    let stamped = |path: PathBuf| {
        let stamp = path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok();
        (path, stamp)
    };
    find(paths).programs.into_iter().map(stamped).collect()
}

pub fn is_handed_in(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !(name.starts_with('.') || NOT_HANDED_IN.contains(&name.as_ref()))
}

pub fn is_program(path: &Path) -> bool {
    language_of(path).is_some() || OTHER_ENDINGS.contains(&ending(path).as_str())
}
