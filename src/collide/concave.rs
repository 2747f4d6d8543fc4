//! A concave shape is cut into convex pieces, and every piece is tested against every piece of
//! the other shape. A convex shape, round ones included, is its own one piece.

use glam::DVec2;

use super::Verdict;
pub(crate) use super::query::{on_seam, widest_gap};
use super::trace::Trace;
use crate::geometry::{Placed, TOLERANCE};

/// Pieces are numbered as in [`Placed::pieces`].
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// How many pieces each shape has.
    Split { a: usize, b: usize },
    /// The widest gap between the shadows of two pieces, and the unit axis that it lies on.
    Pair { a: usize, b: usize, gap: f64, axis: DVec2 },
    /// Noted for two pieces that only touch: whether they do so on a seam, inside a shape.
    OnSeam(bool),
}

pub fn test(a: Placed, b: Placed, trace: &mut impl Trace<Step>) -> Verdict {
    let pieces_a = a.convex_pieces();
    let pieces_b = b.convex_pieces();
    trace.note(Step::Split { a: pieces_a.len(), b: pieces_b.len() });
    let mut least = f64::INFINITY;
    for (i, p) in pieces_a.iter().enumerate() {
        for (j, q) in pieces_b.iter().enumerate() {
            let gap = widest_gap(p, q);
            trace.note(Step::Pair { a: i, b: j, gap: gap.width, axis: gap.axis });
            least = least.min(gap.width);
            if gap.verdict() == Verdict::Touching {
                // A seam is no outline: on it is inside.
                let seam = on_seam(&[a], p, &[b], q, gap);
                trace.note(Step::OnSeam(seam));
                if seam {
                    least = f64::NEG_INFINITY;
                }
            }
            if least < -TOLERANCE && trace.may_stop() {
                return Verdict::Overlapping;
            }
        }
    }
    Verdict::from_gap(least)
}
