//! Ground that acts: cells that shake and fall, bell ladders that are not there, and objects with no picture.
//!
//! How each looks follows from the [`Sim`] alone, so it is right after a rewind or a death.

use macroquad::prelude::{DVec2, IVec2, Rect as Part, dvec2, vec2};
use rungs_shared::geometry::{Fixed, Rect, TILE, cell_of};
use rungs_shared::level::{Loop, Origin, Roles};
use rungs_shared::map::Map;
use rungs_shared::{Crumbling, Events, Level, Sim};

use super::particles::Burst;
use super::{MARGIN, Time, ladders};
use crate::camera::{View, corners};
use crate::draw::{Depictions, Depth, Guise, MapRenderer, Picture, STEADY};
use crate::graphics::palette::PLAIN;
use crate::graphics::pen::Pen;
use crate::graphics::sprites::{ART_TILE, SpriteSheet};

const ABSENT: Guise = Guise { opacity: 0.28, ..Guise::PLAIN };
/// Of the time that a cell is gone: the share for which it falls, and the last share, in which it shows faintly.
const FALLING: f64 = 0.22;
const RETURNING: f64 = 0.25;
/// The tiles that it falls before it has faded.
const DROP: f64 = 2.5;
/// Cells this many tiles from the hero still shed grit.
const GRIT_REACH: Fixed = 12 * TILE;
const RIPPLES: Loop = Loop { frames: 8, rate: 8 };

/// The roles that are looked for in a cell. Of a ladder's or floor's, only the first that it has counts.
const ACTING: [Roles; 4] = [Roles::BRASS, Roles::SILVER, Roles::CRUMBLES, Roles::LADDER];

/// The ground in view that the map's layers do not show as it is.
pub(crate) struct ActingGround<'a> {
    level: &'a Level,
    /// The map's own pictures, hidden from its layers.
    pub guised: Vec<(Picture, IVec2, Guise)>,
    /// The roles that have no picture.
    bare: Vec<(Roles, IVec2, Guise)>,
}

impl<'a> ActingGround<'a> {
    /// Looks over the view, and has the renderer leave out what is to be drawn in a guise.
    pub fn survey(
        renderer: &mut MapRenderer,
        known: &mut Depictions,
        (map, level): (&Map, &'a Level),
        sim: &Sim,
        view: &View,
    ) -> ActingGround<'a> {
        let mut ground = ActingGround { level, guised: Vec::new(), bare: Vec::new() };
        for (cell, roles) in cells_in(level, view.rect(MARGIN)) {
            let acting = ACTING.into_iter().find(|&role| roles.contains(role));
            for role in acting.into_iter().chain(roles.contains(Roles::WATER).then_some(Roles::WATER)) {
                let shown = renderer.depiction(known, (map, level), cell, role);
                let can_change = !STEADY.contains(role);
                let guise = if can_change { guise(cell, sim, level) } else { Guise::PLAIN };
                ground.bare.extend(shown.is_bare.then_some((role, cell, guise)));
                for &picture in shown.pictures.iter().filter(|_| can_change) {
                    // An object may lie across cells that differ, so it is always drawn cell by cell.
                    let is_loose = guise != Guise::PLAIN || matches!(picture.origin, Origin::TileObject(_));
                    renderer.set_hidden(map, picture.origin, is_loose);
                    ground.guised.extend(is_loose.then_some((picture, cell, guise)));
                }
            }
        }
        ground
    }

    /// Draws our own sprites for what has no picture: water in front of the hero, and the rest behind.
    pub fn draw_stand_ins(&self, pen: Pen, view: &View, time: Time, depth: Depth) {
        let grid = &self.level.grid;
        let is_at_depth = |role: Roles| (role == Roles::WATER) == (depth == Depth::Front);
        for &(role, cell, guise) in self.bare.iter().filter(|bare| is_at_depth(bare.0)) {
            let (corner, tint) = (view.place(cell.as_dvec2() + guise.shift), PLAIN.with_alpha(guise.opacity));
            let meets = |x: i32, y: i32, roles| grid.roles(cell.x + x, cell.y + y).intersects(roles);
            if role == Roles::WATER {
                let is_surface = !meets(0, -1, Roles::WATER | Roles::SOLID);
                pen.picture(SpriteSheet::Pool.frame(time.cycle(RIPPLES, 0), is_surface.into()), corner, tint);
                continue;
            }
            let square = Rect::of_cell(cell.x.into(), cell.y.into());
            grid.each_piece(square, Roles::FLOORS, |piece| {
                let [from, to] = corners(piece.rect).map(|at| (at - cell.as_dvec2()).as_vec2() * ART_TILE);
                let size = to - from;
                if piece.roles.contains(Roles::LADDER) {
                    // One that is off the grid has a part in each of two cells.
                    let (left, width, x) = match [-1, 1].map(|side| meets(side, 0, Roles::LADDER)) {
                        [false, false] => (0.0, ART_TILE, (from.x + to.x - ART_TILE) / 2.0),
                        [true, false] => (ART_TILE - size.x, size.x, from.x),
                        [_, true] => (0.0, size.x, from.x),
                    };
                    let [is_top, is_bottom] = [-1, 1].map(|down| !meets(0, down, Roles::LADDER));
                    let frame = ladders::piece(ladders::top_for(role), is_top, is_bottom);
                    pen.cropped(frame, Part::new(left, 0.0, width, size.y), corner + vec2(x, from.y), tint);
                } else if role == Roles::CRUMBLES {
                    let part = Part::new(from.x, 0.0, size.x, size.y);
                    pen.cropped(SpriteSheet::Cracked.frame(0, 0), part, corner + from, tint);
                }
            });
        }
    }
}

