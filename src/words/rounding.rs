//! Numbers are worked out in full and printed rounded, so a student's calculator can disagree with
//! a printed result. Wherever it would, `=` becomes `≈`.

use super::{Piece, Rich};

/// A number, or the parts of a vector.
type Value = Vec<f64>;

/// A calculation longer than this many characters is not checked.
const LONGEST: usize = 120;

impl Rich {
    pub fn owning_up_to_rounding(mut self) -> Self {
        let characters = |piece: &Piece| match piece {
            Piece::Span(span) if !span.code => span.text.chars().collect(),
            _ => vec!['\n'],
        };
        let text: Vec<char> = self.0.iter().flat_map(characters).collect();
        let mut at = 0;
        for piece in &mut self.0 {
            let places = at..at + characters(piece).len();
            at = places.end;
            if let Piece::Span(span) = piece
                && !span.code
            {
                span.text = places.map(|place| sign_for(&text, place)).collect();
            }
        }
        self
    }
}

fn sign_for(text: &[char], place: usize) -> String {
    let (before, after) = (&text[..place], &text[place + 1..]);
    match text[place] {
        '=' if calculation_fails(before, after) == Some(true) => "≈".to_owned(),
        digit @ '0'..='9' if difference_fails(before, &text[place..]) == Some(true) => {
            format!("≈{digit}")
        }
        other => other.to_string(),
    }
}

fn is_arithmetic(character: &char) -> bool {
    character.is_ascii_digit() || " .,;()+−·×/²√".contains(*character)
}

/// For "0.64·1.97 + 3 = 4.25".
fn calculation_fails(before: &[char], after: &[char]) -> Option<bool> {
    let length = before.iter().rev().take(LONGEST).take_while(|c| is_arithmetic(c)).count();
    let (words, sum) = before.split_at(before.len() - length);
    let sum: String = sum.iter().collect();
    // Wide spaces part one formula from the next, and a stop ends a sentence.
    let own = sum.trim_end().rsplit("   ").next()?.rsplit(". ").next()?;
    let follows_symbol = words.last().is_some_and(|last| last.is_alphanumeric());
    if follows_symbol && own.len() == sum.trim_end().len() && !own.starts_with(' ') {
        return None;
    }
    // A lone number is no calculation: "step 1 = …".
    own.trim().trim_start_matches('−').find(['+', '−', '·', '×', '/', '²', '√'])?;
    let worked = Reader::new(own.trim_start_matches([' ', ',', '.', ';'])).whole()?;
    let after: String = after.iter().take(LONGEST).collect();
    let mut reader = Reader::new(&after);
    let printed = reader
        .factor()
        .filter(|_| !reader.rest.trim_start().starts_with(['+', '−', '·', '×', '/']))?;
    let differs =
        |(worked, printed): (&f64, &f64)| (worked - printed).abs() > 0.500_001 * reader.last_place;
    (worked.len() == printed.len()).then(|| worked.iter().zip(&printed).any(differs))
}

/// For "1.05 > 0.76 = max A → gap 0.28", which is one off in its last place.
fn difference_fails(before: &[char], after: &[char]) -> Option<bool> {
    let last = before.iter().rposition(|last| *last == '→' || last.is_ascii_digit())?;
    let before =
        before[..last].get(last.saturating_sub(LONGEST)..).filter(|_| before[last] == '→')?;
    let before: String = before.iter().collect();
    let after: String = after.iter().take(LONGEST).collect();
    let (left, right) = before.rsplit_once(['<', '>', '≤', '≥'])?;
    let left = Reader::new(left.split_whitespace().last()?).whole()?;
    let right = Reader::new(right).factor()?;
    let mut reader = Reader::new(&after);
    let error = ((left[0] - right[0]).abs() - reader.factor()?[0]).abs() / reader.last_place;
    Some((0.9..1.1).contains(&error))
}

/// Works out printed arithmetic as a calculator would.
struct Reader<'a> {
    rest: &'a str,
    /// The worth of the last digit read, such as 0.01.
    last_place: f64,
}

impl<'a> Reader<'a> {
    fn new(rest: &'a str) -> Self {
        Self { rest, last_place: 1.0 }
    }

