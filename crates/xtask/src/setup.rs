//! Installs what a fresh machine lacks, or says exactly what is missing.

use crate::shell::{output, root, run};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: (u32, u32) = (20, 19);

pub fn wasm_target() -> Result<()> {
    let libraries = output(&format!("rustc --print target-libdir --target {WASM_TARGET}"));
    if libraries.is_some_and(|path| Path::new(&path).is_dir()) {
        return Ok(());
    }
    run(&format!("rustup target add {WASM_TARGET}"))
        .with_context(|| format!("Rust's {WASM_TARGET} target is missing; please install it"))
}

pub fn linters() -> Result<()> {
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(&format!("cargo {tool} --version")).is_none() {
            run(&format!("rustup component add {component}"))
                .with_context(|| format!("{component} is missing; please install it"))?;
        }
    }
    Ok(())
}

pub fn npm_packages() -> Result<()> {
    let (major, minor) = OLDEST_NODE;
    let needed = format!("Node.js {major}.{minor} or later is needed (see nodejs.org)");
    let version = output("node --version").context(needed.clone())?;
    let mut numbers = version.trim_start_matches('v').split('.').map(|n| n.parse().unwrap_or(0));
    let found = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
    ensure!(found >= OLDEST_NODE, "{needed}; this is {version}");

    let lock = fs::read(root().join("package-lock.json"))?;
    let installed = root().join("node_modules/.installed-lock.json");
    // An install from a git address runs `prepare` when npm has just fetched them all.
    let under_npm = std::env::var("npm_lifecycle_event").is_ok_and(|event| event == "prepare");
    let npm_did_it = under_npm && root().join("node_modules/vite").is_dir();
    if npm_did_it || fs::read(&installed).is_ok_and(|old| old == lock) {
        return Ok(());
    }
    run("npm ci --ignore-scripts --include=dev --no-audit --no-fund")?;
    Ok(fs::write(installed, lock)?)
}
