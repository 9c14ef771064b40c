//! What the water of a pool calls for, besides bailing.

use super::{Game, Goal};
use crate::content::level::{FindKind, SpotKind};
use crate::content::{ChanceKind, Move, Works};
use crate::geometry::Point;
use crate::phrase::Phrase;
use crate::surface::{Burden, Duty, Hands};

fn goal(key: &str, at: Option<Point>) -> Goal {
    Goal {
        phrase: Phrase::new(key),
        at,
        ware: None,
    }
}

impl Game {
    /// Where to take what the player is carrying.
    pub(super) fn carrying_goal(&self) -> Option<Goal> {
        let surface = self.surface();
        match surface.hands() {
            Hands::Holding(Burden::Fish(..)) => {
                let home = surface.home_for_fish();
                let is_tank = home == self.layout().find(SpotKind::Tank);
                Some(goal(
                    if is_tank {
                        "goal.fish.tank"
                    } else {
                        "goal.fish"
                    },
                    home,
                ))
            }
            _ => None,
        }
    }

    /// The dry bed that the player is at, if it waits for a building. The next pool's tool comes first.
    pub(super) fn building_goal(&self) -> Option<Goal> {
        if (self.pools().first_wet()).is_some_and(|next| !self.shop().has_tool_for(next)) {
            return None;
        }
        let pool = self.surface().nearest_pool();
        let plot = self.layout().find(SpotKind::Plot(pool));
        self.surface()
            .is_vacant(pool)
            .then(|| goal("goal.build", plot))
    }

    /// The most pressing thing to do with a pool's banks, vents, plugs and pumps, or to the tool in hand.
    pub(super) fn works_goal(&self, pool: usize) -> Option<Goal> {
        (self.cutting_goal(pool))
            .or_else(|| self.gas_goal(pool))
            .or_else(|| self.chain_goal(pool))
            .or_else(|| self.plug_goal(pool))
            .or_else(|| self.pump_goal(pool))
            .or_else(|| self.improving_goal(pool))
    }

    fn improving_goal(&self, pool: usize) -> Option<Goal> {
        let listing = self.shop().listing(self.stats.tool);
        // Bare hands are better saved for a bucket.
        let is_worth_it = self.stats.tool > 0 && !listing.is_obsolete && !self.is_nearly_dry(pool);
        (is_worth_it && listing.affordable > 0)
            .then(|| self.purchase_goal(listing.ware, "goal.improve"))
    }

    /// A bank that is about to burst will not wait for a purchase or a cave.
    pub(super) fn bursting_goal(&self) -> Option<Goal> {
        let (surface, pool) = (self.surface(), self.surface().nearest_pool());
        let is_urgent = (self.content.surface.layout.banks.iter())
            .any(|it| surface.is_groaning(it) && self.pools().nearest(it.foot.x) == pool);
        (is_urgent && surface.can_dig()).then(|| self.cutting_goal(pool))?
    }

    /// Nor will a soakaway, which is worth less with every second.
    pub(super) fn soakaway_goal(&self) -> Option<Goal> {
        let surface = self.surface();
        let chance = (surface.chance()).filter(|it| it.kind == ChanceKind::Soakaway)?;
        let is_over_the_pool = self.pools().pocket_at(self.state.body.feet.x).is_some();
        (is_over_the_pool && surface.hands() == Hands::Free).then(|| Goal {
            phrase: Phrase::new("goal.soakaway").with("gallons", surface.soak_left(chance)),
            at: Some(chance.at),
            ware: None,
        })
    }

    fn cutting_goal(&self, pool: usize) -> Option<Goal> {
        let (surface, pools) = (self.surface(), self.pools());
        let bank = (self.content.surface.layout.banks.iter())
            .filter(|it| pools.nearest(it.foot.x) == pool)
            .filter(|it| surface.is_worth_cutting(it) || (it.is_rotten && surface.is_ripe(it)))
            // That one is the player's own choice, which its sign puts to them.
            .filter(|it| surface.reward_for_sparing(it).is_none())
            .max_by_key(|it| pools.head_at(it).abs())?;
        if !surface.can_dig() {
            return self.spade_goal();
        }
        let lacks_catcher = self.stats.pools[pool].float && !surface.has_catcher(bank);
        let key = if lacks_catcher {
            "goal.catch"
        } else if surface.is_groaning(bank) {
            "goal.cut.rotten"
        } else if bank.is_rotten {
            "goal.cut.timing"
        } else {
            "goal.cut"
        };
        Some(goal(key, Some(Point::new(bank.foot.x, bank.top))))
    }

    fn spade_goal(&self) -> Option<Goal> {
        let cave = &self.content.caves[self.content.home_of(Move::Spade)?.0];
        Some(Goal {
            phrase: Phrase::new("goal.spade").with_phrase("cave", cave.name()),
            at: None,
            ware: None,
        })
    }

    fn plug_goal(&self, pool: usize) -> Option<Goal> {
        let (surface, finds) = (self.surface(), &self.content.surface.finds[pool]);
        // It would mean nothing to a player who has not seen the pool yet.
        let plug = (0..finds.len())
            .filter(|_| surface.nearest_pool() == pool)
            .find(|&it| finds[it].kind == FindKind::Plug && surface.can_take(pool, it))?;
        Some(match surface.wreck_at_stake(pool, plug) {
            Some(wreck) if surface.can_take(pool, wreck) => {
                goal("goal.wreck", Some(finds[wreck].at))
            }
            Some(_) => goal("goal.plug.chained", Some(finds[plug].at)),
            None => goal("goal.plug", Some(finds[plug].at)),
        })
    }

    fn gas_goal(&self, pool: usize) -> Option<Goal> {
        let x = self.surface().free_vents(pool).next()?.at.x;
        let bubbles = Point::new(x, self.pools().top_at(x));
        Some(goal("goal.gas", Some(bubbles)))
    }

    fn chain_goal(&self, pool: usize) -> Option<Goal> {
        let spilling = self.surface().spilling_ledge(pool);
        let (ledge, _) = spilling.filter(|_| !self.is_nearly_dry(pool))?;
        let floor = self.pools().network(pool).pockets()[ledge].deepest();
        Some(goal("goal.chain", Some(floor)))
    }

    pub(super) fn find_goal(&self, pool: usize) -> Option<Goal> {
        let surface = self.surface();
        // What lies under a pump that gas drives can wait.
        let is_in_use = |at: Point| surface.vents(pool).any(|it| it.at == at);
        let marks = (surface.find_marks(pool)).filter(|it| it.is_waiting && !is_in_use(it.find.at));
        let nearest = marks.min_by_key(|it| (it.find.at.x - self.state.body.feet.x).abs())?;
        Some(goal("goal.find", Some(nearest.find.at)))
    }

    fn pump_goal(&self, pool: usize) -> Option<Goal> {
        let surface = self.surface();
        let mut pumps = surface.placed(Works::Pump).filter(|it| it.pool == pool);
        let trouble = pumps.find_map(|pump| {
            let key = match surface.duty(pump) {
                Duty::Dry => "goal.pump_dry",
                Duty::TooDeep => "goal.pump_deep",
                _ if surface.fouling(pump.portable) >= 1.0 => "goal.pump_clogged",
                _ => return None,
            };
            Some(goal(key, Some(pump.at)))
        });
        trouble.filter(|_| !matches!(surface.hands(), Hands::Holding(_)))
    }
}
