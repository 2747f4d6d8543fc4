//! For tests: finds the printed equations and comparisons that are false. It works outwards from
//! each sign, unlike `rounding`, so that an equation which that overlooks is still found.

use super::Rich;
use super::calculator::{Calculator, Value, characters, combined};

const SIGNS: &str = "=≈<≤≥>";
const OPERATORS: &str = "+−±·×/";
const OPENING: &str = "([⟦";
const CLOSING: &str = ")]⟧";
/// Stand for "cos" and "sin" while a side is looked for.
const FUNCTIONS: [(&str, &str); 2] = [("cos ", "\u{e000}"), ("sin ", "\u{e001}")];
/// Rounding a divisor down can move a result this many times as far as rounding it up.
const ROUNDING_SLACK: f64 = 3.0;

/// Two sides made of numbers alone, and the sign between them.
#[derive(Debug)]
pub struct Claim {
    left: String,
    sign: char,
    right: String,
}

impl Claim {
    pub fn all_in(text: &Rich) -> Vec<Self> {
        let text = String::from_iter(text.0.iter().flat_map(characters)).replace('\u{a0}', " ");
        let text = FUNCTIONS.iter().fold(text, |text, (name, letter)| text.replace(name, letter));
        let claim = |(at, sign): (usize, char)| {
            let left = side(text[..at].chars().rev(), CLOSING, OPENING)?.chars().rev().collect();
            let right = side(text[at + sign.len_utf8()..].chars(), OPENING, CLOSING)?;
            let named = |side: String| {
                FUNCTIONS.iter().fold(side, |side, (name, letter)| side.replace(letter, name))
            };
            Some(Self { left: named(left), sign, right: named(right) })
        };
        let claims =
            text.char_indices().filter(|(_, sign)| SIGNS.contains(*sign)).filter_map(claim);
        claims.filter(|claim| !claim.left.starts_with(['²', '.'])).collect()
    }

    /// `=` must be exact, and `≈` no farther off than rounding can explain.
    /// What cannot be worked out does not hold.
    pub fn holds(&self) -> bool {
        let Some(differences) = difference(&self.left, &self.right) else { return false };
        let size = worked_out(&self.right).unwrap_or_default().concat();
        let noise = 1e-11 * size.iter().fold(1.0, |most, cell| cell.abs().max(most));
        let holds = |(cell, &difference): (usize, &f64)| match self.sign {
            '<' => difference < 0.0,
            '>' => difference > 0.0,
            '≤' => difference <= noise,
            '≥' => difference >= -noise,
            '=' => difference.abs() <= noise,
            _ => difference.abs() <= noise + ROUNDING_SLACK * self.rounding(cell, difference),
        };
        differences.iter().enumerate().all(holds)
    }

    /// How far a cell's difference moves when each number in turn is half a last digit larger.
    fn rounding(&self, cell: usize, exact: f64) -> f64 {
        let left = nudged(&self.left).map(|left| difference(&left, &self.right));
        let right = nudged(&self.right).map(|right| difference(&self.left, &right));
        left.chain(right).flatten().map(|moved| (moved[cell] - exact).abs()).sum()
    }
}

/// The arithmetic that leads `away` from a sign, unless it runs into a symbol or a question mark.
fn side(away: impl Iterator<Item = char>, deeper: &str, shallower: &str) -> Option<String> {
    let away: Vec<char> = away.skip_while(|next| *next == ' ').collect();
    let is_digit = |at: usize| away.get(at).is_some_and(char::is_ascii_digit);
    let (mut depth, mut end) = (0, 0);
    while let Some(&next) = away.get(end) {
        let is_in_number = end > 0 && is_digit(end - 1) && is_digit(end + 1);
        match next {
            _ if deeper.contains(next) => depth += 1,
            _ if shallower.contains(next) && depth > 0 => depth -= 1,
            '.' | ',' | ';' if depth > 0 || is_in_number => {}
            ' ' if !away[end..].starts_with(&[' '; 3]) => {}
            '0'..='9' | '²' | '√' | '°' | '│' | '┃' | '\u{202f}' | '\u{e000}' | '\u{e001}' =>
                {}
            _ if OPERATORS.contains(next) => {}
            _ => break,
        }
        end += 1;
    }
    let (whole, beyond) = (String::from_iter(&away[..end]), away.get(end).copied().unwrap_or(' '));
    let side = whole.trim_end();
    // A minus that touches its number is that number's own.
    let dangles = side.ends_with(|last| OPERATORS.contains(last))
        && (side.ends_with(" −") || !side.ends_with('−'));
    let is_symbol = beyond.is_ascii_alphabetic() || "′‖⁻⁰¹³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉%".contains(beyond);
    let is_asked = beyond == '?' || away[end..].starts_with(&['…', ' ', '?']);
    let is_open = depth > 0 || dangles || is_asked || (is_symbol && side == whole);
    (!is_open && side.contains(|next: char| next.is_ascii_digit())).then(|| side.to_owned())
}

fn worked_out(side: &str) -> Option<Value> {
    let text: Vec<char> = side.chars().collect();
    let mut calculator = Calculator::new(&text, 0);
    calculator.expression().filter(|_| calculator.at == text.len())
}

fn difference(left: &str, right: &str) -> Option<Vec<f64>> {
    Some(combined(&worked_out(left)?, &worked_out(right)?, |left, right| left - right)?.concat())
}

/// `side` once for each rounded number in it, with a 5 after that number's last decimal.
fn nudged(side: &str) -> impl Iterator<Item = String> {
    let is_digit = |next: char| next.is_ascii_digit();
    (1..=side.len()).filter_map(move |at| {
        let (before, after) = side.split_at_checked(at)?;
        let has_decimals = before.trim_end_matches(is_digit).ends_with(['.', ',']);
        let more = if has_decimals { "5" } else { after.starts_with('°').then_some(".005")? };
        (before.ends_with(is_digit) && !after.starts_with(is_digit))
            .then(|| format!("{before}{more}{after}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdicts(text: &str) -> Vec<bool> {
        Claim::all_in(&text.into()).iter().map(Claim::holds).collect()
    }

    #[test]
    fn equals_is_exact_and_nearly_is_near() {
        let sum = "So 4.00 × (−0.64) + 3.00 × 0.77";
        for (ending, holds) in
            [("= −0.25.", true), ("= −0.27.", false), ("≈ −0.27.", true), ("≈ 0.27.", false)]
        {
            assert_eq!(verdicts(&format!("{sum} {ending}")), [holds], "{ending}");
        }
        assert_eq!(verdicts("n = (cos 60°; sin 90°) = (0,50; 1,00) = (0,5; 2)"), [true, false]);
        assert_eq!(verdicts("min B = 0,91  >  −0,86 = max A, 1 + 2 < 3"), [true, false]);
        assert_eq!(verdicts("1 / 0.00 ≈ 5.00"), [false]);
    }

    #[test]
    fn symbols_and_questions_claim_nothing() {
        for text in ["x − 2 = 5", "t1 = 2", "1 + 2 = 6x", "r² + 1 = 3", "3 = 2 × r", "2 < 1 ?"]
        {
            assert_eq!(verdicts(text), [false; 0], "{text}");
        }
    }
}
