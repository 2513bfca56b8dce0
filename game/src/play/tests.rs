mod cues;

use proptest::prelude::*;
use rungs_shared::geometry::{Rect, TILE};
use rungs_shared::level::{Kind, Origin, Thing};
use rungs_shared::sketch::{self, Sketch};
use rungs_shared::tuning::Tuning;

use super::*;

const YARD: &str = "
    ..........................
    .......H---...............
    .......H..................
    .......H........../#......
    ..S.o..H.o..C..^./##.T..oE
    ##########################";
const CORRIDOR: &str = ".............. .............. S..o..o.....E. ##############";
const SPIKES: &str = "............ ............ S.o..^.....E ############";

fn play(sketch: &str) -> Play {
    Play::new(Arc::new(sketch::level(sketch)), None)
}

impl Play {
    /// Plays a script with the keys, a tick to a frame, and gives what was heard.
    fn press(&mut self, script: &str) -> Vec<Cue> {
        let script: Script = script.parse().unwrap();
        script.ticks().flat_map(|held| self.frames(1, PlayInput { held, ..PlayInput::default() })).collect()
    }

    fn frames(&mut self, frames: u32, input: PlayInput) -> Vec<Cue> {
        (0..frames).flat_map(|_| self.update(1.0 / 60.0, &input).to_vec()).collect()
    }

    fn hold_rewind(&mut self, frames: u32) -> Vec<Cue> {
        self.frames(frames, PlayInput { rewind: true, ..PlayInput::default() })
    }
}

fn count(cues: &[Cue], cue: Cue) -> usize {
    cues.iter().filter(|&&heard| heard == cue).count()
}

fn replayed(level: &Level, script: &Script) -> Run {
    let mut run = Run::new(level);
    script.ticks().for_each(|buttons| _ = run.step(level, buttons));
    run
}

fn any_buttons() -> impl Strategy<Value = Buttons> {
    any::<u16>().prop_map(|bits| Buttons::from_bits_truncate(bits) - Buttons::RESTART)
}

#[test]
fn the_assisted_tag_stays_until_a_fresh_attempt() {
    let mut play = play(CORRIDOR);
    play.assists.invincible = true;
    play.press("right");
    play.assists.invincible = false;
    play.press("right");
    assert!(play.is_assisted());
    play.press("restart wait");
    assert!(!play.is_assisted());
}

/// A ledge over a shaft that is so many tiles deep, with something at its bottom.
fn brink(depth: usize, bottom: &str) -> Play {
    let (sky, shaft) = (".".repeat(30), format!("{:.<30}", "#".repeat(15)));
    let (start, last) = (format!("{:.<30}", "..S"), "#".repeat(15) + &bottom.repeat(15));
    let rows = [vec![&*sky; 12], vec![&*start], vec![&*shaft; depth - 1], vec![&*last]];
    play(&(rows.concat().join(" ") + &format!(" {}", "#".repeat(30)).repeat(9)))
}

#[test]
fn spikes_below_are_in_view_before_he_reaches_the_edge() {
    for (buttons, depth) in [("right", 9), ("right+run", 8)] {
        let mut play = brink(depth, "^");
        let lowest = |play: &Play| play.view.corner.y + play.view.span().y - 13.0;
        assert!(lowest(&play) < 6.0);
        while play.run().sim.feet.x < 14 * TILE {
            play.press(buttons);
        }
        assert!(lowest(&play) > depth as f64, "sees {} tiles down", lowest(&play));
        assert!(play.view.corner.y < 13.0 - 4.5, "and still over his head");
    }
}

#[test]
fn a_harmless_drop_is_shown_only_to_one_who_stops_at_its_edge() {
    let mut play = brink(9, ".");
    let top = play.view.corner.y;
    while play.run().sim.feet.x < 14 * TILE + TILE / 4 {
        play.press("right");
    }
    assert_eq!(play.view.corner.y, top);
    play.press("wait*120");
    assert!(play.view.corner.y + play.view.span().y > 13.0 + 9.0);
}

