//! Works out printed arithmetic, as a student with a calculator would.

use super::{Piece, Rich};

/// How a matrix is written for the calculator: its brackets, and what ends a cell and a row.
const MATRIX_OPEN: char = '⟦';
const MATRIX_CLOSE: char = '⟧';
const CELL_END: char = '│';
const ROW_END: char = '┃';

/// Brackets and signs within one another.
const DEEPEST: usize = 8;
/// This many spaces part one formula from the next.
const WIDE_SPACE: usize = 3;

/// Rows of numbers. A vector is one column, and a number is one cell.
pub type Value = Vec<Vec<f64>>;

pub struct Calculator<'a> {
    text: &'a [char],
    /// Just past what has been read.
    pub at: usize,
    /// Whether there was more to do than read off numbers.
    pub has_calculated: bool,
    /// The worth of the last digit read, such as 0.01.
    pub last_place: f64,
}

impl<'a> Calculator<'a> {
    pub fn new(text: &'a [char], at: usize) -> Self {
        Self { text, at, has_calculated: false, last_place: 1.0 }
    }

    /// Reads the next character of the formula, if it is one of `signs`.
    pub fn take(&mut self, signs: &[char]) -> Option<char> {
        let next = self.after_spaces();
        let sign = *self.text.get(next).filter(|sign| signs.contains(sign))?;
        self.at = next + 1;
        Some(sign)
    }

    pub fn expression(&mut self) -> Option<Value> {
        self.sum(0)
    }

    fn after_spaces(&self) -> usize {
        let spaces = self.text[self.at..].iter().take(WIDE_SPACE - 1);
        self.at + spaces.take_while(|next| is_space(**next)).count()
    }

    fn take_word(&mut self, word: &str) -> bool {
        let (start, end) = (self.after_spaces(), self.after_spaces() + word.len());
        let is_next =
            self.text.get(start..end).is_some_and(|next| next.iter().copied().eq(word.chars()));
        if is_next {
            self.at = end;
        }
        is_next
    }

    fn operator(&mut self, signs: &[char]) -> Option<char> {
        self.take(signs).inspect(|_| self.has_calculated = true)
    }

    fn sum(&mut self, depth: usize) -> Option<Value> {
        let mut sum = self.product(depth)?;
        while let Some(sign) = self.operator(&['+', '−', '±']) {
            let term = self.product(depth)?;
            let added = |times: f64| combined(&sum, &term, |a, b| a + times * b);
            sum = match sign {
                '+' => added(1.0)?,
                '−' => added(-1.0)?,
                _ => [added(-1.0)?, added(1.0)?].concat(),
            };
        }
        Some(sum)
    }

    fn product(&mut self, depth: usize) -> Option<Value> {
        let mut product = self.factor(depth)?;
        loop {
            if self.text.get(self.at) == Some(&MATRIX_OPEN) {
                self.has_calculated = true;
                product = matrix_product(&product, &self.factor(depth)?)?;
                continue;
            }
            let Some(sign) = self.operator(&['·', '×', '/']) else { return Some(product) };
            let factor = self.factor(depth)?;
            product = match (single(&product), sign, single(&factor)) {
                (_, '/', by) => by.map(|by| mapped(&product, |cell| cell / by))?,
                (Some(by), _, _) => mapped(&factor, |cell| cell * by),
                (_, _, Some(by)) => mapped(&product, |cell| cell * by),
                (_, '·', _) => matrix_product(&vec![product.concat()], &factor)?,
                _ => return None,
            };
        }
    }

    fn factor(&mut self, depth: usize) -> Option<Value> {
        let depth = Some(depth + 1).filter(|depth| *depth <= DEEPEST)?;
        let value = match self.take(&['−', '+', '√', '(', '[', MATRIX_OPEN]) {
            // With a space after it, it follows something that is not a number.
            Some('−' | '+') if self.after_spaces() > self.at => return None,
            Some('−') => mapped(&self.factor(depth)?, |cell| -cell),
            Some('+') => self.factor(depth)?,
            Some('√') => self.function(f64::sqrt, depth)?,
            Some(MATRIX_OPEN) => self.matrix(depth)?,
            Some(_) => self.list(depth)?,
            None if self.take_word("cos") => self.function(f64::cos, depth)?,
            None if self.take_word("sin") => self.function(f64::sin, depth)?,
            None => vec![vec![self.number()?]],
        };
        Some(match self.operator(&['²']) {
            Some(_) => vec![vec![single(&value)?.powi(2)]],
            None => value,
        })
    }

