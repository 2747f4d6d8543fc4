//! The algorithms that the lessons show give the answers of the general queries, traced or not.

use glam::{DVec2, dvec2};

use super::signed_gap;
use crate::collide::trace::{Recording, Silent};
use crate::collide::{Contact, Verdict, epa, gjk, minkowski};
use crate::geometry::samples::{Dice, Sample, for_seeds};
use crate::geometry::{Pose, Shape};

/// The answer of an algorithm, which must not depend on whether it is traced.
macro_rules! run {
    ($algorithm:path, $a:expr, $b:expr) => {{
        let answer = $algorithm($a, $b, &mut Silent);
        assert_eq!(Recording::of(|trace| $algorithm($a, $b, trace)).0, answer);
        answer
    }};
}

/// As they fall, or else pushed into an exact touch, or coincident; and at times far away.
fn awkward(dice: &mut Dice, make: fn(&mut Dice) -> Sample) -> (Sample, Sample) {
    let (a, b) = (make(dice), make(dice));
    let (a, b) = match (dice.below(5), a.placed().contact(b.placed()).mtv) {
        (0, _) => (a.clone(), a),
        (1 | 2, Some(push)) => (a.moved(push), b),
        _ => (a, b),
    };
    let far = dice.point(1e6) * dice.pick(&[0.0, 0.0, 1.0]);
    (a.moved(far), b.moved(far))
}

fn polygons(dice: &mut Dice) -> (Sample, Sample) {
    let make = dice.pick(&[Dice::angular, Dice::convex_grid_polygon]);
    awkward(dice, make)
}

/// Where several pushes are equally short, any of them will do.
#[track_caller]
fn assert_contact(contact: Contact, a: &Sample, b: &Sample, within: f64) {
    let (verdict, gap) = signed_gap(a, b);
    assert_eq!(contact.verdict, verdict, "{a:?} {b:?}");
    assert_eq!(contact.mtv.is_some(), verdict == Verdict::Overlapping);
    if let Some(push) = contact.mtv {
        assert!((push.length() + gap).abs() < within, "{push} is not {gap} long: {a:?} {b:?}");
        assert!(signed_gap(&a.moved(push), b).1.abs() < within, "{push}: {a:?} {b:?}");
    }
}

#[test]
fn minkowski_agrees_on_polygons() {
    for_seeds(1500, |dice| {
        let (a, b) = polygons(dice);
        let (verdict, gap) = signed_gap(&a, &b);
        let (p, q) = (&a.placed().corners(), &b.placed().corners());
        assert_eq!(run!(minkowski::test, p, q), verdict, "{a:?} {b:?}");
        let steps = Recording::of(|trace| minkowski::test(p, q, trace)).1.steps;
        let Some(minkowski::Step::Nearest(nearest)) = steps.last() else { panic!("{steps:?}") };
        assert!((nearest.length() - gap.abs()).abs() < 1e-7, "{a:?} {b:?}");
    });
}

/// Up to two million long and a thousandth thick, lying almost or exactly parallel.
#[test]
fn long_slivers_pushed_into_a_touch_are_seen_to_touch() {
    for_seeds(2000, |dice| {
        let turn = dice.pick(&[0.0, 1.0]) * dice.between(0.0, 360.0);
        let [a, b] = [(); 2].map(|()| {
            let scale = dvec2(10f64.powf(dice.between(0.0, 5.8)), dice.pick(&[1e-3, 1.0]));
            let tilt = dice.pick(&[0.0, 1e-12, 1e-11, 1e-6, 90.0]) * dice.between(-1.0, 1.0);
            Sample::new(dice.angular_shape(), Pose::default().turned(turn + tilt).scaled(scale))
        });
        let a = a.moved(a.placed().contact(b.placed()).mtv.unwrap_or_default());
        let (p, q) = (&a.placed().corners(), &b.placed().corners());
        let verdicts = [
            minkowski::test(p, q, &mut Silent),
            gjk::test(a.placed(), b.placed(), &mut Silent),
            epa::test(a.placed(), b.placed(), &mut Silent).verdict,
            signed_gap(&a, &b).0,
        ];
        assert_eq!(verdicts, [Verdict::Touching; 4], "{a:?} {b:?}");
    });
}

