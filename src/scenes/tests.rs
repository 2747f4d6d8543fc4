//! What holds for every test and every built-in lesson.

use glam::dvec2;

use super::print_tests::explanations;
use super::{Moment, Study, audit};
use crate::collide::Verdict;
use crate::figure::Camera;
use crate::lesson::{self, Task};
use crate::taught::CodeLanguage;
use crate::words::proofreading::Claim;
use crate::words::{Language, Words};

/// All arithmetic printed for a step is true as printed, and the verdict is the library's.
pub fn assert_truthful(study: &Study, words: &Words, step: usize) {
    for text in explanations(study, words, step) {
        for claim in Claim::all_in(&text) {
            assert!(claim.holds(), "{claim:?} in “{}”", text.plain());
        }
    }
    let setup = &study.setup;
    let is_exact =
        setup.test.automatic && !["aabb", "point-box", "compound"].contains(&setup.test.id);
    let stands_still =
        setup.test.settings.iter().all(|setting| !setup.scene.settings.contains_key(setting.id));
    let is_convex =
        setup.a != setup.b && setup.placed().iter().all(|placed| placed.shape.is_convex());
    if let Some(verdict) = study.run.verdict().filter(|_| is_exact && stands_still && is_convex) {
        let is_close_call = [verdict, setup.true_verdict()].contains(&Verdict::Touching);
        if !(is_close_call && setup.is_too_far_to_judge_a_touch()) {
            assert_eq!(verdict, setup.true_verdict());
        }
    }
}

#[test]
fn every_lesson_is_read_and_its_exercises_are_proved() {
    for (id, source) in lesson::sources() {
        let lesson = lesson::Lesson::parse(id, source).unwrap();
        assert_eq!(audit(&lesson), [], "{id}");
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
                (3..=8).contains(&lesson.pages.len())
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
            let (study, place) =
                (Study::new(page.scene.clone()), format!("{} page {}", lesson.id, index + 1));
            let listings = CodeLanguage::ALL.map(|language| study.outline.listing(language));
            let camera: Camera =
                study.frame_steps(&languages[0], 0, dvec2(700.0, 700.0), None, &[0]);
            for step in 0..study.outline.count() {
                // OLD: every page must have a listing.
                for listing in listings.iter().flatten() {
                    assert!(!study.outline.lit(listing, step).is_empty(), "{place} step {step}");
                }
                let sketch = study.sketch(&languages[0], 0, &camera, Moment { step, t: 0.5 });
                assert!(
                    sketch
                        .marks
                        .iter()
                        .flat_map(|mark| mark.points())
                        .all(|point| point.is_finite()),
                    "{place} step {step}"
                );
                for words in &languages {
                    let explanation = study.explain(words, step);
                    assert!(
                        !explanation.caption.is_empty() && !explanation.formula.is_empty(),
                        "{place} step {step}"
                    );
                    assert_truthful(&study, words, step);
                }
            }
        }
    }
}
