//! A file's bytes, compressed when first asked for.

use axum::body::Bytes;
use axum::http::{HeaderMap, header};
use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::read::GzEncoder;
use std::io::Read;
use std::sync::{Arc, LazyLock, OnceLock, Weak, mpsc};

/// About as quick as gzip.
const QUICK_QUALITY: i32 = 5;
/// Too slow for a visitor to wait for, and out of reach of an unoptimised build.
const BEST_QUALITY: i32 = if cfg!(debug_assertions) { QUICK_QUALITY } else { 11 };

/// One file at a time, so that the rooms keep the other cores.
static TO_IMPROVE: LazyLock<mpsc::Sender<Weak<Body>>> = LazyLock::new(|| {
    let (sender, queue) = mpsc::channel::<Weak<Body>>();
    std::thread::spawn(move || {
        for body in queue.iter().filter_map(|body| body.upgrade()) {
            body.best_brotli.get_or_init(|| brotli(&body.plain, BEST_QUALITY));
        }
    });
    sender
});

#[derive(Default)]
pub struct Body {
    pub plain: Bytes,
    gzip: OnceLock<Bytes>,
    quick_brotli: OnceLock<Bytes>,
    best_brotli: OnceLock<Bytes>,
    queued: OnceLock<()>,
}

impl Body {
    pub fn new(plain: Bytes) -> Arc<Self> {
        Arc::new(Self { plain, ..Self::default() })
    }

    /// The encoding that the request takes, and the bytes in it, if that is worthwhile. Blocks
    /// while it compresses, so a class arriving at once has that done once.
    pub fn encoded(&self, request: &HeaderMap) -> Option<(&'static str, Bytes)> {
        let name = ["br", "gzip"].into_iter().find(|name| accepts(request, name))?;
        let bytes = if name == "br" {
            let quick = || self.quick_brotli.get_or_init(|| brotli(&self.plain, QUICK_QUALITY));
            self.best_brotli.get().unwrap_or_else(quick)
        } else {
            self.gzip.get_or_init(|| gzip(&self.plain))
        };
        self.is_worthwhile(bytes).then(|| (name, bytes.clone()))
    }

    /// Has a body that is being sent as Brotli compressed harder, for those who come later.
    pub fn improve(self: &Arc<Self>) {
        if self.quick_brotli.get().is_some_and(|bytes| self.is_worthwhile(bytes)) {
            self.queued.get_or_init(|| drop(TO_IMPROVE.send(Arc::downgrade(self))));
        }
    }

    fn is_worthwhile(&self, encoded: &[u8]) -> bool {
        encoded.len() < self.plain.len() / 10 * 9
    }
}

fn accepts(request: &HeaderMap, name: &str) -> bool {
    let lists = request.get_all(header::ACCEPT_ENCODING).iter().filter_map(|v| v.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|entry| {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let refused = weight.trim().trim_start_matches("q=").parse() == Ok(0.0);
        coding.trim().eq_ignore_ascii_case(name) && !refused
    })
}

fn gzip(plain: &[u8]) -> Bytes {
    let mut bytes = Vec::new();
    GzEncoder::new(plain, Compression::best()).read_to_end(&mut bytes).expect("all is in memory");
    bytes.into()
}

fn brotli(mut plain: &[u8], quality: i32) -> Bytes {
    // A window no larger than the file spares memory here and in the browser.
    let lgwin = (plain.len().max(1).ilog2() as i32 + 1).clamp(10, 22);
    let settings = BrotliEncoderParams { quality, lgwin, ..Default::default() };
    let mut bytes = Vec::new();
    brotli::BrotliCompress(&mut plain, &mut bytes, &settings).expect("all is in memory");
    bytes.into()
}
