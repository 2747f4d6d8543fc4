//! The lessons of chapter 2: their worked values, their marking, and awkward poses.

use glam::{DAffine2, DVec2, dvec2};

use crate::collide::Verdict;
use crate::explain::{Analysis, FaultyRun, Judgement, Moment, Value, fresh_problem, judge};
use crate::figure::Camera;
use crate::geometry::{Aabb, Pose};
use crate::lesson::{self, Answer, Lesson};
use crate::scenes::SCENE_KINDS;
use crate::taught::CodeLanguage;
use crate::words::{Language, Words};

const LESSONS: [&str; 5] = ["local-to-world", "moon", "star", "obb", "any-shape"];

fn lesson(id: &str) -> Lesson {
    Lesson::parse(id, lesson::source(id).unwrap()).unwrap()
}

#[track_caller]
fn assert_opens_on(id: &str, facts: &[(&str, &str)]) -> Analysis {
    let (lesson, words) = (lesson(id), Words::new(Language::ENGLISH));
    assert_eq!(lesson.pages[0].scene.bodies, lesson.scene.bodies);
    let analysis = SCENE_KINDS.analyse(lesson.scene);
    for (name, shown) in facts {
        assert_eq!(
            analysis.fact(name).unwrap().show(&words).plain().replace('\u{a0}', " "),
            *shown,
            "{name}"
        );
    }
    analysis
}

fn vector(analysis: &Analysis, name: &str) -> DVec2 {
    let Value::Vector(vector) = analysis.fact(name).unwrap().value else { panic!("{name}") };
    vector
}

fn is_wrong(analysis: &Analysis, mistake: &str) -> bool {
    FaultyRun::new(analysis, analysis.setup.kind.mistake(mistake).unwrap()).fault.is_some()
}

#[test]
fn the_corner_is_turned_and_moved() {
    assert_opens_on(
        "local-to-world",
        &[("start", "(−1.80, −0.80)"), ("after-r", "(−0.21, −1.96)"), ("world", "(−3.41, 0.54)")],
    );
}

#[test]
fn the_moons_tip_is_scaled_turned_and_moved() {
    let facts = [
        ("start", "(−0.71, 2.93)"),
        ("product-matrix", "[0.71 −0.42 3.40; 0.71 0.42 3.20; 0 0 1]"),
        ("after-s", "(−0.71, 1.76)"),
        ("after-r", "(−1.75, 0.74)"),
        ("world", "(1.65, 3.94)"),
    ];
    assert!(is_wrong(&assert_opens_on("moon", &facts), "translate-first"));
}

#[test]
fn the_stars_arrows_are_its_tips_less_its_centre() {
    let facts = [
        ("a-local", "(0.00, 2.95)"),
        ("b-local", "(−1.97, −3.00)"),
        ("a", "(4.84, 7.70)"),
        ("b", "(8.13, 2.36)"),
        ("red", "(−2.26, 1.90)"),
        ("blue", "(1.03, −3.44)"),
    ];
    assert_opens_on("star", &facts);
}

#[test]
fn the_undone_point_is_in_the_box() {
    let facts =
        [("inverse", "[0.77 0.64 −5.38; −0.64 0.77 −0.19; 0 0 1]"), ("local", "(1.41, 0.12)")];
    let analysis = assert_opens_on("obb", &facts);
    assert_eq!(analysis.run.verdict(), Some(Verdict::Overlapping));
    assert!(is_wrong(&analysis, "inverse-in-same-order"));
}

#[test]
fn a_coordinate_is_printed_between_its_ends_or_against_the_one_that_matters() {
    let (mut scene, words) = (lesson("obb").scene, Words::new(Language::ENGLISH));
    scene.bodies[0].pose = Pose::default();
    for (y, numbers) in [
        (0.12, "−0.80 < 0.12 < 0.80"),
        (0.799, "0.799 < 0.800"),
        (0.8, "0.80 = 0.80"),
        (-2.0, "−0.80 > −2.00"),
    ] {
        scene.bodies[1].pose.position = dvec2(0.0, y);
        let formula = SCENE_KINDS.analyse(scene.clone()).explain(&words, 6).formula.plain();
        assert_eq!(formula.rsplit(['?', '→']).nth(1).unwrap().trim(), numbers);
    }
}

