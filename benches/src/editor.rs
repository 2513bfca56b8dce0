//! The editor's work for each thing that a user does, with the live check and recovery running as in the window.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rungs_editor::{Cell, Choice, Command, Edit, Event, Outer, Pointer, Purpose, Session, Tool};
use tempfile::TempDir;

use crate::maps::Shelf;
use crate::table::{self, median, seconds};

const QUICK_ROUNDS: u32 = 15;
const SLOW_ROUNDS: u32 = 3;
/// The cells along a stroke.
const STROKE: i32 = 20;
/// The time between one action of a quick user and the next.
const PAUSE: Duration = Duration::from_millis(100);

/// A session with a recovery folder of its own.
pub struct Desk {
    pub session: Session,
    first: Cell,
    _state: TempDir,
}

impl Desk {
    pub fn open(path: &Path) -> Result<Desk> {
        let state = tempfile::tempdir()?;
        let session =
            Session::open(Arc::new(crate::assets()?), Some(state.path().to_owned()), Some(path), None)?;
        let area = session.editor.map().area();
        let mut desk = Desk { session, first: Cell::new(area.x, area.y), _state: state };
        desk.command(Command::Choose(Tool::Brush));
        Ok(desk)
    }

    /// Does what the window does with an event, apart from drawing.
    fn send(&mut self, event: Event) {
        self.session.handle(event);
        self.session.poll();
        self.session.editor.take_damage();
    }

    pub fn command(&mut self, command: Command) {
        self.send(Event::Command(command));
    }

    pub fn drag(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for (number, pointer) in cells.into_iter().map(Pointer::on).enumerate() {
            self.send(if number == 0 { Event::Press(pointer) } else { Event::Move(pointer) });
        }
        self.send(Event::Release);
    }

    /// Paints along one of the top rows, a cell to each move of the mouse.
    pub fn stroke(&mut self, number: u32) {
        let Cell { x, y } = self.first;
        self.drag((1..=STROKE).map(|along| Cell::new(x + along, y + number as i32 % 4)));
    }

    pub fn wait_for(&mut self, holds: impl Fn(&Session) -> bool) {
        while !holds(&self.session) {
            std::thread::sleep(Duration::from_micros(200));
            self.session.poll();
        }
    }

    /// The seconds of an action that must change the map.
    fn edit(&mut self, action: impl FnOnce(&mut Desk)) -> Result<f64> {
        std::thread::sleep(PAUSE);
        let before = self.session.editor.document().clock();
        let taken = seconds(|| action(self));
        ensure!(self.session.editor.document().clock() != before, "an edit changed nothing");
        Ok(taken)
    }

    /// The median seconds of an edit, and of its undo.
    fn edit_and_undo(&mut self, rounds: u32, action: impl Fn(&mut Desk, u32)) -> Result<[f64; 2]> {
        let round = |number| {
            Ok([self.edit(|desk| action(desk, number))?, self.edit(|desk| desk.command(Command::Undo))?])
        };
        Ok(table::medians(&(0..rounds).map(round).collect::<Result<Vec<_>>>()?))
    }
}

pub fn measure(shelf: &Shelf) -> Result<()> {
    let columns =
        shelf.range().into_iter().map(|(name, path)| column(&path, &shelf.path("saved")).context(name));
    let columns = columns.collect::<Result<Vec<_>>>()?;
    table::heading("the editor", shelf.names());
    let names = [
        "open",
        "a stroke of 20 cells",
        "its undo",
        "a fill of a whole layer",
        "its undo",
        "resize",
        "F5 straight after an edit",
        "save",
    ];
    table::rows(names, &columns);
    Ok(())
}

fn column(path: &Path, saved: &Path) -> Result<[f64; 8]> {
    let open = median((0..SLOW_ROUNDS).map(|_| seconds(|| Desk::open(path))));
    let mut desk = Desk::open(path)?;
    let copy = saved.with_extension(path.extension().unwrap_or_default());
    desk.session.file_chosen(Purpose::SaveAs, copy.clone());
    ensure!(desk.session.path() != Some(path), "not saved as {}: {:?}", copy.display(), desk.session.dialog);
    let [stroke, undo] = desk.edit_and_undo(QUICK_ROUNDS, Desk::stroke)?;

    let map = desk.session.editor.map();
    let (size, is_infinite) = ([map.width + 10, map.height + 10], map.infinite);
    let grow = |desk: &mut Desk, _| {
        desk.session.edit(Edit::Resize { size, shift: Cell::new(5, 5) });
        desk.send(Event::Settle);
    };
    let resize = if is_infinite { f64::NAN } else { desk.edit_and_undo(SLOW_ROUNDS, grow)?[0] };

    let (mut playtests, mut saves) = (Vec::new(), Vec::new());
    for number in 0..SLOW_ROUNDS {
        desk.edit(|desk| desk.stroke(number))?;
        playtests.push(seconds(|| desk.command(Command::Outer(Outer::PlayFromSpawn))));
        ensure!(desk.session.request.take().is_some(), "no playtest began");
        saves.push(seconds(|| desk.command(Command::Outer(Outer::Save))));
        ensure!(!desk.session.editor.document().is_modified(), "not saved: {:?}", desk.session.dialog);
    }

    // The front layer is nearly empty, so the fill spreads over the map around what is there.
    let map = desk.session.editor.map();
    let (layer, cells) =
        map.all_layers().filter_map(|layer| Some((layer.id, layer.cells()?))).last().context("no tiles")?;
    let Cell { x, y } = desk.first;
    let start = (x..).map(|x| Cell::new(x, y)).find(|cell| cells.get(cell.x, cell.y).is_empty());
    desk.send(Event::Choose(Choice::Layer(layer)));
    desk.command(Command::Choose(Tool::Fill));
    let [fill, unfill] = desk.edit_and_undo(SLOW_ROUNDS, |desk, _| desk.drag(start))?;
    Ok([open, stroke, undo, fill, unfill, resize, median(playtests), median(saves)])
}
