//! Hounds and Jackals, solved block by block into a file.
//!
//! - state: one side, with the *step* that each move takes to another state
//! - component: states that can all reach one another, by a snake or a pass
//! - band: whole components, about 256 states. Every *exit* leads to an earlier band, or captures
//! - class: the bands with one number of pegs left. A stage is a pair of classes
//! - block: the positions of two bands: the *lead*, which is the earlier, and the *trail*
//! - plan: a band's moves, as arithmetic on numbered rows
//! - sheet: one side's rows of a block in memory, worked on in small square *tiles*
//! - strip: one lead band against every trail, which is the work that one core takes
//! - cell: a stored advantage: *wide*, a 32-bit float, or *narrow*, 16 bits
//!
//! A block reads its exits from the file, and its captures from rows kept in memory. Only the half
//! with the trail to throw is stored, as the other half is one throw away.

mod block;
mod captures;
mod cells;
mod layout;
mod order;
mod plan;
mod sides;
#[cfg(test)]
mod tests;
mod work;

use super::resources::{self, Memory};
use super::{Table, folder, progress_bar};
use anyhow::{Context, Result, anyhow};
use layout::{Layout, Shape};
use positioned_io::{RandomAccessFile, ReadAt, WriteAt};
use std::fs::File;
use std::path::Path;
use sticks_and_beans::game::coverage::Coverage;
use sticks_and_beans::game::coverage::Covered::{Counts, Words};
use sticks_and_beans::games::hounds::{Hounds, Options};
use sticks_and_beans::{Phase, Seat, Spec};
use work::Work;

pub struct HoundsTable {
    start: Hounds,
    layout: Layout,
    file: RandomAccessFile,
}

impl HoundsTable {
    pub fn solve(spec: &Spec, folder: Option<&Path>) -> Result<Self> {
        Self::solve_shaped(spec, folder, Shape::STANDARD)
    }

    fn solve_shaped(spec: &Spec, folder: Option<&Path>, shape: Shape) -> Result<Self> {
        let start = Self::admit(spec)?;
        let layout = Layout::new(start, shape);
        let file = match folder {
            Some(folder) => kept_table(&layout, spec, folder),
            None => temporary_table(&layout),
        }?;
        Ok(Self { start, layout, file })
    }
}

impl Table for HoundsTable {
    type Game = Hounds;

    const COVERAGE: Coverage = Coverage(&[
        Words("goal", &["capture", "race"]),
        Counts("pegs", 1, 5),
        Words("snakes", &["both", "forward", "back", "off"]),
        Words("overtake", &["off", "on"]),
        Words("dice", &["sticks", "die"]),
    ]);

    fn start(&self) -> Hounds {
        let mut game = self.start;
        game.phase = Phase::Throw { seat: 0 };
        game
    }

    fn positions(&self) -> u64 {
        (self.layout.order.states.len() as u64).pow(2)
    }

    fn bytes(&self) -> u64 {
        self.layout.bytes()
    }

    fn covers(&self, game: &Hounds) -> bool {
        let known = |side| self.layout.order.number(sides::key(side)).is_some();
        Options { pegs: self.start.options.pegs, ..game.options } == self.start.options
            && game.sides.iter().all(known)
    }

    fn stored(&self, game: &Hounds, thrower: Seat) -> Result<Option<f64>> {
        let order = &self.layout.order;
        let number = |seat: Seat| {
            let side = &game.sides[usize::from(seat)];
            order.number(sides::key(side)).ok_or_else(|| anyhow!("the table has no {side:?}"))
        };
        let (row, column) = (number(thrower ^ 1)?, number(thrower)?);
        let (lead, trail) = (order.band_of(row), order.band_of(column));
        if lead > trail {
            return Ok(None);
        }
        let cells = self.layout.cells(lead);
        let within = (column - order.bands[trail].start) * cells.bytes();
        let cell = &mut [0; 4][..cells.bytes()];
        (self.file.read_exact_at(self.layout.row_start(lead, row, trail) + within as u64, cell))
            .context("could not read the table")?;
        Ok(Some(0.5 + f64::from(cells.get(cell, 0))))
    }
}

fn temporary_table(layout: &Layout) -> Result<RandomAccessFile> {
    let folder = std::env::temp_dir();
    let file = tempfile::tempfile_in(&folder)
        .with_context(|| format!("could not make a file in {}", folder.display()))?;
    write_table(layout, file, &folder)
}

fn kept_table(layout: &Layout, spec: &Spec, folder: &Path) -> Result<RandomAccessFile> {
    let path = folder::keep(spec, folder, |file| write_table(layout, file, folder).map(drop))?;
    Ok(RandomAccessFile::try_new(folder::open(&path, &layout.header(), layout.bytes())?)?)
}

fn write_table(layout: &Layout, file: File, folder: &Path) -> Result<RandomAccessFile> {
    let work = Work::new(layout);
    resources::check_disk(layout.bytes(), resources::free_disk(folder)?)?;
    let memory = Memory { shared: work.shared_bytes().into(), worker: work.worker_bytes().into() };
    let workers = memory.workers(resources::free_memory()?, rayon::current_num_threads())?;
    let positions = (layout.order.states.len() as u64).pow(2);
    let progress =
        progress_bar(positions, "solving {wide_bar} {percent}% in {elapsed}, about {eta} left");
    let mut file = RandomAccessFile::try_new(file)?;
    (work.run(&file, workers, &progress).and_then(|()| file.write_all_at(0, &layout.header())))
        .with_context(|| format!("could not write the table in {}", folder.display()))?;
    Ok(file)
}
