//! The captions, the formulas and the table of a narrowing window.

use super::{Crossing, Windows};
use crate::collide::Verdict;
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::geometry::Interval;
use crate::scenes::beyond_axes::swept::shot;
use crate::taught::slabs::Window;
use crate::words::{Rich, Role, Words};

/// A later time comes only of dividing by a speed that is zero on paper.
const ETERNITY: f64 = 1e7;
/// A shorter window is a graze.
const INSTANT: f64 = 1e-6;
/// The table shows this many axes on each side of the current one.
const ROWS_AROUND: usize = 20;

pub fn time(words: &Words, time: f64) -> Rich {
    match time {
        ETERNITY.. => "∞".into(),
        _ if time <= -ETERNITY => "−∞".into(),
        _ => words.number(time),
    }
}

fn stretch(words: &Words, ends: Interval) -> Rich {
    rich!["[", words.list([ends.min, ends.max].map(|end| time(words, end))), "]"]
}

impl Crossing {
    /// t₁ at the still shadow's low end, and t₂ at its high end.
    pub fn ends(self) -> [f64; 2] {
        let Interval { min, max } = self.times;
        if self.speed > 0.0 { [min, max] } else { [max, min] }
    }

    fn still_word(self) -> &'static str {
        if self.in_frame().is_some() { "always" } else { "never" }
    }
}

impl Windows {
    fn caption(&self, context: SceneContext<'_>, index: usize, ending: &str) -> Rich {
        let (kind, [a, b]) = (if self.is_ray { "slabs" } else { "moving" }, context.names());
        let axis = self.axis_name(context.words, index);
        say!(
            context.words,
            format!("{kind}-{ending}"),
            a = a,
            b = b,
            axis = axis,
            number = index + 1
        )
    }

    pub fn explain_axis(&self, context: SceneContext<'_>, index: usize) -> Explanation {
        let (words, Crossing { axis, shadows, speed, .. }) = (context.words, self.crossings[index]);
        let [a, b] = [0, 1].map(|which| {
            let is_point = self.is_ray && which == 0;
            let shadow = shadows[which];
            let value = if is_point { words.number(shadow.min) } else { stretch(words, shadow) };
            rich![&context.names()[which], ": ", value.role(context.roles()[which])]
        });
        let motion = words.vector(self.shot.motion).tag("motion");
        let speed = words.number(speed).bold().tag("speed");
        let speed = rich!["s = ", motion, " · ", words.vector(axis), " = ", speed];
        Explanation {
            caption: self.caption(context, index, "axis"),
            formula: rich![a, "      ", b, Rich::line_break(), speed],
        }
    }

    pub fn explain_times(&self, context: SceneContext<'_>, index: usize) -> Explanation {
        let (words, crossing, [a, b]) = (context.words, self.crossings[index], context.names());
        if crossing.is_still() {
            let word = say!(words, format!("windows-{}", crossing.still_word()));
            let caption = self.caption(context, index, crossing.still_word());
            return Explanation { caption, formula: rich!["s = 0   →   ", word.bold()] };
        }
        let ([on_a, on_b], [role_a, role_b]) = (crossing.shadows, context.roles());
        let [first, second] = [0, 1].map(|end| {
            let (of_b, of_a) = (["min ", "max "][end], ["max ", "min "][end]);
            let symbols = rich![of_b, &b, " − ", if self.is_ray { "" } else { of_a }, &a];
            let to = words.number([on_b.min, on_b.max][end]).role(role_b);
            let from = words.operand([on_a.max, on_a.min][end]).role(role_a);
            let speed = words.operand(crossing.speed).tag("speed");
            let value = time(words, crossing.ends()[end]).bold().tag(("time", end));
            let numbers = rich!["(", to, " − ", from, ") / ", speed];
            rich![["t₁", "t₂"][end], " = (", symbols, ") / s = ", numbers, " = ", value]
        });
        let formula = rich![first, Rich::line_break(), second];
        Explanation { caption: self.caption(context, index, "times"), formula }
    }

    pub fn explain_window(&self, context: SceneContext<'_>, index: usize) -> Explanation {
        let (words, Crossing { times, window, .. }) = (context.words, self.crossings[index]);
        let earlier = index.checked_sub(1).map(|earlier| self.crossings[earlier].window);
        let before = earlier.unwrap_or(Window::WHOLE_FRAME);
        let Window { enter, exit } = window;
        let verdict = if window.is_shut() {
            Verdict::Separated
        } else {
            Verdict::within(enter - exit, INSTANT)
        };
        let [mut left, sign, mut right] = words.compare(enter, exit, verdict);
        if enter.max(-exit) >= ETERNITY {
            (left, right) = (time(words, enter), time(words, exit));
        }
        let of = |both: [f64; 2]| words.tuple(both.map(|each| time(words, each)));
        let enter = rich![words.text("windows-enter"), " = max", of([before.enter, times.min])];
        let exit = rich![words.text("windows-exit"), " = min", of([before.exit, times.max])];
        let result = rich![left.bold(), sign, right.bold()].tag("window");
        let id = if window.is_shut() { "windows-shut" } else { "windows-open" };
        let formula = rich![enter, "      ", exit, Rich::line_break(), result];
        Explanation { caption: say!(words, id), formula }
    }

    pub fn table(&self, context: SceneContext<'_>, step: usize) -> Working {
        let (words, current) = (context.words, self.index_at(step));
        let near = self.crossings.iter().enumerate().skip(current.saturating_sub(ROWS_AROUND));
        let axes = near.take(2 * ROWS_AROUND).map(|(index, crossing)| {
            let steps = crossing.axis_step..crossing.window_step + 1;
            let is_needed = steps.start < self.recording.needed() || index == current;
            let value = if !is_needed {
                say!(words, "axis-not-needed").role(Role::Muted)
            } else if crossing.is_still() {
                say!(words, format!("windows-{}", crossing.still_word()))
            } else {
                stretch(words, crossing.times)
            };
            let frame = (Interval { min: 0.0, max: 1.0 }, Role::Light);
            let met = crossing.in_frame().filter(|_| is_needed);
            let shadows = met.map(|times| [(times, Role::Overlap), frame]);
            Row { label: self.axis_name(words, index), value, shadows, steps }
        });
        let answer = shot::impact_row(context, self.impact).at_step(self.answer_step());
        let rows = [self.shot.motion_row(context)].into_iter().chain(axes).chain([answer]);
        Working::new(words.text("windows-title"), rows.collect())
    }
}
