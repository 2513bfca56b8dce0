//! Whatever is done, saving and loading gives the same level, and undoing it all gives the original bytes.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::game;
use rungs_shared::level::MATERIALS;
use rungs_shared::map::{Cells, Content, Layer, Map, Tile, Tileset, Value};
use rungs_shared::tuning::KNOBS;
use rungs_shared::understand::understand;

use crate::cell::Cell;
use crate::commands::{self, Command};
use crate::document::LayerSettings;
use crate::editor::{Choice, Edit, Event, Pointer};
use crate::fixture::{CLIFF, TestEditor};
use crate::game_file::GameEdit;
use crate::session::Purpose;
use crate::sheet::{SHAPES, SheetEdit, Sizing, TEMPLATES};
use crate::tools::Tool;
use crate::tools::material::MaterialBrush;
use crate::tools::objects::Placeable;
use crate::tools::props::{Place, Prop};
use crate::tools::structure::STRUCTURES;

const JSON: &str = r#"{"type":"map", "orientation":"orthogonal", "width":3, "height":2, "tilewidth":8, "tileheight":8,
 "nextlayerid":2, "nextobjectid":1, "infinite":false, "editorsettings":{"kept":[1,2]},
 "tilesets":[{"firstgid":1, "name":"t", "tilewidth":8, "tileheight":8, "tilecount":2, "columns":2,
   "image":"t.png", "imagewidth":16, "imageheight":8}],
 "layers":[{"id":1, "type":"tilelayer", "name":"Platforms", "width":3, "height":2, "visible":true, "opacity":1,
   "data":[0, 2, 0,
           1, 1, 1]}]}"#;

/// An infinite map with a group, offsets and a locked layer.
const ENDLESS: &str = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8" infinite="1">
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
  <image source="t.png" width="16" height="8"/>
 </tileset>
 <group id="1" name="all" offsetx="12" offsety="-3">
  <layer id="2" name="Platforms" locked="1" offsetx="8">
   <data encoding="csv"><chunk x="-2" y="2" width="2" height="2">0,2,1,1</chunk></data>
  </layer>
  <objectgroup id="3" name="Objects"/>
 </group>
</map>"#;

fn gesture() -> impl Strategy<Value = Vec<Event>> {
    let pointer = || {
        (-1.0..11.0f32, -1.0..9.0f32, any::<u8>()).prop_map(|(x, y, keys)| Pointer {
            at: egui::pos2(x, y),
            reach: 0.4,
            adding: keys < 30,
            free: keys > 225,
        })
    };
    let all = commands::entries()
        .map(|(_, entry)| entry.command)
        .filter(|command| !matches!(command, Command::Session(_)));
    let way = || (-1..=1, -1..=1).prop_map(|(x, y)| Cell::new(x, y));
    let command = prop_oneof![
        8 => prop::sample::select(Vec::from_iter(all)),
        1 => way().prop_map(Command::Drag),
        1 => way().prop_map(Command::Browse),
    ];
    let resize = (1..14u32, 1..12u32, way()).prop_map(|(x, y, shift)| Edit::Resize { size: [x, y], shift });
    let tune = (0..KNOBS.len(), 1..4u8).prop_map(|(index, step)| {
        let value = match KNOBS[index].value() {
            Value::Bool(_) => Value::Bool(step > 1),
            Value::Int(_) => Value::Int(step.into()),
            _ => Value::Float(KNOBS[index].default * f64::from(step) / 3.0),
        };
        Edit::Properties([(KNOBS[index].name.to_owned(), value)].into())
    });
    let cell = || (0..5, 0..2).prop_map(|(x, y)| Cell::new(x, y));
    let tiles = move || (cell(), cell()).prop_map(|(from, to)| from.area_to(to));
    let sheet = prop_oneof![
        (tiles(), 0..MATERIALS.len()).prop_map(|(area, row)| SheetEdit::Mark(area, MATERIALS[row].role)),
        (tiles(), 0..SHAPES.len()).prop_map(|(area, shape)| SheetEdit::Shape(area, &SHAPES[shape])),
        (cell(), 0..3usize).prop_map(|(corner, it)| SheetEdit::Terrain(corner, &TEMPLATES[it])),
        (tiles(), 10..500u32).prop_map(|(area, time)| SheetEdit::Animate(area, time)),
        (0..2usize, "[a<&\"é]{0,3}").prop_map(|(set, name)| SheetEdit::RenameTerrain(set, name)),
        prop::sample::select(vec![
            SheetEdit::RemoveTerrain(0),
            SheetEdit::FitToGrid(true),
            SheetEdit::Remove
        ]),
    ];
    prop_oneof![
        4 => sheet.prop_map(|edit| vec![Event::Edit(Edit::Sheet(edit))]),
        8 => command.prop_map(|command| vec![Event::Command(command)]),
        8 => (pointer(), pointer(), pointer()).prop_map(|(a, b, c)| vec![Event::Press(a), Event::Move(b), Event::Move(c), Event::Release]),
        1 => (pointer(), pointer()).prop_map(|(a, b)| vec![Event::Pick(a), Event::Move(b)]),
        2 => prop::sample::select(Placeable::all()).prop_map(|it| vec![Event::Choose(Choice::Place(it))]),
        2 => prop::sample::select(MaterialBrush::of_surfaces()).prop_map(|it| vec![Event::Command(Command::Choose(Tool::Material(it)))]),
        3 => (0..STRUCTURES.len()).prop_map(|row| vec![Event::Command(Command::Choose(Tool::Build(STRUCTURES[row].structure)))]),
        1 => prop_oneof![resize, tune].prop_map(|edit| vec![Event::Edit(edit)]),
    ]
}

