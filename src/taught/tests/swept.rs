//! The swept tests: cases from paper, and agreement with the general queries along the way.

use glam::{DVec2, dvec2};

use crate::geometry::samples::{Dice, Sample, for_seeds};
use crate::geometry::{Aabb, Pose, Shape, rotation};
use crate::taught::Silent;
use crate::taught::frames::FIRST_HIT_FRAME;
use crate::taught::moving_sat::{SWEEP_POLYGON, drop_twins};
use crate::taught::slabs::{RAY_HITS_BOX, last_entry};
use crate::taught::swept_circle::SWEEP_CIRCLE;

/// A time and a normal.
type Impact = (f64, DVec2);

const AT_ONCE: Impact = (0.0, DVec2::ZERO);
const WALL: Aabb = Aabb { min: dvec2(-1.0, -50.0), max: dvec2(1.0, 50.0) };

fn ray(start: DVec2, motion: DVec2, wall: Aabb) -> Option<Impact> {
    let (time, run) =
        RAY_HITS_BOX.record(None, |run, trace| run(start, motion, wall.min, wall.max, trace));
    time.map(|time| (time, last_entry(&run.steps).1))
}

fn ball(centre: DVec2, radius: f64, motion: DVec2, wall: &[DVec2]) -> Option<Impact> {
    SWEEP_CIRCLE.with(None)(centre, radius, motion, wall, &mut Silent)
}

/// The normal that a scene reads off the steps must be the one that the listing returns.
fn polygon(shell: &[DVec2], motion: DVec2, wall: &[DVec2]) -> Option<Impact> {
    let (hit, mut run) = SWEEP_POLYGON.record(None, |run, trace| run(shell, motion, wall, trace));
    drop_twins(&mut run, shell, wall);
    if let Some((_, normal)) = hit.filter(|_| motion.length() < 1e9) {
        assert!(normal.distance(last_entry(&run.steps).1) < 1e-9, "{shell:?} {motion} {wall:?}");
    }
    hit
}

/// A point, a circle and a square against the wall. Each has its top right on the lines through `tip`.
fn each_test(tip: DVec2, motion: DVec2) -> [Option<Impact>; 3] {
    let square = Aabb { min: tip - 4.0, max: tip }.corners();
    [
        ray(tip, motion, WALL),
        ball(tip - 2.0, 2.0, motion, &WALL.corners()),
        polygon(&square, motion, &WALL.corners()),
    ]
}

#[track_caller]
fn assert_impact(found: Option<Impact>, time: f64, normal: DVec2) {
    let is_right = |hit: Impact| (hit.0 - time).abs() < 1e-8 && hit.1.distance(normal) < 1e-8;
    assert!(found.is_some_and(is_right), "{found:?} should be at {time}, with {normal}");
}

#[test]
fn a_thin_wall_is_met_although_both_frames_miss_it() {
    for found in each_test(dvec2(-18.0, 2.0), dvec2(40.0, 0.0)) {
        assert_impact(found, 0.425, -DVec2::X);
    }
    let shell = Sample::new(Shape::circle(2.0).unwrap(), Pose::at(dvec2(-20.0, 0.0)));
    let wall = Sample::new(Shape::rect(WALL.size()).unwrap(), Pose::default());
    let seen = |step| {
        FIRST_HIT_FRAME.with(None)(shell.placed(), dvec2(step, 0.0), wall.placed(), 9, &mut Silent)
    };
    assert_eq!([seen(40.0), seen(6.0)], [None, Some(3)]);
}

#[test]
fn the_normal_turns_smoothly_round_a_corner() {
    let wall = Aabb::centred(dvec2(500.0, 225.0), DVec2::splat(50.0)).corners();
    let from = |x: f64| ball(dvec2(x, 0.0), 50.0, dvec2(0.0, 500.0), &wall);
    assert_impact(from(524.0), 0.3, -DVec2::Y);
    for aside in (0..50).map(f64::from) {
        let below = (2500.0 - aside * aside).sqrt();
        assert_impact(from(525.0 + aside), (200.0 - below) / 500.0, dvec2(aside, -below) / 50.0);
    }
    assert!(from(575.0).is_some_and(|(_, normal)| normal.distance(DVec2::X) < 1e-4));
    assert_eq!(from(575.000_001), None);
}

#[test]
fn shapes_that_start_in_contact_meet_at_once() {
    for motion in [DVec2::ZERO, dvec2(9.0, 1.0), dvec2(-9.0, 0.0), DVec2::Y] {
        for x in [-1.0, 0.5] {
            assert_eq!(each_test(dvec2(x, 0.0), motion), [Some(AT_ONCE); 3]);
        }
    }
}

