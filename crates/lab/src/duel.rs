//! `duel`: one player against another, with the luck evened out.

use crate::input;
use crate::player::{Player, game_seed, play};
use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::io::{self, Write};
use sticks_and_beans::{Error, Session, Spec};

/// Play A against B, and print A's share of the wins with its 95% interval
///
/// Every sequence of dice is played once with A in each seat, and B in all the others.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo lab duel hounds:carter master fair --games 400")]
pub struct Args {
    /// The game and its options, such as patolli:gentle,players=4
    #[arg(value_parser = input::spec)]
    spec: Spec,
    /// easy, fair, master or random
    a: Player,
    /// The same, for every other seat
    b: Player,
    /// How many games to play, rounded up to a multiple of the seats
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// One seed always gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The mean share and its 95% interval, from the number of deals in which A won 0, 1, 2… games.
///
/// The games of one deal are not independent, so the deal is the unit. Two made-up deals, one all
/// lost and one all won, keep a short or one-sided duel from seeming certain.
fn estimate(deals_by_wins: &[u32]) -> [f64; 3] {
    let seats = (deals_by_wins.len() - 1) as f64;
    let moment = |power| -> f64 {
        let deals = deals_by_wins.iter().zip(0..);
        deals.map(|(&deals, wins)| f64::from(deals) * (f64::from(wins) / seats).powi(power)).sum()
    };
    let (share, deals) = (moment(1) / moment(0), moment(0) + 2.0);
    let centre = (moment(1) + 1.0) / deals;
    let variance = ((moment(2) + 1.0) / deals - centre * centre) / (deals - 1.0);
    let margin = 1.96 * variance.sqrt();
    [share, (centre - margin).clamp(0.0, share), (centre + margin).clamp(share, 1.0)]
}

fn wins_in_deal(args: &Args, seats: u8, deal: u32) -> Result<usize, Error> {
    (0..seats).try_fold(0, |wins, own| {
        let seated = |seat| if seat == own { args.a } else { args.b };
        let winner = play(&args.spec, game_seed(args.seed, deal), seated, |_| Ok(()))?;
        Ok(wins + usize::from(winner == own))
    })
}

pub fn run(args: Args) -> Result<()> {
    let seats = Session::open(&args.spec.to_string(), Some(0))?.setup().seats;
    let deals = args.games.div_ceil(seats as u32);
    let bar = ProgressBar::new(deals.into());
    let wins = (0..deals).into_par_iter().map(|deal| wins_in_deal(&args, seats as u8, deal));
    let mut deals_by_wins = vec![0; seats + 1];
    for wins in wins.inspect(|_| bar.inc(1)).collect::<Result<Vec<_>, _>>()? {
        deals_by_wins[wins] += 1;
    }
    bar.finish_and_clear();

    let [share, low, high] = estimate(&deals_by_wins).map(|share| 100.0 * share);
    let Args { spec, a, b, seed, .. } = args;
    let (games, even) = (deals as usize * seats, 100.0 / seats as f64);
    let mut out = io::stdout().lock();
    writeln!(out, "{spec}: {a} against {b}, {games} games, seed {seed}")?;
    writeln!(
        out,
        "{a} wins {share:.1}% (95% interval {low:.1}% to {high:.1}%); an even share is {even:.1}%"
    )?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::estimate;

    #[test]
    fn independent_games_give_the_binomial_interval() {
        let [share, low, high] = estimate(&[2500, 5000, 2500]);
        let margin = 1.96 * (0.25_f64 / 20_000.0).sqrt();
        assert_eq!(share, 0.5);
        assert!((low - (0.5 - margin)).abs() < 1e-5 && (high - (0.5 + margin)).abs() < 1e-5);
    }

    #[test]
    fn one_deal_proves_nothing() {
        let [share, low, high] = estimate(&[0, 0, 1]);
        assert!(share == 1.0 && low < 0.5 && high == 1.0);
    }
}