proptest! {
    #![proptest_config(crate::testing::seeded(24))]

    /// The keys change every sixth of a second, which is when frames of all three rates begin together.
    #[test]
    fn a_run_is_the_same_at_30_60_and_144_frames_a_second(
        keys in prop::collection::vec((any_buttons(), any_buttons()), 1..50),
    ) {
        let [slow, usual, fast] = [30, 60, 144].map(|rate| {
            let (mut play, mut before) = (play(YARD), Buttons::empty());
            for &(held, tapped) in &keys {
                let mut pressed = (held - before) | tapped;
                for _ in 0..rate / 6 {
                    play.update(1.0 / rate as f32, &PlayInput { held, pressed, ..PlayInput::default() });
                    (before, pressed) = (held, Buttons::empty());
                }
            }
            (play.run().clone(), play.script().clone())
        });
        prop_assert_eq!(usual.1.len() as usize, keys.len() * 10);
        prop_assert_eq!(&slow, &usual);
        prop_assert_eq!(&fast, &usual);
    }

    #[test]
    fn the_recording_replays_to_the_same_run_through_any_frames_and_rewinds(
        frames in prop::collection::vec((0.0..0.2f32, any_buttons(), any_buttons(), 0..40), 1..200),
    ) {
        let mut play = play(YARD);
        for (seconds, held, pressed, luck) in frames {
            let pressed = if luck == 0 { Buttons::RESTART } else { pressed };
            play.update(seconds, &PlayInput { held, pressed, rewind: luck > 32, ..PlayInput::default() });
        }
        prop_assert_eq!(&replayed(play.level(), play.script()), play.run());
    }
}

#[test]
fn a_tap_shorter_than_a_frame_jumps_once_in_a_fast_frame_or_a_slow_one() {
    for seconds in [0.001, 0.1] {
        let mut play = play(CORRIDOR);
        play.update(0.001, &PlayInput::default());
        let mut cues =
            play.update(seconds, &PlayInput { pressed: Buttons::JUMP, ..PlayInput::default() }).to_vec();
        cues.extend(play.press("wait*90"));
        assert_eq!(cues, [Cue::Jump, Cue::Land], "in a frame of {seconds} s");
    }
}

#[test]
fn a_stall_does_not_play_on_unseen() {
    let mut play = play(CORRIDOR);
    play.update(30.0, &PlayInput::default());
    assert_eq!(play.run().sim.tick, 6);
}

#[test]
fn a_win_is_told_after_the_celebration_with_the_clock_stopped() {
    let mut play = play(CORRIDOR);
    let cues = play.press("left*20 restart right*130");
    assert_eq!((count(&cues, Cue::Coin), count(&cues, Cue::Win), play.outcome()), (2, 1, None));
    assert!(count(&cues, Cue::Footstep) > 4);
    play.press("wait*80");
    let outcome = play.outcome().unwrap();
    assert_eq!(
        (outcome.coins, outcome.coins_in_level, outcome.assisted, outcome.rewound),
        (2, 2, false, false)
    );
    assert_eq!(outcome.script.to_string(), format!("restart*1 right*{}", outcome.ticks));
    assert_eq!(replayed(play.level(), &outcome.script).sim.state, State::Won);
}

#[test]
fn climbing_is_heard_rung_by_rung_and_hanging_is_silent() {
    let mut play = play(".H. .H. .H. .H. .H. .H. .s. ###");
    assert!(play.press("up*50").iter().filter(|cue| matches!(cue, Cue::Rung(_))).count() >= 3);
    assert_eq!(play.press("wait*60"), []);
}

#[test]
fn a_sign_speaks_once_each_time_he_comes_to_it_unless_it_is_blank() {
    let bare = sketch::level(CORRIDOR);
    let sign = |(column, text): (u8, &str)| Thing {
        kind: Kind::Sign(text.to_owned()),
        rect: Rect::of_cell(column.into(), 2),
        origin: Origin::Shape(column.into()),
    };
    let signs = [(3, "Hello"), (7, " ")].map(sign).into();
    let mut play = Play::new(Arc::new(Level::new(bare.grid, signs, bare.spawn, &Tuning::default())), None);
    assert_eq!(count(&play.press("right*100"), Cue::Sign), 1);
    assert_eq!(count(&play.press("left*100"), Cue::Sign), 1);
}

