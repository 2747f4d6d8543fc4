//! The captions and the table of the two arrows.

use glam::DVec2;

use super::Arrows;
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::scenes::common::chain::multiplied;
use crate::scenes::matrices::star::given::TIPS;
use crate::taught::direction::Step;
use crate::words::{Rich, Role};

fn as_tip(which: usize, text: Rich) -> Rich {
    text.role(TIPS[which].role).tag(TIPS[which].tag)
}

fn as_arrow(which: usize, text: Rich) -> Rich {
    text.role(TIPS[which].role).bold().tag(TIPS[which].arrow)
}

/// "O′A′" or "O′B′".
fn arrow_name(which: usize) -> Rich {
    as_arrow(which, rich!["O′", TIPS[which].name, "′"])
}

impl Arrows {
    /// The third component that the code gave to a direction.
    fn w(&self) -> f64 {
        let given = |step: &Step| if let Step::ThirdComponent(w) = *step { Some(w) } else { None };
        self.recording.steps.iter().find_map(given).unwrap_or_default()
    }

    pub(super) fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, m, star) = (context.words, self.given.m, self.given.star);
        let point = |local: DVec2| local.extend(1.0);
        let name = |which: usize| as_tip(which, TIPS[which].name.into()).bold();
        let (caption, formula) = match self.recording.steps[step] {
            Step::Centre(world) => {
                let result = words.column(point(world)).bold().tag("o");
                (
                    say!(words, "star-centre"),
                    rich!["O′ = MO = ", multiplied(words, m, point(star.o), result)],
                )
            }
            Step::Tip(which, world) => {
                let product = multiplied(
                    words,
                    m,
                    point(self.given.tips()[which]),
                    as_tip(which, words.column(point(world)).bold()),
                );
                (
                    say!(words, "star-tip", tip = name(which)),
                    rich![name(which), as_tip(which, "′".into()), " = ", product],
                )
            }
            Step::Difference(which, arrow) => {
                let tip = as_tip(which, words.column(m * point(self.given.tips()[which])));
                let columns = rich![
                    tip,
                    " − ",
                    words.column(m * point(star.o)).tag("o"),
                    " = ",
                    as_arrow(which, words.column(arrow.extend(0.0)))
                ];
                let symbols = rich![
                    arrow_name(which),
                    " = ",
                    as_tip(which, rich![TIPS[which].name, "′"]),
                    " − O′ = "
                ];
                (say!(words, "star-difference", tip = name(which)), rich![symbols, columns])
            }
            Step::Local(arrow) => {
                let numbers = rich![
                    words.vector(star.a),
                    " − ",
                    words.vector(star.o),
                    " = ",
                    words.vector(arrow).role(Role::Red).bold().tag("a-local")
                ];
                (
                    say!(words, "star-local"),
                    rich!["MA − MO = M(A − O)", Rich::line_break(), "A − O = ", numbers],
                )
            }
            Step::ThirdComponent(w) => {
                let is_to = if self.is_faulty { " ≠ " } else { " = " };
                let result =
                    words.column((star.a - star.o).extend(w)).role(Role::Red).bold().tag("a-local");
                let formula = rich![
                    "A − O = ",
                    words.column(point(star.a)),
                    " − ",
                    words.column(point(star.o)),
                    is_to,
                    result
                ];
                (say!(words, if self.is_faulty { "star-w-one" } else { "star-w-zero" }), formula)
            }
            Step::Multiplied(which, arrow) => {
                let [local, arrow] =
                    [self.given.tips()[which] - star.o, arrow].map(|v| v.extend(self.w()));
                let name =
                    if self.is_faulty { Rich::default() } else { rich![arrow_name(which), " = "] };
                let id = if self.is_faulty { "star-multiplied-by-one" } else { "star-multiplied" };
                (
                    say!(words, id),
                    rich![name, multiplied(words, m, local, as_arrow(which, words.column(arrow)))],
                )
            }
        };
        Explanation { caption, formula }
    }

    pub(super) fn table(&self, context: SceneContext<'_>) -> Working {
        let words = context.words;
        let row = |step: &Step| match *step {
            Step::Centre(world) => Row::new("O′ = MO", words.vector(world).tag("o")),
            Step::Tip(which, world) => Row::new(
                format!("{0}′ = M{0}", TIPS[which].name),
                as_tip(which, words.vector(world)),
            ),
            Step::Difference(which, arrow) => Row::new(
                format!("{}′ − O′", TIPS[which].name),
                as_arrow(which, words.vector(arrow)),
            ),
            Step::Local(arrow) => {
                Row::new("A − O", words.vector(arrow).role(Role::Red).tag("a-local"))
            }
            Step::ThirdComponent(w) => Row::new(words.text("setting-w"), words.short(w, 2)),
            Step::Multiplied(which, arrow) => Row::new(
                format!("M({} − O)", TIPS[which].name),
                as_arrow(which, words.vector(arrow)),
            ),
        };
        let rows =
            self.recording.steps.iter().enumerate().map(|(index, step)| row(step).at_step(index));
        Working::new(words.text("working"), rows.collect())
    }
}
