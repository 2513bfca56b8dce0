//! The `use` button: what is in reach, and the effects that leave the state as it is.

use super::*;

/// How far past his box the hero reaches to use something.
pub(crate) const ARM: Fixed = TILE / 4;

impl Hero {
    /// The number of the nearest thing that `use` would act on, and what it would do.
    pub(crate) fn usable(&self, world: &World) -> Option<(u32, Usage)> {
        if !States::PLAYING.has(self.state) || self.state.is_in_car() {
            return None;
        }
        let mut nearest: Option<((Fixed, u32), Usage)> = None;
        let reach = self.rect(world.level).grown(ARM, 0);
        world.level.each_thing(reach, |number, thing| {
            let works = |usage: &Usage| match usage {
                Usage::Pull => true,
                Usage::Ring => thing.rect.overlaps(self.rect(world.level)),
                Usage::Drive => self.can_board(thing.rect, world),
                Usage::Carry => {
                    world.can_lift_or_plant(number) && thing.rect.overlaps(reach) && !self.state.is_climbing()
                }
            };
            let Some(usage) = thing.kind.about().usage.filter(works) else { return };
            let rank = ((thing.rect.feet() - self.feet).length(), number);
            nearest = nearest.filter(|&(best, _)| best < rank).or(Some((rank, usage)));
        });
        nearest.map(|((_, number), usage)| (number, usage))
    }

    /// The effect of a press of `use`. It takes no turn, so a rule can fire in the same tick.
    pub(crate) fn use_thing(&mut self, cx: &mut Context) {
        match self.usable(&cx.world()) {
            Some((lever, Usage::Pull)) => self.pull_lever(&cx.level.things()[lever as usize], cx),
            Some((socket, Usage::Carry)) => lift_or_plant(socket, cx),
            // Its touch wins, in the same tick.
            Some((_, Usage::Ring)) => cx.events |= Events::TOLLED,
            // That changes the state, so it is a rule.
            Some((_, Usage::Drive)) | None => {}
        }
    }

    /// Toggles a lever's gate. A gate does not shut on the hero.
    fn pull_lever(&self, lever: &Thing, cx: &mut Context) {
        let mut works = true;
        if let Some(gate) = lever.kind.opens() {
            cx.level.each_blocker(self.rect(cx.level), |_, thing| works &= thing.kind != Kind::Gate { gate });
            cx.changes.open_gates.set(gate, cx.changes.open_gates.has(gate) ^ works);
        }
        cx.events.set(Events::LEVER, works);
    }
}

fn lift_or_plant(thing: u32, cx: &mut Context) {
    let socket = cx.level.stepladders.sockets.iter().position(|&socket| socket == thing);
    if let Some(stepladder) = cx.world().stepladder_at(thing) {
        cx.changes.carried = Some(stepladder as u8);
        cx.events |= Events::LIFTED;
    } else if let Some((socket, stepladder)) = socket.zip(cx.changes.carried) {
        (cx.changes.sockets[usize::from(stepladder)], cx.changes.carried) = (socket as u8, None);
        cx.events |= Events::PLANTED;
    }
}
