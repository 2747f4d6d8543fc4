//! Concave shapes: taken whole, which fools any test of shadows, or cut into convex pieces.

mod annotations;
mod figure;
mod wording;

use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setup, Value,
    ValueMark, Working,
};
use crate::figure::{Badge, Sketch};
use crate::geometry::Convex;
use crate::lesson::Scene;
use crate::scenes::common::pieces::Meeting;
use crate::taught::concave::{Findings, Pair, Step, StepName, not_cut, one_gap_is_enough};
use crate::words::Role;

pub static KIND: SceneKind = SceneKind {
    views: &["in-pieces", "uncut"],
    mistakes: &[Mistake::in_verdict(not_cut::ID, 1), Mistake::in_verdict(one_gap_is_enough::ID, 1)],
    automatic: true,
    vertices: true,
    ellipses: true,
    ..SceneKind::new("concave", fits, run)
};

/// With more pieces than this, they are not numbered, and cannot be asked for.
const MOST_NUMBERED: usize = 12;

/// A scene that names this test keeps it when a vertex is dragged out of the last dent.
fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    let is_named = scene.test.as_deref() == Some("concave");
    let suits = |body: usize| {
        let polygon = scene.bodies[body].shape.as_polygon();
        polygon.is_some_and(|polygon| is_named || !polygon.is_convex())
    };
    a != b && (suits(a) || suits(b))
}

struct Concave {
    found: Findings,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let found = match (setup.mistake_id(), setup.view) {
        (None, "uncut") => Findings::of_hulls(setup.placed()),
        (mistake, _) => Findings::of_pieces(setup.placed(), mistake),
    };
    Box::new(Concave { found })
}

fn piece_counts(setup: &Setup) -> [usize; 2] {
    setup
        .placed()
        .map(|placed| placed.shape.as_concave().map_or(1, |polygon| polygon.pieces().len()))
}

impl Concave {
    fn prepared(&self) -> usize {
        self.found.recording.find(StepName::Prepared)
    }

    /// The pair on show. The last step shows the one that came closest.
    fn pair_at(&self, step: usize) -> Option<Pair> {
        match self.found.recording.steps[step] {
            Step::Prepared => None,
            Step::Pair(pair) | Step::OnSeam(pair, _) => Some(pair),
            Step::Decided => self.found.closest,
        }
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> + '_ {
        self.found
            .recording
            .steps
            .iter()
            .filter_map(|step| if let Step::Pair(pair) = step { Some(*pair) } else { None })
    }

    fn meeting<'a>(&self, setup: &'a Setup, pair: Pair) -> Meeting<'a> {
        if self.found.is_uncut {
            return Meeting {
                pieces: setup.placed().map(Convex::around),
                roles: setup.roles(),
                gap: pair.gap,
            };
        }
        Meeting::of_pieces(setup.placed(), setup.roles(), pair)
    }
}

impl Run for Concave {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.found.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::grouped(&self.found.recording, |step| !matches!(step, Step::OnSeam(..)))
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let [of_a, of_b] = piece_counts(setup);
        facts.add("pieces-a", of_a).role(setup.roles()[0]);
        facts.add("pieces-b", of_b).role(setup.roles()[1]);
        facts.add("pairs", of_a * of_b);
        facts.add("hits", self.pairs().filter(|pair| pair.gap.verdict().is_collision()).count());
        facts.add(
            "closest-call",
            self.pairs().map(|pair| pair.gap.width.abs()).fold(f64::MAX, f64::min),
        );
        let Some(closest) = self.found.closest else { return };
        let widest =
            self.pairs().max_by(|p, q| p.gap.width.total_cmp(&q.gap.width)).unwrap_or(closest);
        let along_gap = ValueMark::Length {
            from: self.meeting(setup, closest).start_of_gap(),
            direction: closest.gap.axis,
        };
        facts.add("least-gap", Value::Gap(closest.gap.width)).seen(along_gap);
        facts.add("greatest-gap", Value::Gap(widest.gap.width));
        if let Some(circle) = setup.placed()[1].as_circle() {
            facts.add("gap-to-centre", closest.gap.width + circle.radius);
        }
        if of_a > MOST_NUMBERED {
            return;
        }
        let numbered =
            (1..=of_a).map(|piece| (piece.to_string(), message!("concave-piece", piece = piece)));
        let options = numbered.chain([("none".to_owned(), message!("concave-no-piece"))]).collect();
        let hit = self.pairs().find(|pair| pair.gap.verdict().is_collision());
        let chosen = hit.map_or("none".to_owned(), |pair| (pair.pieces[0] + 1).to_string());
        facts.add("first-hit", Value::Choice { chosen, options });
        for (index, dent) in setup.placed()[0].dents().into_iter().enumerate() {
            facts.add(format!("dent-{}", index + 1), dent).role(setup.roles()[0]);
        }
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(context, step)
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.table(context, step)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        if self.found.is_uncut {
            context.draw_bodies(sketch);
            sketch.faded(moment.reached(self.prepared()), |sketch| {
                annotations::draw_hulls(context, None, sketch)
            });
        } else {
            self.draw_pieces(context, moment, sketch);
        }
        let Some(pair) = self.pair_at(moment.step) else {
            return sketch.faded(0.6, |sketch| annotations::draw_ground(context, sketch));
        };
        let meeting = self.meeting(&context, pair);
        let Step::OnSeam(_, is_on_seam) = self.found.recording.steps[moment.step] else {
            return meeting.draw(context, &context.placed(), moment.t, sketch);
        };
        meeting.draw(context, &context.placed(), 1.0, sketch);
        let at = meeting.start_of_gap();
        sketch.faded(moment.t, |sketch| annotations::draw_touch(context, at, is_on_seam, sketch));
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        if self.found.is_uncut {
            return context.draw_bodies(sketch);
        }
        self.draw_pieces(context, Moment::at(self.prepared()), sketch);
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        if self.found.is_uncut {
            annotations::draw_hulls(context, Some(Role::Wrong), sketch);
        } else if let Some(&Step::Pair(pair)) = self.found.recording.steps.last()
            && pair.gap.verdict() == Verdict::Separated
        {
            let text = context.words.text("concave-faulty-stop");
            self.meeting(&context, pair).draw_as_mistake(text, sketch);
        }
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        let truth = if self.found.is_uncut { context.true_verdict() } else { self.found.verdict };
        let fooled = (truth != self.found.verdict).then(|| {
            say!(
                context.words,
                "concave-fooled",
                verdict = context.words.verdict(self.found.verdict)
            )
        });
        [context.badge(truth)].into_iter().chain(fooled.map(|text| context.warning(text))).collect()
    }
}
