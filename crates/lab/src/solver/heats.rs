//! Hounds and Jackals in heats. One peg a side runs at a time, so the positions are too few to keep.

use super::{Table, plain};
use anyhow::Result;
use std::collections::HashMap;
use sticks_and_beans::game::coverage::Coverage;
use sticks_and_beans::game::coverage::Covered::{Counts, Words};
use sticks_and_beans::games::hounds::Hounds;
use sticks_and_beans::{Phase, Seat, Spec};

pub struct HeatsTable {
    start: Hounds,
    /// The hounds' chance.
    chances: HashMap<Hounds, f64>,
}

impl HeatsTable {
    pub fn solve(spec: &Spec) -> Result<Self> {
        let opening = Self::admit(spec)?;
        let mut start = opening;
        start.phase = Phase::Throw { seat: 0 };
        Ok(Self { start, chances: plain::solve(&[start, opening]) })
    }
}

impl Table for HeatsTable {
    type Game = Hounds;

    const COVERAGE: Coverage = Coverage(&[
        Words("goal", &["heats"]),
        Counts("pegs", 1, 5),
        Words("snakes", &["both", "forward", "back", "off"]),
        Words("overtake", &["off", "on"]),
        Words("dice", &["sticks", "die"]),
    ]);

    fn start(&self) -> Hounds {
        self.start
    }

    fn positions(&self) -> u64 {
        self.chances.len() as u64
    }

    fn bytes(&self) -> u64 {
        self.positions() * size_of::<f64>() as u64
    }

    fn covers(&self, game: &Hounds) -> bool {
        self.chances.contains_key(game)
    }

    fn stored(&self, game: &Hounds, thrower: Seat) -> Result<Option<f64>> {
        Ok(self.chances.get(game).map(|&hounds| if thrower == 0 { 1.0 - hounds } else { hounds }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sticks_and_beans::game::dice;
    use sticks_and_beans::play::playout::play_out;

    #[test]
    fn the_first_thrower_wins_as_often_as_in_play() {
        const GAMES: u32 = 200_000;
        for text in ["hounds:1912", "hounds:goal=heats,pegs=2"] {
            let table = HeatsTable::solve(&Spec::parse(text).unwrap()).unwrap();
            let mut rng = dice::stream(1, 0, 0);
            let wins = (0..GAMES).filter(|_| play_out(table.start(), &mut rng).winner == 0).count();
            let chance = table.chance(&table.start(), 0).unwrap();
            assert!((chance - wins as f64 / f64::from(GAMES)).abs() < 0.004, "{text}: {chance}");
        }
    }
}
