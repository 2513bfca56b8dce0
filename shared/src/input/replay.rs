//! Replay files: a script under a header that names the map and the physics.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};

use super::script::{lines, uncommented};
use super::{Buttons, Script};
use crate::level::Level;

const FIRST_LINE: &str = "rungs replay";
const FORMAT_VERSION: u32 = 1;
const FIELDS: [&str; 6] = ["map", "level", "physics", "solver", "at", "invincible"];

/// A recorded run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// The name of the map, for people.
    pub map: String,
    /// The cell that the run began in, if not at the spawn.
    pub at: Option<[i32; 2]>,
    /// Whether the invincibility assist was on.
    pub invincible: bool,
    /// The input.
    pub script: Script,
    /// Fingerprints, which one typed by hand lacks.
    level: Option<u32>,
    physics: Option<u32>,
    /// The checksum of the script as the solver left it.
    solver: Option<u32>,
}

/// Who wrote the text of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    /// The solver, and nobody has changed it.
    Solver,
    /// The game, from a run that was played.
    Recorder,
    /// Somebody typed or edited it.
    Person,
}

impl Replay {
    /// A replay of `script` on `level`, begun at the spawn or in the cell `at`.
    pub fn new(map: &str, level: &Level, at: Option<[i32; 2]>, script: Script) -> Replay {
        let map = map.replace(char::is_control, " ").trim().to_owned();
        let (level, physics) = (Some(level.fingerprint()), Some(level.physics.fingerprint()));
        Replay { map, at, script, level, physics, ..Replay::default() }
    }

    /// A route from the spawn, marked as the solver's.
    pub fn of_solver(map: &str, level: &Level, route: Script) -> Replay {
        Replay { solver: Some(checksum(&route)), ..Replay::new(map, level, None, route) }
    }

    /// Who wrote a text, if it is a replay. One with a mistake in it is still somebody's work.
    pub fn author_of(text: &str) -> Option<Author> {
        let Ok(replay) = text.parse::<Replay>() else {
            return first_line_number(text).map(|_| Author::Person);
        };
        let is_untouched = replay.level.is_some() && lines(text).eq(replay.to_string().lines());
        let is_plain = replay.at.is_none() && !replay.invincible;
        Some(match replay.solver {
            None if is_untouched => Author::Recorder,
            Some(sum) if is_untouched && is_plain && sum == checksum(&replay.script) => Author::Solver,
            _ => Author::Person,
        })
    }

    /// A sentence for each way in which `level` is not what this was recorded on.
    pub fn mismatches(&self, level: &Level) -> Vec<String> {
        let mut found = Vec::new();
        if self.level.is_some_and(|made_on| made_on != level.fingerprint()) {
            let map =
                if self.map.is_empty() { "another map".to_owned() } else { format!("\"{}\"", self.map) };
            found.push(format!("the replay was made on {map}, and this map differs from it"));
        }
        if self.physics.is_some_and(|made_with| made_with != level.physics.fingerprint()) {
            found.push(
                "the replay was made with other physics: the map's tuning or the rules differ".to_owned(),
            );
        }
        found
    }

    /// Whether it was made for this cell or, with none, for the spawn. One typed by hand may not say.
    pub fn may_start_at(&self, cell: Option<[i32; 2]>) -> bool {
        self.at == cell || (self.at.is_none() && self.level.is_none())
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{FIRST_LINE} {FORMAT_VERSION}\nmap: {}", self.map)?;
        for (field, sum) in [("level", self.level), ("physics", self.physics), ("solver", self.solver)] {
            sum.map_or(Ok(()), |sum| writeln!(out, "{field}: {sum:08x}"))?;
        }
        if let Some([column, row]) = self.at {
            writeln!(out, "at: {column},{row}")?;
        }
        if self.invincible {
            writeln!(out, "invincible: true")?;
        }
        for line in self.script.holds().chunks(6) {
            let words: Vec<String> =
                line.iter().map(|(buttons, ticks)| format!("{buttons}*{ticks}")).collect();
            write!(out, "\n{}", words.join(" "))?;
        }
        writeln!(out)
    }
}

