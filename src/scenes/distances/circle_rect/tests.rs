use glam::{DVec2, dvec2};

use crate::explain::{Analysis, Value};
use crate::geometry::samples::for_seeds;
use crate::geometry::{Pose, Shape};
use crate::lesson::{Body, Scene};
use crate::scenes::SCENE_KINDS;

fn analysis(rect: Pose, centre: DVec2, y_down: bool) -> Analysis {
    let body = |name: &str, shape, pose| Body { name: name.into(), shape, pose, parent: None };
    let bodies = vec![
        body("R", Shape::rect(dvec2(4.0, 2.0)).unwrap(), rect),
        body("C", Shape::circle(1.0).unwrap(), Pose::at(centre)),
    ];
    SCENE_KINDS.analyse(Scene {
        bodies,
        pair: [0, 1],
        test: Some("circle-rect".into()),
        y_down,
        ..Scene::default()
    })
}

#[test]
fn any_turn_and_mirror_gives_the_true_verdict_in_five_steps() {
    for_seeds(500, |dice| {
        let scale =
            (dice.point(0.7) + 1.0) * dvec2(dice.pick(&[1.0, -1.0]), dice.pick(&[1.0, -1.0]));
        let any_angle = dice.between(-360.0, 360.0);
        let pose = Pose::at(dice.point(2.0))
            .turned(dice.pick(&[0.0, 90.0, 180.0, any_angle, any_angle]))
            .scaled(scale);
        let analysis = analysis(pose, dice.point(3.0), false);
        assert_eq!((analysis.setup.kind.id, analysis.outline.count()), ("circle-rect", 5));
        assert_eq!(analysis.run.verdict(), Some(analysis.setup.true_verdict()));
        let [rect, circle] = analysis.setup.placed();
        let Value::Vector(nearest) = analysis.fact("nearest").unwrap().value else { panic!() };
        let gap = nearest.distance(circle.origin()) - 1.0;
        assert!((gap.max(0.0) - rect.distance(circle)).abs() < 1e-7, "{pose:?}");
    });
}

#[test]
fn regions_turn_with_the_box_and_are_named_as_the_screen_shows_them() {
    for (degrees, [x, y], y_down, name) in [
        (0.0, [3.0, 2.0], false, "top-right"),
        (0.0, [3.0, 2.0], true, "bottom-right"),
        (0.0, [-3.0, 1.0], false, "left"),
        (0.0, [1.0, 0.5], false, "inside"),
        (90.0, [0.0, 3.0], false, "right"),
    ] {
        let region = analysis(Pose::default().turned(degrees), dvec2(x, y), y_down).fact("region");
        let Value::Choice { chosen, .. } = region.unwrap().value else { panic!() };
        assert_eq!(chosen, name);
    }
}
