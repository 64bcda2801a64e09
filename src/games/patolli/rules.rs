use super::board::{self, capture_cells, route, same_cell, same_cells};
use super::options::{Capture, INFO, MAX_PIECES, Options, Thrown};
use super::payments::{Payee, Reward};
use crate::game::dice::{BEANS, DIE, Dice, Throw};
use crate::game::event::{Ending, Event, Payment, Pile, Ruin, Stuck};
use crate::game::view::{Board, Holding, Position};
use crate::game::{Game, HAND, PerSeat, Phase, Places, Seat, Sink};
use crate::notation::spec::{GameInfo, Spec};

/// In payments, in place of a seat.
const BANK: Option<Seat> = None;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Player {
    /// The steps that hold a piece.
    pub occupied: Places,
    /// The step of each piece on the board, in no order; the other slots hold 0.
    pub steps: [u8; MAX_PIECES],
    pub hand: u8,
    pub home: u8,
    pub stakes: u8,
    pub out: bool,
}

impl Player {
    /// Moves one piece. Step 0 stands for anywhere off the board.
    #[inline]
    fn shift(&mut self, from: u8, to: u8) {
        if let Some(piece) = self.steps.iter_mut().find(|step| **step == from) {
            *piece = to;
        }
        let left = if self.steps.contains(&from) { 0 } else { Places::bit(from) };
        self.occupied = Places((self.occupied.0 & !left | Places::bit(to)) & !1);
    }

    fn pieces_on(&self, step: u8) -> usize {
        self.steps.iter().filter(|&&other| other == step).count()
    }

    /// The step of each piece on the board, ascending.
    fn board(&self) -> Vec<u8> {
        let mut board = Vec::new();
        for step in self.occupied {
            for _ in 0..self.pieces_on(step) {
                board.push(step);
            }
        }
        board
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Patolli {
    pub options: Options,
    pub players: PerSeat<Player>,
    pub bank: u8,
    pub phase: Phase,
    /// Who has just taken a stake for an exit, and the score that the next throw must not match.
    pub prize: Option<(Seat, u8)>,
}

impl Patolli {
    #[inline]
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat]
    }

