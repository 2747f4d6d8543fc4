//! The test itself, in the pane of the shape's own coordinates.

use glam::DVec2;

use super::wording::{corner_names, side_name};
use super::{AnyShape, edge_of};
use crate::collide::Verdict;
use crate::explain::{Moment, SceneContext};
use crate::figure::{LabelStyle, Layer, Sketch, clip};
use crate::geometry::{Aabb, edges_of};
use crate::taught::any_shape::{Form, Step};
use crate::words::Role;

/// A triangle gets its number if a circle of this radius, in screen points, fits inside.
const ROOM_FOR_NUMBER: f64 = 8.0;

impl AnyShape {
    /// What the test knows of the shape: its corners, its seams or its radius.
    pub(super) fn draw_form(&self, sketch: &mut Sketch, context: SceneContext<'_>) {
        let role = context.roles()[0];
        match &self.form {
            Form::Triangle(corners) => {
                for (&corner, name) in corners.iter().zip(corner_names(context)) {
                    sketch.dot(corner).role(role);
                    sketch.label(corner, corner - middle_of(*corners), name).role(role).size(16.0);
                }
            }
            Form::Triangles(polygon) => {
                for triangle in polygon.triangles() {
                    sketch.outline(*triangle).role(role).size(1.0).fade(0.4).layer(Layer::Outline);
                }
            }
            Form::Disk(radius) => {
                let text = rich!["r = ", context.words.number(*radius)];
                sketch
                    .label(DVec2::X * *radius / 2.0, -DVec2::Y * self.local.y.signum(), text)
                    .role(role)
                    .size(13.0)
                    .tag("radius");
            }
        }
    }

    pub(super) fn draw_test(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        for (index, &step) in self.recording.steps.iter().enumerate().take(moment.step + 1) {
            let (shown, lit) =
                (moment.reached(index), moment.reached(index) - moment.reached(index + 1));
            match (step, &self.form) {
                (Step::Side(_, side), Form::Triangle(corners)) => {
                    let ([from, to], tag) = (edge_of(*corners, index), ("side", index));
                    let label = sketch.label(
                        from.midpoint(to),
                        -(to - from).perp(),
                        side_name(context.words, side),
                    );
                    label.role(side).style(LabelStyle::Pill).size(12.0).fade(shown).tag(tag);
                    sketch.faded(lit, |sketch| {
                        self.draw_side([from, to], index, context.roles()[1], sketch)
                    });
                }
                (Step::Triangle(verdict), Form::Triangles(polygon)) => {
                    draw_triangle(
                        polygon.triangles()[index - 1],
                        index,
                        verdict,
                        [shown, lit],
                        sketch,
                    );
                }
                (Step::Distance(distance), _) => sketch.faded(shown, |sketch| {
                    sketch.line([DVec2::ZERO, self.local * shown]).size(2.5).tag("distance");
                    let text = rich!["d = ", context.words.number(distance)];
                    sketch
                        .label(
                            self.local / 2.0,
                            self.local.perp() * (self.local.x * self.local.y).signum(),
                            text,
                        )
                        .tag("distance");
                }),
                (Step::Compared { gap }, _) => {
                    let rim = self.local - self.local.normalize_or(DVec2::X) * gap;
                    sketch
                        .line([self.local, rim])
                        .role(self.verdict)
                        .size(5.0)
                        .fade(shown)
                        .tag("gap");
                }
                _ => {}
            }
        }
    }

    /// An edge's line, its inner side, and the two vectors of the cross product.
    fn draw_side(&self, [from, to]: [DVec2; 2], step: usize, of_point: Role, sketch: &mut Sketch) {
        let (outwards, view) = (-(to - from).perp(), Aabb::grown(sketch.view, 20.0 * sketch.point));
        let inner_side = clip::half_plane(&view.corners(), outwards, outwards.dot(from));
        sketch.fill(inner_side).role(Role::Light).fade(0.16).layer(Layer::Shadow).unframed();
        sketch.rule(from, to - from).size(1.0).dashed();
        sketch.arrow(from, to).size(3.0).tag(("side", step));
        sketch.arrow(from, self.local).role(of_point).tag("local");
    }
}

fn middle_of(corners: [DVec2; 3]) -> DVec2 {
    corners.into_iter().sum::<DVec2>() / 3.0
}

/// A triangle that has been tried turns pale, unless it holds the point.
fn draw_triangle(
    corners: [DVec2; 3],
    number: usize,
    verdict: Verdict,
    [shown, lit]: [f64; 2],
    sketch: &mut Sketch,
) {
    let (role, strength) =
        if verdict.is_collision() { (verdict.into(), 0.35) } else { (Role::Paper, 0.7) };
    sketch.fill(corners).role(role).fade(strength * shown);
    if lit > 0.0 {
        sketch.outline(corners).size(2.5).fade(lit).tag(("triangle", number));
    }
    let perimeter: f64 = edges_of(&corners).map(|[from, to]| from.distance(to)).sum();
    if (corners[1] - corners[0]).perp_dot(corners[2] - corners[0])
        > ROOM_FOR_NUMBER * sketch.point * perimeter
    {
        let label = sketch.label(middle_of(corners), DVec2::ZERO, number.to_string());
        // In the triangle that holds the point, the number steps out of its way.
        label
            .role(Role::Muted)
            .size(12.0)
            .style(if verdict.is_collision() { LabelStyle::Name } else { LabelStyle::Glyph })
            .fade(shown)
            .tag(("triangle", number));
    }
}
