//! One pair's rows, worked out from the rest of the table: the solver's inner loop.

use super::payments::Turn;
use super::purses::WON;
use super::space::Space;
use multiversion::multiversion;
use sticks_and_beans::game::Game;
use sticks_and_beans::games::patolli::{MAX_PIECES, Patolli};
use sticks_and_beans::{Phase, Throw};

/// The table, less the part that is being written.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub before: &'a [f32],
    pub after: &'a [f32],
    /// Where `after` begins in the table.
    pub gap_end: usize,
}

impl<'a> Known<'a> {
    #[inline]
    fn row(self, start: usize, width: usize) -> &'a [f32] {
        match start.checked_sub(self.gap_end) {
            Some(start) => &self.after[start..start + width],
            None => &self.before[start..start + width],
        }
    }
}

/// One thread's working memory. Its vectors hold the mover's advantage for each of the mover's purses.
pub struct Worker<'a> {
    reader: Reader<'a>,
    /// Room for the moves whose advantages are not simply a row of the table.
    spare: Vec<f32>,
    /// For each side as the thrower, the sum over the scores that let it move.
    sums: [Vec<f32>; 2],
    rows: Vec<f32>,
}

impl<'a> Worker<'a> {
    pub fn new(space: &'a Space, known: Known<'a>) -> Self {
        let sum = vec![0.0; space.purses.count()];
        let spare = sum.repeat(MAX_PIECES);
        let mut rows = vec![0.0; 2 * space.purses.width()];
        rows.chunks_mut(space.purses.width()).for_each(|row| space.purses.set_endings(row));
        Self { reader: Reader { space, known }, sums: [sum.clone(), sum], spare, rows }
    }

    /// Writes the pair's two rows, and returns the largest change in them.
    pub fn update(&mut self, pair: [u32; 2], rows: &mut [f32]) -> f32 {
        let space = self.reader.space;
        let [a, b] = pair.map(|side| &space.sides.all[side as usize]);
        let pass_a = self.sum_moves(0, &space.trial(a, b));
        let pass_b = self.sum_moves(1, &space.trial(b, a));
        // A pass leads to the pair's other row. A fine leads to a purse that is already done, and a
        // free pass to the same one, so that the two values are solved together.
        let (row_a, row_b) = self.rows.split_at_mut(space.purses.width());
        let [sum_a, sum_b] = &self.sums;
        let repeats = 1.0 / (1.0 - pass_a.free * pass_b.free);
        for (own, &swapped) in space.payments.swapped.iter().enumerate() {
            let swapped = usize::from(swapped);
            let a = sum_a[own] + pass_a.fined * row_b[usize::from(pass_a.fine[own])];
            let b = sum_b[swapped] + pass_b.fined * row_a[usize::from(pass_b.fine[swapped])];
            row_a[swapped] = (pass_a.free * b - a) * repeats;
            row_b[own] = (pass_b.free * a - b) * repeats;
        }
        replace(rows, &self.rows)
    }

    /// Sums the best move for each score, weighted by its odds. Returns the scores that are left.
    fn sum_moves(&mut self, side: usize, game: &Patolli) -> Passes<'a> {
        let payments = &self.reader.space.payments;
        let (sum, dice) = (&mut self.sums[side], game.dice());
        sum.fill(0.0);
        // At odds of zero, any map will do.
        let mut passes = Passes { free: 0.0, fined: 0.0, fine: &payments.swapped };
        for outcome in dice.outcomes {
            let odds = f32::from(outcome.weight) / f32::from(dice.falls());
            let thrown = thrown(game, outcome.score);
            if let Phase::Move { .. } = thrown.phase {
                self.reader.add_best(sum, odds, game, outcome.score, &thrown, &mut self.spare);
            } else if thrown.bank == game.bank {
                passes.free += odds;
            } else {
                passes.fined += odds;
                passes.fine =
                    payments.map(game, Turn { score: outcome.score, from: None }, &thrown, 1);
            }
        }
        passes
    }
}

/// The odds that a throw allows no move, for free and for a fine, and what the fine does to the stakes.
struct Passes<'a> {
    free: f32,
    fined: f32,
    fine: &'a [u16],
}

struct Reader<'a> {
    space: &'a Space,
    known: Known<'a>,
}

