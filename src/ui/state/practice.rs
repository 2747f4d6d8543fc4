//! Which of a page's problems a student is on, and which they have had.

use std::collections::BTreeSet;

use crate::explain::{unused_problem, variant_of};
use crate::lesson::{Exercise, Page, ProblemId, Progress, Scene};
use crate::scenes::SCENE_KINDS;

#[derive(Default)]
pub struct Practice {
    /// The page as it was set anew for its arrangement or its hunts.
    variant_of: Option<Page>,
    /// What Reset returns to, if not to the page's own scene.
    opening: Option<Scene>,
    round: u32,
    /// The problems whose answers are out.
    revealed: BTreeSet<ProblemId>,
}

type IsUsed<'a> = &'a dyn Fn(&Scene) -> bool;

impl Practice {
    pub fn opening<'a>(&'a self, page: &'a Page) -> &'a Scene {
        self.opening.as_ref().unwrap_or(&page.scene)
    }

    pub fn open_with(&mut self, scene: Scene) {
        self.opening = Some(scene);
    }

    pub fn variant<'a>(&'a self, page: &'a Page) -> &'a Page {
        self.variant_of.as_ref().unwrap_or(page)
    }

    pub fn problem(&self, task: &str, scene: &Scene) -> ProblemId {
        ProblemId::new(task, scene, self.round)
    }

    pub fn reveal(&mut self, problem: ProblemId) {
        self.revealed.insert(problem);
    }

    pub fn is_revealed(&self, problem: &ProblemId) -> bool {
        self.revealed.contains(problem)
    }

    pub fn record(&self, progress: &mut Progress) {
        self.revealed.iter().for_each(|problem| progress.note_revealed(problem));
    }

    /// The scene of the next problem. A question that does not vary has only the page's own.
    pub fn next_question(
        &mut self,
        page: &Page,
        exercise: &Exercise,
        seed: u64,
        progress: Option<&Progress>,
    ) -> Scene {
        let last = self.opening(page).clone();
        let fresh = self.draw(&exercise.id, &last, progress, |is_used| {
            unused_problem(SCENE_KINDS, &page.scene, &exercise.task, seed, is_used)
        });
        fresh.unwrap_or_else(|| page.scene.clone())
    }

    /// The same for a task that is solved by arranging.
    pub fn next_staging(
        &mut self,
        page: &Page,
        task: &str,
        seed: u64,
        progress: Option<&Progress>,
    ) -> Scene {
        let last = self.variant(page).clone();
        self.reveal(self.problem(task, &last.scene));
        self.variant_of = self.draw(task, &last.scene, progress, |is_used| {
            variant_of(SCENE_KINDS, page, &last, task, seed, is_used)
        });
        self.variant(page).scene.clone()
    }

    /// A problem other than the `last`. When all have been used, another round begins.
    fn draw<T>(
        &mut self,
        task: &str,
        last: &Scene,
        progress: Option<&Progress>,
        draw: impl Fn(IsUsed<'_>) -> Option<T>,
    ) -> Option<T> {
        let unused_in = |round: u32| {
            let is_used = |scene: &Scene| {
                let problem = ProblemId::new(task, scene, round);
                scene == last
                    || self.is_revealed(&problem)
                    || progress.is_some_and(|progress| progress.has_seen_answer(&problem))
            };
            Some((round, draw(&is_used)?))
        };
        let (round, problem) = unused_in(self.round).or_else(|| {
            draw(&|scene| scene == last)?;
            (self.round + 1..).find_map(unused_in)
        })?;
        self.round = round;
        Some(problem)
    }
}
