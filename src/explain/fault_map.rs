//! Every position at which faulty code is wrong, found by trying them a few at a time.

use glam::{DVec2, dvec2};

use super::faulty_run::Fault;
use super::{Analysis, FaultyRun, Mistake, Setup};
use crate::figure::{Camera, LabelStyle, Layer, Sketch};
use crate::geometry::Aabb;
use crate::lesson::Scene;
use crate::words::Words;

/// The side of the smallest cell, in screen points.
const CELL: f64 = 1.5;
/// Each pass tries one cell in every square of this side. The last tries only along borders.
const PASSES: [usize; 3] = [4, 2, 1];
/// A frame's share of the work, in steps of the algorithm.
const STEPS_A_FRAME: usize = 24_000;

pub struct FaultMap {
    /// With the probe at the origin, since moving it changes nothing here.
    setup: Setup,
    mistake: &'static Mistake,
    probe: usize,
    camera: Camera,
    columns: usize,
    cells: Vec<Option<Fault>>,
    pass: usize,
    next: usize,
    /// Strips of the world, from the last pass that was finished.
    strips: Vec<(Fault, Aabb)>,
}

impl FaultMap {
    /// Brings `map` one frame nearer to complete, starting afresh if it is out of date.
    pub fn refine(
        map: &mut Option<Self>,
        right: &Analysis,
        mistake: &'static Mistake,
        camera: &Camera,
    ) {
        let Some(probe) = mistake.probe.map(|which| [right.setup.a, right.setup.b][which]) else {
            *map = None;
            return;
        };
        let mut scene: Scene = right.scene().clone();
        scene.bodies[probe].pose.position = DVec2::ZERO;
        let valid =
            map.take().filter(|old| old.setup.scene == scene && old.mistake.id == mistake.id);
        let current = match valid {
            Some(old) if old.camera == *camera => old,
            old => {
                let (columns, rows) = (camera.size / CELL).ceil().as_uvec2().into();
                let (columns, cells) = (columns as usize, vec![None; (columns * rows) as usize]);
                let strips = old.map(|old| old.strips).unwrap_or_default();
                let setup = Setup { scene, ..right.setup.clone() };
                Self {
                    setup,
                    mistake,
                    probe,
                    camera: *camera,
                    columns,
                    cells,
                    pass: 0,
                    next: 0,
                    strips,
                }
            }
        };
        let cost = right.outline.count() + if mistake.fact == "verdict" { 8 } else { 160 };
        map.insert(current).work(STEPS_A_FRAME.div_ceil(cost));
    }

    pub fn is_complete(&self) -> bool {
        self.pass == PASSES.len()
    }

    fn work(&mut self, mut tries: usize) {
        let mut trial = self.setup.clone();
        while tries > 0 && !self.is_complete() {
            let side = PASSES[self.pass];
            let (column, row) = (self.next % self.columns, self.next / self.columns);
            if column % side == 0 && row % side == 0 && self.is_in_doubt(column, row, side) {
                let fault =
                    self.try_at(&mut trial, self.place(column as f64 + 0.5, row as f64 + 0.5));
                for line in self.cells.chunks_mut(self.columns).skip(row).take(side) {
                    line[column..self.columns.min(column + side)].fill(fault);
                }
                tries -= 1;
            }
            self.next += 1;
            if self.next == self.cells.len() {
                (self.pass, self.next, self.strips) = (self.pass + 1, 0, self.gather());
            }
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
        !is_known && (side > 1 || on_border())
    }

    fn place(&self, column: f64, row: f64) -> DVec2 {
        self.camera.to_world(dvec2(column, row) * CELL)
    }

    fn try_at(&self, trial: &mut Setup, place: DVec2) -> Option<Fault> {
        let position = trial.scene.parent_transform(self.probe).inverse().transform_point2(place);
        trial.scene.bodies[self.probe].pose.position = position;
        if self.mistake.fact != "verdict" {
            return FaultyRun::new(&Analysis::of(trial.clone()), self.mistake).fault;
        }
        let [right, faulty] = [None, Some(self.mistake)].map(|mistake| {
            trial.mistake = mistake;
            (trial.kind.run)(trial).verdict()
        });
        Fault::in_verdict(right, faulty)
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
