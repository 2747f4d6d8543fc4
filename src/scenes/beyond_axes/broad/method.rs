//! The three broad phases, as a choice.

use crate::collide::broad::grid::{self, Grid};
use crate::collide::broad::{Pair, sweep_and_prune};
use crate::explain::{Control, Facts, Row, SceneContext, Setting, Setup};
use crate::figure::Badge;
use crate::geometry::Aabb;
use crate::words::{Rich, Role, Words};

const IDS: [&str; 3] = ["all", "sweep", "grid"];
pub const METHOD: Setting = Setting { id: "method", default: 0.0, control: Control::Choice(&IDS) };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    AllPairs,
    Sweep,
    Grid,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::AllPairs, Self::Sweep, Self::Grid];

    pub fn of(setup: &Setup) -> Self {
        Self::ALL[setup.setting(METHOD.id) as usize]
    }

    pub fn id(self) -> &'static str {
        IDS[self as usize]
    }

    pub fn name(self, words: &Words) -> Rich {
        say!(words, format!("setting-method-{}", self.id()))
    }

    pub fn role(self) -> Role {
        [Role::Red, Role::Touch, Role::Gap][self as usize]
    }

    /// The pairs whose boxes meet, by the fast forms, which make the same tests as the listings.
    /// The grid stands in for all pairs, which would take up to 50 million tests to find the same.
    pub fn pairs(self, boxes: &[Aabb], cells: Grid, on_test: impl FnMut(Pair)) -> Vec<Pair> {
        match self {
            Self::Sweep => sweep_and_prune::pairs(boxes, on_test),
            Self::AllPairs | Self::Grid => grid::pairs(boxes, cells, on_test),
        }
    }

    /// How many box tests it makes. All pairs need not be run to know.
    pub fn tests(self, boxes: &[Aabb], cells: Grid) -> usize {
        if self == Self::AllPairs {
            return pairs_among(boxes.len());
        }
        let mut tests = 0;
        self.pairs(boxes, cells, |_| tests += 1);
        tests
    }
}

fn pairs_among(bodies: usize) -> usize {
    bodies * bodies.saturating_sub(1) / 2
}

/// The work that some bodies cause, and what comes of it.
pub struct Score {
    pub bodies: usize,
    /// By each method.
    pub tests: [usize; 3],
    pub candidates: usize,
    pub collisions: usize,
}

impl Score {
    pub fn facts(&self, setup: &Setup, facts: &mut Facts) {
        facts.add("bodies", self.bodies);
        facts.add("bodies-squared", self.bodies.pow(2));
        facts.add("pairs-twice", 2 * pairs_among(self.bodies));
        facts.add("tests", self.tests[Method::of(setup) as usize]);
        for (method, tests) in Method::ALL.into_iter().zip(self.tests) {
            facts.add(format!("tests-{}", method.id()), tests);
        }
        facts.add("candidates", self.candidates);
        facts.add("collisions", self.collisions);
        facts.add("false-alarms", self.candidates - self.collisions);
    }

    pub fn badge(&self, context: SceneContext<'_>) -> Badge {
        let (words, method) = (context.words, Method::of(&context));
        let tests = words.count(self.tests[method as usize]);
        let text = say!(words, "broad-badge", tests = tests);
        Badge { text, role: method.role(), is_note: false }
    }

    /// The tests of each method, with the chosen one in bold.
    pub fn rows(&self, context: SceneContext<'_>) -> Vec<Row> {
        let words = context.words;
        let tests = Method::ALL.into_iter().zip(self.tests).map(|(method, tests)| {
            let count = words.count(tests).role(method.role());
            let tag = format!("tests-{}", method.id());
            let [name, count] = [method.name(words), count.tag(tag.as_str())]
                .map(|text| if method == Method::of(&context) { text.bold() } else { text });
            Row::new(name, count)
        });
        tests.collect()
    }
}
