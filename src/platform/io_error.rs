use crate::words::Message;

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
