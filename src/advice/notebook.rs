//! Reviews a game bit by bit, so that most of the work is done before anyone asks.

use super::review::{Review, review};
use crate::bot::Level;
use crate::bot::network::Network;
use crate::bot::search::{Analysis, Effort};
use crate::error::Error;
use crate::game::Seat;
use crate::notation::record::Action;
use crate::play::referee::Referee;
use crate::play::session::Session;
use crate::saves::GivenAway;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Later positions get only a first look, so that any review ends in seconds.
const FULLY_SEARCHED: usize = 2_000;
const FIRST_LOOK: Effort = Effort::throws(1);
/// A fuller notebook is begun afresh.
const MOST_KEPT: usize = 20_000;

/// The master's full analyses so far, by the hash of the record that leads to each position.
#[derive(Default)]
pub struct Notebook(HashMap<u64, Analysis>);

/// The key of the position after no action, after one, and so on to the last.
fn keys(session: &Session) -> Vec<u64> {
    let mut hasher = DefaultHasher::new();
    session.spec().text.hash(&mut hasher);
    let mut keys = vec![hasher.finish()];
    for action in session.actions() {
        action.to_string().hash(&mut hasher);
        keys.push(hasher.finish());
    }
    keys
}

impl Notebook {
    /// Analyses up to `most` more of a game's positions. Returns whether none is left.
    pub fn study(&mut self, session: &Session, mut most: usize) -> Result<bool, Error> {
        if self.0.len() > MOST_KEPT {
            self.0.clear();
        }
        let network = session.network()?;
        let (mut game, mut actions) = (session.start.copy(), session.actions());
        // The position after a move is valued along with that move.
        let mut follows_move = false;
        for key in keys(session).into_iter().take(FULLY_SEARCHED) {
            if !follows_move && !self.0.contains_key(&key) {
                let Some(fewer) = most.checked_sub(1) else { return Ok(false) };
                most = fewer;
                let is_choice = game.phase().chooser().is_some();
                let effort = if is_choice { Effort::MASTER } else { Effort::GLANCE };
                self.0.insert(key, game.analyse(network, effort));
            }
            let Some(action) = actions.next() else { break };
            follows_move = matches!(action, Action::Move(_));
            game.apply(action);
        }
        Ok(true)
    }

    fn look_up(&self, key: u64, game: &dyn Referee, network: Option<&Network>) -> Analysis {
        self.0.get(&key).cloned().unwrap_or_else(|| game.analyse(network, FIRST_LOOK))
    }

    /// The review as it stands. A position that has not been studied gets a first look.
    pub fn review(&self, session: &Session) -> Result<Review, Error> {
        let (network, keys) = (session.network()?, keys(session));
        let analyse = &mut |at: usize, game: &dyn Referee| self.look_up(keys[at], game, network);
        Ok(review(&*session.start, session.actions(), session.weights().ok(), analyse))
    }

    /// What a seat's choices gave away, and what the weaker bots' would have in its place.
    pub fn given_away(&self, session: &Session, seat: Seat) -> Result<GivenAway, Error> {
        let (network, mut game) = (session.network()?, session.start.copy());
        let mut all = GivenAway::default();
        for (key, action) in keys(session).into_iter().zip(session.actions()) {
            if let Action::Move(played) = action
                && game.phase().chooser() == Some(seat)
            {
                let judged = self.look_up(key, &*game, network);
                let best = judged.chances;
                let loss = |from| best[seat] - judged.after(from).unwrap_or(best)[seat];
                let of_bot =
                    |level: Level| level.mean(&game.analyse(None, level.effort()), seat, loss);
                all.add_choice(loss(played), of_bot(Level::Easy), of_bot(Level::Fair));
            }
            game.apply(action);
        }
        Ok(all)
    }
}
