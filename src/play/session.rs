//! A game being played: its record, its dice, and the way back.

use crate::bot::network::Network;
use crate::error::{Cause, Error};
use crate::game::dice::{Fall, Throw};
use crate::game::view::{PhaseName, Setting, Setup, State, Step, View};
use crate::game::{Catalog, PerSeat, Phase, Seat, WeightsFile};
use crate::games::Games;
use crate::notation::record::{self, Action, MAX_ACTIONS};
use crate::notation::spec::Spec;
use crate::play::referee::{NewReferee, Referee, check, try_move};
use std::sync::{Arc, OnceLock};

/// A game being played: its record, and the dice to come.
///
/// A refused call changes nothing. A clone plays on by itself, with the same dice to come.
#[derive(Clone)]
pub struct Session {
    spec: Spec,
    seed: u64,
    /// The game before the first action.
    pub(crate) start: Box<dyn Referee>,
    pub(crate) game: Box<dyn Referee>,
    pub(super) actions: Vec<(Seat, Action)>,
    /// How often each seat has thrown.
    thrown: PerSeat<u32>,
    /// Throws taken back, the next one last. They come again even if the seed didn't make them.
    undone: Vec<(Seat, u8)>,
    /// The master's network, once it is loaded or first wanted. Clones share it.
    pub(crate) network: OnceLock<Arc<Network>>,
}

impl Session {
    /// Replays a record. Further throws come from `seed`, or else from a seed of the system's.
    pub fn open(record: &str, seed: Option<u64>) -> Result<Self, Error> {
        Self::open_among::<Games>(record, seed)
    }

    /// [`open`](Self::open), with the seed in decimal digits, as links and saves hold it.
    pub(crate) fn open_seeded(record: &str, seed: &str) -> Result<Self, Error> {
        Self::open(record, Some(seed.parse().map_err(|_| Error::new(0, seed, Cause::BadSeed))?))
    }

    /// [`open`](Self::open), for the games of any catalog.
    #[doc(hidden)]
    pub fn open_among<C: Catalog>(record: &str, seed: Option<u64>) -> Result<Self, Error> {
        let record::Parts { spec, words, .. } = record::read(record)?;
        let spec = Spec::parse_among(C::GAMES, &spec)?;
        let seed = (seed.or_else(|| getrandom::u64().ok()))
            .ok_or_else(|| Error::new(0, "", Cause::NoRandomness))?;
        let start = C::start(&spec, NewReferee);
        let mut session = Self::new(spec, seed, start);
        for word in words.split_whitespace() {
            session.act_word(word)?;
        }
        Ok(session)
    }

    pub(crate) fn new(spec: Spec, seed: u64, start: Box<dyn Referee>) -> Self {
        Self {
            spec,
            seed,
            game: start.copy(),
            start,
            actions: Vec::new(),
            thrown: PerSeat::default(),
            undone: Vec::new(),
            network: OnceLock::new(),
        }
    }

    /// The record in its clean form.
    pub fn record(&self) -> String {
        self.actions().fold(self.spec.text.clone(), |text, action| text + " " + &action.to_string())
    }

