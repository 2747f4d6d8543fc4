//! Points, disks and upright boxes, with the verdict that the general queries give on them.

use glam::{DVec2, dvec2};

use super::Random;
use crate::collide::Verdict;
use crate::collide::tests::signed_gap;
use crate::geometry::samples::{Dice, Sample, for_seeds};
use crate::geometry::{Aabb, Pose, Shape};

pub fn point(dice: &mut Dice) -> Sample {
    Sample::new(Shape::Point, Pose::at(dice.point(2.0)))
}

pub fn disk(dice: &mut Dice) -> Sample {
    Sample::new(Shape::circle(dice.between(0.1, 2.0)).unwrap(), dice.rigid_pose(2.0))
}

pub fn upright_box(dice: &mut Dice) -> Sample {
    Sample::new(Shape::rect(dice.point(1.9) + 2.0).unwrap(), Pose::at(dice.point(2.0)))
}

/// Pairs as they fall, pushed into a touch, or a millionth to either side of one; at times far away.
pub fn for_pairs(makers: [fn(&mut Dice) -> Sample; 2], check: impl Fn(&Sample, &Sample, Verdict)) {
    let mut seen = Vec::new();
    for_seeds(2000, |dice| {
        let [mut a, b] = makers.map(|make| make(dice));
        if let (1.., Some(push)) = (dice.below(3), a.placed().contact(b.placed()).mtv) {
            a = a.moved(push + push.normalize() * dice.pick(&[0.0, 0.0, 1e-6, -1e-6]));
        }
        let far = dice.point(1e6) * dice.pick(&[0.0, 0.0, 1.0]);
        let (a, b) = (a.moved(far), b.moved(far));
        let verdict = signed_gap(&a, &b).0;
        check(&a, &b, verdict);
        seen.push(verdict);
    });
    assert!(Verdict::ALL.iter().all(|verdict| seen.contains(verdict)));
}

pub fn between(min: [f64; 2], max: [f64; 2]) -> Aabb {
    Aabb { min: min.into(), max: max.into() }
}

/// Its min and max. On whole numbers, edges are often level, and exactly so in every language.
pub fn whole_box(random: &mut Random) -> (DVec2, DVec2) {
    let min = random.point().round() - 1.0;
    (min, min + dvec2(1.0 + random.below(5) as f64, 1.0 + random.below(5) as f64))
}
