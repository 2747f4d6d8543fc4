//! Runs a student's functions beside the true ones, and finds where they differ.
//!
//! A runner turns batches of cases into replies, and the judge turns those into a result.

mod call;

pub use call::{Argument, Batch, Breakdown, Defined, Kind, Reply, Report, Returned, Signature};
