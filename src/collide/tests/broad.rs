//! Each broad phase finds exactly the pairs that trying all pairs finds.

use glam::{DVec2, dvec2};

use crate::collide::broad::{self, Pair, Step};
use crate::collide::grid::{self, Grid};
use crate::collide::trace::{Recording, Silent};
use crate::collide::{all_pairs, sweep_and_prune};
use crate::geometry::Aabb;
use crate::geometry::samples::{Dice, Sample, for_seeds};

/// Scattered, or on whole numbers where edges tie, or of wildly different sizes.
fn boxes(dice: &mut Dice) -> Vec<Aabb> {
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

fn tested(recording: &Recording<Step>) -> Vec<Pair> {
    let pair_of = |step: &Step| match *step {
        Step::Tested { pair, .. } => Some(pair),
        _ => None,
    };
    recording.steps.iter().filter_map(pair_of).collect()
}

#[test]
fn all_three_find_the_same_pairs_and_test_none_twice() {
    let mut found = 0;
    for_seeds(400, |dice| {
        let boxes = &boxes(dice);
        let cells = Grid::over(boxes, dice.pick(&[1e-9, 0.1, 1.0, 2.5, 1e9]));
        let (expected, every) = Recording::of(|trace| all_pairs::pairs(boxes, trace));
        assert_eq!(tested(&every).len(), all_pairs::tests_for(boxes.len()));
        let swept = Recording::of(|trace| sweep_and_prune::pairs(boxes, trace));
        for (pairs, recording) in [swept, Recording::of(|trace| grid::pairs(boxes, cells, trace))] {
            assert_eq!(pairs, expected, "{boxes:?} {cells:?}");
            let mut tested = tested(&recording);
            tested.sort();
            assert!(tested.windows(2).all(|two| two[0] != two[1]));
        }
        found += expected.len();
    });
    assert!(found > 5000, "{found}");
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
        let most = all_pairs::tests_for(boxes.len());
        assert!(grid::pairs(&boxes, cells, &mut Silent).len() <= most);
        assert!(sweep_and_prune::pairs(&boxes, &mut Silent).len() <= most);
    });
}
