//! EPA: GJK's last simplex, grown until it finds the shortest way out.

mod figure;
mod wording;

use glam::DVec2;

use crate::collide::{Contact, Verdict};
use crate::explain::{
    Explanation, Facts, Moment, Outline, Run, SceneContext, SceneKind, Setup, Value, ValueMark,
    Working,
};
use crate::figure::Sketch;
use crate::geometry::{Interval, Placed};
use crate::scenes::common::difference::{self, Pane, Room};
use crate::taught::epa::{self, EPA_PUSH, Side, Step};
use crate::taught::gjk::Corner;
use crate::taught::push_out::PUSH_OUT;
use crate::taught::{Recording, Silent};
use crate::words::Role;

pub static KIND: SceneKind =
    SceneKind { ellipses: true, ..SceneKind::new("epa", difference::are_convex, run) };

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
    let (push, recording) = EPA_PUSH.record(setup.mistake_id(), |run, trace| run(a, b, trace));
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
    Box::new(Epa { contact: epa::contact(push), recording, rounds })
}

/// The depth that trying every edge's normal gives, for polygons that collide.
fn depth_by_axes(setup: &Setup) -> Option<f64> {
    let [a, b] = setup.placed().map(Placed::corners);
    let suits = a.len().min(b.len()) >= 3 && a.len() + b.len() <= MOST_CORNERS_CHECKED;
    let push = suits.then(|| PUSH_OUT.with(None)(&a, &b, &mut Silent))?;
    Some(epa::contact(push).mtv.map_or(0.0, DVec2::length))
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

    /// Whether the last side only comes close to the outline, since that is round there.
    fn ends_on_curve(&self, setup: &Setup) -> bool {
        let ([a, b], Some(last)) = (setup.placed(), self.rounds.last()) else { return false };
        let [left, right] = [-1e-6, 1e-6].map(|turn| {
            Corner::farthest(a, b, DVec2::from_angle(turn).rotate(last.side.normal)).point
        });
        let has_curve = a.shape.is_curved() || b.shape.is_curved();
        // On a straight side, the least turn of the normal jumps from one end to the other.
        has_curve && left.distance(right) < 1e-3 * self.push().length().max(1.0)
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
        Outline::grouped(&self.recording, |step| matches!(step, Step::Side(_) | Step::Done))
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let from_a = ValueMark::Arrow { from: setup.placed()[0].origin() };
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

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(context, step)
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.table(context, step)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        Pane::draw(context, Room::ToEnter, sketch, |pane, sketch| {
            self.draw_step(pane, moment, sketch)
        });
    }

    /// The last direction and its support point, without the outline that they would settle.
    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        let ([a, b], &[Step::Start(simplex), ..]) = (context.placed(), &self.recording.steps[..])
        else {
            return;
        };
        let way = self.rounds.last().map_or(simplex.way_to_origin(), |round| round.side.normal);
        Pane::draw(context, Room::ToEnter, sketch, |pane, sketch| {
            pane.support(way, Corner::farthest(a, b, way), sketch)
        });
    }

    fn panes(&self, _: &Setup) -> usize {
        difference::PANES
    }
}
