//! Wins against each level. They are kept apart from the games, which may be deleted.

use super::game::{Kind, SavedGame};
use super::progress::Context;
use crate::bot::Level;
use crate::notation::date::Time;
use crate::notation::{checksum, line};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wins {
    /// By their marks, ascending.
    games: Vec<Win>,
    /// Version 1's tallies, one from each device. They don't say which mark was which level's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tallies: Vec<Tally>,
}

/// A game is known by its dice, which an undo and a fork keep, and by its record, which a link
/// keeps. Where the page fixes the dice, all its games have the same, so there it is known by its origin.
type Marks = (u32, u32);

/// The marks, the level, when it was won, and whether it has since been undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Win(u32, u32, Level, Time, bool);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Tally {
    wins: Totals,
    /// The marks of the games in it, in the order of their counting.
    counted: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Totals {
    pub easy: u32,
    pub fair: u32,
    pub master: u32,
}

impl Totals {
    fn of(&mut self, level: Level) -> &mut u32 {
        match level {
            Level::Easy => &mut self.easy,
            Level::Fair => &mut self.fair,
            Level::Master => &mut self.master,
        }
    }
}

impl Win {
    /// One person's win against bots. It counts against the strongest of them.
    fn of(game: &SavedGame, context: &Context, known: &[Self]) -> Option<Self> {
        let (Kind::Local { seed, .. } | Kind::Day { seed, .. }) = &game.kind else { return None };
        game.summary.you.filter(|&you| game.summary.winner == Some(you))?;
        let level = game.players.iter().filter_map(|player| player.level).max()?;
        let mark = |one: &str, other: &str| checksum(format!("{one}{other}{}", level.name()));
        let by_origin = (mark(&game.origin, ""), mark(&game.origin, ""));
        // The page may since have stopped fixing the dice.
        let was_fixed = known.binary_search_by_key(&by_origin, Self::marks).is_ok();
        let (dice, record) = match was_fixed || context.fixed_seed.as_ref() == Some(seed) {
            true => by_origin,
            false => (mark(seed, line::cut(&game.record, 0)), mark(&game.record, "")),
        };
        Some(Self(dice, record, level, game.history.ends.first()?.1, false))
    }

    fn marks(&self) -> Marks {
        (self.0, self.1)
    }
}

impl Wins {
    /// Of two words on one game, the later holds.
    fn add(&mut self, win: Win) {
        match self.games.binary_search_by_key(&win.marks(), Win::marks) {
            Ok(at) => self.games[at] = win.max(self.games[at]),
            Err(at) => self.games.insert(at, win),
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.games.into_iter().for_each(|win| self.add(win));
        for tally in other.tallies {
            if !self.tallies.iter().any(|known| known.counted.starts_with(&tally.counted)) {
                self.tallies.retain(|known| !tally.counted.starts_with(&known.counted));
                self.tallies.insert(self.tallies.partition_point(|known| *known < tally), tally);
            }
        }
    }

    /// The rows of one game were `before`, and are now `after`. A win that is gone was undone.
    pub(super) fn update(&mut self, before: &[&SavedGame], after: &[SavedGame], context: &Context) {
        let win_in = |game| Win::of(game, context, &self.games);
        let wins: Vec<_> = after.iter().filter_map(win_in).collect();
        for old in before.iter().copied().filter_map(win_in).collect::<Vec<_>>() {
            if !wins.iter().any(|win| win.marks() == old.marks()) {
                self.add(Win(old.0, old.1, old.2, old.3, true));
            }
        }
        wins.into_iter().for_each(|win| self.add(win));
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for Tally { mut wins, .. } in self.tallies.iter().cloned() {
            for level in Level::ALL {
                *totals.of(level) = totals.of(level).saturating_add(*wins.of(level));
            }
        }
        // One game may have several entries, won or undone. They have the same dice.
        let mut records = Vec::new();
        for entries in self.games.chunk_by(|a, b| a.0 == b.0) {
            let Win(dice, _, level, ..) = entries[0];
            let is_known = |win: &Win| records.contains(&win.1);
            if entries.iter().any(is_known) {
                continue;
            }
            let standing = entries.iter().filter(|win| !win.4);
            records.extend(standing.clone().map(|win| win.1));
            let holds = |tally: &&Tally| {
                tally
                    .counted
                    .iter()
                    .any(|&mark| mark == dice || entries.iter().any(|w| w.1 == mark))
            };
            let tallied = self.tallies.iter().filter(holds).count() as u32;
            let total = totals.of(level);
            *total = total.saturating_sub(tallied).saturating_add(standing.count().min(1) as u32);
        }
        totals
    }
}