/// What is done with the session or needs the map as it then is. Each number picks among what there is.
#[derive(Clone, Debug)]
enum Action {
    Events(Vec<Event>),
    Theme(Index),
    Prop(Index),
    NameProp,
    Picture(Option<Index>),
    Layer(Index, [u8; 3]),
    Sky(Option<[u8; 3]>),
    Import(Sizing),
    Game(GameEdit),
    AddLevel,
}

fn action() -> impl Strategy<Value = Action> {
    let sizing = prop::sample::select(vec![Sizing::ChangeGrid, Sizing::FitToGrid, Sizing::OwnSize]);
    let game = prop::sample::select(vec![
        GameEdit::Title("a \"b\"".to_owned()),
        GameEdit::Tuning("dash", Some(Value::Bool(true))),
        GameEdit::Tuning("dash", None),
        GameEdit::Name { selector: "layer:rock".to_owned(), key: Some("oneWay".to_owned()) },
    ]);
    prop_oneof![
        40 => gesture().prop_map(Action::Events),
        2 => any::<Index>().prop_map(Action::Theme),
        2 => any::<Index>().prop_map(Action::Prop),
        1 => Just(Action::NameProp),
        1 => any::<Option<Index>>().prop_map(Action::Picture),
        1 => any::<(Index, [u8; 3])>().prop_map(|(layer, numbers)| Action::Layer(layer, numbers)),
        1 => any::<Option<[u8; 3]>>().prop_map(Action::Sky),
        2 => sizing.prop_map(Action::Import),
        1 => game.prop_map(Action::Game),
        1 => Just(Action::AddLevel),
    ]
}

