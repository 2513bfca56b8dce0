//! Replay files: a script under a header that names the map and the physics.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};

use super::Script;
use crate::level::Level;

const FIRST_LINE: &str = "rungs replay";
const FORMAT_VERSION: u32 = 1;

/// A recorded run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The name of the map, for people.
    pub map: String,
    /// The cell that the run began in, if not at the spawn.
    pub at: Option<[i32; 2]>,
    /// Whether the invincibility assist was on.
    pub invincible: bool,
    /// The input.
    pub script: Script,
    level: u32,
    physics: u32,
}

impl Replay {
    /// A replay of `script` on `level`, begun at the spawn or in the cell `at`.
    pub fn new(map: &str, level: &Level, at: Option<[i32; 2]>, script: Script) -> Replay {
        let map = map.replace(char::is_control, " ").trim().to_owned();
        Replay {
            map,
            at,
            invincible: false,
            script,
            level: level.fingerprint(),
            physics: level.physics.fingerprint(),
        }
    }

    /// A sentence for each way in which `level` is not what this was recorded on.
    pub fn mismatches(&self, level: &Level) -> Vec<String> {
        let map = &self.map;
        let mut found = Vec::new();
        if self.level != level.fingerprint() {
            found.push(format!("the replay was made on \"{map}\", and this map differs from it"));
        }
        if self.physics != level.physics.fingerprint() {
            found.push(
                "the replay was made with other physics: the map's tuning or the rules differ".to_owned(),
            );
        }
        found
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{FIRST_LINE} {FORMAT_VERSION}\nmap: {}", self.map)?;
        writeln!(out, "level: {:08x}\nphysics: {:08x}", self.level, self.physics)?;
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
        let Some((field, value)) = line.split_once(':') else { return self.script.append_text(line) };
        let value = value.trim();
        let fingerprint =
            || u32::from_str_radix(value, 16).with_context(|| format!("\"{value}\" is no fingerprint"));
        match field.trim() {
            "map" => self.map = value.to_owned(),
            "level" => self.level = fingerprint()?,
            "physics" => self.physics = fingerprint()?,
            "invincible" => self.invincible = value.parse()?,
            "at" => {
                let cell = value
                    .split_once(',')
                    .and_then(|(x, y)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]));
                self.at = Some(cell.with_context(|| format!("\"{value}\" is not a column and a row"))?);
            }
            other => bail!("\"{other}\" is not a field of a replay"),
        }
        Ok(())
    }
}

impl FromStr for Replay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Replay> {
        let text = text.trim_start_matches('\u{feff}');
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let version =
            lines.next().and_then(|(_, line)| line.trim().strip_prefix(FIRST_LINE)?.trim().parse().ok());
        let version: u32 = version.with_context(|| {
            format!("not a replay: its first line should be \"{FIRST_LINE} {FORMAT_VERSION}\"")
        })?;
        ensure!(version <= FORMAT_VERSION, "this replay has format {version}, which needs a newer Rungs");
        let script = Script::default();
        let mut replay =
            Replay { map: String::new(), at: None, invincible: false, script, level: 0, physics: 0 };
        for (number, line) in lines {
            replay.read_line(line).with_context(|| format!("line {number}"))?;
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
        for (text, said) in
            [("up*3", "not a replay"), ("rungs replay 2", "newer"), ("rungs replay 1\n\nupp", "line 3")]
        {
            assert!(format!("{:#}", text.parse::<Replay>().unwrap_err()).contains(said), "{text}");
        }
    }
}
