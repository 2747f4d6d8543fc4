//! The gap against the axis's angle. Half a turn shows it all: the other half is the same.

use glam::{DVec2, dvec2};

use super::gaps::{ANGLE, Mark, gap_at, lets_light_through, marks, plotted};
use crate::collide::Verdict;
use crate::explain::SceneContext;
use crate::figure::{LabelStyle, Layer, Sketch};
use crate::geometry::{Aabb, Interval};
use crate::words::Role;

/// Takes (degrees, gap) to the plot's points.
struct Scales {
    area: Aabb,
    gaps: Interval,
}

impl Scales {
    fn at(&self, degrees: f64, gap: f64) -> DVec2 {
        self.area.min
            + self.area.size()
                * dvec2(degrees / 180.0 + 0.5, (gap - self.gaps.min) / self.gaps.length())
    }

    fn upright(&self, degrees: f64) -> [DVec2; 2] {
        [self.gaps.min, self.gaps.max].map(|gap| self.at(degrees, gap))
    }
}

pub fn draw(context: SceneContext<'_>, gap_now: f64, sketch: &mut Sketch) {
    let (marks, now) = (marks(&context), plotted(context.setting(ANGLE)));
    // The curve has its corners at the marks, so it is sampled there too.
    let evenly = (-90..=90).step_by(if marks.is_some() { 1 } else { 4 }).map(f64::from);
    let marks = marks.unwrap_or_default();
    let mut curve: Vec<DVec2> =
        evenly.map(|degrees| dvec2(degrees, gap_at(&context, degrees))).collect();
    curve.extend(
        marks.iter().map(|mark| dvec2(mark.degrees, mark.gap)).chain([dvec2(now, gap_now)]),
    );
    curve.sort_by(|one, other| one.x.total_cmp(&other.x));
    let reached = Interval::around(curve.iter().map(|sample| sample.y)).union(Interval::at(0.0));
    let size = reached.length().max(1e-9);
    let gaps = Interval { min: reached.min.min(-0.2 * size), max: reached.max.max(0.3 * size) }
        .grown(0.08 * size);
    let scales = Scales {
        area: Aabb { min: dvec2(22.0, 36.0), max: sketch.view.max - dvec2(16.0, 4.0) },
        gaps,
    };
    sketch.grid = false;
    draw_frame(context, &scales, sketch);
    draw_curve(&curve, &scales, sketch);
    if context.view == "marked-normals" {
        draw_marks(&marks, &scales, sketch);
    }
    sketch.line(scales.upright(now)).role(Role::Light).size(4.0).fade(0.75).layer(Layer::Outline);
    sketch.dot(scales.at(now, gap_now)).role(Verdict::from_gap(gap_now)).size(5.0).tag("gap");
}

fn draw_frame(context: SceneContext<'_>, scales: &Scales, sketch: &mut Sketch) {
    let (words, area) = (context.words, scales.area);
    let mut caption = |at: DVec2, text| {
        sketch.label(at, DVec2::ZERO, text).role(Role::Muted).size(11.0).style(LabelStyle::Glyph);
    };
    for degrees in [-90.0, -45.0, 0.0, 45.0, 90.0] {
        caption(scales.upright(degrees)[0] - 11.0 * DVec2::Y, words.degrees(degrees));
    }
    caption(dvec2(area.centre().x, 9.0), say!(words, "setting-axis-angle"));
    caption(scales.at(-90.0, 0.0) - 10.0 * DVec2::X, "0".into());
    sketch.outline(area.corners()).role(Role::Muted).size(1.0).fade(0.35).layer(Layer::Grid);
    sketch.line([-90.0, 90.0].map(|degrees| scales.at(degrees, 0.0))).size(1.0);
    for (id, role, side) in
        [("torch-plot-gap", Role::Gap, 1.0), ("torch-plot-overlap", Role::Overlap, -1.0)]
    {
        let label = sketch.label(scales.at(-90.0, 0.0), dvec2(1.0, side), words.text(id));
        label.role(role).size(12.0).style(LabelStyle::Note);
    }
}

/// Green above zero and magenta below, split exactly where it crosses.
fn draw_curve(curve: &[DVec2], scales: &Scales, sketch: &mut Sketch) {
    let mut stretches = vec![vec![curve[0]]];
    for pair in curve.windows(2) {
        let [from, to] = [pair[0], pair[1]];
        if lets_light_through(from.y) != lets_light_through(to.y) {
            let crossing = from.lerp(to, (from.y / (from.y - to.y)).clamp(0.0, 1.0)).with_y(0.0);
            stretches.last_mut().expect("it starts with one").push(crossing);
            stretches.push(vec![crossing]);
        }
        stretches.last_mut().expect("it starts with one").push(to);
    }
    for stretch in stretches {
        let is_open = stretch.iter().any(|sample| lets_light_through(sample.y));
        let (role, alpha) = if is_open { (Role::Gap, 0.3) } else { (Role::Overlap, 0.08) };
        let column = |pair: &[DVec2]| {
            [pair[0], pair[0].with_y(0.0), pair[1].with_y(0.0), pair[1]]
                .map(|at| scales.at(at.x, at.y))
                .to_vec()
        };
        sketch.fill_pieces(stretch.windows(2).map(column).collect()).role(role).fade(alpha);
        sketch.line(stretch.iter().map(|at| scales.at(at.x, at.y))).role(role).size(2.0);
    }
}

/// A mark with a gap is filled.
fn draw_marks(marks: &[Mark], scales: &Scales, sketch: &mut Sketch) {
    // A mark on the plot's left edge is on its right edge too.
    let places = marks
        .iter()
        .enumerate()
        .flat_map(|(index, mark)| [0.0, 180.0].map(|turn| (index, mark, mark.degrees + turn)));
    for (index, mark, degrees) in places.filter(|place| place.2 < 90.0 + 1e-9) {
        let (role, at, tag) =
            (Role::Shape(mark.body), scales.at(degrees, mark.gap), ("mark", index));
        sketch.line([scales.upright(degrees)[0], at]).role(role).size(1.0).dashed().tag(tag);
        let dot = sketch.dot(at).role(role).tag(tag);
        if lets_light_through(mark.gap) {
            dot.size(5.0)
        } else {
            dot.size(3.5).hollow()
        };
    }
}
