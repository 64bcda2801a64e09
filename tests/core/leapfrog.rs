//! A third game, written as an outsider would: with a mark and dice of its own, and no weights.
//!
//! Each seat races two pieces along a track of its own. A piece doesn't count a place that its
//! partner stands on, needs no exact throw to finish, and throws again from the lily.

use sticks_and_beans::game::dice::{DIE, DiceSet, Shape, odds};
use sticks_and_beans::game::{Evaluation, Game, HAND, PerSeat, Sink};
use sticks_and_beans::{
    Board, Dice, Ending, Event, GameInfo, Holding, Mark, OptionInfo, Phase, Pile, Places, Position,
    Preset, Seat, Spec, Stuck, Throw,
};

const LILY: u8 = 5;
const EXIT: u8 = 14;

const COINS: &DiceSet = &DiceSet {
    kind: Dice::Own,
    name: "coins",
    shape: Shape::TwoSided { scores: &[0, 1, 3] },
    outcomes: &[odds(0, 1), odds(1, 2), odds(3, 1)],
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Leapfrog {
    seats: u8,
    die: bool,
    pieces: PerSeat<[u8; 2]>,
    phase: Phase,
}

impl Leapfrog {
    fn pass_turn(&mut self, seat: Seat) {
        self.phase = Phase::Throw { seat: (seat + 1) % self.seats };
    }
}

impl Game for Leapfrog {
    const INFO: &'static GameInfo = &GameInfo {
        name: "leapfrog",
        options: &[
            OptionInfo::count("players", 2, 2, 3),
            OptionInfo::choice("dice", &["coins", "die"]),
        ],
        presets: &[Preset { name: "classic", parts: "", throws: 40 }],
    };

    fn start(spec: &Spec) -> Self {
        let (seats, die) = (spec.count("players"), spec.is("dice", "die"));
        Self { seats, die, pieces: PerSeat::default(), phase: Phase::Throw { seat: 0 } }
    }

    fn seats(&self) -> usize {
        self.seats.into()
    }

    fn dice(&self) -> &'static DiceSet {
        if self.die { DIE } else { COINS }
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn moves(&self, seat: Seat, score: u8) -> Places {
        self.pieces[seat].into_iter().filter(|&place| score > 0 && place < EXIT).collect()
    }

    fn throw(&mut self, throw: Throw, sink: &mut impl Sink<Self>) {
        let (Phase::Throw { seat }, Throw::Score(score)) = (self.phase, throw) else {
            panic!("the referee let {throw:?} through")
        };
        sink.emit(self, || Event::Threw { seat, score, trial: false });
        let moves = self.moves(seat, score);
        if moves.is_empty() {
            self.pass_turn(seat);
            sink.emit(self, || Event::Passed { seat, score, why: Stuck::Blank });
        } else {
            self.phase = Phase::Move { seat, score, moves };
        }
    }

    fn play(&mut self, from: u8, sink: &mut impl Sink<Self>) {
        let Phase::Move { seat, score, .. } = self.phase else { panic!("no move is due") };
        let pieces = self.pieces[seat];
        let mut free = (from + 1..EXIT).filter(|place| !pieces.contains(place));
        let to = free.nth(usize::from(score) - 1).unwrap_or(EXIT);
        self.pieces[seat][usize::from(pieces[0] != from)] = to;
        sink.emit(self, || Event::Moved { seat, from, to });
        if to == EXIT {
            sink.emit(self, || Event::Finished { seat, at: EXIT, to: Pile::Home });
        }
        if self.pieces[seat] == [EXIT; 2] {
            self.phase = Phase::Over { winner: seat, why: Ending::AllHome };
            sink.emit(self, || Event::Won { seat, why: Ending::AllHome });
        } else if to == LILY {
            self.phase = Phase::Throw { seat };
            sink.emit(self, || Event::AgainOnOwnMark { seat, mark: "lily" });
        } else {
            self.pass_turn(seat);
        }
    }

    fn position(&self) -> Position {
        let holding = |seat| {
            let mut holding = Holding::default();
            for place in self.pieces[seat] {
                match place {
                    HAND => holding.hand += 1,
                    EXIT => holding.home += 1,
                    _ => holding.board.push(place),
                }
            }
            holding.board.sort();
            holding
        };
        Position::new((0..self.seats).map(holding).collect())
    }

    fn board(&self) -> Board {
        Board::new(EXIT, vec![Mark::new(LILY, "lily")])
    }
}

impl Evaluation for Leapfrog {
    fn strength(&self, seat: Seat) -> f32 {
        let tempo = u8::from(self.phase.turn() == Some(seat));
        f32::from(self.pieces[seat].iter().sum::<u8>() + tempo) / 4.0
    }

    fn hand_dice_to(&mut self, seat: Seat) {
        self.phase = Phase::Throw { seat };
    }
}
