//! Dresses egui's own widgets, such as text fields and menus, in a theme.

use egui::style::ScrollStyle;
use egui::{
    Color32, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Visuals, vec2,
};

use crate::figure::Theme;
use crate::words::Role;

pub fn egui_style(theme: &Theme) -> Style {
    let (ink, accent) = (theme.colour(Role::Ink), theme.colour(Role::Blue));
    let mut visuals = if theme.is_dark { Visuals::dark() } else { Visuals::light() };
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
        (theme.panel, theme.panel, theme.paper);
    visuals.window_stroke = Stroke::new(1.0, theme.border);
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(36) };
    (visuals.menu_corner_radius, visuals.window_corner_radius) =
        (CornerRadius::same(10), CornerRadius::same(14));
    visuals.selection.bg_fill = theme.panel.lerp_to_gamma(accent, 0.3);
    visuals.selection.stroke = Stroke::new(2.0, accent);
    // A blinking cursor would keep an idle window drawing.
    (visuals.text_cursor.blink, visuals.text_cursor.stroke) = (false, Stroke::new(1.5, ink));
    visuals.override_text_color = Some(ink);
    visuals.clip_rect_margin = 4.0;
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(6), 0.0);
        (widget.bg_stroke, widget.fg_stroke) =
            (Stroke::new(1.0, theme.border), Stroke::new(1.0, theme.colour(Role::Muted)));
    }
    widgets.hovered.bg_stroke.color = theme.colour(Role::Muted);
    widgets.noninteractive.weak_bg_fill = theme.panel;

    let mut style = Style { visuals, ..Style::default() };
    for text in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(text, FontId::proportional(14.0));
    }
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.menu_margin = Margin::same(8);
    style.spacing.scroll = ScrollStyle {
        floating_width: 4.0,
        floating_allocated_width: 0.0,
        dormant_handle_opacity: 0.45,
        dormant_background_opacity: 0.0,
        ..ScrollStyle::floating()
    };
    style.interaction.selectable_labels = false;
    style
}
