//! `grade`: how far each player falls short of perfect play.

mod kinds;
mod rollouts;

use crate::player::game_seed;
use crate::solver::{self, Solution, Table};
use crate::{input, weights};
use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rand::{Rng, RngExt};
use rayon::prelude::*;
use std::io::{self, Write};
use std::path::PathBuf;
use sticks_and_beans::bot::network::Network;
use sticks_and_beans::bot::search::{Effort, analyse};
use sticks_and_beans::game::{Game, Visitor, dice};
use sticks_and_beans::{Action, Level, Phase, Session, Spec, games};

/// A lane of a game's seed that neither the dice nor the bots use.
const CHOICE_LANE: u64 = 101;
/// A move that truly gives away less than this could be blamed in error.
const FORGIVABLE: f64 = 0.01;
/// So many games without a choice to grade end the search for more.
const MOST_IDLE_GAMES: u32 = 1000;

/// Grade the levels against the exact solution of a two-player game, or against rollouts
///
/// Plays games, perfectly and at random, and puts every unforced choice in them to each level, to
/// one who always moves the front piece, and to random play. Prints the percentage points of win
/// chance given away per choice, and how far the stated chances are from the true ones.
/// "Overblames by" is how much too large a loss is stated, for 1 in 100 of the moves that lose
/// under a point. For good play, it also prints how often each kind of move is the best.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cargo lab grade hounds:pegs=3\n  cargo lab grade patolli:gentle --solved 2"
)]
pub struct Args {
    /// The game and its options. With neither --solved nor --rollouts, it is solved first
    #[arg(value_parser = input::spec)]
    spec: Spec,
    /// How many choices to draw from each kind of play, rounded up to whole games
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    choices: u32,
    /// Solve and grade only the endings, in which neither side has more pieces left than this
    #[arg(long, value_name = "PIECES", value_parser = clap::value_parser!(u8).range(2..=5))]
    solved: Option<u8>,
    /// Solve nothing: play each move out this many times, and take the luck off the results
    #[arg(long, value_name = "GAMES", conflicts_with_all = ["solved", "tables"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    rollouts: Option<u32>,
    /// One seed always gives the same games, and training uses none of them
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keep the table in this folder, or use the one that is there [default: keep nothing]
    #[arg(long, value_name = "FOLDER")]
    tables: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Play {
    /// Perfect where the truth is known, and by the master's network elsewhere.
    Good,
    Random,
}

/// A position with several legal moves.
struct Question {
    record: String,
    seed: u64,
    /// Each move, ascending, with the mover's true chance after it.
    truth: Vec<(u8, f64)>,
    leads: kinds::Leads,
}

impl Question {
    fn best(&self) -> (u8, f64) {
        *self.truth.iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are several moves")
    }

    fn loss(&self, from: u8) -> f64 {
        self.best().1 - self.truth.iter().find(|(other, _)| *other == from).expect("legal").1
    }
}

/// Each move of a choice with its true chance, or `None` for a choice that is not graded.
type Judge<'a, G> = &'a dyn Fn(&G, &mut dyn Rng) -> Result<Option<Vec<(u8, f64)>>>;

/// Plays one game, and adds the unforced choices that are judged.
fn ask<G: Game>(
    spec: &Spec,
    judge: Judge<G>,
    network: Option<&Network>,
    play: Play,
    seed: u64,
    all: &mut Vec<Question>,
) -> Result<()> {
    let mut session = Session::open(&spec.to_string(), Some(seed))?;
    let mut game = G::start(spec);
    let mut rng = dice::stream(seed, CHOICE_LANE, 0);
    while game.phase().turn().is_some() {
        let Phase::Move { seat, moves, .. } = game.phase() else {
            session.throw()?;
            if let Some(Action::Throw(throw)) = session.actions().last() {
                game.throw(throw, &mut ());
            }
            continue;
        };
        let mut from = moves.into_iter().nth(rng.random_range(0..moves.len() as u32) as usize);
        if moves.len() > 1
            && let Some(truth) = judge(&game, &mut rng)?
        {
            let leads = kinds::leads(&game, &truth);
            let question = Question { record: session.record(), seed, truth, leads };
            if play == Play::Good {
                from = Some(question.best().0);
            }
            all.push(question);
        } else if play == Play::Good && moves.len() > 1 {
            from = analyse(&game, network, Effort::throws(0)).best(seat, None);
        }
        let from = from.expect("the index is in range");
        session.act(Action::Move(from))?;
        game.play(from, &mut ());
    }
    Ok(())
}

/// The mean, in percentage points.
fn points(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, n), one| (sum + one, n + 1.0));
    100.0 * sum / count
}

/// The 95% margin of the mean, in percentage points, were the values independent.
fn margin(values: &[f64]) -> f64 {
    let mean = points(values.iter().copied());
    let squares: f64 = values.iter().map(|value| (100.0 * value - mean).powi(2)).sum();
    1.96 * squares.sqrt() / values.len() as f64
}

