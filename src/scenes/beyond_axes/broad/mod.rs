//! The broad phase: stepped on a scene's own bodies, and raced on a crowd.

mod method;
pub mod race;
pub mod stepped;

use glam::DVec2;

use crate::collide::broad::grid::Grid;
use crate::figure::{LabelStyle, Layer, Sketch};
use crate::geometry::Aabb;
use crate::words::{Role, Words};

/// In place of the usual squared paper. Lines that would run together are left out.
fn draw_grid(grid: Grid, sketch: &mut Sketch) {
    sketch.grid = false;
    if grid.side < 5.0 * sketch.point {
        return;
    }
    let far = grid.bounds_of(grid.count() - 1).max;
    for axis in 0..2 {
        for line in 0..=grid.size[axis] {
            let mut ends = [grid.corner, far];
            ends.iter_mut()
                .for_each(|end| end[axis] = grid.corner[axis] + grid.side * f64::from(line));
            sketch.line(ends).role(Role::Muted).size(1.0).fade(0.6).layer(Layer::Grid).unframed();
        }
    }
}

/// The coordinates of the grid's lines, at the pane's edges, where squared paper has its own.
fn number_grid(grid: Grid, words: &Words, sketch: &mut Sketch) {
    let (view, point) = (sketch.view, sketch.point);
    let bottom = view.centre().y - sketch.up.y * (view.size().y / 2.0 - 12.0 * point);
    let corner = DVec2::new(view.min.x + 16.0 * point, bottom);
    let step = grid.side * (44.0 * point / grid.side).ceil();
    let (inner, far) = (view.grown(-30.0 * point), grid.bounds_of(grid.count() - 1).max);
    for axis in 0..2 {
        let first = (inner.min.max(grid.corner)[axis] / step).ceil() as i64;
        let last = (inner.max.min(far)[axis] / step).floor() as i64;
        for line in first..=last {
            let mut at = corner;
            at[axis] = line as f64 * step;
            let label = sketch.label(at, DVec2::ZERO, words.short(at[axis], 9));
            label.role(Role::Muted).size(11.0).style(LabelStyle::Note).unframed();
        }
    }
}

/// The block of cells that a box is listed in.
fn cells_under(grid: Grid, bounds: Aabb) -> [DVec2; 4] {
    let cells = grid.cells_under(bounds).map(|cell| grid.bounds_of(cell));
    cells.fold(Aabb::EMPTY, Aabb::union).corners()
}
