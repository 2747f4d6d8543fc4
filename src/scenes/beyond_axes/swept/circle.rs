//! A moving circle, as the ray of its centre against a polygon grown by its radius.

use glam::DVec2;

use super::shot::{self, Impact, Shot};
use super::{SETTINGS, is_convex_polygon};
use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Moment, Outline, Row, Run, SceneContext, SceneKind, Setup, Value, Working,
};
use crate::figure::{Badge, Lane, Layer, Sketch};
use crate::geometry::edges_of;
use crate::lesson::Scene;
use crate::taught::Recording;
use crate::taught::swept_circle::{SWEEP_CIRCLE, Step};
use crate::words::{Rich, Role};

pub static KIND: SceneKind =
    SceneKind { settings: SETTINGS, ..SceneKind::new("swept-circle", fits, run) };

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    scene.placed(a).as_circle().is_some() && is_convex_polygon(scene, b)
}

struct Swept {
    shot: Shot,
    radius: f64,
    corners: Vec<DVec2>,
    impact: Option<Impact>,
    recording: Recording<Step>,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let (shot, [ball, wall]) = (Shot::of(setup), setup.placed());
    let (ball, corners) = (ball.as_circle().expect("the test fits"), wall.corners());
    let (hit, recording) = SWEEP_CIRCLE.record(setup.mistake_id(), |run, trace| {
        run(ball.centre, ball.radius, shot.motion, &corners, trace)
    });
    let impact = hit.and_then(Impact::of);
    Box::new(Swept { shot, radius: ball.radius, corners, impact, recording })
}

fn normal_of([from, to]: [DVec2; 2]) -> DVec2 {
    (from - to).perp().normalize_or(DVec2::X)
}

impl Swept {
    /// Each step whose edge or corner the ray meets.
    fn hits(&self) -> impl Iterator<Item = (usize, Impact)> {
        self.recording.steps.iter().enumerate().filter_map(|(index, step)| match *step {
            Step::Edge(_, hit) | Step::Corner(_, hit) => Some((index, Impact::of(hit)?)),
            Step::Start(_) | Step::Answer => None,
        })
    }

    /// Whether a step tries an edge or a corner, and its number round the polygon.
    fn part(&self, step: usize) -> (&'static str, usize) {
        let count = self.corners.len();
        if step <= count { ("edge", step) } else { ("corner", step - count) }
    }

    fn explain_edge(
        &self,
        context: SceneContext<'_>,
        edge: [DVec2; 2],
        hit: Option<Impact>,
    ) -> (&str, Rich) {
        let (words, normal) = (context.words, normal_of(edge));
        let (height, closing) =
            ((self.shot.start - edge[0]).dot(normal), -self.shot.motion.dot(normal));
        let given =
            say!(words, "swept-edge-given", h = words.number(height), s = words.number(closing));
        let Some(hit) = hit else {
            return (if height.min(closing) > 0.0 { "edge-passed" } else { "edge-away" }, given);
        };
        let rise = rich!["(", words.number(height), " − ", words.number(self.radius).tag("r"), ")"];
        let time = rich![rise, " / ", words.number(closing), " = ", words.number(hit.time).bold()];
        ("edge-hit", rich![given, Rich::line_break(), "t = (h − r) / s = ", time])
    }

    fn explain_corner(
        &self,
        context: SceneContext<'_>,
        corner: DVec2,
        hit: Option<Impact>,
    ) -> (&str, Rich) {
        let (words, way) = (context.words, self.shot.motion.normalize());
        let offset = corner - self.shot.start;
        let [ahead, aside, radius] =
            [way.dot(offset), way.perp_dot(offset).abs(), self.radius].map(|n| words.number(n));
        let radius = radius.tag("r");
        let given = say!(words, "swept-corner-given", p = &ahead, q = &aside, r = &radius);
        let Some(hit) = hit else { return ("corner-passed", given) };
        let (length, time) = (words.number(self.shot.motion.length()), words.number(hit.time));
        let sum = rich!["(", ahead, " − √(", radius, "² − ", aside, "²)) / ", length];
        let time = rich!["t = (p − √(r² − q²)) / ‖m‖ = ", sum, " = ", time.bold()];
        ("corner-hit", rich![given, Rich::line_break(), time])
    }

