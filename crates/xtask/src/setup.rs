//! Installs what a fresh machine lacks, or says exactly what is missing.

use crate::shell::{output, root, run};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};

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
    // Under npm's `prepare`, npm has just installed them and must not be run within itself.
    let under_npm = std::env::var("npm_lifecycle_event").is_ok_and(|event| event == "prepare");
    if under_npm || fs::read(&installed).is_ok_and(|old| old == lock) {
        return Ok(());
    }
    run("npm ci --ignore-scripts --include=dev --no-audit --no-fund")?;
    Ok(fs::write(installed, lock)?)
}

/// A program that the tests drive.
pub struct Program {
    /// The environment variable that may name it, and that passes it on to the tests.
    pub setting: &'static str,
    names: &'static [&'static str],
    debian_package: &'static str,
}

pub const CHROMIUM: Program = Program {
    setting: "CHROMIUM",
    names: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ],
    debian_package: "chromium",
};

pub const FIREFOX: Program = Program {
    setting: "FIREFOX",
    names: &[
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
    debian_package: "firefox-esr",
};

impl Program {
    pub fn find_or_install(&self) -> Result<PathBuf> {
        let Self { setting, debian_package, .. } = self;
        if let Some(path) = std::env::var_os(setting) {
            return which::which(&path).with_context(|| format!("{setting} names no program"));
        }
        let find = || self.names.iter().find_map(|name| which::which(name).ok());
        if find().is_none() {
            install_debian_package(debian_package).with_context(|| {
                format!("the tests need {debian_package}: install it, or set {setting} to its path")
            })?;
        }
        find().with_context(|| format!("{debian_package} is installed, but not on PATH"))
    }
}

fn install_debian_package(package: &str) -> Result<()> {
    which::which("apt-get").context("this system has no apt-get")?;
    let as_root = match output("id -u").as_deref() {
        Some("0") => "",
        _ if output("sudo -n true").is_some() => "sudo -n",
        _ => bail!("installing it needs root: run `sudo apt-get install {package}`"),
    };
    run(&format!("{as_root} apt-get update -qq"))?;
    run(&format!("{as_root} env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y {package}"))
}
