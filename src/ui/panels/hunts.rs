//! The card that switches mistakes on.

use egui::Ui;

use super::exercise::TEXT;
use super::has_changed;
use crate::lesson::Progress;
use crate::ui::kit::{Kind, Look};
use crate::ui::state::Desk;
use crate::words::{Rich, Role};

pub fn card(ui: &mut Ui, look: &Look, desk: &mut Desk, progress: Option<&Progress>) {
    let (theme, words) = (&look.theme, &look.words);
    look.card(
        ui,
        theme.panel.lerp_to_gamma(theme.wash(Role::Wrong), 0.6),
        theme.panel.lerp_to_gamma(theme.colour(Role::Wrong), 0.4),
        |ui| {
            look.heading(ui, &words.text("hunt-heading"), Role::Wrong);
            for hunt in desk.page.hunts.clone() {
                if desk.study.setup.test.mistake(&hunt.mistake).is_none() {
                    continue;
                }
                let is_on = desk.hunting.as_ref().is_some_and(|hunting| hunting.hunt == hunt);
                let was_caught =
                    progress.is_some_and(|progress| progress.solved.contains(&hunt.id()));
                let done = Rich::from(if was_caught { "  ✓" } else { "" }).role(Role::Gap).bold();
                let label = rich![say!(words, format!("mistake-{}", hunt.mistake)), done];
                if look.tick(ui, if is_on { label.bold() } else { label }, is_on).clicked() {
                    desk.hunt((!is_on).then_some(&hunt));
                }
            }
            details(ui, look, desk);
        },
    );
}

fn details(ui: &mut Ui, look: &Look, desk: &mut Desk) {
    let (words, Some(hunting)) = (&look.words, &mut desk.hunting) else { return };
    ui.separator();
    if hunting.is_caught {
        let (id, role) =
            if hunting.is_told { ("hunt-told", Role::Ink) } else { ("hunt-caught", Role::Gap) };
        look.text(ui, words.text(id), TEXT.bold().role(role));
        look.text(ui, say!(words, format!("mistake-{}-why", hunting.hunt.mistake)), TEXT);
    } else {
        look.text(ui, words.text("hunt-goal"), TEXT);
        if hunting.shows_hint {
            look.prose(ui, desk.study.prose(words, &hunting.hunt.hint), TEXT.role(Role::Muted));
        }
    }
    if let Some(probe) = hunting.duel.mistake.probe {
        hunting.is_shaded ^= look.tick(ui, words.text("hunt-shade"), hunting.is_shaded).clicked();
        if hunting.is_shaded {
            let shape = desk.study.setup.names()[probe].clone();
            look.text(ui, say!(words, "hunt-shading", shape = shape), TEXT.role(Role::Muted));
        }
    }
    let state = (hunting.duel.mistake.id, hunting.is_caught, hunting.shows_hint);
    let id = if hunting.shows_hint { "show-answer" } else { "hint" };
    if !hunting.is_caught
        && look.button(ui, id, Kind::Link).clicked()
        && std::mem::replace(&mut hunting.shows_hint, true)
    {
        hunting.is_told = true;
        let solved = desk.page.scene.changed(&hunting.hunt.solution);
        desk.arrange(solved);
    }
    if has_changed(ui, "hunt", state) {
        ui.scroll_to_rect(ui.cursor().with_max_y(ui.cursor().top() + 20.0), None);
    }
}
