use glam::{DVec2, dvec2};

use super::listing::nearest_polytope_side;
use super::{EPA_PUSH, Step, contact, polytope_after};
use crate::collide::tests::signed_gap;
use crate::collide::{Contact, Verdict};
use crate::geometry::Shape;
use crate::geometry::samples::{Dice, Sample, for_seeds};
use crate::taught::Silent;
use crate::taught::tests::awkward;

fn contact_of(a: &Sample, b: &Sample) -> Contact {
    contact(EPA_PUSH.with(None)(a.placed(), b.placed(), &mut Silent))
}

/// Where several pushes are equally short, any of them will do.
#[track_caller]
fn assert_agrees((a, b): (Sample, Sample), within: f64) {
    let ((verdict, gap), found) = (signed_gap(&a, &b), contact_of(&a, &b));
    assert_eq!(found.verdict, verdict, "{a:?} {b:?}");
    assert_eq!(found.mtv.is_some(), verdict == Verdict::Overlapping);
    if let Some(push) = found.mtv {
        assert!((push.length() + gap).abs() < within, "{push} is not {gap} long: {a:?} {b:?}");
        assert!(signed_gap(&a.moved(push), &b).1.abs() < within, "{push}: {a:?} {b:?}");
    }
}

#[test]
fn it_agrees_with_the_general_queries_on_polygons() {
    for_seeds(1500, |dice| assert_agrees(awkward::polygons(dice), 1e-7));
}

#[test]
fn it_agrees_with_the_general_queries_on_points_circles_and_ellipses() {
    for_seeds(500, |dice| assert_agrees(awkward::pair(dice, Dice::convex), 1e-7));
}

#[test]
fn it_gets_the_depth_of_nearly_round_and_nearly_concentric_ellipses() {
    for_seeds(30, |dice| {
        let [a, b] = [(); 2].map(|()| {
            let [oval, off] = [(); 2].map(|()| 10f64.powf(dice.between(-7.0, -1.0)));
            let pose = dice.rigid_pose(off).scaled(dvec2(1.0 + oval, 1.0));
            Sample::new(Shape::circle(1.0).unwrap(), pose)
        });
        assert_agrees((a, b), 1e-6);
    });
}

#[test]
fn long_slivers_pushed_into_a_touch_are_seen_to_touch() {
    for_seeds(2000, |dice| {
        let (a, b) = awkward::touching_slivers(dice);
        assert_eq!(contact_of(&a, &b).verdict, Verdict::Touching, "{a:?} {b:?}");
    });
}

#[test]
fn a_shape_pushed_against_a_needle_of_an_ellipse_is_seen_to_touch() {
    for_seeds(1000, |dice| {
        let (a, b) = awkward::touching_needle(dice);
        assert_eq!(contact_of(&a, &b).verdict, a.placed().verdict(b.placed()), "{a:?} {b:?}");
    });
}

#[test]
fn the_polytope_of_each_step_can_be_rebuilt() {
    let square = Sample::polygon([[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0]]);
    let other = Sample::polygon([[1.0, 1.0], [5.0, 2.0], [2.0, 6.0]]);
    let (_, run) = EPA_PUSH.record(None, |run, trace| run(square.placed(), other.placed(), trace));
    let mut sides = 0;
    for (index, step) in run.steps.iter().enumerate() {
        if let Step::Side(side) = step {
            let polytope = polytope_after(&run.steps[..index]);
            let points: Vec<DVec2> = polytope.iter().map(|corner| corner.point).collect();
            assert_eq!(nearest_polytope_side(&points), (side.index, side.normal, side.distance));
            sides += 1;
        }
    }
    assert!(sides > 1);
}

#[test]
fn it_ends_whatever_the_transform() {
    for_seeds(500, |dice| {
        let [a, b] = awkward::nonsense(dice);
        contact_of(&a, &b);
    });
}
