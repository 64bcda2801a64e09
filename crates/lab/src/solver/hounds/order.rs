//! A side's states in the order they are solved, cut into bands.
//!
//! Only a snake or a pass leads back to an earlier position. States that can reach one another
//! share a band, and every other move leads to an earlier band, or captures. So a pair of bands can
//! be solved on its own once the pairs before it are known.

use super::sides::{self, Key, State};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;
use sticks_and_beans::game::Game;
use sticks_and_beans::games::hounds::Hounds;

pub struct Order {
    pub states: Vec<State>,
    /// Ranges of states.
    pub bands: Vec<Range<usize>>,
    /// Ranges of bands: those with the same number of pegs left, the fewest first.
    pub classes: Vec<Range<usize>>,
    /// The odds of each score.
    pub odds: Vec<f32>,
    numbers: HashMap<Key, u32>,
}

/// States that can all reach one another. These sort into an order in which they can be solved.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Component {
    lost: Reverse<u8>,
    /// The most components that can still be passed through.
    depth: u32,
    /// Components of one size settle equally fast, so they make good neighbours.
    size: usize,
    members: Vec<usize>,
}

impl Order {
    /// A band holds at most `band_size` states, unless one component is larger.
    pub fn new(start: Hounds, band_size: usize) -> Self {
        let found = sides::explore(start);
        let (mut sequence, mut bands, mut classes) = (Vec::new(), Vec::new(), Vec::new());
        for class in components(&found).chunk_by(|a, b| a.lost == b.lost) {
            let first_band = bands.len();
            let mut first = sequence.len();
            for component in class {
                if sequence.len() > first && sequence.len() + component.size > first + band_size {
                    bands.push(first..sequence.len());
                    first = sequence.len();
                }
                sequence.extend(&component.members);
            }
            bands.push(first..sequence.len());
            classes.push(first_band..bands.len());
        }
        // With the furthest first, one sweep carries values back along all but the snakes.
        let lap = u32::from(start.board().exit);
        for band in &bands {
            sequence[band.clone()].sort_by_cached_key(|&state: &usize| {
                let side = found[state].side;
                Reverse(side.holes().map(u32::from).sum::<u32>() + lap * u32::from(side.home))
            });
        }
        let states = renumbered(&found, &sequence);
        let numbers = states.iter().map(|state| sides::key(&state.side)).zip(0..).collect();
        let dice = start.dice();
        let odds = dice.outcomes.iter().map(|one| f32::from(one.weight) / f32::from(dice.falls()));
        Self { states, bands, classes, odds: odds.collect(), numbers }
    }

    pub fn number(&self, key: Key) -> Option<usize> {
        self.numbers.get(&key).map(|&number| number as usize)
    }

    pub fn band_of(&self, state: usize) -> usize {
        self.bands.partition_point(|band| band.end <= state)
    }

    /// The states of some bands.
    pub fn span(&self, bands: &Range<usize>) -> Range<usize> {
        self.bands[bands.start].start..self.bands[bands.end - 1].end
    }
}

fn components(states: &[State]) -> Vec<Component> {
    let onward = |from: usize| states[from].steps.iter().filter_map(|step| step.onward());
    let arcs = (0..states.len()).flat_map(|a| onward(a).map(move |b| (a as u32, b as u32)));
    let mut depths = vec![0; states.len()];
    let mut components = Vec::new();
    // Each component comes after all that it leads to.
    for nodes in kosaraju_scc(&DiGraph::<(), ()>::from_edges(arcs)) {
        let mut members: Vec<usize> = nodes.iter().map(|node| node.index()).collect();
        members.sort_unstable();
        let below = members.iter().flat_map(|&from| onward(from)).map(|to| depths[to]).max();
        let depth = below.unwrap_or(0) + 1;
        members.iter().for_each(|&member| depths[member] = depth);
        let lost = Reverse(states[members[0]].side.lost);
        components.push(Component { lost, depth, size: members.len(), members });
    }
    components.sort_unstable();
    components
}

fn renumbered(states: &[State], sequence: &[usize]) -> Vec<State> {
    let mut numbers = vec![0; states.len()];
    for (&old, new) in sequence.iter().zip(0..) {
        numbers[old] = new;
    }
    let renumber = |&old: &usize| {
        let mut state = states[old].clone();
        state.steps.iter_mut().for_each(|step| step.renumber(&numbers));
        state.after_capture = state.after_capture.map(|to| numbers[to as usize]);
        state
    };
    sequence.iter().map(renumber).collect()
}
