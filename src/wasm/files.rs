//! Writing links, and record files.

use super::{Answer, from_js, to_js};
use crate::Session;
use crate::error::{Cause, Error};
use crate::notation::link::{Link, Room};
use crate::notation::record_file::RecordFile;
use crate::notation::turn::Turn;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

fn field<T: DeserializeOwned>(object: &JsValue, key: &str) -> Result<T, Error> {
    from_js(js_sys::Reflect::get(object, &key.into()).unwrap_or_default())
}

/// What comes after the `#`. The fields are read one by one, as a turn is rebuilt from its game.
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
        "analysis" => {
            Link::Analysis { record: text("record")?, players: players()?, at: field(link, "at")? }
        }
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
            let series = field::<Option<_>>(link, "series")?.unwrap_or_default();
            Link::Turn(Turn {
                series,
                ..Turn::new(&game, &players()?, &seen, field(link, "from")?)
            })
        }
        "seat" => Link::Seat { id: text("id")?, server: text("server")?, token: text("token")? },
        _ => return Err(Cause::Damaged.into()),
    };
    link.write()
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
