//! A desk's exercise and hunts. Credit is for the student's own act, on a problem whose answer they
//! have not seen, so whatever gives an answer away passes through here.

use super::hunting::Hunting;
use super::{Attempt, Desk, Standing};
use crate::lesson::{Exercise, Hunt, Page, ProblemId, Progress, Scene, Text};
use crate::scenes::can_be_asked_of;
use crate::words::Words;
use crate::words::markup::Paragraph;

impl Desk {
    /// How the page, its current problem or a link to it opened.
    pub fn opening(&self) -> &Scene {
        self.practice.opening(&self.page)
    }

    /// The page with the shapes and the solutions of its current problem.
    pub fn staged(&self) -> &Page {
        self.practice.staged(&self.page)
    }

    /// The page's exercise, if that is a question.
    fn question(&self) -> Option<&Exercise> {
        self.page.exercise.as_ref().filter(|exercise| exercise.task.question().is_some())
    }

    /// Of a task that is solved by arranging.
    fn problem_of(&self, task: &str) -> ProblemId {
        self.practice.problem(task, &self.staged().scene)
    }

    /// An arrangement is spoken of as it is now; a question, as it was set.
    pub fn exercise_prose(&self, words: &Words, text: &Text) -> Vec<Paragraph> {
        let question = self.attempt.as_ref().filter(|attempt| attempt.sought().is_some());
        question.map_or(&self.study, Attempt::subject).prose(words, text)
    }

    /// Sets the exercise again, as a problem that the student has not had, if there is one.
    pub fn set_new_problem(&mut self, seed: u64, progress: Option<&Progress>) {
        let Some(exercise) = self.page.exercise.clone() else { return };
        let scene = if exercise.task.question().is_some() {
            self.attempt.iter().for_each(|old| self.practice.reveal(old.problem().clone()));
            self.practice.next_question(&self.page, &exercise, seed, progress)
        } else {
            self.practice.next_staging(&self.page, &exercise.id, seed, progress)
        };
        self.start_from(scene);
    }

    /// The same for the hunt that is on.
    pub fn set_new_hunt(&mut self, seed: u64, progress: Option<&Progress>) {
        let Some(hunt) = self.hunting.as_ref().map(|old| old.hunt().clone()) else { return };
        let question = self.attempt.take_if(|attempt| attempt.sought().is_some());
        let scene = self.practice.next_staging(&self.page, &hunt.id(), seed, progress);
        self.start_from(scene);
        if self.question().is_some() {
            self.attempt = question;
        }
        self.hunt(Some(&hunt));
    }

    fn start_from(&mut self, scene: Scene) {
        self.practice.open_with(scene.clone());
        let blank = Self::new(Page { scene, ..self.staged().clone() });
        let (page, practice) = (std::mem::take(&mut self.page), std::mem::take(&mut self.practice));
        *self = Self { page, practice, ..blank };
        self.open_exercise();
        self.give_away_what_is_solved();
    }

    fn open_exercise(&mut self) {
        let scene = if self.question().is_some() { self.opening() } else { &self.staged().scene };
        let attempt = |exercise: Exercise| Attempt::new(exercise, scene.clone(), &self.practice);
        self.attempt = self.staged().exercise.clone().map(attempt);
    }

    /// Sets the exercise again, for a class that has seen neither its answer, its hint nor a try.
    pub fn hide_answer(&mut self) {
        match &self.attempt {
            Some(attempt) if attempt.sought().is_some() => {
                self.start_from(attempt.subject().scene().clone());
            }
            Some(attempt) if !attempt.standing().is_open() => self.reset(),
            _ => {}
        }
    }

    /// Opens an arrangement for another try. A question's answer stays out.
    pub(super) fn reopen(&mut self) {
        if self.question().is_none() {
            self.open_exercise();
        }
        self.give_away_what_is_solved();
    }

    /// Takes the scene of a link. The page's question is asked of it, or set aside if it cannot be.
    pub fn adopt(&mut self, scene: Scene) {
        if let Some(question) = self.question().and_then(|exercise| exercise.task.question()) {
            let can_be_asked = can_be_asked_of(&scene, &self.page.scene, question);
            self.start_from(scene);
            self.attempt.take_if(|_| !can_be_asked);
        } else {
            let keeps_shapes = self.page.exercise.iter().any(|exercise| exercise.keeps_shapes);
            if !keeps_shapes || scene.bodies == self.page.scene.bodies {
                self.practice.open_with(scene.clone());
            }
            self.propose(scene);
            self.give_away_what_is_solved();
        }
    }

    /// A link asks the page's question of the shapes on show, whose answer may be in plain sight.
    pub fn note_link_copied(&mut self) {
        if let Some(exercise) = self.question().filter(|_| !self.is_locked()) {
            let problem = ProblemId::new(&exercise.id, self.scene(), 0);
            self.practice.reveal(problem);
        }
    }

    /// Gives the exercise's answer away.
    pub fn tell(&mut self) {
        let Some(attempt) = &mut self.attempt else { return };
        if attempt.sought().is_some() {
            attempt.tell(self.study.scene());
        } else {
            let task = attempt.exercise().id.clone();
            self.show_solution(&task);
        }
    }

    /// Puts the shapes where they solve an arrangement or a hunt.
    pub fn show_solution(&mut self, task: &str) {
        let page = self.staged();
        let Some((_, solution)) = page.solutions().find(|(id, _)| id == task) else { return };
        self.arrange(page.scene.changed(solution));
        self.give_away_what_is_solved();
    }

    /// For shapes that the student did not put there. One arrangement may solve several tasks.
    fn give_away_what_is_solved(&mut self) {
        for task in self.staged().solved_by(&self.study) {
            self.practice.reveal(self.problem_of(&task));
            if let Some(attempt) = self.attempt.as_mut().filter(|one| one.exercise().id == task) {
                attempt.tell(self.study.scene());
            }
        }
        self.hunting.iter_mut().for_each(|hunting| hunting.end_if_caught(Standing::Told));
    }

    pub fn hunt(&mut self, hunt: Option<&Hunt>) {
        self.hunting =
            hunt.and_then(|hunt| Hunting::new(hunt, self.problem_of(&hunt.id()), &self.study));
        if let Some(hunting) = &mut self.hunting
            && self.practice.is_revealed(hunting.problem())
        {
            hunting.end_if_caught(Standing::Told);
        }
    }

    pub(super) fn judge_arrangement(&mut self) {
        let start = &self.practice.staged(&self.page).scene;
        if self.attempt.as_mut().is_some_and(|attempt| attempt.review(self.study.scene(), start)) {
            // The worked answer speaks of the whole figure.
            self.playhead.go_to_end();
        }
        self.hunting.iter_mut().for_each(|hunting| hunting.end_if_caught(Standing::Solved));
    }

    pub fn record(&self, progress: &mut Progress) {
        self.practice.record(progress);
        let attempt = self.attempt.iter().map(|attempt| (attempt.standing(), attempt.problem()));
        let hunting = self.hunting.iter().map(|hunting| (hunting.standing(), hunting.problem()));
        for (standing, problem) in attempt.chain(hunting) {
            match standing {
                Standing::Solved => progress.note_found(problem),
                Standing::Told => progress.note_revealed(problem),
                Standing::Open | Standing::Hinted => {}
            }
        }
    }
}
