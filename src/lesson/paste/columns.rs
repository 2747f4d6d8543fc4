//! Points with no brackets of their own: rows of a spreadsheet, or one flat list.

use glam::DVec2;

use super::bracketed;
use super::text::{has_number, not_a_point};
use crate::words::Message;
use crate::words::typed::{self, Comma, excerpt};

pub fn points(text: &str) -> Result<Vec<DVec2>, Message> {
    let is_blank = |line: &&str| line.trim_matches([' ', '\t', ';', ',']).is_empty();
    let lines: Vec<&str> = text.lines().filter(|line| !is_blank(line)).collect();
    let is_heading = |line: &&&str| !has_number(line) || is_title(line);
    let (headings, rows) = lines.split_at(lines.iter().take_while(is_heading).count());
    let Some((_, but_last)) = rows.split_last() else { return Ok(Vec::new()) };
    let runs_on = but_last.iter().all(|row| row.trim_end().ends_with(','));
    if runs_on && (headings.is_empty() || but_last.is_empty()) {
        flat_list(rows)
    } else {
        table(headings.last().copied(), rows)
    }
}

/// Such as "Outline of level 2": several words, and too few numbers for a point.
fn is_title(line: &str) -> bool {
    let (numbers, words): (Vec<_>, _) = line
        .split([' ', '\t', ';', ','])
        .filter(|word| !word.is_empty())
        .partition(|w| has_number(w));
    numbers.len() < 2 && words.len() > 1 && first_label(line).is_none()
}

fn flat_list(rows: &[&str]) -> Result<Vec<DVec2>, Message> {
    let rows: Vec<Vec<f64>> = rows.iter().map(|row| numbers(row)).collect::<Result<_, _>>()?;
    if rows.len() > 1 && rows.iter().all(|row| row.len() == 3) {
        return Err(message!("paste-too-many-columns"));
    }
    paired(&rows.concat())
}

fn paired(numbers: &[f64]) -> Result<Vec<DVec2>, Message> {
    match numbers.as_chunks() {
        (pairs, []) => Ok(pairs.iter().copied().map(DVec2::from_array).collect()),
        _ => Err(message!("paste-odd-count", count = numbers.len())),
    }
}

/// One line, whose items are all numbers or all points: `0, 0, 4, 0` or `0,0 4,0` or `0 0; 4 0`.
pub fn numbers(line: &str) -> Result<Vec<f64>, Message> {
    let line = line.trim().trim_end_matches([',', ';']);
    let separator = if is_spaced_pairs(line) { "," } else { separator(&[line]) };
    let items = cells(line, separator);
    let as_numbers = read_all(&items, separator);
    let as_points: Result<Vec<DVec2>, _> =
        items.iter().map(|item| bracketed::point(item)).collect();
    let has_commas = items.iter().any(|item| item.contains(','));
    let ambiguous = || message!("paste-ambiguous-commas", text = excerpt(line));
    let could_be_polygon = |numbers: &[f64]| numbers.len() >= 6 && numbers.len().is_multiple_of(2);
    match (as_numbers, as_points) {
        (Ok(numbers), Ok(_)) if has_commas && separator != ", " && could_be_polygon(&numbers) => {
            Err(ambiguous())
        }
        (_, Ok(points)) => Ok(points.iter().flat_map(DVec2::to_array).collect()),
        (Ok(_), Err(_)) if has_commas && separator == ", " => Err(ambiguous()),
        (numbers, Err(_)) => numbers,
    }
}

/// As databases write a polygon: `0 0,4 0,0 3`. Decimal commas would hardly fall so regularly.
fn is_spaced_pairs(line: &str) -> bool {
    let is_pair = |item: &str| item == item.trim() && item.split(' ').count() == 2;
    !line.contains([';', '\t']) && line.split(',').count() > 2 && line.split(',').all(is_pair)
}

fn separator(rows: &[&str]) -> &'static str {
    let is_used = |mark: &&str| rows.iter().any(|row| row.trim_matches(' ').contains(mark));
    ["\t", ";", " , ", ", ", " "].into_iter().find(is_used).unwrap_or(",")
}

/// An empty cell keeps its place, but a run of spaces is one separator.
fn cells<'a>(row: &'a str, separator: &str) -> Vec<&'a str> {
    match separator {
        " " => row.split_whitespace().collect(),
        _ => row.split(separator).map(str::trim).collect(),
    }
}

