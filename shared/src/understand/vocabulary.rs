//! The one table of words to meanings: our own names, and what other games call the same things.
//!
//! A material or a class brings its name and its `words` from its own row. The entries here are for words that
//! must win over others, lose to them, or count only in some places.

use std::sync::LazyLock;

use crate::level::{CLASSES, Class, MATERIALS, Roles};

bitflags::bitflags! {
    /// Where in a map a word has its meaning.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Places: u8 {
        /// The name of a property, on anything.
        const PROPERTY = 1;
        /// The class of a tile.
        const TILE = 2;
        /// The class or name of an object.
        const OBJECT = 4;
        const TILE_LAYER = 8;
        const OBJECT_LAYER = 16;
        const GROUP = 32;
    }
}

/// Layers that are only there to be looked at. The front is the likelier to be the level after all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scenery {
    Front,
    Back,
}

/// What a word says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Role(Roles),
    /// It is heard beside the name's other meaning, and is an unknown word to that.
    Surface(Roles),
    Class(Class),
    Scenery(Scenery),
    /// The opposite of solid.
    Passable,
    /// The name is about something that we do not play, whatever its other words: `EnemySpawn`.
    Unrelated,
    /// Reverses the next word: `noCollide`.
    Not,
    /// Narrows a solid word to one side: `collidesUp`. The top is 0.
    Side(usize),
    /// The property's value is a class: `TileType`.
    Kind,
    /// Adds nothing: `isSolid`, `CoinEntity`.
    Filler,
    /// The property's value may list roles: `flags`.
    Traits,
    /// Whom a spawn is for, wherever the word stands.
    For(Subject),
}

impl Meaning {
    /// Whether a word may stand beside that of a surface.
    pub fn suits_ground(self) -> bool {
        matches!(
            self,
            Meaning::Role(_) | Meaning::Surface(_) | Meaning::Filler | Meaning::Not | Meaning::Traits
        )
    }
}

/// Whom a spawn is for. The hero wins in a name that has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    SomethingElse,
    Hero,
}

/// How far a name is to be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    /// `Start` and `End`, which may as well be the ends of a path.
    Faint,
    /// A hint, which gives way to anything that speaks plainly.
    Weak,
    /// A plain word among unknown ones: `BatSpawn`.
    Loose,
    Plain,
    /// Exactly one of our own names.
    Own,
}

/// Words with one meaning.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub meaning: Meaning,
    pub places: Places,
    pub trust: Trust,
    /// Whether the words are so common that they count only in a name with no unknown word.
    pub alone: bool,
    /// In lower case, each with its spaces left out. Plurals are implied.
    pub words: &'static str,
}

const fn plain(meaning: Meaning, places: Places, words: &'static str) -> Entry {
    Entry { meaning, places, trust: Trust::Plain, alone: false, words }
}

const fn weak(meaning: Meaning, places: Places, words: &'static str) -> Entry {
    Entry { trust: Trust::Weak, ..plain(meaning, places, words) }
}

const fn faint(meaning: Meaning, places: Places, words: &'static str) -> Entry {
    Entry { trust: Trust::Faint, ..plain(meaning, places, words) }.alone()
}

impl Entry {
    const fn alone(self) -> Entry {
        Entry { alone: true, ..self }
    }
}

const ANY: Places = Places::all();
const PROPERTY: Places = Places::PROPERTY;
const LAYER: Places = Places::TILE_LAYER.union(Places::OBJECT_LAYER).union(Places::GROUP);
const NAME: Places = ANY.difference(PROPERTY);
/// One tile or one object, by a property or a class.
const ITEM: Places = ANY.difference(LAYER);
const CLASS: Places = Places::TILE.union(Places::OBJECT);
const OBJECTS: Places = Places::OBJECT.union(Places::OBJECT_LAYER);
const MARKER: Places = ITEM.union(Places::OBJECT_LAYER);
const UNGROUPED: Places = ANY.difference(Places::GROUP);

const SOLID: Meaning = Meaning::Role(Roles::SOLID);
const ONE_WAY: Meaning = Meaning::Role(Roles::ONE_WAY);
const LADDER: Meaning = Meaning::Role(Roles::LADDER);
const HAZARD: Meaning = Meaning::Role(Roles::HAZARD);

const fn is(class: Class) -> Meaning {
    Meaning::Class(class)
}

/// Where a name holds several of these words, the first row wins: a `LadderSign` is a sign.
pub(super) static VOCABULARY: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut all = BEFORE_THE_TABLES.to_vec();
    let mut add = |name: String, of_name: Entry, of_words: Entry| {
        let name = name.to_lowercase();
        let lists_it = |entry: &Entry| {
            entry.meaning == of_name.meaning && entry.words.split(' ').any(|word| word == name)
        };
        if !BEFORE_THE_TABLES.iter().chain(AFTER_THE_TABLES).any(lists_it) {
            all.push(Entry { words: name.leak(), ..of_name });
        }
        all.push(of_words);
    };
    for about in &CLASSES {
        let [by_name, by_word] =
            if about.can_be_tile { [CLASS.union(OBJECTS), UNGROUPED] } else { [OBJECTS; 2] };
        let meaning = is(about.class);
        add(about.name.to_owned(), plain(meaning, by_name, "").alone(), plain(meaning, by_word, about.words));
    }
    for row in MATERIALS {
        let entry = match row.surface_of {
            Some(_) => plain(Meaning::Surface(row.role), Places::empty(), row.words),
            None => plain(Meaning::Role(row.role), ANY, row.words),
        };
        add(row.class_name(), entry, entry);
    }
    [&all, AFTER_THE_TABLES].concat()
});

