//! What a command is, and the arguments that it is built from.

use clap::{Arg, ArgAction, ArgMatches};

use super::console::{Console, Outcome};
use crate::words::Words;

pub struct Subcommand {
    /// Its help is the message `help-NAME`.
    pub name: &'static str,
    pub arguments: fn(&Words) -> Vec<Arg>,
    pub run: fn(&ArgMatches, &mut Console) -> Outcome,
}

/// `--name VALUE`. Its help is the message `help-option-NAME`.
pub fn option(words: &Words, name: &'static str, value: &'static str) -> Arg {
    flag(words, name).action(ArgAction::Set).value_name(value)
}

/// `--name`. Its help is the message `help-option-NAME`.
pub fn flag(words: &Words, name: &'static str) -> Arg {
    let help = words.text(&format!("help-option-{name}"));
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}
