//! Value iteration on one pair of bands: the solver's inner loop.

use super::cells::Cells;
use super::plan::{Formula, Plan, TILE};
use multiversion::multiversion;
use wide::f32x4;

/// One tile's width of a row.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f32; TILE]);

/// One side's rows in a block, as its [`Plan`] numbers them. They are cut into panels one tile
/// wide, so that what a tile reads lies close together.
#[derive(Default)]
pub struct Sheet {
    lanes: Vec<Lanes>,
    rows: usize,
    panels: usize,
}

impl Sheet {
    pub fn bytes(plan: &Plan, rival: &Plan) -> usize {
        plan.rows() * rival.height * size_of::<f32>()
    }

    /// Starts a new block from even chances. The exits are left for the caller to set.
    pub fn reset(&mut self, plan: &Plan, rival: &Plan) {
        (self.rows, self.panels) = (plan.rows(), rival.height / TILE);
        let even = Lanes([0.0; TILE]);
        self.lanes.resize(self.lanes.len().max(self.rows * self.panels), even);
        for panel in 0..self.panels {
            self.panel(panel)[..plan.exit_row(0)].fill(even);
        }
    }

    #[inline(always)]
    fn panel(&mut self, panel: usize) -> &mut [Lanes] {
        &mut self.lanes[panel * self.rows..][..self.rows]
    }

    /// Sets a row from one value for each rival state.
    #[inline(always)]
    pub fn set_row<T>(&mut self, row: usize, rivals: &[T], advantage: impl Fn(&T) -> f32) {
        self.panel(self.panels - 1)[row].0.fill(0.0);
        for (panel, rivals) in rivals.chunks(TILE).enumerate() {
            for (lane, rival) in self.panel(panel)[row].0.iter_mut().zip(rivals) {
                *lane = advantage(rival);
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
pub fn load_row(sheet: &mut Sheet, row: usize, cells: Cells, bytes: &[u8]) {
    // The lanes past the last rival must not carry anything over from another block.
    sheet.panel(sheet.panels - 1)[row].0.fill(0.0);
    for (panel, bytes) in bytes.chunks(TILE * cells.bytes()).enumerate() {
        cells.read(bytes, &mut sheet.panel(panel)[row].0);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
pub fn save_row(sheet: &Sheet, row: usize, cells: Cells, bytes: &mut [u8]) {
    for (panel, bytes) in bytes.chunks_mut(TILE * cells.bytes()).enumerate() {
        cells.write(&sheet.lanes[panel * sheet.rows + row].0, bytes);
    }
}

/// Sweeps both sides' sheets, whose exits are set, until no value moves by more than `tolerance`.
pub fn converge(
    [a, b]: &mut [Sheet; 2],
    [plan_a, plan_b]: [&Plan; 2],
    odds: &[f32],
    tolerance: f32,
) {
    throw_again(a, plan_a, odds);
    throw_again(b, plan_b, odds);
    for sweep in 0_u16.. {
        let mut moved = 0.0;
        for tile_b in 0..a.panels {
            for tile_a in 0..b.panels {
                let (panel_a, panel_b) = (a.panel(tile_b), b.panel(tile_a));
                let moved_a = update(panel_a, plan_a, tile_a, odds, &mut panel_b[tile_b * TILE..]);
                let moved_b = update(panel_b, plan_b, tile_b, odds, &mut panel_a[tile_a * TILE..]);
                moved = larger(moved, larger(moved_a, moved_b));
            }
        }
        // Rounding could keep a last bit swinging for ever, so the tolerance slowly widens.
        if moved <= tolerance * f32::from(1 + sweep / 128) {
            return;
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn throw_again(sheet: &mut Sheet, plan: &Plan, odds: &[f32]) {
    for panel in 0..sheet.panels {
        let panel = sheet.panel(panel);
        for (formula, row) in plan.extra_throws.iter().zip(plan.rows() - plan.extra_throws.len()..)
        {
            panel[row].0 = expect(panel, formula, odds);
        }
    }
}

/// Works out one tile of a side's advantages before its throw, and hands them to the rival.
/// Returns the largest change.
#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn update(panel: &mut [Lanes], plan: &Plan, tile: usize, odds: &[f32], rival: &mut [Lanes]) -> f32 {
    let first = plan.height + tile * TILE;
    let mut moved = [0.0; TILE];
    for (formula, row) in plan.formulas[tile * TILE..].iter().zip(first..first + TILE) {
        let advantages = expect(panel, formula, odds);
        let before = std::mem::replace(&mut panel[row].0, advantages);
        for lane in 0..TILE {
            moved[lane] = larger(moved[lane], (advantages[lane] - before[lane]).abs());
        }
    }
    transpose_negated(&panel[first..first + TILE], &mut rival[..TILE]);
    moved.into_iter().fold(0.0, larger)
}

#[inline(always)]
fn expect(panel: &[Lanes], formula: &Formula, odds: &[f32]) -> [f32; TILE] {
    let mut sum = [0.0; TILE];
    let mut next = 0;
    for (&choices, odds) in formula.choices.iter().zip(odds) {
        let mut best = panel[usize::from(formula.rows[next])].0;
        for &row in &formula.rows[next + 1..next + usize::from(choices)] {
            let other = &panel[usize::from(row)].0;
            for lane in 0..TILE {
                best[lane] = larger(best[lane], other[lane]);
            }
        }
        next += usize::from(choices);
        for lane in 0..TILE {
            sum[lane] += odds * best[lane];
        }
    }
    sum
}

/// One instruction, as `f32::max` is not.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The same tile as the rival sees it: transposed, and each advantage negated.
#[inline(always)]
fn transpose_negated(tile: &[Lanes], turned: &mut [Lanes]) {
    for (column, turned) in turned.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        for (row, tile) in tile.as_chunks::<4>().0.iter().enumerate() {
            let quad = |k: usize| -f32x4::from_array(tile[k].0.as_chunks().0[column]);
            let square = f32x4::transpose([quad(0), quad(1), quad(2), quad(3)]);
            for (lanes, quad) in turned.iter_mut().zip(square) {
                lanes.0.as_chunks_mut().0[row] = quad.to_array();
            }
        }
    }
}