impl Replay {
    fn read_line(&mut self, line: &str) -> Result<()> {
        let Some((field, value)) = field_in(line) else { return self.script.append_line(line) };
        let fingerprint = || {
            let sum = u32::from_str_radix(value, 16).ok();
            sum.with_context(|| format!("\"{value}\" is no checksum. The line \"{field}:\" may be left out"))
        };
        match &*field {
            _ if value.is_empty() && FIELDS.contains(&&*field) => {}
            "map" => self.map = value.to_owned(),
            "level" => self.level = Some(fingerprint()?),
            "physics" => self.physics = Some(fingerprint()?),
            "solver" => self.solver = Some(fingerprint()?),
            "invincible" => {
                self.invincible = match &*value.to_ascii_lowercase() {
                    "true" | "yes" | "on" | "1" => true,
                    "false" | "no" | "off" | "0" => false,
                    _ => bail!("\"{value}\" is neither true nor false"),
                }
            }
            "at" => {
                self.at =
                    Some(cell_in(value).with_context(|| format!("\"{value}\" is not a column and a row"))?)
            }
            _ => bail!("\"{field}\" is not a field. The fields are: {}", FIELDS.join(", ")),
        }
        Ok(())
    }
}

fn checksum(script: &Script) -> u32 {
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(script.to_string().as_bytes())
}

/// The lines that hold more than a comment.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(lines(text.trim_start_matches('\u{feff}'))).filter(|(_, line)| !uncommented(line).is_empty())
}

/// Where a replay begins, if the text begins like one: with the format's name, a field or a button.
fn first_line_number(text: &str) -> Option<usize> {
    let (number, line) = numbered_lines(text).next()?;
    let word = line.trim().split(|letter: char| !letter.is_ascii_alphabetic()).next()?;
    let is_field = field_in(line).is_some_and(|(field, _)| FIELDS.contains(&&*field));
    (version_in(line).is_some() || is_field || word.parse::<Buttons>().is_ok()).then_some(number)
}

fn check_version(text: &str) -> Result<()> {
    let version = if text.is_empty() { Some(1) } else { text.parse::<u32>().ok() };
    let version = version.with_context(|| format!("it should be \"{FIRST_LINE} {FORMAT_VERSION}\""))?;
    ensure!(version <= FORMAT_VERSION, "this replay has format {version}, which needs a newer Rungs");
    Ok(())
}

/// What follows the format's name, if the line begins with it.
fn version_in(line: &str) -> Option<String> {
    let squeezed: String = uncommented(line).to_ascii_lowercase().split_whitespace().collect();
    Some(squeezed.strip_prefix("rungsreplay")?.trim_start_matches([':', 'v']).to_owned())
}

/// The name, in lower case, and the value of a line of the header.
fn field_in(line: &str) -> Option<(String, &str)> {
    let (field, value) = uncommented(line).split_once(':')?;
    let field = field.trim().to_ascii_lowercase();
    // A file's name may hold a #, so a comment can only come after its ending.
    let is_whole = field != "map" || [".tmx", ".tmj", ".json"].iter().any(|ending| value.ends_with(ending));
    Some((field, if is_whole { value } else { line.split_once(':')?.1 }.trim()))
}

