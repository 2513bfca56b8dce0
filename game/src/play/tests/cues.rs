//! Plays real scripts, and checks what is heard and seen.

use super::*;
use crate::scene::Animation;

const TOWER: &str = "..... ..... ..H.. ..H.. ..H.. ..H.. ..H.. ..H.. ..H.. ..H.. ..s.. #####";
const ACROSS: &str = "....... ....H.. ....H.. ....H.. ....H.. S...H.. #######";
const OPEN: &str = "........# ........# ........# ........# ........# ........# ......S.# #########";
const POND: &str =
    "............ ............ S........... ##~~~~~~~~~# ##~~~~~~~~~# ##~~~~~~~~~# ############";
const BELLS: &str = ".... .... .BZ. .BZ. .BZ. .BZ. .BZ. .BZ. SBZ. ####";
const STEPS: &str = "........ ........ ........ ........ ........ SA...u.. ########";

fn with(knob: &str) -> Level {
    Sketch::new(OPEN).tuned(knob, 1.0).level()
}

/// Levels with a script for each, which between them hold every moment of play.
fn showcase() -> Vec<(Level, &'static str)> {
    let bare = sketch::level(CORRIDOR);
    let sign =
        Thing { kind: Kind::Sign("Hello".into()), rect: Rect::of_cell(4, 2), origin: Origin::Shape(1) };
    let flat = "....... ....... ....... ....... ....... S...... #######";
    let sketched = [
        ("G............ ............. S.o.k.l.C...E #############", "right*55 use run+right*60"),
        (SPIKES, "right*60 wait*90"),
        ("... ... ... ... ... ST. ###", "right*40"),
        (".......... .......... .......... .SV....... ##########", "use wait*5 transform wait*30 use"),
        (TOWER, "up*30 run+up*90 wait*9 run+down*30 right*3 wait*40 down*9 down+right*9 right*30"),
        (ACROSS, "right*12 right+jump*12 right+up*25 right*30 up*5 left*4"),
        (POND, "right*70 wait*9 up*60 jump*9"),
        (BELLS, "right*9 up*30 right+jump*12 up*20 jump*9"),
        ("... ... .S. .%. ... ... ###", "wait*90"),
        (STEPS, "right*9 wait*9 use wait*9 right*36 jump*9 wait*40 use"),
        ("................ ................ S............... ####IIIIIIIIIIII", "run+right*40 wait*20"),
    ];
    let mut all = Vec::from(sketched.map(|(text, script)| (sketch::level(text), script)));
    all.extend([
        (
            Sketch::new("...... ...... S.R.Q. ######").tide([0.0, 0.0, 6.0, 4.0], 1.0).level(),
            "right*40 use wait*9",
        ),
        (with("airJumps"), "jump*12 wait jump*30"),
        (with("wallJump"), "right+jump*36 right*4 right+jump*20"),
        (with("dash"), "left dash*20"),
        (Sketch::new(flat).spawn(3.0, 2.0).spider(&[[3.0, 6.0], [3.2, 6.0]], 0.1).level(), "wait*40"),
        (Level::new(bare.grid, vec![sign], bare.spawn, &Tuning::default()), "right*40"),
    ]);
    all
}

fn animations(play: &mut Play, script: &str) -> Vec<Animation> {
    let script: Script = script.parse().unwrap();
    let tick = |held| {
        play.frames(1, PlayInput { held, ..PlayInput::default() });
        play.timeline.now.pose.animation
    };
    let mut shown: Vec<_> = script.ticks().map(tick).collect();
    shown.dedup();
    shown
}

#[test]
fn every_cue_can_fire() {
    let mut heard = Vec::new();
    for (level, script) in showcase() {
        heard.extend(Play::new(Arc::new(level), None).press(script));
    }
    let mut play = play(CORRIDOR);
    play.press("right*9");
    heard.extend(play.hold_rewind(3));
    heard.extend(play.frames(1, PlayInput { hint: true, ..PlayInput::default() }));
    while matches!(play.hint, Hint::Searching { .. }) {
        heard.extend(play.update(0.0, &PlayInput::default()));
    }
    let mut silent = Cue::all();
    silent.retain(|cue| heard.iter().all(|other| other.name() != cue.name()));
    assert_eq!(silent, []);
}

#[test]
fn every_new_pose_is_shown() {
    use Animation::*;
    let mut unseen = vec![Catch, Lean, Scramble, Slide, Mantle, Tread, Swim, WallSlide, WallKick];
    unseen.extend([Dash, Somersault, Skid, CarryStill, CarryWalk, CarryJump]);
    for (level, script) in showcase() {
        let shown = animations(&mut Play::new(Arc::new(level), None), script);
        unseen.retain(|animation| !shown.contains(animation));
    }
    assert_eq!(unseen, []);
}

#[test]
fn a_landing_squashes_raises_dust_and_shakes_by_how_far_he_fell() {
    let land_from = |height: usize| {
        let mut play = play(&format!("... .S. {} ###", "... ".repeat(height)));
        while !play.press("wait").contains(&Cue::Land) {}
        let (squash, particles) = (play.scene.squash_of_hero(), play.scene.population() - 1);
        let across: Vec<f64> = (0..9).map(|_| (play.press("wait"), play.view.corner.x).1).collect();
        (squash, particles, across.iter().any(|&x| x != across[0]))
    };
    let (gentle, hard) = (land_from(1), land_from(12));
    assert!(0.1 < gentle.0 && gentle.0 < hard.0, "{gentle:?} {hard:?}");
    assert!(2 < gentle.1 && gentle.1 < hard.1, "{gentle:?} {hard:?}");
    assert_eq!((gentle.2, hard.2), (false, true));
}

#[test]
fn each_rung_sounds_higher_on_the_way_up() {
    let height = |cue| if let Cue::Rung(height) = cue { Some(height) } else { None };
    let heights: Vec<i8> = play(TOWER).press("up*100").into_iter().filter_map(height).collect();
    assert!(heights.len() > 6 && heights.is_sorted_by(|lower, higher| lower < higher), "{heights:?}");
}

#[test]
fn he_mantles_over_a_top_and_swings_once_on_a_catch() {
    use Animation::*;
    assert_eq!(animations(&mut play(TOWER), "up*140"), [Climb, Mantle, Idle]);
    let caught = animations(&mut play(ACROSS), "right*12 right+jump*12 right+up*9 right*40");
    assert_eq!(caught[caught.len() - 2..], [Catch, Lean]);
}

#[test]
fn a_rewind_and_a_ghost_show_the_poses_that_were_played() {
    for (level, script) in showcase().into_iter().filter(|(level, _)| level.exits().count() == 0) {
        let (script, mut play): (Script, _) = (script.parse().unwrap(), Play::new(Arc::new(level), None));
        let ghost = GhostTrack::record(&play.level, Sim::new(&play.level), script.ticks());
        script.ticks().for_each(|buttons| play.tick(buttons));
        for &pose in ghost.poses().iter().rev() {
            assert_eq!(play.timeline.now.pose, pose, "{script}");
            play.timeline.rewind(1);
        }
    }
}