fn cells_in(level: &Level, rect: Rect) -> impl Iterator<Item = (IVec2, Roles)> {
    let cells = |from, to: Fixed| cell_of(from) as i32..=cell_of(to - 1) as i32;
    let rows = rect
        .intersection(level.bounds())
        .into_iter()
        .flat_map(move |rect| cells(rect.top, rect.bottom).map(move |y| (y, cells(rect.left, rect.right))));
    rows.flat_map(move |(y, columns)| columns.map(move |x| (IVec2::new(x, y), level.grid.roles(x, y))))
}

/// How a cell that can come and go looks now.
pub(super) fn guise(cell: IVec2, sim: &Sim, level: &Level) -> Guise {
    let bells = level.grid.roles(cell.x, cell.y) & Roles::BELLS;
    let whole = if bells.is_empty() || bells.contains(sim.bell()) { Guise::PLAIN } else { ABSENT };
    match sim.crumbling(level, cell.x, cell.y) {
        None => whole,
        Some(Crumbling::Cracking(share)) => {
            let pixels = (share * share * 30.0 + share * 20.0).sin() * (0.8 + share);
            Guise { shift: dvec2(pixels.round(), (share * 1.4).round()) / f64::from(ART_TILE), ..whole }
        }
        Some(Crumbling::Gone(share @ ..FALLING)) => {
            let fallen = (share / FALLING).powi(2);
            Guise { shift: DVec2::Y * (0.1 + DROP * fallen), opacity: whole.opacity * (1.0 - fallen as f32) }
        }
        Some(Crumbling::Gone(share)) => {
            Guise { opacity: ABSENT.opacity * (1.0 - (1.0 - share) / RETURNING).max(0.0) as f32, ..whole }
        }
    }
}

/// What the cells near the hero shed in a tick: chips while they crack, and dust as they go.
pub(super) fn grit(events: Events, sim: &Sim, level: &Level) -> Vec<(Burst, DVec2)> {
    if !sim.has_crumbling_cells() {
        return Vec::new();
    }
    let shed = |(cell, _): (IVec2, Roles)| {
        let burst = match sim.crumbling(level, cell.x, cell.y)? {
            Crumbling::Cracking(_)
                if sim.tick.wrapping_add_signed(3 * (cell.x + cell.y)).is_multiple_of(9) =>
            {
                Burst::CHIPS.of(1)
            }
            Crumbling::Gone(..0.02) if events.contains(Events::CRUMBLED) => Burst::KICK,
            _ => return None,
        };
        Some((burst, cell.as_dvec2() + dvec2(0.5, 0.6)))
    };
    cells_in(level, sim.rect(level).grown(GRIT_REACH, GRIT_REACH)).filter_map(shed).collect()
}

#[cfg(test)]
mod tests {
    use rungs_shared::{Script, sketch};

    use super::*;

    fn guises(text: &str, script: &str, cell: [i32; 2]) -> Vec<Guise> {
        let level = sketch::level(text);
        let mut sim = Sim::new(&level);
        let step = |buttons| {
            sim.step(&level, buttons);
            guise(cell.into(), &sim, &level)
        };
        script.parse::<Script>().unwrap().ticks().map(step).collect()
    }

    #[test]
    fn a_cell_shakes_both_ways_then_falls_out_of_sight_and_comes_back() {
        let shown = guises("... ... .S. .%. ... ... ... ###", "wait*200", [1, 3]);
        let first = |is: fn(&Guise) -> bool| shown.iter().position(is).unwrap();
        let shaken = first(|it| it.shift.x < 0.0).max(first(|it| it.shift.x > 0.0));
        assert!(
            shaken < first(|it| it.shift.y > 1.0)
                && first(|it| it.shift.y > 1.0) < first(|it| it.opacity == 0.0)
        );
        assert_eq!(shown[199], Guise::PLAIN);
    }

    #[test]
    fn the_set_of_bell_ladders_that_is_not_there_is_a_ghost() {
        let ends = |column| {
            let shown = guises(".... .BZ. .BZ. .BZ. SBZ. ####", "right*9 up*20 jump", [column, 2]);
            [shown[0], shown[29]]
        };
        assert_eq!([ends(1), ends(2)], [[Guise::PLAIN, ABSENT], [ABSENT, Guise::PLAIN]]);
    }
}
