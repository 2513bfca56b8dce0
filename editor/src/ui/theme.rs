//! The editor's colours and spacing. The colours are the game's own night sky, ladder wood and lamplight.

use egui::{Color32, Context, CornerRadius, FontId, Margin, Shadow, Stroke, TextStyle, Theme, vec2};
use rungs_shared::level::Roles;

pub const fn rgb(code: u32) -> Color32 {
    Color32::from_rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

/// Around the map, and the inside of fields.
pub const WELL: Color32 = rgb(0x14111f);
pub const PANEL: Color32 = rgb(0x1f1b33);
pub const RAISED: Color32 = rgb(0x2d2949);
pub const LINE: Color32 = rgb(0x3a375c);
pub const FAINT: Color32 = rgb(0x9296b8);
pub const TEXT: Color32 = rgb(0xdcdfec);
pub const WHITE: Color32 = rgb(0xfff8ec);
pub const ACCENT: Color32 = rgb(0xf5ab4a);
/// Behind whatever is chosen.
pub const CHOSEN: Color32 = rgb(0x5a4038);
pub const GOOD: Color32 = rgb(0xaeda55);
pub const BAD: Color32 = rgb(0xff7a6e);
pub const SKY: Color32 = rgb(0x6cb8ea);
pub const VIOLET: Color32 = rgb(0xd49af0);
pub const PINK: Color32 = rgb(0xff9aa6);
pub const YELLOW: Color32 = rgb(0xffe066);

/// The colour of the role that is shown for all of these.
pub fn tint(roles: Roles) -> Option<Color32> {
    roles.foremost().map(|row| rgb(row.tint))
}

pub fn apply(context: &Context) {
    context.set_theme(Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.style_mut(|style| {
        let sizes = [
            (TextStyle::Small, 11.5),
            (TextStyle::Body, 13.5),
            (TextStyle::Button, 13.5),
            (TextStyle::Heading, 18.0),
        ];
        style.text_styles.extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(6.0, 5.0);
        spacing.button_padding = vec2(8.0, 3.0);
        spacing.interact_size = vec2(44.0, 22.0);
        spacing.menu_margin = Margin::same(6);
        spacing.window_margin = Margin::same(14);
        spacing.scroll = egui::style::ScrollStyle { bar_width: 6.0, ..egui::style::ScrollStyle::solid() };

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill) = (PANEL, PANEL);
        (visuals.extreme_bg_color, visuals.faint_bg_color) = (WELL, RAISED);
        (visuals.warn_fg_color, visuals.error_fg_color, visuals.hyperlink_color) = (ACCENT, BAD, SKY);
        visuals.window_stroke = Stroke::new(1.0, LINE);
        visuals.window_shadow =
            Shadow { offset: [0, 6], blur: 18, spread: 0, color: Color32::from_black_alpha(110) };
        visuals.popup_shadow = Shadow { offset: [0, 3], blur: 10, ..visuals.window_shadow };
        (visuals.window_corner_radius, visuals.menu_corner_radius) =
            (CornerRadius::same(8), CornerRadius::same(6));
        visuals.selection.bg_fill = CHOSEN;
        visuals.selection.stroke = Stroke::new(1.0, ACCENT);
        // A caret that blinks would keep the window awake.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(1.5, ACCENT);
        let widgets = &mut visuals.widgets;
        for (widget, fill, edge, text) in [
            (&mut widgets.noninteractive, PANEL, Stroke::new(1.0, RAISED), TEXT),
            (&mut widgets.inactive, RAISED, Stroke::NONE, TEXT),
            (&mut widgets.hovered, LINE, Stroke::NONE, WHITE),
            (&mut widgets.active, LINE, Stroke::new(1.0, ACCENT), WHITE),
            (&mut widgets.open, LINE, Stroke::NONE, WHITE),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, edge);
            (widget.fg_stroke, widget.expansion) = (Stroke::new(1.3, text), 0.0);
            widget.corner_radius = CornerRadius::same(4);
        }
    });
}
