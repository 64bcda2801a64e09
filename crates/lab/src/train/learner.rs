//! Gradient descent on the network: cross-entropy, back-propagation and Adam.

use rand::{Rng, RngExt};
use sticks_and_beans::bot::STEPS;
use sticks_and_beans::bot::network::{
    Layer, MEETING, Network, PATTERN_ROWS, PATTERNS, ROW, Row, STRENGTH, SUMMARY, Trace,
    add_scaled, contenders,
};
use sticks_and_beans::game::features::Signals;
use sticks_and_beans::game::{Chances, Game, PerSeat, Seat};

const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.995;
/// Keeps weights that are seldom used from drifting.
const DECAY: f32 = 0.01;
/// A sample counts once more for each time that the network misses its target by this much.
const OUTLIER_STEP: f32 = 0.01;

pub struct Learner {
    pub network: Network,
    trace: Trace,
    gradient: Vec<Row>,
    mean: Vec<Row>,
    square: Vec<Row>,
    /// The two inner layers transposed, so that errors flow back by whole rows too.
    meeting_back: Vec<Row>,
    summary_back: Vec<Row>,
    /// How many rows, from the first, no longer change.
    fixed: usize,
}

pub fn random_network(rows: usize, layout: u8, rng: &mut impl Rng) -> Network {
    let row = |index| {
        let spread = if index < SUMMARY.start { 0.25 } else { 0.15 };
        std::array::from_fn(|_| spread * (2.0 * rng.random::<f32>() - 1.0))
    };
    Network { rows: (0..rows).map(row).collect(), layout }
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let zeros = vec![[0.0; ROW]; network.rows.len()];
        let mut learner = Self {
            network,
            trace: Trace::default(),
            gradient: zeros.clone(),
            mean: zeros.clone(),
            square: zeros,
            meeting_back: vec![[0.0; ROW]; MEETING.width * ROW],
            summary_back: vec![[0.0; ROW]; PATTERN_ROWS * ROW],
            fixed: 0,
        };
        learner.transpose_layers();
        learner
    }

    /// Adds one position's gradient to the batch, up to `outlier_weight` times.
    pub fn add_gradient<G: Game>(&mut self, game: &G, target: &Chances, outlier_weight: f32) {
        let chances = self.network.chances(game, &mut self.trace);
        let seats = contenders(game);
        let mut combined_errors = PerSeat::<Row>::default();
        for seat in seats {
            let miss = chances[seat] - target[seat];
            let error = miss * (1.0 + miss.abs() / OUTLIER_STEP).min(outlier_weight);
            let combined = &self.trace.seats[seat].combined;
            add_scaled(&mut self.gradient[STRENGTH], combined, error);
            let weights = &self.network.rows[STRENGTH];
            combined_errors[seat] =
                std::array::from_fn(|i| if combined[i] > 0.0 { error * weights[i] } else { 0.0 });
        }
        let share = 1.0 / (seats.len() - 1) as f32;
        for seat in seats {
            let mut rivals_error = [0.0; ROW];
            for rival in seats.filter(|&rival| rival != seat) {
                add_scaled(&mut rivals_error, &combined_errors[rival], share);
            }
            self.back_propagate(seat, [combined_errors[seat], rivals_error]);
        }
    }

    fn back_propagate(&mut self, seat: Seat, meeting_errors: [Row; 2]) {
        let own = &self.trace.seats[seat];
        add_layer_gradient(&mut self.gradient, MEETING, &own.summary, &meeting_errors);
        let summary_errors = pass_back::<1>(&self.meeting_back, &meeting_errors, &own.summary);
        add_layer_gradient(&mut self.gradient, SUMMARY, &own.patterns, &summary_errors);
        let pattern_errors =
            pass_back::<PATTERN_ROWS>(&self.summary_back, &summary_errors, &own.patterns);
        add_layer_gradient(&mut self.gradient, PATTERNS, &own.features.signals, &pattern_errors);
    }

    /// Rounds the inner layers as the file will, and leaves them so. The first layer can then make
    /// up for the rounding, which would otherwise shift all positions alike.
    pub fn fix_inner_layers(&mut self) {
        self.fixed = PATTERNS.start;
        for weight in self.network.rows[..self.fixed].as_flattened_mut() {
            *weight = (*weight * STEPS).round() / STEPS;
        }
        self.transpose_layers();
    }

    /// Moves the weights against the batch's gradient.
    pub fn step(&mut self, rate: f32) {
        let [weights, gradients, means, squares] =
            [&mut self.network.rows, &mut self.gradient, &mut self.mean, &mut self.square]
                .map(|rows| rows[self.fixed..].as_flattened_mut());
        let moments = means.iter_mut().zip(squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(moments) {
            // The tiny term keeps the moments of idle weights from going subnormal, which is slow.
            let slope = std::mem::take(gradient) + 1e-15;
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope;
            *square = SCALE_MEMORY * *square + (1.0 - SCALE_MEMORY) * slope * slope;
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
        }
        self.transpose_layers();
    }

    fn transpose_layers(&mut self) {
        transpose(&self.network, MEETING, 1, &mut self.meeting_back);
        transpose(&self.network, SUMMARY, PATTERN_ROWS, &mut self.summary_back);
    }
}

/// Transposes a layer that has `input_rows` rows of inputs, leaving out its bias.
fn transpose(network: &Network, layer: Layer, input_rows: usize, transposed: &mut [Row]) {
    for input in 0..input_rows * ROW {
        for part in 0..layer.width {
            for (unit, &weight) in network.rows[layer.row(input as u32, part)].iter().enumerate() {
                transposed[(part * ROW + unit) * input_rows + input / ROW][input % ROW] = weight;
            }
        }
    }
}

#[inline(never)]
fn add_layer_gradient<const N: usize>(
    gradient: &mut [Row],
    layer: Layer,
    inputs: &Signals,
    errors: &[Row; N],
) {
    for &(input, value) in inputs.as_slice() {
        let rows = &mut gradient[layer.row(input, 0)..][..N];
        rows.iter_mut().zip(errors).for_each(|(row, error)| add_scaled(row, error, value));
    }
}

/// The errors of a layer's inputs. Only those that fired have any.
#[inline(never)]
fn pass_back<const N: usize>(transposed: &[Row], errors: &[Row], fired: &Signals) -> [Row; N] {
    let mut sums = [[0.0; ROW]; N];
    for (rows, &error) in transposed.as_chunks::<N>().0.iter().zip(errors.as_flattened()) {
        sums.iter_mut().zip(rows).for_each(|(sum, row)| add_scaled(sum, row, error));
    }
    let mut kept = [[0.0; ROW]; N];
    for &(input, _) in fired.as_slice() {
        if let Some(&sum) = sums.as_flattened().get(input as usize) {
            kept.as_flattened_mut()[input as usize] = sum;
        }
    }
    kept
}
