use super::hints;
use super::ruling::Fault;
use crate::grade::call::{Breakdown, Reply, Returned};
use crate::grade::tasks::{Case, Task};
use crate::words::Message;

/// How a program did at one task.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub task: &'static Task,
    /// How many it answered, close calls aside.
    pub cases: usize,
    pub wrong: usize,
    /// The simplest case that it is known to fail.
    pub smallest: Option<Failure>,
    /// The id of the course's mistake that gives the same answers.
    pub mistake: Option<&'static str>,
    /// With no such mistake, a common fault that explains its answers: the message `judge-hint-ID`.
    pub hint: Option<&'static str>,
    /// That it declares another number of arguments, which is said only if it fails.
    pub(super) miscount: Option<Message>,
    /// With neither mistake nor hint, what is true of every failing case. Each is the message `shared-ID`.
    pub shared: Vec<&'static str>,
    /// Why it was not asked every case.
    pub stop: Option<Stop>,
    /// Only for a program that passed.
    pub remark: Option<Remark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub case: Case,
    pub expected: Returned,
    /// `None` if it never answered.
    pub got: Option<(Reply, Fault)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The function is missing, or takes other arguments.
    Misfit(Message),
    Broke(Breakdown),
}

/// What it did at touches, and where rounding could tip the answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Differed { count: usize, of: usize },
    Broke(Breakdown),
}

impl Grade {
    pub(super) fn blank(task: &'static Task) -> Self {
        let (smallest, mistake, hint, miscount, shared, stop, remark) = Default::default();
        Self { task, cases: 0, wrong: 0, smallest, mistake, hint, miscount, shared, stop, remark }
    }

    pub fn passed(&self) -> bool {
        self.wrong == 0 && self.stop.is_none()
    }

    /// Whether it gave a wrong answer, and nothing says why.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_unexplained(&self) -> bool {
        let got = self.smallest.as_ref().and_then(|failure| failure.got.as_ref());
        self.mistake.or(self.hint).is_none() && matches!(got, Some((_, Fault::WrongAnswer)))
    }

    /// Takes another reply to the smallest case, best from a program that has only just started.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn compare(&mut self, again: &Reply) {
        if let Some(Failure { case, got: Some((got, _)), .. }) = &self.smallest
            && hints::disagree(&self.task.truth(case), got, again)
        {
            self.blame_state();
        }
    }

    /// What its failing cases share is then only an accident of their order.
    pub(super) fn blame_state(&mut self) {
        (self.hint, self.shared) = (Some(hints::KEEPS_STATE), Vec::new());
    }

    /// The line of the student's file to mark, counted from 1.
    pub fn line(&self) -> Option<usize> {
        if let Some(Stop::Broke(Breakdown::NotLoaded { line, .. })) = self.stop {
            return line;
        }
        match self.smallest.as_ref()?.got.as_ref()?.0 {
            Reply::Threw { line, .. } | Reply::RecursedTooDeep { line } => line,
            Reply::Returned(_) => None,
        }
    }
}
