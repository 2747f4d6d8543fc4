//! What every reader of pasted text looks for, and what it says when that is missing.

use crate::words::Message;
use crate::words::typed::excerpt;

pub const OPENING: [char; 3] = ['(', '[', '{'];
pub const CLOSING: [char; 3] = [')', ']', '}'];

/// Whether a word starts with a digit, as `4` does and `Vector2` does not.
pub fn has_number(text: &str) -> bool {
    let mut words = text.split(|character: char| !character.is_alphanumeric() && character != '_');
    words.any(|word| word.starts_with(|character: char| character.is_ascii_digit()))
}

pub fn not_a_point(text: &str) -> Message {
    message!("paste-not-a-point", text = excerpt(text.trim()))
}

pub fn stray_point(text: &str) -> Message {
    message!("paste-stray-point", text = excerpt(text))
}
