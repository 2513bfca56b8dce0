//! Where the dead come back.

use rungs_shared::sketch::Sketch;
use rungs_shared::{Events, State};

use crate::{Tick, count, play, wide};

/// Walks right to his death, and returns where he stands once he is back, having made sure that he stays alive.
#[track_caller]
fn comes_back(sketch: Sketch) -> Tick {
    let level = sketch.level();
    let died = play(&level, "right*600").iter().position(|tick| tick.state == State::Dead).unwrap() + 1;
    let ticks = play(&level, &format!("right*{died} wait*300"));
    assert_eq!(count(Events::DIED, &ticks), 1);
    *ticks.last().unwrap()
}

fn place(tick: Tick) -> [f64; 2] {
    [tick.x, tick.y]
}

#[test]
fn a_tall_checkpoint_returns_him_to_the_floor_that_he_touched_it_from() {
    for below in [". .", ". . #", "^ #"] {
        let sketch = Sketch::new(&wide(12, &format!(". . . S.........^. # . {below}")));
        assert_eq!(place(comes_back(sketch.checkpoint([5.0, 0.0, 6.0, 8.0]))), [5.5, 4.0], "{below}");
    }
}

#[test]
fn a_tall_checkpoint_does_not_return_him_to_the_roof() {
    let sketch = Sketch::new(&wide(12, ". . # . S.........^. # . ."));
    assert_eq!(place(comes_back(sketch.checkpoint([5.0, 0.0, 6.0, 8.0]))), [5.5, 5.0]);
}

#[test]
fn a_wide_checkpoint_whose_middle_is_deadly_returns_him_beside_that() {
    for ground in ["S. #####....#", "S....^^^^. #"] {
        let sketch = Sketch::new(&wide(12, &format!(". . {ground}")));
        let [x, y] = place(comes_back(sketch.checkpoint([3.0, 1.0, 10.0, 3.0])));
        assert!((3.0..=5.0).contains(&x) && y == 3.0, "{ground}: {x}, {y}");
    }
}

#[test]
fn a_start_in_a_tunnel_is_returned_to_crouched() {
    let back = comes_back(Sketch::new("...... ...... ###### S...^. ######"));
    assert_eq!((place(back), back.state), ([0.5, 4.0], State::Crouching));
}
