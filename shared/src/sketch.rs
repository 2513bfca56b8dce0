//! Levels drawn as text, for tests and examples.
//!
//! A material or a class is drawn as its letter in [`MATERIALS`] or [`CLASSES`], and there are some [`OTHER_SYMBOLS`].
//! Rows are separated by white space. Every key and lever opens every `G`.

use crate::geometry::{Fixed, Point, Rect, TILE, fixed, per_tick};
use crate::level::classes::DEFAULT_HEIGHT;
use crate::level::{
    CLASSES, Grid, Kind, Level, MATERIALS, Makes, Material, Mover, Origin, Path, Piece, Roles, Spider, Takes,
    Thing,
};
use crate::map::Area;
use crate::tuning::Tuning;

/// What a sketch can show besides the materials and the classes.
pub const OTHER_SYMBOLS: [(char, &str); 12] = [
    ('.', "empty"),
    ('/', "slope up"),
    ('\\', "slope down"),
    ('_', "half block"),
    ('!', "solid hazard"),
    ('=', "ladder through a one-way"),
    ('X', "ladder behind a solid"),
    ('s', "spawn on a ladder"),
    (':', "crumbling ladder"),
    ('<', "conveyor to the left"),
    ('v', "conveyor ladder"),
    ('W', "ladder under water"),
];

/// The level that a sketch shows. See [`Sketch::new`].
pub fn level(text: &str) -> Level {
    Sketch::new(text).level()
}

/// A sketch to which paths, rooms and tuning can be added. Coordinates are in tiles.
#[derive(Clone, Debug)]
pub struct Sketch {
    grid: Grid,
    things: Vec<Thing>,
    spawn: Point,
    tuning: Tuning,
}

impl Sketch {
    /// Reads a sketch.
    ///
    /// # Panics
    /// On a character that is not in the [legend](self), since a sketch is part of a program.
    pub fn new(text: &str) -> Sketch {
        let rows: Vec<&str> = text.split_whitespace().collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let grid = Grid::new(Area { x: 0, y: 0, width: width as u32, height: rows.len() as u32 });
        let mut sketch = Sketch { grid, things: Vec::new(), spawn: Point::ZERO, tuning: Tuning::default() };
        for (y, row) in (0..).zip(rows) {
            (0..).zip(row.chars()).for_each(|(x, symbol)| sketch.draw(x, y, symbol));
        }
        sketch
    }

    fn draw(&mut self, x: i32, y: i32, symbol: char) {
        let cell = Rect::of_cell(x.into(), y.into());
        let keys = || self.things.iter().filter(|thing| matches!(thing.kind, Kind::Key { .. })).count() as u8;
        let kind = match CLASSES.iter().find(|class| class.letter == Some(symbol)).map(|class| &class.makes) {
            Some(Makes::Plain(kind)) => kind.clone(),
            Some(Makes::Gate) => Kind::Gate { gate: 0 },
            Some(Makes::Key) => Kind::Key { key: keys(), gate: Some(0) },
            Some(Makes::Lever) => Kind::Lever { gate: Some(0) },
            Some(Makes::Stepladder) => Kind::Stepladder { height: fixed(DEFAULT_HEIGHT) },
            Some(Makes::Spawn) => return self.spawn = cell.feet(),
            Some(Makes::Sign | Makes::Mover | Makes::Spider | Makes::Tide) | None => {
                if symbol == 's' {
                    self.spawn = cell.feet();
                }
                return ground(symbol, cell)
                    .into_iter()
                    .for_each(|piece| self.grid.add_with_speed(piece, speed_of(piece.roles, symbol)));
            }
        };
        self.things.push(Thing { kind, rect: cell, origin: Origin::Cell { layer: 0, x, y } });
    }

    fn with(mut self, kind: Kind, rect: Rect) -> Sketch {
        self.things.push(Thing { kind, rect, origin: Origin::Shape(self.things.len() as u32) });
        self
    }

    /// Moves the spawn off the grid.
    pub fn spawn(self, x: f64, y: f64) -> Sketch {
        Sketch { spawn: Point::from_tiles(x, y), ..self }
    }

