//! Common faults that are none of the course's mistakes.

use crate::grade::call::{Kind, Reply, Returned};
use crate::grade::tasks::{Task, Trial, Truth};

pub const KEEPS_STATE: &str = "keeps-state";

/// A hint's id, the answers that it is about, and what the fault makes of a right one.
type Distortion = (&'static str, &'static [Kind], fn([f64; 2]) -> [f64; 2]);

const DISTORTIONS: &[Distortion] = &[
    ("reversed", &[Kind::Vector, Kind::VectorOrNothing], |[x, y]| [-x, -y]),
    ("shadow-from-zero", &[Kind::Shadow], |[min, max]| [min.min(0.0), max.max(0.0)]),
    ("shadow-from-zero", &[Kind::Shadow], |[min, max]| [min.min(0.0), max]),
    ("shadow-from-zero", &[Kind::Shadow], |[min, max]| [min, max.max(0.0)]),
    ("shadow-swapped", &[Kind::Shadow], |[min, max]| [max, min]),
];

/// The one change to the right answers that gives all of a failing program's.
pub fn distortion(task: &Task, replies: &[Reply]) -> Option<&'static str> {
    let explains = |(_, kinds, distort): &&Distortion| {
        let gives = |(Trial { truth, .. }, reply): (&Trial, &Reply)| {
            let Reply::Returned(got) = reply else { return false };
            truth.ties.iter().chain([&truth.answer]).any(|right| match right {
                Returned::Pair(pair) => got.is_near(&Returned::Pair(distort(*pair)), truth.slack),
                _ => got == right,
            })
        };
        kinds.contains(&task.signature.answer) && task.suite().clear.iter().zip(replies).all(gives)
    };
    DISTORTIONS.iter().find(explains).map(|distortion| distortion.0)
}

/// Whether two replies to one case differ by more than rounding, a tie or an error's wording.
pub fn disagree(truth: &Truth, one: &Reply, other: &Reply) -> bool {
    let is_finite = |it: &Returned| it.numbers().iter().all(|number| number.is_finite());
    match (one, other) {
        (Reply::Returned(one), Reply::Returned(other)) => match (one, other) {
            // Such a text may hold an address.
            (Returned::Other(_), Returned::Other(_)) => false,
            _ if truth.allows(one) && truth.allows(other) => false,
            _ => (is_finite(one) || is_finite(other)) && !one.is_near(other, truth.slack),
        },
        (Reply::Returned(_), _) | (_, Reply::Returned(_)) => true,
        _ => false,
    }
}
