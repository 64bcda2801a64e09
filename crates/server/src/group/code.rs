//! A group's code, made to be read off a wall.

use crate::protocol::RoomError;
use crate::secret;

/// No vowels, so that it spells nothing, and no two that look alike.
const ALPHABET: &[u8; 24] = b"BCDFGHJKMNPQRSTVWXYZ3479";
const LENGTH: usize = 6;

/// What may be typed for a character: a digit or a Cyrillic letter that looks like it.
const LOOK_ALIKES: &str = "2568UВЗКМНРСТУХ";
const MEANT: &str = "ZSGBVB3KMHPCTYX";

pub fn random() -> Result<String, RoomError> {
    let mut number = u64::from_le_bytes(secret::random_bytes()?);
    let mut next = || {
        let digit = number % ALPHABET.len() as u64;
        number /= ALPHABET.len() as u64;
        char::from(ALPHABET[digit as usize])
    };
    Ok((0..LENGTH).map(|_| next()).collect())
}

/// The code that was meant, in any case or spacing. `None` if no group could have it.
pub fn read(typed: &str) -> Option<String> {
    let typed = typed.chars().filter(|c| c.is_alphanumeric()).map(to_ascii);
    let meant = |c| LOOK_ALIKES.chars().zip(MEANT.chars()).find(|pair| pair.0 == c);
    let code: String =
        typed.flat_map(char::to_uppercase).map(|c| meant(c).map_or(c, |pair| pair.1)).collect();
    (code.len() == LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte))).then_some(code)
}

/// Arabic and Persian keyboards have digits of their own, and East Asian ones wide letters.
fn to_ascii(c: char) -> char {
    let shifted = |from: char, to: u8| char::from((c as u32 - from as u32) as u8 + to);
    match c {
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '０'..='ｚ' => shifted('０', b'0'),
        _ => c,
    }
}
