use proptest::prelude::*;
use rungs_shared::geometry::TILE;

use super::*;

const SPAN: DVec2 = dvec2(26.0, 15.0);
const MAP: Rect = Rect::new(0, 0, 200 * TILE, 100 * TILE);
const FRAME: f64 = 1.0 / 60.0;

fn hero(x: f64, y: f64) -> Subject {
    let body = [dvec2(x - 0.3, y - 1.5), dvec2(x + 0.3, y)];
    Subject {
        eye: dvec2(x, y - 1.3),
        body,
        speed: 0.0,
        descent: None,
        drop: None,
        room: MAP,
        map: MAP,
        look: DVec2::ZERO,
    }
}

fn room(left: i64, right: i64) -> Rect {
    Rect::new(left * TILE, 40 * TILE, right * TILE, 55 * TILE)
}

fn settled(subject: Subject) -> DVec2 {
    let mut camera = Camera::default();
    (0..300).for_each(|_| camera.follow(&subject, SPAN, FRAME));
    camera.centre()
}

#[test]
fn it_looks_ahead_of_a_running_hero_equally_at_any_frame_rate() {
    for speed in [11.0, -11.0] {
        let [slow, fast] = [30, 144].map(|rate| {
            let mut camera = Camera::default();
            for frame in 1..=rate {
                let x = 100.0 + speed * f64::from(frame) / f64::from(rate);
                camera.follow(&Subject { speed, ..hero(x, 50.0) }, SPAN, 1.0 / f64::from(rate));
            }
            camera.centre().x - (100.0 + speed)
        });
        assert!(slow * speed.signum() > 2.0 && (slow - fast).abs() < 0.001, "{slow} and {fast}");
    }
}

#[test]
fn a_room_holds_the_view_even_from_the_mouse() {
    let inside = Subject { room: room(30, 70), ..hero(33.0, 53.0) };
    assert_eq!(settled(inside), dvec2(43.0, 47.5));
    assert_eq!(settled(Subject { look: dvec2(-1.0, -1.0), ..inside }), dvec2(43.0, 47.5));
    assert!(settled(Subject { look: dvec2(1.0, 0.0), ..inside }).x > 44.5);
}

#[test]
fn a_small_room_or_map_is_centred() {
    assert_eq!(settled(Subject { room: room(30, 40), ..hero(31.0, 53.0) }).x, 35.0);
    let map = Rect::new(0, 0, 10 * TILE, 8 * TILE);
    assert_eq!(settled(Subject { room: map, map, ..hero(2.0, 7.0) }), dvec2(5.0, 4.0));
}

#[test]
fn it_glides_from_one_room_to_the_next() {
    let mut camera = Camera::default();
    let mut path = Vec::new();
    for frame in 0..150 {
        let x = 55.0 + f64::from(frame) * 0.1;
        let room = if x < 60.0 { room(34, 60) } else { room(60, 86) };
        camera.follow(&Subject { room, ..hero(x, 53.0) }, SPAN, FRAME);
        path.push(camera.centre().x);
    }
    assert_eq!((path[0], path[149]), (47.0, 73.0));
    assert!(path.windows(2).all(|pair| (0.0..1.3).contains(&(pair[1] - pair[0]))), "{path:?}");
}

#[test]
fn a_fall_into_the_pit_does_not_drag_the_view_out_of_the_map() {
    assert_eq!(settled(hero(50.0, 103.0)).y, 100.0 - SPAN.y / 2.0);
}

proptest! {
    #![proptest_config(crate::testing::seeded(128))]

    #[test]
    fn it_never_loses_the_hero(
        frames in prop::collection::vec((1.0..199.0, -30.0..100.0, -40.0..40.0, -1.0..1.0, 0..170i64), 1..40),
    ) {
        let mut camera = Camera::default();
        for (x, y, eye, look, left) in frames {
            let look = DVec2::splat(look);
            let subject = Subject { eye: dvec2(x, y + eye), speed: eye * 9.0, look, room: room(left, left + 30), ..hero(x, y) };
            camera.follow(&subject, SPAN, 0.1);
            for corner in subject.body {
                prop_assert!((corner - camera.centre()).abs().cmple(SPAN / 2.0 + 1e-9).all());
            }
        }
    }
}
