//! `balance`: plays a whole game with a bot and reports its pacing.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use bailiwick_core::balance::{Report, simulate};
use bailiwick_core::bot::Strategy;
use bailiwick_core::content::Content;
use bailiwick_core::save;
use serde_json::{Map, Value, json};

/// The arguments of `balance`.
#[derive(clap::Args)]
pub struct Balance {
    /// The seed of the game.
    #[arg(long, value_name = "TEXT", default_value = bailiwick_core::bot::SEED)]
    seed: String,
    /// How the bot plays: sensible, endless, no-mazes, cheapest-first, hands-only, greedy, lazy or plodder.
    #[arg(long, value_name = "NAME", default_value = "sensible")]
    strategy: Strategy,
    /// Print JSON in place of a table.
    #[arg(long)]
    json: bool,
    /// Draw the run into this file.
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Write a save into this folder at each milestone.
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
}

impl Balance {
    /// Plays the game and returns the text to print.
    pub fn run(self, content: &Arc<Content>) -> Result<String> {
        let mut saves = Vec::new();
        let report = simulate(
            content.clone(),
            &self.seed,
            self.strategy,
            |milestone, game| {
                saves.push((
                    milestone.to_string().replace(':', "-"),
                    save::to_json(game.state()),
                ));
            },
        );
        if let Some(folder) = &self.saves {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            for (name, text) in saves {
                let path = folder.join(format!("{name}.json"));
                std::fs::write(&path, text)
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
        if let Some(path) = &self.plot {
            let picture = crate::plot::draw(&report, content)?;
            std::fs::write(path, picture)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        if self.json {
            Ok(format!("{:#}\n", self.to_json(&report)))
        } else {
            table(&report)
        }
    }

    fn to_json(&self, report: &Report) -> Value {
        let milestones: Map<String, Value> = report
            .milestones
            .iter()
            .map(|(milestone, seconds)| (milestone.to_string(), json!(seconds)))
            .collect();
        let purchases: Vec<Value> = report
            .purchases
            .iter()
            .map(|(seconds, ware)| json!({"seconds": seconds, "ware": ware}))
            .collect();
        let shares = report
            .shares
            .iter()
            .map(|(it, share)| (it.name().to_owned(), json!(share)));
        let work = report
            .work_before_caves
            .iter()
            .map(|(cave, seconds)| (cave.clone(), json!(seconds)));
        json!({
            "seed": self.seed,
            "strategy": self.strategy.name(),
            "milestones": milestones,
            "waiting_share": report.waiting_share,
            "commuting_share": report.commuting_share,
            "longest_dry_spell_s": report.longest_dry_spell_s,
            "shares": Map::from_iter(shares),
            "longest_grind_s": report.longest_grind_s,
            "surface_s": report.surface_s,
            "work_before_cave_s": Map::from_iter(work),
            "gold": report.gold,
            "shards": report.shards,
            "stuck_at": report.stuck_at,
            "purchases": purchases,
        })
    }
}

fn clock(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60)
}

fn table(report: &Report) -> Result<String> {
    let mut text = String::new();
    for (milestone, seconds) in &report.milestones {
        writeln!(text, "{:>7}  {milestone}", clock(*seconds))?;
    }
    if let Some(goal) = &report.stuck_at {
        writeln!(text, "stuck with the goal \"{goal}\"")?;
    }
    let shares =
        (report.shares.iter()).map(|(it, share)| format!("{} {:.1}%", it.name(), share * 100.0));
    writeln!(text, "\n{}", Vec::from_iter(shares).join(", "))?;
    writeln!(
        text,
        "{} purchases, {} on the surface, longest grind {}, longest dry spell {}",
        report.purchases.len(),
        clock(report.surface_s),
        clock(report.longest_grind_s),
        clock(report.longest_dry_spell_s),
    )?;
    Ok(text)
}
