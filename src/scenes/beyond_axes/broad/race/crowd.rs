//! Any number of bodies from a seed. They shrink as they multiply, so that the crowd fills the same
//! field and is always as dense.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use glam::{DAffine2, DVec2, dvec2};
use oorandom::Rand64;

use crate::collide::broad::grid::Grid;
use crate::geometry::{Aabb, Placed, Shape};

pub const FIELD: Aabb = Aabb { min: dvec2(-10.0, -8.0), max: dvec2(10.0, 8.0) };

/// In units of the spacing.
static SHAPES: LazyLock<[Shape; 2]> =
    LazyLock::new(|| [Shape::Circle { radius: 0.21 }, Shape::Rect { size: dvec2(0.46, 0.28) }]);

/// The side of the square that each body has to itself, on average.
fn spacing(count: usize) -> f64 {
    (FIELD.size().element_product() / count as f64).sqrt()
}

pub fn bodies(seed: u64, count: usize) -> Vec<Placed<'static>> {
    let (mut dice, spacing) = (Rand64::new(seed.into()), spacing(count));
    let room = FIELD.grown(-0.33 * spacing);
    let body = |index: usize| {
        let [x, y, turn, size] = [(); 4].map(|()| dice.rand_float());
        let scale = DVec2::splat(spacing * (0.8 + 0.4 * size));
        let place = room.min + room.size() * dvec2(x, y);
        let transform = DAffine2::from_scale_angle_translation(scale, turn * TAU, place);
        Placed { shape: &SHAPES[index % 2], transform }
    };
    (0..count).map(body).collect()
}

/// About one body to a cell. Whatever strays outside the field counts as in the nearest cells.
pub fn grid(count: usize) -> Grid {
    let side = spacing(count);
    Grid { corner: FIELD.min, side, size: (FIELD.size() / side).ceil().as_uvec2() }
}
