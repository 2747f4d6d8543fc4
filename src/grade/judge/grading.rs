//! The conversation with a program: all the cases, and then either simpler failures or close calls.

use super::grade::{Failure, Grade, Remark, Stop};
use super::ruling::{Fault, Ruling};
use super::shrink::Shrinking;
use super::{hints, mistakes, shared};
use crate::grade::call::{Batch, Breakdown, Defined, Reply, Returned};
use crate::grade::tasks::{Task, Trial};
use crate::taught::CodeLanguage;

const BATCH: usize = 250;

/// It never waits. Send it each [`next_batch`](Self::next_batch), answer with
/// [`take`](Self::take) or [`broke`](Self::broke), and when there is none ask for the grade.
pub struct Grading {
    grade: Grade,
    /// To the suite's clear cases, in order.
    replies: Vec<Reply>,
    phase: Phase,
}

enum Phase {
    Cases,
    Shrinking(Shrinking),
    /// The first batch again, to see whether a failing program keeps state between calls.
    Repeating,
    /// These come last, so that a program that hangs on one has already passed.
    CloseCalls,
    Done,
}

impl Grading {
    pub fn new(task: &'static Task) -> Self {
        Self { grade: Grade::blank(task), replies: Vec::new(), phase: Phase::Cases }
    }

    /// It is over at once if the program lacks the function, or that cannot take the arguments.
    pub fn of(task: &'static Task, functions: &[Defined], language: CodeLanguage) -> Self {
        let mut grading = Self::new(task);
        if let Some(why) = task.misfit(functions, language) {
            (grading.grade.stop, grading.phase) = (Some(Stop::Misfit(why)), Phase::Done);
        } else {
            grading.grade.miscount = task.miscount(functions, language);
        }
        grading
    }

    /// The same batch until it is answered, and `None` once the grade is known.
    pub fn next_batch(&self) -> Option<Batch> {
        let cases: Vec<_> = self.asked().iter().map(|trial| trial.case.arguments()).collect();
        (!cases.is_empty()).then_some(Batch { signature: self.grade.task.signature, cases })
    }

    /// One reply for each case of the batch.
    pub fn take(&mut self, replies: Vec<Reply>) {
        let (task, asked) = (self.grade.task, self.asked());
        if replies.len() != asked.len() {
            return self.broke(Breakdown::Exited { code: None });
        }
        let rulings =
            asked.iter().zip(&replies).map(|(trial, reply)| task.rule(&trial.truth, reply));
        let not_right = rulings.filter(|ruling| *ruling != Ruling::Right).count();
        match &mut self.phase {
            Phase::Cases => {
                self.grade.cases += replies.len();
                self.grade.wrong += not_right;
                self.replies.extend(replies);
                if self.asked().is_empty() {
                    self.phase = self.shrinking().map_or(Phase::CloseCalls, Phase::Shrinking);
                }
            }
            Phase::Shrinking(shrinking) => shrinking.take(&replies),
            Phase::Repeating => {
                let mut both = task.suite().clear.iter().zip(self.replies.iter().zip(&replies));
                if both.any(|(trial, (first, again))| hints::disagree(&trial.truth, first, again)) {
                    self.grade.blame_state();
                }
                self.phase = Phase::Done;
            }
            Phase::CloseCalls => {
                let remark = Remark::Differed { count: not_right, of: replies.len() };
                self.grade.remark = (not_right > 0).then_some(remark);
                self.phase = Phase::Done;
            }
            Phase::Done => {}
        }
        if self.asked().is_empty() {
            let was_shrinking = matches!(self.phase, Phase::Shrinking(_));
            self.finish();
            if was_shrinking && self.grade.mistake.or(self.grade.hint).is_none() {
                self.phase = Phase::Repeating;
            }
        }
    }

    pub fn broke(&mut self, breakdown: Breakdown) {
        match self.phase {
            Phase::Cases => {
                let hung_on = match breakdown {
                    Breakdown::Hung { case: Some(index) } => self.asked().get(index).cloned(),
                    _ => None,
                };
                self.grade.smallest = match hung_on {
                    Some(Trial { case, truth }) => {
                        Some(Failure { case, expected: truth.answer, got: None })
                    }
                    None => self.shrinking().map(|shrinking| shrinking.simplest()),
                };
                self.grade.stop = Some(Stop::Broke(breakdown));
            }
            Phase::CloseCalls => self.grade.remark = Some(Remark::Broke(breakdown)),
            // It has failed already, and the simplest case so far will do.
            Phase::Shrinking(_) | Phase::Repeating | Phase::Done => {}
        }
        self.finish();
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.replies.len() as f32 / self.grade.task.suite().clear.len() as f32
    }

    /// `None` while there are batches to answer.
    pub fn grade(&self) -> Option<&Grade> {
        matches!(self.phase, Phase::Done).then_some(&self.grade)
    }

    fn asked(&self) -> &[Trial] {
        match &self.phase {
            Phase::Cases => {
                let rest = &self.grade.task.suite().clear[self.replies.len()..];
                &rest[..rest.len().min(BATCH)]
            }
            Phase::Shrinking(shrinking) => &shrinking.asked,
            Phase::Repeating => &self.grade.task.suite().clear[..self.replies.len().min(BATCH)],
            Phase::CloseCalls => &self.grade.task.suite().close_calls,
            Phase::Done => &[],
        }
    }

    fn shrinking(&self) -> Option<Shrinking> {
        Shrinking::new(self.grade.task, &self.replies)
    }

    fn finish(&mut self) {
        let Phase::Shrinking(shrinking) = std::mem::replace(&mut self.phase, Phase::Done) else {
            return;
        };
        let (task, mut smallest) = (self.grade.task, shrinking.simplest());
        let nothing = Reply::Returned(Returned::Nothing);
        if self.replies.iter().all(|reply| *reply == nothing) {
            // Even where nothing is sometimes the answer, this is a missing `return`.
            smallest.got = Some((nothing, Fault::NothingReturned));
        } else {
            self.grade.mistake = mistakes::matching(task, &self.replies);
            if self.grade.mistake.is_none() {
                self.grade.hint = hints::distortion(task, &self.replies);
            }
            if self.grade.mistake.or(self.grade.hint).is_none() {
                self.grade.shared = shared::by_failures(task, &self.replies, &smallest.case);
            }
        }
        self.grade.smallest = Some(smallest);
    }
}
