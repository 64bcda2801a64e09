//! Whether a folder outlasts its container.

use std::path::Path;

/// `mounts` is the text of `/proc/self/mounts`, and `path` is canonical.
pub fn holds(mounts: &str, path: &Path) -> bool {
    let mounts = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        Some((fields.next()?.replace(r"\040", " "), fields.next()?))
    });
    let above = mounts.filter(|(point, _)| path.starts_with(point));
    // Of two on one point, this gives the later, which hides the other.
    let nearest = above.max_by_key(|(point, _)| point.len());
    nearest.is_some_and(|(point, kind)| point != "/" && !["tmpfs", "ramfs"].contains(&kind))
}