fn act(bench: &mut TestEditor, action: Action) {
    let layers = Vec::from_iter(bench.map().all_layers().cloned());
    let (props, picture) = (Prop::all(bench.map()), bench.path.with_file_name("hills.png"));
    let session = &mut bench.session;
    match action {
        Action::Events(events) => events.into_iter().for_each(|event| session.handle(event)),
        Action::Theme(pick) => {
            let themes = session.themes();
            session.change_theme(pick.get(&themes));
        }
        Action::Prop(pick) if !props.is_empty() => {
            session.handle(Event::Choose(Choice::Prop(pick.get(&props).first)))
        }
        Action::NameProp => session.edit(Edit::NameProp("<é>".to_owned(), Place::Floor)),
        Action::Picture(pick) => {
            let ids = Vec::from_iter(
                layers.iter().filter(|it| matches!(it.content, Content::Image { .. })).map(|it| it.id),
            );
            session.file_chosen(
                Purpose::Picture(pick.filter(|_| !ids.is_empty()).map(|pick| *pick.get(&ids))),
                picture,
            );
        }
        Action::Layer(pick, numbers) if !layers.is_empty() => {
            let (layer, [a, b, c]) = (pick.get(&layers), numbers.map(|number| f64::from(number % 5) / 4.0));
            let settings = LayerSettings {
                opacity: a,
                parallax: [b, c],
                offset: [8.0 * a, -c],
                ..LayerSettings::of(layer)
            };
            session.edit(Edit::Layer(layer.id, settings));
        }
        Action::Sky(colour) => {
            session.edit(Edit::Sky(colour.map(|[red, green, blue]| [red, green, blue, 255])))
        }
        Action::Import(sizing) => _ = bench.import(Some(sizing)),
        Action::Game(edit) => session.edit_game(&edit),
        Action::AddLevel => session.add_level(),
        Action::Prop(_) | Action::Layer(..) => {}
    }
}

fn outline(map: &Map) -> impl PartialEq + std::fmt::Debug {
    let used = |cells: &Cells| cells.reframed(cells.used_area());
    let layer = |layer: &Layer| {
        let looks = (layer.visible, layer.locked, layer.opacity, layer.parallax, layer.offset);
        (layer.name.clone(), looks, layer.cells().map(used), layer.objects().to_vec())
    };
    let said = |tileset: &Tileset| {
        Vec::from_iter(
            tileset.tiles.iter().filter(|it| *it.1 != Tile::default()).map(|(&id, tile)| (id, tile.clone())),
        )
    };
    let tilesets =
        Vec::from_iter(map.tilesets.iter().map(|it| (it.first_gid, said(it), it.terrains.clone())));
    (
        Vec::from_iter(map.all_layers().map(layer)),
        tilesets,
        map.background,
        understand(map).ok().map(|found| found.level.fingerprint()),
    )
}

fn edits_survive_a_save_and_are_undone_to_the_byte(seed: u64, open: impl Fn() -> TestEditor) {
    let config =
        Config { cases: 12, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() };
    proptest!(config, |(actions in prop::collection::vec(action(), 1..60))| {
        let mut bench = open();
        let text = bench.text();
        let hills = bench.session.bundle().read("assets/backdrops/mine-far.png".as_ref()).unwrap();
        std::fs::write(bench.path.with_file_name("hills.png"), hills).unwrap();
        actions.into_iter().for_each(|action| act(&mut bench, action));
        bench.keys("Ctrl+S");
        prop_assert_eq!(&bench.session.dialog, &None);
        let loaded = game::load_map(&bench.path, &Disk).unwrap();
        prop_assert_eq!(outline(&loaded), outline(bench.map()));
        while bench.session.editor.can(Command::Undo) {
            bench.keys("Ctrl+Z");
        }
        prop_assert_eq!(bench.keys("Ctrl+S").text(), text);
        prop_assert_eq!(game::maps_under(bench.folder.path(), &Disk), [bench.path.clone()]);
        prop_assert!(!bench.folder.path().join(game::GAME_FILE).exists());
    });
}

#[test]
fn in_a_json_map() {
    edits_survive_a_save_and_are_undone_to_the_byte(5, || TestEditor::with_file("level.tmj", JSON));
}

#[test]
fn in_a_plain_map() {
    edits_survive_a_save_and_are_undone_to_the_byte(6, || TestEditor::new(CLIFF));
}

#[test]
fn in_an_infinite_map() {
    edits_survive_a_save_and_are_undone_to_the_byte(7, || TestEditor::with_file("level.tmx", ENDLESS));
}

#[test]
fn in_a_themed_map() {
    edits_survive_a_save_and_are_undone_to_the_byte(8, TestEditor::small_themed);
}
