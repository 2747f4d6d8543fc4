//! Concave shapes and compound bodies: convex piece against convex piece.

use std::ops::ControlFlow;

use super::gap::Gap;
use super::hull_tree::{each_colliding_pair, nearest};
use super::{convex, seams};
use crate::collide::Verdict;
use crate::geometry::{Convex, Placed, TOLERANCE};

pub fn verdict(a: &[Placed], b: &[Placed]) -> Verdict {
    let mut verdict = Verdict::Separated;
    let overlap = each_collision(a, b, &mut |piece_a, piece_b, gap| {
        verdict = Verdict::Touching;
        if gap.width < -TOLERANCE || seams::on_seam(a, piece_a, b, piece_b, gap) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    if overlap.is_break() { Verdict::Overlapping } else { verdict }
}

/// The least signed distance between two pieces.
pub fn distance(a: &[Placed], b: &[Placed]) -> f64 {
    hulls(a, b).fold(f64::INFINITY, |least, (a, b)| nearest(&a, &b, convex::between(&a, &b), least))
}

fn hulls<'a>(a: &[Placed<'a>], b: &[Placed<'a>]) -> impl Iterator<Item = (Convex<'a>, Convex<'a>)> {
    a.iter().flat_map(move |a| b.iter().map(|b| (Convex::around(*a), Convex::around(*b))))
}

fn each_collision(
    a: &[Placed],
    b: &[Placed],
    visit: &mut impl FnMut(&Convex, &Convex, Gap) -> ControlFlow<()>,
) -> ControlFlow<()> {
    hulls(a, b).try_for_each(|(a, b)| each_colliding_pair(&a, &b, visit))
}
