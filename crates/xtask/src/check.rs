//! The linters and the tests. Nothing here is ever skipped: what can't run is an error.

use crate::build;
use crate::setup::{self, CHROMIUM, FIREFOX, Program};
use crate::shell::{command, finish, run};
use anyhow::Result;

pub fn everyday() -> Result<()> {
    setup::linters()?;
    CHROMIUM.find_or_install()?;
    build::all()?;
    run("cargo fmt --all --check")?;
    run("cargo clippy --locked --workspace --all-targets --all-features -- -D warnings")?;
    run("biome ci --error-on-warnings")?;
    run("tsc")?;
    run("cargo test --locked --workspace")?;
    run("vitest run")?;
    playwright("everyday", &[CHROMIUM])
}

pub fn slow() -> Result<()> {
    playwright("slow", &[CHROMIUM, FIREFOX])
}

fn playwright(project: &str, programs: &[Program]) -> Result<()> {
    let mut tests = command(&format!("playwright test --project {project}"))?;
    for program in programs {
        tests.env(program.setting, program.find_or_install()?);
    }
    finish(&mut tests)
}
