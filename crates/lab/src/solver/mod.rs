//! The exact solutions of the two-player games. docs/solver.md explains the methods.
//!
//! - side: one player's pieces, on the board, in hand and out of play
//! - position: two sides, and in Patolli the stakes, when a throw is due
//! - thrower, waiter: the side that is about to throw, and the other
//! - advantage: a chance to win less one half, so that the rival's is its exact negation
//! - table: the waiter's advantage in each position. It holds all games with fewer pieces too
//! - sweep: one pass of value iteration. It has *settled* if no change exceeds the *tolerance*
//! - stage: positions that play can leave but never return to. The last in play is solved first

mod folder;
mod heats;
mod hounds;
mod patolli;
mod plain;
mod resources;
mod table;

pub use hounds::HoundsTable;
pub use table::Table;

use anyhow::{Context, Result, bail};
use heats::HeatsTable;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use patolli::PatolliTable;
use std::path::Path;
use sticks_and_beans::game::Game;
use sticks_and_beans::games::hounds::Hounds;
use sticks_and_beans::games::patolli::Patolli;
use sticks_and_beans::{Phase, Spec, Throw};

/// The table of a game that is only known at run time.
pub enum Solution {
    Heats(Box<HeatsTable>),
    Hounds(Box<HoundsTable>),
    Patolli(Box<PatolliTable>),
}

/// Solves `spec`. With a folder, the table is kept there, or taken from there if it is already.
pub fn solve(spec: &Spec, folder: Option<&Path>) -> Result<Solution> {
    let solution = match spec.game().name {
        name if name == Hounds::INFO.name && spec.is("goal", "heats") => {
            HeatsTable::solve(spec).map(Box::new).map(Solution::Heats)
        }
        name if name == Hounds::INFO.name => {
            HoundsTable::solve(spec, folder).map(Box::new).map(Solution::Hounds)
        }
        name if name == Patolli::INFO.name => {
            PatolliTable::solve(spec, folder).map(Box::new).map(Solution::Patolli)
        }
        name => bail!("{name} has no solver"),
    };
    solution.with_context(|| format!("could not solve {spec}"))
}

/// The same rules with another number of pieces, which is how a larger game's endings are solved.
pub fn with_pieces(spec: &Spec, pieces: u8) -> Result<Spec> {
    let parts = spec.options().map(|(key, value)| match key {
        "pegs" | "pieces" => format!("{key}={pieces}"),
        _ => format!("{key}={value}"),
    });
    Ok(Spec::parse(&format!("{}:{}", spec.game().name, parts.collect::<Vec<_>>().join(",")))?)
}

/// What can follow a throw: one game for each move, or the game after the pass.
fn answers<G: Game>(mut game: G, score: u8) -> Vec<G> {
    game.throw(Throw::Score(score), &mut ());
    let Phase::Move { moves, .. } = game.phase() else { return vec![game] };
    let play = |from| {
        let mut after = game;
        after.play(from, &mut ());
        after
    };
    moves.map(play).collect()
}

fn progress_bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

#[cfg(test)]
mod tests {
    use super::*;
    use sticks_and_beans::view::{GameInfo, OptionInfo};

    /// Solves `text`, in a game whose table of options has gained or changed one.
    fn refusal(game: &GameInfo, option: OptionInfo, text: &str) -> String {
        let kept = game.options.iter().filter(|old| old.key != option.key).copied();
        let options = Vec::from_iter(kept.chain([option])).leak();
        let game = Box::leak(Box::new(GameInfo { options, ..*game }));
        let spec = Spec::parse_among(&[game], text).unwrap();
        solve(&spec, None).err().expect("it is refused").root_cause().to_string()
    }

    #[test]
    fn an_option_or_a_value_that_a_game_gains_is_refused_by_name() {
        let new_option = OptionInfo::choice("wind", &["off", "on"]);
        for (game, option, spec, gap) in [
            (Hounds::INFO, new_option, "hounds:quick", "wind=off"),
            (Patolli::INFO, new_option, "patolli:quick,wind=on", "wind=on"),
            (Hounds::INFO, OptionInfo::count("pegs", 5, 1, 6), "hounds:pegs=6", "pegs=6"),
            (Hounds::INFO, new_option, "hounds:1912", "wind=off"),
            (Patolli::INFO, OptionInfo::choice("share", &["all"]), "patolli:quick", "share=all"),
        ] {
            assert_eq!(refusal(game, option, spec), format!("the solver was not made for {gap}"));
        }
    }
}
