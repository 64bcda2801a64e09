//! Where the site's files come from: a folder, or the binary itself.

use crate::secret::sha256_hex;
use anyhow::{Result, ensure};
use axum::body::Bytes;
use flate2::Compression;
use flate2::read::GzEncoder;
use include_dir::Dir;
use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::SystemTime;

#[cfg(embedded_site)]
static EMBEDDED: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../dist");
#[cfg(not(embedded_site))]
static EMBEDDED: Dir = Dir::new("", &[]);

/// Far more than the site has. It bounds the cache where a file has many spellings.
const MOST_CACHED: usize = 1000;

#[derive(Clone)]
pub struct File {
    pub media_type: &'static str,
    pub tag: String,
    pub plain: Bytes,
    pub gzipped: Option<Bytes>,
}

impl File {
    pub fn new(path: &str, plain: Bytes) -> Self {
        let mut gzipped = Vec::new();
        let packed = GzEncoder::new(&plain[..], Compression::best()).read_to_end(&mut gzipped);
        let worthwhile = packed.is_ok_and(|size| size < plain.len() / 10 * 9);
        Self {
            media_type: media_type(path),
            tag: format!("\"{}\"", &sha256_hex(&plain)[..24]),
            gzipped: worthwhile.then(|| gzipped.into()),
            plain,
        }
    }
}

/// A file's time and size on disk, by which a rebuilt site is noticed.
type Stamp = Option<(SystemTime, u64)>;

pub struct Site {
    folder: Option<PathBuf>,
    cache: Mutex<HashMap<String, (Stamp, File)>>,
}

impl Site {
    pub fn new(folder: Option<PathBuf>) -> Result<Self> {
        if let Some(folder) = &folder {
            ensure!(folder.is_dir(), "SITE_DIR is not a folder: {}", folder.display());
        }
        Ok(Self { folder, cache: Mutex::default() })
    }

    pub fn exists(&self) -> bool {
        self.folder.is_some() || !EMBEDDED.entries().is_empty()
    }

    /// Blocks while it reads and compresses.
    pub fn file(&self, path: &str) -> Option<File> {
        let Some(folder) = &self.folder else {
            return self.cached(path, None, || Some(EMBEDDED.get_file(path)?.contents().into()));
        };
        let on_disk = folder.join(path);
        let facts = fs::metadata(&on_disk).ok().filter(fs::Metadata::is_file)?;
        let stamp = Some((facts.modified().ok()?, facts.len()));
        self.cached(path, stamp, || Some(fs::read(on_disk).ok()?.into()))
    }

    fn cached(
        &self,
        path: &str,
        stamp: Stamp,
        read: impl FnOnce() -> Option<Bytes>,
    ) -> Option<File> {
        // Held throughout, so that a class arriving at once has each file compressed once.
        let mut cache = self.cache.lock().unwrap();
        if let Some((_, file)) = cache.get(path).filter(|(cached, _)| *cached == stamp) {
            return Some(file.clone());
        }
        let file = File::new(path, read()?);
        if cache.len() == MOST_CACHED {
            cache.clear();
        }
        cache.insert(path.to_owned(), (stamp, file.clone()));
        Some(file)
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" | "md" => "text/plain; charset=utf-8",
        "json" | "map" => "application/json",
        "webmanifest" => "application/manifest+json",
        "wasm" => "application/wasm",
        "pdf" => "application/pdf",
        "xml" => "application/xml",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "webp" => "image/webp",
        "avif" => "image/avif",
        "ico" => "image/x-icon",
        "woff" => "font/woff",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
