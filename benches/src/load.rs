//! From a file to a playable level. Each load has a fresh process, so that it pays for its memory and has a peak.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use macroquad::miniquad::{RawId, TextureId};
use macroquad::texture::Texture2D;

use crate::maps::{self, IMAGE, Shelf};
use crate::memory;
use crate::table::{self, medians, ratio, time};

const ROUNDS: usize = 7;

#[derive(Clone, Copy, ValueEnum)]
pub enum Loader {
    Rungs,
    Tiled,
    MacroquadTiled,
}

/// Loads a map, and prints the seconds and the peak megabytes.
pub fn once(loader: Loader, path: &Path) -> Result<()> {
    let start = std::time::Instant::now();
    // Each result is leaked, since freeing it is not part of loading.
    match loader {
        Loader::Rungs => std::mem::forget(maps::load_level(path).map(|loaded| (loaded.play(None), loaded))?),
        Loader::Tiled => std::mem::forget(tiled::Loader::new().load_tmx_map(path)?),
        Loader::MacroquadTiled => {
            // A texture of no pixels, which needs no window.
            let texture = Texture2D::from_miniquad_texture(TextureId::from_raw_id(RawId::OpenGl(0)));
            std::mem::forget(macroquad_map(path, texture)?);
        }
    }
    println!("{} {}", start.elapsed().as_secs_f64(), memory::peak());
    Ok(())
}

pub fn macroquad_map(path: &Path, tiles: Texture2D) -> Result<macroquad_tiled::Map> {
    macroquad_tiled::load_map(&std::fs::read_to_string(path)?, &[(IMAGE, tiles)], &[])
        .map_err(|fault| anyhow!("{fault}"))
}

fn in_a_process(loader: Loader, path: &Path) -> Result<[f64; 2]> {
    let name = loader.to_possible_value().context("a loader with no name")?;
    let mut command = Command::new(std::env::current_exe()?);
    let output = command.args(["--load-once", name.get_name(), "--map"]).arg(path).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout)?;
    let (seconds, peak) = text.trim().split_once(' ').context("a load printed no figures")?;
    Ok([seconds.parse()?, peak.parse()?])
}

/// The median time and peak of each load. They take turns.
fn compare(loads: &[(Loader, PathBuf)]) -> Result<Vec<[f64; 2]>> {
    let mut rounds = vec![Vec::new(); loads.len()];
    for _ in 0..ROUNDS {
        for ((loader, path), rounds) in loads.iter().zip(&mut rounds) {
            rounds.push(in_a_process(*loader, path)?);
        }
    }
    Ok(rounds.iter().map(|rounds| medians(rounds)).collect())
}

pub fn measure(shelf: &Shelf) -> Result<()> {
    let loads = [
        ("macroquad-tiled, JSON", Loader::MacroquadTiled, "L.plain.json"),
        ("the bare `tiled` crate, TMX", Loader::Tiled, "L.tmx"),
        ("Rungs, JSON", Loader::Rungs, "L.json"),
        ("Rungs, TMX", Loader::Rungs, "L.tmx"),
    ];
    let figures = compare(&loads.map(|(_, loader, file)| (loader, shelf.path(file))))?;
    table::heading("loading L", ["time", "speed", "peak memory"]);
    let faster_peer = figures[0][0].min(figures[1][0]);
    for ((name, ..), &[load, peak]) in loads.iter().zip(&figures) {
        table::row(name, [time(load), ratio(faster_peer, load), memory::text(peak)]);
    }

    let figures = compare(&Vec::from_iter(shelf.range().into_iter().map(|(_, path)| (Loader::Rungs, path))))?;
    table::heading("file to playable", shelf.names());
    table::row("time", figures.iter().map(|&[load, _]| time(load)));
    table::row("peak memory", figures.iter().map(|&[_, peak]| memory::text(peak)));
    Ok(())
}
