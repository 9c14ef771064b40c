//! The bailiff as a fighter: health, ability points, experience, status effects and a pack.

mod fittings;
mod pack;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use crate::compat::underworks::hero::*;
use crate::content::underworks::fittings::Fitting;
pub use crate::content::underworks::hero::{HeroRules, Level, MAX_GOLD, Supply, Use};
use crate::content::underworks::hero::{MAX_EFFECT_TURNS, StatusEffect};
use crate::parse::{Misfits, ReadError, within};
pub(crate) use fittings::Owned;
pub use fittings::WORN_AT_ONCE;
pub use pack::{MAX_COUNT, Pack, SLOTS, Slot};

/// Everything saved about the hero. Wounds are stored, not health, so the default is a rested
/// beginner whatever the level table says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub(crate) xp: u32,
    pub(crate) wounds: u32,
    pub(crate) spent_mp: u32,
    pub(crate) gold: u32,
    pub(crate) effects: BTreeMap<StatusEffect, u8>,
    pub(crate) pack: Pack,
    /// Steps walked since the last point of recovery.
    pub(crate) strides: u32,
    #[serde(default)]
    pub(crate) fittings: BTreeMap<Fitting, Owned>,
}

impl Hero {
    /// A rested hero who has just reached `level`.
    pub fn at_level(level: usize, rules: &HeroRules) -> Self {
        let xp = rules.levels.iter().take(level).next_back();
        Self {
            xp: xp.map_or(0, |level| level.xp),
            ..Self::default()
        }
    }

    /// The level, from 1.
    pub fn level(&self, rules: &HeroRules) -> usize {
        rules
            .levels
            .iter()
            .filter(|level| level.xp <= self.xp)
            .count()
    }

