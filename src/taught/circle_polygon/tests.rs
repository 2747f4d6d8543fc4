use glam::{DVec2, dvec2};

use super::{
    CIRCLE_HITS_POLYGON, axis_from_middle, edges_only, nearest_corner_decides,
    shadow_without_radius,
};
use crate::geometry::samples::{Sample, for_seeds};
use crate::geometry::{Aabb, Circle, Shape};
use crate::taught::{Silent, sat};

fn is_hit(mistake: Option<&str>, centre: DVec2, radius: f64, polygon: &[DVec2]) -> bool {
    CIRCLE_HITS_POLYGON.with(mistake)(centre, radius, polygon, &mut Silent)
}

#[test]
fn it_agrees_with_the_general_query() {
    for_seeds(3000, |dice| {
        let radius = dice.between(0.1, 2.0);
        let polygon = dice.angular();
        let mut round = Sample::new(Shape::circle(radius).unwrap(), dice.rigid_pose(2.0));
        if let (0, Some(push)) = (dice.below(2), round.placed().contact(polygon.placed()).mtv) {
            round = round.moved(push);
        }
        let Circle { centre, radius } = round.placed().as_circle().unwrap();
        let corners = polygon.placed().corners();
        let (is_hit, recording) =
            CIRCLE_HITS_POLYGON.record(None, |run, trace| run(centre, radius, &corners, trace));
        let truth = round.placed().verdict(polygon.placed());
        assert_eq!(sat::verdict(is_hit, &recording.steps), truth);
    });
}

#[test]
fn without_its_own_axis_a_circle_off_a_corner_is_a_false_hit() {
    let square = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y];
    let answers = [None, Some(edges_only::ID)].map(|id| is_hit(id, dvec2(1.8, 1.8), 1.0, &square));
    assert_eq!(answers, [false, true]);
}

#[test]
fn a_missing_or_misaimed_axis_never_misses_a_hit() {
    for_seeds(500, |dice| {
        let (centre, radius) = (dice.point(3.0), dice.between(0.1, 2.0));
        let corners = dice.angular().placed().corners();
        if is_hit(None, centre, radius, &corners) {
            assert!(is_hit(Some(edges_only::ID), centre, radius, &corners));
            assert!(is_hit(Some(axis_from_middle::ID), centre, radius, &corners));
        }
    });
}

#[test]
fn the_centre_alone_and_the_corners_alone_miss_hits() {
    let square = Aabb::centred(DVec2::ZERO, DVec2::splat(6.0)).corners();
    let answers = |centre: DVec2| {
        [None, Some(shadow_without_radius::ID), Some(nearest_corner_decides::ID)]
            .map(|mistake| is_hit(mistake, centre, 1.0, &square))
    };
    assert_eq!(answers(DVec2::ZERO), [true, true, false]);
    assert_eq!(answers(dvec2(0.0, 3.5)), [true, false, false]);
    assert_eq!(answers(dvec2(3.5, 3.5)), [true, false, true]);
}
