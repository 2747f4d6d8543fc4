//! From text to a TOML document, with advice on the slips that people make by hand.

use toml_edit::{Document, TomlError};
use toml_parser::lexer::TokenKind;

use crate::lesson::Problem;
use crate::lesson::limits::{ENTRIES, NESTING};
use crate::words::Message;
use crate::words::typed::excerpt;

pub type Read<T> = Result<T, Problem>;

pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Where each line of a file starts.
pub struct Lines(Vec<usize>);

impl Lines {
    pub fn of(source: &str) -> Self {
        Self([0].into_iter().chain(source.match_indices('\n').map(|(end, _)| end + 1)).collect())
    }

    /// Counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }
}

/// The same text however it was saved.
pub fn plain(source: &str) -> String {
    source.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n")
}

pub fn document<'a>(source: &'a str, lines: &Lines) -> Read<Document<&'a str>> {
    if let Some(offset) = first_too_deep(source) {
        return Err(Problem::at(lines.line_at(offset), message!("file-too-deep", most = NESTING)));
    }
    Document::parse(source).map_err(|error| explain(&error, source, lines))
}

/// The parser limits brackets and dotted keys each alone, but their product can exhaust the stack.
fn first_too_deep(source: &str) -> Option<usize> {
    let (mut brackets, mut dots) = (0_usize, 0);
    let mut tokens = toml_parser::Source::new(source).lex();
    let found = tokens.find(|token| {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => brackets += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                brackets = brackets.saturating_sub(1);
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
        brackets > NESTING || dots >= NESTING
    });
    found.map(|token| token.span().start())
}

/// Where TOML reads the start of a word such as `\theta` as a control character.
pub fn swallowed_backslashes(source: &str, lines: &Lines) -> Vec<Problem> {
    // Any other word after `\n` is the start of a new line.
    const WITH_N: [&str; 8] = ["nabla", "ne", "nearrow", "neg", "neq", "norm", "not", "notin"];
    let is_command = |word: &str| {
        word.len() > 1 && word.starts_with(['b', 'e', 'f', 'r', 't']) || WITH_N.contains(&word)
    };
    let mut slips = Vec::new();
    for token in toml_parser::Source::new(source).lex() {
        if !matches!(token.kind(), TokenKind::BasicString | TokenKind::MlBasicString) {
            continue;
        }
        let (mut at, end) = (token.span().start(), token.span().end());
        while let Some(skipped) = source[at..end].find('\\') {
            at += skipped + 1;
            let word = source[at..end].split(|c: char| !c.is_ascii_alphabetic()).next();
            if let Some(word) = word.filter(|word| is_command(word)) {
                let message =
                    message!("text-swallowed-backslash", word = excerpt(&format!("\\{word}")));
                slips.push(Problem::at(lines.line_at(at), message));
            }
            at += usize::from(source[at..end].starts_with('\\'));
        }
    }
    slips.dedup_by_key(|slip| slip.line);
    slips.truncate(ENTRIES);
    slips
}

fn explain(error: &TomlError, source: &str, lines: &Lines) -> Problem {
    let line = error.span().map(|span| lines.line_at(span.start));
    let text = line.and_then(|line| source.split('\n').nth(line - 1)).unwrap_or_default();
    let (cause, fix) = (error.message(), likely_fix(error.message(), text));
    let message = message!("file-syntax", cause = cause, text = excerpt(text.trim()), fix = fix);
    Problem { line, message }
}

fn likely_fix(cause: &str, line: &str) -> Message {
    let (key, value) = line.split_once('=').unwrap_or((line, ""));
    let value = value.trim();
    let is_number = |c: char| c.is_ascii_digit() || "+-., ".contains(c);
    let is_quoted = value.starts_with(['"', '\'']);
    // Within a text of several lines, the line itself shows no quotes.
    let is_about_escape = cause.contains("escape") || cause.contains("unicode");
    message!(if cause.contains("duplicate") {
        "syntax-duplicate"
    } else if key.trim_start().starts_with("```") {
        "syntax-fence"
    } else if value.starts_with(['“', '”', '„', '‘', '’', '「']) {
        "syntax-curly-quotes"
    } else if line.contains('\\') && (is_quoted || is_about_escape) {
        "syntax-backslash"
    } else if line.contains(|c: char| c.is_whitespace() && !" \t".contains(c)) && !is_quoted {
        "syntax-odd-space"
    } else if key.contains(|c: char| !c.is_ascii() && c.is_alphabetic()) {
        "syntax-quote-key"
    } else if value.starts_with(char::is_alphabetic) {
        "syntax-quote-text"
    } else if !is_quoted && has_decimal_comma(line) {
        "syntax-decimal-comma"
    } else if !is_quoted && !value.is_empty() && (!value.is_ascii() || value.chars().all(is_number))
    {
        "syntax-plain-number"
    } else if value.contains('(') && !is_quoted {
        "syntax-square-brackets"
    } else {
        "syntax-general"
    })
}

/// In a list, a comma between digits may part two numbers, unless something else parts them.
fn has_decimal_comma(line: &str) -> bool {
    let code = line.split('#').next().unwrap_or_default();
    let between_digits = |mark: u8| {
        let is_found = |three: &[u8]| {
            three[0].is_ascii_digit() && three[1] == mark && three[2].is_ascii_digit()
        };
        code.replace(" -", " ").as_bytes().windows(3).any(is_found)
    };
    between_digits(b',')
        && (!code.contains(['[', '(']) || code.contains(';') || between_digits(b' '))
}
