//! What the falling water leaves on a pool's bed: things to pick up or wrench out, fish and plugs.

use super::{Burden, Context, Hands, View};
use crate::content::level::{BedFind, FindKind, Spot, SpotKind};
use crate::content::{Move, Reward, UpgradeEffect};
use crate::event::{Refusal, SurfaceEvent};
use crate::geometry::{Point, Rect};
use crate::phrase::Phrase;
use crate::units::Money;

/// The least water that a fish can be thrown to, and the farthest.
const DEEP_WATER: i32 = 12;
const FISH_THROW: i32 = 240;
/// How far off the boat hook snags a loose find.
const HOOK_REACH: i32 = 56;
/// How near a whirlpool drags a swimmer, and how many pixels a second.
const WHIRL_PULL: (i32, f32) = (110, 40.0);
/// The same for a geyser, which pushes them out from behind it.
const GEYSER_PUSH: (i32, f32) = (36, 60.0);

/// A find as the progress bar shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FindMark<'a> {
    pub find: &'a BedFind,
    /// The share of the pool that has gone when it can be had, if the rest lies level.
    pub share: f32,
    /// Whether it can be had now.
    pub is_waiting: bool,
    pub is_taken: bool,
}

impl<'a> View<'a> {
    /// A pool's finds, in the order of its list.
    pub fn find_marks(self, pool: usize) -> impl Iterator<Item = FindMark<'a>> {
        let finds = self.content.surface.finds[pool].iter().enumerate();
        finds.map(move |(index, find)| {
            let row = find.at.y - self.usual_depth(pool, find.kind);
            FindMark {
                find,
                share: self.content.surface.basins[pool].share_gone_at(row),
                is_waiting: self.can_take(pool, index),
                is_taken: (self.pools.state(pool).finds)
                    .contains(&self.content.pools[pool].finds[index].id),
            }
        })
    }

    /// Whether a find is off the bed: had, or down a plughole until the pool is dry.
    pub fn is_taken(self, pool: usize, find: usize) -> bool {
        let id = &self.content.pools[pool].finds[find].id;
        self.pools.state(pool).finds.contains(id)
            || (self.state.swallowed.contains(id) && !self.pools.is_dry(pool))
    }

    /// Whether finds of a kind are taken under water: plugs, and whatever is stuck in a pool that has any.
    pub fn is_dived_for(self, pool: usize, kind: FindKind) -> bool {
        let mut finds = self.content.surface.finds[pool].iter();
        matches!(kind, FindKind::Plug | FindKind::Stuck)
            && finds.any(|it| it.kind == FindKind::Plug)
    }

    fn usual_depth(self, pool: usize, kind: FindKind) -> i32 {
        match kind {
            FindKind::Gas => self.handling().gas_depth as i32,
            _ => i32::from(self.is_dived_for(pool, kind)) * self.handling().plug_depth as i32,
        }
    }

    /// Whether a find is there, under no more water than it can be taken from.
    pub fn can_take(self, pool: usize, find: usize) -> bool {
        let (it, handling) = (&self.content.surface.finds[pool][find], self.handling());
        let mut most = self.usual_depth(pool, it.kind);
        most += (handling.plug_depth * (self.stats.factor(UpgradeEffect::Depth) - 1.0)) as i32;
        if !matches!(it.kind, FindKind::Fish | FindKind::Gas) {
            most += i32::from(self.clock().is_raining()) * handling.rain_depth as i32;
        }
        self.pools.depth_at(it.at.x) <= most && !self.is_taken(pool, find)
    }

    /// What the player is paid for a find of some worth.
    pub(super) fn salvage_pay(self, worth: Money) -> Money {
        let percent = 100 + self.stats.gain(UpgradeEffect::Salvage);
        Money(worth.0.saturating_mul(percent.into()) / 100)
    }

    /// The nearest water that a fish could live in. The camp's tank will do.
    pub fn home_for_fish(self) -> Option<Point> {
        let pockets =
            (0..self.content.pools.len()).flat_map(|pool| self.pools.network(pool).pockets());
        let deep = (pockets.map(|pocket| pocket.deepest().x))
            .filter(|&x| self.pools.depth_at(x) >= DEEP_WATER)
            .map(|x| Point::new(x, self.pools.top_at(x)));
        (deep.chain(self.content.surface.layout.find(SpotKind::Tank)))
            .min_by_key(|at| (at.x - self.body.feet.x).abs())
    }

    /// The same, if it is within a throw.
    pub fn fish_throw(self) -> Option<Point> {
        (self.home_for_fish()).filter(|at| (at.x - self.body.feet.x).abs() <= FISH_THROW)
    }

    /// How fast the whirlpools drag the player to the right, in pixels a second.
    pub(super) fn whirl_pull(self) -> f32 {
        let feet = self.body.feet;
        let Some((pool, _)) = self
            .pools
            .pocket_at(feet.x)
            .filter(|_| feet.y > self.pools.top_at(feet.x))
        else {
            return 0.0;
        };
        let whirlpools = self.pools.state(pool).whirlpools.iter();
        let Some(&nearest) = whirlpools.min_by_key(|it| (it.x - feet.x).abs()) else {
            return 0.0;
        };
        let ahead = nearest.x - feet.x;
        match self.is_geyser(pool, nearest) {
            true if ahead.abs() <= GEYSER_PUSH.0 => GEYSER_PUSH.1.copysign(-ahead as f32),
            false if ahead.abs() <= WHIRL_PULL.0 => ahead.signum() as f32 * WHIRL_PULL.1,
            _ => 0.0,
        }
    }
}

