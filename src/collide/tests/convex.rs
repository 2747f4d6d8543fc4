use glam::{DAffine2, DVec2, dvec2};

use super::{assert_gap, signed_gap, verdict_by_sign};
use crate::collide::Verdict::{Overlapping, Separated, Touching};
use crate::geometry::samples::{Dice, Sample, for_seeds};
use crate::geometry::{Pose, Shape, exact, unit_vector};

#[test]
fn grid_polygons_agree_with_integer_arithmetic() {
    let mut touches = 0;
    for_seeds(3000, |dice| {
        let (a, b) = (dice.convex_grid_polygon(), dice.convex_grid_polygon());
        let [whole_a, whole_b] = [&a, &b].map(|sample| exact::whole(&sample.placed().corners()));
        let depth = exact::depth(&whole_a, &whole_b);
        let (verdict, gap) = signed_gap(&a, &b);
        assert_eq!(verdict, verdict_by_sign(-depth), "{a:?} {b:?}");
        assert!(verdict == Separated || (gap + depth).abs() < 1e-12, "{a:?} {b:?}");
        touches += u32::from(verdict == Touching);
        // Turning rounds every coordinate, and the touches must survive it.
        let motion = dice.rigid_pose(1e6).matrix();
        assert_gap(&a.then(motion), &b.then(motion), (verdict, gap), 1e-8);
    });
    assert!(touches > 200, "{touches}");
}

#[test]
fn neither_order_nor_rigid_motion_changes_an_answer() {
    for_seeds(1000, |dice| {
        let (a, b) = (dice.any(), dice.any());
        let answer = signed_gap(&a, &b);
        assert_gap(&b, &a, answer, 1e-12);
        let motion = dice.rigid_pose(1e6).scaled(dvec2(dice.pick(&[1.0, -1.0]), 1.0)).matrix();
        assert_gap(&a.then(motion), &b.then(motion), answer, 1e-8);
    });
}

/// Small or huge, plump or thin, near the origin or a million from it.
fn extreme_pair(dice: &mut Dice) -> [Sample; 2] {
    let distance = dice.pick(&[0.0, 1e3, 9e5]);
    let place = dice.direction() * distance;
    [(); 2].map(|()| {
        let scale = dvec2(1.0, dice.pick(&[1.0, 1.0, 1e-3])) * dice.pick(&[0.1, 1.0, 1e2, 1e5]);
        dice.convex().then(dice.rigid_pose(0.0).scaled(scale).matrix()).moved(place)
    })
}

#[test]
fn a_touch_on_paper_is_touching_and_a_millionth_is_a_gap() {
    for_seeds(1500, |dice| {
        let ([a, b], axis) = (extreme_pair(dice), dice.direction());
        let b = b.moved(a.placed().support(axis) - b.placed().support(-axis));
        assert_gap(&a, &b, (Touching, 0.0), 0.0);
        assert_gap(&a, &b.moved(axis * 1e-6), (Separated, 1e-6), 1e-8);
    });
}

#[test]
fn the_push_ends_in_a_touch_and_a_millionth_less_is_an_overlap() {
    for_seeds(2000, |dice| {
        let [a, b] = extreme_pair(dice);
        if let Some(push) = a.placed().contact(b.placed()).mtv.filter(|mtv| mtv.length() > 1e-6) {
            assert_gap(&a.moved(push), &b, (Touching, 0.0), 0.0);
            assert_gap(&a.moved(push - push.normalize() * 1e-6), &b, (Overlapping, -1e-6), 1e-8);
        }
    });
}

#[test]
fn sharp_spikes_tip_to_tip_keep_their_gap() {
    for_seeds(300, |dice| {
        let width = dice.pick(&[1e-2, 1e-4, 1e-7]);
        let spike = Sample::polygon([[0.0, 0.0], [-1.0, width], [-1.0, -width]]);
        let facing = spike.then(Pose::default().turned(180.0).matrix());
        let motion = dice.rigid_pose(1e6).matrix();
        for other in [facing, Sample::new(Shape::Point, Pose::default())] {
            let apart = other.moved(dvec2(1e-6, 0.0));
            assert_gap(&spike.then(motion), &other.then(motion), (Touching, 0.0), 0.0);
            assert_gap(&spike.then(motion), &apart.then(motion), (Separated, 1e-6), 1e-9);
        }
    });
}

/// Tries axes all the way round, and homes in on each that beats its neighbours.
fn widest_gap_by_scanning(a: &Sample, b: &Sample) -> f64 {
    let gap = |degrees: f64| {
        let axis = unit_vector(degrees);
        (b.placed().support(-axis) - a.placed().support(axis)).dot(axis)
    };
    let gaps: Vec<f64> = (0..1442).map(|step| gap(f64::from(step) / 4.0)).collect();
    let peaks = (1..1441).filter(|&i| gaps[i] >= gaps[i - 1] && gaps[i] >= gaps[i + 1]);
    let climb = |peak: usize| {
        let (mut low, mut high) = ((peak - 1) as f64 / 4.0, (peak + 1) as f64 / 4.0);
        for _ in 0..60 {
            let third = (high - low) / 3.0;
            if gap(low + third) < gap(high - third) { low += third } else { high -= third }
        }
        gap(low)
    };
    peaks.map(climb).fold(f64::NEG_INFINITY, f64::max)
}

fn ellipse(semi_axes: DVec2, pose: Pose) -> Sample {
    Sample::new(Shape::circle(1.0).unwrap(), pose.scaled(semi_axes))
}

#[test]
fn ellipses_agree_with_a_scan_of_all_axes() {
    for_seeds(300, |dice| {
        let a = Sample { shape: Shape::circle(1.0).unwrap(), transform: dice.transform() };
        let b = dice.convex();
        let gap = widest_gap_by_scanning(&a, &b);
        assert_gap(&a, &b, (verdict_by_sign(gap), gap), 1e-9);
    });
}

#[test]
fn nearly_round_and_nearly_concentric_ellipses_get_their_depth() {
    for_seeds(100, |dice| {
        let size = dice.pick(&[1.0, 1e3, 1e5]);
        let [a, b] = [(); 2].map(|()| {
            let [oval, off] = [(); 2].map(|()| 10f64.powf(dice.between(-11.0, -1.0)) * size);
            let off = off * dice.pick(&[0.0, 1.0]);
            ellipse(dvec2(size + oval, size), dice.rigid_pose(off))
        });
        assert_gap(&a, &b, (Overlapping, widest_gap_by_scanning(&a, &b)), 1e-8);
    });
}

#[test]
fn concentric_ellipses_part_along_their_short_axes() {
    for long in [1.000_000_001, 1.000_01, 1.1, 1e6] {
        let a = ellipse(dvec2(long, 1.0), Pose::at(dvec2(5.0, 5.0)).turned(33.0));
        assert_gap(&a, &a, (Overlapping, -2.0), 1e-8);
        let centre = Sample { shape: Shape::Point, transform: a.transform };
        assert_gap(&a, &centre, (Overlapping, -1.0), 1e-8);
        let spun = Sample { transform: a.transform * DAffine2::from_angle(1.0), ..a.clone() };
        assert_gap(&a, &spun, (Overlapping, -2.0), 1e-8);
    }
}
