//! The minimum translation vector: a push for each axis, and the shortest of them.

mod figure;
mod wording;

use glam::DVec2;

use crate::collide::{Contact, Verdict};
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setup, Value,
    ValueMark, Working,
};
use crate::figure::{Badge, Sketch};
use crate::geometry::Interval;
use crate::lesson::Scene;
use crate::scenes::common::axes::{self, Source, Trials};
use crate::taught::push_out::{self, PUSH_OUT, Step, long_axis, shared_length, unsigned_push};
use crate::taught::{Recording, sat};

pub static KIND: SceneKind = SceneKind {
    views: &["shortest-push", "all-pushes"],
    mistakes: &[in_push(unsigned_push::ID), in_push(shared_length::ID), in_push(long_axis::ID)],
    vertices: true,
    moves_first: true,
    ..SceneKind::new("push-out", fits, run)
};

const fn in_push(id: &'static str) -> Mistake {
    Mistake { id, fact: "push", probe: Some(0) }
}

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    a != b && axes::has_edges(scene, a) && axes::has_edges(scene, b)
}

struct PushOut {
    contact: Contact,
    recording: Recording<Step>,
    trials: Trials,
    /// One for each axis that was not skipped.
    exits: Vec<Exit>,
    /// The middle of the shape that moves, where its pushes are drawn from.
    middle: DVec2,
}

/// The way out along one axis.
#[derive(Clone, Copy)]
struct Exit {
    /// The index of its trial.
    index: usize,
    axis: DVec2,
    forward: f64,
    back: f64,
    depth: f64,
    sign: f64,
    /// Of those so far.
    is_best: bool,
    depth_step: usize,
    push_step: usize,
}

impl Exit {
    fn push(self) -> DVec2 {
        self.axis * self.sign * self.depth
    }

    fn verdict(self) -> Verdict {
        Verdict::from_gap(-self.depth)
    }
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let [a, b] = setup.placed().map(|placed| placed.corners());
    let (push, mut recording) =
        PUSH_OUT.record(setup.mistake_id(), |run, trace| run(&a, &b, trace));
    let contact = push_out::contact(push, &recording.steps);
    let twins = sat::skip_twins(&mut recording, &[&a, &b]);
    let numbered = recording.steps.iter().copied().enumerate();
    let shared = numbered.clone().filter_map(|(number, step)| Some((number, as_in_sat(step)?)));
    let trials = Trials::gather(shared, &twins, recording.needed(), |edge| {
        Source::edge_of_pair(setup, [&a, &b], edge)
    });
    let exits = numbered.clone().zip(numbered.skip(1)).filter_map(|steps| match steps {
        (
            (depth_step, Step::Depth { forward, back, depth }),
            (push_step, Step::Push { sign, is_best }),
        ) => {
            let (index, _) = trials.locate(depth_step);
            let axis = trials.list[index].axis;
            Some(Exit { index, axis, forward, back, depth, sign, is_best, depth_step, push_step })
        }
        _ => None,
    });
    let middle = a.iter().sum::<DVec2>() / a.len() as f64;
    Box::new(PushOut { contact, exits: exits.collect(), trials, recording, middle })
}

fn as_in_sat(step: Step) -> Option<sat::Step> {
    match step {
        Step::Axis(axis) => Some(sat::Step::Axis(axis)),
        Step::ShadowOfA(shadow) => Some(sat::Step::ShadowOfA(shadow)),
        Step::ShadowOfB(shadow) => Some(sat::Step::ShadowOfB(shadow)),
        Step::Depth { .. } | Step::Push { .. } => Some(sat::Step::Compared),
        Step::Shortest(_) => None,
    }
}

fn one_holds_the_other([a, b]: [Interval; 2]) -> bool {
    (a.min - b.min) * (b.max - a.max) > 0.0
}

impl PushOut {
    fn last_step(&self) -> usize {
        self.recording.steps.len() - 1
    }

    fn push(&self) -> DVec2 {
        self.contact.mtv.unwrap_or_default()
    }

    fn exit(&self, index: usize) -> Option<Exit> {
        self.exits
            .binary_search_by_key(&index, |exit| exit.index)
            .ok()
            .map(|found| self.exits[found])
    }

    /// The best way out on the axes before this one.
    fn best_before(&self, index: usize) -> Exit {
        *self
            .exits
            .iter()
            .rfind(|exit| exit.is_best && exit.index < index)
            .unwrap_or(&self.exits[0])
    }

    fn winner(&self) -> Exit {
        self.best_before(self.trials.list.len())
    }
}

impl Run for PushOut {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.contact.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        let starts_group = |step: &Step| matches!(step, Step::Axis(_) | Step::Shortest(_));
        Outline::grouped(&self.recording, starts_group)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.trials.facts(setup, facts);
        let (push, winner, arrow) =
            (self.push(), self.winner(), ValueMark::Arrow { from: self.middle });
        facts.add("push", push).role(self.contact.verdict).seen(arrow);
        facts.add("depth", push.length()).role(self.contact.verdict);
        facts.add("push-axis", winner.index + 1);
        facts.add("push-reversed", -push).seen(arrow);
        facts.add("landing", self.middle + push).role(setup.roles()[0]).seen(ValueMark::Point);
        facts.add("landing-reversed", self.middle - push);
        let others = self.exits.iter().filter(|exit| exit.index != winner.index);
        let runner_up =
            others.min_by(|one, other| one.depth.total_cmp(&other.depth)).unwrap_or(&winner);
        facts.add("landing-second-best", self.middle + runner_up.push());
        let next_best = runner_up.depth.min(winner.forward.max(winner.back));
        facts.add("lead", next_best - winner.depth);
        let both_ways = |exit: &Exit| [exit.axis * exit.forward, -exit.axis * exit.back];
        let mut slides: Vec<DVec2> = self.exits.iter().flat_map(both_ways).collect();
        slides.sort_by(|one, other| one.length().total_cmp(&other.length()));
        for (name, &slide) in
            ["push-second", "push-third", "push-fourth"].into_iter().zip(slides.iter().skip(1))
        {
            facts.add(name, slide).seen(arrow);
        }
        let [a, b] = self.trials.list[winner.index].shadows;
        let shared = a.max.min(b.max) - a.min.max(b.min);
        facts.add("push-by-shared-length", push.normalize_or_zero() * shared).seen(arrow);
        facts.add("held", Value::yes_or_no(one_holds_the_other([a, b])));
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (index, _) = self.trials.locate(step);
        match (self.recording.steps[step], self.exit(index)) {
            (Step::Depth { .. }, Some(exit)) => self.explain_depth(context, exit, step),
            (Step::Push { .. }, Some(exit)) => self.explain_push(context, exit),
            (Step::Shortest(shortest), _) => self.explain_result(context, shortest),
            _ => self.trials.explain(context, step),
        }
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.table(context, step)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let finished = moment.reached(self.last_step());
        if finished > 0.0 {
            self.draw_result(context, finished, sketch);
        }
        if finished < 1.0 {
            sketch.faded(1.0 - 3.0 * finished, |sketch| self.draw_search(context, moment, sketch));
        }
        context.draw_bodies(sketch);
        sketch.faded(1.0 - finished, |sketch| self.trials.draw_numbers(sketch));
        axes::draw_dents(context, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        context.draw_bodies(sketch);
        sketch.dot(self.middle).role(context.roles()[0]).size(5.0);
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        self.draw_faulty_result(context, sketch);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        axes::badges(context, self.contact.verdict)
    }
}
