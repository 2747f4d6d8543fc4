//! The panels round the figure.

mod answer;
mod code;
mod column;
mod exercise;
mod hunts;
mod lesson;
mod scroll;
mod settings;
mod shapes;
mod step_bar;
mod task_card;
mod top_bar;
mod working;

use egui::Ui;

pub use code::CodePane;
pub use column::Column;
pub use lesson::{lesson, live_prose, page_contents};
pub use scroll::{following, scrolling};
pub use settings::control as setting_control;
pub use shapes::{shapes, slider_reach};
pub use step_bar::StepBar;
pub use top_bar::top_bar;
pub use working::{plot_if_any, working};

/// Whether `value` differs from what it was in the last frame that asked under this name.
pub fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(
    ui: &Ui,
    name: &str,
    value: T,
) -> bool {
    let id = ui.id().with(name);
    ui.data_mut(|data| {
        let is_new = data.get_temp::<T>(id).as_ref() != Some(&value);
        data.insert_temp(id, value);
        is_new
    })
}
