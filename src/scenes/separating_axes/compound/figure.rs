//! The figure of two compound bodies.

use glam::DVec2;

use super::parts::{DIMMED, draw_joint, draw_parts};
use super::{Compound, MOST_LISTED};
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::{Placed, unit_vector};
use crate::scenes::common::pieces::Meeting;
use crate::taught::gjk::Search;
use crate::words::Role;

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