/// One number with a plain decimal comma shows what the commas in the others are.
fn read_all(cells: &[&str], separator: &str) -> Result<Vec<f64>, Message> {
    let has_decimal_comma = |cell: &&str| {
        cell.matches(',').count() == 1 && !cell.contains('.') && typed::number(cell).is_ok()
    };
    let is_decimal = separator == ";" || cells.iter().any(has_decimal_comma);
    let comma = if is_decimal { Comma::Decimal } else { Comma::Unknown };
    cells.iter().map(|cell| typed::read(&typed::plain(cell), comma)).collect()
}

fn table(header: Option<&str>, rows: &[&str]) -> Result<Vec<DVec2>, Message> {
    // A point with labels may have a row for each, as in YAML.
    for (labels, rows_each) in [(2, 1), (1, 2)] {
        let fits = |row: &&str| row.matches([':', '=']).count() == labels;
        if rows.iter().all(|row| fits(row) && first_label(row).is_some()) {
            return rows.chunks(rows_each).map(|rows| labelled_point(&rows.join(" "))).collect();
        }
    }
    let rows: Vec<&str> = rows.iter().map(|row| row.trim_end_matches([',', ';', ' '])).collect();
    let separator = separator(&rows);
    let named = header.and_then(|header| named_columns(header, separator));
    let named = named.map(|columns| columns.past_row_numbers(&rows, separator));
    let chosen: Vec<Vec<&str>> =
        rows.iter().map(|row| coordinates(row, separator, named)).collect();
    let width = if chosen.iter().all(|cells| cells.len() == 1) && header.is_none() { 1 } else { 2 };
    match chosen.iter().position(|cells| cells.len() != width) {
        None => paired(&read_all(&chosen.concat(), separator)?),
        Some(_) if chosen.iter().all(|cells| cells.len() > 2) => {
            Err(message!("paste-too-many-columns"))
        }
        Some(row) => Err(not_a_point(rows[row])),
    }
}

/// Where `x` or `y` stands before the first colon or equals sign.
fn first_label(row: &str) -> Option<usize> {
    let name = row.split_once([':', '='])?.0.trim_end();
    let before = name.strip_suffix(['x', 'y', 'X', 'Y'])?;
    (!before.ends_with(char::is_alphanumeric)).then_some(before.len())
}

/// Passes over a bullet or a tag round it: `- x: 4 y: 0`, or `<point x=4 y=0/>`.
fn labelled_point(row: &str) -> Result<DVec2, Message> {
    bracketed::point(row[first_label(row).unwrap_or(0)..].trim_end_matches(['/', '>', ' ']))
}

#[derive(Clone, Copy)]
struct Columns {
    x: usize,
    y: usize,
    count: usize,
}

impl Columns {
    /// A printed data frame numbers its rows in a first column that has no heading.
    fn past_row_numbers(self, rows: &[&str], separator: &str) -> Self {
        let is_numbered = |(index, row): (usize, &&str)| {
            let cells = cells(row, separator);
            cells.len() == self.count + 1 && cells[0].parse() == Ok(index)
        };
        let shift = usize::from(separator == " " && rows.iter().enumerate().all(is_numbered));
        Self { x: self.x + shift, y: self.y + shift, count: self.count + shift }
    }
}

/// Takes a heading such as `X` or `y (mm)`.
fn named_columns(header: &str, separator: &str) -> Option<Columns> {
    let header = header.to_lowercase();
    let names = cells(&header, separator);
    let column = |axis| {
        names
            .iter()
            .position(|name| name.split(|c: char| !c.is_alphabetic()).any(|word| word == axis))
    };
    let (x, y) = (column("x")?, column("y")?);
    (x != y).then_some(Columns { x, y, count: names.len() })
}

/// The cells of a row that hold its coordinates.
fn coordinates<'a>(row: &'a str, separator: &'a str, named: Option<Columns>) -> Vec<&'a str> {
    let mut cells = cells(row, separator);
    if let Some(Columns { x, y, count }) = named {
        // More cells than headings may be decimal commas taken for separators.
        let is_aligned = cells.iter().skip(count).all(|cell| cell.is_empty());
        let chosen = [x, y].into_iter().filter_map(|column| cells.get(column).copied());
        return chosen.filter(|cell| is_aligned && !cell.is_empty()).collect();
    }
    cells.retain(|cell| !cell.is_empty());
    let has_label = cells.len() > 2 && cells[0].starts_with(char::is_alphabetic);
    cells.split_off(usize::from(has_label))
}
