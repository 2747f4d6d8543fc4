//! An analysis with its conclusion held back, for a class that has yet to reach it.

use super::{Analysis, Moment};
use crate::figure::{Camera, Form, Mark, Sketch};
use crate::lesson::Text;
use crate::words::markup::Paragraph;
use crate::words::{Piece, Rich, Role, Span, Words};

impl Analysis {
    /// Whether the test ends in something to announce, as a transform does not.
    pub fn has_outcome(&self, words: &Words) -> bool {
        self.run.badges(self.context(words)).iter().any(|badge| !badge.is_note)
    }

    /// Whether the test has returned by this step, or a shell has been seen to strike.
    pub fn has_reached_outcome(&self, step: usize) -> bool {
        step + 1 >= self.outline.needed() || self.run.clock_stop().is_some_and(|time| time > 0.0)
    }

    /// One pane without the outcome's badge, or the notes that speak of it.
    pub fn sketch_underway(
        &self,
        words: &Words,
        pane: usize,
        camera: &Camera,
        moment: Moment,
    ) -> Sketch {
        Sketch { badges: Vec::new(), ..self.sketch(words, pane, camera, moment) }
    }

    /// One pane with all there is to compare, and without what the comparisons find. Where there
    /// is no outcome, the working itself is what is asked for, so only what is given stays.
    pub fn sketch_for_asking(
        &self,
        words: &Words,
        pane: usize,
        camera: &Camera,
        step: usize,
    ) -> Sketch {
        if !self.has_outcome(words) {
            return self.veiled_sketch(words, pane, camera, step);
        }
        let mut sketch = self.sketch_underway(words, pane, camera, Moment::at(step));
        sketch.marks.retain_mut(withhold_findings);
        sketch
    }

    /// An author's text with a question mark for each live value.
    pub fn prose_for_asking(&self, words: &Words, text: &Text) -> Vec<Paragraph> {
        let mut paragraphs = self.prose(words, text);
        for Paragraph { text, .. } in &mut paragraphs {
            blank_out(text, |span| span.tag.is_some());
        }
        paragraphs
    }
}

/// Says whether anything of the mark is left.
fn withhold_findings(mark: &mut Mark) -> bool {
    let Form::Label { text, .. } = &mut mark.form else { return !mark.role.is_finding() };
    let is_left = blank_out(text, |span| span.role.unwrap_or(mark.role).is_finding());
    if mark.role.is_finding() {
        mark.role = Role::Muted;
    }
    is_left
}

/// Puts a question mark for each stretch that is secret. Says whether anything else is left.
fn blank_out(text: &mut Rich, is_secret: impl Fn(&Span) -> bool) -> bool {
    let blank = Piece::Span(Span { text: "?".to_owned(), bold: true, ..Span::default() });
    for piece in &mut text.0 {
        if holds(piece, &is_secret) {
            *piece = blank.clone();
        }
    }
    text.0.dedup_by(|one, other| *one == blank && *other == blank);
    text.0.iter().any(|piece| *piece != blank)
}

fn holds(piece: &Piece, is_sought: &dyn Fn(&Span) -> bool) -> bool {
    match piece {
        Piece::Span(span) => is_sought(span),
        Piece::Matrix(rows) => {
            rows.iter().flatten().flat_map(|cell| &cell.0).any(|piece| holds(piece, is_sought))
        }
        Piece::Break => false,
    }
}
