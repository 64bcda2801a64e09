//! Who is asking, and under what name they know the server.

use crate::app::App;
use crate::protocol::{Code, RoomError};
use crate::settings::without_default_port;
use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

pub struct Visitor {
    pub address: IpAddr,
    host: Option<String>,
    /// Known only from a trusted proxy.
    scheme: Option<String>,
    /// The path that a trusted proxy has taken off, as in `/games`.
    prefix: String,
    origin: Option<String>,
    through_untrusted_proxy: bool,
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, StatusCode> {
        let peer = parts.extensions.get::<SocketAddr>().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
        let header = |name| {
            let value = parts.headers.get_all(name).iter().next_back()?;
            Some(String::from_utf8_lossy(value.as_bytes()).into_owned())
        };
        let proxies = &app.settings.trust_proxy;
        let forwarded = |name| proxies.word(&parts.headers, name).map(str::to_owned);
        let lower = |text: String| text.to_ascii_lowercase();
        let prefix = forwarded("x-forwarded-prefix").filter(|path| path.starts_with('/'));
        let proxied =
            ["x-forwarded-for", "x-forwarded-host"].into_iter().any(|h| header(h).is_some());
        Ok(Self {
            address: proxies.visitor(&parts.headers).unwrap_or(peer.ip()),
            host: forwarded("x-forwarded-host").or_else(|| header("host")).map(lower),
            scheme: forwarded("x-forwarded-proto")
                .map(|scheme| lower(scheme).replace("ws", "http")),
            prefix: prefix.unwrap_or_default().trim_end_matches('/').to_owned(),
            origin: header("origin").map(lower),
            through_untrusted_proxy: proxied && !proxies.are_trusted(),
        })
    }
}

impl Visitor {
    fn own_origin_under(&self, scheme: &str) -> Option<String> {
        Some(format!("{scheme}://{}", without_default_port(scheme, self.host.as_deref()?)))
    }

    /// With no final slash.
    pub fn site_address(&self) -> Option<String> {
        Some(self.own_origin()? + &self.prefix)
    }

    fn own_origin(&self) -> Option<String> {
        let secure = self.scheme.as_deref() == Some("https");
        self.own_origin_under(if secure { "https" } else { "http" })
    }

    /// Only browsers name an origin, and only they can be made to ask on a stranger's behalf.
    pub fn check_origin(&self, allowed: &[String]) -> Result<(), RoomError> {
        let Some(origin) = &self.origin else { return Ok(()) };
        // A proxy may be adding TLS without saying so.
        let own = [self.own_origin(), self.own_origin_under("https")];
        let listed = allowed.iter().any(|entry| entry == "*" || entry == origin);
        if listed || own.contains(&self.origin) {
            Ok(())
        } else if self.through_untrusted_proxy {
            let reason = "the server is behind a proxy, but TRUST_PROXY is not set";
            tracing::warn!("{reason}");
            Err(Code::Origin.because(reason))
        } else {
            Err(Code::Origin.into())
        }
    }
}
