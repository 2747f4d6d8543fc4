//! Numbers and vectors as people type them.

use glam::DVec2;

use super::{Message, Words};

impl Words {
    /// As [`number`], for a reader of this language.
    pub fn read_number(&self, text: &str) -> Result<f64, Message> {
        fraction(&plain(text), self.comma())
    }

    /// As [`vector`], for a reader of this language.
    pub fn read_vector(&self, text: &str) -> Result<DVec2, Message> {
        pair(text, self.comma())
    }

    fn comma(&self) -> Comma {
        if self.decimal_mark == "," { Comma::Decimal } else { Comma::Unknown }
    }
}

/// Takes a decimal point or comma, any minus sign, full-width digits, spaces, a trailing ° and a fraction.
/// The result is finite.
pub fn number(text: &str) -> Result<f64, Message> {
    fraction(&plain(text), Comma::Unknown)
}

fn fraction(plain: &str, comma: Comma) -> Result<f64, Message> {
    let Some((above, below)) = plain.split_once('/') else { return read(plain, comma) };
    let quotient = read(above.trim(), comma)? / read(below.trim(), comma)?;
    if quotient.is_finite() { Ok(quotient) } else { Err(message!("typed-too-large")) }
}

/// Takes `(1.5, -2)`, `1,5; -2`, `1.5 -2` and `x=1.5, y=-2`, with numbers as in [`number`].
pub fn vector(text: &str) -> Result<DVec2, Message> {
    pair(text, Comma::Unknown)
}

fn pair(text: &str, comma: Comma) -> Result<DVec2, Message> {
    let plain = without_names(&plain(text));
    let inner = plain.trim_start_matches(['(', '[', '{', '<', '⟨']);
    let inner = inner.trim_end_matches([')', ']', '}', '>', '⟩']).trim();
    // A comma beside a space or before a sign cannot be a decimal mark.
    let marked = inner.replace(" ,", ", ").replace(",-", ", -").replace(",+", ", +");
    let separator = [";", ", ", " ", ","].into_iter().find(|mark| marked.contains(mark));
    let parts: Vec<&str> = marked.split(separator.unwrap_or(";")).map(str::trim).collect();
    let comma = if separator == Some(";") { Comma::Decimal } else { comma };
    match parts[..] {
        [x, y] if !x.is_empty() && !y.is_empty() => {
            Ok(DVec2::new(fraction(x, comma)?, fraction(y, comma)?))
        }
        [_, _, _] | [_, _, _, _] if separator == Some(",") => {
            Err(message!("typed-ambiguous-vector", text = excerpt(inner)))
        }
        _ => Err(message!("typed-not-vector")),
    }
}

/// Drops `x =` and `y =`, if they come in that order.
fn without_names(text: &str) -> String {
    let bare = text.replace(" =", "=").replace("= ", "=");
    match bare.split_once("x=").filter(|(_, rest)| rest.contains("y=")) {
        Some((before, rest)) => [before, &rest.replacen("y=", "", 1)].concat(),
        None => text.to_owned(),
    }
}

/// What a lone comma before three digits means.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Comma {
    Decimal,
    Unknown,
}

/// With ASCII for each character that stands for an ASCII one, single spaces, and none after a sign.
pub(crate) fn plain(text: &str) -> String {
    let text: String = text.chars().filter_map(ascii_form).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace("- ", "-").replace("+ ", "+")
}

/// `None` for an invisible character. Unicode's own compatibility mapping would turn 3² into 32.
pub(crate) fn ascii_form(character: char) -> Option<char> {
    match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        '−' | '\u{2010}'..='\u{2015}' | '﹣' | 'ー' | 'ｰ' => Some('-'),
        '、' | '､' => Some(','),
        '。' | '｡' => Some('.'),
        'º' | '˚' | '度' => Some('°'),
        _ => Some(character),
    }
}

