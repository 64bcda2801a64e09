//! From Rust and TypeScript to the files that reach the browser.

use crate::setup::{self, WASM_TARGET};
use crate::shell::{root, run, target_dir};
use anyhow::Result;
use std::fs;
use wasm_bindgen_cli_support::Bindgen;

pub const SERVER: &str = "sticks-and-beans-server";
const GENERATED: &str = "www/core/generated";

/// One build of the crate for the browser.
struct Module {
    name: &'static str,
    features: &'static str,
    profile: &'static str,
    rustc_options: &'static str,
    wasm_opt_options: &'static str,
}

/// The rules with the easy and fair bots. The first move waits for it, so it is made small.
const CORE: Module = Module {
    name: "core",
    features: "wasm,first-move",
    profile: "wasm-small",
    rustc_options: "",
    wasm_opt_options: "-Oz",
};

/// Links, files, merging and progress. A game at one screen does without it.
const SAVES: Module =
    Module { name: "saves", features: "wasm,saves", profile: "wasm-saves", ..CORE };

/// The master and all advice, made fast. Every browser that can run the element has SIMD.
const ADVICE: Module = Module {
    name: "advice",
    features: "wasm,advice",
    profile: "wasm",
    rustc_options: "-C target-feature=+simd128",
    wasm_opt_options: "-O3",
};

pub fn wasm() -> Result<()> {
    setup::wasm_target()?;
    setup::npm_packages()?;
    [CORE, SAVES, ADVICE].into_iter().try_for_each(module)
}

fn module(module: Module) -> Result<()> {
    let Module { name, features, profile, rustc_options, wasm_opt_options } = module;
    run(&format!(
        "cargo rustc --quiet --locked --package sticks-and-beans --lib --crate-type cdylib \
         --no-default-features --features {features} --profile {profile} --target {WASM_TARGET} \
         -- {rustc_options}"
    ))?;
    let compiled = target_dir().join(WASM_TARGET).join(profile).join("sticks_and_beans.wasm");
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let finished = root().join(GENERATED).join(format!("{name}.wasm"));
    if modified(&finished) > modified(&compiled) {
        return Ok(());
    }
    Bindgen::new()
        .input_path(compiled)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(root().join(GENERATED))?;
    run(&format!(
        "wasm-opt {wasm_opt_options} {GENERATED}/{name}_bg.wasm -o {GENERATED}/{name}.wasm"
    ))
}

pub fn site() -> Result<()> {
    wasm()?;
    run("vite build --logLevel warn")?;
    run("vite build --logLevel warn --mode single")
}

pub fn server() -> Result<()> {
    // With `--workspace`, libraries get the features that they have in the tests.
    run(&format!("cargo build --locked --workspace --bin {SERVER}"))
}

pub fn all() -> Result<()> {
    site()?;
    run("vite build --logLevel warn --mode package")
}
