//! Reading a `postgres://` address as psql does, except that TLS to another machine is verified
//! unless the address says otherwise.
//!
//! No value from it is ever repeated: a password that lacks its escapes may be read as any of them.

use anyhow::{Context, Result, anyhow, bail, ensure};
use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use std::collections::BTreeMap;
use std::net::IpAddr;
use tracing::subscriber::{NoSubscriber, with_default};
use url::Url;

const USAGE: &str = "expected postgres://user:password@host/name, \
    with % escapes for a password's punctuation";

/// The parameters that are checked here, with the variable that stands in for each.
const VARIABLES: [(&str, &str); 6] = [
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
    ("hostaddr", "PGHOSTADDR"),
    ("channel_binding", "PGCHANNELBINDING"),
];

/// By psql's names.
type Parameters = BTreeMap<String, String>;

pub fn is_postgres(address: &str) -> bool {
    address.starts_with("postgres:") || address.starts_with("postgresql:")
}

pub fn read(address: &str) -> Result<PgConnectOptions> {
    options(address).context("DATABASE_URL is not a PostgreSQL address that this server can use")
}

fn options(address: &str) -> Result<PgConnectOptions> {
    let completed = with_placeholder_host(address);
    let url = Url::parse(completed.as_deref().unwrap_or(address)).map_err(|_| anyhow!(USAGE))?;
    let parameters = parameters(&url)?;
    // The library would log what it doesn't understand in an address or a password file.
    let options = with_default(NoSubscriber::new(), || PgConnectOptions::from_url(&url));
    let mut options = options.map_err(|_| anyhow!(USAGE))?;
    if completed.is_some() && !parameters.contains_key("host") {
        options = options.host(PgConnectOptions::new_without_pgpass().get_host());
    }
    let mode = ssl_mode(&options, &parameters)?;
    for name in ["sslrootcert", "sslcert", "sslkey"] {
        match parameters.get(name).map(String::as_str) {
            // The system's authorities are always trusted, so there are none to add.
            Some("system") => options = options.ssl_root_cert_from_pem(Vec::new()),
            Some(file) if !file.contains("-----BEGIN") && !matches!(mode, PgSslMode::Disable) => {
                std::fs::File::open(file)
                    .with_context(|| format!("{name} names no readable file"))?;
            }
            _ => {}
        }
    }
    // PgBouncer refuses a connection that sets this.
    Ok(options.ssl_mode(mode).extra_float_digits(None))
}

/// psql takes `user:password@/name`, but a URL with a user or a port must have a host.
fn with_placeholder_host(address: &str) -> Option<String> {
    let (scheme, rest) = address.split_once("://")?;
    let authority = rest.split(['/', '?']).next()?;
    let (before, after) = rest.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    let lacks_host = !authority.is_empty() && (before == authority || after.starts_with(':'));
    lacks_host.then(|| format!("{scheme}://{before}localhost{after}"))
}

fn parameters(url: &Url) -> Result<Parameters> {
    let mut parameters = Parameters::new();
    for (name, variable) in VARIABLES {
        let value = std::env::var(variable).ok().filter(|value| !value.is_empty());
        parameters.extend(value.map(|value| (name.to_owned(), value)));
    }
    for (name, value) in url.query_pairs() {
        let name = match &*name {
            "ssl-mode" => "sslmode",
            "ssl-root-cert" | "ssl-ca" => "sslrootcert",
            "ssl-cert" => "sslcert",
            "ssl-key" => "sslkey",
            name => name,
        };
        parameters.insert(name.to_owned(), value.into_owned());
    }
    let may_hold_password = url.query().is_some_and(|query| query.contains('@'));
    for (name, value) in &parameters {
        match (name.as_str(), value.as_str()) {
            ("sslmode", mode) => ensure!(
                mode.parse::<PgSslMode>().is_ok(),
                "sslmode must be verify-full, verify-ca, require, prefer, allow or disable"
            ),
            ("host" | "hostaddr" | "port" | "dbname" | "user" | "password", _)
            | ("sslrootcert" | "sslcert" | "sslkey", _)
            | ("application_name" | "options" | "statement-cache-capacity", _)
            | ("channel_binding" | "gssencmode", "disable" | "prefer")
            | ("target_session_attrs", "any" | "read-write" | "primary") => {}
            (name, _) if name.starts_with("options[") => {}
            ("channel_binding", _) => bail!(
                "channel_binding is not supported; remove it and write sslmode=verify-full, \
                 which also proves that the database is the right one"
            ),
            ("connect_timeout" | "tcp_user_timeout" | "client_encoding", _)
            | ("keepalives" | "keepalives_idle" | "keepalives_interval" | "keepalives_count", _) => {
                tracing::warn!(parameter = name, "a parameter of DATABASE_URL has no effect");
            }
            _ if may_hold_password => bail!("it has an unknown parameter; {USAGE}"),
            _ => bail!("the parameter `{name}` is unknown or not supported; correct or remove it"),
        }
    }
    Ok(parameters)
}

fn ssl_mode(options: &PgConnectOptions, parameters: &Parameters) -> Result<PgSslMode> {
    let address = parameters.get("hostaddr");
    if address.is_none() && (options.get_socket().is_some() || options.get_host().starts_with('/'))
    {
        return Ok(PgSslMode::Disable);
    }
    let is_local = is_loopback(options.get_host()) && address.is_none_or(|ip| is_loopback(ip));
    let written = parameters.contains_key("sslmode").then(|| options.get_ssl_mode());
    Ok(match (written, parameters.get("sslrootcert").map(String::as_str)) {
        (None, None) if is_local => PgSslMode::Prefer,
        (None | Some(PgSslMode::VerifyFull), _) => PgSslMode::VerifyFull,
        (Some(_), Some("system")) => bail!("sslrootcert=system needs sslmode=verify-full"),
        (Some(PgSslMode::Require), Some(_)) => PgSslMode::VerifyCa,
        // The library would never try TLS.
        (Some(PgSslMode::Allow), _) => PgSslMode::Prefer,
        (Some(mode), _) => mode,
    })
}

fn is_loopback(host: &str) -> bool {
    let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || ip.is_ok_and(|ip| ip.is_loopback())
}
