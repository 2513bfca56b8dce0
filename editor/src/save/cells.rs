//! Writes a layer's changed cells into its text, in the layer's own encoding and layout.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use rungs_shared::map::codec::Encoding;
use rungs_shared::map::{Area, Cells, Gid};

use super::element::{Element, Layout, List, leading_space};

/// The side of a chunk, where the layer has none to copy.
const CHUNK: u32 = 16;

/// How a layer writes its cells.
#[derive(Clone, Debug)]
pub struct Format {
    encoding: Encoding,
    /// The attributes that name the encoding.
    names: [Option<String>; 2],
    /// How an empty cell is written, if each cell is a `<tile>`.
    empty_tile: Option<&'static str>,
    /// `None` while there are no cells to learn it from.
    layout: Option<Layout>,
}

impl Format {
    pub fn csv() -> Format {
        Format {
            encoding: Encoding::Csv,
            names: [Some("csv".to_owned()), None],
            empty_tile: None,
            layout: None,
        }
    }

    /// The format of a tile layer, unless it has neither cells nor an encoding.
    pub fn of<E: Element>(layer: &E) -> Option<Format> {
        let data = layer.data();
        let names = ["encoding", "compression"].map(|name| data.get(name));
        let [encoding, compression] = names.each_ref().map(|name| name.as_deref().unwrap_or_default());
        let encoding = Encoding::named(encoding, compression).ok()?;
        let chunk = data.list(List::Chunks).into_iter().next();
        let (text, width) =
            (chunk.as_ref().unwrap_or(&data).cells_text(), chunk.as_ref().unwrap_or(layer).number("width"));
        let empty_tile = memchr::memmem::find(text.as_bytes(), b"<tile")
            .is_some()
            .then(|| if text.contains("gid=\"0\"") { "<tile gid=\"0\"/>" } else { "<tile/>" });
        let mut format = Format { encoding, names, empty_tile, layout: None };
        format.layout = format.learn(text, width as usize);
        (format.layout.is_some() || format.names[0].is_some()).then_some(format)
    }

    fn is_base64(&self) -> bool {
        self.encoding != Encoding::Csv
    }

    /// Whether the cells can be found in `text` one by one: no comment or entity hides among them.
    fn can_splice(&self, text: &str) -> bool {
        !text.trim_ascii().is_empty() && memchr::memchr2(b'&', b'!', text.as_bytes()).is_none()
    }

    fn learn(&self, text: &str, width: usize) -> Option<Layout> {
        if !self.can_splice(text) {
            return None;
        }
        let (lead, tail) = (leading_space(text).to_owned(), text[text.trim_ascii_end().len()..].to_owned());
        let gap = |index: usize| {
            let mut spans = self.spans(text).skip(index);
            Some(text[spans.next()?.end..spans.next()?.start].to_owned())
        };
        let between =
            gap(0).unwrap_or_else(|| if self.empty_tile.is_some() { lead.clone() } else { ",".to_owned() });
        let wrap =
            self.spans(text).next().filter(|_| self.is_base64() && gap(0).is_some()).map(|line| line.len());
        let row_end = gap(if self.is_base64() { 0 } else { width.saturating_sub(1) })
            .unwrap_or_else(|| between.clone());
        Some(Layout { lead, between, row_end, tail, wrap })
    }

