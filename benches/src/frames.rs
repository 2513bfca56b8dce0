//! Frames of a 1280 x 720 window: the map renderer beside its peers, whole frames of play, and hot reload.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use macroquad::prelude::*;
use rungs_game::content::LoadedLevel;
use rungs_game::draw::{self, Depth, MapView};
use rungs_game::graphics::sprites::Sprites;
use rungs_game::platform::storage::Watcher;
use rungs_game::platform::window::{self, WindowOptions};
use rungs_game::play::PlayInput;
use rungs_shared::map::{Layer, Map};

use crate::maps::{self, IMAGE, LAYERS, Shelf, TILE, VARIANTS};
use crate::table::{self, medians, ratio, time};
use crate::{load, play};

const ROUNDS: usize = 5;
const SPELL: Duration = Duration::from_millis(400);
/// Frames that are not timed, in which the driver compiles its shaders.
const WARM_UP: u32 = 3;
/// The camera's travel in a frame, in pixels of the map: about a running hero's.
const PACE: Vec2 = vec2(4.0, 1.0);
const SIDE: f32 = TILE as f32;

pub fn measure(shelf: Shelf) -> Result<()> {
    let opened = Rc::new(Cell::new(false));
    let has_opened = Rc::clone(&opened);
    let outcome = window::open_with(
        WindowOptions { synced: false, ..WindowOptions::titled("rungs bench") },
        async move {
            opened.set(true);
            for (name, zoom) in [("L", 0.25), ("L", 2.0), ("S", 2.0)] {
                beside_peers(&shelf, name, zoom).await?;
            }
            in_play(&shelf).await
        },
    );
    match outcome {
        Err(cause) if !has_opened.get() => {
            println!("\nFrames are skipped: {cause}");
            Ok(())
        }
        outcome => outcome,
    }
}

/// The seconds of a frame, by the wall and of the main thread's processor time. `draw` is given the frame's number.
async fn spell(mut draw: impl FnMut(u32)) -> [f64; 2] {
    for number in 0..WARM_UP {
        draw(number);
        next_frame().await;
    }
    let (wall, thread, mut frames) = (Instant::now(), ThreadTime::now(), 0);
    while wall.elapsed() < SPELL {
        draw(WARM_UP + frames);
        next_frame().await;
        frames += 1;
    }
    [wall.elapsed(), thread.elapsed()].map(|all| all.as_secs_f64() / f64::from(frames))
}

async fn beside_peers(shelf: &Shelf, name: &str, zoom: f32) -> Result<()> {
    let loaded = maps::load_level(&shelf.path(&format!("{name}.tmx")))?;
    let (map, mut renderer) = (&loaded.map, loaded.renderer());
    let image = image::open(shelf.path(IMAGE))?.into_rgba8();
    let tiles = Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image);
    let peer = load::macroquad_map(&shelf.path(&format!("{name}.plain.json")), tiles.clone())?;

    let screen = Rect::new(0.0, 0.0, screen_width(), screen_height());
    let size = screen.size() / zoom;
    let room = vec2(map.width as f32, map.height as f32) * SIDE - size;
    let view = |number: u32| {
        let corner = room - (PACE * number as f32 % (2.0 * room) - room).abs();
        Rect::new(corner.x, corner.y, size.x, size.y)
    };
    let mut rounds: [Vec<_>; 4] = Default::default();
    for _ in 0..ROUNDS {
        rounds[0].push(spell(|number| culled_loop(map, &tiles, look_at(view(number)))).await);
        let by_peer = |number| {
            let cells = look_at(view(number));
            let pixels = Rect::new(cells.x * SIDE, cells.y * SIDE, cells.w * SIDE, cells.h * SIDE);
            LAYERS.iter().for_each(|layer| peer.draw_tiles(layer, pixels, cells));
        };
        rounds[1].push(spell(by_peer).await);
        set_default_camera();
        let ours = |number| {
            let view = MapView::new(screen, view(number).point().as_dvec2(), zoom.into());
            while !renderer.draw(
                map,
                &MapView { background: Some(draw::background(map)), ..view },
                Depth::All,
            ) {}
        };
        rounds[2].push(spell(ours).await);
        let whole = DrawTextureParams { dest_size: Some(screen.size()), ..Default::default() };
        rounds[3].push(spell(|_| draw_texture_ex(&tiles, 0.0, 0.0, WHITE, whole.clone())).await);
    }
    table::heading(&format!("a frame of {name} at zoom {zoom}"), ["wall", "speed", "main thread", "speed"]);
    let names =
        ["a culled `draw_texture_ex` loop", "macroquad-tiled, culled", "Rungs", "one full-screen quad"];
    let plain = medians(&rounds[0]);
    for (name, [wall, thread]) in names.into_iter().zip(rounds.map(|rounds| medians(&rounds))) {
        table::row(name, [time(wall), ratio(plain[0], wall), time(thread), ratio(plain[1], thread)]);
    }
    Ok(())
}

