//! What every solver gives: the chances of any position when both sides play perfectly.

use anyhow::{Result, ensure};
use sticks_and_beans::game::Game;
use sticks_and_beans::game::coverage::Coverage;
use sticks_and_beans::{Phase, Seat, Spec, Throw};

pub trait Table {
    type Game: Game;

    /// The rules that the solver was written for. It relies on how each of them plays.
    const COVERAGE: Coverage;

    /// The game to solve, unless it has rules that the solver doesn't know.
    fn admit(spec: &Spec) -> Result<Self::Game> {
        let gaps = Self::COVERAGE.gaps(spec);
        ensure!(gaps.is_empty(), "the solver was not made for {}", gaps.join(", "));
        Ok(Self::Game::start(spec))
    }

    /// The start of the game with seat 0 to throw, and no trial throws.
    fn start(&self) -> Self::Game;

    /// How many positions were solved, counting each for one thrower only.
    fn positions(&self) -> u64;

    fn bytes(&self) -> u64;

    /// Whether the table holds this position, and so all that can follow. What counts is the
    /// pieces still in play, not how many the game began with.
    fn covers(&self, game: &Self::Game) -> bool;

    /// The chance of the side that waits for `thrower`, in a position that the table covers.
    /// `None` if it is left to be worked out from the positions one throw on.
    fn stored(&self, game: &Self::Game, thrower: Seat) -> Result<Option<f64>>;

    /// The chance that `seat` wins, in any phase.
    fn chance(&self, game: &Self::Game, seat: Seat) -> Result<f64> {
        let for_seat = |own: Seat, chance: f64| if own == seat { chance } else { 1.0 - chance };
        match game.phase() {
            Phase::Over { winner, .. } => Ok(for_seat(winner, 1.0)),
            // The trial throws favour neither seat.
            Phase::Opening { seat: 0 } => Ok(0.5),
            Phase::Opening { .. } => self.chance_by_throwing(game, seat),
            Phase::Throw { seat: thrower } => {
                ensure!(
                    self.covers(game),
                    "the table was solved for a smaller game or other rules"
                );
                match self.stored(game, thrower)? {
                    Some(chance) => Ok(for_seat(thrower ^ 1, chance)),
                    None => self.chance_by_throwing(game, seat),
                }
            }
            Phase::Move { seat: mover, .. } => {
                let chances = self.moves(game)?.into_iter().map(|(_, chance)| chance);
                Ok(for_seat(mover, chances.fold(0.0, f64::max)))
            }
        }
    }

    /// Each legal move, with the mover's chance to win after it.
    fn moves(&self, game: &Self::Game) -> Result<Vec<(u8, f64)>> {
        let Phase::Move { seat, moves, .. } = game.phase() else { return Ok(Vec::new()) };
        let after = |from| {
            let mut next = *game;
            next.play(from, &mut ());
            Ok((from, self.chance(&next, seat)?))
        };
        moves.map(after).collect()
    }

    fn chance_by_throwing(&self, game: &Self::Game, seat: Seat) -> Result<f64> {
        let mut sum = 0.0;
        for outcome in game.dice().outcomes {
            let mut next = *game;
            next.throw(Throw::Score(outcome.score), &mut ());
            sum += f64::from(outcome.weight) * self.chance(&next, seat)?;
        }
        Ok(sum / f64::from(game.dice().falls()))
    }
}
