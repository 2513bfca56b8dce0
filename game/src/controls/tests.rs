use super::*;
use crate::graphics::text::{KEY_MARK, with_keys};

fn after(controls: &mut Controls, events: &[Event]) -> Input {
    events.iter().for_each(|&event| controls.feed(event));
    controls.take()
}

fn down(key: KeyCode) -> Event {
    Event::Down(Source::Key(key))
}

fn up(key: KeyCode) -> Event {
    Event::Up(Source::Key(key))
}

#[test]
fn a_held_key_is_one_press_however_often_it_repeats() {
    let controls = &mut Controls::default();
    let first = after(controls, &[down(KeyCode::Space)]).play;
    let second = after(controls, &[down(KeyCode::Space)]).play;
    assert_eq!((first.held, first.pressed), (Buttons::JUMP, Buttons::JUMP));
    assert_eq!((second.held, second.pressed), (Buttons::JUMP, Buttons::empty()));
}

#[test]
fn a_tap_shorter_than_a_frame_is_a_press() {
    let input = after(&mut Controls::default(), &[down(KeyCode::Space), up(KeyCode::Space)]);
    assert_eq!((input.play.held, input.play.pressed), (Buttons::empty(), Buttons::JUMP));
    assert_eq!(input.menu, [Nav::Confirm]);
}

#[test]
fn a_button_stays_held_while_either_of_its_keys_is() {
    let events = [down(KeyCode::LeftShift), down(KeyCode::RightShift), up(KeyCode::LeftShift)];
    assert_eq!(after(&mut Controls::default(), &events).play.held, Buttons::RUN);
}

#[test]
fn losing_focus_lets_go_and_deafens_the_gamepad() {
    let controls = &mut Controls::default();
    let south = Event::Down(Source::Pad(Pad::South));
    let input = after(controls, &[down(KeyCode::D), Event::Focus(false), south]);
    assert!(input.lost_focus && input.play.held.is_empty());
    assert_eq!(after(controls, &[Event::Focus(true), south]).play.held, Buttons::JUMP);
}

#[test]
fn a_trembling_stick_presses_once() {
    let tilts = [0.2, 0.55, 0.45, 0.55, 0.4].map(|value| Event::Tilt(Axis::StickX, value));
    let controls = &mut Controls::default();
    let input = after(controls, &tilts);
    assert_eq!((input.menu, input.play.held), (vec![Nav::Right], Buttons::RIGHT));
    assert_eq!(after(controls, &[Event::Tilt(Axis::StickX, -1.0)]).play.held, Buttons::LEFT);
    let input = after(controls, &[Event::Unplugged]);
    assert!(input.lost_focus && input.play.held.is_empty());
}

#[test]
fn labels_follow_the_bindings_and_the_device_in_use() {
    let controls = &mut Controls::default();
    controls.bindings.bind(4, 0, Source::Key(KeyCode::K)).unwrap();
    assert_eq!(
        ["jump", "up", "fly"].map(|name| controls.label(name).map(|it| it.legend)),
        [Some("K".into()), Some("↑".into()), None]
    );
    controls.feed(Event::Down(Source::Pad(Pad::Left)));
    assert_eq!(
        ["jump", "restart"].map(|name| controls.label(name).map(|it| it.legend)),
        [Some("A".into()), Some("R".into())]
    );
}

#[test]
fn q_quits_only_with_ctrl() {
    assert!(!after(&mut Controls::default(), &[down(KeyCode::Q)]).quit);
    let chord = [down(KeyCode::LeftControl), down(KeyCode::Q), up(KeyCode::Q), up(KeyCode::LeftControl)];
    assert!(after(&mut Controls::default(), &chord).quit);
}

#[test]
fn the_key_that_closed_a_menu_does_not_jump_but_a_direction_carries_on() {
    let controls = &mut Controls::default();
    after(controls, &[down(KeyCode::Right), down(KeyCode::Space)]);
    controls.spend_menu_keys();
    assert_eq!(after(controls, &[down(KeyCode::Space)]).play.held, Buttons::RIGHT);
    assert_eq!(after(controls, &[up(KeyCode::Space), down(KeyCode::Space)]).play.pressed, Buttons::JUMP);
}

#[test]
fn a_touch_screen_shows_only_what_is_of_use() {
    let plain = touch::buttons(Buttons::all() - Buttons::DASH - Buttons::USE - Buttons::TRANSFORM);
    let hidden = plain.iter().filter(|(_, caption)| caption.is_empty()).map(|&(name, _)| name);
    assert_eq!(hidden.collect::<Vec<_>>(), ["dash", "use", "transform"]);
}

#[test]
fn remapping_the_pad_leaves_the_touch_buttons_alone() {
    let controls = &mut Controls::default();
    controls.bindings.bind(4, PAD_SLOT, Source::Pad(Pad::West)).unwrap();
    let input = after(controls, &[Event::Down(Source::Touch(4)), Event::Down(touch::PAUSE)]);
    assert_eq!((input.play.held, input.pause), (Buttons::JUMP, true));
}

#[test]
fn on_a_touch_screen_a_sign_names_its_buttons_and_does_not_say_to_hold_a_switch() {
    let controls = &mut Controls::default();
    let sign = |controls: &Controls| {
        let text = "Hold {run} to run, and hold {jump}.";
        with_keys(text, &|name| controls.label(name)).replace(KEY_MARK, "|")
    };
    assert_eq!(sign(controls), "Hold |Shift| to run, and hold |Space|.");
    controls.feed(Event::Touched);
    assert_eq!(sign(controls), "Turn on |Run| to run, and hold |Jump|.");
}
