//! The limit on how far live values may make a text grow.

use std::cell::Cell;

use super::{Fact, Value};
use crate::lesson::limits::LIVE_NUMBERS;

/// Counts the numbers that one text has quoted.
#[derive(Default)]
pub struct Allowance(Cell<usize>);

impl Allowance {
    pub fn is_exceeded(&self) -> bool {
        self.0.get() > LIVE_NUMBERS
    }

    /// `None` from the first fact that passes the limit. Those after it are not even worked out.
    pub fn admit(&self, fact: impl FnOnce() -> Option<Fact>) -> Option<Fact> {
        let fact = if self.is_exceeded() { None } else { fact() }?;
        let numbers = match &fact.value {
            Value::Points(points) => 2 * points.len(),
            Value::Matrix(_) => 9,
            Value::Vector(_) => 2,
            _ => 1,
        };
        self.0.set(self.0.get() + numbers);
        Some(fact).filter(|_| !self.is_exceeded())
    }
}

#[cfg(test)]
mod tests {
    use crate::lesson::Lesson;
    use crate::scenes::{Study, audit};
    use crate::words::{Language, Words};

    fn quoting_corners(times: usize) -> Lesson {
        let vertices: String = (0..1000).map(|x| format!("[{x}, {}],", x * x)).collect();
        let text = "{A.corners} ".repeat(times);
        let source = format!(
            "format = 1\n[[shape]]\nname = 'A'\nkind = 'polygon'\nvertices = [{vertices}]\n\
             [[page]]\ntext = '{text}'"
        );
        Lesson::parse("", &source).unwrap()
    }

    #[test]
    fn the_largest_polygon_is_quoted_once_and_no_more() {
        assert_eq!(audit(&quoting_corners(1)), []);
        let lesson = quoting_corners(2500);
        assert_eq!(audit(&lesson)[0].message.id, "text-too-many-numbers");
        let words = Words::new(Language::ENGLISH);
        let prose = Study::new(lesson.scene.clone()).prose(&words, &lesson.pages[0].text);
        assert_eq!(prose[0].text.plain().matches('(').count(), 1000);
    }
}
