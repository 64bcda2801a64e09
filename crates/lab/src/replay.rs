//! `replay`: from records to states.

use crate::input;
use anyhow::Result;
use std::io::{self, Write};
use std::path::PathBuf;
use sticks_and_beans::view::State;
use sticks_and_beans::{Error, Session};

/// Print the state after a record, as one line of JSON
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
#[command(after_help = "Example:\n  echo 'hounds t1 t2 m1' | cargo lab replay -")]
pub struct Args {
    /// A file with one record, or - for standard input. A refused record exits with status 1
    file: Option<PathBuf>,
    /// Read a record a line from standard input, and answer each with its state or with
    /// {"error": "…", "at": N}, where N is the index of the refused word (0 is the spec)
    #[arg(long)]
    lines: bool,
}

fn state(record: &str) -> Result<State, Error> {
    // A replay throws no dice, so any seed will do.
    Ok(Session::open(record, Some(0))?.state())
}

pub fn run(args: Args) -> Result<()> {
    let Some(file) = args.file else { return input::answer_lines(state) };
    let state = state(&input::read_file(&file)?)?;
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&state)?)?)
}
