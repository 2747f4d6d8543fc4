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
use crate::scenes::chain::multiplied;
use crate::scenes::{
    Explanation, Facts, Moment, Outline, Row, Run, Setup, Sighting, Stage, Value, Working,
};
use crate::words::{Rich, Role, Words};

pub struct Stretched {
    given: Given,
    recording: Recording<Step>,
    /// The edge that runs up to the red tip, in the star's own coordinates.
    edge: [DVec2; 2],
    /// The unit direction, or the normal.
    result: DVec2,
}

impl Stretched {
    pub fn new(setup: &Setup) -> Self {
        let (given, corners) = (Given::of(setup), at_home(setup).corners());
        let edge = [corners[corners.len() - 1], corners[0]];
        let (result, recording) = Recording::of(|trace| match (setup.view, setup.mistake_id()) {
            ("unit-length", _) => unit_direction::heading(given.m, given.star.a.normalize(), trace),
            (_, Some("normal-like-edge")) => {
                normal_like_edge::normal(given.m, edge[1] - edge[0], trace)
            }
            _ => unit_direction::normal(given.m, edge[1] - edge[0], trace),
        });
        Self { given, recording, edge, result }
    }

    fn world_edge(&self) -> [DVec2; 2] {
        self.edge.map(|end| self.given.m.transform_point2(end))
    }

    /// What comes of treating the normal like any other direction, and its angle to the edge.
    fn leaning(&self) -> (DVec2, f64) {
        let ([from, to], edge) = (self.world_edge(), self.edge[1] - self.edge[0]);
        let leaning = normal_like_edge::normal(self.given.m, edge, &mut Silent);
        (leaning, leaning.angle_between(to - from).abs().to_degrees())
    }

    /// The vector that the answer is drawn as.
    fn arrow(&self, setup: &Setup) -> Arrow {
        let [from, to] = self.world_edge();
        match setup.view {
            "unit-length" => Arrow {
                from: self.given.centre(),
                vector: self.result,
                role: Role::Ink,
                tag: "unit",
            },
            _ => Arrow {
                from: from.midpoint(to),
                vector: self.result,
                role: Role::Gap,
                tag: "normal",
            },
        }
    }

    fn scaled(&self) -> DVec2 {
        self.given.m.transform_vector2(self.given.star.a.normalize())
    }

    fn draw_step(&self, stage: Stage<'_>, step: Step, sketch: &mut Sketch) {
        let (words, arrow) = (stage.words, self.arrow(&stage));
        let mut name = |at: DVec2, toward: DVec2, text: Rich, role: Role, tag: &str| {
            sketch.label(at, toward, text).role(role).tag(tag);
        };
        match step {
            Step::Scaled(scaled) => {
                let scaled =
                    Arrow { vector: scaled.truncate(), role: Role::Red, tag: "scaled", ..arrow };
                name(scaled.tip(), scaled.vector.perp(), "Md".into(), scaled.role, scaled.tag);
                scaled.draw(sketch);
            }
            Step::Length(length) => {
                name(
                    arrow.from + arrow.vector * length,
                    -arrow.vector.perp(),
                    rich!["‖Md‖ = ", words.number(length)],
                    Role::Red,
                    "length",
                );
                sketch.circle(arrow.from, 1.0).size(1.2).dashed();
            }
            Step::Unit(_) => {
                name(
                    arrow.from.midpoint(arrow.tip()),
                    arrow.vector.perp(),
                    "u".into(),
                    arrow.role,
                    arrow.tag,
                );
                arrow.draw(sketch);
            }
            Step::LocalNormal(normal) => {
                let from = self.edge[0].midpoint(self.edge[1]);
                name(from + normal, normal, "n".into(), Role::Ink, "normal-local");
                draw_square(
                    sketch,
                    self.edge,
                    Arrow { from, vector: normal, role: Role::Ink, tag: "normal-local" },
                );
            }
            Step::Edge(_) => {
                let (leaning, angle) = self.leaning();
                name(
                    arrow.from + leaning,
                    leaning,
                    rich!["Mn: ", words.short(angle, 1), "°"],
                    Role::Wrong,
                    "leaning",
                );
                sketch.line(self.world_edge()).size(4.0).layer(Layer::Accent).tag("edge");
                sketch
                    .arrow(arrow.from, arrow.from + leaning)
                    .role(Role::Wrong)
                    .size(2.5)
                    .dashed()
                    .tag("leaning");
            }
            Step::NormalMatrix(_) => {}
            Step::Normal(normal) => {
                name(arrow.tip(), normal, "n′".into(), arrow.role, arrow.tag);
                draw_square(sketch, self.world_edge(), arrow);
            }
        }
    }
}

