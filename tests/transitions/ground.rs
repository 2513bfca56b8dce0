//! Gaits, jumps, platforms and the ways that a run ends.

use crate::story;

#[test]
fn each_gait_has_its_state() {
    story!(
        "................
         .S..............
         ################",
        "right*10 run+right*10 wait*10 crouch*10 crouch+right*10 wait*10",
    );
}

#[test]
fn a_held_jump_fires_once() {
    story!(
        "................
         .S..............
         ################",
        "jump*120",
    );
}

#[test]
fn an_early_press_jumps_on_landing() {
    story!(
        "...
         .S.
         ...
         ###",
        "wait*7 jump*20",
    );
}

#[test]
fn a_late_press_still_jumps() {
    story!(
        "........
         .S......
         ##......
         ........
         ########",
        "right*13 right+jump*60",
    );
}

#[test]
fn a_much_later_press_does_not() {
    story!(
        "........
         .S......
         ##......
         ........
         ........
         ........
         ########",
        "right*22 right+jump*60",
    );
}

#[test]
fn he_stays_down_in_a_tunnel_and_stands_when_out() {
    story!(
        "..###...
         .S......
         ########",
        "crouch+right*30 jump*10 wait*10 right*80",
    );
}

#[test]
fn down_and_jump_drop_through_one_platform() {
    story!(
        "...
         .S.
         ---
         ...
         ---
         ...
         ###",
        "down+jump*60",
    );
}

#[test]
fn a_hazard_kills_and_he_returns() {
    story!(
        "......
         .S.^..
         ######",
        "right*25 wait*60",
    );
}

#[test]
fn a_solid_hazard_kills_on_contact() {
    story!(
        "......
         .S....
         ###!##",
        "right*25",
    );
}

#[test]
fn a_pit_kills() {
    story!(
        "......
         .S....
         ##....",
        "right*50",
    );
}

#[test]
fn the_exit_wins_and_restart_begins_again() {
    story!(
        "......
         .S.E..
         ######",
        "right*60 restart*1 wait*10",
    );
}

#[test]
fn hills_and_stairs_are_walked() {
    story!(
        r"............
          ............
          ..../\......
          .S./##\._#_.
          ############",
        "right*100",
    );
}
