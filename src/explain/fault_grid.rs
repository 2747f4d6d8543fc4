//! Where in a view some code is wrong: coarsely at first, and then along the borders.

use glam::{DVec2, dvec2};

use super::faulty_run::Fault;
use crate::figure::{Camera, LabelStyle, Layer, Sketch};
use crate::geometry::Aabb;
use crate::words::Words;

/// The side of the smallest cell, in screen points.
const CELL: f64 = 1.5;
/// Each pass tries one cell in every square of this side. The last tries only along borders.
const PASSES: [usize; 3] = [4, 2, 1];

/// Try its [`next_places`](Self::next_places), and give what was found to [`take`](Self::take).
pub struct FaultGrid {
    camera: Camera,
    columns: usize,
    cells: Vec<Option<Fault>>,
    is_sparing: bool,
    pass: usize,
    next: usize,
    /// The columns and rows that are being tried.
    asked: Vec<[usize; 2]>,
    /// Strips of the world, from the last pass that was finished.
    strips: Vec<(Fault, Aabb)>,
}

impl FaultGrid {
    /// What an `earlier` one found, through another camera, stays on show for the first pass.
    pub fn new(camera: &Camera, earlier: Option<Self>) -> Self {
        let (columns, rows) = (camera.size / CELL).ceil().as_uvec2().into();
        let (columns, cells) = (columns as usize, vec![None; (columns * rows) as usize]);
        let strips = earlier.map(|earlier| earlier.strips).unwrap_or_default();
        let (is_sparing, pass, next, asked) = Default::default();
        Self { camera: *camera, columns, cells, is_sparing, pass, next, asked, strips }
    }

    /// For code that is costly to ask: the second pass too keeps near borders.
    pub fn sparing(self) -> Self {
        Self { is_sparing: true, ..self }
    }

    pub fn is_through(&self, camera: &Camera) -> bool {
        self.camera == *camera
    }

    pub fn is_complete(&self) -> bool {
        self.pass == PASSES.len()
    }

    pub fn is_blank(&self) -> bool {
        self.strips.is_empty()
    }

    /// Fewer than `most` at the end of a pass.
    pub fn next_places(&mut self, most: usize) -> Vec<DVec2> {
        while self.asked.len() < most && self.next < self.cells.len() && !self.is_complete() {
            let side = PASSES[self.pass];
            let (column, row) = (self.next % self.columns, self.next / self.columns);
            if column % side == 0 && row % side == 0 && self.is_in_doubt(column, row, side) {
                self.asked.push([column, row]);
            }
            self.next += 1;
        }
        let middle =
            |&[column, row]: &[usize; 2]| self.place(column as f64 + 0.5, row as f64 + 0.5);
        self.asked.iter().map(middle).collect()
    }

    pub fn take(&mut self, faults: impl IntoIterator<Item = Option<Fault>>) {
        for ([column, row], fault) in self.asked.drain(..).zip(faults) {
            let side = PASSES[self.pass];
            for line in self.cells.chunks_mut(self.columns).skip(row).take(side) {
                line[column..self.columns.min(column + side)].fill(fault);
            }
        }
        if self.next == self.cells.len() {
            (self.pass, self.next, self.strips) = (self.pass + 1, 0, self.gather());
        }
    }

    fn is_in_doubt(&self, column: usize, row: usize, side: usize) -> bool {
        let is_known =
            self.pass > 0 && column.is_multiple_of(2 * side) && row.is_multiple_of(2 * side);
        let corner = (row & !1) * self.columns + (column & !1);
        let neighbours = [2, 2 * self.columns, 2 * self.columns + 2]
            .map(|offset| self.cells.get(corner + offset));
        let on_border =
            || neighbours.into_iter().flatten().any(|other| *other != self.cells[corner]);
        !is_known
            && match self.pass {
                0 => true,
                1 => !self.is_sparing || self.is_near_coarse_border(column, row),
                _ => on_border(),
            }
    }

    /// It looks two squares each way, so as to join the dots that a thin sliver has left.
    fn is_near_coarse_border(&self, column: usize, row: usize) -> bool {
        let side = PASSES[0];
        let near = |at: usize, end: usize| {
            ((at / side).saturating_sub(2) * side..end.min((at / side + 3) * side)).step_by(side)
        };
        let rows = near(row, self.cells.len() / self.columns);
        let mut found = rows.flat_map(|row| {
            near(column, self.columns).map(move |column| self.cells[row * self.columns + column])
        });
        let first = found.next();
        found.any(|other| Some(other) != first)
    }

    fn place(&self, column: f64, row: f64) -> DVec2 {
        self.camera.to_world(dvec2(column, row) * CELL)
    }

    fn gather(&self) -> Vec<(Fault, Aabb)> {
        let mut strips = Vec::new();
        for (row, line) in self.cells.chunks(self.columns).enumerate() {
            let mut column = 0;
            for same in line.chunk_by(PartialEq::eq) {
                let corners = [(column, row), (column + same.len(), row + 1)]
                    .map(|(x, y)| self.place(x as f64, y as f64));
                strips.extend(same[0].map(|fault| (fault, Aabb::around(corners))));
                column += same.len();
            }
        }
        strips
    }

    pub fn draw(&self, words: &Words, sketch: &mut Sketch) {
        for fault in Fault::ALL {
            let strips =
                || self.strips.iter().filter(|strip| strip.0 == fault).map(|strip| strip.1);
            let Some(widest) =
                strips().max_by(|one, other| one.size().x.total_cmp(&other.size().x))
            else {
                continue;
            };
            let pieces = strips().map(|strip| strip.corners().to_vec()).collect();
            sketch
                .fill_pieces(pieces)
                .role(fault.role())
                .fade(0.3)
                .layer(Layer::Outline)
                .unframed();
            let label = sketch.label(widest.centre(), DVec2::ZERO, words.text(fault.message()));
            label.role(fault.role()).size(12.0).style(LabelStyle::Pill).unframed();
        }
    }

    #[cfg(test)]
    pub fn area(&self) -> f64 {
        self.strips.iter().map(|(_, strip)| strip.size().x * strip.size().y).sum()
    }
}
