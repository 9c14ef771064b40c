//! `maze`: draws generated mazes, or lists them for other programs.

use std::io::Write;

use anyhow::Result;
use bailiwick_core::content::Content;
use bailiwick_core::random::seed_from_text;
use bailiwick_core::underworks::maze::{self, Listing};
use serde::Serialize;

/// Draws a maze, having proved it free of traps
#[derive(clap::Args)]
pub struct MazeCommand {
    /// The game's seed
    #[arg(long, value_name = "TEXT")]
    seed: String,
    /// Which maze, counted from 1
    #[arg(long, value_name = "N")]
    number: u32,
    /// How many seeds: TEXT, then TEXT-2, TEXT-3 and so on
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Prints a line of JSON for each maze
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    seed: &'a str,
    number: u32,
    attempts: u32,
    states: usize,
    #[serde(flatten)]
    listing: Listing,
}

impl MazeCommand {
    /// Writes each maze as it is made, because there may be very many.
    pub fn run(&self, content: &Content, out: &mut impl Write) -> Result<()> {
        let number = self.number;
        for index in 1..=self.count {
            let seed = &if index == 1 {
                self.seed.clone()
            } else {
                format!("{}-{index}", self.seed)
            };
            let maze = maze::generate(&content.underworks.rules, seed_from_text(seed), number)?;
            if self.json {
                let line = Line {
                    seed,
                    number,
                    attempts: maze.attempts,
                    states: maze.states,
                    listing: Listing::new(&maze.area),
                };
                writeln!(out, "{}", serde_json::to_string(&line)?)?;
            } else {
                writeln!(
                    out,
                    "Maze {number} of seed {seed:?}\n{}\n",
                    maze::drawing(&maze.area)
                )?;
            }
        }
        if !self.json {
            writeln!(out, "{}", Listing::LEGEND)?;
        }
        Ok(())
    }
}
