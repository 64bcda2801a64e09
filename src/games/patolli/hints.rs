//! What a hint may say, and roughly what each thing is worth to the master.

use crate::game::Seat;
use crate::game::criteria::Measure::{Avoids, Prevents};
use crate::game::criteria::{self, Criterion};
use crate::game::event::{Event, Payment};
use crate::game::reason::Reason;

pub const CRITERIA: &[Criterion] = &[
    criteria::WINS,
    criteria::CAPTURES.worth(22.0),
    criteria::BRINGS_HOME.worth(4.0),
    criteria::EARNS_THROW.worth(2.3),
    Criterion::new(Avoids(pays_triangle), |place| Reason::AvoidsFine { place }).worth(2.0),
    criteria::ESCAPES_CAPTURE.worth(25.0),
    criteria::BRINGS_IN.worth(9.6),
    criteria::EXACT_THROW.worth(4.0),
    criteria::THREATENS.worth(10.0),
    Criterion::new(Prevents(pays_triangle), |place| Reason::AvoidsFine { place }).worth(2.0),
    criteria::KEEPS_MOVING.worth(10.0),
    criteria::LINES_UP_THROW.worth(2.3),
];

fn pays_triangle(event: &Event, _: Seat) -> bool {
    matches!(event, Event::Paid { why: Payment::Triangle | Payment::Toll, .. })
}
