use glam::dvec2;

use super::task;
use crate::grade::{Case, Item, Returned, TASKS};
use crate::lesson::{self, Lesson, Link};
use crate::scenes::SCENE_KINDS;
use crate::taught::CodeLanguage::{CSharp, JavaScript, Python};
use crate::words::{Language, Words};

#[test]
fn a_case_opens_in_its_lesson_and_comes_back_with_the_same_answer() {
    for task in &TASKS {
        let lesson = Lesson::parse(task.lesson, lesson::source(task.lesson).unwrap()).unwrap();
        assert!(task.stepper.page < lesson.pages.len());
        for trial in task.suite().clear.iter().step_by(23) {
            let link = task.link(&trial.case).unwrap().encode().unwrap();
            let setup = SCENE_KINDS.analyse(Link::decode(&link).unwrap().scene.unwrap()).setup;
            assert_eq!(setup.kind.id, task.stepper.test);
            let back = task.case_in(&setup.scene, |id| setup.setting(id)).unwrap();
            assert!(trial.case.is_same_but_for_rounding(&back), "{trial:?} became {back:?}");
            assert!(trial.truth.allows(&task.truth(&back).answer), "{trial:?} became {back:?}");
            if let Returned::Bool(is_hit) = trial.truth.answer {
                assert_eq!(setup.true_verdict().is_collision(), is_hit, "{trial:?}");
            }
        }
        let scene = task.scene(&task.suite().clear[0].case).unwrap();
        assert!(SCENE_KINDS.analyse(scene).outline.code.is_some(), "{}", task.id);
    }
}

#[test]
fn a_motion_keeps_its_length_or_has_no_scene() {
    let task = task("ray-box");
    let case = |length: f64| {
        let ray = Item::Ray { start: dvec2(0.0, 0.0), motion: dvec2(0.0, length) };
        Case([ray, task.suite().clear[0].case.0[1].clone()])
    };
    for length in [0.009, 1.0, 4000.0] {
        let setup = SCENE_KINDS.analyse(task.scene(&case(length)).unwrap()).setup;
        let back = setup.case_of(task).unwrap();
        assert!(case(length).is_same_but_for_rounding(&back), "{back:?}");
        assert!(!case(length * 1.001).is_same_but_for_rounding(&back));
    }
    assert!(task.scene(&case(1e-12)).is_none());
}

#[test]
fn shapes_outside_a_contract_make_no_case() {
    let task = task("circle-rect");
    let mut scene = task.scene(&task.suite().clear[0].case).unwrap();
    scene.pair.reverse();
    assert!(task.case_in(&scene, |_| 0.0).is_some());
    scene.bodies[1].pose.rotation = 30.0;
    assert_eq!(task.case_in(&scene, |_| 0.0), None);
}

#[test]
fn a_starter_has_the_outline_and_a_comment_that_fits_the_editor() {
    for words in Language::all().into_iter().map(Words::new) {
        for task in &TASKS {
            for language in [Python, CSharp, JavaScript] {
                let starter = task.starter(&words, language).unwrap();
                assert!(starter.contains(&format!(" {}(", task.function(language))), "{starter}");
                let mut comments = starter.lines().filter(|it| it.starts_with(language.comment()));
                assert!(comments.all(|line| line.chars().count() <= 60), "{starter}");
            }
        }
    }
    let words = Words::new(Language::ENGLISH);
    assert!(task("sat").starter(&words, JavaScript).unwrap().contains("{x, y}"));
}
