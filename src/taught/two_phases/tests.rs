use super::listing::{collisions_by_all_pairs, collisions_by_grid, collisions_by_sweep};
use crate::collide::collisions_among;
use crate::geometry::samples::{Sample, for_seeds};
use crate::taught::Silent;

#[test]
fn each_finds_what_the_fast_query_finds_touches_included() {
    for_seeds(60, |dice| {
        let mut bodies: Vec<Sample> =
            (0..16).map(|_| dice.angular().moved(dice.point(6.0))).collect();
        let way = dice.pick(&glam::DVec2::AXES);
        let to_touch = bodies[0].placed().support(way) - bodies[1].placed().support(-way);
        bodies[1] = bodies[1].moved(to_touch + way * 5e-10);
        let placed = bodies.iter().map(|body| (&body.shape, body.transform));
        let expected = collisions_among(placed, None);
        assert_eq!(expected[0], [0, 1]);
        let polygons = Vec::from_iter(bodies.iter().map(|body| body.placed().corners()));
        for found in [
            collisions_by_all_pairs(&polygons, &mut Silent),
            collisions_by_sweep(&polygons, &mut Silent),
            collisions_by_grid(&polygons, 2.0, &mut Silent),
        ] {
            let mut found = Vec::from_iter(found.into_iter().map(|(a, b)| [a, b]));
            found.sort();
            assert_eq!(found, expected);
        }
    });
}