#[test]
fn shapes_that_stand_still_leave_or_stop_short_never_meet() {
    for motion in [DVec2::ZERO, dvec2(-9.0, 0.0), dvec2(0.0, 9.0), dvec2(1.999_999, 0.0)] {
        assert_eq!(each_test(dvec2(-3.0, 0.0), motion), [None; 3]);
    }
    for found in each_test(dvec2(-3.0, 0.0), dvec2(2.0, 0.0)) {
        assert_impact(found, 1.0, -DVec2::X);
    }
}

#[test]
fn a_graze_is_a_hit_and_a_millionth_wider_is_a_miss() {
    let past = |y: f64| each_test(dvec2(-18.0, y), dvec2(40.0, 0.0)).map(|found| found.is_some());
    assert_eq!([past(-50.0), past(-50.000_001)], [[true; 3], [false; 3]]);
    for_seeds(300, |dice| {
        let turn = rotation(dice.between(0.0, 360.0)) * Pose::at(dice.point(1e4)).matrix();
        let wall = WALL.corners().map(|corner| turn.transform_point2(corner));
        let motion = turn.transform_vector2(dvec2(40.0, 0.0));
        for (y, hits) in [(52.0, true), (52.000_001, false)] {
            let centre = dvec2(-20.0, y);
            let square = Aabb::centred(centre, DVec2::splat(4.0)).corners();
            let square = square.map(|corner| turn.transform_point2(corner));
            assert_eq!(ball(turn.transform_point2(centre), 2.0, motion, &wall).is_some(), hits);
            assert_eq!(polygon(&square, motion, &wall).is_some(), hits);
        }
    });
}

/// A random shell and wall of the kinds that one test takes, with its answer.
fn shot(dice: &mut Dice, motion: DVec2) -> (Sample, Sample, Option<Impact>) {
    let (start, wall) = (dice.point(5.0), dice.angular());
    let corners = wall.placed().corners();
    match dice.below(3) {
        0 => {
            let wall = Sample::new(Shape::rect(dice.point(2.0) + 2.1).unwrap(), Pose::default());
            let answer = ray(start, motion, wall.placed().bounds());
            (Sample::new(Shape::Point, Pose::at(start)), wall, answer)
        }
        1 => {
            let radius = dice.between(0.1, 2.0);
            let shell = Sample::new(Shape::circle(radius).unwrap(), Pose::at(start));
            (shell, wall, ball(start, radius, motion, &corners))
        }
        _ => {
            let shell = dice.angular().moved(start);
            let answer = polygon(&shell.placed().corners(), motion, &corners);
            (shell, wall, answer)
        }
    }
}

#[test]
fn the_shapes_are_apart_until_the_impact_and_then_touch_across_its_normal() {
    let mut hits = 0;
    for_seeds(1500, |dice| {
        let motion = dice.point(12.0) * dice.pick(&[DVec2::ONE, DVec2::ONE, DVec2::X, DVec2::Y]);
        let (shell, wall, found) = shot(dice, motion);
        let at = |time: f64| shell.placed().moved(motion * time);
        if found == Some(AT_ONCE) {
            return assert!(at(0.0).verdict(wall.placed()).is_collision());
        }
        let end = found.map_or(1.0, |(time, _)| time - 1e-6);
        for time in (0..=30).map(|part| end * f64::from(part) / 30.0) {
            assert!(!at(time).verdict(wall.placed()).is_collision(), "{shell:?} {wall:?} {motion}");
        }
        if let Some((time, normal)) = found {
            let gap = at(time).shadow(normal).min - wall.placed().shadow(normal).max;
            assert!(at(time).distance(wall.placed()) < 1e-6 && gap.abs() < 1e-7);
            assert!((normal.length() - 1.0).abs() < 1e-12 && normal.dot(motion) < 0.0);
            hits += 1;
        }
    });
    assert!(hits > 150, "{hits}");
}

#[test]
fn any_motion_gives_a_time_within_the_frame_or_none() {
    let odd = [0.0, 1.0, 1e-320, 1e-160, 1e160, 1e308, f64::INFINITY, f64::NAN];
    for_seeds(500, |dice| {
        let motion = dvec2(dice.pick(&odd), dice.pick(&odd)) * dice.point(1.0).signum();
        let found = shot(dice, motion).2;
        assert!(found.is_none_or(|(time, _)| (0.0..=1.0).contains(&time)), "{found:?}");
    });
}
