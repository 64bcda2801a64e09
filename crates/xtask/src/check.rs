//! The linters and the tests. Nothing here is ever skipped: what can't run is an error.

use crate::build;
use crate::programs::{
    self, CADDY, CHROMIUM, DBUS_DAEMON, FIREFOX, MARIADB, MARIADB_CLIENT, MARIADB_INSTALL, NGINX,
    OPENBOX, OPENSSL, ORCA, PG_CTL, PGBOUNCER, PHP, Program, WEBKIT_DRIVER, XAUTH, XDOTOOL, XVFB,
    XVFB_RUN,
};
use crate::setup;
use crate::shell::{command, finish, root, run};
use anyhow::{Result, bail};
use std::path::PathBuf;
use std::process::Command;

/// What tests/system/ needs. Each is installed if need be, and named to the tests in its setting.
const SYSTEM_PROGRAMS: &[Program] = &[
    CHROMIUM,
    WEBKIT_DRIVER,
    XVFB_RUN,
    XAUTH,
    PHP,
    MARIADB,
    MARIADB_CLIENT,
    MARIADB_INSTALL,
    ORCA,
    XVFB,
    OPENBOX,
    DBUS_DAEMON,
    XDOTOOL,
];

/// What the room server's system tests need.
const SERVER_PROGRAMS: &[Program] = &[PG_CTL, PGBOUNCER, OPENSSL, NGINX, CADDY];

pub struct Suites {
    everyday: bool,
    slow: bool,
    system: bool,
}

impl Suites {
    pub fn from_flags(flags: &[&str]) -> Result<Self> {
        if let Some(flag) = flags.iter().find(|flag| !["--all", "--system"].contains(flag)) {
            bail!("`test` takes --all, --system or both, not {flag}");
        }
        let (slow, system) = (flags.contains(&"--all"), flags.contains(&"--system"));
        Ok(Self { everyday: slow || !system, slow, system })
    }
}

pub fn test(suites: Suites) -> Result<()> {
    // What is missing is better known now than in ten minutes.
    let actionlint = suites.slow.then(programs::actionlint).transpose()?;
    let wordpress = suites.system.then(programs::wordpress).transpose()?;
    let for_server = suites.system.then(|| find_all(SERVER_PROGRAMS)).transpose()?;
    let suite =
        |wanted: bool, project, needs| wanted.then(|| find_all(needs).map(|n| (project, n)));
    let browser_suites: Vec<_> = [
        suite(suites.everyday, "everyday", &[CHROMIUM]),
        suite(suites.system, "system", SYSTEM_PROGRAMS),
        suite(suites.slow, "long", &[CHROMIUM]),
        suite(suites.slow, "slow", &[CHROMIUM, FIREFOX]),
        suite(suites.slow, "packages", &[CHROMIUM]),
    ]
    .into_iter()
    .flatten()
    .collect::<Result<_>>()?;

    if suites.everyday {
        without_browser()?;
    } else {
        build::site()?;
        build::server()?;
    }
    if let Some(actionlint) = actionlint {
        eprintln!("» actionlint");
        // By name, as actionlint finds them itself only in a git checkout.
        let workflows = root().join(".github/workflows").read_dir()?.flatten().map(|f| f.path());
        finish(Command::new(actionlint).args(workflows))?;
    }
    if let Some(settings) = for_server {
        eprintln!("» the server's tests, on PostgreSQL");
        let mut tests =
            command("cargo test --locked --workspace --test server -- --include-ignored")?;
        finish(tests.envs(settings).env("TEST_DATABASE", "postgres"))?;
    }
    for (project, settings) in browser_suites {
        let settings = settings.into_iter().chain(wordpress.clone().map(|at| ("WORDPRESS", at)));
        finish(command(&format!("playwright test --project {project}"))?.envs(settings))?;
    }
    Ok(())
}

fn find_all(programs: &[Program]) -> Result<Vec<(&'static str, PathBuf)>> {
    programs.iter().map(|program| Ok((program.setting, program.find_or_install()?))).collect()
}

/// This builds all that the browser tests use, the server included.
fn without_browser() -> Result<()> {
    setup::linters()?;
    build::all()?;
    run("cargo fmt --all --check")?;
    run("cargo clippy --locked --workspace --all-targets --all-features -- -D warnings")?;
    run("biome ci --error-on-warnings")?;
    run("tsc")?;
    run("tsc --project www/site/service-worker")?;
    run("cargo test --locked --workspace")?;
    run("vitest run")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_choose_the_suites() {
        let chosen = |flags| Suites::from_flags(flags).map(|s| [s.everyday, s.slow, s.system]).ok();
        assert_eq!(chosen(&[]), Some([true, false, false]));
        assert_eq!(chosen(&["--all"]), Some([true, true, false]));
        assert_eq!(chosen(&["--system"]), Some([false, false, true]));
        assert_eq!(chosen(&["--system", "--all"]), Some([true, true, true]));
        assert_eq!(chosen(&["--al"]), None);
    }
}
