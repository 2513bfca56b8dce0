//! Loads a Tiled map, steps the hero, and snapshots his changes of state.

use rungs_shared::map::{self, MemoryFiles};
use rungs_shared::{Run, Script, understand::understand};

fn main() -> anyhow::Result<()> {
    let files = MemoryFiles::default().with("tower.tmx", include_str!("tower.tmx"));
    let level = understand(&map::load("tower.tmx".as_ref(), &files)?)?.level;

    let script: Script = "right*30 up*30 wait*10 up*50 right*40".parse()?;
    let mut run = Run::new(&level);
    let mut story = String::new();
    for buttons in script.ticks() {
        if let Some(transition) = run.step(&level, buttons).transition {
            story += &format!("{transition}\n");
        }
    }
    print!("{story}");

    insta::assert_snapshot!(story, @r"
    IDLE           → WALKING         walked
    WALKING        → CLIMBING_UP     grabbed ladder         gravity off
    CLIMBING_UP    → CLIMBING        no direction
    CLIMBING       → CLIMBING_UP     steered
    CLIMBING_UP    → IDLE            reached top            gravity on
    IDLE           → WALKING         walked
    WALKING        → WON             reached exit
    ");
    Ok(())
}
