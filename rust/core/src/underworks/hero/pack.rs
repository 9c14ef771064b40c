//! What the hero carries, and how it falls into quick slots.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::underworks::hero::{HeroRules, Supply};
use crate::parse::{ReadError, within};

/// The number of quick slots.
pub const SLOTS: usize = 10;
/// The most that a pack holds of one supply.
pub const MAX_COUNT: u32 = 9999;

/// A count of each supply. Slots are derived from the counts, and what does not fit in them waits
/// at the bottom of the pack until one is free, so a reward is never lost.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pack(BTreeMap<String, u32>);

/// One filled quick slot.
#[derive(Clone, Copy, Debug)]
pub struct Slot<'r> {
    /// The supply's id.
    pub id: &'r str,
    /// What it does.
    pub supply: &'r Supply,
    /// How many are in this slot.
    pub count: u32,
}

impl Pack {
    /// How many of a supply are carried, in slots or waiting.
    pub fn count(&self, id: &str) -> u32 {
        self.0.get(id).copied().unwrap_or(0)
    }

    /// The filled quick slots, usable things first.
    pub fn slots<'r>(&self, rules: &'r HeroRules) -> Vec<Slot<'r>> {
        let mut stacks = self.stacks(rules);
        stacks.truncate(SLOTS);
        stacks
    }

    /// How many things wait for a free slot.
    pub fn waiting(&self, rules: &HeroRules) -> u32 {
        self.stacks(rules)
            .iter()
            .skip(SLOTS)
            .map(|slot| slot.count)
            .sum()
    }

    /// Whether one more of a supply can be picked up or bought. A key always can.
    pub fn has_room_for(&self, id: &str, rules: &HeroRules) -> bool {
        rules.supplies.get(id).is_some_and(Supply::is_keepsake)
            || !self.count(id).is_multiple_of(rules.stack)
            || self.stacks(rules).len() < SLOTS
    }

    pub(crate) fn add(&mut self, id: &str, count: u32) {
        if count > 0 {
            self.0.insert(
                id.to_owned(),
                self.count(id).saturating_add(count).min(MAX_COUNT),
            );
        }
    }

    /// Takes one out. Returns whether there was one.
    pub(crate) fn remove(&mut self, id: &str) -> bool {
        let count = self.0.remove(id).unwrap_or(0);
        self.add(id, count.saturating_sub(1));
        count > 0
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub(super) fn check(&self) -> Result<(), ReadError> {
        (self.0.iter())
            .try_for_each(|(id, &count)| within(format!("pack.{id}"), count, 1..=MAX_COUNT))
    }

    /// Every kind gets its first slot before any gets a second, so a glut hides nothing.
    fn stacks<'r>(&self, rules: &'r HeroRules) -> Vec<Slot<'r>> {
        let mut stacks = Vec::new();
        for (id, supply) in &rules.supplies {
            let total = self.count(id);
            for nth in 0..total.div_ceil(rules.stack) {
                let count = (total - nth * rules.stack).min(rules.stack);
                stacks.push((nth, Slot { id, supply, count }));
            }
        }
        stacks.sort_by_key(|(nth, slot)| (*nth, slot.supply.is_keepsake()));
        stacks.into_iter().map(|(_, slot)| slot).collect()
    }
}
