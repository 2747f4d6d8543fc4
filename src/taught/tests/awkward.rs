//! Seeded pairs in the positions where a test is most likely to go wrong.

use glam::dvec2;

use crate::geometry::samples::{Dice, Sample};
use crate::geometry::{Pose, Shape};

/// As they fall, or else pushed into an exact touch, or coincident; and at times far away.
pub fn pair(dice: &mut Dice, make: fn(&mut Dice) -> Sample) -> (Sample, Sample) {
    let (a, b) = (make(dice), make(dice));
    let (a, b) = match (dice.below(5), a.placed().contact(b.placed()).mtv) {
        (0, _) => (a.clone(), a),
        (1 | 2, Some(push)) => (a.moved(push), b),
        _ => (a, b),
    };
    let far = dice.point(1e6) * dice.pick(&[0.0, 0.0, 1.0]);
    (a.moved(far), b.moved(far))
}

pub fn polygons(dice: &mut Dice) -> (Sample, Sample) {
    let make = dice.pick(&[Dice::angular, Dice::convex_grid_polygon]);
    pair(dice, make)
}

/// Up to two million long and a thousandth thick, lying almost or exactly parallel.
pub fn touching_slivers(dice: &mut Dice) -> (Sample, Sample) {
    let turn = dice.pick(&[0.0, 1.0]) * dice.between(0.0, 360.0);
    let [a, b] = [(); 2].map(|()| {
        let scale = dvec2(10f64.powf(dice.between(0.0, 5.8)), dice.pick(&[1e-3, 1.0]));
        let tilt = dice.pick(&[0.0, 1e-12, 1e-11, 1e-6, 90.0]) * dice.between(-1.0, 1.0);
        Sample::new(dice.angular_shape(), Pose::default().turned(turn + tilt).scaled(scale))
    });
    (a.moved(a.placed().contact(b.placed()).mtv.unwrap_or_default()), b)
}

/// Transforms with zeros, infinities and the like, on which every loop must still end.
pub fn nonsense(dice: &mut Dice) -> [Sample; 2] {
    let odd = [0.0, 0.0, 0.0, 1e-300, 1e-160, 1e-9, 1e150, 1e300, f64::INFINITY, f64::NAN];
    [(); 2].map(|()| {
        let sample = dice.any();
        let mut numbers = sample.transform.to_cols_array();
        for _ in 0..dice.below(8) {
            numbers[dice.below(6)] = dice.pick(&odd) * dice.pick(&[1.0, -1.0]);
        }
        Sample { transform: glam::DAffine2::from_cols_array(&numbers), ..sample }
    })
}

/// A shape pushed against an ellipse up to four million long.
pub fn touching_needle(dice: &mut Dice) -> (Sample, Sample) {
    let length = 10f64.powf(dice.between(0.0, 6.3));
    let pose = Pose::default().turned(dice.between(0.0, 360.0)).scaled(dvec2(length, 0.8));
    let a = Sample::new(Shape::Circle { radius: 1.0 }, pose);
    let along = a.transform.transform_point2(dvec2(dice.between(-1.0, 1.0), 0.0));
    let b = Sample::new(dice.angular_shape(), Pose::at(along).turned(dice.between(0.0, 360.0)));
    let push = b.placed().contact(a.placed()).mtv.unwrap_or_default();
    (a, b.moved(push))
}
