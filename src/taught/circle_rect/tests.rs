use super::*;
use crate::collide::Verdict::{self, Overlapping, Separated, Touching};
use crate::geometry::samples::{Dice, Sample};
use crate::geometry::{Aabb, Circle, Shape};
use crate::taught::Recording;
use crate::taught::tests::pairs::{between, disk, for_pairs, upright_box};

fn verdict_of((is_hit, run): (bool, Recording<Step>)) -> Verdict {
    let [.., Step::Compared { gap }] = run.steps[..] else { panic!("{run:?}") };
    Verdict::of(is_hit, gap)
}

fn verdict(mistake: Option<&str>, Circle { centre, radius }: Circle, rect: Aabb) -> Verdict {
    verdict_of(
        CIRCLE_HITS_BOX
            .record(mistake, |run, trace| run(centre, radius, rect.min, rect.max, trace)),
    )
}

/// Each case has a centre, the right verdict and the faulty one.
#[track_caller]
fn assert_faults(mistake: &str, rect: Aabb, radius: f64, cases: &[([f64; 2], Verdict, Verdict)]) {
    for &(centre, right, faulty) in cases {
        let circle = Circle { centre: centre.into(), radius };
        let verdicts = [None, Some(mistake)].map(|mistake| verdict(mistake, circle, rect));
        assert_eq!(verdicts, [right, faulty], "{centre:?}");
    }
}

#[test]
fn it_agrees_with_the_general_query() {
    for_pairs([disk, upright_box], |disk, rect, truth| {
        let (disk, rect) = (disk.placed().as_circle().unwrap(), rect.placed().bounds());
        assert_eq!(verdict(None, disk, rect), truth, "{disk:?} {rect:?}");
    });
}

#[test]
fn it_agrees_on_a_turned_box() {
    let turned = |dice: &mut Dice| Sample::new(upright_box(dice).shape, dice.rigid_pose(2.0));
    for_pairs([disk, turned], |disk, rect, truth| {
        let Shape::Rect { size } = rect.shape else { unreachable!() };
        let Aabb { min, max } = Aabb::centred(rect.placed().origin(), size);
        let degrees = rect.transform.x_axis.to_angle().to_degrees();
        let Circle { centre, radius } = disk.placed().as_circle().unwrap();
        let run = CIRCLE_HITS_TURNED_BOX
            .record(None, |run, trace| run(centre, radius, min, max, degrees, trace));
        assert_eq!(verdict_of(run), truth, "{disk:?} {rect:?}");
    });
}

#[test]
fn a_circle_that_reaches_a_corner_on_paper_touches() {
    let circle = Circle { centre: dvec2(1.1, 0.7), radius: 0.5 };
    assert_eq!(verdict(None, circle, between([0.0, 0.0], [0.1 + 0.7, 0.1 + 0.2])), Touching);
}

#[test]
fn starting_at_the_origin_misses_edges_and_the_inside() {
    let cases = [
        ([90.0, 150.0], Overlapping, Separated),
        ([150.0, 150.0], Overlapping, Separated),
        ([90.0, 90.0], Overlapping, Overlapping),
    ];
    assert_faults(starts_at_origin::ID, between([100.0; 2], [200.0; 2]), 20.0, &cases);
}

#[test]
fn a_circle_taken_as_its_box_hits_falsely_at_a_corner() {
    let cases = [([83.0, 83.0], Separated, Overlapping), ([79.0, 150.0], Separated, Separated)];
    assert_faults(circle_as_box::ID, between([100.0; 2], [200.0; 2]), 20.0, &cases);
}

#[test]
fn without_its_radius_a_circle_hits_only_with_its_centre() {
    let cases = [([0.0, 3.5], Overlapping, Separated), ([0.0, 0.0], Overlapping, Overlapping)];
    assert_faults(radius_forgotten::ID, between([-3.0; 2], [3.0; 2]), 1.0, &cases);
}

#[test]
fn measuring_to_the_outline_misses_a_circle_wholly_inside() {
    let cases = [
        ([0.0, 0.0], Overlapping, Separated),
        ([0.0, 2.5], Overlapping, Overlapping),
        ([0.0, 3.5], Overlapping, Overlapping),
        ([3.8, 3.8], Separated, Separated),
    ];
    assert_faults(to_the_outline::ID, between([-3.0; 2], [3.0; 2]), 1.0, &cases);
}

#[test]
fn measuring_to_the_corners_misses_edges_and_the_inside() {
    let cases = [
        ([0.0, 0.0], Overlapping, Separated),
        ([0.0, 3.5], Overlapping, Separated),
        ([-3.5, 3.5], Overlapping, Overlapping),
    ];
    assert_faults(to_the_corners::ID, between([-3.0; 2], [3.0; 2]), 1.0, &cases);
}
