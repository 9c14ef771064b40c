//! What the player might do next.

use super::Game;
use crate::content::level::SpotKind;
use crate::content::{Cave, UpgradeEffect, WareKind, Works};
use crate::event::Refusal;
use crate::geometry::Point;
use crate::phrase::Phrase;
use crate::units::{Money, Water};

/// For this much of its pool after it opens, nothing else is suggested before a cave.
const NEWS_PERCENT: u32 = 4;
/// From here on a purchase would hardly pay, and the next pool's tool is about to be free.
const NEARLY_DRY_PERCENT: u32 = 88;

/// A suggestion for the HUD.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    /// What to do.
    pub phrase: Phrase,
    /// Where in this level, if anywhere in particular.
    pub at: Option<Point>,
    /// The ware to buy, if that is what it is.
    pub ware: Option<usize>,
}

impl Game {
    /// The next goal.
    pub fn goal(&self) -> Goal {
        match self.caves().current() {
            Some(cave) => self.cave_goal(cave),
            None => (self.carrying_goal().or_else(|| self.first_steps()))
                .or_else(|| self.bursting_goal())
                .or_else(|| self.soakaway_goal())
                .or_else(|| self.building_goal())
                .or_else(|| {
                    self.cave_to_explore()
                        .map(|cave| self.goal_past_cave().unwrap_or(cave))
                })
                .or_else(|| self.wing_to_see())
                .or_else(|| self.pools().first_wet().map(|pool| self.pool_goal(pool)))
                .or_else(|| self.cistern_goal())
                .or_else(|| self.cave_to_return_to())
                .unwrap_or(Goal {
                    phrase: Phrase::new("goal.done"),
                    at: None,
                    ware: None,
                }),
        }
    }

    fn first_steps(&self) -> Option<Goal> {
        if self.state.purchases > 0 || self.stats.tool > 0 || self.pools().is_dry(0) {
            return None;
        }
        Some(
            if self
                .shop()
                .listings()
                .iter()
                .any(|listing| listing.affordable > 0)
            {
                Goal {
                    phrase: Phrase::new("goal.first_purchase"),
                    at: self.surface().nearest_counter(),
                    ware: None,
                }
            } else if self.surface().is_full() {
                Goal {
                    phrase: Phrase::new("goal.sell"),
                    at: self.surface().nearest_sell_point(),
                    ware: None,
                }
            } else {
                let at = (self.state.money == Money::ZERO && self.pools().carried() == Water::ZERO)
                    .then(|| self.pools().mooring(0));
                Goal {
                    phrase: Phrase::new("goal.scoop")
                        .with_phrase("pool", self.content.pools[0].name()),
                    at,
                    ware: None,
                }
            },
        )
    }

    /// Once the player has drained on past a cave without going in, the pool's own needs come first.
    fn goal_past_cave(&self) -> Option<Goal> {
        let pool = self
            .pools()
            .first_wet()
            .filter(|&it| self.surface().can_work(it))?;
        let drained = self.pools().drained_percent(pool);
        let is_news = |cave: &Cave| {
            let since = drained.checked_sub(cave.opens_at.percent);
            cave.pool_in(&self.content.pools) == pool && since.is_some_and(|it| it < NEWS_PERCENT)
        };
        (self.works_goal(pool)).filter(|_| !self.content.caves.iter().any(is_news))
    }

