//! The figure of two compound bodies.

use glam::{DAffine2, DVec2};

use super::{Compound, MOST_LISTED, costume, local_tip};
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, Grip, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::{Placed, unit_vector};
use crate::scenes::common::pieces::Meeting;
use crate::taught::gjk::Search;
use crate::words::Role;

/// The strength of parts that the step is not about.
const DIMMED: f64 = 0.35;

/// Every body, each as strongly as `strength` says. At zero it is left out.
pub fn draw_parts(context: SceneContext<'_>, strength: &dyn Fn(usize) -> f64, sketch: &mut Sketch) {
    for body in (0..context.scene.bodies.len()).filter(|&body| strength(body) > 0.0) {
        let is_tested = [context.a, context.b].contains(&context.scene.root(body));
        let strength = if is_tested { strength(body) } else { DIMMED };
        if !costume::draw(context, body, strength, sketch) {
            sketch.faded(strength, |sketch| sketch.body(&context.scene, body));
        }
    }
}

/// For a child held at arm's length: a knob at its tip, on the arc that it swings along.
pub fn draw_swing(context: SceneContext<'_>, body: usize, sketch: &mut Sketch) {
    let (placed, role, tip) =
        (context.scene.placed(body), Role::Shape(body), local_tip(&context, body));
    let local = Placed { transform: DAffine2::IDENTITY, ..placed };
    let is_at_arms_length = local.support(-tip).dot(tip) > 0.0;
    if !is_at_arms_length {
        return;
    }
    let (pivot, lever) = (placed.origin(), placed.transform.transform_vector2(tip));
    let (radius, angle) = (lever.length() + 20.0 * sketch.point, lever.to_angle().to_degrees());
    let arc = sketch.arc_points(pivot, radius, angle - 10.0, 20.0);
    sketch.line(arc).role(role).size(1.2).dashed().fade(0.7).layer(Layer::Outline).unframed();
    sketch.knob(pivot + radius * unit_vector(angle), Grip::Turn(body), role);
}

/// The axes of a child's parent, and the arrow from there to the child's origin.
pub fn draw_joint(context: SceneContext<'_>, child: usize, sketch: &mut Sketch) {
    let (frame, body) = (context.scene.parent_transform(child), &context.scene.bodies[child]);
    let (origin, joint) = (frame.translation, context.scene.transform(child).translation);
    let role = Role::Shape(body.parent.unwrap_or(child));
    for (way, name) in [(frame.x_axis, "x"), (frame.y_axis, "y")] {
        let tip = origin + way.normalize_or_zero() * 52.0 * sketch.point;
        sketch.arrow(origin, tip).role(role).size(1.5);
        sketch.label(tip, way, name).role(role).size(12.0);
    }
    sketch.arrow(origin, joint).size(2.5).tag("joint");
    sketch.dot(joint).hollow();
    sketch
        .label(joint, (origin - joint).perp() + 1e-9, context.words.vector(body.pose.position))
        .size(13.0)
        .tag("joint");
}

impl Compound {
    fn all_parts<'a>(&self, context: SceneContext<'a>) -> Vec<Placed<'a>> {
        self.parts.iter().flatten().map(|&body| context.setup.scene.placed(body)).collect()
    }

    /// A child swings from where it would be unturned to where its own matrix puts it.
    pub(super) fn draw_placing(
        &self,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let (child, mut setup) = (self.child_at(moment.step), context.setup.clone());
        let (parent, pose) =
            (setup.scene.bodies[child].parent, &mut setup.scene.bodies[child].pose);
        pose.rotation = moment.t * ((pose.rotation + 180.0).rem_euclid(360.0) - 180.0);
        pose.position *= moment.t;
        let moving = SceneContext { setup: &setup, ..context };
        draw_joint(moving, child, sketch);
        draw_parts(
            moving,
            &|body| {
                if body == child {
                    1.0
                } else if Some(body) == parent {
                    0.6
                } else {
                    DIMMED
                }
            },
            sketch,
        );
        let axis = Axis::beside(sketch, DVec2::X, &self.all_parts(context));
        axis.draw_strip(sketch, context.words, "x");
        for (body, lane) in parent.into_iter().chain([child]).zip([Lane::Near, Lane::Far]) {
            axis.shadow(sketch, setup.scene.placed(body), Role::Shape(body), lane, 1.0);
        }
    }

    pub(super) fn draw_pair(
        &self,
        context: SceneContext<'_>,
        bodies: [usize; 2],
        fallen: f64,
        sketch: &mut Sketch,
    ) {
        if let Some(meeting) = Meeting::of_bodies(&context, bodies) {
            let shapes = bodies.map(|body| context.scene.placed(body));
            // Room for every pair's axis would leave the bodies small.
            sketch.unframed(|sketch| meeting.draw(context, &shapes, fallen, sketch));
        }
        draw_parts(context, &|body| if bodies.contains(&body) { 1.0 } else { DIMMED }, sketch);
    }

    /// A spark on each hit, and the shadow of each body's parts on the ground.
    pub(super) fn draw_hits(&self, context: SceneContext<'_>, t: f64, sketch: &mut Sketch) {
        for hit in self.hits.iter().take(MOST_LISTED) {
            let Some(at) = common_point(context, self.bodies([hit.a, hit.b])) else { continue };
            let reach =
                |ray: u32| (if ray.is_multiple_of(2) { 17.0 } else { 7.0 }) * t * sketch.point;
            let star: Vec<DVec2> = (0..16)
                .map(|ray| at + reach(ray) * unit_vector(10.0 + 22.5 * f64::from(ray)))
                .collect();
            let fan = (0..16).map(|ray| vec![at, star[ray], star[(ray + 1) % 16]]).collect();
            sketch.fill_pieces(fan).role(Role::Light).layer(Layer::Accent);
            sketch.outline(star).role(hit.verdict).layer(Layer::Accent);
            let label = sketch.label(
                at + sketch.up * 16.0 * sketch.point,
                sketch.up,
                self.pair_name(context, [hit.a, hit.b]),
            );
            label.role(hit.verdict).size(13.0).style(LabelStyle::Pill).fade(t).unframed();
        }
        draw_parts(context, &|_| 1.0, sketch);
        let axis = Axis::beside(sketch, DVec2::X, &self.all_parts(context));
        axis.draw_strip(sketch, context.words, "x");
        for (parts, lane) in self.parts.iter().zip([Lane::Near, Lane::Far]) {
            for &body in parts.iter().rev().take(2 * MOST_LISTED) {
                sketch.faded(0.6, |sketch| {
                    axis.shadow(sketch, context.scene.placed(body), Role::Shape(body), lane, t)
                });
            }
        }
    }
}

/// A place where two parts meet.
fn common_point(context: SceneContext<'_>, bodies: [usize; 2]) -> Option<DVec2> {
    let [a, b] = bodies.map(|body| context.scene.placed(body));
    if a.shape.is_convex() && b.shape.is_convex() {
        return Some(Search::finished(a, b).nearest.on_a);
    }
    Meeting::of_bodies(&context, bodies).map(|meeting| meeting.start_of_gap())
}
