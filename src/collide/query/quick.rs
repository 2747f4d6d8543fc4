//! Short cuts to a verdict. Each answers only with a proof in hand, and otherwise leaves the pair
//! to the full search.

use std::hint::select_unpredictable;

use glam::{DVec2, dvec2};

use crate::collide::Verdict;
use crate::geometry::{Convex, Parallelogram, TOLERANCE};

/// Most pairs take one or two. Those that take more are close to touching.
const MOST_TRIANGLES: usize = 8;

#[inline(always)]
pub fn verdict(a: &Convex, b: &Convex) -> Option<Verdict> {
    match (a, b) {
        (Convex::Circle(_), Convex::Circle(_)) => None,
        _ => by_supports(a, b),
    }
}

/// SAT on four axes. The shadow of a box is its centre's, widened by those of its two sides.
#[inline(always)]
pub fn boxes(a: Parallelogram, b: Parallelogram) -> Option<Verdict> {
    let (offset, [p, q], [r, s]) = (b.centre - a.centre, a.sides, b.sides);
    let cross = |u: DVec2, v: DVec2| u.perp_dot(v).abs();
    let (pq, pr, ps) = (cross(p, q), cross(p, r), cross(p, s));
    let (qr, qs, rs) = (cross(q, r), cross(q, s), cross(r, s));
    let gap = |edge: DVec2, widths: f64| cross(edge, offset) - widths / 2.0;
    let on_a = dvec2(gap(p, pq + pr + ps), gap(q, pq + qr + qs));
    let on_b = dvec2(gap(r, rs + pr + qr), gap(s, rs + ps + qs));
    let widest = on_a.max(on_b).max_element();
    // Each gap is stretched by its edge's length, which is at most this.
    let margin = TOLERANCE * (p.abs() + q.abs() + r.abs() + s.abs()).element_sum();
    let verdict = select_unpredictable(widest > 0.0, Verdict::Separated, Verdict::Overlapping);
    (widest.abs() > margin).then_some(verdict)
}

/// GJK without the distance: it looks for an axis with a gap, or for a triangle in A − B with the
/// origin well inside.
fn by_supports(a: &Convex, b: &Convex) -> Option<Verdict> {
    let support = |way: DVec2| {
        let point = a.support(way) - b.support(-way);
        let is_gap = point.dot(way) < -TOLERANCE * way.abs().element_sum();
        (!is_gap).then_some(point)
    };
    let Some(p) = support(b.centre() - a.centre()) else { return Some(Verdict::Separated) };
    let Some(q) = support(-p) else { return Some(Verdict::Separated) };
    // The origin stays on the left of the side from p to q.
    let (mut p, mut q) = if p.perp_dot(q) < 0.0 { (q, p) } else { (p, q) };
    for _ in 0..MOST_TRIANGLES {
        let Some(r) = support((q - p).perp()) else { return Some(Verdict::Separated) };
        if q.perp_dot(r) < 0.0 {
            p = r;
        } else if r.perp_dot(p) < 0.0 {
            q = r;
        } else {
            let clears = |from: DVec2, to: DVec2| {
                from.perp_dot(to - from) > TOLERANCE * (to - from).abs().element_sum()
            };
            return (clears(p, q) && clears(q, r) && clears(r, p)).then_some(Verdict::Overlapping);
        }
    }
    None
}
