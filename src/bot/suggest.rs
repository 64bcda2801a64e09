//! A session's bots, and the master's network.

use super::network::Network;
use super::{Level, Suggestion};
use crate::error::{Cause, Error};
use crate::game::{MAX_SEATS, Phase, Seat, dice};
use crate::play::session::Session;

/// The bots draw from a lane of the seed that no seat's dice use.
const BOT_LANE: u64 = MAX_SEATS as u64;

impl Session {
    /// The bot's move. One seed and one record always give one answer.
    pub fn suggest(&self, level: Level) -> Result<Suggestion, Error> {
        let network = if level == Level::Master { self.network()? } else { None };
        let seat = self.mover()?;
        let mut rng = dice::stream(self.seed(), BOT_LANE, self.actions().len() as u32);
        let analysis = self.game.analyse(network, level.effort());
        Ok(level.choose(&analysis, seat, &mut rng).expect("a move is due"))
    }

    pub(crate) fn mover(&self) -> Result<Seat, Error> {
        match self.phase() {
            Phase::Move { seat, .. } => Ok(seat),
            Phase::Over { .. } => Err(self.refuse("", Cause::GameOver)),
            Phase::Opening { .. } | Phase::Throw { .. } => Err(self.refuse("", Cause::ThrowDue)),
        }
    }

    #[cfg(not(feature = "advice"))]
    fn network(&self) -> Result<Option<&Network>, Error> {
        Err(Error::new(0, "", Cause::NeedsWeights))
    }

    /// The master's network, if one covers these rules.
    #[cfg(feature = "advice")]
    pub(crate) fn network(&self) -> Result<Option<&Network>, Error> {
        if let Some(network) = self.network.get() {
            return Ok(Some(network));
        }
        let Ok(file) = self.weights() else { return Ok(None) };
        let network = Network::read(file, file.built_in, self.start.network_rows(file.layout))
            .ok_or_else(|| Error::new(0, file.name, Cause::NeedsWeights))?;
        Ok(Some(self.network.get_or_init(|| network.into())))
    }

    /// Takes the file that [`Setup::weights`](crate::view::Setup::weights) names, or no bytes if
    /// it names none. Only the wasm needs this: other builds have the weights built in.
    #[cfg(feature = "advice")]
    pub fn load_weights(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let refuse = |word: &str| Error::new(0, word, Cause::BadWeights);
        let file = match self.weights() {
            Ok(file) => file,
            Err(_) if bytes.is_empty() => return Ok(()),
            Err(gaps) => return Err(refuse(&gaps.join(","))),
        };
        let network = Network::read(file, bytes, self.start.network_rows(file.layout));
        self.network = std::sync::Arc::new(network.ok_or_else(|| refuse(file.name))?).into();
        Ok(())
    }
}
