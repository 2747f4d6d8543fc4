//! Points that each have their own brackets, as in source code.

use glam::DVec2;

use super::{has_number, not_a_point};
use crate::words::{Message, typed};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// What stands in each innermost pair of brackets that holds a number. Names and types around them
/// are passed over, but nothing that could be a point or could change one.
pub fn groups(text: &str) -> Result<Vec<&str>, Message> {
    let (mut groups, mut outsides) = (Vec::new(), Vec::new());
    let (mut opened, mut outside_start) = (None, 0);
    for (at, bracket) in text.match_indices(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
        let pair = opened.take().filter(|_| bracket.starts_with(CLOSING));
        if bracket.starts_with(OPENING) {
            opened = Some(at);
        } else if let Some(open) = pair.filter(|&open| has_number(&text[open..at])) {
            outsides.push(&text[outside_start..open]);
            outside_start = at + 1;
            if !is_array_length(&text[..open], &text[open..at]) {
                groups.push(&text[open + 1..at]);
            }
        }
    }
    outsides.push(&text[outside_start..]);
    match outsides.iter().find(|outside| hides_a_point(outside)) {
        Some(outside) if !groups.is_empty() => Err(not_a_point(outside.trim_matches([',', ' ']))),
        _ => Ok(groups),
    }
}

/// As in `Vector2[3]`, `float[3][2]` and `[Vec2; 3]`.
fn is_array_length(before: &str, group: &str) -> bool {
    let Some(inside) = group.strip_prefix('[') else { return false };
    let is_length = |text: &str| text.trim().parse::<usize>().is_ok();
    match inside.split_once(';') {
        Some((kind, length)) => !has_number(kind) && is_length(length),
        None => is_length(inside) && before.ends_with(|c: char| c.is_alphanumeric() || c == ']'),
    }
}

/// A loose number, arithmetic, or an item with no numbers, such as `Vector2.zero` or `(w, h)`.
fn hides_a_point(outside: &str) -> bool {
    let is_ordinal = |word: &str| {
        word.strip_suffix([':', '.', ')']).is_some_and(|number| number.parse::<usize>().is_ok())
    };
    let has_word = |text: &str| text.contains(char::is_alphabetic);
    let has_word_before = |text: &str, ends: &[char]| {
        text.split_once(ends).is_some_and(|(before, _)| has_word(before))
    };
    outside.split_whitespace().any(|word| has_number(word) && !is_ordinal(word))
        || outside.replace("->", "").contains(['*', '/', '+', '-'])
        || outside.rsplit(',').skip(1).any(has_word)
        || outside.split([',', '(', '[', '{']).skip(1).any(|item| has_word_before(item, &CLOSING))
}

/// `4, 0`, or `x: 4, y: 0` in either order.
pub fn point(text: &str) -> Result<DVec2, Message> {
    let text = text.trim().trim_end_matches([',', ';']);
    let point = match labelled(&text.to_lowercase().replace('\'', " ")) {
        Some([x, y]) => typed::number(x).and_then(|x| Ok(DVec2::new(x, typed::number(y)?))),
        None => typed::vector(text),
    };
    point.map_err(|why| if why.id.contains("ambiguous") { why } else { not_a_point(text) })
}

/// What follows the labels x and y.
fn labelled(text: &str) -> Option<[&str; 2]> {
    let (first_label, rest) = text.split_once([':', '='])?;
    let (middle, second) = rest.split_once([':', '='])?;
    let before = |second_label: char| {
        let first = middle.trim_end().strip_suffix(second_label)?;
        Some(first.trim_end_matches('.').trim_end().trim_end_matches([',', ';']))
    };
    match first_label.trim().trim_start_matches('.') {
        "x" => Some([before('y')?, second]),
        "y" => Some([second, before('x')?]),
        _ => None,
    }
}
