//! Positions that are set out by hand, for a diagram, rather than played.

use crate::error::{Cause, Error};
use crate::game::view::Position;
use crate::notation::number::whole_number;
use crate::notation::record::{MAX_BYTES, visible};
use crate::play::session::Session;

impl Session {
    /// Reads each seat's places, as in `3 14 / 20`. They may be up to and including the exit.
    #[doc(hidden)]
    pub fn places(&self, text: &str) -> Result<Vec<Vec<u8>>, Error> {
        self.read_places(text, self.start.board().exit)
    }

    /// This game's table with pieces on these [`places`](Self::places), and the rest in hand.
    #[doc(hidden)]
    pub fn arrange(&self, text: &str) -> Result<Position, Error> {
        let board = self.start.board();
        let seats = self.read_places(text, board.exit - 1)?;
        let point = |seat: usize, place: u8| board.points[seat][usize::from(place)];
        let mut position = self.start.position();
        for holding in &mut position.seats {
            holding.hand += holding.board.len() as u8;
            holding.board.clear();
        }
        for (seat, places) in seats.iter().enumerate() {
            let most = position.seats[seat].hand;
            for &place in places {
                let refuse = |cause| Err(Error::new(0, &place.to_string(), cause));
                let mut others = position.seats.iter().enumerate();
                let taken = others.any(|(other, holding)| {
                    let meets = |&theirs: &u8| point(seat, place) == point(other, theirs);
                    holding.board.iter().any(meets) && !self.start.may_share(place, other != seat)
                });
                let holding = &mut position.seats[seat];
                if taken {
                    return refuse(Cause::PlaceTaken);
                } else if holding.hand == 0 {
                    return refuse(Cause::TooManyPieces { known: most.to_string() });
                }
                holding.hand -= 1;
                holding.board.insert(holding.board.partition_point(|&at| at < place), place);
            }
        }
        Ok(position)
    }

    fn read_places(&self, text: &str, last: u8) -> Result<Vec<Vec<u8>>, Error> {
        if text.len() > MAX_BYTES {
            return Err(Error::new(0, "", Cause::TooLarge));
        }
        let (text, count) = (visible(text), self.start.position().seats.len());
        let mut seats = Vec::new();
        for part in text.split(['/']) {
            if seats.len() == count {
                let known = count.to_string();
                return Err(Error::new(0, &text, Cause::TooManySeats { known }));
            }
            let mut places = Vec::new();
            for word in part.split(|c: char| c == ',' || c.is_whitespace()) {
                match whole_number(word) {
                    Some(place) if (1..=last).contains(&place) => places.push(place),
                    _ if word.is_empty() => {}
                    _ => {
                        let known = last.to_string();
                        return Err(Error::new(0, word, Cause::NoSuchPlace { known }));
                    }
                }
            }
            seats.push(places);
        }
        Ok(seats)
    }
}
