//! Which games each file of weights is trained on.

use crate::solver;
use anyhow::{Result, ensure};
use rand::{Rng, RngExt};
use sticks_and_beans::Spec;
use sticks_and_beans::game::coverage::Covered::{self, Counts, Words};
use sticks_and_beans::game::{Game, WeightsFile};

pub struct TrainingPlan {
    pub name: &'static str,
    /// The specs that are played most, each with its number of games in a cycle.
    pub main_specs: &'static [(&'static str, usize)],
    /// The number of games in a cycle with options drawn at random.
    others: usize,
    /// What they are drawn from, if not from the file's own coverage. A draw that the file
    /// doesn't cover is made again.
    drawn_from: Option<&'static [Covered]>,
    /// So is one that any of these files covers.
    leaves_to: &'static [&'static str],
    /// Positions to play through, in millions.
    pub millions: u32,
    /// How often each is used, on average. More, where a target costs a look at the disk.
    pub passes: usize,
    /// The most that a sample can count, where the network is far from its target.
    pub outlier_weight: f32,
    /// Whether the inner layers are rounded before the end, so that the first can make up for it.
    pub rounds_early: bool,
    /// The rules that are solved beforehand, and for how many pieces. That covers fewer pieces too.
    pub solved: &'static [&'static str],
    pub solved_pieces: u8,
}

/// The options are listed here, so that a file comes out the same after its game has gained more.
const HOUNDS_OPTIONS: &[Covered] = &[
    Words("goal", &["capture", "race"]),
    Counts("pegs", 1, 5),
    Words("snakes", &["both", "forward", "back"]),
    Words("overtake", &["off", "on"]),
];

const PATOLLI_OPTIONS: &[Covered] = &[
    Counts("players", 2, 4),
    Counts("pieces", 1, 6),
    Counts("stakes", 1, 50),
    Words("dice", &["beans", "die"]),
    Words("cells", &["68", "60", "52"]),
    Words("capture", &["centre", "anywhere"]),
    Words("share", &["off", "on"]),
    Words("entry", &["one", "any"]),
    Words("wipeout", &["on", "off"]),
];

