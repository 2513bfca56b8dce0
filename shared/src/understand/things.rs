//! Turns markers into things: reads their properties and paths, and wires keys and levers to gates.

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;

use super::layer_info::is_path;
use super::markers::Marker;
use super::outline::Outline;
use super::values::{as_number, number, property};
use super::vocabulary::Trust;
use super::{same_name, told};
use crate::geometry::{Fixed, Point, Rect, TILE, fixed, per_tick, tiles};
use crate::level::classes::{
    ClassProperty, DEFAULT_HEIGHT, DEFAULT_SPEED, DEFAULT_WIDTH, HEIGHT, LADDER_WIDTH, OPENS, SPEED, TEXT,
    WIDTH,
};
use crate::level::{
    Class, Grid, Kind, MOST_SOCKETS, MOST_STEPLADDERS, MOST_SWITCHES, Makes, Mover, Path, Roles, Spider,
    Thing,
};
use crate::map::{Map, Object, Properties, Shape, Value};

/// The greatest speed or width that an object may ask for.
const MOST: f64 = 1000.0;
/// Under another game's name for a class, a greater number is in pixels and means nothing here.
const MOST_IF_FOREIGN: f64 = 16.0;

/// How many things of some classes a map may have between them.
const LIMITS: [(&[Class], usize); 4] = [
    (&[Class::Gate], MOST_SWITCHES),
    (&[Class::Key], MOST_SWITCHES),
    (&[Class::Stepladder], MOST_STEPLADDERS),
    (&[Class::Socket, Class::Stepladder], MOST_SOCKETS),
];
/// Only so many warnings give a line of `[names]`.
const MOST_ADVISED: usize = 50;

pub(super) fn build(
    map: &Map,
    markers: &[Marker],
    grid: &Grid,
    warnings: &mut Vec<String>,
) -> Result<Vec<Thing>> {
    for (classes, most) in LIMITS {
        let count = markers.iter().filter(|marker| classes.contains(&marker.class)).count();
        let names = Vec::from_iter(classes.iter().map(|class| class.about().name)).join("s and ");
        ensure!(count <= most, "the map has {count} {names}s, past the limit of {most}");
    }
    let gates: Vec<&Marker> = markers.iter().filter(|marker| marker.class == Class::Gate).collect();
    let mut builder = Builder {
        map,
        grid,
        opened: vec![false; gates.len()],
        gates,
        counts: FxHashMap::default(),
        warnings,
    };
    let mut things = Vec::with_capacity(markers.len());
    for marker in markers {
        let Some(kind) = builder.kind(marker).with_context(|| marker.place())? else { continue };
        let mut thing = Thing { kind, rect: marker.rect, origin: marker.origin };
        // However tall a stepladder was drawn, it is lifted and planted at its foot.
        thing.rect =
            if thing.is_socket() { Rect::standing(thing.rect.feet(), TILE, TILE) } else { thing.rect_at(0) };
        things.push(thing);
    }
    for (gate, _) in builder.gates.iter().zip(&builder.opened).filter(|(_, opened)| !**opened) {
        let cure = "Point the \"opens\" property of a key or a lever at it";
        builder.warnings.push(format!("{} is a gate that nothing opens. {cure}", gate.place()));
    }
    let has = |class| markers.iter().find(|marker| marker.class == class);
    if let (Some(socket), None) = (has(Class::Socket), has(Class::Stepladder)) {
        builder.warn(socket, "is a socket, but the map has no stepladder to plant in it");
    }
    Ok(things)
}

struct Builder<'b> {
    map: &'b Map,
    grid: &'b Grid,
    gates: Vec<&'b Marker<'b, 'b>>,
    opened: Vec<bool>,
    /// How many of each class have been numbered.
    counts: FxHashMap<Class, usize>,
    warnings: &'b mut Vec<String>,
}

