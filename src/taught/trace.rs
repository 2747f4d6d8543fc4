//! How an algorithm reports its steps, so that the code that answers is the code on show.

use super::code::Code;
use super::source::Outcome;
use super::value::{ToValue, Value};

/// Declares an algorithm's `Step`, and `StepName`, which has the same variants without their data.
macro_rules! steps {
    ($($(#[$about:meta])* $name:ident $(($($item:ty),+))? $({ $($field:ident: $type:ty),+ })?,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Step {
            $($(#[$about])* $name $(($($item),+))? $({ $($field: $type),+ })?,)+
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum StepName {
            $($name,)+
        }

        impl $crate::taught::trace::Named for Step {
            type Name = StepName;

            const NAMES: &[&str] = &[$(stringify!($name)),+];

            fn name(&self) -> StepName {
                match self {
                    $(Self::$name { .. } => StepName::$name,)+
                }
            }

            fn label(&self) -> &'static str {
                Self::NAMES[self.name() as usize]
            }
        }
    };
}

/// `note!(trace, Step::Gap(gap), gap, reach)` reports a step, and the variables that it has set.
/// `note!(trace, branch EntersIf)` reports which way the step that is noted next has gone.
macro_rules! note {
    ($trace:ident, branch $branch:ident) => {
        $trace.branch($crate::taught::Outcome::$branch)
    };
    ($trace:ident, $step:expr $(, $variable:ident)* $(,)?) => {
        $trace.note($step, &[$((stringify!($variable), &$variable)),*])
    };
}

/// A step that `steps!` has declared.
pub trait Named {
    type Name: Copy + PartialEq;

    /// As listings write them.
    const NAMES: &[&str];

    fn name(&self) -> Self::Name;

    /// Which of `NAMES` it has.
    fn label(&self) -> &'static str;
}

/// Receives the steps of one run. A listing hides every call to it.
pub trait Trace<Step> {
    fn note(&mut self, step: Step, variables: &[(&'static str, &dyn ToValue)]);

    /// Asked before an early return. A scene says no, to show the work that the return saves.
    fn may_stop(&mut self) -> bool;

    /// Reports a branch that the next step took.
    fn branch(&mut self, _branch: Outcome) {}

    /// Reports the arguments, before the first step.
    fn start(&mut self, _arguments: &[(&'static str, &dyn ToValue)]) {}
}

/// Lets an [`Algorithm`](super::Algorithm) hold one function for every kind of trace.
impl<Step> Trace<Step> for &mut (dyn Trace<Step> + '_) {
    fn note(&mut self, step: Step, variables: &[(&'static str, &dyn ToValue)]) {
        (**self).note(step, variables);
    }

    fn may_stop(&mut self) -> bool {
        (**self).may_stop()
    }

    fn branch(&mut self, branch: Outcome) {
        (**self).branch(branch);
    }
}

/// Records nothing, and so compiles to nothing.
pub struct Silent;

impl<Step> Trace<Step> for Silent {
    #[inline(always)]
    fn note(&mut self, _: Step, _: &[(&'static str, &dyn ToValue)]) {}

    #[inline(always)]
    fn may_stop(&mut self) -> bool {
        true
    }
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// The step that set it, or `None` for an argument.
    pub step: Option<usize>,
    pub name: &'static str,
    pub value: Value,
}

impl Variable {
    fn all(
        step: Option<usize>,
        named: &[(&'static str, &dyn ToValue)],
    ) -> impl Iterator<Item = Self> {
        named.iter().map(move |&(name, value)| Self { step, name, value: value.to_value() })
    }
}

/// Keeps every step, and runs on past early returns.
#[derive(Clone, Debug)]
pub struct Recording<Step> {
    pub code: &'static Code,
    pub steps: Vec<Step>,
    pub variables: Vec<Variable>,
    /// The number of each step that took a branch, and which.
    pub branches: Vec<(usize, Outcome)>,
    /// How many steps had been noted when the first early return was asked for.
    pub stop: Option<usize>,
    /// How many had been noted when a [`Digest`] first dropped one.
    pub first_gap: Option<usize>,
}

impl<Step: Named> Recording<Step> {
    pub fn new(code: &'static Code) -> Self {
        Self {
            code,
            steps: Vec::new(),
            variables: Vec::new(),
            branches: Vec::new(),
            stop: None,
            first_gap: None,
        }
    }

    /// How many steps a run that stops early would take.
    pub fn needed(&self) -> usize {
        self.stop.unwrap_or(self.steps.len())
    }

    /// The number of the first step with a name. If there is none, it is past the last step.
    pub fn find(&self, name: Step::Name) -> usize {
        self.steps.iter().position(|step| step.name() == name).unwrap_or(self.steps.len())
    }

    /// Leaves out steps that a scene does not show.
    pub fn retain(&mut self, mut is_shown: impl FnMut(&Step) -> bool) {
        let mut shown_before = vec![0];
        self.steps.retain(|step| {
            let is_shown = is_shown(step);
            shown_before.push(shown_before[shown_before.len() - 1] + usize::from(is_shown));
            is_shown
        });
        let was_shown = |step: usize| shown_before[step + 1] > shown_before[step];
        self.variables.retain(|variable| variable.step.is_none_or(was_shown));
        self.branches.retain(|&(step, _)| was_shown(step));
        let numbers = self.variables.iter_mut().filter_map(|variable| variable.step.as_mut());
        numbers
            .chain(self.branches.iter_mut().map(|(step, _)| step))
            .chain(&mut self.stop)
            .chain(&mut self.first_gap)
            .for_each(|number| *number = shown_before[*number]);
    }
}

impl<Step> Trace<Step> for Recording<Step> {
    fn note(&mut self, step: Step, variables: &[(&'static str, &dyn ToValue)]) {
        self.variables.extend(Variable::all(Some(self.steps.len()), variables));
        self.steps.push(step);
    }

    fn branch(&mut self, branch: Outcome) {
        self.branches.push((self.steps.len(), branch));
    }

    fn start(&mut self, arguments: &[(&'static str, &dyn ToValue)]) {
        self.variables.extend(Variable::all(None, arguments));
    }

    fn may_stop(&mut self) -> bool {
        self.stop.get_or_insert(self.steps.len());
        false
    }
}

/// Stands before a recording of a run that may take thousands of steps. Past the first routine
/// steps it drops the rest, and allows an early return.
pub struct Digest<'a, Step, IsRoutine> {
    recording: &'a mut Recording<Step>,
    is_routine: IsRoutine,
    routine_steps: usize,
}

impl<'a, Step, IsRoutine: FnMut(&Step) -> bool> Digest<'a, Step, IsRoutine> {
    /// More than anyone would step through.
    const MOST_ROUTINE_STEPS: usize = 128;

    /// `is_routine` sees every step.
    pub fn new(recording: &'a mut Recording<Step>, is_routine: IsRoutine) -> Self {
        Self { recording, is_routine, routine_steps: 0 }
    }
}

impl<Step, IsRoutine: FnMut(&Step) -> bool> Trace<Step> for Digest<'_, Step, IsRoutine> {
    fn note(&mut self, step: Step, variables: &[(&'static str, &dyn ToValue)]) {
        let is_routine = (self.is_routine)(&step);
        self.routine_steps += usize::from(is_routine);
        if !is_routine || self.routine_steps <= Self::MOST_ROUTINE_STEPS {
            self.recording.note(step, variables);
        } else {
            let dropped = self.recording.steps.len();
            self.recording.first_gap.get_or_insert(dropped);
            self.recording.branches.pop_if(|(step, _)| *step == dropped);
        }
    }

    fn branch(&mut self, branch: Outcome) {
        self.recording.branch(branch);
    }

    fn may_stop(&mut self) -> bool {
        self.recording.may_stop() || self.recording.steps.len() > Self::MOST_ROUTINE_STEPS
    }
}
