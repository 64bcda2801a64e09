//! Room ids and seat tokens, which can't be guessed.

use crate::protocol::{Code, RoomError};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Five bits a character, with no look-alikes.
const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const ROOM_ID_LENGTH: usize = 20;
const TOKEN_LENGTH: usize = 32;

pub fn random_bytes<const N: usize>() -> Result<[u8; N], RoomError> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| {
        tracing::error!(%error, "the system gave no random numbers");
        RoomError::from(Code::Unavailable)
    })?;
    Ok(bytes)
}

fn word(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| ALPHABET[usize::from(byte % 32)] as char).collect()
}

/// Neither the token nor its stored hash can be worked out from it.
pub fn room_id(host_token: &str) -> String {
    word(&Sha256::digest(format!("room {host_token}"))[..ROOM_ID_LENGTH])
}

pub fn is_room_id(text: &str) -> bool {
    text.len() == ROOM_ID_LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte))
}

/// The client's own token if it brought one, and else a new one.
pub fn token(own: Option<&str>) -> Result<String, RoomError> {
    let Some(own) = own else { return Ok(word(&random_bytes::<TOKEN_LENGTH>()?)) };
    let plain = own.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if !plain || !(TOKEN_LENGTH..=2 * TOKEN_LENGTH).contains(&own.len()) {
        return Err(Code::BadMessage.because("a token has 32 to 64 letters, digits, - or _"));
    }
    Ok(own.to_owned())
}

/// Enough of a room's id to follow it through the log, and too little to get in.
pub fn for_log(room: &str) -> &str {
    room.get(..6).unwrap_or_default()
}

pub fn sha256_hex(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// All that the server keeps of a token.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(sha256_hex(token.as_bytes()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
