//! A list of vertices as people have it: in source code, in an editor's file, or in a spreadsheet.

mod bracketed;
mod calls;
mod cleaning;
mod columns;
mod finding;
mod parallel;
mod svg_path;
#[cfg(test)]
pub(super) mod tests;
mod text;

use glam::DVec2;

use super::limits::{FILE_BYTES, VERTICES};
use super::outlines::several_outlines;
use super::rules::check_number;
use crate::words::Message;

/// At least three points, within the limits, with y as it was written.
pub fn vertices(text: &str) -> Result<Vec<DVec2>, Message> {
    if text.len() > FILE_BYTES {
        return Err(too_many());
    }
    let text = calls::without_other_statements(&cleaning::cleaned(text))?;
    if let Some(points) = parallel::points(&text) {
        return checked(points);
    }
    let (mut outlines, mut complaint) = (Vec::new(), None);
    for list in finding::lists(&text)? {
        match outlines_in(list) {
            Ok(more) => outlines.extend(more),
            Err(why) if finding::is_record(list) => complaint = complaint.or(Some(why)),
            Err(why) => return Err(why),
        }
    }
    match outlines.len() {
        0 => Err(complaint.unwrap_or(message!("paste-too-few", count = 0))),
        1 => Ok(outlines.remove(0)),
        _ => Err(several_outlines(&outlines)),
    }
}

fn outlines_in(list: &str) -> Result<Vec<Vec<DVec2>>, Message> {
    if svg_path::is_path(list) {
        return svg_path::outlines(list)?.into_iter().map(checked).collect();
    }
    let list = cleaning::with_bare_numbers(cleaning::without_mode(list));
    let points = match bracketed::groups(&list)?[..] {
        [] => columns::points(&list)?,
        [list] => columns::points(list)?,
        ref groups => bracketed::points(groups)?,
    };
    Ok(vec![checked(points)?])
}

fn checked(mut points: Vec<DVec2>) -> Result<Vec<DVec2>, Message> {
    if points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    for coordinate in points.iter().flat_map(DVec2::to_array) {
        check_number("vertices", coordinate)?;
    }
    match points.len() {
        count @ ..3 => Err(message!("paste-too-few", count = count)),
        3..=VERTICES => Ok(points),
        _ => Err(too_many()),
    }
}

fn too_many() -> Message {
    message!("shape-too-many-vertices", most = VERTICES)
}
