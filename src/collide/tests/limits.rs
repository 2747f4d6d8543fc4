//! Memory, nonsense numbers and the largest shapes.

use std::hint::black_box;

use glam::{DAffine2, DVec2, dvec2};

use super::{assert_gap, signed_gap};
use crate::collide::Verdict::{Overlapping, Separated, Touching};
use crate::collide::query::{body_distance, body_verdict};
use crate::geometry::samples::{Sample, for_seeds};
use crate::geometry::{Shape, unit_vector};

#[test]
fn an_untraced_query_allocates_nothing() {
    let allocations = |work: &dyn Fn()| allocation_counter::measure(work).count_total;
    assert_eq!(allocations(&|| drop(black_box(vec![1]))), 1);
    for_seeds(500, |dice| {
        let [a, b, c] = [dice.any(), dice.any(), dice.any()];
        let b = b
            .moved(a.placed().support(DVec2::X) - b.placed().support(-DVec2::X))
            .moved(dice.point(2.0) * dice.pick(&[0.0, 1.0]));
        let queries = || {
            black_box(signed_gap(&a, &b));
            black_box(body_verdict(&[a.placed(), c.placed()], &[b.placed()]));
            black_box(body_distance(&[a.placed(), c.placed()], &[b.placed()]));
        };
        // A concave polygon is split on first use, and keeps its pieces.
        for sample in [&a, &b, &c] {
            sample.placed().pieces();
        }
        assert_eq!(allocations(&queries), 0, "{a:?} {b:?}");
    });
}

#[test]
fn every_loop_ends_whatever_the_transform() {
    let odd = [0.0, 0.0, 0.0, 1e-300, 1e-160, 1e-9, 1e150, 1e300, f64::INFINITY, f64::NAN];
    for_seeds(500, |dice| {
        let [a, b] = [(); 2].map(|()| {
            let sample = dice.any();
            let mut numbers = sample.transform.to_cols_array();
            for _ in 0..dice.below(8) {
                numbers[dice.below(6)] = dice.pick(&odd) * dice.pick(&[1.0, -1.0]);
            }
            Sample { transform: DAffine2::from_cols_array(&numbers), ..sample }
        });
        // The answers mean nothing, but they must still agree with each other.
        signed_gap(&a, &b);
    });
}

#[test]
fn vertices_too_large_or_small_to_multiply_end_in_an_answer_or_a_refusal() {
    for_seeds(300, |dice| {
        let scale = dice.pick(&[1e-320, 1e-160, 1e-80, 1e80, 1e153, 1e160, 1e307]);
        let on_grid = dice.grid_polygon(6, 30);
        if let Ok(shape) = Shape::polygon(on_grid.vertices().iter().map(|&vertex| vertex * scale)) {
            signed_gap(&Sample { shape, transform: dice.transform() }, &dice.any());
        }
    });
}

#[test]
fn two_combs_of_a_thousand_vertices_mesh() {
    let teeth = (0..997).map(|i| [f64::from(i), f64::from(i % 2) * 20.0]);
    let comb = |back: f64| Sample::polygon(teeth.clone().chain([[996.0, back], [0.0, back]]));
    let (lower, upper) = (comb(-1.0), comb(21.0));
    assert_gap(&lower, &upper, (Touching, 0.0), 0.0);
    assert_gap(&lower, &upper.moved(dvec2(0.0, 1.0)), (Separated, 401f64.sqrt().recip()), 1e-12);
}

#[test]
fn two_round_polygons_of_a_thousand_vertices_get_their_depth() {
    let round = Sample::polygon((0..1000).map(|i| unit_vector(0.36 * f64::from(i)).into()));
    let answer = (Overlapping, -2.0 * unit_vector(0.18).x);
    assert_gap(&round, &round, answer, 1e-12);
}
