use super::listing::{arrows_by_ends, arrows_directly};
use super::w_is_one;
use crate::geometry::Pose;
use crate::geometry::samples::for_seeds;
use crate::taught::Silent;

#[test]
fn w_of_one_is_wrong_by_exactly_the_translation() {
    for_seeds(200, |dice| {
        let pose @ Pose { position, rotation, scale } = dice.any_pose();
        let (o, tips) = (dice.point(1.0), [dice.point(3.0), dice.point(3.0)]);
        let by_ends = arrows_by_ends(pose.matrix().into(), o, &tips, &mut Silent);
        let [right, faulty] = [arrows_directly, w_is_one::arrows_directly]
            .map(|run| run(o, &tips, position, rotation, scale, &mut Silent));
        for arrow in 0..tips.len() {
            assert!(by_ends[arrow].abs_diff_eq(right[arrow], 1e-9));
            assert!(faulty[arrow].abs_diff_eq(right[arrow] + position, 1e-9));
        }
    });
}
