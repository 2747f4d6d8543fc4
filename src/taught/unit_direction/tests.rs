use glam::{DMat3, DVec2, dvec2};

use super::listing::heading_and_normal;
use super::normal_like_edge;
use crate::geometry::samples::for_seeds;
use crate::taught::Silent;
use crate::taught::to_world::scaling;

#[test]
fn a_normal_stays_unit_square_and_outward() {
    for_seeds(200, |dice| {
        let (m, edge) = (DMat3::from(dice.any_pose().matrix()), dice.direction() * 2.0);
        let (heading, normal) = heading_and_normal(m, edge, edge, &mut Silent);
        assert!(normal.is_normalized() && heading.is_normalized());
        assert!(normal.dot(m.transform_vector2(edge)).abs() < 1e-9);
        assert!(normal.dot(m.transform_vector2(-edge.perp())) > 0.0);
    });
}

#[test]
fn a_normal_taken_like_an_edge_leans_with_the_stretch() {
    let (m, edge) = (scaling(dvec2(2.0, 1.0)), dvec2(-1.0, 1.0));
    let (_, leaning) = normal_like_edge::heading_and_normal(m, DVec2::X, edge, &mut Silent);
    assert!(leaning.abs_diff_eq(dvec2(2.0, 1.0).normalize(), 1e-12));
}
