//! How an algorithm reports its steps, so that the code that answers is the code on show.

use std::panic::Location;

/// Receives the steps of one run. A listing hides every call to it.
pub trait Trace<Step> {
    /// Reports what the statement just above has worked out.
    #[track_caller]
    fn note(&mut self, step: Step);

    /// Asked before an early return. A scene says no, to show the work that the return saves.
    #[track_caller]
    fn may_stop(&mut self) -> bool;
}

/// Records nothing, and so compiles to nothing.
pub struct Silent;

impl<Step> Trace<Step> for Silent {
    #[inline(always)]
    fn note(&mut self, _: Step) {}

    #[inline(always)]
    fn may_stop(&mut self) -> bool {
        true
    }
}

/// Keeps every step, and runs on past early returns.
#[derive(Clone, Debug)]
pub struct Recording<Step> {
    pub steps: Vec<Step>,
    /// Where each step was noted.
    pub places: Vec<&'static Location<'static>>,
    pub stop: Option<Stop>,
}

/// The first early return that the algorithm asked for.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    /// How many steps had been noted by then.
    pub after: usize,
    pub place: &'static Location<'static>,
}

impl<Step> Recording<Step> {
    /// Runs an algorithm, and returns its answer with its steps.
    pub fn of<Answer>(algorithm: impl FnOnce(&mut Self) -> Answer) -> (Answer, Self) {
        let mut recording = Self { steps: Vec::new(), places: Vec::new(), stop: None };
        (algorithm(&mut recording), recording)
    }

    /// How many steps a run that stops early would take.
    pub fn needed(&self) -> usize {
        self.stop.map_or(self.steps.len(), |stop| stop.after)
    }
}

impl<Step> Trace<Step> for Recording<Step> {
    fn note(&mut self, step: Step) {
        self.steps.push(step);
        self.places.push(Location::caller());
    }

    fn may_stop(&mut self) -> bool {
        self.stop.get_or_insert(Stop { after: self.steps.len(), place: Location::caller() });
        false
    }
}

/// A recording of a run that may take thousands of steps, which keeps only some of them.
pub struct Digest<Step, IsRoutine> {
    recording: Recording<Step>,
    is_routine: IsRoutine,
    routine_steps: usize,
}

impl<Step, IsRoutine: FnMut(&Step) -> bool> Digest<Step, IsRoutine> {
    /// More than anyone would step through.
    const MOST_ROUTINE_STEPS: usize = 128;

    /// As [`Recording::of`], but past the first routine steps it drops the rest, and allows an
    /// early return. `is_routine` sees every step.
    pub fn of<Answer>(
        is_routine: IsRoutine,
        algorithm: impl FnOnce(&mut Self) -> Answer,
    ) -> (Answer, Recording<Step>) {
        let ((), recording) = Recording::of(|_| ());
        let mut digest = Self { recording, is_routine, routine_steps: 0 };
        (algorithm(&mut digest), digest.recording)
    }
}

impl<Step, IsRoutine: FnMut(&Step) -> bool> Trace<Step> for Digest<Step, IsRoutine> {
    fn note(&mut self, step: Step) {
        let is_routine = (self.is_routine)(&step);
        self.routine_steps += usize::from(is_routine);
        if !is_routine || self.routine_steps <= Self::MOST_ROUTINE_STEPS {
            self.recording.note(step);
        }
    }

    fn may_stop(&mut self) -> bool {
        self.recording.may_stop() || self.recording.steps.len() > Self::MOST_ROUTINE_STEPS
    }
}