    /// What the present level gives.
    pub fn stats<'r>(&self, rules: &'r HeroRules) -> &'r Level {
        &rules.levels[self.level(rules) - 1]
    }

    /// Experience earned within this level and the amount that ends it; `None` at the top level.
    pub fn progress(&self, rules: &HeroRules) -> Option<(u32, u32)> {
        let floor = self.stats(rules).xp;
        let next = rules.levels.get(self.level(rules))?;
        Some((self.xp - floor, next.xp - floor))
    }

    /// Health left.
    pub fn hp(&self, rules: &HeroRules) -> u32 {
        self.stats(rules).hp.saturating_sub(self.wounds)
    }

    /// Ability points left.
    pub fn mp(&self, rules: &HeroRules) -> u32 {
        self.stats(rules).mp.saturating_sub(self.spent_mp)
    }

    /// Gold in the purse. Only the staff of the Underworks accept it.
    pub fn gold(&self) -> u32 {
        self.gold
    }

    /// What is carried.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// Each running effect with its turns left.
    pub fn effects(&self) -> impl Iterator<Item = (StatusEffect, u8)> {
        self.effects.iter().map(|(&effect, &turns)| (effect, turns))
    }

    /// Whether an effect is running.
    pub fn is(&self, effect: StatusEffect) -> bool {
        self.effects.contains_key(&effect)
    }

    /// Damage of one blow with a bailing tool.
    pub fn strike(&self, tool: &str, rules: &HeroRules) -> u32 {
        let shine: u32 = self.worn().map(|it| self.shine(it, rules)).sum();
        self.stats(rules).strike + rules.tools.get(tool).copied().unwrap_or(0) + shine
    }

    /// Whether using a supply now would change anything. Thrown things help only in a fight.
    pub fn would_gain_from(&self, supply: &Supply, fighting: bool) -> bool {
        supply.uses.iter().any(|action| match action {
            Use::Heal(_) => self.wounds > 0,
            Use::Refresh(_) => self.spent_mp > 0,
            Use::Cure => self.effects.keys().any(|effect| effect.is_ailment()),
            Use::Boost(effect) => !self.is(*effect),
            Use::Blast(_) => fighting,
        })
    }

    /// Uses up one of a supply and applies all of it but a blast.
    pub(crate) fn consume(&mut self, id: &str, supply: &Supply, rules: &HeroRules) {
        self.pack.remove(id);
        for action in &supply.uses {
            match *action {
                Use::Heal(percent) => self.heal(self.stats(rules).hp * percent / 100),
                Use::Refresh(mp) => self.refresh(mp),
                Use::Cure => self.cure(),
                Use::Boost(effect) => _ = self.catch(effect, rules),
                Use::Blast(_) => {}
            }
        }
    }

    pub(crate) fn hurt(&mut self, damage: u32, rules: &HeroRules) {
        self.wounds += damage.min(self.hp(rules));
    }

    /// Hurts, but leaves at least 1 HP: only a fight can be lost. Returns the damage done.
    pub(crate) fn graze(&mut self, damage: u32, rules: &HeroRules) -> u32 {
        let damage = damage.min(self.hp(rules).saturating_sub(1));
        self.wounds += damage;
        damage
    }

    pub(crate) fn heal(&mut self, hp: u32) {
        self.wounds = self.wounds.saturating_sub(hp);
    }

    pub(crate) fn refresh(&mut self, mp: u32) {
        self.spent_mp = self.spent_mp.saturating_sub(mp);
    }

    pub(crate) fn cure(&mut self) {
        self.effects.retain(|effect, _| !effect.is_ailment());
    }

    pub(crate) fn rest(&mut self) {
        (self.wounds, self.spent_mp) = (0, 0);
        self.cure();
    }

    /// Starts or renews an effect. Returns whether it took hold.
    pub(crate) fn catch(&mut self, effect: StatusEffect, rules: &HeroRules) -> bool {
        if effect.is_ailment() && self.is(StatusEffect::Waxed) {
            return false;
        }
        self.effects.insert(
            effect,
            rules.effect_turns.get(&effect).copied().unwrap_or(1),
        );
        true
    }

    pub(crate) fn earn(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold).min(MAX_GOLD);
    }

    /// Adds experience. A new level, which is returned, also rests the hero.
    pub(crate) fn learn(&mut self, xp: u32, rules: &HeroRules) -> Option<usize> {
        let before = self.level(rules);
        self.xp = self.xp.saturating_add(xp).min(rules.top_xp());
        let level = self.level(rules);
        (level > before).then(|| {
            self.rest();
            level
        })
    }

    /// Lets a turn pass and returns the HP that sickness took. Boons keep until there is a fight
    /// to use them in.
    pub(crate) fn pass_turn(&mut self, fighting: bool, rules: &HeroRules) -> u32 {
        let lost = self.graze(u32::from(self.is(StatusEffect::Queasy)), rules);
        self.effects.retain(|effect, turns| {
            *turns -= u8::from(fighting || effect.is_ailment());
            *turns > 0
        });
        lost
    }

    /// One step outside a fight: a turn passes, and the hero slowly recovers.
    pub(crate) fn stride(&mut self, rules: &HeroRules) -> u32 {
        self.strides = (self.strides + 1) % rules.steps_to_recover;
        if self.strides == 0 {
            self.heal(1);
            self.refresh(1);
        }
        self.pass_turn(false, rules)
    }

    /// Names the first value that no game could have produced.
    pub(crate) fn check(&self) -> Result<(), ReadError> {
        within("gold", self.gold, 0..=MAX_GOLD)?;
        for (effect, turns) in self.effects() {
            within(effect.id(), turns, 1..=MAX_EFFECT_TURNS)?;
        }
        within("fittings.worn", self.worn().count(), 0..=WORN_AT_ONCE)?;
        self.pack.check()
    }

    /// Fits a saved hero to rules that may have been edited since.
    pub(crate) fn refit(&mut self, rules: &HeroRules, misfits: &mut Misfits) {
        let field = |name| format!("underworks.dwellers.hero.{name}");
        let stats = self.stats(rules);
        misfits.cap(field("xp"), &mut self.xp, 0..=rules.top_xp());
        misfits.cap(field("wounds"), &mut self.wounds, 0..=stats.hp);
        misfits.cap(field("spent_mp"), &mut self.spent_mp, 0..=stats.mp);
        misfits.cap(
            field("strides"),
            &mut self.strides,
            0..=rules.steps_to_recover,
        );
        for (fitting, owned) in &mut self.fittings {
            misfits.known(field("fittings"), fitting.id(), rules.fittings.get(fitting));
            let most = rules.polishes.len();
            misfits.cap(field("fittings.polishes"), &mut owned.polishes, 0..=most);
        }
        for id in self.pack.ids() {
            misfits.known(field("pack"), id, rules.supplies.get(id));
        }
    }
}
