//! Saved games and progress. They cross as plain data, which the page stores as it is.

use super::{Answer, from_js, now, to_js};
use crate::error::{Cause, Error};
use crate::notation::link::Link;
use crate::notation::player::Player;
use crate::notation::turn::Turn;
use crate::saves::file::Header;
use crate::saves::{self, Progress, SavedGame, Stored, by_link, rooms};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PROGRESS: &str = "export type Progress = { readonly days: unknown };";

/// Arguments, under the names of their TypeScript types.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "SavedGame")]
    pub type JsGame;
    #[wasm_bindgen(typescript_type = "readonly SavedGame[]")]
    pub type JsGames;
    #[wasm_bindgen(typescript_type = "readonly Player[]")]
    pub type JsPlayers;
    #[wasm_bindgen(typescript_type = "Progress")]
    pub type JsProgress;
    #[wasm_bindgen(typescript_type = "Context")]
    pub type JsContext;
}

fn game(value: impl Into<JsValue>) -> Result<SavedGame, Error> {
    from_js::<Stored>(value.into())?.read()
}

fn games(values: JsGames) -> Result<Vec<SavedGame>, Error> {
    values.unchecked_into::<js_sys::Array>().iter().map(game).collect()
}

fn players(value: JsPlayers) -> Result<Vec<Player>, Error> {
    from_js(value.into())
}

fn progress(value: JsProgress) -> Result<Progress, Error> {
    from_js(value.into())
}

fn turn_in(link: &str) -> Result<Turn, Error> {
    match Link::read(link)? {
        Link::Turn(turn) => Ok(turn),
        _ => Err(Cause::Damaged.into()),
    }
}

/// A game as any release stored it. Its record is not replayed.
#[wasm_bindgen(js_name = readGame, unchecked_return_type = "SavedGame")]
pub fn read_game(#[wasm_bindgen(unchecked_param_type = "unknown")] stored: JsValue) -> Answer {
    Ok(to_js(&game(stored)?))
}

/// The same, replayed in full.
#[wasm_bindgen(js_name = verifiedGame, unchecked_return_type = "SavedGame")]
pub fn verified_game(#[wasm_bindgen(unchecked_param_type = "unknown")] stored: JsValue) -> Answer {
    Ok(to_js(&game(stored)?.verified()?))
}

/// The id for a position from a link or a record: that of the same one, if it is among `known`.
#[wasm_bindgen(js_name = idOfPosition)]
pub fn id_of_position(record: &str, seated: JsPlayers, known: JsGames) -> Result<String, Error> {
    Ok(SavedGame::id_of_position(record, &players(seated)?, &games(known)?))
}

/// What to change in `mine`, and the progress if that has changed.
#[wasm_bindgen(js_name = mergeGames, unchecked_return_type = "[Merged, Progress | null]")]
pub fn merge_games(
    mine: JsGames,
    theirs: JsGames,
    known: JsProgress,
    context: JsContext,
) -> Answer {
    let (before, context) = (progress(known)?, from_js(context.into())?);
    let mut after = before.clone();
    let merged = saves::merge(&games(mine)?, &games(theirs)?, &mut after, &context);
    after.tidy(now(), &context);
    Ok(to_js(&(merged, (after != before).then_some(&after))))
}

/// All that these stored values hold. With none, it is a new player's.
#[wasm_bindgen(js_name = mergeProgress, unchecked_return_type = "Progress")]
pub fn merge_progress(
    #[wasm_bindgen(unchecked_param_type = "unknown[]")] stored: Vec<JsValue>,
) -> Answer {
    let mut all = Progress::default();
    for one in stored {
        all.merge(from_js(one)?);
    }
    Ok(to_js(&all))
}

#[wasm_bindgen(js_name = winsOf, unchecked_return_type = "Totals")]
pub fn wins_of(known: JsProgress) -> Answer {
    Ok(to_js(&progress(known)?.wins.totals()))
}

/// The attempt at a date as it stands, whether or not the library still lists it.
#[wasm_bindgen(js_name = dayGame, unchecked_return_type = "SavedGame & { kind: 'day' }")]
pub fn day_game(known: JsProgress, date: &str, listed: JsGames) -> Answer {
    Ok(to_js(&progress(known)?.days.game(date.parse()?, games(listed)?.pop(), now())?))
}

/// Notes that a date's game was open on that date.
#[wasm_bindgen(js_name = noteOnTime, unchecked_return_type = "Progress")]
pub fn note_on_time(known: JsProgress, date: &str) -> Answer {
    let mut progress = progress(known)?;
    progress.days.note_on_time(date.parse()?);
    Ok(to_js(&progress))
}

/// Whether a date's game was played on that date, and finished.
#[wasm_bindgen(js_name = dayCounts)]
pub fn day_counts(known: JsProgress, date: &str) -> Result<bool, Error> {
    Ok(progress(known)?.days.counts(date.parse()?))
}

#[wasm_bindgen(js_name = streakOf)]
pub fn streak_of(known: JsProgress, today: &str) -> Result<usize, Error> {
    Ok(progress(known)?.days.streak(today.parse()?))
}

/// How many puzzles have been answered, and how hard the next should be.
#[wasm_bindgen(js_name = puzzlesOf, unchecked_return_type = "[answered: number, difficulty: number]")]
pub fn puzzles_of(known: JsProgress) -> Answer {
    let puzzles = progress(known)?.puzzles;
    Ok(to_js(&(puzzles.answered(), puzzles.difficulty())))
}

