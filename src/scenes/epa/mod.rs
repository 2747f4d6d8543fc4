//! EPA: GJK's last simplex, grown until it finds the shortest way out.

mod figure;

use glam::DVec2;

use super::difference::{self, Pane, bounds, subtraction};
use super::{
    Explanation, Facts, Moment, Outline, Row, Run, Setup, Sighting, Stage, Test, Value, Working,
};
use crate::collide::epa::{self, Side, Step};
use crate::collide::gjk::{Corner, PRECISION, support};
use crate::collide::listing::listing;
use crate::collide::trace::{Recording, Silent};
use crate::collide::{Contact, Verdict, push_out};
use crate::figure::Sketch;
use crate::geometry::{Interval, Placed};
use crate::words::Role;

pub static TEST: Test = Test { ellipses: true, ..Test::new("epa", difference::are_convex, run) };

/// The table shows this many rounds on each side of the current one.
const ROWS_AROUND: usize = 20;
/// For larger polygons, trying every axis as well would slow a drag.
const MOST_CORNERS_CHECKED: usize = 128;

struct Epa {
    contact: Contact,
    recording: Recording<Step>,
    rounds: Vec<Round>,
}

/// One side, pushed out as far as A − B goes.
#[derive(Clone, Copy)]
struct Round {
    first_step: usize,
    side: Side,
    support: Corner,
    reach: f64,
    /// The shortest push known before this round, and after it.
    pushes: [Option<DVec2>; 2],
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let [a, b] = setup.placed();
    let (contact, recording) = Recording::of(|trace| epa::test(a, b, trace));
    let mut rounds: Vec<Round> = Vec::new();
    for (first_step, steps) in recording.steps.windows(3).enumerate() {
        if let [Step::Side(side), Step::Support { corner, reach }, next] = *steps {
            let before = rounds.last().and_then(|round| round.pushes[1]);
            let after = if let Step::Shortest(push) = next { Some(push) } else { before };
            rounds.push(Round {
                first_step,
                side,
                support: corner,
                reach,
                pushes: [before, after],
            });
        }
    }
    Box::new(Epa { contact, recording, rounds })
}

/// The depth that trying every edge's normal gives, for polygons that collide.
fn depth_by_axes(setup: &Setup) -> Option<f64> {
    let [a, b] = setup.placed().map(Placed::corners);
    let suits = a.len().min(b.len()) >= 3 && a.len() + b.len() <= MOST_CORNERS_CHECKED;
    let contact = suits.then(|| push_out::test(&a, &b, &mut Silent))?;
    Some(contact.mtv.map_or(0.0, DVec2::length))
}

impl Round {
    /// What is known of the depth when it starts (0) and when it ends (1).
    fn depth(&self, when: usize) -> Interval {
        Interval {
            min: self.side.distance.max(0.0),
            max: self.pushes[when].map_or(f64::INFINITY, DVec2::length),
        }
    }
}

impl Epa {
    /// The index of the round that a step is in.
    fn round_at(&self, step: usize) -> Option<usize> {
        self.rounds.partition_point(|round| round.first_step <= step).checked_sub(1)
    }

    fn push(&self) -> DVec2 {
        self.contact.mtv.unwrap_or_default()
    }
}

