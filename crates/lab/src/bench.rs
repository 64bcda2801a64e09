//! `bench`: the speed of random play, search and the solver. tests/benchmarks/wasm.ts plays the
//! same games in wasm.

use crate::solver::{HoundsTable, Table};
use anyhow::Result;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use sticks_and_beans::play::playout::Playouts;
use sticks_and_beans::{Level, Phase, Session, Spec, games};

const SPECS: [&str; 6] = [
    "hounds",
    "hounds:carter",
    "patolli",
    "patolli:quick",
    "patolli:gentle",
    "patolli:gentle,players=4",
];
const RANDOM_GAMES: u32 = 10_000;
const SEARCHED_GAMES: u64 = 4;

/// Measure the speed of random play and of the master's search on one core, and of the solver
///
/// Each piece of work is seeded and done several times, and its fastest time counts.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo lab bench --pegs 4")]
pub struct Args {
    /// How many times to do each piece of work
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Solve hounds with this many pegs
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=5))]
    pegs: u8,
}

fn fastest<T>(rounds: u32, mut work: impl FnMut() -> Result<T>) -> Result<(T, Duration)> {
    let mut timed = || {
        let began = Instant::now();
        work().map(|result| (result, began.elapsed()))
    };
    (1..rounds).try_fold(timed()?, |best, _| timed().map(|run| (run.0, run.1.min(best.1))))
}

/// The time of each unforced move, in games that the master plays against itself.
fn move_times(spec: &str, rounds: u32) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    for seed in 1..=SEARCHED_GAMES {
        let mut session = Session::open(spec, Some(seed))?;
        while session.phase().turn().is_some() {
            match session.phase() {
                Phase::Move { moves, .. } if moves.len() > 1 => {
                    let (best, time) = fastest(rounds, || Ok(session.suggest(Level::Master)?))?;
                    times.push(time);
                    session.act(best.action())?
                }
                Phase::Move { .. } => session.act(session.suggest(Level::Easy)?.action())?,
                _ => session.throw()?,
            };
        }
    }
    Ok(times)
}

pub fn run(args: Args) -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "spec                      M throws/s  master's move, ms: mean  slowest")?;
    for name in SPECS {
        let spec = Spec::parse(name)?;
        let (throws, time) =
            fastest(args.rounds, || Ok(games::start(&spec, Playouts(RANDOM_GAMES))))?;
        let speed = f64::from(throws) / time.as_secs_f64() / 1e6;
        let times = move_times(name, args.rounds)?;
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        let slowest = times.into_iter().max().unwrap_or_default();
        let [mean, slowest] = [mean, slowest].map(|time| 1e3 * time.as_secs_f64());
        writeln!(out, "{name:<26}{speed:>10.1}{mean:>25.1}{slowest:>9.1}")?;
    }
    let spec = Spec::parse(&format!("hounds:pegs={}", args.pegs))?;
    let (positions, time) =
        fastest(args.rounds, || Ok(HoundsTable::solve(&spec, None)?.positions()))?;
    let speed = positions as f64 / time.as_secs_f64() / 1e6;
    Ok(writeln!(out, "solving {spec}: {time:.2?}, {speed:.0} million positions a second")?)
}
