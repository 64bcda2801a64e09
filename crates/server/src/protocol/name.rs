//! What a player may be called. The core decides, so that the page and the server agree.

use super::error::{Code, RoomError};
use sticks_and_beans::notation::name::{clean, is_valid};

pub fn checked_name(name: Option<&str>) -> Result<String, RoomError> {
    let name = name.unwrap_or_default();
    if is_valid(name) { Ok(clean(name)) } else { Err(Code::BadName.into()) }
}
