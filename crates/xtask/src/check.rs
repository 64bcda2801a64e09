//! The linters and the tests. Nothing here is ever skipped: what can't run is an error.

use crate::build;
use crate::programs::{self, CHROMIUM, FIREFOX, Program};
use crate::setup;
use crate::shell::{command, finish, root, run};
use anyhow::Result;
use std::process::Command;

pub fn everyday() -> Result<()> {
    setup::linters()?;
    CHROMIUM.find_or_install()?;
    build::all()?;
    run("cargo fmt --all --check")?;
    run("cargo clippy --locked --workspace --all-targets --all-features -- -D warnings")?;
    run("biome ci --error-on-warnings")?;
    run("tsc")?;
    run("tsc --project www/site/service-worker")?;
    run("cargo test --locked --workspace")?;
    run("vitest run")?;
    playwright("everyday", &[CHROMIUM])
}

pub fn all() -> Result<()> {
    // What is missing is better known now than in ten minutes.
    FIREFOX.find_or_install()?;
    let actionlint = programs::actionlint()?;
    everyday()?;
    eprintln!("» actionlint");
    finish(Command::new(actionlint).arg(".github/workflows/pages.yml").current_dir(root()))?;
    playwright("slow", &[CHROMIUM, FIREFOX])
}

fn playwright(project: &str, programs: &[Program]) -> Result<()> {
    let mut tests = command(&format!("playwright test --project {project}"))?;
    for program in programs {
        tests.env(program.setting, program.find_or_install()?);
    }
    finish(&mut tests)
}
