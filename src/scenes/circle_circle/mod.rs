//! Two circles: the distance of the centres against the sum of the radii.

mod figure;
mod wording;

use glam::DVec2;

use super::{
    Explanation, Facts, Mistake, Moment, Outline, Run, Setup, Sighting, Stage, Test, Value, Working,
};
use crate::collide::Verdict;
use crate::collide::circle_circle::{self, Step};
use crate::collide::listing::listing;
use crate::collide::mistakes::circle_circle::squares_added;
use crate::collide::trace::Recording;
use crate::figure::Sketch;
use crate::geometry::Circle;
use crate::lesson::{Answer, Scene};
use crate::words::Role;

pub static TEST: Test = Test {
    views: &["with-root", "squared"],
    mistakes: &[Mistake::in_verdict("squares-added", 1)],
    automatic: true,
    ..Test::new("circle-circle", fits, run)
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
    let (verdict, recording) = Recording::of(|trace| match (setup.mistake, setup.view) {
        (Some(_), _) => squares_added::test_squared(a, b, trace),
        (None, "squared") => circle_circle::test_squared(a, b, trace),
        (None, _) => circle_circle::test(a, b, trace),
    });
    let mut numbers = Numbers::default();
    for step in &recording.steps {
        match *step {
            Step::Offset(offset) => numbers.offset = offset,
            Step::Distance(distance) => numbers.distance_sq = distance * distance,
            Step::DistanceSquared(square) => numbers.distance_sq = square,
            Step::Reach(reach) => (numbers.reach, numbers.reach_sq) = (reach, reach * reach),
            Step::ReachSquared(square) => numbers.reach_sq = square,
            Step::Compared | Step::SquaresCompared => {}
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

    fn outline(&self, setup: &Setup) -> Outline {
        let listing = match setup.view {
            "squared" => listing!("circle_circle.rs": test_squared),
            _ => listing!("circle_circle.rs": test),
        };
        Outline::old_of(listing, &self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let ([a, b], Numbers { offset, distance_sq, reach, reach_sq }) =
            (self.circles, &self.numbers);
        let along_d = Sighting::Length { from: a.centre, direction: self.direction() };
        let round_a = Sighting::Radius { centre: a.centre, squared: true };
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
        let from_rim = Sighting::Length {
            from: a.centre + self.direction() * a.radius,
            direction: self.direction(),
        };
        facts.add("gap", Value::Gap(self.gap())).role(self.verdict).seen(from_rim);
    }

    fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation {
        self.explanation(stage, step)
    }

    fn working(&self, stage: Stage<'_>, _: usize) -> Working {
        self.table(stage)
    }

    fn draw(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_steps(stage, moment, sketch);
    }

    fn draw_as_mistake(&self, stage: Stage<'_>, sketch: &mut Sketch) {
        let limit = Answer::Number(self.numbers.reach_sq);
        let round_a = Sighting::Radius { centre: self.circles[0].centre, squared: true };
        round_a.draw(sketch, &limit, Role::Wrong, say!(stage.words, "circles-faulty-reach"));
    }
}
