//! Points that each have their own brackets, as in source code.

use glam::DVec2;

use super::text::{CLOSING, OPENING, has_number, not_a_point, stray_point};
use crate::words::Message;
use crate::words::typed;

/// What stands in each innermost pair of brackets that holds a number. Names and types around them
/// are passed over, but nothing that could be a point or could change one.
pub fn groups(text: &str) -> Result<Vec<&str>, Message> {
    let (mut groups, mut outsides) = (Vec::new(), Vec::new());
    let (mut opened, mut outside_start) = (None, 0);
    let (mut depth, mut first_depth, mut placements) = (0_isize, None, Vec::new());
    for (at, bracket) in text.match_indices(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
        let pair = opened.take().filter(|_| bracket.starts_with(CLOSING));
        depth += if bracket.starts_with(OPENING) { 1 } else { -1 };
        if bracket.starts_with(OPENING) {
            opened = Some(at);
        } else if let Some(open) = pair.filter(|&open| has_number(&text[open..at])) {
            let outside = &text[outside_start..open];
            outsides.push(outside);
            outside_start = at + 1;
            if !is_array_length(&text[..open], &text[open..at]) {
                // Items of one list are equally deep. Any other is a position or the like.
                if *first_depth.get_or_insert(depth) != depth {
                    return Err(stray_point(&text[open..=at]));
                }
                placements.extend(names_placement(outside).then_some(&text[open..=at]));
                groups.push(&text[open + 1..at]);
            }
        }
    }
    if (1..groups.len()).contains(&placements.len()) {
        return Err(stray_point(placements[0]));
    }
    // The end of the text ends an item as a bracket would.
    let rest = format!("{}]", &text[outside_start..]);
    let hiding = outsides.into_iter().find(|outside| hides_a_point(outside));
    match hiding.or(hides_a_point(&rest).then_some(&text[outside_start..])) {
        Some(outside) if !groups.is_empty() => Err(not_a_point(outside.trim_matches([',', ' ']))),
        _ => Ok(groups),
    }
}

/// Whether the point after this text is named as a whole shape's place or size is.
fn names_placement(outside: &str) -> bool {
    const NAMES: [&str; 9] =
        ["position", "pos", "offset", "origin", "center", "centre", "pivot", "scale", "size"];
    let Some((label, _)) = outside.rsplit_once([':', '=']) else { return false };
    let name = label.trim_end().rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    NAMES.contains(&name.to_lowercase().as_str())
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

/// Points in space count if every one has z = 0.
pub fn points(groups: &[&str]) -> Result<Vec<DVec2>, Message> {
    let flattened = |group: &&str| {
        let (x_and_y, z) = group.rsplit_once(", ")?;
        let z = z.trim().trim_start_matches(['z', 'Z']).trim_start_matches([' ', ':', '=']);
        point(x_and_y).ok().filter(|_| typed::number(z) == Ok(0.0))
    };
    let in_plane: Result<Vec<DVec2>, _> = groups.iter().map(|group| point(group)).collect();
    in_plane.or_else(|why| groups.iter().map(flattened).collect::<Option<_>>().ok_or(why))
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
