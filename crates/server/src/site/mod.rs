//! Serves the site's files.

mod encoding;
mod files;

pub use files::Site;

use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use files::File;
use headers::{HeaderMapExt, IfNoneMatch};
use percent_encoding::percent_decode_str;
use std::sync::Arc;

const INDEX: &str = "index.html";
pub const MISSING: &str = "This server has rooms, but was built without the site. \
    Install it with `cargo xtask install`, or set SITE_DIR to the folder that \
    `cargo xtask build` writes.\n";

/// `address` is the site's own, as the visitor knows it.
pub async fn serve(
    site: Arc<Site>,
    address: Option<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    // Some apps escape a link's `#`, which makes a path of its fragment.
    if let Some((page, fragment)) = uri.path().rsplit('/').next().and_then(|f| f.split_once("%23"))
    {
        return Redirect::temporary(&format!("./{page}#{fragment}")).into_response();
    }
    let missing = if site.exists() { "There is no such page.\n" } else { MISSING };
    let answer = tokio::task::spawn_blocking(move || {
        let path = file_path(uri.path())?;
        let Some(file) = site.file(&path) else { return redirect_to_folder(&site, &path, &uri) };
        if path.rsplit('/').next() == Some(INDEX) {
            let page = with_rooms(&String::from_utf8_lossy(&file.body.plain), &path, address);
            return Some(respond(&path, &File::new(INDEX, page.into()), &headers));
        }
        let response = respond(&path, &file, &headers);
        file.body.improve();
        Some(response)
    });
    answer.await.ok().flatten().unwrap_or_else(|| (StatusCode::NOT_FOUND, missing).into_response())
}

/// A path that stays inside the site on every system, and names no hidden file.
fn file_path(requested: &str) -> Option<String> {
    let mut path = percent_decode_str(requested.strip_prefix('/')?).decode_utf8().ok()?.to_string();
    if path.is_empty() || path.ends_with('/') {
        path += INDEX;
    }
    let plain = |part: &str| {
        let hidden = part.starts_with('.') && part != ".well-known";
        !part.is_empty() && !hidden && !part.contains(['\\', ':', '\0'])
    };
    path.split('/').all(plain).then_some(path)
}

/// `/de` leads to `/de/`, as that page's addresses are relative.
fn redirect_to_folder(site: &Site, path: &str, uri: &Uri) -> Option<Response> {
    site.file(&format!("{path}/{INDEX}"))?;
    let folder = uri.path().rsplit('/').next()?;
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Some(Redirect::temporary(&format!("./{folder}/{query}")).into_response())
}

/// Tells the page that it has a server, and gives whole addresses to its picture and its languages.
fn with_rooms(page: &str, path: &str, address: Option<String>) -> String {
    let depth = path.matches('/').count();
    let root = if depth == 0 { "./".to_owned() } else { "../".repeat(depth) };
    let page = page.replacen("<ancient-game ", &format!(r#"<ancient-game server="{root}" "#), 1);
    let Some(address) = address else { return page };
    let escape = |c: char| match c {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    let address: String = address.chars().map(escape).collect();
    let picture = |folder: &str| format!(r#"content="{folder}preview.png""#);
    let language = |folder: &str| format!(r#"rel="alternate" href="{folder}"#);
    let site = address + "/";
    page.replace(&picture(&root), &picture(&site)).replace(&language(&root), &language(&site))
}

fn respond(path: &str, file: &File, request: &HeaderMap) -> Response {
    // Names under assets/ hold a hash of their contents.
    let hashed = path.starts_with("assets/");
    let caching = if hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    let mut headers = HeaderMap::from_iter([
        (header::CACHE_CONTROL, HeaderValue::from_static(caching)),
        (header::VARY, HeaderValue::from_static("accept-encoding")),
    ]);
    headers.typed_insert(file.media_type.clone());
    headers.typed_insert(file.tag.clone());
    if request.typed_get::<IfNoneMatch>().is_some_and(|tags| !tags.precondition_passes(&file.tag)) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let Some((encoding, bytes)) = file.body.encoded(request) else {
        return (headers, file.body.plain.clone()).into_response();
    };
    headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static(encoding));
    (headers, bytes).into_response()
}
