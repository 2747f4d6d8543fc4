//! The fonts that are really in the program, against the notices that it prints.

use std::process::Command;

use ttf_parser::{Face, name_id};

const PROGRAM: &str = env!("CARGO_BIN_EXE_shadowgap");

fn full_name(file: &[u8]) -> Option<String> {
    let names = Face::parse(file, 0).ok()?.names().into_iter();
    names.filter(|name| name.name_id == name_id::FULL_NAME).find_map(|name| name.to_string())
}

#[test]
fn every_font_in_the_program_has_its_notice() {
    let program = std::fs::read(PROGRAM).unwrap();
    // A TrueType file starts with its version, and then says that it has a few tables.
    let starts =
        (0..program.len()).filter(|&at| matches!(program[at..], [0, 1, 0, 0, 0, 8..32, ..]));
    let fonts: Vec<String> = starts.filter_map(|at| full_name(&program[at..])).collect();
    assert!(fonts.contains(&"DejaVu Sans Mono".to_owned()), "{fonts:?}");

    let output = Command::new(PROGRAM).arg("licences").output().unwrap();
    let notices = String::from_utf8(output.stdout).unwrap();
    for font in fonts {
        assert!(notices.lines().any(|line| line.starts_with(&font)), "{font}");
    }
    for licence in ["Bitstream Vera", "SIL OPEN FONT LICENSE", "UBUNTU FONT LICENCE", "MIT License"]
    {
        assert!(notices.contains(licence), "{licence}");
    }
}
