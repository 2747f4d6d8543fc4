//! The expanding polytope algorithm. When two convex shapes
//! overlap, their depth is the distance from the origin to the
//! outline of A - B. GJK's last simplex grows until it is there.
//!
//! A polygon is a list of its corners.

use glam::DVec2;

use crate::geometry::TOLERANCE;
use crate::taught::epa::Side;
use crate::taught::gjk::listing::{Convex, PRECISION, closest_simplex, most_rounds, nearest_in_simplex, support};
use crate::taught::gjk::{Corner, Search, Simplex};
use crate::taught::{Silent, Trace};

steps! {
    /// GJK's last simplex. It has three corners only when the origin is inside it.
    Start(Simplex),
    Side(Side),
    /// The farthest point of A − B past that side. The depth is at most `reach`.
    Support { corner: Corner, reach: f64 },
    /// Noted only when this reach is the least so far: the move of a that it stands for.
    Shortest(DVec2),
    /// The polytope has gained a corner, at this index.
    Grown { index: usize, corner: Corner },
    Done,
}

/// The shortest move that frees a, or None if it is free.
pub fn epa_push(
    a: impl Convex, b: impl Convex,
    trace: &mut impl Trace<Step>,
) -> Option<DVec2> {
    let simplex = closest_simplex(a, b, &mut Silent); // @Start
    note!(trace, Step::Start(Search::finished(a, b).simplex), simplex);
    if nearest_in_simplex(&simplex).length() > TOLERANCE { // @Start
        return None; // @Start.end
    }
    Some(expand_polytope(a, b, first_polytope(simplex), trace))
}

fn expand_polytope(
    a: impl Convex, b: impl Convex, mut polytope: Vec<DVec2>,
    trace: &mut impl Trace<Step>,
) -> DVec2 {
    let mut depth = f64::INFINITY;
    let mut push = DVec2::ZERO;
    for _ in 0..most_rounds(a, b) {
        let (i, n, distance) = nearest_polytope_side(&polytope); // @Side
        note!(trace, Step::Side(Side { index: i, normal: n, distance }), polytope, i, n, distance);
        let w = support(a, b, n); // @Support
        let reach = w.dot(n); // @Support
        note!(trace, Step::Support { corner: Corner::farthest(a, b, n), reach }, w, reach);
        if reach < depth { // @Shortest
            depth = reach; // @Shortest
            push = -n * reach; // @Shortest
            note!(trace, Step::Shortest(push), depth, push);
        }
        if depth - distance <= PRECISION { // @Grown @Done
            note!(trace, branch EntersIf);
            break; // The outline is no farther out. // @Done.if
        }
        polytope.insert(i + 1, w); // @Grown
        note!(trace, Step::Grown { index: i + 1, corner: Corner::farthest(a, b, n) }, polytope);
    }
    note!(trace, Step::Done);
    push // @Done
}

/// The corners of the simplex, counter-clockwise.
pub fn first_polytope(simplex: Vec<DVec2>) -> Vec<DVec2> {
    let [u, v, w] = simplex[..] else { return simplex };
    let turn = (v - u).perp_dot(w - u);
    if turn < 0.0 { vec![u, w, v] } else { simplex }
}

/// Its index, outward normal and distance from the origin.
pub fn nearest_polytope_side(
    polytope: &[DVec2],
) -> (usize, DVec2, f64) {
    let mut best = (0, DVec2::X, f64::INFINITY);
    for (i, &v) in polytope.iter().enumerate() {
        let edge = polytope[(i + 1) % polytope.len()] - v;
        let outward = DVec2::new(edge.y, -edge.x);
        let n = outward.normalize_or(-DVec2::X);
        if v.dot(n) < best.2 {
            best = (i, n, v.dot(n));
        }
    }
    best
}
