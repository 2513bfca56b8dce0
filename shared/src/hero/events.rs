//! What can happen in a tick.

bitflags::bitflags! {
    /// What happened in a tick.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Events: u32 {
        /// He jumped, from anything or from thin air.
        const JUMPED = 1;
        /// He came down on a floor.
        const LANDED = 1 << 1;
        /// He died.
        const DIED = 1 << 2;
        /// He came back, after a death or a restart.
        const RESPAWNED = 1 << 3;
        /// He reached the exit.
        const WON = 1 << 4;
        /// He took a coin. Only a [`Run`](crate::Run) reports it.
        const COIN = 1 << 5;
        /// He took a key.
        const KEY = 1 << 6;
        /// He pulled a lever.
        const LEVER = 1 << 7;
        /// He touched a new checkpoint.
        const CHECKPOINT = 1 << 8;
        /// Something threw or bounced him up.
        const BOUNCED = 1 << 9;
        /// A leap swapped the bell ladders.
        const RANG = 1 << 10;
        /// A crumbling cell began to crack.
        const CRACKED = 1 << 11;
        /// A crumbling cell went.
        const CRUMBLED = 1 << 12;
        /// He picked up a stepladder.
        const LIFTED = 1 << 13;
        /// He planted one.
        const PLANTED = 1 << 14;
        /// He began a dash.
        const DASHED = 1 << 15;
        /// He took a golden rung. Only a [`Run`](crate::Run) reports it.
        const GOLDEN = 1 << 16;
        /// He rang a great bell.
        const TOLLED = 1 << 17;
        /// A tide began to rise.
        const FLOODED = 1 << 18;
    }
}
