//! A circle and a polygon: the polygon's normals, and one axis more.

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setup, Value,
    ValueMark, Working,
};
use crate::figure::{Badge, LabelStyle, Layer, Sketch};
use crate::geometry::{Circle, edges_of};
use crate::lesson::Scene;
use crate::scenes::common::axes::{self, Source, Trial, Trials};
use crate::taught::Recording;
use crate::taught::circle_polygon::{self, CIRCLE_HITS_POLYGON};
use crate::taught::sat::{self, Step};
use crate::words::Role;

pub static KIND: SceneKind = SceneKind {
    views: &["one-axis", "all-axes", "corner-zones"],
    mistakes: &[
        Mistake::in_verdict(circle_polygon::edges_only::ID, 0),
        Mistake::in_verdict(circle_polygon::axis_from_middle::ID, 0),
        Mistake::in_verdict(circle_polygon::shadow_without_radius::ID, 0),
        Mistake::in_verdict(circle_polygon::nearest_corner_decides::ID, 0),
    ],
    automatic: true,
    vertices: true,
    ..SceneKind::new("circle-polygon", fits, run)
};

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    scene.placed(a).as_circle().is_some() && axes::has_edges(scene, b)
}

struct CirclePolygon {
    circle: Circle,
    corners: Vec<DVec2>,
    verdict: Verdict,
    recording: Recording<Step>,
    trials: Trials,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let [round, angular] = setup.placed();
    let (circle, corners) = (round.as_circle().expect("the test fits"), angular.corners());
    let (is_hit, mut recording) = CIRCLE_HITS_POLYGON.record(setup.mistake_id(), |run, trace| {
        run(circle.centre, circle.radius, &corners, trace)
    });
    let verdict = sat::verdict(is_hit, &recording.steps);
    let trials = Trials::of(&mut recording, &[&corners], |index| {
        source(setup, circle.centre, &corners, index)
    });
    Box::new(CirclePolygon { circle, corners, verdict, recording, trials })
}

/// The polygon's edges come first, and the circle's own axis last.
fn source(setup: &Setup, centre: DVec2, corners: &[DVec2], index: usize) -> Source {
    if index < corners.len() {
        return Source::edge(setup.b, corners, index);
    }
    Source::Corner { corner: circle_polygon::nearest_corner(centre, corners), centre }
}

impl CirclePolygon {
    /// The circle's own axis, which faulty code may lack.
    fn own_trial(&self) -> Option<&Trial> {
        self.trials.list.get(self.corners.len())
    }

    /// What the polygon's normals alone make of it.
    fn verdict_by_edges(&self) -> Verdict {
        let gaps = self.trials.list[..self.corners.len()].iter().map(|trial| trial.gap);
        Verdict::from_gap(gaps.fold(f64::NEG_INFINITY, f64::max))
    }

    /// Beyond each corner, the wedge in which that corner is the polygon's nearest point.
    fn draw_zones(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let (role, normals) = (context.roles()[1], self.trials.list.iter().map(|trial| trial.axis));
        let normals: Vec<DVec2> = normals.take(self.corners.len()).collect();
        for (index, [before, after]) in edges_of(&normals).enumerate() {
            let corner = self.corners[(index + 1) % self.corners.len()];
            let far = sketch.view.size().length() + corner.distance(sketch.view.centre());
            let rim = [before, (before + after).normalize_or(before), after]
                .map(|way| corner + 2.0 * far * way);
            let is_current = (self.circle.centre - corner).perp_dot(before) <= 0.0
                && (self.circle.centre - corner).perp_dot(after) >= 0.0;
            let wedge = sketch.fill([corner, rim[0], rim[1], rim[2]]).role(role);
            wedge.fade(if is_current { 0.11 } else { 0.04 }).layer(Layer::Shadow).unframed();
            sketch
                .line([rim[0], corner, rim[2]])
                .role(role)
                .size(1.0)
                .fade(0.35)
                .layer(Layer::Shadow)
                .unframed();
        }
    }

