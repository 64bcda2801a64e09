//! A side's track: where its holes lie, and their marks.

use super::options::Options;
use crate::game::view::{Board, Mark};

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

/// The jackals' places from the hand to the shen, in ten-thousandths of the square, after the ivory
/// board in the Metropolitan Museum. The hounds' are their mirror image.
#[rustfmt::skip]
const JACKALS: [[u16; 2]; SHEN as usize + 1] = [
    [8875, 4238],
    // Down beside the palm.
    [6013, 4238], [6013, 4779], [6013, 5321], [6013, 5863], [6013, 6404],
    [6013, 6946], [6013, 7488], [6013, 8029], [6013, 8571], [6013, 9113],
    // Up the edge, and round the shoulder.
    [7488, 9113], [7364, 8613], [7258, 8109], [7172, 7602], [7107, 7092],
    [7063, 6579], [7040, 6065], [7040, 5550], [7060, 5036], [7101, 4523],
    [7162, 4012], [7243, 3504], [7342, 2999], [7459, 2498], [7527, 1993],
    [7254, 1565], [6856, 1240], [6395, 1014], [5900, 875], [5000, 1100],
];
const SPACING: f64 = 0.0525;

pub fn describe(options: &Options) -> Board {
    let mut marks = Vec::new();
    let snakes = SNAKES.into_iter().filter(|_| options.snakes_forward || options.snakes_back);
    for (place, far) in snakes.flat_map(|(a, b)| [(a, b), (b, a)]) {
        // A tail is an end that carries nothing under the options in play.
        let kind = if ride(options, place).is_some() { "snake" } else { "snakeTail" };
        marks.push(Mark { place, kind, far: Some(far) });
    }
    marks.extend(NEFERS.map(|place| Mark::new(place, "nefer")));
    marks.push(Mark::new(SHEN, "shen"));
    let point = |x: u16, y: u16| [f64::from(x) / 10_000.0, f64::from(y) / 10_000.0];
    let hounds = JACKALS.iter().map(|&[x, y]| point(10_000 - x, y)).collect();
    let jackals = JACKALS.iter().map(|&[x, y]| point(x, y)).collect();
    Board::new(vec![hounds, jackals], SPACING, marks)
}
