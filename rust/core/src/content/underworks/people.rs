//! The staff of the Underworks, what they say, and their quests: `assets/underworks/people.json`.
//!
//! The words are under the text keys `person.ID`, `talk.ID.TOPIC`, `say.REPLY`, `quest.ID`,
//! `quest.ID.GOAL` and `quest.ID.report`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::hero::HeroRules;
use crate::content::{Cave, Pool};
use crate::parse::{ReadError, known, within};

/// Everyone who can be talked to, and every quest.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cast {
    pub people: BTreeMap<String, Person>,
    pub quests: BTreeMap<String, Quest>,
}

/// One character.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    /// A talk begins at the first of these whose conditions hold.
    pub openings: Vec<Opening>,
    /// The replies on offer at each topic. Leaving is always on offer too.
    pub topics: BTreeMap<String, Vec<Reply>>,
    /// Supplies for sale.
    #[serde(default)]
    pub stock: Vec<String>,
    /// Whether fittings are sold and polished here too.
    #[serde(default)]
    pub sells_fittings: bool,
    /// The ending tells the first of these whose conditions hold, under `fate.ID.TOPIC`.
    #[serde(default)]
    pub fates: Vec<Opening>,
    /// A built-in sprite or a `res://` PNG, in place of `person/ID`.
    pub sprite: Option<String>,
}

/// A way to begin a talk.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    #[serde(default)]
    pub when: Vec<Condition>,
    pub topic: String,
}

/// Something the player can say.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    /// Its words are under `say.` and this.
    pub say: String,
    /// It is offered only while all of these hold.
    #[serde(default)]
    pub when: Vec<Condition>,
    #[serde(default)]
    pub does: Vec<Deed>,
    /// The next topic. Without one the talk ends.
    pub then: Option<String>,
}

/// Something that is or is not so, anywhere in the game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition {
    /// This quest has not begun.
    New(String),
    /// This quest has begun and has a goal left.
    Underway(String),
    /// This quest has begun, and all its goals are met.
    Ready(String),
    /// This quest is finished.
    Done(String),
    /// In this cave, this lore has been read.
    Read(String, String),
    /// In this cave, this loot has been taken.
    Looted(String, String),
    /// This pool is drained by at least this percentage.
    Drained(String, u32),
    /// At least this many lore pages have been found.
    Pages(usize),
    /// At least this many artifact pieces have been found.
    Pieces(usize),
    /// This global variable is true.
    Variable(String),
    Not(Box<Condition>),
}

/// What a reply, or finishing a quest, brings about.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Begins this quest.
    Begin(String),
    /// Finishes this quest if it is ready, with its rewards.
    Finish(String),
    /// Gives one of this supply.
    Give(String),
    Gold(u32),
    Xp(u32),
    Shards(u32),
    /// Makes this global variable true.
    Set(String),
    /// Turns the back portals into the hub.
    UnlockHub,
    /// Restores HP and MP.
    Rest,
    /// Opens this person's stock.
    Trade,
}

/// An errand. The journal shows its goals.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    /// Their words are numbered from 1.
    pub goals: Vec<Condition>,
    pub rewards: Vec<Deed>,
}

/// How far a quest that has begun has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Begun,
    Done,
}

impl Cast {
    /// The name of the picture of a person.
    pub fn sprite(&self, person: &str) -> String {
        let chosen = self.people.get(person).and_then(|it| it.sprite.clone());
        chosen.unwrap_or_else(|| format!("person/{person}"))
    }

