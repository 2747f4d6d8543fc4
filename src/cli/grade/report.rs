//! Marks in words: in full for a student, or as one row for a teacher.

use unicode_width::UnicodeWidthStr;

use super::marks::Marks;
use crate::cli::console::Console;
use crate::grade::Grade;
use crate::taught::CodeLanguage;
use crate::words::Words;

const MOST_PRINTED_LINES: usize = 20;
const LONGEST_LINE: usize = 160;
const LONGEST_NOTE: usize = 90;
/// A longer name pushes its own row aside.
const WIDEST_NAME: usize = 48;

pub fn in_full(marks: &Marks, console: &mut Console) {
    let Ok(grades) = &marks.grades else { return };
    let width = grades.iter().map(|grade| grade.task.id.len()).max().unwrap_or_default();
    for (grade, printed) in grades.iter().zip(&marks.printed) {
        let words = &console.words;
        let headline = words.say(&grade.headline()).plain();
        let mut lines: Vec<String> =
            grade.details(words, marks.language).iter().map(|line| line.plain()).collect();
        if !printed.trim().is_empty() {
            lines.push(words.text("grade-printed"));
            let shown = printed.lines().take(MOST_PRINTED_LINES);
            lines.extend(shown.map(|line| format!("  │ {}", cut(line, LONGEST_LINE))));
            lines.extend(printed.lines().nth(MOST_PRINTED_LINES).map(|_| "  │ …".to_owned()));
        }
        if let Some(command) = grade.command() {
            lines.extend([words.text("grade-open"), format!("  {command}")]);
        }
        console.line(&format!("{} {:width$}  {headline}", sign(grade.passed()), grade.task.id));
        for line in lines.iter().flat_map(|text| text.lines()) {
            console.line(&format!("    {line}"));
        }
    }
}

/// `width` is that of the longest name.
pub fn row(marks: &Marks, width: usize, words: &Words) -> String {
    let name = one_line(&marks.name);
    let padding = " ".repeat(width.min(WIDEST_NAME).saturating_sub(name.width()));
    let task = |grade: &Grade| format!("{} {}  ", grade.task.id, sign(grade.passed()));
    let tasks: String = marks.grades.iter().flatten().map(task).collect();
    let note = cut(&notes(marks, words), LONGEST_NOTE);
    format!("{} {name}{padding}  {tasks}{note}", sign(marks.passed())).trim_end().to_owned()
}

/// Why it did not pass, on one line.
pub fn notes(marks: &Marks, words: &Words) -> String {
    let notes: Vec<String> = match &marks.grades {
        Err(why) => vec![words.say(why).plain()],
        Ok(grades) => {
            let failed = grades.iter().filter(|grade| !grade.passed());
            let noted = |grade: &Grade| match (note(grade, marks.language, words), grades.len()) {
                (note, 1) => note,
                (note, _) => format!("{}: {note}", grade.task.id),
            };
            failed.map(noted).collect()
        }
    };
    one_line(&notes.join(" | "))
}

fn note(grade: &Grade, language: CodeLanguage, words: &Words) -> String {
    words
        .say(&grade.error(language).or_else(|| grade.cause()).unwrap_or_else(|| grade.headline()))
        .plain()
}

fn sign(passed: bool) -> char {
    if passed { '✓' } else { '✗' }
}

/// A file's name or a program's error must not pass for another row, or steer the terminal.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
