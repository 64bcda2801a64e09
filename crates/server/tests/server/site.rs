//! The site's files.

use crate::support::Server;
use flate2::read::GzDecoder;
use std::{fs, io};
use tempfile::TempDir;

const PAGE: &str = r#"<meta property="og:image" content="./preview.png">
<ancient-game id="a"></ancient-game><ancient-game id="b"></ancient-game>"#;

pub fn server_with_site(flags: &str) -> Server {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("site/assets")).unwrap();
    fs::create_dir_all(folder.path().join("site/de")).unwrap();
    for (path, text) in [
        ("de/index.html", &*PAGE.replace("./", "../")),
        ("index.html", PAGE),
        ("ancient-game.js", &"export {};\n".repeat(100)),
        ("assets/core-1a2b.wasm", "\0asm"),
        ("assets/a b.woff2", "wOF2"),
        (".hidden", "private"),
    ] {
        fs::write(folder.path().join("site").join(path), text).unwrap();
    }
    Server::start_in(folder, &format!("--site-dir site {flags}"))
}

#[tokio::test]
async fn the_page_learns_of_its_server_and_its_address() {
    let server = server_with_site("--trust-proxy");
    for path in ["/", "/index.html", "/?utm_source=chat"] {
        let page = server.get(path, &[]).await;
        assert!(page.text().contains(r#"<ancient-game server="./" id="a">"#));
        assert!(page.text().contains(r#"<ancient-game id="b">"#));
        assert!(page.text().contains(&format!(r#""http://{}/preview.png""#, server.address)));
    }
    let under = server.get("/", &[("x-forwarded-prefix", "/Games/")]).await;
    assert!(under.text().contains(&format!(r#""http://{}/Games/preview.png""#, server.address)));
    let odd = server.get("/", &[("host", "a\"><b>"), ("x-forwarded-proto", "https")]).await;
    assert!(odd.text().contains(r#"content="https://a&#34;&#62;&#60;b&#62;/preview.png""#));
}

#[tokio::test]
async fn a_page_in_a_folder_learns_of_them_too() {
    let server = server_with_site("");
    let page = server.get("/de/", &[]).await;
    assert!(page.text().contains(r#"<ancient-game server="../" id="a">"#));
    assert!(page.text().contains(&format!(r#""http://{}/preview.png""#, server.address)));
    let bare = server.get("/de?game=hounds", &[]).await;
    assert_eq!(bare.header("location"), Some("./de/?game=hounds"));
}

#[tokio::test]
async fn files_have_their_types_and_lifetimes() {
    let server = server_with_site("");
    let for_ever = "public, max-age=31536000, immutable";
    for (path, media_type, caching) in [
        ("/", "text/html; charset=utf-8", "no-cache"),
        ("/ancient-game.js", "text/javascript; charset=utf-8", "no-cache"),
        ("/assets/core-1a2b.wasm", "application/wasm", for_ever),
        ("/assets/a%20b.woff2", "font/woff2", for_ever),
        ("/assets/gone.js", "text/plain; charset=utf-8", "no-store"),
    ] {
        let file = server.get(path, &[]).await;
        assert_eq!(file.header("content-type"), Some(media_type));
        assert_eq!(file.header("cache-control"), Some(caching));
        assert_eq!(file.header("access-control-allow-origin"), Some("*"));
    }
}

#[tokio::test]
async fn files_are_compressed_and_revalidated() {
    let server = server_with_site("");
    let script = async |name, value: &str| server.get("/ancient-game.js", &[(name, value)]).await;
    let plain = script("accept-encoding", "br;q=0, gzip;q=0").await;
    let packed = script("accept-encoding", "deflate, gzip").await;
    assert_eq!(packed.header("content-encoding"), Some("gzip"));
    assert_eq!(io::read_to_string(GzDecoder::new(&packed.body[..])).unwrap(), plain.text());
    // The second may have been compressed again meanwhile.
    for _visit in 0..2 {
        let packed = script("accept-encoding", "gzip, br").await;
        assert_eq!(packed.header("content-encoding"), Some("br"));
        let unpacked = brotli::Decompressor::new(&packed.body[..], 4096);
        assert_eq!(io::read_to_string(unpacked).unwrap(), plain.text());
    }

    let tag = plain.header("etag").unwrap();
    assert_eq!(script("if-none-match", tag).await.status, 304);
    fs::write(server.folder.path().join("site/ancient-game.js"), "rebuilt").unwrap();
    assert_eq!(script("if-none-match", tag).await.text(), "rebuilt");
}

#[tokio::test]
async fn nothing_outside_the_site_is_served() {
    let server = server_with_site("");
    let absolute = format!("/{}", server.folder.path().join("log").display());
    let absolute = absolute.replace(' ', "%20");
    for path in ["/../log", "/%2e%2e/log", "/assets/..%2f..%2flog", "/..%5clog", &absolute] {
        assert_eq!(server.get(path, &[]).await.status, 404, "{path}");
    }
    for path in ["/.hidden", "/assets", "/assets/", "/%00", "/%ff"] {
        assert_eq!(server.get(path, &[]).await.status, 404, "{path}");
    }
}

#[tokio::test]
async fn a_binary_serves_its_own_site_or_says_that_it_has_none() {
    let page = Server::start("").get("/", &[]).await;
    let expected = if cfg!(embedded_site) { (200, "<ancient-game ") } else { (404, "SITE_DIR") };
    assert_eq!((page.status, page.text().contains(expected.1)), (expected.0, true));
}
