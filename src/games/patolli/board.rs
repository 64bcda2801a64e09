//! The cross, and each seat's route over it.

use super::options::Options;
use crate::game::view::{Board, Mark, MarkKind};
use crate::game::{Places, Seat};

/// What a route looks like on a board of one size.
pub struct Route {
    arm: u8,
    pub exit: u8,
    pub rounded: Places,
    pub triangles: Places,
    pub centre: Places,
    /// `meets[turns][step]` is the same cell as a step of the player who sits that many quarter
    /// turns anticlockwise, or 0 if their route leaves it out.
    meets: [[u8; 64]; 4],
    /// The same for the arms alone, in a form that maps a whole set of steps at once.
    stretches: [[Stretch; 4]; 4],
}

/// Steps that a rival walks in the same order, and how far their numbers are ahead of the rival's.
#[derive(Clone, Copy)]
struct Stretch {
    steps: u64,
    ahead: u32,
}

static ROUTES: [Route; 3] = [Route::new(6), Route::new(7), Route::new(8)];

#[inline]
pub fn route(options: &Options) -> &'static Route {
    &ROUTES[usize::from(options.arm - 6)]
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

/// The cell (east, north) of a step, for the player who sits `turns` from the south.
const fn cell(a: u8, turns: u8, step: u8) -> (u8, u8) {
    let n = 2 * a + 1;
    if turns > 0 {
        let (x, y) = cell(a, turns - 1, step);
        (n - y, x)
    } else if step <= a + 1 {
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

impl Route {
    const fn new(arm: u8) -> Self {
        let exit = 6 * arm + 5;
        let none = Places(0);
        let (meets, stretches) = ([[0; 64]; 4], [[Stretch { steps: 0, ahead: 0 }; 4]; 4]);
        let mut route =
            Self { arm, exit, rounded: none, triangles: none, centre: none, meets, stretches };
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
                route.meet(turns, step);
                turns += 1;
            }
            step += 1;
        }
        route
    }

    const fn meet(&mut self, turns: u8, step: u8) {
        let theirs = self.step_of(turns, step);
        self.meets[turns as usize][step as usize] = theirs;
        if theirs == 0 || self.cells_from_tip(step) == self.arm {
            return;
        }
        let stretches = &mut self.stretches[turns as usize];
        let ahead = step.wrapping_sub(theirs) as u32 % u64::BITS;
        let mut index = 0;
        while stretches[index].steps != 0 && stretches[index].ahead != ahead {
            index += 1;
        }
        stretches[index] = Stretch { steps: stretches[index].steps | 1 << step, ahead };
    }

    const fn cells_from_tip(&self, step: u8) -> u8 {
        let (x, y) = cell(self.arm, 0, step);
        let n = 2 * self.arm + 1;
        let (x, y) = (if x > self.arm { n - x } else { x }, if y > self.arm { n - y } else { y });
        if x < y { x } else { y }
    }

    const fn step_of(&self, turns: u8, step: u8) -> u8 {
        let (x, y) = cell(self.arm, 0, step);
        let mut theirs = self.exit - 1;
        while theirs > 0 {
            let other = cell(self.arm, turns, theirs);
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
    let theirs = route(options).meets[turns_between(options, seat, rival)][usize::from(step & 63)];
    (theirs != 0).then_some(theirs)
}

/// The steps of `seat`'s route, outside the centre, that are the same cells as `rival`'s `steps`.
#[inline]
pub fn same_arm_cells(options: &Options, seat: Seat, rival: Seat, steps: Places) -> u64 {
    let stretches = &route(options).stretches[turns_between(options, seat, rival)];
    stretches.iter().fold(0, |all, one| all | steps.0.rotate_left(one.ahead) & one.steps)
}

pub fn describe(options: &Options) -> Board {
    let route = route(options);
    let mut marks = Vec::new();
    for (steps, kind, name) in [
        (route.rounded, MarkKind::Rounded, "rounded"),
        (route.triangles, MarkKind::Triangle, "triangle"),
        (route.centre, MarkKind::Centre, "centre"),
    ] {
        marks.extend(steps.map(|place| Mark { place, kind, name, far: None }));
    }
    let cells = |seat| (1..route.exit).map(move |at| cell(route.arm, quarter(options, seat), at));
    let routes = (0..options.players).map(|seat| cells(seat).collect()).collect();
    Board { exit: route.exit, marks, routes }
}
