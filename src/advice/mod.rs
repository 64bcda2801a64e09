//! What a session can ask of the bots: a move, the chances, a hint and a review.

mod hint;
mod puzzle;
mod review;
mod verdict;

pub use hint::Hint;
pub use puzzle::{Puzzle, Worth};
pub use review::{Moment, Review, SeatReview};
pub use verdict::{TurningPoint, Verdict};

use crate::bot::network::{HAS_NETWORK, Network};
use crate::bot::search::Effort;
use crate::bot::{Level, Suggestion};
use crate::error::{Cause, Error};
use crate::game::dice;
use crate::game::{MAX_SEATS, Phase, Seat, WeightsFile};
use crate::play::session::Session;
use std::sync::Arc;

/// The bots draw from a lane of the seed that no seat's dice use.
const BOT_LANE: u64 = MAX_SEATS as u64;

impl Session {
    /// Takes the file that [`Setup::weights`](crate::Setup::weights) names, or no bytes if it
    /// names none. Only the wasm needs this: other builds have the weights built in.
    pub fn load_weights(&mut self, bytes: &[u8]) -> Result<(), Error> {
        match self.game.weights() {
            Some(file) => self.network = self.read_weights(file, bytes, Cause::BadWeights)?.into(),
            None if bytes.is_empty() => {}
            None => return Err(Error::new(0, "", Cause::BadWeights)),
        }
        Ok(())
    }

    fn read_weights(
        &self,
        file: &WeightsFile,
        bytes: &[u8],
        cause: Cause,
    ) -> Result<Arc<Network>, Error> {
        let network =
            if HAS_NETWORK { Network::read(file, bytes, self.start.network_rows()) } else { None };
        network.map(Arc::new).ok_or_else(|| Error::new(0, file.name, cause))
    }

    /// The master's network, if the game has one.
    fn network(&self) -> Result<Option<&Network>, Error> {
        let Some(file) = self.game.weights() else { return Ok(None) };
        if let Some(network) = self.network.get().filter(|_| HAS_NETWORK) {
            return Ok(Some(network));
        }
        let network = self.read_weights(file, file.built_in, Cause::NeedsWeights)?;
        Ok(Some(self.network.get_or_init(|| network)))
    }

    /// The bot's move. One seed and one record always give one answer.
    pub fn suggest(&self, level: Level) -> Result<Suggestion, Error> {
        let network = if level == Level::Master { self.network()? } else { None };
        let seat = self.mover()?;
        let mut rng = dice::stream(self.seed(), BOT_LANE, self.actions().len() as u32);
        let analysis = self.game.analyse(network, level.effort());
        Ok(level.choose(&analysis, seat, &mut rng).expect("a move is due"))
    }

    /// Each seat's chance to win, as the master sees it at a glance.
    pub fn chances(&self) -> Result<Vec<f32>, Error> {
        let analysis = self.game.analyse(self.network()?, Effort::GLANCE);
        Ok(analysis.chances.0[..self.game.position().seats.len()].to_vec())
    }

    /// The master's move, and what tells it from the next best.
    pub fn hint(&self) -> Result<Hint, Error> {
        let (network, seat) = (self.network()?, self.mover()?);
        let analysis = self.game.analyse(network, Effort::MASTER);
        let from = analysis.best(seat, None).expect("a move is due");
        Ok(Hint { from, reason: hint::reason(&*self.game, from, analysis.best(seat, Some(from))) })
    }

    /// The game so far, with luck and skill told apart.
    pub fn review(&self) -> Result<Review, Error> {
        Ok(review::review(&*self.start, self.actions(), self.network()?))
    }

    fn mover(&self) -> Result<Seat, Error> {
        match self.phase() {
            Phase::Move { seat, .. } => Ok(seat),
            Phase::Over { .. } => Err(self.refuse("", Cause::GameOver)),
            Phase::Opening { .. } | Phase::Throw { .. } => Err(self.refuse("", Cause::ThrowDue)),
        }
    }
}
