//! A third game, written as an outsider would: with a mark and dice of its own, and no weights.
//!
//! Each seat races two pieces along a track of its own. A piece doesn't count a place that its
//! partner stands on, needs no exact throw to finish, and throws again from the lily. The long
//! track has as many places as a game may, and a piece bounces back from its end.

use sticks_and_beans::game::dice::{DIE, Dice, Shape, odds};
use sticks_and_beans::game::{Evaluation, Game, HAND, Path, PerSeat, Sink};
use sticks_and_beans::view::{
    Board, Ending, Event, GameInfo, Holding, Mark, OptionInfo, Pile, Position, Preset, Stuck,
};
use sticks_and_beans::{Phase, Places, Seat, Spec, Throw};

const LILY: u8 = 5;
const EXIT: u8 = 14;
const LONG_EXIT: u8 = 127;

const COINS: &Dice = &Dice {
    name: "coins",
    shape: Shape::TwoSided { scores: &[0, 1, 3] },
    outcomes: &[odds(0, 1), odds(1, 2), odds(3, 1)],
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Leapfrog {
    seats: u8,
    die: bool,
    exit: u8,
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
            OptionInfo::choice("track", &["short", "long"]),
        ],
        presets: &[Preset { name: "classic", parts: "", throws: 40 }],
    };

    fn start(spec: &Spec) -> Self {
        let (seats, die) = (spec.count("players"), spec.is("dice", "die"));
        let exit = if spec.is("track", "long") { LONG_EXIT } else { EXIT };
        Self { seats, die, exit, pieces: PerSeat::default(), phase: Phase::Throw { seat: 0 } }
    }

    fn seats(&self) -> usize {
        self.seats.into()
    }

    fn dice(&self) -> &'static Dice {
        if self.die { DIE } else { COINS }
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn moves(&self, seat: Seat, score: u8) -> Places {
        self.pieces[seat].into_iter().filter(|&place| score > 0 && place < self.exit).collect()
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
        let (exit, partner) = (self.exit, pieces[usize::from(pieces[0] == from)]);
        let back = (1..exit).rev().filter(|_| exit == LONG_EXIT);
        let free = (from + 1..=exit).chain(back).filter(|&place| place != partner || place == exit);
        let path: Path = free.take(score.into()).collect();
        let to = path[path.len() - 1];
        self.pieces[seat][usize::from(pieces[0] != from)] = to;
        sink.emit(self, || Event::Moved { seat, from, to, path });
        if to == exit {
            sink.emit(self, || Event::Finished { seat, at: exit, to: Pile::Home });
        }
        if self.pieces[seat] == [exit; 2] {
            self.phase = Phase::Over { winner: seat, why: Ending::AllHome };
            sink.emit(self, || Event::Won { seat, why: Ending::AllHome });
        } else if to == LILY {
            self.phase = Phase::Throw { seat };
            sink.emit(self, || Event::Again { seat, mark: "lily" });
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
                    _ if place == self.exit => holding.home += 1,
                    _ => holding.board.push(place),
                }
            }
            holding.board.sort();
            holding
        };
        Position::new((0..self.seats).map(holding).collect())
    }

    fn board(&self) -> Board {
        let spacing = 1.0 / f64::from(self.exit);
        let point = |seat, place| [f64::from(place) * spacing, f64::from(seat) * spacing];
        let track = |seat| (HAND..=self.exit).map(|place| point(seat, place)).collect();
        Board::new((0..self.seats).map(track).collect(), spacing, vec![Mark::new(LILY, "lily")])
    }
}

impl Evaluation for Leapfrog {
    fn strength(&self, seat: Seat) -> f32 {
        let tempo = f32::from(self.phase.turn() == Some(seat));
        (self.pieces[seat].map(f32::from).iter().sum::<f32>() + tempo) / 4.0
    }

    fn hand_dice_to(&mut self, seat: Seat) {
        self.phase = Phase::Throw { seat };
    }
}
