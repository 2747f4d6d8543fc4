//! The side of a concave shape that the light reaches.

use glam::DVec2;

use crate::geometry::edges_of;

/// The parts of an outline that light along `down` meets first, in order across the beam.
pub fn lit_edges(outline: &[DVec2], down: DVec2) -> Vec<[DVec2; 2]> {
    let across = |point: DVec2| down.perp_dot(point);
    let mut cuts: Vec<f64> = outline.iter().map(|&corner| across(corner)).collect();
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    // Edges do not cross, so between two corners the same one is on top all the way.
    let topmost = |cut: &[f64]| {
        let spanning = edges_of(outline).filter(|&[from, to]| {
            across(from).min(across(to)) <= cut[0] && across(from).max(across(to)) >= cut[1]
        });
        let parts = spanning.map(|[from, to]| {
            [cut[0], cut[1]]
                .map(|at| from.lerp(to, (at - across(from)) / (across(to) - across(from))))
        });
        parts.min_by(|one, other| {
            (one[0] + one[1]).dot(down).total_cmp(&(other[0] + other[1]).dot(down))
        })
    };
    cuts.windows(2).filter_map(topmost).collect()
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;

    #[test]
    fn light_reaches_into_a_notch_only_from_its_open_side() {
        let notched = [(0.0, 0.0), (4.0, 0.0), (4.0, 4.0), (2.0, 1.0), (0.0, 4.0)].map(DVec2::from);
        let from_above = [[dvec2(0.0, 4.0), dvec2(2.0, 1.0)], [dvec2(2.0, 1.0), dvec2(4.0, 4.0)]];
        assert_eq!(lit_edges(&notched, -DVec2::Y), from_above);
        assert!(lit_edges(&notched, DVec2::X).as_flattened().iter().all(|end| end.x == 0.0));
    }
}
