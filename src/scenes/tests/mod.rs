//! What holds for every test and every built-in lesson.

mod allowance;
mod any_pair;
mod by_hand;
mod figures;
mod marking;
mod print;
mod problems;

use glam::dvec2;

use super::tests::print::explanations;
use crate::collide::Verdict;
use crate::explain::{Analysis, Moment, audit};
use crate::figure::Camera;
use crate::lesson::{self, Exercise, Lesson, Page, Task};
use crate::scenes::SCENE_KINDS;
use crate::taught::CodeLanguage;
use crate::words::proofreading::Claim;
use crate::words::{Language, Words};

/// A page, counted from 1, and its exercise.
fn exercise(id: &str, page: usize) -> (Page, Exercise) {
    let page = Lesson::parse(id, lesson::source(id).unwrap()).unwrap().pages.remove(page - 1);
    let exercise = page.exercise.clone().unwrap();
    (page, exercise)
}

/// All arithmetic printed for a step is true as printed, and the verdict is the library's.
pub fn assert_truthful(analysis: &Analysis, words: &Words, step: usize) {
    for text in explanations(analysis, words, step) {
        for claim in Claim::all_in(&text) {
            assert!(claim.holds(), "{claim:?} in “{}”", text.plain());
        }
    }
    let setup = &analysis.setup;
    let is_exact =
        setup.kind.automatic && !["aabb", "point-box", "compound"].contains(&setup.kind.id);
    let stands_still =
        setup.kind.settings.iter().all(|setting| !setup.scene.settings.contains_key(setting.id));
    let is_convex =
        setup.a != setup.b && setup.placed().iter().all(|placed| placed.shape.is_convex());
    if let Some(verdict) = analysis.run.verdict().filter(|_| is_exact && stands_still && is_convex)
    {
        let is_close_call = [verdict, setup.true_verdict()].contains(&Verdict::Touching);
        if !(is_close_call && setup.is_too_far_to_judge_a_touch()) {
            assert_eq!(verdict, setup.true_verdict());
        }
    }
}

#[test]
fn every_lesson_is_read_and_its_exercises_are_proved() {
    for (id, source) in lesson::sources() {
        let lesson = Lesson::parse(id, source).unwrap();
        assert_eq!(audit(SCENE_KINDS, &lesson), [], "{id}");
        if lesson.chapter.is_some() {
            let tasks: Vec<&Task> = lesson
                .pages
                .iter()
                .filter_map(|page| Some(&page.exercise.as_ref()?.task))
                .collect();
            let has_practice = tasks
                .iter()
                .any(|task| task.question().is_some_and(|question| !question.vary.is_empty()));
            assert!(
                (3..=8).contains(&lesson.pages.iter().filter(|page| page.task.is_none()).count())
                    && tasks.len() >= 2
                    && has_practice
                    && lesson.notes.is_some(),
                "{id}"
            );
        }
    }
}

#[test]
fn every_step_has_a_caption_a_figure_and_a_lit_line() {
    let languages: Vec<Words> = Language::all().into_iter().map(Words::new).collect();
    for lesson in lesson::catalogue() {
        for (index, page) in lesson.pages.iter().enumerate() {
            let (analysis, place) = (
                SCENE_KINDS.analyse(page.scene.clone()),
                format!("{} page {}", lesson.id, index + 1),
            );
            let listings =
                CodeLanguage::ALL.map(|language| analysis.outline.listing(language).expect(&place));
            let camera: Camera =
                analysis.frame_steps(&languages[0], 0, dvec2(700.0, 700.0), None, &[0]);
            for step in 0..analysis.outline.count() {
                for listing in &listings {
                    assert!(!analysis.outline.lit(listing, step).is_empty(), "{place} step {step}");
                }
                let sketch = analysis.sketch(&languages[0], 0, &camera, Moment { step, t: 0.5 });
                assert!(
                    sketch
                        .marks
                        .iter()
                        .flat_map(|mark| mark.points())
                        .all(|point| point.is_finite()),
                    "{place} step {step}"
                );
                for words in &languages {
                    let explanation = analysis.explain(words, step);
                    assert!(
                        !explanation.caption.is_empty() && !explanation.formula.is_empty(),
                        "{place} step {step}"
                    );
                    assert_truthful(&analysis, words, step);
                }
            }
        }
    }
}

#[test]
fn a_step_lights_only_the_branch_that_ran() {
    let lit = |id: &str, page: usize, step: usize| {
        let lesson = lesson::catalogue().into_iter().find(|lesson| lesson.id == id).unwrap();
        let outline = SCENE_KINDS.analyse(lesson.pages[page - 1].scene.clone()).outline;
        let listing = outline.listing(CodeLanguage::Python).unwrap();
        let lines = outline.lit(&listing, step.min(outline.count()) - 1).into_iter();
        Vec::from_iter(lines.map(|line| listing.lines[line].text.trim().to_owned()))
    };
    assert_eq!(
        lit("circle-rect", 6, 2),
        [
            "if centre.x < box_min.x:",
            "elif centre.x > box_max.x:",
            "nearest = Vector(box_max.x, nearest.y)"
        ]
    );
    assert!(lit("epa", 2, usize::MAX)[1].starts_with("break"));
    assert_eq!(lit("sat", 2, 1)[1], "normal = Vector(edge.y, -edge.x)");
}
