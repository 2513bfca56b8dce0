//! What the hero runs into on his way.

use super::*;

/// Danger must get this far into the box to kill, so that a near miss is a miss.
const MERCY: Fixed = TILE / 8;
/// A move longer than this is tested along the way as well as at its end.
const SAMPLE_SPACING: Fixed = TILE / 2;

bitflags::bitflags! {
    /// What a move ran into. The next tick's rules act on it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct Contacts: u16 {
        const EXIT = 1;
        const HAZARD = 1 << 1;
        const BITE = 1 << 2;
        const CRUSH = 1 << 3;
        const PIT = 1 << 4;
        const THROW = 1 << 5;
        const STOMP = 1 << 6;
        const LANDING = 1 << 7;
        /// No rule acts on it. It spares a run the search for coins in most ticks.
        const COIN = 1 << 8;
        const DEADLY = Self::HAZARD.bits() | Self::BITE.bits() | Self::CRUSH.bits() | Self::PIT.bits();
        const BOUNCING = Self::THROW.bits() | Self::STOMP.bits();
    }
}

fn vitals(body: Rect) -> Rect {
    body.grown(-MERCY.min(body.width() / 4), -MERCY.min(body.height() / 4))
}

impl Hero {
    /// Visits the body's box at points along the way here from `from`, close enough that nothing is
    /// skipped, for as long as `visit` returns true.
    #[inline]
    fn along_the_way(body: Rect, from: Point, mut visit: impl FnMut(Rect) -> bool) {
        let back = from - body.feet();
        let samples = back.x.abs().max(back.y.abs()) / SAMPLE_SPACING + 1;
        for left in (0..samples).rev() {
            let part = |length: Fixed| if left == 0 { 0 } else { length * left / samples };
            if !visit(body.moved(Point::new(part(back.x), part(back.y)))) {
                return;
            }
        }
    }

    /// Visits the numbers of the coins that the body has met on its way here from `from`.
    #[inline]
    pub(crate) fn each_coin_since(&self, level: &Level, from: Point, mut visit: impl FnMut(u32)) {
        // The last move would have touched any coin, unless it was cut short or he did not move by himself.
        let may_have = Contacts::COIN | Contacts::DEADLY | Contacts::EXIT;
        if !self.contacts.intersects(may_have) && States::PLAYING.has(self.state) && from != self.feet {
            return;
        }
        Hero::along_the_way(self.rect(level), from, |body| {
            level.each_touchable(body, |number, thing| {
                if thing.kind.about().touch == Touch::Collected {
                    visit(number);
                }
            });
            true
        });
    }

    #[inline(always)]
    pub(crate) fn touch(&mut self, from: Point, cx: &mut Context) {
        let (level, here) = (cx.level, self.rect(cx.level));
        let is_short = |length: Fixed| (1 - SAMPLE_SPACING..SAMPLE_SPACING).contains(&length);
        let (back, near) = (from - self.feet, level.grid.contents(here.grown(1, 1)));
        if near.has_ground(Roles::HAZARD)
            || near.has_touchable()
            || !is_short(back.x)
            || !is_short(back.y)
            || level.has_tides()
        {
            self.touch_along_the_way(from, cx);
        }
        if here.top > level.bounds().bottom {
            self.contacts |= Contacts::PIT;
        }
        if cx.events.contains(Events::TOLLED) {
            self.contacts |= Contacts::EXIT;
        }
    }

    #[inline(never)]
    fn touch_along_the_way(&mut self, from: Point, cx: &mut Context) {
        let level = cx.level;
        Hero::along_the_way(self.rect(level), from, |body| {
            let near = level.grid.contents(body.grown(1, 1));
            if near.has_ground(Roles::HAZARD) && !self.invincible && self.is_in_hazard(level, body) {
                self.contacts |= Contacts::HAZARD;
            }
            level.each_touchable_among(near, body, |number, _| self.touch_thing(number, body, from, cx));
            if level.has_tides() {
                self.meet_tide(body, cx);
            }
            !self.contacts.intersects(Contacts::DEADLY | Contacts::EXIT)
        });
    }

    #[inline(never)]
    fn is_in_hazard(&self, level: &Level, mut body: Rect) -> bool {
        if self.state == State::Striding {
            body.bottom -= self.state.step_height() + 1;
        }
        let inner = vitals(body);
        let wide = Rect { left: body.left - 1, right: body.right + 1, ..inner };
        let tall = Rect { top: body.top - 1, bottom: body.bottom + 1, ..inner };
        let mut hurt = false;
        level.grid.each_piece(body.grown(1, 1), Roles::HAZARD, |piece| {
            // A solid one cannot be entered, so it is enough to lean or stand on it.
            let leans = || {
                piece.overlaps(wide)
                    || piece.overlaps(tall)
                    || piece.fall != 0 && piece.overlaps(body.grown(0, 1))
            };
            hurt |= piece.overlaps(inner) || piece.roles.contains(Roles::SOLID) && leans();
        });
        hurt
    }

    fn touch_thing(&mut self, number: u32, body: Rect, from: Point, cx: &mut Context) {
        let (things, falls) = (cx.level.things(), self.state.has_gravity());
        let thing = &things[number as usize];
        match thing.kind.about().touch {
            Touch::Wins => self.contacts |= Contacts::EXIT,
            Touch::Throws if self.velocity.y >= 0 && falls => self.contacts |= Contacts::THROW,
            // Of two that are touched together the first keeps him, or they would take turns every tick.
            Touch::Saves
                if !self.checkpoint.is_some_and(|last| things[last as usize].rect.overlaps(body)) =>
            {
                (self.checkpoint, self.home) = (Some(number), body.feet());
                cx.events |= Events::CHECKPOINT;
            }
            Touch::Unlocks
                if let Kind::Key { key, gate } = thing.kind
                    && !cx.changes.keys.has(key) =>
            {
                cx.changes.keys.set(key, true);
                gate.into_iter().for_each(|gate| cx.changes.open_gates.set(gate, true));
                cx.events |= Events::KEY;
            }
            Touch::Bites if self.grace.bounce == 0 && !self.contacts.contains(Contacts::STOMP) => {
                let biter = thing.rect_at(*cx.tick);
                if falls && from.y < self.feet.y && from.y <= biter.centre().y && biter.overlaps(body) {
                    self.contacts = self.contacts.difference(Contacts::BITE) | Contacts::STOMP;
                } else if !self.invincible && biter.overlaps(vitals(body)) {
                    self.contacts |= Contacts::BITE;
                }
            }
            Touch::Throws | Touch::Saves | Touch::Unlocks | Touch::Bites => {}
            Touch::Collected => self.contacts |= Contacts::COIN,
            Touch::Nothing | Touch::Frames | Touch::Blocks | Touch::Floods => {}
        }
    }
}
