//! The exports that only `advice.wasm` has. It is loaded when one of them is wanted.

use super::session::Session;
use super::{Answer, to_js};
use crate::advice::Notebook;
use crate::bot::network::Network;
use crate::error::Error;
use std::cell::RefCell;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

thread_local! {
    /// One copy of each network for all sessions. JavaScript's collector frees a session late, as
    /// it can't see how much memory one holds.
    static NETWORKS: RefCell<Vec<Arc<Network>>> = RefCell::default();
    /// The page opens a new session for each question, so what was analysed is kept here.
    static NOTEBOOK: RefCell<Notebook> = RefCell::default();
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Session {
        Self(self.0.clone())
    }

    /// Takes the bytes of the file that `setup().weights` names.
    #[wasm_bindgen(js_name = loadWeights)]
    pub fn load_weights(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.0.load_weights(bytes)?;
        let Some(network) = self.0.network.get_mut() else { return Ok(()) };
        NETWORKS.with_borrow_mut(|known| match known.iter().find(|&old| old == network) {
            Some(old) => *network = Arc::clone(old),
            None => known.push(Arc::clone(network)),
        });
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Suggestion")]
    pub fn suggest(&self, #[wasm_bindgen(unchecked_param_type = "Level")] level: &str) -> Answer {
        Ok(to_js(&self.0.suggest(level.parse()?)?))
    }

    /// Each seat's chance to win.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn chances(&self) -> Answer {
        Ok(to_js(&self.0.chances()?))
    }

    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&self) -> Answer {
        Ok(to_js(&self.0.hint()?))
    }

    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(&self) -> Answer {
        Ok(to_js(&self.0.review()?))
    }

    /// Analyses up to `most` more positions for the next two methods. Returns whether none is left.
    pub fn study(&self, most: usize) -> Result<bool, Error> {
        NOTEBOOK.with_borrow_mut(|notebook| notebook.study(&self.0, most))
    }

    /// The review as far as the game has been studied, and by a first look beyond that.
    #[wasm_bindgen(js_name = reviewSoFar, unchecked_return_type = "Review")]
    pub fn review_so_far(&self) -> Answer {
        Ok(to_js(&NOTEBOOK.with_borrow(|notebook| notebook.review(&self.0))?))
    }

    #[wasm_bindgen(js_name = givenAway, unchecked_return_type = "GivenAway")]
    pub fn given_away(&self, seat: u8) -> Answer {
        Ok(to_js(&NOTEBOOK.with_borrow(|notebook| notebook.given_away(&self.0, seat))?))
    }

    /// Its reason tells the best move from the one `played`, or else from the next best.
    #[wasm_bindgen(unchecked_return_type = "Puzzle | null")]
    pub fn puzzle(&self, played: Option<u8>) -> Answer {
        Ok(to_js(&self.0.puzzle_after(played)?))
    }

    #[wasm_bindgen(js_name = findPuzzle, unchecked_return_type = "Puzzle | null")]
    pub fn find_puzzle(&self, difficulty: u8) -> Answer {
        Ok(to_js(&self.0.find_puzzle(difficulty)?))
    }

    /// Every way for the dice to fall, grouped by score.
    #[wasm_bindgen(unchecked_return_type = "Way[][]")]
    pub fn ways(&self) -> Answer {
        Ok(to_js(&self.0.ways()))
    }

    /// This game's throws so far: one seat's, or everyone's.
    #[wasm_bindgen(js_name = countThrows, unchecked_return_type = "ThrowCounts")]
    pub fn count_throws(&self, seat: Option<u8>) -> Answer {
        Ok(to_js(&self.0.count_throws(seat)))
    }

    /// The counts in `start`, and `times` throws more, which are outside the game.
    #[wasm_bindgen(js_name = throwAndCount, unchecked_return_type = "ThrowCounts")]
    pub fn throw_and_count(&self, start: &[u32], times: u32) -> Answer {
        Ok(to_js(&self.0.throw_and_count(start, times)))
    }

    /// How many links these rules take between these seats, as the mean of `games` random games.
    #[wasm_bindgen(js_name = meanLinks)]
    pub fn mean_links(&self, people: &[u8], games: u32) -> Result<f64, Error> {
        crate::saves::by_link::mean_links(&self.0, people, games)
    }
}