    /// Adds a mover 3 tiles wide, whose top centre goes to and fro along `points`.
    pub fn mover(self, points: &[[f64; 2]], speed: f64, one_way: bool) -> Sketch {
        let roles = if one_way { Roles::ONE_WAY } else { Roles::SOLID };
        self.moving(path(points, speed), [3 * TILE, Mover::THICKNESS], roles)
    }

    /// Adds a ladder 4 tiles high, whose top centre goes to and fro along `points`.
    pub fn moving_ladder(self, points: &[[f64; 2]], speed: f64) -> Sketch {
        self.moving(path(points, speed), [TILE, fixed(DEFAULT_HEIGHT)], Roles::LADDER)
    }

    fn moving(self, path: Path, [width, height]: [Fixed; 2], roles: Roles) -> Sketch {
        let mover = Mover { path, width, height, material: Material { roles, speed: 0 } };
        let rect = mover.rect(0);
        self.with(Kind::Mover(mover), rect)
    }

    /// Adds a spider whose feet go to and fro along `points`.
    pub fn spider(self, points: &[[f64; 2]], speed: f64) -> Sketch {
        let spider = Spider::new(path(points, speed), &self.grid);
        let rect = spider.rect(0);
        self.with(Kind::Spider(spider), rect)
    }

    /// Adds a room from its left, top, right and bottom.
    pub fn room(self, edges: [f64; 4]) -> Sketch {
        let [left, top, right, bottom] = edges.map(fixed);
        self.with(Kind::Room, Rect::new(left, top, right, bottom))
    }

    /// Adds a tide from its left, top, right and bottom, which rises so many tiles a second.
    pub fn tide(self, edges: [f64; 4], speed: f64) -> Sketch {
        let [left, top, right, bottom] = edges.map(fixed);
        self.with(Kind::Tide { speed: per_tick(speed) }, Rect::new(left, top, right, bottom))
    }

    /// Adds a checkpoint of any size, from its left, top, right and bottom.
    pub fn checkpoint(self, edges: [f64; 4]) -> Sketch {
        let [left, top, right, bottom] = edges.map(fixed);
        self.with(Kind::Checkpoint, Rect::new(left, top, right, bottom))
    }

    /// Sets a tuning property, such as `jumpHeight`.
    ///
    /// # Panics
    /// If there is no such property, or the value is out of its range.
    pub fn tuned(mut self, name: &str, value: f64) -> Sketch {
        self.tuning.set(name, value).expect("a tuning property, with a value in its range");
        self
    }

    /// The finished level.
    pub fn level(self) -> Level {
        Level::new(self.grid, self.things, self.spawn, &self.tuning)
    }
}

fn ground(symbol: char, cell: Rect) -> Option<Piece> {
    let (rect, fall, roles) = match symbol {
        '.' => return None,
        's' => (cell, 0, Roles::LADDER),
        '!' => (cell, 0, Roles::HAZARD | Roles::SOLID),
        '=' => (cell, 0, Roles::LADDER | Roles::ONE_WAY),
        'X' => (cell, 0, Roles::LADDER | Roles::SOLID),
        ':' => (cell, 0, Roles::LADDER | Roles::CRUMBLES),
        'v' => (cell, 0, Roles::LADDER | Roles::CONVEYOR),
        '<' => (cell, 0, Roles::SOLID | Roles::CONVEYOR),
        'W' => (cell, 0, Roles::LADDER | Roles::WATER),
        '/' => (cell, -TILE, Roles::SOLID),
        '\\' => (cell, TILE, Roles::SOLID),
        '_' => (Rect { top: cell.centre().y, ..cell }, 0, Roles::SOLID),
        _ => match MATERIALS.iter().find(|row| row.letter == symbol) {
            Some(row) => (cell, 0, row.role | row.surface_of.unwrap_or_default()),
            None => panic!("'{symbol}' means nothing in a sketch"),
        },
    };
    Some(Piece { rect, fall, roles })
}

fn speed_of(roles: Roles, symbol: char) -> Fixed {
    let usual =
        roles.rows().find_map(|row| if let Takes::Speed(speed) = row.takes { Some(speed) } else { None });
    per_tick(usual.unwrap_or(0.0)) * if symbol == '<' { -1 } else { 1 }
}

fn path(points: &[[f64; 2]], speed: f64) -> Path {
    Path::new(points.iter().map(|&[x, y]| Point::from_tiles(x, y)).collect(), false, per_tick(speed))
}
