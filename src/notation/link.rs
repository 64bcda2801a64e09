//! Links. docs/sharing.md has the format, which every later release must still read.

use super::bytes::{Reader, Writer, checksum};
use super::date::Date;
use super::line;
use super::player::{Player, lone_person};
use super::turn::Turn;
use crate::bot::Level;
use crate::error::{Cause, Error};
use crate::play::session::Session;
use percent_encoding::percent_decode;
use serde::{Deserialize, Serialize};

const MARK: &str = "sb";
const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// More digits than the longest record needs. Decoding takes time by the square of their number.
const LONGEST: usize = 16_000;
const LATEST_VERSION: u32 = 2;
/// A player's number is its place here.
const LEVELS: [Option<Level>; 4] =
    [None, Some(Level::Easy), Some(Level::Fair), Some(Level::Master)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Link {
    Rules {
        spec: String,
    },
    /// A game to play on, with fresh dice.
    Position {
        record: String,
        players: Vec<Player>,
    },
    Replay {
        record: String,
        players: Vec<Player>,
    },
    /// A finished game, whose dice and bots the reader is to have.
    Challenge {
        record: String,
        players: Vec<Player>,
        seed: String,
        bot_version: u32,
    },
    Room(Room),
    Day {
        #[cfg_attr(feature = "wasm", tsify(type = "string"))]
        date: Date,
    },
    Puzzle {
        record: String,
    },
    Turn(Turn),
    /// A room, with the token of one of its seats.
    Seat {
        id: String,
        server: String,
        token: String,
    },
    /// A game on the analysis board, after `at` of its actions.
    Analysis {
        record: String,
        players: Vec<Player>,
        at: u32,
    },
}

/// A room on a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Room {
    pub id: String,
    /// The server's address, ending in a slash. In a link, empty means the opening page's own.
    pub server: String,
}

impl Room {
    /// Whether both parts are safe to build a request's address from.
    pub fn is_valid(&self) -> bool {
        let Self { id, server } = self;
        let in_id = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        let rest = server.strip_prefix("https://").or(server.strip_prefix("http://"));
        let is_folder = |rest: &str| {
            !rest.starts_with('/') && rest.ends_with('/') && !rest.contains(['?', '#', ' '])
        };
        (1..=64).contains(&id.len())
            && id.bytes().all(in_id)
            && (server.is_empty() || rest.is_some_and(is_folder))
    }
}

/// The link in an address, a fragment or a message, if there is one. It survives what mail and chat
/// apps do to it: escaping, even twice over, added parameters, and punctuation after it.
pub fn find(text: &str) -> Result<Option<Link>, Error> {
    let once: Vec<u8> = percent_decode(text.as_bytes()).collect();
    let twice: Vec<u8> = percent_decode(&once).collect();
    let text = twice.trim_ascii();
    let fragment = text.iter().position(|&byte| byte == b'#').map_or(text, |at| &text[at..]);
    let mut found = Ok(None);
    for part in fragment.split(|byte| b"#&?".contains(byte)) {
        let Some(rest) = part.strip_prefix(MARK.as_bytes()) else { continue };
        let digits = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric());
        found = decode(&digits.map(|&byte| char::from(byte)).collect::<String>()).map(Some);
        if !matches!(&found, Err(error) if error.cause == Cause::Damaged) {
            break;
        }
    }
    // A fragment of nothing but digits has lost its start.
    let is_tail = |rest: &[u8]| !rest.is_empty() && rest.iter().all(u8::is_ascii_alphanumeric);
    match found {
        Ok(None) if text.strip_prefix(b"#").is_some_and(is_tail) => Err(Cause::Damaged.into()),
        _ => found,
    }
}

/// A link has the oldest version that knows its kind, so that older copies of the site open it.
fn version_of(kind: u32) -> u32 {
    if kind < 5 { 1 } else { 2 }
}

