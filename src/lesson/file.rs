//! From a path or from bytes to the text of a lesson.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::Problem;
use super::limits::FILE_BYTES;

/// Stops just past the size limit, so that no file is too large to refuse.
pub fn read_source(path: &Path) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    decode_source(bytes)
}

pub fn decode_source(bytes: Vec<u8>) -> Result<String, Problem> {
    check_size(bytes.len())?;
    String::from_utf8(bytes).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        Problem::at(sound.split(|&byte| byte == b'\n').count(), message!("file-not-utf8"))
    })
}

/// The id of the lesson that a file holds.
pub fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn check_size(bytes: usize) -> Result<(), Problem> {
    if bytes > FILE_BYTES {
        return Err(message!("file-too-large", most = FILE_BYTES).into());
    }
    Ok(())
}

fn unreadable(error: io::Error) -> Problem {
    Problem::from(match error.kind() {
        ErrorKind::NotFound => message!("file-not-found"),
        ErrorKind::IsADirectory => message!("file-is-folder"),
        _ => message!("file-unreadable", cause = error.to_string()),
    })
}
