//! Chooses the exit where a map has only doors, flags or an `End` for one.

use super::markers::Marker;
use super::vocabulary::Trust;
use crate::geometry::{Point, Rect, TILE};
use crate::level::Class;
use crate::map::{Map, Value};

/// More doors than this are not all ways out, wherever they say that they lead.
const MOST_DOORS: usize = 2;
const MAP_FILES: [&str; 3] = [".tmx", ".tmj", ".json"];

/// Drops the exits that are only guesses and do not hold up. Returns a warning if there was a real choice.
pub(super) fn choose(map: &Map, markers: &mut Vec<Marker>, start: Option<Point>) -> Option<String> {
    let is_guess = |it: &Marker| it.class == Class::Exit && it.trust <= Trust::Weak;
    // A door that the hero starts at, or drops onto, is the way in.
    let arrival = start.map(|feet| Rect::standing(feet + Point::new(0, 2 * TILE), TILE, 4 * TILE));
    // So is another game's `ExitToHall` that he starts in: he would win before he moved.
    let body = start.map(|feet| Rect::standing(feet, TILE / 2, TILE));
    let is_foreign = |it: &Marker| it.class == Class::Exit && it.trust < Trust::Own;
    markers.retain(|it| !is_foreign(it) || !body.is_some_and(|body| body.overlaps(it.rect)));
    let has_plain_exit =
        markers.iter().any(|it| matches!(it.class, Class::Exit | Class::GreatBell) && !is_guess(it));
    markers.retain(|it| !is_guess(it) || !has_plain_exit && !arrival.is_some_and(|at| at.overlaps(it.rect)));

    let guesses: Vec<&Marker> = markers.iter().filter(|it| is_guess(it)).collect();
    // A level with no spawn is begun from the left.
    let distance = |it: &Marker| start.map_or(it.rect.left, |start| (it.rect.feet() - start).length());
    let is_end = |it: &Marker| it.trust == Trust::Faint;
    let best = *guesses.iter().max_by_key(|it| (leads_to_a_map(it), is_end(it), distance(it)))?;
    let whole = with_neighbours(best.rect, &guesses);
    let keeps_all_that_lead_on = guesses.iter().filter(|it| leads_to_a_map(it)).count() <= MOST_DOORS;
    let is_kept = |it: &Marker| whole.overlaps(it.rect) || keeps_all_that_lead_on && leads_to_a_map(it);
    let dropped = guesses.iter().filter(|it| !is_kept(it)).count();
    let warning = (dropped > 0).then(|| {
        let others = if dropped == 1 { "1 other".to_owned() } else { format!("{dropped} others") };
        let [x, y] = best.rect.feet().to_tiles().map(f64::round);
        let cure = format!("Give the real one the class \"exit\", or list it {}", best.line("exit", map));
        format!("{}, at {x}, {y}, is taken as the exit, but {others} could be. {cure}", best.place())
    });
    markers.retain(|it| !is_guess(it) || is_kept(it));
    warning
}

fn leads_to_a_map(marker: &Marker) -> bool {
    let names_a_map = |value: &Value| match value {
        Value::Text(path) | Value::File(path) => MAP_FILES.iter().any(|ending| path.ends_with(ending)),
        _ => false,
    };
    marker.item.object.is_some_and(|object| object.properties.values().any(names_a_map))
}

/// The box around a door and all the tiles or objects that join on to it.
fn with_neighbours(door: Rect, others: &[&Marker]) -> Rect {
    let mut others: Vec<Rect> = others.iter().map(|it| it.rect).collect();
    others.sort_by_cached_key(|other| (other.centre() - door.centre()).length());
    others
        .into_iter()
        .fold(door, |all, next| if all.grown(1, 1).overlaps(next) { all.union(next) } else { all })
}
