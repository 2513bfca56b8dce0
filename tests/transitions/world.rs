//! Springs, spiders, movers, and things to take or use.

use crate::story;

#[test]
fn a_spring_throws_him() {
    story!(
        "......
         .S.T..
         ######",
        "right*20 wait*30",
    );
}

#[test]
fn a_spider_bites() {
    story!(
        "......
         .S....
         ######",
        "wait*90",
        spider(&[[5.0, 2.0], [1.0, 2.0]], 3.0),
    );
}

#[test]
fn landing_on_a_spider_bounces() {
    story!(
        ".S.
         ...
         ...
         ...
         ###",
        "wait*30",
        spider(&[[1.4, 4.0], [1.6, 4.0]], 0.5),
    );
}

#[test]
fn a_mover_carries_him_calmly() {
    story!(
        "........
         ..S.....
         ........
         ........",
        "wait*300",
        mover(&[[2.5, 2.0], [6.0, 3.5]], 3.0, false),
    );
}

#[test]
fn a_mover_crushes_against_a_roof() {
    story!(
        "#####
         .....
         .....
         ..S..
         .....",
        "wait*45",
        mover(&[[2.5, 4.0], [2.5, 1.0]], 3.0, false),
    );
}

#[test]
fn a_key_opens_a_gate() {
    story!(
        "##########
         .......G..
         .SoCk..G.E
         ##########",
        "right*100",
    );
}

#[test]
fn a_lever_acts_once_for_each_press() {
    story!(
        "...G..
         .l.G.E
         ######",
        "use*30 right*60",
        spawn(1.5, 2.0),
    );
}
