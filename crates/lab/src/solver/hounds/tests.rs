use super::*;
use rand::RngExt;
use sticks_and_beans::Throw;
use sticks_and_beans::game::Game;
use sticks_and_beans::game::dice;

fn spec(text: &str) -> Spec {
    Spec::parse(text).unwrap()
}

/// The positions of some random games in which a throw is due.
fn positions(table: &HoundsTable) -> Vec<Hounds> {
    let (mut rng, mut positions) = (dice::stream(1, 0, 0), Vec::new());
    while positions.len() < 1000 {
        let mut game = table.start();
        while game.phase.turn().is_some() {
            positions.push(game);
            let scores = game.dice().outcomes.len() as u8;
            game.throw(Throw::Score(rng.random_range(1..=scores)), &mut ());
            if let Phase::Move { mut moves, .. } = game.phase {
                let index = rng.random_range(0..moves.len() as u32);
                game.play(moves.nth(index as usize).unwrap(), &mut ());
            }
        }
    }
    positions
}

/// The values are from an independent solver.
#[test]
fn the_first_thrower_wins_as_often_as_the_reference_says() {
    for (pegs, reference) in [(1, 0.524186), (2, 0.527431), (3, 0.533273)] {
        let table = HoundsTable::solve(&spec(&format!("hounds:pegs={pegs}")), None).unwrap();
        let chance = table.chance(&table.start(), 0).unwrap();
        assert!((chance - reference).abs() < 1e-6, "{pegs} pegs: {chance}");
    }
}

#[test]
fn under_every_option_each_chance_is_the_mean_of_the_best_moves() {
    for goal in ["capture", "race"] {
        for snakes in ["both", "forward", "back", "off"] {
            for rest in ["overtake=off", "overtake=on", "dice=die"] {
                let text = format!("hounds:pegs=2,goal={goal},snakes={snakes},{rest}");
                let table = HoundsTable::solve(&spec(&text), None).unwrap();
                for game in positions(&table) {
                    let ahead = table.chance_by_throwing(&game, 0).unwrap();
                    assert!((table.chance(&game, 0).unwrap() - ahead).abs() < 2e-6, "{game:?}");
                }
            }
        }
    }
}

/// Five pegs are solved in many bands and mostly narrow cells. This is the same, in small.
#[test]
fn small_bands_and_narrow_cells_give_the_same_chances() {
    for spec in ["hounds:pegs=2", "hounds:carter,pegs=2"].map(spec) {
        let plain = HoundsTable::solve(&spec, None).unwrap();
        let cut = HoundsTable::solve_shaped(&spec, None, Shape { band_size: 16, wide_states: 40 })
            .unwrap();
        assert!(cut.bytes() < plain.bytes());
        for game in positions(&plain) {
            let gap = cut.chance(&game, 0).unwrap() - plain.chance(&game, 0).unwrap();
            assert!(gap.abs() < 1e-4, "{game:?}: {gap}");
        }
    }
}

#[test]
fn a_table_covers_smaller_games_but_not_larger_ones_or_other_rules() {
    let [one, two, race] = ["hounds:pegs=1", "hounds:pegs=2", "hounds:pegs=1,goal=race"]
        .map(|text| HoundsTable::solve(&spec(text), None).unwrap());
    assert!(two.covers(&one.start()) && !one.covers(&two.start()) && !two.covers(&race.start()));
    let gap = two.chance(&one.start(), 0).unwrap() - one.chance(&one.start(), 0).unwrap();
    assert!(gap.abs() < 1e-6);
    assert!(one.chance(&two.start(), 0).is_err() && two.chance(&race.start(), 0).is_err());
}
