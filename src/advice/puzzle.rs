//! Choices worth setting as a puzzle, and how hard they are.

use super::hint::reason;
use crate::bot::Level;
use crate::bot::search::{Analysis, Effort};
use crate::error::Error;
use crate::game::reason::Reason;
use crate::game::{MAX_SEATS, Phase, Seat};
use crate::play::session::Session;
use rand::Rng;
use serde::Serialize;

/// The best move of a found puzzle leads the next by this much.
const LEAD: f32 = 0.05;
/// A move this close to the best solves a puzzle too.
const AS_GOOD: f32 = 0.005;
/// The search gives up after so many actions, or so many of the master's full analyses.
const MOST_ACTIONS: usize = 30_000;
const MOST_ANALYSES: usize = 12;
/// Up to this many choices are passed over first, so that puzzles come from all through a game.
const MOST_PASSED_OVER: u32 = 24;
/// The lane of the seed that gives each game of the search its dice. The bots' is the one before.
const LANE: u64 = MAX_SEATS as u64 + 1;

/// A choice, with the master's answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Puzzle {
    /// The game up to the choice.
    pub record: String,
    /// Every legal move, the best first.
    pub moves: Vec<Worth>,
    /// What tells the best move from the next best.
    pub reason: Reason,
    /// From 1 to [`Puzzle::HARDEST`].
    pub difficulty: u8,
    /// No weights cover these rules, so the master judged by a rule of thumb.
    pub rough: bool,
}

/// What a move is worth to the mover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Worth {
    pub from: u8,
    /// The chance to win after it.
    pub chance: f32,
    /// It is the best move, or as good.
    pub solves: bool,
}

impl Puzzle {
    pub const HARDEST: u8 = 4;
}

impl Session {
    /// The choice that is due, or `None` if there are not two moves to choose from.
    pub fn puzzle(&self) -> Result<Option<Puzzle>, Error> {
        self.puzzle_after(None)
    }

    /// The same, with the reason that tells the best move from the one that was `played`.
    pub(crate) fn puzzle_after(&self, played: Option<u8>) -> Result<Option<Puzzle>, Error> {
        let Some(seat) = self.phase().chooser() else { return Ok(None) };
        let network = self.network()?;
        let analysis = self.game.analyse(network, Effort::MASTER);
        let moves = ranked(&analysis, seat);
        let (reason, difficulty) = self.judge(seat, &analysis, played);
        Ok(Some(Puzzle {
            record: self.record(),
            moves,
            reason,
            difficulty,
            rough: network.is_none(),
        }))
    }

    /// Plays games of these rules until the first seat has a choice with one clearly best move,
    /// for a reason that can be named. It gives the nearest `difficulty` that it met, or `None`
    /// if the rules leave too little choice. One seed always gives one puzzle.
    pub fn find_puzzle(&self, difficulty: u8) -> Result<Option<Puzzle>, Error> {
        let network = self.network()?;
        let mut rng = crate::game::dice::stream(self.seed(), LANE, 0);
        let mut passed_over = rng.next_u32() % MOST_PASSED_OVER;
        let mut game = self.reseeded(rng.next_u64());
        let mut nearest: Option<Puzzle> = None;
        let mut analyses = 0;
        for _ in 0..MOST_ACTIONS {
            let miss = nearest.as_ref().map_or(u8::MAX, |p| p.difficulty.abs_diff(difficulty));
            if miss == 0 || analyses == MOST_ANALYSES {
                break;
            }
            let is_nearer = |moves: &[Worth], (reason, found): (Reason, u8)| {
                moves[0].chance - moves[1].chance >= LEAD
                    && !matches!(
                        reason,
                        Reason::Wins | Reason::PressesOn | Reason::BringsUp | Reason::BestChance
                    )
                    && found.abs_diff(difficulty) < miss
            };
            if game.phase().chooser() == Some(0) && passed_over > 0 {
                passed_over -= 1;
            } else if game.phase().chooser() == Some(0) {
                // A first look spares most choices the full search.
                let glance = game.game.analyse(network, Effort::throws(1));
                let moves = ranked(&glance, 0);
                if moves[0].chance - moves[1].chance >= LEAD
                    && is_nearer(&moves, game.judge(0, &glance, None))
                {
                    analyses += 1;
                    let found = game.puzzle()?;
                    let found = found.filter(|p| is_nearer(&p.moves, (p.reason, p.difficulty)));
                    nearest = found.or(nearest);
                }
            }
            let played = match game.phase() {
                Phase::Move { .. } => game.act(game.suggest(Level::Easy)?.action()),
                _ => game.throw(),
            };
            // Only a game that is over, or as long as a record may be, refuses.
            if played.is_err() {
                game = self.reseeded(rng.next_u64());
            }
        }
        Ok(nearest)
    }

    /// Why the best move is best, and how hard that is to see.
    fn judge(&self, seat: Seat, analysis: &Analysis, played: Option<u8>) -> (Reason, u8) {
        let (moves, reason) = (ranked(analysis, seat), reason(&*self.game, analysis, played));
        let obvious = self.game.analyse(None, Level::Easy.effort()).best(seat, None);
        let misleads = moves.iter().any(|one| Some(one.from) == obvious && !one.solves);
        let gains_at_once = matches!(
            reason,
            Reason::Wins
                | Reason::Captures
                | Reason::BringsHome
                | Reason::RidesSnake { .. }
                | Reason::EarnsThrow { .. }
        );
        (reason, 1 + u8::from(!gains_at_once) + u8::from(moves.len() > 2) + u8::from(misleads))
    }
}

/// The moves, best first. Of equals, the piece furthest on comes first, as in a hint.
fn ranked(analysis: &Analysis, seat: Seat) -> Vec<Worth> {
    let mut moves: Vec<Worth> = Vec::new();
    for &(from, chances) in &analysis.moves {
        let chance = chances[seat];
        let rank = moves.iter().take_while(|other| other.chance > chance).count();
        let solves = analysis.chances[seat] - chance < AS_GOOD;
        moves.insert(rank, Worth { from, chance, solves });
    }
    moves
}
