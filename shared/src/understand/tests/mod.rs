//! Small maps of 16-pixel tiles, written as TMX and read through the real loader.

mod guesses;
mod objects;
mod properties;
mod roles;
mod shapes;
mod surfaces;
mod told;

use std::path::Path;

use anyhow::Result;

use super::{Understanding, understand};
use crate::geometry::cell_of;
use crate::level::{Kind, Roles};
use crate::map::{self, Gid, Map, MemoryFiles};
use crate::{Run, Script};

const WIDTH: usize = 12;
const HEIGHT: usize = 8;

/// A map with no layers yet, whose tiles `a`, `b` and so on have these attributes and contents.
struct Draft(String);

fn draft(tiles: &[(&str, &str)]) -> Draft {
    let tiles = tiles
        .iter()
        .enumerate()
        .map(|(id, (class, inside))| format!(r#"<tile id="{id}" type="{class}">{inside}</tile>"#));
    Draft(format!(
        r#"<tileset firstgid="1" name="rocks" tilewidth="16" tileheight="16" tilecount="8" columns="8">
           <image source="rocks.png" width="128" height="16"/>{}</tileset>"#,
        tiles.collect::<String>()
    ))
}

/// A map with a solid floor in its last row.
fn floored() -> Draft {
    draft(&[("solid", "")]).layer("Floor", "aaaaaaaaaaaa")
}

/// Text properties from `name=value name=value`; a name alone is `true`.
fn properties(list: &str) -> String {
    let each = list.split_whitespace().map(|it| it.split_once('=').unwrap_or((it, "true")));
    let each = each.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!("<properties>{}</properties>", each.collect::<String>())
}

fn object(attributes: &str, inside: &str) -> String {
    format!("<object {attributes}>{inside}</object>")
}

/// Rows of tiles that rest on the bottom of the map. A capital is flipped from left to right.
fn layer(attributes: &str, inside: &str, rows: &str) -> String {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let cells = rows.iter().flat_map(|row| row.bytes().chain(std::iter::repeat(b'.')).take(WIDTH));
    let gid = |cell: u8| match cell {
        b'a'..=b'z' => u32::from(cell - b'a') + 1,
        b'A'..=b'Z' => (u32::from(cell - b'A') + 1) | Gid::FLIP_X,
        _ => 0,
    };
    let gids: Vec<String> = std::iter::repeat_n(b'.', (HEIGHT - rows.len()) * WIDTH)
        .chain(cells)
        .map(|cell| gid(cell).to_string())
        .collect();
    let data = format!(r#"<data encoding="csv">{}</data>"#, gids.join(","));
    format!(r#"<layer {attributes} width="{WIDTH}" height="{HEIGHT}">{inside}{data}</layer>"#)
}

impl Draft {
    fn with(self, xml: &str) -> Draft {
        Draft(self.0 + xml)
    }

    fn layer(self, name: &str, rows: &str) -> Draft {
        self.with(&layer(&format!(r#"name="{name}""#), "", rows))
    }

    fn objects(self, name: &str, objects: &[String]) -> Draft {
        self.with(&format!(r#"<objectgroup name="{name}">{}</objectgroup>"#, objects.concat()))
    }

    fn text(&self) -> String {
        format!(
            r#"<map version="1.10" orientation="orthogonal" width="{WIDTH}" height="{HEIGHT}" tilewidth="16" tileheight="16">{}</map>"#,
            self.0
        )
    }

    fn map(&self) -> Map {
        let mut map =
            map::load(Path::new("cave.tmx"), &MemoryFiles::default().with("cave.tmx", self.text())).unwrap();
        // The only one is that there is no picture.
        map.warnings.clear();
        map
    }

    fn try_read(&self) -> Result<Understanding> {
        understand(&self.map())
    }

    fn read(&self) -> Understanding {
        self.try_read().unwrap()
    }

    fn refusal(&self) -> String {
        format!("{:#}", self.try_read().unwrap_err())
    }
}

impl Understanding {
    /// The rows that hold anything: `#` solid, `-` one-way, `H` ladder, `^` hazard, `=` a ladder through a
    /// one-way floor, `X` one behind a solid, `!` a solid hazard.
    fn picture(&self) -> String {
        let symbol = |roles: Roles| {
            *b".#-?HX=?^!".get(usize::from((roles & Roles::SHAPES).bits())).unwrap_or(&b'?') as char
        };
        let cells: Vec<char> = self.level.grid.all_roles().map(symbol).collect();
        let rows = cells.chunks(WIDTH).map(|row| String::from_iter(row).trim_end_matches('.').to_owned());
        rows.filter(|row| !row.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn kinds(&self) -> Vec<&'static str> {
        self.level.things().iter().map(|thing| thing.kind.name()).collect()
    }

    /// The column of each exit.
    fn exits(&self) -> Vec<i64> {
        self.level.exits().map(|exit| cell_of(exit.feet().x)).collect()
    }

    fn warns_of(&self, words: &str) -> bool {
        self.warnings.iter().any(|warning| warning.contains(words))
    }

    /// Where the feet are after a script.
    fn play(&self, script: &str) -> [f64; 2] {
        let mut run = Run::new(&self.level);
        for buttons in script.parse::<Script>().unwrap().ticks() {
            run.step(&self.level, buttons);
        }
        run.sim.feet.to_tiles()
    }
}
