//! Solves every block in order, on several cores, and writes the table.
//!
//! A *stage* is a pair of peg counts; captures lead only to earlier stages. Within one, each worker
//! takes a *strip*, one lead band against every trailing band in turn, and waits if it needs a
//! block that another worker has not written yet.

use super::block::{Sheet, converge, load_row, save_row};
use super::captures::Captures;
use super::cells::WON;
use super::layout::Layout;
use super::plan::Plan;
use super::sides::Step;
use indicatif::ProgressBar;
use positioned_io::{RandomAccessFile, ReadAt, WriteAt};
use std::io;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Rows that lie this close in the file are read at one go.
const LARGEST_GAP: usize = 4;

pub struct Work<'a> {
    layout: &'a Layout,
    plans: Vec<Plan>,
    captures: Captures,
    /// By lead and trail band: whether the block was written, once that is known.
    written: Vec<Vec<OnceLock<bool>>>,
}

impl<'a> Work<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let bands = &layout.order.bands;
        Self {
            layout,
            plans: bands.iter().map(|band| Plan::new(&layout.order, band.clone())).collect(),
            captures: Captures::new(layout),
            written: vec![vec![OnceLock::new(); bands.len()]; bands.len()],
        }
    }

    /// The memory that all workers share.
    pub fn shared_bytes(&self) -> u64 {
        self.captures.bytes()
    }

    /// The most memory that one worker takes.
    pub fn worker_bytes(&self) -> u64 {
        let most = |bytes: &dyn Fn(usize, &Plan) -> usize| {
            self.plans.iter().enumerate().map(|(band, plan)| bytes(band, plan)).max().unwrap_or(0)
        };
        let sheet = most(&|_, plan| most(&|_, rival| Sheet::bytes(plan, rival)));
        let count = self.layout.order.states.len();
        let strip = most(&|lead, plan| {
            plan.states.len() * (count - plan.states.start) * self.layout.cells(lead).bytes()
        });
        3 * sheet as u64 + strip as u64
    }

    /// `progress` counts positions, of which there are as many as pairs of states.
    pub fn run(
        &self,
        file: &RandomAccessFile,
        workers: usize,
        progress: &ProgressBar,
    ) -> io::Result<()> {
        let classes = &self.layout.order.classes;
        for (class, trails) in classes.iter().enumerate() {
            for leads in &classes[..=class] {
                let next = AtomicUsize::new(leads.start);
                let take_strips = || {
                    let mut worker = Worker::new(self, file);
                    std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                        .take_while(|&lead| lead < leads.end)
                        .try_for_each(|lead| {
                            worker.strip(lead, lead.max(trails.start)..trails.end, progress)
                        })
                };
                let results: Vec<io::Result<()>> = std::thread::scope(|scope| {
                    let all: Vec<_> = (0..workers).map(|_| scope.spawn(take_strips)).collect();
                    all.into_iter().map(|one| one.join().expect("no worker panics")).collect()
                });
                // Those who gave up on a failed worker's blocks don't know the cause.
                let errors = results.into_iter().filter_map(Result::err);
                if let Some(cause) = errors.min_by_key(|e| e.kind() == io::ErrorKind::Interrupted) {
                    return Err(cause);
                }
            }
        }
        Ok(())
    }
}

/// Tells whoever waits for these blocks that those not written by now never will be.
struct BlockGuard<'a>(&'a [OnceLock<bool>]);

impl Drop for BlockGuard<'_> {
    fn drop(&mut self) {
        for block in self.0 {
            block.get_or_init(|| false);
        }
    }
}

struct Worker<'a> {
    work: &'a Work<'a>,
    file: &'a RandomAccessFile,
    sheets: [Sheet; 2],
    buffer: Vec<u8>,
    /// The half of the strip that the file leaves out: a row for each trailing state from
    /// `first_unstored` on, with the lead band to throw.
    unstored: Vec<u8>,
    first_unstored: usize,
}

impl<'a> Worker<'a> {
    fn new(work: &'a Work, file: &'a RandomAccessFile) -> Self {
        let (sheets, buffer, unstored) = Default::default();
        Self { work, file, sheets, buffer, unstored, first_unstored: 0 }
    }

