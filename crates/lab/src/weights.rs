//! The master's networks, as they are built into the lab.

use anyhow::{Context, Result, ensure};
use sticks_and_beans::Spec;
use sticks_and_beans::bot::network::Network;
use sticks_and_beans::game::{Game, WeightsFile};

fn read<G: Game>(file: &WeightsFile, start: &G) -> Result<Network> {
    Network::read(file, file.built_in, Network::size(start, file.layout)).context("damaged weights")
}

/// The network that the master plays these rules with, if any covers them.
pub fn masters<G: Game>(spec: &Spec) -> Result<Option<Network>> {
    let file = WeightsFile::covering(G::WEIGHTS, spec).ok();
    file.map(|file| read(file, &G::start(spec))).transpose()
}

/// The network in the file of this name, which must cover the rules.
pub fn named<G: Game>(name: &str, spec: &Spec) -> Result<Network> {
    let file = G::WEIGHTS.iter().find(|file| file.name == name).with_context(|| {
        let names: Vec<_> = G::WEIGHTS.iter().map(|file| file.name).collect();
        format!("there are no weights \"{name}\"; this game has {}", names.join(", "))
    })?;
    let gaps = file.coverage.gaps(spec);
    ensure!(gaps.is_empty(), "{name} was not trained for {}", gaps.join(", "));
    read(file, &G::start(spec))
}
