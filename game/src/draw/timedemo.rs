//! Times the renderer: `rungs play MAP --timedemo FRAMES`.

use std::io::Write;

use anyhow::{Result, ensure};
use macroquad::math::{DVec2, Rect, dvec2};
use macroquad::window::{next_frame, screen_dpi_scale, screen_height, screen_width};
use rungs_shared::map::Map;

use super::{Depth, MapRenderer, MapView, background, picture};
use crate::platform::clock::{Instant, thread_time};
use crate::platform::storage;
use crate::platform::window::{self, WindowOptions};

/// Frames that are not timed, in which the driver compiles its shaders.
const WARM_UP: u32 = 3;

/// The camera's travel in a frame, in pixels of the map: about a running hero's.
const PACE: DVec2 = dvec2(4.0, 1.0);

/// Draws `frames` frames as fast as they go, and prints their mean time as JSON.
pub fn timedemo(map: Map, frames: u32, zoom: f64) -> Result<()> {
    ensure!(frames > 0, "--timedemo needs at least 1 frame");
    ensure!((0.001..=1000.0).contains(&zoom), "--zoom must be from 0.001 to 1000, not {zoom}");
    window::open_with(
        WindowOptions { synced: false, ..WindowOptions::titled("rungs timedemo") },
        async move {
            let mut renderer = MapRenderer::new(&map, &*storage::open());
            let whole = picture::extent(&map);
            let (mut wall, mut thread) = (Instant::now(), thread_time());
            for number in 0..u64::from(WARM_UP) + u64::from(frames) {
                if number == u64::from(WARM_UP) {
                    (wall, thread) = (Instant::now(), thread_time());
                }
                let (frame, zoom) = (
                    Rect::new(0.0, 0.0, screen_width(), screen_height()),
                    zoom / f64::from(screen_dpi_scale()),
                );
                let room = (whole.max - whole.min - frame.size().as_dvec2() / zoom).max(DVec2::ONE);
                let view = MapView {
                    seconds: number as f64 / 60.0,
                    parallax: true,
                    background: Some(background(&map)),
                    ..MapView::new(frame, whole.min + to_and_fro(PACE * number as f64, room), zoom)
                };
                while !renderer.draw(&map, &view, Depth::All) {}
                next_frame().await;
            }
            let [wall, thread] = [wall.elapsed(), thread_time() - thread]
                .map(|all| all.as_secs_f64() * 1e3 / f64::from(frames));
            Ok(writeln!(
                std::io::stdout(),
                r#"{{"ms_per_frame": {wall:.4}, "main_thread_ms_per_frame": {thread:.4}}}"#
            )?)
        },
    )
}

/// Where a point is after travelling so far from 0, turning back at 0 and at `room`.
fn to_and_fro(travel: DVec2, room: DVec2) -> DVec2 {
    room - (travel % (2.0 * room) - room).abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_turns_back_at_the_edges() {
        let places =
            [0.0, 7.0, 10.0, 13.0, 21.0].map(|travel| to_and_fro(DVec2::splat(travel), DVec2::splat(10.0)).x);
        assert_eq!(places, [0.0, 7.0, 10.0, 7.0, 1.0]);
    }
}
