use glam::DVec2;

use super::listing::gap_at;
use crate::collide::Verdict;
use crate::geometry::TOLERANCE;
use crate::geometry::samples::for_seeds;
use crate::taught::{Silent, sat};

#[test]
fn no_light_shows_a_wider_gap_than_there_is() {
    for_seeds(500, |dice| {
        let (a, b) = (dice.any(), dice.any());
        let (a, b) = (a.placed(), b.placed());
        let widest = a.distance(b) - a.contact(b).mtv.map_or(0.0, DVec2::length);
        assert!(
            gap_at(dice.between(0.0, 360.0), a, b, &mut Silent) <= widest + 1e-7,
            "{a:?} {b:?}"
        );
    });
}

#[test]
fn convex_polygons_that_are_apart_have_a_gap_at_some_normal() {
    for_seeds(500, |dice| {
        let (a, b) = (dice.angular(), dice.angular());
        let [of_a, of_b] = [&a, &b].map(|sample| sample.placed().corners());
        let light_passes = [&of_a, &of_b]
            .into_iter()
            .flat_map(|corners| sat::normals(corners))
            .any(|n| gap_at(n.to_angle().to_degrees(), &of_a, &of_b, &mut Silent) > TOLERANCE);
        let is_apart = a.placed().verdict(b.placed()) == Verdict::Separated;
        assert_eq!(light_passes, is_apart, "{a:?} {b:?}");
    });
}
