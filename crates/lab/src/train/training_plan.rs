//! Which games each file of weights is trained on.

use anyhow::{Result, anyhow};
use rand::{Rng, RngExt};
use sticks_and_beans::Spec;
use sticks_and_beans::game::{Game, WeightsFile};
use sticks_and_beans::view::{GameInfo, Values};

pub struct TrainingPlan {
    pub name: &'static str,
    /// The specs that are played most, each with its number of games in a cycle.
    pub main_specs: &'static [(&'static str, usize)],
    /// The number of games in a cycle with options drawn at random.
    others: usize,
    /// Positions to play through, in millions.
    pub millions: u32,
    /// How often each is used, on average. More, where a target costs a look at the disk.
    pub passes: usize,
    /// The most that a sample can count, where the network is far from its target.
    pub outlier_weight: f32,
    /// The rules that are solved beforehand, and for how many pieces. That covers fewer pieces too.
    pub solved: &'static [&'static str],
    pub solved_pieces: u8,
}

pub const TRAINING_PLANS: [TrainingPlan; 5] = [
    TrainingPlan {
        name: "hounds",
        main_specs: &[("hounds", 6), ("hounds:quick", 2)],
        others: 8,
        millions: 15,
        passes: 5,
        outlier_weight: 1.0,
        solved: &["hounds:classic"],
        solved_pieces: 5,
    },
    TrainingPlan {
        name: "hounds-variants",
        main_specs: &[("hounds:overtake=on", 1)],
        others: 15,
        millions: 15,
        passes: 2,
        outlier_weight: 1.0,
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
        millions: 12,
        passes: 2,
        outlier_weight: 1.0,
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
            ("patolli:gentle", 9),
            ("patolli:gentle,players=3", 1),
            ("patolli:gentle,players=4", 2),
            ("patolli", 8),
            ("patolli:cruel", 6),
            ("patolli:players=4", 2),
        ],
        others: 10,
        millions: 25,
        passes: 2,
        outlier_weight: 1.0,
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
        millions: 32,
        passes: 3,
        outlier_weight: 5.0,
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
];

impl TrainingPlan {
    /// The specs to solve, with `pieces` in place of the plan's own number.
    pub fn solved_specs(&self, pieces: Option<u8>) -> Result<Vec<Spec>> {
        let pieces = pieces.unwrap_or(self.solved_pieces);
        let spec = |rules: &&str| {
            let key = if rules.starts_with("hounds") { "pegs" } else { "pieces" };
            Ok(Spec::parse(&format!("{rules},{key}={pieces}"))?)
        };
        self.solved.iter().map(spec).collect()
    }

    /// The starts of one cycle of games.
    pub fn cycle<G: Game>(&self, rng: &mut impl Rng) -> Result<Vec<G>> {
        // If the main specs are not covered, the draw below might never end.
        let mut mains = Vec::new();
        for &(spec, games) in self.main_specs {
            let spec = Spec::parse(spec)?;
            WeightsFile::covering(G::WEIGHTS, &spec).map_err(|gaps| {
                anyhow!("add {} to the rules that {} covers", gaps.join(", "), self.name)
            })?;
            mains.extend(std::iter::repeat_n(G::start(&spec), games));
        }
        let mut starts = Vec::new();
        while starts.len() < self.others {
            let spec = Spec::parse(&random_spec(G::INFO, rng))?;
            if WeightsFile::covering(G::WEIGHTS, &spec).is_ok_and(|file| file.name == self.name) {
                starts.push(G::start(&spec));
            }
        }
        starts.extend(mains);
        Ok(starts)
    }
}

fn random_spec(game: &GameInfo, rng: &mut impl Rng) -> String {
    let parts = game.options.iter().map(|option| match option.values {
        Values::Choice { words } => {
            format!("{}={}", option.key, words[rng.random_range(0..words.len() as u32) as usize])
        }
        Values::Count { min, max, .. } => format!("{}={}", option.key, rng.random_range(min..=max)),
    });
    format!("{}:{}", game.name, parts.collect::<Vec<_>>().join(","))
}
