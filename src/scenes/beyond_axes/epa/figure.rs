//! One step of EPA, in either pane.

use glam::{DAffine2, DVec2};

use super::Epa;
use crate::collide::Verdict;
use crate::explain::Moment;
use crate::figure::{Layer, Sketch};
use crate::geometry::Placed;
use crate::scenes::common::difference::Pane;
use crate::taught::epa::{Step, polytope_after};
use crate::taught::gjk::Corner;
use crate::words::Role;

impl Epa {
    /// A, moved out of B; or the vector to the outline of A − B that says how far.
    fn draw_push(pane: &Pane<'_>, push: DVec2, t: f64, sketch: &mut Sketch) {
        let (a, name) = (pane.context.placed()[0], pane.context.words.text("epa-push"));
        let (from, by, name) = match pane.shows_shapes() {
            true => (a.origin(), push * t, name),
            false => (DVec2::ZERO, -push * t, format!("−{name}")),
        };
        if pane.shows_shapes() {
            let moved = Placed { transform: DAffine2::from_translation(by) * a.transform, ..a };
            sketch.faded(t, |sketch| sketch.ghost(moved, pane.context.roles()[0]));
        }
        sketch.arrow(from, from + by).role(Role::Overlap).size(3.0).tag("push");
        let label = sketch.label(from + by / 2.0, push.perp() + 1e-9, name);
        label.role(Role::Overlap).size(13.0).fade(t).tag("push");
    }

    pub(super) fn draw_step(
        &self,
        pane: &Pane<'_>,
        Moment { step, t }: Moment,
        sketch: &mut Sketch,
    ) {
        let polytope = polytope_after(&self.recording.steps[..step.max(1)]);
        pane.unbuilt_outline(sketch);
        let Some(round) = self.round_at(step).map(|index| self.rounds[index]) else {
            let [Step::Start(simplex), ..] = self.recording.steps[..] else { return };
            let [a, b] = pane.context.placed();
            let is_apart = self.contact.verdict == Verdict::Separated;
            let way = if is_apart {
                simplex.way_to_origin()
            } else {
                (b.origin() - a.origin()).normalize_or(DVec2::X)
            };
            pane.polygon(&polytope, sketch);
            return pane.shadows(way, 1.0, if is_apart { 1.0 } else { 0.0 }, sketch);
        };
        let (way, ends) = (
            round.side.normal,
            [0, 1].map(|end| polytope[(round.side.index + end) % polytope.len()].point),
        );
        let mut shown = polytope;
        match self.recording.steps[step] {
            Step::Side(side) => {
                pane.shadows(way, t, 0.0, sketch);
                if !pane.shows_shapes() {
                    sketch
                        .line([DVec2::ZERO, way * side.distance])
                        .size(2.0)
                        .dashed()
                        .fade(t)
                        .tag("side");
                }
                sketch.faded(t, |sketch| pane.name_point(ends[0], "v", sketch));
            }
            Step::Support { .. } => {
                pane.shadows(way, 1.0, t, sketch);
                sketch.faded(t, |sketch| pane.support(way, round.support, sketch));
            }
            Step::Shortest(push) => {
                pane.shadows(way, 1.0, 1.0, sketch);
                Self::draw_push(pane, push, t, sketch);
            }
            Step::Grown { index, corner } => {
                sketch.faded(0.4, |sketch| pane.shadows(way, 1.0, 0.0, sketch));
                pane.name_point(corner.point, "w", sketch);
                shown.insert(
                    index,
                    Corner { point: ends[0].midpoint(ends[1]).lerp(corner.point, t), ..corner },
                );
            }
            Step::Start(_) | Step::Done => {
                pane.last_shadows((-self.push()).normalize_or(way), 1.0, sketch);
                self.contact
                    .mtv
                    .into_iter()
                    .for_each(|push| Self::draw_push(pane, push, t, sketch));
            }
        }
        if !pane.shows_shapes() {
            pane.polygon(&shown, sketch);
            let is_replaced = matches!(self.recording.steps[step], Step::Grown { .. });
            sketch
                .line(ends)
                .size(5.0)
                .fade(if is_replaced { 1.0 - t } else { 1.0 })
                .layer(Layer::Guide)
                .tag("side");
        }
    }
}
