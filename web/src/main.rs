//! The game in a browser. `web/build` builds it, and `rungs export` puts it in a page with some maps.

#[cfg(target_arch = "wasm32")]
mod runtime;

fn main() {
    #[cfg(target_arch = "wasm32")]
    runtime::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs only in a browser: build it with web/build.");
}
