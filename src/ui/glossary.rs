//! The whole glossary, with the terms of the open page first.

use egui::style::ScrollAnimation;
use egui::{Key, Ui, vec2};

use super::kit::Look;
use crate::glossary::{PICTURE_SIZE, TOPICS, Term};
use crate::words::Role;

const GUTTER: f32 = 20.0;

pub fn show(ui: &mut Ui, look: &Look) {
    scroll_by_keys(ui);
    ui.set_max_width(ui.available_width() - 10.0);
    let on_page = look.terms_on_page();
    section(ui, look, "glossary-this-page", &on_page);
    for (topic, terms) in TOPICS {
        let others: Vec<Term> =
            terms.iter().copied().filter(|term| !on_page.contains(term)).collect();
        section(ui, look, topic, &others);
    }
}

fn section(ui: &mut Ui, look: &Look, heading: &str, terms: &[Term]) {
    if terms.is_empty() {
        return;
    }
    look.heading(ui, &look.words.text(heading), Role::Muted);
    ui.spacing_mut().item_spacing.x = GUTTER;
    let count = ((ui.available_width() + GUTTER) / (PICTURE_SIZE.x as f32 + GUTTER)).max(1.0);
    for row in terms.chunks(count as usize) {
        ui.columns(count as usize, |columns| {
            columns.iter_mut().zip(row).for_each(|(ui, term)| look.entry(ui, *term));
        });
        ui.add_space(14.0);
    }
}

fn scroll_by_keys(ui: &Ui) {
    let (line, page, all) = (60.0, 0.85 * ui.clip_rect().height(), 1e5);
    let keys = [
        (Key::ArrowUp, Key::ArrowDown, line),
        (Key::PageUp, Key::PageDown, page),
        (Key::Home, Key::End, all),
    ];
    for (up, down, points) in keys {
        let presses =
            ui.input(|input| input.num_presses(up) as f32 - input.num_presses(down) as f32);
        if presses != 0.0 {
            ui.scroll_with_delta_animation(vec2(0.0, presses * points), ScrollAnimation::none());
        }
    }
}
