//! The choice of a pair, of a test that fits it, and of how that is shown.

use egui::{Ui, vec2};

use crate::explain::SceneKind;
use crate::scenes::SCENE_KINDS;
use crate::ui::kit::{Kind, Look, SMALL};
use crate::ui::panels::setting_control;
use crate::ui::state::{PageState, Seek};
use crate::words::Role;

pub fn show(ui: &mut Ui, look: &Look, state: &mut PageState) {
    ui.horizontal_wrapped(|ui| pair(ui, look, state));
    test(ui, look, state);
    let (test, shown) = (state.analysis().setup.kind, state.analysis().setup.view);
    if test.views.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            for &view in test.views {
                let kind = Kind::option(view == shown, Role::Ink);
                if look.button(ui, &format!("view-{view}"), kind).clicked() {
                    state.edit(|scene| scene.view = Some(view.to_owned()));
                }
            }
        });
    }
    for setting in state.analysis().setup.heeded_settings() {
        setting_control(ui, look, state, setting);
    }
    if look.tick(ui, look.words.text("y-down"), state.scene().y_down).clicked() {
        state.edit(|scene| scene.y_down ^= true);
    }
}

fn pair(ui: &mut Ui, look: &Look, state: &mut PageState) {
    for side in 0..2 {
        let [own, other] = [side, 1 - side].map(|side| state.scene().pair[side]);
        let label = format!("{}  ▾", state.scene().bodies[own].name);
        let button = look.button_with(ui, label, Kind::Outlined(Role::Shape(own)), vec2(0.0, 30.0));
        let names = (0..state.scene().bodies.len()).map(|body| state.analysis().setup.name(body));
        if let Some(body) = look.choose(ui, &button, 200.0, names) {
            state.edit(|scene| {
                scene.pair[side] = body;
                scene.pair[1 - side] = if body == other { own } else { other };
            });
            state.viewports.reframe();
        }
        if side == 0 {
            look.text(ui, look.words.text("pair-against"), SMALL);
        }
    }
}

fn test(ui: &mut Ui, look: &Look, state: &mut PageState) {
    let (words, scene, shown) = (&look.words, state.scene(), state.analysis().setup.kind);
    let name = |test: &SceneKind| words.text(&format!("test-{}", test.id));
    let button =
        look.button_with(ui, name(shown) + "  ▾", Kind::PLAIN, vec2(ui.available_width(), 30.0));
    let unfit = scene
        .test
        .as_deref()
        .and_then(|id| SCENE_KINDS.find(id))
        .filter(|test| test.id != shown.id);
    if let Some(unfit) = unfit {
        look.text(ui, say!(words, "test-does-not-fit", test = name(unfit)), SMALL);
    }
    let fitting = || SCENE_KINDS.iter().filter(|test| test.order(scene).is_some()).map(Some);
    let options = || std::iter::once(None).chain(fitting());
    let label = |test: Option<&SceneKind>| {
        let is_chosen = test.map(|test| test.id) == scene.test.as_deref();
        rich![Look::radio(is_chosen), test.map_or(words.text("automatic-test"), name)]
    };
    if let Some(index) = look.choose(ui, &button, button.rect.width() - 16.0, options().map(label))
    {
        let id = options().nth(index).flatten().map(|test| test.id.to_owned());
        if id != scene.test {
            state.edit(|scene| (scene.test, scene.view, scene.settings) = (id, None, [].into()));
            state.seek(Seek::End);
        }
    }
}
