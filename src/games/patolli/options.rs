use super::payments::Payments;
use crate::notation::spec::{GameInfo, OptionInfo, Preset, Spec};
use std::hash::{Hash, Hasher};

pub const MAX_PIECES: usize = 6;

pub const INFO: GameInfo = GameInfo {
    name: "patolli",
    options: &[
        OptionInfo::count("players", 2, 2, 4),
        OptionInfo::count("pieces", 5, 1, MAX_PIECES as u8),
        OptionInfo::count("stakes", 7, 1, 50),
        OptionInfo::choice("dice", &["beans", "die"]),
        OptionInfo::choice("cells", &["68", "60", "52"]),
        OptionInfo::choice("capture", &["centre", "anywhere", "off"]),
        OptionInfo::choice("share", &["off", "on"]),
        OptionInfo::choice("entry", &["one", "any"]),
        OptionInfo::choice("wipeout", &["on", "off"]),
        OptionInfo::choice("route", &["t", "lap"]),
        OptionInfo::choice("payments", &["god", "rival", "pot"]),
    ],
    presets: &[
        Preset { name: "classic", parts: "", throws: 16 },
        Preset { name: "cruel", parts: "capture=anywhere", throws: 16 },
        Preset { name: "gentle", parts: "entry=any,wipeout=off,pieces=3,stakes=15", throws: 122 },
        Preset {
            name: "quick",
            parts: "entry=any,wipeout=off,pieces=2,stakes=10,cells=52",
            throws: 63,
        },
        Preset {
            name: "lap",
            parts: "route=lap,payments=rival,cells=52,pieces=6,stakes=6,wipeout=off",
            throws: 116,
        },
        Preset {
            name: "bell",
            parts: "route=lap,payments=pot,cells=60,pieces=6,stakes=20,capture=off,entry=any,wipeout=off",
            throws: 279,
        },
    ],
};

/// The numbers go into the search's keys, so other numbers may change one of the master's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thrown {
    Beans = 1,
    Die = 2,
}

/// Where pieces can be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    Centre,
    Anywhere,
    Off,
}

/// The shape of the route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    T,
    Lap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub players: u8,
    pub pieces: u8,
    pub stakes: u8,
    pub dice: Thrown,
    /// The length of an arm, in cells.
    pub arm: u8,
    pub capture: Capture,
    pub share: bool,
    pub enter_on_any: bool,
    pub wipeout: bool,
    pub route: Shape,
    pub payments: Payments,
}

/// The search's keys begin with this, so a change may alter the master's moves on a past day.
/// Options are the same throughout a search, so not all of them need be here.
impl Hash for Options {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.players, self.pieces, self.stakes, self.dice, self.arm).hash(hasher);
        let anywhere = self.capture == Capture::Anywhere;
        (anywhere, self.share, self.enter_on_any, self.wipeout).hash(hasher);
    }
}

impl Options {
    pub fn of(spec: &Spec) -> Self {
        Self {
            players: spec.count("players"),
            pieces: spec.count("pieces"),
            stakes: spec.count("stakes"),
            dice: spec.pick("dice", [("beans", Thrown::Beans), ("die", Thrown::Die)]),
            arm: spec.pick("cells", [("68", 8), ("60", 7), ("52", 6)]),
            capture: spec.pick(
                "capture",
                [
                    ("centre", Capture::Centre),
                    ("anywhere", Capture::Anywhere),
                    ("off", Capture::Off),
                ],
            ),
            share: spec.is("share", "on"),
            enter_on_any: spec.is("entry", "any"),
            wipeout: spec.is("wipeout", "on"),
            route: spec.pick("route", [("t", Shape::T), ("lap", Shape::Lap)]),
            payments: spec.pick(
                "payments",
                [("god", Payments::God), ("rival", Payments::Rival), ("pot", Payments::Pot)],
            ),
        }
    }
}
