mod form;
#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;
mod verdicts;

use glam::{DVec2, dvec2};

pub use self::form::Form;
pub use self::listing::{Step, StepName};

algorithm! {
    pub static POINT_IN_TRIANGLE = point_in_triangle(
        point: DVec2, position: DVec2, degrees: f64, scale: DVec2, corners: &[DVec2]
    ) -> bool;
    example:
        dvec2(3.5, 4.0), dvec2(4.0, 3.0), 90.0, dvec2(2.0, 1.0),
        [dvec2(0.0, 0.0), dvec2(2.0, 0.0), dvec2(0.0, 2.0)];
    prints: "The point is in the triangle";
    cases: |random| {
        let corners = vec![dvec2(-2.0, -1.0), random.size() * dvec2(1.0, -0.2), dvec2(-1.0, 3.0)];
        (random.point(), random.point(), random.degrees(), random.scale(), corners)
    };
}

algorithm! {
    pub static POINT_IN_TRIANGLES = point_in_triangles(
        point: DVec2, position: DVec2, degrees: f64, scale: DVec2, triangles: &[Vec<DVec2>]
    ) -> bool;
    example:
        dvec2(4.5, 4.0), dvec2(4.0, 3.0), 90.0, dvec2(2.0, 1.0),
        [
            [dvec2(0.0, 0.0), dvec2(3.0, 0.0), dvec2(-1.0, 2.0)],
            [dvec2(0.0, 0.0), dvec2(-1.0, -2.0), dvec2(3.0, 0.0)],
        ];
    prints: "The point is in one of the triangles";
    cases: |random| {
        let tip = random.size();
        let halves = vec![vec![-tip, dvec2(3.0, -2.0), tip], vec![-tip, tip, dvec2(-2.0, 3.0)]];
        let (position, degrees, scale) = (random.point(), random.degrees(), random.scale());
        // The shape's origin is on the seam, where every language must still find a hit.
        let point = if random.below(4) == 0 { position } else { random.point() };
        (point, position, degrees, scale, halves)
    };
}

algorithm! {
    pub static POINT_IN_ELLIPSE = point_in_ellipse(
        point: DVec2, position: DVec2, degrees: f64, scale: DVec2, radius: f64
    ) -> bool;
    example: dvec2(4.0, 4.5), dvec2(4.0, 3.0), 90.0, dvec2(2.0, 1.0), 1.0;
    prints: "The point is in the ellipse";
    cases: |random| {
        (random.point(), random.point(), random.degrees(), random.scale(), random.between(0.5, 3.0))
    };
}

algorithm! {
    pub static UNDO_CIRCLE = undo_circle(
        centre: DVec2, radius: f64, position: DVec2, degrees: f64, scale: DVec2
    ) -> (DVec2, DVec2);
    example: dvec2(4.0, 7.0), 1.0, dvec2(4.0, 3.0), 90.0, dvec2(2.0, 1.0);
    prints: "In local coordinates, its centre and two radii";
    cases: |random| {
        (random.point(), random.between(0.5, 3.0), random.point(), random.degrees(), random.scale())
    };
}
