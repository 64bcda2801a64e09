//! Why one move is better than another, read from the events that each would cause.

use crate::dice::Throw;
use crate::event::{Event, Payment, Pile};
use crate::game::{HAND, Phase, Seat};
use crate::record::Action;
use crate::referee::Referee;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// The place to move from.
    pub from: u8,
    pub reason: Reason,
}

/// What a move does better than the one it is compared with, and no worse than any other.
/// Each `place` is on the mover's own track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    /// No other move is legal.
    OnlyMove,
    /// It wins the game at once.
    Wins,
    /// It takes a rival's piece: by landing on it, or by entering the shen.
    Captures,
    /// It brings a piece home for good.
    BringsHome,
    /// It rides the snake at `place` forward.
    RidesSnake { place: u8 },
    /// It keeps clear of the snake at `place`, which would carry a piece back now or next throw.
    AvoidsSnake { place: u8 },
    /// It lands on `place`, which earns another throw.
    EarnsThrow { place: u8 },
    /// It lowers the odds that a rival's next throw takes one of the mover's pieces.
    EscapesCapture,
    /// It keeps clear of the fine at `place`, now or next throw.
    AvoidsFine { place: u8 },
    /// It brings a new piece into play, or earns one that will enter.
    BringsIn,
    /// It improves the odds of the exact throw that takes a piece off the end of the track.
    ExactThrow,
    /// It improves the odds of riding the snake at `place` forward next throw.
    LinesUpSnake { place: u8 },
    /// It improves the odds of taking a rival's piece next throw.
    Threatens,
    /// It lowers the odds that the next throw allows no move.
    KeepsMoving,
    /// It improves the odds of landing next throw on `place`, which earns another.
    LinesUpThrow { place: u8 },
    /// Nothing simple sets it apart: it just leaves the best chance to win.
    BestChance,
}

/// What a move or a throw can bring about. From `SlidesBack` on, the mover would rather it didn't.
#[derive(Clone, Copy)]
enum Deed {
    Wins,
    Captures,
    Finishes,
    GoesHome,
    Rides,
    ThrowsAgain,
    Enters,
    SlidesBack,
    Fined,
    Stuck,
}

const DEEDS: usize = Deed::Stuck as usize + 1;
const UNWELCOME: usize = Deed::SlidesBack as usize;

/// For each deed, in how many falls of the dice it happens (1 for a move's own), and where.
type Odds = [(u8, u8); DEEDS];

/// What a move does, what the mover's next throw may do, and how often a rival's would capture.
#[derive(Clone, Copy)]
enum Sign {
    Now(Deed),
    Next(Deed),
    Danger,
}

/// Makes a reason that names a place, if it names any.
type Wording = fn(u8) -> Reason;

/// The most telling first.
const REASONS: [(Sign, Wording); 16] = [
    (Sign::Now(Deed::Wins), |_| Reason::Wins),
    (Sign::Now(Deed::Captures), |_| Reason::Captures),
    (Sign::Now(Deed::GoesHome), |_| Reason::BringsHome),
    (Sign::Now(Deed::Rides), |place| Reason::RidesSnake { place }),
    (Sign::Now(Deed::SlidesBack), |place| Reason::AvoidsSnake { place }),
    (Sign::Now(Deed::ThrowsAgain), |place| Reason::EarnsThrow { place }),
    (Sign::Now(Deed::Fined), |place| Reason::AvoidsFine { place }),
    (Sign::Danger, |_| Reason::EscapesCapture),
    (Sign::Now(Deed::Enters), |_| Reason::BringsIn),
    (Sign::Next(Deed::Finishes), |_| Reason::ExactThrow),
    (Sign::Next(Deed::Rides), |place| Reason::LinesUpSnake { place }),
    (Sign::Next(Deed::SlidesBack), |place| Reason::AvoidsSnake { place }),
    (Sign::Next(Deed::Captures), |_| Reason::Threatens),
    (Sign::Next(Deed::Fined), |place| Reason::AvoidsFine { place }),
    (Sign::Next(Deed::Stuck), |_| Reason::KeepsMoving),
    (Sign::Next(Deed::ThrowsAgain), |place| Reason::LinesUpThrow { place }),
];

struct Prospects {
    now: Odds,
    next: Odds,
    danger: u8,
}

