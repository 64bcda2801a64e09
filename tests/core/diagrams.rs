//! Pieces set out by hand.

use crate::support::{finished, open};
use sticks_and_beans::Cause;

fn refusal(spec: &str, pieces: &str) -> (String, Cause) {
    let error = open(spec, 0).arrange(pieces).unwrap_err();
    (error.word, error.cause)
}

#[test]
fn the_pieces_that_are_not_named_are_in_hand() {
    let seats = open("hounds t2 t5 m1", 0).arrange("14,\u{200b} 3 /20").unwrap().seats;
    assert_eq!((&seats[0].board[..], seats[0].hand), (&[3, 14][..], 3));
    assert_eq!((&seats[1].board[..], seats[1].hand), (&[20][..], 4));
    let seats = open("hounds", 0).arrange("/ 7").unwrap().seats;
    assert_eq!((seats[0].board.len(), seats[0].hand), (0, 5));
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let known = |text: &str| text.to_owned();
    for word in ["0", "30", "999", "x", "-1", "2.5"] {
        assert_eq!(
            refusal("hounds", word),
            (word.into(), Cause::NoSuchPlace { known: known("29") })
        );
    }
    assert_eq!(refusal("hounds", "4 4"), ("4".into(), Cause::PlaceTaken));
    assert_eq!(refusal("hounds", "1 / 2 / 3").1, Cause::TooManySeats { known: known("2") });
    let too_many = Cause::TooManyPieces { known: known("2") };
    assert_eq!(refusal("hounds:pegs=2", "1 2 3"), ("3".into(), too_many));
    assert_eq!(open("hounds", 0).places("30 / 6"), Ok(vec![vec![30], vec![6]]));
}

#[test]
fn rivals_meet_on_a_shared_grid_under_different_numbers() {
    let points = open("patolli", 0).setup().board.points;
    let centre = 9;
    let theirs = points[1].iter().position(|point| *point == points[0][centre]).unwrap();
    assert_eq!(refusal("patolli", &format!("{centre} / {theirs}")).1, Cause::PlaceTaken);
    assert!(open("hounds", 0).arrange("9 / 9").is_ok());
}

#[test]
fn whatever_play_reaches_can_be_set_out() {
    for spec in ["hounds", "hounds:carter", "patolli:players=4", "patolli:gentle", "patolli:cruel"]
    {
        for seed in 0..3 {
            let (game, mut again) = (finished(spec, seed), open(spec, 0));
            for action in game.actions() {
                again.act(action).unwrap();
                let boards = |seats: Vec<sticks_and_beans::view::Holding>| -> Vec<Vec<u8>> {
                    seats.into_iter().map(|holding| holding.board).collect()
                };
                let played = boards(again.state().position.seats);
                let text = format!("{played:?}").replace("], [", "/").replace(['[', ']'], "");
                assert_eq!(boards(again.arrange(&text).unwrap().seats), played, "{spec}");
            }
        }
    }
}
