//! A device's games and progress, kept as a page keeps them: as JSON, changed only by merging.

use crate::support::step;
use rand_pcg::Pcg32;
use serde_json::{Value, json};
use sticks_and_beans::Level;
use sticks_and_beans::notation::player::Player;
use sticks_and_beans::saves::{Context, Merged, Progress, SavedGame, Stored, merge};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Device {
    pub games: Vec<SavedGame>,
    pub progress: Progress,
}

pub fn against(level: Level) -> Vec<Player> {
    vec![Player::new("Ana", None), Player::new("", Some(level))]
}

pub fn read(stored: &Value) -> Result<SavedGame, sticks_and_beans::Error> {
    serde_json::from_value::<Stored>(stored.clone()).unwrap().read()?.verified()
}

/// A game some random actions further on.
pub fn played_on(game: &SavedGame, actions: usize, rng: &mut Pcg32, now: i64) -> SavedGame {
    let mut session = game.session().unwrap();
    (0..actions).map_while(|_| step(&mut session, rng)).count();
    game.played(&session, &game.players, now)
}

pub fn undone(game: &SavedGame, keep: usize, now: i64) -> SavedGame {
    let mut session = game.session().unwrap();
    session.undo(keep);
    game.played(&session, &game.players, now)
}

impl Device {
    pub fn with(game: &SavedGame) -> Self {
        let mut device = Self::default();
        device.save(game);
        device
    }

    pub fn merge(&mut self, games: &[SavedGame]) -> Merged {
        let merged = merge(&self.games, games, &mut self.progress, &Context::default());
        let replacing = merged.updated.iter().chain(&merged.refreshed);
        let is_gone = |id: &String| {
            merged.removed.contains(id) || replacing.clone().any(|game| game.id == *id)
        };
        self.games.retain(|game| !is_gone(&game.id));
        for game in merged.added.iter().chain(replacing) {
            assert!(self.games.iter().all(|other| other.id != game.id), "{} twice", game.id);
            self.games.push(game.clone());
        }
        self.games.sort_by(|a, b| a.id.cmp(&b.id));
        merged
    }

    pub fn save(&mut self, game: &SavedGame) -> Merged {
        self.merge(std::slice::from_ref(game))
    }

    pub fn export(&self) -> Value {
        json!({ "progress": self.progress, "games": self.games })
    }

    pub fn import(&mut self, file: &Value) -> Merged {
        if let Some(progress) = file.get("progress") {
            self.progress.merge(serde_json::from_value(progress.clone()).unwrap());
        }
        let games = file["games"].as_array().unwrap().iter().map(|game| read(game).unwrap());
        self.merge(&games.collect::<Vec<_>>())
    }

    /// Its games' records, in order. Which row has which id depends on which came first.
    pub fn records(&self) -> Vec<&str> {
        let mut records: Vec<_> = self.games.iter().map(|game| game.record.as_str()).collect();
        records.sort();
        records
    }
}
