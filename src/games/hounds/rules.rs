use super::board::{self, FIRST, NEFERS, SHEN};
use super::options::{Goal, INFO, Options};
use crate::game::dice::{Dice, Throw};
use crate::game::event::{Ending, Event, Pile, Stuck};
use crate::game::view::{Board, Holding, Position};
use crate::game::{Game, HAND, Phase, Places, Seat, Sink};
use crate::notation::spec::{GameInfo, Spec};
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Side {
    /// Bit n is set while a peg stands in hole n.
    pub board: u32,
    /// This counts the waiting pegs too.
    pub hand: u8,
    pub waiting: u8,
    pub home: u8,
    pub lost: u8,
}

impl Side {
    #[inline]
    pub fn holes(&self) -> Places {
        Places(self.board.into())
    }

    /// The hole of the peg that is furthest on, or 0 with none on the board.
    #[inline]
    pub fn front(&self) -> u8 {
        (self.board | 1).ilog2() as u8
    }

    #[inline]
    fn has_peg_in(&self, hole: u8) -> bool {
        self.board >> hole & 1 == 1
    }

    #[inline]
    fn shift(&mut self, from: u8, to: u8) {
        self.board = self.board & !(1 << from) | 1 << to;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hounds {
    pub options: Options,
    pub sides: [Side; 2],
    pub phase: Phase,
    /// Seat 0's trial throw, while seat 1 makes its own.
    trial: u8,
    /// Who throws first in every heat.
    starter: Seat,
}

/// As for [`Options`], the search's keys must stay as they are.
impl Hash for Hounds {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.options, self.sides, self.phase, self.trial).hash(hasher);
    }
}

impl Hounds {
    #[inline]
    fn side(&mut self, seat: Seat) -> &mut Side {
        &mut self.sides[usize::from(seat & 1)]
    }

    fn trial_throw(&mut self, seat: Seat, score: u8, sink: &mut impl Sink<Self>) {
        if seat == 0 {
            self.trial = score;
            self.phase = Phase::Opening { seat: 1 };
            return;
        }
        let first = std::mem::take(&mut self.trial);
        if first == score {
            self.phase = Phase::Opening { seat: 0 };
            return sink.emit(self, || Event::Tied);
        }
        let (seat, score) = if first < score { (0, first) } else { (1, score) };
        self.starter = seat;
        sink.emit(self, || Event::Starts { seat, score });
        self.offer_moves(seat, score, sink);
    }

    #[inline]
    fn offer_moves(&mut self, seat: Seat, score: u8, sink: &mut impl Sink<Self>) {
        let moves = self.moves(seat, score);
        if moves.is_empty() {
            self.phase = Phase::Throw { seat: seat ^ 1 };
            sink.emit(self, || Event::Passed { seat, score, why: self.why_stuck(seat, score) });
        } else {
            self.phase = Phase::Move { seat, score, moves };
        }
    }

    /// The pegs on the board, and in a race the hand while it holds any.
    #[inline]
    fn movable(&self, seat: Seat) -> u32 {
        let side = &self.sides[usize::from(seat & 1)];
        side.board | u32::from(self.options.goal == Goal::Race && side.hand > 0)
    }

    fn why_stuck(&self, seat: Seat, score: u8) -> Stuck {
        let rearmost = self.movable(seat).trailing_zeros() as u8;
        if rearmost + score > SHEN { Stuck::Overshoot } else { Stuck::Blocked }
    }

    #[inline]
    fn ride_snake(&mut self, seat: Seat, at: u8, sink: &mut impl Sink<Self>) {
        let Some(far) = board::ride(&self.options, at) else { return };
        if self.side(seat).has_peg_in(far) {
            sink.emit(self, || Event::Stayed { seat, at, far });
        } else {
            self.side(seat).shift(at, far);
            sink.emit(self, || Event::Rode { seat, from: at, to: far });
        }
    }

    /// Takes the peg out of the shen. Returns how the game ended, if it did.
    fn finish(&mut self, seat: Seat, sink: &mut impl Sink<Self>) -> Option<Ending> {
        let pegs = self.options.pegs;
        self.side(seat).board &= !(1 << SHEN);
        if self.options.goal == Goal::Race {
            self.side(seat).home += 1;
            sink.emit(self, || Event::Finished { seat, at: SHEN, to: Pile::Home });
            return (self.side(seat).home == pegs).then_some(Ending::AllHome);
        }
        self.side(seat).hand += 1;
        sink.emit(self, || Event::Finished { seat, at: SHEN, to: Pile::Hand });
        // A side that is still playing always has a peg on the board.
        let rival = self.side(seat ^ 1);
        let at = rival.board.trailing_zeros() as u8;
        rival.board &= rival.board - 1;
        rival.lost += 1;
        sink.emit(self, || Event::Captured { seat: seat ^ 1, at, by: seat, to: Pile::Lost });
        (self.side(seat ^ 1).lost == pegs).then_some(Ending::AllCaptured)
    }

    /// A move in a heat. A throw past the shen bounces back by its excess.
    fn run(&mut self, seat: Seat, from: u8, score: u8, sink: &mut impl Sink<Self>) {
        let reached = |step: u8| SHEN - SHEN.abs_diff(from + step);
        let to = reached(score);
        self.side(seat).shift(from, to);
        sink.emit(self, || Event::Moved {
            seat,
            from,
            to,
            path: (1..=score).map(reached).collect(),
        });
        if from + score > SHEN {
            sink.emit(self, || Event::Bounced { seat, at: SHEN, to });
        }
        self.ride_snake(seat, to, sink);
        if to == SHEN { self.win_heat(seat, sink) } else { self.end_turn(seat, to, sink) }
    }

