//! Plays rows of the table in the real engine and judges them.

use std::collections::btree_map::{BTreeMap, Entry};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::balance::Balance;
use super::jobs;
use super::table::{Bound, Row};
use crate::engine::{CALLER_FOLDER, HEADLESS, isolate};
use crate::log::Log;
use crate::process::step;
use crate::{files, paths};

/// The balance runs made so far, by seed.
pub type Simulations = Mutex<BTreeMap<String, Arc<Balance>>>;

/// Plays every row with a command from `game` and returns the tally.
pub fn run_all(game: impl Fn() -> Command + Sync, rows: &[Row]) -> Result<String> {
    let (game, simulations) = (&game, &Simulations::default());
    let plays = rows
        .iter()
        .map(|row| move || play(game(), row, simulations));
    tally(jobs::run(plays).into_iter())
}

/// Plays one row, and prints its report in one piece, since others may be playing too.
pub fn play(game: Command, row: &Row, simulations: &Simulations) -> Result<String> {
    step(&format!("Playing: {}", row.name));
    let (started, mut times) = (Instant::now(), String::new());
    let result = run(game, row, simulations, &mut times);
    let verdict = match &result {
        Ok(()) => format!(
            "ok in {:.1} s: {}",
            started.elapsed().as_secs_f64(),
            row.name
        ),
        Err(error) => format!("FAILED {}: {error:#}", row.name),
    };
    print!("{verdict}\n{times}");
    result.map(|()| verdict)
}

/// Counts the rows that passed, and fails if any did not.
pub fn tally(played: impl Iterator<Item = Result<String>>) -> Result<String> {
    let (passed, failed): (Vec<_>, Vec<_>) = played.partition(Result::is_ok);
    let tally = format!("{} passed, {} failed", passed.len(), failed.len());
    ensure!(failed.is_empty(), tally);
    Ok(tally)
}

fn run(mut game: Command, row: &Row, simulations: &Simulations, times: &mut String) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    isolate(&mut game, scratch.path()).env(CALLER_FOLDER, paths::root());
    game.args(HEADLESS)
        .args(["--", "--save-dir"])
        .arg(scratch.path().join("saves"));
    if let Some(milestone) = &row.from {
        // A copy, so that no row can change what the next one starts from.
        let save = scratch.path().join("start.json");
        files::copy(&balance(simulations, &row.seed)?.save(milestone)?, &save)?;
        game.arg("--load").arg(save);
    } else if !row.flags.iter().any(|flag| flag == "--load") {
        game.args(["--seed", &row.seed]);
    }
    game.args(row.start.iter().flat_map(|place| ["--start", place]));
    game.args(row.autoplay.iter().flat_map(|goal| ["--autoplay", goal]));
    game.args(&row.flags);

    let mut bounds: Vec<_> = row
        .bounds
        .iter()
        .map(|(name, bound)| (name.as_str(), *bound))
        .collect();
    if let Some(goal) = row.autoplay.as_deref().filter(|_| row.exit_code == 0) {
        let mut bound = Bound {
            min: None,
            max: None,
        };
        if let Some(percent) = row.balance_within_percent {
            bound = around(balance(simulations, &row.seed)?.seconds(goal)?, percent);
        }
        bounds.push((goal, bound));
    }

    let log = Log::record(&mut game, Duration::from_secs(row.timeout_s))?;
    let reached = milestones(&log.text);
    for (name, seconds) in &reached {
        *times += &format!("    {seconds:>8.1} s  {name}\n");
    }
    let mut problems = log.problems(row.exit_code, row.prints.as_deref());
    problems.extend(
        bounds
            .iter()
            .filter_map(|&(name, bound)| missed(&reached, name, bound)),
    );
    log.require_none(&problems)
}

fn balance(simulations: &Simulations, seed: &str) -> Result<Arc<Balance>> {
    let mut made = simulations.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(match made.entry(seed.to_owned()) {
        Entry::Occupied(entry) => entry.get().clone(),
        Entry::Vacant(entry) => entry.insert(Arc::new(Balance::simulate(seed)?)).clone(),
    })
}

fn around(seconds: f64, percent: f64) -> Bound {
    let slack = seconds * percent / 100.0;
    Bound {
        min: Some(seconds - slack),
        max: Some(seconds + slack),
    }
}

/// The `milestone NAME SECONDS` lines of a log.
fn milestones(log: &str) -> Vec<(&str, f64)> {
    log.lines()
        .filter_map(|line| line.strip_prefix("milestone ")?.split_once(' '))
        .filter_map(|(name, seconds)| Some((name, seconds.parse::<f64>().ok()?)))
        .filter(|(_, seconds)| seconds.is_finite())
        .collect()
}

fn missed(reached: &[(&str, f64)], name: &str, bound: Bound) -> Option<String> {
    let Some(&(_, seconds)) = reached.iter().find(|(reached, _)| *reached == name) else {
        return Some(format!("never reached {name}"));
    };
    let early = bound
        .min
        .filter(|&min| seconds < min)
        .map(|min| ("before", min));
    let late = bound
        .max
        .filter(|&max| seconds > max)
        .map(|max| ("after", max));
    let (side, limit) = early.or(late)?;
    Some(format!(
        "reached {name} at {seconds} s, {side} the limit of {limit:.1} s"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn milestones_are_held_to_their_bounds() {
        let reached = milestones("Godot Engine\nmilestone ending 7500.0\nmilestone broken NaN\n");
        let verdict = |name, seconds| missed(&reached, name, around(seconds, 25.0));
        assert_eq!(verdict("ending", 6000.0), None);
        assert_eq!(verdict("ending", 10_000.0), None);
        assert_eq!(
            verdict("ending", 5000.0).unwrap(),
            "reached ending at 7500 s, after the limit of 6250.0 s"
        );
        assert_eq!(
            verdict("ending", 12_000.0).unwrap(),
            "reached ending at 7500 s, before the limit of 9000.0 s"
        );
        assert_eq!(verdict("broken", 1.0).unwrap(), "never reached broken");
        assert_eq!(verdict("end", 7500.0).unwrap(), "never reached end");
    }
}
