//! `replay`: from records and links to states.

use crate::input;
use anyhow::Result;
use std::io::{self, Write};
use std::path::PathBuf;
use sticks_and_beans::notation::link;
use sticks_and_beans::view::State;

/// Print the state after a record or a link, as one line of JSON
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
#[command(after_help = "Example:\n  echo 'hounds t1 t2 m1' | cargo lab replay -")]
pub struct Args {
    /// A link, a file with one record or link, or - for standard input. A refusal exits with status 1
    #[arg(value_name = "FILE_OR_LINK")]
    source: Option<PathBuf>,
    /// Read a record or a link a line from standard input, and answer each with its state or with
    /// {"error": "…", "at": N}, where N is the index of the refused word (0 is the spec)
    #[arg(long)]
    lines: bool,
}

fn state(text: &str) -> Result<State> {
    // A replay throws no dice, so any seed will do.
    Ok(input::open(text, 0)?.state())
}

pub fn run(args: Args) -> Result<()> {
    let Some(source) = args.source else { return input::answer_lines(state) };
    let typed = source.to_string_lossy();
    let is_link = !source.exists() && link::find(&typed) != Ok(None);
    let text = if is_link { typed.into_owned() } else { input::read_file(&source)? };
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&state(&text)?)?)?)
}
