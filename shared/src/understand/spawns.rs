//! Chooses the hero's spawn from all that are called one. Enemies and potions have spawns too.

use std::cmp::Reverse;

use super::markers::Marker;
use super::names::read;
use super::rules::Effect;
use super::start::{self, Start};
use super::values::{choices, is_one_of};
use super::vocabulary::{Places, Subject, Trust};
use crate::geometry::{Point, TILE};
use crate::level::{Class, Level};
use crate::map::Map;

/// No more of a map's equal spawns than this are tried for one that he survives.
const MOST_TRIED: usize = 8;
/// Spawns this near each other are the parts of one.
const SAME_PLACE: i64 = 2 * TILE;
/// Properties whose value says what a spawn brings.
const BRINGS: &str = "entity entitytype spawn spawns spawntype type kind prefab who what actor character";

/// Whose spawn it is, by its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    SomethingElse,
    /// It has a name that we do not know: `Zorg`.
    Unknown,
    Unnamed,
    Hero,
}

struct Candidate<'s, 'a> {
    marker: Marker<'s, 'a>,
    owner: Owner,
    /// The greatest is the likeliest to be the hero's.
    rank: (bool, bool, Trust),
}

/// A map's spawns, the likeliest first.
pub(super) struct Spawns<'s, 'a> {
    candidates: Vec<Candidate<'s, 'a>>,
    /// One of our own class that is named for something else.
    passed_over: Option<Marker<'s, 'a>>,
}

impl<'s, 'a> Spawns<'s, 'a> {
    /// Takes the spawns out of `markers`.
    pub fn take_from(markers: &mut Vec<Marker<'s, 'a>>) -> Spawns<'s, 'a> {
        let all = markers.extract_if(.., |it| it.class == Class::Spawn).map(|it| (owner_of(&it), it));
        let (others, likely): (Vec<_>, Vec<_>) = all.partition(|(owner, _)| *owner == Owner::SomethingElse);
        // Beside a `Player`, many nameless spawns are the enemies'.
        let is_crowded = likely.iter().filter(|(owner, _)| *owner == Owner::Unnamed).count() > 1;
        let candidate = |(owner, marker): (Owner, Marker<'s, 'a>)| {
            let stands_out = is_crowded && owner == Owner::Hero && marker.trust > Trust::Weak;
            Candidate { rank: (owner > Owner::Unknown, stands_out, marker.trust), owner, marker }
        };
        let mut candidates: Vec<Candidate> = likely.into_iter().map(candidate).collect();
        candidates.sort_by_key(|it| (Reverse(it.rank), is_a_later_player(&it.marker)));
        let passed_over = others.into_iter().map(|(_, it)| it).find(|it| it.trust == Trust::Own);
        Spawns { candidates, passed_over }
    }

    /// The feet of the likeliest.
    pub fn likeliest(&self) -> Option<Point> {
        self.candidates.first().map(|it| it.marker.rect.feet())
    }

    /// Sets the level's start. Returns how it was chosen, and the marker that gave it.
    pub fn place_hero(
        &self,
        map: &Map,
        level: &mut Level,
        warnings: &mut Vec<String>,
    ) -> (Start, Option<&Marker<'s, 'a>>) {
        let chosen = self.first_survived(map, level, warnings);
        let (feet, how) = start::choose(level, chosen.map(|it| it.marker.rect.feet()));
        level.spawn = feet;
        level.spawn_picture = chosen.filter(|it| it.marker.shows_the_hero()).map(|it| it.marker.origin);
        warnings.extend(self.doubt(map, chosen));
        if let Some(cause) = start::death_at(level, feet) {
            let [x, y] = feet.to_tiles().map(|tiles| (tiles * 100.0).round() / 100.0);
            warnings.push(format!(
                "the hero starts at {x}, {y}, and dies with no key pressed ({}). Put a \"spawn\" on safe ground",
                cause.name()
            ));
        }
        (how, chosen.map(|it| &it.marker))
    }

