//! What a hint may say, and roughly what each thing is worth to the master.

use crate::game::Seat;
use crate::game::criteria::Measure::{Avoids, Causes, Prepares, Prevents};
use crate::game::criteria::{self, Criterion};
use crate::game::event::Event;
use crate::game::reason::Reason;

pub const CRITERIA: &[Criterion] = &[
    criteria::WINS,
    criteria::CAPTURES.worth(15.0),
    criteria::BRINGS_HOME,
    Criterion::new(Causes(rides_forward), |place| Reason::RidesSnake { place }).worth(8.0),
    Criterion::new(Avoids(slides_back), |place| Reason::AvoidsSnake { place }).worth(9.0),
    criteria::EARNS_THROW.worth(5.0),
    criteria::ESCAPES_CAPTURE.worth(20.0),
    criteria::BRINGS_IN.worth(3.0),
    criteria::EXACT_THROW.worth(12.0),
    Criterion::new(Prepares(rides_forward), |place| Reason::LinesUpSnake { place }).worth(4.0),
    Criterion::new(Prevents(slides_back), |place| Reason::AvoidsSnake { place }).worth(10.0),
    criteria::THREATENS.worth(11.0),
    criteria::KEEPS_MOVING.worth(10.0),
    criteria::LINES_UP_THROW.worth(6.0),
];

fn rides_forward(event: &Event, _: Seat) -> bool {
    matches!(event, Event::Rode { from, to, .. } if to > from)
}

fn slides_back(event: &Event, _: Seat) -> bool {
    matches!(event, Event::Rode { from, to, .. } if to < from)
}
