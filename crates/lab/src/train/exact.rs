//! Exact chances, for the positions that the solver has reached.

use crate::solver::{self, Solution, Table};
use anyhow::Result;
use std::any::Any;
use std::path::Path;
use sticks_and_beans::Spec;
use sticks_and_beans::game::{Chances, Game, PerSeat};

pub struct ExactChances {
    solutions: Vec<Solution>,
}

impl ExactChances {
    pub fn new(specs: &[Spec], folder: Option<&Path>) -> Result<Self> {
        let solutions = specs.iter().map(|spec| solver::solve(spec, folder));
        Ok(Self { solutions: solutions.collect::<Result<_>>()? })
    }

    pub fn chances<G: Game>(&self, game: &G) -> Result<Option<Chances>> {
        let first = self.solutions.iter().find_map(|solution| match solution {
            Solution::Heats(table) => first_seats_chance(&**table, game),
            Solution::Hounds(table) => first_seats_chance(&**table, game),
            Solution::Patolli(table) => first_seats_chance(&**table, game),
        });
        let first = first.transpose()?.map(|chance| chance.clamp(0.0, 1.0) as f32);
        Ok(first.map(|first| PerSeat([first, 1.0 - first, 0.0, 0.0])))
    }
}

fn first_seats_chance(table: &impl Table, game: &dyn Any) -> Option<Result<f64>> {
    game.downcast_ref().filter(|game| table.covers(game)).map(|game| table.chance(game, 0))
}
