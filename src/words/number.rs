//! Numbers as they are printed: two decimals, a real minus sign, and never "−0.00".

use glam::{DAffine2, DMat3, DVec2, DVec3};

use super::{Rich, Role, Words};
use crate::collide::Verdict;
use crate::geometry::Interval;

/// Enough to show any gap that the tolerance counts as one.
const MOST_DECIMALS: usize = 16;

impl Words {
    pub fn fixed(&self, value: f64, decimals: usize) -> String {
        let digits = format!("{:.decimals$}", value.abs());
        let negative = value < 0.0 && digits.contains(|digit| matches!(digit, '1'..='9'));
        format!("{}{}", if negative { "−" } else { "" }, digits.replace('.', &self.decimal_mark))
    }

    pub fn number(&self, value: f64) -> Rich {
        self.fixed(value, 2).into()
    }

    /// From 10 000 up, in groups of three digits with a narrow space between.
    pub fn count(&self, count: usize) -> Rich {
        let digits: Vec<char> = count.to_string().chars().collect();
        let groups = digits.rchunks(if digits.len() > 4 { 3 } else { 4 }).rev();
        groups.map(String::from_iter).collect::<Vec<_>>().join("\u{202f}").into()
    }

    /// For a number after an operator or under a power: a negative one gets parentheses.
    pub fn operand(&self, value: f64) -> Rich {
        let digits = self.fixed(value, 2);
        if digits.starts_with('−') { format!("({digits})") } else { digits }.into()
    }

    /// With no more decimals than it needs, up to `most`.
    pub fn short(&self, value: f64, most: usize) -> String {
        let digits = self.fixed(value, most.max(1));
        digits.trim_end_matches('0').trim_end_matches(&self.decimal_mark).to_owned()
    }

    pub fn degrees(&self, angle: f64) -> Rich {
        (self.short(angle, 2) + "°").into()
    }

    /// The size of a gap or an overlap. It reads as zero only if the shapes touch.
    pub fn gap_size(&self, gap: f64) -> Rich {
        let [size, ..] = self.compare(gap.abs(), 0.0, Verdict::from_gap(gap.abs()));
        size
    }

    /// "gap 1.63", "touching" or "overlap 0.40", in the verdict's colour.
    pub fn gap(&self, gap: f64) -> Rich {
        let verdict = Verdict::from_gap(gap);
        say!(self, format!("gap-{}", verdict.id()), size = self.gap_size(gap)).role(verdict)
    }

    /// As [`gap`](Self::gap). Where one shadow holds the other, it says why the overlap is longer
    /// than the stretch that they share.
    pub fn gap_between(&self, gap: f64, [a, b]: [Interval; 2]) -> Rich {
        if Verdict::from_gap(gap + a.length().min(b.length())) != Verdict::Overlapping {
            return self.gap(gap);
        }
        say!(self, "gap-nested", size = self.gap_size(gap)).role(Verdict::Overlapping)
    }

    pub fn verdict(&self, verdict: Verdict) -> Rich {
        Rich::from(self.text(&format!("verdict-{}", verdict.id()))).role(verdict).bold()
    }

    /// `[left, sign, right]`, where `verdict` is what the test made of the gap `left − right`.
    /// The digits always bear the sign out: equal for touching, and otherwise as many as differ.
    pub fn compare(&self, left: f64, right: f64, verdict: Verdict) -> [Rich; 3] {
        let differ = |&decimals: &usize| self.fixed(left, decimals) != self.fixed(right, decimals);
        let decimals = (2..MOST_DECIMALS).find(differ).unwrap_or(MOST_DECIMALS);
        let (sign, right, decimals) = match verdict {
            Verdict::Separated => (" > ", right, decimals),
            Verdict::Touching => (" = ", left, 2),
            Verdict::Overlapping => (" < ", right, decimals),
        };
        let sign = Rich::from(sign).role(verdict).bold();
        [self.fixed(left, decimals).into(), sign, self.fixed(right, decimals).into()]
    }

    /// "(a, b)", with the language's separator.
    pub fn tuple(&self, parts: impl IntoIterator<Item = Rich>) -> Rich {
        rich!["(", self.list(parts), ")"]
    }

    pub fn list(&self, parts: impl IntoIterator<Item = Rich>) -> Rich {
        Rich::join(parts, self.list_separator.as_str())
    }

    pub fn vector(&self, vector: DVec2) -> Rich {
        let [x, y] = vector.to_array().map(|part| self.fixed(part, 2));
        format!("({x}{}{y})", self.list_separator).into()
    }

    /// x, y and w between brackets.
    pub fn column(&self, vector: DVec3) -> Rich {
        let w = Rich::from(self.short(vector.z, 2));
        Rich::matrix(vec![vec![self.number(vector.x)], vec![self.number(vector.y)], vec![w]])
    }

    /// Three by three, with the row that never changes muted.
    pub fn matrix(&self, transform: DAffine2) -> Rich {
        let row = |index: usize| DMat3::from(transform).row(index).to_array();
        let live = |index: usize| row(index).map(|cell| self.number(cell)).to_vec();
        let last = row(2).map(|cell| Rich::from(self.short(cell, 2)).role(Role::Muted));
        Rich::matrix(vec![live(0), live(1), last.to_vec()])
    }

    /// "₁₂" for 12.
    pub fn subscript(number: usize) -> String {
        let lowered = |digit: char| char::from_u32(0x2080 + digit.to_digit(10)?);
        number.to_string().chars().filter_map(lowered).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    fn compared(left: f64, right: f64) -> String {
        let parts =
            Words::new(Language::ENGLISH).compare(left, right, Verdict::from_gap(left - right));
        parts.map(|part| part.plain()).concat()
    }

    #[test]
    fn there_is_no_minus_zero() {
        let words = Words::new(Language::ENGLISH);
        assert_eq!([-0.0, -0.004, -0.006].map(|x| words.fixed(x, 2)), ["0.00", "0.00", "−0.01"]);
        assert_eq!([100.0, 22.5, -0.001].map(|x| words.short(x, 2)), ["100", "22.5", "0"]);
    }

    #[test]
    fn a_comparison_shows_the_digits_that_decide_it() {
        assert_eq!(compared(2.5, 2.0), "2.50 > 2.00");
        assert_eq!(compared(1.999999, 2.0), "1.999999 < 2.000000");
        assert_eq!(compared(0.005 + 1e-12, 0.005 - 1e-12), "0.01 = 0.01");
    }

    #[test]
    fn long_counts_are_grouped() {
        let count = |count| Words::new(Language::ENGLISH).count(count).plain();
        assert_eq!([0, 9999, 49_995_000].map(count), ["0", "9999", "49\u{202f}995\u{202f}000"]);
    }

    #[test]
    fn a_gap_never_reads_as_zero() {
        let words = Words::new(Language::ENGLISH);
        assert_eq!(words.gap(0.000001).plain(), "gap 0.000001");
        assert_eq!(words.gap(-0.4).plain(), "overlap 0.40");
        let nested = [Interval { min: 0.0, max: 5.0 }, Interval { min: 1.0, max: 2.0 }];
        assert_eq!(words.gap_between(-2.0, nested).plain(), "overlap 2.00 (to slide clear)");
    }
}
