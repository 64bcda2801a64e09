//! The programs that the checks need, found on the machine or installed.

use crate::shell::{command, finish, output, run, target_dir};
use anyhow::{Context, Result, bail};
use std::fs;
use std::path::PathBuf;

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

/// Safari's engine, as WebKitGTK.
pub const WEBKIT_DRIVER: Program = Program {
    setting: "WEBKIT_DRIVER",
    names: &["WebKitWebDriver"],
    debian_package: "webkit2gtk-driver",
};

/// A screen, for programs that have no headless mode.
pub const XVFB_RUN: Program =
    Program { setting: "XVFB_RUN", names: &["xvfb-run"], debian_package: "xvfb" };

/// `xvfb-run` needs it, though its package only recommends it.
pub const XAUTH: Program = Program { setting: "XAUTH", names: &["xauth"], debian_package: "xauth" };

/// A screen reader, and the desktop that it needs: a screen, a window manager, a bus and a keyboard.
pub const ORCA: Program = Program { setting: "ORCA", names: &["orca"], debian_package: "orca" };
pub const XVFB: Program = Program { setting: "XVFB", names: &["Xvfb"], debian_package: "xvfb" };
pub const OPENBOX: Program =
    Program { setting: "OPENBOX", names: &["openbox"], debian_package: "openbox" };
pub const DBUS_DAEMON: Program =
    Program { setting: "DBUS_DAEMON", names: &["dbus-daemon"], debian_package: "dbus-daemon" };
pub const XDOTOOL: Program =
    Program { setting: "XDOTOOL", names: &["xdotool"], debian_package: "xdotool" };

pub const PHP: Program = Program { setting: "PHP", names: &["php"], debian_package: "php-cli" };

/// The `-core` packages hold the programs alone, with no service.
pub const MARIADB: Program = Program {
    setting: "MARIADB",
    names: &["mariadbd", "/usr/sbin/mariadbd"],
    debian_package: "mariadb-server-core",
};

pub const MARIADB_CLIENT: Program = Program {
    setting: "MARIADB_CLIENT",
    names: &["mariadb"],
    debian_package: "mariadb-client-core",
};

pub const MARIADB_INSTALL: Program = Program {
    setting: "MARIADB_INSTALL",
    names: &["mariadb-install-db"],
    debian_package: "mariadb-server-core",
};

/// Debian keeps PostgreSQL's programs off PATH, in a folder for each version.
const DEBIAN_POSTGRES: &str = "/usr/lib/postgresql";

pub const PG_CTL: Program =
    Program { setting: "PG_CTL", names: &["pg_ctl"], debian_package: "postgresql" };
pub const PGBOUNCER: Program = Program {
    setting: "PGBOUNCER",
    names: &["pgbouncer", "/usr/sbin/pgbouncer"],
    debian_package: "pgbouncer",
};
pub const OPENSSL: Program =
    Program { setting: "OPENSSL", names: &["openssl"], debian_package: "openssl" };
pub const NGINX: Program = Program {
    setting: "NGINX",
    names: &["nginx", "/usr/sbin/nginx"],
    debian_package: "nginx-light",
};
pub const CADDY: Program = Program { setting: "CADDY", names: &["caddy"], debian_package: "caddy" };

fn find_program(name: &str) -> Option<PathBuf> {
    which::which(name).ok().or_else(|| {
        let versions = std::fs::read_dir(DEBIAN_POSTGRES).ok()?.flatten();
        versions
            .filter_map(|version| which::which(version.path().join("bin").join(name)).ok())
            .max()
    })
}

impl Program {
    pub fn find_or_install(&self) -> Result<PathBuf> {
        let Self { setting, debian_package, .. } = self;
        if let Some(path) = std::env::var_os(setting) {
            return which::which(&path).with_context(|| format!("{setting} names no program"));
        }
        let find = || self.names.iter().find_map(|name| find_program(name));
        if find().is_none() {
            install_debian_package(debian_package).with_context(|| {
                format!("the tests need {debian_package}: install it, or set {setting} to its path")
            })?;
        }
        find().with_context(|| format!("{debian_package} is installed, but not on PATH"))
    }
}

/// Brings apt's lists up to date, and gives what must precede a command to run it as root.
fn update_apt(package: &str) -> Result<&'static str> {
    which::which("apt-get").context("this system has no apt-get")?;
    let as_root = match output("id -u").as_deref() {
        Some("0") => "",
        _ if output("sudo -n true").is_some() => "sudo -n",
        _ => bail!("installing it needs root: run `sudo apt-get install {package}`"),
    };
    run(&format!("{as_root} apt-get update -qq"))?;
    Ok(as_root)
}

fn install_debian_package(package: &str) -> Result<()> {
    let as_root = update_apt(package)?;
    run(&format!("{as_root} env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y {package}"))
}

/// The folder that holds Debian's WordPress, in `usr/share/wordpress`. Its packages are unpacked
/// into the target folder, as installing them would start Apache.
pub fn wordpress() -> Result<PathBuf> {
    const PACKAGES: &str = "wordpress wordpress-theme-twentytwentythree libjs-underscore";
    let modules = std::process::Command::new(PHP.find_or_install()?).arg("-m").output()?.stdout;
    if !String::from_utf8_lossy(&modules).contains("mysqli") {
        install_debian_package("php-mysql").context("the tests need PHP's mysqli")?;
    }
    let (home, draft) = (target_dir().join("wordpress"), target_dir().join("wordpress-draft"));
    if home.exists() {
        return Ok(home);
    }
    if draft.exists() {
        fs::remove_dir_all(&draft)?;
    }
    fs::create_dir_all(&draft)?;
    let download =
        || finish(command(&format!("apt-get download -qq {PACKAGES}"))?.current_dir(&draft));
    download()
        .or_else(|_| update_apt(PACKAGES).and_then(|_| download()))
        .context("the tests need Debian's WordPress")?;
    for package in fs::read_dir(&draft)?.collect::<Result<Vec<_>, _>>()? {
        finish(command("dpkg-deb --extract")?.arg(package.path()).arg(&draft))?;
        fs::remove_file(package.path())?;
    }
    fs::rename(draft, &home)?;
    Ok(home)
}

/// Debian has no actionlint, so it comes from conda-forge or from Go, into the target folder.
pub fn actionlint() -> Result<PathBuf> {
    let home = target_dir().join("actionlint");
    let find = || {
        let fetched = which::which_in("actionlint", Some(home.join("bin")), &home);
        which::which("actionlint").or(fetched).ok()
    };
    let missing = "the slow checks need actionlint: put it on PATH (see github.com/rhysd/actionlint), \
                   or install micromamba, conda or Go, with which it is fetched";
    let has = |name: &&str| which::which(name).is_ok();
    if find().is_none() {
        let fetch = match ["micromamba", "mamba", "conda", "go"].into_iter().find(has) {
            None => bail!(missing),
            Some("go") => finish(
                command("go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12")?
                    .env("GOBIN", home.join("bin")),
            ),
            Some(conda) => finish(
                command(&format!("{conda} create -q -y --override-channels -c conda-forge"))?
                    .args(["actionlint", "--prefix"])
                    .arg(&home),
            ),
        };
        fetch.context(missing)?;
    }
    find().context(missing)
}
