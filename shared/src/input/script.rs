//! Input scripts such as `right*30 up+right*20 wait*10`.

use std::fmt;
use std::iter::repeat_n;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use serde::{Deserialize, Serialize};

use super::Buttons;

/// Over 19 days of play.
const MOST_TICKS: u64 = 100_000_000;

/// The buttons of each tick of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Script {
    /// Neighbours differ, and none is empty.
    holds: Vec<(Buttons, u32)>,
    length: u32,
}

impl Script {
    /// Adds one tick.
    pub fn push(&mut self, buttons: Buttons) {
        self.hold(buttons, 1);
    }

    /// Adds several ticks of the same buttons.
    pub fn hold(&mut self, buttons: Buttons, ticks: u32) {
        self.length += ticks;
        match self.holds.last_mut() {
            Some((last, held)) if *last == buttons => *held += ticks,
            _ if ticks > 0 => self.holds.push((buttons, ticks)),
            _ => {}
        }
    }

    /// Keeps only the first `ticks`.
    pub fn truncate(&mut self, ticks: u32) {
        while self.length > ticks
            && let Some((buttons, held)) = self.holds.pop()
        {
            self.length -= held;
            self.hold(buttons, ticks.saturating_sub(self.length));
        }
    }

    /// The number of ticks.
    pub fn len(&self) -> u32 {
        self.length
    }

    /// Whether there are no ticks.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Each change of buttons, with the ticks that it lasts.
    pub fn holds(&self) -> &[(Buttons, u32)] {
        &self.holds
    }

    /// The buttons of each tick in turn.
    pub fn ticks(&self) -> impl Iterator<Item = Buttons> {
        self.holds.iter().flat_map(|&(buttons, ticks)| repeat_n(buttons, ticks as usize))
    }
}

impl FromIterator<Buttons> for Script {
    fn from_iter<I: IntoIterator<Item = Buttons>>(ticks: I) -> Script {
        let mut script = Script::default();
        ticks.into_iter().for_each(|buttons| script.push(buttons));
        script
    }
}

/// The lines of a text, however they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// A line without its comment, which begins at `#` or `//`.
pub(super) fn uncommented(line: &str) -> &str {
    let comment = [line.find('#'), line.find("//")].into_iter().flatten().min();
    line[..comment.unwrap_or(line.len())].trim()
}

/// The holds of a line, each without the spaces that may stand round its `+` and `*`.
fn words(line: &str) -> Vec<String> {
    const JOINERS: [char; 2] = ['+', '*'];
    let mut words: Vec<String> = Vec::new();
    for phrase in line.replace('×', "*").split([',', ';']) {
        let first = words.len();
        for piece in phrase.split_whitespace() {
            match words[first..].last_mut() {
                Some(word) if piece.starts_with(JOINERS) || word.ends_with(JOINERS) => *word += piece,
                _ => words.push(piece.to_owned()),
            }
        }
    }
    words
}

impl Script {
    /// Adds the holds that are written on a line.
    pub(super) fn append_line(&mut self, line: &str) -> Result<()> {
        for word in words(uncommented(line)) {
            let (buttons, ticks) = word.split_once('*').unwrap_or((&word, "1"));
            ensure!(
                !buttons.starts_with(|first: char| first.is_ascii_digit()),
                "\"{word}\" has no button before its number. Write the buttons, a * and then the ticks in \
                 digits alone, as in right*1200"
            );
            ensure!(
                !buttons.split('+').any(str::is_empty),
                "\"{word}\" lacks a button beside a + or a *. Write each hold on one line, as in run+right*30"
            );
            let ticks: u64 = ticks.parse().ok().with_context(|| {
                format!("\"{word}\" needs a whole number of ticks after the *, as in run+right*30")
            })?;
            ensure!(
                ticks <= MOST_TICKS - u64::from(self.length),
                "\"{word}\" takes the script past the limit of {MOST_TICKS} ticks"
            );
            self.hold(buttons.parse().with_context(|| format!("in \"{word}\""))?, ticks as u32);
        }
        Ok(())
    }
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Script> {
        let mut script = Script::default();
        lines(text).try_for_each(|line| script.append_line(line))?;
        Ok(script)
    }
}

impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, (buttons, ticks)) in self.holds.iter().enumerate() {
            write!(out, "{}{buttons}*{ticks}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl TryFrom<String> for Script {
    type Error = Error;

    fn try_from(text: String) -> Result<Script> {
        text.parse()
    }
}

impl From<Script> for String {
    fn from(script: Script) -> String {
        script.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_is_written_back_in_its_shortest_form() {
        let script: Script = "Right*2 right\n jump+up*3 left*0 wait*4".parse().unwrap();
        assert_eq!((script.to_string().as_str(), script.len()), ("right*3 up+jump*3 wait*4", 10));
    }

    #[test]
    fn commas_comments_and_spaces_change_nothing() {
        let typed = "RUN + right * 20,right *5; # then: up*9\r up+ jump× 3 , // over\n\twait\u{a0}left";
        assert_eq!(
            typed.parse::<Script>().unwrap().to_string(),
            "run+right*20 right*5 up+jump*3 wait*1 left*1"
        );
    }

    #[test]
    fn truncating_cuts_inside_a_hold() {
        let mut script: Script = "right*3 jump*3 wait*4".parse().unwrap();
        script.truncate(4);
        assert_eq!(script.to_string(), "right*3 jump*1");
    }

    #[test]
    fn a_wrong_word_is_named() {
        for (text, said) in [
            ("right*3 jmup*2", "\"jmup\" is not"),
            ("left*-1", "whole number"),
            ("up*99999999999", "limit"),
            ("right 30", "no button before"),
            ("right*1,200", "digits alone"),
            ("30*right", "no button before"),
            ("run +\nright*3", "one line"),
            ("right*3 + jump", "whole number"),
            ("right, *3", "lacks a button"),
        ] {
            assert!(format!("{:#}", text.parse::<Script>().unwrap_err()).contains(said), "{text}");
        }
    }
}
