//! The things that a level can be checked without: any row of the materials, the classes or the knobs.

use std::str::FromStr;

use anyhow::{Error, anyhow};

use super::{CLASSES, Class, Grid, Level, MATERIALS, Piece, Roles, Thing, Touch};
use crate::geometry::Point;
use crate::tuning::KNOBS;

/// A role, a material, a class or an ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature {
    name: &'static str,
    part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Ground(Roles),
    Things(Class),
    /// A knob that can be 0.
    Ability,
}

impl Feature {
    /// Every one. Materials that share a property are one together, and one each by their labels.
    pub fn all() -> impl Iterator<Item = Feature> {
        let named = |name| MATERIALS.iter().filter(|row| row.name == name).map(|row| row.role).collect();
        let properties = MATERIALS.iter().map(move |row| (row.name, Part::Ground(named(row.name))));
        let labels = MATERIALS.iter().map(|row| (row.label, Part::Ground(row.role)));
        let classes = CLASSES.iter().filter(|row| row.class != Class::Spawn);
        let abilities = KNOBS.iter().filter(|knob| knob.range.check(knob.name, 0.0).is_ok());
        properties
            .chain(classes.map(|row| (row.name, Part::Things(row.class))))
            .chain(abilities.map(|knob| (knob.name, Part::Ability)))
            .chain(labels)
            .map(|(name, part)| Feature { name, part })
    }

    /// Its name in a map.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Whether the two are one thing, perhaps under two names.
    pub fn is_like(self, other: Feature) -> bool {
        self.part == other.part && (self.part != Part::Ability || self.name == other.name)
    }

    /// Whether a level has any of it.
    pub fn is_in(self, level: &Level) -> bool {
        match self.part {
            Part::Ability => level.tuning.get(self.name).is_some_and(|value| value != 0.0),
            Part::Ground(roles) if level.grid.has(roles) => true,
            _ => level.things().iter().any(|thing| self.includes(thing)),
        }
    }

    fn includes(self, thing: &Thing) -> bool {
        match self.part {
            Part::Ground(roles) => {
                let is_ground = thing.kind.about().touch == Touch::Blocks;
                is_ground && roles != Roles::SOLID && thing.roles().intersects(roles)
            }
            Part::Things(class) => thing.kind.class() == class,
            Part::Ability => false,
        }
    }

    /// Where the one nearest to the spawn is, if it has a place.
    pub(crate) fn first_place(self, level: &Level) -> Option<Point> {
        let things =
            level.things().iter().filter(|thing| self.includes(thing)).map(|thing| thing.rect.feet());
        let area = level.grid.area();
        let cells = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
        let has_it =
            |&(x, y): &_| matches!(self.part, Part::Ground(it) if level.grid.roles(x, y).intersects(it));
        let places = things.chain(cells.filter(has_it).map(|(x, y)| Point::foot_of_cell(x, y)));
        places.min_by_key(|&place| (place - level.spawn).length())
    }
}

impl FromStr for Feature {
    type Err = Error;

    /// Letter case, spaces and dashes do not count.
    fn from_str(name: &str) -> Result<Feature, Error> {
        let plain = |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let wanted = plain(name);
        Feature::all().find(|feature| plain(feature.name) == wanted).ok_or_else(|| {
            let likeness = |feature: &Feature| strsim::jaro_winkler(&plain(feature.name), &wanted);
            let nearest = Feature::all().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
            let hint = match nearest.filter(|nearest| likeness(nearest) > 0.8) {
                Some(nearest) => format!("did you mean {:?}?", nearest.name),
                None => "try a name such as \"canClimb\", \"mover\" or \"car\"".to_owned(),
            };
            anyhow!("{name:?} is not a role, a material, a class or an ability: {hint}")
        })
    }
}

impl serde::Serialize for Feature {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name)
    }
}

impl<'de> serde::Deserialize<'de> for Feature {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Feature, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}

impl Level {
    /// The same level with other ground or things.
    pub(crate) fn remade(&self, grid: Grid, things: Vec<Thing>, tuning: &crate::tuning::Tuning) -> Level {
        let level = Level::new(grid, things, self.spawn, tuning);
        Level { spawn_picture: self.spawn_picture, needs: self.needs.clone(), ..level }
    }

    /// The level with a feature taken out. Ground that loses a surface, such as ice, is left plain.
    pub fn without(&self, feature: Feature) -> Level {
        self.take_out(feature, false)
    }

    /// The same, but the ground under a surface goes with it, so that a route here never touches the feature.
    pub fn avoiding(&self, feature: Feature) -> Level {
        self.take_out(feature, true)
    }

    fn take_out(&self, feature: Feature, with_its_ground: bool) -> Level {
        let (mut grid, mut tuning) = (self.grid.clone(), self.tuning);
        match feature.part {
            Part::Ground(roles) => {
                // What only a ladder can be made of is a kind of ladder.
                let is_ladder = roles.rows().all(|row| row.surface_of == Some(Roles::LADDER));
                let is_coat = roles.rows().all(|row| row.surface_of.is_some() && !row.is_fluid());
                let gone = if is_coat && (with_its_ground || is_ladder) { Roles::all() } else { roles };
                grid = Grid::new(grid.area());
                self.grid.each_coated_piece(self.bounds(), |piece, speed| {
                    let left = if piece.roles.intersects(roles) { piece.roles - gone } else { piece.roles };
                    let moves = left.rows().any(|row| matches!(row.takes, super::Takes::Speed(_)));
                    let is_bare_coat =
                        !left.intersects(Roles::SHAPES) && !left.rows().any(|row| row.is_fluid());
                    if !is_bare_coat {
                        grid.add_with_speed(Piece { roles: left, ..piece }, if moves { speed } else { 0 });
                    }
                });
            }
            Part::Ability => _ = tuning.set(feature.name, 0.0),
            Part::Things(_) => {}
        }
        let things = self.things().iter().filter(|thing| !feature.includes(thing)).cloned().collect();
        let mut level = self.remade(grid, things, &tuning);
        level
            .needs
            .retain(|need| need.part != feature.part || need.part == Part::Ability && *need != feature);
        level
    }
}
