//! Properties of the pairing function, over seeded groups.

#[path = "../../src/group/pairing.rs"]
mod function;

use function::{Meetings, Seats, pair};

fn rounds(size: u32, seats: usize, count: u64) -> Vec<Vec<Seats>> {
    let members: Vec<_> = (1..=size).collect();
    let mut rounds: Vec<Vec<Seats>> = Vec::new();
    for round in 0..count {
        let meetings = Meetings::at(rounds.iter().flatten());
        let seed = u64::from(size) * 100 + round;
        let tables = pair(&members, seats, &meetings, seed);
        assert_eq!(tables, pair(&members, seats, &meetings, seed));
        rounds.push(tables);
    }
    rounds
}

#[test]
fn everyone_is_seated_once_and_bots_fill_at_most_one_table() {
    for (size, seats) in (0..=13).chain([100]).flat_map(|size| [2, 3, 4].map(|n| (size, n))) {
        for tables in rounds(size, seats, 3) {
            let mut seated: Vec<_> = tables.iter().flatten().flatten().copied().collect();
            seated.sort();
            assert_eq!(seated, Vec::from_iter(1..=size));
            assert!(tables.iter().all(|table| table.len() == seats));
            assert_eq!(tables.len(), (size as usize).div_ceil(seats));
        }
    }
}

#[test]
fn a_class_plays_five_rounds_with_no_opponent_twice_not_even_the_bot() {
    for size in 12..=33 {
        let rounds = rounds(size, 2, 5);
        for (round, tables) in rounds.iter().enumerate() {
            let before = Meetings::at(rounds[..round].iter().flatten());
            assert!(tables.iter().all(|table| before.repeats(table) == 0), "{size}: {tables:?}");
        }
    }
}
