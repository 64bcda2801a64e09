//! A whole game as the master sees it: what the dice did, and what the choices did.

use super::hint::reason;
use super::verdict::{Account, TurningPoint, Verdict, turning_points};
use crate::bot::search::Analysis;
use crate::game::reason::Reason;
use crate::game::{Chances, Phase, Seat, WeightsFile};
use crate::notation::record::Action;
use crate::play::referee::Referee;
use serde::Serialize;

/// A choice that gives away less is as good as the best, as far as the master can tell.
const NEAR_ENOUGH: f32 = 0.001;
/// A choice that gives away less is not worth a second look.
const MATTERS: f32 = 0.005;
/// A mistake gives away this many times the master's own error, too.
const CLEARLY: f32 = 2.0;
const MOMENTS_A_SEAT: usize = 3;

/// A game so far, with luck and skill told apart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// Every seat's chance to win after no action, after one, and so on to the last.
    pub chances: Vec<Vec<f32>>,
    pub seats: Vec<SeatReview>,
    /// The number of actions before each move that was a mistake, ascending.
    pub mistakes: Vec<usize>,
    /// Each seat's costliest mistakes, three at most, all in one list with the worst first.
    pub moments: Vec<Moment>,
    /// The two or three throws or mistakes, anyone's, that swung the chances most, in the order
    /// of play. No two are of one turn. A game that has hardly begun has fewer.
    pub turning_points: Vec<TurningPoint>,
    /// No weights cover these rules, so the master judged by a rule of thumb.
    pub rough: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SeatReview {
    /// What all the throws, the rivals' too, did to this seat's chance.
    pub luck: f32,
    /// What its own choices did: zero or less.
    pub skill: f32,
    /// How often it had more than one move.
    pub choices: usize,
    /// How many of those choices were the best, or near enough.
    pub best: usize,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Moment {
    /// The number of actions before the move.
    pub at: usize,
    pub seat: Seat,
    pub played: u8,
    pub best: u8,
    /// The chance given away, above zero.
    pub loss: f32,
    /// What tells `best` from `played`.
    pub reason: Reason,
}

/// Reviews `actions`, which are legal from `start`. `analyse` is given each position that needs
/// it, with the number of actions before it. `weights` are those that it judges by.
pub(super) fn review(
    start: &dyn Referee,
    mut actions: impl Iterator<Item = Action>,
    weights: Option<&WeightsFile>,
    analyse: &mut dyn FnMut(usize, &dyn Referee) -> Analysis,
) -> Review {
    let mut game = start.copy();
    let seats = game.position().seats.len();
    let mut review = Review {
        chances: Vec::new(),
        seats: vec![SeatReview::default(); seats],
        mistakes: Vec::new(),
        moments: Vec::new(),
        turning_points: Vec::new(),
        rough: weights.is_none(),
    };
    let least_mistake = weights.map_or(MATTERS, |file| MATTERS.max(CLEARLY * file.error));
    let mut acted = Vec::new();
    // A move's own analysis values the position after it, so no move seems to gain by itself.
    let mut after_move: Option<Chances> = None;
    loop {
        let at = review.chances.len();
        let mut moves = None;
        let chances = after_move.take().unwrap_or_else(|| {
            let analysis = moves.insert(analyse(at, &*game));
            review.credit_luck(&analysis.chances);
            analysis.chances
        });
        review.chances.push(chances.0[..seats].to_vec());

        let Some(action) = actions.next() else { break };
        acted.extend(game.phase().turn().map(|seat| (seat, action)));
        if let (Action::Move(played), Some(seat), Some(analysis)) =
            (action, game.phase().turn(), moves)
        {
            after_move = analysis.after(played);
            let loss = chances[seat] - after_move.unwrap_or(chances)[seat];
            if analysis.moves.len() > 1
                && let Some(rank) = review.charge(at, seat, loss, least_mistake)
            {
                let best = analysis.best(seat, None).unwrap_or(played);
                let reason = reason(&*game, &analysis, Some(played));
                review.moments.insert(rank, Moment { at, seat, played, best, loss, reason });
            }
        }
        game.apply(action);
    }
    review.turning_points = turning_points(&review.chances, &acted, &review.mistakes);
    if let Phase::Over { winner, .. } = game.phase() {
        review.give_verdicts(winner);
    }
    review
}

impl Review {
    fn give_verdicts(&mut self, winner: Seat) {
        let seats = self.seats.len() as f32;
        let all_gave_away: f32 = self.seats.iter().map(|seat| -seat.skill).sum();
        let late = &self.chances[self.chances.len() * 9 / 10..];
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let account = Account {
                won: index == usize::from(winner),
                luck: seat.luck,
                given_away: (seat.choices > 0).then_some(-seat.skill),
                rivals_gave_away: (all_gave_away + seat.skill) / (seats - 1.0),
                late_share: late.iter().fold(0.0, |best, row| (row[index] * seats).max(best)),
            };
            seat.verdict = account.verdict();
        }
    }

    /// Books what the last throw did to the chances.
    fn credit_luck(&mut self, chances: &Chances) {
        let Some(before) = self.chances.last() else { return };
        for ((seat, before), after) in self.seats.iter_mut().zip(before).zip(chances.0) {
            seat.luck += after - before;
        }
    }

    /// Books a choice. If it is among the seat's costliest, makes room and returns its rank.
    fn charge(&mut self, at: usize, seat: Seat, loss: f32, least_mistake: f32) -> Option<usize> {
        let account = &mut self.seats[usize::from(seat)];
        account.skill -= loss;
        account.choices += 1;
        account.best += usize::from(loss < NEAR_ENOUGH);
        if loss < least_mistake {
            return None;
        }
        self.mistakes.push(at);
        let mut own = self.moments.iter().enumerate().filter(|(_, moment)| moment.seat == seat);
        if let Some((index, mildest)) = own.nth(MOMENTS_A_SEAT - 1) {
            if mildest.loss >= loss {
                return None;
            }
            self.moments.remove(index);
        }
        Some(self.moments.iter().take_while(|moment| moment.loss >= loss).count())
    }
}
