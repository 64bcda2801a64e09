//! The JavaScript face of the core. A refusal is thrown as an `Error` with a `refusal` property.
//!
//! It is built twice. `core.wasm`, which the first move waits for, has the exports of this file.
//! `advice.wasm` has those of `wasm/advice.rs` too: put a new export there if its callers can wait.

#[cfg(feature = "advice")]
mod advice;
mod notation;

use crate::error::{Cause, Error};
use crate::games::CATALOG;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// It is 3 kB smaller than the standard allocator.
#[cfg(all(target_family = "wasm", not(feature = "advice")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

type Answer = Result<JsValue, Error>;

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = r#"
export type Seat = number;
export type Dice = "sticks" | "beans" | "die";
export type MarkKind = "snake" | "snakeTail" | "nefer" | "shen" | "rounded" | "triangle" | "centre";
"#;

/// Plain objects and nulls, so that the state is the same as its JSON.
fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

/// What doesn't have the shape of a `T` is damaged.
fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, Error> {
    Ok(serde_wasm_bindgen::from_value(value).or(Err(Cause::Damaged))?)
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        js_sys::Reflect::set(&thrown, &"refusal".into(), &to_js(&error)).unwrap_throw();
        thrown.into()
    }
}

/// The games, with their options and presets.
#[wasm_bindgen(unchecked_return_type = "GameInfo[]")]
pub fn games() -> JsValue {
    to_js(&CATALOG)
}

/// A record's notes, by how many actions come before each.
#[wasm_bindgen(js_name = notesIn, unchecked_return_type = "string[]")]
pub fn notes(record: &str) -> Answer {
    Ok(to_js(&crate::notation::record::notes(record)?))
}

#[wasm_bindgen]
pub struct Session(crate::Session);

#[wasm_bindgen]
impl Session {
    /// Replays a record. The seed is in decimal digits, as it may not fit a number.
    #[wasm_bindgen(constructor)]
    pub fn open(record: &str, seed: Option<String>) -> Result<Session, Error> {
        let read = |text: String| text.parse().map_err(|_| Error::new(0, &text, Cause::BadSeed));
        Ok(Self(crate::Session::open(record, seed.map(read).transpose()?)?))
    }

    /// Opens the game of `spec` after `count` actions that `pack` wrote.
    pub fn unpack(spec: &str, bytes: &[u8], count: usize) -> Result<Session, Error> {
        Ok(Self(crate::Session::open(spec, None)?.unpack(bytes, count)?))
    }

    /// The game of a date, given as days since 1 January 1970.
    #[wasm_bindgen(js_name = ofDay)]
    pub fn of_day(day: u32) -> Session {
        Self(crate::Session::of_day(day))
    }

    pub fn pack(&self) -> Vec<u8> {
        self.0.pack()
    }

    /// The real choices so far. The seed gives all the rest.
    #[wasm_bindgen(js_name = packChoices)]
    pub fn pack_choices(&self) -> Vec<u8> {
        self.0.pack_choices()
    }

    /// These rules and this seed after `count` actions, with the choices that `packChoices` wrote.
    #[wasm_bindgen(js_name = unpackChoices)]
    pub fn unpack_choices(&self, bytes: &[u8], count: usize) -> Result<Session, Error> {
        Ok(Self(self.0.unpack_choices(bytes, count)?))
    }

    /// Makes every throw and every forced move, up to the next real choice or the end.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&mut self) -> Result<(), Error> {
        self.0.play_on()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "string")]
    pub fn record(&self) -> JsValue {
        to_js(&self.0.record())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "string")]
    pub fn seed(&self) -> JsValue {
        to_js(&self.0.seed().to_string())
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
    pub fn setup(&self) -> JsValue {
        to_js(&self.0.setup())
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Step[]")]
    pub fn history(&self) -> JsValue {
        to_js(&self.0.history())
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

    /// Goes back to the position after the first `keep` actions.
    pub fn undo(&mut self, keep: usize) {
        self.0.undo(keep);
    }

    /// The place that a bot of this level moves from.
    #[cfg(not(feature = "advice"))]
    pub fn choose(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Level")] level: &str,
    ) -> Result<u8, Error> {
        Ok(self.0.suggest(level.parse()?)?.from)
    }
}
