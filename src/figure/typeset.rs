//! Lays [`Rich`] text out in lines, with its matrices.

use std::sync::Arc;

use egui::epaint::text::{Fonts, LayoutJob};
use egui::{Color32, FontFamily, FontId, Galley, Pos2, Rect, TextFormat, Vec2, pos2, vec2};
use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::fonts;
use crate::words::{Piece, Rich, Role, Span, Tag};

/// How text looks where it says nothing itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
    pub role: Role,
    /// The height of a line, in font sizes.
    pub leading: f32,
}

impl Style {
    pub const fn sized(size: f32) -> Self {
        Self { size, bold: false, role: Role::Ink, leading: 1.3 }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub const fn leading(self, leading: f32) -> Self {
        Self { leading, ..self }
    }
}

/// Text laid out from (0, 0).
#[derive(Clone, Debug, Default)]
pub struct Typeset {
    pub size: Vec2,
    pub runs: Vec<TextRun>,
    /// The brackets of matrices, as lines.
    pub brackets: Vec<[Pos2; 4]>,
}

#[derive(Clone, Debug)]
pub struct TextRun {
    pub rect: Rect,
    /// One row in one font, with no colour of its own.
    pub galley: Arc<Galley>,
    pub role: Role,
    pub tag: Option<Tag>,
}

impl TextRun {
    pub fn font(&self) -> &FontId {
        &self.galley.job.sections[0].format.font_id
    }

    /// Whether it is meant to be bold, and has characters from the Japanese font.
    pub fn lacks_its_bold(&self) -> bool {
        self.font().family == fonts::bold() && self.galley.text().chars().any(fonts::is_japanese)
    }
}

/// A character or a matrix: what a line can end after.
struct Atom {
    piece: usize,
    character: char,
    width: f32,
}

const MATRIX: char = '\u{fffc}';

impl Typeset {
    /// Wraps at `width`, by Unicode's rules, which know where Japanese may break.
    pub fn new(fonts: &Fonts, text: &Rich, style: Style, width: f32) -> Self {
        let whole: Vec<Self> =
            text.0.iter().map(|piece| Self::of_piece(fonts, piece, style)).collect();
        let mut all = Self::default();
        let has_break = text.0.iter().any(|piece| match piece {
            Piece::Span(span) => span.text.contains('\n'),
            other => *other == Piece::Break,
        });
        if !has_break && whole.iter().map(|part| part.size.x).sum::<f32>() <= width {
            all.add_line(whole, style);
            return all;
        }
        let atoms = atoms(text, &whole);
        for line in lines(&atoms, width) {
            let parts = line.chunk_by(|one, next| one.piece == next.piece).map(|part| {
                let Piece::Span(span) = &text.0[part[0].piece] else {
                    return whole[part[0].piece].clone();
                };
                Self::of_span(fonts, part.iter().map(|atom| atom.character).collect(), span, style)
            });
            all.add_line(parts.collect(), style);
        }
        all
    }

    fn of_piece(fonts: &Fonts, piece: &Piece, style: Style) -> Self {
        match piece {
            Piece::Span(span) => Self::of_span(fonts, span.text.clone(), span, style),
            Piece::Matrix(rows) => Self::of_matrix(fonts, rows, style),
            Piece::Break => Self::default(),
        }
    }

    fn of_span(fonts: &Fonts, text: String, span: &Span, style: Style) -> Self {
        let font_id = match (span.code, span.bold || style.bold) {
            (true, _) => FontId::monospace((style.size * 0.92).round()),
            (false, true) => FontId::new(style.size, fonts::bold()),
            (false, false) => FontId::new(style.size, FontFamily::Proportional),
        };
        let format = TextFormat {
            italics: span.italic,
            ..TextFormat::simple(font_id, Color32::PLACEHOLDER)
        };
        let job = LayoutJob { break_on_newline: false, ..LayoutJob::single_section(text, format) };
        let galley = fonts.layout_job(job);
        let rect = Rect::from_min_size(Pos2::ZERO, galley.size());
        let run = TextRun { rect, galley, role: span.role.unwrap_or(style.role), tag: span.tag };
        // The last letter may lean or reach over the space, which then looks lost before bold.
        let needs_air = !span.code && (span.italic || run.galley.text().ends_with("f "));
        let air = if needs_air { style.size * 0.12 } else { 0.0 };
        Self { size: rect.size() + Vec2::X * air, runs: vec![run], brackets: Vec::new() }
    }

