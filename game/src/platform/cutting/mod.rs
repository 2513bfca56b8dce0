//! Cuts a game's own sprite sheets into frames. A page's are cut already, so its player needs none of the readers.

#[cfg(any(not(target_arch = "wasm32"), feature = "editing"))]
mod desktop;

#[cfg(any(not(target_arch = "wasm32"), feature = "editing"))]
pub use desktop::cut;

/// Refuses, as only an export's sheets can be shown here.
#[cfg(all(target_arch = "wasm32", not(feature = "editing")))]
pub fn cut(
    _: &rungs_shared::game::CastMember,
    _: &dyn rungs_shared::map::Files,
) -> anyhow::Result<super::sheet::Sheet> {
    anyhow::bail!("a browser shows it only in an exported game")
}
