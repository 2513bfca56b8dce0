//! The spider car.

use crate::story;

#[test]
fn it_is_boarded_transformed_and_left() {
    story!(
        "................
         .SV.............
         ################",
        "right*5 use*1 wait*5 transform*20 wait*1 transform*20 jump*60 use*1 wait*5",
    );
}

#[test]
fn wheels_die_on_spikes() {
    story!(
        "............
         .SV..^^^^..E
         ############",
        "right*5 use*1 wait*5 right*40",
    );
}

#[test]
fn legs_cross_spikes_and_step_up_a_tile() {
    story!(
        "............
         ...........E
         .SV..^^^.###
         ############",
        "right*5 use*1 wait*5 transform*1 right*100",
    );
}

#[test]
fn it_bounces_on_a_spring() {
    story!(
        "......
         .SV.T.
         ######",
        "right*5 use*1 wait*5 right*30",
    );
}

#[test]
fn it_bounces_on_a_spider() {
    story!(
        ".....
         .SV..
         -----
         .....
         .....
         .....
         #####",
        "right*5 use*1 wait*5 down+jump*35",
        spider(&[[2.4, 6.0], [2.6, 6.0]], 0.5),
    );
}

#[test]
fn a_tall_hero_leaves_it_crouched_under_a_roof() {
    story!(
        "....######
         ..........
         .SV.......
         ##########",
        "right*5 use*1 wait*5 right*30 use*1 wait*5",
        tuned("heroHeight", 2.5),
    );
}
