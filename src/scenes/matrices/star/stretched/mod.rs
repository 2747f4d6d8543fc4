//! What scale does to directions: it changes their length, and tips normals over.

mod figure;
mod wording;

use glam::DVec2;

use super::figure::Arrow;
use super::given::{Given, at_home};
use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Moment, Outline, Run, SceneContext, Setup, Value, ValueMark, Working,
};
use crate::figure::{Layer, Sketch};
use crate::geometry::edges_of;
use crate::taught::unit_direction::{HEADING_AND_NORMAL, Step, normal_like_edge};
use crate::taught::{Recording, Silent};
use crate::words::Role;

pub struct Stretched {
    given: Given,
    recording: Recording<Step>,
    /// In the star's own coordinates: the unit direction of the red tip, and one edge.
    heading: DVec2,
    edge: [DVec2; 2],
    unit: Arrow,
    normal: Arrow,
}

impl Stretched {
    pub fn new(setup: &Setup) -> Self {
        let (given, corners) = (Given::of(setup), at_home(setup).corners());
        // An edge along an axis would keep its normal under any scale.
        let slant = |[from, to]: &[DVec2; 2]| (*to - *from).normalize().element_product().abs();
        let edge = edges_of(&corners)
            .max_by(|one, other| slant(one).total_cmp(&slant(other)))
            .expect("a polygon has edges");
        let (m, heading) = (given.m, given.star.a.normalize());
        let ((unit, normal), recording) = HEADING_AND_NORMAL
            .record(setup.mistake_id(), |run, trace| run(m, heading, edge[1] - edge[0], trace));
        let unit = Arrow { from: given.centre(), vector: unit, role: Role::Ink, tag: "unit" };
        let from = m.transform_point2(edge[0].midpoint(edge[1]));
        Self {
            given,
            recording,
            heading,
            edge,
            unit,
            normal: Arrow { from, vector: normal, role: Role::Gap, tag: "normal" },
        }
    }

    fn world_edge(&self) -> [DVec2; 2] {
        self.edge.map(|end| self.given.m.transform_point2(end))
    }

    fn scaled(&self) -> DVec2 {
        self.given.m.transform_vector2(self.heading)
    }

    /// What comes of treating the normal like any other direction, and its angle to the edge.
    fn leaning(&self) -> (DVec2, Value) {
        let ([from, to], edge) = (self.world_edge(), self.edge[1] - self.edge[0]);
        let faulty = HEADING_AND_NORMAL.with(Some(normal_like_edge::ID));
        let (_, leaning) = faulty(self.given.m, self.heading, edge, &mut Silent);
        let angle = leaning.angle_between(to - from).abs().to_degrees();
        (leaning, Value::Degrees((angle.min(180.0 - angle) * 10.0).round() / 10.0))
    }
}

impl Run for Stretched {
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.given.facts(setup, facts);
        for Arrow { from, vector, role, tag } in [self.unit, self.normal] {
            facts.add(tag, vector).role(role).seen(ValueMark::Arrow { from });
        }
        facts.add("length", self.scaled().length()).role(Role::Red);
        facts.add("leaning", self.leaning().1).role(Role::Wrong);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(context, step)
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        self.table(context)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_steps(context, moment, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.given.draw_star(context, sketch);
        sketch.line(self.world_edge()).size(4.0).layer(Layer::Accent).tag("edge");
    }
}
