//! The name that was meant by one that is not known.

use super::names::letters;

/// What other kits and habit call some of our names.
const OTHER_NAMES: [(&str, &str); 17] = [
    ("airJumps", "doubleJump doubleJumps canDoubleJump extraJumps maxJumps jumpCount multiJump"),
    ("wallJump", "canWallJump wallKick wallSlide"),
    ("dash", "canDash airDash"),
    ("maxFall", "maxFallSpeed fallSpeed terminalVelocity"),
    ("coyoteTime", "coyote"),
    ("walkSpeed", "moveSpeed playerSpeed"),
    ("jumpHeight", "jumpPower jumpForce jumpSpeed jumpVelocity"),
    ("viewHeight", "zoom"),
    ("title", "name"),
    ("name", "title"),
    ("author", "by creator"),
    ("music", "song bgm soundtrack"),
    ("levels", "maps stages"),
    ("tuning", "physics"),
    ("time", "clock timer"),
    ("stance", "speed state"),
    ("deaths", "lives"),
];

/// The name of ours that other kits call `name`.
pub(super) fn ours_for(name: &str) -> Option<&'static str> {
    OTHER_NAMES.iter().find(|(_, others)| super::values::is_one_of(name, others)).map(|&(ours, _)| ours)
}

/// The sentence ` Did you mean "x"?`, if one of `known` is a slip or two from `name` or has the same meaning.
pub fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let (ours, written): (_, String) = (ours_for(name), letters(name).collect());
    let distance = |known: &str| {
        let known_letters: String = letters(known).collect();
        let allowed = (known_letters.len() / 3).clamp(1, 3);
        let is_near_in_length = written.len().abs_diff(known_letters.len()) <= allowed;
        let slips = is_near_in_length.then(|| strsim::osa_distance(&written, &known_letters));
        if ours == Some(known) { Some(0) } else { slips.filter(|&slips| slips <= allowed) }
    };
    let (_, meant) = known.into_iter().filter_map(|known| Some((distance(known)?, known))).min()?;
    Some(format!(" Did you mean {meant:?}?"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_or_another_kits_word_finds_our_name() {
        let meant = |name| did_you_mean(name, ["airJumps", "music", "mine"]).unwrap_or_default();
        assert_eq!(meant("double_jump"), r#" Did you mean "airJumps"?"#);
        assert_eq!(meant("Muisc"), r#" Did you mean "music"?"#);
        assert_eq!([meant("weather"), meant("zoom")], ["", ""]);
    }
}
