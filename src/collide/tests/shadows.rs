//! What the lessons on shadows claim: of torches, pushes and floats.

use glam::{DVec2, dvec2};

use super::signed_gap;
use crate::collide::mistakes::circle_polygon::{axis_from_middle, edges_only};
use crate::collide::mistakes::push_out::{long_axis, shared_length, unsigned_push};
use crate::collide::trace::Silent;
use crate::collide::{Verdict, circle_polygon, push_out, sat, torch, touching};
use crate::geometry::samples::for_seeds;
use crate::geometry::{Aabb, Circle, TOLERANCE};

#[test]
fn no_light_shows_a_wider_gap_than_there_is() {
    for_seeds(500, |dice| {
        let (a, b) = (dice.any(), dice.any());
        let gap = torch::gap_at(dice.between(0.0, 360.0), a.placed(), b.placed(), &mut Silent);
        assert!(gap <= signed_gap(&a, &b).1 + 1e-7, "{a:?} {b:?}");
    });
}

#[test]
fn convex_polygons_that_are_apart_have_a_gap_at_some_normal() {
    for_seeds(500, |dice| {
        let (a, b) = (dice.angular(), dice.angular());
        let mut normals =
            [&a, &b].into_iter().flat_map(|one| sat::normals(&one.placed().corners()));
        let gap_at = |n: DVec2| {
            torch::gap_at(n.to_angle().to_degrees(), a.placed(), b.placed(), &mut Silent)
        };
        let light_passes = normals.any(|normal| gap_at(normal) > TOLERANCE);
        assert_eq!(light_passes, signed_gap(&a, &b).0 == Verdict::Separated, "{a:?} {b:?}");
    });
}

#[test]
fn a_missing_or_misaimed_axis_never_misses_a_hit() {
    for_seeds(500, |dice| {
        let circle = Circle { centre: dice.point(3.0), radius: dice.between(0.1, 2.0) };
        let corners = dice.angular().placed().corners();
        if circle_polygon::test(circle, &corners, &mut Silent).is_collision() {
            assert!(edges_only::test(circle, &corners, &mut Silent).is_collision());
            assert!(axis_from_middle::test(circle, &corners, &mut Silent).is_collision());
        }
    });
}

#[test]
fn each_faulty_push_goes_wrong_in_its_own_case() {
    let large = Aabb::centred(DVec2::ZERO, dvec2(6.0, 5.0)).corners();
    let pushes = |x: f64, size: f64| {
        let small = Aabb::centred(dvec2(x, 0.0), DVec2::splat(size)).corners();
        let tests = [push_out::test, unsigned_push::test, shared_length::test, long_axis::test];
        tests.map(|test| test(&small, &large, &mut Silent).mtv.unwrap().to_array())
    };
    assert_eq!(pushes(3.0, 1.0), [[0.5, 0.0]; 4]);
    assert_eq!(pushes(-3.0, 1.0), [[-0.5, 0.0], [0.5, 0.0], [-0.5, 0.0], [-0.5, 0.0]]);
    assert_eq!(pushes(1.5, 1.0), [[2.0, 0.0], [2.0, 0.0], [0.0, -1.0], [2.0, 0.0]]);
    assert_eq!(pushes(3.0, 2.0), [[1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [4.0, 0.0]]);
}

#[test]
fn only_a_tolerance_finds_every_contact_on_paper() {
    let hits = |x, width, wall| touching::hits(x, width, wall, &mut Silent);
    assert_eq!(hits(0.1, 0.7, 0.8), [false, false, true]);
    assert_eq!(hits(0.3, 0.7, 1.0), [false, true, true]);
    assert_eq!(hits(0.25, 0.75, 1.0), [false, true, true]);
    assert_eq!(hits(2.2, 0.7, 2.9), [true, true, true]);
    assert_eq!(hits(1_000_000.1, 0.7, 1_000_000.8), [false, false, true]);
    // The lesson gives the tolerance as ten billionths.
    assert_eq!([0.9e-8, 1.1e-8].map(|gap| hits(0.0, 1.0, 1.0 + gap)[2]), [true, false]);
}
