//! A review in a few words: where the game turned, and what decided it for each seat.

use crate::game::seat::Seat;
use crate::notation::record::Action;
use serde::Serialize;

/// A smaller swing turns nothing.
const LEAST_SWING: f32 = 0.01;
/// Choices that cost less than this in all were good ones. So is a lead of this much over rivals.
const GOOD_PLAY: f32 = 0.05;
/// A loser who had this share of an even chance, in the last tenth of the game, lost narrowly.
const STILL_IN_IT: f32 = 0.7;

/// A throw or a mistake that swung the chances.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TurningPoint {
    /// The number of actions before it.
    pub at: usize,
    /// Who threw or moved.
    pub seat: Seat,
    /// What it did to each seat's chance. A throw's swing includes the best move that it allows.
    pub swing: Vec<f32>,
}

/// What decided a game, for one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Verdict {
    #[default]
    Unfinished,
    WonByLuck,
    /// Choosing better than the rivals gained more than the dice did.
    WonByChoices,
    /// The dice did more, but the choices were good, or clearly better than the rivals'.
    WonWithBoth,
    LostToDice,
    /// Its own choices cost more than the dice did.
    LostByChoices,
    /// It still had a real chance near the end.
    LostNarrowly,
}

/// The two largest swings, and the third if it is half the largest, in the order of play.
/// `chances` has a row before each of the actions in `acted`, and one after the last.
pub(super) fn turning_points(
    chances: &[Vec<f32>],
    acted: &[(Seat, Action)],
    mistakes: &[usize],
) -> Vec<TurningPoint> {
    let swing = |at: usize| chances[at + 1].iter().zip(&chances[at]).map(|(now, was)| now - was);
    let size = |at: usize| swing(at).fold(0.0, |size: f32, change| change.abs().max(size));
    // A turn is told once: by its throw, unless a mistake then did half as much.
    let mut left: Vec<usize> = (0..acted.len())
        .filter(|&at| matches!(acted[at].1, Action::Throw(_)))
        .map(|at| match mistakes.binary_search(&(at + 1)) {
            Ok(_) if 2.0 * size(at + 1) >= size(at) => at + 1,
            _ => at,
        })
        .collect();
    let mut points: Vec<TurningPoint> = Vec::new();
    let mut largest = 0.0_f32;
    for rank in 0..3 {
        let least = if rank < 2 { LEAST_SWING } else { LEAST_SWING.max(largest / 2.0) };
        let found = left.iter().copied().max_by(|&a, &b| size(a).total_cmp(&size(b)));
        let Some(at) = found.filter(|&at| size(at) > least) else { break };
        left.retain(|&other| other != at);
        largest = largest.max(size(at));
        let place = points.partition_point(|point| point.at < at);
        points.insert(place, TurningPoint { at, seat: acted[at].0, swing: swing(at).collect() });
    }
    points
}

/// One seat's share in a finished game, in chance to win.
pub(super) struct Account {
    pub won: bool,
    pub luck: f32,
    /// What its own choices gave away, if it had any to make.
    pub given_away: Option<f32>,
    /// What a rival's choices gave away, on average.
    pub rivals_gave_away: f32,
    /// Its best chance in the last tenth of the game, where 1 is an even share.
    pub late_share: f32,
}

impl Account {
    pub(super) fn verdict(&self) -> Verdict {
        let given_away = self.given_away.unwrap_or(0.0);
        let lead = self.rivals_gave_away - given_away;
        let chose_well = self.given_away.is_some() && (given_away < GOOD_PLAY || lead >= GOOD_PLAY);
        match self.won {
            true if chose_well && lead > self.luck => Verdict::WonByChoices,
            true if chose_well => Verdict::WonWithBoth,
            true => Verdict::WonByLuck,
            false if given_away >= GOOD_PLAY && given_away > -self.luck => Verdict::LostByChoices,
            false if self.late_share >= STILL_IN_IT => Verdict::LostNarrowly,
            false => Verdict::LostToDice,
        }
    }
}
