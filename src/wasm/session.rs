//! Playing a game.

use super::{Answer, to_js};
use crate::error::Error;
use crate::games::CATALOG;
use wasm_bindgen::prelude::*;

/// The games, with their options and presets.
#[wasm_bindgen(unchecked_return_type = "GameInfo[]")]
pub fn games() -> Answer {
    Ok(to_js(&CATALOG))
}

/// A record's notes, by how many actions come before each.
#[wasm_bindgen(js_name = notesIn, unchecked_return_type = "string[]")]
pub fn notes(record: &str) -> Answer {
    Ok(to_js(&crate::notation::record::notes(record)?))
}

#[wasm_bindgen]
pub struct Session(pub(super) crate::Session);

#[wasm_bindgen]
impl Session {
    /// Replays a record. The seed is in decimal digits, as it may not fit a number.
    #[wasm_bindgen(constructor)]
    pub fn open(record: &str, seed: Option<String>) -> Result<Session, Error> {
        let seeded = |seed: String| crate::Session::open_seeded(record, &seed);
        Ok(Self(seed.map_or_else(|| crate::Session::open(record, None), seeded)?))
    }

    /// The game of a date, given as days since 1 January 1970.
    #[wasm_bindgen(js_name = ofDay)]
    pub fn of_day(day: u32) -> Session {
        Self(crate::Session::of_day(day))
    }

    #[wasm_bindgen(getter)]
    pub fn record(&self) -> String {
        self.0.record()
    }

    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> String {
        self.0.seed().to_string()
    }

    /// The count of actions.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.actions().len()
    }

    /// Throws taken back and still to come again: seat, score, seat, score…
    #[wasm_bindgen(getter)]
    pub fn undone(&self) -> Vec<u8> {
        self.0.undone().iter().flat_map(|&(seat, score)| [seat, score]).collect()
    }

    #[wasm_bindgen(setter)]
    pub fn set_undone(&mut self, throws: &[u8]) {
        self.0.set_undone(throws.chunks_exact(2).map(|pair| (pair[0], pair[1])));
    }

    #[wasm_bindgen(unchecked_return_type = "Setup")]
    pub fn setup(&self) -> Answer {
        Ok(to_js(&self.0.setup()))
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Answer {
        Ok(to_js(&self.0.view()))
    }

    #[wasm_bindgen(unchecked_return_type = "Step[]")]
    pub fn history(&self) -> Answer {
        Ok(to_js(&self.0.history()))
    }

    /// Reads each seat's places, as in `3 14 / 20`.
    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn places(&self, text: &str) -> Answer {
        Ok(to_js(&self.0.places(text)?))
    }

    /// The table with pieces on those places.
    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn arrange(&self, text: &str) -> Answer {
        Ok(to_js(&self.0.arrange(text)?))
    }

    #[wasm_bindgen(js_name = throwDice, unchecked_return_type = "Step")]
    pub fn throw_dice(&mut self) -> Answer {
        Ok(to_js(&self.0.throw()?))
    }

    #[wasm_bindgen(unchecked_return_type = "Step")]
    pub fn act(&mut self, word: &str) -> Answer {
        Ok(to_js(&self.0.act_word(word)?))
    }

    #[wasm_bindgen(js_name = move, unchecked_return_type = "Step")]
    pub fn move_from(&mut self, from: u8) -> Answer {
        Ok(to_js(&self.0.act(crate::Action::Move(from))?))
    }

    /// Goes back to the position after the first `keep` actions.
    pub fn undo(&mut self, keep: usize) {
        self.0.undo(keep);
    }
}
