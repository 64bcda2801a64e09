//! The points on which a hint compares moves. A game lists those here that apply, and its own.

use crate::game::event::{Event, Pile};
use crate::game::places::HAND;
use crate::game::reason::Reason;
use crate::game::seat::Seat;
use Measure::{Causes, Mobility, Prepares, Safety};

/// Picks out one kind of event among those that a move by the given seat causes.
pub type EventTest = fn(&Event, Seat) -> bool;

/// Something that a move can do better than another.
#[derive(Clone, Copy)]
pub enum Measure {
    /// The move causes such an event.
    Causes(EventTest),
    /// The move causes no such event.
    Avoids(EventTest),
    /// More of the mover's next throws allow a move that causes one.
    Prepares(EventTest),
    /// Fewer of the mover's next throws allow only moves that cause one.
    Prevents(EventTest),
    /// Fewer of the rivals' next throws can capture one of the mover's pieces.
    Safety,
    /// Fewer of the mover's next throws allow no move.
    Mobility,
}

#[derive(Clone, Copy)]
pub struct Criterion {
    pub measure: Measure,
    /// What one such event is worth on average, in percentage points of the chance to win.
    pub points: f32,
    /// It is given the place that the move which causes the event lands on.
    pub reason: fn(u8) -> Reason,
}

impl Criterion {
    pub const fn new(measure: Measure, reason: fn(u8) -> Reason) -> Self {
        Self { measure, points: 1.0, reason }
    }

    pub const fn worth(self, points: f32) -> Self {
        Self { points, ..self }
    }
}

pub const WINS: Criterion = Criterion::new(Causes(wins), |_| Reason::Wins).worth(100.0);
pub const CAPTURES: Criterion = Criterion::new(Causes(captures), |_| Reason::Captures);
pub const BRINGS_HOME: Criterion = Criterion::new(Causes(brings_home), |_| Reason::BringsHome);
pub const EARNS_THROW: Criterion =
    Criterion::new(Causes(earns_throw), |place| Reason::EarnsThrow { place });
pub const ESCAPES_CAPTURE: Criterion = Criterion::new(Safety, |_| Reason::EscapesCapture);
pub const BRINGS_IN: Criterion = Criterion::new(Causes(brings_in), |_| Reason::BringsIn);
pub const EXACT_THROW: Criterion = Criterion::new(Prepares(finishes), |_| Reason::ExactThrow);
pub const THREATENS: Criterion = Criterion::new(Prepares(captures), |_| Reason::Threatens);
pub const KEEPS_MOVING: Criterion = Criterion::new(Mobility, |_| Reason::KeepsMoving);
pub const LINES_UP_THROW: Criterion =
    Criterion::new(Prepares(earns_throw), |place| Reason::LinesUpThrow { place });

/// What holds in any race game. Not every one needs an exact throw to finish.
pub const COMMON: &[Criterion] = &[
    WINS,
    CAPTURES.worth(10.0),
    BRINGS_HOME.worth(2.0),
    EARNS_THROW,
    ESCAPES_CAPTURE.worth(10.0),
    BRINGS_IN,
    THREATENS.worth(5.0),
    KEEPS_MOVING,
    LINES_UP_THROW,
];

fn wins(event: &Event, mover: Seat) -> bool {
    matches!(*event, Event::Won { seat, .. } if seat == mover)
}

fn captures(event: &Event, mover: Seat) -> bool {
    matches!(*event, Event::Captured { by, .. } if by == mover)
}

fn brings_home(event: &Event, _: Seat) -> bool {
    matches!(event, Event::Finished { to: Pile::Home, .. })
}

fn finishes(event: &Event, _: Seat) -> bool {
    matches!(event, Event::Finished { .. })
}

fn earns_throw(event: &Event, _: Seat) -> bool {
    matches!(event, Event::Again { .. })
}

fn brings_in(event: &Event, mover: Seat) -> bool {
    match *event {
        Event::Moved { from, .. } => from == HAND,
        Event::Earned { seat } | Event::Entered { seat, .. } => seat == mover,
        _ => false,
    }
}
