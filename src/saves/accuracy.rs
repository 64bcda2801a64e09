//! How well a player chooses. It is kept apart from the games, which may be deleted.

use super::game::{Kind, SavedGame};
use crate::notation::checksum;
use crate::notation::date::Time;
use serde::{Deserialize, Serialize};

/// So many games make one figure.
const GAMES_A_FIGURE: usize = 10;
const MOST_KEPT: usize = 4 * GAMES_A_FIGURE;
const MILLION: f32 = 1e6;

/// What a player's choices in one game gave away, and what two bots' would have in their place.
/// Each is a sum, in millionths of the chance to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GivenAway {
    pub choices: u32,
    pub you: u32,
    pub easy: u32,
    pub fair: u32,
}

impl GivenAway {
    pub fn add_choice(&mut self, you: f32, easy: f32, fair: f32) {
        self.choices += 1;
        for (sum, loss) in [(&mut self.you, you), (&mut self.easy, easy), (&mut self.fair, fair)] {
            *sum = sum.saturating_add((loss * MILLION) as u32);
        }
    }
}

/// The latest games, the last one last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accuracy(Vec<Measured>);

/// When a game ended, the checksum of its origin, and what was given away in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Measured(Time, u32, GivenAway);

/// The chance to win that is given away a choice, on average.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Averages {
    /// How many of the latest games it is over.
    pub games: usize,
    pub you: f32,
    pub easy: f32,
    pub fair: f32,
    /// The player's, over the games before those.
    pub before: Option<f32>,
}

/// Whether a hint, an undo or somebody else may have had a part in the choices. A game that was
/// taken up from a position has no time of beginning, and nor has one from before hints were noted.
fn was_helped(game: &SavedGame) -> bool {
    let history = &game.history;
    matches!(game.kind, Kind::Local { challenge: None, .. })
        && (history.hinted || !history.undos.is_empty() || history.begun == 0)
}

fn counts(game: &SavedGame) -> bool {
    game.summary.you.is_some() && game.summary.winner.is_some() && !was_helped(game)
}

impl Accuracy {
    /// Of two words on one game, the later holds.
    fn add(&mut self, game: Measured) {
        if self.0.iter().any(|known| known.1 == game.1 && *known >= game) {
            return;
        }
        self.0.retain(|known| known.1 != game.1);
        self.0.insert(self.0.partition_point(|known| *known < game), game);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|game| self.add(game));
    }

    /// The first of `games`, which are the latest first, that a figure needs and still lacks.
    pub fn unmeasured<'a>(&self, games: &'a [SavedGame]) -> Option<&'a SavedGame> {
        let lacks = |game: &&SavedGame| {
            let (ended, mark) = (game.history.latest(), checksum(&game.origin));
            let later = self.0.iter().filter(|known| known.0 >= ended).count();
            later < 2 * GAMES_A_FIGURE && self.0.iter().all(|known| known.1 != mark)
        };
        games.iter().filter(|game| counts(game)).find(lacks)
    }

    pub fn note(&mut self, game: &SavedGame, given_away: GivenAway) {
        if counts(game) {
            self.add(Measured(game.history.latest(), checksum(&game.origin), given_away));
        }
    }

    /// `None` before the first choice. A game among `listed` whose end has been undone is left out.
    pub fn averages(&self, listed: &[SavedGame]) -> Option<Averages> {
        let is_helped = |mark| listed.iter().any(|g| was_helped(g) && checksum(&g.origin) == mark);
        let standing = self.0.iter().filter(|game| game.2.choices > 0 && !is_helped(game.1));
        let games: Vec<GivenAway> = standing.map(|game| game.2).collect();
        let mut spans = games.rchunks(GAMES_A_FIGURE);
        let mean = |span: &[GivenAway], of: fn(&GivenAway) -> u32| {
            let sum = |of: fn(&GivenAway) -> u32| span.iter().map(|g| of(g) as f32).sum::<f32>();
            sum(of) / sum(|game| game.choices) / MILLION
        };
        spans.next().map(|latest| Averages {
            games: latest.len(),
            you: mean(latest, |game| game.you),
            easy: mean(latest, |game| game.easy),
            fair: mean(latest, |game| game.fair),
            before: spans.next().map(|span| mean(span, |game| game.you)),
        })
    }
}