    fn function(&mut self, function: fn(f64) -> f64, depth: usize) -> Option<Value> {
        self.has_calculated = true;
        Some(mapped(&self.factor(depth)?, function))
    }

    /// What stands in parentheses: a sum, a vector or an interval.
    fn list(&mut self, depth: usize) -> Option<Value> {
        let mut parts = self.sum(depth)?;
        while self.take(&[',', ';']).is_some() {
            parts.extend(self.sum(depth)?);
        }
        self.take(&[')', ']']).map(|_| parts)
    }

    fn matrix(&mut self, depth: usize) -> Option<Value> {
        let (mut rows, mut row) = (Vec::new(), Vec::new());
        while self.take(&[MATRIX_CLOSE]).is_none() {
            row.push(single(&self.sum(depth)?)?);
            if self.take(&[CELL_END, ROW_END])? == ROW_END {
                rows.push(std::mem::take(&mut row));
            }
        }
        Some(rows)
    }

    /// An angle comes in radians.
    pub fn number(&mut self) -> Option<f64> {
        let start = self.after_spaces();
        let is_digit = |at: usize| self.text.get(at).is_some_and(char::is_ascii_digit);
        let joins_digits = |at: usize| {
            matches!(self.text.get(at), Some('.' | ',' | '\u{202f}'))
                && at > start
                && is_digit(at + 1)
        };
        self.at = (start..).find(|&at| !is_digit(at) && !joins_digits(at))?;
        let digits =
            String::from_iter(&self.text[start..self.at]).replace(',', ".").replace('\u{202f}', "");
        let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        self.last_place = 0.1_f64.powi(decimals as i32);
        let number: f64 = digits.parse().ok()?;
        Some(if self.take(&['°']).is_some() { number.to_radians() } else { number })
    }
}

/// A piece as the calculator reads it.
pub fn characters(piece: &Piece) -> Vec<char> {
    // A row whose cells are the terms and signs of one sum is a single cell.
    let row = |cells: &Vec<Rich>| {
        let cells: Vec<String> = cells.iter().map(Rich::plain).collect();
        let is_sum = cells.iter().any(|cell| cell == "+");
        format!("{}{ROW_END}", cells.join(&if is_sum { ' ' } else { CELL_END }.to_string()))
    };
    match piece {
        Piece::Span(span) if !span.code => span.text.chars().collect(),
        Piece::Matrix(rows) => {
            let rows: String = rows.iter().map(row).collect();
            format!("{MATRIX_OPEN}{rows}{MATRIX_CLOSE}").chars().collect()
        }
        _ => vec!['\n'],
    }
}

pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\u{a0}')
}

pub fn single(value: &Value) -> Option<f64> {
    let [row] = &value[..] else { return None };
    let [cell] = row[..] else { return None };
    Some(cell)
}

fn mapped(value: &Value, change: impl Fn(f64) -> f64) -> Value {
    value.iter().map(|row| row.iter().copied().map(&change).collect()).collect()
}

/// Cell by cell, if the two have the same shape.
pub fn combined(a: &Value, b: &Value, combine: impl Fn(f64, f64) -> f64) -> Option<Value> {
    let row =
        |(a, b): (&Vec<f64>, &Vec<f64>)| a.iter().zip(b).map(|(a, b)| combine(*a, *b)).collect();
    a.iter().map(Vec::len).eq(b.iter().map(Vec::len)).then(|| a.iter().zip(b).map(row).collect())
}

fn matrix_product(a: &Value, b: &Value) -> Option<Value> {
    let columns = b.first()?.len();
    let fits = a.iter().all(|row| row.len() == b.len()) && b.iter().all(|row| row.len() == columns);
    let cell = |row: &[f64], column: usize| row.iter().zip(b).map(|(a, b)| a * b[column]).sum();
    let row = |row: &Vec<f64>| (0..columns).map(|column| cell(row, column)).collect();
    fits.then(|| a.iter().map(row).collect())
}
