//! The words by which artists name what a sprite is doing.

use crate::graphics::animation::Animation::{self, *};
use crate::platform::sheet::Tag;

/// What an object does until something happens to it.
pub const AT_REST: &str = "idle default rest off closed shut stand";
/// What it does once it is lit, pulled or pressed.
pub const IN_USE: &str = "on active lit open used pressed bounce hit";
/// What an enemy or a car does on its way.
pub const MOVING: &str = "walk run move crawl fly drive swim";

/// Each of the hero's animations, with its tags from the best, and the animations that are nearest to it.
pub const HERO: &[(Animation, &str, &[Animation])] = &[
    (Idle, "idle stand default rest wait", &[]),
    (Walk, "walk move", &[Run]),
    (Run, "run sprint", &[Walk]),
    (Crouch, "crouch duck squat", &[Crawl]),
    (Crawl, "crawl crouchwalk sneak", &[Crouch]),
    (Jump, "jump rise leap hop air", &[Fall]),
    (Fall, "fall drop jumpdown jumpfall", &[Jump]),
    (Climb, "climb ladder", &[]),
    (Traverse, "traverse hang shimmy", &[Climb]),
    (Dead, "die dead death dying hurt hit", &[]),
    (Win, "win victory cheer celebrate", &[]),
    (Seated, "sit seated drive", &[]),
    (Catch, "catch grab", &[Climb]),
    (Lean, "lean", &[Traverse, Climb]),
    (Scramble, "scramble climbfast", &[Climb]),
    (Slide, "ladderslide climbdown", &[Climb]),
    (Mantle, "mantle ledge", &[Climb]),
    (Tread, "tread float", &[Swim, Fall, Jump]),
    (Swim, "swim", &[Tread, Walk, Run]),
    (WallSlide, "wallslide wall", &[Fall, Jump]),
    (WallKick, "walljump wallkick", &[Jump, Fall]),
    (Dash, "dash", &[Run, Walk]),
    (Somersault, "airjump doublejump somersault flip spin", &[Jump, Fall]),
    (Skid, "skid brake turn", &[]),
    (CarryStill, "carry carryidle", &[]),
    (CarryWalk, "carrywalk", &[Walk, Run]),
    (CarryJump, "carryjump", &[Jump, Fall]),
];

/// The place of the tag that best answers to one of some words.
///
/// `Player_Running 2` answers to `run`, but `wall jump` and `crouch walk` mean more than `jump` and `walk`.
pub fn find(tags: &[Tag], wanted: &str) -> Option<usize> {
    let fit = |(index, tag): (usize, &Tag)| {
        let words = words(&tag.name);
        let pairs = || words.windows(2).map(<[String]>::concat);
        let is_compound =
            |pair: &String| HERO.iter().any(|row| row.1.split(' ').any(|word| is_form(pair, word)));
        let names = pairs().find(is_compound).map_or_else(|| words.clone(), |pair| vec![pair]);
        let rank = wanted.split(' ').position(|word| names.iter().any(|name| is_form(name, word)))?;
        Some((words.iter().any(|word| word == "left"), rank, words.len(), index))
    };
    tags.iter().enumerate().filter_map(fit).min().map(|(.., index)| index)
}

/// Whether a name is a word, as it is or as in `runs` and `running`.
fn is_form(name: &str, word: &str) -> bool {
    let is_stem = |stem: &str| {
        stem == word
            || word.strip_suffix('e') == Some(stem)
            || stem.strip_prefix(word) == word.get(word.len() - 1..)
    };
    name == word || name.strip_suffix('s') == Some(word) || name.strip_suffix("ing").is_some_and(is_stem)
}

/// In lower case, parted at whatever is not a letter and at a change to capitals.
fn words(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut was_small = false;
    for letter in name.chars() {
        if !letter.is_ascii_alphabetic() || was_small && letter.is_ascii_uppercase() {
            words.push(String::new());
        }
        words
            .last_mut()
            .filter(|_| letter.is_ascii_alphabetic())
            .into_iter()
            .for_each(|word| word.push(letter.to_ascii_lowercase()));
        was_small = letter.is_ascii_lowercase();
    }
    words.retain(|word| !word.is_empty());
    words
}
