use glam::{DVec2, dvec2};

use super::{assert_gap, signed_gap};
use crate::collide::Verdict::{self, Overlapping, Separated, Touching};
use crate::collide::query::{body_distance, body_verdict};
use crate::geometry::samples::{Dice, Sample, for_seeds};
use crate::geometry::{Placed, Polygon, Pose, Shape, edges_of, exact, nearest_on_segment};

fn point(at: DVec2) -> Sample {
    Sample::new(Shape::Point, Pose::at(at))
}

fn between_outlines(a: &[DVec2], b: &[DVec2]) -> f64 {
    let one_way = |points: &[DVec2], outline: &[DVec2]| {
        edges_of(outline)
            .flat_map(|[p, q]| points.iter().map(move |&v| nearest_on_segment(p, q, v).distance(v)))
            .fold(f64::INFINITY, f64::min)
    };
    one_way(a, b).min(one_way(b, a))
}

/// Checks the answer as it stands, and again once rounded by a turn far from the origin.
fn assert_anywhere(dice: &mut Dice, a: &Sample, b: &Sample, verdict: Verdict) {
    let apart = between_outlines(&a.placed().vertices(), &b.placed().vertices());
    let answer = (verdict, if verdict == Separated { apart } else { 0.0 });
    let motion = dice.rigid_pose(1e6).scaled(dvec2(dice.pick(&[1.0, -1.0]), 1.0)).matrix();
    assert_gap(a, b, answer, 1e-12);
    assert_gap(&b.then(motion), &a.then(motion), answer, 1e-8);
    assert_gap(&baked(&a.then(motion)), &baked(&b.then(motion)), answer, 1e-8);
}

/// With the transform worked into the vertices, so that straight ones are no longer quite straight.
fn baked(sample: &Sample) -> Sample {
    Polygon::new(sample.placed().vertices()).map_or_else(|_| sample.clone(), unmoved)
}

fn concave_grid_polygon(dice: &mut Dice) -> Polygon {
    std::iter::repeat_with(|| dice.grid_polygon(7, 25)).find(|shape| !shape.is_convex()).unwrap()
}

fn unmoved(polygon: Polygon) -> Sample {
    Sample::new(Shape::Polygon(polygon), Pose::default())
}

#[test]
fn a_point_is_in_on_or_off_a_grid_polygon_whatever_its_seams() {
    for_seeds(60, |dice| {
        let sample = unmoved(concave_grid_polygon(dice));
        let outline = exact::whole(&sample.placed().vertices());
        for at in (0..49).map(|cell| glam::i64vec2(cell % 7, cell / 7)) {
            let on_outline = exact::edges(&outline).any(|edge| exact::lies_on(edge, at));
            let otherwise = if exact::encloses(&outline, at) { Overlapping } else { Separated };
            let verdict = if on_outline { Touching } else { otherwise };
            assert_anywhere(dice, &sample, &point(at.as_dvec2()), verdict);
        }
    });
}

#[test]
fn concave_grid_polygons_agree_with_integer_arithmetic() {
    let mut touches = 0;
    for_seeds(400, |dice| {
        let (a, b, offset) =
            (concave_grid_polygon(dice), concave_grid_polygon(dice), dice.grid_point(7));
        let mut deepest = f64::NEG_INFINITY;
        for (p, q) in a.triangles().iter().flat_map(|p| b.triangles().iter().map(move |q| (p, q))) {
            let q = q.map(|corner| corner + offset);
            deepest = deepest.max(exact::depth(&exact::whole(p), &exact::whole(&q)));
        }
        touches += u32::from(deepest == 0.0);
        let verdict = super::verdict_by_sign(-deepest);
        assert_anywhere(dice, &unmoved(a), &unmoved(b).moved(offset), verdict);
    });
    assert!(touches > 20, "{touches}");
}

#[test]
fn a_concave_shape_is_as_far_as_its_nearest_triangle() {
    for_seeds(200, |dice| {
        let (star, other) =
            (Sample { shape: dice.star(20), transform: dice.transform() }, dice.convex());
        let Shape::Polygon(polygon) = &star.shape else { unreachable!() };
        let to_triangle = |corners: &[DVec2; 3]| {
            signed_gap(&Sample { shape: Shape::polygon(*corners).unwrap(), ..star }, &other).1
        };
        let gap = polygon.triangles().iter().map(to_triangle).fold(f64::INFINITY, f64::min);
        assert_gap(&star, &other, (Verdict::from_gap(gap), gap.max(0.0)), 1e-12);
    });
}

#[test]
fn a_needle_that_enters_along_a_seam_overlaps() {
    let dart = Sample::polygon([[0.0, 0.0], [-1.0, 2.0], [3.0, 0.0], [-1.0, -2.0]]);
    let needle = Sample::polygon([[0.0, 0.0], [-1.0, 1e-4], [-1.0, -1e-4]]);
    assert_gap(&dart, &needle, (Touching, 0.0), 0.0);
    assert_gap(&dart, &needle.moved(dvec2(1e-6, 0.0)), (Overlapping, 0.0), 0.0);
}

#[test]
fn the_bottom_of_a_narrow_notch_is_outline() {
    let notched = [[0.0, 0.0], [9.0, 1e-4], [9.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [9.0, -1e-4]];
    assert_gap(&Sample::polygon(notched), &point(DVec2::ZERO), (Touching, 0.0), 0.0);
}

fn placed(parts: &[Sample]) -> Vec<Placed<'_>> {
    parts.iter().map(Sample::placed).collect()
}

#[test]
fn seams_between_parts_are_invisible() {
    for_seeds(100, |dice| {
        let motion = dice.rigid_pose(1e6).matrix();
        let tile = |at: [f64; 2]| {
            Sample::new(Shape::rect(DVec2::splat(0.2)).unwrap(), Pose::at(at.into())).then(motion)
        };
        let tiles = [[0.1, 0.1], [0.3, 0.1], [0.1, 0.3], [0.3, 0.3]].map(tile);
        for (count, at, verdict) in [
            (2, [0.2, 0.1], Overlapping),
            (2, [0.2, 0.0], Touching),
            (3, [0.2, 0.2], Touching),
            (4, [0.2, 0.2], Overlapping),
            (4, [0.2, 1e-6], Overlapping),
            (4, [0.2, -1e-6], Separated),
        ] {
            let (body, probe) = (placed(&tiles[..count]), point(at.into()).then(motion));
            assert_eq!(body_verdict(&body, &[probe.placed()]), verdict, "{count} {at:?}");
            assert_eq!(body_verdict(&[probe.placed()], &body), verdict, "{count} {at:?}");
        }
    });
}

#[test]
fn bodies_tell_their_distance() {
    let disk = |x: f64| Sample::new(Shape::circle(1.0).unwrap(), Pose::at(dvec2(x, 0.0)));
    let (pair, far, near) =
        ([disk(0.0), disk(2.0)], [disk(9.0), disk(7.0)], [disk(9.0), disk(3.0)]);
    assert_eq!(body_distance(&placed(&pair), &placed(&far)), 3.0);
    assert_eq!(body_distance(&placed(&pair), &placed(&near)), 0.0);
    // Where two disks rest against each other, there is no seam.
    assert_eq!(body_verdict(&placed(&pair), &[point(DVec2::X).placed()]), Touching);
}