    fn take(&mut self, signs: &str) -> Option<char> {
        let rest = self.rest.trim_start();
        let sign = rest.chars().next().filter(|first| signs.contains(*first))?;
        self.rest = &rest[sign.len_utf8()..];
        Some(sign)
    }

    fn whole(mut self) -> Option<Value> {
        self.sum().filter(|_| self.rest.trim().is_empty())
    }

    fn sum(&mut self) -> Option<Value> {
        let mut sum = self.product()?;
        while let Some(sign) = self.take("+−") {
            let term = self.product().filter(|term| term.len() == sum.len())?;
            let sign = if sign == '+' { 1.0 } else { -1.0 };
            sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += sign * term);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Value> {
        let mut product = self.factor()?;
        while let Some(sign) = self.take("·×/") {
            product = match (&product[..], sign, &self.factor()?[..]) {
                (parts, '/', [by]) => parts.iter().map(|part| part / by).collect(),
                ([by], '·' | '×', parts) | (parts, _, [by]) => {
                    parts.iter().map(|part| part * by).collect()
                }
                ([x, y], '·', [u, v]) => vec![x * u + y * v],
                ([x, y], '×', [u, v]) => vec![x * v - y * u],
                _ => return None,
            };
        }
        Some(product)
    }

    fn factor(&mut self) -> Option<Value> {
        let value: Value = match self.take("−√(") {
            // With a space after it, it subtracts from something that is not a number.
            Some('−') if self.rest.starts_with(' ') => return None,
            Some('−') => self.factor()?.iter().map(|part| -part).collect(),
            Some('√') => self.factor()?.iter().map(|part| part.sqrt()).collect(),
            Some(_) => {
                let mut parts = self.sum()?;
                while self.take(",;").is_some() {
                    parts.extend(self.sum()?);
                }
                self.take(")").map(|_| parts)?
            }
            None => vec![self.number()?],
        };
        Some(if self.take("²").is_some() {
            vec![value.iter().map(|part| part * part).sum()]
        } else {
            value
        })
    }

    fn number(&mut self) -> Option<f64> {
        let rest = self.rest.trim_start();
        let digits =
            rest.split(|next: char| !next.is_ascii_digit() && !".,".contains(next)).next()?;
        let digits = digits.trim_end_matches(['.', ',']);
        let decimals = digits.split_once(['.', ',']).map_or(0, |(_, decimals)| decimals.len());
        (self.rest, self.last_place) = (&rest[digits.len()..], 0.1_f64.powi(decimals as i32));
        // Digits in groups of three belong to a count, which is exact.
        let goes_on =
            self.rest.chars().take(2).map(|next| (next.is_whitespace(), next.is_ascii_digit()));
        digits
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|_| !goes_on.eq([(true, false), (false, true)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owned(text: &str) -> String {
        Rich::from(text).owning_up_to_rounding().plain()
    }

    #[test]
    fn a_result_that_a_calculator_would_not_give_is_approximate() {
        for (text, expected) in [
            (
                "x = 0.64·(−1.97) + (−0.77)·(−3.00) = 1.03",
                "x = 0.64·(−1.97) + (−0.77)·(−3.00) ≈ 1.03",
            ),
            ("(1,50; 2,00) · (0,71; 0,71) = 2,47.", "(1,50; 2,00) · (0,71; 0,71) ≈ 2,47."),
            ("d = √(1.00² + 1.00²) = 1.42", "d = √(1.00² + 1.00²) ≈ 1.42"),
            ("u = (3.00, 4.00) / 4.90 = (0.60, 0.80)", "u = (3.00, 4.00) / 4.90 ≈ (0.60, 0.80)"),
            ("min B = 1.05 > 0.76 = max A → gap 0.28", "min B = 1.05 > 0.76 = max A → gap ≈0.28"),
        ] {
            assert_eq!(owned(text), expected);
        }
    }

    #[test]
    fn all_else_stays() {
        for text in [
            "d = √(3.00² + 4.00²) = 5.00",
            "1 / 3 = 0.33",
            "x − 2.00 = 5.00",
            "r·2 = 5",
            "t1 = 0.25",
            "w = 1",
            "500 · 499 / 2 = 124\u{a0}750",
            "1.00 + 2.00 = 6.00 / 2",
            "min B = 1.05 > 0.76 = max A → gap 0.29",
            "= ( → ",
        ] {
            assert_eq!(owned(text), text);
        }
    }
}
