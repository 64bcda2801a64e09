//! The one merge, for two tabs and for a file from another device alike.
//!
//! The copies of a game are lines of play in one tree. A line that a later undo took back is
//! dropped, and so is one that another continues. Each line that is left is a row. So there are two
//! rows only where two copies were played apart.

use super::game::{Kind, SavedGame, id_from};
use super::history::History;
use super::progress::{Context, Progress};
use crate::notation::date::Time;
use crate::notation::line;
use serde::Serialize;

/// What the library must do.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Merged {
    pub added: Vec<SavedGame>,
    /// Rows that are to replace those of the same id.
    pub updated: Vec<SavedGame>,
    /// The same, where nothing that a player can see has changed.
    pub refreshed: Vec<SavedGame>,
    /// The ids of rows that another now holds in full.
    pub removed: Vec<String>,
}

/// Merges `theirs` into `mine`, and notes in `progress` what the result has earned. `mine` must
/// hold every game that has the origin or the id of one of theirs.
pub fn merge(
    mine: &[SavedGame],
    theirs: &[SavedGame],
    progress: &mut Progress,
    context: &Context,
) -> Merged {
    let mut merged = Merged::default();
    for (index, first) in theirs.iter().enumerate() {
        let is_copy = |game: &&SavedGame| game.origin == first.origin;
        if theirs[..index].iter().any(|game| is_copy(&game)) {
            continue;
        }
        let own: Vec<_> = mine.iter().filter(is_copy).collect();
        let copies: Vec<_> = own.iter().copied().chain(theirs.iter().filter(is_copy)).collect();
        let mut rows = rows_of(&copies);
        progress.days.settle(&copies, &mut rows, context);
        progress.wins.update(&own, &rows, context);
        // Two rows of mine that could be one stay two, while there is no news of their game.
        if own.len() < 2 || !same_rows(&rows, &rows_of(&own)) {
            merged.replace(&own, rows, mine);
        }
    }
    merged
}

/// A place where some copy's line of play was left.
struct End<'a> {
    line: &'a str,
    played: Time,
    copy: &'a SavedGame,
}

/// One row for each line of play that is left. Their ids are not yet settled.
fn rows_of(copies: &[&SavedGame]) -> Vec<SavedGame> {
    let (mut undone, mut ends) = (History::default(), Vec::new());
    for &copy in copies {
        undone.hinted |= copy.history.hinted;
        copy.history.undos.iter().for_each(|undo| undone.add(undo.clone()));
        for &(length, played) in &copy.history.ends {
            ends.push(End { line: line::cut(copy.line(), length), played, copy });
        }
    }
    let stands = |end: &End| !undone.undos.iter().any(|undo| undo.takes_back(end.line, end.played));
    // If the rows that did the undoing have been deleted, these are all that is left of the game.
    if ends.iter().any(stands) {
        ends.retain(stands);
    }
    let mut rows: Vec<SavedGame> = Vec::new();
    for end in &ends {
        let beats = |other: &End| match other.line == end.line {
            true => other.rank() > end.rank(),
            false => line::continues(other.line, end.line),
        };
        if !ends.iter().any(beats) && !rows.iter().any(|row| row.line() == end.line) {
            let row = end.row(&ends, undone.clone());
            rows.insert(rows.partition_point(|other| other.line() < row.line()), row);
        }
    }
    rows
}

impl End<'_> {
    /// Among copies of one line, the last to change gives the players.
    fn rank(&self) -> impl Ord {
        (self.line == self.copy.line(), self.copy.changed, &self.copy.players, self.copy.seed())
    }

    /// This copy, with what is known to all the `ends` on its line.
    fn row(&self, ends: &[End], history: History) -> SavedGame {
        let history = History { begun: self.copy.history.begun, ..history };
        let mut row = SavedGame { history, ..self.copy.clone() };
        if !matches!(row.kind, Kind::Link { .. }) {
            row.record = self.line.to_owned();
        }
        for end in ends.iter().filter(|end| line::continues(self.line, end.line)) {
            let is_passed = |other: &End| {
                other.line != end.line
                    && other.played >= end.played
                    && line::continues(other.line, end.line)
            };
            if !ends.iter().any(is_passed) {
                row.history.add_end(line::length(end.line), end.played);
            }
            row.learn_from(end.copy);
        }
        if row.record == self.copy.record && row.kind == self.copy.kind {
            return row;
        }
        // With a later release's rules, the old summary is the best that there is.
        row.clone().summarised().unwrap_or(row)
    }
}

fn same_rows(one: &[SavedGame], other: &[SavedGame]) -> bool {
    let same = |(a, b): (&SavedGame, &SavedGame)| *a == SavedGame { id: a.id.clone(), ..b.clone() };
    one.len() == other.len() && one.iter().zip(other).all(same)
}

impl Merged {
    /// Puts `rows` in place of `own`. Each of those passes its id to the row that is nearest to it,
    /// so that a game on screen stays there.
    fn replace(&mut self, own: &[&SavedGame], mut rows: Vec<SavedGame>, library: &[SavedGame]) {
        let mut own = own.to_vec();
        // A day's id belongs to the attempt that counts.
        let is_day = |game: &SavedGame| matches!(game.kind, Kind::Day { .. });
        let nearness = |old: &SavedGame, row: &SavedGame| {
            (is_day(old) == is_day(row))
                .then(|| (old.line() == row.line(), line::shared(old.line(), row.line())))
        };
        loop {
            let pairs = (0..own.len()).flat_map(|old| (0..rows.len()).map(move |row| (old, row)));
            let near = pairs.filter_map(|(a, b)| Some((nearness(own[a], &rows[b])?, a, b)));
            let Some((_, old, row)) = near.max() else { break };
            let (old, mut row) = (own.remove(old), rows.remove(row));
            row.id.clone_from(&old.id);
            if (&row.record, &row.players, &row.kind) != (&old.record, &old.players, &old.kind) {
                self.updated.push(row);
            } else if row != *old {
                self.refreshed.push(row);
            }
        }
        let is_fork = !library.iter().all(|game| rows.iter().all(|row| row.origin != game.origin));
        for mut row in rows {
            // Forks that version 1 made have origins of their own.
            let holds = |game: &SavedGame| {
                game.origin != row.origin
                    && game.seed() == row.seed()
                    && game.players == row.players
                    && line::continues(game.line(), row.line())
            };
            if is_fork && matches!(row.kind, Kind::Local { .. }) && library.iter().any(holds) {
                continue;
            }
            let is_taken = |id: &str| library.iter().chain(&self.added).any(|game| game.id == id);
            if is_day(&row) {
                row.id.clone_from(&row.origin);
            } else if is_taken(&row.id) || super::days::date_of(&row.id).is_some() {
                row.id = id_from(&row.origin[..row.origin.len().min(80)], row.line(), is_taken);
            }
            self.added.push(row);
        }
        self.removed.extend(own.iter().map(|old| old.id.clone()));
    }
}