#[test]
fn a_shape_pushed_against_a_needle_of_an_ellipse_is_seen_to_touch() {
    for_seeds(1000, |dice| {
        let length = 10f64.powf(dice.between(0.0, 6.3));
        let pose = Pose::default().turned(dice.between(0.0, 360.0)).scaled(dvec2(length, 0.8));
        let a = Sample::new(Shape::Circle { radius: 1.0 }, pose);
        let along = a.transform.transform_point2(dvec2(dice.between(-1.0, 1.0), 0.0));
        let b = Sample::new(dice.angular_shape(), Pose::at(along).turned(dice.between(0.0, 360.0)));
        let b = b.moved(b.placed().contact(a.placed()).mtv.unwrap_or_default());
        let verdicts = [
            gjk::test(a.placed(), b.placed(), &mut Silent),
            epa::test(a.placed(), b.placed(), &mut Silent).verdict,
            a.placed().verdict(b.placed()),
        ];
        assert_eq!(verdicts, [verdicts[2]; 3], "{a:?} {b:?}");
    });
}

fn assert_gjk_and_epa(a: &Sample, b: &Sample) {
    let (verdict, gap) = signed_gap(a, b);
    assert_eq!(run!(gjk::test, a.placed(), b.placed()), verdict, "{a:?} {b:?}");
    assert_contact(run!(epa::test, a.placed(), b.placed()), a, b, 1e-7);
    let (simplex, recording) = Recording::of(|trace| gjk::closest(a.placed(), b.placed(), trace));
    assert!(recording.steps.len() < 5 * 40, "{} steps: {a:?} {b:?}", recording.steps.len());
    let nearest = simplex.nearest();
    assert!((simplex.distance() - gap.max(0.0)).abs() < 1e-8, "{a:?} {b:?}");
    let between = nearest.on_a.distance(nearest.on_b);
    assert!((between - gap.max(0.0)).abs() < 1e-6, "{between} is not {gap}: {a:?} {b:?}");
    for (point, shape) in [(nearest.on_a, a), (nearest.on_b, b)] {
        assert!(signed_gap(&Sample::new(Shape::Point, Pose::at(point)), shape).0.is_collision());
    }
}

#[test]
fn gjk_and_epa_agree_on_polygons() {
    for_seeds(1500, |dice| {
        let (a, b) = polygons(dice);
        assert_gjk_and_epa(&a, &b);
    });
}

#[test]
fn gjk_and_epa_agree_on_points_circles_and_ellipses() {
    for_seeds(500, |dice| {
        let (a, b) = awkward(dice, Dice::convex);
        assert_gjk_and_epa(&a, &b);
    });
}

#[test]
fn epa_gets_the_depth_of_nearly_round_and_nearly_concentric_ellipses() {
    for_seeds(30, |dice| {
        let [a, b] = [(); 2].map(|()| {
            let [oval, off] = [(); 2].map(|()| 10f64.powf(dice.between(-7.0, -1.0)));
            let pose = dice.rigid_pose(off).scaled(dvec2(1.0 + oval, 1.0));
            Sample::new(Shape::circle(1.0).unwrap(), pose)
        });
        assert_contact(epa::test(a.placed(), b.placed(), &mut Silent), &a, &b, 1e-6);
    });
}

#[test]
fn the_polytope_of_each_step_can_be_rebuilt() {
    let square = Sample::polygon([[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0]]);
    let other = Sample::polygon([[1.0, 1.0], [5.0, 2.0], [2.0, 6.0]]);
    let steps = Recording::of(|trace| epa::test(square.placed(), other.placed(), trace)).1.steps;
    let mut sides = 0;
    for (index, step) in steps.iter().enumerate() {
        if let epa::Step::Side(side) = step {
            let rebuilt = epa::nearest_side(&epa::Step::polytope_after(&steps[..index]));
            assert_eq!((rebuilt.index, rebuilt.distance), (side.index, side.distance));
            sides += 1;
        }
    }
    assert!(sides > 1);
}
