//! Where the site's files come from: a folder, or the binary itself.
//!
//! Each is compressed once and kept. Compressing every response, as middleware does, would take
//! time from the rooms.

use super::encoding::Body;
use crate::secret::sha256_hex;
use anyhow::{Result, ensure};
use axum::body::Bytes;
use headers::{ContentType, ETag};
use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

#[cfg(embedded_site)]
#[derive(rust_embed::Embed)]
#[folder = "../../dist"]
struct Embedded;

#[cfg(embedded_site)]
fn embedded(path: &str) -> Option<Bytes> {
    <Embedded as rust_embed::Embed>::get(path).map(|file| Bytes::from_owner(file.data))
}

#[cfg(not(embedded_site))]
fn embedded(_path: &str) -> Option<Bytes> {
    None
}

/// Far more than the site has. It bounds the cache where a file has many spellings.
const MOST_CACHED: usize = 1000;

#[derive(Clone)]
pub struct File {
    pub media_type: ContentType,
    /// From the contents, not the time, so it holds across rebuilds and from server to server.
    pub tag: ETag,
    pub body: Arc<Body>,
}

impl File {
    pub fn new(path: &str, plain: Bytes) -> Self {
        let tag = format!("W/\"{}\"", &sha256_hex(&plain)[..24]);
        Self {
            media_type: media_type(path),
            tag: tag.parse().expect("hex digits make a valid tag"),
            body: Body::new(plain),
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
        self.folder.is_some() || cfg!(embedded_site)
    }

    /// Blocks while it reads.
    pub fn file(&self, path: &str) -> Option<File> {
        let Some(folder) = &self.folder else {
            return self.cached(path, None, || embedded(path));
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
        // Held throughout, so that a class arriving at once shares one copy of each file.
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

fn media_type(path: &str) -> ContentType {
    let guess = mime_guess::from_path(path).first_or_octet_stream();
    if guess.type_() == "text" {
        format!("{guess}; charset=utf-8").parse().expect("a media type may have a charset")
    } else {
        guess.into()
    }
}
