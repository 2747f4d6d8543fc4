//! `shadowgap licences`: the notices of the fonts inside the program.

use clap::ArgMatches;
use ttf_parser::{Face, name_id};

use super::{Console, Outcome, Subcommand};
use crate::figure::fonts;

pub const COMMAND: Subcommand = Subcommand { name: "licences", arguments: |_| Vec::new(), run };

const NOTICES: [u16; 3] = [name_id::FULL_NAME, name_id::COPYRIGHT_NOTICE, name_id::LICENSE];

/// What the fonts' own files leave out: the fonts concerned, and their licence in full.
const NOT_IN_THE_FILES: [(&str, &str); 3] = [
    ("Noto Emoji", text_of("OFL-1.1")),
    ("Ubuntu Light", text_of("Ubuntu-font-1.0")),
    (
        "emoji-icon-font: Copyright (c) 2014 John Slegers\n\
         ProggyCleanTT: Copyright (c) 2004, 2005 Tristan Grimmer",
        text_of("MIT"),
    ),
];

/// Looked up while compiling, so that the other licences' texts stay out of the program.
const fn text_of(id: &str) -> &'static str {
    let mut index = 0;
    while !spdx::text::LICENSE_TEXTS[index].0.eq_ignore_ascii_case(id) {
        index += 1;
    }
    spdx::text::LICENSE_TEXTS[index].1
}

fn run(_: &ArgMatches, console: &mut Console) -> Outcome {
    // egui's own fonts are never shown, nor is macroquad's ProggyClean, but they are linked in.
    let all = [fonts::definitions(None), egui::FontDefinitions::default()];
    let stated = all.iter().flat_map(|fonts| fonts.font_data.values()).map(|data| notice(data));
    let added = NOT_IN_THE_FILES.map(|(fonts, licence)| {
        format!(
            "{fonts}\n\n{}",
            licence.replace("Copyright (c) <year> <copyright holders>\n\n", "")
        )
    });
    for notice in stated.filter(|notice| !notice.is_empty()).chain(added) {
        notice.lines().chain(["", "* * *", ""]).for_each(|line| console.line(line));
    }
    Ok(())
}

/// As the font itself states it, or empty if it does not.
fn notice(font: &egui::FontData) -> String {
    let face = Face::parse(&font.font, font.index).expect("built-in fonts are valid");
    let text = |id: u16| {
        face.names().into_iter().filter(|name| name.name_id == id).find_map(|name| name.to_string())
    };
    let parts = text(name_id::COPYRIGHT_NOTICE).map(|_| NOTICES.into_iter().filter_map(text));
    parts.into_iter().flatten().collect::<Vec<String>>().join("\n")
}
