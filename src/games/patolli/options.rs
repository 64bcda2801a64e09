use crate::notation::spec::{GameInfo, OptionInfo, Preset, Spec};

pub const MAX_PIECES: usize = 6;

pub const INFO: GameInfo = GameInfo {
    name: "patolli",
    options: &[
        OptionInfo::count("players", 2, 2, 4),
        OptionInfo::count("pieces", 5, 1, MAX_PIECES as u8),
        OptionInfo::count("stakes", 7, 1, 50),
        OptionInfo::choice("dice", &["beans", "die"]),
        OptionInfo::choice("cells", &["68", "60", "52"]),
        OptionInfo::choice("capture", &["centre", "anywhere"]),
        OptionInfo::choice("share", &["off", "on"]),
        OptionInfo::choice("entry", &["one", "any"]),
        OptionInfo::choice("wipeout", &["on", "off"]),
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
    ],
};

/// The numbers go into the search's keys, so other numbers may change one of the master's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thrown {
    Beans = 1,
    Die = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub players: u8,
    pub pieces: u8,
    pub stakes: u8,
    pub dice: Thrown,
    /// The length of an arm, in cells.
    pub arm: u8,
    pub capture_anywhere: bool,
    pub share: bool,
    pub enter_on_any: bool,
    pub wipeout: bool,
}

impl Options {
    pub fn of(spec: &Spec) -> Self {
        Self {
            players: spec.count("players"),
            pieces: spec.count("pieces"),
            stakes: spec.count("stakes"),
            dice: if spec.is("dice", "die") { Thrown::Die } else { Thrown::Beans },
            arm: match (spec.is("cells", "52"), spec.is("cells", "60")) {
                (true, _) => 6,
                (_, true) => 7,
                _ => 8,
            },
            capture_anywhere: spec.is("capture", "anywhere"),
            share: spec.is("share", "on"),
            enter_on_any: spec.is("entry", "any"),
            wipeout: spec.is("wipeout", "on"),
        }
    }
}