fn cell_in(text: &str) -> Option<[i32; 2]> {
    let numbers = text.trim_matches(['(', ')', '[', ']']).replace([',', ';'], " ");
    numbers.split_whitespace().map(|number| number.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl FromStr for Replay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Replay> {
        let (mut replay, mut fields) = (Replay::default(), BTreeMap::new());
        ensure!(numbered_lines(text).next().is_some(), "not a replay: it is empty, or all comments");
        let first = first_line_number(text).with_context(|| {
            format!("not a replay: it should begin with \"{FIRST_LINE} {FORMAT_VERSION}\" or with buttons")
        })?;
        for (number, line) in numbered_lines(text) {
            match version_in(line) {
                Some(version) if number == first => check_version(&version),
                _ => replay.read_line(line),
            }
            .with_context(|| format!("line {number}"))?;
            if let Some((field, value)) = field_in(line) {
                let known = *fields.entry(field.clone()).or_insert(value);
                ensure!(
                    known == value,
                    "line {number}: \"{field}\" is given twice, as {known} and as {value}"
                );
            }
        }
        Ok(replay)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::{self, Sketch};

    const ROOM: &str = ".... .S.. ####";

    fn recorded() -> Replay {
        let script = "right*3 jump*1 ".repeat(9).parse().unwrap();
        Replay { invincible: true, ..Replay::new("a: b\n.tmx", &sketch::level(ROOM), Some([-2, 1]), script) }
    }

    #[test]
    fn a_replay_reads_back_also_as_windows_saves_it() {
        let text = recorded().to_string();
        assert_eq!(text.parse::<Replay>().unwrap(), recorded());
        assert_eq!(format!("\u{feff}{}", text.replace('\n', "\r\n")).parse::<Replay>().unwrap(), recorded());
    }

    #[test]
    fn format_1_is_read() {
        let text =
            "rungs replay 1\nmap: cave.tmx\nlevel: 0badcafe\nphysics: 12345678\nat: 3,-4\n\nup*2\nleft*1\n";
        let replay: Replay = text.parse().unwrap();
        assert_eq!((replay.map.as_str(), replay.at), ("cave.tmx", Some([3, -4])));
        assert_eq!(replay.script.to_string(), "up*2 left*1");
    }

    #[test]
    fn one_typed_by_hand_reads_like_a_clean_one_and_matches_any_level() {
        let clean: Replay =
            "rungs replay 1\nmap: a #2.tmx\nat: 3,-4\ninvincible: true\nup*2 left".parse().unwrap();
        for typed in [
            "# mine\n  Rungs  Replay v1 // first\rMap : a #2.tmx\rLEVEL:\rAt: (3, -4) # a: b\rInvincible: Yes\rUp * 2, left",
            "map: a #2.tmx\ninvincible: TRUE\nat: 3 -4\nup*2 # climb: twice\nleft,",
        ] {
            assert_eq!(typed.parse::<Replay>().unwrap(), clean, "{typed}");
        }
        assert_eq!((&*clean.map, clean.mismatches(&sketch::level(ROOM)).len()), ("a #2.tmx", 0));
        assert_eq!("map: a.tmx # old".parse::<Replay>().unwrap().map, "a.tmx");
        assert!(
            "up".parse::<Replay>().unwrap().may_start_at(Some([1, 1])) && !clean.may_start_at(Some([1, 1]))
        );
    }

    #[test]
    fn a_route_is_the_solvers_only_until_somebody_changes_it() {
        let route = Replay::of_solver("a.tmx", &sketch::level(ROOM), "up*2".parse().unwrap()).to_string();
        assert_eq!(Replay::author_of(&route.replace('\n', "\r\n")), Some(Author::Solver));
        assert_eq!(Replay::author_of(&recorded().to_string()), Some(Author::Recorder));
        for edited in [route.replace("up*2", "up*3"), route.clone() + "# mine", route + "upp", "up*2".into()]
        {
            assert_eq!(Replay::author_of(&edited), Some(Author::Person), "{edited}");
        }
        assert_eq!(Replay::author_of("<map/>"), None);
    }

    #[test]
    fn another_map_or_other_physics_is_told_apart() {
        let said = |level| recorded().mismatches(&level).join("; ");
        assert_eq!(said(sketch::level(ROOM)), "");
        assert!(said(sketch::level(".... .S._ ####")).ends_with("this map differs from it"));
        assert!(
            said(Sketch::new(ROOM).tuned("gravity", 9.0).level())
                .starts_with("the replay was made with other")
        );
    }

    #[test]
    fn a_bad_replay_says_where_and_why() {
        for (text, said) in [
            ("<map/>", "not a replay"),
            ("# nothing", "empty"),
            ("rungs replay 2", "newer"),
            ("rungs replay 1\n\nupp", "line 3"),
            ("at: 1,2\nAt: 3,4", "given twice"),
            ("at: 1,2,3", "a column and a row"),
            ("level: cave.tmx", "may be left out"),
            ("up\nmapp: a", "The fields are"),
        ] {
            assert!(format!("{:#}", text.parse::<Replay>().unwrap_err()).contains(said), "{text}");
        }
    }
}
