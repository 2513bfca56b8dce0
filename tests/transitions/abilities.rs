//! Air jumps, wall jumps and the dash.

use crate::story;

#[test]
fn one_air_jump_and_no_more() {
    story!(
        ".S.
         ###",
        "jump*15 wait*1 jump*15 wait*1 jump*15 wait*60",
        tuned("airJumps", 1.0),
    );
}

#[test]
fn the_car_has_air_jumps_too() {
    story!(
        "......
         ......
         .SV...
         ######",
        "right*8 use*1 wait*5 jump*15 wait*1 jump*70",
        tuned("airJumps", 1.0),
    );
}

#[test]
fn a_wall_is_slid_down_left_and_kicked_off() {
    story!(
        "..S#
         ...#
         ...#
         ...#
         ...#
         ...#
         ...#
         ...#
         ...#
         ####",
        "right*20 wait*3 right*5 jump*10 wait*60",
        tuned("wallJump", 1.0),
        spawn(2.6, 2.0),
    );
}

#[test]
fn a_dash_ends_on_the_floor_or_in_the_air() {
    story!(
        "S...........
         ############",
        "dash*1 wait*20 jump*10 dash*1 wait*15 dash*1 wait*30",
        tuned("dash", 1.0),
    );
}

#[test]
fn a_dash_leaves_one_ladder_and_catches_the_next() {
    story!(
        "H...H.
         H...H.
         H...H.
         s...H.
         ######",
        "up*20 up+right+dash*20 right*20",
        tuned("dash", 1.0),
    );
}

#[test]
fn a_dash_ends_in_water() {
    story!(
        "S.~~~~
         ######",
        "dash*1 wait*30",
        tuned("dash", 1.0),
    );
}
