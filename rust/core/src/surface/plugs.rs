//! Plugs: the deeper one is pulled the more it swallows, and it takes the wreck that is chained to it.

use super::{Context, View};
use crate::content::level::FindKind;
use crate::event::SurfaceEvent;
use crate::units::{Water, ticks};
use crate::water::Whirlpool;

/// How far off a wreck can be chained to a plug.
const CHAIN: i32 = 190;
/// The share of a whole whirlpool that a plug gives however little water is over it.
const LEAST_WHIRL: f32 = 0.25;

impl View<'_> {
    /// The wreck that would go down with a plug: the nearest that lies deeper, until it is salvaged.
    pub fn wreck_at_stake(self, pool: usize, plug: usize) -> Option<usize> {
        let finds = &self.content.surface.finds[pool];
        if finds[plug].kind != FindKind::Plug || self.is_taken(pool, plug) {
            return None;
        }
        let hole = finds[plug].at;
        let across = |&find: &usize| (finds[find].at.x - hole.x).abs();
        (0..finds.len())
            .filter(|&it| finds[it].kind == FindKind::Stuck && finds[it].at.y > hole.y)
            .min_by_key(across)
            .filter(|it| across(it) <= CHAIN && !self.is_taken(pool, *it))
    }

    /// The whirlpool of a plug that is pulled now.
    fn whirlpool_of(self, pool: usize, plug: usize) -> Whirlpool {
        let (x, handling) = (self.content.surface.finds[pool][plug].at.x, self.handling());
        let depth = (self.pools.depth_at(x) as f32 / handling.plug_depth).min(1.0);
        Whirlpool {
            x,
            ticks_left: ticks(handling.whirl_seconds * (depth * depth).max(LEAST_WHIRL)),
        }
    }

    /// What that would swallow, if the water lasts.
    pub(super) fn gulp(self, pool: usize, plug: usize) -> Water {
        let whirlpool = self.whirlpool_of(pool, plug);
        Water(self.swallow(pool, whirlpool).0 * u64::from(whirlpool.ticks_left))
            .min(self.pools.remaining(pool))
    }
}

impl Context<'_> {
    pub(super) fn pull_plug(&mut self, pool: usize, plug: usize) {
        let (view, hole) = (self.view(), self.content.surface.finds[pool][plug].at);
        let (whirlpool, wreck) = (
            view.whirlpool_of(pool, plug),
            view.wreck_at_stake(pool, plug),
        );
        self.pools.state_mut(pool).whirlpools.push(whirlpool);
        self.tell(SurfaceEvent::PlugPulled(hole));
        if let Some(find) = wreck {
            (self.state.swallowed).insert(self.content.pools[pool].finds[find].id.clone());
            self.tell(SurfaceEvent::Swallowed { pool, find, hole });
        }
    }
}
