//! `cargo lab`: the games from the command line, a module to each command.

mod bench;
mod calibrate;
mod duel;
mod grade;
mod input;
mod player;
mod replay;
mod simulate;
mod solve;
mod solver;
mod suggest;
mod train;
mod weights;

use anyhow::Result;
use clap::Parser;
use std::io;
use std::process::ExitCode;

/// Replays, simulates, solves and measures Hounds and Jackals and Patolli.
///
/// A SPEC names a game and its options, such as `hounds:pegs=3` or `patolli:gentle,players=4`.
/// A record is a spec followed by throws and moves, such as `hounds t1 t2 m1`.
#[derive(Parser)]
#[command(name = "lab", bin_name = "cargo lab", version)]
enum Command {
    Replay(replay::Args),
    Simulate(simulate::Args),
    Suggest(suggest::Args),
    Duel(duel::Args),
    Train(train::Args),
    Solve(solve::Args),
    Grade(grade::Args),
    Calibrate(calibrate::Args),
    Bench(bench::Args),
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Replay(args) => replay::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Suggest(args) => suggest::run(args),
        Command::Duel(args) => duel::run(args),
        Command::Train(args) => train::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Calibrate(args) => calibrate::run(args),
        Command::Bench(args) => bench::run(args),
    }
}

/// A reader such as `head` has seen all it wants, which is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
