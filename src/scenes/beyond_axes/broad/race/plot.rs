//! Box tests against bodies, for each method. Both axes are logarithmic.

use std::cell::Cell;

use glam::{DVec2, dvec2};

use super::crowd;
use crate::collide::broad::box_of;
use crate::explain::SceneContext;
use crate::figure::{LabelStyle, Layer, Sketch};
use crate::geometry::Aabb;
use crate::scenes::beyond_axes::broad::method::{Method, Score};
use crate::words::Role;

pub const HEIGHT: f32 = 150.0;

const COUNTS: [usize; 7] = [10, 30, 100, 300, 1_000, 3_000, 10_000];
/// In powers of ten.
const RANGE: Aabb = Aabb { min: dvec2(1.0, 0.0), max: dvec2(4.0, 8.0) };

/// The tests of each method, at each of the counts.
type Curves = [[usize; 3]; COUNTS.len()];

/// They take a few milliseconds and depend only on the seed, so the latest are kept.
fn curves(seed: u64) -> Curves {
    thread_local! {
        static LATEST: Cell<Option<(u64, Curves)>> = const { Cell::new(None) };
    }
    let race = |count: usize| {
        let boxes: Vec<Aabb> = crowd::bodies(seed, count).iter().map(box_of).collect();
        Method::ALL.map(|method| method.tests(&boxes, crowd::grid(count)))
    };
    let kept = LATEST.get().filter(|(latest, _)| *latest == seed);
    let curves = kept.map_or_else(|| COUNTS.map(race), |(_, curves)| curves);
    LATEST.set(Some((seed, curves)));
    curves
}

pub fn draw(context: SceneContext<'_>, seed: u64, score: &Score, sketch: &mut Sketch) {
    let area = Aabb { min: dvec2(30.0, 22.0), max: sketch.view.max - dvec2(26.0, 8.0) };
    let at = |bodies: usize, tests: usize| {
        let powers = dvec2((bodies as f64).log10(), (tests.max(1) as f64).log10());
        area.min + (powers - RANGE.min) / RANGE.size() * area.size()
    };
    let mut tick = |ends: [DVec2; 2], aside: DVec2, text| {
        sketch.line(ends).role(Role::Muted).size(1.0).fade(0.25).layer(Layer::Grid);
        let label = sketch.label(ends[0] + aside, DVec2::ZERO, text);
        label.role(Role::Muted).size(11.0).style(LabelStyle::Glyph);
    };
    for bodies in [10, 100, 1_000, 10_000] {
        tick(
            [at(bodies, 1), at(bodies, 100_000_000)],
            dvec2(0.0, -11.0),
            context.words.count(bodies),
        );
    }
    for (power, text) in [(0, "1"), (2, "10²"), (4, "10⁴"), (6, "10⁶"), (8, "10⁸")] {
        let ends = [10, 10_000].map(|bodies| at(bodies, 10_usize.pow(power)));
        tick(ends, dvec2(-15.0, 0.0), text.into());
    }
    let curves = curves(seed);
    for (index, method) in Method::ALL.into_iter().enumerate() {
        let points = COUNTS.iter().zip(curves).map(|(&bodies, tests)| at(bodies, tests[index]));
        let width = if method == Method::of(&context) { 3.0 } else { 1.5 };
        let tag = format!("tests-{}", method.id());
        sketch.line(points).role(method.role()).size(width).tag(tag.as_str());
        sketch.dot(at(score.bodies, score.tests[index])).role(method.role()).tag(tag.as_str());
        // The key stands in the corner that the curves leave free, in their order.
        let key = dvec2(area.min.x, area.max.y - 10.0 - 15.0 * index as f64);
        let label = sketch.label(key, DVec2::X, method.name(context.words));
        label.role(method.role()).size(11.0).tag(tag.as_str());
    }
    let corner = dvec2(area.max.x, area.min.y + 10.0);
    let label = sketch.label(corner, -DVec2::X, context.words.text("race-bodies"));
    label.role(Role::Muted).size(11.0).style(LabelStyle::Note);
}