impl Run for Epa {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.contact.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::grouped(listing!("epa.rs": test, expand), &self.recording, |step| {
            matches!(step, Step::Side(_) | Step::Done)
        })
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let from_a = Sighting::Arrow { from: setup.placed()[0].origin() };
        let (normal, support) = self
            .rounds
            .last()
            .map_or((DVec2::ZERO, DVec2::ZERO), |round| (round.side.normal, round.support.point));
        facts.add("rounds", self.rounds.len());
        facts.add("depth", Value::Gap(self.push().length())).role(Role::Overlap);
        facts
            .add("push", self.push())
            .seen(from_a)
            .rounded_against(support.abs().element_sum() + self.push().length());
        facts.add("push-reversed", -self.push());
        facts.add("last-normal", normal);
        facts.add("last-support", support);
        facts.add("last-support-reversed", -support);
        if let Some(depth) = depth_by_axes(setup) {
            facts.add("depth-by-axes", Value::Gap(depth)).role(Role::Overlap);
        }
    }

    fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation {
        let (words, verdict) = (stage.words, self.contact.verdict);
        let push = words.text("epa-push");
        let round = self.round_at(step).map(|index| self.rounds[index]);
        let (id, formula) = match (self.recording.steps[step], round) {
            (Step::Start(simplex), _) if verdict == Verdict::Separated => {
                ("apart", rich!["d = ", words.gap_size(simplex.distance()).bold().tag("gap")])
            }
            (Step::Start(simplex), _) => {
                let corners = simplex.corners().iter().map(|corner| words.vector(corner.point));
                ("start", rich![words.text("gjk-simplex"), " = { ", words.list(corners), " }"])
            }
            (Step::Side(side), Some(round)) => {
                let normal = rich!["n = ", words.vector(side.normal)].tag("n");
                (
                    "side",
                    rich![
                        normal,
                        "      ",
                        rich!["v · n = ", words.gap_size(side.distance).bold()].tag("side"),
                        "   →   ",
                        bounds(words, "h", round.depth(0))
                    ],
                )
            }
            (Step::Support { corner, reach }, _) => (
                "support",
                rich![
                    subtraction(stage, "w", corner),
                    "      ",
                    rich!["w · n = ", words.gap_size(reach).bold()].tag("gap")
                ],
            ),
            (Step::Shortest(shortest), Some(round)) => {
                let product = rich![
                    push,
                    " = −n × ",
                    words.gap_size(round.reach),
                    " = ",
                    words.vector(shortest).bold()
                ];
                (
                    "shortest",
                    rich![product.tag("push"), "   →   ", bounds(words, "h", round.depth(1))],
                )
            }
            (Step::Grown { .. }, Some(round)) => ("grown", bounds(words, "h", round.depth(1))),
            (_, round) => {
                let has_met = round.is_none_or(|round| round.depth(1).length() <= 2.0 * PRECISION);
                let id = match verdict {
                    Verdict::Overlapping if has_met => "end",
                    Verdict::Overlapping => "end-unfinished",
                    _ => "end-touching",
                };
                let result = rich![
                    "h = ",
                    words.gap_size(self.push().length()).bold(),
                    "      ",
                    push,
                    " = ",
                    words.vector(self.push()).bold()
                ];
                (id, result.tag("push"))
            }
        };
        let [a, b] = stage.names();
        Explanation {
            caption: say!(
                words,
                format!("epa-{id}"),
                a = a,
                b = b,
                whole = difference::name(&stage)
            ),
            formula,
        }
    }

    fn working(&self, stage: Stage<'_>, step: usize) -> Working {
        let (words, last) = (stage.words, self.recording.steps.len() - 1);
        let first = self.round_at(step).unwrap_or(0).saturating_sub(ROWS_AROUND);
        let mut rows = vec![
            Row::new(words.text("epa-row-start"), words.verdict(self.contact.verdict)).at_step(0),
        ];
        rows.extend(self.rounds.iter().enumerate().skip(first).take(2 * ROWS_AROUND).map(
            |(index, round)| {
                let steps = round.first_step
                    ..self.rounds.get(index + 1).map_or(last, |next| next.first_step);
                Row {
                    steps,
                    ..Row::new(
                        say!(words, "difference-round", round = index + 1),
                        bounds(words, "h", round.depth(1)),
                    )
                }
            },
        ));
        if self.contact.mtv.is_some() {
            rows.push(
                Row::new(words.text("epa-push"), words.vector(self.push()).bold().tag("push"))
                    .at_step(last),
            );
            rows.extend(depth_by_axes(&stage).map(|depth| {
                Row::new(words.text("epa-row-by-axes"), rich!["h = ", words.gap_size(depth)])
            }));
        }
        Working::new(words.text("epa-table"), rows)
    }

    fn draw(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        Pane::draw(stage, sketch, |pane, sketch| self.draw_step(pane, moment, sketch));
    }

    /// The last direction and its support point, without the outline that they would settle.
    fn draw_given(&self, stage: Stage<'_>, _: usize, sketch: &mut Sketch) {
        let ([a, b], Step::Start(simplex)) = (stage.placed(), self.recording.steps[0]) else {
            return;
        };
        let way = self.rounds.last().map_or(simplex.way_to_origin(), |round| round.side.normal);
        Pane::draw(stage, sketch, |pane, sketch| pane.support(way, support(a, b, way), sketch));
    }

    fn panes(&self, _: &Setup) -> usize {
        difference::PANES
    }
}