impl<'a> Reader<'a> {
    /// Adds the best that seat 0 can do once `score` has made `game` into `thrown`, times `odds`.
    fn add_best(
        &self,
        sum: &mut [f32],
        odds: f32,
        game: &Patolli,
        score: u8,
        thrown: &Patolli,
        spare: &mut [f32],
    ) {
        let Phase::Move { moves, .. } = thrown.phase else {
            let pass = self.advantages(game, Turn { score, from: None }, thrown, spare);
            return add_largest(sum, odds, &[pass]);
        };
        let mut choices: [&[f32]; MAX_PIECES] = Default::default();
        for ((from, choice), spare) in
            moves.zip(&mut choices).zip(spare.chunks_exact_mut(sum.len()))
        {
            let mut after = *thrown;
            after.play(from, &mut ());
            *choice = self.advantages(game, Turn { score, from: Some(from) }, &after, spare);
        }
        add_largest(sum, odds, &choices[..moves.len()]);
    }

    /// Seat 0's advantages after `turn`: a row of the table if it pays nothing, or else in `spare`.
    #[inline(always)]
    fn advantages<'b>(
        &self,
        before: &Patolli,
        turn: Turn,
        after: &Patolli,
        spare: &'b mut [f32],
    ) -> &'b [f32]
    where
        'a: 'b,
    {
        let Phase::Throw { seat: thrower } = after.phase else {
            // The rich can't be ruined, so a turn that ends their game wins with any purse.
            spare.fill(WON);
            return spare;
        };
        let space = self.space;
        let row = self.known.row(space.row_start(after, thrower), space.purses.width());
        let paid = |game: &Patolli| (game.bank, game.player(0).stakes, game.player(1).hand);
        if paid(after) == paid(before) && thrower == 1 {
            return row;
        }
        let places = space.payments.map(before, turn, after, thrower);
        match after.prize {
            Some((_, score)) => gather(spare, &self.with_prize(row, after, score), places, 1.0),
            None => gather(spare, row, places, if thrower == 1 { 1.0 } else { -1.0 }),
        }
        spare
    }

    /// `row`, and then the same while seat 0 holds a prize. The table has no such rows, as they
    /// differ from the plain ones in one score only: the one that takes the prize back.
    fn with_prize(&self, row: &[f32], after: &Patolli, score: u8) -> Vec<f32> {
        let space = self.space;
        let game = space.trial(after.player(1), after.player(0));
        let mut rivals = vec![0.0; space.purses.count()];
        let mut spare = rivals.repeat(MAX_PIECES);
        self.add_best(&mut rivals, 1.0, &game, score, &thrown(&game, score), &mut spare);
        let dice = game.dice();
        let outcome = dice.outcomes.iter().find(|outcome| outcome.score == score);
        let odds = f32::from(outcome.expect("it was thrown").weight) / f32::from(dice.falls());

        let mut rows = row.repeat(2);
        let places = space.payments.swapped.iter().zip(&space.payments.prize_returned);
        for (kept, (&place, &returned)) in rivals.iter().zip(places) {
            rows[row.len() + usize::from(place)] -= odds * (rivals[usize::from(returned)] - kept);
        }
        rows
    }
}

#[inline]
fn thrown(game: &Patolli, score: u8) -> Patolli {
    let mut thrown = *game;
    thrown.throw(Throw::Score(score), &mut ());
    thrown
}

fn gather(values: &mut [f32], row: &[f32], places: &[u16], sign: f32) {
    let value = |place: u16| sign * row[usize::from(place)];
    // Four at a time take one store, which is what limits this loop.
    let (fours, rest) = places.as_chunks::<4>();
    let (whole, tail) = values.split_at_mut(4 * fours.len());
    for (four, &[a, b, c, d]) in whole.as_chunks_mut().0.iter_mut().zip(fours) {
        *four = [value(a), value(b), value(c), value(d)];
    }
    tail.iter_mut().zip(rest).for_each(|(one, &at)| *one = value(at));
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn add_largest(sums: &mut [f32], odds: f32, choices: &[&[f32]]) {
    match *choices {
        [only] => sums.iter_mut().zip(only).for_each(|(sum, value)| *sum += odds * value),
        [first, second] => {
            for ((sum, &first), &second) in sums.iter_mut().zip(first).zip(second) {
                *sum += odds * larger(first, second);
            }
        }
        _ => {
            for (purse, sum) in sums.iter_mut().enumerate() {
                *sum += odds * choices.iter().map(|choice| choice[purse]).fold(-WON, larger);
            }
        }
    }
}

/// Returns the largest change.
#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn replace(old: &mut [f32], new: &[f32]) -> f32 {
    // Positive floats sort as their bits do, and a maximum of integers vectorises.
    let change =
        |(old, &new): (&mut f32, &f32)| (std::mem::replace(old, new) - new).abs().to_bits();
    f32::from_bits(old.iter_mut().zip(new).map(change).fold(0, u32::max))
}

/// One instruction, as `f32::max` is not.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
