//! Code that gives one vertex a statement, such as `lineTo(4, 0);`.

use super::text::{has_number, stray_point};
use super::{bracketed, cleaning};
use crate::words::Message;

/// Parts of the names of calls that take numbers, but leave an outline as it is.
const OTHER_CALLS: [&str; 9] =
    ["position", "translate", "origin", "size", "canvas", "color", "fill", "stroke", "background"];

/// The statements that give the vertices, or the whole text if it is not code of this kind.
pub fn without_other_statements(text: &str) -> Result<String, Message> {
    let statements = || text.split([';', '\n']).map(str::trim);
    let names: Vec<String> = statements().filter(|s| gives_point(s)).filter_map(callee).collect();
    let Some(repeated) = names.windows(3).find(|run| run[0] == run[1] && run[1] == run[2]) else {
        return Ok(text.to_owned());
    };
    let mut kept = Vec::new();
    for statement in statements() {
        let name = callee(statement).unwrap_or_default();
        let method = name.rsplit(['.', '>']).next().unwrap_or_default();
        if name == repeated[0] {
            kept.push(without_index(statement, kept.len()));
        } else if statement.split([',', '(']).filter(|part| has_number(part)).count() > 1
            && !OTHER_CALLS.iter().any(|other| method.contains(other))
        {
            return Err(stray_point(statement));
        }
    }
    Ok(kept.join(";\n"))
}

/// Unlike an item of a list, or a variable that is set to a point.
fn gives_point(statement: &str) -> bool {
    let Some((before, last)) = statement.rsplit_once('(') else { return false };
    let sets_variable = before.split_once('=').is_some_and(|(name, _)| !name.contains(']'));
    !sets_variable
        && !before.contains(')')
        && last.ends_with(')')
        && bracketed::point(&cleaning::with_bare_numbers(last.trim_end_matches(')'))).is_ok()
}

/// In small letters and without an index. The move that starts a path counts as one of its lines.
fn callee(statement: &str) -> Option<String> {
    let before = statement.split_once('(')?.0.trim_end();
    let mut name = before.rsplit([' ', '\t', '{']).next()?.to_lowercase().replace("move", "line");
    if let Some((open, close)) = name.find('[').zip(name.rfind(']')).filter(|(a, b)| a < b) {
        name.replace_range(open..=close, "");
    }
    name.starts_with(char::is_alphabetic).then_some(name)
}

/// Turns `set(2, V(4, 0))` into `set(V(4, 0))`, if it is indeed vertex 2.
fn without_index(statement: &str, index: usize) -> String {
    match statement.split_once(&format!("({index},")) {
        Some((call, point)) if !call.contains('(') && point.contains('(') => {
            format!("{call}({point}")
        }
        _ => statement.to_owned(),
    }
}