/// A level's row: what it gives away, the error of its chances, and how far it overblames.
fn grade_level(level: Level, questions: &[Question]) -> Result<String> {
    let bar = ProgressBar::new(questions.len() as u64);
    let answer = |q: &Question| Session::open(&q.record, Some(q.seed))?.suggest(level);
    let answers: Result<Vec<_>, _> =
        questions.par_iter().map(answer).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    let (mut losses, mut errors, mut overblame) = (Vec::new(), Vec::new(), Vec::new());
    for (question, answer) in questions.iter().zip(answers?) {
        losses.push(question.loss(answer.from));
        let pairs = answer.chances.iter().zip(&question.truth);
        errors.extend(pairs.map(|(stated, truth)| (f64::from(stated.1) - truth.1).abs()));
        let top = answer.chances.iter().fold(0.0, |top, &(_, chance)| chance.max(top));
        let mild = answer.chances.iter().filter(|&&(from, _)| question.loss(from) < FORGIVABLE);
        overblame.extend(mild.map(|&(from, chance)| f64::from(top - chance) - question.loss(from)));
    }
    overblame.sort_by(f64::total_cmp);
    let overblame = 100.0 * overblame[overblame.len() * 99 / 100];
    let (worst, margins) = (worst(&errors), [&losses, &errors].map(|values| margin(values)));
    Ok(format!(
        "{}{:>16.3}{worst:>10.2}{overblame:>15.2}{:>10.4} {:.3}",
        row(level.name(), losses),
        points(errors),
        margins[0],
        margins[1],
    ))
}

/// The largest, in percentage points.
fn worst(values: &[f64]) -> f64 {
    100.0 * values.iter().copied().fold(0.0, f64::max)
}

fn row(name: &str, losses: Vec<f64>) -> String {
    let worst = worst(&losses);
    format!("  {name:<10}{:>12.4}{worst:>10.2}", points(losses))
}

/// Grades against this many rollouts of each move.
struct ByRollouts<'a>(&'a Args, u32);

impl Visitor for ByRollouts<'_> {
    type Output = Result<()>;

    fn visit<G: Game>(self, _: G) -> Result<()> {
        let Self(args, games) = self;
        let network = weights::masters::<G>(&args.spec)?;
        let network = network.context("rollouts need weights, and none cover these rules")?;
        grade::<G>(args, &|game, mut rng| rollouts::judge(game, &network, games, &mut rng))
    }
}

fn by_table<T: Table>(args: &Args, table: &T) -> Result<()> {
    grade::<T::Game>(args, &|game, _| table.covers(game).then(|| table.moves(game)).transpose())
}

pub fn run(args: Args) -> Result<()> {
    if let Some(games) = args.rollouts {
        return games::start(&args.spec, ByRollouts(&args, games));
    }
    let ending = args.solved.map(|pieces| solver::with_pieces(&args.spec, pieces)).transpose()?;
    match solver::solve(ending.as_ref().unwrap_or(&args.spec), args.tables.as_deref())? {
        Solution::Heats(table) => by_table(&args, &*table),
        Solution::Hounds(table) => by_table(&args, &*table),
        Solution::Patolli(table) => by_table(&args, &*table),
    }
}

fn grade<G: Game>(args: &Args, judge: Judge<G>) -> Result<()> {
    let &Args { ref spec, choices, seed, .. } = args;
    let network = weights::masters::<G>(spec)?;
    let mut out = io::stdout().lock();
    let good = if args.solved.is_some() || args.rollouts.is_some() { "good" } else { "perfect" };
    for (play, name) in [(Play::Good, good), (Play::Random, "random")] {
        let (mut questions, mut games) = (Vec::new(), 0);
        while questions.len() < choices as usize {
            if questions.is_empty() && games == MOST_IDLE_GAMES {
                return Ok(writeln!(
                    out,
                    "{spec}: {games} games of {name} play had no choice to grade"
                )?);
            }
            ask(spec, judge, network.as_ref(), play, game_seed(seed, games), &mut questions)?;
            games += 1;
        }
        let count = questions.len();
        writeln!(out, "{spec}: {count} choices from {games} games of {name} play, seed {seed}")?;
        writeln!(
            out,
            "  points      given away     worst  chances off by     worst  overblames by  95% margins"
        )?;
        for level in Level::ALL.into_iter().rev() {
            writeln!(out, "{}", grade_level(level, &questions)?)?;
        }
        let front = questions.iter().map(|q| q.loss(q.truth[q.truth.len() - 1].0));
        writeln!(out, "{}", row("front", front.collect()))?;
        let any = |q: &Question| points(q.truth.iter().map(|&(from, _)| q.loss(from))) / 100.0;
        writeln!(out, "{}", row("random", questions.iter().map(any).collect()))?;
        if play == Play::Good {
            kinds::report(&mut out, &questions.iter().map(|q| q.leads).collect::<Vec<_>>())?;
        }
    }
    Ok(())
}
