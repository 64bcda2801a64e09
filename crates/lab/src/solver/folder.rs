//! Tables that are kept in a folder from one run to the next.

use anyhow::{Context, Result, ensure};
use positioned_io::ReadAt;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use sticks_and_beans::Spec;

/// The file for `spec` in `folder`, which `write` fills if it is not there yet. A table gets its
/// name only when it is whole.
pub fn keep(spec: &Spec, folder: &Path, write: impl FnOnce(File) -> Result<()>) -> Result<PathBuf> {
    let path = folder.join(file_name(spec));
    if !path.exists() {
        let part = path.with_extension("part");
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let file = (fs::create_dir_all(folder).and_then(|()| options.open(&part)))
            .with_context(|| format!("could not make {}", part.display()))?;
        file.try_lock().with_context(|| format!("another run is writing {}", part.display()))?;
        // What an interrupted run left would count against the free space.
        file.set_len(0)?;
        write(file.try_clone()?).inspect_err(|_| {
            fs::remove_file(&part).ok();
        })?;
        file.sync_all()?;
        fs::rename(&part, &path)?;
    }
    Ok(path)
}

/// Opens a kept table, which must begin with `header` and be `bytes` long in all.
pub fn open(path: &Path, header: &[u8], bytes: u64) -> Result<File> {
    let checked = || {
        let file = File::open(path)?;
        let mut found = vec![0; header.len()];
        let fits = file.read_exact_at(0, &mut found).is_ok() && found == header;
        ensure!(
            fits,
            "it is not a table of this version and these rules; delete it to solve again"
        );
        let whole = file.metadata()?.len() == bytes;
        ensure!(whole, "it is cut short or damaged; delete it to solve again");
        Ok(file)
    };
    checked().with_context(|| format!("{} can't be used", path.display()))
}

/// Options that came after tables were first kept, at their defaults. Names leave these out, so
/// that those tables are still found.
const UNNAMED: [&str; 3] = ["_dice-sticks", "_route-t", "_payments-god"];

/// The same for every way of writing one spec.
fn file_name(spec: &Spec) -> String {
    let options = spec.options().map(|(key, value)| format!("_{key}-{value}"));
    let options = options.filter(|option| !UNNAMED.contains(&option.as_str()));
    format!("{}{}.table", spec.game().name, options.collect::<String>())
}
