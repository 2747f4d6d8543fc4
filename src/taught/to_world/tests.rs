use glam::{DVec2, dvec2};

use super::listing::{apply_in_order, to_world, turn_and_move};
use super::{rotating, scaling, sines_of_one_sign, translate_first, translating};
use crate::geometry::samples::for_seeds;
use crate::geometry::{Aabb, Pose};
use crate::taught::Silent;

#[test]
fn every_form_agrees_with_the_poses_matrix() {
    for_seeds(300, |dice| {
        let (pose @ Pose { position, rotation, scale }, local) = (dice.any_pose(), dice.point(3.0));
        let [s, r, t] = [scaling(scale), rotating(rotation), translating(position)];
        for world in [
            to_world(local, position, rotation, scale, &mut Silent),
            apply_in_order(local, s, r, t, &mut Silent),
            turn_and_move(local * scale, position, rotation, &mut Silent),
        ] {
            assert!(world.abs_diff_eq(pose.matrix().transform_point2(local), 1e-9));
        }
    });
}

#[test]
fn translating_first_hides_until_there_is_both_a_move_and_a_turn() {
    for (x, degrees, shows) in [(4.0, 0.0, false), (0.0, 90.0, false), (4.0, 90.0, true)] {
        let [right, faulty] = [to_world, translate_first::to_world]
            .map(|run| run(dvec2(1.0, 2.0), dvec2(x, 0.0), degrees, DVec2::ONE, &mut Silent));
        assert_eq!(right != faulty, shows);
    }
}

#[test]
fn sines_of_one_sign_flatten_a_square_at_45_degrees_and_hide_at_half_turns() {
    let square = Aabb::centred(DVec2::ZERO, DVec2::splat(2.0)).corners();
    let turned = |degrees: f64| {
        square.map(|corner| {
            sines_of_one_sign::turn_and_move(corner, DVec2::ZERO, degrees, &mut Silent)
        })
    };
    for (corner, along_diagonal) in turned(45.0).into_iter().zip([-1.0, 0.0, 1.0, 0.0]) {
        assert!(corner.abs_diff_eq(DVec2::splat(along_diagonal * 2_f64.sqrt()), 1e-12));
    }
    assert_eq!([turned(0.0), turned(180.0)], [square, square.map(|corner| -corner)]);
}
