//! Games that the network plays against itself, and the lessons drawn from them.
//!
//! A position's target is its value one throw on, averaged over all throws, plus a share of the
//! corrections made later in the game. So the luck of the throws that fell adds almost no noise.

use rand::{Rng, RngExt};
use sticks_and_beans::bot::network::{Network, Trace};
use sticks_and_beans::game::{Chances, Game, MAX_SEATS};
use sticks_and_beans::{Phase, Throw};

/// How much of the next position's correction reaches this one.
const LAMBDA: f32 = 0.85;
/// The share of random choices in a game. The search also asks about poor moves, and people
/// make them.
const WHIMS: [f32; 4] = [0.05, 0.1, 0.25, 0.8];

/// A position in which a throw is due, and the chances that the network should give it.
pub type Lesson<G> = (G, Chances);

pub struct Player<'a, G> {
    pub network: &'a Network,
    /// Exact chances, for the positions that are solved.
    pub exact: &'a dyn Fn(&G) -> Option<Chances>,
    pub trace: Trace,
}

struct Turn<G> {
    game: G,
    guess: Chances,
    ahead: Chances,
    /// Whether what followed says anything about this position.
    informs: bool,
}

impl<G: Game> Player<'_, G> {
    fn value(&mut self, game: &G) -> Chances {
        if let Phase::Over { winner, .. } = game.phase() {
            return std::array::from_fn(|seat| f32::from(seat == usize::from(winner)));
        }
        (self.exact)(game).unwrap_or_else(|| self.network.chances(game, &mut self.trace))
    }

    /// The position after a throw and the best move, with its value.
    fn answer(&mut self, mut game: G, score: u8) -> (G, Chances) {
        game.throw(Throw::Score(score), &mut ());
        let Phase::Move { seat, moves, .. } = game.phase() else {
            return (game, self.value(&game));
        };
        let after = moves.map(|from| {
            let mut next = game;
            next.play(from, &mut ());
            (next, self.value(&next))
        });
        let own = usize::from(seat);
        after.max_by(|a, b| a.1[own].total_cmp(&b.1[own])).expect("a move is due")
    }

    pub fn play(&mut self, mut game: G, rng: &mut impl Rng, lessons: &mut Vec<Lesson<G>>) {
        let dice = game.dice();
        let whims = WHIMS[rng.random_range(0..WHIMS.len() as u32) as usize];
        while let Phase::Opening { .. } = game.phase() {
            game = at_random(game, dice.score(dice.fall(rng.next_u32())), rng);
        }
        let mut turns = Vec::new();
        let mut guess = self.value(&game);
        while game.phase().turn().is_some() {
            let score = dice.score(dice.fall(rng.next_u32()));
            let solved = (self.exact)(&game).is_some();
            let mut turn = Turn { game, guess, ahead: guess, informs: !solved };
            if solved {
                (game, guess) = self.answer(game, score);
            } else {
                turn.ahead = [0.0; MAX_SEATS];
                for outcome in dice.outcomes() {
                    let answer = self.answer(turn.game, outcome.score);
                    let odds = f32::from(outcome.weight) / f32::from(dice.falls());
                    (0..MAX_SEATS).for_each(|seat| turn.ahead[seat] += odds * answer.1[seat]);
                    if outcome.score == score {
                        (game, guess) = answer;
                    }
                }
            }
            if rng.random::<f32>() < whims {
                let other = at_random(turn.game, score, rng);
                if other != game {
                    (game, guess, turn.informs) = (other, self.value(&other), false);
                }
            }
            turns.push(turn);
        }
        draw_lessons(&turns, lessons);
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

fn draw_lessons<G: Game>(turns: &[Turn<G>], lessons: &mut Vec<Lesson<G>>) {
    let mut correction = [0.0; MAX_SEATS];
    for turn in turns.iter().rev() {
        let share = if turn.informs { LAMBDA } else { 0.0 };
        let target: Chances =
            std::array::from_fn(|seat| turn.ahead[seat] + share * correction[seat]);
        correction = std::array::from_fn(|seat| target[seat] - turn.guess[seat]);
        // Below zero, the loss would have no minimum.
        let target = target.map(|chance| chance.max(0.0));
        let total: f32 = target.iter().sum();
        lessons.push((turn.game, target.map(|chance| chance / total)));
    }
}