fn decode(digits: &str) -> Result<Link, Error> {
    let bytes = (digits.len() <= LONGEST).then(|| base_x::decode(DIGITS, digits).ok()).flatten();
    let (body, sum) = bytes.as_deref().and_then(<[u8]>::split_last_chunk).ok_or(Cause::Damaged)?;
    if checksum(body) != u32::from_be_bytes(*sum) {
        return Err(Cause::Damaged.into());
    }
    let mut from = Reader(body);
    let version = from.number()?;
    if version > LATEST_VERSION {
        return Err(Cause::Newer.into());
    }
    let kind = from.number()?;
    if version != version_of(kind) {
        return Err(Cause::Damaged.into());
    }
    let link = read_fields(kind, &mut from).map_err(Error::of_stored)?;
    if from.0.is_empty() { Ok(link) } else { Err(Cause::Damaged.into()) }
}

fn read_fields(kind: u32, from: &mut Reader) -> Result<Link, Error> {
    Ok(match kind {
        0 => Link::Rules { spec: read_spec(from)?.record() },
        1 => read_game(from).map(|(record, players)| Link::Position { record, players })?,
        2 => read_game(from).map(|(record, players)| Link::Replay { record, players })?,
        3 => {
            let (record, players) = read_game(from)?;
            let seed = from.text()?.parse::<u64>().or(Err(Cause::Damaged))?.to_string();
            lone_person(&players).ok_or(Cause::Damaged)?;
            Link::Challenge { record, players, seed, bot_version: from.number()? }
        }
        4 => Link::Room(read_room(from)?),
        5 => {
            let date = Date::new(from.number()?, from.number()?, from.number()?);
            Link::Day { date: date.ok_or(Cause::Damaged)? }
        }
        6 => Link::Puzzle { record: read_record(from)?.record() },
        7 => Link::Turn(read_turn(from)?),
        8 => {
            let Room { id, server } = read_room(from)?;
            Link::Seat { id, server, token: from.text()?.to_owned() }
        }
        9 => {
            let ((record, players), at) = (read_game(from)?, from.number()?);
            if at as usize > line::length(&record) {
                return Err(Cause::Damaged.into());
            }
            Link::Analysis { record, players, at }
        }
        10 => {
            let series = from.text()?.parse()?;
            Link::Turn(Turn { series, ..read_turn(from)? })
        }
        _ => return Err(Cause::Newer.into()),
    })
}

fn read_spec(from: &mut Reader) -> Result<Session, Error> {
    Ok(Session::open(from.text()?, Some(0))?.restarted())
}

fn read_record(from: &mut Reader) -> Result<Session, Error> {
    let (start, count) = (read_spec(from)?, from.number()?);
    start.unpack(from.block()?, count as usize)
}

fn read_players(from: &mut Reader, game: &Session) -> Result<Vec<Player>, Error> {
    let mut players = Vec::new();
    for _ in 0..game.seats() {
        let level = *LEVELS.get(from.number()? as usize).ok_or(Cause::Damaged)?;
        players.push(Player::new(from.text()?, level));
    }
    Ok(players)
}

fn read_game(from: &mut Reader) -> Result<(String, Vec<Player>), Error> {
    let game = read_record(from)?;
    Ok((game.record(), read_players(from, &game)?))
}

fn read_room(from: &mut Reader) -> Result<Room, Error> {
    let room = Room { id: from.text()?.to_owned(), server: from.text()?.to_owned() };
    if room.is_valid() { Ok(room) } else { Err(Cause::Damaged.into()) }
}

fn read_turn(from: &mut Reader) -> Result<Turn, Error> {
    let start = read_spec(from)?.reseeded(from.long()?);
    let players = read_players(from, &start)?;
    let mut seen = Vec::new();
    for _ in &players {
        seen.push(from.number()? as usize);
    }
    let sender = from.number()? as usize;
    let count = *seen.get(sender).ok_or(Cause::Damaged)?;
    Turn::checked(&start.unpack_choices(from.block()?, count)?, &players, &seen, sender as u8)
}