    fn win_heat(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        self.side(seat).board &= !(1 << SHEN);
        self.side(seat).home += 1;
        sink.emit(self, || Event::Finished { seat, at: SHEN, to: Pile::Home });
        let rival = self.side(seat ^ 1);
        let at = rival.front();
        rival.board ^= 1 << at;
        rival.lost += 1;
        sink.emit(self, || Event::Captured { seat: seat ^ 1, at, by: seat, to: Pile::Lost });
        let Side { home: won, lost, board, .. } = *self.side(seat);
        sink.emit(self, || Event::WonHeat { seat, won, lost });
        // If the last heat is run, its winner is ahead or level, and either wins.
        if 2 * won > self.options.pegs || board == 0 {
            self.win(seat, Ending::Heats, sink);
        } else {
            self.phase = Phase::Throw { seat: self.starter };
        }
    }

    fn win(&mut self, seat: Seat, why: Ending, sink: &mut impl Sink<Self>) {
        self.phase = Phase::Over { winner: seat, why };
        sink.emit(self, || Event::Won { seat, why });
    }

    #[inline]
    fn end_turn(&mut self, seat: Seat, landed: u8, sink: &mut impl Sink<Self>) {
        if NEFERS.contains(&landed) {
            self.phase = Phase::Throw { seat };
            sink.emit(self, || Event::Again { seat, mark: "nefer" });
        } else {
            self.phase = Phase::Throw { seat: seat ^ 1 };
        }
    }

    #[inline]
    fn earn_peg(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        let side = self.side(seat);
        if side.waiting < side.hand {
            side.waiting += 1;
            sink.emit(self, || Event::Earned { seat });
        }
    }

    #[inline]
    fn enter_peg(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        let side = self.side(seat);
        let waited = side.board != 0;
        if waited && (side.waiting == 0 || side.has_peg_in(FIRST)) {
            return;
        }
        side.board |= 1 << FIRST;
        side.hand -= 1;
        side.waiting = (side.waiting - u8::from(waited)).min(side.hand);
        sink.emit(self, || Event::Entered { seat, at: FIRST, waited });
    }
}

impl Game for Hounds {
    const INFO: &'static GameInfo = &INFO;

    fn start(spec: &Spec) -> Self {
        let options = Options::of(spec);
        let side = match options.goal {
            Goal::Capture => Side { board: 1 << FIRST, hand: options.pegs - 1, ..Side::default() },
            Goal::Race => Side { hand: options.pegs, ..Side::default() },
            Goal::Heats => Side { board: ((1 << options.pegs) - 1) << FIRST, ..Side::default() },
        };
        Self { options, sides: [side; 2], phase: Phase::Opening { seat: 0 }, trial: 0, starter: 0 }
    }

    fn seats(&self) -> usize {
        2
    }

    #[inline]
    fn dice(&self) -> &'static Dice {
        self.options.dice()
    }

    fn has_choices(&self) -> bool {
        self.options.pegs > 1 && self.options.goal != Goal::Heats
    }

    #[inline]
    fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    fn moves(&self, seat: Seat, score: u8) -> Places {
        let side = &self.sides[usize::from(seat & 1)];
        if self.options.goal == Goal::Heats {
            return Places((1_u32 << side.front()).into());
        }
        let own = side.board;
        let nearest = if self.options.overtake { score } else { 1 };
        let blocked = (nearest..=score).fold(0, |blocked, ahead| blocked | own >> ahead);
        let in_reach = (1_u32 << (SHEN + 1 - score)) - 1;
        Places((self.movable(seat) & in_reach & !blocked).into())
    }

    #[inline]
    fn throw(&mut self, throw: Throw, sink: &mut impl Sink<Self>) {
        let Throw::Score(score) = throw else { return };
        match self.phase {
            Phase::Opening { seat } => {
                sink.emit(self, || Event::Threw { seat, score, trial: true });
                self.trial_throw(seat, score, sink);
            }
            Phase::Throw { seat } => {
                sink.emit(self, || Event::Threw { seat, score, trial: false });
                self.offer_moves(seat, score, sink);
            }
            Phase::Move { .. } | Phase::Over { .. } => {}
        }
    }

    #[inline]
    fn play(&mut self, from: u8, sink: &mut impl Sink<Self>) {
        let Phase::Move { seat, score, .. } = self.phase else { return };
        if self.options.goal == Goal::Heats {
            return self.run(seat, from, score, sink);
        }
        let to = from + score;
        self.side(seat).hand -= u8::from(from == HAND);
        self.side(seat).shift(from, to);
        sink.emit(self, || Event::Moved { seat, from, to, path: (from + 1..=to).collect() });
        self.ride_snake(seat, to, sink);

        let captures = self.options.goal == Goal::Capture;
        // A 6 can pass a nefer into the shen. The peg that made it is not yet in hand to be earned.
        if captures && NEFERS.iter().any(|&nefer| from < nefer && nefer <= to) {
            self.earn_peg(seat, sink);
        }
        if to == SHEN
            && let Some(why) = self.finish(seat, sink)
        {
            return self.win(seat, why, sink);
        }
        if captures {
            self.enter_peg(seat, sink);
            self.enter_peg(seat ^ 1, sink);
        }
        self.end_turn(seat, to, sink);
    }

    fn position(&self) -> Position {
        let holding = |side: &Side| Holding {
            board: side.holes().collect(),
            hand: side.hand,
            waiting: Some(side.waiting),
            home: side.home,
            lost: Some(side.lost),
            ..Holding::default()
        };
        Position::new(self.sides.iter().map(holding).collect())
    }

    fn board(&self) -> Board {
        board::describe(&self.options)
    }
}
