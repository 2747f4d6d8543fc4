use egui::{Align2, Pos2};
use glam::{DVec2, dvec2};

use super::screen_point::pos;
use super::{Camera, Layer, Mark, Sketch};
use crate::geometry::Interval;

/// A number at the edge of the pane, beside its grid line.
pub struct Tick {
    pub text: String,
    pub at: Pos2,
    pub align: Align2,
}

fn multiples(step: f64, within: Interval) -> impl Iterator<Item = f64> {
    ((within.min / step).ceil() as i64..=(within.max / step).floor() as i64)
        .map(move |n| n as f64 * step)
}

pub fn lines(camera: &Camera) -> Vec<Mark> {
    let mut sketch = Sketch::new(camera);
    for (across, range) in [(DVec2::X, sketch.view.x()), (DVec2::Y, sketch.view.y())] {
        for value in multiples(camera.grid_step(), range) {
            // On the middle of a pixel, a thin line is sharp.
            let through = camera.to_world(camera.to_screen(across * value).floor() + 0.5);
            let strength = if value == 0.0 { 0.24 } else { 0.055 };
            sketch.rule(through, across.perp()).layer(Layer::Grid).size(1.0).fade(strength);
        }
    }
    sketch.marks
}

pub fn ticks(camera: &Camera, number: &dyn Fn(f64) -> String) -> Vec<Tick> {
    let view = camera.view().grown(-30.0 / camera.zoom);
    let step = 2.0 * camera.grid_step();
    let along_bottom = multiples(step, view.x()).map(|x| Tick {
        text: number(x),
        at: pos(dvec2(camera.to_screen(DVec2::X * x).x, camera.size.y - 4.0)),
        align: Align2::CENTER_BOTTOM,
    });
    let up_the_side = multiples(step, view.y()).map(|y| Tick {
        text: number(y),
        at: pos(dvec2(6.0, camera.to_screen(DVec2::Y * y).y)),
        align: Align2::LEFT_CENTER,
    });
    along_bottom.chain(up_the_side).collect()
}
