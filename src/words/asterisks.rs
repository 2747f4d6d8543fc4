//! Tells an asterisk that multiplies from one that emphasises, which CommonMark does not.

/// Stands for `*` while a text is parsed. Unicode keeps this code for a program's own use.
pub const KEPT: char = '\u{fdd0}';

pub fn with_products_kept(source: &str) -> String {
    let mut text = String::with_capacity(source.len());
    for mut rest in source.split_inclusive("\n\n") {
        let mut is_emphasised = false;
        while let Some(at) = rest.find('*') {
            text += &rest[..at];
            let after = rest[at..].trim_start_matches('*');
            let count = rest.len() - at - after.len();
            let last = text.chars().next_back().unwrap_or(' ');
            let next = after.chars().next().unwrap_or(' ');
            // The second asterisk of `*f*(x)` or `**A**s` ends an emphasis.
            let multiplies = count == 1 && is_letter_or_digit(last) && is_letter_or_digit(next)
                || !is_emphasised && ends_factor(last) && starts_factor(next);
            let is_inert = last == '\\' || last.is_whitespace() && next.is_whitespace();
            is_emphasised ^= !multiplies && !is_inert;
            text.extend(std::iter::repeat_n(if multiplies { KEPT } else { '*' }, count));
            rest = after;
        }
        text += rest;
    }
    text
}

/// Latin or Greek. In a script without spaces, emphasis starts between letters.
fn is_letter_or_digit(character: char) -> bool {
    character.is_alphanumeric() && character < '\u{400}'
}

fn ends_factor(character: char) -> bool {
    is_letter_or_digit(character) || ")]}|".contains(character)
}

fn starts_factor(character: char) -> bool {
    is_letter_or_digit(character) || "([{|-−√".contains(character)
}
