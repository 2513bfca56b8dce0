use rungs_shared::geometry::TILE;
use rungs_shared::level::{CLASSES, Class, Kind, Roles};
use rungs_shared::map::{Shape, Value};

use crate::editor::{Choice, Event};
use crate::fixture::TestEditor;
use crate::tools::objects::Placeable;

fn field() -> TestEditor {
    TestEditor::new(&format!("{}S........... ############", "............ ".repeat(6)))
}

fn placing(bench: &mut TestEditor, class: Class) -> &mut TestEditor {
    bench.session.handle(Event::Choose(Choice::Place(class.into())));
    bench
}

#[test]
fn every_class_can_be_placed_and_is_understood_as_itself() {
    for about in CLASSES.iter().filter(|about| about.class != Class::Spawn) {
        let mut bench = field();
        let level = placing(&mut bench, about.class).drag(&[(4, 6)]).level();
        assert_eq!(Vec::from_iter(level.things().iter().map(|thing| thing.kind.name())), [about.name]);
        assert!(bench.keys("Delete").level().things().is_empty());
    }
}

#[test]
fn placing_the_spawn_moves_it_and_coins_are_drawn_in_a_row_but_never_stacked() {
    let mut bench = field();
    assert_eq!(placing(&mut bench, Class::Spawn).drag(&[(5, 6)]).level().spawn.to_tiles(), [5.5, 7.0]);
    placing(&mut bench, Class::Coin).drag(&[(1, 2), (9, 2), (3, 2)]).drag(&[(2, 2)]);
    assert_eq!([bench.objects("spawn").len(), bench.objects("coin").len()], [1, 3]);
}

#[test]
fn objects_are_lassoed_moved_by_whole_tiles_and_duplicated() {
    let mut bench = TestEditor::new("...... .oo... ...... S..... ######");
    bench.keys("S").drag(&[(0, 0), (3, 2)]).drag_through(&[(1.5, 1.5), (3.3, 0.6)]).keys("Ctrl+D");
    let places = Vec::from_iter(bench.objects("coin").iter().map(|coin| (coin.id, coin.x, coin.y)));
    assert_eq!(places, [(1, 56.0, 16.0), (2, 72.0, 16.0), (4, 72.0, 16.0), (5, 88.0, 16.0)]);
}

#[test]
fn a_box_is_resized_by_its_corners() {
    let mut bench = field();
    placing(&mut bench, Class::Gate).drag(&[(4, 6)]).drag_through(&[(4.0, 4.0), (2.2, 0.9)]);
    let gate = bench.objects("gate")[0];
    assert_eq!([gate.x, gate.y, gate.width, gate.height], [32.0, 16.0, 48.0, 96.0]);
}

#[test]
fn a_path_is_edited_point_by_point() {
    let mut bench = field();
    let points = |bench: &TestEditor| bench.objects("spider")[0].shape.clone();
    placing(&mut bench, Class::Spider).drag(&[(2, 6), (6, 6)]).drag_through(&[(4.5, 7.0), (4.4, 5.1)]);
    assert_eq!(points(&bench), Shape::Polyline(vec![[0.0, 0.0], [32.0, -32.0], [64.0, 0.0]]));
    bench.drag_through(&[(6.5, 7.0), (8.0, 7.0)]).drag_through(&[(4.5, 5.0)]).keys("Delete");
    assert_eq!(points(&bench), Shape::Polyline(vec![[0.0, 0.0], [88.0, 0.0]]));
}

#[test]
fn a_key_is_linked_by_clicking_its_gate_and_loses_the_link_with_it() {
    let mut bench = field();
    placing(&mut bench, Class::Gate).drag(&[(6, 6)]).drag(&[(9, 6)]);
    placing(&mut bench, Class::Key).drag(&[(2, 6)]).drag(&[(9, 5)]);
    assert_eq!(bench.level().things()[2].kind, Kind::Key { key: 0, gate: Some(1) });
    bench.keys("G Left Left Left Enter");
    assert_eq!(bench.level().things()[2].kind, Kind::Key { key: 0, gate: Some(0) });
    bench.keys("S").drag(&[(6, 5)]).keys("Delete");
    assert_eq!(bench.objects("key")[0].properties["opens"], Value::Object(0));
}

#[test]
fn a_key_copied_with_its_gate_opens_the_copy() {
    let mut bench = field();
    placing(&mut bench, Class::Gate).drag(&[(4, 6)]);
    placing(&mut bench, Class::Key).drag(&[(2, 6)]).drag(&[(4, 6)]);
    bench.keys("S").drag(&[(1, 2), (6, 7)]).keys("Ctrl+C Ctrl+Right Ctrl+V");
    assert_eq!(bench.objects("key")[1].properties["opens"], Value::Object(bench.objects("gate")[1].id));
}

#[test]
fn a_room_placed_by_a_click_stays_on_the_map() {
    let mut bench = TestEditor::new("... ... ###");
    let room = placing(&mut bench, Class::Room).drag(&[(1, 1)]).objects("room")[0];
    assert_eq!([room.x, room.y, room.width, room.height], [16.0, 0.0, 32.0, 32.0]);
}

#[test]
fn a_moving_ladder_is_dragged_along_its_path_and_a_stepladder_to_its_height() {
    let mut bench = field();
    bench.session.handle(Event::Choose(Choice::Place(Placeable { class: Class::Mover, is_variant: true })));
    bench.drag(&[(3, 1), (8, 2)]);
    let level = placing(&mut bench, Class::Stepladder).drag(&[(10, 1), (11, 6)]).level();
    let [ladder, steps] = level.things() else { panic!("{:?}", level.things()) };
    let path = Vec::from_iter(ladder.path().unwrap().points().iter().map(|at| at.to_tiles()));
    assert_eq!((ladder.roles(), path), (Roles::LADDER, vec![[3.5, 1.0], [8.5, 2.0]]));
    assert_eq!(
        (&steps.kind, steps.rect.feet().to_tiles()),
        (&Kind::Stepladder { height: 6 * TILE }, [10.5, 7.0])
    );
    assert!(bench.keys("S Escape").drag(&[(10, 1)]).keys("Delete").objects("stepladder").is_empty());
    assert!(bench.drag(&[(3, 4)]).keys("Delete").objects("mover").is_empty(), "its foot can be clicked");
}
