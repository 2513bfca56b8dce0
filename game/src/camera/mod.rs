//! The camera. Its height comes from the rules (`Run::eye`); this adds what is only for show.

mod drop;
mod frame;
mod view;

pub use drop::drop_ahead;
pub use frame::LevelFrame;
use macroquad::math::{DVec2, dvec2};
use rungs_shared::geometry::Rect;
pub use view::{View, corners, in_tiles, tile_pixels};

/// The camera leads the hero by the way that he covers in this many seconds, and by half of that up or down.
const LEAD_TIME: f64 = 0.4;
/// The most that it leads by, as a part of the view.
const MOST_LEAD: f64 = 0.16;
/// How far the hero may shuffle, in tiles, without moving the camera.
const SLACK: f64 = 0.5;
/// The eye sits this part of the view's height below its middle, as there is more to see above than underground.
const HEADROOM: f64 = 0.04;
/// How far the mouse looks, as a part of the view.
const MOST_LOOK: f64 = 0.45;
/// The hero stays this many tiles inside the view.
const MARGIN: f64 = 0.75;
/// To show a drop, the view goes this many tiles past it, but keeps so many over the hero's head.
const PAST_A_DROP: f64 = 0.75;
const OVERHEAD: f64 = 3.25;
/// It dips quickly and comes back slowly, so that a row of pits does not make it nod.
const DIP_RATES: [f64; 2] = [4.5, 1.6];
const GLIDE_SECONDS: f64 = 0.55;
const LEAD_RATE: f64 = 2.2;
const LOOK_RATE: f64 = 8.0;
const SHAKE_RATE: f64 = 11.0;

/// The part of a gap that closes in `seconds` at `rate`, however the time is cut into frames.
pub fn easing(rate: f64, seconds: f64) -> f64 {
    1.0 - (-rate * seconds).exp()
}

/// From 0 to 1, gently at both ends.
pub fn smooth(part: f64) -> f64 {
    let part = part.clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// What the camera follows. Lengths are tiles.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// The hero's x, and the y of his eye.
    pub eye: DVec2,
    /// The top left and bottom right of his box.
    pub body: [DVec2; 2],
    /// Rightward, in tiles a second.
    pub speed: f64,
    /// Downward, when he is really going somewhere and not just jumping. `None` while he hangs on a ladder.
    pub descent: Option<f64>,
    /// The lowest y that he should see. `None` leaves the view as low as it is.
    pub drop: Option<f64>,
    pub room: Rect,
    pub map: Rect,
    /// Where the mouse looks, from -1 to 1 each way.
    pub look: DVec2,
}

/// Where the middle of the view is.
#[derive(Clone, Debug, Default)]
pub struct Camera {
    centre: DVec2,
    /// The hero's x, give or take [`SLACK`].
    anchor: f64,
    lead: DVec2,
    /// How far it is lowered to show a drop.
    dip: f64,
    look: DVec2,
    /// The room of the last frame, unless the next one is a cut.
    room: Option<Rect>,
    /// What the last change of room would have jumped by, and the seconds since.
    glide: (DVec2, f64),
    shake: f64,
    seconds: f64,
}

impl Camera {
    /// Makes the next frame start afresh, with no glide.
    pub fn cut(&mut self) {
        *self = Camera::default();
    }

    /// Starts a short shake of so many tiles.
    pub fn shake(&mut self, tiles: f64) {
        self.shake = self.shake.max(tiles);
    }

    /// The middle of the view.
    pub fn centre(&self) -> DVec2 {
        self.centre + dvec2((self.seconds * 71.0).sin(), (self.seconds * 93.0).cos()) * self.shake
    }

    /// Moves on by one frame, in a view that is `span` tiles large.
    pub fn follow(&mut self, subject: &Subject, span: DVec2, seconds: f64) {
        self.seconds += seconds;
        self.shake *= 1.0 - easing(SHAKE_RATE, seconds);
        let slack = if self.room.is_some() { SLACK } else { 0.0 };
        self.anchor = self.anchor.clamp(subject.eye.x - slack, subject.eye.x + slack);
        // At rest the lead is kept, so that the view stops when the hero does.
        if subject.speed != 0.0 {
            let lead = (subject.speed * LEAD_TIME).clamp(-MOST_LEAD * span.x, MOST_LEAD * span.x);
            let rate = LEAD_RATE * (subject.speed.abs() / 6.0).min(1.0);
            self.lead.x += (lead - self.lead.x) * easing(rate, seconds);
        }
        if let Some(descent) = subject.descent {
            let lead = (descent * LEAD_TIME / 2.0).clamp(-MOST_LEAD * span.y, MOST_LEAD * span.y);
            self.lead.y += (lead - self.lead.y) * easing(2.0 * LEAD_RATE, seconds);
        }
        if let Some(drop) = subject.drop {
            let (head, level_top) = (subject.body[0].y, subject.body[0].y - (0.5 + HEADROOM) * span.y);
            let dip = (drop + PAST_A_DROP - level_top - span.y).min(head - OVERHEAD - level_top).max(0.0);
            let rate = DIP_RATES[usize::from(dip < self.dip)];
            self.dip += (dip - self.dip) * if self.room.is_some() { easing(rate, seconds) } else { 1.0 };
        }
        self.look += (subject.look * MOST_LOOK * span - self.look) * easing(LOOK_RATE, seconds);

        // A dip and a lead downward show the same, so they do not add up.
        let dip = (self.dip - self.lead.y.max(0.0)).max(0.0);
        let wanted = dvec2(self.anchor, subject.eye.y - HEADROOM * span.y + dip) + self.lead;
        let held_by = |room| {
            let hold = |centre| held(held(centre, room, span), subject.map, span);
            hold(hold(wanted) + self.look)
        };
        let still_to_glide = |(jump, seconds): (DVec2, f64)| jump * (1.0 - smooth(seconds / GLIDE_SECONDS));
        if let Some(left) = self.room.replace(subject.room).filter(|&room| room != subject.room) {
            self.glide = (held_by(left) + still_to_glide(self.glide) - held_by(subject.room), 0.0);
        }
        self.glide.1 += seconds;
        let centre = held_by(subject.room) + still_to_glide(self.glide);

        // Seeing the hero comes before all else, but is no reason to look past the map's sides or into its pit.
        let [map_least, map_most] = corners(subject.map);
        let least = (subject.body[0] - MARGIN).max(dvec2(map_least.x, f64::MIN)).min(map_most);
        let most = (subject.body[1] + MARGIN).min(map_most);
        self.centre = centre.max(most - span / 2.0).min(least + span / 2.0);
    }
}

/// The nearest middle that keeps a view inside a box. A box smaller than the view is centred in it.
pub fn held(centre: DVec2, bounds: Rect, span: DVec2) -> DVec2 {
    let [least, most] = corners(bounds);
    let spare = (span - (most - least)).max(DVec2::ZERO);
    let least = least - spare / 2.0;
    centre.min(most - span / 2.0).max(least + span / 2.0)
}

#[cfg(test)]
mod tests;
