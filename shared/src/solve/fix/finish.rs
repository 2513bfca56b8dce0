//! Turns the bare cells of a fix into what a designer would build: a ladder that reaches the floor, a ledge with
//! room to land on, a doorway in place of a crawl.

use super::change::{CellChange, Filling, runs};
use crate::Level;
use crate::level::Roles;
use crate::solve::plan::{Chart, IN_SIGHT, Marks};

/// The finished forms of some cells, the best first.
pub(super) fn finished(level: &Level, cells: &[CellChange]) -> Vec<Vec<CellChange>> {
    let chart = Chart::new(level, false);
    let finish = |may_be_solid: bool| {
        let mut all: Vec<CellChange> = Vec::new();
        for run in runs(cells) {
            let whole = match run[0].filling {
                Filling::Rung => ladder(&chart, run),
                Filling::Air => doorway(&chart, run),
                Filling::Ledge | Filling::Block => ledge(level, &chart, run, may_be_solid),
            };
            // What a route relies on is never replaced by another run's trimmings.
            let is_own = |new: &CellChange| {
                let is_here = |old: &&CellChange| (old.x, old.y) == (new.x, new.y);
                let is_floor = |filling| matches!(filling, Filling::Ledge | Filling::Block);
                let fits = |old: &CellChange| {
                    old.filling == new.filling || is_floor(old.filling) && is_floor(new.filling)
                };
                cells.iter().find(is_here).is_none_or(fits) && !all.iter().any(|old| is_here(&old))
            };
            let own: Vec<CellChange> = whole.into_iter().filter(is_own).collect();
            all.extend(own);
        }
        all
    };
    let mut forms = vec![finish(true), finish(false)];
    forms.dedup();
    forms
}

/// It goes on down to the floor or the ladder below, and up to a ladder above.
fn ladder(chart: &Chart, mut run: Vec<CellChange>) -> Vec<CellChange> {
    for (end, way, stop) in [(run[0], -1, Marks::LADDER), (run[run.len() - 1], 1, Marks::FLOOR | Marks::LOW)]
    {
        let cells = (1..=IN_SIGHT).map(|far| CellChange { y: end.y + way * far, ..end });
        let open: Vec<_> =
            cells.take_while(|cell| chart.is_vacant((cell.x, cell.y), Marks::empty())).collect();
        let beyond = (end.x, end.y + way * (open.len() as i32 + 1));
        if chart.has(beyond, stop | Marks::TAKEN)
            && !chart.has(beyond, Marks::HAZARD)
            && (way > 0 || chart.has(beyond, stop))
        {
            run.extend(open);
        }
    }
    run
}

/// A tunnel is made as tall as the hero, if he can stand up at both its ends.
fn doorway(chart: &Chart, mut run: Vec<CellChange>) -> Vec<CellChange> {
    let is_open = |cell| chart.has(cell, Marks::ROOMY);
    let is_tunnel = [-1, 1].iter().all(|way| run.iter().any(|cell| is_open((cell.x + way, cell.y))));
    for cell in run.clone().into_iter().filter(|cell| is_tunnel && chart.has((cell.x, cell.y), Marks::WALL)) {
        let is_floored =
            chart.is_floor((cell.x, cell.y + 1)) && !run.contains(&CellChange { y: cell.y + 1, ..cell });
        for above in
            (1..chart.stand_rows).map(|up| CellChange { y: cell.y - up, ..cell }).filter(|_| is_floored)
        {
            if chart.has((above.x, above.y), Marks::WALL)
                && chart.can_dig((above.x, above.y))
                && !run.contains(&above)
            {
                run.push(above);
            }
        }
    }
    run
}

/// It grows a cell each way, and is made of what the floor beside it is made of.
fn ledge(level: &Level, chart: &Chart, mut run: Vec<CellChange>, may_be_solid: bool) -> Vec<CellChange> {
    let (left, right) = (run[0], run[run.len() - 1]);
    let sides = (1..=IN_SIGHT).flat_map(|far| [(left.x - far, left.y), (right.x + far, left.y)]);
    let is_floor_top = |&(x, y): &_| {
        chart.contains((x, y))
            && chart.has((x, y), Marks::WALL | Marks::ONE_WAY)
            && chart.has((x, y - 1), Marks::FOOTING)
    };
    let is_solid = match sides.into_iter().find(is_floor_top) {
        _ if !level.grid.has(Roles::ONE_WAY) => true,
        Some(floor) => chart.has(floor, Marks::WALL),
        None => false,
    };
    let ends = [CellChange { x: left.x - 1, ..left }, CellChange { x: right.x + 1, ..right }];
    let has_room = |cell: &CellChange| {
        chart.is_vacant((cell.x, cell.y), Marks::empty()) && chart.has((cell.x, cell.y - 1), Marks::ROOMY)
    };
    run.extend(ends.into_iter().filter(has_room));
    let filling = if is_solid && may_be_solid { Filling::Block } else { left.filling };
    run.into_iter().map(|cell| CellChange { filling, ..cell }).collect()
}
