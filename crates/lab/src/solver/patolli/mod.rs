//! Two-player Patolli, solved in memory with all the purses of a position at once.
//!
//! - purse: one way to share the stakes between the players and the bank
//! - row: the advantages of two sides for every purse, then constants for a lost and a won game
//! - pair: two sides, with a row for each as the thrower
//! - map: where each purse goes in another row when a move pays something
//! - level: the pairs with the same totals of pieces home, steps taken and pieces on the board
//! - stage: the levels with one total of pieces home
//! - space: the numbered sides, purses and pairs of one spec
//!
//! A move is tried between players too rich to be ruined. What it does to their stakes tells its
//! kind, and the first of each kind is played again with every purse to make its map. A prize that
//! the next throw may take back has no rows of its own: they are derived when a move needs them.

mod order;
mod pair;
mod payments;
mod purses;
mod sides;
mod space;
mod sweep;
#[cfg(test)]
mod tests;

use super::resources::{self, Memory};
use super::{Table, folder};
use anyhow::{Context, Result, ensure};
use space::Space;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;
use sticks_and_beans::game::coverage::Coverage;
use sticks_and_beans::game::coverage::Covered::{Counts, Words};
use sticks_and_beans::games::patolli::{Options, Patolli};
use sticks_and_beans::{Seat, Spec};

/// A kept table begins with this, whose number is the format's version. Its rows follow, as `f32`.
const HEADER: &[u8] = b"patolli solution 1\n";

/// More than one worker's vectors ever take.
const WORKER_BYTES: u128 = 1 << 20;

pub struct PatolliTable {
    space: Space,
    values: Vec<f32>,
}

impl PatolliTable {
    pub fn solve(spec: &Spec, folder: Option<&Path>) -> Result<Self> {
        ensure!(
            spec.count("players") == 2,
            "only two players can be solved: with more, the best move depends on whom the others favour"
        );
        let start = Self::admit(spec)?;
        let memory = Memory { shared: Space::bytes(&start), worker: WORKER_BYTES };
        memory.workers(resources::free_memory()?, 1)?;
        let space = Space::new(start);
        let values = match folder {
            Some(folder) => kept_values(&space, spec, folder)?,
            None => sweep::solve(&space),
        };
        Ok(Self { space, values })
    }
}

impl Table for PatolliTable {
    type Game = Patolli;

    const COVERAGE: Coverage = Coverage(&[
        Counts("players", 2, 2),
        Counts("pieces", 1, 6),
        Counts("stakes", 1, 50),
        Words("dice", &["beans", "die"]),
        Words("cells", &["68", "60", "52"]),
        Words("capture", &["centre", "anywhere", "off"]),
        Words("share", &["off", "on"]),
        Words("entry", &["one", "any"]),
        Words("wipeout", &["on", "off"]),
        Words("route", &["t", "lap"]),
        Words("payments", &["god", "rival", "pot"]),
    ]);

    fn start(&self) -> Patolli {
        self.space.start
    }

    fn positions(&self) -> u64 {
        (self.space.sides.all.len() as u64).pow(2) * self.space.purses.count() as u64
    }

    fn bytes(&self) -> u64 {
        file_bytes(&self.space)
    }

    fn covers(&self, game: &Patolli) -> bool {
        let solved = self.space.start.options;
        let fits = |seat| sides::pieces_left(game.player(seat)) <= solved.pieces.into();
        Options { pieces: solved.pieces, ..game.options } == solved && fits(0) && fits(1)
    }

    fn stored(&self, game: &Patolli, thrower: Seat) -> Result<Option<f64>> {
        if game.prize.is_some() {
            return Ok(None);
        }
        let purse = [thrower ^ 1, thrower].map(|seat| game.player(seat).stakes);
        let place = usize::from(self.space.purses.number(purse));
        Ok(Some(0.5 + f64::from(self.values[self.space.row_start(game, thrower) + place])))
    }
}

fn file_bytes(space: &Space) -> u64 {
    (HEADER.len() + space.values() * size_of::<f32>()) as u64
}

fn kept_values(space: &Space, spec: &Spec, folder: &Path) -> Result<Vec<f32>> {
    let mut solved = None;
    let path = folder::keep(spec, folder, |file| {
        resources::check_disk(file_bytes(space), resources::free_disk(folder)?)?;
        write(file, solved.insert(sweep::solve(space)))
            .with_context(|| format!("could not write the table in {}", folder.display()))
    })?;
    if let Some(values) = solved {
        return Ok(values);
    }
    let values = read(folder::open(&path, HEADER, file_bytes(space))?, space.values())
        .with_context(|| format!("could not read {}", path.display()))?;
    ensure!(
        sweep::is_settled(space, &values),
        "{} is damaged, or was solved for other rules; delete it to solve again",
        path.display()
    );
    Ok(values)
}

/// How many values are read or written at one go.
const CHUNK: usize = 1 << 16;

fn write(mut file: File, values: &[f32]) -> std::io::Result<()> {
    file.write_all(HEADER)?;
    values.chunks(CHUNK).try_for_each(|values| {
        let bytes: Vec<_> = values.iter().map(|value| value.to_le_bytes()).collect();
        file.write_all(bytes.as_flattened())
    })
}

fn read(mut file: File, count: usize) -> std::io::Result<Vec<f32>> {
    file.seek(SeekFrom::Start(HEADER.len() as u64))?;
    let (mut values, mut bytes) = (Vec::with_capacity(count), vec![[0; 4]; CHUNK]);
    while values.len() < count {
        let bytes = &mut bytes[..CHUNK.min(count - values.len())];
        file.read_exact(bytes.as_flattened_mut())?;
        values.extend(bytes.iter().copied().map(f32::from_le_bytes));
    }
    Ok(values)
}
