//! Records as text and as packed bytes: hostile input, and the limits.

use crate::support::{AllGames, finished, open, pick, rng, specs};
use rand::RngExt;
use sticks_and_beans::{Cause, Error, MAX_ACTIONS, MAX_BYTES, Session};

fn cause(record: &str) -> Cause {
    Session::open(record, Some(0)).err().unwrap().cause
}

fn unpack(spec: &str, bytes: &[u8], count: usize) -> Result<Session, Error> {
    Session::open_among::<AllGames>(spec, None)?.unpack(bytes, count)
}

#[test]
fn no_text_causes_a_panic() {
    let scraps: Vec<&str> =
        "hounds|patolli|carter|gentle|pegs|players|stakes|:|,|=|#|t|m|te|T|e|0|1|5|10|64|255|256|\
         -1|+1|1.5|99999999999999999999| |\t|\n|\r|\0|\u{1b}|\u{a0}|\u{feff}|\u{2028}|é|İ|ß|٣|🎲"
            .split('|')
            .collect();
    let records: Vec<String> = specs(5).iter().map(|spec| finished(spec, 1).record()).collect();
    let (rng, mut opened) = (&mut rng(1), 0);
    for _ in 0..20_000 {
        let mut text = pick(&records, rng).clone();
        text.truncate(rng.random_range(0..160_u32) as usize);
        for _ in 0..rng.random_range(1..4_u32) {
            let mut place = || text.floor_char_boundary(rng.random_range(0..160_u32) as usize);
            let from = place();
            let to = if from % 2 == 0 { from } else { text.ceil_char_boundary(from + 2) };
            text.replace_range(from..to, pick::<&str>(&scraps, rng));
        }
        match Session::open_among::<AllGames>(&text, Some(0)) {
            Ok(game) => {
                assert_eq!(open(&game.record(), 0).view(), game.view(), "{text:?}");
                opened += 1;
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{text:?}"),
        }
    }
    assert!(opened > 100, "the damage should leave some records whole");
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(cause(" \n# only a comment"), Cause::Empty);
    assert_eq!(cause("hounds:"), Cause::EmptyPart);
    assert_eq!(cause("hounds:pegs=2,,goal=race"), Cause::EmptyPart);
    assert_eq!(cause("hounds:quick,carter"), Cause::PresetNotFirst);
    assert_eq!(cause("hounds:pegs=2,PEGS=2"), Cause::RepeatedOption);
    assert_eq!(cause("hounds t1 # not at the start of a line"), Cause::NotAnAction);
    assert_eq!(cause("hounds t1 t2 m2"), Cause::IllegalMove { known: "m1".into() });
    assert_eq!(cause("patolli te te"), Cause::GameOver);
    let long = Session::open(&"x".repeat(5000), Some(0)).err().unwrap();
    assert!(long.to_string().len() < 200);
}

#[test]
fn a_record_may_be_as_large_as_the_limit_and_no_larger() {
    let full = "hounds".to_owned() + &" ".repeat(MAX_BYTES - "hounds".len());
    assert_eq!(open(&full, 0).record(), "hounds");
    assert_eq!(cause(&(full + " ")), Cause::TooLarge);
}

#[test]
fn a_record_may_be_as_long_as_the_limit_and_no_longer() {
    let ties = "hounds".to_owned() + &" t1".repeat(MAX_ACTIONS);
    let mut game = open(&ties, 0);
    assert_eq!(game.throw().unwrap_err().cause, Cause::TooManyActions);
    let error = Session::open(&(ties + " t1"), Some(0)).err().unwrap();
    assert_eq!((error.at, error.cause), (MAX_ACTIONS + 1, Cause::TooManyActions));
}

#[test]
fn packed_actions_unpack_to_the_same_record() {
    let games = specs(20).into_iter().zip(0..).map(|(spec, seed)| finished(&spec, seed));
    for game in games.chain([open("hounds", 0), open("patolli t1 m0 te", 0)]) {
        let again = unpack(&game.spec().to_string(), &game.pack(), game.actions().len());
        assert_eq!(again.unwrap().record(), game.record());
    }
}

/// Links that people have shared rely on these bits.
#[test]
fn the_packed_layout_never_changes() {
    let game = open("hounds:carter t1 t2 m0 t3 m0 t2 m1 t5 m0", 0);
    assert_eq!(game.pack(), [0b0000_0101, 0b0001_1100, 0b0000_0000]);
    assert_eq!(open("patolli t0 t10 te", 0).pack(), [0b0001_0111, 0b0000_0000]);
    let again = unpack("patolli", &[0b0001_0111, 0b0000_0000], 3).unwrap();
    assert_eq!(again.record(), "patolli t0 t10 te");
}

#[test]
fn packed_actions_that_are_cut_short_or_overrun_are_refused() {
    for spec in specs(0) {
        let game = finished(&spec, 2);
        let (bytes, count) = (game.pack(), game.actions().len());
        for (bytes, count) in
            [(&bytes[..bytes.len() - 1], count), (&bytes, count + 1), (&bytes, usize::MAX)]
        {
            assert_eq!(unpack(&spec, bytes, count).err().unwrap().cause, Cause::Damaged);
        }
    }
}

#[test]
fn any_bytes_unpack_to_a_legal_game_or_are_refused() {
    let rng = &mut rng(3);
    for spec in specs(10) {
        for _ in 0..30 {
            let count = rng.random_range(0..12_u32) as usize;
            match unpack(&spec, &rng.random::<[u8; 8]>(), count) {
                Ok(game) => assert_eq!(open(&game.record(), 0).actions().len(), count),
                Err(error) => assert!(
                    matches!(error.cause, Cause::Damaged | Cause::ImpossibleThrow { .. }),
                    "{error}"
                ),
            }
        }
    }
}

#[test]
fn characters_that_cannot_be_seen_are_passed_over() {
    let plain = "hounds:pegs=2 t2 t5 m1";
    for unseen in "\u{ad}\u{200b}\u{200d}\u{200e}\u{202c}\u{2060}\u{2069}\u{fe0f}\u{feff}".chars() {
        for at in 0..=plain.len() {
            let mut text = plain.to_owned();
            text.insert(at, unseen);
            assert_eq!(open(&format!("{unseen}# a comment\n{text}"), 0).record(), plain);
        }
        assert!(open("hounds", 0).act_word(&format!("t2{unseen}")).is_ok());
    }
}

#[test]
fn a_note_is_on_the_action_before_it() {
    let text = "#> Before\nhounds :\n#> the start\n pegs=2 t2\n# unseen\nt5 m1\r\n  #>One\r\n#>\r\n\
                #> <b>t1</b> #> \u{200d}two\nt3";
    assert_eq!(open(text, 0).record(), "hounds:pegs=2 t2 t5 m1 t3");
    assert_eq!(
        sticks_and_beans::notation::record::notes(text).unwrap(),
        ["Before\nthe start", "", "", "One\n\n<b>t1</b> #> \u{200d}two"]
    );
    assert!(sticks_and_beans::notation::record::notes("hounds t2\n# > no").unwrap().is_empty());
}
