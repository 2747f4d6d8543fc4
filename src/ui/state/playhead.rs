//! Which step is on show.

use crate::explain::{Moment, Outline};
use crate::lesson::Start;

const STEP_SECONDS: f64 = 0.25;
/// How long each step stays while playing.
const BEAT_SECONDS: f64 = 1.5;

pub struct Playhead {
    aim: Aim,
    /// How many steps the picture has come: 2.5 is half-way through the third.
    shown: f64,
    /// While playing, the seconds until the next step.
    beat: Option<f64>,
    is_held: bool,
}

/// Not a step's number, which a drag can change: at axis 3, the playhead stays at axis 3.
#[derive(Clone, Copy)]
enum Aim {
    Last,
    Within { group: usize, part: usize },
}

/// Where a playhead is sent.
#[derive(Clone, Copy)]
pub enum Seek {
    Step(usize),
    /// The last step that is needed, however the scene changes.
    End,
    By(isize),
    /// The end of this group, the next or the one before, among the steps that the bar shows.
    Group {
        forwards: bool,
    },
    /// The same, but also among the steps that were not needed.
    AnyGroup {
        forwards: bool,
    },
    /// Part of the way through a step, where the picture is held for this frame.
    Scrub(f64),
}

impl Playhead {
    pub(super) fn new(outline: &Outline, start: Start) -> Self {
        let mut playhead = Self { aim: Aim::Last, shown: 0.0, beat: None, is_held: false };
        if let Start::Step(step) = start {
            playhead.go_to(outline, step);
        }
        playhead.arrive(outline);
        playhead
    }

    pub fn step(&self, outline: &Outline) -> usize {
        match self.aim {
            Aim::Last => outline.needed().saturating_sub(1),
            Aim::Within { group, part } => {
                let steps = outline.group(group);
                let is_gone = group > outline.group_of(outline.count());
                (if is_gone { steps.end } else { steps.start + part })
                    .min(steps.end.saturating_sub(1))
            }
        }
    }

    /// How many steps the bar shows: those needed, or all once the playhead has gone beyond them.
    pub fn extent(&self, outline: &Outline) -> usize {
        if self.step(outline) < outline.needed() { outline.needed() } else { outline.count() }
    }

    pub fn shown(&self) -> f64 {
        self.shown
    }

    pub fn moment(&self, outline: &Outline) -> Moment {
        let shown = self.shown.clamp(1.0, outline.count().max(1) as f64);
        let step = shown.ceil() - 1.0;
        let t = shown - step;
        Moment { step: step as usize, t: t * t * (3.0 - 2.0 * t) }
    }

    /// Says whether there was a step to go to.
    pub(super) fn seek(&mut self, outline: &Outline, seek: Seek) -> bool {
        match seek {
            Seek::By(steps) => return self.step_by(outline, steps),
            Seek::Group { forwards } => return self.leap(outline, forwards, self.extent(outline)),
            Seek::AnyGroup { forwards } => return self.leap(outline, forwards, outline.count()),
            Seek::Step(step) => self.go_to(outline, step),
            Seek::End => (self.aim, self.beat) = (Aim::Last, None),
            Seek::Scrub(shown) => {
                self.go_to(outline, (shown.ceil() as usize).saturating_sub(1));
                (self.shown, self.is_held) = (shown, true);
            }
        }
        true
    }

    fn go_to(&mut self, outline: &Outline, step: usize) {
        let step = step.min(outline.count().saturating_sub(1));
        let group = outline.group_of(step);
        self.aim = Aim::Within { group, part: step - outline.group(group).start };
        self.beat = None;
    }

    fn step_by(&mut self, outline: &Outline, by: isize) -> bool {
        let next =
            self.step(outline).checked_add_signed(by).filter(|&next| next < self.extent(outline));
        next.inspect(|&next| self.go_to(outline, next)).is_some()
    }

    /// To the last step of this group, the next or the one before, among the first `limit` steps.
    fn leap(&mut self, outline: &Outline, forwards: bool, limit: usize) -> bool {
        let step = self.step(outline);
        let next = if forwards {
            (step + 1 < limit).then(|| outline.group(outline.group_of(step + 1)).end.min(limit) - 1)
        } else {
            (step > 0).then(|| outline.group(outline.group_of(step)).start.saturating_sub(1))
        };
        next.inspect(|&next| self.go_to(outline, next)).is_some()
    }

    /// Skips the animation.
    pub(super) fn arrive(&mut self, outline: &Outline) {
        self.shown = self.step(outline) as f64 + 1.0;
    }

    pub fn is_playing(&self) -> bool {
        self.beat.is_some()
    }

    pub(super) fn play_or_pause(&mut self, outline: &Outline) {
        if self.beat.take().is_none() && outline.count() > 1 {
            let is_at_end = self.step(outline) + 1 >= self.extent(outline);
            if is_at_end {
                self.go_to(outline, 0);
            }
            self.beat = Some(if is_at_end { BEAT_SECONDS } else { 0.0 });
        }
    }

    /// Lets some time pass, and says whether anything is still to happen.
    pub(super) fn tick(&mut self, outline: &Outline, seconds: f64) -> bool {
        if std::mem::take(&mut self.is_held) {
            return true;
        }
        self.beat = match self.beat {
            Some(left) if left > seconds => Some(left - seconds),
            Some(_) => {
                let has_more =
                    self.step_by(outline, 1) && self.step(outline) + 1 < self.extent(outline);
                has_more.then_some(BEAT_SECONDS)
            }
            None => None,
        };
        // A jump animates only the step that it ends on.
        let goal = self.step(outline) as f64 + 1.0;
        let behind = (goal - self.shown).clamp(-1.0, 1.0);
        let left = (behind.abs() - seconds / STEP_SECONDS).max(0.0);
        self.shown = goal - left.copysign(behind);
        left > 0.0 || self.is_playing()
    }
}
