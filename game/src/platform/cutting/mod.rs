//! Cuts a game's own sprite sheets into frames. A page's are cut already, so a browser needs none of the readers.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::cut;

/// Refuses, as only an export's sheets can be shown here.
#[cfg(target_arch = "wasm32")]
pub fn cut(
    _: &rungs_shared::game::CastMember,
    _: &dyn rungs_shared::map::Files,
) -> anyhow::Result<super::sheet::Sheet> {
    anyhow::bail!("a browser shows it only in an exported game")
}
