//! Expectimax for any number of seats: throws are averaged, and each seat moves for itself.

use super::network::{Network, Trace, contenders, softmax};
use crate::game::dice::Throw;
use crate::game::{Chances, Game, Phase, Seat};
use std::hash::Hasher;

/// What one seat's pass through the network costs, where trying a throw costs 1.
const NETWORK_WORK: u32 = 16;

/// Among three or four masters, a lead is worth a little less than the network learnt in play
/// without search. Fitted with `cargo lab calibrate`.
const MULTIPLAYER_SCALE: f32 = 0.95;

/// How far to look. The clock has no say, so every device finds the same move.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The most throws to look ahead.
    pub throws: u8,
    /// A look ahead that would take more work than this is given up.
    pub work: u32,
}

impl Effort {
    pub const MASTER: Self = Self { throws: 8, work: 100_000 };
    /// Enough for the chances alone, which need less care than telling two moves apart.
    pub const GLANCE: Self = Self { throws: 2, work: 10_000 };

    pub const fn throws(throws: u8) -> Self {
        Self { throws, work: Self::MASTER.work }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// Every seat's chance, given the best move if one is due.
    pub chances: Chances,
    /// Each legal move, ascending, with every seat's chance after it.
    pub moves: Vec<(u8, Chances)>,
}

impl Analysis {
    /// Every seat's chance after the move from this place.
    pub fn after(&self, from: u8) -> Option<Chances> {
        self.moves.iter().find(|one| one.0 == from).map(|one| one.1)
    }

    /// The seat's best move other than `except`. Of equals, it is the piece furthest on.
    pub fn best(&self, seat: Seat, except: Option<u8>) -> Option<u8> {
        let mut best = (None, f32::MIN);
        for &(from, chances) in &self.moves {
            let chance = chances[seat];
            if Some(from) != except && chance >= best.1 {
                best = (Some(from), chance);
            }
        }
        best.0
    }
}

/// Looks one throw deeper at a time, judging by the network or else by the game's rule of thumb.
pub fn analyse<G: Game>(game: &G, network: Option<&Network>, effort: Effort) -> Analysis {
    let mut search = Search::new(network, effort);
    let mut analysis = Analysis::default();
    for throws in 0..=effort.throws {
        let mut moves = Vec::new();
        let chances = search.value(game, throws, Some(&mut moves));
        if search.work > search.limit {
            break;
        }
        analysis = Analysis { chances, moves };
        search.limit = effort.work;
        // Another throw takes several times the work so far.
        if search.work > effort.work / 4 {
            break;
        }
    }
    analysis
}

struct Search<'a> {
    network: Option<&'a Network>,
    trace: Box<Trace>,
    /// Values by key. The same position is often reached by throws in another order.
    known: Vec<(u64, Chances)>,
    work: u32,
    limit: u32,
}

impl<'a> Search<'a> {
    #[inline(never)]
    fn new(network: Option<&'a Network>, effort: Effort) -> Self {
        let slots = if effort.throws > 2 { 4096 } else { 128 };
        let known = vec![(0, Chances::default()); slots];
        // The first look, which follows no throw, is always finished.
        Self { network, trace: Box::default(), known, work: 0, limit: u32::MAX }
    }

    /// Once the work passes its limit, the value means nothing.
    fn value<G: Game>(
        &mut self,
        game: &G,
        throws: u8,
        mut listed: Option<&mut Vec<(u8, Chances)>>,
    ) -> Chances {
        let mut chances = Chances::default();
        match game.phase() {
            Phase::Over { winner, .. } => chances[winner] = 1.0,
            Phase::Move { seat, moves, .. } => {
                for from in moves {
                    let mut next = *game;
                    next.play(from, &mut ());
                    let after = self.value(&next, throws, None);
                    if after[seat] >= chances[seat] {
                        chances = after;
                    }
                    if let Some(listed) = &mut listed {
                        listed.push((from, after));
                    }
                }
            }
            _ if self.work > self.limit => {}
            // Without the master, no search looks far enough ahead to meet a position twice.
            _ if cfg!(not(feature = "advice")) => chances = self.expect(game, throws),
            Phase::Opening { .. } | Phase::Throw { .. } => {
                let mut key = Key(u64::from(throws) + 1);
                game.hash(&mut key);
                let slot = key.finish() as usize & (self.known.len() - 1);
                if self.known[slot].0 == key.0 {
                    return self.known[slot].1;
                }
                chances = self.expect(game, throws);
                self.known[slot] = (key.0, chances);
            }
        }
        chances
    }

    /// The chances before a throw.
    fn expect<G: Game>(&mut self, game: &G, throws: u8) -> Chances {
        if throws == 0 { self.estimate(game) } else { self.average(game, throws) }
    }

    fn average<G: Game>(&mut self, game: &G, throws: u8) -> Chances {
        let mut sums = Chances::default();
        for outcome in game.dice().outcomes {
            let mut next = *game;
            next.throw(Throw::Score(outcome.score), &mut ());
            self.work += 1;
            let chances = self.value(&next, throws - 1, None);
            sums = Chances::from_fn(|seat| sums[seat] + f32::from(outcome.weight) * chances[seat]);
        }
        sums.map(|sum| sum / f32::from(game.dice().falls()))
    }

    fn estimate<G: Game>(&mut self, game: &G) -> Chances {
        let seats = contenders(game);
        let mut strengths = Chances::default();
        match (game.phase(), self.network) {
            // Trial throws favour nobody.
            (Phase::Opening { .. }, _) => {}
            (_, Some(network)) if cfg!(feature = "advice") => {
                self.work += NETWORK_WORK * seats.len() as u32;
                let scale = if seats.len() > 2 { MULTIPLAYER_SCALE } else { 1.0 };
                strengths = network.strengths(game, &mut self.trace).map(|one| one * scale);
            }
            _ => {
                for seat in seats {
                    strengths[seat] = game.strength(seat);
                }
            }
        }
        softmax(seats, strengths)
    }
}

/// A hash that is the same on every machine, whatever its word size.
struct Key(u64);

impl Hasher for Key {
    fn finish(&self) -> u64 {
        self.0
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    fn write_u64(&mut self, word: u64) {
        let mixed = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = (mixed ^ mixed >> 32).wrapping_add(1);
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }
}
