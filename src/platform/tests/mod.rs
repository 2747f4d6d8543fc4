mod code;
mod files;
mod input;
mod progress;

use crate::ui::Reply;
use crate::words::{Language, Words};

/// The id of the only reply, a notice, and its words.
fn notice(replies: &[Reply]) -> (&str, String) {
    let [Reply::Notice(message)] = replies else { panic!("not one notice: {replies:?}") };
    (&message.id, Words::new(Language::ENGLISH).say(message).plain())
}
