//! What pasted text can lose without losing a number.

use super::text::OPENING;
use crate::words::typed::ascii_form;

/// With plain characters and line ends, without comments, and with brackets in place of bullets.
pub fn cleaned(text: &str) -> String {
    let plain = |character| match character {
        '\r' => '\n',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '•' => ' ',
        '\t' | '\n' => character,
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    let text: String =
        text.replace("\r\n", "\n").chars().filter_map(ascii_form).map(plain).collect();
    let code = without_blocks(&without_blocks(&text, "/*", "*/"), "<!--", "-->");
    let code = with_tikz_edges_as_commas(code).replace("\\left", "").replace("\\right", "");
    let code: String = code.lines().map(|line| with_tabs_for_bars(line) + "\n").collect();
    // The slashes of a web address start no comment.
    with_bullets_bracketed(code.replace("://", ":").lines().map(without_line_comment))
}

/// In TikZ, `--` joins two points. In Lua, it starts a comment.
fn with_tikz_edges_as_commas(text: String) -> String {
    match ["\\draw", "\\fill", "\\path", "-- cycle", "--cycle"]
        .iter()
        .any(|sign| text.contains(sign))
    {
        true => text.replace("cycle", "").replace("--", ","),
        false => text,
    }
}

/// A row of a Markdown table becomes a spreadsheet's, and the rule under its headings goes.
fn with_tabs_for_bars(line: &str) -> String {
    match line.trim().strip_prefix('|').and_then(|row| row.strip_suffix('|')) {
        Some(rule) if rule.chars().all(|c| "|-: ".contains(c)) => String::new(),
        Some(row) => row.replace('|', "\t"),
        None => line.to_owned(),
    }
}

fn without_blocks(text: &str, start: &str, end: &str) -> String {
    let mut blocks = text.split(start);
    let first = blocks.next().unwrap_or_default();
    let after_ends = blocks.map(|block| block.split_once(end).map_or("", |(_, after)| after));
    [first].into_iter().chain(after_ends).collect()
}

fn without_line_comment(line: &str) -> &str {
    // A bare `#` is no comment: it heads a column of row numbers, or starts an error like `#REF!`.
    ["//", "# ", "-- "].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line))
}

/// A run of bulleted points is a list. As in YAML, a double bullet starts another.
fn with_bullets_bracketed<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let (mut text, mut is_in_list) = (String::new(), false);
    for line in lines.filter(|line| !line.trim().is_empty()).chain([""]) {
        let item = line.trim_start().trim_start_matches("- ");
        let is_item = item.starts_with(OPENING) && item != line.trim_start();
        let goes_on = is_in_list && is_item && !line.trim_start().starts_with("- - ");
        let close = if is_in_list && !goes_on { "]\n" } else { "" };
        let open = if is_item && !goes_on { "[" } else { "" };
        text.extend([close, open, if is_item { item } else { line }, "\n"]);
        is_in_list = is_item;
    }
    text
}

/// Drops a word in quotes that comes before the numbers, as in `polygon("fill", 0, 0, …)`.
pub fn without_mode(list: &str) -> &str {
    let is_mode = |item: &str| {
        let word = item.trim().trim_matches(['"', '\'']);
        word != item.trim() && word.len() > 1 && word.chars().all(char::is_alphabetic)
    };
    let is_one_line = !list.trim().contains('\n');
    list.split_once(',').filter(|(first, _)| is_one_line && is_mode(first)).map_or(list, |s| s.1)
}

/// Turns `"4"`, `4f`, `0.5_f32` and `50%` into plain numbers.
pub fn with_bare_numbers(text: &str) -> String {
    const SUFFIXES: [&str; 10] = ["_f32", "_f64", "f32", "f64", "px", "f", "F", "d", "D", "%"];
    // Pixels and percentages in one list share no scale.
    let suffixes = &SUFFIXES[..SUFFIXES.len() - usize::from(text.contains("px"))];
    let ends_word = |character: char| !(character.is_alphanumeric() || "_.%".contains(character));
    let strip = |piece: &str| {
        let word = piece.trim_end_matches(ends_word);
        let number = suffixes.iter().find_map(|suffix| word.strip_suffix(suffix));
        let number = number.filter(|number| number.parse::<f64>().is_ok());
        [number.unwrap_or(word), &piece[word.len()..]].concat()
    };
    text.replace('"', " ").split_inclusive(ends_word).map(strip).collect()
}