    /// Where each cell is in `text`, or each line of base64.
    fn spans<'t>(&self, text: &'t str) -> impl Iterator<Item = Range<usize>> + use<'t> {
        let (is_listed, mut done) = (self.empty_tile.is_some(), 0);
        let is_gap = |byte: &u8| *byte == b',' || byte.is_ascii_whitespace();
        std::iter::from_fn(move || {
            let start = done + text.as_bytes()[done..].iter().position(|byte| !is_gap(byte))?;
            let rest = &text[start..];
            done = start
                + match is_listed {
                    true if rest[..rest.find('>')?].ends_with('/') => rest.find('>')? + 1,
                    true => rest.find("</tile>")? + "</tile>".len(),
                    false => rest.bytes().position(|byte| is_gap(&byte)).unwrap_or(rest.len()),
                };
            Some(start..done)
        })
    }

    fn push_cell(&self, gid: Gid, text: &mut String) {
        use std::fmt::Write;
        _ = match self.empty_tile {
            Some(empty) if gid == Gid::EMPTY => text.write_str(empty),
            Some(_) => write!(text, "<tile gid=\"{}\"/>", gid.0),
            None => write!(text, "{}", gid.0),
        };
    }

    /// Writes `new` into data or a chunk that holds `old`.
    fn write<E: Element>(&self, block: &mut E, old: Option<&Cells>, new: &Cells) -> Result<()> {
        let text = block.cells_text();
        let text = match old.filter(|old| old.area() == new.area()) {
            Some(old) if old == new => return Ok(()),
            Some(old) if !self.is_base64() && self.can_splice(text) => self.splice(text, old, new),
            _ => self
                .lay_out(&self.layout.clone().unwrap_or_else(|| block.usual_layout(self.is_base64())), new)?,
        };
        block.set_cells_text(text, self.is_base64());
        Ok(())
    }

    /// Where the text goes on after its first `cells`.
    fn pass_over(&self, text: &str, mut cells: usize) -> usize {
        if self.empty_tile.is_some() {
            return self.spans(text).take(cells).last().map_or(0, |span| span.end);
        }
        // So many bytes hold no more commas than are still to pass, so they need only be counted.
        let mut done = 0;
        while let Some(block) = text.as_bytes().get(done..done + cells).filter(|_| cells > 0) {
            (done, cells) = (done + cells, cells - memchr::memchr_iter(b',', block).count());
        }
        done
    }

    /// Looks at the text of only those rows that have changed.
    fn splice(&self, text: &str, old: &Cells, new: &Cells) -> String {
        let (mut spliced, mut copied) = (String::with_capacity(text.len()), 0);
        // A cell, by its number, and where the text of those before it ends.
        let (mut cell, mut place) = (0, 0);
        let rows = old.rows().zip(new.rows()).map(|((_, old), (_, new))| (old, new)).enumerate();
        for (row, (old, new)) in rows.filter(|&(_, (old, new))| !Cells::is_same_row(old, new)) {
            let first = row * old.len();
            (cell, place) = (first, place + self.pass_over(&text[place..], first - cell));
            let cells = self.spans(&text[place..]).zip(old.iter().zip(new));
            for (span, (_, &gid)) in cells.filter(|(_, (old, new))| old != new) {
                spliced.push_str(&text[copied..place + span.start]);
                self.push_cell(gid, &mut spliced);
                copied = place + span.end;
            }
        }
        spliced + &text[copied..]
    }

    fn lay_out(&self, layout: &Layout, cells: &Cells) -> Result<String> {
        let mut text = layout.lead.clone();
        if self.is_base64() {
            let encoded = self.encoding.encode(cells.gids())?;
            let lines =
                encoded.as_bytes().chunks(layout.wrap.unwrap_or(usize::MAX)).map(String::from_utf8_lossy);
            text.push_str(&lines.collect::<Vec<_>>().join(&layout.row_end));
        } else {
            for (index, &gid) in cells.gids().iter().enumerate() {
                if index > 0 {
                    text.push_str(if index % cells.area().width as usize == 0 {
                        &layout.row_end
                    } else {
                        &layout.between
                    });
                }
                self.push_cell(gid, &mut text);
            }
        }
        Ok(text + &layout.tail)
    }
}

/// Brings a tile layer from `old` to `new`. A layer with no format of its own takes the map's `usual` one.
pub fn patch<E: Element>(
    layer: &mut E,
    old: &Cells,
    new: &Cells,
    usual: &Format,
    infinite: bool,
) -> Result<()> {
    let own = Format::of(layer);
    let (format, mut data) = (own.as_ref().unwrap_or(usual), layer.data());
    for (name, value) in ["encoding", "compression"].into_iter().zip(&format.names).filter(|_| own.is_none())
    {
        value.iter().for_each(|value| data.set(name, value));
    }
    let chunks = data.list(List::Chunks);
    if !infinite && chunks.is_empty() {
        format.write(&mut data, Some(old), new)?;
        layer.set_data(data);
        set_area(layer, ["x", "y"], old.area(), new.area());
        return Ok(());
    }
    if chunks.is_empty() {
        data.set_cells_text(String::new(), false);
    }
    let baseline = ["x", "y"].map(|axis| layer.number(axis) as i32);
    let bounds = patch_chunks(&mut data, chunks, baseline, format, old, new)?;
    layer.set_data(data);
    if layer.get("startx").is_some() && !bounds.is_empty() {
        set_area(layer, ["startx", "starty"], old.area(), bounds);
    }
    Ok(())
}

