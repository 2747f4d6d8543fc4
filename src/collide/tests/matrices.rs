//! The algorithms of chapter 2, under any scale, and their faulty copies.

use glam::{DMat3, DVec2, dvec2};

use super::signed_gap;
use crate::collide::Verdict::{self, Overlapping, Separated, Touching};
use crate::collide::direction::{self, Star};
use crate::collide::mistakes::direction::w_is_one;
use crate::collide::mistakes::obb::inverse_in_same_order;
use crate::collide::mistakes::to_world::translate_first;
use crate::collide::mistakes::unit_direction::normal_like_edge;
use crate::collide::trace::{Recording, Silent};
use crate::collide::{any_shape, obb, to_world, unit_direction};
use crate::geometry::samples::{Dice, Sample, for_seeds};
use crate::geometry::{Circle, Placed, Pose, Shape, edges_of};

/// Often mirrored, at times a hundred times smaller or larger, and at times far away.
fn any_pose(dice: &mut Dice) -> Pose {
    let mut factor = || dice.between(0.3, 2.0) * dice.pick(&[1.0, 1.0, -1.0, 0.01, -100.0]);
    let scale = dvec2(factor(), factor());
    let reach = dice.pick(&[3.0, 3.0, 1e5]);
    dice.rigid_pose(reach).scaled(scale)
}

/// Traced or not, a point test answers as the general query does.
fn assert_agrees(shape: &Shape, pose: Pose, point: DVec2) -> Verdict {
    macro_rules! both {
        ($test:path, $form:expr) => {
            [
                $test(point, $form, pose, &mut Silent),
                Recording::of(|trace| $test(point, $form, pose, trace)).0,
            ]
        };
    }
    let answers = match shape {
        Shape::Rect { size } => both!(obb::test, *size),
        Shape::Circle { radius } => both!(any_shape::disk, *radius),
        Shape::Polygon(polygon) if polygon.vertices().len() == 3 => {
            both!(any_shape::triangle, polygon.triangles()[0])
        }
        Shape::Polygon(polygon) => both!(any_shape::polygon, polygon),
        Shape::Point => unreachable!(),
    };
    let (verdict, _) =
        signed_gap(&Sample::new(shape.clone(), pose), &Sample::new(Shape::Point, Pose::at(point)));
    assert_eq!(answers, [verdict; 2], "{shape:?} {pose:?} {point}");
    verdict
}

fn any_shape_at_all(dice: &mut Dice) -> Shape {
    match dice.below(4) {
        0 => Shape::rect(dice.point(1.0) + 1.6).unwrap(),
        1 => Shape::circle(dice.between(0.5, 1.5)).unwrap(),
        2 => dice.convex_polygon(3),
        _ => dice.star(9),
    }
}

#[test]
fn point_tests_agree_with_the_query_under_any_scale() {
    let mut hits = 0;
    for_seeds(2000, |dice| {
        let (shape, pose) = (any_shape_at_all(dice), any_pose(dice));
        let point = pose.matrix().transform_point2(dice.point(1.6));
        hits += usize::from(assert_agrees(&shape, pose, point).is_collision());
    });
    assert!(hits > 400);
}

#[test]
fn the_outline_touches_and_a_millionth_beyond_it_does_not() {
    for_seeds(1000, |dice| {
        let (shape, pose, way) = (any_shape_at_all(dice), any_pose(dice), dice.direction());
        let placed = Placed { shape: &shape, transform: pose.matrix() };
        assert_eq!(assert_agrees(&shape, pose, placed.support(way)), Touching);
        let Some([from, to]) = edges_of(&placed.corners()).next() else { return };
        let outwards = -(to - from).perp().normalize() * 1e-6;
        let verdicts = [1.0, 0.0, -1.0]
            .map(|side| assert_agrees(&shape, pose, from.midpoint(to) + outwards * side));
        assert_eq!(verdicts, [Separated, Touching, Overlapping]);
    });
}

