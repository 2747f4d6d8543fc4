//! A broad phase on all the bodies of a scene, one box test at a time.

mod figure;

use super::method::{METHOD, Method, Score};
use crate::collide::Verdict;
use crate::collide::broad::grid::Grid;
use crate::collide::broad::{self, Pair};
use crate::explain::{
    Control, Explanation, Facts, Moment, Outline, Row, Run, SceneContext, SceneKind, Setting,
    Setup, Working,
};
use crate::figure::{Badge, Sketch};
use crate::geometry::{Aabb, Placed};
use crate::taught::Recording;
use crate::taught::broad_phase::{ALL_PAIRS, Bounds, GRID_PAIRS, SWEEP_AND_PRUNE, Step};
use crate::words::{Rich, Role};

const CELL: Setting = Setting {
    id: "cell-size",
    default: 3.0,
    control: Control::Slider { min: 1.0, max: 12.0, step: 0.5 },
};

pub static KIND: SceneKind = SceneKind {
    settings: &[METHOD, CELL],
    vertices: true,
    ellipses: true,
    ..SceneKind::new("broad-phase", |_, a, b| a != b, run)
};

/// A formula names no more bodies or pairs than this.
const MOST_NAMED: usize = 8;

struct Stepped {
    method: Method,
    boxes: Vec<Aabb>,
    grid: Grid,
    recording: Recording<Step>,
    candidates: Vec<Pair>,
    collisions: Vec<Pair>,
    score: Score,
}

fn all_placed(setup: &Setup) -> Vec<Placed<'_>> {
    (0..setup.scene.bodies.len()).map(|body| setup.scene.placed(body)).collect()
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let (method, bodies) = (Method::of(setup), all_placed(setup));
    let boxes: Vec<Aabb> = bodies.iter().map(broad::box_of).collect();
    let grid = Grid::over(&boxes, setup.setting(CELL.id));
    let bounds: Vec<Bounds> = boxes.iter().map(|&each| each.into()).collect();
    let (found, recording) = match method {
        Method::AllPairs => ALL_PAIRS.record(None, |run, trace| run(&bounds, trace)),
        Method::Sweep => SWEEP_AND_PRUNE.record(None, |run, trace| run(&bounds, trace)),
        Method::Grid => GRID_PAIRS.record(None, |run, trace| run(&bounds, grid.side, trace)),
    };
    let mut candidates: Vec<Pair> = found.into_iter().map(|(a, b)| [a.min(b), a.max(b)]).collect();
    candidates.sort();
    let collisions = broad::narrow_phase(&bodies, candidates.clone());
    let score = Score {
        bodies: bodies.len(),
        tests: Method::ALL.map(|method| method.tests(&boxes, grid)),
        candidates: candidates.len(),
        collisions: collisions.len(),
    };
    Box::new(Stepped { method, boxes, grid, recording, candidates, collisions, score })
}

/// "A, B, C", cut short if it is long, or a dash if it is empty.
fn listed(context: SceneContext<'_>, items: impl ExactSizeIterator<Item = Rich>) -> Rich {
    let more = (items.len() > MOST_NAMED).then(|| "…".into());
    let list = context.words.list(items.take(MOST_NAMED).chain(more));
    if list.is_empty() { "—".into() } else { list }
}