impl Context<'_> {
    pub(super) fn announce_finds(&mut self, pool: usize, bared: &[Rect]) {
        for (find, it) in self.content.surface.finds[pool].iter().enumerate() {
            let view = self.view();
            let last_wet = it.at.offset(0, -1 - view.usual_depth(pool, it.kind));
            if bared.iter().any(|strip| strip.contains(last_wet)) && !view.is_taken(pool, find) {
                self.tell(SurfaceEvent::Surfaced { pool, find });
            }
        }
    }

    pub(super) fn pick_up_finds(&mut self) {
        let pool = self.view().nearest_pool();
        for (find, it) in self.content.surface.finds[pool].iter().enumerate() {
            let spot = Spot {
                at: it.at,
                kind: SpotKind::Find(pool, find),
            };
            let is_hooked = self.account.stats.moves().has(Move::Hook)
                && it.at.is_near(self.body.feet, HOOK_REACH, HOOK_REACH);
            if it.kind == FindKind::Loose
                && (is_hooked || spot.is_in_reach(self.body.feet))
                && self.view().can_take(pool, find)
            {
                self.collect(pool, find);
            }
        }
    }

    /// The work on a find is done.
    pub(super) fn free_find(&mut self, pool: usize, find: usize) {
        let it = &self.content.surface.finds[pool][find];
        match it.kind {
            FindKind::Fish => {
                self.state.hands = Hands::Holding(Burden::Fish(pool, find));
                return self.tell(SurfaceEvent::PickedUp);
            }
            FindKind::Plug => self.pull_plug(pool, find),
            FindKind::Loose | FindKind::Stuck | FindKind::Gas => {
                match self.view().vent_of(pool, find) {
                    Some(vent) => self.light(pool, vent),
                    None => self.tell(SurfaceEvent::Wrenched(it.at)),
                }
            }
        }
        self.collect(pool, find);
    }

    pub(super) fn throw_fish(&mut self, pool: usize, find: usize) -> Result<(), Refusal> {
        let too_far = || Refusal::Forbidden(Phrase::new("task.fish.carry"));
        let aim = self
            .view()
            .aim_at(self.view().fish_throw().ok_or_else(too_far)?);
        self.state.hands = Hands::Free;
        self.tell(SurfaceEvent::FishThrown {
            pool,
            find,
            from: aim.from,
            to: aim.to,
        });
        self.collect(pool, find);
        Ok(())
    }

    fn collect(&mut self, pool: usize, find: usize) {
        let find = &self.content.pools[pool].finds[find];
        self.pools.state_mut(pool).finds.insert(find.id.clone());
        self.state.swallowed.remove(&find.id);
        let gives = match find.gives {
            Reward::Dollars(money) => &Reward::Dollars(self.view().salvage_pay(money)),
            ref other => other,
        };
        (self.account).give(format!("find.{}", find.id), gives, self.events);
    }
}
