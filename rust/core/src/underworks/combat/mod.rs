//! Turn-based fights on a small grid. Enemies show their next attack, the hero takes two steps and
//! one action, and then the attacks land on whoever stands in them. Nothing is random.

mod abilities;
mod cash_box;
mod foes;
mod forecast;
mod hero_turn;
mod phases;
mod resolver;
mod steps;
#[cfg(test)]
mod tests;
mod water;

use serde::{Deserialize, Serialize};

pub use forecast::{Fate, Forecast};
pub use hero_turn::{Move, Objection};
pub use phases::{PhaseState, Prop};
pub use resolver::FightResolver;

#[doc(hidden)]
pub use crate::compat::underworks::combat::*;
use crate::content::underworks::arena::Cells;
pub use crate::content::underworks::arena::{Arena, Ground, HEIGHT, MAX_FOES, WIDTH};
pub use crate::content::underworks::bestiary::{
    Ability, AbilityRules, Attack, Bestiary, Encounter, Kind, Quirk, Shape,
};
pub use crate::event::Outcome;
use crate::geometry::grid::{Direction, Tile};
use crate::parse::{ReadError, counts, within};

/// Steps in a turn, before effects.
pub const STEPS: u8 = 2;
/// Coffee and waders add one each.
const MOST_STEPS: u8 = STEPS + 2;

/// A fight in progress. It is saved whole, so it resumes exactly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    /// The encounter's id.
    pub encounter: String,
    /// Index into the bestiary's ranks: deeper strata are tougher.
    pub rank: usize,
    /// Index into the bestiary's arenas.
    pub arena: usize,
    /// Where the hero stands.
    pub hero: Tile,
    /// Enemies still standing, in the order in which they act.
    pub foes: Vec<Foe>,
    /// Whose turn it is.
    pub turn: Turn,
    /// The round, from 1.
    pub round: u32,
    /// The cells with water on them.
    #[serde(default)]
    pub wet: Cells,
    /// Where the hero began this turn and with how many steps, once they have taken one.
    #[serde(default)]
    pub(crate) origin: Option<(Tile, u8)>,
    /// Whether the enemies were caught unawares, and so lose their first attack.
    #[serde(default)]
    pub(crate) surprised: bool,
    /// How a guardian's fight stands. One without it is fought on a common arena, to the last enemy.
    #[serde(default)]
    pub phase: Option<PhaseState>,
    /// What every second enemy of a common fight goes for. With none, the gold is safe.
    #[serde(default)]
    pub(crate) cash_box: Option<Prop>,
}

/// Whose turn it is, or how the fight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    /// The hero may take this many more steps, then acts.
    Hero(u8),
    /// Attacks are landing, one at a time.
    Foes(Stance),
    /// It is over.
    Over(Outcome),
}

/// How the hero meets this round's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    /// In full.
    Open,
    /// At half damage.
    Braced,
    /// In full, and then leaves.
    Fleeing,
}

/// One enemy on the grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    /// Its place in the encounter's list; summoned enemies come after those.
    pub id: usize,
    /// Its kind's id.
    pub kind: String,
    /// Where it stands.
    pub at: Tile,
    /// Where it faces, which aims most attacks.
    pub facing: Direction,
    /// Health left.
    pub hp: u32,
    /// Index of its present or next attack.
    pub attack: usize,
    /// The cell it aims at, relative to itself, so that a push moves the attack too. `None` when
    /// it will not attack this round.
    pub aim: Option<Tile>,
    /// Rounds for which a flare still shows it up.
    pub lit: u8,
}

impl Fight {
    /// The enemy on a cell.
    pub fn foe_at(&self, cell: Tile) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.at == cell)
    }

    /// The ground fought on.
    pub fn ground<'b>(&self, bestiary: &'b Bestiary) -> &'b Arena {
        match self.guardian_rules(bestiary) {
            Some(guardian) => &guardian.board,
            None => &bestiary.arenas[self.arena],
        }
    }

    /// Whether a cell is floor with nobody on it.
    pub fn is_free(&self, cell: Tile, bestiary: &Bestiary) -> bool {
        self.ground(bestiary).at(cell) == Ground::Floor && !self.is_occupied(cell)
    }

    fn is_occupied(&self, cell: Tile) -> bool {
        cell == self.hero || self.foe_at(cell).is_some() || self.prop_at(cell).is_some()
    }

    /// The cells of a straight shot, up to a pillar or the first body, which is included.
    fn line(&self, from: Tile, direction: Direction, bestiary: &Bestiary) -> Vec<Tile> {
        let mut cells = Vec::new();
        let mut cell = from.step(direction);
        while self.ground(bestiary).at(cell) != Ground::Pillar {
            cells.push(cell);
            if self.is_occupied(cell) {
                break;
            }
            cell = cell.step(direction);
        }
        cells
    }

    /// Names the first value that no fight could have produced.
    pub(crate) fn check(&self) -> Result<(), ReadError> {
        counts("foes", &self.foes, 0..=MAX_FOES)?;
        if let Turn::Hero(steps) = self.turn {
            within("steps", steps, 0..=MOST_STEPS)?;
        }
        if let Some((cell, steps)) = self.origin {
            within("origin", steps, 0..=MOST_STEPS)?;
            within("origin", cell.x, 0..=WIDTH - 1)?;
            within("origin", cell.y, 0..=HEIGHT - 1)?;
        }
        if let Some(phase) = &self.phase {
            phase.check()?;
        }
        (self.props().iter()).try_for_each(|it| within("props", it.hits, 0..=it.full_hits()))?;
        let mut taken = Vec::new();
        for cell in self.bodies().chain(self.props().iter().map(|it| it.at)) {
            if !Arena::cells().any(|it| it == cell) || taken.contains(&cell) {
                return Err(ReadError::new(
                    "foes",
                    format!("nobody can stand at {}, {}", cell.x, cell.y),
                ));
            }
            taken.push(cell);
        }
        for (index, foe) in self.foes.iter().enumerate() {
            within("foes.id", foe.id, 0..=2 * MAX_FOES)?;
            within("foes.hp", foe.hp, 1..=u32::MAX)?;
            let aim = foe.aim.unwrap_or_default();
            within("foes.aim", aim.x, -WIDTH..=WIDTH)?;
            within("foes.aim", aim.y, -HEIGHT..=HEIGHT)?;
            if self.foes[..index].iter().any(|other| other.id == foe.id) {
                return Err(ReadError::new(
                    "foes",
                    format!("two have the id {}", foe.id),
                ));
            }
        }
        Ok(())
    }

    /// Whether it can go on, given that the enemies and arenas may have been edited since it began.
    pub(crate) fn fits(&self, bestiary: &Bestiary) -> bool {
        let is_possible = |foe: &Foe| {
            bestiary.kinds.get(&foe.kind).is_some_and(|kind| {
                foe.attack < kind.attacks.len() && foe.hp <= bestiary.full_hp(&foe.kind, self.rank)
            })
        };
        bestiary.encounters.contains_key(&self.encounter)
            && self.rank < bestiary.ranks.len()
            && self.arena < bestiary.arenas.len()
            && self.phase.is_some() == self.phase_rules(bestiary).is_some()
            && (self.bodies()).all(|cell| self.ground(bestiary).at(cell) == Ground::Floor)
            && self.foes.iter().all(is_possible)
    }

    fn bodies(&self) -> impl Iterator<Item = Tile> {
        self.foes.iter().map(|foe| foe.at).chain([self.hero])
    }
}
