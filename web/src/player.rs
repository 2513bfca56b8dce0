//! The page that only plays.

use std::ops::ControlFlow;

use anyhow::Result;
use rungs_game::app::{self, App};
use rungs_game::content::Pack;
use rungs_game::platform::page;
use rungs_game::profile::Profile;

use crate::runtime;

pub async fn run() -> Result<()> {
    let bytes = &*page::game().leak();
    let campaign = || Pack::decode(bytes).map(Pack::into_campaign);
    let game = campaign()?;
    runtime::replay_on(campaign()?);
    let each_frame = |app: &mut App| {
        runtime::note(Some(app));
        ControlFlow::Continue(())
    };
    let mut profile = Profile::open();
    profile.adopt_for(&game);
    app::show(App::new(game, profile, None), each_frame).await
}
