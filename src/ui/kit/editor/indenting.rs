//! How Enter, Tab, Backspace and a closing brace indent code.

use std::ops::Range;

use egui::TextBuffer;
use egui::text::CCursor;

use crate::taught::CodeLanguage;
use crate::ui::kit::syntax::{Token, tokens};

const WIDTH: usize = 4;

/// A text that indents itself as it is typed.
pub struct Indenting<'a> {
    pub text: &'a mut String,
    pub language: CodeLanguage,
}

impl Indenting<'_> {
    /// Moves every line that the selection touches in or out, and returns the new selection.
    pub fn shift(&mut self, selection: Range<usize>, inwards: bool) -> Range<usize> {
        let (mut shifted, mut start, mut moved) = (String::new(), 0, selection.clone());
        for line in self.text.split_inclusive('\n') {
            let end = start + line.chars().count();
            let holds_start = selection.start < end || !line.ends_with('\n');
            let is_touched = holds_start && (start < selection.end || start <= selection.start);
            let indent = if line.starts_with('\t') { 1 } else { spaces_before(line).min(WIDTH) };
            let added = if is_touched && inwards && line != "\n" { WIDTH } else { 0 };
            let removed = if is_touched && !inwards { indent } else { 0 };
            shifted += &(" ".repeat(added) + &line[removed..]);
            for (new, old) in [(&mut moved.start, selection.start), (&mut moved.end, selection.end)]
            {
                if old > start {
                    *new = *new + added - removed.min(old - start);
                }
            }
            start = end;
        }
        *self.text = shifted;
        moved
    }

    /// The cursor's line, as far as the cursor.
    fn before(&self, cursor: CCursor) -> &str {
        self.char_range(0..cursor.index).rsplit('\n').next().unwrap_or_default()
    }

    fn next_indent(&self, line: &str) -> String {
        let indent = &line[..line.len() - line.trim_start().len()];
        let code = tokens(line, self.language).filter(|(_, token)| *token != Token::Comment);
        let mut words = code.map(|(range, _)| line[range].trim()).filter(|word| !word.is_empty());
        let first = words.next();
        let is_python = self.language == CodeLanguage::Python;
        match (first, words.last().or(first)) {
            (_, Some("{" | "(" | "[")) => indent.to_owned() + &" ".repeat(WIDTH),
            (_, Some(":")) if is_python => indent.to_owned() + &" ".repeat(WIDTH),
            (Some("return" | "pass" | "break" | "continue"), _) if is_python => {
                indent.strip_suffix(&" ".repeat(WIDTH)).unwrap_or(indent).to_owned()
            }
            _ => indent.to_owned(),
        }
    }

    /// That of the line with the brace which one typed here would close.
    fn indent_of_open_brace(&self, cursor: CCursor) -> Option<usize> {
        let mut open = Vec::new();
        for line in self.char_range(0..cursor.index).lines() {
            for (range, _) in tokens(line, self.language) {
                match &line[range] {
                    "{" => open.push(spaces_before(line)),
                    "}" => _ = open.pop(),
                    _ => {}
                }
            }
        }
        open.pop()
    }

    /// How far the cursor is into a line that has only spaces before it.
    fn within_indent(&self, cursor: CCursor) -> Option<usize> {
        let before = self.before(cursor);
        (spaces_before(before) == before.len()).then_some(before.len())
    }
}

fn spaces_before(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

impl TextBuffer for Indenting<'_> {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        self.text
    }

    fn insert_text(&mut self, text: &str, char_index: usize) -> usize {
        self.text.insert_text(text, char_index)
    }

    fn delete_char_range(&mut self, char_range: Range<usize>) {
        self.text.delete_char_range(char_range);
    }

    fn insert_text_at(&mut self, cursor: &mut CCursor, typed: &str, _: usize) {
        let before = self.before(*cursor);
        let inserted = match typed {
            "\n" => format!("\n{}", self.next_indent(before)),
            "\t" => " ".repeat(WIDTH - before.chars().count() % WIDTH),
            // Python refuses a mixture of tabs and spaces.
            _ => typed.replace('\t', &" ".repeat(WIDTH)),
        };
        if typed == "}"
            && let Some(indent) = self.within_indent(*cursor)
            && let Some(wanted) = self.indent_of_open_brace(*cursor)
        {
            let start = cursor.index - indent.saturating_sub(wanted);
            self.delete_char_range(start..cursor.index);
            cursor.index = start;
        }
        cursor.index += self.insert_text(&inserted, cursor.index);
    }

    fn delete_previous_char(&mut self, cursor: CCursor) -> CCursor {
        let indent = self.within_indent(cursor).filter(|&indent| indent > 0);
        let start =
            cursor.index.saturating_sub(indent.map_or(1, |indent| (indent - 1) % WIDTH + 1));
        self.delete_char_range(start..cursor.index);
        CCursor::new(start)
    }
}

#[cfg(test)]
mod tests {
    use super::CodeLanguage::{JavaScript, Python};
    use super::*;

    /// `⌫` is Backspace.
    fn typed(keys: &str, language: CodeLanguage) -> String {
        let (mut text, mut cursor) = (String::new(), CCursor::new(0));
        let mut code = Indenting { text: &mut text, language };
        for key in keys.chars() {
            match key {
                '⌫' => cursor = code.delete_previous_char(cursor),
                _ => code.insert_text_at(&mut cursor, &key.to_string(), usize::MAX),
            }
        }
        text
    }

    #[test]
    fn blocks_are_indented_as_they_are_typed() {
        assert_eq!(
            typed("f() { // é {\nif (a) {\ng('}');\n}\n⌫}", JavaScript),
            "f() { // é {\n    if (a) {\n        g('}');\n    }\n}"
        );
        assert_eq!(
            typed("def f():\nif a: # b\nreturn 1\nx\ty\n⌫⌫z", Python),
            "def f():\n    if a: # b\n        return 1\n    x   yz"
        );
    }

    #[test]
    fn shifting_moves_whole_lines_and_the_selection_with_them() {
        let mut text = "a\né\n\n  c\nd".to_owned();
        let mut code = Indenting { text: &mut text, language: Python };
        assert_eq!(code.shift(3..9, true), 7..17);
        assert_eq!(code.text, "a\n    é\n\n      c\nd");
        assert_eq!(code.shift(7..17, false), 3..9);
        assert_eq!(code.shift(6..6, false), 5..5);
        assert_eq!(code.text, "a\né\n\nc\nd");
    }
}
