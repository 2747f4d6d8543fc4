//! A point's distance from the centre of a circle, which three tests measure.

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::{Facts, Row, SceneContext, Value, ValueMark};
use crate::figure::{Layer, Sketch};
use crate::geometry::Circle;
use crate::words::{Rich, Role, Words};

pub struct Radial {
    pub circle: Circle,
    /// The circle's.
    pub role: Role,
    /// A unit vector from the centre towards the point.
    pub direction: DVec2,
    pub distance: f64,
    pub gap: f64,
}

impl Radial {
    fn along(&self, length: f64) -> DVec2 {
        self.circle.centre + self.direction * length
    }

    pub fn facts(&self, facts: &mut Facts) {
        let from =
            |length: f64| ValueMark::Length { from: self.along(length), direction: self.direction };
        facts.add("d", self.distance).seen(from(0.0));
        facts.add("r", self.circle.radius).role(self.role);
        facts
            .add("gap", Value::Gap(self.gap))
            .role(Verdict::from_gap(self.gap))
            .seen(from(self.circle.radius));
    }

    pub fn comparison(&self, words: &Words) -> Rich {
        let [d, sign, r] =
            words.compare(self.distance, self.circle.radius, Verdict::from_gap(self.gap));
        rich![
            rich!["d = ", d.bold()].tag("d"),
            " ",
            sign,
            " ",
            rich![r.bold(), " = r"].role(self.role).tag("r")
        ]
    }

    /// The rows of two steps: the one that finds the distance, and the next.
    pub fn rows(&self, words: &Words, step: usize) -> [Row; 2] {
        let [d, sign, r] =
            words.compare(self.distance, self.circle.radius, Verdict::from_gap(self.gap));
        [
            Row::new(words.text("radial-distance"), words.number(self.distance).tag("d"))
                .at_step(step),
            Row::new(
                words.text("radial-compare"),
                rich![d.tag("d"), sign, r.role(self.role).tag("r")],
            )
            .at_step(step + 1),
        ]
    }

    /// d, `grown` of the way out, with its label on the side `beside`.
    pub fn draw_distance(&self, words: &Words, grown: f64, beside: DVec2, sketch: &mut Sketch) {
        sketch
            .line([self.circle.centre, self.along(self.distance * grown)])
            .size(2.5)
            .layer(Layer::Accent)
            .tag("d");
        let text = rich!["d = ", words.number(self.distance)];
        sketch.label(self.along(self.distance / 2.0), beside, text).fade(grown).tag("d");
    }

    /// r, laid along d on the side `beside`.
    pub fn draw_radius(&self, words: &Words, grown: f64, beside: DVec2, sketch: &mut Sketch) {
        let ends =
            [0.0, grown].map(|t| self.along(self.circle.radius * t) + beside * 4.5 * sketch.point);
        sketch.line(ends).role(self.role).size(5.0).layer(Layer::Accent).tag("r");
        let text = rich!["r = ", words.number(self.circle.radius)];
        sketch
            .label(ends[0].midpoint(ends[1]), beside, text)
            .role(self.role)
            .size(13.0)
            .fade(grown)
            .tag("r");
    }
}

/// The name of an axis that runs along d. Where d is zero, it is the way out instead.
pub fn axis_name(words: &Words, usual: &str, distance: f64) -> String {
    words.text(if distance == 0.0 { "radial-way-out" } else { usual })
}

/// An offset as the pair (dx, dy).
pub fn legs(words: &Words, offset: DVec2) -> Rich {
    words.tuple([words.number(offset.x).tag("dx"), words.number(offset.y).tag("dy")])
}

/// The offset from a place in the first of the pair to one in the second, written out.
pub fn offset_formula(context: SceneContext<'_>, ends: [DVec2; 2]) -> Rich {
    let (words, [first, second]) = (context.words, context.names());
    let [from, to] = [0, 1].map(|which| words.vector(ends[which]).role(context.roles()[which]));
    let symbols = rich![words.tuple(["dx".into(), "dy".into()]), " = ", second, " − ", first];
    rich![symbols, " = ", to, " − ", from, " = ", legs(words, ends[1] - ends[0]).bold()]
}

/// dx² + dy², with the numbers put in.
pub fn squared_legs(words: &Words, offset: DVec2) -> Rich {
    rich![words.operand(offset.x).tag("dx"), "² + ", words.operand(offset.y).tag("dy"), "²"]
}

pub fn pythagoras(words: &Words, offset: DVec2, distance: f64) -> Rich {
    let result = words.number(distance).bold().tag("d");
    rich!["d = √(dx² + dy²) = √(", squared_legs(words, offset), ") = ", result]
}

/// The way from one point to another as dx across and then dy.
pub fn draw_legs(words: &Words, [from, to]: [DVec2; 2], sketch: &mut Sketch) {
    let (offset, corner) = (to - from, DVec2::new(to.x, from.y));
    sketch.right_angle(corner, [from - corner, to - corner]);
    let legs = [
        ("dx", [from, corner], offset.x, -offset.y * DVec2::Y),
        ("dy", [corner, to], offset.y, offset.x * DVec2::X),
    ];
    for (name, [from, to], length, outwards) in legs {
        sketch.line([from, to]).size(2.0).dashed().tag(name);
        let text = rich![name, " = ", words.number(length)];
        sketch.label(from.midpoint(to), outwards + 1e-9, text).size(13.0).tag(name);
    }
}

/// The side of an offset that its legs leave free.
pub fn free_side(offset: DVec2) -> DVec2 {
    offset.normalize_or(DVec2::X).perp() * (offset.x * offset.y).signum()
}
