//! The colours of source code, a line at a time.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{FontId, TextFormat};

use crate::figure::Theme;
use crate::taught::CodeLanguage;
use crate::words::Role;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Keyword,
    /// A number, a string, or a word such as `true`.
    Literal,
    Name,
    Comment,
    /// One character of anything else.
    Sign,
}

fn keywords(language: CodeLanguage) -> &'static str {
    match language {
        CodeLanguage::Python => {
            "and as assert break class continue def del elif else except finally for from if \
             import in is lambda not or pass raise return try while with yield"
        }
        CodeLanguage::CSharp => {
            "bool break case catch class const continue default do double else enum float for \
             foreach if in int interface is new not operator out private public readonly record \
             ref return static string struct switch this throw try using var void while with yield"
        }
        CodeLanguage::JavaScript => {
            "break case catch class const continue default do else export for function if import \
             in let new of return static switch this throw try typeof var while yield"
        }
        CodeLanguage::Rust => {
            "as break const continue else enum fn for if impl in let loop match mod move mut pub \
             return self static struct trait type use where while"
        }
    }
}

fn literal_words(language: CodeLanguage) -> &'static str {
    match language {
        CodeLanguage::Python => "True False None",
        CodeLanguage::CSharp => "true false null",
        CodeLanguage::JavaScript => "true false null undefined Infinity",
        CodeLanguage::Rust => "true false None",
    }
}

/// They cover the line, whatever it holds. Their ranges count bytes.
pub fn tokens(line: &str, language: CodeLanguage) -> impl Iterator<Item = (Range<usize>, Token)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let (length, token) = first_token(&line[start..], language)?;
        start += length;
        Some((start - length..start, token))
    })
}

fn first_token(code: &str, language: CodeLanguage) -> Option<(usize, Token)> {
    let first = code.chars().next()?;
    let is_among = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    Some(match &code[..word_length(code)] {
        _ if code.starts_with(language.comment()) => (code.len(), Token::Comment),
        // In Rust, a single quote may start a lifetime.
        _ if first == '"' || first == '\'' && language != CodeLanguage::Rust => {
            (string_length(code, first), Token::Literal)
        }
        _ if first.is_ascii_digit() => (number_length(code), Token::Literal),
        "" => (first.len_utf8(), Token::Sign),
        word if is_among(literal_words(language), word) => (word.len(), Token::Literal),
        word if is_among(keywords(language), word) => (word.len(), Token::Keyword),
        word => (word.len(), Token::Name),
    })
}

fn word_length(code: &str) -> usize {
    code.find(|each: char| !each.is_alphanumeric() && each != '_').unwrap_or(code.len())
}

/// With its fraction and its exponent, as in `1.5e-8f`.
fn number_length(code: &str) -> usize {
    let mut length = word_length(code);
    while let [_, b'.', b'0'..=b'9', ..] | [b'e', b'-' | b'+', b'0'..=b'9', ..] =
        code.as_bytes()[length - 1..]
    {
        length += 1 + word_length(&code[length + 1..]);
    }
    length
}

/// One that is left open ends with its line.
fn string_length(code: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let closes = |each: char| {
        let closes = each == quote && !is_escaped;
        is_escaped = each == '\\' && !is_escaped;
        closes
    };
    code[1..].find(closes).map_or(code.len(), |inside| inside + 2)
}

/// The colours of the shapes and of the verdicts are left to those.
pub fn coloured(line: &str, language: CodeLanguage, theme: &Theme, font: &FontId) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (range, token) in tokens(line, language) {
        let colour = theme.text(match token {
            Token::Keyword => Role::Shape(4),
            Token::Literal => Role::Shape(3),
            Token::Comment => Role::Muted,
            Token::Name | Token::Sign => Role::Ink,
        });
        match job.sections.last_mut() {
            Some(last) if last.format.color == colour => {
                last.byte_range.end = range.end;
                job.text += &line[range];
            }
            _ => job.append(&line[range], 0.0, TextFormat::simple(font.clone(), colour)),
        }
    }
    job
}

#[cfg(test)]
mod tests {
    use super::CodeLanguage::{CSharp, JavaScript, Python, Rust};
    use super::*;

    fn all(wanted: Token, line: &str, language: CodeLanguage) -> Vec<&str> {
        let found = tokens(line, language).filter(|(_, token)| *token == wanted);
        found.map(|(range, _)| &line[range]).collect()
    }

    #[test]
    fn each_language_has_its_own_keywords_and_comments() {
        let line = "def let(var): n // 2 # fn";
        assert_eq!(all(Token::Keyword, line, Python), ["def"]);
        assert_eq!(all(Token::Keyword, line, CSharp), ["var"]);
        assert_eq!(all(Token::Keyword, line, JavaScript), ["let", "var"]);
        assert_eq!(all(Token::Comment, line, Python), ["# fn"]);
        assert_eq!(all(Token::Comment, line, Rust), ["// 2 # fn"]);
    }

    #[test]
    fn a_literal_is_one_token() {
        let line = r#"f(1.5e-8, 1e-8, 0..n2, 2.0-x, true, "a\"//", 'a, "é"#;
        let literals = ["1.5e-8", "1e-8", "0", "2.0", "true", r#""a\"//""#, "\"é"];
        assert_eq!(all(Token::Literal, line, Rust), literals);
        assert_eq!(coloured(line, Rust, &Theme::LIGHT, &FontId::default()).text, line);
    }
}
