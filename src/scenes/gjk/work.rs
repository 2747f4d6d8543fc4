//! The work that GJK and SAT do on the same polygons, counted from their real runs.

use glam::{DVec2, dvec2};

use crate::collide::trace::Recording;
use crate::collide::{gjk, sat};
use crate::figure::{LabelStyle, Sketch};
use crate::geometry::{Shape, TOLERANCE, unit_vector};
use crate::scenes::Setup;
use crate::words::{Role, Words};

/// The corners that a round shape can be given. An odd number has no parallel edges to skip.
pub const FEWEST: usize = 3;
pub const MOST: usize = 63;
pub const PLOT_HEIGHT: f32 = 140.0;
/// Room for the labels, at the bottom left and at the top right of the plot.
const MARGINS: [DVec2; 2] = [dvec2(10.0, 22.0), dvec2(10.0, 10.0)];

/// Dot products with a vertex, until each test knows a hit from a miss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Work {
    /// Of both shapes together.
    pub vertices: usize,
    pub gjk: usize,
    pub sat: usize,
}

impl Work {
    /// `None` if a shape is a point, which gives SAT no edges.
    pub fn of(setup: &Setup) -> Option<Self> {
        let [a, b] = setup.placed();
        let [of_a, of_b] = [a, b].map(|placed| placed.corners());
        if of_a.len().min(of_b.len()) < FEWEST {
            return None;
        }
        let (_, by_sat) = Recording::of(|trace| sat::test(&of_a, &of_b, trace));
        let (_, by_gjk) = Recording::of(|trace| gjk::closest(a, b, trace));
        let axes =
            by_sat.steps[..by_sat.needed()].iter().filter(|step| matches!(step, sat::Step::Gap(_)));
        // GJK goes on to find the distance, but the first gap has proved a miss.
        let ways = by_gjk
            .steps
            .iter()
            .take_while(|step| !matches!(step, gjk::Step::Gap(gap) if *gap > TOLERANCE))
            .filter(|step| matches!(step, gjk::Step::Start { .. } | gjk::Step::Support { .. }));
        // Either way, a direction costs one dot product for each vertex.
        let vertices = of_a.len() + of_b.len();
        Some(Self { vertices, gjk: ways.count() * vertices, sat: axes.count() * vertices })
    }
}

/// The setup with each circle or ellipse replaced by a polygon inside it.
pub fn faceted(setup: &Setup, corners: usize) -> Setup {
    let mut setup = setup.clone();
    for body in [setup.a, setup.b] {
        let shape = &mut setup.scene.bodies[body].shape;
        if let Shape::Circle { radius } = *shape {
            let vertices = (0..corners)
                .map(|index| radius * unit_vector(360.0 * index as f64 / corners as f64));
            *shape = Shape::polygon(vertices).unwrap_or(Shape::Circle { radius });
        }
    }
    setup
}

/// The work as the round shapes gain corners. With no round shape, there is just one case.
pub fn series(setup: &Setup) -> Vec<Work> {
    let has_curve =
        setup.placed().iter().any(|placed| matches!(placed.shape, Shape::Circle { .. }));
    let counts = (FEWEST..=if has_curve { MOST } else { FEWEST }).step_by(6);
    counts.filter_map(|corners| Work::of(&faceted(setup, corners))).collect()
}

pub fn plot(words: &Words, series: &[Work], now: Work, sketch: &mut Sketch) {
    let mut all: Vec<Work> = series.iter().copied().chain([now]).collect();
    all.sort_by_key(|work| work.vertices);
    let most = all
        .iter()
        .map(|work| dvec2(work.vertices as f64, work.sat.max(work.gjk) as f64))
        .fold(DVec2::ONE, DVec2::max);
    let (origin, far) = (MARGINS[0], sketch.view.max - MARGINS[1]);
    let place = |vertices: usize, products: usize| {
        origin + dvec2(vertices as f64, products as f64) / most * (far - origin)
    };
    sketch
        .line([dvec2(origin.x, far.y), origin, dvec2(far.x, origin.y)])
        .role(Role::Muted)
        .size(1.0);
    let [sat, gjk] = [now.sat, now.gjk].map(|products| place(now.vertices, products));
    let of_sat = all.iter().map(|work| place(work.vertices, work.sat));
    let of_gjk = all.iter().map(|work| place(work.vertices, work.gjk));
    sketch.line(of_sat).role(Role::Overlap).size(2.0);
    sketch.line(of_gjk).role(Role::Gap).size(2.0);
    sketch.dot(sat).role(Role::Overlap);
    sketch.dot(gjk).role(Role::Gap);
    // SAT's label keeps clear of its rising curve, and GJK's of the caption below.
    let far_right = dvec2(far.x - 30.0, gjk.y + 4.0);
    sketch.label(sat, dvec2(-1.0, 1.0), format!("SAT {}", now.sat)).role(Role::Overlap).size(13.0);
    sketch.label(far_right, DVec2::Y, format!("GJK {}", now.gjk)).role(Role::Gap).size(13.0);
    let notes = [
        (dvec2(origin.x, far.y), DVec2::X, "gjk-plot-work"),
        (dvec2(origin.midpoint(far).x, origin.y), DVec2::NEG_Y, "gjk-plot-vertices"),
    ];
    for (at, toward, id) in notes {
        let text = say!(words, id, vertices = now.vertices);
        sketch.label(at, toward, text).role(Role::Muted).size(12.0).style(LabelStyle::Note);
    }
}
