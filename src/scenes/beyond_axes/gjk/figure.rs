//! One step of GJK, in either pane.

use super::Gjk;
use crate::explain::Moment;
use crate::figure::Sketch;
use crate::scenes::common::difference::Pane;
use crate::taught::gjk::Step;
use crate::words::Role;

/// The strength of what an earlier step added.
const DIMMED: f64 = 0.4;

impl Gjk {
    pub(super) fn draw_step(&self, pane: &Pane<'_>, moment: Moment, sketch: &mut Sketch) {
        let (t, now, before) =
            (moment.t, self.state(moment.step), self.state(moment.step.saturating_sub(1)));
        let nearest = |grown: f64, role: Role, sketch: &mut Sketch| {
            pane.vector(now.nearest, grown, role, ("p", "p".into()), sketch)
        };
        pane.unbuilt_outline(sketch);
        if moment.step == self.last() {
            sketch.faded(0.3 * t, |sketch| self.draw_trail(pane, sketch));
            pane.polygon(now.simplex.corners(), sketch);
            return self.draw_result(pane, t, sketch);
        }
        match self.recording.steps[moment.step] {
            Step::Start { .. } | Step::Support { .. } => {
                pane.polygon(now.simplex.corners(), sketch);
                sketch.faded(t, |sketch| pane.support(now.way, now.support, sketch));
                pane.shadows(now.way, t, 0.0, sketch);
            }
            Step::Nearest(_) => {
                pane.polygon(now.simplex.corners(), sketch);
                nearest(t, Role::Ink, sketch);
                sketch.faded(DIMMED, |sketch| pane.shadows(now.way, 1.0, 0.0, sketch));
            }
            Step::Gap(_) => {
                pane.polygon(now.simplex.corners(), sketch);
                pane.shadows(now.way, 1.0, t, sketch);
                sketch.faded(1.0 - (1.0 - DIMMED) * t, |sketch| {
                    pane.support(now.way, now.support, sketch)
                });
            }
            Step::Grown | Step::Kept(_) => {
                let is_growing = now.simplex.corners().len() > before.simplex.corners().len();
                let lingering = if is_growing { 1.0 - t } else { 1.0 - 0.8 * t };
                sketch.faded(lingering, |sketch| pane.polygon(before.simplex.corners(), sketch));
                sketch.faded(t, |sketch| pane.polygon(now.simplex.corners(), sketch));
                if is_growing {
                    pane.name_point(now.support.point, "w", sketch);
                }
                sketch.faded(DIMMED, |sketch| pane.shadows(now.way, 1.0, 0.0, sketch));
            }
        }
    }

    /// What the first round found, at the `step` that begins the second.
    pub(super) fn draw_first_round(&self, pane: &Pane<'_>, step: usize, sketch: &mut Sketch) {
        let (first, now) = (self.state(0).support.point, self.state(step));
        pane.unbuilt_outline(sketch);
        pane.polygon(now.simplex.corners(), sketch);
        pane.vector(now.nearest, 1.0, Role::Ink, ("second-nearest", "p₂".into()), sketch);
        if !pane.shows_shapes() {
            let tip = first + now.way * first.length().min(44.0 * sketch.point);
            sketch.arrow(first, tip).role(Role::Muted).tag("second-way");
            sketch.label(tip, now.way.perp(), "n").role(Role::Muted).tag("second-way");
            pane.name_point(first, "p₁", sketch);
            pane.name_point(now.support.point, "w", sketch);
        }
    }

    /// Where a faulty run ended up in A − B.
    pub(super) fn draw_faulty_simplex(&self, pane: &Pane<'_>, sketch: &mut Sketch) {
        if pane.shows_shapes() {
            return;
        }
        let points = self.state(self.last()).simplex.points();
        Pane::sides(&points, Role::Wrong, 2.0, sketch);
        for &point in &points {
            sketch.dot(point).role(Role::Wrong);
        }
        let name = pane.context.words.text("gjk-faulty-simplex");
        sketch.label(points[0], sketch.up, name).role(Role::Wrong).size(12.0);
    }

    /// The simplexes that led here.
    fn draw_trail(&self, pane: &Pane<'_>, sketch: &mut Sketch) {
        for step in (0..=self.last()).filter(|_| !pane.shows_shapes()) {
            if let Step::Grown = self.recording.steps[step] {
                Pane::sides(&self.state(step).simplex.points(), Role::Ink, 1.0, sketch);
            }
        }
    }

    /// The shortest way from shape to shape, or a point that they share.
    fn draw_result(&self, pane: &Pane<'_>, t: f64, sketch: &mut Sketch) {
        let (words, state) = (pane.context.words, self.state(self.last()));
        if self.verdict.is_collision() {
            if pane.shows_shapes() {
                let at = state.nearest.on_a;
                sketch.dot(at).role(self.verdict).size(6.0).fade(t).tag("p");
                sketch
                    .label(at, sketch.up, words.text("gjk-shared-point"))
                    .role(self.verdict)
                    .size(13.0)
                    .fade(t)
                    .tag("p");
            }
            return sketch.faded(DIMMED, |sketch| pane.shadows(state.way, 1.0, 0.0, sketch));
        }
        let (way, text) = match self.sat_gap {
            Some((_, axis)) => (axis, rich!["d = ", words.gap_size(state.distance.max)]),
            None => (state.way, "p".into()),
        };
        pane.vector(
            state.nearest,
            t,
            if self.sat_gap.is_some() { Role::Ink } else { Role::Gap },
            ("p", text),
            sketch,
        );
        pane.shadows(way, 1.0, t, sketch);
    }
}
