//! The corners of the HUD: coins and deaths, the time, stance and speed, and the car's keys.

use macroquad::prelude::{Rect, Vec2, vec2};
use rungs_shared::State;
use rungs_shared::game::HudParts;

use super::plate::{HEIGHT, Plate, draw_tag};
use super::{EDGE, HudFrame};
use crate::graphics::palette::{SILVER, SKY, WHITE, YELLOW};
use crate::graphics::pen::Pen;
use crate::graphics::sprites::Icon;
use crate::graphics::text::{self, with_keys};

/// In a window that is narrower than this, plates that share an edge would meet.
const NARROW: f32 = 280.0;
const COIN_HOPS_FOR: f32 = 0.25;

pub fn draw(pen: Pen, frame: &HudFrame, parts: HudParts, coins_in_level: u32, since_coin: f32) {
    let (run, far) = (frame.run, pen.size() - vec2(EDGE, EDGE + HEIGHT));
    let (mut at, is_narrow) = (Vec2::splat(EDGE), pen.size().x < NARROW);
    if parts.coins && coins_in_level > 0 {
        let (fresh, all) = (since_coin < COIN_HOPS_FOR, run.coins() == coins_in_level);
        let hop = if fresh { (since_coin / COIN_HOPS_FOR * std::f32::consts::PI).sin() * 2.0 } else { 0.0 };
        let colour = if all || fresh && !frame.calm { YELLOW } else { WHITE };
        let text = &format!("{}/{coins_in_level}", run.coins());
        at.x += Plate { icon: Some(Icon::Coin), text, colour }.draw(pen, at - Vec2::Y * hop, 0.0) + 2.0;
    }
    if parts.coins && run.has_golden_rung() {
        at.x += Plate { icon: Some(Icon::GoldenRung), ..Plate::plain("") }.draw(pen, at, 0.0) + 2.0;
    }
    if parts.deaths && run.deaths() > 0 {
        Plate { icon: Some(Icon::Skull), ..Plate::plain(&run.deaths().to_string()) }.draw(pen, at, 0.0);
    }
    let time = text::time(frame.ticks);
    let clock = Plate { icon: Some(Icon::Clock), ..Plate::plain(&time) };
    let clock = if parts.time { clock.draw(pen, vec2(far.x, EDGE), 1.0) } else { 0.0 };
    let help = if frame.replaying { Some("Replay") } else { frame.assisted.then_some("Assisted") };
    if let Some(help) = help {
        let place = if is_narrow { vec2(EDGE, EDGE + HEIGHT + 2.0) } else { vec2(far.x - clock - 2.0, EDGE) };
        Plate { colour: SKY, ..Plate::plain(help) }.draw(pen, place, f32::from(!is_narrow));
    }

    if parts.stance {
        let speed = run.sim.total_velocity().length();
        let stance = format!(
            "{}  {}",
            stance(run.sim.state),
            text::decimal(rungs_shared::geometry::per_second(speed), 1)
        );
        Plate { colour: SILVER, ..Plate::plain(&stance) }.draw(pen, vec2(EDGE, far.y), 0.0);
    }
    let keys = match run.sim.state {
        State::Driving => "{transform} Legs  {use} Get out",
        State::Striding => "{transform} Wheels  {use} Get out",
        _ => return,
    };
    Plate::plain(&with_keys(keys, frame.key_of)).draw(
        pen,
        far - Vec2::Y * f32::from(is_narrow && parts.stance) * (HEIGHT + 2.0),
        1.0,
    );
}

/// Tints the window like an old tape, with bands that roll down it unless the screen should be calm.
pub fn draw_rewinding(pen: Pen, frame: &HudFrame) {
    let size = pen.size() + 1.0;
    pen.veil(SKY.with_alpha(0.16));
    for band in [0.0, 0.37, 0.55].into_iter().filter(|_| !frame.calm) {
        let y = (band * size.y - frame.run.sim.tick as f32).rem_euclid(size.y).round();
        pen.fill(Rect::new(0.0, y, size.x, 2.0), WHITE.with_alpha(0.14));
    }
    draw_tag(pen, "←← Rewinding", frame.key_of, vec2(size.x / 2.0, EDGE));
}

/// `CLIMBING_UP` as `Climbing up`.
fn stance(state: State) -> String {
    let (initial, rest) = state.name().split_at(1);
    initial.to_owned() + &rest.to_ascii_lowercase().replace('_', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stance_is_written_as_words() {
        assert_eq!([State::Idle, State::ClimbingUp].map(stance), ["Idle", "Climbing up"]);
    }
}
