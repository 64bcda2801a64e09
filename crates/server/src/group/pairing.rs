//! Who plays whom. It is a pure function of who is free, who has met, and a seed.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use std::cmp::Reverse;
use std::collections::HashMap;

/// Each draw is greedy, so its last table may be a repeat that another draw avoids.
const DRAWS: usize = 16;

type Member = u32;

/// A member for each seat, or `None` for a bot.
pub type Seats = Vec<Option<Member>>;

/// How often two members have sat together, and each has sat with a bot.
pub struct Meetings(HashMap<(Member, Option<Member>), u32>);

impl Meetings {
    pub fn at<'a>(tables: impl IntoIterator<Item = &'a Seats>) -> Self {
        let mut counts = HashMap::new();
        for seats in tables {
            for &member in seats.iter().flatten() {
                for &other in seats.iter().filter(|&&other| other != Some(member)) {
                    *counts.entry((member, other)).or_default() += 1;
                }
            }
        }
        Self(counts)
    }

    fn between(&self, member: Member, other: Option<Member>) -> u32 {
        self.0.get(&(member, other)).copied().unwrap_or(0)
    }

    fn with_table(&self, member: Member, seats: &Seats) -> u32 {
        seats.iter().map(|&other| self.between(member, other)).sum()
    }

    /// Zero if all at this table are new to each other.
    pub fn repeats(&self, seats: &Seats) -> u32 {
        seats.iter().flatten().map(|&member| self.with_table(member, seats)).sum()
    }
}

/// Seats everyone once, with as few repeats as it finds. Bots fill only the last table, which
/// goes to those who have met the fewest.
pub fn pair(members: &[Member], seats: usize, meetings: &Meetings, seed: u64) -> Vec<Seats> {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut best = (u32::MAX, Vec::new());
    for _ in 0..DRAWS {
        let tables = draw(members.to_vec(), seats, meetings, &mut rng);
        let repeats = tables.iter().map(|table| meetings.repeats(table)).sum();
        if repeats < best.0 {
            best = (repeats, tables);
        }
        if repeats == 0 {
            break;
        }
    }
    best.1
}

fn draw(mut free: Vec<Member>, seats: usize, meetings: &Meetings, rng: &mut Pcg32) -> Vec<Seats> {
    free.shuffle(rng);
    free.sort_by_key(|&member| Reverse(meetings.between(member, None)));
    let odd_ones = free.split_off(free.len() - free.len() % seats);
    let mut tables = Vec::new();
    while !free.is_empty() {
        let mut table = Seats::new();
        for _ in 0..seats {
            let newest = (0..free.len()).min_by_key(|&at| meetings.with_table(free[at], &table));
            table.extend(newest.map(|at| Some(free.remove(at))));
        }
        table.shuffle(rng);
        tables.push(table);
    }
    if !odd_ones.is_empty() {
        tables.push((0..seats).map(|seat| odd_ones.get(seat).copied()).collect());
    }
    tables
}
