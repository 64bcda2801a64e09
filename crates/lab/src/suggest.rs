//! `suggest`: a bot's move for each record.

use crate::input;
use anyhow::Result;
use serde::Serialize;
use std::collections::BTreeMap;
use sticks_and_beans::Level;

/// Read a record a line, each with a move due, and answer each with a bot's move
///
/// An answer is {"move": 14, "chances": {"3": 0.55, "14": 0.61}}: the mover's chance to win after
/// each legal move, as the level sees it. A refusal is {"error": "…", "at": N}.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo 'hounds:carter t1 t2 m0 t3 m0 t2' | cargo lab suggest")]
pub struct Args {
    /// easy, fair or master
    #[arg(long, default_value = "master")]
    level: Level,
    /// Decides when the easy level slips
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct Answer {
    r#move: u8,
    chances: BTreeMap<u8, f32>,
}

pub fn run(args: Args) -> Result<()> {
    input::answer_lines(|record| {
        let suggestion = input::open(record, args.seed)?.suggest(args.level)?;
        Ok(Answer { r#move: suggestion.from, chances: suggestion.chances.into_iter().collect() })
    })
}
