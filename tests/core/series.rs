//! Matches: the score, the change of seats, and the wager.

use crate::support::{finished, rng};
use rand::RngExt;
use sticks_and_beans::notation::link::Link;
use sticks_and_beans::notation::player::Player;
use sticks_and_beans::play::series::Series;
use sticks_and_beans::saves::by_link::{adopt, begin, receive};
use sticks_and_beans::{Seat, Session};

/// One stake each, so the first score of 0 ruins whoever throws it.
fn ruin_of(seat: Seat) -> Session {
    let record = if seat == 0 { "t0" } else { "t2 m0 t0" };
    Session::open(&format!("patolli:gentle,stakes=1 {record}"), None).unwrap()
}

fn series(text: &str) -> Series {
    text.parse().unwrap()
}

#[test]
fn the_score_belongs_to_the_players_wherever_they_sit() {
    let specs = ["hounds:quick", "patolli:quick", "patolli:quick,players=3", "patolli:players=4"];
    for (seed, spec) in (0..).zip(specs) {
        let seats = finished(spec, 0).setup().seats;
        let (mut now, mut wins) = (Series::default(), vec![0; seats]);
        let (mut players, rng) = (Vec::from_iter(0..seats), &mut rng(seed));
        for round in 0..20 {
            let game = finished(spec, round);
            let winner = game.state().winner;
            wins[players[usize::from(winner.unwrap())]] += 1;
            let score = now.score(seats, winner);
            assert_eq!(score.wins, wins);
            assert!(score.seats.iter().map(|&seat| players[usize::from(seat)]).eq(0..seats));

            let keep_seats = rng.random_bool(0.2);
            let (next, moves) = now.next(&game, false, keep_seats);
            assert_eq!(moves, !keep_seats && spec.starts_with("patolli"));
            players.rotate_left(moves.into());
            now = series(&next.to_string());
            assert_eq!(now, next);
        }
    }
}

#[test]
fn only_a_ruined_player_of_two_who_trails_may_stake_and_only_once() {
    assert_eq!(series("").staker(&ruin_of(0)), Some(0));
    assert_eq!(series("0-2 f1").staker(&ruin_of(1)), Some(1));
    for ahead_level_or_spent in ["2-0", "1-0", "0-3 s0"] {
        assert_eq!(series(ahead_level_or_spent).staker(&ruin_of(0)), None);
    }
    for other in ["hounds:quick", "patolli:players=3,stakes=1"] {
        assert_eq!(series("").staker(&finished(other, 1)), None);
    }
}

#[test]
fn a_wager_levels_the_score_or_ends_the_match() {
    let (staked, _) = series("0-2").next(&ruin_of(0), true, false);
    assert_eq!(staked.to_string(), "0-3 f1 w0");
    assert_eq!(staked.score(2, None).wager, Some(1));

    let won = staked.score(2, Some(1));
    assert_eq!((won.wins, won.is_over), (vec![3, 3], false));
    assert_eq!(staked.next(&ruin_of(0), false, false).0.to_string(), "3-3 s0");

    let lost = staked.score(2, Some(0));
    assert_eq!((lost.wins, lost.is_over), (vec![0, 4], true));
    assert_eq!(staked.staker(&ruin_of(1)), None);
    assert!(staked.next(&ruin_of(1), true, false).0.is_new());
}

#[test]
fn a_link_carries_the_match_and_its_first_reply_may_refuse_the_wager() {
    let (start, staked) = (Session::open("patolli:quick", Some(3)).unwrap(), series("0-1 f1 w0"));
    let players = [Player::new("Ann", None), Player::new("Bo", None)];
    let mine = begin(&start, &players, 1, staked, 1).unwrap().sent(1).unwrap();
    let link = Link::Turn(mine.turn().unwrap()).write().unwrap();
    let Ok(Link::Turn(mut turn)) = Link::read(&link) else { panic!("{link}") };
    for answer in [staked, staked.without_wager()] {
        turn.series = answer;
        let reply = adopt(&turn, 0, &[], 2).unwrap().turn().unwrap();
        assert_eq!(receive(std::slice::from_ref(&mine), &reply, 3).unwrap().game.series, answer);
    }
}

#[test]
fn a_text_that_is_no_match_is_refused() {
    for text in ["x", "1-2-3-4-5", "1--2", "70000-0", "1-0 f4", "1-0 w2", "1-0 z"] {
        assert!(text.parse::<Series>().is_err(), "{text}");
    }
}
