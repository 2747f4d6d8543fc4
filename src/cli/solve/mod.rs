//! `shadowgap solve`

mod json;
mod report;
mod working;

use clap::ArgMatches;
use glam::DVec2;

use super::input::{self, Input};
use super::{Console, Outcome, Subcommand, flag};
use crate::collide::Verdict;
use crate::collide::query::{body_distance, body_verdict};
use crate::geometry::Placed;
use crate::lesson::Scene;
use crate::taught::compound::{self, Hit};

pub const COMMAND: Subcommand = Subcommand {
    name: "solve",
    arguments: |words| {
        vec![input::lesson_argument(words), flag(words, "json"), input::page_option(words)]
    },
    run,
};

fn run(matches: &ArgMatches, console: &mut Console) -> Outcome {
    let input = Input::given(matches)?;
    let lesson = &input.lesson;
    let scene = input.scene(matches)?;
    let bodies = whole_bodies(scene);
    let pairs = pairs(&bodies);
    if matches.get_flag("json") {
        console.json(&json::solution(scene, &pairs));
    } else {
        if let Some(title) = &lesson.title {
            console.line(&format!("{}\n", title.get(console.words.language)));
        }
        report::print(scene, &pairs, console);
    }
    Ok(())
}

/// A root with everything attached to it. The root comes first.
struct Whole<'a> {
    names: Vec<&'a str>,
    parts: Vec<Placed<'a>>,
}

impl<'a> Whole<'a> {
    fn name(&self) -> &'a str {
        self.names[0]
    }
}

/// The answer for two whole bodies.
struct Pair<'a> {
    a: &'a Whole<'a>,
    b: &'a Whole<'a>,
    verdict: Verdict,
    distance: f64,
    mtv: Option<DVec2>,
    /// `None` unless a body has several parts.
    hits: Option<Vec<Hit>>,
}

fn whole_bodies(scene: &Scene) -> Vec<Whole<'_>> {
    let roots = (0..scene.bodies.len()).filter(|&body| scene.bodies[body].parent.is_none());
    let whole = |root| Whole {
        names: scene.parts(root).map(|part| scene.bodies[part].name.as_str()).collect(),
        parts: scene.parts(root).map(|part| scene.placed(part)).collect(),
    };
    roots.map(whole).collect()
}

fn pairs<'a>(bodies: &'a [Whole<'a>]) -> Vec<Pair<'a>> {
    let with_later = |(index, a)| bodies[index + 1..].iter().map(move |b| solve(a, b));
    bodies.iter().enumerate().flat_map(with_later).collect()
}

fn solve<'a>(a: &'a Whole<'a>, b: &'a Whole<'a>) -> Pair<'a> {
    let (verdict, mtv, hits) = match (&a.parts[..], &b.parts[..]) {
        ([a], [b]) => {
            let contact = a.contact(*b);
            (contact.verdict, contact.mtv, None)
        }
        (a, b) => (body_verdict(a, b), None, Some(compound::hits(a, b))),
    };
    let distance = if verdict.is_collision() { 0.0 } else { body_distance(&a.parts, &b.parts) };
    Pair { a, b, verdict, distance, mtv, hits }
}
