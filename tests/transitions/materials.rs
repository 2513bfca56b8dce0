//! Water, and ground that crumbles.

use crate::story;

#[test]
fn a_pool_is_dived_into_and_jumped_out_of() {
    story!(
        "S.......
         ##~~~~##
         ##~~~~##
         ##~~~~##
         ########",
        "right*50 up+right*50 right+jump*50",
    );
}

#[test]
fn water_is_left_by_its_side() {
    story!(
        "S~~...
         ######",
        "right*90",
    );
}

#[test]
fn a_ladder_works_under_water() {
    story!(
        "~~~~~
         ~~~~~
         ~~W~~
         ~~W~~
         ~~W~~
         #####",
        "wait*2 up*15 down*30 up*10 right*30",
        spawn(2.5, 5.0),
    );
}

#[test]
fn a_crumbling_floor_drops_a_dawdler() {
    story!(
        ".S.
         #%#
         ...
         ...
         ###",
        "wait*70",
    );
}