    fn strip(
        &mut self,
        lead: usize,
        trails: Range<usize>,
        progress: &ProgressBar,
    ) -> io::Result<()> {
        let Work { layout, plans, written, .. } = self.work;
        let _guard = BlockGuard(&written[lead][trails.clone()]);
        let states = layout.order.span(&trails);
        self.first_unstored = states.start;
        let row_bytes = plans[lead].states.len() * layout.cells(lead).bytes();
        grown(&mut self.unstored, states.len() * row_bytes);
        for trail in trails {
            self.load_exits(0, lead, trail)?;
            self.load_exits(1, trail, lead)?;
            converge(
                &mut self.sheets,
                [&plans[lead], &plans[trail]],
                &layout.order.odds,
                layout.cells(lead).tolerance(),
            );
            self.save(lead, trail)?;
            written[lead][trail].get_or_init(|| true);
            let pairs = plans[lead].states.len() * plans[trail].states.len();
            progress.inc(pairs as u64 * if lead == trail { 1 } else { 2 });
        }
        Ok(())
    }

    /// Readies one sheet: `band` against `rival`, with every exit but the extra throws set.
    fn load_exits(&mut self, sheet: usize, band: usize, rival: usize) -> io::Result<()> {
        let Work { layout, plans, captures, .. } = self.work;
        let (plan, order) = (&plans[band], &layout.order);
        self.sheets[sheet].reset(plan, &plans[rival]);
        let rivals = &order.states[order.bands[rival].clone()];
        let after_capture: Vec<Option<u32>> =
            rivals.iter().map(|state| state.after_capture).collect();
        let mut waits = Vec::new();
        for (&exit, row) in plan.exits.iter().zip(plan.exit_row(0)..) {
            let sheet = &mut self.sheets[sheet];
            match exit {
                Step::Wait(to) => waits.push((row, to as usize, order.band_of(to as usize))),
                Step::Capture(to) => captures.load(sheet, row, to as usize, &after_capture),
                Step::Win => sheet.set_row(row, &after_capture, |_| WON),
                Step::Again(_) => {}
            }
        }
        for run in waits.chunk_by(|a, b| a.2 == b.2 && b.1 - a.1 <= LARGEST_GAP) {
            let (_, first, home) = run[0];
            let cells = layout.cells(home.min(rival));
            let row_bytes = rivals.len() * cells.bytes();
            let bytes = if home <= rival {
                if !self.work.written[home][rival].wait() {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                let bytes = grown(&mut self.buffer, (run[run.len() - 1].1 + 1 - first) * row_bytes);
                self.file.read_exact_at(layout.row_start(home, first, rival), bytes)?;
                bytes
            } else {
                &mut self.unstored[(first - self.first_unstored) * row_bytes..]
            };
            for &(row, state, _) in run {
                let bytes = &bytes[(state - first) * row_bytes..][..row_bytes];
                load_row(&mut self.sheets[sheet], row, cells, bytes);
            }
        }
        Ok(())
    }

    fn save(&mut self, lead: usize, trail: usize) -> io::Result<()> {
        let Work { layout, captures, .. } = self.work;
        let (leads, trails) = (&layout.order.bands[lead], &layout.order.bands[trail]);
        captures.keep(&self.sheets[0], leads, trails);
        captures.keep(&self.sheets[1], trails, leads);

        let cells = layout.cells(lead);
        let size = leads.len() * trails.len() * cells.bytes();
        let save_rows = |sheet, columns: usize, bytes: &mut [u8]| {
            for (row, bytes) in bytes[..size].chunks_mut(columns * cells.bytes()).enumerate() {
                save_row(sheet, row, cells, bytes);
            }
        };
        let offset = (trails.start - self.first_unstored) * leads.len() * cells.bytes();
        save_rows(&self.sheets[1], leads.len(), &mut self.unstored[offset..]);
        let block = grown(&mut self.buffer, size);
        save_rows(&self.sheets[0], trails.len(), block);
        self.file.write_all_at(layout.row_start(lead, leads.start, trail), block)
    }
}

/// The first `size` bytes of a buffer that never shrinks.
fn grown(buffer: &mut Vec<u8>, size: usize) -> &mut [u8] {
    if buffer.len() < size {
        *buffer = Vec::new();
        *buffer = vec![0; size];
    }
    &mut buffer[..size]
}
