//! What makes an encounter a guardian's: a board of its own, phases with aims, and a prize.

use serde::Deserialize;

use super::arena::{Arena, Ground, MAX_FOES};
use super::bestiary::{Bestiary, Quirk};
use super::fittings::Fitting;
use crate::parse::{ReadError, counts, known, within};

/// The `guardian` of an encounter.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GuardianRules {
    /// The ground, in place of the common arenas.
    pub board: Arena,
    /// The fight is won when the last one's aim is met.
    pub phases: Vec<Phase>,
    /// The winner picks one, and the others go on sale.
    #[serde(default)]
    pub prizes: Vec<Fitting>,
}

/// One part of a guardian's fight.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Phase {
    pub aim: Aim,
    /// Kinds that enter as it begins. Guardians among them take the place of those on the board.
    #[serde(default)]
    pub joins: Vec<String>,
    /// Kinds that enter in turn, one after each round.
    #[serde(default)]
    pub waves: Vec<String>,
    /// Whether it begins with the whole floor under water.
    #[serde(default)]
    pub flooded: bool,
}

/// What ends a phase. Damage does nothing to a guardian unless it is [`Aim::Defeat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Aim {
    /// Clear the clog from every drain. The water rises, and wins after this many rounds.
    Unclog(u32),
    /// Push every guardian down a drain.
    Flush,
    /// Have a charge break the stand on every mark.
    Smash,
    /// End a round unhurt on each mark in turn.
    Queue,
    /// Keep the pump on the first mark whole for this many rounds.
    KeepPump(u32),
    /// Land this many blows on the one real guardian among its copies.
    Expose(u32),
    /// Beat every guardian.
    Defeat,
}

impl Aim {
    /// The name used in text keys.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl GuardianRules {
    /// `founders` are the kinds that the encounter begins with.
    pub(crate) fn check(
        &self,
        field: &str,
        founders: &[String],
        bestiary: &Bestiary,
    ) -> Result<(), ReadError> {
        counts(format!("{field}.phases"), &self.phases, 1..=9)?;
        let is_guardian = |id: &String| bestiary.kinds[id].is(Quirk::Guardian);
        let mut has_guardian = founders.iter().any(is_guardian);
        for (index, phase) in self.phases.iter().enumerate() {
            let field = |name| format!("{field}.phases[{index}].{name}");
            counts(field("joins"), &phase.joins, 0..=MAX_FOES)?;
            for (name, kinds) in [("joins", &phase.joins), ("waves", &phase.waves)] {
                for kind in kinds {
                    known(field(name), kind, &bestiary.kinds)?;
                }
            }
            if let Aim::Unclog(count) | Aim::KeepPump(count) | Aim::Expose(count) = phase.aim {
                within(field("aim"), count, 1..=99)?;
            }
            has_guardian |= phase.joins.iter().any(is_guardian);
            let has_drain = self.board.all(Ground::Drain).next().is_some();
            let lacks = match phase.aim {
                Aim::Unclog(_) | Aim::Flush if !has_drain => "a drain on the board",
                Aim::Smash | Aim::Queue | Aim::KeepPump(_) if self.board.marks.is_empty() => {
                    "a mark, `a` to `e`, on the board"
                }
                _ if !has_guardian => "an enemy with the quirk `guardian`",
                _ => {
                    has_guardian &= !matches!(phase.aim, Aim::Flush | Aim::Defeat);
                    continue;
                }
            };
            return Err(ReadError::new(field("aim"), format!("needs {lacks}")));
        }
        Ok(())
    }
}
