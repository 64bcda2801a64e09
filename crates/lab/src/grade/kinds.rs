//! What each kind of move is worth, which is what a player can learn from a solution.

use std::io::{self, Write};
use sticks_and_beans::game::{Game, HAND, Sink};
use sticks_and_beans::view::{Event, Payment};

/// A name, and the event by which a move is of that kind.
type Kind = (&'static str, fn(&Event) -> bool);

const KINDS: [Kind; 7] = [
    ("captures", |event| matches!(event, Event::Captured { .. })),
    ("finishes", |event| matches!(event, Event::Finished { .. })),
    ("throws again", |event| matches!(event, Event::Again { .. })),
    ("brings a piece in", |event| matches!(event, Event::Moved { from: HAND, .. })),
    ("rides forward", |event| matches!(event, Event::Rode { from, to, .. } if to > from)),
    ("rides back", |event| matches!(event, Event::Rode { from, to, .. } if to < from)),
    ("pays a triangle", |event| matches!(event, Event::Paid { why: Payment::Triangle, .. })),
];

/// Whether one move is of each kind.
#[derive(Default)]
struct Seen([bool; KINDS.len()]);

impl<G> Sink<G> for Seen {
    fn emit(&mut self, _: &G, event: impl FnOnce() -> Event) {
        let event = event();
        self.0.iter_mut().zip(KINDS).for_each(|(seen, (_, is))| *seen |= is(&event));
    }
}

/// For each kind, how far its best move is ahead of the best other move, if the choice has both.
pub type Leads = [Option<f64>; KINDS.len()];

/// `truth` is each legal move, with the mover's chance after it.
pub fn leads<G: Game>(game: &G, truth: &[(u8, f64)]) -> Leads {
    let play = |&(from, chance): &(u8, f64)| {
        let (mut after, mut seen) = (*game, Seen::default());
        after.play(from, &mut seen);
        (seen, chance)
    };
    let moves: Vec<_> = truth.iter().map(play).collect();
    std::array::from_fn(|kind| {
        let best = |wanted| {
            let alike = moves.iter().filter(|(seen, _)| seen.0[kind] == wanted);
            alike.map(|&(_, chance)| chance).reduce(f64::max)
        };
        Some(best(true)? - best(false)?)
    })
}

pub fn report(out: &mut impl Write, choices: &[Leads]) -> io::Result<()> {
    writeln!(out, "  a move that          choices   is best   points ahead")?;
    for (kind, (name, _)) in KINDS.iter().enumerate() {
        let leads: Vec<f64> = choices.iter().filter_map(|leads| leads[kind]).collect();
        if !leads.is_empty() {
            let best = super::points(leads.iter().map(|&lead| f64::from(lead >= 0.0)));
            let (count, ahead) = (leads.len(), super::points(leads));
            writeln!(out, "  {name:<18}{count:>10}{best:>9.0}%{ahead:>+15.1}")?;
        }
    }
    Ok(())
}
