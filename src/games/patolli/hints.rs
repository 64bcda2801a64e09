//! What a hint may say.

use crate::game::Seat;
use crate::game::criteria::Measure::{Avoids, Prevents};
use crate::game::criteria::{self, Criterion};
use crate::game::event::{Event, Payment};
use crate::game::reason::Reason;

pub const CRITERIA: &[Criterion] = &[
    criteria::WINS,
    criteria::CAPTURES,
    criteria::BRINGS_HOME,
    criteria::EARNS_THROW,
    Criterion::new(Avoids(pays_triangle), |place| Reason::AvoidsFine { place }),
    criteria::ESCAPES_CAPTURE,
    criteria::BRINGS_IN,
    criteria::EXACT_THROW,
    criteria::THREATENS,
    Criterion::new(Prevents(pays_triangle), |place| Reason::AvoidsFine { place }),
    criteria::KEEPS_MOVING,
    criteria::LINES_UP_THROW,
];

fn pays_triangle(event: &Event, _: Seat) -> bool {
    matches!(event, Event::Paid { why: Payment::Triangle | Payment::Toll, .. })
}