#[test]
fn the_switch_changes_the_listing_and_the_shells_path() {
    let mut scene =
        lesson("star").pages.into_iter().find(|page| !page.controls.is_empty()).unwrap().scene;
    for (w, hits) in [(0.0, true), (1.0, false)] {
        scene.settings.extend([("w".to_owned(), w), ("flight".to_owned(), 3.0)]);
        let analysis = SCENE_KINDS.analyse(scene.clone());
        for language in CodeLanguage::ALL {
            let listing = analysis.outline.listing(language).unwrap();
            let line = &listing.lines[analysis.outline.lit(&listing, 1)[0]].text;
            assert!(line.contains(&format!("w = {w}")), "{line}");
        }
        assert_eq!(analysis.run.clock_stop().is_some(), hits);
    }
}

#[test]
fn multiplying_by_the_matrix_as_printed_is_right() {
    let printed = |number: f64| (number * 100.0).round() / 100.0;
    let questions = [
        ("local-to-world", "multiply", "matrix", "start", 1.0),
        ("moon", "multiply", "matrix", "start", 1.0),
        ("star", "blue-arrow", "matrix", "b-local", 0.0),
        ("obb", "local-point", "inverse", "start", 1.0),
    ];
    for (id, exercise, matrix, column, w) in questions {
        let pages = lesson(id).pages;
        let page =
            pages.iter().find(|page| page.exercise.iter().any(|one| one.id == exercise)).unwrap();
        let task = &page.exercise.as_ref().unwrap().task;
        for seed in 0..25 {
            let analysis =
                SCENE_KINDS.analyse(fresh_problem(SCENE_KINDS, &page.scene, task, seed).unwrap());
            let Value::Matrix(exact) = analysis.fact(matrix).unwrap().value else { panic!() };
            let rounded = DAffine2::from_cols_array(&exact.to_cols_array().map(printed));
            let product =
                rounded.transform_vector2(vector(&analysis, column)) + rounded.translation * w;
            let answer = dvec2(printed(product.x), printed(product.y));
            assert_eq!(
                judge(&analysis, task, &Answer::Vector(answer)),
                Judgement::Right,
                "{id} {seed}"
            );
            assert_ne!(
                judge(&analysis, task, &Answer::Vector(answer + 0.2)),
                Judgement::Right,
                "{id} {seed}"
            );
        }
    }
}

#[test]
fn every_step_is_finite_in_awkward_poses() {
    let words = Words::new(Language::ENGLISH);
    let poses = [
        Pose::default(),
        Pose::default().scaled(-DVec2::ONE),
        Pose::at(dvec2(1e6, -1e6)).turned(-7e5).scaled(dvec2(1e-4, -1e3)),
    ];
    for page in LESSONS.into_iter().flat_map(|id| lesson(id).pages) {
        for (pose, y_down) in poses.into_iter().zip([false, true, false]) {
            let mut scene = page.scene.clone();
            scene.bodies.iter_mut().for_each(|body| body.pose.position = DVec2::ZERO);
            (scene.bodies[0].pose, scene.y_down) = (pose, y_down);
            let analysis = SCENE_KINDS.analyse(scene);
            assert_eq!(Some(analysis.setup.kind.id), page.scene.test.as_deref());
            let camera = Camera::framing(
                Aabb::centred(DVec2::ZERO, DVec2::splat(12.0)),
                DVec2::splat(600.0),
                DVec2::ZERO,
                y_down,
            );
            for step in 0..analysis.outline.count() {
                let formula = analysis.explain(&words, step).formula.plain();
                assert!(!formula.contains("NaN") && !formula.contains("inf"), "{formula}");
                for (pane, t) in (0..analysis.panes()).flat_map(|pane| [(pane, 0.5), (pane, 1.0)]) {
                    let sketch = analysis.sketch(&words, pane, &camera, Moment { step, t });
                    let stray =
                        sketch.marks.iter().find(|mark| !mark.points().all(DVec2::is_finite));
                    assert_eq!(stray, None, "line {} {pose:?}", page.line);
                }
            }
        }
    }
}
