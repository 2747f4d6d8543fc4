//! A lesson file, as the platform has read it.

use std::path::PathBuf;

use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub path: PathBuf,
    pub source: String,
}

/// What a file holds now.
#[derive(Clone, Debug, PartialEq)]
pub enum OnDisk {
    Text(String),
    Unreadable(Message),
    Missing,
}
