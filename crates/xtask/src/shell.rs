//! Running other programs from the project's root.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn root() -> PathBuf {
    // Cargo's value at run time comes first: checkouts may share one target folder.
    let here = std::env::var("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&here).ancestors().nth(2).expect("xtask lies two folders down").to_owned()
}

pub fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A command from words without spaces in them. The project's npm tools are found first.
pub fn command(line: &str) -> Result<Command> {
    let mut words = line.split_whitespace();
    let name = words.next().context("an empty command")?;
    let program = which::which_in(name, Some(root().join("node_modules/.bin")), root())
        .or_else(|_| which::which(name))
        .with_context(|| format!("`{name}` is not installed, or not on PATH"))?;
    let mut command = Command::new(program);
    command.args(words).current_dir(root());
    // What `cargo run` says about xtask would make build scripts that watch it run again.
    for (key, _) in std::env::vars_os() {
        let name = key.to_string_lossy();
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            command.env_remove(key);
        }
    }
    Ok(command)
}

pub fn run(line: &str) -> Result<()> {
    eprintln!("» {line}");
    finish(&mut command(line)?)
}

pub fn finish(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    let status = command.status().with_context(|| format!("could not start {name}"))?;
    ensure!(status.success(), "{name} failed ({status})");
    Ok(())
}

/// What a command prints, or `None` if it is missing or fails.
pub fn output(line: &str) -> Option<String> {
    let output = command(line).ok()?.output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