    fn cave_to_explore(&self) -> Option<Goal> {
        let (caves, is_open) = (&self.content.caves, |cave| {
            self.caves().state(cave).unlocked
        });
        // The way to the ending asks for the moves, so those that were passed by come first.
        let is_at_the_end = (0..caves.len()).any(|it| caves[it].holds_ending() && is_open(it));
        let with_a_move = (0..caves.len())
            .find(|&it| is_at_the_end && is_open(it) && self.move_within_means(it).is_some());
        if let Some(goal) = with_a_move.and_then(|it| self.goal_to_fetch_from(it)) {
            return Some(goal);
        }
        let cave = (0..self.content.caves.len()).rev().find(|&cave| {
            let state = self.caves().state(cave);
            state.unlocked
                && (!state.entered
                    || self.move_within_means(cave).is_some()
                    || (self.content.caves[cave].holds_ending() && !self.state.ended))
        })?;
        // A cave that was passed over two pools ago no longer hides the goal of draining.
        if self
            .pools()
            .first_wet()
            .is_some_and(|pool| pool > self.content.pool_of(cave) + 1)
        {
            return None;
        }
        let lantern = (self.shop().upgrade_with(UpgradeEffect::Lantern))
            .map(|ware| self.shop().listing(ware))
            .filter(|_| !self.stats.has_lantern);
        let pool = self.pools().first_wet();
        // With nothing left to sell, or no lantern on sale, the cave can be explored in the dark.
        let lantern = lantern.filter(|lantern| match lantern.refusal {
            None => true,
            Some(Refusal::Short(_)) => pool.is_some(),
            Some(_) => false,
        });
        Some(match lantern {
            // The money cannot be earned until the pool's tool has been fetched.
            Some(lantern) if lantern.affordable == 0 && !self.shop().has_tool_for(pool?) => {
                return None;
            }
            Some(lantern) => self.purchase_goal(lantern.ware, "goal.lantern"),
            None => Goal {
                phrase: Phrase::new("goal.explore")
                    .with_phrase("cave", self.content.caves[cave].name()),
                at: self.content.surface.layout.find(SpotKind::Mouth(cave)),
                ware: None,
            },
        })
    }

    fn pool_goal(&self, pool: usize) -> Goal {
        let needed = self.content.tool_for(pool);
        let best = (0..self.content.tools.len())
            .rfind(|&tool| self.stats.levels[tool] > 0)
            .unwrap_or_default();
        if best < needed {
            return self.purchase_goal(needed, "goal.issued");
        }
        let wanted = self.shop().listings().into_iter().find(|listing| {
            let kind = self.content.wares[listing.ware].kind;
            listing.level == 0
                && !self.is_nearly_dry(pool)
                && listing.affordable > 0
                && (kind == WareKind::Tool(best + 1)
                    || matches!(kind, WareKind::Works(at, works) if at == pool && works != Works::Pipeline))
        });
        if let Some(listing) = wanted {
            return self.purchase_goal(listing.ware, "goal.buy");
        }
        let chore = self.works_goal(pool).or_else(|| self.find_goal(pool));
        if let Some(goal) = chore.or_else(|| self.cistern_goal()) {
            return goal;
        }
        let shut = (0..self.content.caves.len()).filter(|&cave| {
            self.content.pool_of(cave) == pool && !self.caves().state(cave).unlocked
        });
        let phrase = match shut
            .map(|cave| self.content.caves[cave].opens_at.percent)
            .min()
        {
            Some(percent) => Phrase::new("goal.crack").with("percent", percent),
            None => Phrase::new("goal.drain"),
        };
        let at = (self.surface().pool_at_hand() != Some(pool)
            && self.pools().carried() == Water::ZERO)
            .then(|| self.pools().mooring(pool));
        Goal {
            phrase: phrase.with_phrase("pool", self.content.pools[pool].name()),
            at,
            ware: None,
        }
    }

    pub(super) fn is_nearly_dry(&self, pool: usize) -> bool {
        self.pools().drained_percent(pool) >= NEARLY_DRY_PERCENT
    }

    pub(super) fn purchase_goal(&self, ware: usize, key: &str) -> Goal {
        let listing = self.shop().listing(ware);
        let phrase = Phrase::new(key).with_phrase("ware", self.content.wares[ware].name.clone());
        let worth_the_walk = listing.affordable > 0 && !self.stats.has_telephone;
        Goal {
            phrase: phrase.with("price", listing.price.unwrap_or_default()),
            at: self.surface().nearest_counter().filter(|_| worth_the_walk),
            ware: Some(ware),
        }
    }

    /// The ware to point at when the shop opens: the goal's, or else one that can be afforded and is
    /// not obsolete.
    pub fn suggested_ware(&self) -> Option<usize> {
        self.goal().ware.or_else(|| self.shop().best_buy())
    }
}
