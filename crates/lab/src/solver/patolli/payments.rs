//! What each kind of move does to the stakes, learnt by playing the core's own rules.
//!
//! Stakes never decide which moves there are. So a move is played once, by players too rich to be
//! ruined, and what it does to their stakes tells its kind. The first move of each kind is played
//! again with every purse.

use super::purses::{Purse, Purses};
use std::sync::OnceLock;
use sticks_and_beans::game::Game;
use sticks_and_beans::games::patolli::{MAX_PIECES, Patolli};
use sticks_and_beans::{Phase, Throw};

/// The stakes of each player, and of the bank, when a move is tried. No move shifts as many.
pub const RICH: u8 = 8;
const STAKES: usize = 2 * RICH as usize;

/// For each purse of the mover's, a place in a row.
pub type Map = Box<[u16]>;

/// A throw by seat 0, and its move unless it must pass.
#[derive(Clone, Copy)]
pub struct Turn {
    pub score: u8,
    pub from: Option<u8>,
}

pub struct Payments {
    purses: Purses,
    /// By the pieces taken, by both players' stakes after the move, and by who throws next. A capture
    /// can ruin the rival before a triangle pays it back, so the stakes alone don't tell the kind.
    kinds: Vec<OnceLock<Map>>,
    /// The same purse in the rival's row.
    pub swapped: Map,
    /// The purse once the rival has given a prize back.
    pub prize_returned: Map,
}

impl Payments {
    pub fn new(start: &Patolli, purses: Purses) -> Self {
        let returned = |purse| {
            // A 1 can always enter at the start, so nothing else is paid.
            let mut game = Patolli { prize: Some((1, 1)), ..with_purse(start, purse, purses) };
            game.throw(Throw::Score(1), &mut ());
            // Whoever holds a prize has a stake besides, so a purse without one is never read.
            purses.number([game.player(0).stakes, game.player(1).stakes.max(1)])
        };
        Self {
            purses,
            kinds: vec![OnceLock::new(); (MAX_PIECES + 1) * STAKES * STAKES * 2],
            swapped: purses.all().map(|[own, rival]| purses.number([rival, own])).collect(),
            prize_returned: purses.all().map(returned).collect(),
        }
    }

    /// Where each purse goes when `turn` leads from `before` to `after`, in which `thrower` throws.
    /// The places are in the row of `after`. Those of purses that win a prize are one row further.
    #[inline]
    pub fn map(&self, before: &Patolli, turn: Turn, after: &Patolli, thrower: u8) -> &[u16] {
        let [mover, rival] = [0, 1].map(|seat| usize::from(after.player(seat).stakes));
        let taken = usize::from(after.player(1).hand - before.player(1).hand);
        let kind = ((taken * STAKES + mover) * STAKES + rival) * 2 + usize::from(thrower);
        self.kinds[kind].get_or_init(|| {
            self.purses.all().map(|purse| self.place(before, turn, purse, thrower ^ 1)).collect()
        })
    }

    fn place(&self, before: &Patolli, turn: Turn, purse: Purse, waiter: u8) -> u16 {
        let mut game = with_purse(before, purse, self.purses);
        game.throw(Throw::Score(turn.score), &mut ());
        if let Some(from) = turn.from {
            game.play(from, &mut ());
        }
        if let Phase::Over { winner, .. } = game.phase {
            return self.purses.ending(winner == waiter);
        }
        let place = self.purses.number([waiter, waiter ^ 1].map(|seat| game.player(seat).stakes));
        place + u16::from(game.prize.is_some()) * self.purses.width() as u16
    }
}

fn with_purse(game: &Patolli, [own, rival]: Purse, purses: Purses) -> Patolli {
    let mut game = *game;
    (game.players[0].stakes, game.players[1].stakes) = (own, rival);
    game.bank = purses.total - own - rival;
    game
}
