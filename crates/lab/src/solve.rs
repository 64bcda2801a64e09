//! `solve`: perfect play between two players.

use crate::input;
use crate::solver::{self, Solution, Table};
use anyhow::Result;
use indicatif::{DecimalBytes, HumanCount};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use sticks_and_beans::game::Game;
use sticks_and_beans::{Spec, Throw};

/// Solve a two-player game exactly, and print the chance of the side that throws first
///
/// A game that does not fit this machine is refused at once, with what it would need.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cargo lab solve hounds:pegs=3\n  cargo lab solve patolli:quick"
)]
pub struct Args {
    /// Any hounds spec, or a patolli spec for two players that fits in memory
    #[arg(value_parser = input::spec)]
    spec: Spec,
    /// Keep the table in this folder, or use the one that is there [default: keep nothing]
    #[arg(long, value_name = "FOLDER")]
    tables: Option<PathBuf>,
}

fn report(spec: &Spec, table: &impl Table, time: Duration) -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{spec}: the side to throw wins {:.6}", table.chance(&table.start(), 0)?)?;
    for outcome in table.start().dice().outcomes {
        let mut game = table.start();
        game.throw(Throw::Score(outcome.score), &mut ());
        writeln!(out, "  after throwing {}: {:.4}", outcome.score, table.chance(&game, 0)?)?;
    }
    let (positions, bytes) = (HumanCount(table.positions()), DecimalBytes(table.bytes()));
    Ok(writeln!(out, "{positions} positions, {bytes}, {time:.1?}")?)
}

pub fn run(args: Args) -> Result<()> {
    let began = Instant::now();
    match solver::solve(&args.spec, args.tables.as_deref())? {
        Solution::Heats(table) => report(&args.spec, &*table, began.elapsed()),
        Solution::Hounds(table) => report(&args.spec, &*table, began.elapsed()),
        Solution::Patolli(table) => report(&args.spec, &*table, began.elapsed()),
    }
}
