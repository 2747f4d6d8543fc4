//! What passes between the judge and a student's program, in any language.

use glam::DVec2;

/// The function that a task asks for. Its names are Python's.
#[derive(Debug, PartialEq)]
pub struct Signature {
    pub function: &'static str,
    pub parameters: &'static [(&'static str, Kind)],
    pub answer: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Bool,
    Number,
    Vector,
    Polygon,
    /// The pair (min, max).
    Shadow,
    NumberOrNothing,
    VectorOrNothing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(f64),
    Vector(DVec2),
    Polygon(Vec<DVec2>),
}

/// Calls of one function, to be made in this order.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub signature: &'static Signature,
    pub cases: Vec<Vec<Argument>>,
}

/// What a runner has to say.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// Comes first, once the program is ready for batches.
    Loaded(Vec<Defined>),
    /// One for each case of the oldest batch that has had none.
    Replies(Vec<Reply>),
    Printed(String),
    /// Comes last. The program takes no more batches.
    Broke(Breakdown),
}

/// A function of the program's, as it is spelt there.
#[derive(Clone, Debug, PartialEq)]
pub struct Defined {
    pub name: String,
    /// How many arguments it can take, where the language tells.
    pub arguments: Option<std::ops::RangeInclusive<usize>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Returned(Returned),
    /// The line is in the student's file, and counts from 1.
    Threw {
        text: String,
        line: Option<usize>,
    },
    RecursedTooDeep {
        line: Option<usize>,
    },
}

/// Numbers may be NaN or infinite.
#[derive(Clone, Debug, PartialEq)]
pub enum Returned {
    /// `None`, `null` or `undefined`, as from a missing `return`.
    Nothing,
    Bool(bool),
    Number(f64),
    /// A vector, or any two numbers.
    Pair([f64; 2]),
    /// As the language prints it, cut short.
    Other(String),
}

/// Why a program gives no more replies.
#[derive(Clone, Debug, PartialEq)]
pub enum Breakdown {
    /// A syntax error, or an exception while the file was loaded.
    NotLoaded {
        text: String,
        line: Option<usize>,
        /// If that line calls a function of the file, the line where the call failed.
        inside: Option<usize>,
    },
    /// `case` is the one in the batch that it was working on, where that is known.
    Hung {
        case: Option<usize>,
    },
    FloodedOutput,
    OutOfMemory,
    /// In a language that cannot go on after it.
    RecursedTooDeep,
    Exited {
        code: Option<i32>,
    },
    /// Its language is not installed, or not offered here. The message says what to do.
    NoRuntime(crate::words::Message),
}
