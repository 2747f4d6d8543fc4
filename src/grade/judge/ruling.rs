//! The verdict on one reply.

use crate::grade::call::{Kind, Reply, Returned};
use crate::grade::tasks::{Task, Truth};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Right,
    /// Not the course's answer, but at a touch or so near one that it is never held against it.
    CloseCall,
    Wrong(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    NothingReturned,
    WrongKind,
    NotANumber,
    Threw,
}

impl Task {
    pub fn rule(&self, truth: &Truth, reply: &Reply) -> Ruling {
        match reply {
            Reply::Returned(returned) if truth.allows(returned) => Ruling::Right,
            _ if truth.is_close_call => Ruling::CloseCall,
            Reply::Returned(returned) => Ruling::Wrong(fault(returned, self.signature.answer)),
            Reply::Threw { .. } | Reply::RecursedTooDeep { .. } => Ruling::Wrong(Fault::Threw),
        }
    }
}

fn fault(returned: &Returned, wanted: Kind) -> Fault {
    use Kind::{Bool, Number, NumberOrNothing, Shadow, Vector, VectorOrNothing};
    match (returned, wanted) {
        _ if returned.numbers().iter().any(|number| number.is_nan()) => Fault::NotANumber,
        (Returned::Bool(_), Bool)
        | (Returned::Number(_), Number | NumberOrNothing)
        | (Returned::Pair(_), Vector | Shadow | VectorOrNothing)
        | (Returned::Nothing, NumberOrNothing | VectorOrNothing) => Fault::WrongAnswer,
        (Returned::Nothing, _) => Fault::NothingReturned,
        _ => Fault::WrongKind,
    }
}
