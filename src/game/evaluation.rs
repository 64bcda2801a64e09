//! What the bots and the hints must know about a game beyond its rules.

use super::coverage::Coverage;
use super::criteria::{self, Criterion};
use super::features::Features;
use crate::game::seat::Seat;
use crate::notation::spec::Spec;

pub trait Evaluation {
    /// What a hint may give as its reason.
    const CRITERIA: &'static [Criterion] = criteria::COMMON;

    /// The master uses the first of these that covers the rules in play. With none, it judges by
    /// [`strength`](Self::strength), and its advice says that it is rough.
    const WEIGHTS: &'static [WeightsFile] = &[];

    /// Whether the seat can still win.
    fn contends(&self, _seat: Seat) -> bool {
        true
    }

    /// How well a contender stands while a throw is due, by rule of thumb, in log-odds.
    fn strength(&self, seat: Seat) -> f32;

    /// Lets a contender throw out of turn, so that a hint can see what a move leaves open.
    fn hand_dice_to(&mut self, seat: Seat);

    /// Describes a contender to the network, while a throw is due. Only weights need this, and
    /// each file names the `layout` of inputs that it was trained on.
    fn describe(&self, _seat: Seat, _layout: u8, _features: &mut Features) {}
}

pub struct WeightsFile {
    /// The file is weights/NAME.bin in its game's folder. No two games may share a name.
    pub name: &'static str,
    /// Empty in the wasm, which loads weights only when they are wanted.
    pub built_in: &'static [u8],
    /// Which of its game's sets of inputs it reads.
    pub layout: u8,
    /// How far the master may overstate what a move loses, in chance to win: the worst
    /// "overblames by" that `cargo lab grade` has shown for these rules, rounded up.
    pub error: f32,
    /// The rules that it was trained on.
    pub coverage: Coverage,
}

impl WeightsFile {
    /// The first of `files` that covers `spec`. Otherwise, the options that the nearest one lacks.
    pub fn covering(files: &'static [Self], spec: &Spec) -> Result<&'static Self, Vec<String>> {
        let gaps = files.iter().map(|file| (file, file.coverage.gaps(spec)));
        match gaps.min_by_key(|(_, gaps)| gaps.len()) {
            Some((file, gaps)) if gaps.is_empty() => Ok(file),
            Some((_, gaps)) => Err(gaps),
            None => Err(Vec::new()),
        }
    }
}

/// A [`WeightsFile`] from the `weights` folder beside the file that asks.
macro_rules! weights_file {
    ($name:literal, layout: $layout:expr, error: $error:expr, $covered:expr) => {
        WeightsFile {
            name: $name,
            layout: $layout,
            error: $error,
            coverage: $crate::game::coverage::Coverage(&$covered),
            #[cfg(target_family = "wasm")]
            built_in: &[],
            #[cfg(not(target_family = "wasm"))]
            built_in: include_bytes!(concat!("weights/", $name, ".bin")),
        }
    };
}
pub(crate) use weights_file;
