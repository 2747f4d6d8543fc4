//! A compound body is several colliders that move as one. Each is placed by its parent, and
//! tested against each collider of the other body.

use glam::DAffine2;

use super::Verdict;
pub(crate) use super::query::body_verdict;
use super::trace::Trace;
use crate::geometry::{Placed, Shape};

/// One collider of a body. A parent comes before its children.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    pub shape: &'a Shape,
    /// To its parent's coordinates, or to the world if it has no parent.
    pub local: DAffine2,
    pub parent: Option<usize>,
}

/// A part of one body that meets a part of another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub a: usize,
    pub b: usize,
    /// On these two parts alone.
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The next child's matrix to the world.
    Placed(DAffine2),
    Pair {
        parts: [usize; 2],
        verdict: Verdict,
    },
    Decided,
}

pub fn test(a: &[Part], b: &[Part], trace: &mut impl Trace<Step>) -> (Verdict, Vec<Hit>) {
    let a = place(a, trace);
    let b = place(b, trace);
    let hits = hits(&a, &b, trace);
    let verdict = match hits.len() {
        0 => Verdict::Separated,
        // A touch on a seam of parts is an overlap.
        _ => body_verdict(&a, &b),
    };
    trace.note(Step::Decided);
    (verdict, hits)
}

/// Where each part is in the world.
pub fn place<'a>(parts: &[Part<'a>], trace: &mut impl Trace<Step>) -> Vec<Placed<'a>> {
    let mut placed: Vec<Placed> = Vec::new();
    for &Part { shape, local, parent } in parts {
        let mut transform = local;
        if let Some(index) = parent {
            let parent = placed[index].transform;
            transform = parent * local;
            trace.note(Step::Placed(transform));
        }
        placed.push(Placed { shape, transform });
    }
    placed
}

/// Which part hit which. It never stops early.
pub fn hits(a: &[Placed], b: &[Placed], trace: &mut impl Trace<Step>) -> Vec<Hit> {
    let mut hits = Vec::new();
    for (i, &p) in a.iter().enumerate() {
        for (j, &q) in b.iter().enumerate() {
            let verdict = p.verdict(q);
            trace.note(Step::Pair { parts: [i, j], verdict });
            if verdict.is_collision() {
                hits.push(Hit { a: i, b: j, verdict });
            }
        }
    }
    hits
}