impl Stepped {
    /// What each phase lets through, with the name of its fact.
    fn found(&self) -> [(&'static str, &[Pair]); 2] {
        [("candidates", &self.candidates), ("collisions", &self.collisions)]
    }

    /// The bodies that one is tested against, in the steps that follow its own.
    fn partners(&self, body: usize, step: usize) -> Vec<usize> {
        let other = |step: &Step| match *step {
            Step::Tested { pair: [a, b], .. } => Some(a + b - body),
            _ => None,
        };
        self.recording.steps[step + 1..].iter().map_while(other).collect()
    }

    fn explain_partners(
        &self,
        context: SceneContext<'_>,
        kind: &str,
        body: usize,
        step: usize,
    ) -> Explanation {
        let (words, partners) = (context.words, self.partners(body, step));
        let id = format!("broad-{kind}{}", if partners.is_empty() { "-alone" } else { "" });
        let (name, left) = (context.name(body), words.number(self.boxes[body].min.x));
        let others = listed(context, partners.iter().map(|&other| context.name(other)));
        let cells = self.grid.cells_under(self.boxes[body]).count();
        let side = words.number(self.grid.side);
        let formula = format!("broad-{kind}-formula");
        Explanation {
            caption: say!(words, id, body = &name),
            formula: say!(
                words,
                formula,
                body = name,
                x = left,
                cells = cells,
                side = side,
                others = others
            ),
        }
    }

    fn explain_test(
        &self,
        context: SceneContext<'_>,
        [a, b]: Pair,
        hit: bool,
        step: usize,
    ) -> Explanation {
        let words = context.words;
        let is_test = |step: &&Step| matches!(step, Step::Tested { .. });
        let number = self.recording.steps[..=step].iter().filter(is_test).count();
        let bounds = [a, b].map(|body| context.scene.placed(body).bounds());
        let [x, y] = [bounds.map(Aabb::x), bounds.map(Aabb::y)].map(|shadows| {
            let [first, second] = [0, 1].map(|which| {
                let ends = [shadows[which].min, shadows[which].max].map(|end| words.number(end));
                rich!["[", words.list(ends), "]"].role(Role::Shape([a, b][which]))
            });
            let gap = words.gap(shadows[0].gap_to(shadows[1])).bold();
            rich![first, "  ", second, "   →   ", gap]
        });
        let id = if hit { "broad-meet" } else { "broad-apart" };
        Explanation {
            caption: say!(words, id, number = number, a = context.name(a), b = context.name(b)),
            formula: rich!["x:  ", x, Rich::line_break(), "y:  ", y],
        }
    }
}

impl Run for Stepped {
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    fn outline(&self, _: &Setup) -> Outline {
        let starts_group = |step: &Step| match step {
            Step::Tested { pair: [a, _], .. } => self.method == Method::AllPairs && *a == 0,
            _ => true,
        };
        Outline::grouped(&self.recording, starts_group)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.score.facts(setup, facts);
        // Whether a count can be read off the figure hangs on the closest call.
        let gaps = self.boxes.iter().enumerate().flat_map(|(b, second)| {
            self.boxes[..b].iter().map(|first| first.x().gap_to(second.x()).abs())
        });
        facts.add("closest-call", gaps.fold(f64::INFINITY, f64::min));
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let words = context.words;
        match self.recording.steps[step] {
            Step::Sorted => {
                let reached = self.recording.steps.iter().filter_map(|step| match *step {
                    Step::Reached { body } => Some(context.name(body)),
                    _ => None,
                });
                let order = listed(context, reached.collect::<Vec<Rich>>().into_iter());
                let formula = say!(words, "broad-sorted-formula", order = order);
                Explanation { caption: say!(words, "broad-sorted"), formula }
            }
            Step::Reached { body } => self.explain_partners(context, "reached", body, step),
            Step::Filed { body } => self.explain_partners(context, "filed", body, step),
            Step::Tested { pair, hit } => self.explain_test(context, pair, hit, step),
            Step::Finished => {
                let named = |&[a, b]: &Pair| rich![context.name(a), "–", context.name(b)];
                let [boxes, shapes] = self.found().map(|(name, pairs)| {
                    let pairs = listed(context, pairs.iter().map(named));
                    rich![words.text(&format!("broad-row-{name}")), ":  ", pairs].tag(name)
                });
                let formula = rich![boxes, Rich::line_break(), shapes];
                Explanation { caption: say!(words, "broad-finished"), formula }
            }
        }
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        let words = context.words;
        let found = self.found().map(|(name, pairs)| {
            Row::new(words.text(&format!("broad-row-{name}")), words.count(pairs.len()).tag(name))
        });
        // A method is compared only with the simpler ones, which the student has met.
        let tests = self.score.rows(context).into_iter().take(self.method as usize + 1);
        Working::new(words.text("broad-title-found"), tests.chain(found).collect())
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_moment(context, moment, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.draw_scene(context, sketch);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        vec![self.score.badge(context)]
    }
}
