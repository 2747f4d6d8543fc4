//! The interface. `state/` holds what the user is doing, `panels/` show it, and `kit/` holds the
//! widgets that they are made of. Files, dialogs and storage are asked for with a [`Request`].

mod action;
mod app;
mod author;
mod canvas;
mod course_map;
mod dialogs;
mod export_menu;
mod glossary;
mod keys;
mod kit;
mod layout;
mod links;
mod notices;
mod panels;
mod path_prompt;
mod present;
mod report;
mod request;
mod room;
mod state;
#[cfg(test)]
mod tests;

pub use app::App;
pub use author::Draft;
pub use request::{
    Backdrop, Contents, File, Host, Launch, OnDisk, Opening, Purpose, Reply, Request,
};