/// Whether a puzzle is new, or was missed long enough ago.
#[wasm_bindgen(js_name = isPuzzleDue)]
pub fn is_puzzle_due(known: JsProgress, record: &str) -> Result<bool, Error> {
    Ok(progress(known)?.puzzles.is_due(record))
}

#[wasm_bindgen(js_name = answerPuzzle, unchecked_return_type = "Progress")]
pub fn answer_puzzle(known: JsProgress, record: &str, solved: bool) -> Answer {
    let mut progress = progress(known)?;
    progress.puzzles.answer(record, solved);
    Ok(to_js(&progress))
}

/// The next of these games, which are the latest first, whose accuracy is to be measured.
#[wasm_bindgen(js_name = unmeasuredGame, unchecked_return_type = "SavedGame | null")]
pub fn unmeasured_game(known: JsProgress, listed: JsGames) -> Answer {
    Ok(to_js(&progress(known)?.accuracy.unmeasured(&games(listed)?)))
}

#[wasm_bindgen(js_name = noteAccuracy, unchecked_return_type = "Progress")]
pub fn note_accuracy(
    known: JsProgress,
    saved: JsGame,
    #[wasm_bindgen(unchecked_param_type = "GivenAway")] given_away: JsValue,
) -> Answer {
    let mut progress = progress(known)?;
    progress.accuracy.note(&game(saved)?, from_js(given_away)?);
    Ok(to_js(&progress))
}

#[wasm_bindgen(js_name = accuracyOf, unchecked_return_type = "Averages | null")]
pub fn accuracy_of(known: JsProgress, listed: JsGames) -> Answer {
    Ok(to_js(&progress(known)?.accuracy.averages(&games(listed)?)))
}

/// What a file of all games says of itself.
#[wasm_bindgen(js_name = gamesFileHeader, unchecked_return_type = "object")]
pub fn games_file_header() -> JsValue {
    to_js(&Header::default())
}

#[wasm_bindgen(js_name = checkGamesFile)]
pub fn check_games_file(
    #[wasm_bindgen(unchecked_param_type = "unknown")] file: JsValue,
) -> Result<(), Error> {
    from_js::<Header>(file)?.check()
}

/// The row to write, if this is news to the room's games.
#[wasm_bindgen(js_name = hearRoom, unchecked_return_type = "SavedGame | null")]
pub fn hear_room(
    known: JsGames,
    #[wasm_bindgen(unchecked_param_type = "RoomNews")] news: JsValue,
) -> Answer {
    Ok(to_js(&rooms::hear(&games(known)?, from_js(news)?, now())?))
}

/// The row of a room's game that can't go on, if anything was played in it.
#[wasm_bindgen(js_name = closeRoomGame, unchecked_return_type = "SavedGame | null")]
pub fn close_room_game(open: JsGame) -> Answer {
    Ok(to_js(&rooms::close(game(open)?, now())))
}

/// A new game by link. Its dice are its own, whatever seed the page has.
#[wasm_bindgen(js_name = beginByLink, unchecked_return_type = "SavedGame & { kind: 'link' }")]
pub fn begin_by_link(spec: &str, seated: JsPlayers, seat: u8, series: &str) -> Answer {
    let start = crate::Session::open(spec, None)?;
    Ok(to_js(&by_link::begin(&start, &players(seated)?, seat, series.parse()?, now())?))
}

/// The one of `known` that a turn's link suits best, if any is its game.
#[wasm_bindgen(js_name = receiveTurn, unchecked_return_type = "Arrival | null")]
pub fn receive_turn(link: &str, known: JsGames) -> Answer {
    Ok(to_js(&by_link::receive(&games(known)?, &turn_in(link)?, now())))
}

/// A turn's link as a new row beside those `known`, for the player in `seat`.
#[wasm_bindgen(js_name = adoptTurn, unchecked_return_type = "SavedGame & { kind: 'link' }")]
pub fn adopt_turn(
    link: &str,
    seat: u8,
    name: Option<String>,
    refuses_wager: bool,
    known: JsGames,
) -> Answer {
    let mut turn = turn_in(link)?;
    if refuses_wager {
        turn.series = turn.series.without_wager();
    }
    if let (Some(name), Some(player)) = (name, turn.players.get_mut(usize::from(seat))) {
        *player = Player::new(&name, None);
    }
    Ok(to_js(&by_link::adopt(&turn, seat, &games(known)?, now())?))
}

#[wasm_bindgen(js_name = actorByLink, unchecked_return_type = "Actor")]
pub fn actor_by_link(saved: JsGame) -> Answer {
    Ok(to_js(&game(saved)?.actor()?))
}

/// One action further: the next that is known, or else the `choice` that is due here.
#[wasm_bindgen(js_name = advanceByLink, unchecked_return_type = "SavedGame & { kind: 'link' }")]
pub fn advance_by_link(saved: JsGame, choice: Option<u8>) -> Answer {
    Ok(to_js(&game(saved)?.advance(choice, now())?))
}

/// What the link that hands the game on holds.
#[wasm_bindgen(js_name = turnByLink, unchecked_return_type = "Turn")]
pub fn turn_by_link(saved: JsGame) -> Answer {
    Ok(to_js(&game(saved)?.turn()?))
}

#[wasm_bindgen(js_name = sentByLink, unchecked_return_type = "SavedGame & { kind: 'link' }")]
pub fn sent_by_link(saved: JsGame) -> Answer {
    Ok(to_js(&game(saved)?.sent(now())?))
}