/// One number, from text that is already [`plain`].
pub(crate) fn read(text: &str, comma: Comma) -> Result<f64, Message> {
    if text.is_empty() {
        return Err(message!("typed-nothing"));
    }
    let not_a_number = || message!("typed-not-number", text = excerpt(text));
    let bare = text.strip_suffix('°').map_or(text, str::trim_end);
    let (mantissa, exponent) = bare.split_at(bare.find(['e', 'E']).unwrap_or(bare.len()));
    let (sign, digits) = mantissa.split_at(usize::from(mantissa.starts_with(['-', '+'])));
    let is_lone = |&at: &usize| digits.matches(&digits[at..=at]).count() == 1;
    let (whole, fraction) =
        digits.split_at(digits.rfind(['.', ',']).filter(is_lone).unwrap_or(digits.len()));
    let decimals = fraction.get(1..).unwrap_or_default();
    let could_group = !whole.contains([' ', '.', '\'']) && ungrouped(digits).is_some();
    if comma == Comma::Unknown && fraction.starts_with(',') && exponent.is_empty() && could_group {
        let (small, large) =
            (format!("{sign}{whole}.{decimals}"), [sign, whole, decimals].concat());
        return Err(message!("typed-ambiguous-number", text = bare, small = small, large = large));
    }
    let whole = ungrouped(whole).filter(|_| is_digits(decimals)).ok_or_else(not_a_number)?;
    let number: f64 =
        format!("{sign}{whole}.{decimals}{exponent}").parse().map_err(|_| not_a_number())?;
    if number.is_finite() { Ok(number) } else { Err(message!("typed-too-large")) }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of a whole number, which one kind of mark may group in threes.
fn ungrouped(whole: &str) -> Option<String> {
    let Some(mark) = whole.chars().find(|character| !character.is_ascii_digit()) else {
        return Some(whole.to_owned());
    };
    let groups: Vec<&str> = whole.split(mark).collect();
    let leads = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    let follow = groups[1..].iter().all(|group| group.len() == 3 && is_digits(group));
    (" ,.'".contains(mark) && leads && follow).then(|| groups.concat())
}

/// Enough of a user's text to recognise it by in a message.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 60;
    let shown = text.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(text.chars().nth(MOST).map(|_| '…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_they_are_typed() {
        for text in [
            "-1.5",
            "-1,5",
            "−1,5",
            "－１．５",
            " - 1.5 ° ",
            "ー１、５",
            "-15e-1",
            "-3 / 2",
            "–1.50",
        ] {
            assert_eq!(number(text), Ok(-1.5), "{text}");
        }
        for text in ["1234.5", "1 234,5", "1\u{a0}234,5", "1,234.5", "1.234,5", "+1'234.5"] {
            assert_eq!(number(text), Ok(1234.5), "{text}");
        }
        let others = [".5", "5.", "0,125", "1.414", "1,000,000", "1234,567"].map(number);
        assert_eq!(others, [0.5, 5.0, 0.125, 1.414, 1e6, 1234.567].map(Ok));
    }

    #[test]
    fn what_is_no_number_is_refused() {
        for text in ["nan", "inf", "-", ".", "3²", "1 2", "1.2.3", "1, 5", "--1", "1e", "1°2", "e5"]
        {
            assert_eq!(number(text).unwrap_err().id, "typed-not-number", "{text}");
        }
        assert_eq!(number(" ").unwrap_err().id, "typed-nothing");
        assert_eq!(number("1/0").unwrap_err().id, "typed-too-large");
        assert_eq!(number("1e999").unwrap_err().id, "typed-too-large");
        assert_eq!(number("1,250").unwrap_err().id, "typed-ambiguous-number");
    }

    #[test]
    fn vectors_read_as_they_are_typed() {
        let forms = [
            "(1.5, -2)",
            "1,5; -2",
            "1.5 -2",
            "1.5,-2",
            "(1.5,-2",
            "x = 1.5, y=-2",
            "1,5,-2",
            "1,5 −2",
            "[ 1.5 , - 2 ]",
            "（１．５，－２）",
            "(1,500; −2,000)",
        ];
        for text in forms {
            assert_eq!(vector(text), Ok(DVec2::new(1.5, -2.0)), "{text}");
        }
        assert_eq!(vector("(1,5)"), Ok(DVec2::new(1.0, 5.0)));
    }

    #[test]
    fn a_comma_is_decimal_in_a_language_that_writes_it_so() {
        let [czech, english] =
            ["cs", "en"].map(|code| Words::new(crate::words::Language::find(code).unwrap()));
        assert_eq!(czech.read_number("3,571"), Ok(3.571));
        assert_eq!(czech.read_number("3.571"), Ok(3.571));
        assert_eq!(czech.read_vector("3,571 −1,250"), Ok(DVec2::new(3.571, -1.25)));
        assert_eq!(english.read_number("3,571").unwrap_err().id, "typed-ambiguous-number");
        assert_eq!(english.read_vector("3/4, -1/2"), Ok(DVec2::new(0.75, -0.5)));
    }

    #[test]
    fn what_is_no_vector_is_refused() {
        for text in ["", "1.5", "1, 2, 3", "1 2 3", "(1;)", "()"] {
            assert_eq!(vector(text).unwrap_err().id, "typed-not-vector", "{text}");
        }
        assert_eq!(vector("1,5,2").unwrap_err().id, "typed-ambiguous-vector");
    }
}
