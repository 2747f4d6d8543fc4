//! The tests of chapter 1 give the general query's verdict, and their faulty copies fail as taught.

use glam::{DVec2, dvec2};

use super::signed_gap;
use crate::collide::Verdict::{self, Overlapping, Separated, Touching};
use crate::collide::mistakes::aabb::{corner_as_centre, corners_only};
use crate::collide::mistakes::circle_rect::{circle_as_box, starts_at_origin};
use crate::collide::mistakes::{point_box::x_for_y, point_disk::root_forgotten};
use crate::collide::trace::{Recording, Silent};
use crate::collide::{aabb, circle_rect, point_box, point_disk};
use crate::geometry::samples::{Dice, Sample, for_seeds};
use crate::geometry::{Aabb, Circle, Pose, Shape};

/// Checks the verdict traced and untraced.
macro_rules! assert_answers {
    ($verdict:expr, $algorithm:path, $($argument:expr),+) => {{
        let given = ($($argument),+);
        assert_eq!($algorithm($($argument),+, &mut Silent), $verdict, "{given:?}");
        assert_eq!(Recording::of(|trace| $algorithm($($argument),+, trace)).0, $verdict, "{given:?}");
    }};
}

fn point(dice: &mut Dice) -> Sample {
    Sample::new(Shape::Point, Pose::at(dice.point(2.0)))
}

fn disk(dice: &mut Dice) -> Sample {
    Sample::new(Shape::circle(dice.between(0.1, 2.0)).unwrap(), dice.rigid_pose(2.0))
}

fn upright_box(dice: &mut Dice) -> Sample {
    Sample::new(Shape::rect(dice.point(1.9) + 2.0).unwrap(), Pose::at(dice.point(2.0)))
}

