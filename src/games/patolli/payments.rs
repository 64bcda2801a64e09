//! Who pays whom, under each value of `payments`. A capture and a wipeout cost the same under all.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payments {
    God,
    Rival,
    Pot,
}

/// What each thing costs, in stakes.
pub struct Tariff {
    /// To the bank, for a score of 0.
    pub blank: u8,
    /// To the bank, for any other score that allows no move.
    pub no_move: u8,
    pub triangle: u8,
    pub triangle_to: Payee,
    pub exit: Reward,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Payee {
    Bank,
    NextPlayer,
}

/// What a piece that comes home wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reward {
    /// A stake, which goes back if the next throw scores the same.
    FromBank,
    FromEachRival,
}

impl Payments {
    #[inline]
    pub fn tariff(self) -> &'static Tariff {
        use {Payee::*, Reward::*};
        #[rustfmt::skip]
        static TARIFFS: [Tariff; 3] = [
            Tariff { blank: 1, no_move: 1, triangle: 1, triangle_to: Bank, exit: FromBank },
            Tariff { blank: 1, no_move: 0, triangle: 1, triangle_to: NextPlayer, exit: FromEachRival },
            Tariff { blank: 0, no_move: 1, triangle: 2, triangle_to: NextPlayer, exit: FromEachRival },
        ];
        &TARIFFS[self as usize]
    }
}

impl Tariff {
    /// What it costs if `score` allows no move.
    #[inline]
    pub fn pass(&self, score: u8) -> u8 {
        if score == 0 { self.blank } else { self.no_move }
    }
}
