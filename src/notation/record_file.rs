//! A record as a text file, with who plays and what its author says. Both are in comments, which
//! any reader may pass over.

use super::player::Player;
use super::record::{self, is_line_break, is_unseen};
use crate::bot::Level;
use crate::error::Error;
use crate::play::session::Session;
use serde::Serialize;
use std::fmt::Write;

const HEADING: &str = "# Sticks & Beans record, format 1";
const PERSON: &str = "human";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RecordFile {
    /// In its clean form.
    pub record: String,
    /// By how many actions come before each.
    pub notes: Vec<String>,
    /// Only if the file names every seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<Player>>,
}

impl RecordFile {
    pub fn read(text: &str) -> Result<Self, Error> {
        let game = Session::open(text, Some(0))?;
        let mut players = vec![None; game.seats()];
        for (seat, player) in text.split(is_line_break).filter_map(read_seat) {
            if let Some(place) = players.get_mut(seat) {
                *place = Some(player);
            }
        }
        let (record, notes) = (game.record(), record::notes(text)?);
        Ok(Self { record, notes, players: players.into_iter().collect() })
    }

    /// Without players it is the record and its notes alone, as an attribute holds them.
    pub fn write(&self) -> String {
        let mut text = String::new();
        if let Some(players) = &self.players {
            text = format!("{HEADING}\n");
            for (seat, Player { name, level, .. }) in players.iter().enumerate() {
                let who = level.map_or(PERSON, Level::name);
                push_line(&mut text, &format!("# seat {seat}: {who} {name}"));
            }
        }
        for (at, word) in self.record.split([' ']).enumerate() {
            let note = self.notes.get(at).map_or("", |note| note.trim());
            let _ = write!(text, "{word}{}", if note.is_empty() { ' ' } else { '\n' });
            // Every kind of line break, or the rest of a note would be read as actions.
            for line in note.lines().flat_map(|line| line.split(is_line_break)) {
                push_line(&mut text, &format!("#> {line}"));
            }
        }
        text.trim_end().to_owned() + if self.players.is_some() { "\n" } else { "" }
    }
}

fn push_line(text: &mut String, line: &str) {
    text.push_str(line.trim_end());
    text.push('\n');
}

/// Reads `# seat 0: human Ana`, in any case and spacing.
fn read_seat(line: &str) -> Option<(usize, Player)> {
    let is_blank = |c: char| c.is_whitespace() || is_unseen(c);
    let (label, rest) = line.trim_start_matches(is_blank).strip_prefix('#')?.split_once([':'])?;
    let label = label.to_ascii_lowercase();
    let seat = label.trim_matches(is_blank).strip_prefix("seat")?.trim_matches(is_blank);
    let rest = rest.trim_start_matches(is_blank);
    let (who, name) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let level = if who.eq_ignore_ascii_case(PERSON) { None } else { Some(who.parse().ok()?) };
    Some((seat.parse().ok()?, Player::new(name, level)))
}
