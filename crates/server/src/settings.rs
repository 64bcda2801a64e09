//! Flags, each with its environment variable.

use crate::limits::Limits;
use crate::proxy::Proxies;
use crate::store::{Lifetime, StoreSettings};
use axum::http::Uri;
use clap::builder::BoolishValueParser;
use clap::{Parser, Subcommand};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;
use tracing::level_filters::LevelFilter;

const DAY: f64 = 86_400.0;
const USUAL_PORT: u16 = 8080;

#[derive(Parser)]
#[command(version, about, args_override_self = true, subcommand_precedence_over_arg = true)]
pub struct Settings {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The port; 0 means any [default: 8080, or a free one if that is taken]
    #[arg(long, env, global = true)]
    pub port: Option<u16>,

    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, env, global = true, default_value = "127.0.0.1")]
    pub host: String,

    /// A SQLite file, which is made if it is missing, or a postgres:// address
    #[arg(long, env, global = true, hide_env_values = true)]
    #[arg(default_value = "sqlite:sticks-and-beans.sqlite")]
    pub database_url: String,

    /// Refuse a SQLite file that is not on a mounted volume, as a container would lose it
    #[arg(long, env, global = true, value_parser = BoolishValueParser::new())]
    pub require_volume: bool,

    /// How long PostgreSQL may take to answer and be brought up to date
    #[arg(long = "start-seconds", env = "START_SECONDS", value_name = "SECONDS", global = true)]
    #[arg(default_value = "30", value_parser = |text: &str| duration(text, 1.0))]
    pub start_limit: Duration,

    /// Other sites whose pages may use the rooms, with commas between them; * means all
    #[arg(long, env, value_delimiter = ',', value_parser = origin)]
    pub allowed_origins: Vec<String>,

    /// Believe the X-Forwarded- headers of one proxy in front, or of so many; or name the header
    /// that holds the visitor's address
    #[arg(long, env, value_name = "COUNT or HEADER", value_parser = Proxies::parse)]
    #[arg(num_args = 0..=1, default_value = "false", default_missing_value = "true")]
    pub trust_proxy: Proxies,

    /// Serve this folder in place of the site inside the binary
    #[arg(long, env)]
    pub site_dir: Option<PathBuf>,

    /// How long a room is kept after its last change
    #[arg(long = "room-days", env = "ROOM_DAYS", value_name = "DAYS")]
    #[arg(default_value = "30", value_parser = |text: &str| duration(text, DAY))]
    pub room_life: Duration,

    /// The same, for a room that nobody has joined or played in
    #[arg(long = "unused-room-days", env = "UNUSED_ROOM_DAYS", value_name = "DAYS")]
    #[arg(default_value = "7", value_parser = |text: &str| duration(text, DAY))]
    pub unused_room_life: Duration,

    /// How long a group and its rooms are kept after their last change
    #[arg(long = "group-days", env = "GROUP_DAYS", value_name = "DAYS")]
    #[arg(default_value = "1", value_parser = |text: &str| duration(text, DAY))]
    pub group_life: Duration,

    /// How long a player must be away before a bot may stand in
    #[arg(long = "deserted-seconds", env = "DESERTED_SECONDS", value_name = "SECONDS")]
    #[arg(default_value = "120", value_parser = |text: &str| duration(text, 1.0))]
    pub deserted_after: Duration,

    /// The same, in a game played over days
    #[arg(long = "deserted-days", env = "DESERTED_DAYS", value_name = "DAYS")]
    #[arg(default_value = "7", value_parser = |text: &str| duration(text, DAY))]
    pub slow_deserted_after: Duration,

    /// How long a connection may be silent before it is dropped
    #[arg(long = "silent-seconds", env = "SILENT_SECONDS", value_name = "SECONDS")]
    #[arg(default_value = "30", value_parser = |text: &str| duration(text, 1.0))]
    pub silence: Duration,

    /// Serve Prometheus metrics at /metrics on this address, as in 127.0.0.1:9464
    #[arg(long, env)]
    pub metrics_address: Option<SocketAddr>,

    /// One of off, error, warn, info and debug
    #[arg(long, env, default_value = "info")]
    pub log_level: LevelFilter,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

/// With none of these, it serves.
#[derive(Subcommand)]
pub enum Command {
    /// Copy the SQLite database to a new file, or with - to standard output, even during play
    Backup { file: String },
    /// Put a backup, or with - standard input, in the place of the SQLite database
    Restore { file: String },
    /// Copy the rooms of a SQLite file into the PostgreSQL at DATABASE_URL
    Copy { file: String },
    /// Ask the server at HOST and PORT whether it can store a move
    Health,
    /// Ask the same server only whether it is running, which needs no database
    Alive,
}

/// The part of the settings that a room needs.
#[derive(Clone, Copy)]
pub struct RoomSettings {
    pub lifetime: Lifetime,
    pub deserted_after: Duration,
    pub slow_deserted_after: Duration,
    pub watchers: u32,
}

impl Settings {
    pub fn address(&self) -> (&str, u16) {
        (self.host.trim_matches(['[', ']']), self.port.unwrap_or(USUAL_PORT))
    }

    pub fn for_store(&self) -> StoreSettings<'_> {
        StoreSettings {
            url: &self.database_url,
            require_volume: self.require_volume,
            start_limit: self.start_limit,
            lifetime: self.for_rooms().lifetime,
            group_life: self.group_life,
            max_rooms: self.limits.max_rooms,
        }
    }

    pub fn for_rooms(&self) -> RoomSettings {
        RoomSettings {
            lifetime: Lifetime { used: self.room_life, unused: self.unused_room_life },
            deserted_after: self.deserted_after,
            slow_deserted_after: self.slow_deserted_after,
            watchers: self.limits.watchers_per_room,
        }
    }
}

fn duration(text: &str, unit: f64) -> Result<Duration, &'static str> {
    match text.parse::<f64>().map(|number| number * unit) {
        Ok(seconds) if (0.001..=36_500.0 * DAY).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err("expected a number above 0, and at most a hundred years"),
    }
}

/// An origin as browsers write it.
fn origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    if matches!(text.as_str(), "" | "*" | "null") {
        return Ok(text);
    }
    let usage = "expected an origin such as https://example.org, with no path or wildcard";
    let uri: Uri = text.parse().map_err(|_| usage)?;
    let (scheme, authority) = uri.scheme_str().zip(uri.authority()).ok_or(usage)?;
    if text != format!("{scheme}://{authority}") || text.contains(['*', '@']) {
        return Err(usage);
    }
    Ok(format!("{scheme}://{}", without_default_port(scheme, authority.as_str())))
}

pub fn without_default_port<'a>(scheme: &str, host: &'a str) -> &'a str {
    host.strip_suffix(if scheme == "https" { ":443" } else { ":80" }).unwrap_or(host)
}
