//! `train`: the master's weights, from nothing.

pub mod exact;
mod learner;
pub mod self_play;
mod training_plan;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use exact::ExactChances;
use indicatif::ProgressBar;
use learner::{Learner, random_network};
use rand::RngExt;
use self_play::{Player, Sample};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use sticks_and_beans::Spec;
use sticks_and_beans::bot::network::{Network, Trace};
use sticks_and_beans::game::dice;
use sticks_and_beans::game::{Game, Visitor};
use sticks_and_beans::games;
use training_plan::{TRAINING_PLANS, TrainingPlan};

/// Samples are drawn at random from this many of the latest.
const MEMORY: usize = 1 << 18;
const BATCH: usize = 256;
const PEAK_RATE: f32 = 0.002;
/// How far into training a plan that rounds early does so.
const ROUNDING_POINT: f32 = 0.95;

/// Train one file of the master's weights. One seed gives the same file on any machine
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo lab train hounds-race")]
pub struct Args {
    /// The file to train
    #[arg(value_parser = PossibleValuesParser::new(TRAINING_PLANS.map(|plan| plan.name)))]
    name: String,
    /// How many positions to play through [default: as many as for the published weights]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    positions: Option<u64>,
    /// Learn exact chances where neither side has more pieces left than this, and the rest from
    /// self-play [default: 5 for hounds, which needs 35 GB of disk, 3 for its variants, and 2 for
    /// patolli-quick, -gentle and -classic]
    #[arg(long, value_name = "PIECES", value_parser = clap::value_parser!(u8).range(1..=5))]
    solved: Option<u8>,
    /// Keep the tables in this folder, or use those that are there [default: temporary files]
    #[arg(long, value_name = "FOLDER")]
    tables: Option<PathBuf>,
    /// Decides the first weights, the dice and the order of the samples
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where to write the file [default: src/games/GAME/weights/NAME.bin]
    #[arg(long)]
    out: Option<PathBuf>,
}

struct Training<'a> {
    plan: &'a TrainingPlan,
    exact: ExactChances,
    positions: u64,
    seed: u64,
}

struct Trained {
    bytes: Vec<u8>,
    /// The mean distance of the file's chances from the latest targets.
    error: f32,
}

/// A short warm-up, then a straight line down to zero.
fn learning_rate(progress: f32) -> f32 {
    PEAK_RATE * (0.02 + progress * 100.0).min(1.0 - progress).max(0.0)
}

fn mean_error<G: Game>(network: &Network, samples: &[Sample<G>]) -> f32 {
    let mut trace = Trace::default();
    let error = |(game, target): &Sample<G>| network.chances(game, &mut trace)[0] - target[0];
    samples.iter().map(error).map(f32::abs).sum::<f32>() / samples.len() as f32
}

impl Visitor for Training<'_> {
    type Output = Result<Trained>;

    fn visit<G: Game>(self, start: G) -> Result<Trained> {
        let file = G::WEIGHTS.iter().find(|file| file.name == self.plan.name);
        let file = file.context("the game lists no such weights")?;
        let mut rng = dice::stream(self.seed, 0, 0);
        let rows = Network::size(&start, file.layout);
        let mut learner = Learner::new(random_network(rows, file.layout, &mut rng));
        let mut memory: Vec<Sample<G>> = Vec::with_capacity(MEMORY);
        let mut played = 0;
        let bar = ProgressBar::new(self.positions);
        while played < self.positions {
            let mut samples = Vec::new();
            let mut player =
                Player { network: &learner.network, exact: &self.exact, trace: Trace::default() };
            for start in self.plan.cycle::<G>(file, &mut rng)? {
                player.play(start, &mut rng, &mut samples)?;
            }
            let progress = played as f32 / self.positions as f32;
            let rate = learning_rate(progress);
            if self.plan.rounds_early && progress > ROUNDING_POINT {
                learner.fix_inner_layers();
            }
            for &sample in &samples {
                match memory.get_mut(played as usize % MEMORY) {
                    Some(oldest) => *oldest = sample,
                    None => memory.push(sample),
                }
                played += 1;
            }
            for _ in 0..(samples.len() * self.plan.passes).div_ceil(BATCH) {
                // Fetched together, the samples' cache misses overlap.
                let batch: [Sample<G>; BATCH] = std::array::from_fn(|_| {
                    memory[rng.random_range(0..memory.len() as u32) as usize]
                });
                for (game, target) in &batch {
                    learner.add_gradient(game, target, self.plan.outlier_weight);
                }
                learner.step(rate);
            }
            bar.set_position(played);
        }
        bar.finish_and_clear();
        let bytes = learner.network.write(file);
        let rounded = Network::read(file, &bytes, rows);
        let error = mean_error(&rounded.context("the weights do not read back")?, &memory);
        Ok(Trained { bytes, error })
    }
}

pub fn run(args: Args) -> Result<()> {
    let plan = TRAINING_PLANS.iter().find(|plan| plan.name == args.name).context("no such file")?;
    let positions = args.positions.unwrap_or(u64::from(plan.millions) * 1_000_000);
    let spec = Spec::parse(plan.main_specs[0].0)?;
    let published = format!("src/games/{}/weights/{}.bin", spec.game().name, plan.name);
    let path = args.out.unwrap_or_else(|| published.into());
    let failed = || format!("could not write {}", path.display());
    // Find out before the work, and leave the old weights until it is done.
    fs::File::options().create(true).append(true).open(&path).with_context(failed)?;

    let exact = ExactChances::new(&plan.solved_specs(args.solved)?, args.tables.as_deref())?;
    let training = Training { plan, exact, positions, seed: args.seed };
    let Trained { bytes, error } = games::start(&spec, training)?;
    fs::write(&path, &bytes).with_context(failed)?;
    let (path, size, points) = (path.display(), bytes.len(), 100.0 * error);
    Ok(writeln!(io::stdout(), "{path}: {size} bytes, {points:.3} points from its last targets")?)
}
