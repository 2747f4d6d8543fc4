use glam::{DVec2, dvec2};

use super::{
    POLYGONS_HIT, StepName, distinct_axes, edge_as_axis, normal_only_swaps, one_shapes_normals,
    shadow_end_inside, shadow_max_from_zero, skip_twins, verdict,
};
use crate::collide::Verdict;
use crate::geometry::Aabb;
use crate::geometry::samples::for_seeds;
use crate::taught::tests::awkward;
use crate::taught::{CodeLanguage, Listing, Named, Outcome, Silent};

fn verdict_on(a: &[DVec2], b: &[DVec2]) -> Verdict {
    let (is_hit, recording) = POLYGONS_HIT.record(None, |run, trace| run(a, b, trace));
    verdict(is_hit, &recording.steps)
}

fn square(min: [f64; 2], max: [f64; 2]) -> [DVec2; 4] {
    Aabb { min: min.into(), max: max.into() }.corners()
}

/// What the right code says, and what the mistake says.
fn answers(mistake: &str, a: &[DVec2], b: &[DVec2]) -> [bool; 2] {
    [None, Some(mistake)].map(|mistake| POLYGONS_HIT.with(mistake)(a, b, &mut Silent))
}

#[test]
fn it_agrees_with_the_general_query() {
    for_seeds(1500, |dice| {
        let (a, b) = awkward::polygons(dice);
        let found = verdict_on(&a.placed().corners(), &b.placed().corners());
        assert_eq!(found, a.placed().verdict(b.placed()), "{a:?} {b:?}");
    });
}

#[test]
fn long_slivers_pushed_into_a_touch_are_seen_to_touch() {
    for_seeds(2000, |dice| {
        let (a, b) = awkward::touching_slivers(dice);
        let found = verdict_on(&a.placed().corners(), &b.placed().corners());
        assert_eq!(found, Verdict::Touching, "{a:?} {b:?}");
    });
}

#[test]
fn a_twin_keeps_one_step_and_the_last_one_lights_the_return() {
    let (a, b) = (square([0.0, 0.0], [2.0, 2.0]), square([1.0, 1.0], [3.0, 3.0]));
    let (_, mut recording) = POLYGONS_HIT.record(None, |run, trace| run(&a, &b, trace));
    let twins = skip_twins(&mut recording, &[&a, &b]);
    assert_eq!(twins, [None, None, Some(0), Some(1), Some(0), Some(1), Some(0), Some(1)]);
    assert_eq!(distinct_axes(&a, &b), [(0, DVec2::NEG_Y), (1, DVec2::X)]);
    let names: Vec<StepName> = recording.steps.iter().map(Named::name).collect();
    assert_eq!(names[8..], [StepName::Axis; 6]);
    let listing = Listing::new(&POLYGONS_HIT.code, CodeLanguage::Python);
    let lit = listing.lit_by("Axis", Outcome::Ends);
    assert!(lit.iter().any(|&line| listing.lines[line].text.contains("return True")));
}

#[test]
fn a_wrong_or_missing_axis_gives_a_false_hit() {
    let diamond = [dvec2(1.5, 3.0), dvec2(3.0, 1.5), dvec2(4.5, 3.0), dvec2(3.0, 4.5)];
    let upright = square([0.0, 0.0], [2.0, 2.0]);
    assert_eq!(answers(one_shapes_normals::ID, &upright, &diamond), [false, true]);
    let a = [dvec2(0.0, 0.0), dvec2(4.0, 0.0), dvec2(0.0, 2.0)];
    let b = [dvec2(2.0, 1.5), dvec2(3.0, 1.5), dvec2(2.0, 3.0)];
    assert_eq!(answers(edge_as_axis::ID, &a, &b), [false, true]);
    assert_eq!(answers(normal_only_swaps::ID, &a, &b), [false, true]);
}

#[test]
fn looking_for_an_end_inside_misses_a_shadow_that_is_held() {
    let (small, large) = (square([1.0, 1.0], [2.0, 2.0]), square([0.0, 0.0], [4.0, 4.0]));
    assert_eq!(answers(shadow_end_inside::ID, &large, &small), [true, false]);
    assert_eq!(answers(shadow_end_inside::ID, &small, &large), [true, true]);
}

#[test]
fn a_maximum_that_starts_at_zero_hides_a_gap_below_zero() {
    let (a, b) = (square([-5.0, 1.0], [-4.0, 2.0]), square([-2.0, 1.0], [-1.0, 2.0]));
    assert_eq!(shadow_max_from_zero::shadow(&a, DVec2::X), (-5.0, 0.0));
    // A box has the opposite normal too, on which the same gap lies above zero.
    assert_eq!(answers(shadow_max_from_zero::ID, &a, &b), [false, false]);
    let a = [dvec2(-4.0, -2.0), dvec2(-4.0, 2.0), dvec2(-6.0, 0.0)];
    let b = [dvec2(-3.8, 0.0), dvec2(-2.0, -1.0), dvec2(-1.0, 1.0)];
    assert_eq!(answers(shadow_max_from_zero::ID, &a, &b), [false, true]);
}
