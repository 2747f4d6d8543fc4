//! Every x in one list and every y in another, as plotting libraries take them.

use glam::{DVec2, dvec2};

use super::text::{CLOSING, OPENING};
use super::{cleaning, columns};

/// `None` unless the text has just two such lists, and they can be nothing else.
pub fn points(text: &str) -> Option<Vec<DVec2>> {
    let (mut lists, mut lead_in) = (Vec::new(), String::new());
    for piece in cleaning::with_bare_numbers(text).split_inclusive(OPENING) {
        let (inside, after) = piece.split_once(CLOSING).unwrap_or(("", piece));
        if let Some(list) =
            columns::numbers(&inside.replace('\n', " ")).ok().filter(|l| l.len() > 2)
        {
            lists.push((std::mem::take(&mut lead_in), list));
        }
        if after.contains(['*', '/', '+', '-']) {
            return None;
        }
        lead_in += after;
    }
    let [(first_name, xs), (second_name, ys)] = &lists[..] else { return None };
    let is_named = names_axis(first_name, 'x') && names_axis(second_name, 'y');
    let is_reversed = names_axis(first_name, 'y') && names_axis(second_name, 'x');
    // Without names, three numbers could be a point in space, and six an outline.
    let has_no_other_reading = xs.len() == 4 || xs.len() > 4 && xs.len() % 2 == 1;
    let (xs, ys) = if is_reversed { (ys, xs) } else { (xs, ys) };
    (xs.len() == ys.len() && (is_named || is_reversed || has_no_other_reading))
        .then(|| xs.iter().zip(ys).map(|(&x, &y)| dvec2(x, y)).collect())
}

/// As `xs`, `xPoints` and `all_points_x` do.
fn names_axis(text: &str, axis: char) -> bool {
    text.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| {
        let rest = word.strip_prefix(axis).or(word.strip_suffix(axis));
        matches!(rest, Some("" | "s" | "p" | "v" | "vert" | "points" | "coords"))
    })
}
