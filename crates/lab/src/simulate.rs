//! `simulate`: what random play looks like under a spec.

use crate::input;
use anyhow::Result;
use std::collections::BTreeMap;
use std::io::{self, Write};
use sticks_and_beans::Spec;
use sticks_and_beans::game::dice;
use sticks_and_beans::game::{Game, Visitor};
use sticks_and_beans::games;
use sticks_and_beans::play::playout::play_out;
use sticks_and_beans::view::Ending;

/// Play random games, and print their length, their endings and the wins by seat
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo lab simulate patolli:gentle,players=4 --games 100000")]
pub struct Args {
    /// The game and its options, such as hounds:carter
    #[arg(value_parser = input::spec)]
    spec: Spec,
    /// How many games to play
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// One seed always gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Counts of games.
#[derive(Default)]
struct Tally {
    by_throws: BTreeMap<u32, u32>,
    by_ending: BTreeMap<Ending, u32>,
    by_winner: Vec<u32>,
}

impl Visitor for &Args {
    type Output = Summary;

    fn visit<G: Game>(self, start: G) -> Summary {
        let mut tally = Tally { by_winner: vec![0; start.seats()], ..Tally::default() };
        let mut rng = dice::stream(self.seed, 0, 0);
        for _ in 0..self.games {
            let game = play_out(start, &mut rng);
            *tally.by_throws.entry(game.throws).or_default() += 1;
            *tally.by_ending.entry(game.why).or_default() += 1;
            tally.by_winner[usize::from(game.winner)] += 1;
        }
        Summary { games: self.games.into(), tally }
    }
}

pub struct Summary {
    games: f64,
    tally: Tally,
}

impl Summary {
    /// The length that this share of the games stay within.
    fn quantile(&self, share: f64) -> u32 {
        let mut seen = 0;
        let reached = self.tally.by_throws.iter().find(|&(_, count)| {
            seen += count;
            f64::from(seen) >= share * self.games
        });
        reached.map_or(0, |(&throws, _)| throws)
    }

    fn mean(&self) -> f64 {
        let lengths = self.tally.by_throws.iter();
        lengths.map(|(&throws, &n)| f64::from(throws) * f64::from(n)).sum::<f64>() / self.games
    }

    fn share(&self, count: u32) -> String {
        format!("{:.2}% ({count})", 100.0 * f64::from(count) / self.games)
    }
}

fn describe(ending: Ending) -> &'static str {
    match ending {
        Ending::AllCaptured => "all pegs captured",
        Ending::AllHome => "all pieces home",
        Ending::Heats => "most heats",
        Ending::Ruined => "out of stakes",
        Ending::WipedOut => "wiped out",
        _ => "other",
    }
}

pub fn run(args: Args) -> Result<()> {
    let summary = games::start(&args.spec, &args);
    let [shortest, low, median, high, longest] =
        [0.0, 0.1, 0.5, 0.9, 1.0].map(|share| summary.quantile(share));
    let mut out = io::stdout().lock();
    writeln!(out, "{}: {} random games, seed {}", args.spec, args.games, args.seed)?;
    writeln!(out, "length in throws: median {median}, mean {:.1}", summary.mean())?;
    writeln!(out, "  shortest {shortest}, 10% {low}, 90% {high}, longest {longest}")?;
    writeln!(out, "endings:")?;
    for (&ending, &count) in &summary.tally.by_ending {
        writeln!(out, "  {}: {}", describe(ending), summary.share(count))?;
    }
    writeln!(out, "wins:")?;
    for (seat, &count) in summary.tally.by_winner.iter().enumerate() {
        writeln!(out, "  seat {seat}: {}", summary.share(count))?;
    }
    Ok(())
}
