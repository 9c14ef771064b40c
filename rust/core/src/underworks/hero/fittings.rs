//! The fittings that the hero owns, and which of them are worn.

use serde::{Deserialize, Serialize};

use super::{Hero, HeroRules};
use crate::content::underworks::fittings::{Fitting, Polish};

/// How many fittings can be worn together.
pub const WORN_AT_ONCE: usize = 3;

/// The state of one fitting that the hero has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Owned {
    pub worn: bool,
    pub polishes: usize,
}

impl Hero {
    /// Whether a fitting is owned, worn or not.
    pub fn owns(&self, fitting: Fitting) -> bool {
        self.fittings.contains_key(&fitting)
    }

    /// Whether a fitting is worn.
    pub fn wears(&self, fitting: Fitting) -> bool {
        self.fittings.get(&fitting).is_some_and(|it| it.worn)
    }

    /// The fittings that are worn.
    pub fn worn(&self) -> impl Iterator<Item = Fitting> {
        (self.fittings.iter()).filter_map(|(&fitting, it)| it.worn.then_some(fitting))
    }

    /// A fitting's amount if it is worn, and otherwise 0.
    pub(crate) fn bonus(&self, fitting: Fitting, rules: &HeroRules) -> u32 {
        let rules = rules.fittings.get(&fitting).filter(|_| self.wears(fitting));
        rules.map_or(0, |it| it.amount)
    }

    /// What polishing has added to a blow, while this fitting is worn.
    pub(crate) fn shine(&self, fitting: Fitting, rules: &HeroRules) -> u32 {
        let done = self.fittings.get(&fitting).map_or(0, |it| it.polishes);
        rules.polishes.iter().take(done).map(|it| it.strike).sum()
    }

    /// The polish that an owned fitting would take next.
    pub(crate) fn next_polish(&self, fitting: Fitting, rules: &HeroRules) -> Option<Polish> {
        let done = self.fittings.get(&fitting)?.polishes;
        rules.polishes.get(done).copied()
    }

    /// Takes a fitting, and puts it on if there is room. Returns whether there was.
    pub(crate) fn acquire(&mut self, fitting: Fitting) -> bool {
        let worn = self.worn().count() < WORN_AT_ONCE;
        (self.fittings.entry(fitting)).or_insert(Owned { worn, polishes: 0 });
        worn
    }
}
