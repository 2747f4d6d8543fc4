//! The concave and the compound scene.

use glam::{DVec2, dvec2};

use super::Meeting;
use crate::collide::Verdict;
use crate::collide::query::widest_gap;
use crate::explain::{Analysis, Value};
use crate::geometry::samples::for_seeds;
use crate::geometry::{Convex, Pose, Shape};
use crate::lesson::{Body, Lesson, Scene, source};
use crate::scenes::SCENE_KINDS;
use crate::words::{Language, Words};

fn page(lesson: &str, number: usize) -> Scene {
    Lesson::parse(lesson, source(lesson).unwrap()).unwrap().pages[number - 1].scene.clone()
}

fn body(name: impl ToString, shape: Shape, at: DVec2, parent: Option<usize>) -> Body {
    Body { name: name.to_string(), shape, pose: Pose::at(at), parent }
}

fn analysis(bodies: Vec<Body>) -> Analysis {
    SCENE_KINDS.analyse(Scene { bodies, pair: [0, 1], ..Scene::default() })
}

fn last_words(analysis: &Analysis) -> String {
    let last = analysis.explain(&Words::new(Language::ENGLISH), analysis.outline.needed() - 1);
    format!("{} {}", last.caption.plain(), last.formula.plain())
}

#[test]
fn uncut_jaws_give_a_false_hit_and_their_pieces_do_not() {
    let uncut = SCENE_KINDS.analyse(page("concave", 1));
    assert_eq!(uncut.run.verdict(), Some(Verdict::Overlapping));
    let cut = SCENE_KINDS.analyse(Scene { test: None, view: None, ..uncut.scene().clone() });
    assert_eq!((cut.setup.kind.id, cut.run.verdict()), ("concave", Some(Verdict::Separated)));
    assert_eq!(cut.fact("pairs").unwrap().value, Value::Count(4));
}

#[test]
fn a_point_on_a_seam_is_inside_and_on_the_outline_touches() {
    let mut scene = page("concave", 6);
    assert!(last_words(&SCENE_KINDS.analyse(scene.clone())).contains("touch on a seam"));
    for (x, verdict) in
        [(0.0, Verdict::Overlapping), (1.0, Verdict::Touching), (4.0, Verdict::Separated)]
    {
        scene.bodies[1].pose.position.x = x;
        assert_eq!(SCENE_KINDS.analyse(scene.clone()).run.verdict(), Some(verdict));
    }
}

#[test]
fn a_gap_starts_on_one_piece_and_ends_on_the_other() {
    for_seeds(300, |dice| {
        let bodies = [("A", -9.0), ("B", 9.0)]
            .map(|(name, x)| body(name, dice.convex_shape(), DVec2::X * x + dice.point(2.0), None));
        let analysis = analysis(bodies.to_vec());
        let meeting = Meeting::of_bodies(&analysis.setup, [0, 1]).unwrap();
        let ends = [DVec2::ZERO, meeting.gap.push()].map(|by| meeting.start_of_gap() + by);
        for (piece, end) in meeting.pieces.iter().zip(ends) {
            assert!(widest_gap(piece, &Convex::point(end)).width.abs() < 1e-5);
        }
    });
}

#[test]
fn sifting_many_pairs_changes_no_verdict() {
    for_seeds(200, |dice| {
        let analysis = analysis(
            ["A", "B"].map(|name| body(name, dice.star(40), dice.point(2.0), None)).to_vec(),
        );
        assert!(analysis.fact("pairs").unwrap().value.number() > Some(64.0));
        assert_eq!(analysis.run.verdict(), Some(analysis.setup.true_verdict()));
    });
}

#[test]
fn combs_of_a_thousand_vertices_take_few_steps() {
    let teeth = (0..997).map(|i| dvec2(f64::from(i), f64::from(i % 2) * 20.0));
    let comb = |back: f64| {
        Shape::polygon(teeth.clone().chain([dvec2(996.0, back), dvec2(0.0, back)])).unwrap()
    };
    let (lower, upper) = (comb(-1.0), comb(21.0));
    for (y, verdict) in
        [(1.0, Verdict::Separated), (0.0, Verdict::Touching), (-1.0, Verdict::Overlapping)]
    {
        let analysis = analysis(vec![
            body("A", lower.clone(), DVec2::ZERO, None),
            body("B", upper.clone(), DVec2::Y * y, None),
        ]);
        assert_eq!(analysis.run.verdict(), Some(verdict));
        assert!(analysis.outline.count() < 140, "{} steps", analysis.outline.count());
        assert!(analysis.working(&Words::new(Language::ENGLISH), 60).rows.len() <= 40);
    }
}

#[test]
fn the_sword_follows_its_knight_even_mirrored() {
    let mut scene = page("compound", 3);
    let tip = |scene: &Scene| SCENE_KINDS.analyse(scene.clone()).fact("Sword-tip").unwrap().value;
    assert_eq!(tip(&scene), Value::Vector(dvec2(-2.0, 4.2)));
    scene.bodies[0].pose.scale.x = -1.0;
    assert_eq!(tip(&scene), Value::Vector(dvec2(-3.0, 4.2)));
}

#[test]
fn a_hit_between_children_is_found_and_named() {
    let analysis = SCENE_KINDS.analyse(Scene { test: None, ..page("compound", 1) });
    assert_eq!(analysis.setup.true_verdict(), Verdict::Overlapping);
    assert!(last_words(&analysis).ends_with("hits = [ (Sword, Club) ]"));
}

#[test]
fn bodies_of_a_hundred_parts_take_few_steps_and_lose_no_hit() {
    let part = |index: usize| {
        let at = dvec2(3.0 * (index / 2) as f64, 0.0);
        body(index, Shape::circle(1.0).unwrap(), at, (index >= 2).then_some(index % 2))
    };
    let analysis = analysis((0..200).map(part).collect());
    assert_eq!(analysis.fact("hits").unwrap().value, Value::Count(100));
    assert_eq!(analysis.outline.count(), 198 + 128 + 1);
}