#[rustfmt::skip]
const BEFORE_THE_TABLES: &[Entry] = &[
    plain(Meaning::Unrelated, ANY, "wallclimb walljump wallslide wallgrab climbwall"),
    plain(is(Class::Spider), OBJECTS, "spider"),
    plain(Meaning::Unrelated, ANY, "enemy enemies npc monster mob boss ai bullet projectile camera \
        instr instruction particle sound music light waypoint patrol destination"),
    plain(is(Class::Sign), OBJECTS, "sign signpost infotext"),
    plain(Meaning::Unrelated, CLASS, "sign text label"),
    plain(is(Class::Key), OBJECTS, "key"),
    plain(is(Class::Lever), OBJECTS, "lever"),
    plain(is(Class::Lever), OBJECTS, "switch").alone(),
    plain(is(Class::Checkpoint), UNGROUPED, "checkpoint savepoint respawn"),
    plain(is(Class::Coin), UNGROUPED, "coin gem diamond jewel collectable collectible pickup"),
    plain(is(Class::Coin), CLASS, "star fruit cherry cherries treasure").alone(),
    plain(is(Class::Exit), UNGROUPED, "exit exitgate goal finish finishline levelcomplete levelend endlevel \
        endoflevel nextlevel endflag flagpole victory goalpost stageend endstage stageclear nextstage nextmap \
        playerend endgame gameend changelevel levelchange wincondition ziel sortie salida saida ausgang"),
    plain(is(Class::Gate), OBJECTS, "gate"),
];

#[rustfmt::skip]
const AFTER_THE_TABLES: &[Entry] = &[
    plain(is(Class::Mover), OBJECTS, "mover movingplatform elevator"),
    plain(Meaning::Unrelated, Places::OBJECT, "path route"),

    plain(LADDER, ANY, "canclimb ladder stepladder climbable escalera escada echelle leiter"),
    plain(LADDER, ANY, "climb climbing vine rope").alone(),
    plain(HAZARD, ANY, "hazard hazardous spike lethal deadly damage damaging lava acid kill killer killzone \
        death deathzone deadzone danger dangerous harmful hurt donttouch donottouch thorn sawblade"),
    plain(HAZARD, ANY, "fire bomb trap saw poison").alone(),
    plain(ONE_WAY, ANY, "oneway onesided jumpthrough jumpthru dropthrough passthrough semisolid"),
    plain(SOLID, ANY, "collide collision collider collidable collideable colliding solid geometry impassable \
        blocking blocked blocker colision colisione colisao kollision"),
    plain(SOLID, PROPERTY, "bodytype"),
    plain(Meaning::Passable, PROPERTY, "passable sensor"),
    plain(ONE_WAY, ITEM, "platform movingplatform"),
    weak(SOLID, ITEM, "slope ramp"),
    weak(SOLID, ITEM, "ground wall floor block brick terrain obstacle").alone(),

    plain(is(Class::Spawn), MARKER, "spawn spawnpoint hero player playerstart startpoint startposition startpos \
        levelstart stagestart startline protagonist jugador jogador joueur spieler"),
    plain(is(Class::Car), Places::OBJECT, "car spidercar").alone(),
    plain(is(Class::Room), OBJECTS, "room").alone(),
    weak(is(Class::Spawn), MARKER, "entrance entry spawner character").alone(),
    faint(is(Class::Spawn), MARKER, "start starting begin beginning inicio depart"),
    weak(is(Class::Exit), UNGROUPED, "door portal"),
    weak(is(Class::Exit), OBJECTS, "flag win winning trophy").alone(),
    faint(is(Class::Exit), OBJECTS, "end ending"),

    plain(Meaning::Scenery(Scenery::Back), NAME, "background backdrop back bg behind parallax sky deco decor \
        decoration decorative decal scenery detail overlay shadow"),
    plain(Meaning::Scenery(Scenery::Front), LAYER, "foreground frontground fg front"),
    weak(SOLID, LAYER, "platform ground terrain wall floor block slope plataforma suelo boden"),
    weak(SOLID, Places::TILE_LAYER, "main world level land stage midground middleground obstacle").alone(),
    plain(Meaning::Unrelated, Places::TILE_LAYER, "water cloud"),

    plain(Meaning::Not, ANY, "no non not fake"),
    plain(Meaning::Side(0), PROPERTY, "up top"),
    plain(Meaning::Side(1), PROPERTY, "down bottom"),
    plain(Meaning::Side(2), PROPERTY, "left"),
    plain(Meaning::Side(3), PROPERTY, "right"),
    plain(Meaning::Kind, PROPERTY, "type class kind role tag name"),
    plain(Meaning::Filler, ANY, "is can has the my tile layer object entity item point position pos marker zone \
        area trigger box rect shape main basic static level map game top location spot here"),
    plain(Meaning::Traits, PROPERTY, "flag trait attribute feature property properties behavior behaviour physics \
        material surface category"),

    plain(Meaning::For(Subject::Hero), Places::empty(), "player hero protagonist avatar jugador jogador joueur \
        spieler playerstart start startpoint startposition startpos levelstart stagestart startline starting begin \
        beginning entrance entry main default initial first from before after by near at room"),
    plain(Meaning::For(Subject::SomethingElse), Places::empty(), "item loot potion powerup bonus health heart ammo \
        weapon gun sword chest crate barrel food fruit coin gem pickup collectable collectible key ball meteor \
        asteroid bullet projectile particle enemy enemies npc monster mob boss bot zombie goblin skeleton slime \
        bat rat ghost orc spider"),
];
