//! `shadowgap solve`

mod json;
mod pair;
mod report;
mod working;

use clap::ArgMatches;

use super::input::{self, Input};
use super::{Console, Outcome, Subcommand, flag};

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
    let bodies = pair::whole_bodies(scene);
    let pairs = pair::pairs(&bodies);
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