#[test]
fn a_seam_between_triangles_is_inside() {
    for_seeds(300, |dice| {
        let (polygon, pose) =
            (dice.grid_polygon(6, 8), dice.rigid_pose(2.0).scaled(dvec2(2.0, -0.5)));
        let on_half_grid = pose.matrix().transform_point2(dice.grid_point(12) / 2.0);
        assert_agrees(&Shape::Polygon(polygon), pose, on_half_grid);
    });
    let square = Sample::polygon([[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]]);
    assert_eq!(assert_agrees(&square.shape, Pose::default(), DVec2::ONE), Overlapping);
}

#[test]
fn to_local_undoes_to_world() {
    for_seeds(300, |dice| {
        let (pose, local) = (any_pose(dice), dice.point(3.0));
        let world = to_world::to_world(local, pose, &mut Silent);
        assert!(world.abs_diff_eq(pose.matrix().transform_point2(local), 1e-9));
        assert!(
            world.abs_diff_eq(
                to_world::in_order(local, to_world::matrices(pose), &mut Silent),
                1e-9
            )
        );
        assert!(
            world.abs_diff_eq(to_world::turn_and_move(local * pose.scale, pose, &mut Silent), 1e-9)
        );
        assert!(obb::to_local(world, pose, &mut Silent).abs_diff_eq(local, 1e-6));
    });
}

#[test]
fn an_undone_circle_is_the_ellipse_given() {
    for_seeds(100, |dice| {
        let (pose, circle) =
            (any_pose(dice), Circle { centre: dice.point(3.0), radius: dice.between(0.5, 2.0) });
        let [centre, radii] = any_shape::undo_circle(circle, pose, &mut Silent);
        let on_rim =
            obb::to_local(circle.centre + dice.direction() * circle.radius, pose, &mut Silent);
        assert!((((on_rim - centre) / radii).length() - 1.0).abs() < 1e-6);
    });
}

#[test]
fn w_of_one_is_wrong_by_exactly_the_translation() {
    for_seeds(200, |dice| {
        let (pose, star) =
            (any_pose(dice), Star { o: dice.point(1.0), a: dice.point(3.0), b: dice.point(3.0) });
        let m = DMat3::from(pose.matrix());
        let right = direction::directly(m, star, &mut Silent);
        let by_ends = direction::by_ends(m, star, &mut Silent);
        let faulty = w_is_one::directly(m, star, &mut Silent);
        for (arrow, right) in right.into_iter().enumerate() {
            assert!(by_ends[arrow].abs_diff_eq(right, 1e-9));
            assert!(faulty[arrow].abs_diff_eq(right + pose.position, 1e-9));
        }
    });
}

#[test]
fn a_normal_stays_unit_square_and_outward() {
    for_seeds(200, |dice| {
        let (m, edge) = (DMat3::from(any_pose(dice).matrix()), dice.direction() * 2.0);
        let normal = unit_direction::normal(m, edge, &mut Silent);
        assert!(
            normal.is_normalized() && unit_direction::heading(m, edge, &mut Silent).is_normalized()
        );
        assert!(normal.dot(m.transform_vector2(edge)).abs() < 1e-9);
        assert!(normal.dot(m.transform_vector2(-edge.perp())) > 0.0);
    });
    let leaning =
        normal_like_edge::normal(to_world::scaling(dvec2(2.0, 1.0)), dvec2(-1.0, 1.0), &mut Silent);
    assert!(leaning.abs_diff_eq(dvec2(2.0, 1.0).normalize(), 1e-12));
}

#[test]
fn a_wrong_order_hides_until_there_is_both_a_move_and_a_turn() {
    let (point, moved) = (dvec2(1.0, 2.0), Pose::at(dvec2(4.0, 0.0)));
    for (pose, shows) in
        [(moved, false), (Pose::default().turned(90.0), false), (moved.turned(90.0), true)]
    {
        let there = translate_first::to_world(point, pose, &mut Silent)
            != to_world::to_world(point, pose, &mut Silent);
        let back = inverse_in_same_order::to_local(point, pose, &mut Silent)
            != obb::to_local(point, pose, &mut Silent);
        assert_eq!([there, back], [shows; 2]);
    }
}
