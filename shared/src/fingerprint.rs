//! Checksums that tell whether a replay or a record belongs to a level. They are stored, so they use
//! only explicit numbers and never `Hash`, whose output may change with the compiler.

use crc::{CRC_32_ISO_HDLC, Crc, Digest};

use crate::geometry::Rect;
use crate::level::{Kind, Level, Material, Roles};
use crate::tuning::Physics;

/// Goes up whenever the same input on the same level can give another run.
pub const RULES_VERSION: i64 = 3;

/// Its table is 1 KB. Faster ones take 16 KB of every exported page.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

fn add(sum: &mut Digest<u32>, numbers: &[i64]) {
    numbers.iter().for_each(|number| sum.update(&number.to_le_bytes()));
}

fn edges(rect: Rect) -> [i64; 4] {
    [rect.left, rect.top, rect.right, rect.bottom]
}

impl Physics {
    /// A checksum of the tuning and the version of the rules.
    pub fn fingerprint(&self) -> u32 {
        let mut sum = CRC.digest();
        add(&mut sum, &[RULES_VERSION, self.width, self.height, self.jump_height, self.gravity]);
        add(&mut sum, &[self.walk, self.run, self.crawl, self.climb]);
        add(&mut sum, &[self.max_fall, self.ground_grip, self.air_grip]);
        sum.update(&[
            self.coyote_ticks,
            self.buffer_ticks,
            self.air_jumps,
            self.wall_jump.into(),
            self.dash.into(),
        ]);
        sum.finalize()
    }
}

impl Level {
    /// A checksum of the ground and the things. Scenery and the text of signs do not count.
    pub fn fingerprint(&self) -> u32 {
        let mut sum = CRC.digest();
        add(&mut sum, &edges(self.bounds()));
        add(&mut sum, &[self.spawn.x, self.spawn.y]);
        sum.update(
            &self.grid.all_roles().map(|roles| (roles & Roles::SHAPES).bits() as u8).collect::<Vec<u8>>(),
        );
        if self.grid.has(Roles::SURFACES) {
            self.grid.each_piece_in_cells(self.bounds(), Roles::SHAPES, |_, cell| {
                let Material { roles, speed } = self.grid.material_at(cell);
                roles.rows().for_each(|row| sum.update(row.label.as_bytes()));
                add(&mut sum, &[speed]);
            });
        }
        self.grid.each_piece(self.bounds(), Roles::all(), |piece| {
            if piece.fall != 0 || !piece.rect.is_one_cell() {
                add(&mut sum, &edges(piece.rect));
                add(&mut sum, &[piece.fall, piece.roles.bits().into()]);
            }
        });
        for thing in self.things() {
            sum.update(thing.kind.name().as_bytes());
            add(&mut sum, &edges(thing.rect));
            sum.update(thing.kind.opens().as_slice());
            if let Kind::Mover(mover) = &thing.kind {
                let Material { roles, speed } = mover.material;
                sum.update(&[roles.contains(Roles::ONE_WAY).into()]);
                (roles - Roles::SOLID - Roles::ONE_WAY)
                    .rows()
                    .for_each(|row| sum.update(row.label.as_bytes()));
                add(&mut sum, Some(speed).filter(|&speed| speed != 0).as_slice());
            }
            if let Kind::Stepladder { height: amount } | Kind::Tide { speed: amount } = thing.kind {
                add(&mut sum, &[amount]);
            }
            if let Some(path) = thing.path() {
                add(&mut sum, &[path.speed()]);
                path.points().iter().for_each(|point| add(&mut sum, &[point.x, point.y]));
            }
        }
        sum.finalize()
    }
}