    /// A spawn that is plainly the hero's is kept even if it kills him, and a guess is not.
    fn first_survived(
        &self,
        map: &Map,
        level: &Level,
        warnings: &mut Vec<String>,
    ) -> Option<&Candidate<'s, 'a>> {
        let best = self.candidates.first()?;
        let is_plain = best.owner > Owner::Unknown && best.marker.trust > Trust::Weak;
        if best.marker.trust == Trust::Own && (is_plain || self.candidates.len() == 1) {
            return Some(best);
        }
        let mut tried =
            self.candidates.iter().take(MOST_TRIED).filter(|it| !is_plain || it.rank == best.rank);
        let survives = |it: &&Candidate| {
            start::death_at(level, start::choose(level, Some(it.marker.rect.feet())).0).is_none()
        };
        let chosen = tried.find(survives).or(is_plain.then_some(best));
        if chosen.is_none() {
            warnings.push(format!(
                "{} is not taken as the start, as he would die there. {}",
                best.marker.place(),
                cure(map, &best.marker)
            ));
        }
        chosen
    }

    /// A warning, if the choice could as well have gone another way.
    fn doubt(&self, map: &Map, chosen: Option<&Candidate>) -> Option<String> {
        let Some(Candidate { marker, owner, rank }) = chosen else {
            let marker = self.passed_over.as_ref()?;
            let (place, cure) = (marker.place(), cure(map, marker));
            return Some(format!(
                "{place} is named for something else, so the hero does not start there. {cure}"
            ));
        };
        let is_rival = |it: &&Candidate| {
            let is_apart = (it.marker.rect.feet() - marker.rect.feet()).length() > SAME_PLACE;
            (it.rank >= *rank || it.marker.trust == Trust::Own && marker.trust < Trust::Own)
                && it.marker.origin != marker.origin
                && (is_apart || it.marker.trust == Trust::Own)
        };
        match self.candidates.iter().find(is_rival) {
            Some(rival) => Some(format!(
                "{} is a second spawn. The hero starts at {}. Remove one, or list only his {}",
                rival.marker.place(),
                marker.place(),
                marker.line("spawn", map)
            )),
            None => (*owner == Owner::Unknown).then(|| {
                format!(
                    "the hero starts at {}, which may be for something else. {}",
                    marker.place(),
                    cure(map, marker)
                )
            }),
        }
    }
}

fn cure(map: &Map, marker: &Marker) -> String {
    let line = marker.line("spawn", map);
    format!(
        "Mark the hero's start with a point of the class \"spawn\" and the name \"player\", or list it {line}"
    )
}

fn owner_of(marker: &Marker) -> Owner {
    if marker.item.claims.is_told {
        return Owner::Hero;
    }
    let sources = marker.item.claims.sources.iter().chain(&marker.layer.claims.sources);
    let source = sources.filter(|it| it.effect == Effect::Class(Class::Spawn)).map(|it| it.name).next();
    let object = marker.item.object;
    let properties = object.into_iter().flat_map(|object| &object.properties);
    let brought =
        properties.filter(|(name, _)| is_one_of(name, BRINGS)).flat_map(|(_, value)| choices(value));
    let names: Vec<&str> = source.into_iter().chain(object.map(|it| &*it.name)).chain(brought).collect();
    let readings: Vec<_> = names.iter().map(|name| read(name, Places::OBJECT)).collect();
    let of_class = object.and_then(|object| read(&object.class, Places::OBJECT).subject);
    match readings.iter().map(|it| it.subject).fold(of_class, Option::max) {
        Some(Subject::Hero) => Owner::Hero,
        Some(Subject::SomethingElse) => Owner::SomethingElse,
        // What is left of the weak words is `Spawner` and `Character`.
        None if marker.trust == Trust::Weak || marker.layer.claims.unrelated => Owner::Unknown,
        None if readings.iter().any(|it| it.has_unknown_words) => Owner::Unknown,
        None => Owner::Unnamed,
    }
}

/// Whether it is another game's `Player 2`.
fn is_a_later_player(marker: &Marker) -> bool {
    let is_numbered = |name: &String| name.ends_with(['2', '3', '4']);
    marker.trust < Trust::Own
        && marker.item.object.is_some_and(|it| is_numbered(&it.name) || is_numbered(&it.class))
}
