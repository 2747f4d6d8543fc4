//! A concave shape is cut into convex pieces, and every piece is tested against every piece of
//! the other shape. A convex shape, round ones included, is its own one piece.

use glam::DVec2;

use super::Verdict;
pub(crate) use super::query::gap::Gap;
pub(crate) use super::query::{on_seam, widest_gap};
use super::trace::Trace;
use crate::geometry::{Aabb, Convex, Placed, TOLERANCE};

/// Up to this many pairs of pieces, sifting them saves nothing.
pub const FEW_PAIRS: usize = 64;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The shapes have become pieces, or hulls.
    Prepared,
    Pair(Pair),
    /// Noted for two pieces that only touch: whether they do so on a seam, inside a shape.
    OnSeam(Pair, bool),
    Decided,
}

/// A piece of each shape, numbered as in [`Placed::pieces`].
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub pieces: [usize; 2],
    /// The widest that any axis shows.
    pub gap: Gap,
}

pub fn test(a: Placed, b: Placed, trace: &mut impl Trace<Step>) -> Verdict {
    let of_a = a.convex_pieces();
    let of_b = b.convex_pieces();
    trace.note(Step::Prepared);
    let mut least = f64::INFINITY;
    for (i, j) in pairs(&of_a, &of_b) {
        let (p, q) = (&of_a[i], &of_b[j]);
        let gap = widest_gap(p, q);
        trace.note(Step::Pair(Pair { pieces: [i, j], gap }));
        least = least.min(gap.width);
        if gap.verdict() == Verdict::Touching {
            let seam = on_seam(&[a], p, &[b], q, gap);
            trace.note(Step::OnSeam(Pair { pieces: [i, j], gap }, seam));
            if seam {
                least = f64::NEG_INFINITY; // Inside.
            }
        }
        if least < -TOLERANCE && trace.may_stop() {
            return Verdict::Overlapping;
        }
    }
    let verdict = Verdict::from_gap(least);
    trace.note(Step::Decided);
    verdict
}

/// All that shadows can tell of uncut shapes.
pub fn test_whole(a: Placed, b: Placed, trace: &mut impl Trace<Step>) -> Verdict {
    let hull_a = Convex::around(a);
    let hull_b = Convex::around(b);
    trace.note(Step::Prepared);
    let gap = widest_gap(&hull_a, &hull_b);
    trace.note(Step::Pair(Pair { pieces: [0, 0], gap }));
    gap.verdict()
}

/// Each piece with each. If that makes many pairs, only those whose bounding boxes meet.
fn pairs(a: &[Convex], b: &[Convex]) -> impl Iterator<Item = (usize, usize)> {
    let are_few = a.len() * b.len() <= FEW_PAIRS;
    let [a, b] = [a, b].map(|pieces| pieces.iter().map(bounds).collect::<Vec<Aabb>>());
    let count = b.len();
    let all = (0..a.len()).flat_map(move |i| (0..count).map(move |j| (i, j)));
    all.filter(move |&(i, j)| {
        are_few || a[i].min.cmple(b[j].max).all() && b[j].min.cmple(a[i].max).all()
    })
}

fn bounds(piece: &Convex) -> Aabb {
    let ways = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
    Aabb::around(ways.map(|way| piece.support(way))).grown(TOLERANCE)
}
