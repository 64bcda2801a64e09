//! The cross, and each seat's route over it.

use super::options::{MAX_PIECES, Options, Shape};
use crate::game::view::{Board, Mark};
use crate::game::{HAND, Places, Seat};

/// What a route looks like on a board of one size.
pub struct Route {
    shape: Shape,
    arm: u8,
    pub exit: u8,
    pub rounded: Places,
    pub triangles: Places,
    pub centre: Places,
    /// For each [`Capture`](super::Capture), the steps on which pieces can be taken.
    open: [Places; 3],
    /// `meets[turns][step]` is the same cell as a step of the player who sits that many quarter
    /// turns anticlockwise, or 0 if their route leaves it out.
    meets: [[u8; 256]; 4],
}

static ROUTES: [[Route; 3]; 2] = [on_each_board(Shape::T), on_each_board(Shape::Lap)];

const fn on_each_board(shape: Shape) -> [Route; 3] {
    [Route::new(shape, 6), Route::new(shape, 7), Route::new(shape, 8)]
}

#[inline]
pub fn route(options: &Options) -> &'static Route {
    &ROUTES[options.route as usize][usize::from(options.arm - 6)]
}

/// The steps on which pieces can be taken.
#[inline]
pub fn capture_cells(options: &Options) -> Places {
    route(options).open[options.capture as usize]
}

/// How many quarter turns anticlockwise from the south a seat is. Two players face each other.
#[inline]
fn quarter(options: &Options, seat: Seat) -> u8 {
    if options.players == 2 { seat * 2 } else { seat }
}

#[inline]
fn turns_between(options: &Options, seat: Seat, rival: Seat) -> usize {
    usize::from(quarter(options, rival).wrapping_sub(quarter(options, seat)) & 3)
}

/// A cell, counted east and north from the south-west corner of the square around the cross.
type Cell = (u8, u8);

/// The south player's T on arms of `a` cells: up, out and back to the right and left, and down.
const fn t_cell(a: u8, step: u8) -> Cell {
    let n = 2 * a + 1;
    if step <= a + 1 {
        (a + 1, step - 1)
    } else if step <= n {
        (step, a)
    } else if step <= 2 * n + 1 {
        (2 * n + 1 - step, a + 1)
    } else if step <= 5 * a + 4 {
        (step - 2 * n - 2, a)
    } else {
        (a, 6 * a + 4 - step)
    }
}

/// The south player's lap: from the centre out and back along each arm in turn, clockwise.
const fn lap_cell(a: u8, step: u8) -> Cell {
    let n = 2 * a + 1;
    if step <= a + 1 {
        (a + 1, a + 1 - step)
    } else if step <= n {
        (a, step - a - 2)
    } else {
        let (x, y) = lap_cell(a, step - n);
        (y, n - x)
    }
}

impl Route {
    const fn new(shape: Shape, arm: u8) -> Self {
        let exit = match shape {
            Shape::T => 6 * arm + 5,
            Shape::Lap => 8 * arm + 5,
        };
        let none = Places(0);
        let mut route = Self {
            shape,
            arm,
            exit,
            rounded: none,
            triangles: none,
            centre: none,
            open: [none; 3],
            meets: [[0; 256]; 4],
        };
        let mut step = 1;
        while step < exit {
            match route.cells_from_tip(step) {
                0 => route.rounded.0 |= 1 << step,
                2 => route.triangles.0 |= 1 << step,
                distance if distance == arm => route.centre.0 |= 1 << step,
                _ => {}
            }
            let mut turns = 0;
            while turns < 4 {
                route.meets[turns as usize][step as usize] = route.step_of(turns, step);
                turns += 1;
            }
            step += 1;
        }
        route.open = [route.centre, Places(u128::MAX), none];
        route
    }

