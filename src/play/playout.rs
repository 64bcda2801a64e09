//! Random play, as fast as the rules allow: for statistics and benchmarks, natively and in wasm.

use crate::game::dice::{self, Throw};
use crate::game::event::Ending;
use crate::game::{Game, Phase, Seat, Visitor};
use rand::Rng;

/// How a game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playout {
    pub winner: Seat,
    pub why: Ending,
    /// Trial throws count too.
    pub throws: u32,
}

/// Plays to the end, with every legal move equally likely.
pub fn play_out<G: Game>(mut game: G, rng: &mut impl Rng) -> Playout {
    let dice = game.dice();
    let mut throws = 0;
    loop {
        if let Phase::Move { mut moves, .. } = game.phase() {
            let index = (u64::from(rng.next_u32()) * moves.len() as u64) >> 32;
            game.play(moves.nth(index as usize).unwrap_or_default(), &mut ());
        }
        if let Phase::Over { winner, why } = game.phase() {
            return Playout { winner, why, throws };
        }
        game.throw(Throw::Score(dice.score(dice.fall(rng.next_u32()))), &mut ());
        throws += 1;
    }
}

/// The benchmarks' work: this many random games, always the same ones. Gives the number of throws.
pub struct Playouts(pub u32);

impl Visitor for Playouts {
    type Output = u32;

    fn visit<G: Game>(self, start: G) -> u32 {
        let mut rng = dice::stream(1, 0, 0);
        (0..self.0).map(|_| play_out(start, &mut rng).throws).sum()
    }
}
