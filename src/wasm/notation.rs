//! Links, record files, specs and names.

use super::{Answer, from_js, to_js};
use crate::error::{Cause, Error};
use crate::notation::link::{self, Link, Room};
use crate::notation::record_file::RecordFile;
use crate::notation::turn::Turn;
use crate::notation::{line, name};
use crate::{Session, Spec, bot};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// The link in an address, a fragment or a message, if there is one.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "(Link & { record?: string }) | null")]
pub fn read_link(text: &str) -> Answer {
    let Some(link) = link::find(text)? else { return Ok(JsValue::NULL) };
    let object = to_js(&link);
    if let Some(record) = link.record() {
        js_sys::Reflect::set(&object, &"record".into(), &record.into()).unwrap_throw();
    }
    Ok(object)
}

fn field<T: DeserializeOwned>(object: &JsValue, key: &str) -> Result<T, Error> {
    from_js(js_sys::Reflect::get(object, &key.into()).unwrap_or_default())
}

/// What comes after the `#`. The fields are read one by one, as serde's reader of tagged enums
/// would be a tenth of the first download.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(
    #[wasm_bindgen(unchecked_param_type = "Link")] link: &JsValue,
) -> Result<String, Error> {
    let text = |key| field::<String>(link, key);
    let players = || field(link, "players");
    let link = match text("kind")?.as_str() {
        "rules" => Link::Rules { spec: text("spec")? },
        "position" => Link::Position { record: text("record")?, players: players()? },
        "replay" => Link::Replay { record: text("record")?, players: players()? },
        "challenge" => Link::Challenge {
            record: text("record")?,
            players: players()?,
            seed: text("seed")?,
            bot_version: field(link, "botVersion")?,
        },
        "room" => Link::Room(Room { id: text("id")?, server: text("server")? }),
        "day" => Link::Day { date: text("date")?.parse()? },
        "puzzle" => Link::Puzzle { record: text("record")? },
        "turn" => {
            let game = Session::open_seeded(&text("record")?, &text("seed")?)?;
            let seen: Vec<usize> = field(link, "seen")?;
            Link::Turn(Turn::new(&game, &players()?, &seen, field(link, "from")?))
        }
        "seat" => Link::Seat { id: text("id")?, server: text("server")?, token: text("token")? },
        _ => return Err(Cause::Damaged.into()),
    };
    link.write()
}

#[wasm_bindgen(js_name = botVersion)]
pub fn bot_version() -> u16 {
    bot::VERSION
}

#[wasm_bindgen(js_name = readRecordFile, unchecked_return_type = "RecordFile")]
pub fn read_record_file(text: &str) -> Answer {
    Ok(to_js(&RecordFile::read(text)?))
}

/// Without `players`, the record and its notes alone.
#[wasm_bindgen(js_name = writeRecordFile)]
pub fn write_record_file(
    record: String,
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] notes: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "readonly Player[] | null")] players: JsValue,
) -> Result<String, Error> {
    Ok(RecordFile { record, notes, players: from_js(players)? }.write())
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
