use super::*;
use crate::collide::Verdict::{self, Overlapping, Separated, Touching};
use crate::collide::tests::signed_gap;
use crate::geometry::samples::for_seeds;
use crate::taught::tests::pairs::{between, for_pairs, upright_box};

fn verdict(mistake: Option<&str>, a: Aabb, b: Aabb) -> Verdict {
    let (is_hit, run) =
        BOXES_HIT.record(mistake, |run, trace| run(a.min, a.max, b.min, b.max, trace));
    Verdict::of(is_hit, widest_gap(&run))
}

fn on_screen(mistake: Option<&str>, a: Rect, b: Rect) -> Verdict {
    let (is_hit, run) = RECTS_HIT.record(mistake, |run, trace| run(a, b, trace));
    Verdict::of(is_hit, widest_gap(&run))
}

#[test]
fn both_forms_agree_with_the_general_query() {
    for_pairs([upright_box, upright_box], |a, b, truth| {
        let (a, b) = (a.placed().bounds(), b.placed().bounds());
        assert_eq!(verdict(None, a, b), truth, "{a:?} {b:?}");
        assert_eq!(on_screen(None, a.into(), b.into()), truth, "{a:?} {b:?}");
    });
}

#[test]
fn bounding_boxes_never_miss_a_hit() {
    for_seeds(2000, |dice| {
        let (a, b) = (dice.any(), dice.any());
        let boxes = verdict(None, a.placed().bounds(), b.placed().bounds());
        assert!(boxes.is_collision() || signed_gap(&a, &b).0 == Separated, "{a:?} {b:?}");
    });
}

/// So rounding alone never wins a hunt.
#[test]
fn corners_that_meet_on_paper_touch_even_for_faulty_code() {
    let (a, b) = (between([0.0, 0.0], [0.1 + 0.7, 0.1 + 0.7]), between([0.8, 0.8], [1.0, 1.0]));
    assert_eq!(verdict(None, a, b), Touching);
    for mistake in BOXES_HIT.code.mistakes {
        assert!(verdict(Some(mistake.id), a, b).is_collision(), "{}", mistake.id);
    }
}

#[test]
fn a_corner_read_as_a_centre_shows_only_with_different_sizes() {
    let square = |x: f64, size: f64| Rect { x, y: x, width: size, height: size };
    let large = square(0.0, 100.0);
    for (other, right, faulty) in [
        (square(80.0, 20.0), Overlapping, Separated),
        (square(-40.0, 20.0), Separated, Overlapping),
        (square(80.0, 100.0), Overlapping, Overlapping),
        (square(-110.0, 100.0), Separated, Separated),
    ] {
        assert_eq!(on_screen(None, large, other), right);
        assert_eq!(on_screen(Some(corner_as_centre::ID), large, other), faulty);
    }
}

#[test]
fn looking_for_corners_misses_a_cross() {
    let (wide, tall) = (between([-3.0, -1.0], [3.0, 1.0]), between([-1.0, -3.0], [1.0, 3.0]));
    assert_eq!(verdict(None, wide, tall), Overlapping);
    assert_eq!(verdict(Some(corners_only::ID), wide, tall), Separated);
    assert_eq!(verdict(Some(corners_only::ID), wide, between([2.0, 0.0], [4.0, 4.0])), Overlapping);
}

#[test]
fn or_for_and_hits_whatever_is_level_with_the_box() {
    let a = between([0.0, 0.0], [1.0, 1.0]);
    for ([x, y], faulty) in
        [([5.0, 0.0], Overlapping), ([0.0, 5.0], Overlapping), ([5.0, 5.0], Separated)]
    {
        let b = between([x, y], [x + 1.0, y + 1.0]);
        assert_eq!(verdict(None, a, b), Separated);
        assert_eq!(verdict(Some(or_for_and::ID), a, b), faulty);
    }
}

#[test]
fn looking_for_an_end_misses_a_shadow_that_covers_the_other() {
    let (small, large) = (between([1.0, 1.0], [2.0, 2.0]), between([0.0, 0.0], [4.0, 4.0]));
    for (a, b, faulty) in [
        (small, large, Separated),
        (large, small, Overlapping),
        (small, between([0.0, 1.5], [4.0, 4.0]), Separated),
        (between([0.0, 0.0], [2.0, 2.0]), between([1.0, 0.0], [3.0, 2.0]), Overlapping),
    ] {
        assert_eq!(verdict(None, a, b), Overlapping);
        assert_eq!(verdict(Some(end_inside::ID), a, b), faulty);
    }
}
