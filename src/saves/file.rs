//! The file of all games. docs/records.md has the format.

use crate::error::{Cause, Error};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "sticks-and-beans games";
const VERSION: u32 = 2;

/// What the file says of itself. Its `progress`, and each of its `games`, is read by itself as
/// it is from storage, so that a bad part costs no other.
#[derive(Debug, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
}

impl Default for Header {
    fn default() -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION }
    }
}

impl Header {
    /// Refuses a file that is not ours, or is a later release's.
    pub fn check(&self) -> Result<(), Error> {
        match self.version {
            _ if self.format != FORMAT => Err(Cause::Damaged.into()),
            ..=VERSION => Ok(()),
            _ => Err(Cause::Newer.into()),
        }
    }
}
