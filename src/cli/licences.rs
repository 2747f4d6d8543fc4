//! `shadowgap licences`: the notices of the fonts inside the program, as the fonts state them.

use clap::ArgMatches;
use ttf_parser::{Face, name_id};

use super::{Console, Outcome, Subcommand};
use crate::figure::fonts;

pub const COMMAND: Subcommand = Subcommand { name: "licences", arguments: |_| Vec::new(), run };

const NOTICES: [u16; 4] =
    [name_id::FULL_NAME, name_id::COPYRIGHT_NOTICE, name_id::LICENSE, name_id::LICENSE_URL];

fn run(_: &ArgMatches, console: &mut Console) -> Outcome {
    // egui's own fonts are never shown, but its bridge to the window links them in.
    let all = [fonts::definitions(None), egui::FontDefinitions::default()];
    for data in all.iter().flat_map(|fonts| fonts.font_data.values()) {
        let face = Face::parse(&data.font, data.index).expect("built-in fonts are valid");
        for id in NOTICES {
            let mut texts = face
                .names()
                .into_iter()
                .filter(|name| name.name_id == id)
                .filter_map(|name| name.to_string());
            texts.next().unwrap_or_default().lines().for_each(|line| console.line(line));
        }
        console.line("");
    }
    // The one font that carries no notice of its own.
    console.line("emoji-icon-font: Copyright (c) 2014 John Slegers. MIT License, as given above.");
    Ok(())
}