impl Builder<'_> {
    fn kind(&mut self, marker: &Marker) -> Result<Option<Kind>> {
        Ok(Some(match &marker.class.about().makes {
            Makes::Spawn => return Ok(None),
            Makes::Plain(kind) => kind.clone(),
            Makes::Sign => Kind::Sign(self.text(marker)),
            Makes::Gate => Kind::Gate { gate: self.count(Class::Gate) as u8 },
            Makes::Key => Kind::Key { key: self.count(Class::Key) as u8, gate: self.gate_of(marker) },
            Makes::Lever => Kind::Lever { gate: self.gate_of(marker) },
            Makes::Spider => Kind::Spider(Spider::new(self.path(marker, marker.rect.feet())?, self.grid)),
            Makes::Mover => Kind::Mover(self.mover(marker)?),
            Makes::Stepladder => Kind::Stepladder { height: self.height(marker)? },
            Makes::Tide => Kind::Tide { speed: self.speed(marker)? },
        }))
    }

    fn count(&mut self, class: Class) -> usize {
        let count = self.counts.entry(class).or_default();
        std::mem::replace(count, *count + 1)
    }

    fn warn(&mut self, marker: &Marker, fault: &str) {
        // Each line of advice looks through all the objects.
        let is_guess = marker.trust < Trust::Own && self.warnings.len() < MOST_ADVISED;
        let line = is_guess.then(|| marker.line(told::NOTHING, self.map));
        let other_cure =
            line.map(|line| format!(". If it is no {}, say so {line}", marker.class.about().name));
        self.warnings.push(format!("{} {fault}{}", marker.place(), other_cure.unwrap_or_default()));
    }

    /// An object's properties that hold `name`: its own, or else its tile's.
    fn properties_with<'p>(&'p self, marker: &'p Marker, name: &str) -> Option<&'p Properties> {
        let of_tile = self.map.tile_data(marker.item.gid);
        let own = marker.item.object.map(|object| &object.properties);
        own.into_iter().chain(of_tile.map(|tile| &tile.properties)).find(|all| property(all, name).is_some())
    }

    fn value<'p>(&'p self, marker: &'p Marker, name: &str) -> Option<&'p Value> {
        property(self.properties_with(marker, name)?, name)
    }

    fn text(&self, marker: &Marker) -> String {
        match (self.value(marker, TEXT.name), marker.item.object.map(|object| &object.shape)) {
            (Some(Value::Text(text)), _) | (None, Some(Shape::Text(text))) => text.clone(),
            (value, _) => value.and_then(as_number).map_or_else(String::new, |number| number.to_string()),
        }
    }

    fn amount(&self, marker: &Marker, ClassProperty { name, .. }: &ClassProperty) -> Result<Option<f64>> {
        let amount =
            self.properties_with(marker, name).map_or(Ok(None), |properties| number(properties, name));
        if marker.trust != Trust::Own || marker.item.claims.is_told {
            return Ok(amount.ok().flatten().filter(|&amount| amount > 0.0 && amount <= MOST_IF_FOREIGN));
        }
        let Some(amount) = amount? else { return Ok(None) };
        ensure!(
            amount > 0.0 && amount <= MOST,
            "\"{name}\" is {amount}, but must be above 0 and at most {MOST}"
        );
        Ok(Some(amount))
    }

    fn gate_of(&mut self, marker: &Marker) -> Option<u8> {
        let is_named = |gate: &Object, value: &Value| match value {
            Value::Object(id) => gate.id == *id,
            Value::Text(name) if same_name(name, &gate.name) => true,
            _ => as_number(value) == Some(gate.id.into()),
        };
        let is_set =
            |value: &&Value| !matches!(value, Value::Object(0)) && **value != Value::Text(String::new());
        let value = self.value(marker, OPENS.name).filter(is_set);
        let names =
            |gate: &&Marker| gate.item.object.zip(value).is_some_and(|(gate, value)| is_named(gate, value));
        let Some(gate) = self.gates.iter().position(names) else {
            let fault = if value.is_some() { "opens something that is not a gate" } else { "opens nothing" };
            self.warn(marker, &format!("{fault}. Point its \"opens\" property at a gate"));
            return None;
        };
        self.opened[gate] = true;
        Some(gate as u8)
    }

    /// A ladder's own height, or else that of its box if it was drawn upright.
    fn height(&self, marker: &Marker) -> Result<Fixed> {
        let is_upright = |object: &Object| object.height > object.width && !is_path(object);
        let drawn = marker.item.object.is_some_and(is_upright).then(|| marker.rect.height());
        Ok(self.amount(marker, &HEIGHT)?.map(fixed).or(drawn).unwrap_or(fixed(DEFAULT_HEIGHT)))
    }

    fn mover(&mut self, marker: &Marker) -> Result<Mover> {
        let (own, layer) = (&marker.item.claims, &marker.layer.claims);
        // A platform may lie on a layer that is named for its ladders.
        let of_layer = if layer.has_own_role() { layer.yes } else { layer.yes - Roles::LADDER };
        let claimed = (own.yes | of_layer) - own.no - layer.no;
        let shape = [Roles::LADDER, Roles::ONE_WAY].into_iter().find(|&role| claimed.contains(role));
        let is_ladder = shape == Some(Roles::LADDER);
        let drawn = marker.item.object.filter(|object| object.width > 0.0 && !is_path(object));
        let usual_width = if is_ladder { LADDER_WIDTH } else { DEFAULT_WIDTH };
        let usual_width = drawn.map_or(usual_width, |_| tiles(marker.rect.width()));
        let width = fixed(self.amount(marker, &WIDTH)?.unwrap_or(usual_width));
        let height = if is_ladder { self.height(marker)? } else { Mover::THICKNESS };

        let mut material =
            own.surfaces.within(layer.surfaces).on(shape.unwrap_or(Roles::SOLID), marker.item.gid);
        // The other surfaces belong to cells.
        for row in (material.roles & Roles::SURFACES).rows().filter(|row| row.grip == 1.0 && !row.has_speed())
        {
            material.roles -= row.role;
            self.warn(marker, &format!("moves, so its {:?} is ignored", row.name));
        }
        let path = self.path(marker, Point::new(marker.rect.centre().x, marker.rect.top))?;
        Ok(Mover { path, width, height, material })
    }

    fn speed(&self, marker: &Marker) -> Result<Fixed> {
        Ok(per_tick(self.amount(marker, &SPEED)?.unwrap_or(DEFAULT_SPEED)))
    }

    fn path(&mut self, marker: &Marker, at_rest: Point) -> Result<Path> {
        let speed = self.speed(marker)?;
        let drawn = marker.item.object.filter(|object| is_path(object));
        let outline = drawn.map(|object| Outline::of_object(self.map, object, marker.layer.offset));
        let Some(Outline { corners, closed }) = outline.filter(|outline| outline.corners.len() > 1) else {
            self.warn(marker, "has no path, so it stands still. Draw it as a polyline or a polygon");
            return Ok(Path::new(vec![at_rest], false, speed));
        };
        Ok(Path::new(corners, closed, speed))
    }
}
