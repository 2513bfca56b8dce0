//! Takes the cells out of a map's tree, which `tiled` would store at four times the size,
//! and gives each layer and object an id of its own.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};

use super::node::Node;
use super::xml;
use crate::map::codec::Encoding;
use crate::map::{Area, Cells, limits};

/// Calls `visit` on every layer and group.
fn each_layer<'a>(parent: &mut Node<'a>, visit: &mut dyn FnMut(&mut Node<'a>) -> Result<()>) -> Result<()> {
    for layer in parent.children.iter_mut().filter(|child| child.is_layer()) {
        visit(layer).with_context(|| layer.place())?;
        if layer.tag == "group" {
            each_layer(layer, visit)?;
        }
    }
    Ok(())
}

/// Numbers the layers, or else the objects, that have no id or repeat one. Returns the next free id.
pub fn number(map: &mut Node, objects: bool) -> Result<u32> {
    let id = |node: &Node| node.value::<u32>("id");
    let mut next = map.value::<u32>(if objects { "nextobjectid" } else { "nextlayerid" }).max(1);
    let mut each = |visit: &mut dyn FnMut(&mut Node)| {
        each_layer(map, &mut |layer| {
            match objects {
                true => layer.children.iter_mut().filter(|child| child.tag == "object").for_each(&mut *visit),
                false => visit(layer),
            }
            Ok(())
        })
    };
    each(&mut |node| next = next.max(id(node) + 1))?;
    let mut taken = BTreeSet::from([0]);
    each(&mut |node| {
        if !taken.insert(id(node)) {
            node.set("id", next.to_string());
            next += 1;
        }
    })?;
    Ok(next)
}

/// The ids of the locked layers and groups.
pub fn locked(map: &mut Node) -> Result<BTreeSet<u32>> {
    let mut ids = BTreeSet::new();
    each_layer(map, &mut |layer| {
        ids.extend(matches!(layer.get("locked"), Some("1" | "true")).then(|| layer.value::<u32>("id")));
        Ok(())
    })?;
    Ok(ids)
}

/// The cells of each tile layer, by its id.
pub fn cells(map: &mut Node) -> Result<BTreeMap<u32, Cells>> {
    let (size, infinite) = (area_of(map), map.get("infinite") == Some("1"));
    ensure!(infinite || !size.is_empty(), "the map's width and height are {} x {}", size.width, size.height);
    let (mut layers, mut stored, mut bounds) = (0u64, 0u64, if infinite { Area::default() } else { size });
    each_layer(map, &mut |layer| {
        layers += u64::from(layer.tag == "layer");
        for block in blocks(layer, size, infinite) {
            let corners = [block.x, block.y, block.right(), block.bottom()];
            ensure!(
                corners.iter().all(|corner| corner.unsigned_abs() <= limits::CELL_COORDINATE),
                "it reaches past the limit of {} cells from the origin",
                limits::CELL_COORDINATE
            );
            (stored, bounds) = (stored.saturating_add(block.count()), bounds.union(block));
        }
        Ok(())
    })?;
    let counted = stored.max(bounds.count().saturating_mul(if infinite { layers } else { 1 }));
    ensure!(
        counted <= limits::CELLS,
        "its {layers} tile layers over {} x {} are {counted} cells, past the limit of {} million",
        bounds.width,
        bounds.height,
        limits::CELLS / 1_000_000
    );

    let mut all = BTreeMap::new();
    each_layer(map, &mut |layer| {
        if layer.tag == "layer" {
            all.insert(layer.value("id"), decode(layer, &blocks(layer, size, infinite))?);
            layer.children.retain(|child| child.tag != "data");
        }
        Ok(())
    })?;
    Ok(all)
}

fn area_of(node: &Node) -> Area {
    let [x, y] = ["x", "y"].map(|axis| node.value::<f64>(axis) as i32);
    Area { x, y, width: node.value("width"), height: node.value("height") }
}

fn chunks<'n, 'a>(data: &'n Node<'a>) -> impl Iterator<Item = &'n Node<'a>> {
    data.children.iter().filter(|child| child.tag == "chunk")
}

/// Where each of a layer's chunks is, or else the layer as a whole.
fn blocks(layer: &Node, map: Area, infinite: bool) -> Vec<Area> {
    let own = area_of(layer);
    let whole = if own.is_empty() { Area { x: own.x, y: own.y, ..map } } else { own };
    let placed =
        |chunk: Area| Area { x: chunk.x.saturating_add(own.x), y: chunk.y.saturating_add(own.y), ..chunk };
    match layer.child("data") {
        _ if layer.tag != "layer" => Vec::new(),
        Some(data) if chunks(data).next().is_some() => chunks(data).map(area_of).map(placed).collect(),
        data if infinite && data.is_none_or(|data| data.text.trim_start().is_empty()) => Vec::new(),
        _ => vec![whole],
    }
}

fn decode(layer: &Node, blocks: &[Area]) -> Result<Cells> {
    let area = blocks.iter().copied().fold(Area::default(), Area::union);
    let Some(data) = layer.child("data") else { return Ok(Cells::empty(area)) };
    let encoding = Encoding::named(&data.value::<String>("encoding"), &data.value::<String>("compression"))?;
    let block = |node: &Node, area: Area| {
        let listed = node.text.starts_with("<tile").then(|| xml::tiles_as_csv(&node.text)).transpose()?;
        Ok(Cells::new(
            area,
            encoding.decode(listed.as_deref().unwrap_or(&node.text), area.width, area.height)?,
        ))
    };
    if chunks(data).next().is_none() {
        return block(data, area);
    }
    let mut cells = Cells::empty(area);
    for (chunk, &area) in chunks(data).zip(blocks) {
        cells.paste(&block(chunk, area).with_context(|| format!("the chunk at {}, {}", area.x, area.y))?);
    }
    Ok(cells)
}
