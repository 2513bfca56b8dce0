//! From a map to what its code holds.

use anyhow::{Context, Result, bail, ensure};
use rungs_shared::Script;
use rungs_shared::map::{Content, Files, Gid, Layer, Map, Object, Properties, Shape, Tileset, Value};

use super::art;
use super::format::{self as coded, CodedLevel, Number};
use crate::store::{BACKDROPS, TILESETS};

pub(super) fn pack(
    map: &Map,
    run: Option<&Script>,
    files: &dyn Files,
    built_in: &dyn Files,
) -> Result<CodedLevel> {
    ensure!(map.inherited.cast.as_ref().is_none_or(Vec::is_empty), "its game has sprites of its own");
    let tileset = |tileset: &Tileset| {
        let image =
            tileset.image.as_ref().with_context(|| format!("{:?} is art of its own", tileset.name))?;
        let cut = [tileset.tile_width, tileset.tile_height, tileset.margin, tileset.spacing];
        ensure!(
            cut == [16, 16, 0, 0] && tileset.offset == [0, 0],
            "{:?} is cut in a way of its own",
            tileset.name
        );
        Ok((art::recognise(image, TILESETS, files, built_in)?.as_str().into(), tileset.fit_to_grid))
    };
    let tilesets = map.tilesets.iter().map(tileset).collect::<Result<_>>()?;
    let mut packer = Packer { map, files, built_in, cells: Vec::new(), last_id: 0 };
    let layers = map.all_layers().map(|layer| packer.layer(layer)).collect::<Result<_>>()?;
    // The level goes without its game, so it takes the game's tuning and music along.
    let mut all = map.inherited.properties.clone();
    all.retain(|name, _| rungs_shared::understand::property(&map.properties, name).is_none());
    all.extend(map.properties.clone());
    Ok(CodedLevel {
        size: [map.width, map.height],
        tile_size: [map.tile_width, map.tile_height],
        infinite: map.infinite,
        render_order: map.render_order as u8,
        background: map.background,
        parallax_origin: map.parallax_origin.map(Number::from),
        properties: properties(&all)?,
        tilesets,
        layers,
        run: run.iter().flat_map(|run| run.holds()).map(|&(buttons, ticks)| (buttons.bits(), ticks)).unzip(),
        cells: packer.cells,
    })
}

fn properties(all: &Properties) -> Result<Vec<coded::Property>> {
    let property = |(name, value): (&String, &Value)| {
        let value = match value {
            Value::Bool(flag) => coded::Value::Bool(*flag),
            Value::Int(number) => coded::Value::Int(*number),
            Value::Float(number) => coded::Value::Float((*number).into()),
            Value::Text(text) => coded::Value::Text(text.as_str().into()),
            // Its folders are nobody else's business.
            Value::File(path) => {
                coded::Value::Text(path.rsplit(['/', '\\']).next().unwrap_or_default().into())
            }
            Value::Colour(colour) => coded::Value::Colour(*colour),
            Value::Object(id) => coded::Value::Object(*id),
            Value::Class(..) | Value::List(_) => bail!("the property {name:?} is a class or a list"),
        };
        Ok((name.as_str().into(), value))
    };
    all.iter().map(property).collect()
}

struct Packer<'a> {
    map: &'a Map,
    files: &'a dyn Files,
    built_in: &'a dyn Files,
    cells: Vec<coded::Tile>,
    last_id: u32,
}

impl Packer<'_> {
    fn tile(&self, gid: Gid) -> coded::Tile {
        let all = &self.map.tilesets;
        let index = all.iter().rposition(|tileset| tileset.first_gid <= gid.id());
        match index.zip(self.map.tile(gid)) {
            Some((index, (_, id))) => coded::Tile::new(index, id, gid.0, all.len()),
            None => coded::Tile::NONE,
        }
    }

    fn layer(&mut self, layer: &Layer) -> Result<coded::Layer> {
        let content = match &layer.content {
            Content::Tiles(cells) => {
                let area = if self.map.infinite { cells.used_area() } else { self.map.area() };
                let tiles: Vec<_> = cells.reframed(area).gids().iter().map(|&gid| self.tile(gid)).collect();
                self.cells.extend(tiles);
                coded::Content::Tiles(
                    self.map.infinite.then_some(([area.x, area.y], [area.width, area.height])),
                )
            }
            Content::Objects { objects, top_down } => coded::Content::Objects {
                top_down: *top_down,
                objects: objects.iter().map(|object| self.object(object)).collect::<Result<_>>()?,
            },
            Content::Image { image, repeat } => {
                let name =
                    image.as_ref().map(|image| art::recognise(image, BACKDROPS, self.files, self.built_in));
                coded::Content::Image {
                    backdrop: name.transpose()?.map(|name| name.as_str().into()),
                    repeat: *repeat,
                }
            }
            Content::Group(inside) => coded::Content::Group(inside.len() as u32),
        };
        let plain = Layer::new(layer.id, &*layer.name, layer.content.clone());
        let looks = coded::Looks {
            class: layer.class.as_str().into(),
            hidden: !layer.visible,
            opacity: layer.opacity.into(),
            tint: layer.tint,
            blend_mode: layer.blend_mode.as_str().into(),
            offset: layer.offset.map(Number::from),
            parallax: layer.parallax.map(Number::from),
            properties: properties(&layer.properties)?,
        };
        Ok(coded::Layer {
            name: layer.name.as_str().into(),
            looks: (*layer != plain).then_some(looks),
            content,
        })
    }

    fn object(&mut self, object: &Object) -> Result<coded::Object> {
        let points = |points: &[[f64; 2]]| points.iter().map(|point| point.map(Number::from)).collect();
        let is_plain =
            object.name.is_empty() && object.rotation == 0.0 && object.visible && object.opacity == 1.0;
        Ok(coded::Object {
            id_step: object.id.wrapping_sub(std::mem::replace(&mut self.last_id, object.id)) as i32,
            class: object.class.as_str().into(),
            shape: match &object.shape {
                Shape::Point => coded::Shape::Point,
                Shape::Rectangle => coded::Shape::Rectangle,
                Shape::Ellipse => coded::Shape::Ellipse,
                Shape::Capsule => coded::Shape::Capsule,
                Shape::Polygon(corners) => coded::Shape::Polygon(points(corners)),
                Shape::Polyline(corners) => coded::Shape::Polyline(points(corners)),
                Shape::Text(text) => coded::Shape::Text(text.as_str().into()),
                Shape::Tile(gid) => coded::Shape::Tile(self.tile(*gid)),
            },
            size: [object.width, object.height].map(Number::from),
            extras: (!is_plain).then(|| coded::Extras {
                name: object.name.as_str().into(),
                rotation: object.rotation.into(),
                hidden: !object.visible,
                opacity: object.opacity.into(),
            }),
            properties: properties(&object.properties)?,
            at: [object.x, object.y].map(Number::from),
        })
    }
}
