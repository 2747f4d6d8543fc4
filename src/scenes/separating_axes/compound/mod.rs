//! Bodies of several colliders: each child placed by its parent, and each part against each.

mod costume;
mod figure;
mod parts;
mod wording;

use glam::DAffine2;

use crate::collide::Verdict;
use crate::collide::query::body_verdict;
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setup, ValueMark,
    Working,
};
use crate::figure::Sketch;
use crate::geometry::Placed;
use crate::lesson::Scene;
use crate::scenes::common::chain::affine;
use crate::taught::compound::{BodyPart, Hit, PARTS_THAT_HIT, Step, child_times_parent};
use crate::taught::{Digest, Recording};
use crate::words::{Rich, Role};

pub static KIND: SceneKind = SceneKind {
    views: &["colliders", "costumes"],
    mistakes: &[Mistake::in_verdict(child_times_parent::ID, 0)],
    automatic: true,
    ellipses: true,
    whole_bodies: true,
    moves_first: true,
    ..SceneKind::new("compound", fits, run)
};

/// A formula or a figure names no more hits than this.
const MOST_LISTED: usize = 4;

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    let are_roots = [a, b].iter().all(|&body| scene.bodies[body].parent.is_none());
    a != b && are_roots && scene.bodies.iter().any(|body| [Some(a), Some(b)].contains(&body.parent))
}

struct Compound {
    /// The scene's index of each part of either body. The root is first.
    parts: [Vec<usize>; 2],
    verdict: Verdict,
    hits: Vec<Hit>,
    recording: Recording<Step>,
}

fn run<'a>(setup: &'a Setup) -> Box<dyn Run> {
    let parts = [setup.a, setup.b].map(|root| setup.scene.parts(root).collect::<Vec<usize>>());
    let [a, b] = parts.each_ref().map(|parts| {
        let part = |&index: &usize| {
            let body = &setup.scene.bodies[index];
            let parent = body.parent.and_then(|parent| parts.binary_search(&parent).ok());
            let shape = Placed { shape: &body.shape, transform: DAffine2::IDENTITY };
            BodyPart { shape, local: body.pose.matrix().into(), parent }
        };
        parts.iter().map(part).collect::<Vec<BodyPart<Placed>>>()
    });
    let mut recording = Recording::new(&PARTS_THAT_HIT.code);
    let mut digest = Digest::new(&mut recording, |step: &Step| matches!(step, Step::Pair(_)));
    let pairs = PARTS_THAT_HIT.with(setup.mistake_id())(&a, &b, &mut digest);

    // The parts where the algorithm put them, which a faulty one does wrongly.
    let mut matrices = child_matrices(&recording);
    let [a, b] = [a, b].map(|body| {
        let placed = |part: &BodyPart<Placed<'a>>| {
            let of_child = part.parent.and_then(|_| matrices.next());
            Placed { transform: of_child.unwrap_or(affine(part.local)), ..part.shape }
        };
        body.iter().map(placed).collect::<Vec<Placed>>()
    });
    drop(matrices);
    // A touch on a seam of parts is an overlap.
    let verdict = if pairs.is_empty() { Verdict::Separated } else { body_verdict(&a, &b) };
    Box::new(Compound { parts, verdict, hits: Hit::among(&pairs, &a, &b), recording })
}

fn child_matrices(recording: &Recording<Step>) -> impl Iterator<Item = DAffine2> + '_ {
    let matrix = |step: &Step| if let Step::Placed(matrix) = *step { Some(matrix) } else { None };
    recording.steps.iter().filter_map(matrix)
}

impl Compound {
    /// In the order of the steps that place them, which come first.
    fn children(&self) -> impl Iterator<Item = usize> + '_ {
        self.parts.iter().flat_map(|parts| &parts[1..]).copied()
    }

    fn child_at(&self, step: usize) -> usize {
        self.children().nth(step).expect("each child has one step")
    }

    /// Each child, with the matrix that the algorithm gave it.
    fn placings(&self) -> impl Iterator<Item = (usize, DAffine2)> + '_ {
        self.children().zip(child_matrices(&self.recording))
    }

    fn verdict_on(&self, [a, b]: [usize; 2]) -> Verdict {
        let hit = self.hits.binary_search_by_key(&(a, b), |hit| (hit.a, hit.b));
        hit.map_or(Verdict::Separated, |index| self.hits[index].verdict)
    }

    fn bodies(&self, parts: [usize; 2]) -> [usize; 2] {
        [0, 1].map(|which| self.parts[which][parts[which]])
    }
}

impl Run for Compound {
    fn name(&self, context: SceneContext<'_>, body: usize) -> Rich {
        costume::name(context, body)
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        facts.add("hits", self.hits.len());
        facts.add("pairs", self.parts[0].len() * self.parts[1].len());
        for step in &self.recording.steps {
            if let Step::Pair(parts) = *step {
                let verdict = self.verdict_on(parts);
                let [a, b] = self.bodies(parts).map(|body| &setup.scene.bodies[body].name);
                facts.add(format!("{a}-{b}"), verdict).role(verdict);
            }
        }
        for (child, matrix) in self.placings() {
            let (body, tip) = (&setup.scene.bodies[child], parts::local_tip(setup, child));
            let (name, role) = (&body.name, Role::Shape(child));
            facts.add(format!("{name}-local-tip"), tip).role(role);
            facts
                .add(format!("{name}-tip-in-parent"), body.pose.matrix().transform_point2(tip))
                .role(role);
            facts
                .add(format!("{name}-tip"), matrix.transform_point2(tip))
                .role(role)
                .seen(ValueMark::Point)
                .rounded_against(tip.length());
        }
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(context, step)
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.table(context, step)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        match self.recording.steps[moment.step] {
            Step::Placed(_) => self.draw_placing(context, moment, sketch),
            Step::Pair(parts) => self.draw_pair(context, self.bodies(parts), moment.t, sketch),
            Step::Decided => self.draw_hits(context, moment.t, sketch),
        }
        self.children().for_each(|child| parts::draw_swing(context, child, sketch));
    }

    /// A child that is about to be placed is left out.
    fn draw_given(&self, context: SceneContext<'_>, step: usize, sketch: &mut Sketch) {
        let hidden = self.children().nth(step);
        parts::draw_parts(context, &|body| if Some(body) == hidden { 0.0 } else { 1.0 }, sketch);
        if let Some(child) = hidden {
            parts::draw_joint(context, child, sketch);
        }
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        for (child, transform) in self.placings() {
            let placed = Placed { shape: &context.scene.bodies[child].shape, transform };
            sketch.ghost(placed, Role::Wrong);
            let name = say!(
                context.words,
                "compound-faulty-part",
                part = costume::name(context, child).plain()
            );
            sketch.label(placed.support(sketch.up), sketch.up, name).role(Role::Wrong).size(12.0);
        }
    }
}