/// Pairs as they fall, pushed into a touch, or a millionth to either side of one; at times far away.
fn for_pairs(makers: [fn(&mut Dice) -> Sample; 2], check: impl Fn(&Sample, &Sample, Verdict)) {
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

fn between(min: [f64; 2], max: [f64; 2]) -> Aabb {
    Aabb { min: min.into(), max: max.into() }
}

#[test]
fn point_and_disk_agree() {
    for_pairs([point, disk], |point, disk, verdict| {
        assert_answers!(
            verdict,
            point_disk::test,
            point.placed().origin(),
            disk.placed().as_circle().unwrap()
        );
    });
}

#[test]
fn point_and_box_agree() {
    for_pairs([point, upright_box], |point, rect, verdict| {
        assert_answers!(verdict, point_box::test, point.placed().origin(), rect.placed().bounds());
    });
}

#[test]
fn boxes_agree_in_both_forms() {
    for_pairs([upright_box, upright_box], |a, b, verdict| {
        let (a, b) = (a.placed().bounds(), b.placed().bounds());
        assert_answers!(verdict, aabb::test, a, b);
        assert_answers!(verdict, aabb::test_screen, aabb::Rect::from(a), aabb::Rect::from(b));
    });
}

#[test]
fn circle_and_box_agree() {
    for_pairs([disk, upright_box], |disk, rect, verdict| {
        assert_answers!(
            verdict,
            circle_rect::test,
            disk.placed().as_circle().unwrap(),
            rect.placed().bounds()
        );
    });
}

#[test]
fn circle_and_turned_box_agree() {
    let turned = |dice: &mut Dice| Sample::new(upright_box(dice).shape, dice.rigid_pose(2.0));
    for_pairs([disk, turned], |disk, rect, verdict| {
        let Shape::Rect { size } = rect.shape else { unreachable!() };
        let upright = Aabb::centred(rect.placed().origin(), size);
        let degrees = rect.transform.x_axis.to_angle().to_degrees();
        assert_answers!(
            verdict,
            circle_rect::test_turned,
            disk.placed().as_circle().unwrap(),
            upright,
            degrees
        );
    });
}

#[test]
fn bounding_boxes_never_miss_a_hit() {
    for_seeds(2000, |dice| {
        let (a, b) = (dice.any(), dice.any());
        let boxes = aabb::test(a.placed().bounds(), b.placed().bounds(), &mut Silent);
        assert!(boxes.is_collision() || signed_gap(&a, &b).0 == Separated, "{a:?} {b:?}");
    });
}

#[test]
fn corners_that_meet_on_paper_touch() {
    let rect = between([0.0, 0.0], [0.1 + 0.7, 0.1 + 0.2]);
    assert_answers!(Touching, point_box::test, dvec2(0.8, 0.3), rect);
    assert_answers!(Touching, aabb::test, rect, between([0.8, 0.3], [1.0, 1.0]));
    assert_answers!(
        Touching,
        circle_rect::test,
        Circle { centre: dvec2(1.1, 0.7), radius: 0.5 },
        rect
    );
}

#[test]
fn a_forgotten_root_shrinks_large_disks_and_swells_small_ones() {
    for (radius, x, right, faulty) in [
        (4.0, 3.0, Overlapping, Separated),
        (0.25, 0.4, Separated, Overlapping),
        (1.0, 1.0, Touching, Touching),
    ] {
        let disk = Circle { centre: DVec2::ZERO, radius };
        assert_answers!(right, point_disk::test, dvec2(x, 0.0), disk);
        assert_answers!(faulty, root_forgotten::test, dvec2(x, 0.0), disk);
    }
}

#[test]
fn an_x_for_a_y_moves_the_top_edge() {
    let (rect, above) = (between([0.0, 0.0], [4.0, 2.0]), dvec2(1.0, 3.0));
    assert_answers!(Separated, point_box::test, above, rect);
    assert_answers!(Overlapping, x_for_y::test, above, rect);
}

#[test]
fn a_corner_read_as_a_centre_shows_only_with_different_sizes() {
    let square = |x: f64, size: f64| aabb::Rect { x, y: x, width: size, height: size };
    let large = square(0.0, 100.0);
    for (other, right, faulty) in [
        (square(80.0, 20.0), Overlapping, Separated),
        (square(-40.0, 20.0), Separated, Overlapping),
        (square(80.0, 100.0), Overlapping, Overlapping),
        (square(-110.0, 100.0), Separated, Separated),
    ] {
        assert_answers!(right, aabb::test_screen, large, other);
        assert_answers!(faulty, corner_as_centre::test_screen, large, other);
    }
}

#[test]
fn looking_for_corners_misses_a_cross() {
    let (wide, tall) = (between([-3.0, -1.0], [3.0, 1.0]), between([-1.0, -3.0], [1.0, 3.0]));
    assert_answers!(Overlapping, aabb::test, wide, tall);
    assert_answers!(Separated, corners_only::test, wide, tall);
    assert_answers!(Overlapping, corners_only::test, wide, between([2.0, 0.0], [4.0, 4.0]));
}

#[test]
fn starting_at_the_origin_misses_edges_and_the_inside() {
    let rect = between([100.0, 100.0], [200.0, 200.0]);
    for (x, y, faulty) in
        [(90.0, 150.0, Separated), (150.0, 150.0, Separated), (90.0, 90.0, Overlapping)]
    {
        let circle = Circle { centre: dvec2(x, y), radius: 20.0 };
        assert_answers!(Overlapping, circle_rect::test, circle, rect);
        assert_answers!(faulty, starts_at_origin::test, circle, rect);
    }
}

#[test]
fn a_circle_taken_as_its_box_hits_falsely_at_a_corner() {
    let rect = between([100.0, 100.0], [200.0, 200.0]);
    for (x, y, faulty) in [(83.0, 83.0, Overlapping), (79.0, 150.0, Separated)] {
        let circle = Circle { centre: dvec2(x, y), radius: 20.0 };
        assert_answers!(Separated, circle_rect::test, circle, rect);
        assert_answers!(faulty, circle_as_box::test, circle, rect);
    }
}