    fn of_matrix(fonts: &Fonts, rows: &[Vec<Rich>], style: Style) -> Self {
        let style = Style { size: (style.size * 0.93).round(), ..style };
        let cell = |text: &Rich| Self::new(fonts, text, style, f32::INFINITY);
        let cells: Vec<Vec<Self>> = rows.iter().map(|row| row.iter().map(cell).collect()).collect();
        // Room for a minus sign, so that columns hold still as signs come and go.
        let signed = cell(&"−0.00".into()).size;
        let (mut matrix, mut right) = (Self::default(), style.size * 0.2);
        for column in 0..cells.first().map_or(0, Vec::len) {
            let column_cells = || cells.iter().filter_map(|row| row.get(column));
            let widest = column_cells().map(|cell| cell.size.x).fold(0.0, f32::max);
            right += style.size * if column == 0 { 0.3 } else { 0.7 }
                + if widest > signed.x / 2.0 { widest.max(signed.x) } else { widest };
            for (row, cell) in column_cells().enumerate() {
                matrix.add(cell.clone(), vec2(right - cell.size.x, 2.0 + signed.y * row as f32));
            }
        }
        matrix.size = vec2(right + style.size * 0.65, signed.y * rows.len() as f32 + 4.0);
        let (top, bottom) = (1.5, matrix.size.y.round() - 1.5);
        for (x, serif) in [(2.5, 4.0), (matrix.size.x.round() - 2.5, -4.0)] {
            matrix.brackets.push([
                pos2(x + serif, top),
                pos2(x, top),
                pos2(x, bottom),
                pos2(x + serif, bottom),
            ]);
        }
        matrix
    }

    fn add(&mut self, part: Self, at: Vec2) {
        let at = at.round();
        self.runs.extend(
            part.runs.into_iter().map(|run| TextRun { rect: run.rect.translate(at), ..run }),
        );
        self.brackets.extend(part.brackets.into_iter().map(|line| line.map(|point| point + at)));
    }

