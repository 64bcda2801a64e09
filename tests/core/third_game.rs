//! What a new game may decide for itself. The other tests play it beside the real ones.

use crate::leapfrog::Leapfrog;
use crate::support::{choices, open};
use serde_json::{json, to_value};
use sticks_and_beans::advice::Reason;
use sticks_and_beans::game::Game;
use sticks_and_beans::{Cause, Level, Spec};

#[test]
fn its_mark_and_dice_are_plain_words_in_json() {
    let game = open("leapfrog t3 m0 t0 t1 m3 t0 t1", 0);
    let setup = to_value(game.setup()).unwrap();
    assert_eq!(setup["dice"], "coins");
    assert_eq!(setup["board"]["marks"], json!([{"place": 5, "kind": "lily"}]));
    let again = to_value(game.view().choices[1].events[1]).unwrap();
    assert_eq!(again, json!({"type": "again", "seat": 0, "mark": "lily"}));
}

#[test]
fn it_says_where_a_move_lands() {
    let choices = open("leapfrog t1 m0 t0 t3", 0).view().choices;
    assert_eq!(Vec::from_iter(choices.iter().map(|c| (c.from, c.to))), [(0, 4), (1, 4)]);
    assert_eq!(*choices[0].path, [2, 3, 4]);
}

#[test]
fn its_track_may_have_127_places_and_a_path_may_turn_back() {
    let mut game = open("leapfrog:track=long", 0);
    for from in (0..126).step_by(3) {
        for word in ["t3", &format!("m{from}"), "t0"] {
            game.act_word(word).unwrap();
        }
    }
    game.act_word("t3").unwrap();
    assert_eq!(game.state().moves, [0, 126]);
    assert_eq!(*game.view().choices[1].path, [127, 126, 125]);
    let weighed = game.suggest(Level::Master).unwrap().chances;
    assert_eq!(Vec::from_iter(weighed.iter().map(|&(from, _)| from)), [0, 126]);

    let moved = to_value(game.act_word("m126").unwrap().beats[0].event).unwrap();
    let path = [127, 126, 125];
    assert_eq!(moved, json!({"type": "moved", "seat": 0, "from": 126, "to": 125, "path": path}));
}

#[test]
fn it_may_use_the_die_without_the_edge_throw() {
    let mut game = open("leapfrog:dice=die", 0);
    assert!(!game.setup().edge);
    assert!(matches!(game.act_word("te").unwrap_err().cause, Cause::ImpossibleThrow { .. }));
}

#[test]
fn it_gets_advice_without_weights() {
    let mut game = open("leapfrog t3 m0 t0 t1 m3 t0 t1", 0);
    assert_eq!((game.setup().weights, game.setup().rough), ("", true));
    assert_eq!(game.load_weights(&[]), Ok(()));
    assert_eq!(game.load_weights(b"SBW1").unwrap_err().cause, Cause::BadWeights);
    assert!(game.chances().unwrap()[0] > 0.6);
    let earns_throw =
        |record: String| open(&record, 0).hint().unwrap().reason == Reason::EarnsThrow { place: 5 };
    assert!((0..10).flat_map(|seed| choices("leapfrog", seed)).any(earns_throw));
}

#[test]
fn it_cannot_ask_for_an_option_that_it_lacks() {
    let spec = Spec::parse_among(&[Leapfrog::INFO], "leapfrog").unwrap();
    for (key, word) in [("dices", "die"), ("dice", "dye"), ("players", "2")] {
        assert!(std::panic::catch_unwind(|| spec.is(key, word)).is_err(), "{key}={word}");
    }
    for key in ["player", "dice"] {
        assert!(std::panic::catch_unwind(|| spec.count(key)).is_err(), "{key}");
    }
}
