use super::task;
use crate::grade::{Returned, TASKS};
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
