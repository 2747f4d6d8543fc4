//! The `d` of an SVG path, such as `M0 0 H4 V3 Z`.

use glam::{DVec2, dvec2};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::text::not_a_point;
use crate::words::Message;

const CURVES: &str = "csqta";

pub fn is_path(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix(['M', 'm']) else { return false };
    let is_command = |c: char| "lhvz".contains(c.to_ascii_lowercase()) || is_curve(c);
    let is_numeric = |c: char| c.is_ascii_digit() || c.is_whitespace() || "+-.,eE".contains(c);
    let starts_with_number = rest.trim_start().starts_with(|c: char| is_numeric(c) && c.is_ascii());
    // Rows named M1, M2 and M3 are no path.
    starts_with_number
        && rest.chars().all(|c| is_numeric(c) || is_command(c) || "Mm".contains(c))
        && (rest.contains(is_command) || !rest.contains(['M', 'm']))
}

fn is_curve(command: char) -> bool {
    CURVES.contains(command.to_ascii_lowercase())
}

/// One for each move of the pen.
pub fn outlines(path: &str) -> Result<Vec<Vec<DVec2>>, Message> {
    if path.contains(is_curve) {
        return Err(message!("paste-curves"));
    }
    // Relative steps add up to numbers such as 0.30000000000000004.
    let point = |x, y| (dvec2(x, y) * 1e8).round() / 1e8;
    let mut outlines: Vec<Vec<DVec2>> = Vec::new();
    for segment in SimplifyingPathParser::from(path) {
        match (segment.map_err(|_| not_a_point(path))?, outlines.last_mut()) {
            (SimplePathSegment::MoveTo { x, y }, _) => outlines.push(vec![point(x, y)]),
            (SimplePathSegment::LineTo { x, y }, Some(outline)) => outline.push(point(x, y)),
            _ => {}
        }
    }
    Ok(outlines)
}
