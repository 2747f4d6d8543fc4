use glam::{DVec2, dvec2};

use super::{POLYGON_DISTANCE, Search, same_way_on_both, verdict};
use crate::collide::Verdict;
use crate::collide::tests::signed_gap;
use crate::geometry::samples::{Dice, Sample, for_seeds};
use crate::geometry::{Pose, Shape};
use crate::taught::Silent;
use crate::taught::tests::awkward;

fn verdict_on(a: &Sample, b: &Sample) -> Verdict {
    let (a, b) = (a.placed(), b.placed());
    verdict(POLYGON_DISTANCE.with(None)(a, b, &mut Silent), a, b)
}

fn assert_agrees((a, b): (Sample, Sample)) {
    let (verdict, gap) = signed_gap(&a, &b);
    assert_eq!(verdict_on(&a, &b), verdict, "{a:?} {b:?}");
    let (distance, run) =
        POLYGON_DISTANCE.record(None, |run, trace| run(a.placed(), b.placed(), trace));
    assert!(run.steps.len() < 5 * 40, "{} steps: {a:?} {b:?}", run.steps.len());
    let Search { simplex, nearest, .. } = Search::after(&run.steps);
    for found in [distance, simplex.distance()] {
        assert!((found - gap.max(0.0)).abs() < 1e-8, "{found} is not {gap}: {a:?} {b:?}");
    }
    let between = nearest.on_a.distance(nearest.on_b);
    assert!((between - gap.max(0.0)).abs() < 1e-6, "{between} is not {gap}: {a:?} {b:?}");
    for (point, shape) in [(nearest.on_a, &a), (nearest.on_b, &b)] {
        assert!(signed_gap(&Sample::new(Shape::Point, Pose::at(point)), shape).0.is_collision());
    }
}

#[test]
fn it_agrees_with_the_general_queries_on_polygons() {
    for_seeds(1500, |dice| assert_agrees(awkward::polygons(dice)));
}

#[test]
fn it_agrees_with_the_general_queries_on_points_circles_and_ellipses() {
    for_seeds(500, |dice| assert_agrees(awkward::pair(dice, Dice::convex)));
}

#[test]
fn long_slivers_pushed_into_a_touch_are_seen_to_touch() {
    for_seeds(2000, |dice| {
        let (a, b) = awkward::touching_slivers(dice);
        assert_eq!(verdict_on(&a, &b), Verdict::Touching, "{a:?} {b:?}");
    });
}

#[test]
fn a_shape_pushed_against_a_needle_of_an_ellipse_is_seen_to_touch() {
    for_seeds(1000, |dice| {
        let (a, b) = awkward::touching_needle(dice);
        assert_eq!(verdict_on(&a, &b), a.placed().verdict(b.placed()), "{a:?} {b:?}");
    });
}

#[test]
fn searching_both_shapes_the_same_way_misses_a_shallow_hit() {
    let disk = |at: DVec2| Sample::new(Shape::circle(1.0).unwrap(), Pose::at(at));
    let (a, b) = (disk(DVec2::ZERO), disk(dvec2(1.5, 0.0)));
    let distance = |mistake| POLYGON_DISTANCE.with(mistake)(a.placed(), b.placed(), &mut Silent);
    assert_eq!([None, Some(same_way_on_both::ID)].map(distance), [0.0, 1.5]);
}

#[test]
fn it_ends_whatever_the_transform() {
    for_seeds(500, |dice| {
        let [a, b] = awkward::nonsense(dice);
        Search::finished(a.placed(), b.placed());
    });
}
