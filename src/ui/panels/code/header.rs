//! The row over a listing: its language, and Copy.

use egui::{Align, Frame, Layout, Margin, Ui, vec2};

use crate::taught::{CodeLanguage, Listing, program};
use crate::ui::action::Action;
use crate::ui::kit::{Kind, Look};
use crate::words::Role;

pub const HEIGHT: f32 = 34.0;

/// `more` adds buttons at its right end.
pub fn show(ui: &mut Ui, look: &Look, listing: &Listing, more: impl FnOnce(&mut Ui)) {
    Frame::new().inner_margin(Margin { left: 18, right: 10, top: 4, bottom: 0 }).show(ui, |ui| {
        let size = vec2(ui.available_width(), HEIGHT - 4.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            look.heading(ui, &look.words.text("code"), Role::Muted);
            choose_language(ui, look);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                more(ui);
                let label = look.words.text("copy");
                if look.button_with(ui, label, Kind::Quiet, vec2(0.0, 24.0)).clicked() {
                    ui.ctx().copy_text(program(&[listing.code], listing.language));
                    look.act(Action::Confirm(message!("code-copied")));
                }
            });
        });
    });
    ui.add_space(-ui.spacing().item_spacing.y);
}

fn choose_language(ui: &mut Ui, look: &Look) {
    let label = format!("{} ▾", look.code_language.name());
    let button = look.button_with(ui, label, Kind::Quiet, vec2(0.0, 24.0));
    let option = |each: CodeLanguage| rich![Look::radio(each == look.code_language), each.name()];
    let options = CodeLanguage::ALL.into_iter().map(option);
    if let Some(chosen) = look.choose(ui, &button, 150.0, options) {
        look.act(Action::CodeLanguage(CodeLanguage::ALL[chosen]));
    }
}
