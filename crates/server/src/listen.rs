//! The port: opening it, saying where it is, and taking its connections.

use crate::app::App;
use crate::settings::Settings;
use anyhow::{Context, Result};
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tracing::{debug, error, info};

const LARGEST_HEAD: usize = 64 * 1024;
/// Longer than proxies keep an idle connection (Caddy: two minutes), or one might send a request
/// just as we close it.
const PROXY_IDLE: Duration = Duration::from_secs(150);

pub async fn bind(settings: &Settings) -> Result<TcpListener> {
    let (host, port) = settings.address();
    match TcpListener::bind((host, port)).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse && settings.port.is_none() => {
            TcpListener::bind((host, 0)).await
        }
        result => result,
    }
    .with_context(|| format!("could not listen on HOST {host}, PORT {port}"))
}

/// A port of their own, so that no proxy shows them to the world by mistake.
pub async fn bind_metrics(settings: &Settings) -> Result<Option<TcpListener>> {
    let Some(address) = settings.metrics_address else { return Ok(None) };
    let listener = TcpListener::bind(address).await;
    let listener =
        listener.with_context(|| format!("could not listen on METRICS_ADDRESS {address}"))?;
    info!(address = %listener.local_addr()?, "serving metrics");
    Ok(Some(listener))
}

pub fn announce(address: SocketAddr, has_site: bool) {
    info!(%address, "listening");
    let mut local = address;
    if address.ip().is_unspecified() {
        local.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let mut text = format!("Sticks & Beans is at http://{local}/\n");
    if address.ip().is_loopback() {
        text += "Only this computer can open it. To let friends on the same network in, \
                 start it with --host 0.0.0.0\n";
    } else if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        for ip in interfaces.iter().map(|i| i.ip()).filter(|ip| ip.is_ipv4() && !ip.is_loopback()) {
            let port = address.port();
            text += &format!("To invite friends on the same network, open http://{ip}:{port}/\n");
        }
    }
    if !has_site {
        text += crate::site::MISSING;
    }
    // Nobody may be reading, which is no reason to stop.
    std::io::stdout().write_all(text.as_bytes()).ok();
}

/// Unlike `axum::serve`, this drops connections that never finish their request.
pub async fn serve(listener: TcpListener, router: Router, app: Arc<App>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // Counted here, or a burst could use up the open files before any was turned away.
                // Behind a proxy every connection has the same peer.
                let is_direct = !app.settings.trust_proxy.are_trusted();
                let permit = is_direct.then(|| app.limiter.admit_http(peer.ip()));
                if let Some(Err(_)) = permit {
                    debug!("too many HTTP connections from one address");
                    continue;
                }
                let served = connection(app.clone(), router.clone(), stream, peer);
                tokio::spawn(async move {
                    served.await;
                    drop(permit);
                });
            }
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                error!(%error, "could not accept a connection");
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

async fn connection(app: Arc<App>, router: Router, stream: TcpStream, peer: SocketAddr) {
    stream.set_nodelay(true).ok();
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let (silence, is_proxied) = (app.settings.silence, app.settings.trust_proxy.are_trusted());
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(if is_proxied { silence.max(PROXY_IDLE) } else { silence })
        .max_buf_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    let shutdown = app.shutdown.signal();
    tokio::select! {
        _ = &mut connection => {}
        () = shutdown.received() => {
            connection.as_mut().graceful_shutdown();
            connection.await.ok();
        }
    }
}
