//! The captions and the table of two compound bodies.

use super::{Compound, MOST_LISTED, costume};
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::scenes::common::pieces::Meeting;
use crate::taught::compound::Step;
use crate::words::{Rich, Role};

impl Compound {
    fn names(&self, context: SceneContext<'_>, parts: [usize; 2]) -> [Rich; 2] {
        self.bodies(parts).map(|body| costume::name(context, body))
    }

    pub(super) fn pair_name(&self, context: SceneContext<'_>, parts: [usize; 2]) -> Rich {
        let [a, b] = self.names(context, parts);
        say!(context.words, "pieces-pair", a = a, b = b)
    }

    pub(super) fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, scene) = (context.words, &context.scene);
        match self.recording.steps[step] {
            Step::Placed(world) => {
                let child = self.child_at(step);
                let parent = scene.bodies[child].parent.unwrap_or(child);
                let of_parent = words.matrix(scene.transform(parent)).role(Role::Shape(parent));
                let own = words.matrix(scene.bodies[child].pose.matrix()).role(Role::Shape(child));
                let [child, parent] = [child, parent].map(|body| costume::name(context, body));
                Explanation {
                    caption: say!(words, "compound-place", child = child, parent = parent),
                    formula: rich!["M = ", of_parent, own, " = ", words.matrix(world)],
                }
            }
            Step::Pair(parts) => {
                let verdict = self.verdict_on(parts);
                let (names, meeting) =
                    (self.names(context, parts), Meeting::of_bodies(&context, self.bodies(parts)));
                let meeting = meeting.filter(|meeting| meeting.gap.verdict() == verdict);
                Explanation {
                    caption: say!(
                        words,
                        format!("compound-pair-{}", verdict.id()),
                        a = &names[0],
                        b = &names[1]
                    ),
                    formula: meeting.map_or_else(
                        || words.verdict(verdict),
                        |meeting| meeting.formula(words, &names),
                    ),
                }
            }
            Step::Decided => {
                let listed = self
                    .hits
                    .iter()
                    .take(MOST_LISTED)
                    .map(|hit| words.tuple(self.names(context, [hit.a, hit.b])));
                let listed =
                    words.list(listed.chain((self.hits.len() > MOST_LISTED).then(|| "…".into())));
                Explanation {
                    caption: say!(words, "compound-end", hits = self.hits.len()),
                    formula: rich![words.text("compound-hits"), " = [ ", listed, " ]"],
                }
            }
        }
    }

    pub(super) fn table(&self, context: SceneContext<'_>, current: usize) -> Working {
        let words = context.words;
        let near = Working::near(&self.recording.steps, current);
        let rows = near.map(|(index, step)| {
            let row = match *step {
                Step::Placed(world) => Row::new(
                    say!(
                        words,
                        "compound-row-place",
                        child = costume::name(context, self.child_at(index))
                    ),
                    words.vector(world.translation),
                ),
                Step::Pair(parts) => {
                    Row::new(self.pair_name(context, parts), words.verdict(self.verdict_on(parts)))
                }
                Step::Decided => Row::new(
                    words.text("compound-hits"),
                    Rich::from(self.hits.len().to_string()).bold(),
                ),
            };
            row.at_step(index)
        });
        Working::new(words.text("compound-table"), rows.collect())
    }
}