impl Link {
    /// [`find`], for a text that must hold a link.
    pub fn read(text: &str) -> Result<Self, Error> {
        Ok(find(text)?.ok_or(Cause::Damaged)?)
    }

    /// The kind's number in the format, and its name.
    fn tag(&self) -> (u32, &'static str) {
        match self {
            Self::Rules { .. } => (0, "rules"),
            Self::Position { .. } => (1, "position"),
            Self::Replay { .. } => (2, "replay"),
            Self::Challenge { .. } => (3, "challenge"),
            Self::Room(_) => (4, "room"),
            Self::Day { .. } => (5, "day"),
            Self::Puzzle { .. } => (6, "puzzle"),
            Self::Turn(turn) => (if turn.series.is_new() { 7 } else { 10 }, "turn"),
            Self::Seat { .. } => (8, "seat"),
            Self::Analysis { .. } => (9, "analysis"),
        }
    }

    pub fn kind(&self) -> &'static str {
        self.tag().1
    }

    /// The game that it holds. A room's is on its server.
    pub fn record(&self) -> Option<String> {
        match self {
            Self::Rules { spec: record }
            | Self::Position { record, .. }
            | Self::Replay { record, .. }
            | Self::Challenge { record, .. }
            | Self::Puzzle { record }
            | Self::Analysis { record, .. }
            | Self::Turn(Turn { record, .. }) => Some(record.clone()),
            Self::Day { date } => Some(Session::of_day(date.number()).record()),
            Self::Room(_) | Self::Seat { .. } => None,
        }
    }

    /// What comes after an address's `#`: letters and digits.
    pub fn write(&self) -> Result<String, Error> {
        let (mut out, (kind, _)) = (Writer::default(), self.tag());
        out.number(version_of(kind));
        out.number(kind);
        self.write_fields(&mut out)?;
        out.0.extend_from_slice(&checksum(&out.0).to_be_bytes());
        Ok(format!("{MARK}{}", base_x::encode(DIGITS, &out.0)))
    }

    fn write_fields(&self, out: &mut Writer) -> Result<(), Error> {
        match self {
            Self::Rules { spec } => out.text(spec),
            Self::Position { record, players } | Self::Replay { record, players } => {
                write_record(out, record)?;
                write_players(out, players);
            }
            Self::Challenge { record, players, seed, bot_version } => {
                write_record(out, record)?;
                write_players(out, players);
                out.text(seed);
                out.number(*bot_version);
            }
            Self::Room(Room { id, server }) => [id, server].iter().for_each(|text| out.text(text)),
            Self::Day { date } => date.parts().iter().for_each(|&part| out.number(part)),
            Self::Puzzle { record } => write_record(out, record)?,
            Self::Analysis { record, players, at } => {
                write_record(out, record)?;
                write_players(out, players);
                out.number(*at);
            }
            Self::Turn(turn) => write_turn(out, turn)?,
            Self::Seat { id, server, token } => {
                [id, server, token].iter().for_each(|text| out.text(text));
            }
        }
        Ok(())
    }
}

fn write_record(out: &mut Writer, record: &str) -> Result<(), Error> {
    let game = Session::open(record, Some(0))?;
    out.text(&game.spec().text);
    out.number(game.actions().len() as u32);
    out.block(&game.pack());
    Ok(())
}

fn write_players(out: &mut Writer, players: &[Player]) {
    for player in players {
        out.number(LEVELS.iter().position(|&level| level == player.level).unwrap_or(0) as u32);
        out.text(&player.name);
    }
}

fn write_turn(out: &mut Writer, turn: &Turn) -> Result<(), Error> {
    let game = Session::open_seeded(&turn.record, &turn.seed)?;
    if !turn.series.is_new() {
        out.text(&turn.series.to_string());
    }
    out.text(&game.spec().text);
    out.long(game.seed());
    write_players(out, &turn.players);
    turn.seen.iter().for_each(|&count| out.number(count as u32));
    out.number(turn.from.into());
    out.block(&game.pack_choices());
    Ok(())
}
