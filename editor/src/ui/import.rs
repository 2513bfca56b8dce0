//! The dialog that cuts a picture into tiles, and shows the cut as it is typed.

use egui::{
    Color32, ColorImage, DragValue, Pos2, Rect, RichText, Sense, Stroke, TextureHandle, TextureOptions, Ui,
    Vec2, vec2,
};
use rungs_game::platform::image::decode;
use rungs_shared::map::{Image, Tileset};

use super::widgets::{self, faint};
use super::{fields, theme};
use crate::session::{Import, Session, file_name};
use crate::sheet::Sizing;

/// The most room that the picture takes, in points.
const PREVIEW: Vec2 = vec2(560.0, 300.0);
/// What the rest of the dialog needs of the window's height.
const FORM_HEIGHT: f32 = 380.0;
/// A larger picture is thinned out to this many pixels a side, which any graphics card takes.
const LONGEST_SIDE: u32 = 2048;
/// Lines that would be nearer than this many points are not drawn.
const CLOSEST_LINES: f32 = 3.0;

pub const WIDTH: f32 = PREVIEW.x;

/// The picture, read once, or why it cannot be shown.
pub type Preview = Option<Result<TextureHandle, String>>;

pub fn form(ui: &mut Ui, session: &Session, import: &mut Import, preview: &mut Preview, is_new: bool) {
    let tileset = import.cut.of(import.image.clone());
    match preview.get_or_insert_with(|| texture(ui, session, &import.image)) {
        Ok(texture) => show_cut(ui, texture, &import.image, &tileset),
        Err(cause) => {
            _ = ui.label(RichText::new(format!("This picture cannot be shown: {cause}")).color(theme::BAD))
        }
    }
    ui.label(summary(import, &tileset));
    if import.file.is_none() {
        fields::grid(ui, "cut", |ui| cut_fields(ui, import, is_new));
    }
    let map = session.editor.map();
    let ([width, height], grid) = (import.cut.tile, format!("{} × {}", map.tile_width, map.tile_height));
    // The room is kept, so that the buttons stay where they are while sizes are tried.
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if [width, height] == [map.tile_width, map.tile_height] {
            ui.set_invisible();
        }
        ui.label(faint(format!("This map's cells are {grid} pixels.")));
        for (sizing, words) in [
            (Sizing::ChangeGrid, format!("Make them {width} × {height}. The level stays the same")),
            (Sizing::FitToGrid, format!("Draw these tiles at {grid}")),
            (Sizing::OwnSize, "Keep both sizes, as for trees and other props".to_owned()),
        ] {
            if ui.radio(import.sizing(map) == sizing, words).clicked() {
                import.sizing = Some(sizing);
            }
        }
    });
}

fn cut_fields(ui: &mut Ui, import: &mut Import, is_new: bool) {
    let sizes = Vec::from_iter(import.even_sizes());
    let cut = &mut import.cut;
    fields::row(ui, "Tile in pixels", |ui| {
        fields::pair(ui, &mut cut.tile, 1, is_new);
        ui.add_space(8.0);
        for side in sizes {
            if ui.add(egui::Button::new(side.to_string()).selected(cut.tile == [side; 2])).clicked() {
                cut.tile = [side; 2];
            }
        }
    });
    fields::row(ui, "Margin", |ui| {
        ui.add(DragValue::new(&mut cut.margin).range(0..=1024).speed(0.1));
        ui.add_space(8.0);
        ui.label(faint("Spacing"));
        ui.add(DragValue::new(&mut cut.spacing).range(0..=1024).speed(0.1));
    });
}

fn summary(import: &Import, tileset: &Tileset) -> RichText {
    let Some(rows) = tileset.tile_count.checked_div(tileset.columns).filter(|&rows| rows > 0) else {
        return RichText::new("No tile of that size fits in the picture.").color(theme::BAD);
    };
    let shared = import.known.iter().find(|(_, cut)| *cut == import.cut).map(|(file, _)| file);
    let home = match import.file.as_ref().or(shared) {
        Some(file) => format!("This map will share {}, with all that is marked in it.", file_name(file)),
        None => "They go in a new tileset file, which other levels can share.".to_owned(),
    };
    faint(format!("{} × {rows} tiles. {home}", tileset.columns))
}

fn texture(ui: &Ui, session: &Session, image: &Image) -> Result<TextureHandle, String> {
    let bytes = image.bytes(&session.files()).map_err(|cause| cause.to_string())?;
    let pixels = decode(&bytes).map_err(|cause| cause.to_string())?;
    let step = pixels.width().max(pixels.height()).div_ceil(LONGEST_SIDE).max(1) as usize;
    let size = [pixels.width(), pixels.height()].map(|side| (side as usize).div_ceil(step));
    let kept: Vec<u8> =
        pixels.rows().step_by(step).flat_map(|row| row.step_by(step)).flat_map(|it| it.0).collect();
    Ok(ui.ctx().load_texture(
        "import",
        ColorImage::from_rgba_unmultiplied(size, &kept),
        TextureOptions::NEAREST,
    ))
}

/// The picture, dimmed but for its tiles, with a line along each of their sides.
fn show_cut(ui: &mut Ui, texture: &TextureHandle, image: &Image, tileset: &Tileset) {
    let height = (ui.ctx().screen_rect().height() - FORM_HEIGHT).clamp(80.0, PREVIEW.y);
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let painter = ui.painter().with_clip_rect(room);
    painter.rect_filled(room, 4.0, theme::WELL);
    let size = vec2(image.width.max(1) as f32, image.height.max(1) as f32);
    let whole = widgets::fitted(&painter, size, room.shrink(4.0));
    painter.rect_filled(whole, 0.0, theme::RAISED);
    painter.image(texture.id(), whole, Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0)), Color32::WHITE);
    let scale = whole.width() / size.x;
    let counts = [tileset.columns, tileset.tile_count.checked_div(tileset.columns).unwrap_or(0)];
    for (axis, tile) in [tileset.tile_width, tileset.tile_height].into_iter().enumerate() {
        let band = |from: u32, to: u32| {
            let mut band = whole;
            (band.min[axis], band.max[axis]) =
                (whole.min[axis] + from as f32 * scale, whole.min[axis] + to as f32 * scale);
            band.intersect(whole)
        };
        let start = |index: u32| tileset.margin + index * (tile + tileset.spacing);
        let end = start(counts[axis]).saturating_sub(tileset.spacing);
        for unused in [band(0, tileset.margin), band(end, size[axis] as u32)] {
            painter.rect_filled(unused, 0.0, theme::BAD.gamma_multiply(0.45));
        }
        for index in (0..counts[axis]).take_while(|_| tile as f32 * scale >= CLOSEST_LINES) {
            for side in [start(index), start(index) + tile].map(|at| band(at, at)) {
                painter
                    .line_segment([side.min, side.max], Stroke::new(1.0, theme::WHITE.gamma_multiply(0.55)));
            }
        }
    }
}
