use glam::dvec2;

use super::{Hit, hits};
use crate::collide::Verdict::{Overlapping, Touching};
use crate::geometry::{Placed, Pose, Shape};

#[test]
fn bodies_tell_which_part_hit_which() {
    let shape = &Shape::circle(1.0).unwrap();
    let disk = |x: f64| Placed { shape, transform: Pose::at(dvec2(x, 0.0)).matrix() };
    let pair = [disk(0.0), disk(2.0)];
    assert_eq!(hits(&pair, &[disk(9.0), disk(7.0)]), []);
    assert_eq!(hits(&pair, &[disk(9.0), disk(3.0)]), [Hit { a: 1, b: 1, verdict: Overlapping }]);
    assert_eq!(hits(&pair, &[disk(9.0), disk(-2.0)]), [Hit { a: 0, b: 1, verdict: Touching }]);
}
