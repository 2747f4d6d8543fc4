//! The expanding polytope algorithm. When two convex shapes overlap, their depth is the distance
//! from the origin to the outline of A − B. GJK's last simplex is grown until it reaches it.

use glam::DVec2;

use super::gjk::{PRECISION, support};
use super::simplex::{Corner, Simplex};
use super::trace::{Silent, Trace};
use super::{Contact, Verdict, gjk};
use crate::geometry::{Placed, TOLERANCE};

/// Polygons need at most a round for each vertex. A curve could go on for ever, and gets this many.
pub const ROUNDS_FOR_CURVES: usize = 256;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// GJK's last simplex. It has three corners only when the origin is inside it.
    Start(Simplex),
    Side(Side),
    /// The farthest point of A − B past that side. The depth is at most `reach`.
    Support {
        corner: Corner,
        reach: f64,
    },
    /// Noted only when this reach is the least so far: the move of a that it stands for.
    Shortest(DVec2),
    /// The polytope has gained a corner, at this index.
    Grown {
        index: usize,
        corner: Corner,
    },
    Done,
}

/// The side of the polytope that is nearest the origin. The depth is at least `distance`.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// It runs from this corner to the next.
    pub index: usize,
    /// Outward, and of length 1.
    pub normal: DVec2,
    pub distance: f64,
}

impl Step {
    /// The polytope, counter-clockwise, as it stands after some steps.
    pub fn polytope_after<'a>(steps: impl IntoIterator<Item = &'a Self>) -> Vec<Corner> {
        let mut polytope = Vec::new();
        for step in steps {
            match *step {
                Self::Start(simplex) => polytope = simplex.counter_clockwise(),
                Self::Grown { index, corner } => polytope.insert(index, corner),
                _ => {}
            }
        }
        polytope
    }
}

pub fn test(a: Placed, b: Placed, trace: &mut impl Trace<Step>) -> Contact {
    let simplex = gjk::closest(a, b, &mut Silent);
    trace.note(Step::Start(simplex));
    if simplex.distance() > TOLERANCE {
        return Contact::SEPARATED;
    }
    expand(a, b, simplex, trace)
}

/// The shortest move that takes a out of b.
pub fn expand(a: Placed, b: Placed, simplex: Simplex, trace: &mut impl Trace<Step>) -> Contact {
    let mut polytope = simplex.counter_clockwise();
    let mut depth = f64::INFINITY;
    let mut push = DVec2::ZERO;
    for _ in 0..most_rounds(a, b) {
        let side = nearest_side(&polytope);
        trace.note(Step::Side(side));
        let corner = support(a, b, side.normal);
        let reach = corner.point.dot(side.normal);
        trace.note(Step::Support { corner, reach });
        if reach < depth {
            depth = reach;
            push = -side.normal * reach;
            trace.note(Step::Shortest(push));
        }
        if depth - side.distance <= PRECISION {
            break; // The outline is no farther out.
        }
        polytope.insert(side.index + 1, corner);
        trace.note(Step::Grown { index: side.index + 1, corner });
    }
    let verdict = Verdict::from_gap(-depth.max(0.0));
    let contact = Contact::new(verdict, push);
    trace.note(Step::Done);
    contact
}

pub fn nearest_side(polytope: &[Corner]) -> Side {
    let side = |index: usize| {
        let next = (index + 1) % polytope.len();
        let from = polytope[index].point;
        let edge = polytope[next].point - from;
        let normal = -edge.perp().normalize_or(DVec2::X);
        let distance = from.dot(normal);
        Side { index, normal, distance }
    };
    let nearer = |p: Side, q: Side| {
        if q.distance < p.distance { q } else { p }
    };
    (1..polytope.len()).map(side).fold(side(0), nearer)
}

fn most_rounds(a: Placed, b: Placed) -> usize {
    ROUNDS_FOR_CURVES + a.vertices().len() + b.vertices().len()
}
