//! What one copy of a game knows of its past. It tells an undo from a copy that is merely older.

use crate::notation::date::Time;
use crate::notation::{checksum, line};
use serde::{Serialize, Serializer};
use std::fmt;

/// It is stored as text, which the page hands back as it is: the time begun, with `?` after a
/// hint, then after `;` each end as `LENGTH TIME`, and each undo as `KEEP TIME CHECKSUM ACTION…`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// The time of the first action. It is 0 before that, and if it is unknown.
    pub(super) begun: Time,
    /// The lengths at which somebody left this line of play, and when: the whole line first. Any
    /// others are from copies that got less far, but later.
    pub(super) ends: Vec<(usize, Time)>,
    pub(super) undos: Vec<Undo>,
    /// Somebody has asked for a hint.
    pub hinted: bool,
}

/// Actions that were taken back.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Undo {
    /// When the last of them was played. The same actions played later are not undone.
    played: Time,
    /// How many actions were kept, and the checksum of that record.
    keep: usize,
    kept: u32,
    /// The rest of the record, with the space before it.
    dropped: String,
}

/// Clocks differ and go backwards, but what follows must be later.
pub(super) fn later_than(before: Time, now: Time) -> Time {
    now.max(before.saturating_add(1))
}

impl Undo {
    /// Whether it took back the end of this record, as played at this time.
    pub(super) fn takes_back(&self, record: &str, played: Time) -> bool {
        let (kept, rest) = record.split_at(line::cut(record, self.keep).len());
        played <= self.played
            && !rest.is_empty()
            && line::continues(&self.dropped, rest)
            && checksum(kept) == self.kept
    }
}

impl History {
    pub(super) fn new(record: &str, played: Time) -> Self {
        Self { ends: vec![(line::length(record), played)], ..Self::default() }
    }

    /// The stored history of a record that `changed` then. Without a sound one, it has no past.
    pub fn read(text: &str, record: &str, changed: Time) -> Self {
        let fits =
            |history: &Self| history.ends.first().is_some_and(|e| e.0 == line::length(record));
        Self::parse(text).filter(fits).unwrap_or_else(|| Self::new(record, changed))
    }

    fn parse(text: &str) -> Option<Self> {
        let mut entries = text.split([';']);
        let first = entries.next()?;
        let begun = first.strip_suffix('?').unwrap_or(first).parse().ok()?;
        let mut history = Self { begun, hinted: first.ends_with('?'), ..Self::default() };
        for entry in entries {
            let mut numbers = entry.split([' ']).map(|word| word.parse::<Time>().ok());
            let (length, played) = (numbers.next()??.try_into().ok()?, numbers.next()??);
            match numbers.next() {
                None => history.ends.push((length, played)),
                Some(kept) => {
                    let dropped = entry[line::cut(entry, 2).len()..].to_owned();
                    let kept = kept?.try_into().ok()?;
                    history.undos.push(Undo { played, keep: length, kept, dropped });
                }
            }
        }
        Some(history)
    }

    /// The latest time that it knows of.
    pub(super) fn latest(&self) -> Time {
        let times = self.ends.iter().map(|end| end.1).chain(self.undos.iter().map(|u| u.played));
        times.max().unwrap_or(0)
    }

    /// Notes that the record `before` became `after`, by play or by an undo.
    pub(super) fn advance(&mut self, before: &str, after: &str, now: Time) {
        if before == after {
            return;
        }
        let played = self.latest();
        if line::length(before) == 0 {
            self.begun = now;
        }
        if !line::continues(after, before) {
            let keep = line::shared(before, after);
            let (kept, dropped) = before.split_at(line::cut(before, keep).len());
            self.add(Undo { played, keep, kept: checksum(kept), dropped: dropped.to_owned() });
        }
        self.ends = vec![(line::length(after), later_than(played, now))];
    }

    /// Adds an undo, unless a known one takes back all that it does.
    pub(super) fn add(&mut self, undo: Undo) {
        let covers = |one: &Undo, other: &Undo| {
            (one.keep, one.kept) == (other.keep, other.kept)
                && one.played >= other.played
                && line::continues(&one.dropped, &other.dropped)
        };
        if !self.undos.iter().any(|known| covers(known, &undo)) {
            self.undos.retain(|known| !covers(&undo, known));
            self.undos.insert(self.undos.partition_point(|known| *known < undo), undo);
        }
    }

    /// Adds an end of this line, unless a known one is as long and as late.
    pub(super) fn add_end(&mut self, length: usize, played: Time) {
        if !self.ends.iter().any(|end| end.0 >= length && end.1 >= played) {
            self.ends.retain(|end| end.0 > length || end.1 > played);
            self.ends.insert(self.ends.partition_point(|end| end.0 > length), (length, played));
        }
    }
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.begun, if self.hinted { "?" } else { "" })?;
        for (length, played) in &self.ends {
            write!(f, ";{length} {played}")?;
        }
        for Undo { played, keep, kept, dropped } in &self.undos {
            write!(f, ";{keep} {played} {kept}{dropped}")?;
        }
        Ok(())
    }
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
