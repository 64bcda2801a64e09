use crate::notation::spec::{GameInfo, OptionInfo, Preset, Spec};

pub const INFO: GameInfo = GameInfo {
    name: "hounds",
    options: &[
        OptionInfo::choice("goal", &["capture", "race"]),
        OptionInfo::count("pegs", 5, 1, 5),
        OptionInfo::choice("snakes", &["both", "forward", "back"]),
        OptionInfo::choice("overtake", &["off", "on"]),
    ],
    presets: &[
        Preset { name: "classic", parts: "", throws: 135 },
        Preset { name: "carter", parts: "goal=race,snakes=back,overtake=on", throws: 164 },
        Preset { name: "quick", parts: "pegs=2", throws: 49 },
    ],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Capture,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub goal: Goal,
    pub pegs: u8,
    pub snakes_forward: bool,
    pub snakes_back: bool,
    pub overtake: bool,
}

impl Options {
    pub fn of(spec: &Spec) -> Self {
        Self {
            goal: if spec.is("goal", "race") { Goal::Race } else { Goal::Capture },
            pegs: spec.count("pegs"),
            snakes_forward: !spec.is("snakes", "back"),
            snakes_back: !spec.is("snakes", "forward"),
            overtake: spec.is("overtake", "on"),
        }
    }
}
