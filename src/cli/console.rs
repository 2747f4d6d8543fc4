//! Standard output and standard error, in the user's language.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::process::ExitCode;

use serde::Serialize;

use crate::words::{Message, Words};

/// An error goes to standard error, and makes the exit status 1.
pub type Outcome = Result<(), Message>;

pub struct Console {
    pub words: Words,
    out: BufWriter<Stdout>,
    /// The first failure to write. Nothing is written after it.
    written: io::Result<()>,
}

impl Console {
    pub fn new(words: Words) -> Self {
        Self { words, out: BufWriter::new(io::stdout()), written: Ok(()) }
    }

    pub fn line(&mut self, text: &str) {
        self.write(|out| writeln!(out, "{}", printable(text)));
    }

    pub fn say(&mut self, message: &Message) {
        self.line(&self.words.say(message).plain());
    }

    pub fn json(&mut self, value: &impl Serialize) {
        self.write(|out| {
            // JSON allows the control characters from 0x7F up as they are, and terminals obey them.
            serde_json::to_string(value)?.chars().try_for_each(|letter| {
                match letter.is_control() {
                    true => write!(out, "\\u{:04x}", u32::from(letter)),
                    false => write!(out, "{letter}"),
                }
            })?;
            writeln!(out)
        });
    }

    /// Returns whether the output is still being taken.
    pub fn flush(&mut self) -> bool {
        self.write(Write::flush);
        self.written.is_ok()
    }

    /// To standard error.
    pub fn warn(&mut self, message: &Message) {
        self.write(Write::flush);
        // If standard error fails too, there is nowhere left to say so.
        let _ = writeln!(io::stderr(), "{}", printable(&self.words.say(message).plain()));
    }

    pub fn finish(mut self, outcome: Outcome) -> ExitCode {
        self.write(Write::flush);
        // A reader that has seen enough, such as `head`, is no failure.
        let failure = self.written.as_ref().err().filter(|e| e.kind() != ErrorKind::BrokenPipe);
        let unwritten = failure.map(|error| message!("output-failed", cause = error.to_string()));
        let Some(message) = outcome.err().or(unwritten) else { return ExitCode::SUCCESS };
        self.warn(&message);
        ExitCode::FAILURE
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
        if self.written.is_ok() {
            self.written = write(&mut self.out);
        }
    }
}

/// A file's text must not be able to give orders to the terminal.
fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\n', " ")
}

/// A Windows program that opens no console of its own has to ask for the one it was started from.
pub fn attach() {
    #[cfg(windows)]
    {
        const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        // It fails when started by a double click, where there is nobody to print for.
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}