    /// The game and its options.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    pub(crate) fn seats(&self) -> usize {
        self.start.position().seats.len()
    }

    /// Whether every throw so far was the seed's own, rather than entered.
    pub(crate) fn follows_seed(&self) -> bool {
        let mut again = self.restarted();
        self.actions().all(|action| {
            again.forced_action().is_none_or(|forced| forced == action) && again.act(action).is_ok()
        })
    }

    /// With the record, it fixes every throw and every bot's move to come.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Every throw and move so far.
    pub fn actions(&self) -> impl ExactSizeIterator<Item = Action> {
        self.actions.iter().map(|&(_, action)| action)
    }

    /// What is due, and from whom.
    pub fn phase(&self) -> Phase {
        self.game.phase()
    }

    /// What never changes in this game: the rules, the dice and the board.
    pub fn setup(&self) -> Setup {
        let dice = self.game.dice();
        let start = self.start.position();
        let weights = self.weights().ok();
        Setup {
            spec: self.spec.text.clone(),
            game: self.spec.game().name,
            preset: self.spec.preset().name,
            changed_rules: self.spec.text.contains('='),
            options: self.spec.options().map(|(key, value)| Setting { key, value }).collect(),
            seats: start.seats.len(),
            dice,
            odds: dice.outcomes,
            edge: self.game.allows_edge(),
            has_choices: self.game.has_choices(),
            board: self.game.board(),
            start,
            weights: weights.map_or("", |file| file.name),
            rough: weights.is_none(),
        }
    }

    /// The weights that were trained for these rules, or else the options that none cover.
    pub(crate) fn weights(&self) -> Result<&'static WeightsFile, Vec<String>> {
        WeightsFile::covering(self.game.weights(), &self.spec)
    }

    /// Where everything is, and whose turn it is.
    pub fn state(&self) -> State {
        let (phase, throw, moves, winner) = match self.phase() {
            Phase::Opening { .. } => (PhaseName::Opening, None, Vec::new(), None),
            Phase::Throw { .. } => (PhaseName::Throw, None, Vec::new(), None),
            Phase::Move { score, moves, .. } => {
                (PhaseName::Move, Some(score), moves.collect(), None)
            }
            Phase::Over { winner, .. } => (PhaseName::Over, None, Vec::new(), Some(winner)),
        };
        let position = self.game.position();
        State { phase, turn: self.phase().turn(), throw, moves, winner, position }
    }

    /// The state, with each legal move and what would come of it.
    pub fn view(&self) -> View {
        let mut view =
            View { state: self.state(), choices: Vec::new(), needs: Vec::new(), ending: None };
        match self.phase() {
            Phase::Opening { .. } => {}
            Phase::Throw { seat } => {
                let outcomes = self.game.dice().outcomes.iter();
                view.needs.extend(outcomes.filter(|o| !self.game.moves(seat, o.score).is_empty()));
            }
            Phase::Move { moves, .. } => {
                view.choices.extend(moves.map(|from| try_move(&*self.game, from).1));
            }
            Phase::Over { why, .. } => view.ending = Some(why),
        }
        view
    }

    /// Every action so far, with what came of it.
    pub fn history(&self) -> Vec<Step> {
        let mut again = self.restarted();
        self.actions().filter_map(|action| again.act(action).ok()).collect()
    }

    /// Throws the session's dice for the seat to act.
    pub fn throw(&mut self) -> Result<Step, Error> {
        self.apply(self.next_throw(), "")
    }

    /// The action that nobody chooses: the seed's throw, or the only legal move.
    pub(crate) fn forced_action(&self) -> Option<Action> {
        match self.phase() {
            Phase::Opening { .. } | Phase::Throw { .. } => Some(self.next_throw()),
            phase => phase.forced_move().map(Action::Move),
        }
    }

    /// Makes every throw and every forced move, up to the next real choice or the end.
    #[doc(hidden)]
    pub fn play_on(&mut self) -> Result<(), Error> {
        while let Some(action) = self.forced_action() {
            self.act(action)?;
        }
        Ok(())
    }

    fn next_throw(&self) -> Action {
        let seat = self.phase().turn().unwrap_or(0);
        let score = match self.undone.iter().rfind(|&&(thrower, _)| thrower == seat) {
            Some(&(_, score)) => score,
            None => self.game.dice().score(self.next_fall(seat)),
        };
        Action::Throw(Throw::Score(score))
    }

    fn next_fall(&self, seat: Seat) -> Fall {
        self.game.dice().seeded(self.seed, seat, self.thrown[seat])
    }

    /// Makes a move, or enters a throw made elsewhere.
    pub fn act(&mut self, action: Action) -> Result<Step, Error> {
        self.apply(action, &action.to_string())
    }

    /// [`act`](Self::act), from a word such as `t3` or `m14`.
    pub fn act_word(&mut self, word: &str) -> Result<Step, Error> {
        let word = &record::visible(word);
        let action = word.trim().parse().map_err(|cause| self.refuse(word, cause))?;
        self.apply(action, word)
    }

    fn apply(&mut self, action: Action, word: &str) -> Result<Step, Error> {
        if self.actions.len() == MAX_ACTIONS {
            return Err(self.refuse(word, Cause::TooManyActions));
        }
        let seat = check(&*self.game, action).map_err(|cause| self.refuse(word, cause))?;
        let choices = if let Phase::Move { moves, .. } = self.phase() { moves.len() } else { 0 };
        let mut faces = Vec::new();
        if let Action::Throw(Throw::Score(score)) = action {
            let dice = self.game.dice();
            faces = dice.faces(dice.fall_showing(score, self.next_fall(seat)));
            self.thrown[seat] += 1;
            if let Some(index) = self.undone.iter().rposition(|&(thrower, _)| thrower == seat) {
                self.undone.remove(index);
            }
        }
        self.actions.push((seat, action));
        Ok(Step { word: action.to_string(), seat, choices, faces, beats: self.game.apply(action) })
    }

    pub(crate) fn refuse(&self, word: &str, cause: Cause) -> Error {
        Error::new(self.actions.len() + 1, word, cause)
    }

    /// Goes back to the position after the first `keep` actions. The same throws will come again.
    pub fn undo(&mut self, keep: usize) {
        let mut earlier = self.restarted();
        for action in self.actions().take(keep) {
            earlier.act(action).expect("it was legal the first time");
        }
        earlier.undone = std::mem::take(&mut self.undone);
        for &(seat, action) in self.actions.iter().skip(keep).rev() {
            if let Action::Throw(Throw::Score(score)) = action {
                earlier.undone.push((seat, score));
            }
        }
        *self = earlier;
    }

    /// The throws taken back by [`undo`](Self::undo) and not yet made again: seat and score, the
    /// next one last. A save keeps them beside the record and the seed.
    pub fn undone(&self) -> &[(Seat, u8)] {
        &self.undone
    }

    /// Restores what [`undone`](Self::undone) gave, leaving out scores that these dice can't show.
    pub fn set_undone(&mut self, throws: impl IntoIterator<Item = (Seat, u8)>) {
        let dice = self.game.dice();
        self.undone = throws.into_iter().filter(|t| dice.can_score(t.1)).collect();
    }

    /// The same game and dice, before the first action.
    pub(crate) fn restarted(&self) -> Self {
        self.reseeded(self.seed)
    }

    /// The same game with other dice, before the first action. It shares the network.
    pub(crate) fn reseeded(&self, seed: u64) -> Self {
        let game = Self::new(self.spec.clone(), seed, self.start.copy());
        Self { network: self.network.clone(), ..game }
    }
}
