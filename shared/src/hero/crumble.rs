//! What standing on a crumbling cell, or holding one, does to it.

use super::*;

impl Hero {
    /// Lets the cells that are crumbling go on, and cracks those that bear him.
    pub(crate) fn wear_ground(&self, cx: &mut Context) {
        let (grid, body, crumbs) = (&cx.level.grid, self.rect(cx.level), &mut cx.changes.crumbs);
        cx.events.set(Events::CRUMBLED, !crumbs.is_empty() && crumbs.age(body, grid));
        let (borne, shapes) = match self.mode {
            Mode::Ground(_) => (Rect { top: body.bottom, bottom: body.bottom + 1, ..body }, Roles::FLOORS),
            // His weight is not yet on the rungs that he is reaching up for, or the top one would go before he is on it.
            Mode::Ladder(_) if self.velocity.y < 0 => (Rect { top: body.centre().y, ..body }, Roles::LADDER),
            Mode::Ladder(_) => (body, Roles::LADDER),
            Mode::Air(_) | Mode::Dash(_) | Mode::Water | Mode::Still(..) => return,
        };
        grid.each_piece_in_cells(borne, shapes, |piece, cell| {
            let material = grid.material_at(cell);
            let crumbles = material.roles.contains(Roles::CRUMBLES)
                && !material.covered(piece.roles & shapes).is_empty();
            let bears = shapes == Roles::LADDER || piece.top_between(body.left, body.right) == body.bottom;
            if crumbles && bears && piece.overlaps(borne) && crumbs.crack(cell, body, grid) {
                cx.events |= Events::CRACKED;
            }
        });
    }
}
