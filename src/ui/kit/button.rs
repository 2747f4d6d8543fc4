//! Buttons.

use egui::{Color32, CursorIcon, Response, Sense, Stroke, StrokeKind, Ui, Vec2};
use egui::{WidgetInfo, WidgetType, vec2};

use super::Look;
use crate::figure::Style;
use crate::words::{Rich, Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The main thing to do, or the option that is chosen.
    Filled(Role),
    Outlined(Role),
    /// Just words, until the pointer is on it.
    Quiet,
    /// Underlined words, for help that must not look like one of the answers.
    Link,
    /// A row of a menu, as wide as the menu.
    Item,
    /// An item behind a box that is ticked or not.
    Tick(bool),
}

impl Kind {
    pub const PRIMARY: Self = Self::Filled(Role::Blue);
    pub const PLAIN: Self = Self::Outlined(Role::Ink);

    pub fn option(is_chosen: bool, role: Role) -> Self {
        if is_chosen { Self::Filled(role) } else { Self::Outlined(role) }
    }
}

impl Look {
    /// A button labelled by a message.
    pub fn button(&self, ui: &mut Ui, id: &str, kind: Kind) -> Response {
        self.button_with(ui, self.words.text(id), kind, vec2(0.0, 30.0))
    }

    /// A square button with a symbol on it, named by its tooltip.
    pub fn symbol(&self, ui: &mut Ui, symbol: &str, tip: &str, kind: Kind) -> Response {
        let (response, tip) =
            (self.button_with(ui, symbol, kind, vec2(36.0, 32.0)), self.words.text(tip));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &tip));
        response.on_hover_text(&tip).on_disabled_hover_text(tip)
    }

    pub fn button_with(
        &self,
        ui: &mut Ui,
        label: impl Into<Rich>,
        kind: Kind,
        least: Vec2,
    ) -> Response {
        let (label, theme) = (label.into(), &self.theme);
        // A short word on a wide button, such as "No", is set like any other word.
        let is_word = least.x > 44.0 && label.plain().contains(char::is_alphabetic);
        let is_symbol = label.plain().chars().count() <= 2 && least.x > 0.0 && !is_word;
        let style = Style::sized(if is_symbol { 16.0 } else { 14.0 });
        let (label, style) = match kind {
            Kind::Filled(_) => {
                (label.restyled(&|span| span.role = None), style.bold().role(Role::Paper))
            }
            Kind::Outlined(role) => (label, Style { bold: role != Role::Ink, ..style.role(role) }),
            Kind::Quiet => (label, style.role(Role::Muted)),
            Kind::Link => (label, style.role(Role::Blue)),
            Kind::Item | Kind::Tick(_) => (label, style),
        };
        let sideways = match kind {
            _ if is_symbol => 4.0,
            Kind::Link => 2.0,
            Kind::Quiet => 8.0,
            _ => 12.0,
        };
        let padding = vec2(sideways, 5.0);
        let is_row = matches!(kind, Kind::Item | Kind::Tick(_));
        let indent = if matches!(kind, Kind::Tick(_)) { 14.0 } else { 0.0 };
        let width = ui.max_rect().width() - 2.0 * padding.x - indent;
        let text = self.typeset(ui, &label, style, width);
        let least = if is_row { vec2(ui.available_width(), least.y) } else { least };
        let (rect, response) =
            ui.allocate_exact_size((text.size + 2.0 * padding).max(least).round(), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), label.plain())
        });
        let is_hot = response.hovered();
        let (fill, rim) = match kind {
            Kind::Filled(role) => (
                theme.text(role).lerp_to_gamma(theme.panel, if is_hot { 0.12 } else { 0.0 }),
                Stroke::NONE,
            ),
            Kind::Outlined(_) if is_hot => {
                (theme.selection, Stroke::new(1.0, theme.colour(Role::Muted)))
            }
            Kind::Outlined(_) => (theme.panel, Stroke::new(1.0, theme.border)),
            Kind::Link => (Color32::TRANSPARENT, Stroke::NONE),
            Kind::Quiet | Kind::Item | Kind::Tick(_) => {
                (if is_hot { theme.selection } else { Color32::TRANSPARENT }, Stroke::NONE)
            }
        };
        ui.painter().rect(rect, 8.0, fill, rim, StrokeKind::Inside);
        let mut corner = rect.center() - text.size / 2.0;
        if is_row {
            self.rows.borrow_mut().push(response.id);
            corner.x = rect.left() + padding.x + indent;
        }
        if let Kind::Tick(is_on) = kind {
            let mark = Rich::from(if is_on { "☑" } else { "☐" });
            let mark = self.typeset(ui, &mark, Style::sized(17.0), f32::INFINITY);
            self.put(ui, mark, corner - vec2(22.0, 2.0));
        }
        if kind == Kind::Link {
            let line = Stroke::new(if is_hot { 2.0 } else { 1.0 }, theme.text(Role::Blue));
            let level = (corner.y + text.size.y).round() - 0.5;
            ui.painter().hline(corner.x..=corner.x + text.size.x, level, line);
        }
        self.put(ui, text, corner);
        self.focus_ring(ui, &response, 8.0);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// The width of each of so many buttons that fill a row.
    pub fn column_width(ui: &Ui, columns: usize) -> f32 {
        let gutter = ui.spacing().item_spacing.x;
        ((ui.available_width() + gutter) / columns as f32 - gutter).floor()
    }

    /// A box to tick, with its label. It is clicked to change it.
    pub fn tick(&self, ui: &mut Ui, label: impl Into<Rich>, is_on: bool) -> Response {
        self.button_with(ui, label, Kind::Tick(is_on), vec2(0.0, 30.0))
    }

    /// One line of a list, of which one is chosen.
    pub fn row(&self, ui: &mut Ui, label: &str, is_chosen: bool) -> Response {
        let (style, size) = (Style::sized(14.0).bold(), vec2(ui.available_width(), 30.0));
        let label = Rich::from(self.shortened(ui, label, style, size.x - 26.0));
        if is_chosen {
            let area = egui::Rect::from_min_size(ui.cursor().min, size);
            ui.painter().rect_filled(area, 8.0, self.theme.selection);
        }
        self.button_with(ui, if is_chosen { label.bold() } else { label }, Kind::Item, size)
    }
}
