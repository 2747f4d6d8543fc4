//! The scenes of shadows on an axis survive any arrangement that fits them.

use glam::dvec2;

use crate::explain::{FaultyRun, Moment, SceneKind};
use crate::figure::{Camera, Sketch};
use crate::geometry::samples::{Dice, for_seeds};
use crate::geometry::{Aabb, Pose, Shape};
use crate::lesson::{Body, Scene};
use crate::scenes::SCENE_KINDS;
use crate::words::{Language, Words};

/// Mirrored, tiny, huge, far away, concave or coincident.
fn awkward_scene(dice: &mut Dice, test: &SceneKind) -> Scene {
    let (size, far) = (dice.pick(&[1.0, 1.0, 1e-4, 1e4]), dice.pick(&[0.0, 0.0, 1e6]));
    let mut bodies = ["A", "B"].map(|name| {
        let shape = if dice.below(6) == 0 { dice.star(9) } else { dice.convex_shape() };
        let pose = Pose::at(dice.grid_point(3) * size + far).turned(dice.pick(&[0.0, 90.0, 33.0]));
        let pose = pose.scaled(size * dvec2(dice.pick(&[1.0, -1.0]), dice.pick(&[1.0, 1.0, 2.0])));
        Body { name: name.into(), shape, pose, parent: None }
    });
    if dice.below(5) == 0 {
        bodies[1].pose = bodies[0].pose;
    }
    if test.id == "circle-polygon" {
        bodies[0].shape = Shape::circle(1.0).unwrap();
    }
    let settings = test
        .settings
        .iter()
        .map(|setting| (setting.id.into(), setting.confine(dice.between(-5.0, 20.0))));
    let settings = settings.collect();
    let (view, y_down) = (Some(dice.pick(test.views).into()), dice.below(2) == 0);
    Scene {
        bodies: bodies.to_vec(),
        pair: [0, 1],
        test: Some(test.id.into()),
        view,
        settings,
        y_down,
    }
}

#[test]
fn awkward_arrangements_give_finite_figures_and_numbers() {
    let words = Words::new(Language::ENGLISH);
    for id in ["projection", "torch", "sat", "circle-polygon", "push-out", "touching"] {
        let test = SCENE_KINDS.find(id).unwrap();
        for_seeds(120, |dice| {
            let scene = awkward_scene(dice, test);
            if test.order(&scene).is_none() {
                return;
            }
            let (analysis, size) =
                (SCENE_KINDS.analyse(scene), dice.pick(&[dvec2(700.0, 600.0), dvec2(40.0, 30.0)]));
            let step = dice.pick(&[0, 1, 3, 4, 9, usize::MAX]).min(analysis.outline.count() - 1);
            let mut camera = analysis.frame_steps(&words, 0, size, None, &[step]);
            camera.zoom *= dice.pick(&[1.0, 1.0, 1e-3, 1e3]);
            let mut sketch = analysis.sketch(
                &words,
                0,
                &camera,
                Moment { step, t: dice.pick(&[0.0, 0.5, 1.0]) },
            );
            for mistake in test.mistakes {
                FaultyRun::new(&analysis, mistake).draw(&analysis, &words, 0, &mut sketch);
            }
            let mut plot = Sketch::new(&Camera::framing(
                Aabb::centred(size / 2.0, size),
                size,
                size * 0.0,
                false,
            ));
            analysis.run.plot(analysis.context(&words), step, &mut plot);
            let mut points = sketch.marks.iter().chain(&plot.marks).flat_map(|mark| mark.points());
            assert!(points.all(|point| point.is_finite()), "{id} {step} {:?}", analysis.scene());
            let values = analysis.working(&words, step).rows.into_iter().map(|row| row.value);
            for text in
                values.chain([analysis.explain(&words, step).formula]).map(|text| text.plain())
            {
                assert!(!text.contains("NaN") && !text.contains("inf"), "{id}: {text}");
            }
        });
    }
}
