//! The whole game as `bailiwick-cli balance` simulates it: its times, and a save at each milestone.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tempfile::TempDir;

use crate::cargo;
use crate::process::{Run, step};

/// One simulated game.
pub struct Balance {
    milestones: BTreeMap<String, f64>,
    saves: TempDir,
}

impl Balance {
    /// Simulates the game that `seed` starts.
    pub fn simulate(seed: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Report {
            milestones: BTreeMap<String, f64>,
        }

        step(&format!("Simulating a whole game with the seed {seed:?}"));
        let saves = tempfile::tempdir()?;
        let json = cargo::program("bailiwick-cli", "bailiwick-cli")
            .args(["balance", "--json", "--seed", seed, "--saves"])
            .arg(saves.path())
            .read()
            .context("the balance run failed")?;
        let Report { milestones } =
            serde_json::from_str(&json).context("cannot read the balance run's report")?;
        Ok(Self { milestones, saves })
    }

    /// The game second at which `milestone` was reached.
    pub fn seconds(&self, milestone: &str) -> Result<f64> {
        let seconds = self.milestones.get(milestone).copied();
        seconds.with_context(|| format!("the balance run never reached {milestone}"))
    }

    /// The save written at `milestone`.
    pub fn save(&self, milestone: &str) -> Result<PathBuf> {
        let file = self
            .saves
            .path()
            .join(format!("{}.json", milestone.replace(':', "-")));
        ensure!(
            file.is_file(),
            "the balance run wrote no save at {milestone}"
        );
        Ok(file)
    }
}
