//! Two circles: the distance of the centres against the sum of the radii.

mod figure;
mod wording;

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setup, Value,
    ValueMark, Working,
};
use crate::figure::Sketch;
use crate::geometry::Circle;
use crate::lesson::{Answer, Scene};
use crate::taught::Recording;
use crate::taught::circle_circle::{CIRCLES_HIT, CIRCLES_HIT_WITH_ROOT, Step, squares_added};
use crate::words::Role;

pub static KIND: SceneKind = SceneKind {
    views: &["with-root", "squared"],
    mistakes: &[Mistake::in_verdict(squares_added::ID, 1)],
    automatic: true,
    ..SceneKind::new("circle-circle", fits, run)
};

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    a != b && [a, b].iter().all(|&body| scene.placed(body).as_circle().is_some())
}

struct Circles {
    circles: [Circle; 2],
    verdict: Verdict,
    recording: Recording<Step>,
    numbers: Numbers,
}

/// What the steps reported.
#[derive(Default)]
struct Numbers {
    offset: DVec2,
    distance_sq: f64,
    reach: f64,
    reach_sq: f64,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let [a, b] = setup.placed().map(|placed| placed.as_circle().expect("the test fits"));
    let is_squared = setup.view == "squared" || setup.mistake_id() == Some(squares_added::ID);
    let algorithm = if is_squared { &CIRCLES_HIT } else { &CIRCLES_HIT_WITH_ROOT };
    let (is_hit, recording) = algorithm.record(setup.mistake_id(), |run, trace| {
        run(a.centre, a.radius, b.centre, b.radius, trace)
    });
    let (mut numbers, mut verdict) = (Numbers::default(), Verdict::Separated);
    for step in &recording.steps {
        match *step {
            Step::Offset(offset) => numbers.offset = offset,
            Step::Distance(distance) => numbers.distance_sq = distance * distance,
            Step::DistanceSquared(square) => numbers.distance_sq = square,
            Step::Reach(reach) => (numbers.reach, numbers.reach_sq) = (reach, reach * reach),
            Step::ReachSquared(square) => numbers.reach_sq = square,
            Step::Compared { gap } | Step::SquaresCompared { gap } => {
                verdict = Verdict::of(is_hit, gap)
            }
        }
    }
    Box::new(Circles { circles: [a, b], verdict, recording, numbers })
}

impl Circles {
    fn distance(&self) -> f64 {
        self.numbers.distance_sq.sqrt()
    }

    fn gap(&self) -> f64 {
        self.distance() - self.numbers.reach
    }

    /// From the first centre to the second. Equal centres can part in any direction.
    fn direction(&self) -> DVec2 {
        self.numbers.offset.normalize_or(DVec2::X)
    }
}

impl Run for Circles {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let ([a, b], Numbers { offset, distance_sq, reach, reach_sq }) =
            (self.circles, &self.numbers);
        let along_d = ValueMark::Length { from: a.centre, direction: self.direction() };
        let round_a = ValueMark::Radius { centre: a.centre, squared: true };
        facts.add("dx", offset.x);
        facts.add("dy", offset.y);
        facts.add("d", self.distance()).seen(along_d);
        facts
            .add("d-squared", *distance_sq)
            .seen(round_a)
            .rounded_against(2.0 * offset.abs().element_sum());
        facts.add("gap-by-legs", offset.abs().element_sum() - reach);
        facts.add("r1", a.radius).role(setup.roles()[0]);
        facts.add("r2", b.radius).role(setup.roles()[1]);
        facts.add("reach", *reach).seen(along_d);
        facts.add("reach-squared", *reach_sq).seen(round_a).rounded_against(2.0 * reach);
        let from_rim = ValueMark::Length {
            from: a.centre + self.direction() * a.radius,
            direction: self.direction(),
        };
        facts.add("gap", Value::Gap(self.gap())).role(self.verdict).seen(from_rim);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(context, step)
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        self.table(context)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_steps(context, moment, sketch);
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let limit = Answer::Number(self.numbers.reach_sq);
        let round_a = ValueMark::Radius { centre: self.circles[0].centre, squared: true };
        round_a.draw(sketch, &limit, Role::Wrong, say!(context.words, "circles-faulty-reach"));
    }
}
