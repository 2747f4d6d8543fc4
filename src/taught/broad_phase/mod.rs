#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use glam::dvec2;

pub use self::listing::{Bounds, Step};
use super::{ToValue, Value};
use crate::geometry::Aabb;

const EXAMPLE: [Bounds; 4] = [
    Bounds { min: dvec2(0.0, 0.0), max: dvec2(2.0, 2.0) },
    Bounds { min: dvec2(1.0, 1.0), max: dvec2(4.0, 3.0) },
    Bounds { min: dvec2(1.0, 5.0), max: dvec2(3.0, 7.0) },
    Bounds { min: dvec2(3.0, 2.0), max: dvec2(5.0, 4.0) },
];

algorithm! {
    pub static ALL_PAIRS = all_pairs(boxes: &[Bounds]) -> Vec<(usize, usize)>;
    example: EXAMPLE;
    prints: "Boxes that meet, from all pairs";
    cases: |random| (a_few_boxes(random),);
}

algorithm! {
    pub static SWEEP_AND_PRUNE = sweep_and_prune(boxes: &[Bounds]) -> Vec<(usize, usize)>;
    example: EXAMPLE;
    prints: "Boxes that meet, from the sweep";
    cases: |random| (a_few_boxes(random),);
}

algorithm! {
    pub static GRID_PAIRS = grid_pairs(boxes: &[Bounds], cell_size: f64) -> Vec<(usize, usize)>;
    example: EXAMPLE, 2.0;
    prints: "Boxes that meet, from the grid";
    cases: |random| (a_few_boxes(random), random.between(0.5, 4.0));
}

#[cfg(test)]
fn a_few_boxes(random: &mut super::tests::Random) -> Vec<Bounds> {
    let boxes = (0..1 + random.below(5)).map(|_| super::tests::whole_box(random));
    boxes.map(|(min, max)| Bounds { min, max }).collect()
}

impl Step {
    fn tested(boxes: &[Bounds], a: usize, b: usize) -> Self {
        Self::Tested { pair: [a.min(b), a.max(b)], hit: listing::bounds_meet(boxes[a], boxes[b]) }
    }
}

impl From<Aabb> for Bounds {
    fn from(Aabb { min, max }: Aabb) -> Self {
        Self { min, max }
    }
}

impl ToValue for Bounds {
    fn to_value(&self) -> Value {
        Value::Record("Bounds", vec![("min", self.min.to_value()), ("max", self.max.to_value())])
    }
}

impl ToValue for BTreeSet<usize> {
    fn to_value(&self) -> Value {
        Vec::from_iter(self).to_value()
    }
}