fn set_area<E: Element>(element: &mut E, [x, y]: [&str; 2], old: Area, new: Area) {
    element.update(x, old.x, new.x);
    element.update(y, old.y, new.y);
    element.update("width", old.width, new.width);
    element.update("height", old.height, new.height);
}

/// Changes the chunks that there are, adds one wherever a tile lies outside them, and returns their bounds.
fn patch_chunks<E: Element>(
    data: &mut E,
    chunks: Vec<E>,
    [left, top]: [i32; 2],
    format: &Format,
    old: &Cells,
    new: &Cells,
) -> Result<Area> {
    let (mut placed, mut outside) = (Vec::new(), new.clone());
    for mut chunk in chunks {
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| chunk.number(name));
        let area = Area { x: left + x as i32, y: top + y as i32, width: width as u32, height: height as u32 };
        format.write(&mut chunk, Some(&old.reframed(area)), &new.reframed(area))?;
        outside.paste(&Cells::empty(area));
        placed.push((area, chunk));
    }
    let first = placed.first().map(|(area, _)| *area).filter(|area| !area.is_empty());
    let (width, height) = first.map_or((CHUNK, CHUNK), |area| (area.width, area.height));
    let mut corners = BTreeSet::new();
    for (y, row) in outside.rows() {
        let columns = (outside.area().x..).zip(row).filter(|(_, gid)| **gid != Gid::EMPTY).map(|(x, _)| x);
        corners.extend(columns.map(|x| (y - y.rem_euclid(height as i32), x - x.rem_euclid(width as i32))));
    }
    let was_in_order = placed.is_sorted_by_key(|(area, _)| (area.y, area.x));
    for (y, x) in corners {
        let (area, mut chunk) = (Area { x, y, width, height }, data.new_item(List::Chunks, "chunk"));
        chunk.set("x", x - left);
        chunk.set("y", y - top);
        chunk.set("width", width);
        chunk.set("height", height);
        format.write(&mut chunk, None, &new.reframed(area))?;
        placed.push((area, chunk));
    }
    if was_in_order {
        placed.sort_by_key(|(area, _)| (area.y, area.x));
    }
    let (areas, chunks): (Vec<_>, Vec<_>) = placed.into_iter().unzip();
    data.set_list(List::Chunks, chunks);
    Ok(areas.into_iter().fold(Area::default(), Area::union))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_splice_passes_over_rows_however_their_cells_are_spelled() {
        let old = Cells::empty(Area { x: 0, y: 0, width: 2, height: 5 });
        let mut new = old.clone();
        (new.row_mut(1)[1], new.row_mut(2)[0], new.row_mut(4)[1]) = (Gid(10), Gid(20), Gid(30));
        let spliced = Format::csv().splice("\n0,0.0 ,\n 0, 00,0,0,\r\n0,0,0,0\n", &old, &new);
        assert_eq!(spliced, "\n0,0.0 ,\n 0, 10,20,0,\r\n0,0,0,30\n");

        let listed = Format { empty_tile: Some("<tile/>"), ..Format::csv() };
        let spliced = listed.splice(&"<tile/> <tile></tile>\n".repeat(5), &old, &new);
        let rows = Vec::from_iter(spliced.lines());
        assert_eq!(rows[1..3], ["<tile/> <tile gid=\"10\"/>", "<tile gid=\"20\"/> <tile></tile>"]);
        assert_eq!(rows[3..], ["<tile/> <tile></tile>", "<tile/> <tile gid=\"30\"/>"]);
    }
}
