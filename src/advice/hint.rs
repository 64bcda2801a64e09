//! Why one move is better than another, read from the events that each would cause.

use crate::game::criteria::{Criterion, EventTest, Measure};
use crate::game::dice::Throw;
use crate::game::event::Event;
use crate::game::reason::Reason;
use crate::game::view::Choice;
use crate::game::{Phase, Seat};
use crate::notation::record::Action;
use crate::play::referee::{Referee, try_move};
use serde::Serialize;

/// The master's move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// The place to move from.
    pub from: u8,
    pub reason: Reason,
    /// No weights cover these rules, so the master judged by a rule of thumb.
    pub rough: bool,
}

/// What tells the move `best` from the move `other`, if there is one: the first of the game's
/// criteria by which it beats `other`, and no third move beats it.
pub(super) fn reason(game: &dyn Referee, best: u8, other: Option<u8>) -> Reason {
    let (Phase::Move { seat, moves, .. }, Some(other)) = (game.phase(), other) else {
        return Reason::OnlyMove;
    };
    let outlook = |from| Outlook::after(game, seat, from);
    let rest: Vec<Outlook> =
        moves.filter(|from| ![best, other].contains(from)).map(outlook).collect();
    let (best, other) = (outlook(best), outlook(other));
    let holds = |&Criterion { measure, reason }: &Criterion| {
        let (own, theirs) = (best.rate(measure), other.rate(measure));
        let unbeaten = rest.iter().all(|third| third.rate(measure).merit <= own.merit);
        // A gain is named where this move makes it, and a loss where the other would suffer it.
        let place = if own.merit > 0 { own.place } else { theirs.place };
        (own.merit > theirs.merit && unbeaten).then(|| reason(place))
    };
    game.criteria().iter().find_map(holds).unwrap_or(Reason::BestChance)
}

/// What a move does, and what each seat's next throw could do after it.
struct Outlook {
    mover: Seat,
    now: Choice,
    own_throws: Vec<NextThrow>,
    rival_throws: Vec<NextThrow>,
}

/// One score that a seat may throw, and the moves that it would allow.
struct NextThrow {
    weight: u8,
    choices: Vec<Choice>,
}

/// How a move does by one measure.
#[derive(Clone, Copy, Default)]
struct Rating {
    /// Higher is better: it counts up for what is welcome, and down for what is not.
    merit: i32,
    /// Where the move that causes the event lands.
    place: u8,
}

impl Rating {
    fn unwelcome(self) -> Self {
        Self { merit: -self.merit, ..self }
    }
}

impl Outlook {
    fn after(game: &dyn Referee, mover: Seat, from: u8) -> Self {
        let (after, now) = try_move(game, from);
        let mut outlook = Self { mover, now, own_throws: Vec::new(), rival_throws: Vec::new() };
        if after.phase().turn().is_some() && after.contenders().contains(mover) {
            for seat in after.contenders() {
                let throws =
                    if seat == mover { &mut outlook.own_throws } else { &mut outlook.rival_throws };
                list_throws(&*after, seat, throws);
            }
        }
        outlook
    }

    fn rate(&self, measure: Measure) -> Rating {
        let mover = self.mover;
        let causes =
            |choice: &Choice, test: EventTest| choice.events.iter().any(|event| test(event, mover));
        let now = |test| Rating { merit: causes(&self.now, test).into(), place: self.now.to };
        match measure {
            Measure::Causes(test) => now(test),
            Measure::Avoids(test) => now(test).unwelcome(),
            Measure::Prepares(test) => odds(&self.own_throws, &|choices| {
                choices.iter().find(|choice| causes(choice, test)).map(|choice| choice.to)
            }),
            Measure::Prevents(test) => odds(&self.own_throws, &|choices| {
                let forced = choices.iter().all(|choice| causes(choice, test));
                choices.last().filter(|_| forced).map(|choice| choice.to)
            })
            .unwelcome(),
            Measure::Safety => odds(&self.rival_throws, &|choices| {
                choices.iter().any(|choice| causes(choice, loses_piece)).then_some(NO_PLACE)
            })
            .unwelcome(),
            Measure::Mobility => {
                odds(&self.own_throws, &|choices| choices.is_empty().then_some(NO_PLACE))
                    .unwelcome()
            }
        }
    }
}

const NO_PLACE: u8 = 0;

fn loses_piece(event: &Event, owner: Seat) -> bool {
    matches!(*event, Event::Captured { seat, .. } if seat == owner)
}

/// In how many falls of the dice `happens` gives a place, and the place for the highest score.
fn odds(throws: &[NextThrow], happens: &dyn Fn(&[Choice]) -> Option<u8>) -> Rating {
    let mut rating = Rating::default();
    for throw in throws {
        if let Some(place) = happens(&throw.choices) {
            rating = Rating { merit: rating.merit + i32::from(throw.weight), place };
        }
    }
    rating
}

/// Adds each score that `thrower` could throw, were it their turn.
fn list_throws(game: &dyn Referee, thrower: Seat, throws: &mut Vec<NextThrow>) {
    for outcome in game.dice().outcomes {
        let mut thrown = game.copy();
        thrown.hand_dice_to(thrower);
        thrown.apply(Action::Throw(Throw::Score(outcome.score)));
        let choices = game.moves(thrower, outcome.score).map(|from| try_move(&*thrown, from).1);
        throws.push(NextThrow { weight: outcome.weight, choices: choices.collect() });
    }
}
