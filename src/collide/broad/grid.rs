//! Boxes can meet only if they share a cell of a grid. So list each box in the cells under it, and
//! test it against just those already listed there.

use glam::{DVec2, UVec2, uvec2};

use super::cells::Cells;
use super::pair::{Pair, meet};
use crate::geometry::Aabb;

/// Square cells, numbered row by row from the lower left.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub corner: DVec2,
    pub side: f64,
    /// Columns and rows.
    pub size: UVec2,
}

/// The pairs whose boxes meet, in order. `on_test` is told of each pair that is tried.
pub fn pairs(boxes: &[Aabb], grid: Grid, mut on_test: impl FnMut(Pair)) -> Vec<Pair> {
    let mut cells = Cells::empty(grid.count());
    let mut pairs = Vec::new();
    let mut near: Vec<usize> = Vec::new();
    for b in 0..boxes.len() {
        for cell in grid.cells_under(boxes[b]) {
            near.extend(cells.bodies_in(cell));
            cells.add(cell, b);
        }
        // Two boxes may share several cells.
        near.sort();
        near.dedup();
        for a in near.drain(..) {
            on_test([a, b]);
            if meet(boxes[a], boxes[b]) {
                pairs.push([a, b]);
            }
        }
    }
    pairs.sort();
    pairs
}

impl Grid {
    /// Covers the boxes with cells of the side wanted, or larger if those would be far too many.
    pub fn over(boxes: &[Aabb], wanted: f64) -> Self {
        let all = boxes.iter().copied().fold(Aabb::EMPTY, Aabb::union);
        let count = boxes.len() as f64;
        let mean = boxes.iter().map(|each| each.size().max_element()).sum::<f64>() / count;
        let most_across = 2.0 * count.sqrt() + 60.0;
        let side = wanted.max(mean / 5.0).max(all.size().max_element() / most_across);
        let corner = (all.min / side).floor() * side;
        let last = ((all.max - corner) / side).as_uvec2().min(UVec2::splat(most_across as u32 + 1));
        Self { corner, side, size: last + 1 }
    }

    pub fn count(self) -> usize {
        self.size.element_product() as usize
    }

    #[inline]
    pub fn cells_under(self, bounds: Aabb) -> impl Iterator<Item = usize> {
        let [low, high] = [bounds.min, bounds.max].map(|point| self.place_of(point));
        let row = move |y: u32| (low.x..high.x + 1).map(move |x| (y * self.size.x + x) as usize);
        (low.y..high.y + 1).flat_map(row)
    }

    pub fn bounds_of(self, cell: usize) -> Aabb {
        let place = uvec2(cell as u32 % self.size.x, cell as u32 / self.size.x);
        let min = self.corner + place.as_dvec2() * self.side;
        Aabb { min, max: min + self.side }
    }

    /// The column and row of a point, or the nearest there are.
    #[inline]
    pub fn place_of(self, point: DVec2) -> UVec2 {
        ((point - self.corner) / self.side).as_uvec2().min(self.size - 1)
    }
}
