//! The proxies in front of the server, and which of their words to believe.

use axum::http::{HeaderMap, HeaderName};
use std::net::{IpAddr, SocketAddr};

/// The value of `TRUST_PROXY`.
#[derive(Clone)]
pub enum Proxies {
    /// So many, each of which adds an address to `X-Forwarded-For`.
    Count(usize),
    /// Any number, of which the outermost puts the visitor's address in this header.
    Header(HeaderName),
}

impl Proxies {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let usage = "expected true, false, a number of proxies, or a header such as Fly-Client-IP";
        match text.trim().to_ascii_lowercase().as_str() {
            "true" | "t" | "yes" | "y" | "on" => Ok(Self::Count(1)),
            "false" | "f" | "no" | "n" | "off" | "" => Ok(Self::Count(0)),
            count if count.starts_with('-') || !count.contains('-') => {
                count.parse().map(Self::Count).or(Err(usage))
            }
            header => header.parse().map(Self::Header).or(Err(usage)),
        }
    }

    pub fn are_trusted(&self) -> bool {
        !matches!(self, Self::Count(0))
    }

    /// What the nearest proxy says, if it is trusted.
    pub fn word<'a>(&self, headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
        last_first(headers, name).next().filter(|_| self.are_trusted())
    }

    pub fn visitor(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let hop = |count| last_first(headers, "x-forwarded-for").take(count).last();
        let text = match self {
            Self::Count(count) => hop(*count),
            Self::Header(name) => self.word(headers, name.as_str()).or_else(|| hop(1)),
        }?;
        text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    }
}

/// Each proxy adds its word last; whatever stands before theirs, the client may have written.
fn last_first<'a>(headers: &'a HeaderMap, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let lines = headers.get_all(name).into_iter().rev();
    let words = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    words.map(|word| str::from_utf8(word).unwrap_or_default().trim())
}
