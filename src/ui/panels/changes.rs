//! Noticing that something is not as it was.

use egui::Ui;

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