    /// The corners that lost to the nearest one, while that is being chosen.
    fn draw_search(&self, moment: Moment, sketch: &mut Sketch) {
        let Some(own) = self.own_trial().filter(|_| self.corners.len() <= axes::MOST_CORNERS)
        else {
            return;
        };
        sketch.faded(
            moment.reached(own.first_step) - moment.reached(own.first_step + 1),
            |sketch| {
                for &corner in &self.corners {
                    sketch.line([corner, self.circle.centre]).role(Role::Muted).size(1.0).dashed();
                }
            },
        );
    }
}

impl Run for CirclePolygon {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::grouped(&self.recording, |step| matches!(step, Step::Axis(_)))
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.trials.facts(setup, facts);
        let by_edges = self.verdict_by_edges();
        facts.add("verdict-by-edges", by_edges).role(by_edges);
        let (centre, first) = (self.circle.centre, self.trials.list[0].axis);
        facts
            .add("centre-1", centre.dot(first))
            .seen(ValueMark::Level { axis: first })
            .rounded_against(centre.abs().element_sum());
        let Some(&Trial { source: Source::Corner { corner, .. }, axis, .. }) = self.own_trial()
        else {
            return;
        };
        let (from_corner, offset) = (ValueMark::Arrow { from: corner }, centre - corner);
        facts.add("corner", corner).role(setup.roles()[1]).seen(ValueMark::Point);
        facts.add("offset", offset).seen(from_corner);
        facts.add("corner-distance", offset.length());
        facts.add("own-axis", axis).seen(from_corner);
        facts.add("own-axis-reversed", -axis);
        let middle = self.corners.iter().sum::<DVec2>() / self.corners.len() as f64;
        facts.add("axis-from-middle", (centre - middle).normalize_or(DVec2::X));
        facts.add("own-axis-decides", Value::yes_or_no(by_edges != self.verdict));
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.trials.explain_with_ending(context, step, self.verdict)
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.trials.working(context, step, context.view == "all-axes")
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.trials.draw(context, moment, sketch);
        self.draw_search(moment, sketch);
        if context.view == "corner-zones" && axes::concave_body(&context).is_none() {
            self.draw_zones(context, sketch);
        }
    }

    fn draw_given(&self, context: SceneContext<'_>, step: usize, sketch: &mut Sketch) {
        self.trials.draw_given(context, step, sketch);
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let (Circle { centre, radius }, corners) = (self.circle, &self.corners);
        if context.mistake_id() == Some(circle_polygon::nearest_corner_decides::ID)
            && self.recording.stop.is_none()
        {
            let corner = circle_polygon::nearest_corner(centre, corners);
            sketch.line([centre, corner]).role(Role::Wrong).size(2.5).dashed();
            sketch.dot(corner).role(Role::Wrong).size(8.0);
            let label =
                sketch.label(corner, corner - centre, context.words.text("round-faulty-corner"));
            label.role(Role::Wrong).size(13.0).style(LabelStyle::Pill);
            return;
        }
        let runs = [None, context.mistake_id()].map(|mistake| {
            CIRCLE_HITS_POLYGON.record(mistake, |run, trace| run(centre, radius, corners, trace)).1
        });
        let source = |index| source(&context, centre, corners, index);
        if let Some((axis, _)) = axes::draw_faulty_axis(context, runs.each_ref(), source, sketch) {
            axis.drop(sketch, centre, Role::Wrong, axes::LANES[0], 1.0);
        }
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        let mut badges = axes::badges(context, self.verdict);
        let is_fooled = self.verdict_by_edges().is_collision() && !self.verdict.is_collision();
        if is_fooled && context.view != "one-axis" {
            badges.push(context.warning(say!(
                context.words,
                "round-edges-fooled",
                polygon = context.name(context.b)
            )));
        }
        badges
    }
}
