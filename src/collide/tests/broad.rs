//! Many bodies at once. The tests of `taught::broad_phase` hold these against the plain forms.

use glam::{DVec2, dvec2};

use crate::collide::broad::grid::{self, Grid};
use crate::collide::broad::{self, Pair, sweep_and_prune};
use crate::geometry::Aabb;
use crate::geometry::samples::{Dice, Sample, for_seeds};

/// Scattered, or on whole numbers where edges tie, or of wildly different sizes.
pub fn boxes(dice: &mut Dice) -> Vec<Aabb> {
    let (kind, far) = (dice.below(3), dice.point(1e6).round() * dice.pick(&[0.0, 1.0]));
    let count = dice.below(40);
    let one = |_| {
        let (min, size) = match kind {
            0 => (dice.point(8.0), dice.point(1.0) + 1.0),
            1 => (dice.grid_point(8), dice.grid_point(3)),
            _ => {
                let [spread, size] = [(); 2].map(|()| dice.pick(&[0.0, 1e-6, 1.0, 1e7]));
                (dice.point(1.0) * spread, (dice.point(1.0) + 1.0) * size)
            }
        };
        Aabb { min: far + min, max: far + min + size }
    };
    (0..count).map(one).collect()
}

#[test]
fn both_phases_together_find_every_collision_and_every_touch() {
    for_seeds(60, |dice| {
        let mut bodies: Vec<Sample> = (0..16).map(|_| dice.any().moved(dice.point(6.0))).collect();
        let way = dice.pick(&DVec2::AXES);
        let to_touch = bodies[0].placed().support(way) - bodies[1].placed().support(-way);
        bodies[1] = bodies[1].moved(to_touch + way * 5e-9);
        let collide =
            |&[a, b]: &Pair| bodies[a].placed().verdict(bodies[b].placed()).is_collision();
        let every = (0..16).flat_map(|a| (a + 1..16).map(move |b| [a, b]));
        let expected: Vec<Pair> = every.filter(collide).collect();
        assert_eq!(expected[0], [0, 1]);
        for cell in [None, Some(2.0)] {
            let placed = bodies.iter().map(|body| (&body.shape, body.transform));
            assert_eq!(broad::collisions_among(placed, cell), expected);
        }
    });
}

#[test]
fn every_loop_ends_and_the_grid_stays_small_whatever_the_numbers() {
    let odd = [0.0, 1.0, -1.0, 1e-300, 1e300, -1e308, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
    for_seeds(300, |dice| {
        let [min, max] = [(); 2].map(|()| dvec2(dice.pick(&odd), dice.pick(&odd)));
        let boxes = [boxes(dice), vec![Aabb { min, max }]].concat();
        let cells = Grid::over(&boxes, dice.pick(&odd));
        assert!(cells.count() < 80 * 80, "{cells:?}");
        let most = boxes.len() * (boxes.len() - 1) / 2;
        assert!(grid::pairs(&boxes, cells, |_| {}).len() <= most);
        assert!(sweep_and_prune::pairs(&boxes, |_| {}).len() <= most);
    });
}
