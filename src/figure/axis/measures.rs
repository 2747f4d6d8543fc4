//! What is written under an axis: positions, gaps and overlaps.

use super::Axis;
use crate::collide::Verdict;
use crate::figure::{LabelStyle, Mark, Sketch};
use crate::geometry::Interval;
use crate::words::{Rich, Role, Tag};

impl Axis {
    /// Writes beside a position, away from the shapes.
    pub fn note<'a>(
        &self,
        sketch: &'a mut Sketch,
        position: f64,
        text: impl Into<Rich>,
    ) -> &'a mut Mark {
        sketch.label(self.at(position) + self.down * 8.0 * self.point, self.down, text)
    }

    /// The room between two shadows, or the least slide that would part them, with its label.
    /// Where there is a gap, the line that separates the shapes runs through it.
    pub fn compare(
        &self,
        sketch: &mut Sketch,
        shadows: [Interval; 2],
        text: Rich,
        tag: impl Into<Tag>,
    ) {
        let [a, b] = shadows;
        let ends = Interval::around(if b.min - a.max >= a.min - b.max {
            [a.max, b.min]
        } else {
            [b.max, a.min]
        });
        let (verdict, tag) = (Verdict::from_gap(a.gap_to(b)), tag.into());
        if verdict != Verdict::Overlapping {
            let back = self.down * (self.shapes.min - 26.0 * self.point - self.level);
            let foot = self.at(ends.middle());
            sketch.line([foot + back, foot]).role(verdict).size(2.0).dashed().unframed();
        }
        self.measure(sketch, ends, verdict.into(), text, tag);
    }

    /// A bracket under a stretch of the axis, with a label in a lozenge.
    pub fn measure(
        &self,
        sketch: &mut Sketch,
        stretch: Interval,
        role: Role,
        text: Rich,
        tag: Tag,
    ) {
        let (rail, [from, to]) = (self.lowered(13.0), [stretch.min, stretch.max]);
        sketch
            .line([self.at(from), rail.at(from), rail.at(to), self.at(to)])
            .role(role)
            .size(2.5)
            .tag(tag);
        sketch
            .label(rail.at(stretch.middle()), self.down, text)
            .role(role)
            .style(LabelStyle::Pill)
            .tag(tag);
    }
}
