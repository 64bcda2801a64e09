//! A real PostgreSQL, on loopback, in a scratch folder.

use super::{free_port, program, run};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use tempfile::TempDir;

pub const PASSWORD: &str = "hunter2";
/// PostgreSQL refuses to run as root.
pub const NOBODY: u32 = 65534;
/// Nothing here is meant to outlast the machine.
pub const QUICK: &str = "fsync = off";

pub struct Postgres {
    folder: TempDir,
    pub port: u16,
    /// Tidies up when its input closes, which happens however the tests end.
    janitor: Child,
    databases: AtomicU32,
}

/// For the tests that need only a database of their own.
pub static SHARED: LazyLock<Postgres> = LazyLock::new(|| Postgres::start(QUICK));

fn tool(name: &str) -> PathBuf {
    let installed = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let debian = installed.map(|version| version.path().join("bin/pg_ctl")).max();
    let pg_ctl = program("PG_CTL", "pg_ctl", debian);
    pg_ctl.canonicalize().unwrap().with_file_name(name)
}

fn as_owner(program: impl AsRef<Path>, folder: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command.current_dir(folder).env("PGDATA", folder.join("data")).env("LC_ALL", "C");
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&fs::metadata(folder).unwrap()) == NOBODY {
        use std::os::unix::process::CommandExt;
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

impl Postgres {
    pub fn start(settings: &str) -> Self {
        let postgres = Self::prepare(settings);
        postgres.resume();
        postgres
    }

    /// Not yet running.
    pub fn prepare(settings: &str) -> Self {
        // Unlike the usual temporary folder, this is on a disk, and any user can reach it.
        let folder = TempDir::new_in("/var/tmp").or_else(|_| TempDir::new()).unwrap();
        let (path, port) = (folder.path(), free_port());
        // Only root may.
        #[cfg(unix)]
        std::os::unix::fs::chown(path, Some(NOBODY), Some(NOBODY)).ok();
        let script = r#"cat; "$0" stop --mode immediate; rm -rf "$PWD""#;
        let mut janitor = as_owner("sh", path);
        janitor.args(["-c", script]).arg(tool("pg_ctl"));
        janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // Out of reach of a Ctrl-C that ends the tests.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut janitor, 0);
        let janitor = janitor.spawn().unwrap();

        fs::write(path.join("password"), PASSWORD).unwrap();
        let flags = "-U rooms --pwfile password --auth scram-sha-256 -E UTF8 --no-sync";
        run(as_owner(tool("initdb"), path).args(flags.split(' ')));
        let settings = format!(
            "listen_addresses = '127.0.0.1'\nport = {port}\nunix_socket_directories = ''\n\
             max_connections = 400\n{settings}\n"
        );
        fs::write(path.join("data/postgresql.auto.conf"), settings).unwrap();
        Self { folder, port, janitor, databases: AtomicU32::new(0) }
    }

    /// Runs in the data folder, as its owner.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = as_owner(program, self.folder.path());
        command.current_dir(self.data());
        command
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn resume(&self) {
        run(self.command(tool("pg_ctl")).args(["start", "--log", "../log"]));
    }

    /// `fast` is an orderly stop, and `immediate` a crash.
    pub fn stop(&self, mode: &str) {
        run(self.command(tool("pg_ctl")).args(["stop", "--mode", mode]));
    }

    fn url(&self, database: &str) -> String {
        format!("postgres://rooms:{PASSWORD}@127.0.0.1:{}/{database}", self.port)
    }

    /// The address of a new, empty database.
    pub fn database(&self) -> String {
        let name = format!("test{}", self.databases.fetch_add(1, Ordering::Relaxed));
        psql(&self.url("postgres"), &format!("CREATE DATABASE {name}"));
        self.url(&name)
    }
}

pub fn psql(url: &str, sql: &str) -> String {
    run(Command::new(tool("psql")).args(["--no-psqlrc", "-At", "--command", sql, url]))
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.janitor.wait().ok();
    }
}
