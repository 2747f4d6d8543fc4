//! Faulty copies of the algorithms, for students to catch out.
//!
//! `sat.toml` in this folder lists the mistakes in `../sat.rs`, each as the lines it changes. The
//! build script applies them and compiles the result as a module, such as `sat::edge_as_axis`.
//! So a faulty copy differs from the real code in just the lines that the app marks.

/// Lines `first` to `last` of the file, counted from 1, give way to others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edit {
    pub first: u32,
    pub last: u32,
    pub with: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/mistakes.rs"));
