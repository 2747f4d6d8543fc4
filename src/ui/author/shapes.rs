//! The controls that add shapes, and change what the selected one is.

use egui::{Ui, vec2};

use super::VerticesDialog;
use crate::geometry::Shape;
use crate::lesson::clean_name;
use crate::ui::kit::{Kind, Look, SMALL, Slider};
use crate::ui::panels::slider_reach;
use crate::ui::state::Desk;
use crate::words::Role;

pub fn adders(ui: &mut Ui, look: &Look, desk: &mut Desk, dialog: &mut Option<VerticesDialog>) {
    let size = desk.handy_size();
    let kinds = [
        ("add-point", Shape::Point),
        ("add-circle", Shape::Circle { radius: size }),
        ("add-box", Shape::Rect { size: glam::dvec2(3.0 * size, 2.0 * size) }),
    ];
    let share =
        |ui: &Ui, buttons: f32| vec2(((ui.available_width() + 6.0) / buttons - 6.0).floor(), 30.0);
    let (third, half) = (share(ui, 3.0), share(ui, 2.0));
    ui.horizontal_wrapped(|ui| {
        for (id, shape) in kinds {
            if look.button_with(ui, look.words.text(id), Kind::PLAIN, third).clicked() {
                desk.add_in_free_space(shape);
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        let kind = Kind::option(desk.gesture().polygon().is_some(), Role::Ink);
        let draw = look.button_with(ui, look.words.text("draw-polygon"), kind, half);
        if draw.clicked() {
            match desk.gesture().polygon() {
                Some(_) => desk.cancel_polygon(),
                None => desk.begin_polygon(Vec::new()),
            }
            // Enter must close the polygon, not press this again.
            draw.surrender_focus();
        }
        if look.button_with(ui, look.words.text("paste-polygon"), Kind::PLAIN, half).clicked() {
            *dialog = Some(VerticesDialog::adding(desk, String::new()));
        }
    });
}

pub fn selected(ui: &mut Ui, look: &Look, desk: &mut Desk, dialog: &mut Option<VerticesDialog>) {
    look.heading(ui, &look.words.text("selected-shape"), Role::Muted);
    let refusal = ui.horizontal(|ui| {
        let picker = look.symbol(
            ui,
            "▾",
            "select-shape",
            Kind::Filled(Role::Shape(desk.selection().body())),
        );
        let names = (0..desk.scene().bodies.len()).map(|body| desk.study().setup.name(body));
        if let Some(body) = look.choose(ui, &picker, 200.0, names) {
            desk.select(body);
        }
        let refusal = name(ui, look, desk, ui.available_width() - 84.0);
        if look.symbol(ui, "❐", "duplicate-shape", Kind::PLAIN).clicked() {
            desk.duplicate();
        }
        let delete = |ui: &mut Ui| look.symbol(ui, "✕", "delete-shape", Kind::PLAIN);
        if ui.add_enabled_ui(desk.can_delete(), delete).inner.clicked() {
            desk.delete();
        }
        refusal
    });
    if let Some(why) = refusal.inner {
        look.text(ui, look.words.say(&why), SMALL.role(Role::Wrong));
    }
    sizes(ui, look, desk);
    if !desk.local_corners().is_empty() {
        ui.horizontal_wrapped(|ui| corners(ui, look, desk, dialog));
    }
}

/// Returns why what is typed cannot be the name.
fn name(ui: &mut Ui, look: &Look, desk: &mut Desk, width: f32) -> Option<crate::words::Message> {
    let body = desk.selection().body();
    let old = &desk.scene().bodies[body].name;
    let typed = look.field(ui, ("name", body), old, "shape-name", width)?;
    let mut scene = desk.scene().clone();
    scene.bodies[body].name = clean_name(&typed.text);
    let refusal = scene.validate().err();
    if typed.is_new && refusal.is_none() {
        desk.propose(scene);
    }
    refusal
}

fn sizes(ui: &mut Ui, look: &Look, desk: &mut Desk) {
    let (body, reach) = (desk.selection().body(), slider_reach(&desk.page().scene));
    let mut shape = desk.scene().bodies[body].shape.clone();
    let lengths = match &mut shape {
        Shape::Circle { radius } => vec![("shape-radius", radius)],
        Shape::Rect { size } => vec![("shape-width", &mut size.x), ("shape-height", &mut size.y)],
        _ => return,
    };
    let unit = 10_f64.powf((reach / 2.0).log10().floor());
    let mut has_slid = false;
    for (id, length) in lengths {
        let slider = Slider {
            label: look.words.text(id),
            value: *length,
            range: unit / 20.0..=reach,
            step: unit / 20.0,
            large_step: unit,
            is_angle: false,
            role: Role::Shape(body),
        };
        if let Some(slid) = slider.show(ui, look) {
            (*length, has_slid) = (slid.value, true);
        }
    }
    if has_slid {
        desk.edit(|scene| scene.bodies[body].shape = shape);
    }
}

fn corners(ui: &mut Ui, look: &Look, desk: &mut Desk, dialog: &mut Option<VerticesDialog>) {
    if look.button(ui, "edit-vertices", Kind::PLAIN).clicked() {
        *dialog = Some(VerticesDialog::editing(desk));
    }
    if look.symbol(ui, "+", "add-vertex", Kind::PLAIN).clicked() {
        desk.add_vertex();
    }
    let remove = |ui: &mut Ui| look.symbol(ui, "−", "delete-vertex", Kind::PLAIN);
    if ui.add_enabled_ui(desk.vertex_count(desk.selection().body()) > 3, remove).inner.clicked() {
        desk.delete_vertex();
    }
}
