//! What one tile, object or layer says about itself, through its names and properties.

use super::names::{is_role_property, read};
use super::rules::{Effect, Source};
use super::surfaces::Surfaces;
use super::vocabulary::{Meaning, Places, Scenery, Trust};
use crate::level::{Class, Roles};
use crate::map::{Content, Layer, Map, Object, Shape, Tileset};

#[derive(Clone, Debug, Default)]
pub(super) struct Claims<'a> {
    pub yes: Roles,
    pub no: Roles,
    /// Roles that a weak name suggests.
    pub hinted: Roles,
    pub surfaces: Surfaces,
    pub class: Option<(Class, Trust)>,
    pub scenery: Option<Scenery>,
    /// It is something that we do not play, such as another game's enemy.
    pub unrelated: bool,
    /// It is what the game's `[names]` says, and no guess.
    pub is_told: bool,
    pub sources: Vec<Source<'a>>,
}

/// The kind of thing whose names are being read, with what a report calls its class and its properties.
#[derive(Clone, Copy)]
pub(super) struct Holder {
    pub place: Places,
    pub class: &'static str,
    pub property: &'static str,
}

impl Holder {
    /// Whether it is one tile or one object.
    pub fn is_single(self) -> bool {
        (Places::TILE | Places::OBJECT).contains(self.place) && self.property != TILESET.property
    }
}

const TILE: Holder = Holder { place: Places::TILE, class: "tile class", property: "tile property" };
const TILESET: Holder = Holder { property: "tileset property", ..TILE };
const TILE_SHAPE: Holder = Holder { class: "tile shape class", property: "tile shape property", ..TILE };
const OBJECT: Holder = Holder { place: Places::OBJECT, class: "object class", property: "object property" };

impl<'a> Claims<'a> {
    pub fn of_tile(tileset: &'a Tileset, id: u32) -> Claims<'a> {
        let mut claims = Claims::default();
        if let Some(tile) = tileset.tiles.get(&id) {
            claims.hear_name(&tile.class, TILE.place, TILE.class);
            claims.hear_properties(&tile.properties, TILE);
            for shape in &tile.shapes {
                let mut of_shape = Claims::default();
                of_shape.hear_name(&shape.class, TILE.place, TILE_SHAPE.class);
                of_shape.hear_properties(&shape.properties, TILE_SHAPE);
                claims.inherit(&of_shape);
            }
        }
        let mut of_tileset = Claims::default();
        of_tileset.hear_properties(&tileset.properties, TILESET);
        claims.inherit(&Claims { class: None, ..of_tileset });
        claims
    }

    /// An object is known by its class, else by its tile's, else by its name.
    pub fn of_object(map: &'a Map, object: &'a Object) -> Claims<'a> {
        let tile = match object.shape {
            Shape::Tile(gid) => map.tile(gid),
            _ => None,
        };
        let tile_class = tile.and_then(|(tileset, id)| tileset.tiles.get(&id)).map_or("", |tile| &tile.class);
        let mut claims = Claims::default();
        for (name, from) in
            [(&*object.class, OBJECT.class), (tile_class, TILE.class), (&object.name, "object name")]
        {
            if claims.is_silent() {
                let surfaces = claims.surfaces;
                claims.hear_name(name, OBJECT.place, from);
                // A tile's surfaces are inherited below, where its properties count too.
                claims.surfaces = if from == TILE.class { surfaces } else { claims.surfaces };
            }
        }
        claims.hear_properties(&object.properties, OBJECT);
        if let Some((tileset, id)) = tile {
            let of_tile = Claims::of_tile(tileset, id);
            let class = of_tile.class.filter(|_| claims.is_silent());
            claims.inherit(&Claims { class, ..of_tile });
        }
        claims
    }

