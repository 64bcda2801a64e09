//! Who can sit at the lab's tables, and seeded games between them.

use anyhow::{Result, anyhow};
use rand::{Rng, RngExt};
use std::fmt;
use std::str::FromStr;
use sticks_and_beans::game::dice;
use sticks_and_beans::{Action, Error, Level, Phase, Seat, Session, Spec};

/// A lane of a game's seed that neither the dice nor the bots use.
const RANDOM_LANE: u64 = 100;

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    Bot(Level),
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(word: &str) -> Result<Self> {
        match word.eq_ignore_ascii_case("random") {
            true => Ok(Self::Random),
            false => word.parse().map(Self::Bot).map_err(|error| anyhow!("{error}, or random")),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "random",
            Self::Bot(level) => level.name(),
        })
    }
}

/// The seed of one game in a series.
pub fn game_seed(seed: u64, game: u32) -> u64 {
    dice::stream(seed, 0, game).next_u64()
}

/// Plays a game to its end, showing `watch` the session before each action. Returns the winner.
pub fn play(
    spec: &Spec,
    seed: u64,
    seated: impl Fn(Seat) -> Player,
    mut watch: impl FnMut(&Session) -> Result<(), Error>,
) -> Result<Seat, Error> {
    let mut session = Session::open(&spec.to_string(), Some(seed))?;
    let mut rng = dice::stream(seed, RANDOM_LANE, 0);
    loop {
        if let Phase::Over { winner, .. } = session.phase() {
            return Ok(winner);
        }
        watch(&session)?;
        let Phase::Move { seat, mut moves, .. } = session.phase() else {
            session.throw()?;
            continue;
        };
        let from = match seated(seat) {
            Player::Bot(level) if moves.len() > 1 => session.suggest(level)?.from,
            _ => moves.nth(rng.random_range(0..moves.len() as u32) as usize).expect("in range"),
        };
        session.act(Action::Move(from))?;
    }
}
