//! Checks actions against any game's rules, and hides which game it is.

use crate::bot::network::Network;
use crate::bot::search::{self, Analysis, Effort};
use crate::error::{Cause, list};
#[cfg(feature = "advice")]
use crate::game::criteria::Criterion;
use crate::game::dice::{Dice, Throw};
use crate::game::event::Event;
use crate::game::view::{Beat, Board, Choice, Position};
use crate::game::{Game, Phase, Places, Seat, Sink, Visitor, WeightsFile};
use crate::notation::record::Action;

/// [`Game`] in a form that can be boxed.
pub(crate) trait Referee: Send + Sync {
    fn copy(&self) -> Box<dyn Referee>;
    fn phase(&self) -> Phase;
    fn dice(&self) -> &'static Dice;
    fn has_choices(&self) -> bool;
    fn allows_edge(&self) -> bool;
    fn may_share(&self, place: u8, rival: bool) -> bool;
    fn moves(&self, seat: Seat, score: u8) -> Places;
    fn position(&self) -> Position;
    fn board(&self) -> Board;
    /// Applies an action that [`check`] has passed.
    fn apply(&mut self, action: Action) -> Vec<Beat>;
    fn analyse(&self, network: Option<&Network>, effort: Effort) -> Analysis;
    fn weights(&self) -> &'static [WeightsFile];
    #[cfg(feature = "advice")]
    fn contenders(&self) -> Places;
    #[cfg(feature = "advice")]
    fn hand_dice_to(&mut self, seat: Seat);
    #[cfg(feature = "advice")]
    fn criteria(&self) -> &'static [Criterion];
    /// Only for a game at its start.
    #[cfg(feature = "advice")]
    fn network_rows(&self, layout: u8) -> usize;
}

impl Clone for Box<dyn Referee> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl<G: Game> Sink<G> for Vec<Beat> {
    fn emit(&mut self, game: &G, event: impl FnOnce() -> Event) {
        self.push(Beat { event: event(), position: game.position() });
    }
}

struct Refereed<G>(G);

impl<G: Game> Referee for Refereed<G> {
    fn copy(&self) -> Box<dyn Referee> {
        Box::new(Self(self.0))
    }

    fn phase(&self) -> Phase {
        self.0.phase()
    }

    fn dice(&self) -> &'static Dice {
        self.0.dice()
    }

    fn has_choices(&self) -> bool {
        self.0.has_choices()
    }

    fn allows_edge(&self) -> bool {
        self.0.allows_edge()
    }

    fn may_share(&self, place: u8, rival: bool) -> bool {
        self.0.may_share(place, rival)
    }

    fn moves(&self, seat: Seat, score: u8) -> Places {
        self.0.moves(seat, score)
    }

    fn position(&self) -> Position {
        self.0.position()
    }

    fn board(&self) -> Board {
        self.0.board()
    }

    fn apply(&mut self, action: Action) -> Vec<Beat> {
        let mut beats = Vec::new();
        match action {
            Action::Throw(throw) => self.0.throw(throw, &mut beats),
            Action::Move(from) => self.0.play(from, &mut beats),
        }
        beats
    }

    fn analyse(&self, network: Option<&Network>, effort: Effort) -> Analysis {
        search::analyse(&self.0, network, effort)
    }

    fn weights(&self) -> &'static [WeightsFile] {
        G::WEIGHTS
    }

    #[cfg(feature = "advice")]
    fn contenders(&self) -> Places {
        crate::bot::network::contenders(&self.0)
    }

    #[cfg(feature = "advice")]
    fn hand_dice_to(&mut self, seat: Seat) {
        self.0.hand_dice_to(seat);
    }

    #[cfg(feature = "advice")]
    fn criteria(&self) -> &'static [Criterion] {
        G::CRITERIA
    }

    #[cfg(feature = "advice")]
    fn network_rows(&self, layout: u8) -> usize {
        Network::size(&self.0, layout)
    }
}

/// Gives a new game its referee.
pub(crate) struct NewReferee;

impl Visitor for NewReferee {
    type Output = Box<dyn Referee>;

    fn visit<G: Game>(self, game: G) -> Self::Output {
        Box::new(Refereed(game))
    }
}

/// Returns the seat whose action this is, if the rules allow it.
pub(crate) fn check(game: &dyn Referee, action: Action) -> Result<Seat, Cause> {
    match (game.phase(), action) {
        (Phase::Over { .. }, _) => Err(Cause::GameOver),
        (Phase::Move { .. }, Action::Throw(_)) => Err(Cause::MoveDue),
        (Phase::Move { seat, moves, .. }, Action::Move(from)) => match moves.contains(from) {
            true => Ok(seat),
            false => Err(Cause::IllegalMove { known: list(moves.map(Action::Move)) }),
        },
        (_, Action::Move(_)) => Err(Cause::ThrowDue),
        (Phase::Opening { seat } | Phase::Throw { seat }, Action::Throw(throw)) => {
            check_throw(game, throw).map(|()| seat)
        }
    }
}

fn check_throw(game: &dyn Referee, throw: Throw) -> Result<(), Cause> {
    match throw {
        Throw::Score(score) if game.dice().can_score(score) => Ok(()),
        Throw::Edge if game.allows_edge() => Ok(()),
        _ => {
            let scores = game.dice().outcomes.iter().map(|outcome| outcome.score);
            Err(Cause::ImpossibleThrow { known: list(scores) })
        }
    }
}

/// Makes a legal move on a copy of the game. Gives the copy, and what came of the move.
pub(crate) fn try_move(game: &dyn Referee, from: u8) -> (Box<dyn Referee>, Choice) {
    let mut after = game.copy();
    let beats = after.apply(Action::Move(from));
    let events: Vec<Event> = beats.iter().map(|beat| beat.event).collect();
    let Some(&Event::Moved { to, path, .. }) = events.first() else {
        unreachable!("a move begins with Event::Moved")
    };
    (after, Choice { from, to, path, events })
}