    /// The cell of a step, for the player who sits `turns` from the south.
    const fn cell(&self, turns: u8, step: u8) -> Cell {
        match (turns, self.shape) {
            (0, Shape::T) => t_cell(self.arm, step),
            (0, Shape::Lap) => lap_cell(self.arm, step),
            _ => {
                let (x, y) = self.cell(turns - 1, step);
                (2 * self.arm + 1 - y, x)
            }
        }
    }

    const fn cells_from_tip(&self, step: u8) -> u8 {
        let (x, y) = self.cell(0, step);
        let n = 2 * self.arm + 1;
        let (x, y) = (if x > self.arm { n - x } else { x }, if y > self.arm { n - y } else { y });
        if x < y { x } else { y }
    }

    const fn step_of(&self, turns: u8, step: u8) -> u8 {
        let (x, y) = self.cell(0, step);
        let mut theirs = self.exit - 1;
        while theirs > 0 {
            let other = self.cell(turns, theirs);
            if other.0 == x && other.1 == y {
                break;
            }
            theirs -= 1;
        }
        theirs
    }
}

/// The step of `rival`'s route that is the same cell as `step` of `seat`'s.
#[inline]
pub fn same_cell(options: &Options, seat: Seat, step: u8, rival: Seat) -> Option<u8> {
    let theirs = route(options).meets[turns_between(options, seat, rival)][usize::from(step)];
    (theirs != 0).then_some(theirs)
}

/// The steps of `seat`'s route, that are the same cells as any rival's `steps`.
#[inline]
pub fn same_cells<'a>(
    options: &Options,
    seat: Seat,
    steps: impl Fn(Seat) -> &'a [u8; MAX_PIECES],
) -> u128 {
    let route = route(options);
    let cells = |turns: u8, rival: Seat| {
        let meets = &route.meets[usize::from(turns)];
        steps(rival).iter().fold(0, |all, &step| all | Places::bit(meets[usize::from(step)]))
    };
    let taken = match options.players {
        2 => cells(2, seat ^ 1),
        _ => (1..4).fold(0, |all, turns| all | cells(turns, seat.wrapping_sub(turns) & 3)),
    };
    taken & !1
}

/// The room around the cross, in cells.
const MARGIN: f64 = 1.0;
/// How far the exit lies beyond the middle of an arm's last cells, and the hand beside it.
const EXIT_DISTANCE: f64 = 0.88;
const HAND_DISTANCE: f64 = 2.5;
const LAP_EXIT: f64 = 1.62;

/// Where a place lies, in cells east and north of the middle, for the player in the south.
fn spot(route: &Route, place: u8) -> [f64; 2] {
    let tip = f64::from(route.arm) + 0.5;
    match route.shape {
        _ if place == HAND => [HAND_DISTANCE, -tip],
        Shape::T if place == route.exit => [0.0, -tip - EXIT_DISTANCE],
        // A lap ends near the centre, so its exit lies beside its last cell, between two arms.
        Shape::Lap if place == route.exit => [LAP_EXIT, -LAP_EXIT],
        _ => <[u8; 2]>::from(route.cell(0, place)).map(|cells| f64::from(cells) - tip),
    }
}

pub fn describe(options: &Options) -> Board {
    let route = route(options);
    let mut marks = Vec::new();
    for (steps, kind) in
        [(route.rounded, "rounded"), (route.triangles, "triangle"), (route.centre, "centre")]
    {
        marks.extend(steps.map(|place| Mark::new(place, kind)));
    }
    let width = 2.0 * (f64::from(route.arm) + 1.0 + MARGIN);
    let point = |seat, place| {
        let turn = |[east, north]: [f64; 2], _| [-north, east];
        let [east, north] = (0..quarter(options, seat)).fold(spot(route, place), turn);
        [0.5 + east / width, 0.5 - north / width]
    };
    let track = |seat| (HAND..=route.exit).map(|place| point(seat, place)).collect();
    Board::new((0..options.players).map(track).collect(), 1.0 / width, marks)
}
