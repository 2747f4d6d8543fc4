//! What faulty code saw on the axis that decided its answer.

use super::{LANES, Source, Trial, Trials};
use crate::explain::SceneContext;
use crate::figure::{Axis, LabelStyle, Layer, Sketch};
use crate::geometry::{Interval, TOLERANCE};
use crate::taught::Recording;
use crate::taught::sat::Step;
use crate::words::{Rich, Role};

/// In points: how much nearer to the shapes its axis lies than the right code's.
const LIFT: f64 = 26.0;
const ARROW_LENGTH: f64 = 60.0;

/// Draws the axis on which the faulty run stopped, or else the one on which it should have, and
/// returns where that axis lies and what fell on it.
pub fn draw_faulty_axis(
    context: SceneContext<'_>,
    [right, faulty]: [&Recording<Step>; 2],
    source: impl Fn(usize) -> Source,
    sketch: &mut Sketch,
) -> Option<(Axis, [Interval; 2])> {
    // A faulty shadow may differ between parallel axes, so none is skipped.
    let [right_trials, faulty_trials] = [right, faulty].map(|run| {
        let steps = run.steps.iter().copied().enumerate();
        Trials::gather(steps, &vec![None; run.steps.len()], run.needed(), &source)
    });
    let stop =
        |run: &Recording<Step>, trials: &Trials| run.stop.map(|stop| trials.locate(stop - 1).0);
    let index = stop(faulty, &faulty_trials).or(stop(right, &right_trials))?;
    let (words, expected) = (context.words, &right_trials.list[index]);
    let Some(seen) = faulty_trials.list.get(index) else {
        let text = say!(words, "axis-faulty-untried", axis = index + 1);
        draw_direction(expected, Some(text), sketch);
        return None;
    };
    let is_right_axis = seen.axis.abs_diff_eq(expected.axis, TOLERANCE);
    if !is_right_axis {
        draw_direction(seen, None, sketch);
    }
    let axis = Axis::beside(sketch, seen.axis, &context.placed()).lowered(-LIFT);
    let span = axis.span.union(seen.shadows[0]).union(seen.shadows[1]).grown(LIFT * sketch.point);
    sketch.line([span.min, span.max].map(|end| axis.at(end))).role(Role::Wrong).dashed();
    let id = if faulty.stop.is_some() { "axis-faulty-miss" } else { "axis-faulty-no-gap" };
    let label = sketch.label(axis.at(span.min), -axis.direction, say!(words, id, axis = index + 1));
    label.role(Role::Wrong).size(13.0).style(LabelStyle::Pill);
    for (which, lane) in LANES.into_iter().enumerate() {
        let (shape, shadow) = (context.placed()[which], seen.shadows[which]);
        let cast = shape.shadow(seen.axis);
        let is_true = (shadow.min - cast.min).abs().max((shadow.max - cast.max).abs()) <= TOLERANCE;
        let bar = axis.bar(sketch, shadow, lane);
        if is_true && is_right_axis {
            bar.role(context.roles()[which]).fade(0.55);
        } else {
            bar.role(Role::Wrong);
        }
        for end in
            [-seen.axis, seen.axis].map(|way| shape.support(way)).into_iter().filter(|_| is_true)
        {
            let side = sketch.line([end, axis.foot(end)]);
            side.role(Role::Wrong).size(1.0).dashed().fade(0.5).layer(Layer::Shadow);
        }
    }
    Some((axis, seen.shadows))
}

fn draw_direction(trial: &Trial, text: Option<Rich>, sketch: &mut Sketch) {
    let foot = trial.source.foot();
    let tip = foot + trial.axis * ARROW_LENGTH * sketch.point;
    sketch.arrow(foot, tip).role(Role::Wrong).size(2.5);
    if let Some(text) = text {
        sketch.label(tip, trial.axis, text).role(Role::Wrong).size(13.0).style(LabelStyle::Pill);
    }
}
