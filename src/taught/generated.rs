//! What the build script makes of the folders here: `FILES`, and a module for each mistake.
//!
//! The module `sat::edge_as_axis` has the functions of `sat/listing.rs` with that mistake's edits
//! made. So a faulty copy differs from the real code in just the lines that the app marks.

/// One `listing.*`.
#[derive(Debug)]
pub struct File {
    pub folder: &'static str,
    pub ending: &'static str,
    pub text: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/taught.rs"));