impl Prospects {
    fn of(game: &dyn Referee, seat: Seat, from: u8) -> Self {
        let (after, now) = try_move(game, seat, from, None);
        let mut prospects = Self { now, next: [(0, 0); DEEDS], danger: 0 };
        if after.phase().turn().is_none() || !after.contenders().contains(seat) {
            return prospects;
        }
        for thrower in after.contenders() {
            if thrower == seat {
                prospects.next = try_throws(&*after, seat, None);
            } else {
                prospects.danger +=
                    try_throws(&*after, thrower, Some(seat))[Deed::Captures as usize].0;
            }
        }
        prospects
    }

    /// Higher is better. The place is where the deed happens.
    fn merit(&self, sign: Sign) -> (i32, u8) {
        let (odds, deed) = match sign {
            Sign::Now(deed) => (&self.now, deed as usize),
            Sign::Next(deed) => (&self.next, deed as usize),
            Sign::Danger => return (-i32::from(self.danger), 0),
        };
        let (count, place) = odds[deed];
        (if deed < UNWELCOME { count.into() } else { -i32::from(count) }, place)
    }
}

/// Only the capture of `victim`'s pieces counts, if one is given.
#[inline(never)]
fn try_move(
    game: &dyn Referee,
    mover: Seat,
    from: u8,
    victim: Option<Seat>,
) -> (Box<dyn Referee>, Odds) {
    let mut after = game.copy();
    let mut deeds = [(0, 0); DEEDS];
    let mut landed = 0;
    for beat in after.apply(Action::Move(from)) {
        let deed = match beat.event {
            Event::Moved { to, .. } => {
                landed = to;
                if from != HAND {
                    continue;
                }
                Deed::Enters
            }
            Event::Won { seat, .. } if seat == mover => Deed::Wins,
            Event::Captured { seat, .. } if victim.is_none_or(|v| v == seat) => Deed::Captures,
            Event::Finished { to, .. } => {
                deeds[Deed::GoesHome as usize].0 = u8::from(to == Pile::Home);
                Deed::Finishes
            }
            Event::Rode { from, to, .. } if to > from => Deed::Rides,
            Event::Rode { .. } => Deed::SlidesBack,
            Event::Again { .. } => Deed::ThrowsAgain,
            Event::Earned { .. } => Deed::Enters,
            Event::Entered { seat, .. } if seat == mover => Deed::Enters,
            Event::Paid { why: Payment::Triangle, .. } => Deed::Fined,
            _ => continue,
        };
        deeds[deed as usize] = (1, landed);
    }
    (after, deeds)
}

/// A throw brings a welcome deed if any move does, and an unwelcome one only if every move does.
#[inline(never)]
fn try_throws(game: &dyn Referee, thrower: Seat, victim: Option<Seat>) -> Odds {
    let mut odds = [(0, 0); DEEDS];
    for outcome in game.dice().outcomes() {
        let moves = game.moves(thrower, outcome.score);
        if moves.is_empty() {
            odds[Deed::Stuck as usize].0 += outcome.weight;
            continue;
        }
        let mut thrown = game.copy();
        thrown.hand_dice_to(thrower);
        thrown.apply(Action::Throw(Throw::Score(outcome.score)));
        let mut left = [moves.len(); DEEDS];
        left[..UNWELCOME].fill(1);
        for from in moves {
            let deeds = try_move(&*thrown, thrower, from, victim).1;
            for ((odds, left), &(done, place)) in odds.iter_mut().zip(&mut left).zip(&deeds) {
                if done > 0 && *left > 0 {
                    *left -= 1;
                    if *left == 0 {
                        *odds = (odds.0 + outcome.weight, place);
                    }
                }
            }
        }
    }
    odds
}

/// What tells the move `best` from the move `other`, if there is one.
pub(crate) fn reason(game: &dyn Referee, best: u8, other: Option<u8>) -> Reason {
    let (Phase::Move { seat, moves, .. }, Some(other)) = (game.phase(), other) else {
        return Reason::OnlyMove;
    };
    let own = Prospects::of(game, seat, best);
    // For each reason, the place to name, as long as the reason holds.
    let mut places = [Some(0); REASONS.len()];
    for from in moves.filter(|&from| from != best) {
        let theirs = Prospects::of(game, seat, from);
        for (named, &(sign, _)) in places.iter_mut().zip(REASONS.as_slice()) {
            let ((merit, place), (their_merit, their_place)) =
                (own.merit(sign), theirs.merit(sign));
            if merit < their_merit + i32::from(from == other) {
                *named = None;
            } else if from == other && named.is_some() {
                *named = Some(if merit > 0 { place } else { their_place });
            }
        }
    }
    let mut reasons = places.iter().zip(REASONS.as_slice());
    reasons.find_map(|(place, (_, reason))| place.map(reason)).unwrap_or(Reason::BestChance)
}
