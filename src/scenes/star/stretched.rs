//! What scale does to directions: it changes their length, and tips normals over.

use glam::{DMat2, DVec2};

use super::figure::{Arrow, axes_beside};
use super::{Given, at_home};
use crate::collide::Verdict;
use crate::collide::listing::listing;
use crate::collide::mistakes::unit_direction::normal_like_edge;
use crate::collide::trace::{Recording, Silent};
use crate::collide::unit_direction::{self, Step};
use crate::figure::{LabelStyle, Lane, Layer, Sketch};
use crate::geometry::edges_of;
use crate::scenes::chain::multiplied;
use crate::scenes::{
    Explanation, Facts, Moment, Outline, Row, Run, Setup, Sighting, Stage, Value, Working,
};
use crate::words::{Rich, Role, Words};

pub struct Stretched {
    given: Given,
    recording: Recording<Step>,
    /// In the star's own coordinates: the unit direction of the red tip, and one edge.
    heading: DVec2,
    edge: [DVec2; 2],
    unit: Arrow,
    normal: Arrow,
}

const UNIT: usize = 1;
const NORMAL: usize = 4;

impl Stretched {
    pub fn new(setup: &Setup) -> Self {
        let (given, corners) = (Given::of(setup), at_home(setup).corners());
        // An edge along an axis would keep its normal under any scale.
        let slant = |[from, to]: &[DVec2; 2]| (*to - *from).normalize().element_product().abs();
        let edge = edges_of(&corners)
            .max_by(|one, other| slant(one).total_cmp(&slant(other)))
            .expect("a polygon has edges");
        let (m, heading) = (given.m, given.star.a.normalize());
        let ([unit, normal], recording) = Recording::of(|trace| {
            let unit = unit_direction::heading(m, heading, trace);
            match setup.mistake_id() {
                Some("normal-like-edge") => {
                    [unit, normal_like_edge::normal(m, edge[1] - edge[0], trace)]
                }
                _ => [unit, unit_direction::normal(m, edge[1] - edge[0], trace)],
            }
        });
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
        let leaning = normal_like_edge::normal(self.given.m, edge, &mut Silent);
        let angle = leaning.angle_between(to - from).abs().to_degrees();
        (leaning, Value::Degrees((angle.min(180.0 - angle) * 10.0).round() / 10.0))
    }

    fn draw_step(&self, words: &Words, step: Step, sketch: &mut Sketch) {
        let (unit, normal) = (self.unit, self.normal);
        match step {
            Step::Scaled(scaled) => {
                let scaled =
                    Arrow { vector: scaled.truncate(), role: Role::Red, tag: "length", ..unit };
                let text = rich!["‖Md‖ = ", words.number(scaled.vector.length())];
                sketch
                    .label(scaled.tip(), -scaled.vector.perp(), text)
                    .role(Role::Red)
                    .tag(scaled.tag);
                scaled.draw(sketch);
                sketch.circle(unit.from, 1.0).size(1.2).dashed();
                sketch
                    .label(unit.from - unit.vector, -unit.vector, words.text("star-unit-circle"))
                    .style(LabelStyle::Note);
            }
            Step::Unit(_) => {
                sketch
                    .label(unit.from.midpoint(unit.tip()), unit.vector.perp(), "u")
                    .size(16.0)
                    .tag(unit.tag);
                unit.draw(sketch);
            }
            Step::LocalNormal(_) => {
                let (leaning, angle) = self.leaning();
                let (tip, text) = (normal.from + leaning, rich!["Mn: ", angle.show(words)]);
                sketch
                    .label(tip, 2.0 * leaning - normal.vector, text)
                    .role(Role::Wrong)
                    .tag("leaning");
                sketch.line(self.world_edge()).size(4.0).layer(Layer::Accent).tag("edge");
                sketch.arrow(normal.from, tip).role(Role::Wrong).size(2.5).dashed().tag("leaning");
            }
            Step::NormalMatrix(_) => {}
            Step::Normal(_) => {
                sketch
                    .label(normal.tip(), normal.vector, "n′: 90°")
                    .role(normal.role)
                    .tag(normal.tag);
                let along = self.world_edge()[0] - normal.from;
                let free_side = along * -along.dot(self.leaning().0).signum();
                sketch.right_angle(normal.from, [normal.vector, free_side]).size(1.5);
                normal.draw(sketch);
            }
        }
    }
}

