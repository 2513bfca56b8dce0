//! Places props, and scatters decoration.

use anyhow::{Context, Result, bail, ensure};
use rungs_shared::map::{Area, Cells, Layer};
use rungs_shared::understand::understand;

use super::Editor;
use crate::cell::{Block, Cell};
use crate::document::{Patch, tree};
use crate::tools::home::{self, Home};
use crate::tools::props::{self, Place, Prop};
use crate::tools::scatter::{self, Site};

/// A prop settles on a floor or a ceiling that is within this many rows of the pointer.
const SNAP: i32 = 2;

impl Editor {
    /// The prop in hand: the one last chosen, or else the map's first.
    pub fn prop(&self) -> Option<Prop> {
        let mut all = Prop::all(self.map());
        let chosen = all.iter().position(|prop| prop.first == self.state.prop).unwrap_or(0);
        (!all.is_empty()).then(|| all.swap_remove(chosen))
    }

    /// The cells that a prop takes when it is put at `cell`.
    pub(super) fn prop_area(&self, prop: &Prop, cell: Cell) -> Area {
        let way = match prop.place {
            Place::Floor => 1,
            Place::Ceiling => -1,
            Place::Wall | Place::Air => return prop.held_at(cell),
        };
        let solids = self.solids_near(cell.area().with_margin(SNAP as u32));
        let is_held = |cell: &Cell| !solids.contains(cell) && solids.contains(&cell.moved(0, way));
        let mut near = (0..=SNAP).flat_map(|rows| [cell.moved(0, rows), cell.moved(0, -rows)]);
        prop.held_at(near.find(is_held).unwrap_or(cell))
    }

    pub(super) fn place_prop(&mut self, cell: Cell) -> Result<()> {
        let prop = self.prop().context("This map's tilesets have no props yet")?;
        let (map, area) = (self.map(), self.prop_area(&prop, cell));
        let patch = prop.patch(area).clipped(tree::reach(map));
        let scattered = scatter::layer(map).map(|layer| layer.id);
        let is_there =
            |layer: &Layer| Some(layer.id) != scattered && layer.cells().is_some_and(|it| !patch.alters(it));
        if map.all_layers().any(is_there) {
            return Ok(());
        }
        let home = match home::own_role(map, prop.first) {
            role if role.is_empty() => home::for_prop(map, &self.usage, area),
            role => home::for_role(map, &self.usage, prop.first, role),
        };
        let layer = self.layer_at(home)?;
        self.document.paint(layer, patch)
    }

    /// Replaces what was scattered in the selection, or else in the whole map, with another arrangement.
    pub(super) fn scatter(&mut self) -> Result<()> {
        self.update_usage();
        let (map, props) = (self.map(), Prop::all(self.map()));
        ensure!(
            props.iter().any(|prop| prop.scatter > 0.0),
            "This map's tilesets have no props to scatter. Name some, or choose a theme"
        );
        let (before, area) = (understand(map)?.level, self.state.selection.unwrap_or_else(|| map.area()));
        let new = Home::New(scatter::LAYER, home::behind_ground(map, &self.usage));
        let layer = self.layer_at(scatter::layer(map).map_or(new, |layer| Home::Layer(layer.id)))?;
        self.paint(layer, |_, cells| props::erased(&props, cells, area.cells()))?;
        self.clear(layer, &Vec::from_iter(area.rows()), None)?;
        let mut site = Site::survey(self.map(), &self.usage, area);
        site.add_unseen(&before.grid);
        self.state.scatterings += 1;
        let none = Cells::default();
        let patches =
            site.scatter(tree::cells(self.map(), layer).unwrap_or(&none), area, self.state.scatterings);
        ensure!(!patches.is_empty(), "There is no level ground or ceiling there to decorate");
        let tiles = patches
            .iter()
            .flat_map(Patch::runs)
            .flat_map(|(span, gids)| span.cells().zip(gids.iter().copied()));
        self.document.paint(layer, tiles.collect())?;
        if understand(self.map())?.level.fingerprint() != before.fingerprint() {
            bail!("Nothing was scattered, since these props would change how the level plays");
        }
        Ok(())
    }

    /// Takes away the scattered decoration that the open step has buried, covered or left in mid-air.
    pub(super) fn tidy_scatter(&mut self) {
        let Some(layer) = scatter::layer(self.map()).and_then(|layer| self.editable(layer.id).ok()) else {
            return;
        };
        let painted = self.document.painted(|id| id != layer);
        let Some(cells) = tree::cells(self.map(), layer).filter(|_| !painted.is_empty()) else { return };
        for patch in Site::survey(self.map(), &self.usage, painted).stranded(cells, painted) {
            self.document.paint(layer, patch).expect("erasing needs no room");
        }
    }
}
