//! The five climbing states, and the ways into and out of them.

use crate::story;

#[test]
fn each_direction_has_its_state() {
    story!(
        "HHHHH
         HHHHH
         HHHHH
         HHHHH
         HHsHH
         #####",
        "up*30 wait*5 left*10 right*10 up+left*5 down*10 wait*5",
    );
}

#[test]
fn leaving_by_the_side_turns_gravity_on() {
    story!(
        ".....
         ..H..
         ..H..
         ..H..
         ..H..
         ..s..
         #####",
        "up*40 wait*10 right*50",
    );
}

#[test]
fn the_top_is_a_floor_and_down_leads_back() {
    story!(
        ".....
         ..H..
         ..H..
         ..H..
         ..H..
         ..s..
         #####",
        "up*90 down*90",
    );
}

#[test]
fn a_leap_catches_the_ladder_only_at_its_peak() {
    story!(
        ".....
         ..H..
         ..H..
         ..H..
         ..H..
         ..s..
         #####",
        "up*5 up+jump*40",
    );
}

#[test]
fn down_and_jump_let_go() {
    story!(
        ".....
         ..H..
         ..H..
         ..H..
         ..H..
         ..s..
         #####",
        "up*40 run*5 crouch*5 down+jump*40",
    );
}

#[test]
fn the_end_of_a_hanging_ladder_drops_him() {
    story!(
        ".s.
         .H.
         ...
         ...
         ...
         ...
         ###",
        "up*1 down*90",
    );
}

#[test]
fn a_ladder_leads_through_a_platform() {
    story!(
        "...
         -=-
         .H.
         -=-
         .H.
         .s.
         ###",
        "up*90 down*90",
    );
}

#[test]
fn a_hatch_does_not_snag() {
    story!(
        ".....
         ##H##
         ..H..
         ..H..
         #####",
        "up*70",
        spawn(1.9, 4.0),
    );
}

#[test]
fn a_solid_tile_wins_over_a_ladder() {
    story!(
        "...
         .H.
         .X.
         .H.
         .H.
         .s.
         ###",
        "up*120",
    );
}

#[test]
fn a_rail_is_crossed_hand_over_hand() {
    story!(
        "########
         HHHHHH..
         ........
         .S......
         ##...###",
        "up+jump*15 right*90",
    );
}

#[test]
fn a_catch_sticks_until_the_direction_is_pressed_again() {
    story!(
        "...H...
         ...H...
         ...H...
         ...H...
         ...H...
         ...H...
         S..H...
         #######",
        "run+right+jump+up*20 run+right*40 wait*1 right*50",
    );
}

#[test]
fn a_rising_leap_catches_the_next_ladder() {
    story!(
        "H..H.
         H..H.
         H..H.
         H..H.
         H..H.
         H..H.
         H..H.
         s..H.
         #####",
        "up*10 right+jump+up*25",
    );
}

#[test]
fn a_leap_swaps_the_bell_ladders() {
    story!(
        "B..Z.
         B..Z.
         B..Z.
         B..Z.
         B..Z.
         B..Z.
         B..Z.
         #####",
        "up*10 right+jump+up*25 wait*1 jump*10 up*70",
        spawn(0.5, 7.0),
    );
}

#[test]
fn a_crumbling_ladder_drops_a_dawdler() {
    story!(
        ".:.
         .:.
         .:.
         .:.
         .:.
         ###",
        "up*25 wait*70",
        spawn(1.5, 5.0),
    );
}

#[test]
fn a_stepladder_is_carried_to_a_socket() {
    story!(
        "......
         SA..u.
         ######",
        "right*8 use*1 up*5 right*28 wait*5 use*1 up*70",
    );
}

#[test]
fn a_moving_ladder_is_held_and_let_go() {
    story!(
        ".........
         .........
         .........
         .........
         S........
         #########",
        "up*15 wait*60 down+jump*1 wait*30",
        moving_ladder(&[[0.5, 0.0], [7.0, 0.0]], 2.0),
    );
}
