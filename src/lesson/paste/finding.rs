//! Where in a longer text the lists of vertices are.

use std::ops::Range;

use super::text::{CLOSING, OPENING, not_a_point, stray_point};
use super::{bracketed, svg_path};
use crate::words::Message;

/// Those of a triangle.
const FEWEST_NUMBERS: usize = 6;
const QUOTES: [char; 3] = ['"', '\'', '`'];
/// What engines call the other lists of numbers that they keep beside an outline.
const OTHER_LISTS: [&str; 9] =
    ["matrix", "transform", "uv", "uvs", "indices", "triangles", "color", "colors", "dasharray"];

/// What stands between a pair of brackets or quotes.
struct Enclosure {
    inside: Range<usize>,
    numbers: usize,
    is_outermost: bool,
}

/// The smallest enclosures that could hold a polygon, or else the whole text. What stands round
/// them is passed over, unless it could add a vertex or change one.
pub fn lists(text: &str) -> Result<Vec<&str>, Message> {
    let enclosures = enclosures(text);
    let mut lists: Vec<Range<usize>> = Vec::new();
    for Enclosure { inside, numbers, .. } in &enclosures {
        let holds_list = lists.last().is_some_and(|last| last.start > inside.start);
        let contents = &text[inside.clone()];
        let is_long = || *numbers >= FEWEST_NUMBERS && bracketed::point(contents).is_err();
        if !holds_list && (is_long() || svg_path::is_path(contents)) {
            lists.push(inside.clone());
        }
    }
    let is_other = |list: &Range<usize>| {
        let name = lead_in(text, list).to_lowercase();
        name.split(|c: char| !c.is_alphabetic()).any(|word| OTHER_LISTS.contains(&word))
    };
    if !lists.iter().all(is_other) {
        lists.retain(|list| !is_other(list));
    }
    match &lists[..] {
        [] => return Ok(vec![text]),
        [list] => check_surroundings(text, list, &enclosures)?,
        _ => {}
    }
    Ok(lists.into_iter().map(|list| &text[list]).collect())
}

/// Whether it starts with a named field, as an object or a style does.
pub fn is_record(list: &str) -> bool {
    let first = list.split(|c| c == ',' || OPENING.contains(&c)).next().unwrap_or_default();
    first.replace("::", "").contains([':', '='])
}

/// In the order that they close, so an inner one comes before the one round it.
fn enclosures(text: &str) -> Vec<Enclosure> {
    // Each open mark, with where its inside starts and how many numbers came before it.
    let mut open: Vec<(char, usize, usize)> = Vec::new();
    let (mut closed, mut numbers, mut previous) = (Vec::new(), 0, ' ');
    let (mut is_in_number, mut is_in_name) = (false, false);
    for (at, character) in text.char_indices() {
        let is_digit = character.is_ascii_digit();
        numbers += usize::from(is_digit && !is_in_number && !is_in_name);
        is_in_name = character.is_alphabetic() || character == '_' || is_in_name && is_digit;
        is_in_number = is_digit || is_in_number && character == '.';
        let is_closing = CLOSING.contains(&character);
        while is_closing && open.pop_if(|(mark, ..)| QUOTES.contains(mark)).is_some() {}
        let is_quote = QUOTES.contains(&character);
        if let Some((_, start, before)) =
            open.pop_if(|(mark, ..)| is_closing || is_quote && *mark == character)
        {
            let (numbers, is_outermost) = (numbers - before, open.is_empty());
            closed.push(Enclosure { inside: start..at, numbers, is_outermost });
        } else if OPENING.contains(&character) || is_quote && !previous.is_alphanumeric() {
            open.push((character, at + 1, numbers));
        }
        previous = character;
    }
    closed
}

/// What names an enclosure, such as `position = Vector2`.
fn lead_in<'a>(text: &'a str, inside: &Range<usize>) -> &'a str {
    let is_boundary = |c| ",;\n".contains(c) || OPENING.contains(&c) || CLOSING.contains(&c);
    let before = &text[..inside.start - 1];
    // No name is longer, and a search without a bound would be slow on one long line.
    let near = &before[before.floor_char_boundary(before.len().saturating_sub(80))..];
    near.rsplit(is_boundary).next().unwrap_or_default()
}

/// A point elsewhere is a position if it has a name, or is in one call or object with the list.
fn check_surroundings(text: &str, list: &Range<usize>, all: &[Enclosure]) -> Result<(), Message> {
    let is_mark = |c: char| c == ' ' || CLOSING.contains(&c) || QUOTES.contains(&c);
    let after = text[list.end..].trim_start_matches(is_mark);
    if after.starts_with(['*', '/', '+', '-']) && !after.starts_with("/>") {
        return Err(not_a_point(after));
    }
    if lead_in(text, list).trim_end().ends_with(['*', '+', '-']) {
        return Err(not_a_point(&text[..list.end]));
    }
    let is_stray = |other: &&Enclosure| {
        let is_named = lead_in(text, &other.inside).trim_start().find([':', '=']) > Some(0);
        other.is_outermost
            && other.numbers == 2
            && !is_named
            && !is_record(&text[other.inside.clone()])
    };
    all.iter()
        .find(is_stray)
        .map_or(Ok(()), |stray| Err(stray_point(&text[stray.inside.start - 1..=stray.inside.end])))
}