    /// Every place for the centre at which the circle would meet the polygon.
    fn draw_grown(&self, sketch: &mut Sketch) {
        let normals: Vec<DVec2> = edges_of(&self.corners).map(normal_of).collect();
        let turns = edges_of(&normals).zip(self.corners.iter().cycle().skip(1));
        let arc = |([from, to], corner): ([DVec2; 2], &DVec2)| {
            let [start, sweep] = [from.to_angle(), from.angle_between(to)].map(f64::to_degrees);
            sketch.arc_points(*corner, self.radius, start, sweep)
        };
        let outline: Vec<DVec2> = turns.flat_map(arc).collect();
        sketch.fill(outline.clone()).role(Role::Light).fade(0.22).layer(Layer::Shadow);
        sketch.outline(outline).role(Role::Muted).size(1.2).dashed().tag("r");
    }

    fn draw_part(&self, step: usize, sketch: &mut Sketch) {
        let (from, out) = match self.recording.steps[step] {
            Step::Edge(edge, _) => {
                let out = normal_of(edge) * self.radius;
                sketch.line(edge.map(|end| end + out)).size(3.5).layer(Layer::Accent);
                (edge[0].midpoint(edge[1]), out)
            }
            Step::Corner(corner, _) => {
                sketch.circle(corner, self.radius).size(2.5).layer(Layer::Accent);
                sketch.dot(corner);
                let middle = self.corners.iter().sum::<DVec2>() / self.corners.len() as f64;
                (corner, (corner - middle).normalize_or(DVec2::X) * self.radius)
            }
            Step::Start(_) | Step::Answer => return,
        };
        sketch.arrow(from, from + out).size(1.5).tag("r");
        sketch.label(from + out / 2.0, out.perp(), "r").tag("r");
    }
}

impl Run for Swept {
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, _: &Setup, facts: &mut Facts) {
        self.shot.facts(self.impact, facts);
        let first = self.hits().find(|(_, hit)| Some(*hit) == self.impact);
        let is_corner = first.is_some_and(|(step, _)| self.part(step).0 == "corner");
        facts.add("on-corner", Value::yes_or_no(is_corner));
        facts.add("r", self.radius);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, [a, b]) = (context.words, context.names());
        let (id, formula) = match self.recording.steps[step] {
            Step::Start(false) => {
                let given = [words.number(self.radius).tag("r"), words.vector(self.shot.motion)];
                ("start", rich!["r = ", &given[0], "      m = ", given[1].clone().tag("motion")])
            }
            Step::Edge(edge, hit) => self.explain_edge(context, edge, Impact::of(hit)),
            Step::Corner(corner, hit) => self.explain_corner(context, corner, Impact::of(hit)),
            Step::Start(true) | Step::Answer => {
                return self.shot.explain(context, self.impact, "swept-earliest");
            }
        };
        let number = self.part(step).1;
        let caption = say!(words, format!("swept-{id}"), a = a, b = b, number = number);
        Explanation { caption, formula }
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        let words = context.words;
        let hits = self.hits().take(8).map(|(step, hit)| {
            let (part, number) = self.part(step);
            let label = say!(words, format!("swept-row-{part}"), number = number);
            Row::new(label, rich!["t = ", words.number(hit.time)].tag(("hit", step))).at_step(step)
        });
        let answer = shot::impact_row(context, self.impact).at_step(self.recording.steps.len() - 1);
        let rows = [self.shot.motion_row(context)].into_iter().chain(hits).chain([answer]);
        Working::new(words.text("working"), rows.collect())
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let (shot, answered) = (self.shot, moment.reached(self.recording.steps.len() - 1));
        let axis = shot.axis(&context, sketch, shot.motion, 1.0, self.radius);
        if let Some(impact) = self.impact {
            sketch.faded(answered, |sketch| {
                shot.draw_impact(context, impact, sketch);
                axis.shadow(
                    sketch,
                    shot.shell(&context, impact.time),
                    context.roles()[0],
                    Lane::Near,
                    1.0,
                );
            });
        }
        shot.draw(context, sketch);
        self.draw_grown(sketch);
        axis.draw(sketch, context.words.text("frames-axis"));
        Shot::draw_shadows(context, axis, sketch);
        sketch.faded(moment.t, |sketch| self.draw_part(moment.step, sketch));
        for (step, hit) in self.hits().filter(|(step, _)| *step <= moment.step) {
            let (at, alpha) = (shot.place(hit.time), moment.emphasis(step));
            let dot = sketch.dot(at).role(Role::Overlap).size(5.0).layer(Layer::Handle);
            dot.fade(alpha).tag(("hit", step)).unframed();
            if step == moment.step {
                let text = rich!["t = ", context.words.number(hit.time)];
                let label = sketch.label(at, hit.normal + shot.above(sketch), text);
                label.role(Role::Overlap).fade(alpha).unframed();
            }
        }
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.shot.draw(context, sketch);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        vec![shot::badge(context, self.impact)]
    }
}
