//! GJK: a simplex that closes in on the origin, and the distance that it finds.

mod figure;
mod wording;
mod work;

use std::cell::OnceCell;

use glam::DVec2;

use self::work::Work;
use crate::collide::Verdict;
use crate::explain::{
    Control, Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setting,
    Setup, Value, ValueMark, Working,
};
use crate::figure::Sketch;
use crate::scenes::common::difference::{self, Pane, Room};
use crate::taught::Recording;
use crate::taught::gjk::{self, POLYGON_DISTANCE, Search, Step, same_way_on_both};

pub static KIND: SceneKind = SceneKind {
    views: &["simplex", "against-sat", "work"],
    settings: &[Setting {
        id: "corners",
        default: 9.0,
        control: Control::Slider { min: work::FEWEST as f64, max: work::MOST as f64, step: 2.0 },
    }],
    heeds: |setup, _| setup.view == "work" && work::has_curve(setup),
    mistakes: &[Mistake::in_verdict(same_way_on_both::ID, 1)],
    automatic: true,
    ellipses: true,
    ..SceneKind::new("gjk", difference::are_convex, run)
};

struct Gjk {
    verdict: Verdict,
    recording: Recording<Step>,
    /// In the view of work: the setup with its round shapes made polygons, which is what was run.
    faceted: Option<Setup>,
    /// Counted only when asked for: on these polygons, and for the plot.
    work: OnceCell<Option<Work>>,
    series: OnceCell<Vec<Work>>,
    /// In the view against SAT: the widest gap on the normal of an edge, and that normal.
    sat_gap: Option<(f64, DVec2)>,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let faceted =
        (setup.view == "work").then(|| work::faceted(setup, setup.setting("corners") as usize));
    let [a, b] = faceted.as_ref().unwrap_or(setup).placed();
    let (distance, recording) =
        POLYGON_DISTANCE.record(setup.mistake_id(), |run, trace| run(a, b, trace));
    let verdict = gjk::verdict(distance, a, b);
    let sat_gap = if setup.view == "against-sat" { widest_sat_gap(setup) } else { None };
    Box::new(Gjk {
        verdict,
        recording,
        faceted,
        work: OnceCell::new(),
        series: OnceCell::new(),
        sat_gap,
    })
}

/// SAT has nothing to say of shapes without edges.
fn widest_sat_gap(setup: &Setup) -> Option<(f64, DVec2)> {
    let shapes = setup.placed();
    if shapes.iter().any(|placed| !placed.shape.is_polygonal()) {
        return None;
    }
    let gaps = work::sat_gaps(&shapes[0].corners(), &shapes[1].corners());
    gaps.into_iter().max_by(|one, other| one.0.total_cmp(&other.0))
}

impl Gjk {
    /// The setup that the algorithm ran on.
    fn context<'a>(&'a self, context: SceneContext<'a>) -> SceneContext<'a> {
        SceneContext { setup: self.faceted.as_ref().unwrap_or(context.setup), ..context }
    }

    fn work(&self) -> Option<Work> {
        *self.work.get_or_init(|| self.faceted.as_ref().and_then(Work::of))
    }

    fn last(&self) -> usize {
        self.recording.steps.len() - 1
    }

    fn state(&self, step: usize) -> Search {
        Search::after(&self.recording.steps[..=step])
    }

    /// The first step of each round.
    fn rounds(&self) -> impl Iterator<Item = usize> + '_ {
        (0..=self.last()).filter(|&step| matches!(self.recording.steps[step], Step::Nearest(_)))
    }
}

impl Run for Gjk {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::grouped(&self.recording, |step| matches!(step, Step::Nearest(_)))
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let (first, distance, b) =
            (self.state(0), self.state(self.last()).distance.max, setup.placed()[1]);
        facts.add("distance", Value::Gap(distance));
        facts.add("rounds", self.rounds().count());
        facts.add("first-way", first.way);
        facts
            .add("first-support", first.support.point)
            .seen(ValueMark::Arrow { from: first.support.on_b });
        facts.add("first-support-same-way", first.support.on_a - b.support(first.way));
        facts.add("first-on-b", first.support.on_b).role(setup.roles()[1]).seen(ValueMark::Point);
        facts.add("first-on-b-same-way", b.support(first.way));
        let second_way = first.simplex.way_to_origin();
        facts.add("first-distance", first.simplex.distance());
        facts.add("second-way", second_way).seen(ValueMark::Arrow { from: first.support.on_a });
        facts.add("second-way-reversed", -second_way);
        facts.add("first-support-reversed", -first.support.point);
        // Where the search ends in its first round, these repeat that round's values.
        let second = self.state(self.rounds().nth(1).unwrap_or(self.last()));
        let third_way = second.simplex.way_to_origin();
        facts.add("second-support", second.support.point);
        facts.add("second-nearest", second.nearest.point);
        facts.add("second-nearest-reversed", -second.nearest.point);
        facts.add("second-distance", second.simplex.distance());
        facts.add("second-corners", second.simplex.corners().len());
        facts.add("third-way", third_way).seen(ValueMark::Arrow { from: second.nearest.on_a });
        facts.add("third-way-reversed", -third_way);
        // By how much the chosen vertices beat the next best: a question needs them to be clear.
        let lead = |which: usize, way: DVec2, best: DVec2| {
            let others =
                setup.placed()[which].vertices().into_iter().filter(|vertex| *vertex != best);
            others.map(|vertex| (best - vertex).dot(way)).fold(f64::MAX, f64::min)
        };
        facts.add(
            "closest-call",
            lead(0, first.way, first.support.on_a).min(lead(1, -first.way, first.support.on_b)),
        );
        if let Some((gap, _)) = self.sat_gap {
            facts.add("sat-gap", Value::Gap(gap));
            facts.add("shortfall", distance - gap.max(0.0));
        }
        if let Some(work) = self.work() {
            facts.add("vertices", work.vertices);
            facts.add("gjk-work", work.gjk);
            facts.add("sat-work", work.sat);
        }
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(self.context(context), step)
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        match self.work() {
            Some(work) => work::table(context.words, &self.recording.steps, work),
            None => self.table(self.context(context)),
        }
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        Pane::draw(self.context(context), Room::ToEnterAndLeave, sketch, |pane, sketch| {
            self.draw_step(pane, moment, sketch)
        });
    }

    fn draw_given(&self, context: SceneContext<'_>, step: usize, sketch: &mut Sketch) {
        Pane::draw(self.context(context), Room::ToEnterAndLeave, sketch, |pane, sketch| {
            if step == 0 {
                pane.unbuilt_outline(sketch);
                pane.direction(self.state(0).way, sketch);
            } else if self.rounds().nth(1) == Some(step) && step < self.last() {
                self.draw_first_round(pane, step, sketch);
            }
        });
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        self.draw_faulty_simplex(&Pane { context }, sketch);
    }

    fn panes(&self, _: &Setup) -> usize {
        difference::PANES
    }

    fn plot(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        if let Some(now) = self.work() {
            work::plot(
                context.words,
                self.series.get_or_init(|| work::series(&context)),
                now,
                sketch,
            );
        }
    }
}
