//! Whatever is done to a map, its save loads as that map, and undoing it all gives the first bytes.

use std::collections::BTreeMap;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use rungs_editor::store::{Cut, MapStore, Opened, Saved};
use rungs_shared::map::{
    Area, Cells, Content, Gid, Layer, Map, Object, Properties, Shape, TerrainSet, Tile, Value,
};

use super::{FORMS, Workshop, paint, seeded};

#[derive(Clone, Debug)]
enum Edit {
    Paint(i32, i32, u32),
    Resize(u32, u32),
    AddLayer(Content),
    Rename(String),
    Hide,
    /// To the top of the map, out of any group.
    RaiseLayer,
    DeleteLayer,
    AddObject(Shape, String),
    MoveObject(f64, f64),
    Reshape(Shape),
    Reclass(String),
    /// To the last object layer.
    RaiseObject,
    DeleteObject,
    Property(Owner, &'static str, Option<Value>),
    TilesetFromImage,
    TilesetFromFile,
    ShapeTile(u32, Vec<Shape>),
    Animate(u32, Vec<(u32, u32)>),
    /// Its name, its kind and its tiles.
    AddTerrain(String, u8, BTreeMap<u32, [u8; 8]>),
    RenameTerrain(String),
    RemoveTerrain,
}

#[derive(Clone, Copy, Debug)]
enum Owner {
    Map,
    Layer,
    Object,
    Tile(u32),
}

fn edit() -> impl Strategy<Value = Edit> {
    let words = || "[a-c <>&\"'\\\\/\n\té😀]{0,6}";
    let length = || (-400..400).prop_map(|quarters| f64::from(quarters) / 4.0);
    let points = || prop::collection::vec([length(), length()], 1..4);
    let shape = || {
        prop_oneof![
            select(vec![Shape::Rectangle, Shape::Ellipse, Shape::Point, Shape::Tile(Gid(3 | Gid::FLIP_Y))]),
            points().prop_map(Shape::Polygon),
            points().prop_map(Shape::Polyline),
            words().prop_map(Shape::Text),
        ]
    };
    let value = prop_oneof![
        any::<bool>().prop_map(Value::Bool),
        (-9..9i64).prop_map(Value::Int),
        length().prop_map(Value::Float),
        words().prop_map(Value::Text),
        any::<[u8; 4]>().prop_map(Value::Colour),
        (0..9u32).prop_map(Value::Object),
        Just(Value::List(vec![Value::Int(1), Value::Text("a".to_owned())])),
    ];
    let owner = prop_oneof![
        Just(Owner::Map),
        Just(Owner::Layer),
        Just(Owner::Object),
        (0..5u32).prop_map(Owner::Tile)
    ];
    let name = select(&["a", "collides", "story", "worth", "opens", "data", "<é>"][..]);
    let objects = Content::Objects { objects: Vec::new(), top_down: true };
    let content = select(vec![Content::Tiles(Cells::default()), objects, Content::Group(Vec::new())]);
    let collision = prop_oneof![Just(Shape::Rectangle), points().prop_map(Shape::Polygon)];
    let terrain_tiles = prop::collection::btree_map(0..5u32, prop::array::uniform8(0..2u8), 1..4);
    prop_oneof![
        4 => (-9..9, -9..9, select(&[0, 1, 8, 2 | Gid::FLIP_X][..])).prop_map(|(x, y, gid)| Edit::Paint(x, y, gid)),
        1 => (1..9u32, 1..9u32).prop_map(|(width, height)| Edit::Resize(width, height)),
        1 => content.prop_map(Edit::AddLayer),
        1 => words().prop_map(Edit::Rename),
        2 => (shape(), words()).prop_map(|(shape, class)| Edit::AddObject(shape, class)),
        1 => (length(), length()).prop_map(|(x, y)| Edit::MoveObject(x, y)),
        1 => shape().prop_map(Edit::Reshape),
        1 => words().prop_map(Edit::Reclass),
        5 => (owner, name, prop::option::of(value)).prop_map(|(owner, name, value)| Edit::Property(owner, name, value)),
        3 => select(vec![Edit::Hide, Edit::RaiseLayer, Edit::DeleteLayer, Edit::RaiseObject, Edit::DeleteObject]),
        1 => select(vec![Edit::TilesetFromImage, Edit::TilesetFromFile, Edit::RemoveTerrain]),
        1 => (0..5u32, prop::collection::vec(collision, 0..3)).prop_map(|(id, shapes)| Edit::ShapeTile(id, shapes)),
        1 => (0..5u32, prop::collection::vec((0..5u32, 1..999u32), 0..3)).prop_map(|(id, frames)| Edit::Animate(id, frames)),
        1 => (words(), 0..3u8, terrain_tiles).prop_map(|(name, kind, tiles)| Edit::AddTerrain(name, kind, tiles)),
        1 => words().prop_map(Edit::RenameTerrain),
    ]
}

fn take_layer(layers: &mut Vec<Layer>, id: u32) -> Option<Layer> {
    let found = layers.iter().position(|layer| layer.id == id);
    found.map(|index| layers.remove(index)).or_else(|| {
        layers.iter_mut().find_map(|layer| match &mut layer.content {
            Content::Group(inside) => take_layer(inside, id),
            _ => None,
        })
    })
}

fn pick_layer(map: &mut Map, pick: Index, fits: fn(&Layer) -> bool) -> Option<&mut Layer> {
    let ids: Vec<_> = map.all_layers().filter(|layer| fits(layer)).map(|layer| layer.id).collect();
    map.layer_mut(*ids.get(pick.index(ids.len().max(1)))?)
}

fn pick_objects(map: &mut Map, pick: Index) -> Option<&mut Vec<Object>> {
    let layer = pick_layer(map, pick, |layer| matches!(layer.content, Content::Objects { .. }))?;
    if let Content::Objects { objects, .. } = &mut layer.content { Some(objects) } else { None }
}

fn tile(map: &mut Map, pick: Index, id: u32) -> &mut Tile {
    Arc::make_mut(&mut pick.get_mut(&mut map.tilesets).tiles).entry(id).or_default()
}

fn set_shape(object: &mut Object, shape: Shape) {
    let size =
        if matches!(shape, Shape::Point | Shape::Polygon(_) | Shape::Polyline(_)) { 0.0 } else { 12.0 };
    (object.shape, object.width, object.height) = (shape, size, size);
}

/// Does nothing, and gives `None`, where the map has nothing to do it to.
fn apply(
    edit: Edit,
    [pick, other]: [Index; 2],
    map: &mut Map,
    store: &mut MapStore,
    workshop: &Workshop,
) -> Option<()> {
    fn object(map: &mut Map, [pick, other]: [Index; 2]) -> Option<&mut Object> {
        pick_objects(map, pick).filter(|objects| !objects.is_empty()).map(|objects| other.get_mut(objects))
    }
    let (infinite, width, height) = (map.infinite, map.width as i32, map.height as i32);
    match edit {
        Edit::Paint(x, y, gid) => {
            let (x, y) = if infinite { (x, y) } else { (x.rem_euclid(width), y.rem_euclid(height)) };
            paint(pick_layer(map, pick, |layer| layer.cells().is_some())?, x, y, gid);
        }
        Edit::Resize(width, height) => {
            (map.width, map.height) = (width, height);
            map.for_each_layer_mut(|layer| match &mut layer.content {
                Content::Tiles(cells) if !infinite => {
                    *cells = cells.reframed(Area { x: 0, y: 0, width, height })
                }
                _ => {}
            });
        }
        Edit::AddLayer(content) => {
            let is_sized = !infinite && matches!(content, Content::Tiles(_));
            let content = if is_sized { Content::Tiles(Cells::empty(map.area())) } else { content };
            map.layers
                .insert(pick.index(map.layers.len() + 1), Layer::new(map.next_layer_id, "New", content));
            map.next_layer_id += 1;
        }
        Edit::Rename(name) => pick_layer(map, pick, |_| true)?.name = name,
        Edit::Hide => pick_layer(map, pick, |_| true)?.visible ^= true,
        Edit::RaiseLayer | Edit::DeleteLayer => {
            let id = pick_layer(map, pick, |_| true)?.id;
            let layer = take_layer(&mut map.layers, id);
            map.layers.extend(layer.filter(|_| matches!(edit, Edit::RaiseLayer)));
        }
        Edit::AddObject(shape, class) => {
            let mut object = Object { id: map.next_object_id, class, ..Object::default() };
            set_shape(&mut object, shape);
            map.next_object_id += 1;
            let objects = pick_objects(map, pick)?;
            objects.insert(other.index(objects.len() + 1), object);
        }
        Edit::MoveObject(x, y) => object(map, [pick, other]).map(|object| (object.x, object.y) = (x, y))?,
        Edit::Reshape(shape) => set_shape(object(map, [pick, other])?, shape),
        Edit::Reclass(class) => object(map, [pick, other])?.class = class,
        Edit::RaiseObject | Edit::DeleteObject => {
            let objects = pick_objects(map, pick).filter(|objects| !objects.is_empty())?;
            let object = objects.remove(other.index(objects.len()));
            pick_objects(map, other).filter(|_| matches!(edit, Edit::RaiseObject))?.push(object);
        }
        Edit::Property(owner, name, value) => {
            let properties: &mut Properties = match owner {
                Owner::Map => &mut map.properties,
                Owner::Layer => &mut pick_layer(map, pick, |_| true)?.properties,
                Owner::Object => &mut object(map, [pick, other])?.properties,
                Owner::Tile(id) => &mut tile(map, pick, id).properties,
            };
            match value {
                Some(value) => properties.insert(name.to_owned(), value),
                None => properties.remove(name),
            };
        }
        Edit::TilesetFromImage => {
            let cut = Cut { tile: [8, 8], margin: 1, spacing: 2 };
            let tileset = store.tileset_from_image(map, &workshop.path("parts/blocks.png"), cut).unwrap();
            map.tilesets.extend((!map.tilesets.contains(&tileset)).then_some(tileset));
        }
        Edit::ShapeTile(id, shapes) => {
            let object = |(id, shape)| {
                let mut object = Object { id, ..Object::default() };
                set_shape(&mut object, shape);
                object
            };
            tile(map, pick, id).shapes = (1..).zip(shapes).map(object).collect();
        }
        Edit::Animate(id, frames) => tile(map, pick, id).animation = frames,
        Edit::AddTerrain(name, kind, tiles) => {
            let (terrains, by_corners, by_edges) = (vec![(name.clone(), Some(0))], kind > 0, kind < 2);
            let set = TerrainSet { name, by_corners, by_edges, terrains, tiles };
            pick.get_mut(&mut map.tilesets).terrains.push(set);
        }
        Edit::RenameTerrain(name) => {
            let set = pick.get_mut(&mut map.tilesets).terrains.first_mut()?;
            (set.terrains.first_mut()?.0, set.name) = (name.clone(), name);
        }
        Edit::RemoveTerrain => {
            let sets = &mut pick.get_mut(&mut map.tilesets).terrains;
            sets.drain(..sets.len().min(1));
        }
        Edit::TilesetFromFile => {
            let tileset = store.tileset_from_file(map, &workshop.path("parts/blocks.tsj")).unwrap();
            map.tilesets.extend((!map.tilesets.contains(&tileset)).then_some(tileset));
        }
    }
    Some(())
}

/// Without what a file need not keep: spare room around cells, tiles with nothing to say, and unused ids.
fn kept(mut map: Map, linked: &[u32]) -> Map {
    (map.next_layer_id, map.next_object_id, map.templates) = Default::default();
    for tileset in &mut map.tilesets {
        Arc::make_mut(&mut tileset.tiles).retain(|_, tile| *tile != Tile::default());
        tileset.tile_count *= u32::from(tileset.image.is_some());
    }
    map.for_each_layer_mut(|layer| {
        layer.id = 0;
        match &mut layer.content {
            Content::Tiles(cells) => *cells = cells.reframed(cells.used_area()),
            Content::Objects { objects, .. } => {
                objects.iter_mut().for_each(|object| object.id *= u32::from(linked.contains(&object.id)))
            }
            _ => {}
        }
    });
    map
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_save_loads_as_the_map_and_undoing_all_restores_every_byte(
        name in select(&FORMS[..]),
        rounds in prop::collection::vec(prop::collection::vec((edit(), any::<[Index; 2]>()), 1..10), 1..3),
    ) {
        let workshop = Workshop::new();
        let before = workshop.contents();
        let Opened { mut store, map: opened, .. } = workshop.open(name);
        let mut map = opened.clone();
        for edits in rounds {
            edits.into_iter().for_each(|(edit, picks)| _ = apply(edit, picks, &mut map, &mut store, &workshop));
            prop_assert_eq!(store.save(&map).map_err(|error| format!("{error:#}")), Ok(Saved::Done));
            let links = map.objects().flat_map(|object| object.properties.values());
            let linked: Vec<_> = links.filter_map(|value| if let Value::Object(id) = value { Some(*id) } else { None }).collect();
            prop_assert_eq!(kept(workshop.load(name), &linked), kept(map.clone(), &linked));
        }
        prop_assert_eq!(store.save(&opened).unwrap(), Saved::Done);
        // A picture's new tileset file stays, for other maps to share.
        let mut after = workshop.contents();
        after.retain(|path, _| before.contains_key(path) || !path.starts_with("parts"));
        prop_assert!(after == before);
    }
}
