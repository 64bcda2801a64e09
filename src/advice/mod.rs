//! What the master says of a game: the chances, a hint, a review and puzzles.

mod hint;
mod notebook;
mod puzzle;
mod review;
mod verdict;

pub use crate::bot::Suggestion;
pub use crate::game::reason::Reason;
pub use hint::Hint;
#[doc(hidden)]
pub use notebook::Notebook;
pub use puzzle::{Puzzle, Worth};
pub use review::{Moment, Review, SeatReview};
pub use verdict::{TurningPoint, Verdict};

use crate::bot::search::Effort;
use crate::error::Error;
use crate::play::session::Session;

impl Session {
    /// Each seat's chance to win, as the master sees it at a glance. They are rough if
    /// [`Setup::rough`](crate::view::Setup::rough) says so.
    pub fn chances(&self) -> Result<Vec<f32>, Error> {
        let analysis = self.game.analyse(self.network()?, Effort::GLANCE);
        Ok(analysis.chances.0[..self.game.position().seats.len()].to_vec())
    }

    /// The master's move, and what tells it from the next best.
    pub fn hint(&self) -> Result<Hint, Error> {
        let (network, seat) = (self.network()?, self.mover()?);
        let analysis = self.game.analyse(network, Effort::MASTER);
        let from = analysis.best(seat, None).expect("a move is due");
        let reason = hint::reason(&*self.game, &analysis, None);
        Ok(Hint { from, reason, rough: network.is_none() })
    }

    /// The game so far, with luck and skill told apart.
    pub fn review(&self) -> Result<Review, Error> {
        let mut notebook = Notebook::default();
        notebook.study(self, usize::MAX)?;
        notebook.review(self)
    }
}
