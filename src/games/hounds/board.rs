//! The marks on a side's track.

use super::options::Options;
use crate::game::view::{Board, Mark, MarkKind};

pub const FIRST: u8 = 1;
pub const SHEN: u8 = 30;
pub const NEFERS: [u8; 2] = [15, 25];

/// Each snake's lower and upper end.
const SNAKES: [(u8, u8); 2] = [(6, 20), (8, 10)];

/// Where a snake carries a peg that lands on `hole`.
#[inline]
pub const fn ride(options: &Options, hole: u8) -> Option<u8> {
    let mut snakes = SNAKES.as_slice();
    while let [(lower, upper), rest @ ..] = snakes {
        match hole {
            _ if hole == *lower && options.snakes_forward => return Some(*upper),
            _ if hole == *upper && options.snakes_back => return Some(*lower),
            _ => snakes = rest,
        }
    }
    None
}

pub fn describe(options: &Options) -> Board {
    let mut marks = Vec::new();
    for (place, far) in SNAKES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
        let (kind, name) = match ride(options, place) {
            Some(_) => (MarkKind::Snake, "snake"),
            None => (MarkKind::SnakeTail, "snakeTail"),
        };
        marks.push(Mark { place, kind, name, far: Some(far) });
    }
    marks.extend(NEFERS.map(|place| Mark { kind: MarkKind::Nefer, ..Mark::new(place, "nefer") }));
    marks.push(Mark { kind: MarkKind::Shen, ..Mark::new(SHEN, "shen") });
    Board::new(SHEN, marks)
}