#[test]
fn the_car_is_heard_and_so_are_its_feet() {
    let mut play = play("............ ............ ............ .SV......... ############");
    let mut cues = play.press("use wait*5 transform wait*30 right*40 use");
    cues.dedup();
    assert_eq!(cues, [Cue::Board, Cue::Engine(0), Cue::Transform, Cue::Footstep, Cue::Leave]);
}

#[test]
fn a_rewind_undoes_a_death_and_a_coin_and_marks_the_run() {
    let mut play = play(SPIKES);
    assert_eq!(count(&play.press("right*60"), Cue::Die), 1);
    assert!(play.hold_rewind(200).contains(&Cue::Rewind));
    assert_eq!((play.run(), play.script().len()), (&Run::new(play.level()), 0));
    play.press("right*32 right+jump*30 right*70 wait*80");
    let outcome = play.outcome().unwrap();
    assert_eq!((outcome.deaths, outcome.rewound, outcome.assisted), (0, true, false));
}

#[test]
fn a_slow_game_or_an_invincible_hero_is_assisted_until_a_restart_but_a_calm_screen_is_not() {
    let usual = Assists::default();
    let mut slow = play(CORRIDOR);
    slow.assists.speed = 0.5;
    slow.press("wait*60");
    assert_eq!(slow.run().sim.tick, 30);
    slow.assists = Assists { calm: true, ..usual };
    slow.press("right*200");
    assert!(slow.outcome().unwrap().assisted);
    slow.press("restart right*200");
    assert!(!slow.outcome().unwrap().assisted);

    let mut invincible = play(SPIKES);
    invincible.assists.invincible = true;
    invincible.press("right*200");
    assert_eq!(invincible.outcome().map(|outcome| (outcome.deaths, outcome.assisted)), Some((0, true)));
}

#[test]
fn a_death_shakes_the_view_unless_it_is_calm() {
    let heights = |calm| {
        let mut play = play(SPIKES);
        play.assists.calm = calm;
        let mut heights: Vec<f64> = (0..70).map(|_| (play.press("right"), play.view.corner.y).1).collect();
        heights.dedup();
        heights.len()
    };
    assert!(heights(false) > 5);
    assert_eq!(heights(true), 1);
}

#[test]
fn the_iris_is_shut_when_the_dead_return_and_soon_open_again() {
    let mut play = play(SPIKES);
    let iris = |play: &Play| play.hud.iris(&play.timeline.now.pose);
    while !play.press("right").contains(&Cue::Die) {}
    let mut last = iris(&play);
    assert_eq!(last, 1.0);
    while !play.press("wait").contains(&Cue::Respawn) {
        last = iris(&play);
    }
    assert!(last == 0.0 && iris(&play) < 0.1);
    play.press("wait*30");
    assert_eq!(iris(&play), 1.0);
}

#[test]
fn a_replay_ignores_the_keys_sets_no_record_and_then_hands_over() {
    let mut play = play(CORRIDOR);
    play.watch(&Replay::new("", play.level(), None, "right*40".parse().unwrap()));
    play.press("left*20");
    play.hold_rewind(20);
    play.press("run+right*5");
    assert_eq!(play.script().to_string(), "right*40 run+right*5");
    play.press("right*200");
    assert!(play.outcome().unwrap().assisted);
}

#[test]
fn a_replay_is_invincible_as_it_was_made_and_not_as_the_settings_are() {
    for invincible in [false, true] {
        let mut play = play(SPIKES);
        let mut replay = Replay::new("", play.level(), None, "right*60".parse().unwrap());
        replay.invincible = invincible;
        play.watch(&replay);
        play.assists.invincible = !invincible;
        assert_eq!(play.press("wait*60").contains(&Cue::Die), !invincible);
    }
}

#[test]
fn the_ghost_is_where_its_run_was_at_the_same_time_and_leaves_at_the_exit() {
    let (mut best, mut racing) = (play(CORRIDOR), play(CORRIDOR));
    racing.race(&"left*9 restart right*10 right+jump*200".parse().unwrap());
    best.press("right*10 right+jump*20");
    let ghost = racing.ghost.unwrap();
    assert_eq!(ghost.at(30.0).unwrap().feet, best.timeline.now.pose.feet);
    assert_eq!(ghost.at(180.0), None);
}

