use glam::{DVec2, dvec2};

use super::listing::{position_on_axis, shadow_on_axis};
use super::max_starts_at_zero;
use crate::geometry::Aabb;
use crate::geometry::samples::for_seeds;
use crate::taught::Silent;

#[test]
fn a_shadow_is_stretched_by_the_length_of_its_axis() {
    assert_eq!(position_on_axis(dvec2(1.0, 4.0), dvec2(2.0, 1.5), &mut Silent), 8.0);
    for_seeds(300, |dice| {
        let (shape, way, length) = (dice.angular(), dice.direction(), dice.between(0.25, 3.0));
        let found = shadow_on_axis(&shape.placed().corners(), way * length, &mut Silent);
        let real = shape.placed().shadow(way);
        assert!(DVec2::from(found).abs_diff_eq(length * dvec2(real.min, real.max), 1e-9));
    });
}

#[test]
fn a_max_that_starts_at_zero_shows_only_on_a_wholly_negative_shadow() {
    let shadows = |x: f64| {
        let corners = Aabb { min: dvec2(x, 1.0), max: dvec2(x + 1.0, 2.0) }.corners();
        [shadow_on_axis, max_starts_at_zero::shadow_on_axis]
            .map(|run| run(&corners, DVec2::X, &mut Silent))
    };
    assert_eq!(shadows(-5.0), [(-5.0, -4.0), (-5.0, 0.0)]);
    assert_eq!(shadows(-2.0), [(-2.0, -1.0), (-2.0, 0.0)]);
    assert_eq!(shadows(-0.5), [(-0.5, 0.5); 2]);
    assert_eq!(shadows(3.0), [(3.0, 4.0); 2]);
}
