//! Text as the player reads it: keys in a line, and times.

use rungs_shared::geometry::TICKS_PER_SECOND;

/// From one line of text to the next, in art pixels.
pub const LINE: f32 = 12.0;

/// Text between two of these is drawn as a key of the keyboard. It is a private-use character.
pub(crate) const KEY_MARK: char = '\u{e000}';

/// What to press for an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLabel {
    /// What is written on it.
    pub legend: String,
    /// Whether a press turns it on or off, so that it is never held.
    pub is_switch: bool,
}

impl KeyLabel {
    /// That of an ordinary key.
    pub fn of(legend: impl Into<String>) -> KeyLabel {
        KeyLabel { legend: legend.into(), is_switch: false }
    }
}

/// Gives the label for an action's name, such as `jump`.
pub type KeyOf<'a> = &'a dyn Fn(&str) -> Option<KeyLabel>;

/// The words before a key, and what takes their place before a switch.
const FOR_A_SWITCH: [(&str, &str); 2] = [("Hold ", "Turn on "), (" hold ", " turn on ")];

/// Turns each `{name}` that `key_of` knows into that key, which a [`Pen`](super::pen::Pen) draws as a keycap.
pub fn with_keys(text: &str, key_of: KeyOf) -> String {
    let text = text.replace(KEY_MARK, "?");
    let mut parts = text.split('{');
    let mut shown = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let key = part
            .split_once('}')
            .and_then(|(name, rest)| Some((key_of(&name.trim().to_ascii_lowercase())?, rest)));
        let Some((key, rest)) = key else {
            shown += &format!("{{{part}");
            continue;
        };
        if let Some((hold, turn_on)) =
            FOR_A_SWITCH.iter().find(|(hold, _)| key.is_switch && shown.ends_with(hold))
        {
            shown.replace_range(shown.len() - hold.len().., turn_on);
        }
        shown += &format!("{KEY_MARK}{}{KEY_MARK}{rest}", key.legend.replace(' ', "\u{a0}"));
    }
    shown
}

/// A number of ticks as minutes, seconds and hundredths: `1:02.35`.
pub fn time(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// A number with so many decimals. Formatting it as a float would add 5 KB to every page.
pub fn decimal(number: f64, places: u32) -> String {
    let unit = 10_u64.pow(places);
    let units = (number.abs() * unit as f64).round() as u64;
    let sign = if number < 0.0 && units > 0 { "-" } else { "" };
    format!("{sign}{}.{:02$}", units / unit, units % unit, places as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buttons_name_in_braces_becomes_its_key_and_other_braces_stay() {
        let key_of = |name: &str| (name == "jump").then(|| KeyLabel::of("Left Alt"));
        let shown = with_keys("{ {Jump} twice, {not} {jump", &key_of).replace(KEY_MARK, "|");
        assert_eq!(shown, "{ |Left\u{a0}Alt| twice, {not} {jump");
    }

    #[test]
    fn a_decimal_is_rounded_and_has_no_negative_zero() {
        assert_eq!([9.996, -3.05, -0.001].map(|number| decimal(number, 2)), ["10.00", "-3.05", "0.00"]);
    }

    #[test]
    fn time_is_minutes_seconds_and_hundredths() {
        assert_eq!(time(0), "0:00.00");
        assert_eq!(time(62 * 60 + 21), "1:02.35");
    }
}
