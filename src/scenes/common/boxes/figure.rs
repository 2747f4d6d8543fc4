//! The figure of four comparisons: shadows on x and y, with two edges lit at each step.

use glam::DVec2;

use super::{AXES, Comparison, Comparisons, Edge};
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::{Aabb, Interval};
use crate::words::{Rich, Role};

const LANES: [Lane; 2] = [Lane::Near, Lane::Far];

impl Comparisons {
    /// Everything but the shapes. The axes keep clear of the boxes and of `also`.
    pub fn draw(&self, context: SceneContext<'_>, moment: Moment, also: Aabb, sketch: &mut Sketch) {
        let all = self.boxes.into_iter().fold(also, Aabb::union);
        let axes = DVec2::AXES
            .map(|direction| Axis::beside_points(sketch, direction, &[all.min, all.max]));
        for comparison in self.all() {
            let shown = moment.reached(comparison.step) - moment.reached(comparison.step + 1);
            if shown > 0.0 {
                let axis = &axes[comparison.axis];
                sketch
                    .faded(shown, |sketch| self.draw_comparison(context, comparison, axis, sketch));
            }
        }
        // The light moves from x to y with the comparisons.
        let on_y = moment.reached(self.all().take_while(|comparison| comparison.axis == 0).count());
        for (index, (axis, lit)) in axes.iter().zip([1.0 - on_y, on_y]).enumerate() {
            sketch.faded(lit, |sketch| axis.light(sketch));
            axis.draw_strip(sketch, context.words, AXES[index]);
            for (which, lane) in LANES.into_iter().enumerate() {
                let Aabb { min, max } = self.boxes[which];
                let level = min.dot(axis.down).max(max.dot(axis.down));
                let ends = [min, max].map(|end| axis.direction * end[index] + axis.down * level);
                sketch.faded(0.6 + 0.4 * lit, |sketch| {
                    axis.shadow_between(sketch, ends, context.roles()[which], lane, 1.0)
                });
            }
        }
    }

    fn draw_comparison(
        &self,
        context: SceneContext<'_>,
        comparison: Comparison,
        axis: &Axis,
        sketch: &mut Sketch,
    ) {
        let (words, verdict) = (context.words, comparison.verdict());
        let stretch = Interval::around(comparison.edges.map(|edge| edge.position));
        axis.measure(
            sketch,
            stretch,
            verdict.into(),
            comparison.result(words),
            ("comparison", comparison.step).into(),
        );
        for edge in comparison.edges {
            let (role, ends) = (context.roles()[edge.owner], self.ends_of(edge));
            sketch.line(ends).role(role).size(6.5).layer(Layer::Accent).tag(edge.tag());
            sketch.line([ends[0], axis.at(edge.position)]).role(role).size(2.0).tag(edge.tag());
            // Each number stands outside the bracket, clear of the result.
            let outwards =
                axis.direction * if edge.is_max == comparison.holds() { 1.0 } else { -1.0 };
            let half_result = [52.0, 10.0][edge.axis] * sketch.point;
            let aside = (half_result - stretch.length() / 2.0).max(0.0);
            let at = axis.lowered(10.0).at(edge.position) + outwards * aside;
            sketch
                .label(at, outwards + axis.down * 0.6, words.number(edge.position))
                .role(role)
                .tag(edge.tag());
        }
    }

    fn ends_of(&self, edge: Edge) -> [DVec2; 2] {
        let Aabb { min, max } = self.boxes[edge.owner];
        [min, max].map(|mut end| {
            end[edge.axis] = edge.position;
            end
        })
    }

    /// The box round each shape that is not one itself.
    pub fn draw_fitted_boxes(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        for which in (0..2).filter(|&which| !context.placed()[which].fills_its_bounds()) {
            let (corners, role) = (self.boxes[which].corners(), context.roles()[which]);
            sketch.fill(corners).role(Role::Paper).layer(Layer::Shade);
            sketch.fill(corners).role(role).fade(0.07).layer(Layer::Shadow);
            sketch.outline(corners).role(role).size(1.8).dashed().layer(Layer::Outline);
        }
    }
}

/// A dot on the min or the max corner of a box, with its label outside.
pub fn draw_corner(
    sketch: &mut Sketch,
    aabb: Aabb,
    is_max: bool,
    text: Rich,
    role: Role,
    tag: &str,
) {
    let (at, outwards) = if is_max { (aabb.max, DVec2::ONE) } else { (aabb.min, -DVec2::ONE) };
    sketch.dot(at).role(role).size(4.5).hollow().layer(Layer::Handle).tag(tag);
    sketch.label(at, outwards, text).role(role).size(13.0).style(LabelStyle::Note).tag(tag);
}