#[test]
fn a_new_level_goes_in_under_the_hero() {
    let mut play = play(CORRIDOR);
    play.press("right*40 wait*20");
    let feet = play.run().sim.feet;
    play.replace_level(Arc::new(sketch::level("........ ........ S..o.... ########")));
    play.hold_rewind(30);
    play.press("wait*5");
    assert_eq!((play.run().sim.feet, play.run().coins(), play.hud.coins_in_level), (feet, 1, 1));
}

#[test]
fn the_view_ignores_a_jump_but_shows_what_is_below_in_a_long_fall() {
    let mut play = play(&format!("{} S... #... {}", ".... ".repeat(20), ".... ".repeat(80)));
    let top = play.view.corner.y;
    for _ in 0..70 {
        play.press("jump");
        assert_eq!(play.view.corner.y, top);
    }
    play.press("right*90");
    let seen_below = play.view.corner.y + play.view.span().y - in_tiles(play.run().sim.feet).y;
    assert!(seen_below > 5.5, "{seen_below} tiles");
}

#[test]
fn the_view_keeps_up_with_the_fastest_hero() {
    let sketch = Sketch::new(&format!("S{} {}", ".".repeat(999), "#".repeat(1000)));
    let mut play = Play::new(Arc::new(sketch.tuned("walkSpeed", 1000.0).level()), None);
    for _ in 0..50 {
        play.press("right");
        assert!(play.view.rect(0.1).contains(play.run().sim.feet));
    }
    assert!(play.run().sim.feet.x > 700 * TILE);
}

#[test]
fn a_long_game_keeps_no_more_than_its_history() {
    let mut play =
        Play::new(Arc::new(Sketch::new(SPIKES).spider(&[[8.0, 3.0], [10.0, 3.0]], 2.0).level()), None);
    for _ in 0..timeline::HISTORY / 5 {
        play.update(0.1, &PlayInput { held: Buttons::RIGHT, ..PlayInput::default() });
        assert!(play.scene.population() < 60);
    }
    assert!(play.run().deaths() > 100);
    assert_eq!((play.trail().count(), play.script().holds().len()), (timeline::HISTORY + 1, 1));
}

/// Asks for a hint, and waits for the search to end.
fn ask(play: &mut Play) -> Vec<Cue> {
    let mut cues = play.frames(1, PlayInput { hint: true, ..PlayInput::default() });
    while matches!(play.hint, Hint::Searching { .. }) {
        std::thread::sleep(std::time::Duration::from_millis(1));
        cues.extend(play.update(0.0, &PlayInput::default()));
    }
    cues
}

#[test]
fn a_hint_leads_from_where_the_hero_stands_to_the_exit_and_then_goes() {
    let mut play = play(YARD);
    play.press("right*60 wait*20");
    let asked = f64::from(play.run().sim.tick + 1);
    assert_eq!(ask(&mut play), [Cue::Hint]);
    let way: Vec<DVec2> =
        (0..).map_while(|tick| play.hint.guide(asked + f64::from(tick))).map(|guide| guide.feet).collect();
    assert_eq!(way[0], in_tiles(play.run().sim.feet));
    assert!(way[way.len() - 1].x > 24.5);
    play.press("wait*1000");
    assert!(matches!(play.hint, Hint::None));
}

#[test]
fn the_dead_get_a_hint_from_where_they_return() {
    let mut play = play(SPIKES);
    while !play.press("right").contains(&Cue::Die) {}
    assert_eq!(ask(&mut play), [Cue::Hint]);
    assert_eq!(play.hint.guide(0.0).unwrap().feet, in_tiles(play.level().spawn));
}

#[test]
fn there_is_no_hint_without_a_way() {
    for sketch in [
        "..... S.... #####",
        "##### ..#.. S.#.E #####",
        "................... S.................E ##...............##",
    ] {
        let mut play = play(sketch);
        assert_eq!(ask(&mut play), [], "{sketch}");
        assert!(matches!(play.hint, Hint::None));
    }
}
