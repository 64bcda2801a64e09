//! Every state of one side, and where each throw leads, learnt by playing the core's own rules.
//!
//! The sides touch only when a peg enters the shen, so one side's moves don't depend on the other.

use crate::solver::answers;
use std::collections::HashMap;
use sticks_and_beans::Phase;
use sticks_and_beans::game::Game;
use sticks_and_beans::games::hounds::{Goal, Hounds, Side};

/// The most scores that any of its dice can show.
pub const SCORES: usize = 6;

/// What a move, or a pass, leaves behind. The number is the mover's new state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// The rival throws next.
    Wait(u32),
    /// The rival loses a peg, and throws next if it has another.
    Capture(u32),
    Win,
    /// The mover throws again.
    Again(u32),
}

impl Step {
    /// The new state, if the rival's is unchanged.
    pub fn onward(self) -> Option<usize> {
        match self {
            Self::Wait(to) | Self::Again(to) => Some(to as usize),
            Self::Capture(_) | Self::Win => None,
        }
    }

    pub fn renumber(&mut self, numbers: &[u32]) {
        if let Self::Wait(to) | Self::Capture(to) | Self::Again(to) = self {
            *to = numbers[*to as usize];
        }
    }
}

#[derive(Clone, Debug)]
pub struct State {
    pub side: Side,
    /// The choices for every score, one score after another.
    pub steps: Vec<Step>,
    /// How many of the steps belong to each score: at least one, as a pass is a step. Those
    /// beyond the last score are 0.
    pub choices: [u8; SCORES],
    /// What a rival's capture leaves of this state, if the game goes on.
    pub after_capture: Option<u32>,
}

/// All that bears on a side's future: pegs that are lost or home don't.
pub type Key = (u32, u8, u8);

pub fn key(side: &Side) -> Key {
    (side.board, side.hand, side.waiting)
}

/// The states that a side can reach, its start first.
pub fn explore(start: Hounds) -> Vec<State> {
    let mut explorer = Explorer { start, found: Vec::new(), numbers: HashMap::new() };
    explorer.number(start.sides[0]);
    let mut states = Vec::new();
    while let Some(&side) = explorer.found.get(states.len()) {
        states.push(explorer.visit(side));
    }
    states
}

struct Explorer {
    start: Hounds,
    found: Vec<Side>,
    numbers: HashMap<Key, u32>,
}

impl Explorer {
    fn number(&mut self, side: Side) -> u32 {
        *self.numbers.entry(key(&side)).or_insert_with(|| {
            self.found.push(side);
            self.found.len() as u32 - 1
        })
    }

    fn visit(&mut self, side: Side) -> State {
        let (mut steps, mut choices) = (Vec::new(), [0; SCORES]);
        for (outcome, count) in self.start.dice().outcomes.iter().zip(&mut choices) {
            for after in self.turns([side, self.start.sides[1]], outcome.score) {
                steps.push(self.step(&after));
                *count += 1;
            }
        }
        State { side, steps, choices, after_capture: self.after_capture(side) }
    }

    /// The game after each thing that seat 0 can do with a score.
    fn turns(&self, sides: [Side; 2], score: u8) -> Vec<Hounds> {
        let mut game = self.start;
        (game.sides, game.phase) = (sides, Phase::Throw { seat: 0 });
        answers(game, score)
    }

    fn step(&mut self, after: &Hounds) -> Step {
        let [mover, rival] = after.sides;
        match after.phase {
            Phase::Over { .. } => Step::Win,
            _ if rival != self.start.sides[1] => Step::Capture(self.number(mover)),
            Phase::Throw { seat: 0 } => Step::Again(self.number(mover)),
            _ => Step::Wait(self.number(mover)),
        }
    }

    /// Has a rival, one hole short of the shen, throw a 1.
    fn after_capture(&mut self, side: Side) -> Option<u32> {
        if self.start.options.goal == Goal::Race {
            return None;
        }
        let captor = Side { board: 1 << (self.start.board().exit - 1), ..self.start.sides[0] };
        let after = self.turns([captor, side], 1)[0];
        after.phase.turn().map(|_| self.number(after.sides[1]))
    }
}
