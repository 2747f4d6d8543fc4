use glam::{DVec2, dvec2};

use crate::explain::{Analysis, Value};
use crate::geometry::{Pose, Shape, unit_vector};
use crate::lesson::{Body, Scene};
use crate::scenes::SCENE_KINDS;

/// A wall 2 thick about the origin, and a shell 20 before it that moves 30 a frame. All is turned.
fn analysis(test: &str, shell: Shape, degrees: f64) -> Analysis {
    let body = |name: &str, shape, at: DVec2| Body {
        name: name.into(),
        shape,
        pose: Pose::at(at).turned(degrees),
        parent: None,
    };
    let wall = body("B", Shape::rect(dvec2(2.0, 100.0)).unwrap(), DVec2::ZERO);
    let settings = [("shell-speed", 300.0), ("frame-rate", 10.0), ("aim", degrees)];
    SCENE_KINDS.analyse(Scene {
        bodies: vec![body("A", shell, unit_vector(degrees) * -20.0), wall],
        pair: [0, 1],
        test: Some(test.into()),
        settings: settings.map(|(id, value)| (id.to_owned(), value)).into(),
        ..Scene::default()
    })
}

#[test]
fn each_sweep_finds_the_wall_that_the_frames_skip_however_it_is_turned() {
    let shells = [
        ("slabs", Shape::Point, 19.0),
        ("swept-circle", Shape::circle(2.0).unwrap(), 17.0),
        ("moving-sat", Shape::rect(DVec2::splat(6.0)).unwrap(), 16.0),
    ];
    for (test, shell, room) in shells {
        for degrees in [0.0, 37.0, 180.0, -101.0] {
            let [swept, frames] =
                [test, "frames"].map(|test| analysis(test, shell.clone(), degrees));
            let number = |name| swept.fact(name).unwrap().value.number().unwrap();
            assert!((number("t") - room / 30.0).abs() < 1e-8, "{test} {degrees}");
            let normal = dvec2(number("normal.x"), number("normal.y"));
            assert!(normal.abs_diff_eq(-unit_vector(degrees), 1e-12), "{test} {degrees}");
            assert_eq!(frames.fact("seen").unwrap().value, Value::yes_or_no(false));
            assert_eq!(frames.fact("crosses").unwrap().value, Value::yes_or_no(true));
        }
    }
}