    pub fn of_layer(layer: &'a Layer) -> Claims<'a> {
        let (place, name, class, property) = match layer.content {
            Content::Group(_) => (Places::GROUP, "group name", "group class", "group property"),
            Content::Tiles(_) => (Places::TILE_LAYER, "layer name", "layer class", "layer property"),
            _ => (Places::OBJECT_LAYER, "layer name", "layer class", "layer property"),
        };
        let mut claims = Claims::default();
        claims.hear_name(&layer.class, place, class);
        claims.hear_name(&layer.name, place, name);
        claims.hear_properties(&layer.properties, Holder { place, class, property });
        // What scrolls at another speed is not where it seems to be.
        if layer.parallax != [1.0, 1.0] {
            claims.scenery = Some(Scenery::Back);
        }
        claims
    }

    /// Whether it gives neither a role nor a class, and does not rule them out as a whole.
    pub fn is_silent(&self) -> bool {
        (self.yes | self.hinted).is_empty() && self.class.is_none() && !self.unrelated
    }

    pub fn says_whether_solid(&self) -> bool {
        (self.yes | self.no).contains(Roles::SOLID)
    }

    /// Whether an object asks to block by a name of its own, and not only through its tile.
    pub fn speaks_as_object(&self) -> bool {
        let blocks = |effect| matches!(effect, Effect::Role(Roles::SOLID | Roles::ONE_WAY));
        self.sources.iter().any(|source| source.from.starts_with("object") && blocks(source.effect))
    }

    /// Whether it has a role by one of our own names for it, or by the game's word.
    pub fn has_own_role(&self) -> bool {
        self.is_told && !self.yes.is_empty()
            || self
                .sources
                .iter()
                .any(|source| matches!(source.effect, Effect::Role(_)) && is_role_property(source.name))
    }

    pub fn inherit(&mut self, other: &Claims<'a>) {
        self.yes |= other.yes;
        self.no |= other.no;
        self.hinted |= other.hinted;
        self.surfaces = self.surfaces.within(other.surfaces);
        self.class = self.class.or(other.class);
        self.scenery = self.scenery.max(other.scenery);
        for source in &other.sources {
            if !self.sources.contains(source) {
                self.sources.push(*source);
            }
        }
    }

    pub fn hear_name(&mut self, name: &'a str, place: Places, from: &'static str) {
        if name.is_empty() {
            return;
        }
        let reading = read(name, place);
        // Many games name a layer for a surface that is only a picture.
        if !from.ends_with("name") {
            self.hear_surface_class(name, &reading, from);
        }
        if reading.scenery.is_some() {
            self.scenery = self.scenery.max(reading.scenery);
            self.sources.push(Source { from, name, effect: Effect::Scenery });
        }
        match reading.meaning {
            Some((Meaning::Unrelated, _)) => self.unrelated = true,
            Some((Meaning::Role(role), _)) if reading.negated => self.deny(role, name, from),
            // `Ground Decoration` is no ground, and `Background Stars` are not for taking.
            Some((meaning, trust))
                if reading.scenery == Some(Scenery::Back)
                    && (trust <= Trust::Weak
                        || matches!(meaning, Meaning::Class(_) | Meaning::Role(Roles::HAZARD))) => {}
            Some((meaning, trust)) if !reading.negated => self.grant(meaning, trust, name, from),
            _ => {}
        }
    }

    pub fn grant(&mut self, meaning: Meaning, trust: Trust, name: &'a str, from: &'static str) {
        let effect = match meaning {
            Meaning::Role(role) => {
                *(if trust <= Trust::Weak { &mut self.hinted } else { &mut self.yes }) |= role;
                Effect::Role(role)
            }
            Meaning::Class(class) if self.class.is_none() => {
                self.class = Some((class, trust));
                Effect::Class(class)
            }
            _ => return,
        };
        self.sources.push(Source { from, name, effect });
    }

    pub fn deny(&mut self, role: Roles, name: &'a str, from: &'static str) {
        self.no |= role;
        self.sources.push(Source { from, name, effect: Effect::Denial(role) });
    }

    /// Takes back what one name said.
    pub fn withdraw(&mut self, source: Source) {
        self.sources.retain(|other| {
            (other.from, other.name, other.effect) != (source.from, source.name, source.effect)
        });
        if let Effect::Role(role) = source.effect
            && !self.sources.iter().any(|other| other.effect == source.effect)
        {
            self.yes -= role;
        }
    }
}
