//! Why one move is better than another, read from the events that each would cause.

use crate::bot::search::Analysis;
use crate::game::Seat;
use crate::game::criteria::{Criterion, EventTest, Measure};
use crate::game::dice::Throw;
use crate::game::event::Event;
use crate::game::reason::Reason;
use crate::game::view::Choice;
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

/// A lead of less is a close call.
const CLOSE: f32 = 0.002;
/// What is worth a smaller share of a move's lead than this doesn't explain it.
const LEAST_SHARE: f32 = 0.1;

/// What tells the best move from the one `played`, or else from the next best. Of the game's
/// criteria by which it beats that move, this is the one whose difference is worth the most.
pub(super) fn reason(game: &dyn Referee, analysis: &Analysis, played: Option<u8>) -> Reason {
    let seat = game.phase().turn().unwrap_or(0);
    let best = analysis.best(seat, None);
    let other = played.filter(|_| played != best).or(analysis.best(seat, best));
    let (Some(best), Some(other)) = (best, other) else { return Reason::OnlyMove };
    let lead = analysis.chances[seat] - analysis.after(other).unwrap_or_default()[seat];
    let (own, theirs) = (Outlook::after(game, seat, best), Outlook::after(game, seat, other));
    let mut found = (None, LEAST_SHARE * lead);
    for &Criterion { measure, points, reason } in game.criteria() {
        let (own, theirs) = (own.rate(measure), theirs.rate(measure));
        let worth = (own.merit - theirs.merit) * points / 100.0;
        if worth > found.1 {
            // A gain is named where this move makes it, and a loss where the other would suffer it.
            found = (Some(reason(if own.merit > 0.0 { own.place } else { theirs.place })), worth);
        }
    }
    found.0.unwrap_or(match analysis.moves[..] {
        _ if lead < CLOSE => Reason::CloseCall,
        [.., (front, _)] if front == best => Reason::PressesOn,
        _ if best < other => Reason::BringsUp,
        _ => Reason::BestChance,
    })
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
    odds: f32,
    choices: Vec<Choice>,
}

/// How a move does by one measure.
#[derive(Clone, Copy, Default)]
struct Rating {
    /// The odds of the event: positive if it is welcome, and negative if not.
    merit: f32,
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

/// The odds that `happens` gives a place, and the place for the highest score.
fn odds(throws: &[NextThrow], happens: &dyn Fn(&[Choice]) -> Option<u8>) -> Rating {
    let mut rating = Rating::default();
    for throw in throws {
        if let Some(place) = happens(&throw.choices) {
            rating = Rating { merit: rating.merit + throw.odds, place };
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
        let odds = f32::from(outcome.weight) / f32::from(game.dice().falls());
        throws.push(NextThrow { odds, choices: choices.collect() });
    }
}
