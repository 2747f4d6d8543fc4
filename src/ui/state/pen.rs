//! What a presenter has drawn over the figure.

use glam::DVec2;

use crate::geometry::nearest_on_segment;

#[derive(Default)]
pub struct Pen {
    strokes: Vec<Stroke>,
}

struct Stroke {
    pane: usize,
    /// In the pane's space. There is at least one.
    points: Vec<DVec2>,
}

impl Pen {
    pub fn strokes_in(&self, pane: usize) -> impl Iterator<Item = &[DVec2]> {
        self.strokes.iter().filter(move |one| one.pane == pane).map(|one| &one.points[..])
    }

    pub fn begin_stroke(&mut self, pane: usize, at: DVec2) {
        self.strokes.push(Stroke { pane, points: vec![at] });
    }

    pub fn continue_stroke(&mut self, to: DVec2) {
        if let Some(stroke) = self.strokes.last_mut() {
            stroke.points.push(to);
        }
    }

    /// Takes away whole strokes.
    pub fn erase(&mut self, pane: usize, at: DVec2, radius: f64) {
        self.strokes.retain(|Stroke { pane: own_pane, points }| {
            let on_segments =
                points.windows(2).map(|ends| nearest_on_segment(ends[0], ends[1], at));
            let mut nearest = on_segments.chain([points[0]]);
            *own_pane != pane || !nearest.any(|point| point.distance(at) < radius)
        });
    }

    pub fn clear(&mut self) {
        self.strokes.clear();
    }
}
