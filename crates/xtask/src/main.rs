//! `cargo xtask`: every command does its own set-up first.

mod build;
mod check;
mod programs;
mod serve;
mod setup;
mod shell;

use anyhow::{Result, bail};
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play         build the site, serve it with live rooms (on PORT, if set) and print its address;
               further arguments go to the server, as in `play --host 0.0.0.0`
  install      install sticks-and-beans-server, one binary with the site inside;
               further arguments go to `cargo install`, as in `install --root /opt/games`
  test         run the linters, the type checker and the everyday tests
  test --all   the same, and the slow checks
  test --system
               only the checks that need programs from the system, which it installs;
               with --all, every check on one build
  build        write the static site to dist/ and the npm package's code to lib/
  wasm         build only the core, for `npx vite` and editors";

fn run(args: &[&str]) -> Result<()> {
    match args {
        ["play", server_args @ ..] => serve::play(server_args),
        ["install", cargo_args @ ..] => serve::install(cargo_args),
        ["build"] => build::all(),
        ["wasm"] => build::wasm(),
        [] | ["help" | "--help" | "-h"] | [_, "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["test", flags @ ..] => check::test(check::Suites::from_flags(flags)?),
        _ => bail!("no such command: {}\n\n{USAGE}", args.join(" ")),
    }
}

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match run(&args.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
