//! Which parts of a scrolling texture are painted and which must be painted again.
//!
//! The map, at the zoom in use, is cut into square chunks of screen pixels. The texture is a little larger than
//! the view and wraps round at its edges, so a chunk always has the same slot, and a chunk that comes into view
//! takes the slot of one that left. The memory used depends on the window alone, never on the map.

use macroquad::math::I64Vec2;

use super::quad::Block;

/// The side of a chunk in pixels.
pub const CHUNK: i64 = 64;

#[derive(Clone, Copy, Default)]
struct Slot {
    chunk: Option<I64Vec2>,
    /// Whether anything was drawn in it.
    inked: bool,
    /// The millisecond at which an animated tile in it changes.
    expires: u64,
}

/// What each slot of the texture holds. Every block here is in chunks.
#[derive(Default)]
pub struct Slots {
    size: I64Vec2,
    slots: Vec<Slot>,
}

impl Slots {
    /// Empty slots, enough for a view of this many pixels wherever it is.
    pub fn for_view(pixels: I64Vec2) -> Slots {
        let size = Block::new(I64Vec2::ZERO, pixels).squares(CHUNK).max + 1;
        Slots { size, slots: vec![Slot::default(); size.element_product() as usize] }
    }

    pub fn size(&self) -> I64Vec2 {
        self.size
    }

    /// The slots of some chunks that do not straddle the texture's edge.
    pub fn place(&self, chunks: Block) -> Block {
        Block::new(chunks.min.rem_euclid(self.size), chunks.size())
    }

    fn index(&self, slot: I64Vec2) -> usize {
        (slot.y * self.size.x + slot.x) as usize
    }

    pub fn forget_all(&mut self) {
        self.slots.fill(Slot::default());
    }

    pub fn forget(&mut self, chunks: Block) {
        for slot in &mut self.slots {
            slot.chunk.take_if(|chunk| chunks.has(*chunk));
        }
    }

    /// Notes that a block from [`Slots::stale`] has been cleared.
    pub fn claim(&mut self, chunks: Block, inked: bool) {
        for (chunk, slot) in chunks.points().zip(self.place(chunks).points()) {
            let index = self.index(slot);
            self.slots[index] = Slot { chunk: Some(chunk), inked, expires: u64::MAX };
        }
    }

    /// Notes that something has been drawn in some slots, which is good until `expires`.
    #[inline]
    pub fn ink(&mut self, slots: Block, expires: u64) {
        for y in slots.min.y..slots.max.y {
            let row = self.index(I64Vec2::new(slots.min.x, y))..self.index(I64Vec2::new(slots.max.x, y));
            for slot in &mut self.slots[row] {
                (slot.inked, slot.expires) = (true, slot.expires.min(expires));
            }
        }
    }

    /// Up to `most` of the chunks in view that must be painted.
    pub fn stale(&self, view: Block, now: u64, mut most: usize) -> Vec<Block> {
        self.blocks(view, |chunk, slot| {
            let wanted = most > 0 && (slot.chunk != Some(chunk) || slot.expires <= now);
            most -= usize::from(wanted);
            wanted
        })
    }

    /// The chunks in view that have something to show.
    pub fn inked(&self, view: Block) -> Vec<Block> {
        self.blocks(view, |chunk, slot| slot.inked && slot.chunk == Some(chunk))
    }

    /// The wanted chunks, joined into few blocks, of which none straddles the texture's edge.
    fn blocks(&self, view: Block, mut wanted: impl FnMut(I64Vec2, Slot) -> bool) -> Vec<Block> {
        let mut blocks: Vec<Block> = Vec::new();
        let turn = view.min.div_euclid(self.size);
        for turn in Block::new(turn, I64Vec2::splat(2)).points() {
            let texture = Block::new(turn * self.size, self.size);
            let (part, first) = (view.within(texture), blocks.len());
            for y in part.min.y..part.max.y {
                let mut start = part.min.x;
                for x in part.min.x..=part.max.x {
                    let chunk = I64Vec2::new(x, y);
                    if x < part.max.x && wanted(chunk, self.slots[self.index(chunk - texture.min)]) {
                        continue;
                    }
                    if start < x {
                        match blocks[first..]
                            .iter_mut()
                            .find(|above| above.min.x == start && above.max == chunk)
                        {
                            Some(above) => above.max.y += 1,
                            None => blocks.push(Block::of([start, y, x - start, 1])),
                        }
                    }
                    start = x + 1;
                }
            }
        }
        blocks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chunks_in(blocks: &[Block]) -> Vec<[i64; 2]> {
        let mut chunks: Vec<_> = blocks.iter().flat_map(|block| block.points()).map(Into::into).collect();
        chunks.sort_unstable();
        chunks
    }

    fn paint(slots: &mut Slots, view: Block, now: u64) -> Vec<[i64; 2]> {
        let stale = slots.stale(view, now, usize::MAX);
        for &block in &stale {
            assert!(slots.place(block).max.cmple(slots.size()).all(), "{block:?} straddles the edge");
            slots.claim(block, false);
        }
        chunks_in(&stale)
    }

    fn three_by_three() -> Slots {
        Slots::for_view(I64Vec2::splat(2 * CHUNK))
    }

    #[test]
    fn scrolling_paints_only_what_comes_into_view() {
        let mut slots = three_by_three();
        assert_eq!(paint(&mut slots, Block::of([-5, -1, 3, 3]), 0).len(), 9);
        for x in -4..5 {
            assert_eq!(paint(&mut slots, Block::of([x, -1, 3, 3]), 0), [[x + 2, -1], [x + 2, 0], [x + 2, 1]]);
            assert!(paint(&mut slots, Block::of([x, -1, 3, 3]), 0).is_empty());
        }
    }

    #[test]
    fn a_chunk_is_painted_again_when_it_changes_or_its_animation_moves_on() {
        let (mut slots, view) = (three_by_three(), Block::of([1, 1, 3, 3]));
        paint(&mut slots, view, 0);
        slots.forget(Block::of([3, 2, 50, 1]));
        assert_eq!(paint(&mut slots, view, 0), [[3, 2]]);
        slots.ink(slots.place(Block::of([2, 3, 1, 1])), 100);
        assert_eq!(chunks_in(&slots.inked(view)), [[2, 3]]);
        assert!(paint(&mut slots, view, 99).is_empty());
        assert_eq!(paint(&mut slots, view, 100), [[2, 3]]);
    }

    #[test]
    fn a_slot_never_shows_the_chunk_that_it_held_before() {
        let mut slots = three_by_three();
        slots.claim(Block::of([0, 0, 3, 3]), true);
        assert_eq!(slots.inked(Block::of([2, 0, 3, 3])), [Block::of([2, 0, 1, 3])]);
        assert_eq!(chunks_in(&slots.stale(Block::of([2, 0, 3, 3]), 0, 4)).len(), 4);
    }
}