    fn add_line(&mut self, parts: Vec<Self>, style: Style) {
        let height =
            parts.iter().map(|part| part.size.y).fold(style.size * style.leading, f32::max).round();
        let mut x = 0.0;
        for part in parts {
            let size = part.size;
            self.add(part, vec2(x, self.size.y + (height - size.y) / 2.0));
            x += size.x;
        }
        self.size = vec2(self.size.x.max(x), self.size.y + height);
    }
}

fn atoms(text: &Rich, whole: &[Typeset]) -> Vec<Atom> {
    let mut atoms = Vec::new();
    for (piece, (source, laid_out)) in text.0.iter().zip(whole).enumerate() {
        let mut push = |character: char, width: f32| atoms.push(Atom { piece, character, width });
        match source {
            Piece::Break => push('\n', 0.0),
            Piece::Matrix(_) => push(MATRIX, laid_out.size.x),
            Piece::Span(_) => {
                let glyphs = || laid_out.runs[0].galley.rows.iter().flat_map(|row| &row.glyphs);
                let ends = glyphs().skip(1).map(|glyph| glyph.pos.x).chain([laid_out.size.x]);
                glyphs().zip(ends).for_each(|(glyph, end)| push(glyph.chr, end - glyph.pos.x));
            }
        }
    }
    atoms
}

/// The characters, with no chance of a break inside short parentheses, such as a vector's, or
/// between a symbol and its value, or inside a product of symbols.
fn glued(atoms: &[Atom]) -> Vec<char> {
    const LONGEST: usize = 20;
    let mut characters: Vec<char> = atoms.iter().map(|atom| atom.character).collect();
    for open in (0..atoms.len()).filter(|&index| atoms[index].character == '(') {
        let length = characters[open..].iter().take(LONGEST).position(|&next| next == ')');
        for inside in characters[open..open + length.unwrap_or(0)].iter_mut().filter(|c| **c == ' ')
        {
            *inside = '\u{a0}';
        }
    }
    let is_letter = |index: usize| atoms[index].character.is_ascii_alphabetic();
    for sign in 3..atoms.len().saturating_sub(2) {
        let holds_together = match characters[sign - 1..=sign + 1] {
            [' ', '=', ' '] => is_letter(sign - 2) != is_letter(sign - 3),
            [' ', '·' | '×', ' '] => is_letter(sign - 2) && is_letter(sign + 2),
            _ => false,
        };
        if holds_together {
            (characters[sign - 1], characters[sign + 1]) = ('\u{a0}', '\u{a0}');
        }
    }
    // A matrix keeps the sign before it, and a result keeps what it is the result of.
    for sign in 2..atoms.len().saturating_sub(2) {
        if let [MATRIX, ' ', '=' | '≈', ' ', MATRIX] = characters[sign - 2..=sign + 2] {
            characters[sign + 1] = '\u{a0}';
            if sign + 3 == atoms.len() {
                characters[sign - 1] = '\u{a0}';
            }
        }
    }
    // A symbol that ends a sentence stays with the word before it.
    for letter in 2..atoms.len().saturating_sub(1) {
        if let [' ', _, '.' | '?'] = characters[letter - 1..=letter + 1]
            && is_letter(letter)
            && is_letter(letter - 2)
        {
            characters[letter - 1] = '\u{a0}';
        }
    }
    // Czech never ends a line on a preposition of one letter.
    for letter in 1..atoms.len().saturating_sub(1) {
        let stands_alone = characters[letter - 1].is_whitespace() && characters[letter + 1] == ' ';
        if stands_alone && "kosuvzKOSUVZ".contains(characters[letter]) {
            characters[letter + 1] = '\u{a0}';
        }
    }
    characters
}

/// As many words to a line as fit. A word longer than a line is cut.
fn lines(atoms: &[Atom], width: f32) -> Vec<&[Atom]> {
    let glued = glued(atoms);
    let text: String = glued.iter().collect();
    let mut chances = linebreaks(&text).peekable();
    let mut lines = Vec::new();
    let (mut start, mut last_chance, mut filled, mut byte) = (0, 0, 0.0, 0);
    for (index, atom) in atoms.iter().enumerate() {
        if filled + atom.width > width && index > start && !atom.character.is_whitespace() {
            let end = if last_chance > start { last_chance } else { index };
            lines.push(&atoms[start..end]);
            start = end;
            filled = atoms[start..index].iter().map(|atom| atom.width).sum();
        }
        filled += atom.width;
        byte += glued[index].len_utf8();
        match chances.next_if(|(at, _)| *at == byte) {
            Some((_, BreakOpportunity::Mandatory)) => {
                lines.push(&atoms[start..=index]);
                (start, filled) = (index + 1, 0.0);
            }
            Some((_, BreakOpportunity::Allowed)) => last_chance = index + 1,
            None => {}
        }
    }
    let blank_end =
        |line: &[Atom]| line.iter().rev().take_while(|atom| atom.character.is_whitespace()).count();
    lines.into_iter().map(|line| &line[..line.len() - blank_end(line)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: f32) -> Vec<String> {
        let atoms: Vec<Atom> =
            text.chars().map(|character| Atom { piece: 0, character, width: 1.0 }).collect();
        lines(&atoms, width)
            .iter()
            .map(|line| line.iter().map(|atom| atom.character).collect())
            .collect()
    }

    #[test]
    fn lines_break_between_words_and_inside_overlong_ones() {
        assert_eq!(wrapped("one gap is\nenough", 7.0), ["one gap", "is", "enough"]);
        assert_eq!(wrapped("separating", 4.0), ["sepa", "rati", "ng"]);
        assert_eq!(wrapped("at (1, 2)", 7.0), ["at", "(1, 2)"]);
        assert_eq!(wrapped("and n = (1, 2)", 11.0), ["and", "n = (1, 2)"]);
        assert_eq!(wrapped("a + v · n", 7.0), ["a +", "v · n"]);
        assert_eq!(wrapped("the distance d.", 13.0), ["the", "distance d."]);
    }

    #[test]
    fn the_result_of_a_product_of_matrices_is_not_left_alone() {
        let with_matrices = |text: &str| text.replace('#', &MATRIX.to_string());
        assert_eq!(
            wrapped(&with_matrices("## = # = #"), 9.0),
            ["##", "= # = #"].map(with_matrices)
        );
    }

    #[test]
    fn no_japanese_line_starts_with_a_full_stop() {
        assert_eq!(wrapped("影は重なる。次", 5.0), ["影は重な", "る。次"]);
    }
}
