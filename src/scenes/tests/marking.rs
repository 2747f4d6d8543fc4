use glam::{DVec2, dvec2};

use super::exercise;
use crate::explain::Judgement::{Near, Right, Trapped, Wrong};
use crate::explain::{Analysis, Value, judge, judge_place};
use crate::lesson::{Answer, Task};
use crate::scenes::SCENE_KINDS;

fn place(analysis: &Analysis, fact: &str) -> DVec2 {
    let Value::Vector(place) = analysis.fact(fact).unwrap().value else { panic!() };
    place
}

#[test]
fn a_typed_prediction_is_held_to_rounding() {
    for (lesson, page) in [("circle-rect", 3), ("obb", 5), ("moon", 5), ("local-to-world", 3)] {
        let (page, exercise) = exercise(lesson, page);
        let analysis = SCENE_KINDS.analyse(page.scene);
        let answer = place(&analysis, &exercise.task.question().unwrap().fact);
        let typed = |off: f64| judge(&analysis, &exercise.task, &Answer::Vector(answer + off));
        assert_eq!([0.005, 0.2, -0.4].map(typed), [Right, Wrong, Wrong], "{lesson}");
    }
}

#[test]
fn a_near_miss_is_told_from_a_wrong_answer() {
    let (page, exercise) = exercise("point-disk", 3);
    let analysis = SCENE_KINDS.analyse(page.scene);
    let typed = |number: f64| judge(&analysis, &exercise.task, &Answer::Number(number));
    assert_eq!([5.01, 5.04, 5.2, 25.0].map(typed), [Right, Near, Wrong, Trapped(0)]);
}

#[test]
fn a_click_means_the_nearest_of_the_answer_the_traps_and_the_corners() {
    let (page, exercise) = exercise("local-to-world", 3);
    let analysis = SCENE_KINDS.analyse(page.scene);
    let click = |at: DVec2, reach: f64| judge_place(&analysis, &exercise.task, at, reach);
    let answer = place(&analysis, "world");
    let marks = [0.15, 0.3, 0.5].map(|off| click(answer + dvec2(off, 0.0), 0.2));
    assert_eq!(marks, [Right, Near, Wrong]);
    assert_eq!(click(place(&analysis, "world-unturned"), 50.0), Trapped(0));
    let others = analysis.scene().placed(0).vertices().into_iter();
    let corner = others.filter(|at| at.distance(answer) > 0.1).fold(DVec2::MAX, |best, at| {
        if at.distance(answer) < best.distance(answer) { at } else { best }
    });
    assert_eq!(click(answer.lerp(corner, 0.4), 50.0), Right);
    assert_ne!(click(answer.lerp(corner, 0.6), 50.0), Right);
}

#[test]
fn angles_a_whole_turn_apart_are_equal() {
    let (page, exercise) = exercise("local-to-world", 5);
    let Task::Arrange { goal, solution } = &exercise.task else { panic!() };
    let meets = |degrees: f64| {
        let mut scene = page.scene.changed(solution);
        scene.bodies[0].pose.rotation = degrees;
        SCENE_KINDS.analyse(scene).meets(goal)
    };
    assert_eq!([90.0, -270.0, 450.0, 270.0].map(meets), [true, true, true, false]);
}

#[test]
fn a_torch_that_is_nearly_right_is_not_met_with_silence() {
    let (page, exercise) = exercise("torch", 4);
    let Task::Arrange { goal, solution } = &exercise.task else { panic!() };
    let at = |degrees: f64| {
        let mut scene = page.scene.clone();
        scene.settings.insert("axis-angle".into(), degrees);
        let analysis = SCENE_KINDS.analyse(scene);
        (analysis.meets(goal), analysis.almost_meets(goal, solution))
    };
    assert_eq!([15.0, 17.0, 19.0].map(|degrees| at(degrees).0), [true; 3]);
    assert_eq!([12.0, 22.0, 40.0].map(at), [(false, true), (false, true), (false, false)]);
}
