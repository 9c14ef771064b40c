//! The surface: bailing and throwing, placing works, cutting banks, and what the falling water uncovers.

mod bailing;
mod banks;
mod bubbles;
mod building;
mod chances;
mod daylight;
mod draining;
mod finds;
mod gas;
mod plugs;
mod portables;
mod pumps;
mod signs;
mod state;
mod stations;
mod tasks;
pub mod technique;
mod throwing;

pub use crate::content::ChanceKind;
pub use chances::Chance;
pub use daylight::{Clock, darkness_at};
pub use draining::{CATCH_REACH, GURGLE_THOUSANDTHS};
pub use finds::FindMark;
pub use gas::Vent;
pub use portables::Placed;
pub use pumps::{Duty, WEED_REACH};
pub use signs::Sign;
pub use state::{Burden, Hands, SurfaceState, Task};
pub use stations::Funnel;
pub use tasks::Offer;
use technique::Stroke;
pub use throwing::{Aim, MOST_STREAK};

use crate::caves::CavesMut;
use crate::content::{Content, Handling, UpgradeEffect};
use crate::economy::{Account, Stats};
use crate::event::{Event, SurfaceEvent};
use crate::geometry::Point;
use crate::movement::Body;
use crate::water::{Pools, PoolsMut};

/// The surface as it stands, whether the player is on it or not.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) seed: u32,
    pub(crate) ticks: u64,
    pub(crate) stats: &'a Stats,
    pub(crate) pools: Pools<'a>,
    pub(crate) state: &'a SurfaceState,
    pub(crate) body: &'a Body,
    pub(crate) stroke: &'a Stroke,
    /// Where the player went underground, if they are there now.
    pub(crate) left_at: Option<Point>,
}

/// What the rules of the surface work on.
pub(crate) struct Context<'a> {
    pub content: &'a Content,
    pub seed: u32,
    pub ticks: u64,
    pub account: Account<'a>,
    pub pools: PoolsMut<'a>,
    pub caves: CavesMut<'a>,
    pub state: &'a mut SurfaceState,
    pub body: &'a mut Body,
    pub stroke: &'a mut Stroke,
    pub left_at: Option<Point>,
    pub events: &'a mut Vec<Event>,
}

impl<'a> View<'a> {
    /// Where the player is on the surface, or will come back to it.
    pub fn position(self) -> Point {
        self.left_at.unwrap_or(self.body.feet)
    }

    /// The pool that lies nearest to that.
    pub fn nearest_pool(self) -> usize {
        self.pools.nearest(self.position().x)
    }

    pub(crate) fn clock(self) -> Clock<'a> {
        Clock {
            tuning: &self.content.tuning,
            seed: self.seed,
            ticks: self.ticks,
            rains_daily: self.stats.has(UpgradeEffect::Rain),
        }
    }

    fn handling(self) -> &'a Handling {
        &self.content.tuning.handling
    }

    fn has_player(self) -> bool {
        self.left_at.is_none()
    }
}

impl Context<'_> {
    fn view(&self) -> View<'_> {
        View {
            content: self.content,
            seed: self.seed,
            ticks: self.ticks,
            stats: self.account.stats,
            pools: self.pools.view(),
            state: self.state,
            body: self.body,
            stroke: self.stroke,
            left_at: self.left_at,
        }
    }

    fn tell(&mut self, event: SurfaceEvent) {
        self.events.push(Event::OnSurface(event));
    }

    /// A tick of all that goes on wherever the player is. Sluices work on the first wet pool.
    pub fn run_works(&mut self, sluice_flow: crate::units::Water) {
        self.run_pumps();
        self.run_sluices(sluice_flow);
        for pool in 0..self.content.pools.len() {
            self.run_water(pool);
        }
        self.run_beavers();
        self.burst_banks();
        self.cool_streak();
        self.watch_sky();
    }

    /// What follows from where the player has just moved to.
    pub fn after_step(&mut self) {
        self.throw_load();
        self.pick_up_finds();
        self.open_soakaway();
        self.caves.witness_openings(self.body.feet, self.events);
    }
}
