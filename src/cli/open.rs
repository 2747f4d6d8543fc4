//! `shadowgap` and `shadowgap open`

use clap::ArgMatches;

use super::input::{self, Input};
use super::{Console, Outcome, Subcommand, flag};
use crate::platform;
use crate::ui::{Launch, Opening};

pub const COMMAND: Subcommand = Subcommand {
    name: "open",
    arguments: |words| {
        vec![input::lesson_argument(words), input::page_option(words), flag(words, "present")]
    },
    run,
};

/// Opens the window where the user left off.
pub fn resume(matches: &ArgMatches) -> Outcome {
    platform::run(launch(matches))
}

fn run(matches: &ArgMatches, _: &mut Console) -> Outcome {
    let input = Input::given(matches)?;
    let page = input.page(matches)?;
    let opening = match input.file {
        Some(file) => Opening::File(file),
        None => Opening::Lesson(input.lesson.id),
    };
    let present = matches.get_flag("present");
    platform::run(Launch { open: Some(opening), page, present, ..launch(matches) })
}

fn launch(matches: &ArgMatches) -> Launch {
    Launch { language: matches.get_one("lang").copied(), ..Launch::default() }
}
