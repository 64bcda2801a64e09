use crate::game::dice::{DIE, Dice, STICKS};
use crate::notation::spec::{GameInfo, OptionInfo, Preset, Spec};
use std::hash::{Hash, Hasher};

pub const INFO: GameInfo = GameInfo {
    name: "hounds",
    options: &[
        OptionInfo::choice("goal", &["capture", "race", "heats"]),
        OptionInfo::count("pegs", 5, 1, 5),
        OptionInfo::choice("snakes", &["both", "forward", "back", "off"]),
        OptionInfo::choice("overtake", &["off", "on"]),
        OptionInfo::choice("dice", &["sticks", "die"]),
    ],
    presets: &[
        Preset { name: "classic", parts: "", throws: 135 },
        Preset { name: "carter", parts: "goal=race,snakes=back,overtake=on", throws: 164 },
        Preset { name: "quick", parts: "pegs=2", throws: 49 },
        Preset { name: "1912", parts: "goal=heats,snakes=back,dice=die", throws: 87 },
    ],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Capture,
    Race,
    Heats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub goal: Goal,
    pub pegs: u8,
    pub snakes_forward: bool,
    pub snakes_back: bool,
    pub overtake: bool,
    pub die: bool,
}

/// The search's keys begin with this, so a change may alter the master's moves on a past day.
/// Options are the same throughout a search, so not all of them need be here.
impl Hash for Options {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.goal, self.pegs, self.snakes_forward, self.snakes_back, self.overtake).hash(hasher);
    }
}

impl Options {
    pub fn of(spec: &Spec) -> Self {
        Self {
            goal: spec.pick(
                "goal",
                [("capture", Goal::Capture), ("race", Goal::Race), ("heats", Goal::Heats)],
            ),
            pegs: spec.count("pegs"),
            snakes_forward: spec.is("snakes", "both") || spec.is("snakes", "forward"),
            snakes_back: spec.is("snakes", "both") || spec.is("snakes", "back"),
            overtake: spec.is("overtake", "on"),
            die: spec.is("dice", "die"),
        }
    }

    #[inline]
    pub const fn dice(&self) -> &'static Dice {
        if self.die { DIE } else { STICKS }
    }
}
