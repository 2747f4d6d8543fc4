//! The captions and the table of the concave test.

use super::{Concave, piece_counts};
use crate::explain::{Explanation, Row, SceneContext, Setup, Value, Working};
use crate::taught::concave::{FEW_PAIRS, Pair, Step};
use crate::words::{Rich, Role, Words};

/// The last formula lists no more gaps than this.
const MOST_LISTED: usize = 6;

/// "A₂", or the bare name of a shape that is its own one piece.
pub fn piece_name(setup: &Setup, which: usize, piece: usize) -> Rich {
    let number =
        if piece_counts(setup)[which] > 1 { Words::subscript(piece + 1) } else { String::new() };
    let name = rich![&setup.names()[which], number].role(setup.roles()[which]).bold();
    name.tag((["piece-of-a", "piece-of-b"][which], piece))
}

impl Concave {
    fn names(&self, setup: &Setup, pair: Pair) -> [Rich; 2] {
        if self.found.is_uncut {
            setup.names()
        } else {
            [0, 1].map(|which| piece_name(setup, which, pair.pieces[which]))
        }
    }

    pub(super) fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, [of_a, of_b]) = (context.words, piece_counts(&context));
        let is_sifted = of_a * of_b > FEW_PAIRS;
        let about = |pair: Pair, id: String| {
            let names = self.names(&context, pair);
            let formula = self.meeting(&context, pair).formula(words, &names);
            Explanation { caption: say!(words, id, a = &names[0], b = &names[1]), formula }
        };
        match self.found.recording.steps[step] {
            Step::Prepared if self.found.is_uncut => Explanation {
                caption: say!(words, "concave-wrap"),
                formula: say!(words, "concave-same-shadows").tag("hull"),
            },
            Step::Prepared => {
                let [a, b] = [0, 1].map(|which| {
                    Rich::from([of_a, of_b][which].to_string()).role(context.roles()[which]).bold()
                });
                let formula =
                    rich![a, " × ", b, " = ", say!(words, "concave-pairs", count = of_a * of_b)];
                Explanation {
                    caption: say!(
                        words,
                        if is_sifted { "concave-cut-and-sift" } else { "concave-cut" }
                    ),
                    formula,
                }
            }
            Step::Pair(pair) if self.found.is_uncut => {
                about(pair, format!("concave-uncut-{}", self.found.verdict.id()))
            }
            Step::Pair(pair) => about(pair, format!("concave-pair-{}", pair.gap.verdict().id())),
            Step::OnSeam(pair, is_on_seam) => {
                let place = if is_on_seam { "seam" } else { "outline" };
                let Explanation { caption, formula } = about(pair, format!("concave-on-{place}"));
                Explanation {
                    caption,
                    formula: rich![formula, "   →   ", words.text(&format!("concave-row-{place}"))],
                }
            }
            Step::Decided => {
                let formula = if is_sifted {
                    say!(words, "concave-tried", tried = self.found.tried, pairs = of_a * of_b)
                } else {
                    self.least_gap(words)
                };
                let end =
                    if self.found.tried == 0 { "sifted-out" } else { self.found.verdict.id() };
                Explanation { caption: say!(words, format!("concave-end-{end}")), formula }
            }
        }
    }

    /// "min(1.20, 0.40, 0.75) → gap 0.40". A seam overrules the gaps, and then has the last word.
    fn least_gap(&self, words: &Words) -> Rich {
        let Some(closest) =
            self.found.closest.filter(|pair| pair.gap.verdict() == self.found.verdict)
        else {
            return rich![
                words.text("concave-row-seam"),
                "   →   ",
                words.verdict(self.found.verdict)
            ];
        };
        let gaps =
            self.pairs().take(MOST_LISTED).map(|pair| Value::Gap(pair.gap.width).show(words));
        let gaps = words.tuple(gaps.chain((self.found.tried > MOST_LISTED).then(|| "…".into())));
        rich!["min", gaps, "   →   ", words.gap(closest.gap.width).bold().tag("gap")]
    }

    pub(super) fn table(&self, context: SceneContext<'_>, current: usize) -> Working {
        let (words, needed) = (context.words, self.found.recording.needed());
        let [of_a, of_b] = piece_counts(&context);
        let near = Working::near(&self.found.recording.steps, current);
        let rows = near.filter_map(|(index, step)| {
            let is_shown = index < needed || index == current;
            let row = match *step {
                Step::Prepared if self.found.is_uncut => {
                    Row::new(words.text("concave-row-wrap"), "")
                }
                Step::Prepared => {
                    Row::new(words.text("concave-row-cut"), format!("{of_a} × {of_b}"))
                }
                Step::Pair(pair) => {
                    let [a, b] = self.names(&context, pair);
                    let label = say!(words, "pieces-pair", a = a, b = b);
                    if !is_shown {
                        return Some(
                            Row::new(label, say!(words, "axis-not-needed").role(Role::Muted))
                                .at_step(index),
                        );
                    }
                    Row {
                        shadows: Some(self.meeting(&context, pair).shadows()),
                        ..Row::new(label, words.gap(pair.gap.width).bold())
                    }
                }
                Step::OnSeam(_, true) if is_shown => {
                    Row::new(words.text("concave-row-seam"), words.verdict(self.found.verdict))
                }
                Step::OnSeam(_, false) if is_shown => {
                    Row::new(words.text("concave-row-outline"), "")
                }
                Step::Decided if is_shown => {
                    Row::new(words.text("pieces-row-verdict"), words.verdict(self.found.verdict))
                }
                _ => return None,
            };
            Some(row.at_step(index))
        });
        Working::new(
            words.text(if self.found.is_uncut { "working" } else { "concave-table" }),
            rows.collect(),
        )
    }
}