    pub(crate) fn check(&self, hero: &HeroRules) -> Result<(), ReadError> {
        for (id, person) in &self.people {
            let field = format!("people.{id}");
            if person
                .openings
                .last()
                .is_none_or(|last| !last.when.is_empty())
            {
                return Err(ReadError::new(
                    format!("{field}.openings"),
                    "must end in one without `when`",
                ));
            }
            for opening in &person.openings {
                known(format!("{field}.openings"), &opening.topic, &person.topics)?;
                self.check_conditions(&field, &opening.when)?;
            }
            for fate in &person.fates {
                self.check_conditions(&format!("{field}.fates"), &fate.when)?;
            }
            for (topic, replies) in &person.topics {
                let field = format!("{field}.topics.{topic}");
                for reply in replies {
                    reply
                        .then
                        .iter()
                        .try_for_each(|to| known(&field, to, &person.topics).map(drop))?;
                    self.check_conditions(&field, &reply.when)?;
                    self.check_deeds(&field, &reply.does, hero)?;
                }
            }
            for item in &person.stock {
                known(format!("{field}.stock"), item, &hero.supplies)?;
            }
        }
        for (id, quest) in &self.quests {
            let field = format!("quests.{id}");
            // Whether a quest is ready depends on its goals, so these must not ask that in turn.
            let circular = |goal: &Condition| {
                matches!(
                    goal.innermost(),
                    Condition::Ready(_) | Condition::Underway(_)
                )
            };
            if quest.goals.iter().any(circular) {
                return Err(ReadError::new(
                    format!("{field}.goals"),
                    "cannot use `ready` or `underway`",
                ));
            }
            self.check_conditions(&field, &quest.goals)?;
            self.check_deeds(&field, &quest.rewards, hero)?;
        }
        Ok(())
    }

    /// Checks that every cave, lore wall, loot and pool that a condition names exists.
    pub(crate) fn check_places(&self, caves: &[Cave], pools: &[Pool]) -> Result<(), ReadError> {
        let openings = self
            .people
            .values()
            .flat_map(|it| it.openings.iter().chain(&it.fates));
        let replies = self
            .people
            .values()
            .flat_map(|person| person.topics.values().flatten());
        let mut conditions = (openings.flat_map(|opening| &opening.when))
            .chain(replies.flat_map(|reply| &reply.when))
            .chain(self.quests.values().flat_map(|quest| &quest.goals));
        let cave = |id: &str| caves.iter().find(|cave| cave.id == id);
        conditions.try_for_each(|condition| {
            let missing = match condition.innermost() {
                Condition::Read(place, id)
                    if !cave(place).is_some_and(|cave| cave.lore.contains(id)) =>
                {
                    format!("lore `{id}` in the cave `{place}`")
                }
                Condition::Looted(place, id)
                    if !cave(place)
                        .is_some_and(|cave| cave.loot.iter().any(|loot| loot.id == *id)) =>
                {
                    format!("loot `{id}` in the cave `{place}`")
                }
                Condition::Drained(id, _) if pools.iter().all(|pool| pool.id != *id) => {
                    format!("pool `{id}`")
                }
                _ => return Ok(()),
            };
            Err(ReadError::new(
                "",
                format!("a condition names the {missing}, which does not exist"),
            ))
        })
    }

    fn check_conditions(&self, field: &str, conditions: &[Condition]) -> Result<(), ReadError> {
        use Condition::*;
        conditions
            .iter()
            .try_for_each(|condition| match condition.innermost() {
                New(id) | Underway(id) | Ready(id) | Done(id) => {
                    known(field, id, &self.quests).map(drop)
                }
                Drained(_, percent) => within(field, *percent, 1..=100),
                _ => Ok(()),
            })
    }

    fn check_deeds(&self, field: &str, deeds: &[Deed], hero: &HeroRules) -> Result<(), ReadError> {
        deeds.iter().try_for_each(|deed| match deed {
            Deed::Begin(id) | Deed::Finish(id) => known(field, id, &self.quests).map(drop),
            Deed::Give(id) => known(field, id, &hero.supplies).map(drop),
            Deed::Shards(count) => within(field, *count, 1..=99),
            _ => Ok(()),
        })
    }
}

impl Condition {
    fn innermost(&self) -> &Self {
        match self {
            Self::Not(inner) => inner.innermost(),
            plain => plain,
        }
    }
}