/// Points the camera at some pixels of the map, and gives the cells that they touch.
fn look_at(view: Rect) -> Rect {
    set_camera(&Camera2D { target: view.center(), zoom: 2.0 / view.size(), ..Default::default() });
    let (first, end) = ((view.point() / SIDE).floor(), ((view.point() + view.size()) / SIDE).ceil());
    Rect::new(first.x, first.y, end.x - first.x, end.y - first.y)
}

/// What a game would write by hand.
fn culled_loop(map: &Map, tiles: &Texture2D, visible: Rect) {
    for cells in map.all_layers().filter_map(Layer::cells) {
        for (y, row) in cells.rows().skip(visible.y as usize).take(visible.h as usize) {
            for (x, gid) in row.iter().enumerate().skip(visible.x as usize).take(visible.w as usize) {
                let Some(id) = gid.0.checked_sub(1) else { continue };
                let corner = uvec2(id % u32::from(VARIANTS), id / u32::from(VARIANTS)).as_vec2() * SIDE;
                let source = Some(Rect::new(corner.x, corner.y, SIDE, SIDE));
                let params = DrawTextureParams { source, ..Default::default() };
                draw_texture_ex(tiles, x as f32 * SIDE, y as f32 * SIDE, WHITE, params);
            }
        }
    }
}

async fn in_play(shelf: &Shelf) -> Result<()> {
    let sprites =
        Sprites::load(&rungs_shared::game::Assets::built_in(std::sync::Arc::new(crate::assets()?)))?;
    let mut columns = Vec::new();
    for (name, path) in shelf.range() {
        let loaded = maps::load_level(&path)?;
        let mut renderer = loaded.renderer();
        let mut rounds = [Vec::new(), Vec::new()];
        for minimap in [false, true].repeat(3) {
            let mut game = loaded.play(None);
            game.update(0.0, &PlayInput { minimap, ..PlayInput::default() });
            let frame = |number| {
                play::frame(&mut game, number);
                game.draw(&loaded.map, &mut renderer, &sprites, &|_| None);
            };
            rounds[usize::from(minimap)].push(spell(frame).await);
        }
        let [[wall, thread], [_, with_minimap]] = rounds.map(|rounds| medians(&rounds));
        let is_generated = path.starts_with(shelf.path(""));
        let reload =
            if is_generated { hot_reload(&path, &loaded, &sprites).await.context(name)? } else { f64::NAN };
        columns.push([wall, thread, with_minimap, reload]);
    }
    table::heading("a whole frame of play", shelf.names());
    table::rows(
        ["wall", "main thread", "main thread, with the minimap", "from a save to its frame"],
        &columns,
    );
    Ok(())
}

/// Touches the map just after the watcher has looked, which is the longest wait.
async fn hot_reload(path: &Path, loaded: &LoadedLevel, sprites: &Sprites) -> Result<f64> {
    let (mut game, watcher) = (loaded.play(None), Watcher::new(&loaded.map));
    std::fs::File::options().append(true).open(path)?.set_modified(std::time::SystemTime::now())?;
    let saved = Instant::now();
    while !watcher.changed() {
        next_frame().await;
    }
    let loaded = maps::load_level(path)?;
    game.replace_level(loaded.level.clone());
    game.draw(&loaded.map, &mut loaded.renderer(), sprites, &|_| None);
    next_frame().await;
    Ok(saved.elapsed().as_secs_f64())
}
