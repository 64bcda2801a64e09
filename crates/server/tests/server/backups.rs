//! Backing up and restoring.

use crate::support::{Server, command, fail, run};
use futures_util::future::join_all;
use std::cell::Cell;
use std::fs;

#[tokio::test]
async fn a_backup_made_during_play_is_whole_and_can_be_served() {
    let server = Server::on_sqlite("");
    let mut pairs = join_all((0..5).map(|_| server.pair("hounds"))).await;
    join_all(pairs.iter_mut().map(|(_, host, _)| host.act())).await;
    let backup = || {
        let mut backup = command(&server.folder);
        backup.args(["backup", "copy.sqlite"]);
        backup
    };
    let (mut first, done) = (backup(), Cell::new(false));
    let backing_up = async {
        tokio::task::spawn_blocking(move || run(&mut first)).await.unwrap();
        done.set(true);
    };
    let playing = pairs.iter_mut().map(async |(_, host, guest)| {
        while !done.get() && !host.is_over() {
            let next = host.session.actions().len() + 1;
            tokio::join!(host.play_to(next), guest.play_to(next));
        }
    });
    tokio::join!(backing_up, join_all(playing));
    assert!(fail(&mut backup()).contains("exists already"));
    assert!(fail(backup().env("DATABASE_URL", "postgres://")).contains("pg_dump"));

    // Relative, as flags are split at spaces and the temporary folder's path may have some.
    let folder = server.folder.path().file_name().unwrap().display();
    let restored = Server::on_sqlite(&format!("--database-url ../{folder}/copy.sqlite"));
    for (room, _, guest) in &pairs {
        let back = restored.enter(room, Some(&guest.token)).await;
        assert!(guest.session.record().starts_with(&back.session.record()));
        assert!(back.you == Some(1) && back.session.actions().len() > 0);
    }
}

#[tokio::test]
async fn a_restore_that_is_refused_changes_nothing_and_one_that_is_not_loses_nothing() {
    let mut server = Server::on_sqlite("");
    let (room, mut host, _guest) = server.pair("hounds").await;
    let folder = server.folder.path().to_owned();
    let backup = command(&server.folder).args(["backup", "-"]).output().unwrap().stdout;
    fs::write(folder.join("whole"), &backup).unwrap();
    host.act().await;
    assert!(fail(server.command().args(["restore", "whole"])).contains("stop it first"));

    server.kill();
    for bad in [&b""[..], b"Not a database.", &backup[..backup.len() / 2]] {
        fs::write(folder.join("bad"), bad).unwrap();
        fail(server.command().args(["restore", "bad"]));
        let input = fs::File::open(folder.join("bad")).unwrap();
        assert!(fail(server.command().args(["restore", "-"]).stdin(input)).contains("the backup"));
    }
    assert!(fail(server.command().args(["restore", "absent"])).contains("absent"));

    for (file, actions) in [("whole", 0), ("sticks-and-beans.sqlite.replaced-1", 1)] {
        server.kill();
        assert!(run(server.command().args(["restore", file])).contains(".replaced-"));
        server.restart();
        assert_eq!(server.host(&room).await.session.actions().len(), actions);
    }
}

#[cfg(unix)]
mod as_documented {
    use crate::support::postgres::NOBODY;
    use crate::support::{BINARY, Server, fail, run};
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, chown};
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::Command;
    use tempfile::TempDir;

    const DOCS: &str = include_str!("../../../../docs/going-online.md");
    const NAME: &str = "sticks-and-beans-server";

    /// A server that is not root's, with its administrator's home folder.
    struct Machine {
        server: Server,
        home: TempDir,
    }

    /// If the tests run as root, the server is given away.
    fn as_owner(program: impl AsRef<Path>, folder: &Path) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(folder).env_clear();
        if chown(folder, Some(NOBODY), Some(NOBODY)).is_ok() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    impl Machine {
        fn new() -> Self {
            let [home, data] = [(); 2].map(|()| TempDir::new_in("/var/tmp").unwrap());
            fs::set_permissions(&home, Permissions::from_mode(0o777)).unwrap();
            // By another process, as one that a test forks while we write would keep it busy.
            run(Command::new("cp").arg(BINARY).arg(home.path()));
            let command = as_owner(home.path().join(NAME), data.path());
            Self { server: Server::start_by(command, data, ""), home }
        }

        fn owner(&self) -> Command {
            as_owner(self.home.path().join(NAME), self.server.folder.path())
        }

        /// Types a block of the docs, standing in for systemd and Docker.
        fn follow(&mut self, block: &str) {
            for line in block.lines().filter(|line| !line.starts_with("cd /var/lib/")) {
                let folder = self.server.folder.path();
                let inside = (line.strip_prefix("docker compose exec -T rooms ").map(String::from))
                    .or_else(|| {
                        Some(format!(
                            "{NAME} {}",
                            line.strip_prefix("docker compose run --rm -T rooms ")?
                        ))
                    });
                if line.contains(" stop ") {
                    self.server.signal("TERM");
                    self.server.process.wait().unwrap();
                } else if line.contains(" start ") {
                    self.server.restart_by(self.owner());
                } else {
                    let mut shell = if inside.is_some() {
                        as_owner("/bin/sh", folder)
                    } else {
                        Command::new("/bin/sh")
                    };
                    let line =
                        inside.as_deref().unwrap_or(line).replace("$(date +%F)", "2027-01-31");
                    shell.current_dir(folder).env_clear().args(["-c", &line]);
                    run(shell.env("HOME", self.home.path()).env("PATH", self.home.path()));
                }
            }
        }
    }

    fn blocks(command: &str) -> [&'static str; 2] {
        let blocks = DOCS.split("```").filter_map(|block| block.strip_prefix("sh\n"));
        blocks.filter(|block| block.contains(command)).collect::<Vec<_>>().try_into().unwrap()
    }

    #[tokio::test]
    #[ignore = "a system test"]
    async fn a_server_that_is_not_root_plays_on_after_a_restore() {
        for (backup, restore) in blocks(" backup ").into_iter().zip(blocks(" restore ")) {
            let mut machine = Machine::new();
            let (room, mut host, mut guest) = machine.server.pair("hounds").await;
            for actions in [3, 6] {
                tokio::join!(host.play_to(actions), guest.play_to(actions));
                machine.follow(backup);
            }
            let backed_up = host.session.record();
            tokio::join!(host.play_to(9), guest.play_to(9));
            machine.follow(restore);
            host = machine.server.host(&room).await;
            guest = machine.server.enter(&room, Some(&guest.token)).await;
            assert_eq!(host.session.record(), backed_up);
            tokio::join!(host.play_to(12), guest.play_to(12));

            // As if root had copied a backup into place by hand.
            machine.server.kill();
            let file = machine.server.database_file();
            chown(&file, Some(0), Some(0)).ok();
            fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
            assert!(fail(machine.owner().args(["--port", "0"])).contains("`restore`"));
            machine.follow(restore.lines().find(|line| line.contains(" restore ")).unwrap());
            machine.server.restart_by(machine.owner());
            assert_eq!(machine.server.get("/health", &[]).await.status, 200);
        }
    }
}