    #[inline]
    fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat]
    }

    #[inline]
    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    #[inline]
    fn is_capture_cell(&self, step: u8) -> bool {
        capture_cells(&self.options).contains(step)
    }

    /// A rival with a piece on the cell, and its step on that rival's route. A capture cell never
    /// holds two players' pieces.
    #[inline]
    fn rival_on(&self, seat: Seat, step: u8) -> Option<(Seat, u8)> {
        (0..self.options.players).filter(|&rival| rival != seat).find_map(|rival| {
            let theirs = same_cell(&self.options, seat, step, rival)?;
            self.player(rival).occupied.contains(theirs).then_some((rival, theirs))
        })
    }

    /// The steps that hold a piece which `seat` can't capture.
    #[inline]
    fn blocked(&self, seat: Seat) -> u128 {
        let (options, own) = (&self.options, self.player(seat).occupied.0);
        if options.capture == Capture::Anywhere {
            return own;
        }
        let steps = |rival| &self.player(rival).steps;
        own | same_cells(options, seat, steps) & !capture_cells(options).0
    }

    #[inline]
    pub(super) fn can_enter(&self, seat: Seat, score: u8) -> bool {
        let player = self.player(seat);
        player.hand > 0 && (score == 1 || self.options.enter_on_any && player.occupied.is_empty())
    }

    fn why_stuck(&self, seat: Seat, score: u8) -> Stuck {
        let mut steps = self.player(seat).occupied;
        match steps.next() {
            _ if score == 0 => Stuck::Blank,
            _ if self.can_enter(seat, score) => Stuck::Blocked,
            None => Stuck::NoEntry,
            Some(rearmost) if rearmost + score > route(&self.options).exit => Stuck::Overshoot,
            Some(_) => Stuck::Blocked,
        }
    }

    #[inline]
    fn purse(&mut self, owner: Option<Seat>) -> &mut u8 {
        match owner {
            Some(seat) => &mut self.player_mut(seat).stakes,
            None => &mut self.bank,
        }
    }

    /// Hands over up to `most` stakes, as far as the payer has them. Returns whether any went.
    #[inline]
    fn pay(
        &mut self,
        (from, to): (Option<Seat>, Option<Seat>),
        most: u8,
        why: Payment,
        sink: &mut impl Sink<Self>,
    ) -> bool {
        let count = most.min(*self.purse(from));
        if count > 0 {
            *self.purse(from) -= count;
            *self.purse(to) += count;
            sink.emit(self, || Event::Paid { from, to, count, why });
        }
        count > 0
    }

    /// A payment that may ruin the payer.
    #[inline]
    fn charge(
        &mut self,
        (seat, to): (Seat, Option<Seat>),
        count: u8,
        why: Payment,
        sink: &mut impl Sink<Self>,
    ) {
        self.pay((Some(seat), to), count, why, sink);
        if self.player(seat).stakes == 0 {
            self.put_out(seat, Ruin::NoStakes, sink);
        }
    }

    fn put_out(&mut self, seat: Seat, why: Ruin, sink: &mut impl Sink<Self>) {
        let Player { home, stakes, .. } = *self.player(seat);
        let hand = self.options.pieces - home;
        *self.player_mut(seat) = Player { hand, home, stakes, out: true, ..Player::default() };
        sink.emit(self, || Event::Out { seat, why });
        let next = self.seat_after(seat);
        if self.seat_after(next) == next {
            let why = if why == Ruin::Wipeout { Ending::WipedOut } else { Ending::Ruined };
            self.win(next, why, sink);
        }
    }

    fn win(&mut self, seat: Seat, why: Ending, sink: &mut impl Sink<Self>) {
        self.phase = Phase::Over { winner: seat, why };
        let rivals = (0..self.options.players).filter(|&rival| rival != seat);
        for from in rivals.map(Some).chain([BANK]) {
            self.pay((from, Some(seat)), u8::MAX, Payment::Winnings, sink);
        }
        sink.emit(self, || Event::Won { seat, why });
    }

    /// The next seat that is not out.
    #[inline]
    pub fn seat_after(&self, mut seat: Seat) -> Seat {
        loop {
            seat = if seat + 1 == self.options.players { 0 } else { seat + 1 };
            if !self.player(seat).out {
                return seat;
            }
        }
    }

    #[inline]
    fn pass_turn(&mut self, seat: Seat) {
        if !self.is_over() {
            self.phase = Phase::Throw { seat: self.seat_after(seat) };
        }
    }

    fn bring_home(&mut self, seat: Seat, at: u8, score: u8, sink: &mut impl Sink<Self>) {
        self.player_mut(seat).shift(at, 0);
        self.player_mut(seat).home += 1;
        sink.emit(self, || Event::Finished { seat, at, to: Pile::Home });
        let all_home = self.player(seat).home == self.options.pieces;
        match self.options.payments.tariff().exit {
            Reward::FromBank => {
                let taken = self.pay((BANK, Some(seat)), 1, Payment::Prize, sink);
                self.prize = (taken && !all_home).then_some((seat, score));
            }
            Reward::FromEachRival => {
                let mut rival = self.seat_after(seat);
                while rival != seat {
                    self.charge((rival, Some(seat)), 1, Payment::Exit, sink);
                    rival = self.seat_after(rival);
                }
            }
        }
        if all_home && !self.is_over() {
            self.win(seat, Ending::AllHome, sink);
        }
    }

    fn pay_triangle(&mut self, seat: Seat, sink: &mut impl Sink<Self>) {
        let tariff = self.options.payments.tariff();
        let (to, why) = match tariff.triangle_to {
            Payee::Bank => (BANK, Payment::Triangle),
            Payee::NextPlayer => (Some(self.seat_after(seat)), Payment::Toll),
        };
        self.charge((seat, to), tariff.triangle, why, sink);
    }

    fn capture(&mut self, by: Seat, (seat, at): (Seat, u8), sink: &mut impl Sink<Self>) {
        for _ in 0..self.player(seat).pieces_on(at) {
            self.player_mut(seat).shift(at, 0);
            self.player_mut(seat).hand += 1;
            sink.emit(self, || Event::Captured { seat, at, by, to: Pile::Hand });
            self.pay((Some(seat), Some(by)), 1, Payment::Capture, sink);
        }
        if self.player(seat).stakes == 0 {
            self.put_out(seat, Ruin::NoStakes, sink);
        } else if self.options.wipeout && self.player(seat).occupied.is_empty() {
            self.pay((Some(seat), BANK), 1, Payment::Wipeout, sink);
            self.put_out(seat, Ruin::Wipeout, sink);
        }
    }
}

