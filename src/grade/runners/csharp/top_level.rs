//! Makes a file of bare methods, or one with statements at its top level, into one of classes.
//! Every line stays where it was, so that errors name the student's own.

use std::ops::Range;

pub const CLASS: &str = "ShadowgapTopLevel";

const DECLARATIONS: &[&str] =
    &["namespace", "class", "struct", "record", "enum", "interface", "delegate"];
const MODIFIERS: &[&str] =
    &["public", "private", "internal", "protected", "static", "const", "readonly"];
const STATEMENTS: &[&str] = &["else", "do", "return", "throw", "await", "new", "using", "var"];

enum Item {
    /// A `using`, a namespace or a type.
    Declaration,
    /// A method, or a number that methods may share.
    Member { is_static: bool },
    /// The student's own trial, which like a `Main` is not run.
    Statement,
}

pub fn in_classes(source: &str) -> String {
    let code = code_only(source);
    let (mut result, mut done) = (String::new(), 0);
    for range in items(&code) {
        let text = &source[range.clone()];
        result += &source[done..range.start];
        match classify(&code[range.clone()]) {
            Item::Declaration => result += text,
            Item::Statement => result.extend(text.matches('\n')),
            Item::Member { is_static } => {
                let modifier = if is_static { "" } else { "static " };
                let (attributes, member) = text.split_at(after_attributes(&code[range.clone()]));
                result += &format!("partial class {CLASS} {{ {attributes}{modifier}{member} }}");
            }
        }
        done = range.end;
    }
    result + &source[done..]
}

/// The source with a space for each byte of its comments, strings and directives.
fn code_only(source: &str) -> String {
    let mut code = String::new();
    while let Some(next) = source[code.len()..].chars().next() {
        let rest = &source[code.len()..];
        let through = |from: usize, end: &str| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        let skipped = match next {
            '#' => through(1, "\n"),
            '/' if rest.starts_with("//") => through(2, "\n"),
            '/' if rest.starts_with("/*") => through(2, "*/"),
            '"' if rest.starts_with("\"\"\"") => through(3, "\"\"\""),
            '@' if rest.starts_with("@\"") => through(2, "\""),
            '"' | '\'' => quoted(rest, next),
            _ => {
                code.push(next);
                continue;
            }
        };
        code += &" ".repeat(skipped);
    }
    code
}

/// The length of the string or character that `text` starts with.
fn quoted(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let end = text[1..].find(|next| {
        let ends = next == '\n' || next == quote && !is_escaped;
        is_escaped = next == '\\' && !is_escaped;
        ends
    });
    end.map_or(text.len(), |at| at + 2)
}

/// What is unfinished at the end is one more, for the compiler to complain about.
fn items(code: &str) -> Vec<Range<usize>> {
    let (mut items, mut start, mut depth, mut has_value) = (Vec::new(), None, 0, false);
    for (at, next) in code.char_indices().filter(|(_, next)| !next.is_whitespace()) {
        let from = *start.get_or_insert(at);
        match next {
            '{' | '(' | '[' => depth += 1,
            '}' | ')' | ']' => depth -= 1,
            '=' if depth == 0 => has_value = true,
            _ => {}
        }
        // After a brace too many, nothing is where it seems to be.
        if depth < 0 {
            return Vec::from_iter(
                items.into_iter().chain(std::iter::once(from..code.trim_end().len())),
            );
        }
        if depth == 0 && (next == ';' || next == '}' && !has_value) {
            items.push(from..at + 1);
            (start, has_value) = (None, false);
        }
    }
    items.extend(start.map(|from| from..code.trim_end().len()));
    items
}

fn after_attributes(item: &str) -> usize {
    let mut rest = item;
    while let Some((_, after)) = rest.strip_prefix('[').and_then(|inside| inside.split_once(']')) {
        rest = after.trim_start();
    }
    item.len() - rest.len()
}

fn classify(item: &str) -> Item {
    let item = &item[after_attributes(item)..];
    let head = item.split(['{', '=', ';']).next().unwrap_or_default();
    let words: Vec<&str> = head.split('(').next().unwrap_or_default().split_whitespace().collect();
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    let is_using = matches!(words[..], ["using" | "global" | "extern", ref rest @ ..] if !rest.is_empty() && !has(&["var"]));
    let is_balanced = item.matches(['{', '(']).count() == item.matches(['}', ')']).count();
    if is_using || has(DECLARATIONS) || item.starts_with('}') {
        return Item::Declaration;
    }
    let has_body = item.ends_with('}') || item.contains("=>");
    let returns_tuple = head.starts_with('(') && head.matches('(').count() > 1;
    let is_method =
        head.contains('(') && has_body && (returns_tuple || words.len() > 1 && !has(STATEMENTS));
    let is_number =
        matches!(words[..], ["float" | "double" | "int", _]) && !item.contains(['(', '[']);
    if has(MODIFIERS) || is_method || is_number || !is_balanced {
        Item::Member { is_static: has(&["static", "const"]) }
    } else {
        Item::Statement
    }
}
