//! Games by link. Every player has the seed, so a game only has to travel for a real choice.

use crate::error::Error;
use crate::game::dice;
use crate::game::phase::Phase;
use crate::game::seat::Seat;
use crate::notation::record::Action;
use crate::play::session::Session;
use rand::Rng;

/// How many links these rules take in random play: the mean of `games` games, always the same
/// ones. The first of `people` starts the game. Other seats are bots, which need no link.
pub fn mean_links(rules: &Session, people: &[Seat], games: u32) -> Result<f64, Error> {
    let mut rng = dice::stream(0, 0, 0);
    let mut links = 0;
    for _ in 0..games {
        let mut game = rules.reseeded(rng.next_u64());
        let mut holder = people.get(1).copied();
        // One goes before any throw, and one with the ending.
        links += 2;
        game.play_on()?;
        while let Phase::Move { seat, mut moves, .. } = game.phase() {
            if people.contains(&seat) && holder.replace(seat) != Some(seat) {
                links += 1;
            }
            let index = rng.next_u32() as usize % moves.len();
            game.act(Action::Move(moves.nth(index).unwrap_or(0)))?;
            game.play_on()?;
        }
    }
    Ok(f64::from(links) / f64::from(games))
}