impl Game for Patolli {
    const INFO: &'static GameInfo = &INFO;

    fn start(spec: &Spec) -> Self {
        let options = Options::of(spec);
        let mut players = PerSeat::default();
        let seated = Player { hand: options.pieces, stakes: options.stakes, ..Player::default() };
        players.0[..options.players.into()].fill(seated);
        Self { options, players, bank: 0, phase: Phase::Throw { seat: 0 }, prize: None }
    }

    #[inline]
    fn seats(&self) -> usize {
        self.options.players.into()
    }

    #[inline]
    fn dice(&self) -> &'static Dice {
        match self.options.dice {
            Thrown::Beans => BEANS,
            Thrown::Die => DIE,
        }
    }

    fn has_choices(&self) -> bool {
        self.options.pieces > 1
    }

    fn allows_edge(&self) -> bool {
        true
    }

    fn may_share(&self, step: u8, rival: bool) -> bool {
        self.options.share && !(rival && self.is_capture_cell(step))
    }

    #[inline]
    fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    fn moves(&self, seat: Seat, score: u8) -> Places {
        if score == 0 {
            return Places(0);
        }
        let own = self.player(seat).occupied.0;
        let in_reach = Places::bit(route(&self.options).exit + 1 - score) - 1;
        let mut moves = own & in_reach | u128::from(self.can_enter(seat, score));
        if !self.options.share {
            moves &= !(self.blocked(seat) >> (score % 64));
        }
        Places(moves)
    }

    // Left to itself, the compiler makes this and `play` calls, which slows random play by 3%.
    #[inline(always)]
    fn throw(&mut self, throw: Throw, sink: &mut impl Sink<Self>) {
        let Phase::Throw { seat } = self.phase else { return };
        let prize = self.prize.take();
        let Throw::Score(score) = throw else {
            sink.emit(self, || Event::ThrewEdge { seat });
            return self.win(seat, Ending::Edge, sink);
        };
        sink.emit(self, || Event::Threw { seat, score, trial: false });
        if let Some((holder, _)) = prize.filter(|&(_, exit_score)| exit_score == score) {
            self.pay((Some(holder), BANK), 1, Payment::PrizeReturned, sink);
        }
        let moves = self.moves(seat, score);
        if moves.is_empty() {
            sink.emit(self, || Event::Passed { seat, score, why: self.why_stuck(seat, score) });
            self.charge(
                (seat, BANK),
                self.options.payments.tariff().pass(score),
                Payment::NoMove,
                sink,
            );
            self.pass_turn(seat);
        } else {
            self.phase = Phase::Move { seat, score, moves };
        }
    }

    #[inline(always)]
    fn play(&mut self, from: u8, sink: &mut impl Sink<Self>) {
        let Phase::Move { seat, score, .. } = self.phase else { return };
        let route = route(&self.options);
        let to = from + score;
        self.player_mut(seat).hand -= u8::from(from == HAND);
        self.player_mut(seat).shift(from, to);
        sink.emit(self, || Event::Moved { seat, from, to, path: (from + 1..=to).collect() });

        if to == route.exit {
            self.bring_home(seat, to, score, sink);
        } else if self.is_capture_cell(to)
            && let Some(victim) = self.rival_on(seat, to)
        {
            self.capture(seat, victim, sink);
        }
        if self.is_over() {
            return;
        }
        if route.triangles.contains(to) {
            self.pay_triangle(seat, sink);
        }
        if route.rounded.contains(to) {
            self.phase = Phase::Throw { seat };
            sink.emit(self, || Event::Again { seat, mark: "rounded" });
        } else {
            self.pass_turn(seat);
        }
    }

    fn position(&self) -> Position {
        let holding = |player: &Player| Holding {
            board: player.board(),
            hand: player.hand,
            home: player.home,
            stakes: Some(player.stakes),
            out: Some(player.out),
            ..Holding::default()
        };
        let seats = self.players.0[..self.seats()].iter().map(holding).collect();
        Position { seats, bank: Some(self.bank) }
    }

    fn board(&self) -> Board {
        board::describe(&self.options)
    }
}
