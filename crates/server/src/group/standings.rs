//! What the host sees: the standings, the boards, and all the throws.

use super::boards::Boards;
use super::roster::{Member, Roster, Table};
use crate::protocol::{MemberStatus, Overview, Standing, TableView};
use std::cmp::Reverse;
use sticks_and_beans::Session;

pub fn overview<'a>(roster: &'a Roster, boards: &'a Boards) -> Overview<'a> {
    Overview {
        standings: standings(roster, boards),
        tables: roster
            .tables
            .iter()
            .filter_map(|table| table_view(roster, boards, table))
            .collect(),
        throws: throws(roster, boards),
    }
}

/// By wins, and then by fewest games. Equals share a place, in the order that they joined.
pub fn standings<'a>(roster: &'a Roster, boards: &Boards) -> Vec<Standing<'a>> {
    let standing = |member: &'a Member| {
        let (won, played) = (boards.results(roster, member.id))
            .fold((0, 0), |(won, played), is_win| (won + u32::from(is_win), played + 1));
        let status = status(roster, boards, member);
        Standing { member: member.id, name: &member.name, place: 1, won, played, status }
    };
    let merit = |row: &Standing| (Reverse(row.won), if row.won > 0 { row.played } else { 0 });
    let mut rows: Vec<_> = roster.members.iter().map(standing).collect();
    rows.sort_by_key(merit);
    for at in 1..rows.len() {
        let is_level = merit(&rows[at]) == merit(&rows[at - 1]);
        rows[at].place = if is_level { rows[at - 1].place } else { at + 1 };
    }
    rows
}

fn status(roster: &Roster, boards: &Boards, member: &Member) -> MemberStatus {
    if member.hash.is_none() {
        MemberStatus::Left
    } else if member.waits_until.is_some() || roster.latest_table(member.id).is_none() {
        MemberStatus::Waiting
    } else if boards.is_free(roster, member.id) {
        MemberStatus::Done
    } else {
        MemberStatus::Playing
    }
}

/// A table stays on show until one of its members has gone on to the next, or all have left.
fn table_view<'a>(
    roster: &'a Roster,
    boards: &'a Boards,
    table: &'a Table,
) -> Option<TableView<'a>> {
    let board = boards.at(table)?;
    let seated =
        |&seat: &Option<_>| roster.member(seat.filter(|&id| board.seat_of(table, id).is_some())?);
    let members: Vec<_> = table.seats.iter().map(seated).collect();
    let stays =
        |member: &&Member| roster.latest_table(member.id).is_some_and(|it| it.room == table.room);
    let is_shown = members.iter().flatten().any(|member| member.hash.is_some())
        && members.iter().flatten().all(stays);
    is_shown.then(|| TableView {
        room: &table.room,
        spec: &board.spec,
        names: members.iter().map(|&member| Some(member?.name.as_str())).collect(),
        actions: board.session.actions().len(),
        position: &board.state.position,
        winner: board.state.winner,
    })
}

/// Of all games with the dice of the present rules, in the order of those dice's odds.
fn throws(roster: &Roster, boards: &Boards) -> Vec<u32> {
    let Ok(rules) = Session::open(&roster.spec, Some(0)) else { return Vec::new() };
    let dice = rules.setup().dice;
    let mut counts = vec![0; dice.outcomes.len()];
    let games = roster.tables.iter().filter_map(|table| boards.at(table));
    for board in games.filter(|board| board.dice.outcomes == dice.outcomes) {
        counts.iter_mut().zip(&board.throws).for_each(|(sum, count)| *sum += count);
    }
    counts
}

/// The name comes first, as a spreadsheet that splits at semicolons heeds quotes only there.
pub fn csv(headings: &[String; 4], standings: &[Standing]) -> String {
    let headings = headings.each_ref().map(|heading| text_cell(heading)).join(",");
    let row = |Standing { name, place, won, played, .. }: &Standing| {
        format!("{},{place},{won},{played}\r\n", text_cell(name))
    };
    // Without the byte order mark, Excel guesses at the encoding.
    format!("\u{feff}{headings}\r\n{}", String::from_iter(standings.iter().map(row)))
}

/// A spreadsheet takes what starts with a sign or a digit for a formula, a number or a date.
fn text_cell(text: &str) -> String {
    let guard = if text.starts_with(char::is_alphabetic) { "" } else { "'" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
