//! The tests of `any_shape` hold boxes too against the general query.

use glam::{DVec2, dvec2};

use super::{inverse_in_same_order, to_local};
use crate::geometry::Pose;
use crate::geometry::samples::for_seeds;
use crate::taught::Silent;
use crate::taught::to_world::listing::to_world;

#[test]
fn to_local_undoes_to_world() {
    for_seeds(300, |dice| {
        let (Pose { position, rotation, scale }, local) = (dice.any_pose(), dice.point(3.0));
        let world = to_world(local, position, rotation, scale, &mut Silent);
        assert!(to_local(world, position, rotation, scale, &mut Silent).abs_diff_eq(local, 1e-6));
    });
}

#[test]
fn a_wrong_order_hides_until_there_is_both_a_move_and_a_turn() {
    for (x, degrees, shows) in [(4.0, 0.0, false), (0.0, 90.0, false), (4.0, 90.0, true)] {
        let [right, faulty] = [to_local, inverse_in_same_order::to_local]
            .map(|run| run(dvec2(1.0, 2.0), dvec2(x, 0.0), degrees, DVec2::ONE, &mut Silent));
        assert_eq!(right != faulty, shows);
    }
}
