//! Where the naive box is wrong about the real one.

use glam::DVec2;

use crate::explain::{Fault, SceneContext};
use crate::figure::{LabelStyle, Sketch, clip};
use crate::geometry::{Aabb, edges_of};
use crate::words::Role;

/// In screen points squared. A smaller region gets no label.
const LEAST_LABELLED: f64 = 300.0;

/// Shades and names the false hits and misses, with the names clear of `point`.
pub fn draw_faults(context: SceneContext<'_>, naive: Aabb, point: DVec2, sketch: &mut Sketch) {
    for (fault, pieces) in faults(&context.placed()[0].corners(), naive) {
        if let Some(largest) = pieces.iter().max_by(|one, other| area(one).total_cmp(&area(other)))
            && area(largest) > LEAST_LABELLED * sketch.point * sketch.point
        {
            let middle = largest.iter().sum::<DVec2>() / largest.len() as f64;
            // Each piece has a twin across the centre. The one farther from the point is labelled.
            let twin = 2.0 * naive.centre() - middle;
            let at = if twin.distance(point) > middle.distance(point) { twin } else { middle };
            sketch
                .label(at, at - naive.centre(), context.words.text(fault.message()))
                .role(fault.role())
                .size(13.0)
                .style(LabelStyle::Pill);
        }
        sketch.fill_pieces(pieces.clone()).role(Role::Paper);
        sketch.fill_pieces(pieces).role(fault.role()).fade(0.3);
    }
}

fn faults(real: &[DVec2], naive: Aabb) -> [(Fault, Vec<Vec<DVec2>>); 2] {
    let naive = naive.corners();
    [(Fault::FalseHit, outside(&naive, real)), (Fault::FalseMiss, outside(real, &naive))]
}

/// The part of one convex polygon that is outside another, as convex pieces.
/// Both run counter-clockwise.
fn outside(polygon: &[DVec2], other: &[DVec2]) -> Vec<Vec<DVec2>> {
    let (mut rest, mut pieces) = (polygon.to_vec(), Vec::new());
    for [from, to] in edges_of(other) {
        let inwards = (to - from).perp();
        if inwards == DVec2::ZERO {
            continue;
        }
        pieces.push(clip::half_plane(&rest, inwards, inwards.dot(from)));
        rest = clip::half_plane(&rest, -inwards, -inwards.dot(from));
    }
    pieces.retain(|piece| area(piece) > 0.0);
    pieces
}

fn area(polygon: &[DVec2]) -> f64 {
    edges_of(polygon).map(|[from, to]| (from - polygon[0]).perp_dot(to - polygon[0]) / 2.0).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Shape;
    use crate::geometry::samples::{Sample, for_seeds};
    use crate::taught::obb::{self, POINT_IN_NAIVE_BOX, Step};

    #[test]
    fn the_shading_is_exactly_where_the_naive_test_is_wrong() {
        for_seeds(500, |dice| {
            let (size, point) = (dice.point(1.0) + 2.5, dice.point(2.0));
            let pose = dice.rigid_pose(0.5).scaled(dice.point(1.5));
            let (is_hit, recording) = POINT_IN_NAIVE_BOX.record(None, |run, trace| {
                run(point, pose.position, pose.rotation, pose.scale, size, trace)
            });
            let [_, Step::NaiveBox(bounds), ..] = recording.steps[..] else { panic!() };
            let real = Sample::new(Shape::rect(size).unwrap(), pose).placed().corners();
            let holds = |piece: &Vec<DVec2>| {
                edges_of(piece).all(|[from, to]| (to - from).perp_dot(point - from) >= 0.0)
            };
            let shaded =
                faults(&real, bounds).into_iter().find(|(_, pieces)| pieces.iter().any(holds));
            let guess = obb::verdict(is_hit, obb::gaps(bounds, point, DVec2::ONE));
            let (verdict, _) = obb::record(None, point, size, pose);
            assert_eq!(shaded.map(|found| found.0), Fault::in_verdict(Some(verdict), Some(guess)));
        });
    }
}
