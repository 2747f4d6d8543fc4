//! Drawing and wording that several scenes use.

pub mod axes;
pub mod boxes;
pub mod chain;
pub mod difference;
pub mod pieces;
pub mod radial;
pub mod shell;
pub mod undo;
