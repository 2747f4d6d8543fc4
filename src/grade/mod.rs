//! Runs a student's functions beside the true ones, and finds where they differ.
//!
//! A runner turns batches of cases into replies, and the judge turns those into a result.

mod call;
mod protocol;
#[cfg(not(target_arch = "wasm32"))]
mod runners;
mod source;

pub use call::{Argument, Batch, Breakdown, Defined, Kind, Reply, Report, Returned, Signature};
pub use protocol::Conversation;
#[cfg(not(target_arch = "wasm32"))]
pub use runners::{Program, Runner};
pub use source::{LARGEST_SOURCE, decode_source, read_source};
