use glam::DVec2;

use crate::figure::{LabelStyle, Layer, Sketch};
use crate::lesson::Answer;
use crate::words::{Rich, Role};

/// How a value of a fact, right or wrong, is shown in the first pane of the figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueMark {
    Hidden,
    /// A vector that is a place.
    Point,
    /// A vector drawn from a place.
    Arrow {
        from: DVec2,
    },
    /// A length laid from a place in a direction.
    Length {
        from: DVec2,
        direction: DVec2,
    },
    /// A fraction of the way along an arrow, such as a time within a frame.
    Share {
        from: DVec2,
        arrow: DVec2,
    },
    /// A position on a unit axis: the line of all points with that dot product.
    Level {
        axis: DVec2,
    },
    /// A circle with that radius, or with that square of its radius.
    Radius {
        centre: DVec2,
        squared: bool,
    },
}

impl ValueMark {
    pub fn draw(self, sketch: &mut Sketch, value: &Answer, role: Role, label: Rich) {
        let (at, toward) = match (self, value) {
            (Self::Point, &Answer::Vector(point)) => {
                sketch.dot(point).role(role).size(7.0).hollow();
                sketch.dot(point).role(role).size(2.5);
                (point, DVec2::ONE)
            }
            (Self::Arrow { from }, &Answer::Vector(vector)) => {
                sketch.arrow(from, from + vector).role(role).size(2.5).dashed();
                (from + vector, vector + 1e-9)
            }
            (Self::Length { from, direction }, &Answer::Number(length)) => {
                let direction = direction.normalize_or(DVec2::X);
                let (end, tick) =
                    (from + direction * length, direction.perp() * 11.0 * sketch.point);
                sketch.line([from, end]).role(role).size(2.5).dashed().layer(Layer::Accent);
                sketch.line([end - tick, end + tick]).role(role).size(2.5).layer(Layer::Accent);
                (end + tick, tick)
            }
            (Self::Share { from, arrow }, &Answer::Number(share)) => {
                let length = Answer::Number(share * arrow.length());
                return Self::Length { from, direction: arrow }.draw(sketch, &length, role, label);
            }
            (Self::Level { axis }, &Answer::Number(position)) => {
                let middle =
                    sketch.view.centre() + axis * (position - sketch.view.centre().dot(axis));
                let up = axis.perp() * axis.perp().dot(sketch.up).signum();
                sketch.rule(middle, up).role(role).size(2.0).dashed();
                (middle + up * sketch.view.size().min_element() * 0.3, axis)
            }
            (Self::Radius { centre, squared }, &Answer::Number(size)) => {
                let radius = if squared { size.abs().sqrt() } else { size.abs() };
                sketch.circle(centre, radius).role(role).size(2.0).dashed();
                let inwards =
                    (sketch.view.centre() - centre + sketch.up * radius).normalize_or(sketch.up);
                (centre + inwards * radius, inwards)
            }
            _ => return,
        };
        // A value that is far out still gets its label, at the edge.
        let view = sketch.view.grown(-sketch.point);
        sketch
            .label(at.max(view.min).min(view.max), toward, label)
            .role(role)
            .size(13.0)
            .style(LabelStyle::Pill);
    }
}
