//! `shadowgap list`

use clap::ArgMatches;
use serde::Serialize;

use super::{Console, Outcome, Subcommand, flag};
use crate::lesson::{Lesson, catalogue};
use crate::words::Language;

pub const COMMAND: Subcommand =
    Subcommand { name: "list", arguments: |words| vec![flag(words, "json")], run };

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    title: &'a str,
    summary: Option<&'a str>,
    chapter: Option<usize>,
    pages: usize,
}

fn run(matches: &ArgMatches, console: &mut Console) -> Outcome {
    let lessons = catalogue();
    let rows: Vec<Row> = lessons.iter().map(|lesson| row(lesson, console.words.language)).collect();
    if matches.get_flag("json") {
        console.json(&rows);
        return Ok(());
    }
    let width = rows.iter().map(|row| row.id.len()).max().unwrap_or_default();
    for (index, row) in rows.iter().enumerate() {
        if index > 0 && rows[index - 1].chapter != row.chapter {
            console.line("");
        }
        console.line(&format!("{:width$}  {}", row.id, row.title));
    }
    Ok(())
}

fn row(lesson: &Lesson, language: Language) -> Row<'_> {
    Row {
        id: &lesson.id,
        title: lesson.name(language),
        summary: lesson.summary.as_ref().map(|summary| summary.get(language)),
        chapter: lesson.chapter,
        pages: lesson.pages.len(),
    }
}
