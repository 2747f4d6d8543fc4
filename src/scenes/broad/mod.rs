//! The broad phase: stepped on a scene's own bodies, and raced on a crowd.

mod method;
pub mod race;
pub mod stepped;

use glam::DVec2;

use crate::collide::grid::Grid;
use crate::figure::{Layer, Sketch};
use crate::geometry::Aabb;
use crate::words::Role;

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

/// The block of cells that a box is listed in.
fn cells_under(grid: Grid, bounds: Aabb) -> [DVec2; 4] {
    let cells = grid.cells_under(bounds).map(|cell| grid.bounds_of(cell));
    cells.fold(Aabb::EMPTY, Aabb::union).corners()
}
