use super::*;
use crate::collide::broad::grid::{self, Grid};
use crate::collide::broad::{self, Pair};
use crate::collide::tests::broad::boxes;
use crate::geometry::samples::for_seeds;
use crate::taught::Recording;

/// The pairs that were found, in order, and those that were tested.
fn outcome((found, run): (Vec<(usize, usize)>, Recording<Step>)) -> (Vec<Pair>, Vec<Pair>) {
    let mut found: Vec<Pair> = found.into_iter().map(|(a, b)| [a, b]).collect();
    found.sort();
    let tested = run.steps.iter().filter_map(|step| match *step {
        Step::Tested { pair, hit } => {
            assert_eq!(hit, found.binary_search(&pair).is_ok());
            Some(pair)
        }
        _ => None,
    });
    let tested = tested.collect();
    (found, tested)
}

/// The scene of a crowd counts the tests of the fast forms, and lists the plain ones.
#[test]
fn all_three_find_the_same_pairs_with_the_tests_that_the_fast_forms_make() {
    let mut count = 0;
    for_seeds(400, |dice| {
        let boxes = boxes(dice);
        let over = Grid::over(&boxes, dice.pick(&[1e-9, 0.1, 1.0, 2.5, 1e9]));
        // From one origin, both grids round an edge on a line between cells to the same side.
        let moved = |each: &Aabb| Aabb { min: each.min - over.corner, max: each.max - over.corner };
        let boxes = &Vec::from_iter(boxes.iter().map(moved));
        let cells = Grid { corner: glam::DVec2::ZERO, ..over };
        let plain: Vec<Bounds> = boxes.iter().map(|&each| each.into()).collect();
        let (expected, every) = outcome(ALL_PAIRS.record(None, |run, trace| run(&plain, trace)));
        assert_eq!(every.len(), boxes.len() * boxes.len().saturating_sub(1) / 2);
        let swept = outcome(SWEEP_AND_PRUNE.record(None, |run, trace| run(&plain, trace)));
        let filed = outcome(GRID_PAIRS.record(None, |run, trace| run(&plain, cells.side, trace)));
        let (mut by_sweep, mut by_grid) = (Vec::new(), Vec::new());
        let fast = [
            (broad::sweep_and_prune::pairs(boxes, |pair| by_sweep.push(pair)), by_sweep),
            (grid::pairs(boxes, cells, |pair| by_grid.push(pair)), by_grid),
        ];
        for (plain, fast) in [swept, filed].into_iter().zip(fast) {
            assert_eq!(plain, fast, "{boxes:?} {cells:?}");
            let (found, mut tested) = plain;
            assert_eq!(found, expected, "{boxes:?} {cells:?}");
            tested.sort();
            assert!(tested.windows(2).all(|two| two[0] != two[1]), "a pair is tested twice");
        }
        count += expected.len();
    });
    assert!(count > 5000, "{count}");
}