pub const TRAINING_PLANS: [TrainingPlan; 9] = [
    TrainingPlan {
        name: "hounds",
        main_specs: &[("hounds", 6), ("hounds:quick", 2)],
        others: 8,
        drawn_from: Some(HOUNDS_OPTIONS),
        leaves_to: &[],
        millions: 15,
        passes: 5,
        outlier_weight: 1.0,
        rounds_early: false,
        solved: &["hounds:classic"],
        solved_pieces: 5,
    },
    TrainingPlan {
        name: "hounds-variants",
        main_specs: &[("hounds:overtake=on", 1)],
        others: 15,
        drawn_from: Some(HOUNDS_OPTIONS),
        leaves_to: &["hounds"],
        millions: 15,
        passes: 2,
        outlier_weight: 1.0,
        rounds_early: false,
        solved: &[
            "hounds:snakes=both,overtake=on",
            "hounds:snakes=forward,overtake=off",
            "hounds:snakes=forward,overtake=on",
            "hounds:snakes=back,overtake=off",
            "hounds:snakes=back,overtake=on",
        ],
        solved_pieces: 3,
    },
    TrainingPlan {
        name: "hounds-race",
        main_specs: &[("hounds:carter", 4)],
        others: 12,
        drawn_from: Some(HOUNDS_OPTIONS),
        leaves_to: &[],
        millions: 12,
        passes: 2,
        outlier_weight: 1.0,
        rounds_early: false,
        solved: &[
            "hounds:goal=race,snakes=both,overtake=off",
            "hounds:goal=race,snakes=both,overtake=on",
            "hounds:goal=race,snakes=forward,overtake=off",
            "hounds:goal=race,snakes=forward,overtake=on",
            "hounds:goal=race,snakes=back,overtake=off",
            "hounds:goal=race,snakes=back,overtake=on",
        ],
        solved_pieces: 3,
    },
    TrainingPlan {
        name: "patolli",
        main_specs: &[
            ("patolli:gentle", 8),
            ("patolli:gentle,players=3", 1),
            ("patolli:gentle,players=4", 2),
            ("patolli:quick", 3),
            ("patolli", 8),
            ("patolli:cruel", 6),
            ("patolli:players=4", 2),
        ],
        others: 10,
        drawn_from: Some(PATOLLI_OPTIONS),
        leaves_to: &[],
        millions: 25,
        passes: 2,
        outlier_weight: 1.0,
        rounds_early: false,
        solved: &[],
        solved_pieces: 0,
    },
    TrainingPlan {
        name: "patolli-quick",
        main_specs: &[
            ("patolli:quick", 18),
            ("patolli:quick,stakes=4", 5),
            ("patolli:quick,dice=die", 3),
            ("patolli:quick,capture=anywhere", 7),
            ("patolli:quick,share=on", 4),
            ("patolli:quick,entry=one", 5),
            ("patolli:quick,wipeout=on", 3),
            // These games are short.
            ("patolli:classic,pieces=2,cells=52", 10),
            ("patolli:cruel,pieces=2,cells=52", 26),
        ],
        others: 14,
        drawn_from: Some(PATOLLI_OPTIONS),
        leaves_to: &[],
        millions: 32,
        passes: 3,
        outlier_weight: 5.0,
        rounds_early: false,
        solved: &[
            "patolli:quick",
            "patolli:quick,stakes=4",
            "patolli:quick,dice=die",
            "patolli:quick,capture=anywhere",
            "patolli:quick,share=on",
            "patolli:quick,entry=one",
            "patolli:quick,wipeout=on",
            "patolli:classic,cells=52",
            "patolli:cruel,cells=52",
        ],
        solved_pieces: 2,
    },
    TrainingPlan {
        name: "patolli-gentle",
        main_specs: &[
            ("patolli:gentle", 24),
            ("patolli:gentle,pieces=2", 8),
            ("patolli:gentle,pieces=1", 1),
        ],
        others: 0,
        drawn_from: None,
        leaves_to: &[],
        millions: 30,
        passes: 3,
        outlier_weight: 3.0,
        rounds_early: true,
        solved: &["patolli:gentle"],
        solved_pieces: 2,
    },
    TrainingPlan {
        name: "patolli-classic",
        main_specs: &[("patolli", 60), ("patolli:cruel", 60)],
        others: 20,
        drawn_from: None,
        leaves_to: &[],
        millions: 12,
        passes: 3,
        outlier_weight: 1.0,
        rounds_early: true,
        solved: &["patolli", "patolli:cruel"],
        solved_pieces: 2,
    },
    TrainingPlan {
        name: "patolli-other",
        main_specs: &[
            ("patolli:lap", 16),
            ("patolli:bell", 6),
            ("patolli:lap,players=3", 1),
            ("patolli:lap,players=4", 1),
            ("patolli:bell,players=4,pieces=4", 1),
        ],
        others: 8,
        drawn_from: None,
        leaves_to: &["patolli"],
        millions: 16,
        passes: 3,
        outlier_weight: 1.0,
        rounds_early: true,
        solved: &[],
        solved_pieces: 0,
    },
    TrainingPlan {
        name: "hounds-other",
        main_specs: &[("hounds:snakes=off", 3), ("hounds:dice=die", 3)],
        others: 14,
        drawn_from: None,
        leaves_to: &["hounds-variants", "hounds-race"],
        millions: 8,
        passes: 3,
        outlier_weight: 1.0,
        rounds_early: true,
        solved: &["hounds:snakes=off", "hounds:dice=die"],
        solved_pieces: 3,
    },
];

impl TrainingPlan {
    /// The specs to solve, with `pieces` in place of the plan's own number.
    pub fn solved_specs(&self, pieces: Option<u8>) -> Result<Vec<Spec>> {
        let pieces = pieces.unwrap_or(self.solved_pieces);
        self.solved.iter().map(|rules| solver::with_pieces(&Spec::parse(rules)?, pieces)).collect()
    }

    /// The starts of one cycle of games.
    pub fn cycle<G: Game>(&self, file: &WeightsFile, rng: &mut impl Rng) -> Result<Vec<G>> {
        // If the main specs are not covered, the draw below might never end.
        let mut mains = Vec::new();
        for &(spec, games) in self.main_specs {
            let spec = Spec::parse(spec)?;
            let gaps = file.coverage.gaps(&spec);
            ensure!(
                gaps.is_empty(),
                "add {} to the rules that {} covers",
                gaps.join(", "),
                self.name
            );
            mains.extend(std::iter::repeat_n(G::start(&spec), games));
        }
        let options = self.drawn_from.unwrap_or(file.coverage.0);
        let mut starts = Vec::new();
        while starts.len() < self.others {
            let parts: Vec<_> = options.iter().map(|option| draw(option, rng)).collect();
            let spec = Spec::parse(&format!("{}:{}", G::INFO.name, parts.join(",")))?;
            let covers = |file: &WeightsFile| file.coverage.gaps(&spec).is_empty();
            let mut rivals = G::WEIGHTS.iter().filter(|file| self.leaves_to.contains(&file.name));
            if covers(file) && !rivals.any(covers) {
                starts.push(G::start(&spec));
            }
        }
        starts.extend(mains);
        Ok(starts)
    }
}

fn draw(option: &Covered, rng: &mut impl Rng) -> String {
    match *option {
        Words(key, words) => {
            format!("{key}={}", words[rng.random_range(0..words.len() as u32) as usize])
        }
        Counts(key, least, most) => format!("{key}={}", rng.random_range(least..=most)),
    }
}
