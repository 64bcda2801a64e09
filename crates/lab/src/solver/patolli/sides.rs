//! Every way that one player's pieces can lie, each with a number.

use sticks_and_beans::game::Game;
use sticks_and_beans::games::patolli::{Patolli, Player};

/// From the hand to the exit of the longest route.
const PLACES: usize = 70;

pub struct Sides {
    /// In the order of their [`progress`]. Their stakes mean nothing.
    pub all: Vec<Player>,
    share: bool,
    /// `terms[nth][step]` is what the nth piece from the back adds to a side's key.
    terms: Vec<[u32; PLACES]>,
    /// What the pieces that are home add to it, by the number of the others.
    home_terms: Vec<u32>,
    /// By key. Some keys stand for sides that the rules don't allow.
    numbers: Vec<u32>,
}

fn choose(n: u64, k: u64) -> u64 {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}

impl Sides {
    /// How many there would be, for games too large to list them.
    pub fn count(start: &Patolli) -> u64 {
        let (cells, pieces) = (u64::from(start.board().exit) - 1, u64::from(start.options.pieces));
        let layouts = |n| choose(if start.options.share { cells + n - 1 } else { cells }, n);
        // The other pieces are in hand or home, but with all home the game is over.
        (0..=pieces).map(|n| layouts(n) * (pieces - n + 1)).sum::<u64>() - 1
    }

    pub fn new(start: &Patolli) -> Self {
        let (exit, pieces, share) = (start.board().exit, start.options.pieces, start.options.share);
        let mut all = Vec::new();
        for home in 0..pieces {
            list(
                Player { hand: pieces - home, home, ..Player::default() },
                1,
                exit,
                share,
                &mut all,
            );
        }
        all.sort_by_key(progress);

        // The combinatorial number system, for places that may repeat.
        let terms: Vec<[u32; PLACES]> = (0..pieces.into())
            .map(|nth| std::array::from_fn(|step| choose(step as u64 + nth, nth + 1) as u32))
            .collect();
        let at_exit = |left: usize| terms[left..].iter().map(|by| by[usize::from(exit)]).sum();
        let home_terms: Vec<u32> = (0..=terms.len()).map(at_exit).collect();
        let numbers = vec![u32::MAX; home_terms[0] as usize];
        let mut sides = Self { all, share, terms, home_terms, numbers };
        for number in 0..sides.all.len() {
            let key = sides.key(&sides.all[number]);
            sides.numbers[key] = number as u32;
        }
        sides
    }

    /// The number of a side that has no more pieces left than these sides began with.
    #[inline]
    pub fn number(&self, side: &Player) -> usize {
        self.numbers[self.key(side)] as usize
    }

    #[inline]
    fn key(&self, side: &Player) -> usize {
        let (mut key, mut nth) = (0, usize::from(side.hand));
        for step in side.occupied {
            let pieces =
                if self.share { side.steps.iter().filter(|&&at| at == step).count() } else { 1 };
            for _ in 0..pieces {
                key += self.terms[nth][usize::from(step)];
                nth += 1;
            }
        }
        (key + self.home_terms[nth]) as usize
    }
}

/// Lists `side`, and all that it becomes when pieces from its hand are put on `first` or beyond.
fn list(side: Player, first: u8, exit: u8, share: bool, all: &mut Vec<Player>) {
    all.push(side);
    let Some(hand) = side.hand.checked_sub(1) else { return };
    for step in first..exit {
        let mut next = Player { hand, ..side };
        next.steps[on_board(&side)] = step;
        next.occupied = side.occupied.chain([step]).collect();
        list(next, step + u8::from(!share), exit, share, all);
    }
}

/// The pieces home, the steps taken by those on the board, and their number. A capture can leave
/// the two sides' steps as they were in sum, but not the number of pieces too.
pub fn progress(side: &Player) -> [u16; 3] {
    [side.home.into(), side.steps.iter().copied().map(u16::from).sum(), on_board(side) as u16]
}

fn on_board(side: &Player) -> usize {
    side.steps.iter().filter(|&&step| step > 0).count()
}

pub fn pieces_left(side: &Player) -> usize {
    on_board(side) + usize::from(side.hand)
}
