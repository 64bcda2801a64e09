//! `grade`: how far each player falls short of perfect play.

mod kinds;

use crate::input;
use crate::player::game_seed;
use crate::solver::{self, Solution, Table};
use anyhow::Result;
use indicatif::ProgressBar;
use rand::RngExt;
use rayon::prelude::*;
use std::io::{self, Write};
use std::path::PathBuf;
use sticks_and_beans::game::Game;
use sticks_and_beans::game::dice;
use sticks_and_beans::{Action, Level, Phase, Session, Spec};

/// A lane of a game's seed that neither the dice nor the bots use.
const CHOICE_LANE: u64 = 101;

/// Grade the levels against the exact solution of a two-player game
///
/// Plays games, perfectly and at random, and puts every unforced choice in them to each level, to
/// one who always moves the front piece, and to random play. Prints the percentage points of win
/// chance given away per choice, and how far the stated chances are from the true ones. For
/// perfect play, it also prints how often each kind of move is the best.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cargo lab grade hounds:pegs=3\n  cargo lab grade patolli:quick"
)]
pub struct Args {
    /// Any spec that `solve` takes. It is solved first
    #[arg(value_parser = input::spec)]
    spec: Spec,
    /// How many choices to draw from each kind of play, rounded up to whole games
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    choices: u32,
    /// One seed always gives the same games, and training uses none of them
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keep the table in this folder, or use the one that is there [default: keep nothing]
    #[arg(long, value_name = "FOLDER")]
    tables: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Play {
    Perfect,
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

/// Plays one game, and adds its unforced choices.
fn ask<T: Table>(
    spec: &Spec,
    table: &T,
    play: Play,
    seed: u64,
    all: &mut Vec<Question>,
) -> Result<()> {
    let mut session = Session::open(&spec.to_string(), Some(seed))?;
    let mut game = T::Game::start(spec);
    let mut rng = dice::stream(seed, CHOICE_LANE, 0);
    while game.phase().turn().is_some() {
        let Phase::Move { moves, .. } = game.phase() else {
            session.throw()?;
            if let Some(Action::Throw(throw)) = session.actions().last() {
                game.throw(throw, &mut ());
            }
            continue;
        };
        let mut from = moves.into_iter().nth(rng.random_range(0..moves.len() as u32) as usize);
        if moves.len() > 1 {
            let truth = table.moves(&game)?;
            let leads = kinds::leads(&game, &truth);
            let question = Question { record: session.record(), seed, truth, leads };
            if play == Play::Perfect {
                from = Some(question.best().0);
            }
            all.push(question);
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

/// A level's row: what it gives away and the error of its chances, each on average and at worst.
fn grade_level(level: Level, questions: &[Question]) -> Result<String> {
    let bar = ProgressBar::new(questions.len() as u64);
    let answer = |q: &Question| Session::open(&q.record, Some(q.seed))?.suggest(level);
    let answers: Result<Vec<_>, _> =
        questions.par_iter().map(answer).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    let (mut losses, mut errors) = (Vec::new(), Vec::new());
    for (question, answer) in questions.iter().zip(answers?) {
        losses.push(question.loss(answer.from));
        let pairs = answer.chances.iter().zip(&question.truth);
        errors.extend(pairs.map(|(stated, truth)| (f64::from(stated.1) - truth.1).abs()));
    }
    let worst = worst(&errors);
    Ok(format!("{}{:>16.3}{worst:>10.2}", row(level.name(), losses), points(errors)))
}

/// The largest, in percentage points.
fn worst(values: &[f64]) -> f64 {
    100.0 * values.iter().copied().fold(0.0, f64::max)
}

fn row(name: &str, losses: Vec<f64>) -> String {
    let worst = worst(&losses);
    format!("  {name:<10}{:>12.4}{worst:>10.2}", points(losses))
}

pub fn run(args: Args) -> Result<()> {
    match solver::solve(&args.spec, args.tables.as_deref())? {
        Solution::Heats(table) => grade(args, &*table),
        Solution::Hounds(table) => grade(args, &*table),
        Solution::Patolli(table) => grade(args, &*table),
    }
}

fn grade(args: Args, table: &impl Table) -> Result<()> {
    let Args { spec, choices, seed, .. } = args;
    let mut out = io::stdout().lock();
    let side = &table.start().position().seats[0];
    if side.board.len() + usize::from(side.hand) == 1 {
        return Ok(writeln!(out, "{spec}: with one piece there is never a choice to grade")?);
    }
    for (play, name) in [(Play::Perfect, "perfect"), (Play::Random, "random")] {
        let (mut questions, mut games) = (Vec::new(), 0);
        while questions.len() < choices as usize {
            ask(&spec, table, play, game_seed(seed, games), &mut questions)?;
            games += 1;
        }
        let count = questions.len();
        writeln!(out, "{spec}: {count} choices from {games} games of {name} play, seed {seed}")?;
        writeln!(out, "  points      given away     worst  chances off by     worst")?;
        for level in Level::ALL.into_iter().rev() {
            writeln!(out, "{}", grade_level(level, &questions)?)?;
        }
        let front = questions.iter().map(|q| q.loss(q.truth[q.truth.len() - 1].0));
        writeln!(out, "{}", row("front", front.collect()))?;
        let any = |q: &Question| points(q.truth.iter().map(|&(from, _)| q.loss(from))) / 100.0;
        writeln!(out, "{}", row("random", questions.iter().map(any).collect()))?;
        if play == Play::Perfect {
            kinds::report(&mut out, &questions.iter().map(|q| q.leads).collect::<Vec<_>>())?;
        }
    }
    Ok(())
}
