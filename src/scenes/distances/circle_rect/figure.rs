//! The figure of a circle against a box: the regions, the clamping and the shadows.

use glam::{DVec2, dvec2};

use super::regions::Region;
use super::{CircleRect, turn_about};
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch, clip};
use crate::geometry::{Aabb, rotation};
use crate::scenes::common::radial::{axis_name, free_side};
use crate::taught::circle_rect::StepName;
use crate::words::Role;

impl CircleRect {
    pub(super) fn draw_steps(
        &self,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let (words, radial) = (context.words, &self.radial);
        let side = self.world_way(free_side(self.nearest() - self.centre));
        let axis = Axis::beside(sketch, radial.direction, &context.placed());
        let shadows = context.placed().map(|shape| shape.shadow(axis.direction));
        // With the centre inside, the shadows overlap by more than r − d.
        let result = words.gap_between(shadows[0].gap_to(shadows[1]), shadows);
        sketch.faded(moment.reached(self.recording.find(StepName::Compared)), |sketch| {
            axis.compare(sketch, shadows, result, "gap")
        });
        self.draw_clamping(context, moment, sketch);
        radial.draw_distance(
            words,
            moment.reached(self.recording.find(StepName::Distance)),
            side,
            sketch,
        );
        radial.draw_radius(
            words,
            moment.reached(self.recording.find(StepName::Compared)),
            -side,
            sketch,
        );
        self.draw_map(context, moment.reached(self.recording.find(StepName::ClampedY)), sketch);
        if self.is_turned() {
            self.draw_turned_back(context, moment, sketch);
        }
        axis.draw(sketch, axis_name(words, "circle-rect-axis", radial.distance));
        for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
            axis.shadow(sketch, context.placed()[which], context.roles()[which], lane, 1.0);
        }
    }

    /// The shapes among the nine regions.
    pub(super) fn draw_map(&self, context: SceneContext<'_>, found: f64, sketch: &mut Sketch) {
        context.draw_bodies(sketch);
        self.draw_corners(context, sketch);
        self.draw_borders(sketch);
        self.draw_regions(context, found, sketch);
    }

    pub(super) fn world_way(&self, way: DVec2) -> DVec2 {
        rotation(self.degrees).transform_vector2(way)
    }

    /// Where the nearest point has slid to by now.
    fn sliding(&self, moment: Moment) -> DVec2 {
        self.path[0]
            .lerp(self.path[1], moment.reached(self.recording.find(StepName::ClampedX)))
            .lerp(self.path[2], moment.reached(self.recording.find(StepName::ClampedY)))
    }

    fn draw_clamping(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        for (axis, tag) in ["dx", "dy"].into_iter().enumerate() {
            let [from, to] = [axis, axis + 1].map(|index| self.in_world(self.path[index]));
            let shown = moment.emphasis(self.clamp_steps()[axis])
                * (1.0 - 0.4 * moment.reached(self.recording.find(StepName::Compared)));
            if from != to {
                sketch
                    .arrow(from, from.lerp(to, moment.reached(self.clamp_steps()[axis])))
                    .dashed()
                    .fade(shown)
                    .tag(tag);
            }
        }
        let at = self.in_world(self.sliding(moment));
        sketch.dot(self.radial.circle.centre).role(self.radial.role).size(3.5).tag("centre");
        sketch.dot(at).size(6.0).layer(Layer::Handle).tag("nearest");
        let text = if moment.step == self.recording.find(StepName::ClampedY) {
            rich!["N ", context.words.vector(at)]
        } else {
            "N".into()
        };
        sketch.label(at, self.radial.direction, text).size(15.0).tag("nearest");
    }

    /// min and max, which only an upright box has.
    fn draw_corners(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        if self.is_turned() {
            return;
        }
        for (name, at, inwards) in
            [("min", self.rect.min, DVec2::ONE), ("max", self.rect.max, -DVec2::ONE)]
        {
            let role = context.roles()[0];
            sketch.dot(at).role(role).size(4.0).hollow().tag(name);
            sketch.label(at, inwards, name).role(role).size(13.0).style(LabelStyle::Note).tag(name);
        }
    }

    /// The lines of the four edges.
    fn draw_borders(&self, sketch: &mut Sketch) {
        for corner in [self.rect.min, self.rect.max] {
            for way in DVec2::AXES {
                sketch
                    .rule(self.in_world(corner), self.world_way(way))
                    .role(Role::Muted)
                    .size(1.0)
                    .fade(0.6)
                    .layer(Layer::Grid);
            }
        }
    }

    /// The region that holds the centre is `found` of the way to being lit, with what it tests.
    fn draw_regions(&self, context: SceneContext<'_>, found: f64, sketch: &mut Sketch) {
        let (current, role) = (self.region(), context.roles()[0]);
        for region in Region::all() {
            let lit = if region == current { found } else { 0.0 };
            let area = self.area_in_world(region, 0.0, sketch);
            let grey = if region.clamps() == 2 { 0.06 * (1.0 - lit) } else { 0.0 };
            sketch.fill(area).role(Role::Muted).fade(grey).layer(Layer::Grid).unframed();
            sketch.fill(area).role(Role::Light).fade(0.17 * lit).layer(Layer::Grid).unframed();
            if let Some(at) = self.place_for_name(region, sketch) {
                let label =
                    sketch.label(at, DVec2::ZERO, context.words.say(&region.name(&context)));
                label
                    .role(if lit > 0.5 { Role::Ink } else { Role::Muted })
                    .size(13.0)
                    .style(LabelStyle::Note)
                    .unframed();
            }
        }
        let corners = current.part_of(self.rect).corners().map(|corner| self.in_world(corner));
        let part = match current.clamps() {
            0 => sketch.outline(corners).size(4.5),
            1 => sketch.line([corners[0], corners[2]]).size(6.5),
            _ => sketch.dot(corners[0]).size(10.0),
        };
        part.role(role).fade(found);
    }

    /// As much of a region as can be in view, less a margin in points.
    fn area_in_world(&self, region: Region, margin: f64, sketch: &Sketch) -> [DVec2; 4] {
        let reach = sketch.view.centre().distance(self.rect.centre()) + sketch.view.size().length();
        region
            .area(self.rect, reach)
            .grown(-margin * sketch.point)
            .corners()
            .map(|corner| self.in_world(corner))
    }

    /// Out by the rim of the view, away from the working.
    fn place_for_name(&self, region: Region, sketch: &Sketch) -> Option<DVec2> {
        let inset = sketch.view.size() - dvec2(170.0, 110.0) * sketch.point;
        // Lowered, to leave room for the badges.
        let room = Aabb::centred(sketch.view.centre() - sketch.up * 18.0 * sketch.point, inset);
        match region.clamps() {
            0 => None,
            1 => {
                let middle = self.in_world(region.part_of(self.rect).centre());
                let outwards = self.world_way(region.0.as_dvec2());
                let farthest = clip::line(middle, outwards, room)?.max;
                (farthest > (12.0 + 30.0 * outwards.x.abs()) * sketch.point)
                    .then(|| middle + outwards * farthest)
            }
            _ => {
                let (area, pivot) = (self.area_in_world(region, 40.0, sketch), self.rect.centre());
                clip::convex(area.to_vec(), room)
                    .into_iter()
                    .max_by(|p, q| p.distance(pivot).total_cmp(&q.distance(pivot)))
            }
        }
    }

    /// The box and the centre swing back together, to where the numbers are worked out.
    fn draw_turned_back(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let ([rect_role, circle_role], pivot) = (context.roles(), self.rect.centre());
        let (swung, arm) = (moment.reached(self.start_step()), self.radial.circle.centre - pivot);
        let turn = turn_about(pivot, self.degrees * (1.0 - swung));
        let centre = turn.transform_point2(self.centre);
        sketch.faded(
            1.0 - 0.6 * moment.reached(self.recording.find(StepName::Distance)),
            |sketch| {
                sketch
                    .outline(self.rect.corners().map(|corner| turn.transform_point2(corner)))
                    .role(rect_role)
                    .dashed();
                sketch
                    .line(sketch.arc_points(
                        pivot,
                        arm.length(),
                        arm.to_angle().to_degrees(),
                        -self.degrees * swung,
                    ))
                    .role(circle_role)
                    .dashed();
                sketch.dot(centre).role(circle_role).size(5.0).hollow().tag("centre");
                sketch
                    .label(centre, centre - pivot, rich![context.names()[1].plain(), "′"])
                    .role(circle_role)
                    .tag("centre");
                sketch.faded(moment.reached(self.recording.find(StepName::ClampedX)), |sketch| {
                    let at = self.sliding(moment);
                    sketch.line([centre, at]).size(1.0).dashed();
                    sketch.dot(at).size(4.5).hollow().tag("nearest");
                    sketch.label(at, pivot - at, "N′").size(13.0).tag("nearest");
                });
            },
        );
    }
}
