//! A list of vertices as people have it: in source code, in JSON, or in a spreadsheet.

mod bracketed;
mod columns;
#[cfg(test)]
pub(super) mod tests;

use glam::DVec2;

use super::limits::{FILE_BYTES, VERTICES};
use super::rules::check_number;
use crate::words::Message;
use crate::words::typed::{ascii_form, excerpt};

/// At least three points, within the limits, with y as it was written.
pub fn vertices(text: &str) -> Result<Vec<DVec2>, Message> {
    let too_many = message!("shape-too-many-vertices", most = VERTICES);
    if text.len() > FILE_BYTES {
        return Err(too_many);
    }
    let text = without_suffixes(&without_comments(text));
    let mut points = match bracketed::groups(&text)?[..] {
        [] => columns::points(&text)?,
        [list] => columns::points(list)?,
        ref points => {
            points.iter().map(|point| bracketed::point(point)).collect::<Result<_, _>>()?
        }
    };
    if points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    for coordinate in points.iter().flat_map(DVec2::to_array) {
        check_number("vertices", coordinate)?;
    }
    match points.len() {
        count @ ..3 => Err(message!("paste-too-few", count = count)),
        3..=VERTICES => Ok(points),
        _ => Err(too_many),
    }
}

fn not_a_point(text: &str) -> Message {
    message!("paste-not-a-point", text = excerpt(text.trim()))
}

/// Also without quotes and bullets, and with plain characters and line ends.
fn without_comments(text: &str) -> String {
    let plain = |character| match character {
        '\r' => '\n',
        '"' | '“' | '”' | '•' => ' ',
        '\t' | '\n' => character,
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    let text: String = text.chars().filter_map(ascii_form).map(plain).collect();
    let mut blocks = text.split("/*");
    let first = blocks.next().unwrap_or_default();
    let after_ends = blocks.map(|block| block.split_once("*/").map_or("", |(_, after)| after));
    let code: String = [first].into_iter().chain(after_ends).collect();
    code.lines().map(without_line_comment).collect::<Vec<_>>().join("\n")
}

fn without_line_comment(line: &str) -> &str {
    // A bare `#` is no comment: it heads a column of row numbers, or starts an error like `#REF!`.
    let code = ["//", "# "].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line));
    let after_bullet = code.trim_start().strip_prefix("- ");
    after_bullet.filter(|rest| rest.starts_with(['(', '[', '{'])).unwrap_or(code)
}

/// Turns `4f` and `0.5_f32` into plain numbers.
fn without_suffixes(text: &str) -> String {
    const SUFFIXES: [&str; 9] = ["_f32", "_f64", "f32", "f64", "px", "f", "F", "d", "D"];
    let ends_word = |character: char| !(character.is_alphanumeric() || "_.".contains(character));
    let strip = |piece: &str| {
        let word = piece.trim_end_matches(ends_word);
        let number = SUFFIXES.iter().find_map(|suffix| word.strip_suffix(suffix));
        let number = number.filter(|number| number.parse::<f64>().is_ok());
        [number.unwrap_or(word), &piece[word.len()..]].concat()
    };
    text.split_inclusive(ends_word).map(strip).collect()
}

/// Whether a word starts with a digit, as `4` does and `Vector2` does not.
fn has_number(text: &str) -> bool {
    let mut words = text.split(|character: char| !character.is_alphanumeric() && character != '_');
    words.any(|word| word.starts_with(|character: char| character.is_ascii_digit()))
}
