//! Goes down two trees of hulls, skipping every group of pieces whose hull is too far away.

use std::ops::ControlFlow;

use super::convex;
use super::gap::Gap;
use crate::geometry::{Convex, TOLERANCE};

/// Visits the pairs of pieces that touch or overlap.
pub fn each_colliding_pair<'a>(
    a: &Convex<'a>,
    b: &Convex<'a>,
    visit: &mut impl FnMut(&Convex, &Convex, Gap) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let gap = convex::between(a, b);
    if gap.width > TOLERANCE || !gap.width.is_finite() {
        return ControlFlow::Continue(());
    }
    match divided(a, b) {
        Some(pairs) => pairs.iter().try_for_each(|(a, b)| each_colliding_pair(a, b, visit)),
        None => visit(a, b, gap),
    }
}

/// Lowers `least` to the distance between the nearest pieces, trying the nearer half first.
pub fn nearest<'a>(a: &Convex<'a>, b: &Convex<'a>, gap: Gap, least: f64) -> f64 {
    if gap.width >= least || !gap.width.is_finite() {
        return least;
    }
    let Some(pairs) = divided(a, b) else { return gap.width };
    let mut pairs = pairs.map(|(a, b)| (a, b, convex::between(&a, &b)));
    if pairs[1].2.width < pairs[0].2.width {
        pairs.reverse();
    }
    pairs.iter().fold(least, |least, (a, b, gap)| nearest(a, b, *gap, least))
}

/// The two pairs that come of halving the larger hull. `None` when both are single pieces.
fn divided<'a>(a: &Convex<'a>, b: &Convex<'a>) -> Option<[(Convex<'a>, Convex<'a>); 2]> {
    let halve_a = || a.halves().map(|halves| halves.map(|half| (half, *b)));
    let halve_b = || b.halves().map(|halves| halves.map(|half| (*a, half)));
    if a.bulk() >= b.bulk() { halve_a().or_else(halve_b) } else { halve_b().or_else(halve_a) }
}