fn two_by_two(words: &Words, matrix: DMat2) -> Rich {
    Rich::matrix(
        [0, 1]
            .map(|row| matrix.row(row).to_array().map(|cell| words.number(cell)).to_vec())
            .to_vec(),
    )
}

impl Run for Stretched {
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(listing!("unit_direction.rs": heading, normal), &self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.given.facts(setup, facts);
        for Arrow { from, vector, role, tag } in [self.unit, self.normal] {
            facts.add(tag, vector).role(role).seen(Sighting::Arrow { from });
        }
        facts.add("length", self.scaled().length()).role(Role::Red);
        facts.add("leaning", self.leaning().1).role(Role::Wrong);
    }

    fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation {
        let (words, m) = (stage.words, self.given.m);
        let result =
            |arrow: Arrow| words.vector(arrow.vector).role(arrow.role).bold().tag(arrow.tag);
        let as_scaled = |text: Rich| text.role(Role::Red).tag("length");
        let (id, formula) = match self.recording.steps[step] {
            Step::Scaled(world) => (
                "scaled",
                rich![
                    "Md = ",
                    multiplied(
                        words,
                        m,
                        self.heading.extend(0.0),
                        as_scaled(words.column(world).bold())
                    )
                ],
            ),
            Step::Unit(_) => {
                let quotient = as_scaled(rich![
                    words.vector(self.scaled()),
                    " / ",
                    words.number(self.scaled().length())
                ]);
                ("unit", rich!["u = Md / ‖Md‖ = ", quotient, " = ", result(self.unit)])
            }
            Step::LocalNormal(normal) => {
                let edge = words.vector(self.edge[1] - self.edge[0]).tag("edge");
                let angle = say!(
                    words,
                    "star-angle",
                    angle = self.leaning().1.show(words).role(Role::Wrong).bold().tag("leaning")
                );
                (
                    "local-normal",
                    rich!["e = ", edge, "      n = ", words.vector(normal).bold(), "      ", angle],
                )
            }
            Step::NormalMatrix(matrix) => (
                "normal-matrix",
                rich![
                    "L = ",
                    two_by_two(words, DMat2::from_mat3(m)),
                    "      (L⁻¹)ᵀ = ",
                    two_by_two(words, matrix).bold()
                ],
            ),
            Step::Normal(normal) => {
                let dot = normal.dot(self.world_edge()[1] - self.world_edge()[0]);
                (
                    "normal",
                    rich![
                        "n′ = (L⁻¹)ᵀn / ‖(L⁻¹)ᵀn‖ = ",
                        result(self.normal),
                        "      n′ · Me = ",
                        words.number(dot)
                    ],
                )
            }
        };
        Explanation { caption: say!(words, format!("star-{id}")), formula }
    }

    fn working(&self, stage: Stage<'_>, _: usize) -> Working {
        let words = stage.words;
        let row = |step: &Step| match *step {
            Step::Scaled(scaled) => {
                Row::new("Md", words.vector(scaled.truncate()).role(Role::Red).tag("length"))
            }
            Step::Unit(unit) => Row::new("u", words.vector(unit).bold().tag("unit")),
            Step::LocalNormal(normal) => Row::new("n", words.vector(normal)),
            Step::NormalMatrix(matrix) => Row::new("(L⁻¹)ᵀ", two_by_two(words, matrix)),
            Step::Normal(normal) => {
                Row::new("n′", words.vector(normal).role(Role::Gap).bold().tag("normal"))
            }
        };
        let rows =
            self.recording.steps.iter().enumerate().map(|(index, step)| row(step).at_step(index));
        Working::new(words.text("working"), rows.collect())
    }

    fn draw(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        for (index, &step) in self.recording.steps.iter().enumerate() {
            sketch.faded(moment.reached(index), |sketch| self.draw_step(stage.words, step, sketch));
        }
        self.given.draw_star(stage, sketch);
        let axes = axes_beside(stage, &[self.unit.tip(), self.normal.tip()], sketch);
        self.unit.cast(sketch, stage.words, axes, Lane::Near, moment.reached(UNIT));
        self.normal.cast(sketch, stage.words, axes, Lane::Far, moment.reached(NORMAL));
    }

    fn draw_given(&self, stage: Stage<'_>, _: usize, sketch: &mut Sketch) {
        self.given.draw_star(stage, sketch);
        sketch.line(self.world_edge()).size(4.0).layer(Layer::Accent).tag("edge");
    }
}
