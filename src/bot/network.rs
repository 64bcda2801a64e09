//! The master's evaluation: one small network that every seat passes through.
//!
//! A seat's features become a summary; each summary meets the mean of the rivals' to give a
//! strength. Only `+`, `×` and `÷` are used, in a fixed order, so every machine gets the same bits.

use crate::game::features::{Features, Signals};
use crate::game::{Chances, Game, PerSeat, Places};

/// Every layer is a whole number of rows wide, so one tight loop does all the work.
pub const ROW: usize = 32;
pub type Row = [f32; ROW];

/// Where a layer's rows start, and how many each of its inputs has.
#[derive(Clone, Copy)]
pub struct Layer {
    pub start: usize,
    pub width: usize,
}

impl Layer {
    /// The layer after this one, whose inputs are `rows` of units and a bias.
    const fn followed(self, rows: usize, width: usize) -> Self {
        Self { start: self.start + (rows * ROW + 1) * self.width, width }
    }

    #[inline]
    pub fn row(self, input: u32, part: usize) -> usize {
        self.start + input as usize * self.width + part
    }
}

/// The one row that turns a seat's combined units into its strength.
pub const STRENGTH: usize = 0;
/// From a summary to what it means for the seat itself, and for its rivals.
pub const MEETING: Layer = Layer { start: 1, width: 2 };
pub const SUMMARY: Layer = MEETING.followed(1, 1);
/// From the features. It comes last because their number depends on the game.
pub const PATTERNS: Layer = SUMMARY.followed(PATTERN_ROWS, PATTERN_ROWS);
pub const PATTERN_ROWS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub rows: Vec<Row>,
    /// Which of its game's sets of inputs it reads.
    pub layout: u8,
}

/// What one seat's units held, kept for training.
#[derive(Clone, Default)]
pub struct Activity {
    pub features: Features,
    pub patterns: Signals,
    pub summary: Signals,
    pub combined: Row,
    for_rivals: Row,
}

/// Working memory, reused from one position to the next.
#[derive(Clone, Default)]
pub struct Trace {
    pub seats: PerSeat<Activity>,
}

/// The set of seats that can still win.
pub fn contenders<G: Game>(game: &G) -> Places {
    let seats = (0..game.seats() as u8).filter(|&seat| game.contends(seat));
    Places(seats.fold(0, |all, seat| all | 1 << seat))
}

impl Network {
    /// How many rows a network has that reads this layout.
    pub fn size<G: Game>(start: &G, layout: u8) -> usize {
        // Only a contender can be described, and at the start every seat is one.
        let mut features = Features::default();
        start.describe(0, layout, &mut features);
        PATTERNS.row(features.inputs() as u32, 0)
    }

    /// Every seat's chance, while a throw is due.
    pub fn chances<G: Game>(&self, game: &G, trace: &mut Trace) -> Chances {
        softmax(contenders(game), self.strengths(game, trace))
    }

    /// Every contender's strength, in log-odds.
    pub(super) fn strengths<G: Game>(&self, game: &G, trace: &mut Trace) -> Chances {
        let seats = contenders(game);
        for seat in seats {
            let features = &mut trace.seats[seat].features;
            features.clear();
            game.describe(seat, self.layout, features);
        }
        self.forward(seats, trace)
    }

    #[inline(never)]
    fn forward(&self, seats: Places, trace: &mut Trace) -> Chances {
        for seat in seats {
            let own = &mut trace.seats[seat];
            self.activate(PATTERNS, &own.features.signals, &mut own.patterns);
            self.activate(SUMMARY, &own.patterns, &mut own.summary);
            self.weigh(MEETING, 0, &own.summary, &mut own.combined);
            self.weigh(MEETING, 1, &own.summary, &mut own.for_rivals);
        }
        let share = 1.0 / (seats.len() - 1) as f32;
        let mut strengths = Chances::default();
        for seat in seats {
            let mut combined = trace.seats[seat].combined;
            for rival in seats.filter(|&rival| rival != seat) {
                add_scaled(&mut combined, &trace.seats[rival].for_rivals, share);
            }
            for (unit, weight) in combined.iter_mut().zip(self.rows[STRENGTH].as_slice()) {
                *unit = if *unit > 0.0 { *unit } else { 0.0 };
                strengths[seat] += *unit * weight;
            }
            trace.seats[seat].combined = combined;
        }
        strengths
    }

    /// Passes on the units that come out positive, and then the next layer's bias.
    #[inline(never)]
    fn activate(&self, layer: Layer, inputs: &Signals, outputs: &mut Signals) {
        outputs.clear();
        let mut units = [0.0; ROW];
        for part in 0..layer.width {
            self.weigh(layer, part, inputs, &mut units);
            for (index, &unit) in units.iter().enumerate() {
                outputs.push(part * ROW + index, unit);
            }
        }
        outputs.push(layer.width * ROW, 1.0);
    }

    #[inline(never)]
    fn weigh(&self, layer: Layer, part: usize, inputs: &Signals, units: &mut Row) {
        let mut sums = [0.0; ROW];
        for &(input, value) in inputs.as_slice() {
            add_scaled(&mut sums, &self.rows[layer.row(input, part)], value);
        }
        *units = sums;
    }
}

#[inline(always)]
pub fn add_scaled(sums: &mut Row, row: &Row, factor: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * factor;
    }
}

/// Turns the strengths of `seats`, in log-odds, into chances.
#[inline(never)]
pub(super) fn softmax(seats: Places, strengths: Chances) -> Chances {
    let top = seats.map(|seat| strengths[seat]).fold(f32::MIN, larger);
    let mut chances = Chances::default();
    let mut total = 0.0;
    for seat in seats {
        // The limit keeps every estimate short of a game that is really won.
        chances[seat] = exp(larger(strengths[seat] - top, -14.0));
        total += chances[seat];
    }
    chances.map(|chance| chance / total)
}

/// `f32::max` would link a library call into the wasm.
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The system's `exp` differs between machines in its last bits.
fn exp(x: f32) -> f32 {
    let y = x / 64.0;
    (0..6).fold(1.0 + y * (1.0 + y * (0.5 + y / 6.0)), |power, _| power * power)
}
