//! The JavaScript face of the core. A refusal is thrown as an `Error` with a `refusal` property.
//!
//! It is built three times. Put a new export in the module that its callers can wait for:
//! `core.wasm` has `session` and `first_move`, and the first move waits for it; `saves.wasm` has
//! `saves` and `files`; `advice.wasm` has `session` and `advice`.

#[cfg(feature = "advice")]
mod advice;
#[cfg(feature = "saves")]
mod files;
#[cfg(feature = "first-move")]
mod first_move;
#[cfg(feature = "saves")]
mod saves;
#[cfg(any(feature = "advice", feature = "first-move"))]
mod session;

use crate::error::Error;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// It is 3 kB smaller than the standard allocator.
#[cfg(all(target_family = "wasm", not(feature = "advice")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Exports give this even if they can't fail. Node 20 inlines a call that returns a bare `JsValue`,
/// and aborts if it then has to deoptimise in the middle of it.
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
#[cfg(feature = "saves")]
fn from_js<T: serde::de::DeserializeOwned>(value: JsValue) -> Result<T, Error> {
    Ok(serde_wasm_bindgen::from_value(value).or(Err(crate::Cause::Damaged))?)
}

#[cfg(any(feature = "first-move", feature = "saves"))]
fn now() -> crate::notation::date::Time {
    js_sys::Date::now() as _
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

/// The link in an address, a fragment or a message, if there is one.
#[cfg(any(feature = "advice", feature = "saves"))]
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "(Link & { record?: string }) | null")]
pub fn read_link(text: &str) -> Answer {
    let Some(link) = crate::notation::link::find(text)? else { return Ok(JsValue::NULL) };
    let object = to_js(&link);
    if let Some(record) = link.record() {
        js_sys::Reflect::set(&object, &"record".into(), &record.into()).unwrap_throw();
    }
    Ok(object)
}
