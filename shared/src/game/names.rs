//! `[names]`: how another game's maps are read.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};

use super::entry::{Entry, all};
use crate::map::{NameLine, Selector};
use crate::understand::{did_you_mean, name_keys, same_name};

/// Narrows the selector before it to one layer or group.
const ON_LAYER: &str = " on layer:";

type Reader = fn(&str) -> Result<Selector>;

/// Each word that a selector can start with, and what reads the rest.
const KINDS: [(&str, Reader); 7] = [
    ("layer", |name| Ok(Selector::Layer(name.to_owned()))),
    ("class", |name| Ok(Selector::Class(name.to_owned()))),
    ("name", |name| Ok(Selector::Name(name.to_owned()))),
    ("property", |text| {
        let (name, value) = text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
        Ok(Selector::Property(name.trim().to_owned(), value.map(|value| value.trim().to_owned())))
    }),
    ("tiles", |text| {
        let form = "it needs a tileset's name and ids, as in \"tiles:rocks:3,26-77\"";
        let (tileset, ids) = text.rsplit_once(':').context(form)?;
        let ids =
            ids.split(',').filter(|ids| !ids.trim().is_empty()).map(read_ids).collect::<Option<Vec<_>>>();
        Ok(Selector::Tiles(file_name(tileset), ids.filter(|ids| !ids.is_empty()).context(form)?))
    }),
    ("image", |file| Ok(Selector::Image(file_name(file)))),
    ("object", |text| {
        let form = "it needs a map's file and an object's id, as in \"object:cave.tmx:12\"";
        let (map, id) = text.rsplit_once(':').context(form)?;
        Ok(Selector::Object(file_name(map), id.trim().parse().ok().context(form)?))
    }),
];

pub(super) fn read(section: &Entry) -> Result<Vec<NameLine>> {
    let keys = name_keys();
    let mut lines = Vec::new();
    section.each_key(&keys.iter().map(String::as_str).collect::<Vec<_>>(), |index, entry| {
        all(entry.list().iter().map(|item| {
            let written = item.text()?.to_owned();
            let (main, only_on) = match written.to_ascii_lowercase().rfind(ON_LAYER) {
                Some(at) => (&written[..at], Some(written[at + ON_LAYER.len()..].to_owned())),
                None => (&*written, None),
            };
            let selector =
                selector(main).map_err(|fault| item.mistake(format_args!("{written:?}: {fault}")))?;
            lines.push(NameLine { key: keys[index].clone(), selector, only_on, written });
            Ok(())
        }))
    })?;
    Ok(lines)
}

fn selector(written: &str) -> Result<Selector> {
    let kinds = KINDS.map(|(kind, _)| kind);
    let all_kinds = || format!(" A selector starts with one of {}:", kinds.join(": "));
    let (kind, rest) =
        written.split_once(':').with_context(|| format!("it does not say what it names.{}", all_kinds()))?;
    let (_, read) = KINDS.iter().find(|(known, _)| same_name(known, kind)).with_context(|| {
        format!("there is no selector {kind:?}.{}", did_you_mean(kind, kinds).unwrap_or_else(all_kinds))
    })?;
    ensure!(!rest.trim().is_empty(), "it needs a name after the colon");
    read(rest.trim())
}

/// One id, or a run of them in either order.
fn read_ids(text: &str) -> Option<RangeInclusive<u32>> {
    let (one, other) = text.split_once(['-', '–']).unwrap_or((text, text));
    let (one, other): (u32, u32) = (one.trim().parse().ok()?, other.trim().parse().ok()?);
    Some(one.min(other)..=one.max(other))
}

fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or_default().trim().to_owned()
}
