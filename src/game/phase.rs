use crate::game::event::Ending;
use crate::game::places::Places;
use crate::game::seat::Seat;

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A trial throw, to settle who starts. It favours no seat.
    Opening {
        seat: Seat,
    },
    Throw {
        seat: Seat,
    },
    /// `moves` is never empty: a throw that allows no move has already passed the turn.
    Move {
        seat: Seat,
        score: u8,
        moves: Places,
    },
    Over {
        winner: Seat,
        why: Ending,
    },
}

impl Phase {
    /// The move that is due, if there is only one.
    pub fn forced_move(self) -> Option<u8> {
        match self {
            Self::Move { mut moves, .. } if moves.len() == 1 => moves.next(),
            _ => None,
        }
    }

    /// The seat that has more than one move to choose from.
    pub fn chooser(self) -> Option<Seat> {
        match self {
            Self::Move { seat, moves, .. } if moves.len() > 1 => Some(seat),
            _ => None,
        }
    }

    /// The seat to act.
    pub fn turn(self) -> Option<Seat> {
        match self {
            Self::Opening { seat } | Self::Throw { seat } | Self::Move { seat, .. } => Some(seat),
            Self::Over { .. } => None,
        }
    }
}
