//! Games that the network plays against itself, and the samples drawn from them.
//!
//! A solved position's target is exact. Any other's is its value one throw on, averaged over all
//! throws, plus a share of the corrections made later in the game. So the luck of the throws that
//! fell adds almost no noise.

use super::exact::ExactChances;
use anyhow::Result;
use rand::{Rng, RngExt};
use sticks_and_beans::bot::network::{Network, Trace};
use sticks_and_beans::game::{Chances, Game};
use sticks_and_beans::{Phase, Throw};

/// How much of the next position's correction reaches this one.
const LAMBDA: f32 = 0.85;
/// The share of random choices in a game. The search also asks about poor moves, and people
/// make them.
const EXPLORATION: [f32; 4] = [0.05, 0.1, 0.25, 0.8];

/// A position in which a throw is due, and the chances that the network should give it.
pub type Sample<G> = (G, Chances);

pub struct Player<'a> {
    pub network: &'a Network,
    pub exact: &'a ExactChances,
    pub trace: Trace,
}

struct Turn<G> {
    game: G,
    guess: Chances,
    ahead: Chances,
    /// Whether what followed says anything about this position.
    informs: bool,
}

impl Player<'_> {
    fn guess<G: Game>(&mut self, game: &G) -> Chances {
        match game.phase() {
            Phase::Over { winner, .. } => Chances::from_fn(|seat| f32::from(seat == winner)),
            _ => self.network.chances(game, &mut self.trace),
        }
    }

    /// The position after a throw and the move that the network likes best, with its guess at
    /// that position if it had to make one.
    fn answer<G: Game>(&mut self, mut game: G, score: u8) -> (G, Option<Chances>) {
        game.throw(Throw::Score(score), &mut ());
        let Phase::Move { seat, moves, .. } = game.phase() else { return (game, None) };
        let forced = moves.len() == 1;
        let after = moves.map(|from| {
            let mut next = game;
            next.play(from, &mut ());
            (next, (!forced).then(|| self.guess(&next)))
        });
        let merit = |guess: &Option<Chances>| guess.map_or(0.0, |chances| chances[seat]);
        after.max_by(|a, b| merit(&a.1).total_cmp(&merit(&b.1))).expect("a move is due")
    }

    /// What there is to learn before a throw, and the position after `score` is thrown and played.
    fn turn<G: Game>(&mut self, game: G, score: u8) -> Result<(Turn<G>, G)> {
        if let Some(exact) = self.exact.chances(&game)? {
            let turn = Turn { game, guess: exact, ahead: exact, informs: false };
            return Ok((turn, self.answer(game, score).0));
        }
        let (dice, guess) = (game.dice(), self.guess(&game));
        let (mut ahead, mut next) = (Chances::default(), game);
        for outcome in dice.outcomes {
            let (after, guess) = self.answer(game, outcome.score);
            let value = self.exact.chances(&after)?.or(guess);
            let value = value.unwrap_or_else(|| self.guess(&after));
            let odds = f32::from(outcome.weight) / f32::from(dice.falls());
            ahead = Chances::from_fn(|seat| ahead[seat] + odds * value[seat]);
            if outcome.score == score {
                next = after;
            }
        }
        Ok((Turn { game, guess, ahead, informs: true }, next))
    }

    /// Plays from a throw to the end by the network's moves. Gives the result, less the luck of
    /// the throws, which averages zero however wrong the network is.
    pub fn roll_out<G: Game>(&mut self, mut game: G, rng: &mut impl Rng) -> Result<Chances> {
        let (dice, mut result) = (game.dice(), self.guess(&game));
        while game.phase().turn().is_some() {
            let turn;
            (turn, game) = self.turn(game, dice.score(dice.fall(rng.next_u32())))?;
            result = Chances::from_fn(|seat| result[seat] + turn.ahead[seat] - turn.guess[seat]);
        }
        Ok(result)
    }

    pub fn play<G: Game>(
        &mut self,
        mut game: G,
        rng: &mut impl Rng,
        samples: &mut Vec<Sample<G>>,
    ) -> Result<()> {
        let dice = game.dice();
        let exploration = EXPLORATION[rng.random_range(0..EXPLORATION.len() as u32) as usize];
        while let Phase::Opening { .. } = game.phase() {
            game = at_random(game, dice.score(dice.fall(rng.next_u32())), rng);
        }
        let mut turns = Vec::new();
        while game.phase().turn().is_some() {
            let score = dice.score(dice.fall(rng.next_u32()));
            let (mut turn, best) = self.turn(game, score)?;
            game =
                if rng.random::<f32>() < exploration { at_random(game, score, rng) } else { best };
            turn.informs &= game == best;
            turns.push(turn);
        }
        draw_samples(&turns, samples);
        Ok(())
    }
}

fn at_random<G: Game>(mut game: G, score: u8, rng: &mut impl Rng) -> G {
    game.throw(Throw::Score(score), &mut ());
    if let Phase::Move { mut moves, .. } = game.phase() {
        let index = rng.random_range(0..moves.len() as u32);
        game.play(moves.nth(index as usize).expect("the index is in range"), &mut ());
    }
    game
}

fn draw_samples<G: Game>(turns: &[Turn<G>], samples: &mut Vec<Sample<G>>) {
    let mut correction = Chances::default();
    for turn in turns.iter().rev() {
        let share = if turn.informs { LAMBDA } else { 0.0 };
        let target = Chances::from_fn(|seat| turn.ahead[seat] + share * correction[seat]);
        correction = Chances::from_fn(|seat| target[seat] - turn.guess[seat]);
        // Below zero, the loss would have no minimum.
        let target = target.map(|chance| chance.max(0.0));
        let total: f32 = target.0.iter().sum();
        samples.push((turn.game, target.map(|chance| chance / total)));
    }
}
