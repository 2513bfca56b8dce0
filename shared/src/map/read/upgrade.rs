//! Rewrites what older versions of Tiled wrote in today's form.

use super::node::Node;

pub fn upgrade(node: &mut Node) {
    merge_properties(node);
    match node.tag {
        "object" | "tile" => {
            // Tiled 1.9 alone called it `class`. An empty one does not hide a template's.
            let class =
                [node.take("type"), node.take("class")].into_iter().flatten().find(|name| !name.is_empty());
            node.attributes.extend(class.map(|class| ("type", class)));
            // Nor does an empty name, which JSON writers give to every object.
            node.attributes.retain(|(name, value)| *name != "name" || !value.is_empty());
        }
        "imagelayer" if node.get("offsetx").is_none() && node.get("offsety").is_none() => {
            for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
                let position = node.take(old);
                node.attributes.extend(position.map(|position| (new, position)));
            }
        }
        "tileset" => terrains_to_wang_set(node),
        "wangset" => number_colours_together(node),
        _ => {}
    }
}

/// Tiled adds up several `<properties>`, where `tiled` would keep the last.
fn merge_properties(node: &mut Node) {
    if node.children.iter().filter(|child| child.tag == "properties").nth(1).is_some() {
        let all = node.children.extract_if(.., |child| child.tag == "properties");
        let children = all.flat_map(|properties| properties.children).collect();
        node.children.push(Node { children, ..Node::new("properties") });
    }
}

/// Before Tiled 1.5 a tile named the terrain at its top left, top right, bottom left and bottom right, from 0.
fn terrains_to_wang_set(tileset: &mut Node) {
    let Some(terrains) = tileset.take_child("terraintypes") else { return };
    let mut set = Node::new("wangset").with("name", "Terrains").with("type", "corner");
    set.children.extend(terrains.children.into_iter().map(|terrain| Node { tag: "wangcolor", ..terrain }));
    for tile in &tileset.children {
        let (Some(id), Some(corners)) = (tile.get("id"), tile.get("terrain")) else { continue };
        let mut colours = [0; 8];
        for (place, corner) in [7, 1, 5, 3].into_iter().zip(corners.split(',')) {
            colours[place] = corner.trim().parse::<u8>().map_or(0, |terrain| terrain.wrapping_add(1));
        }
        set.children
            .push(Node::new("wangtile").with("tileid", id.to_owned()).with("wangid", wang_id(colours)));
    }
    tileset.children.push(Node { children: vec![set], ..Node::new("wangsets") });
}

/// Before Tiled 1.5, edges and corners each counted their colours from 1, as one hexadecimal digit each.
fn number_colours_together(set: &mut Node) {
    set.children.sort_by_key(|child| child.tag == "wangcornercolor");
    let edge_colours = set.children.iter().filter(|child| child.tag == "wangedgecolor").count() as u8;
    let is_flipped = |tile: &Node| {
        ["hflip", "vflip", "dflip"].iter().any(|flip| matches!(tile.get(flip), Some("1" | "true")))
    };
    set.children.retain(|child| !is_flipped(child));
    let mut is_used = [false; 2];
    for child in &mut set.children {
        if matches!(child.tag, "wangedgecolor" | "wangcornercolor") {
            child.tag = "wangcolor";
        }
        let Some(written) = child.get("wangid") else { continue };
        let digits = written.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let mut listed = written.split(',').map(|colour| colour.trim().parse::<u8>().unwrap_or(0));
        let colours = std::array::from_fn(|place| {
            let colour = digits
                .map_or_else(|| listed.next().unwrap_or(0), |digits| (digits >> (4 * place)) as u8 & 15);
            is_used[place % 2] |= colour != 0;
            if place % 2 == 1 && colour != 0 { colour.wrapping_add(edge_colours) } else { colour }
        });
        child.set("wangid", wang_id(colours));
    }
    if set.get("type").is_none() && is_used[0] != is_used[1] {
        set.set("type", if is_used[0] { "edge" } else { "corner" });
    }
}

fn wang_id(colours: [u8; 8]) -> String {
    colours.map(|colour| colour.to_string()).join(",")
}
