//! Two axis-aligned boxes, each fitted round its shape.

mod faults;

use glam::{DVec2, dvec2};

use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setup, ValueMark,
    Working,
};
use crate::figure::{Badge, LabelStyle, Sketch};
use crate::geometry::Aabb;
use crate::scenes::common::boxes::{Comparisons, Notation, draw_corner};
use crate::taught::aabb::{
    BOXES_HIT, RECTS_HIT, corner_as_centre, corners_only, end_inside, or_for_and,
};
use crate::words::Rich;

pub static KIND: SceneKind = SceneKind {
    views: &["min-max", "corner-and-size"],
    mistakes: &[
        Mistake::in_verdict(corner_as_centre::ID, 1),
        Mistake::in_verdict(corners_only::ID, 1),
        Mistake::in_verdict(or_for_and::ID, 1),
        Mistake::in_verdict(end_inside::ID, 1),
    ],
    vertices: true,
    ellipses: true,
    ..SceneKind::new("aabb", |_, a, b| a != b, run)
};

/// The facts of the first box and of the second start with these.
const LETTERS: [&str; 2] = ["a", "b"];

struct TwoBoxes(Comparisons);

fn run(setup: &Setup) -> Box<dyn Run> {
    let boxes @ [a, b] = setup.placed().map(|placed| placed.bounds());
    let notation = if setup.view == "min-max" { Notation::MinMax } else { Notation::Screen };
    let mistake = setup.mistake_id();
    // A mistake runs in the form of the test that has it, whichever is on show.
    let is_on_screen =
        mistake.map_or(notation == Notation::Screen, |id| RECTS_HIT.code.mistake(id).is_some());
    let run = if is_on_screen {
        RECTS_HIT.record(mistake, |run, trace| run(a.into(), b.into(), trace))
    } else {
        BOXES_HIT.record(mistake, |run, trace| run(a.min, a.max, b.min, b.max, trace))
    };
    Box::new(TwoBoxes(Comparisons::new(boxes, notation, run)))
}

/// The corner (x, y), and the width and height along the edges that start there.
fn draw_corner_and_size(context: SceneContext<'_>, aabb: Aabb, which: usize, sketch: &mut Sketch) {
    let (words, role, letter) = (context.words, context.roles()[which], LETTERS[which]);
    let short = |number: f64| Rich::from(words.short(number, 2));
    let corner = words.tuple(aabb.min.to_array().map(short));
    draw_corner(sketch, aabb, false, corner.bold(), role, &format!("{letter}-min"));
    for (axis, name) in ["width", "height"].into_iter().enumerate() {
        let (along, outwards) = (DVec2::AXES[axis], -DVec2::AXES[1 - axis]);
        let (from, tag) = (aabb.min + outwards * 10.0 * sketch.point, format!("{letter}-size"));
        let to = from + along * aabb.size();
        sketch.arrow(from, to).role(role).size(1.2).tag(tag.as_str());
        let label =
            sketch.label(from.midpoint(to), outwards, rich![name, " ", short(aabb.size()[axis])]);
        label.role(role).size(13.0).style(LabelStyle::Note).tag(tag.as_str());
    }
}

impl Run for TwoBoxes {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.0.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.0.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.0.facts(setup, facts);
        for (which, aabb) in self.0.boxes.into_iter().enumerate() {
            let (letter, role) = (LETTERS[which], setup.roles()[which]);
            let upside_down = aabb.min + aabb.size() * dvec2(1.0, -1.0);
            for (name, place) in [
                ("min", aabb.min),
                ("max", aabb.max),
                ("middle", aabb.centre()),
                ("max-upside-down", upside_down),
            ] {
                facts.add(format!("{letter}-{name}"), place).role(role).seen(ValueMark::Point);
            }
            facts.add(format!("{letter}-size"), aabb.size()).role(role);
        }
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.0.explain(context, step)
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.0.working(context, step)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_given(context, moment.step, sketch);
        let label_room =
            if self.0.notation == Notation::Screen { 50.0 * sketch.point } else { 0.0 };
        let labels = self.0.boxes.map(|aabb| aabb.min - DVec2::X * label_room);
        self.0.draw(context, moment, Aabb::around(labels), sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        context.draw_bodies(sketch);
        self.0.draw_fitted_boxes(context, sketch);
        for (which, aabb) in self.0.boxes.into_iter().enumerate() {
            if self.0.notation == Notation::Screen {
                draw_corner_and_size(context, aabb, which, sketch);
                continue;
            }
            for (is_max, end) in [(false, "min"), (true, "max")] {
                draw_corner(
                    sketch,
                    aabb,
                    is_max,
                    end.into(),
                    context.roles()[which],
                    &format!("{}-{end}", LETTERS[which]),
                );
            }
        }
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let boxes @ [a, b] = self.0.boxes;
        match context.mistake_id() {
            Some(corner_as_centre::ID) => faults::draw_centred_on_corners(context, boxes, sketch),
            Some(corners_only::ID) => faults::draw_corners(boxes, sketch),
            Some(or_for_and::ID) => faults::draw_row_and_column(context, a, sketch),
            Some(end_inside::ID) => faults::draw_ends(context, b, sketch),
            _ => {}
        }
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        self.0.badges(context, context.placed())
    }
}
