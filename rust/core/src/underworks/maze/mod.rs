//! Mazes, made from a seed and a number and proved free of traps.
//!
//! A [`Plan`] settles what the maze holds. Each attempt then carves walls, furnishes them and tries
//! the proof. A failed attempt keeps the plan, so nothing is dropped to make a maze pass.

mod carve;
mod furnish;
mod hazards;
mod listing;
mod plan;
mod proof;
mod site;
mod water;

#[cfg(test)]
mod tests;

pub use listing::{Listing, drawing};
pub use plan::Plan;
pub use proof::{Flaw, prove};

use crate::content::underworks::area::Area;
use crate::content::underworks::rules::{LAST_MAZE, Rules};
use crate::random::Stream;
use site::Site;

/// How many layouts are tried before giving up.
pub const MAX_ATTEMPTS: u32 = 1000;

/// A proved maze.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub area: Area,
    /// How many layouts were carved, this one included.
    pub attempts: u32,
    /// How many states the proof visited.
    pub states: usize,
}

/// Why there is no maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MazeError {
    #[error("there is no maze {0}: they run from 1 to {LAST_MAZE}")]
    NoSuchNumber(u32),
    #[error("maze {0} has no room for all that underworks/rules.json puts in it")]
    Overfull(u32),
}

/// Maze `number` of the game with this seed.
pub fn generate(rules: &Rules, seed: u32, number: u32) -> Result<Maze, MazeError> {
    if !(1..=LAST_MAZE).contains(&number) {
        return Err(MazeError::NoSuchNumber(number));
    }
    let plan = Plan::new(rules, seed, number);
    let stream = |kind| Stream::new(seed, number.into(), kind);
    let [mut walls, mut items, mut doors, mut waters] =
        ["walls", "items", "hazards", "water"].map(stream);
    let mut attempt = || {
        let mut site = Site::lay_out(&plan, carve::carve(&plan, &mut walls)?, &mut items)?;
        water::flood(&mut site, &plan, &mut waters)?;
        hazards::place(&mut site, &plan, &mut doors)?;
        water::pour(&mut site, &plan, &mut waters)?;
        let states = prove(&site.area, rules.walking.gate_steps).ok()?;
        Some((site, states))
    };
    (1..=MAX_ATTEMPTS)
        .find_map(|attempts| {
            let (site, states) = attempt()?;
            let area = site.decorate(&mut stream("landmarks"));
            Some(Maze {
                area,
                attempts,
                states,
            })
        })
        .ok_or(MazeError::Overfull(number))
}