/// An edge, and a normal that stands square on it.
fn draw_square(sketch: &mut Sketch, edge: [DVec2; 2], normal: Arrow) {
    sketch.line(edge).size(4.0).layer(Layer::Accent).tag("edge");
    sketch.right_angle(normal.from, [normal.vector, edge[0] - normal.from]).size(1.5);
    normal.draw(sketch);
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

    fn outline(&self, setup: &Setup) -> Outline {
        let listing = match setup.view {
            "unit-length" => listing!("unit_direction.rs": heading),
            _ => listing!("unit_direction.rs": normal),
        };
        Outline::of(listing, &self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.given.facts(setup, facts);
        let Arrow { from, vector, role, tag } = self.arrow(setup);
        facts.add(tag, vector).role(role).seen(Sighting::Arrow { from });
        facts.add("scaled", self.scaled()).role(Role::Red);
        facts.add("length", self.scaled().length()).role(Role::Red);
        facts
            .add("leaning", Value::Degrees((self.leaning().1 * 10.0).round() / 10.0))
            .role(Role::Wrong);
    }

    fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation {
        let (words, m, arrow) = (stage.words, self.given.m, self.arrow(&stage));
        let (scaled, linear) = (self.scaled(), DMat2::from_mat3(m));
        let result = words.vector(self.result).role(arrow.role).bold().tag(arrow.tag);
        let length = words.number(scaled.length()).role(Role::Red).tag("length");
        let (id, formula) = match self.recording.steps[step] {
            Step::Scaled(world) => {
                let result = words.column(world).role(Role::Red).bold().tag("scaled");
                (
                    "scaled",
                    rich![
                        "Md = ",
                        multiplied(words, m, self.given.star.a.normalize().extend(0.0), result)
                    ],
                )
            }
            Step::Length(_) => (
                "length",
                rich![
                    "‖Md‖ = √(",
                    words.operand(scaled.x),
                    "² + ",
                    words.operand(scaled.y),
                    "²) = ",
                    length.bold()
                ],
            ),
            Step::Unit(_) => (
                "unit",
                rich![
                    "u = Md / ‖Md‖ = ",
                    words.vector(scaled).role(Role::Red).tag("scaled"),
                    " / ",
                    length,
                    " = ",
                    result
                ],
            ),
            Step::LocalNormal(normal) => {
                let edge = words.vector(self.edge[1] - self.edge[0]).tag("edge");
                (
                    "local-normal",
                    rich![
                        "e = ",
                        edge,
                        "      n = ",
                        words.vector(normal).bold().tag("normal-local")
                    ],
                )
            }
            Step::Edge(edge) => {
                let angle = rich![words.short(self.leaning().1, 1), "°"]
                    .role(Role::Wrong)
                    .bold()
                    .tag("leaning");
                (
                    "edge",
                    rich![
                        "Me = ",
                        words.vector(edge).tag("edge"),
                        "      ",
                        say!(words, "star-angle", angle = angle)
                    ],
                )
            }
            Step::NormalMatrix(matrix) => (
                "normal-matrix",
                rich![
                    "L = ",
                    two_by_two(words, linear),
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
                        result,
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
                Row::new("Md", words.vector(scaled.truncate()).role(Role::Red).tag("scaled"))
            }
            Step::Length(length) => {
                Row::new("‖Md‖", words.number(length).role(Role::Red).tag("length"))
            }
            Step::Unit(unit) => Row::new("u", words.vector(unit).bold().tag("unit")),
            Step::LocalNormal(normal) => Row::new("n", words.vector(normal).tag("normal-local")),
            Step::Edge(edge) => Row::new("Me", words.vector(edge).tag("edge")),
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
            sketch.faded(moment.reached(index), |sketch| self.draw_step(stage, step, sketch));
        }
        self.given.draw_star(stage, sketch);
        let arrow = self.arrow(&stage);
        let axes = axes_beside(stage, &[arrow.tip()], sketch);
        arrow.cast(
            sketch,
            stage.words,
            axes,
            Lane::Near,
            moment.reached(self.recording.steps.len() - 1),
        );
        if stage.view == "edge-normal" {
            self.given.draw_home(stage, sketch);
        } else {
            sketch
                .label(
                    arrow.from - arrow.vector,
                    -arrow.vector,
                    stage.words.text("star-unit-circle"),
                )
                .style(LabelStyle::Note)
                .fade(moment.reached(1));
        }
    }

    fn draw_given(&self, stage: Stage<'_>, _: usize, sketch: &mut Sketch) {
        self.draw_step(stage, self.recording.steps[0], sketch);
        self.given.draw_star(stage, sketch);
        if stage.view == "edge-normal" {
            self.given.draw_home(stage, sketch);
        }
    }
}
