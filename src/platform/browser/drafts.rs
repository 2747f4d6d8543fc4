//! Keeps the open document, saved or not, against a reload.

use std::time::Duration;

use super::{page, storage::DRAFT};
use crate::platform::{cause, store::Storage};
use crate::ui::{Draft, Reply};
use crate::words::Message;

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Drafts {
    /// The storage has not taken this yet. `Some(None)` empties it.
    unwritten: Option<Option<Draft>>,
    has_warned: bool,
}

impl Drafts {
    pub fn recover() -> Option<Reply> {
        // The first release left `null` behind when it had no draft.
        let json = DRAFT.read().ok()?.filter(|json| json != b"null")?;
        Some(match Draft::from_json(&json) {
            Ok(draft) => {
                page::ask_before_leaving("draft", draft.is_unsaved());
                Reply::Recovered(draft)
            }
            Err(cause) => {
                let place = DRAFT.set_aside().unwrap_or_else(|_| DRAFT.name());
                Reply::Notice(message!("draft-unreadable", cause = cause, place = place))
            }
        })
    }

    pub fn keep(&mut self, draft: Option<Draft>) {
        page::ask_before_leaving("draft", draft.as_ref().is_some_and(Draft::is_unsaved));
        self.unwritten = Some(draft);
    }

    /// Writes what waits. Warns once that it cannot, when there is something to lose.
    pub fn poll(&mut self) -> Option<Message> {
        let draft = self.unwritten.as_ref()?;
        let json = draft.as_ref().map(|draft| serde_json::json!(draft).to_string());
        let Err(error) = DRAFT.set(json.as_deref()) else {
            *self = Self::default();
            return None;
        };
        let warns = self.is_at_risk() && !std::mem::replace(&mut self.has_warned, true);
        warns.then(|| message!("draft-not-kept-in-browser", cause = cause(&error)))
    }

    /// How soon `poll` should be called again.
    pub fn patience(&self) -> Duration {
        if self.is_at_risk() { RETRY_AFTER } else { Duration::MAX }
    }

    fn is_at_risk(&self) -> bool {
        self.unwritten.iter().flatten().any(Draft::is_unsaved)
    }
}
