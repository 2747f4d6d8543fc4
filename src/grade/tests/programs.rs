//! The files that the app hands out, through the real runners.

use crate::grade::{Fault, Grade, Grading, Program, Report, Runner, TASKS, Task};
use crate::lesson::{self, Lesson};
use crate::taught::{self, CodeLanguage};
use crate::words::{Language, Words};

fn start(text: &str, language: CodeLanguage) -> Runner {
    Runner::start(Program::Source { language, text: text.to_owned(), folder: None }, || {})
}

pub fn javascript(text: &str) -> Runner {
    start(text, CodeLanguage::JavaScript)
}

/// Of every task that it defines.
fn grades(text: &str, language: CodeLanguage) -> Vec<Grade> {
    let runner = start(text, language);
    let next = || loop {
        match runner.wait() {
            Report::Printed(_) => {}
            Report::Broke(breakdown) => panic!("{breakdown:?} in\n{text}"),
            report => break report,
        }
    };
    let Report::Loaded(functions) = next() else { panic!("it did not load") };
    let grade = |task| {
        let mut grading = Grading::of(task, &functions, language);
        while let Some(batch) = grading.next_batch() {
            runner.send(batch);
            let Report::Replies(replies) = next() else { panic!("it loaded twice") };
            grading.take(replies);
        }
        grading.grade().unwrap().clone()
    };
    Task::defined_by(&functions, language).unwrap().into_iter().map(grade).collect()
}

fn assert_lessons_pass(language: CodeLanguage) {
    for task in &TASKS {
        let lesson = Lesson::parse(task.lesson, lesson::source(task.lesson).unwrap()).unwrap();
        let grades = grades(&taught::program(&lesson.algorithms(), language), language);
        assert!(grades.iter().any(|grade| grade.task == task), "{} in {language:?}", task.id);
        for grade in grades {
            assert!(grade.passed(), "{} in {language:?}: {:?}", grade.task.id, grade.smallest);
        }
    }
}

fn assert_starters_fail(tasks: &[&Task], language: CodeLanguage, expected: Fault) {
    for (task, reader) in tasks.iter().zip(Language::all().into_iter().cycle()) {
        let [grade] = &grades(&task.starter(&Words::new(reader), language).unwrap(), language)[..]
        else {
            panic!("{} defines more than its task", task.id)
        };
        let fault = grade.smallest.as_ref().and_then(|it| Some(it.got.as_ref()?.1));
        assert_eq!((grade.task.id, fault), (task.id, Some(expected)), "{language:?}");
    }
}

#[test]
fn each_lessons_javascript_passes() {
    assert_lessons_pass(CodeLanguage::JavaScript);
}

#[test]
#[ignore = "needs Python"]
fn each_lessons_python_passes() {
    assert_lessons_pass(CodeLanguage::Python);
}

#[test]
#[ignore = "needs .NET"]
fn each_lessons_csharp_passes() {
    assert_lessons_pass(CodeLanguage::CSharp);
}

#[test]
fn a_javascript_starter_loads_and_returns_nothing() {
    assert_starters_fail(&TASKS.each_ref(), CodeLanguage::JavaScript, Fault::NothingReturned);
}

#[test]
#[ignore = "needs Python and .NET"]
fn the_other_starters_load_and_fail() {
    assert_starters_fail(&TASKS.each_ref(), CodeLanguage::Python, Fault::NothingReturned);
    // A build takes seconds, so there is one for each kind of answer.
    let kinds = ["sat", "to-world", "projection", "push-out", "gjk", "ray-box"];
    assert_starters_fail(&kinds.map(super::task), CodeLanguage::CSharp, Fault::Threw);
}

/// As students write them: with long axes, inward normals, and another order of the work.
#[test]
fn a_mistake_is_named_in_code_of_another_style() {
    let sat = include_str!("reference/sat.js");
    let push = include_str!("reference/push-out.js");
    let inwards = |source: &str| {
        source.replace(
            "next.y - corner.y, y: corner.x - next.x",
            "corner.y - next.y, y: next.x - corner.x",
        )
    };
    for (source, right, wrong, mistake) in [
        (sat, "...normals(a), ", "", "one-shapes-normals"),
        (sat, ", ...normals(b)", "", "one-shapes-normals"),
        (sat, "Math.max(...", "Math.max(0, ...", "shadow-max-from-zero"),
        (
            sat,
            "[...normals(a), ...normals(b)]",
            "[...normals(a), ...normals(b)].map(n => ({ x: n.y, y: -n.x }))",
            "edge-as-axis",
        ),
        (
            sat,
            "[...normals(a), ...normals(b)]",
            "[...normals(a), ...normals(b)].map(n => ({ x: n.x, y: -n.y }))",
            "normal-only-swaps",
        ),
        (push, ".map(unit)", "", "long-axis"),
        (push, "forward < back ? forward : -back", "depth", "unsigned-push"),
    ] {
        for source in [source.to_owned(), inwards(source)] {
            let grade = grades(&source.replace(right, wrong), CodeLanguage::JavaScript).remove(0);
            assert_eq!(grade.mistake, Some(mistake), "{right} as {wrong}");
        }
    }
}

#[test]
fn javascript_hears_of_its_number_of_arguments_only_if_it_fails() {
    let graded = |text: &str| grades(text, CodeLanguage::JavaScript).remove(0);
    let right = graded("const pointInDisk = (p, c, r, more) => more ?? p.sub(c).length() <= r;");
    assert!(right.passed() && right.cause().is_none());
    let wrong = graded("const pointInDisk = (p, c) => p.sub(c).length() <= 1;");
    let said = wrong.diagnosis(&Words::new(Language::ENGLISH))[0].plain();
    assert!(said.contains("needs 3 arguments, and yours takes 2"), "{said}");
}

fn assert_the_call_is_blamed(text: &str, language: CodeLanguage) {
    let Report::Broke(breakdown) = start(text, language).wait() else { panic!("it loaded") };
    let said = Words::new(Language::ENGLISH).say(&breakdown.message()).plain();
    assert!(said.starts_with("Line 4: ") && said.contains("on line 2"), "{said}");
}

#[test]
fn a_call_that_fails_while_javascript_loads_is_blamed() {
    assert_the_call_is_blamed("function f(p) {\n  return p.x;\n}\nf();", CodeLanguage::JavaScript);
}

#[test]
#[ignore = "needs Python"]
fn a_call_that_fails_while_python_loads_is_blamed() {
    assert_the_call_is_blamed("def f(p):\n  return p.x\n\nf((0, 0))", CodeLanguage::Python);
}
