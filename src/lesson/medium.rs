//! Passages for one medium only: `[Drag it.](screen)` and `[Imagine that it moves.](paper)`.

/// Where a text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Screen,
    Paper,
}

const MARKS: [(Medium, &str); 2] = [(Medium::Screen, "(screen)"), (Medium::Paper, "(paper)")];

impl Medium {
    /// `source` with this medium's passages unwrapped and the other's left out. It comes before
    /// CommonMark, whose links can hold neither other links nor paragraphs.
    pub fn select(self, source: &str) -> String {
        let (mut kept, mut open_brackets) = (Vec::new(), Vec::new());
        let mut rest = source;
        while let Some(at) = rest.find(['[', ']']) {
            let (before, bracket) = (&rest[..at], &rest[at..=at]);
            rest = &rest[at + 1..];
            kept.extend([before, bracket]);
            if before.ends_with('\\') {
                continue;
            }
            if bracket == "[" {
                open_brackets.push(kept.len() - 1);
            } else if let Some(open) = open_brackets.pop()
                && let Some((medium, mark)) = MARKS.iter().find(|(_, mark)| rest.starts_with(mark))
            {
                rest = &rest[mark.len()..];
                if *medium == self {
                    kept[open] = "";
                    kept.pop();
                } else {
                    kept.truncate(open);
                    // The spaces on its two sides become one.
                    if kept[open - 1].ends_with(' ') {
                        rest = rest.trim_start_matches(' ');
                    }
                }
            }
        }
        kept.concat() + rest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both(source: &str) -> [String; 2] {
        [Medium::Screen, Medium::Paper].map(|medium| medium.select(source))
    }

    #[test]
    fn each_medium_keeps_its_own_passages() {
        assert_eq!(both("[Drag.](screen)[Think.](paper) Why?"), ["Drag. Why?", "Think. Why?"]);
        assert_eq!(
            both("A. [Pull [it](b).\n\nGo.](screen) B."),
            ["A. Pull [it](b).\n\nGo. B.", "A. B."]
        );
    }

    #[test]
    fn other_brackets_stay() {
        for source in ["[0, 1] and [it](b)", "](screen) [", r"\[a\](paper)", "[a] (paper)"] {
            assert_eq!(both(source), [source, source]);
        }
    }
}
