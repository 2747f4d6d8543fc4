//! Two circles: the distance of the centres against the sum of the radii.

use glam::DVec2;

use super::radial::{draw_legs, free_side};
use super::{
    Explanation, Facts, Mistake, Moment, Outline, Row, Run, Setup, Sighting, Stage, Test, Value,
    Working,
};
use crate::collide::Verdict;
use crate::collide::circle_circle::{self, Step};
use crate::collide::listing::listing;
use crate::collide::mistakes::circle_circle::squares_added;
use crate::collide::trace::Recording;
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::Circle;
use crate::lesson::Scene;
use crate::words::{Rich, Role};

pub static TEST: Test = Test {
    views: &["with-root", "squared"],
    mistakes: &[Mistake::in_verdict("squares-added", squares_added::EDITS, 1)],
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
            Step::Gap(_) | Step::GapOfSquares(_) => {}
        }
    }
    Box::new(Circles { circles: [a, b], verdict, recording, numbers })
}

/// Both forms of the test begin with these steps.
const OFFSET: usize = 0;
const DISTANCE: usize = 1;
const REACH: usize = 2;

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

    /// "r₁" or "r₂" with whatever follows it, in that circle's colour.
    fn radius(&self, stage: Stage<'_>, which: usize, text: impl Into<Rich>) -> Rich {
        text.into().role(stage.roles()[which]).tag(["r1", "r2"][which])
    }

    fn draw_triangle(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        let (words, [a, b], offset) = (stage.words, self.circles, self.numbers.offset);
        let beside = free_side(offset);
        let is_squared = stage.view == "squared";
        sketch.faded(
            moment.emphasis(DISTANCE).max(moment.reached(self.recording.steps.len() - 1)),
            |sketch| {
                let value = if is_squared {
                    rich!["d² = ", words.number(self.numbers.distance_sq)]
                } else {
                    rich!["d = ", words.number(self.distance())]
                };
                sketch
                    .line([a.centre, a.centre.lerp(b.centre, moment.reached(DISTANCE))])
                    .size(2.5)
                    .tag("d")
                    .layer(Layer::Accent);
                sketch
                    .label(a.centre.midpoint(b.centre) + beside * 9.0 * sketch.point, beside, value)
                    .tag("d");
            },
        );
        sketch.faded(moment.emphasis(OFFSET), |sketch| {
            draw_legs(words, [a.centre, b.centre], sketch)
        });
    }

    /// The radii laid along d, each from its own centre, side by side where they overlap.
    fn draw_radii(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        let grown = moment.reached(REACH);
        for (which, sign) in [1.0, -1.0].into_iter().enumerate() {
            let (circle, role) = (self.circles[which], stage.roles()[which]);
            let aside = self.direction().perp() * sign * 4.5 * sketch.point;
            let ends = [0.0, grown]
                .map(|t| circle.centre + aside + self.direction() * sign * circle.radius * t);
            let (tag, symbol) = [("r1", "r₁ = "), ("r2", "r₂ = ")][which];
            sketch.line(ends).role(role).size(5.0).tag(tag).layer(Layer::Accent);
            let text = rich![symbol, stage.words.number(circle.radius)];
            sketch
                .label(ends[0].midpoint(ends[1]), aside, text)
                .role(role)
                .size(13.0)
                .fade(grown)
                .tag(tag);
        }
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
        Outline::of(listing, &self.recording)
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
        let (words, [a, b], numbers) = (stage.words, self.circles, &self.numbers);
        let [name_a, name_b] = stage.names();
        let [dx, dy] = [(numbers.offset.x, "dx"), (numbers.offset.y, "dy")]
            .map(|(leg, tag)| words.operand(leg).tag(tag));
        let radii = rich![self.radius(stage, 0, "r₁"), " + ", self.radius(stage, 1, "r₂")];
        let conclusion = |left: f64, right: f64, symbols: [Rich; 2]| {
            let [left, sign, right] = words.compare(left, right, self.verdict);
            let [d, reach] = symbols;
            rich![
                d.tag("d"),
                " = ",
                left.bold().tag("d"),
                " ",
                sign,
                " ",
                right.bold().tag("reach"),
                " = ",
                reach
            ]
        };
        let (id, formula) = match self.recording.steps[step] {
            Step::Offset(offset) => {
                let [from, to] = [0, 1]
                    .map(|which| words.vector([a, b][which].centre).role(stage.roles()[which]));
                let legs = words
                    .tuple([words.number(offset.x).tag("dx"), words.number(offset.y).tag("dy")])
                    .bold();
                (
                    "offset",
                    rich![
                        words.tuple(["dx".into(), "dy".into()]),
                        " = ",
                        &name_b,
                        " − ",
                        &name_a,
                        " = ",
                        to,
                        " − ",
                        from,
                        " = ",
                        legs
                    ],
                )
            }
            Step::Distance(d) => (
                "distance",
                rich![
                    "d = √(dx² + dy²) = √(",
                    dx,
                    "² + ",
                    dy,
                    "²) = ",
                    words.number(d).bold().tag("d")
                ],
            ),
            Step::DistanceSquared(square) => (
                "distance-squared",
                rich![
                    "d² = dx² + dy² = ",
                    dx,
                    "² + ",
                    dy,
                    "² = ",
                    words.number(square).bold().tag("d")
                ],
            ),
            Step::Reach(reach) => {
                let [r1, r2] = [0, 1]
                    .map(|which| self.radius(stage, which, words.number([a, b][which].radius)));
                (
                    "reach",
                    rich![
                        radii,
                        " = ",
                        r1,
                        " + ",
                        r2,
                        " = ",
                        words.number(reach).bold().tag("reach")
                    ],
                )
            }
            Step::ReachSquared(square) => (
                "reach-squared",
                rich![
                    "(",
                    radii,
                    ")² = ",
                    words.number(numbers.reach),
                    "² = ",
                    words.number(square).bold().tag("reach")
                ],
            ),
            Step::Gap(_) => {
                (self.verdict.id(), conclusion(self.distance(), numbers.reach, ["d".into(), radii]))
            }
            Step::GapOfSquares(_) => (
                self.verdict.id(),
                conclusion(
                    numbers.distance_sq,
                    numbers.reach_sq,
                    ["d²".into(), rich!["(", radii, ")²"]],
                ),
            ),
        };
        Explanation {
            caption: say!(words, format!("circles-{id}"), a = name_a, b = name_b),
            formula,
        }
    }

    fn working(&self, stage: Stage<'_>, _: usize) -> Working {
        let words = stage.words;
        let rows = self.recording.steps.iter().enumerate().map(|(index, step)| {
            let (id, value) = match *step {
                Step::Offset(offset) => (
                    "offset",
                    words.tuple([
                        words.number(offset.x).tag("dx"),
                        words.number(offset.y).tag("dy"),
                    ]),
                ),
                Step::Distance(distance) => ("distance", words.number(distance).tag("d")),
                Step::DistanceSquared(square) => {
                    ("distance-squared", words.number(square).tag("d"))
                }
                Step::Reach(reach) => ("reach", words.number(reach).tag("reach")),
                Step::ReachSquared(square) => ("reach-squared", words.number(square).tag("reach")),
                Step::Gap(gap) => ("compare", words.gap(gap).bold().tag("gap")),
                Step::GapOfSquares(_) => ("compare", words.verdict(self.verdict).tag("gap")),
            };
            Row::new(words.text(&format!("circles-row-{id}")), value).at_step(index)
        });
        Working::new(words.text("working"), rows.collect())
    }

    fn draw(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        let (words, [a, _], last) = (stage.words, self.circles, self.recording.steps.len() - 1);
        let axis = Axis::beside(sketch, self.direction(), &stage.placed());
        let shadows = self.circles.map(|circle| circle.shadow(axis.direction));
        sketch.faded(moment.reached(last), |sketch| {
            axis.compare(sketch, shadows, words.gap(self.gap()), "gap")
        });
        self.draw_triangle(stage, moment, sketch);
        self.draw_radii(stage, moment, sketch);
        stage.draw_bodies(sketch);
        axis.light(sketch);
        axis.draw(sketch, words.text("circles-axis"));
        for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
            axis.shadow(sketch, stage.placed()[which], stage.roles()[which], lane, 1.0);
            axis.drop(sketch, self.circles[which].centre, stage.roles()[which], lane, 1.0);
        }
        sketch.faded(moment.reached(REACH), |sketch| {
            sketch
                .circle(a.centre, self.numbers.reach)
                .role(Role::Muted)
                .size(1.2)
                .dashed()
                .tag("reach")
                .unframed();
            let at =
                a.centre + self.numbers.reach * DVec2::from_angle(0.9).rotate(self.direction());
            sketch
                .label(at, at - a.centre, "r₁ + r₂")
                .role(Role::Muted)
                .style(LabelStyle::Note)
                .tag("reach")
                .unframed();
        });
    }

    fn draw_as_mistake(&self, stage: Stage<'_>, sketch: &mut Sketch) {
        let limit = crate::lesson::Answer::Number(self.numbers.reach_sq);
        let round_a = Sighting::Radius { centre: self.circles[0].centre, squared: true };
        round_a.draw(sketch, &limit, Role::Wrong, say!(stage.words, "circles-faulty-reach"));
    }
}
