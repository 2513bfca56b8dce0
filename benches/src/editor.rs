//! The editor's work for each thing that a user does, with the live check and recovery running as in the window.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rungs_editor::{Cell, Choice, Command, Edit, Event, Pointer, Purpose, Session, SessionCommand, Tool};
use rungs_game::platform::storage;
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
pub struct Driver {
    pub session: Session,
    first: Cell,
    _state: TempDir,
}

impl Driver {
    pub fn open(path: &Path) -> Result<Driver> {
        let state = tempfile::tempdir()?;
        let session = Session::open(
            Arc::new(crate::assets()?),
            storage::open(),
            Some(state.path().to_owned()),
            Some(path),
            None,
        )?;
        let area = session.editor.map().area();
        let mut driver = Driver { session, first: Cell::new(area.x, area.y), _state: state };
        driver.command(Command::Choose(Tool::Brush));
        Ok(driver)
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
    fn edit(&mut self, action: impl FnOnce(&mut Driver)) -> Result<f64> {
        std::thread::sleep(PAUSE);
        let before = self.session.editor.document().clock();
        let taken = seconds(|| action(self));
        ensure!(self.session.editor.document().clock() != before, "an edit changed nothing");
        Ok(taken)
    }

    /// The median seconds of an edit, and of its undo.
    fn edit_and_undo(&mut self, rounds: u32, action: impl Fn(&mut Driver, u32)) -> Result<[f64; 2]> {
        let round = |number| {
            Ok([
                self.edit(|driver| action(driver, number))?,
                self.edit(|driver| driver.command(Command::Undo))?,
            ])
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
    let open = median((0..SLOW_ROUNDS).map(|_| seconds(|| Driver::open(path))));
    let mut driver = Driver::open(path)?;
    let copy = saved.with_extension(path.extension().unwrap_or_default());
    driver.session.file_chosen(Purpose::SaveAs, copy.clone());
    ensure!(
        driver.session.path() != Some(path),
        "not saved as {}: {:?}",
        copy.display(),
        driver.session.dialog
    );
    let [stroke, undo] = driver.edit_and_undo(QUICK_ROUNDS, Driver::stroke)?;

    let map = driver.session.editor.map();
    let (size, is_infinite) = ([map.width + 10, map.height + 10], map.infinite);
    let grow = |driver: &mut Driver, _| {
        driver.session.edit(Edit::Resize { size, shift: Cell::new(5, 5) });
        driver.send(Event::Settle);
    };
    let resize = if is_infinite { f64::NAN } else { driver.edit_and_undo(SLOW_ROUNDS, grow)?[0] };

    let (mut playtests, mut saves) = (Vec::new(), Vec::new());
    for number in 0..SLOW_ROUNDS {
        driver.edit(|driver| driver.stroke(number))?;
        playtests.push(seconds(|| driver.command(Command::Session(SessionCommand::PlayFromSpawn))));
        ensure!(driver.session.request.take().is_some(), "no playtest began");
        saves.push(seconds(|| driver.command(Command::Session(SessionCommand::Save))));
        ensure!(!driver.session.editor.document().is_modified(), "not saved: {:?}", driver.session.dialog);
    }

    // The front layer is nearly empty, so the fill spreads over the map around what is there.
    let map = driver.session.editor.map();
    let (layer, cells) =
        map.all_layers().filter_map(|layer| Some((layer.id, layer.cells()?))).last().context("no tiles")?;
    let Cell { x, y } = driver.first;
    let start = (x..).map(|x| Cell::new(x, y)).find(|cell| cells.get(cell.x, cell.y).is_empty());
    driver.send(Event::Choose(Choice::Layer(layer)));
    driver.command(Command::Choose(Tool::Fill));
    let [fill, unfill] = driver.edit_and_undo(SLOW_ROUNDS, |driver, _| driver.drag(start))?;
    Ok([open, stroke, undo, fill, unfill, resize, median(playtests), median(saves)])
}
