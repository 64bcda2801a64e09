//! What a hint may say.

use crate::game::Seat;
use crate::game::criteria::Measure::{Avoids, Causes, Prepares, Prevents};
use crate::game::criteria::{self, Criterion};
use crate::game::event::Event;
use crate::game::reason::Reason;

pub const CRITERIA: &[Criterion] = &[
    criteria::WINS,
    criteria::CAPTURES,
    criteria::BRINGS_HOME,
    Criterion::new(Causes(rides_forward), |place| Reason::RidesSnake { place }),
    Criterion::new(Avoids(slides_back), |place| Reason::AvoidsSnake { place }),
    criteria::EARNS_THROW,
    criteria::ESCAPES_CAPTURE,
    criteria::BRINGS_IN,
    criteria::EXACT_THROW,
    Criterion::new(Prepares(rides_forward), |place| Reason::LinesUpSnake { place }),
    Criterion::new(Prevents(slides_back), |place| Reason::AvoidsSnake { place }),
    criteria::THREATENS,
    criteria::KEEPS_MOVING,
    criteria::LINES_UP_THROW,
];

fn rides_forward(event: &Event, _: Seat) -> bool {
    matches!(event, Event::Rode { from, to, .. } if to > from)
}

fn slides_back(event: &Event, _: Seat) -> bool {
    matches!(event, Event::Rode { from, to, .. } if to < from)
}
