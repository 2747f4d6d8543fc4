use glam::{DVec2, dvec2};

use super::{PUSH_OUT, Step, contact, long_axis, shared_length, unsigned_push};
use crate::collide::{Contact, Verdict};
use crate::geometry::Aabb;
use crate::geometry::samples::{Sample, for_seeds};
use crate::taught::Silent;
use crate::taught::tests::awkward;

/// On every axis the two shadows share a centre, so neither way out is the shorter.
pub fn boxes_with_one_centre(width: usize) -> (Vec<DVec2>, Vec<DVec2>) {
    let corners = |size: DVec2| Aabb::centred(dvec2(1.0, -2.0), size).corners().to_vec();
    (corners(dvec2(1.0 + width as f64, 2.0)), corners(DVec2::splat(4.0)))
}

fn contact_of(a: &Sample, b: &Sample) -> Contact {
    let [a, b] = [a, b].map(|sample| sample.placed().corners());
    let (push, recording) = PUSH_OUT.record(None, |run, trace| run(&a, &b, trace));
    contact(push, &recording.steps)
}

/// Where several pushes are equally short, any of them will do.
#[test]
fn it_agrees_with_the_general_query() {
    for_seeds(1500, |dice| {
        let (a, b) = awkward::polygons(dice);
        let (found, truth) = (contact_of(&a, &b), a.placed().contact(b.placed()));
        assert_eq!(found.verdict, truth.verdict, "{a:?} {b:?}");
        let [push, shortest] = [found, truth].map(|contact| contact.mtv.unwrap_or_default());
        assert!((push.length() - shortest.length()).abs() < 1e-7, "{push}: {a:?} {b:?}");
        if found.mtv.is_some() {
            let moved = a.moved(push);
            let depth = moved.placed().contact(b.placed()).mtv.map_or(0.0, DVec2::length);
            assert!(depth + moved.placed().distance(b.placed()) < 1e-7, "{push}: {a:?} {b:?}");
        }
    });
}

#[test]
fn long_slivers_pushed_into_a_touch_are_seen_to_touch() {
    for_seeds(2000, |dice| {
        let (a, b) = awkward::touching_slivers(dice);
        assert_eq!(contact_of(&a, &b).verdict, Verdict::Touching, "{a:?} {b:?}");
    });
}

#[test]
fn shapes_with_one_centre_are_pushed_forward_on_the_first_of_the_best_axes() {
    let push = |width: usize| {
        let (a, b) = boxes_with_one_centre(width);
        PUSH_OUT.with(None)(&a, &b, &mut Silent).unwrap()
    };
    assert_eq!([0, 1, 2].map(push), [dvec2(2.5, 0.0), dvec2(0.0, -3.0), dvec2(0.0, -3.0)]);
}

#[test]
fn rounding_does_not_break_a_tie() {
    for_seeds(200, |dice| {
        let turn = dice.direction();
        let square = Aabb::centred(DVec2::ZERO, DVec2::ONE).corners().map(|at| turn.rotate(at));
        let (_, run) = PUSH_OUT.record(None, |run, trace| run(&square, &square, trace));
        let best = run.steps.iter().filter(|step| matches!(step, Step::Push { is_best: true, .. }));
        assert_eq!(best.count(), 1);
    });
}

#[test]
fn each_faulty_push_goes_wrong_in_its_own_case() {
    let large = Aabb::centred(DVec2::ZERO, dvec2(6.0, 5.0)).corners();
    let pushes = |x: f64, size: f64| {
        let small = Aabb::centred(dvec2(x, 0.0), DVec2::splat(size)).corners();
        [None, Some(unsigned_push::ID), Some(shared_length::ID), Some(long_axis::ID)]
            .map(|mistake| PUSH_OUT.with(mistake)(&small, &large, &mut Silent).unwrap().to_array())
    };
    assert_eq!(pushes(3.0, 1.0), [[0.5, 0.0]; 4]);
    assert_eq!(pushes(-3.0, 1.0), [[-0.5, 0.0], [0.5, 0.0], [-0.5, 0.0], [-0.5, 0.0]]);
    assert_eq!(pushes(1.5, 1.0), [[2.0, 0.0], [2.0, 0.0], [0.0, -1.0], [2.0, 0.0]]);
    assert_eq!(pushes(3.0, 2.0), [[1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [4.0, 0.0]]);
}

#[test]
fn it_ends_whatever_the_transform() {
    for_seeds(500, |dice| {
        let [a, b] = awkward::nonsense(dice);
        contact_of(&a, &b);
    });
}
