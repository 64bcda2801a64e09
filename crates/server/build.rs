//! Puts the site inside release builds, if it has been built.

use std::path::Path;

fn main() {
    println!("cargo::rustc-check-cfg=cfg(embedded_site)");
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=../../dist");
        if Path::new("../../dist/index.html").is_file() {
            println!("cargo::rustc-cfg=embedded_site");
        }
    }
}
