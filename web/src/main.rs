//! The game in a browser. `web/build` builds it, and `rungs export` puts it in a page with some maps.

#[cfg(all(target_arch = "wasm32", feature = "editor"))]
mod editor;
#[cfg(all(target_arch = "wasm32", not(feature = "editor")))]
mod player;
#[cfg(target_arch = "wasm32")]
mod runtime;

fn main() {
    #[cfg(all(target_arch = "wasm32", feature = "editor"))]
    runtime::start(editor::run());
    #[cfg(all(target_arch = "wasm32", not(feature = "editor")))]
    runtime::start(player::run());
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs only in a browser: build it with web/build.");
}
