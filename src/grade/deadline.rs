//! How long a program may take, the same on the desktop and in the browser.

use std::time::Duration;

use super::call::Breakdown;
use super::protocol::Conversation;

/// Importing a large library, or compiling in a command, takes a few seconds.
const TO_LOAD: Duration = Duration::from_secs(8);
const FOR_ONE_CALL: Duration = Duration::from_secs(3);
/// Each reply earns this much more time, so that thousands of slow calls end early too.
const FOR_EACH_CALL: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Deadline {
    due: Duration,
    /// The batch and the case that were last seen under way.
    seen: Option<(usize, usize)>,
}

impl Deadline {
    /// Ask often while the program is busy. `now` counts from its start.
    pub fn missed(&mut self, conversation: &Conversation, now: Duration) -> Option<Breakdown> {
        if !conversation.is_loaded() {
            return (now > TO_LOAD).then_some(Breakdown::Hung { case: None });
        }
        let (batch, case) = (conversation.batch(), conversation.case()?);
        let most = now + FOR_ONE_CALL;
        self.due = match self.seen.replace((batch, case)).filter(|(old, _)| *old == batch) {
            Some((_, old)) => most.min(self.due + FOR_EACH_CALL * (case - old) as u32),
            None => most,
        };
        (now > self.due).then_some(Breakdown::Hung { case: Some(case) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::{Batch, TASKS};

    /// The case at which batches are stopped, when each call takes so many milliseconds.
    fn stopped_at(batches: &[usize], each: u64) -> Option<Breakdown> {
        let (mut conversation, mut deadline, mut now) =
            (Conversation::default(), Deadline::default(), Duration::ZERO);
        conversation.hear(r#"{"functions": []}"#);
        batches.iter().find_map(|&size| {
            now += Duration::from_secs(60);
            conversation.ask(&Batch { signature: TASKS[0].signature, cases: vec![vec![]; size] });
            (0..size).find_map(|_| {
                deadline.missed(&conversation, now);
                now += Duration::from_millis(each);
                let hang = deadline.missed(&conversation, now);
                conversation.hear(r#"{"returned": true}"#);
                hang
            })
        })
    }

    #[test]
    fn slow_calls_are_stopped_but_not_many_quick_ones_or_a_rest() {
        assert_eq!(stopped_at(&[3000, 1], 20), None);
        assert_eq!(stopped_at(&[1, 1, 1], 2900), None);
        assert_eq!(stopped_at(&[1], 3100), Some(Breakdown::Hung { case: Some(0) }));
        assert_eq!(stopped_at(&[3000], 1000), Some(Breakdown::Hung { case: Some(3) }));
    }
}
