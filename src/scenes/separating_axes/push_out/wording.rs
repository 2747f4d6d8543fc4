//! The captions, the formulas and the table of pushing out.

use glam::DVec2;

use super::{Exit, PushOut, one_holds_the_other};
use crate::collide::Verdict;
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::scenes::common::axes::{self, end_tag, normal_name};
use crate::words::{Rich, Role, Words};

impl Exit {
    /// "depth 1.20", or else the gap.
    pub fn outcome(self, words: &Words) -> Rich {
        match self.verdict() {
            Verdict::Overlapping => say!(words, "push-depth-of", size = words.gap_size(self.depth)),
            _ => words.gap(-self.depth),
        }
    }
}

impl PushOut {
    pub fn explain_depth(&self, context: SceneContext<'_>, exit: Exit, step: usize) -> Explanation {
        if exit.verdict() == Verdict::Separated {
            return self.trials.explain(context, step);
        }
        let (words, names) = (context.words, context.names());
        let [a, b] = self.trials.list[exit.index].shadows;
        // A slide takes the low end of one shadow to the high end of the other.
        let slide = |tag: &'static str, high: usize, length: f64, is_taken: bool| {
            let low = 1 - high;
            let styled = |text: Rich, which: usize, end: usize| {
                text.role(context.roles()[which]).tag(end_tag(which, end))
            };
            let ends = [
                styled(words.number([a, b][high].max), high, 1),
                styled(words.operand([a, b][low].min), low, 0),
            ];
            let length = words.gap_size(length).tag(tag);
            let length = if is_taken { length.bold().role(exit.verdict()) } else { length };
            let name = words.text(&format!("push-{tag}"));
            rich![
                name,
                " = max ",
                &names[high],
                " − min ",
                &names[low],
                " = ",
                Rich::join(ends, " − "),
                " = ",
                length
            ]
        };
        let forward = slide("forward", 1, exit.forward, exit.sign > 0.0);
        let back = slide("back", 0, exit.back, exit.sign < 0.0);
        let id = if one_holds_the_other([a, b]) { "push-depth-held" } else { "push-depth" };
        Explanation {
            caption: say!(words, id, a = &names[0]),
            formula: rich![forward, Rich::line_break(), back],
        }
    }

    pub fn explain_push(&self, context: SceneContext<'_>, exit: Exit) -> Explanation {
        let words = context.words;
        let rival = self.best_before(exit.index).index + 1;
        let caption = match exit {
            _ if exit.verdict() == Verdict::Separated => say!(words, "push-none-on-axis"),
            Exit { index: 0, .. } => say!(words, "push-first"),
            Exit { is_best: true, .. } => say!(words, "push-better", axis = rival),
            _ => say!(words, "push-no-better", axis = rival),
        };
        Explanation { caption, formula: push_formula(context, exit, exit.push()) }
    }

    pub fn explain_result(&self, context: SceneContext<'_>, shortest: DVec2) -> Explanation {
        let (winner, [a, b]) = (self.winner(), context.names());
        let ending = match self.contact.verdict {
            Verdict::Overlapping if axes::concave_body(&context).is_some() => "concave",
            verdict => verdict.id(),
        };
        let caption = say!(
            context.words,
            format!("push-end-{ending}"),
            a = a,
            b = b,
            axis = winner.index + 1
        );
        Explanation { caption, formula: push_formula(context, winner, shortest) }
    }

    pub fn table(&self, context: SceneContext<'_>, step: usize) -> Working {
        let (words, winner) = (context.words, self.winner());
        let mut working = self.trials.working(context, step, false);
        for row in working.rows.iter_mut().filter(|row| row.steps.len() > 1) {
            let (index, _) = self.trials.locate(row.steps.start);
            if let Some(exit) = self.exit(index).filter(|_| row.steps.start < self.trials.needed) {
                let star =
                    if self.contact.mtv.is_some() && index == winner.index { "★ " } else { "" };
                row.value = rich![star, exit.outcome(words)]
                    .role(exit.verdict())
                    .bold()
                    .tag(("gap", index));
            }
        }
        let push = match self.contact.mtv {
            Some(push) => words.vector(push).bold().role(Role::Overlap).tag("push"),
            None => say!(words, "axis-not-needed").role(Role::Muted),
        };
        working
            .rows
            .push(Row::new(say!(words, "push-shortest").bold(), push).at_step(self.last_step()));
        working
    }
}

fn push_formula(context: SceneContext<'_>, exit: Exit, push: DVec2) -> Rich {
    let words = context.words;
    if exit.verdict() == Verdict::Separated {
        return words.gap(-exit.depth).bold().tag(("gap", exit.index));
    }
    let sign = if exit.sign > 0.0 { "+" } else { "−" };
    let depth = words.gap_size(exit.depth).role(exit.verdict()).tag(("gap", exit.index));
    let symbols = say!(words, "push-formula", sign = sign, normal = normal_name(exit.index));
    let axis = words.vector(exit.axis).tag(("normal", exit.index));
    rich![
        symbols,
        " = ",
        sign,
        depth,
        " × ",
        axis,
        " = ",
        words.vector(push).bold().role(exit.verdict()).tag("push")
    ]
}
