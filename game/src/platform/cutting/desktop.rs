//! Reads a member of the cast from whichever files it has, and packs its frames.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::{GenericImageView, RgbaImage, imageops};
use rungs_shared::game::CastMember;
use rungs_shared::map::Files;

use crate::platform::aseprite::{self, Drawing, Layout, USUAL_DURATION, check_size};
use crate::platform::image::decode;
use crate::platform::sheet::{LONGEST_SIDE, Sheet, Tag, ink};

/// A member's frames, with all that the game file says of them.
pub fn cut(member: &CastMember, files: &dyn Files) -> Result<Sheet> {
    let mut drawing = drawing(member, files)?;
    for (name, frames) in member.tags.iter().rev() {
        let advice =
            if drawing.frames.len() == 1 { ". Give its frame size, as in frame = [24, 32]" } else { "" };
        let checked = frames.iter().try_for_each(|&frame| drawing.check_frame(name, frame));
        checked.map_err(|fault| anyhow::anyhow!("{fault}{advice}"))?;
        drawing.tags.insert(0, Tag { name: name.clone(), frames: frames.clone(), stops: false });
    }
    drawing.pivot = member.pivot.map(|point| point.map(|length| length as f32)).or(drawing.pivot);
    for (frame, duration) in &mut drawing.frames {
        *duration =
            member.rate.map_or(*duration, |rate| (1000.0 / rate).round() as u32).clamp(1, u16::MAX.into());
        if member.faces_left {
            imageops::flip_horizontal_in_place(frame);
        }
    }
    if let Some([x, _]) = drawing.pivot.as_mut().filter(|_| member.faces_left) {
        *x = drawing.frames[0].0.width() as f32 - *x;
    }
    packed(drawing)
}

fn drawing(member: &CastMember, files: &dyn Files) -> Result<Drawing> {
    let file = &member.file;
    let read = |path: &Path| files.read(path).with_context(|| format!("cannot read {}", path.display()));
    let bytes = read(file)?;
    if file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")) {
        let layout = Layout::parse(&bytes)?;
        // A pair that was renamed still holds its old name.
        let beside =
            ["png", "PNG"].map(|ending| file.with_extension(ending)).into_iter().find(|it| files.exists(it));
        let picture = beside.unwrap_or_else(|| file.with_file_name(layout.picture()));
        return layout.cut(&decode(&read(&picture)?)?);
    }
    if let Some(size) = member.frame {
        return grid(&decode(&bytes)?, size);
    }
    if aseprite::is_aseprite(&bytes) {
        return aseprite::read(&bytes);
    }
    let (picture, json) = (decode(&bytes)?, file.with_extension("json"));
    if files.exists(&json) {
        let cut = Layout::parse(&read(&json)?).and_then(|layout| layout.cut(&picture));
        return cut.with_context(|| json.file_name().unwrap_or_default().display().to_string());
    }
    let (width, height) = picture.dimensions();
    grid(&picture, [if is_strip(&picture) { height } else { width }, height])
}

/// Whether a picture is a row of squares, each drawn on, with a gap between each and the next.
fn is_strip(picture: &RgbaImage) -> bool {
    let (width, side) = picture.dimensions();
    let is_blank = |x, width| ink(&*picture.view(x, 0, width, side)).is_none();
    let is_apart = |x| !is_blank(x, side) && (x == 0 || is_blank(x - 1, 1) || is_blank(x, 1));
    side > 0 && width % side == 0 && (0..width).step_by(side as usize).all(is_apart)
}

/// Cuts a picture into rows of frames, and drops the blank ones at the end.
fn grid(picture: &RgbaImage, [width, height]: [u32; 2]) -> Result<Drawing> {
    let (across, down) = picture.dimensions();
    ensure!(across > 0 && down > 0, "it is blank");
    ensure!(
        across % width == 0 && down % height == 0,
        "it is {across} x {down} pixels, which is not a whole number of {width} x {height} frames"
    );
    let (columns, rows) = (across / width, down / height);
    check_size([width, height], (columns * rows) as usize)?;
    let frame = |at: u32| picture.view(at % columns * width, at / columns * height, width, height).to_image();
    let mut frames: Vec<_> = (0..columns * rows).map(|at| (frame(at), USUAL_DURATION)).collect();
    frames.truncate(1 + frames.iter().rposition(|(frame, _)| ink(frame).is_some()).unwrap_or(0));
    Ok(Drawing { frames, ..Drawing::default() })
}

/// Drops the margin that all the frames share, and lays them in a grid.
fn packed(Drawing { frames, tags, pivot }: Drawing) -> Result<Sheet> {
    let union = |a: [u32; 4], b: [u32; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
    let inked = frames.iter().filter_map(|(frame, _)| ink(frame)).reduce(union);
    let [left, top, right, bottom] = inked.context("it is blank, or all its layers are hidden")?;
    let (width, height, count) = (right - left, bottom - top, frames.len() as u32);
    let columns = (LONGEST_SIDE / width).clamp(1, count);
    let rows = count.div_ceil(columns);
    ensure!(
        width.max(rows * height) <= LONGEST_SIDE,
        "{count} frames of {width} x {height} do not fit in {LONGEST_SIDE} x {LONGEST_SIDE} pixels"
    );
    let mut grid = RgbaImage::new(columns * width, rows * height);
    for (at, (frame, _)) in (0..).zip(&frames) {
        let (x, y) = (at % columns * width, at / columns * height);
        imageops::replace(&mut grid, &*frame.view(left, top, width, height), x.into(), y.into());
    }
    Ok(Sheet {
        frame: [width, height],
        grid: [columns, rows],
        pixels: grid.into_raw(),
        durations: frames.iter().map(|&(_, duration)| duration).collect(),
        tags,
        pivot: pivot.map(|[x, y]| [x - left as f32, y - top as f32]),
        middle: (frames[0].0.width() / 2) as f32 - left as f32,
    })
}
