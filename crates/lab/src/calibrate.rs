//! `calibrate`: whether the master wins as often as it says it will.

use crate::player::game_seed;
use crate::{input, weights};
use anyhow::Result;
use indicatif::ProgressBar;
use rand::{Rng, RngExt};
use rayon::prelude::*;
use std::io::{self, Write};
use sticks_and_beans::bot::network::Network;
use sticks_and_beans::bot::search::{Effort, analyse};
use sticks_and_beans::game::dice;
use sticks_and_beans::game::{Game, PerSeat, Seat, Visitor};
use sticks_and_beans::games;
use sticks_and_beans::{Phase, Spec, Throw};

/// Let the master play itself, and compare its stated chances with its wins, tenth by tenth
///
/// Each unforced choice states the mover's chance. "Less luck" is the share of wins less what the
/// later throws did to the chance. That luck is zero on average however wrong the master is, so
/// the figure is unbiased, and settles in far fewer games than the plain share.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo lab calibrate patolli:gentle --games 200")]
pub struct Args {
    /// The game and its options, such as hounds:carter
    #[arg(value_parser = input::spec)]
    spec: Spec,
    /// How many games to play
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Search and count only one choice in this many, and leave the others to the network alone.
    /// That fills the rare tenths in far less time
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "rival")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    one_in: u32,
    /// Seat the master against masters with this other file of weights, and print its share of
    /// the wins less luck
    #[arg(long, value_name = "NAME")]
    rival: Option<String>,
    /// One seed always gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Sums over the choices of one game whose stated chances fall in one tenth.
#[derive(Clone, Copy, Default)]
pub struct Tenth {
    choices: f64,
    stated: f64,
    won: f64,
    luck: f64,
}

pub struct Played {
    tenths: [Tenth; 10],
    /// Each seat's win or loss, less its luck.
    results: Vec<f64>,
}

/// What a throw did to each seat's chance, by a measure whose mean over the throws is zero.
fn luck<G: Game>(game: &G, score: u8, network: Option<&Network>) -> PerSeat<f64> {
    let mut luck = PerSeat::<f64>::default();
    for outcome in game.dice().outcomes {
        let mut next = *game;
        next.throw(Throw::Score(outcome.score), &mut ());
        let odds = f64::from(outcome.weight) / f64::from(game.dice().falls());
        let chances = analyse(&next, network, Effort::throws(0)).chances;
        for (luck, chance) in luck.0.iter_mut().zip(chances.0) {
            *luck += (f64::from(outcome.score == score) - odds) * f64::from(chance);
        }
    }
    luck
}

/// `network` measures the luck, and moves for each seat that `rival` gives no other.
fn play<'a, G: Game>(
    mut game: G,
    network: Option<&'a Network>,
    rival: impl Fn(Seat) -> Option<&'a Network>,
    one_in: u32,
    rng: &mut impl Rng,
) -> Played {
    let mut luck_so_far = PerSeat::<f64>::default();
    let mut claims = Vec::new();
    let winner = loop {
        match game.phase() {
            Phase::Over { winner, .. } => break winner,
            Phase::Move { mut moves, .. } if moves.len() == 1 => {
                game.play(moves.next().expect("there is one"), &mut ());
            }
            Phase::Move { seat, .. } if one_in > 1 && !rng.random_ratio(1, one_in) => {
                let analysis = analyse(&game, network, Effort::throws(0));
                game.play(analysis.best(seat, None).expect("a move is due"), &mut ());
            }
            Phase::Move { seat, .. } => {
                let analysis = analyse(&game, rival(seat).or(network), Effort::MASTER);
                claims.push((seat, f64::from(analysis.chances[seat]), luck_so_far[seat]));
                game.play(analysis.best(seat, None).expect("a move is due"), &mut ());
            }
            Phase::Opening { .. } | Phase::Throw { .. } => {
                let score = game.dice().score(game.dice().fall(rng.next_u32()));
                for (sum, luck) in luck_so_far.0.iter_mut().zip(luck(&game, score, network).0) {
                    *sum += luck;
                }
                game.throw(Throw::Score(score), &mut ());
            }
        }
    };
    let mut tenths = [Tenth::default(); 10];
    for (seat, stated, earlier_luck) in claims {
        let tenth = &mut tenths[((stated * 10.0) as usize).min(9)];
        tenth.choices += 1.0;
        tenth.stated += stated;
        tenth.won += f64::from(seat == winner);
        tenth.luck += luck_so_far[seat] - earlier_luck;
    }
    let result = |seat| f64::from(seat == winner) - luck_so_far[seat];
    Played { tenths, results: (0..game.seats() as Seat).map(result).collect() }
}

