//! The three scenes that show A − B.

use glam::{DVec2, dvec2};

use crate::collide::Verdict;
use crate::figure::Form;
use crate::geometry::samples::{Dice, for_seeds};
use crate::geometry::{Pose, Shape};
use crate::lesson::{Body, Lesson, Scene, source};
use crate::scenes::{Moment, Study};
use crate::words::{Language, Words};

fn page(lesson: &str, number: usize) -> Scene {
    Lesson::parse(lesson, source(lesson).unwrap()).unwrap().pages[number - 1].scene.clone()
}

fn number(study: &Study, fact: &str) -> f64 {
    study.fact(fact).unwrap().value.number().unwrap()
}

fn study(test: &str, view: Option<&str>, bodies: &[Body; 2]) -> Study {
    let (test, view) = (Some(test.to_owned()), view.map(str::to_owned));
    Study::new(Scene { bodies: bodies.to_vec(), pair: [0, 1], test, view, ..Scene::default() })
}

fn pair(dice: &mut Dice, make: fn(&mut Dice) -> Shape) -> [Body; 2] {
    ["A", "B"].map(|name| {
        let pose = dice.rigid_pose(2.0).scaled(dvec2(dice.pick(&[1.0, -1.0, 1.5]), 1.0));
        Body { name: name.to_owned(), shape: make(dice), pose, parent: None }
    })
}

#[test]
fn the_three_scenes_and_push_out_show_the_same_numbers() {
    for_seeds(300, |dice| {
        let bodies = pair(dice, Dice::angular_shape);
        let gap = number(&study("minkowski", None, &bodies), "gap");
        let (gjk, epa) = (study("gjk", Some("against-sat"), &bodies), study("epa", None, &bodies));
        assert!((number(&gjk, "distance") - gap.max(0.0)).abs() < 1e-8);
        assert!(number(&gjk, "sat-gap") <= gap + 1e-8);
        for depth in ["depth", "depth-by-axes"] {
            assert!((number(&epa, depth) + gap.min(0.0)).abs() < 1e-8);
        }
    });
}

#[test]
fn every_printed_bound_is_true() {
    let words = Words::new(Language::ENGLISH);
    let mut checked = 0;
    for_seeds(60, |dice| {
        let bodies = pair(dice, Dice::convex_shape);
        for (test, fact, between) in [("gjk", "distance", " ≤ d ≤ "), ("epa", "depth", " ≤ h ≤ ")]
        {
            let study = study(test, None, &bodies);
            for step in 0..study.outline.count() {
                let formula = study.explain(&words, step).formula.plain();
                let Some((least, most)) = formula.split_once(between) else { continue };
                let rounding =
                    0.5 * 0.1_f64.powi(most.split('.').nth(1).unwrap().len() as i32) + 1e-8;
                let [least, most] = [least.rsplit(' ').next().unwrap(), most]
                    .map(|digits| digits.parse::<f64>().unwrap());
                assert!(least < most, "{formula}");
                assert!(
                    (least - rounding..=most + rounding).contains(&number(&study, fact)),
                    "{formula}"
                );
                checked += 1;
            }
        }
    });
    assert!(checked > 500);
}

#[test]
fn both_panes_show_the_nearest_point_as_one_arrow_at_one_scale() {
    let words = Words::new(Language::ENGLISH);
    for lesson in ["minkowski", "gjk"] {
        let study = Study::new(page(lesson, 1));
        let [in_world, in_difference] = [0, 1].map(|pane| {
            let camera = study.frame(&words, pane, dvec2(370.0, 700.0), None);
            let sketch = study.sketch(&words, pane, &camera, Moment::at(study.outline.count() - 1));
            let arrow = sketch.marks.iter().find_map(|mark| match mark.form {
                Form::Arrow(ends) if mark.tag == Some("p".into()) => Some(ends),
                _ => None,
            });
            let [from, to] = arrow.unwrap().map(|end| camera.to_screen(end));
            to - from
        });
        assert!(in_world.length() > 30.0 && in_world.abs_diff_eq(in_difference, 1e-6));
    }
}

#[test]
fn an_ellipse_gets_gjk_without_asking() {
    let body = |name: &str, pose| Body {
        name: name.to_owned(),
        shape: Shape::circle(1.0).unwrap(),
        pose,
        parent: None,
    };
    let bodies = vec![
        body("A", Pose::default().scaled(dvec2(3.0, 1.0))),
        body("B", Pose::at(DVec2::X * 6.0)),
    ];
    let study = Study::new(Scene { bodies, pair: [0, 1], ..Scene::default() });
    assert_eq!((study.setup.test.id, study.run.verdict()), ("gjk", Some(Verdict::Separated)));
    assert!((number(&study, "distance") - 2.0).abs() < 1e-8);
}

#[test]
fn for_a_hit_the_work_of_sat_grows_as_the_square_and_that_of_gjk_does_not() {
    let mut scene = page("gjk", 6);
    for corners in [9.0, 63.0] {
        scene.settings.insert("corners".to_owned(), corners);
        let (study, vertices) = (Study::new(scene.clone()), 2.0 * corners);
        assert_eq!(number(&study, "sat-work"), vertices * vertices);
        assert!(number(&study, "gjk-work") <= 4.0 * vertices);
    }
}

#[test]
fn for_a_clear_miss_gjk_is_charged_only_up_to_its_first_gap() {
    let mut scene = page("gjk", 6);
    scene.bodies[1].pose.position = dvec2(20.0, 9.0);
    let study = Study::new(scene);
    assert_eq!(number(&study, "gjk-work"), 2.0 * number(&study, "vertices"));
}

#[test]
fn epa_says_that_its_last_side_is_on_the_outline_only_where_that_is_straight() {
    let says_so = |scene: Scene| {
        let study = Study::new(scene);
        let last = study.explain(&Words::new(Language::ENGLISH), study.outline.count() - 1);
        last.caption.plain().contains("it is on the outline")
    };
    assert!(says_so(page("epa", 1)));
    assert!(!says_so(page("epa", 5)));
    let mut ball_on_wall = page("epa", 3);
    ball_on_wall.bodies[0].shape = Shape::circle(0.5).unwrap();
    assert!(says_so(ball_on_wall));
}
