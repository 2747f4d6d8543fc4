use super::MINKOWSKI_GAP;
use crate::collide::Verdict;
use crate::collide::tests::signed_gap;
use crate::geometry::samples::{Sample, for_seeds};
use crate::taught::Silent;
use crate::taught::tests::awkward;

fn gap_between(a: &Sample, b: &Sample) -> f64 {
    MINKOWSKI_GAP.with(None)(&a.placed().corners(), &b.placed().corners(), &mut Silent)
}

#[test]
fn it_agrees_with_the_general_queries() {
    for_seeds(1500, |dice| {
        let (a, b) = awkward::polygons(dice);
        let ((verdict, gap), found) = (signed_gap(&a, &b), gap_between(&a, &b));
        assert_eq!(Verdict::from_gap(found), verdict, "{a:?} {b:?}");
        assert!((found - gap).abs() < 1e-7, "{a:?} {b:?}");
    });
}

#[test]
fn long_slivers_pushed_into_a_touch_are_seen_to_touch() {
    for_seeds(2000, |dice| {
        let (a, b) = awkward::touching_slivers(dice);
        let verdicts = [Verdict::from_gap(gap_between(&a, &b)), signed_gap(&a, &b).0];
        assert_eq!(verdicts, [Verdict::Touching; 2], "{a:?} {b:?}");
    });
}

#[test]
fn it_ends_whatever_the_transform() {
    for_seeds(500, |dice| {
        let [a, b] = awkward::nonsense(dice);
        if [&a, &b].iter().all(|sample| !sample.placed().corners().is_empty()) {
            gap_between(&a, &b);
        }
    });
}
