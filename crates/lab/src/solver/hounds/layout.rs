//! Where each advantage lies in a table file.
//!
//! After the header comes a block for each pair of bands `lead <= trail`: a row for each state of
//! `lead`, with that side's advantage when each state of `trail` is about to throw. The other
//! half of the positions is not stored, as it is one throw away from this half.

use super::cells::Cells;
use super::order::Order;
use super::sides::Step;
use sticks_and_beans::games::hounds::Hounds;

const MAGIC: &[u8; 16] = b"hounds solution\n";
const VERSION: u64 = 1;

/// The magic, the version and a fingerprint of the moves and their order, little-endian.
pub type Header = [u8; 32];

#[derive(Clone, Copy)]
pub struct Shape {
    pub band_size: usize,
    /// This many states, those nearest the start, have wide rows. Further on, play spreads over so
    /// many positions that their rounding cancels out.
    pub wide_states: usize,
}

impl Shape {
    /// Up to four pegs, every row is wide.
    pub const STANDARD: Self = Self { band_size: 256, wide_states: 36_000 };
}

pub struct Layout {
    pub order: Order,
    first_wide: usize,
    /// Where each lead band's blocks begin, and then where the file ends.
    starts: Vec<u64>,
}

impl Layout {
    pub fn new(start: Hounds, shape: Shape) -> Self {
        let order = Order::new(start, shape.band_size);
        let count = order.states.len();
        let first_wide = order.band_of(count.saturating_sub(shape.wide_states));
        let mut layout = Self { order, first_wide, starts: vec![size_of::<Header>() as u64] };
        for lead in 0..layout.order.bands.len() {
            layout.starts.push(layout.column_start(lead, count));
        }
        layout
    }

    pub fn cells(&self, lead: usize) -> Cells {
        if lead < self.first_wide { Cells::Narrow } else { Cells::Wide }
    }

    pub fn bytes(&self) -> u64 {
        self.starts[self.order.bands.len()]
    }

    fn column_start(&self, lead: usize, column: usize) -> u64 {
        let rows = &self.order.bands[lead];
        let cells = rows.len() as u64 * (column - rows.start) as u64;
        self.starts[lead] + cells * self.cells(lead).bytes() as u64
    }

    /// Where the row of `state`, which is in band `lead`, begins in the block for `trail`.
    pub fn row_start(&self, lead: usize, state: usize, trail: usize) -> u64 {
        let columns = &self.order.bands[trail];
        let cells = (state - self.order.bands[lead].start) * columns.len();
        self.column_start(lead, columns.start) + (cells * self.cells(lead).bytes()) as u64
    }

    pub fn header(&self) -> Header {
        let header = [&MAGIC[..], &VERSION.to_le_bytes(), &self.fingerprint().to_le_bytes()];
        header.concat().try_into().expect("the parts fill a header")
    }

    /// FNV-1a over whole numbers. A table made under other rules, or in another order, differs.
    fn fingerprint(&self) -> u64 {
        let code = |step: &Step| match *step {
            Step::Win => 0,
            Step::Wait(to) => to << 2 | 1,
            Step::Capture(to) => to << 2 | 2,
            Step::Again(to) => to << 2 | 3,
        };
        let moves = self.order.states.iter().flat_map(|state| {
            let choices = state.choices.into_iter().filter(|&count| count > 0).map(u32::from);
            state.steps.iter().map(code).chain(choices).chain(state.after_capture)
        });
        (moves.map(u64::from).chain(self.starts.iter().copied()))
            .fold(0xcbf2_9ce4_8422_2325, |hash, word| (hash ^ word).wrapping_mul(0x100_0000_01b3))
    }
}
