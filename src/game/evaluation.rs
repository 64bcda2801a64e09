//! What the bots and the hints must know about a game beyond its rules.

use super::criteria::{self, Criterion};
use super::features::Features;
use crate::game::seat::Seat;

pub trait Evaluation {
    /// What a hint may give as its reason, the most telling first.
    const CRITERIA: &'static [Criterion] = criteria::COMMON;

    /// Whether the seat can still win.
    fn contends(&self, _seat: Seat) -> bool {
        true
    }

    /// How well a contender stands while a throw is due, by rule of thumb, in log-odds.
    fn strength(&self, seat: Seat) -> f32;

    /// Lets a contender throw out of turn, so that a hint can see what a move leaves open.
    fn hand_dice_to(&mut self, seat: Seat);

    /// The weights that were trained for these options. With none, the master and all advice
    /// judge by [`strength`](Self::strength).
    fn weights(&self) -> Option<&'static WeightsFile> {
        None
    }

    /// Describes a contender to the network, while a throw is due. Only weights need this.
    fn describe(&self, _seat: Seat, _features: &mut Features) {}
}

pub struct WeightsFile {
    /// The file is weights/NAME.bin in its game's folder. No two games may share a name.
    pub name: &'static str,
    /// Empty in the wasm, which loads weights only when they are wanted.
    pub built_in: &'static [u8],
}

/// The [`WeightsFile`] of a name, from the `weights` folder beside the file that asks.
macro_rules! weights_file {
    ($name:literal) => {
        WeightsFile {
            name: $name,
            #[cfg(target_family = "wasm")]
            built_in: &[],
            #[cfg(not(target_family = "wasm"))]
            built_in: include_bytes!(concat!("weights/", $name, ".bin")),
        }
    };
}
pub(crate) use weights_file;
