//! The exports that only `core.wasm` has: saving at this screen, specs, names and the quick bots.

use super::session::Session;
use super::{Answer, now, to_js};
use crate::Spec;
use crate::error::Error;
use crate::game::seat::MAX_SEATS;
use crate::notation::date::Time;
use crate::notation::{line, name};
use crate::play::series::Series;
use crate::saves::{History, Update};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = botVersion)]
pub fn bot_version() -> u16 {
    crate::bot::VERSION
}

/// How many actions a clean record has.
#[wasm_bindgen(js_name = lengthOf)]
pub fn length_of(record: &str) -> usize {
    line::length(record)
}

/// Whether the clean record `later` is `earlier`, or the same game further on.
#[wasm_bindgen]
pub fn continues(later: &str, earlier: &str) -> bool {
    line::continues(later, earlier)
}

#[wasm_bindgen(js_name = withOption)]
pub fn with_option(spec: &str, key: &str, value: &str) -> Result<String, Error> {
    Ok(Spec::parse(spec)?.with_option(key, value)?.text)
}

/// Another preset, keeping every option on which the two presets agree. A game's bare name gives
/// the preset as it is.
#[wasm_bindgen(js_name = withPreset)]
pub fn with_preset(spec: &str, preset: &str) -> Result<String, Error> {
    Ok(Spec::parse(spec)?.with_preset(preset)?.text)
}

/// Leaves out what would disturb the text around a name. One that can't be seen becomes empty.
#[wasm_bindgen(js_name = cleanName)]
pub fn clean_name(typed: &str) -> String {
    name::clean(typed)
}

/// How a match stands in a game of so many `seats`, which `winner` has won if it is over.
#[wasm_bindgen(js_name = scoreOf, unchecked_return_type = "Score")]
pub fn score_of(series: &str, seats: usize, winner: Option<u8>) -> Answer {
    Ok(to_js(&series.parse::<Series>()?.score(seats.clamp(2, MAX_SEATS), winner)))
}

#[wasm_bindgen]
impl Session {
    /// The seat that may stake its freedom on the match's next game.
    pub fn staker(&self, series: &str) -> Result<Option<u8>, Error> {
        Ok(series.parse::<Series>()?.staker(&self.0))
    }

    /// The match at its next game, and the seats that the players come from, in their new order.
    #[wasm_bindgen(js_name = nextInSeries, unchecked_return_type = "[series: string, from: Seat[]]")]
    pub fn next_in_series(&self, series: &str, staked: bool, keep_seats: bool) -> Answer {
        let (next, moves) = series.parse::<Series>()?.next(&self.0, staked, keep_seats);
        let seats = self.0.seats();
        let from: Vec<_> = (0..seats).map(|seat| (seat + usize::from(moves)) % seats).collect();
        Ok(to_js(&(next, from)))
    }

    /// Whether every throw so far was the seed's own, rather than entered.
    #[wasm_bindgen(js_name = followsSeed)]
    pub fn follows_seed(&self) -> bool {
        self.0.follows_seed()
    }

    /// What has changed since this game was saved with that `record`, `history` and time.
    #[wasm_bindgen(unchecked_return_type = "Update")]
    pub fn update(
        &self,
        record: &str,
        history: &str,
        changed: f64,
        you: Option<u8>,
        hinted: Option<bool>,
    ) -> JsValue {
        let mut history = History::read(history, record, changed as Time);
        history.hinted |= hinted == Some(true);
        let before = (record, history, changed as Time);
        to_js(&Update::new(before, &self.0, you, now()))
    }

    /// The place that a bot of this level moves from.
    pub fn choose(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Level")] level: &str,
    ) -> Result<u8, Error> {
        Ok(self.0.suggest(level.parse()?)?.from)
    }
}