impl Visitor for &Args {
    type Output = Result<Vec<Played>>;

    fn visit<G: Game>(self, start: G) -> Self::Output {
        let network = weights::masters::<G>(&self.spec)?;
        let rival = self.rival.as_ref().map(|name| weights::named::<G>(name, &self.spec));
        let rival = rival.transpose()?;
        let bar = ProgressBar::new(self.games.into());
        let one = |game: u32| {
            // The master moves one seat on with each game.
            let own = game as usize % start.seats();
            let rival = |seat| rival.as_ref().filter(|_| usize::from(seat) != own);
            let mut rng = dice::stream(game_seed(self.seed, game), 0, 0);
            play(start, network.as_ref(), rival, self.one_in, &mut rng)
        };
        let games = (0..self.games).into_par_iter().map(one).inspect(|_| bar.inc(1)).collect();
        bar.finish_and_clear();
        Ok(games)
    }
}

/// The master's share of the wins, less luck, and its 95% margin.
fn share(games: &[Played]) -> [f64; 2] {
    let own = |(index, game): (usize, &Played)| game.results[index % game.results.len()];
    let results: Vec<f64> = games.iter().enumerate().map(own).collect();
    let count = results.len() as f64;
    let mean = results.iter().sum::<f64>() / count;
    let spread = results.iter().map(|result| (result - mean).powi(2)).sum::<f64>().sqrt();
    [100.0 * mean, 100.0 * 1.96 * spread / count]
}

pub fn run(args: Args) -> Result<()> {
    let games = games::start(&args.spec, &args)?;
    let mut out = io::stdout().lock();
    writeln!(out, "{}: {} games of the master, seed {}", args.spec, args.games, args.seed)?;
    if let Some(rival) = &args.rival {
        let [share, margin] = share(&games);
        return Ok(writeln!(
            out,
            "against {rival} it wins {share:.2}% less luck, 95% margin {margin:.2}"
        )?);
    }
    writeln!(out, "  tenth  choices  stated %   won %  less luck %  off by  95% margin")?;
    for tenth in 0..10 {
        let sum = |part: &dyn Fn(&Tenth) -> f64| {
            games.iter().map(|g| part(&g.tenths[tenth])).sum::<f64>()
        };
        let choices = sum(&|t| t.choices);
        if choices == 0.0 {
            continue;
        }
        let gap = sum(&|t| t.won - t.luck - t.stated) / choices;
        // The choices of one game are not independent, so the game is the unit.
        let spread = sum(&|t| (t.won - t.luck - t.stated - gap * t.choices).powi(2)).sqrt();
        let [stated, won, margin] = [sum(&|t| t.stated), sum(&|t| t.won), 1.96 * spread]
            .map(|total| 100.0 * total / choices);
        let (range, gap) = (format!("{}-{}", 10 * tenth, 10 * tenth + 10), 100.0 * gap);
        let less_luck = stated + gap;
        writeln!(
            out,
            "{range:>7}{choices:>9}{stated:>10.1}{won:>8.1}{less_luck:>13.1}{gap:>+8.2}{margin:>12.2}"
        )?;
    }
    Ok(())
}
