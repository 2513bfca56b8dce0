//! Text as the player reads it: keys in a line, and times.

use rungs_shared::geometry::TICKS_PER_SECOND;

/// From one line of text to the next, in art pixels.
pub const LINE: f32 = 12.0;

/// Text between two of these is drawn as a key of the keyboard. It is a private-use character.
pub(crate) const KEY_MARK: char = '\u{e000}';

/// Turns each `{name}` that `key_of` knows into that key, which a [`Pen`](super::pen::Pen) draws as a keycap.
pub fn with_keys(text: &str, key_of: &dyn Fn(&str) -> Option<String>) -> String {
    let text = text.replace(KEY_MARK, "?");
    let mut parts = text.split('{');
    let mut shown = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let key = part
            .split_once('}')
            .and_then(|(name, rest)| Some((key_of(&name.trim().to_ascii_lowercase())?, rest)));
        shown += &match key {
            Some((key, rest)) => format!("{KEY_MARK}{}{KEY_MARK}{rest}", key.replace(' ', "\u{a0}")),
            None => format!("{{{part}"),
        };
    }
    shown
}

/// A number of ticks as minutes, seconds and hundredths: `1:02.35`.
pub fn time(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buttons_name_in_braces_becomes_its_key_and_other_braces_stay() {
        let key_of = |name: &str| (name == "jump").then(|| "Left Alt".to_owned());
        let shown = with_keys("{ {Jump} twice, {not} {jump", &key_of).replace(KEY_MARK, "|");
        assert_eq!(shown, "{ |Left\u{a0}Alt| twice, {not} {jump");
    }

    #[test]
    fn time_is_minutes_seconds_and_hundredths() {
        assert_eq!(time(0), "0:00.00");
        assert_eq!(time(62 * 60 + 21), "1:02.35");
    }
}
